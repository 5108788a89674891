"""From phrases to the skills of one list."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from engine import limits
from engine.characters.reader import labels
from engine.characters.reader.labels import Meaning, Topic
from engine.characters.reader.lexicon import RANK, Lexicon, Ranked, choice
from engine.characters.reader.markup import is_bulleted, items, parts
from engine.characters.reader.model import Entry, Kind, Question
from engine.characters.reader.phrases import Phrase, as_two, phrases
from engine.core.skills import Category, Rank, Skill
from engine.refusal import Refusal
from engine.text import words
from engine.text.catalog import Catalog
from engine.text.words import Words, fold, quote

LONGEST = 3 * limits.NAME
"""Of one skill, with its rank and brackets."""
_RUN = 5 * LONGEST
"""Of skills with no comma between them."""

_NAMES = Catalog[Skill]("skill", lambda skill: skill.name)
_RANK_LABEL = Ranked(
    rf"(?:rank ({RANK})|({RANK})[ -]ranks?)(?: skills)?(?:$|: ?)|((?-i:{RANK})): ?", re.I
)
_MINUS = re.compile(r"(?<=[ :][A-FS])-(?=$|[,;])")
"""C- is no rank, and must not pass for C with a stray dash."""
_ONLY_A_RANK = Ranked(
    rf"(?:rank:? )?\(?(?:{RANK}|[A-Z])[+-]?(?:[ -]rank)?\)?(?: ?\([^()]*+\))*+", re.I
)
_ENDS_IN_A_RANK = Ranked(rf"[ (]{RANK}\)?(?: ?\([^()]*+\))?$")


class Heading(NamedTuple):
    """What a heading or a label says of the skills that follow it."""

    category: Category | None = None
    rank: str = ""
    semblance: bool = False
    note: str = ""
    """As in `Social (renown):`."""

    @classmethod
    def of(cls, meaning: Meaning | None) -> "Heading | None":
        if isinstance(meaning, Category):
            return cls(meaning)
        if meaning in (Topic.SKILLS, Topic.SEMBLANCE):
            return cls(semblance=meaning is Topic.SEMBLANCE)
        return None

    def noting(self, label: str, lexicon: Lexicon) -> "Heading":
        note = label.partition("(")[2].partition(")")[0]
        says_more = lexicon.is_note(note) and (lexicon.note(note).flags or not self.category)
        return self._replace(note=note) if says_more else self


def headed(text: str, above: Heading, lexicon: Lexicon) -> tuple[Heading, str]:
    """A line's heading, which is the one `above` unless it has its own, and the rest of it."""
    rank_label, ends_in_a_rank = _RANK_LABEL.of(lexicon).match, _ENDS_IN_A_RANK.of(lexicon).search
    for _ in range(3):  # Skills: Social: C-Rank: Haggling
        meaning, value = labels.labelled(text, lexicon)
        if (heading := Heading.of(meaning)) is not None and not _is_part_of_a_name(
            heading, value, lexicon
        ):
            above, text = heading.noting(text[: len(text) - len(value)], lexicon), value
        elif (found := rank_label(text)) and not ends_in_a_rank(text, found.end()):
            above, text = above._replace(rank=found[found.lastindex or 0]), text[found.end() :]
        else:
            break
    return above, text


def _is_part_of_a_name(label: Heading, value: str, lexicon: Lexicon) -> bool:
    """As in `Semblance: B`, and in `Semblance: Speed B (Hazard)`, which is not the known skill."""
    if _ONLY_A_RANK.of(lexicon).fullmatch(next(parts(value), "")):
        return True
    first = next(phrases_in(value, label, lexicon), None) if label.semblance else None
    return bool(first and lexicon.known_name(first.name) and categories_of(first, lexicon))


def phrases_in(text: str, heading: Heading, lexicon: Lexicon) -> Iterator[Phrase]:
    """Each with its heading's note, and with its rank if it has none of its own."""
    for part in items(_MINUS.sub("−", text)):
        for phrase in phrases(part, lexicon) if len(part) <= _RUN else [Phrase(part, part)]:
            if heading.rank and not (phrase.rank or phrase.set_off):
                phrase = phrase._replace(rank=heading.rank)
            yield phrase._replace(notes=(*phrase.notes, heading.note)) if heading.note else phrase


def categories_of(phrase: Phrase, lexicon: Lexicon) -> list[Category]:
    return [*dict.fromkeys(c for note in phrase.notes for c in lexicon.note(note).categories)]


def remarks_on(phrase: Phrase, lexicon: Lexicon) -> list[str]:
    """What a skill is read without: words in brackets, and a label as in `Maybe: Speed A`."""
    label, _, name = phrase.name.rpartition(":")
    is_shed = bool(label and lexicon.known_name(name)) and not categories_of(phrase, lexicon)
    return [*(note for note in phrase.notes if lexicon.note(note).is_remark), *[label] * is_shed]


def is_disowned(text: str, lexicon: Lexicon) -> bool:
    """`Wanted: Flight A` is. `Weakness: B (Hazard)` is a skill, and `Future: 3` a value."""
    meaning, value = labels.labelled(text, lexicon)
    first = next(parts(value), "")
    return meaning is Topic.UNOWNED and not (
        first.isdecimal() or _ONLY_A_RANK.of(lexicon).fullmatch(first)
    )


class RunTogether(Refusal):
    """It is one skill with a rank in its name, or several with no comma between them."""

    def __init__(self, first: Phrase, last: Phrase) -> None:
        super().__init__(
            f"If that is more than one skill, put a comma after {quote(first.text)}. "
            "If it is one, put its name in quotation marks."
        )
        self.first, self.last = first, last


