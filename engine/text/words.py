"""Text that people type: tidying it, comparing it and quoting it back."""

import re
from collections.abc import Iterable
from hashlib import blake2b

from charset_normalizer import from_bytes

from engine import limits
from engine.refusal import Refusal
from engine.text.caches import remembered
from engine.text.marks import normalized, unfolded_length

# Control codes, lone surrogates, and the invisible marks that reorder or pad text.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff]"
)
_PLAIN_PUNCTUATION = str.maketrans("‘’ʼ`´“”„–—", "'''''\"\"\"--")
_UNFOLDING = 4
"""Only ligatures and such signs decompose into more characters."""
_JOINTS = 4
"""Line breaks that a form puts between its full boxes, and that do not count against the writer."""
_SERVER_EMOJI = re.compile(r"<a?(:\w{2,32}:)\d{1,20}>")


class Words(str):
    """Text that a person typed.

    Facts keep it in this type, so that it can be found and erased. No replay may depend on it.
    """

    __slots__ = ()


def tidy(text: str) -> str:
    if not text.isprintable():
        text = _UNPRINTABLE.sub("", "\n".join(text.splitlines()))
    return (text if text.isascii() else normalized("NFC", text)).strip()


def one_line(text: str) -> str:
    return " ".join(tidy(text).split())


def line(text: str, what: str, limit: int = limits.NAME) -> Words:
    """Read a name or a short description, which may not be blank."""
    if not (tidied := text if len(text) > limits.TYPED else one_line(text)):
        raise Refusal(f"{what} cannot be blank.")
    name = limited(tidied, what, limit)
    if not name.isascii() and unfolded_length(name) > _UNFOLDING * limit:  # each search would pay
        raise Refusal(
            f"{what} can have {limit:,} characters at most; with its ligatures spelled out, "
            f"this has {unfolded_length(name):,}."
        )
    return name


def prose(text: str | None, what: str = "Story text", limit: int = limits.STORY) -> Words | None:
    """Read optional text that keeps its line breaks."""
    tidied = tidy(text or "")
    joints = min(tidied.count("\n"), _JOINTS) if limit == limits.STORY else 0
    if len(tidied) - joints > limit:
        limited(tidied, what, limit)
    return Words(tidied) if tidied else None


def reason(text: str | None) -> Words | None:
    """Read why a correction is made."""
    return prose(one_line(text or ""), "A reason", limits.DESCRIPTION)


def limited(text: str, what: str, limit: int) -> Words:
    if len(text) > limit:
        raise Refusal(f"{what} can have {limit:,} characters at most; this has {len(text):,}.")
    return Words(text)


@remembered(megabytes=8)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    if not text.isascii() or "`" in text:
        text = normalized("NFKC", text.translate(_PLAIN_PUNCTUATION))
    return one_line(text).casefold()


def readable(text: str) -> str:
    """With a server's own emoji as `:name:`, for where Discord would show its code."""
    return _SERVER_EMOJI.sub(r"\1", text) if "<" in text else text


def digest(text: str) -> int:
    """63 bits that stand for a text: they fit a database integer and a control's id."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) >> 1


def shorten(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


def quote(text: str) -> str:
    return f"“{shorten(one_line(text[: limits.TYPED]), limits.NAME)}”"


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], joiner: str = "and", *, most: int = 10) -> str:
    """Join as in a sentence: `a, b and c`, or `a, b and 5 more`."""
    names = list(items)
    if len(names) > most:
        names[most:] = [f"{len(names) - most:,} more"]
    if len(names) < 2:
        return "".join(names)
    return f"{', '.join(names[:-1])} {joiner} {names[-1]}"


def grouped(digits: str) -> str:
    """A hash in a form that can wrap on a phone."""
    return " ".join(digits[start : start + 16] for start in range(0, len(digits), 16))


def decode(data: bytes) -> str:
    """A text file, however an editor or a spreadsheet saved it."""
    # Judged as prose, ✨Mab✨ in UTF-8 looks better garbled. So only the first 16 bytes are judged,
    # which are a header as a rule and enough to tell UTF-16. Every byte still has to fit.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "cp1252", "utf_16", "utf_16_le", "utf_16_be"],
        steps=1,
        chunk_size=16,
        threshold=float("inf"),  # no text is too odd to be read
        preemptive_behaviour=False,  # a file's own "coding:" line outlives saving it otherwise
    ).best()
    if match is None:
        raise Refusal("That file is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return str(match)
