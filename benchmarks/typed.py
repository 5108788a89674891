"""The typed texts that cost most to read: each reader, with long runs of what it looks for."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import count, product

from benchmarks.rosters import MARKS
from cogs.ui import markup
from engine.characters.editing import Edits, edited, read_avatar
from engine.characters.reading import SKILLS
from engine.characters.service import CHARACTERS
from engine.core.sheet import Character, Sheet
from engine.diceless import reading
from engine.problems.plans import read_follow_up
from engine.problems.state import Event
from engine.problems.terms import read_thresholds
from engine.text import times, words

LONGEST = 6_000
"""What an option holds."""

_NOW = datetime(2026, 1, 1, tzinfo=UTC)
_FULL = Edits(
    skills=",".join(f"Skill {n}x C (Social)" for n in range(60)),
    scores=",".join(f"Job{n}x 5" for n in range(20)),
    values=",".join(f"Value{n}x 5" for n in range(10)),
    themes=",".join(f"Theme {n}" for n in range(10)),
)
_WREN = Character(1, 1, "Wren", edited(Sheet(), _FULL, 0))
_CAST = [Character(n, 1, f"Hero {n}") for n in range(500)]


def _editing(option: str) -> Callable[[str], object]:
    return lambda text: edited(_WREN.sheet, Edits(**{option: text}), 0)  # type: ignore[arg-type]


READERS: dict[str, Callable[[str], object]] = {
    **{option: _editing(option) for option in ("skills", "scores", "values", "themes", "remove")},
    "avatar": read_avatar,
    "character": lambda text: CHARACTERS.find(text, _CAST),
    "suggestions": lambda text: list(CHARACTERS.search(text[:100], _CAST)),
    "skill": lambda text: SKILLS.find(text, _WREN.sheet.skills),
    "score": lambda text: reading.read_score(text, _WREN),
    "value": lambda text: reading.read_value(text, _WREN),
    "theme": lambda text: reading.read_theme(text, _WREN),
    "total": lambda text: reading.read_pair(text, _WREN),
    "boosts": lambda text: reading.read_boosts(text, _WREN),
    "gate": reading.read_gate,
    "time": reading.read_time,
    "length": times.read_span,
    "date": lambda text: times.read_moment(text, _NOW, "Europe/Berlin"),
    "zone": times.read_zone,
    "thresholds": read_thresholds,
    "follow-up": lambda text: read_follow_up(text + "1", Event(), None, 1),  # type: ignore[arg-type]
    "story": words.prose,
    "markdown": markup.quoted,
}
_RUNS = [
    *" -1.(/\n,:ﷺ\u0f73",
    *(MARKS, f"{MARKS}\u200b", "()", "(1", "1 ", " \n", "a,", "a/", "a or ", '"a', "<a:", ":a"),
    *("1.1 ", "1 d ", "at ", "Nano ", "Off 1 Jox,", "Skill 1x{} C,", "Nanot{}x 5,", "{}x,"),
]


def texts(length: int) -> Iterator[str]:
    """Each run alone, and between what begins a text and what ends one. {} counts up."""
    for run, (start, end) in product(_RUNS, [("", ""), ("a", "a-a"), ("Nano (1", ") 5")]):
        text, numbers = start, count()
        while len(text) < length:
            text += run.format(next(numbers))
        yield text[: length - len(end)] + end
