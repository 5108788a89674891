"""How far the host's clock is from Discord's, judged by the times within interactions' ids."""

import logging
from collections import deque
from datetime import datetime, timedelta

from discord import utils

log = logging.getLogger(__name__)

_SECONDS_KEPT = 8
"""So many seconds in which commands were given. A rush, however late it is read, fills only one."""
_STEP = timedelta(seconds=0.1)
_WAY = timedelta(seconds=1)
"""An interaction may really take so long to arrive."""


class Skew:
    """The quickest of the latest arrivals was hardly delayed, so its lateness is the clock's."""

    def __init__(self) -> None:
        self.offset = timedelta()
        """By which the host is ahead."""
        self._quickest: deque[timedelta] = deque(maxlen=_SECONDS_KEPT)
        self._second = 0
        self._arrivals = 0
        self._logged = timedelta()

    def note(self, interaction: int) -> None:
        given = utils.snowflake_time(interaction)
        gap = utils.utcnow() - given
        if self._second != (second := int(given.timestamp())):
            self._second = second
            self._quickest.append(gap)
        elif gap < self._quickest[-1]:
            self._quickest[-1] = gap
        least = min(self._quickest)
        self.offset = timedelta() if timedelta() <= least < _WAY else least // _STEP * _STEP
        self._arrivals += 1
        if self._arrivals > 2 and abs(self.offset - self._logged) >= _WAY:  # one may just be late
            self._log()

    def sent(self, interaction: int) -> datetime:
        """When it was given, by the host's clock."""
        return utils.snowflake_time(interaction) + self.offset

    def _log(self) -> None:
        self._logged, seconds = self.offset, self.offset.total_seconds()
        if abs(self.offset) < _WAY:
            log.info("This machine's clock agrees with Discord's again")
            return
        log.warning(
            "This machine's clock is about %.1f s %s Discord's. Play allows for that, but "
            "deadlines go by this machine: switch on its time synchronisation",
            abs(seconds),
            "ahead of" if seconds > 0 else "behind",
        )
