"""Comparing names whatever their accents, emoji and invisible marks.

These forms are for finding things. What is stored goes by `words.fold`.
"""

import re
import string
import unicodedata
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from engine.text.caches import remembered
from engine.text.marks import normalized
from engine.text.words import fold, readable

# Joiners, fillers and variation selectors, which `fold` keeps because they can shape a text.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2061-\u206f\ufe00-\ufe0f"
    "\U000e0100-\U000e01ef]"
)
_SERVER_EMOJI = re.compile(r":(?!\d+:)\w{2,32}:")
# Accents, and the vowel points of Hebrew and Arabic. The marks of Hindi or Japanese make other
# letters, and so do those of й, ў and ї.
_ACCENTS = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]"
    "(?<![\u0438\u0443]\u0306)(?<!\u0456\u0308)"
)
_PUNCTUATION = dict.fromkeys(map(ord, string.punctuation), " ")
# Unicode's names tell the letter behind ø, ł, æ and small capitals, which do not decompose.
_LATIN = re.compile(r"LATIN (?:(?:SMALL|CAPITAL|LETTER|LIGATURE|DOTLESS) )+([A-Z]{1,2})(?: WITH|$)")
_SPELLED_OUT = {"ð": "d", "þ": "th", "ə": "e", "ʻ": " "}


class Spelling(NamedTuple):
    """A name in the forms by which it is compared. Each method is for what was typed."""

    visible: str
    loose: str
    letters: str
    """The loose form without its spaces."""
    emoji: frozenset[str]

    def is_like(self, name: "Spelling") -> bool:
        return self.letters == name.letters and self._agrees(name)

    def begins(self, name: "Spelling") -> bool:
        beginning = self.visible.rstrip(".")  # a long label ends in an ellipsis
        if beginning and name.visible.startswith(beginning):
            return True
        return name.loose.startswith(self.loose) and self._agrees(name)

    def is_in(self, name: "Spelling") -> bool:
        """Whether it is a whole word of the name, or several in a row."""
        wanted, letters = self.letters, name.letters
        if wanted not in letters or not self._agrees(name) or len(wanted.encode()) == 1:
            return False
        gaps = {0, *accumulate(map(len, name.loose.split()))}
        return any(letters.startswith(wanted, gap) and gap + len(wanted) in gaps for gap in gaps)

    def distance(self, name: "Spelling") -> int:
        """Among names that match, those that begin just as was typed are the nearest."""
        return 0 if name.visible.startswith(self.visible) else 1 if self.begins(name) else 2

    def hints_at(self, name: "Spelling") -> bool:
        """Whether the name is worth suggesting."""
        if self.visible in name.visible:
            return True
        if not self.loose or self.visible.startswith("#"):
            return False
        return all(word in name.loose for word in self.loose.split())

    def _agrees(self, name: "Spelling") -> bool:
        """An emoji may be left out or added, but 🔵 Team is not 🔴 Team."""
        return bool(self.loose) and (not name.emoji or self.emoji <= name.emoji)


@remembered(megabytes=16)
def spelling(text: str) -> Spelling:
    shown, plain = visible(text), loose(text)
    symbols = () if shown.isascii() else (c for c in set(shown) if unicodedata.category(c) == "So")
    emoji = frozenset((*symbols, *_SERVER_EMOJI.findall(shown)))
    return Spelling(shown, plain, plain.replace(" ", ""), emoji)


@remembered(megabytes=8)
def visible(text: str) -> str:
    """The form in which two names that look the same are equal."""
    if (folded := fold(readable(text))).isascii():
        return folded
    return " ".join(_INVISIBLE.sub("", folded).replace("\u2800", " ").split())


def loose(text: str) -> str:
    """A name's words in plain letters: `namine` for ✨Naminé✨. Emoji alone leave nothing."""
    shown = visible(text)
    # A server's own emoji goes by its name where it is all that there is.
    return _words(_SERVER_EMOJI.sub(" ", shown)) or _words(shown)


def _words(text: str) -> str:
    if text.isascii():
        return " ".join(text.translate(_PUNCTUATION).split())
    bare = normalized("NFC", _ACCENTS.sub("", normalized("NFD", text)))
    return " ".join(bare.translate({ord(c): _plain(c) for c in set(bare)}).split())


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if latin := _LATIN.search(unicodedata.name(character, "")):
        return latin[1].lower()
    is_writing = unicodedata.category(character)[0] in "LMN"
    return _SPELLED_OUT.get(character, character if is_writing else " ")
