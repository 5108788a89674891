"""Backups. Each is an SQLite file, whichever kind of database it was taken of."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import mkstemp

from sqlalchemy import URL

from engine.store import transfer
from engine.store.engines import file_url, shown, sqlite_file, transaction
from engine.store.faults import StoreError, cause
from engine.store.integrity import damage

_DRAFTS_LAST = 24 * 3600


class Backups:
    """The backups of one database, in a folder. Each is named for its occasion and its time."""

    def __init__(self, url: URL, folder: Path | None = None) -> None:
        self._url = url
        self._file = sqlite_file(url)
        self._name = Path(url.database or "roundkeeper").stem
        self.folder = folder or (self._file.parent if self._file else Path()) / "backups"

    async def take(self, occasion: str) -> Path:
        """Safe while the bot runs: it reads one snapshot, and holds up no move."""
        await transfer.require_present(self._url)
        backup = self.folder / f"{self._name}-{occasion}-{_stamp()}.db"
        with _drafted(backup) as draft:
            await _snapshot(self._url, draft)
        return backup

    def taken(self, occasion: str) -> list[Path]:
        """The oldest first."""
        prefix = f"{self._name}-{occasion}-"
        return sorted(file for file in self.folder.glob("*Z.db") if file.name.startswith(prefix))

    def rotate(self, occasion: str, keep: int) -> None:
        for old in self.taken(occasion)[:-keep]:
            old.unlink()
        for draft in self.folder.glob("*Z.db.*.partial"):  # left by a process that was killed
            if time.time() - draft.stat().st_mtime > _DRAFTS_LAST:
                draft.unlink()

    async def restore(self, backup: Path, *, replace: bool) -> Path | None:
        """Make the database what a backup holds, and tell where its former content is kept."""
        await transfer.require_present(file_url(backup))
        await _require_sound(backup)
        await transfer.require_idle(self._url)
        occupied = self._file.exists() if self._file else await transfer.holds_data(self._url)
        if occupied and not replace:
            raise StoreError(
                f"The database {shown(self._url)} exists already, and was left as it is.\n"
                "To replace it, add --replace. What it holds now will be kept in a file."
            )
        if self._file:
            with _drafted(self._file) as draft:
                await _snapshot(file_url(backup), draft)
                return _set_aside(self._file)
        former = await self.take("replaced") if occupied else None
        await transfer.copy(file_url(backup), self._url, replace=True)
        return former


async def _snapshot(source: URL, target: Path) -> None:
    if file := sqlite_file(source):
        await asyncio.to_thread(_vacuum_into, file, target)
    else:
        await transfer.copy(source, file_url(target))
    await asyncio.to_thread(_drop_tokens, target)
    await _require_sound(target, shown(source))


def _drop_tokens(file: Path) -> None:
    """A backup outlives them. One from before schema 0002 has no such column."""
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        columns = connection.execute("SELECT name FROM pragma_table_info('announcements')")
        if ("token",) in columns.fetchall():
            connection.executescript("PRAGMA secure_delete=ON; UPDATE announcements SET token=NULL")


def _vacuum_into(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as connection:
        connection.execute("VACUUM INTO ?", [str(target)])


async def _require_sound(file: Path, name: str | None = None) -> None:
    async with transaction(file_url(file)) as connection:
        if found := await damage(connection):
            raise StoreError(f"{name or file} is damaged: {found[0]}.\nUse an earlier backup.")


@contextmanager
def _drafted(file: Path) -> Iterator[Path]:
    """A file that only its owner can read, and that gets its name once it is whole and on disk."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        handle, name = mkstemp(".partial", f"{file.name}.", file.parent)
        try:
            with os.fdopen(handle, "wb") as opened:
                yield Path(name)
                os.fsync(opened)
            if hasattr(os, "geteuid") and os.geteuid() == 0:  # the bot's own user must get it
                os.chown(name, file.parent.stat().st_uid, file.parent.stat().st_gid)
            Path(name).replace(file)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"Cannot write {file}: {cause(error)}.\n"
            "Check that its folder is writable, that the disk has room, and `roundkeeper doctor`."
        ) from None


def _set_aside(file: Path) -> Path | None:
    """By renaming, which works for a damaged file too. A log left behind would damage the next."""
    aside = Path(f"{file}.replaced-{_stamp()}")
    for suffix in ("", "-wal", "-shm", "-journal"):
        if (part := Path(f"{file}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside if aside.exists() else None


def _stamp() -> str:
    return f"{datetime.now(UTC):%Y%m%dT%H%M%S.%f}"[:-3] + "Z"
