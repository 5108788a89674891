"""How far the host's clock is from Discord's, judged by the times within interactions' ids."""

import logging
from collections import deque
from datetime import UTC, datetime
from math import floor

from discord import utils

log = logging.getLogger(__name__)

_SECONDS_KEPT = 8
"""So many seconds in which commands were given. A rush, however late it is read, fills only one."""
_WAY = 1
"""Seconds that an interaction may really take to arrive."""


class Skew:
    """The quickest of the latest arrivals was hardly delayed, so its lateness is the clock's."""

    def __init__(self) -> None:
        self.offset = 0.0
        """Seconds by which the host is ahead."""
        self._quickest: deque[float] = deque(maxlen=_SECONDS_KEPT)
        self._second = 0
        self._arrivals = 0
        self._logged = 0.0

    def note(self, interaction: int) -> None:
        given = _given(interaction)
        gap = utils.utcnow().timestamp() - given
        if self._second != int(given):
            self._second = int(given)
            self._quickest.append(gap)
        elif gap < self._quickest[-1]:
            self._quickest[-1] = gap
        least = round(min(self._quickest), 3)
        self.offset = 0 if 0 <= least < _WAY else floor(least * 10) / 10
        self._arrivals += 1
        if self._arrivals > 2 and abs(self.offset - self._logged) >= _WAY:  # one may just be late
            self._log()

    def sent(self, interaction: int) -> datetime:
        """When it was given, by the host's clock."""
        return datetime.fromtimestamp(_given(interaction) + self.offset, UTC)

    def age(self, interaction: int) -> float:
        """In seconds."""
        return utils.utcnow().timestamp() - _given(interaction) - self.offset

    def _log(self) -> None:
        self._logged = self.offset
        if abs(self.offset) < _WAY:
            log.info("This machine's clock agrees with Discord's again")
            return
        log.warning(
            "This machine's clock is about %.1f s %s Discord's. Play allows for that, but "
            "deadlines go by this machine: switch on its time synchronisation",
            abs(self.offset),
            "ahead of" if self.offset > 0 else "behind",
        )


def _given(interaction: int) -> float:
    """By Discord's clock, as a Unix time."""
    return ((interaction >> 22) + utils.DISCORD_EPOCH) / 1000
