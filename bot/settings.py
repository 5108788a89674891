"""The host's settings: a TOML file, overridden by ROUNDKEEPER_* variables."""

import tomllib
from pathlib import Path
from typing import Any, Literal

from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict
from sqlalchemy.exc import ArgumentError

from engine.store.database import database_url

DEFAULT_FILE = Path("config.toml")


class HostError(Exception):
    """Something that the host can mend. The message says how."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ROUNDKEEPER_", env_ignore_empty=True, hide_input_in_errors=True
    )

    token: SecretStr = SecretStr("")
    database_url: str = "sqlite:///roundkeeper.db"
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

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
        try:
            database_url(url)
        except ArgumentError:
            raise ValueError("it must be a URL, as in sqlite:///roundkeeper.db") from None
        return url

    @field_validator("log_level", mode="before")
    @classmethod
    def _any_case(cls, level: object) -> object:
        return level.strip().upper() if isinstance(level, str) else level


def load_settings(path: Path | None = None) -> Settings:
    """Read the given file, or else config.toml if there is one."""
    file = path or DEFAULT_FILE
    values = _read(file) if path or file.exists() else {}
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


def _read(file: Path) -> dict[str, Any]:
    try:
        data = file.read_bytes()
        # Notepad adds a byte-order mark, and PowerShell's `>` writes UTF-16.
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        values = tomllib.loads(data.decode(encoding, errors="replace"))
    except OSError as error:
        raise HostError(f"Cannot read {file}: {error.strerror}.") from None
    except tomllib.TOMLDecodeError as error:
        raise HostError(
            f"{file} is not valid TOML: {error}.\n"
            'Text needs straight quotes, as in token = "..."; see config.example.toml.'
        ) from None
    return {name.lower(): value for name, value in values.items()}
