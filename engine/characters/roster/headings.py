"""What each column of a table holds, by its heading and, where that is not enough, its cells."""

import re
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from engine.characters.reader import labels
from engine.characters.reader.labels import Topic
from engine.characters.reader.lexicon import RANK, Lexicon, Ranked, lexicon_of
from engine.characters.roster import cells
from engine.characters.roster.steps import Steps
from engine.characters.score_reading import read_score
from engine.core.house_rules import HouseRules
from engine.core.scores import CAPABILITIES, proper_name
from engine.refusal import Refusal
from engine.text.words import fold, one_line, quote

_HEADINGS = {
    "name": (
        "name, names, character, character name, char, char name",
        "full name, character full name, oc, oc name, pc, pc name",
    ),
    "player": (
        "discord username, discord user name, discord user, discord handle, discord tag",
        "discord id, discord user id, player id, user id",
        "discord, discord name, username",
        "player, player name, owner, user, member",
        "played by, writer, roleplayer, mun",
    ),
    "avatar": (
        "avatar, picture, image",
        "avatar url, avatar link, picture url, picture link, image url, image link",
        "portrait, photo, pic, icon",
    ),
    "description": (
        "description, character description, desc",
        "bio, biography",
        "about, summary",
        "backstory, background",
    ),
    "balance": ("renown, renown points, renown rp, rp, total renown, total rp, current renown",),
    "skill": ("skill, skill name, ability",),
    "rank": ("rank, grade, skill rank",),
    "category": ("category, cat, skill category",),
    "flags": ("flags, flag",),
    "level": ("level, lvl", "character level, lv"),
    "pool": ("pool", "dice pool, skirmish pool"),
    "skills": ("skills, skill list",),
    "scores": ("scores, capabilities, capability scores, professions, profession",),
    "values": ("values, core values",),
    **{kind: (kind,) for kind in ("doubled", "npc", "themes")},
}
"""Of two columns for one thing, that with a heading on an earlier line is read."""
_MEANINGS = {
    form.replace(" ", ""): (kind, precedence)
    for kind, lines in _HEADINGS.items()
    for precedence, line in enumerate(lines)
    for form in line.split(", ")
}
ABOUT_A_SKILL = ("rank", "category", "doubled", "renown", "flags")
_LISTS = {"skills", "skills or prose", "scores", "values", "themes"}
_SINGLE = {"level", "pool", "avatar", "npc", "description", "balance"}
_NOT_OF_THE_GAME = {
    *("", "age", "year", "id", "no", "number", "height", "weight", "posts", "gender", "sex"),
    *("bloodtype", "class", "tier", "team", "group"),
}
"""Their cells can look like ranks or ratings."""
_LABELS = {*_MEANINGS, *_NOT_OF_THE_GAME}
_DOUBTFUL = 25
"""So many fit into a menu."""

_ROUND = str.maketrans("（）：[]", "():()")
_WORD = re.compile(r"[^\W_]+")
_AROUND_A_CAPABILITY = {"capability", "score", "rating", "0", "1", "10"}
_MARK = "(?P<mark>profession|core value|value)"
_MARKED = [
    re.compile(rf"{_MARK} ?[:–-] ?(?P<name>.+)", re.I),
    re.compile(rf"(?P<name>.+?) ?\({_MARK}\)", re.I),
]
_DIGIT = re.compile(r"\d")
_HAS_A_RANK = Ranked(rf"[ :(\[]{RANK}(?:-[Rr]ank)?(?: ?[,;()\[\]\n]|$)")
_ENDS_IN_A_RANK = Ranked(rf"\w[ :]+{RANK}(?: ?[,;(\n]|$)")


class Column(NamedTuple):
    kind: str
    name: str = ""
    """Of the one skill, score or Core Value that it rates."""


def meaning(heading: str) -> str | None:
    return _MEANINGS.get(_key(heading), (None,))[0] if len(heading) <= cells.SHORT else None


def is_of_a_sheet(heading: str, lexicon: Lexicon) -> bool:
    """Whether it names a known skill or a Capability."""
    return _is_known_skill(heading, lexicon) or _capability(heading) is not None


def is_a_label(cell: str, lexicon: Lexicon) -> bool:
    """Whether it is what one character's sheet has down its side."""
    key = _key(cell)
    is_a_category = any(key == _key(category) for category in lexicon.categories)
    return bool(key) and (key in _LABELS or is_a_category or is_of_a_sheet(cell, lexicon))


