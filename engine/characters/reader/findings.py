"""What has been found on a sheet so far. Whatever cannot be filed becomes a question or a fault."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from engine import limits
from engine.characters.reader import scores
from engine.characters.reader.doubts import casts_doubt
from engine.characters.reader.labels import Topic
from engine.characters.reader.lexicon import Lexicon
from engine.characters.reader.lists import ScoreList
from engine.characters.reader.model import Answers, Entry, Fault, Kind, Line, Question, Reading
from engine.characters.reader.phrases import Phrase, as_two
from engine.characters.reader.skills import Heading, RunTogether, SkillList, Unsorted, remarks_on
from engine.core.sheet import Sheet
from engine.core.skills import Skill
from engine.refusal import Refusal, within
from engine.text.words import Words, fold, listed, quote

_FIGURES = {Topic.LEVEL: ("level", limits.LEVEL), Topic.POOL: ("pool", limits.POOL)}


class Findings:
    def __init__(self, before: Sheet, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.name: str | None = None
        self._reading = Reading()
        self._before = {fold(skill.name): skill for skill in before.skills}
        self._skills = SkillList(self._before, self.lexicon)
        self._scores, self._values = ScoreList(), ScoreList()
        self._themes: dict[str, Words] = {}
        self._questions: dict[str, Question] = {}

    @property
    def has_scores(self) -> bool:
        return any(True for _ in self._scores)

    def result(self) -> Reading:
        lists: list[Iterable[Line]]
        lists = [self._skills, self._scores, self._values, self._themes.values()]
        return replace(
            self._reading,
            name=self.name,
            entries=[Entry(kind, x) for kind, of in zip(Kind, lists, strict=True) for x in of],
            questions=[*self._questions.values()],
            faults=[*dict.fromkeys(self._reading.faults)],
        )

    def skill(self, phrase: Phrase, heading: Heading, doubt: str = "") -> None:
        """`doubt` has the words by which the character may not have it."""
        remarks = remarks_on(phrase, self.lexicon)
        self.pass_over(*(f"({note})" for note in phrase.notes if note in remarks))
        phrase = phrase._replace(notes=(*(note for note in phrase.notes if note not in remarks),))
        about, doubt = f"{phrase.name} {phrase.rank}", next(filter(casts_doubt, remarks), doubt)
        with self._faults_of(phrase.text):
            try:
                self._skills.require_one(phrase)
                if doubt:
                    about += f", marked {quote(doubt)}"
                    self._ask(about, Question(about, self._answers(phrase, heading)))
                else:
                    self._skills.add(phrase, heading.category)
            except RunTogether as run:
                if doubt:
                    raise
                self._ask(phrase.name, Question(about, self._one_or_two(phrase, run, heading)))
            except Unsorted as unsorted:
                self._ask(unsorted.name, unsorted.question(semblance=heading.semblance))

    def _alone(self, phrase: Phrase, heading: Heading) -> list[Entry]:
        (skills := SkillList(self._before, self.lexicon)).add(phrase, heading.category)
        return [Entry(Kind.SKILLS, skill) for skill in skills]

    def _answers(self, phrase: Phrase, heading: Heading) -> Answers:
        """The places that a skill can have, by their categories."""
        try:
            entries = self._alone(phrase, heading)
        except Unsorted as unsorted:
            return unsorted.question(semblance=heading.semblance).answers
        return {listed(e.line.category for e in entries if isinstance(e.line, Skill)): entries}

    def _one_or_two(self, whole: Phrase, run: RunTogether, heading: Heading) -> Answers:
        """A menu has no room for a third skill, or for the categories of two."""
        if as_two(run.last, self.lexicon):
            raise run
        try:
            one, second = self._alone(whole, heading), self._alone(run.last, heading)
        except Unsorted:
            raise run from None
        places = self._answers(run.first, heading).items()
        return {f"Two skills. The first: {c}": [*e, *second] for c, e in places} | {
            "One skill": one
        }

    def score(self, item: str) -> None:
        with self._faults_of(item):
            self._scores.add(item, Topic.SCORES)

    def value(self, item: str) -> None:
        with self._faults_of(item):
            self._values.add(item, Topic.VALUES)

    def score_or_value(self, item: str) -> None:
        with self._faults_of(item):
            score = scores.score(item)
            kinds = {"Profession": Kind.SCORES, "Core Value": Kind.VALUES}
            answers = {label: [Entry(kind, score)] for label, kind in kinds.items()}
            self._ask(score.name, Question(str(score), answers))

    def theme(self, theme: str) -> None:
        self._themes.setdefault(fold(theme), Words(theme))

    def figure(self, item: str, topic: Topic, number: int) -> None:
        what, most = _FIGURES[topic]
        with self._faults_of(item):
            if getattr(self._reading, what) not in (None, number):
                raise Refusal(f"The {what} is given twice.")
            setattr(self._reading, what, within(number, 1, most, f"The {what}"))

    def pass_over(self, *texts: str) -> None:
        self._reading.passed_over += texts

    def _ask(self, name: str, question: Question) -> None:
        if self._questions.setdefault(fold(name), question).key != question.key:
            raise Refusal(f"{name} is in the list twice.")

    @contextmanager
    def _faults_of(self, part: str) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._reading.faults.append(Fault(part, str(refusal)))
