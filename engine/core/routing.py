"""Which channels are owed an entry."""

from engine.core.caller import Caller
from engine.core.game import Entry, State
from engine.core.header import Header
from engine.core.prose import Shown


def story_channel(caller: Caller, header: Header, state: State, entry: Entry) -> int | None:
    """Where the entry goes, or would go without a bookkeeping channel."""
    if state.homeless:
        return caller.channel
    within = header.channel in (caller.channel, caller.parent) and not caller.private_thread
    local = any(fact.local for fact in entry.facts) and caller.channel != header.bookkeeping
    return (local and within and caller.channel) or header.channel


def channels_owed(story: int | None, state: State, entry: Entry) -> list[int]:
    if not (story and entry.announced):
        return []
    if state.homeless or not state.bookkeeping or any(fact.local for fact in entry.facts):
        return [story]
    return [story, state.bookkeeping] if is_echoed(entry) else [state.bookkeeping]


def is_echoed(entry: Entry) -> bool:
    """A correction may bring prose that the story has yet to see."""
    brings_prose = any(p.text and p.shown is Shown.ONCE for p in entry.passages)
    return brings_prose or any(fact.echoed for fact in entry.facts)
