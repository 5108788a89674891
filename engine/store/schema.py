"""Which release's tables a database has, and bringing them up to date."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection

from engine.store.engines import shown
from engine.store.faults import StoreError

SCRIPTS = str(files("migrations"))


def latest() -> str:
    return _revisions()[0]


async def revision(connection: AsyncConnection) -> str | None:
    """None for a database without our tables. One from a newer release is refused."""
    found = await connection.run_sync(
        lambda sync: MigrationContext.configure(sync).get_current_revision()
    )
    if found is not None and found not in _revisions():
        raise StoreError(
            f"The database {shown(connection.engine.url)} comes from a newer release of "
            f"Roundkeeper (schema {found}; this one knows {latest()}).\n"
            "It was left as it is. Upgrade Roundkeeper, or restore an earlier backup."
        )
    return found


async def upgrade(connection: AsyncConnection, to: str) -> None:
    def run(sync: Connection) -> None:
        config = Config(attributes={"connection": sync})
        config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
        command.upgrade(config, to)

    await connection.run_sync(run)


def _revisions() -> list[str]:
    """The latest first."""
    return [script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()]
