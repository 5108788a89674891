"""A whole sheet, in which skills and scores stand among age, looks and history.

What is neither read, nor asked about, nor a fault is passed over, and is listed as that.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from engine.characters.reader import labels, prose, scores
from engine.characters.reader.doubts import casts_doubt
from engine.characters.reader.findings import Findings
from engine.characters.reader.labels import Topic
from engine.characters.reader.lexicon import Lexicon, lexicon_of
from engine.characters.reader.markup import PADDING, Row, parts, rows
from engine.characters.reader.model import Reading
from engine.characters.reader.records import gathered
from engine.characters.reader.skills import Heading, headed, is_disowned, phrases_in
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.sheet import Sheet
from engine.slices import sliced
from engine.text import words
from engine.text.words import fold

LONGEST = 30_000
"""Of a sheet, with all of its history."""

_LINE = 2_000
"""A longer one is prose."""
_SCORED = (Topic.SCORES, Topic.CAPABILITIES, Topic.PROFESSIONS, Topic.VALUES)
_OF_A_THING = (Topic.GEAR, Topic.PEOPLE, Topic.SEMBLANCE)
"""Under these, a name or a level is not the character's."""
_MAY_LIST_SKILLS = ("strengths", "talents", "other", "extra", "misc")
_FIGURE = re.compile(r"(\D{2,20}+)(\d{1,9})(?: ?d(?:ice|10s?)?)?(?: ?\(([^()]*+)\))?", re.I)
_DESCRIBED = re.compile(r"(?:(?<=\D\d)|(?<=\D10))(?: [-–—]|:) (?=\D)")


async def read_sheet(text: str, before: Sheet, rules: HouseRules = ORIGINAL) -> Reading:
    """A skill that is on the sheet `before` needs only its new rank."""
    lexicon = lexicon_of(rules)
    reader = _Reader(Findings(before, lexicon))
    async for row in sliced(_fields(words.limited(text, "A sheet", LONGEST), lexicon)):
        reader.read(row)
    return reader.found.result()


def _fields(text: str, lexicon: Lexicon) -> Iterator[Row]:
    for row in gathered(rows(text, lexicon), lexicon):
        is_prose = len(row.text) > _LINE or prose.is_sentence(row.text)
        if is_prose or labels.labelled(row.text, lexicon).meaning in (Topic.PROSE, Topic.UNOWNED):
            yield row
        else:
            yield from (row._replace(text=field) for field in labels.fields(row.text, lexicon))


