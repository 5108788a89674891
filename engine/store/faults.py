"""The ways in which a database fails."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeout

# PostgreSQL's codes for: connection, read-only, login, resources, lock, shutdown, I/O.
_OUTAGE_STATES = ("08", "25006", "28", "53", "55", "57", "58")


class StoreError(Exception):
    """Something about a database that its host can mend. The message says how."""


class Outage(Exception):
    """The database is full, locked or gone, rather than objecting to one statement."""


@contextmanager
def outages() -> Iterator[None]:
    """Turn each driver's many errors of that kind into one."""
    try:
        yield
    except Exception as error:
        if _is_outage(error):
            raise Outage(cause(error)) from error
        raise


def _is_outage(error: Exception) -> bool:
    if isinstance(error, OperationalError | InterfaceError | PoolTimeout | OSError):
        return True
    if isinstance(error, DBAPIError) and error.connection_invalidated:
        return True
    return str(getattr(_driver_error(error), "sqlstate", "")).startswith(_OUTAGE_STATES)


def cause(error: BaseException) -> str:
    """The driver's own words, on one line and without the statement."""
    text = str(_driver_error(error)).partition("\n")[0].rpartition("'>: ")[2]
    return text.rstrip(".") or type(error).__name__


def _driver_error(error: BaseException) -> BaseException:
    return getattr(error, "orig", None) or error
