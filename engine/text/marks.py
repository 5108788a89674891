"""Unicode's normal forms in linear time.

`unicodedata` orders a run of combining marks by insertion, which is quadratic. So a long run is
put in order first, which leaves the result as it would have been.
"""

import re
import unicodedata
from typing import Literal

_RUN = 32
# All marks are among these, and so are the two letters that decompose to one.
_SIGNS = re.compile(rf"(?:[^\x00-\u02ff\w]|[\uff9e\uff9f]){{{_RUN},}}+")
_MARKS = re.compile(rb"[^\0]{%d,}" % _RUN)


def normalized(form: Literal["NFC", "NFD", "NFKC"], text: str) -> str:
    if len(text) > _RUN:
        if unicodedata.is_normalized(form, text):  # it gives up at a mark that is out of order
            return text
        text = _SIGNS.sub(lambda run: _in_order("NFKD" if "K" in form else "NFD", run[0]), text)
    return unicodedata.normalize(form, text)


def unfolded_length(text: str) -> int:
    """What comparing a text costs: one ligature can stand for 18 letters."""
    if len(text) <= _RUN or text.isascii():
        return len(unicodedata.normalize("NFKD", text))
    return sum(map(len, _decomposed("NFKD", text)))


def _decomposed(form: Literal["NFD", "NFKD"], text: str) -> list[str]:
    """In pieces that are too short to be slow."""
    return [unicodedata.normalize(form, text[at : at + _RUN]) for at in range(0, len(text), _RUN)]


def _in_order(form: Literal["NFD", "NFKD"], signs: str) -> str:
    apart = list("".join(_decomposed(form, signs)))
    for run in _MARKS.finditer(bytes(map(unicodedata.combining, apart))):
        marks = slice(*run.span())
        apart[marks] = sorted(apart[marks], key=unicodedata.combining)
    return "".join(apart)