class _Reader:
    """It follows the headings. Each of its `_read` methods says whether the text was its kind."""

    def __init__(self, found: Findings) -> None:
        self.found, self.lexicon = found, found.lexicon
        self.doubt = ""
        """A heading such as Wishlist. It holds until one that is known and no category."""
        self._enter(None)

    def _enter(self, topic: Topic | None, heading: Heading | None = None) -> None:
        self.topic, self.heading = topic, heading or Heading()
        self.begun = False
        """Whether anything stands under the heading yet."""
        self.past_things = False
        """Whether the paragraph under a heading such as Inventory has ended."""
        self.beside_scores = topic in _SCORED
        """Whether a name and a number may be a Profession, though no heading says so."""

    def _end_paragraph(self) -> None:
        """A heading files only the paragraph under it. What comes later is asked about."""
        self.heading = Heading()
        if self.topic in (*_SCORED, Topic.THEMES):
            self.topic = None

    def read(self, row: Row) -> None:
        if not row.text:
            if self.begun:
                self._end_paragraph()
                self.past_things = self.topic in prose.OF_OTHER_THINGS
        elif row.struck or len(row.text) > _LINE or not self._read(row):
            self.found.pass_over(row.text)

    def _read(self, row: Row) -> bool:
        text = row.text
        meaning, value = labels.labelled(text, self.lexicon)
        heading, rest = headed(text, self.heading, self.lexicon)
        if is_disowned(rest, self.lexicon):
            self._disown(rest)
            return False
        if meaning is Topic.PEOPLE and self.topic is Topic.THEMES and not (value or row.heading):
            meaning = None  # Family is a Theme too
        if isinstance(meaning, Topic) and meaning not in (Topic.LEVEL, Topic.POOL, Topic.UNOWNED):
            self.doubt = ""
        if not rest:
            self._enter(Topic.SEMBLANCE if heading.semblance else Topic.SKILLS, heading)
            return True
        if Heading.of(meaning) is not None:
            self._enter(Topic.PROSE if meaning is Topic.SEMBLANCE else Topic.SKILLS)
            return self._read_skills(rest, heading, Topic.SKILLS)
        if rest != text:  # a rank for all of the line
            return self._read_skills(rest, heading, self.topic)
        if self.doubt:  # nor are a level and scores the character's
            return self._read_skills(text, self.heading, self.topic)
        if self._read_figures(text):
            return True
        if meaning not in _SCORED and self._read_scores(text, self.topic):
            return True
        if isinstance(meaning, Topic):
            return self._read_field(text, meaning, value)
        return self._read_unlabelled(row)

    def _disown(self, text: str) -> None:
        """After `Goals: to be rich` the sheet goes on. After `Goals: Speed A` the list may."""
        value = labels.labelled(text, self.lexicon).value
        self._enter(Topic.PROSE)
        if not value or any(phrase.rank for phrase in phrases_in(value, Heading(), self.lexicon)):
            self.doubt = text.removesuffix(value).strip(PADDING)

    def _read_unlabelled(self, row: Row) -> bool:
        self.begun |= self.topic in prose.OF_OTHER_THINGS
        topic = Topic.PROSE if self.past_things else self.topic
        if self._read_skills(row.text, self.heading, topic):
            if self.topic not in (Topic.SKILLS, Topic.SEMBLANCE):
                self._enter(None)
            self.begun = True
            return True
        if row.heading:
            self._enter(None)
        elif self.topic is Topic.THEMES and self._read_themes(row.text):
            return True
        elif self.topic is Topic.THEMES or prose.is_title(row.text):
            self._end_paragraph()  # it may be a heading that nothing marks
        return False

    def _read_field(self, text: str, topic: Topic, value: str) -> bool:
        if value and prose.is_a_skill_after_all(text, topic, self.topic, self.lexicon):
            return self._read_skills(text, self.heading, Topic.SKILLS)
        if topic is Topic.NAME and value and not (self.found.name or self.topic in _OF_A_THING):
            self.found.name = value
            self._enter(None)
            return True
        if topic in (*_SCORED, Topic.THEMES):
            self._enter(None if value else topic)
            return not value or self._read_list(text, topic, value)
        if topic in prose.TOLD:
            self._enter(Topic.PROSE if value else topic)
        elif self.topic not in (*prose.TOLD, Topic.SEMBLANCE):
            self._enter(topic if topic is Topic.DETAIL and not value else None)
        if fold(text).startswith(_MAY_LIST_SKILLS) and topic is Topic.PROSE:
            return self._read_skills(value, Heading(), topic)
        detail, *others = re.split(r"[,;] ", text, maxsplit=1)
        if topic is Topic.DETAIL and others and self._read_skills(others[0], Heading(), None):
            self.found.pass_over(detail)
            return True
        return False

    def _read_list(self, text: str, topic: Topic, value: str) -> bool:
        if topic in _SCORED:
            return self._read_scores(value, topic)
        is_a_song = not (fold(text).startswith("themes") or self.found.has_scores)
        return not is_a_song and self._read_themes(value)

    def _read_figures(self, text: str) -> bool:
        """The level and the pool."""
        figures = []
        for part in parts(text):
            figure = _FIGURE.fullmatch(part)
            topic = figure and labels.topic_of(figure[1])
            if not (figure and (topic is Topic.LEVEL or topic is Topic.POOL)):
                return False
            figures.append((part, topic, int(figure[2]), casts_doubt(figure[3] or "")))
        if self.topic in _OF_A_THING:
            return False
        for part, topic, number, is_doubted in figures:
            if is_doubted:
                self.found.pass_over(part)
            else:
                self.found.figure(part, topic, number)
        return True

    def _read_skills(self, text: str, heading: Heading, topic: Topic | None) -> bool:
        found = [*phrases_in(text, heading, self.lexicon)]
        if not any(meant := prose.skills_among(found, text, topic, self.lexicon)):
            return False
        doubt = next(
            filter(casts_doubt, (each.text for each in found if not each.rank)), self.doubt
        )
        for are_skills, run in groupby(zip(found, meant, strict=True), lambda pair: pair[1]):
            if are_skills:
                for phrase, _ in run:
                    self.found.skill(phrase, heading, doubt)
            else:
                self.found.pass_over(" ".join(phrase.text for phrase, _ in run))
        return True

    def _read_scores(self, text: str, topic: Topic | None) -> bool:
        listed, *described = _DESCRIBED.split(text, maxsplit=1)
        items = [each for part in parts(listed) for each in scores.run_of(part)]
        capabilities = {*filter(scores.names_a_capability, items)}
        if not (capabilities or topic in _SCORED or self.beside_scores):
            return False
        rated = capabilities | {item for item in items if prose.is_rated(item, self.lexicon)}
        if not rated or (topic not in _SCORED and not rated.issuperset(items)):
            return False
        self.begun = self.beside_scores = True
        if any(map(casts_doubt, (*described, *(item for item in items if item not in rated)))):
            self.found.pass_over(text)
            return True
        for item in items:
            if item not in rated:
                self.found.pass_over(item)
            elif item in capabilities or topic in (Topic.SCORES, Topic.PROFESSIONS):
                self.found.score(item)
            elif topic is Topic.VALUES:
                self.found.value(item)
            else:
                self.found.score_or_value(item)
        self.found.pass_over(*described)
        return True

    def _read_themes(self, text: str) -> bool:
        themes = [*parts(text)]
        if ":" in text or not all(map(prose.is_name, themes)):
            return False
        self.begun = True
        for theme in themes:
            self.found.theme(theme)
        return True
