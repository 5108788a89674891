"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

# The columns that other tables refer to, after `server`.
_KEYS = {
    "servers": [],
    "players": ["number"],
    "characters": ["number"],
    "games": ["number"],
    "entries": ["game", "number"],
}


def _create(
    name: str,
    *more: sa.Constraint,
    key: dict[str, Any],
    required: dict[str, Any],
    optional: dict[str, Any],
    parents: dict[str, list[str]],
) -> None:
    key = {"server": sa.BigInteger} | key
    op.create_table(
        name,
        *(sa.Column(column, kind, autoincrement=False) for column, kind in key.items()),
        *(sa.Column(column, kind, nullable=False) for column, kind in required.items()),
        *(sa.Column(column, kind) for column, kind in optional.items()),
        sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint(
                ["server", *columns],
                [f"{parent}.{column}" for column in ["server", *_KEYS[parent]]],
                name=f"fk_{name}_{parent}",
            )
            for parent, columns in parents.items()
        ),
        *more,
    )


def upgrade() -> None:
    number, big, text, flag = sa.Integer, sa.BigInteger, sa.Text, sa.Boolean
    _create(
        "servers",
        key={},
        required={"timezone": text, "approval": flag},
        optional={"gm_role": big},
        parents={},
    )
    _create(
        "players",
        key={"number": number},
        required={"name": text, "muted": flag},
        optional={"user": big, "character": number},
        parents={"servers": []},
    )
    _create(
        "characters",
        key={"number": number},
        required={
            "player": number,
            "name": text,
            "sheet": text,
            "npc": flag,
            "retired": flag,
            "approved": flag,
        },
        optional={"avatar": text, "proposal": text},
        parents={"players": ["player"]},
    )
    _create(
        "games",
        key={"number": number},
        required={
            "kind": text,
            "channel": big,
            "played_at": big,
            "entries": number,
            "over": flag,
            "seals": text,
            "entrants": text,
            "hides_sheets": flag,
        },
        optional={"wake_at": big, "board": text},
        parents={"servers": []},
    )
    _create(
        "entries",
        sa.UniqueConstraint("interaction", name="uq_entries_interaction"),
        key={"game": number, "number": number},
        required={
            "at": big,
            "player": number,
            "facts": text,
            "dice": text,
            "strikes": text,
            "replaced_dice": flag,
        },
        optional={"stood_in_for": number, "interaction": big},
        parents={"games": ["game"]},
    )
    _create(
        "ledger",
        key={"game": number, "entry": number, "kind": text, "character": number, "about": big},
        required={"amount": number},
        optional={},
        parents={"entries": ["game", "entry"], "characters": ["character"]},
    )
    _create(
        "announcements",
        key={"game": number, "entry": number},
        required={"channel": big},
        optional={},
        parents={"entries": ["game", "entry"]},
    )
    _create(
        "erasures",
        key={"player": number},
        required={},
        optional={},
        parents={"players": ["player"]},
    )
    _create("departures", key={}, required={"at": big}, optional={}, parents={})
    _create(
        "drafts",
        key={"player": number, "key": big},
        required={"saved_at": big, "body": text},
        optional={},
        parents={"players": ["player"]},
    )
    op.create_table(
        "receipts",
        sa.Column("key", big, autoincrement=False),
        sa.Column("at", big, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_receipts"),
    )
    op.create_table(
        "logins",
        sa.Column("shard", number),
        sa.Column("at", big),
        sa.PrimaryKeyConstraint("shard", "at", name="pk_logins"),
    )
