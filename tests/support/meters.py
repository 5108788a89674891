"""Counting the work that something takes."""

import sys
from collections import Counter
from contextlib import contextmanager

from sqlalchemy import event


@contextmanager
def calls(*functions):
    """How often each is called in this thread, by its qualified name."""
    counts, codes = Counter(), {function.__code__ for function in functions}

    def note(frame, what, _):
        if what == "call" and frame.f_code in codes:
            counts[frame.f_code.co_qualname] += 1

    sys.setprofile(note)
    try:
        yield counts
    finally:
        sys.setprofile(None)


@contextmanager
def every_call():
    """Calls and returns, of functions in Python and in C, in this thread."""
    counts = Counter()

    def note(_frame, what, _):
        counts[what] += 1

    sys.setprofile(note)
    try:
        yield counts
    finally:
        sys.setprofile(None)


@contextmanager
def statements(pool):
    """The SQL that a pool runs."""
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    event.listen(pool.engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        event.remove(pool.engine, "before_cursor_execute", note)
