"""Slowing a crash loop: Discord resets the token of a bot that logs in 1,000 times a day."""

from collections.abc import Sequence
from datetime import datetime

_FREE = 3
_LONGEST = 300
"""Seconds for each shard, which keeps all shards together under 300 logins a day."""


def login_delay(crashed: Sequence[datetime], now: datetime, shards: int) -> float:
    """Seconds to wait, given the logins that ended in a crash. A long run has served its wait."""
    if len(crashed) < _FREE:
        return 0
    gap: int = min(5 << (len(crashed) - _FREE), _LONGEST) * shards
    served = max((now - max(crashed)).total_seconds(), 0)
    return max(gap - served, 0)
