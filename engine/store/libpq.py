"""The options in a PostgreSQL URL. Providers write them for libpq, and the driver is asyncpg."""

import logging
from functools import cache
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL

log = logging.getLogger(__name__)

_ARGUMENTS = {
    *("host", "port", "user", "password", "passfile", "database", "service", "servicefile", "dsn"),
    *("ssl", "direct_tls", "target_session_attrs", "krbsrvname", "gsslib"),
    *("timeout", "command_timeout", "prepared_statement_cache_size"),
}
"""SQLAlchemy hands these to the driver as they are."""
_IN_A_DSN = {
    *("sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "dbname", "options"),
}
"""The driver reads these only from a URL of its own."""
_MET = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "client_encoding": ("utf8", "utf-8", "auto"),
    "sslcompression": ("0",),
    "sslsni": ("1",),
}
"""Values that ask for no more than the driver does anyway."""
_OWN_WATCH = "the bot watches its connections itself"
_OWN_NAME = "the bot's connections are known by its own name"
_IGNORED = {
    "channel_binding": "the driver has no channel binding. "
    "To be sure of the server, use sslmode=verify-full with an sslrootcert",
    "application_name": _OWN_NAME,
    "fallback_application_name": _OWN_NAME,
    "keepalives": _OWN_WATCH,
    "keepalives_idle": _OWN_WATCH,
    "keepalives_interval": _OWN_WATCH,
    "keepalives_count": _OWN_WATCH,
    "tcp_user_timeout": _OWN_WATCH,
}


def check(url: URL) -> None:
    """Refuse the options that can be neither honoured nor done without."""
    options = _options(url)
    if unknown := options.keys() - {*_ARGUMENTS, *_IN_A_DSN, *_IGNORED, "connect_timeout"}:
        raise ValueError(f"its option {min(unknown)} cannot be honoured, so take it out")
    seconds = options.get("connect_timeout", "0")
    if not (seconds.isdecimal() and len(seconds) < 7):
        raise ValueError("its connect_timeout must be a number of seconds")
    if options.get("sslrootcert") == "system" and options.keys() & {"sslcert", "sslcrl"}:
        raise ValueError("with sslcert or sslcrl, its sslrootcert must name a file")


def for_driver(url: URL) -> tuple[URL, dict[str, Any]]:
    """The URL without what the driver would reject, and the arguments that say the same."""
    _report_ignored(url)
    options = _options(url)
    arguments: dict[str, Any] = {}
    if seconds := options.get("connect_timeout"):
        arguments["timeout"] = int(seconds) or None
    if options.get("sslrootcert") == "system":
        arguments["ssl"] = True  # verify-full, by the system's authorities
    if rest := {name: value for name, value in options.items() if name in _IN_A_DSN}:
        arguments["dsn"] = f"postgresql://?{urlencode(rest)}"
    return url.difference_update_query(url.query.keys() - _ARGUMENTS), arguments


def _options(url: URL) -> dict[str, str]:
    """Those that ask for something. Of one that is repeated, the last counts."""
    last = {name: values[-1] for name, values in url.normalized_query.items()}
    return {name: value for name, value in last.items() if value.lower() not in _MET.get(name, ())}


@cache  # once, however many connections follow
def _report_ignored(url: URL) -> None:
    for name, value in _options(url).items():
        if reason := _IGNORED.get(name):
            log.warning("The database's option %s=%s is ignored: %s.", name, value, reason)
