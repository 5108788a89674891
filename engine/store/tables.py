"""The schema. Where a table holds one kind of record, its columns are that record's fields."""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
)

from engine.core.awaited import Awaited
from engine.core.dice import Die
from engine.core.house_rules import HouseRules
from engine.core.seals import Seal
from engine.core.server import Board, Header, Player, Setup
from engine.core.sheet import Character, Proposal, Sheet
from engine.core.skills import Skill
from engine.store import codec

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)


def instant(milliseconds: int | None) -> datetime | None:
    return None if milliseconds is None else _EPOCH + milliseconds * _MILLISECOND


class Instant(TypeDecorator[datetime]):
    """Milliseconds since 1970, because SQLite would drop a datetime's offset."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return instant(value)


class Json(TypeDecorator[Any]):
    impl = Text
    cache_ok = True

    def __init__(self, kind: Any) -> None:
        super().__init__()
        self.kind = kind

    def process_bind_param(self, value: object, dialect: Dialect) -> str | None:
        return None if value is None else codec.encode(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> Any:
        return None if value is None else codec.decode(value, self.kind)


def _key(name: str, kind: Any = Integer) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _within(parent: Table, *columns: str) -> ForeignKeyConstraint:
    return ForeignKeyConstraint(["server", *columns], list(parent.primary_key))


metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(referred_table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

servers = Table(
    "servers",
    metadata,
    _key("server", BigInteger),
    Column("gm_role", BigInteger),
    _required("timezone", Text),
    _required("approval", Boolean),
    Column("posting", Text, nullable=False, server_default="card"),
    Column("bookkeeping", BigInteger),
    Column("patience", Json(timedelta)),
    Column("steward", Integer),
    Column("story", BigInteger),
    Column("rules", Json(HouseRules)),
)

players = Table(
    "players",
    metadata,
    _key("server", BigInteger),
    _key("number"),
    Column("user", BigInteger),
    _required("name", Text),
    Column("character", Integer),
    _required("muted", Boolean),
    _within(servers),
)

characters = Table(
    "characters",
    metadata,
    _key("server", BigInteger),
    _key("number"),
    _required("player", Integer),
    _required("name", Text),
    _required("sheet", Json(Sheet)),
    Column("avatar", Text),
    _required("npc", Boolean),
    _required("retired", Boolean),
    _required("approved", Boolean),
    Column("proposal", Json(Proposal)),
    Column("description", Text),
    Column("rejected", Boolean, nullable=False, server_default=false()),
    Column("former_skills", Json(dict[int, tuple[Skill, ...]])),
    _within(players, "player"),
)

games = Table(
    "games",
    metadata,
    _key("server", BigInteger),
    _key("number"),
    _required("kind", Text),
    _required("channel", BigInteger),
    _required("played_at", Instant),
    _required("entries", Integer),
    _required("over", Boolean),
    Column("wake_at", Instant),
    Column("board", Json(Board)),
    _required("seals", Json(tuple[Seal, ...])),
    _required("entrants", Json(tuple[int, ...])),
    _required("hides_sheets", Boolean),
    Column("awaits", Json(Awaited)),
    Column("homeless", Boolean, nullable=False, server_default=false()),
    Column("bookkeeping", BigInteger),
    _within(servers),
)

entries = Table(
    "entries",
    metadata,
    _key("server", BigInteger),
    _key("game"),
    _key("number"),  # a second process that writes the same game fails on this key
    _required("at", Instant),
    _required("player", Integer),
    _required("facts", Text),
    _required("dice", Json(tuple[Die, ...])),
    _required("strikes", Json(tuple[int, ...])),
    Column("stood_in_for", Integer),
    Column("interaction", BigInteger, unique=True),  # a redelivered command fails on this
    _required("replaced_dice", Boolean),
    _within(games, "game"),
)

ledger = Table(
    "ledger",
    metadata,
    _key("server", BigInteger),
    _key("game"),
    _key("entry"),
    _key("kind", Text),
    _key("character"),
    _key("about", BigInteger),
    _required("amount", Integer),
    _within(entries, "game", "entry"),
    _within(characters, "character"),
)

announcements = Table(
    "announcements",
    metadata,
    _key("server", BigInteger),
    _key("game"),
    _key("entry"),
    _key("channel", BigInteger),
    Column("interaction", BigInteger),
    Column("place", Integer),
    Column("token", Text),
    _within(entries, "game", "entry"),
)

revisions = Table(
    "revisions",
    metadata,
    _key("server", BigInteger),
    _key("game"),
    _key("entry"),
    _within(entries, "game", "entry"),
)

messages = Table(
    "messages",
    metadata,
    _key("server", BigInteger),
    _key("game"),
    _key("entry"),
    _key("message", BigInteger),
    _required("channel", BigInteger),
    _required("player", Integer),
    Column("source", Integer),
    Column("slot", Integer),
    Column("digest", BigInteger),
    _required("result", Boolean),
    Column("webhook", BigInteger),
    Column("trouble", Text),
    _required("borrowed", Boolean),
    _within(entries, "game", "entry"),
    Index(None, "server", "message"),
)

drafts = Table(
    "drafts",
    metadata,
    _key("server", BigInteger),
    _key("player"),
    _key("key", BigInteger),
    _required("saved_at", Instant),
    _required("body", Text),
    _within(players, "player"),
)

receipts = Table("receipts", metadata, _key("key", BigInteger), _required("at", Instant))

logins = Table("logins", metadata, _key("shard"), _key("at", Instant))

erasures = Table(
    "erasures",
    metadata,
    _key("server", BigInteger),
    _key("player"),
    _within(players, "player"),
)

departures = Table("departures", metadata, _key("server", BigInteger), _required("at", Instant))

OF_RECORD: dict[type, Table] = {
    Setup: servers,
    Player: players,
    Character: characters,
    Header: games,
}
