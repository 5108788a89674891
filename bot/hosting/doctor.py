"""`roundkeeper doctor`: checks that change nothing, and that are safe while the bot runs."""

import os
from collections.abc import AsyncIterator
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL

from bot.settings import WHERE_TOKENS_ARE, Settings
from engine.games import KINDS
from engine.store import integrity, schema, transfer
from engine.store.backups import Backups
from engine.store.engines import database_url, shown, sqlite_file, transaction
from engine.store.faults import StoreError
from engine.text.words import count

_RESTORE = "Stop the bot, and see `roundkeeper restore --help`."


class Finding(NamedTuple):
    ok: bool
    text: str


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    yield Finding(True, "The settings are valid.")
    if settings.token.get_secret_value():
        yield Finding(True, "There is a token. Only `roundkeeper run` tries it on Discord.")
    else:
        yield Finding(False, f"There is no token. Get one at {WHERE_TOKENS_ARE}.")
    url = database_url(settings.database_url)
    yield _backup_folder(Backups(url, settings.backup_folder).folder)
    if (file := sqlite_file(url)) and not (_writable(file.parent) and _may_write(file)):
        yield Finding(False, f"Cannot write {file}. Its folder must exist, and both be writable.")
    try:
        async for finding in _database(url):
            yield finding
    except StoreError as error:
        yield Finding(False, str(error))


async def _database(url: URL) -> AsyncIterator[Finding]:
    if not await transfer.is_present(url):
        yield Finding(True, f"There is no database at {shown(url)} yet. The first run makes it.")
        return
    async with transaction(url) as connection:
        if damage := await integrity.damage(connection):
            yield Finding(False, f"The database {shown(url)} is damaged: {damage[0]}.\n{_RESTORE}")
            return
        revision = await schema.revision(connection)
        yield Finding(True, f"The database {shown(url)} opens, with schema {revision}.")
        if revision != schema.latest():
            yield Finding(True, "The next run backs it up and migrates it. Check its games then.")
            return
        if faults := await integrity.unreadable(connection):
            yield Finding(False, f"The database is damaged: {faults[0]}.\n{_RESTORE}")
            return
        games = entries = 0
        async for server, game, fault in integrity.replay_all(connection, KINDS):
            if fault:
                name = f"{game.kind.title()} #{game.number} of server {server}"
                yield Finding(False, f"{name}: {fault}.\n{_RESTORE}")
            else:
                games, entries = games + 1, entries + game.entries
        sound = f"{count(games, 'game')}, {count(entries, 'entry', 'entries')}"
        yield Finding(True, f"Journals that replay and agree with the ledger: {sound}.")


def _backup_folder(folder: Path) -> Finding:
    nearest = next(
        path for path in (folder.absolute(), *folder.absolute().parents) if path.exists()
    )
    if _writable(nearest):
        return Finding(True, f"Backups go to {folder}.")
    return Finding(False, f"Cannot write backups to {folder}. Change backup_folder.")


def _writable(folder: Path) -> bool:
    return folder.is_dir() and os.access(folder, os.W_OK)


def _may_write(file: Path) -> bool:
    return not file.exists() or os.access(file, os.W_OK)
