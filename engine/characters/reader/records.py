"""What takes several lines: a skill's name, then `Rank: B`; or `Name:`, then the name."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from engine import limits
from engine.characters.reader import labels
from engine.characters.reader.labels import Topic
from engine.characters.reader.lexicon import RANK, Lexicon, Ranked
from engine.characters.reader.markup import Row
from engine.characters.reader.prose import is_name, is_sentence

_RANK = Ranked(
    rf"(?:semblance )?rank ?[:-] ?((?:{RANK}|[A-Z])\+?)(?:[ -]rank)?|((?-i:{RANK}\+?))", re.I
)
_RANKED = Ranked(rf"[:\d]|\b{RANK}(?![\w.])")
_HAS_A_RANK = Ranked(rf"\b{RANK}(?!\w)")
_APART = 8
"""So many lines may describe a skill before its rank is given."""
_CATEGORY = re.compile(r"(?:semblance )?(?:categor(?:y|ies)|types?) ?[:-] ?(.{3,60})", re.I)
_DESCRIPTION = re.compile(r"(?:semblance )?(?:description|effects?|summary) ?[:-]", re.I)


def gathered(rows: Iterable[Row], lexicon: Lexicon) -> Iterator[Row]:
    """With each such skill on one line."""
    held: list[Row] = []
    """A name that more may be said of, and any descriptions since."""
    under_semblance = ranks_lead = False
    for above, row in pairwise(chain([Row("")], _with_values(rows, lexicon))):
        if held and (note := _note_in(row.text, held[0].text, lexicon)):
            held[0] = Row(f"{held[0].text} ({note})")
            continue
        if 0 < len(held) < _APART and _describes(row.text):
            held.append(row)
            continue
        yield from held
        meaning, value = labels.labelled(row.text, lexicon)
        if under_semblance and meaning is Topic.NAME and value:
            row, meaning = Row(f"Semblance: {value}"), Topic.SEMBLANCE
        is_named = meaning in (Topic.SEMBLANCE, Topic.SKILLS) and value
        held = (
            [row]
            if is_named or (not (meaning or ranks_lead) and _is_a_name(row.text, lexicon))
            else []
        )
        if row.text:
            ranks_lead = _is_a_stray_rank(row.text, above.text, lexicon)
            under_semblance = meaning is Topic.SEMBLANCE and not value
        if not held:
            yield row
    yield from held


def _with_values(rows: Iterable[Row], lexicon: Lexicon) -> Iterator[Row]:
    label = None
    for row in rows:
        meaning, value = labels.labelled(row.text, lexicon)
        if label and row.text and not meaning and len(row.text) <= limits.NAME:
            is_a_name = labels.meaning(label.text, lexicon) is Topic.NAME and not _RANKED.of(
                lexicon
            ).search(row.text)
            if is_a_name or row.text.isdecimal():
                yield Row(f"{label.text.rstrip(': ')}: {row.text}")
                label = None
                continue
        yield from filter(None, [label])
        label = row if meaning in (Topic.NAME, Topic.LEVEL, Topic.POOL) and not value else None
        if not label:
            yield row
    yield from filter(None, [label])


def _is_a_name(text: str, lexicon: Lexicon) -> bool:
    return len(text) < 40 and bool(
        lexicon.known_name(text) or (is_name(text) and not _RANKED.of(lexicon).search(text))
    )


def _is_a_stray_rank(text: str, above: str, lexicon: Lexicon) -> bool:
    """Then ranks may stand above their names, and the next one is not for the next name."""
    return (
        bool(_HAS_A_RANK.of(lexicon).fullmatch(text))
        and labels.meaning(above, lexicon) is not Topic.DETAIL
    )


def _describes(text: str) -> bool:
    return not text or bool(_DESCRIPTION.match(text)) or is_sentence(text)


def _note_in(text: str, about: str, lexicon: Lexicon) -> str | None:
    if (found := _RANK.of(lexicon).fullmatch(text)) and not _HAS_A_RANK.of(lexicon).search(about):
        return f"Rank {found[1] or found[2]}"
    found = _CATEGORY.fullmatch(text)
    return found[1] if found and lexicon.is_note(found[1]) else None
