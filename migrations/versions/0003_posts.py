"""The messages of posts, bookkeeping channels, and the settings and descriptions for writers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_ENTRY = ["server", "game", "entry"]


def upgrade() -> None:
    op.add_column("servers", sa.Column("posting", sa.Text, nullable=False, server_default="card"))
    op.add_column("servers", sa.Column("bookkeeping", sa.BigInteger))
    op.add_column("servers", sa.Column("patience", sa.Text))
    op.add_column("characters", sa.Column("description", sa.Text))
    op.add_column("games", sa.Column("bookkeeping", sa.BigInteger))
    # A fight's card held its round's prose until now, which redrawing it would wipe out.
    op.execute("UPDATE games SET board = NULL WHERE kind IN ('duel', 'skirmish')")
    with op.batch_alter_table("announcements") as owed:
        owed.drop_constraint("pk_announcements", type_="primary")
        owed.create_primary_key("pk_announcements", [*_ENTRY, "channel"])
    _table_of_entries("revisions", [])
    _table_of_entries(
        "messages",
        ["message"],
        sa.Column("message", sa.BigInteger, autoincrement=False),
        sa.Column("channel", sa.BigInteger, nullable=False),
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("source", sa.Integer),
        sa.Column("slot", sa.Integer),
        sa.Column("digest", sa.BigInteger),
        sa.Column("result", sa.Boolean, nullable=False),
        sa.Column("webhook", sa.BigInteger),
        sa.Column("trouble", sa.Text),
        sa.Column("borrowed", sa.Boolean, nullable=False),
    )
    op.create_index("ix_messages_server_message", "messages", ["server", "message"])


def _table_of_entries(name: str, key: list[str], *columns: sa.Column[Any]) -> None:
    op.create_table(
        name,
        sa.Column("server", sa.BigInteger, autoincrement=False),
        sa.Column("game", sa.Integer, autoincrement=False),
        sa.Column("entry", sa.Integer, autoincrement=False),
        *columns,
        sa.PrimaryKeyConstraint(*_ENTRY, *key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            _ENTRY,
            ["entries.server", "entries.game", "entries.number"],
            name=f"fk_{name}_entries",
        ),
    )
