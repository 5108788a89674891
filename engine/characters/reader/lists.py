"""The options `skills`, `scores` and `values`, in which all that is not understood is a fault."""

from collections.abc import Iterator, Mapping

from engine.characters.reader import labels, scores
from engine.characters.reader.doubts import casts_doubt
from engine.characters.reader.labels import Topic
from engine.characters.reader.lexicon import Lexicon, lexicon_of
from engine.characters.reader.markup import items, rows
from engine.characters.reader.model import Fault
from engine.characters.reader.phrases import Phrase, plain
from engine.characters.reader.skills import (
    Heading,
    SkillList,
    Unsorted,
    headed,
    is_disowned,
    phrases_in,
    remarks_on,
)
from engine.core.house_rules import ORIGINAL
from engine.core.scores import Score
from engine.core.skills import Skill
from engine.refusal import Refusal

_OF_SCORES = (Topic.SCORES, Topic.CAPABILITIES, Topic.PROFESSIONS)
_ELSEWHERE = {
    **dict.fromkeys(_OF_SCORES, "scores"),
    Topic.VALUES: "values",
    Topic.THEMES: "themes",
}
_FIGURES: dict[Topic | None, str] = {Topic.LEVEL: "level", Topic.POOL: "pool"}
_LABELS = frozenset({*_ELSEWHERE, Topic.SKILLS, Topic.SEMBLANCE, Topic.UNOWNED})
_ONLY_PRESENT = "List only the skills that the character has now."


def _pieces(text: str, lexicon: Lexicon) -> Iterator[str]:
    for row in rows(text, lexicon):
        if not row.struck:
            yield from labels.fields(row.text, lexicon, _LABELS)


def skills_in(
    text: str, before: Mapping[str, Skill], lexicon: Lexicon
) -> tuple[list[Skill], list[Fault]]:
    skills, faults = SkillList(before, lexicon), list[Fault]()
    above, begun = Heading(), False
    if phrase := plain(text, lexicon):  # as in most cells of a roster
        fault = _added(skills, phrase, above, text, lexicon)
        return [*skills], [fault] if fault else []
    for piece in _pieces(text, lexicon):
        heading, rest = headed(piece, above, lexicon)
        if is_disowned(rest, lexicon):
            faults.append(Fault(rest, _ONLY_PRESENT))
        elif rest:
            above, begun = above if heading == above else Heading(), True
            added = (
                _added(skills, each, heading, rest, lexicon)
                for each in phrases_in(rest, heading, lexicon)
            )
            faults += filter(None, added)
        elif piece:
            above, begun = heading, False
        elif begun:  # a heading files only the paragraph under it
            above = Heading()
    read = [*skills]
    return read, faults if read or faults else _nothing_in(text, "skill")


def _nothing_in(text: str, what: str) -> list[Fault]:
    return [Fault(text, f"It names no {what}.")] if any(map(str.isalnum, text)) else []


def _added(
    skills: SkillList, phrase: Phrase, heading: Heading, line: str, lexicon: Lexicon
) -> Fault | None:
    if any(map(casts_doubt, remarks_on(phrase, lexicon))):
        return Fault(phrase.text, _ONLY_PRESENT)
    try:
        skills.require_one(phrase)
        skills.add(phrase, heading.category)
    except Unsorted as unsorted:
        runs_on = line.partition(phrase.text)[2][:2].strip().isalpha()
        advice = " If the letter is part of a name, put that in quotation marks." * runs_on
        return Fault(phrase.text, f"{unsorted}{advice}")
    except Refusal as refusal:
        return Fault(phrase.text, str(refusal))
    return None


class ScoreList:
    """The scores or the Core Values of one text."""

    def __init__(self) -> None:
        self._read: dict[int, Score] = {}

    def add(self, part: str, topic: Topic) -> None:
        score = scores.value(part) if topic is Topic.VALUES else scores.score(part)
        if topic is Topic.CAPABILITIES and not score.is_capability:
            raise Refusal(f"{score.name} is not a Capability. Put “Professions:” before it.")
        if self._read.setdefault(score.key, score).rating != score.rating:
            raise Refusal(f"{score.name} is in the list twice.")

    def __iter__(self) -> Iterator[Score]:
        return iter(self._read.values())


def scores_in(text: str, own: Topic, *, sheet: bool) -> tuple[list[Score], list[Fault]]:
    """`own` is the option's topic. Without `sheet`, the text may be a gate."""
    read, faults, above = ScoreList(), list[Fault](), own
    lexicon = lexicon_of(ORIGINAL)  # scores are the same under any rules
    for piece in _pieces(text, lexicon):
        meaning, rest = labels.labelled(piece, lexicon)
        topic = above
        if isinstance(meaning, Topic) and meaning in _ELSEWHERE:
            topic, above = meaning, own if rest else meaning
        else:
            rest = piece
        for part in dict.fromkeys(items(rest)):
            for each in _run_of(part) if sheet else [part]:
                option = (sheet and _figure_in(each)) or _ELSEWHERE[topic]
                try:
                    if option != _ELSEWHERE[own]:
                        raise Refusal(f"It belongs in the {option} option.")
                    read.add(each, topic)
                except Refusal as refusal:
                    faults.append(Fault(each, str(refusal)))
    found = [*read]
    return found, faults if found or faults else _nothing_in(text, "score")


def _run_of(part: str) -> list[str]:
    """A Capability needs no comma beside it. `Area 51 Guard 5` is not parted without a word."""
    run = [*scores.run_of(part)]
    return run if sum(not scores.names_a_capability(each) for each in run) <= 1 else [part]


def _figure_in(part: str) -> str | None:
    return _FIGURES.get(labels.topic_of(part.rstrip("0123456789)")))
