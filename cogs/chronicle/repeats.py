"""Telling that a message of the channel's is a post that the bot was given too."""

import re
from datetime import datetime, timedelta
from typing import Self

from cogs.chronicle.source import Source
from engine.core.common_facts import Cited
from engine.slices import sliced

_SENTENCE_END = re.compile(r"[.!?…。\n]+")
_NO_LETTER = re.compile(r"[\W_]+")
_QUOTE = re.compile(r"(?m)^> .*$")
_TELLING = 40
"""Letters, below which two people may well write the same."""
_MOSTLY = 0.7
_AT_ONCE = timedelta(minutes=15)


class Known:
    """By sentence, since a post may have been touched up, or sent as several messages."""

    def __init__(self) -> None:
        self._cited: set[str] = set()
        self._sentences: dict[int, datetime] = {}

    @classmethod
    async def of(cls, source: Source) -> Self:
        known = cls()
        async for entry in sliced(source.entries):
            known._cited.update(cited.url.rpartition("/")[2] for cited in entry.all(Cited))
            for passage in entry.passages:
                known._sentences |= dict.fromkeys(map(hash, _split(passage.text or "")), entry.at)
        return known

    def holds(self, message: str, text: str, at: datetime) -> bool:
        """`message` is its id. What it quotes of others does not count."""
        if message in self._cited:
            return True
        sentences = _split(_QUOTE.sub("", text)) or _split(text)
        met = [(s, when) for s in sentences if (when := self._sentences.get(hash(s)))]
        letters, repeated = sum(map(len, sentences)), sum(len(s) for s, _ in met)
        is_telling = repeated >= _TELLING or any(abs(when - at) < _AT_ONCE for _, when in met)
        return is_telling and repeated >= _MOSTLY * letters


def _split(text: str) -> list[str]:
    sentences = _SENTENCE_END.split(text.casefold())
    return list(filter(None, (_NO_LETTER.sub("", sentence) for sentence in sentences)))
