"""Telling that a message of the channel's is a post that the bot was given too."""

import re
from collections import defaultdict
from datetime import datetime, timedelta
from typing import Self

from cogs.chronicle.source import Source
from engine.core.common_facts import Cited
from engine.slices import sliced
from engine.text.words import fold

_SENTENCE_END = re.compile(r"[.!?…。\n]+")
_NO_LETTER = re.compile(r"[\W_]+")
_QUOTE = re.compile(r"(?m)^> .*$")
_MOSTLY = 0.7
_TELLING, _UNMISTAKABLE = 40, 200
"""Letters that one voice is unlikely to write twice, and that no two people are."""
_AT_ONCE = timedelta(minutes=15)


class Known:
    """By sentence, since a post may have been touched up, or sent as several messages."""

    def __init__(self) -> None:
        self._cited: set[str] = set()
        self._sentences: dict[int, dict[str, datetime]] = defaultdict(dict)
        """By its hash: the names of its characters and writers, each with when."""

    @classmethod
    async def of(cls, source: Source) -> Self:
        known, server = cls(), source.server
        async for entry in sliced(source.entries):
            known._cited.update(cited.message for cited in entry.all(Cited))
            for passage in entry.passages:
                voices = server.characters.get(passage.character), server.players.get(entry.player)
                names = {fold(voice.name): entry.at for voice in voices if voice}
                for sentence in _split(passage.text or ""):
                    known._sentences[hash(sentence)] |= names
        return known

    def holds(self, message: str, name: str, text: str, at: datetime) -> bool:
        """`message` is its id, and `name` may have a tag. What it quotes does not count."""
        if message in self._cited:
            return True
        sentences, name = _split(_QUOTE.sub("", text)) or _split(text), fold(name)
        met = [(s, self._sentences[hash(s)]) for s in sentences if hash(s) in self._sentences]
        repeated = sum(len(sentence) for sentence, _ in met)
        if repeated < _MOSTLY * sum(map(len, sentences)):
            return False
        own = [when for _, names in met for known, when in names.items() if known in name]
        enough = _TELLING if own else _UNMISTAKABLE
        return repeated >= enough or any(abs(when - at) < _AT_ONCE for when in own)


def _split(text: str) -> list[str]:
    sentences = _SENTENCE_END.split(text.casefold())
    return list(filter(None, (_NO_LETTER.sub("", sentence) for sentence in sentences)))
