"""When an event's rounds close, and when it ends. Every deadline, card and threshold reads this."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, NamedTuple

from engine import limits

if TYPE_CHECKING:
    from engine.problems.state import Terms

SLIVER = 1 / 4
"""Less than this much of a round is no round of its own, and joins the one before it."""


class Schedule(NamedTuple):
    """What comes if nobody steps in. A moment is None where it is left to a GM."""

    closes_at: datetime | None
    last_round: int
    ends_at: datetime | None
    last_length: timedelta | None = None
    """Of the last round, where the end date decides it."""


def schedule_of(
    terms: "Terms",
    round_: int,
    opened_at: datetime,
    deadline: datetime | None,
    sliver: float = SLIVER,
) -> Schedule:
    """`deadline` is when the open round would close if there were no end date."""
    length, ends = terms.round_length, terms.ends
    if not (length and deadline):
        return Schedule(ends, terms.rounds, ends)

    most = limits.ROUNDS if terms.until_end else terms.rounds
    by_count = deadline + (most - round_) * length
    if ends is None or (by_count < ends and not terms.until_end):
        return Schedule(deadline, most, by_count)

    last = min(round_ + rounds_within(ends - deadline, length, sliver), most)
    last_opens = deadline + (last - round_ - 1) * length
    if last == round_:
        deadline, last_opens = ends, min(last_opens, opened_at)  # it may have been extended
    return Schedule(deadline, last, ends, max(ends - last_opens, timedelta()))


def rounds_within(span: timedelta, length: timedelta, sliver: float = SLIVER) -> int:
    whole, rest = divmod(max(span, timedelta()), length)
    return whole + (rest >= max(length * sliver, timedelta.resolution))
