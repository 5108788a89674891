"""The host's settings: a TOML file, overridden by ROUNDKEEPER_* variables."""

import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    Field,
    NonNegativeInt,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, NoDecode, SettingsConfigDict

from bot.shards import Shards
from engine.refusal import Refusal
from engine.store.engines import database_url
from engine.text.words import decode

DEFAULT_FILE = Path("config.toml")
WHERE_TOKENS_ARE = "https://discord.com/developers/applications (Bot, Reset Token)"

GAMES = {
    "event": ("events", "problem", "problems"),
    "duel": ("duels", "fight"),
    "skirmish": ("skirmishes",),
    "diceless": ("conflict", "conflicts"),
}
"""Each with its other names."""
_NAMES = {name: game for game, others in GAMES.items() for name in (game, *others)}


class HostError(Exception):
    """Something that the host can mend. The message says how."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ROUNDKEEPER_", env_ignore_empty=True, hide_input_in_errors=True
    )

    token: SecretStr = SecretStr("")
    database_url: str = Field("sqlite:///roundkeeper.db", repr=False)  # it may hold a password
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    backup_folder: Path | None = None
    daily_backups: NonNegativeInt = 0
    health_host: str = "127.0.0.1"
    health_port: int | None = Field(None, ge=1, le=65535)
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[tuple[NonNegativeInt, ...] | None, NoDecode] = None
    games: Annotated[tuple[str, ...], NoDecode] = tuple(GAMES)
    read_messages: bool = False

    @property
    def shards(self) -> Shards:
        count = self.shard_count or 1
        return Shards(count, self.shard_ids or tuple(range(count)))

    @field_validator("token")
    @classmethod
    def _as_pasted(cls, token: SecretStr) -> SecretStr:
        text = token.get_secret_value().strip().strip("\"'").removeprefix("Bot ")
        if not text.isascii() or not text.isprintable() or " " in text:
            raise ValueError("it holds a space or another character that no token has")
        return SecretStr(text)

    @field_validator("database_url")
    @classmethod
    def _usable(cls, url: str) -> str:
        database_url(url)
        return url

    @field_validator("backup_folder")
    @classmethod
    def _from_home(cls, folder: Path | None) -> Path | None:
        return folder and folder.expanduser()

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.strip().upper() if isinstance(level, str) else level

    @field_validator("games", mode="before")
    @classmethod
    def _as_named(cls, games: object) -> tuple[str, ...]:
        """A variable holds them as `event, duel` or `["event", "duel"]`."""
        typed = re.findall(r"[^\W_]+", str(games).lower())
        if unknown := [word for word in typed if word not in _NAMES]:
            raise ValueError(f"{unknown[0]} is none of the games {', '.join(GAMES)}")
        if not typed:
            raise ValueError(f"it must list some of {', '.join(GAMES)}")
        return tuple(game for game in GAMES if game in map(_NAMES.get, typed))

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _as_listed(cls, ids: object) -> object:
        """A variable holds them as `0,1` or `[0, 1]`."""
        return re.findall(r"[^\s,\[\]]+", str(ids)) if isinstance(ids, str | int) else ids

    @field_validator("shard_ids")
    @classmethod
    def _among_the_shards(
        cls, ids: tuple[int, ...] | None, info: ValidationInfo
    ) -> tuple[int, ...] | None:
        if ids is None:
            return None
        if (count := info.data.get("shard_count")) is None:
            raise ValueError("it needs shard_count, the number of shards in all processes")
        if not ids or max(ids) >= count:
            raise ValueError(f"it must list shards from 0 to {count - 1}")
        return tuple(sorted(set(ids)))


def load_settings(path: Path | None = None) -> Settings:
    """Read the given file, or else config.toml if there is one."""
    file = path or DEFAULT_FILE
    values = _read(file) if path or file.exists() else {}
    _check_spelling()
    try:
        return Settings(**values | EnvSettingsSource(Settings)())
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        if fault["type"] == "extra_forbidden":
            known = ", ".join(Settings.model_fields)
            raise HostError(f"{file} has an unknown setting, {name}. Known: {known}.") from None
        reason = fault["msg"].removeprefix("Value error, ")
        raise HostError(
            f"The setting {name} is wrong: {reason}.\n"
            f"Mend it in {file} or in ROUNDKEEPER_{name.upper()}."
        ) from None


def _check_spelling() -> None:
    """Only near misses are refused: a platform may set variables of its own with our prefix."""
    for variable in os.environ:
        prefix, _, name = variable.lower().partition("_")
        near = get_close_matches(name, Settings.model_fields, n=1, cutoff=0.8)
        if prefix == "roundkeeper" and near and near != [name]:
            raise HostError(f"{variable} is not a setting. Is it ROUNDKEEPER_{near[0].upper()}?")


def _read(file: Path) -> dict[str, Any]:
    try:
        values = tomllib.loads(decode(file.read_bytes()))
    except OSError as error:
        raise HostError(f"Cannot read {file}: {error.strerror}.") from None
    except Refusal as refusal:
        raise HostError(f"Cannot read {file}. {refusal}") from None
    except tomllib.TOMLDecodeError as error:
        raise HostError(
            f"{file} is not valid TOML: {error}.\n"
            'Text needs straight quotes, as in token = "..."; see config.example.toml.'
        ) from None
    return {name.lower(): value for name, value in values.items()}