def lacks_a_category(heading: str, cell: str, lexicon: Lexicon) -> bool:
    """Of a skill's column and a rank in it."""
    texts = (heading, cell[: cells.SHORT])
    is_filed = _is_known_skill(heading, lexicon) or any(
        _names_a_category(text, lexicon) for text in texts
    )
    return cells.is_rank(cell, lexicon) and not is_filed


def may_list_skills(cell: str, lexicon: Lexicon) -> bool:
    return len(cell) <= 2 * cells.SHORT and bool(_HAS_A_RANK.of(lexicon).search(cell))


def letter(index: int) -> str:
    return (letter(index // 26 - 1) if index >= 26 else "") + ascii_uppercase[index % 26]


class Layout:
    def __init__(self, header: list[str], rules: HouseRules) -> None:
        self._lexicon, self._rules = lexicon_of(rules), rules
        self.header = [one_line(heading[: 2 * cells.SHORT]).translate(_ROUND) for heading in header]
        self.width = 1 + max(index for index, heading in enumerate(header) if heading)
        self.by_skill = False
        self.places: dict[str, int] = {}
        """The columns of the name and the player, and of a row's one skill and what is about it."""
        self.of_the_sheet: dict[int, Column] = {}
        self.passed_over: list[str] = []
        self.notes: list[str] = []
        currency = {
            *map(_key, (rules.currency, f"{rules.currency} points", rules.currency_short))
        } - {""}
        self._meanings = [
            meaning(heading) or ("balance" if _key(heading) in currency else None)
            for heading in self.header
        ]

    def judging(self, rows: Sequence[list[str]]) -> Steps[None]:
        """Every column ends up with a meaning, or in `passed_over`."""
        self._find_skills(rows)
        claims = defaultdict[str, list[tuple[tuple[bool, int], int]]](list)
        unread = []
        for index, heading in enumerate(self.header[: self.width]):
            said = _said(index, rows)
            column = self._column(index, said, rows) if heading else None
            if column is None:
                unread += [index] * bool(heading or said)
            elif column.name or column.kind in _LISTS:
                self.of_the_sheet[index] = column
            else:
                _, precedence = _MEANINGS.get(_key(heading), (None, 0))
                claims[column.kind].append(((not said, precedence), index))
            yield
        for kind, rivals in claims.items():
            (standing, index), *others = sorted(rivals)
            if others and others[0][0] == standing:
                what = self._rules.currency if kind == "balance" else kind
                raise Refusal(
                    f"Two columns mean “{what}”: {letter(index)} and "
                    f"{letter(others[0][1])}. Change one of the two headings."
                )
            unread += (other for _, other in others)
            if kind in _SINGLE:
                self.of_the_sheet[index] = Column(kind)
            else:
                self.places[kind] = index
        self._pass_over(unread)

    @property
    def doubtful(self) -> dict[int, str]:
        """The columns of ratings that do not say whether they are scores."""
        return {i: name for i, (kind, name) in self.of_the_sheet.items() if kind == "doubtful"}

    @property
    def is_bare(self) -> bool:
        """Whether nothing but the name marks its row as a header."""
        return sum(is_a_label(h, self._lexicon) or "(" in h for h in self.header) < 2

    def _find_skills(self, rows: Sequence[list[str]]) -> None:
        """Beside “rank”, “skills” may head one skill a row."""
        kinds = self._meanings
        if "skill" not in kinds and "skills" in kinds and "rank" in kinds:
            said = _said(index := kinds.index("skills"), rows)
            ends_in_a_rank = _ENDS_IN_A_RANK.of(self._lexicon).search
            lists = [cell for cell in said if ends_in_a_rank(cell, 0, cells.SHORT)]
            if 2 * len(lists) <= len(said):
                kinds[index] = "skill"
        self.by_skill = "skill" in kinds
        if self.by_skill and "rank" not in kinds:
            raise Refusal("Beside the column “skill” there has to be a column “rank”.")

    def _column(self, index: int, said: list[str], rows: Sequence[list[str]]) -> Column | None:
        heading, kind = self.header[index], self._meanings[index]
        if (capability := _capability(heading)) and (
            len(_key(heading)) >= len(capability) or any(map(cells.is_number, said))
        ):  # Bio is short for Biotech, and for a biography
            return Column("scores", capability)
        if kind is None:
            return self._unlisted(heading, said)
        if self.by_skill and _key(heading) == "renown" and all(map(cells.is_yes_or_no, said)):
            if "1" in said:
                self.notes.append(
                    f"I read {quote(heading)} as each skill's flag. "
                    f"For balances, head it “{self._rules.currency_short}”."
                )
            return Column("renown")
        return Column(kind) if self._fits(kind, index, said, rows) else None

    def _fits(self, kind: str, index: int, said: list[str], rows: Sequence[list[str]]) -> bool:
        """Ordinary words head other things too: RP a thread's address, Profession a trade."""
        if kind in ABOUT_A_SKILL:
            return self.by_skill
        if kind == "description" and self.by_skill:
            return _one_for_each(self._meanings.index("name"), index, rows)
        if not said or _key(self.header[index]) in ("scores", "renown"):
            return True
        if kind == "balance":
            return any(cells.is_number(cells.without_unit(cell, self._rules)) for cell in said)
        if kind == "avatar":
            return any("://" in cell for cell in said)
        return kind != "scores" or any(map(_DIGIT.search, said))

    def _unlisted(self, heading: str, said: list[str]) -> Column | None:
        if marked := next(filter(None, (form.fullmatch(heading) for form in _MARKED)), None):
            return Column("scores" if marked["mark"][0] in "Pp" else "values", marked["name"])
        if _key(heading) in _NOT_OF_THE_GAME:
            return None
        if not self.by_skill and _holds_a_skill(heading, said, self._lexicon):
            return Column("skills", heading)
        is_of_skills = labels.topic_of(heading) in (Topic.SEMBLANCE, Topic.SKILLS)
        if is_of_skills and any(may_list_skills(cell, self._lexicon) for cell in said):
            return Column("skills or prose")
        if said and _all_are_ratings(heading, said):
            return Column("doubtful", heading)
        return None

    def _pass_over(self, unread: list[int]) -> None:
        """A roster of skills alone is not asked about its other numbers."""
        kinds, names = {column.kind for column in self.of_the_sheet.values()}, set[str]()
        asks = bool(kinds & {"scores", "values"}) or not (self.by_skill or "skills" in kinds)
        for index, name in self.doubtful.items():
            if asks and name not in names and len(names) < _DOUBTFUL:
                names.add(name)
            else:
                del self.of_the_sheet[index]
            unread.append(index)
        self.passed_over = [
            quote(self.header[i]) if self.header[i] else f"column {letter(i)}, with no heading"
            for i in sorted(unread)
        ]


def _said(index: int, rows: Sequence[list[str]]) -> list[str]:
    """Each different cell of a column that is not as good as blank."""
    return list(filter(cells.says_something, {row[index] for row in rows}))


def _words(heading: str) -> list[str]:
    return _WORD.findall(fold(heading[: cells.SHORT]).replace("'s ", " "))


def _key(heading: str) -> str:
    return "".join(_words(heading))


def _is_known_skill(heading: str, lexicon: Lexicon) -> bool:
    name = heading[: cells.SHORT].partition("(")[0].strip(" *:")
    return lexicon.full_name(name) in lexicon.known


def _capability(heading: str) -> str | None:
    bare = "".join(word for word in _words(heading) if word not in _AROUND_A_CAPABILITY)
    name = proper_name(bare.replace("technology", "tech"))
    return name if name in CAPABILITIES else None


def _holds_a_skill(heading: str, said: list[str], lexicon: Lexicon) -> bool:
    ranks = [cell for cell in said if cells.is_rank(cell, lexicon)]
    if _is_known_skill(heading, lexicon) or 2 * len(ranks) > len(said):
        return True
    return bool(ranks) and any(_names_a_category(text, lexicon) for text in (heading, *ranks))


def _names_a_category(text: str, lexicon: Lexicon) -> bool:
    return bool(lexicon.note(text.partition("(")[2].partition(")")[0]).categories)


def _all_are_ratings(heading: str, said: list[str]) -> bool:
    try:
        read_score(f"{heading} 1")
        return max(map(cells.rating, said)) > 0
    except Refusal:
        return False


def _one_for_each(names: int, index: int, rows: Sequence[list[str]]) -> bool:
    """Whether no character's later rows add to its first. Otherwise it describes the skills."""
    name, first = "", dict[str, str]()
    for row in rows:
        name = row[names] or name
        if first.setdefault(name, row[index]) != row[index] and row[index]:
            return False
    return True