class Unsorted(Refusal):
    """All is known of a skill but its category."""

    def __init__(self, name: Words, rank: Rank, flags: frozenset[str], lexicon: Lexicon) -> None:
        super().__init__(name)
        self.name, self.rank, self.flags, self._lexicon = name, rank, flags, lexicon

    def __str__(self) -> str:
        guess, categories = self._lexicon.nearly(self.name), choice(self._lexicon.categories)
        hint = f" Or did you mean {guess}?" if guess else ""
        return f"{self.name} needs its category in brackets: {categories}.{hint}"

    def question(self, *, semblance: bool) -> Question:
        lexicon = self._lexicon
        answers = {str(c): _skill(self.name, self.rank, c, self.flags) for c in lexicon.categories}
        if semblance and "doubled" not in self.flags:
            answers |= {f"{c}, doubled": replace(s, doubled=True) for c, s in answers.items()}
        if guess := lexicon.nearly(self.name):
            meant = _skill(Words(guess), self.rank, lexicon.known[guess], self.flags)
            answers[f"I meant {guess}"] = meant
        entries = {label: [Entry(Kind.SKILLS, skill)] for label, skill in answers.items()}
        return Question(f"{self.name} {self.rank}", entries)


class SkillList:
    """The skills of one text. `before` has those of the sheet, by their folded names."""

    def __init__(self, before: Mapping[str, Skill], lexicon: Lexicon) -> None:
        self._before, self._lexicon = before, lexicon
        self._read: dict[str, list[Skill]] = {}

    def add(self, phrase: Phrase, category: Category | None = None) -> None:
        """`category` is for a skill that has none of its own."""
        new = self._skills(phrase, category)
        for skill in new:
            for other in self._read.get(fold(skill.name), ()):
                if other.category == skill.category and other != skill:
                    raise Refusal(f"{skill.name} is in the list twice.")
        for skill in new:
            halves = self._read.setdefault(fold(skill.name), [])
            if skill not in halves:
                halves.append(skill)

    def require_one(self, phrase: Phrase) -> None:
        """A name that is on the sheet has been settled."""
        if (two := as_two(phrase, self._lexicon)) and not _NAMES.called(
            phrase.name, self._before.values()
        ):
            raise RunTogether(*two)

    def __iter__(self) -> Iterator[Skill]:
        """A split semblance's halves get names of their own, by which games tell them apart."""
        for name, halves in self._read.items():
            old = self._before.get(name)
            for skill in halves:
                split = len(halves) > 1 or (not old and self._halves(skill.name))
                keeps_name = not split or (old and old.category == skill.category)
                yield (
                    skill if keeps_name else replace(skill, name=_half(skill.name, skill.category))
                )

    def _halves(self, name: str) -> list[Skill]:
        """Those that are on the sheet."""
        categories = self._lexicon.categories if self._before else ()
        names = (fold(_half(name, category)) for category in categories)
        return [self._before[half] for half in names if half in self._before]

    def _skills(self, phrase: Phrase, category: Category | None) -> list[Skill]:
        lexicon = self._lexicon
        words.limited(phrase.text, "It", LONGEST)
        if not (phrase.name and phrase.rank) or is_bulleted(phrase.name):
            raise Refusal(f"It needs a name and then a rank: {choice(lexicon.ranks)}.")
        name = words.line(self._spelled(phrase), "A skill's name")
        rank, notes = lexicon.read_rank(phrase.rank), [*map(lexicon.note, phrase.notes)]
        for note in notes:
            if note.strange:
                lexicon.read_category(note.strange[0])
        named, flags = (
            categories_of(phrase, lexicon),
            frozenset[str]().union(*(n.flags for n in notes)),
        )
        if len(named) > 2 or (len(named) > 1 and "doubled" in flags):
            raise Refusal("A semblance has two halves: in one category, or one each in two.")
        if self._before and not named and not flags:
            alike = _NAMES.called(name, self._before.values())
            if len(alike) == 1 and (name in lexicon.known or category in (None, alike[0].category)):
                return [replace(alike[0], rank=rank)]
            if not category and (halves := self._halves(name)):
                return [replace(half, name=name, rank=rank) for half in halves]
        if known := lexicon.known.get(name):
            if named not in ([], [known]):
                advice = "For another category, use another name."
                raise Refusal(f"{name} is always in {known}. {advice}")
            return [_skill(name, rank, known, flags)]
        old = self._before.get(fold(name))
        if not named and (given := category or (old and old.category)):
            named = [given]
        if not named:
            raise Unsorted(name, rank, flags, lexicon)
        return [_skill(name, rank, each, flags) for each in named]

    def _spelled(self, phrase: Phrase) -> str:
        """A known skill sheds its signs and its label, unless it is given another category."""
        name, lexicon = phrase.name, self._lexicon
        if fold(name) not in self._before and (old := self._before.get(f"semblance: {fold(name)}")):
            return name if lexicon.known_name(name) else old.name  # it was saved with its label
        if categories_of(phrase, lexicon) or fold(name) in self._before:
            return lexicon.full_name(name)
        return lexicon.known_name(name.rpartition(":")[2]) or name


def _skill(name: Words, rank: Rank, category: Category, flags: frozenset[str]) -> Skill:
    return Skill(name, rank, category, "doubled" in flags, "renown" in flags)


def _half(name: str, category: Category) -> Words:
    return Words(f"{name[: limits.NAME - len(category) - 1]}/{category}")
