"""What one process does for the whole database: purging it, and the daily backup."""

import asyncio
import logging
from datetime import datetime, timedelta

from discord.utils import utcnow

from engine.store.database import Database
from engine.store.faults import cause

log = logging.getLogger(__name__)

_DAILY = "daily"
_EVERY = timedelta(hours=1)
"""So that a backup that failed is tried again soon."""


async def keep_house(database: Database, daily_backups: int) -> None:
    while True:
        try:
            await do_chores(database, daily_backups, utcnow())
        except Exception as error:
            log.error("Housekeeping failed, and is tried again in an hour: %s", cause(error))
        await asyncio.sleep(_EVERY.total_seconds())


async def do_chores(database: Database, daily_backups: int, now: datetime) -> None:
    await database.purge(now)
    if not daily_backups:
        return
    # By the day, so that a crash loop cannot rotate the good backups away.
    if not any(f"-{now:%Y%m%d}T" in backup.name for backup in database.backups.taken(_DAILY)):
        log.info("Backed up to %s", await database.backups.take(_DAILY))
        database.backups.rotate(_DAILY, daily_backups)
