"""The formats in which a chronicle is written."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cogs.chronicle.markdown import markdown
from cogs.chronicle.model import Chronicle
from cogs.chronicle.page import page


class Writer(NamedTuple):
    suffix: str
    write: Callable[[Chronicle], Iterator[str]]


WRITERS = {"markdown": Writer("md", markdown), "html": Writer("html", page)}
