"""The headings and labels of a sheet: `Skills`, `Combatants:`, `Blood type:`, `History`."""

import re
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from engine.characters.reader.lexicon import RANK, Lexicon, Ranked
from engine.characters.reader.signs import SYMBOL
from engine.core.skills import Category
from engine.text.caches import remembered
from engine.text.words import fold


class Topic(Enum):
    NAME = auto()
    LEVEL = auto()
    POOL = auto()
    SKILLS = auto()
    SEMBLANCE = auto()
    SCORES = auto()
    CAPABILITIES = auto()
    PROFESSIONS = auto()
    VALUES = auto()
    THEMES = auto()
    DETAIL = auto()
    """A short fact that no game uses, such as the age."""
    GEAR = auto()
    """It has a name and a level of its own."""
    PEOPLE = auto()
    PROSE = auto()
    UNOWNED = auto()
    """What the character wants, lacks or once had."""


Meaning = Topic | Category

_LONGEST = 48
_PATTERNS = {
    Topic.NAME: r"(?:full |real |character(?: s)? |char )?name",
    Topic.LEVEL: r"(?:character |current )?(?:level|lvl|lv)",
    Topic.POOL: r"(?:dice |skirmish )?pool",
    Topic.SKILLS: r"(?:(?:\w+ (?:and )?)?(?:skills|stats|abilities|attributes)"
    r"(?: and \w+| list| ranks)?|skill(?: list| ranks| set)?|skillset|ranks|statistics|powers)",
    Topic.SEMBLANCE: r"semblances?(?: name| skills?)?",
    Topic.SCORES: r"scores?",
    Topic.CAPABILITIES: r"capabilit(?:y|ies)(?: scores)?",
    Topic.PROFESSIONS: r"professions?(?: scores)?",
    Topic.VALUES: r"(?:core )?values|core value|cvs?",
    Topic.THEMES: r"themes?",
    Topic.GEAR: r"(?:\w+ )?weapons?(?: name)?|equipment|gear|inventory|items|armou?r|pets?"
    r"|possessions|belongings|vehicles?|mounts?",
    Topic.PEOPLE: r"family(?: members)?|relatives|relations(?:hips)?|parents|friends|allies"
    r"|enemies|rivals|contacts|companions|teammates|npcs",
    Topic.PROSE: r"(?:\w+ )?(?:history|backstory|background|bio|biography|personality|appearance"
    r"|description|story|trivia|notes?|likes|dislikes|sample|quotes?|summary)"
    r"|strengths|talents|fears|hobbies|aura|other|extra|misc",
    Topic.DETAIL: r"age|height|weight|gender|sex|pronouns|race|species|birthday|birthdate|born|dob"
    r"|eyes?|hair|build|alias(?:es)?|nicknames?|occupation|job|player|face ?claim|fc|blood"
    r"|alignment|affiliation|orientation|sexuality|nationality|hometown|siblings|children|kids"
    r"|brothers|sisters|money|lien|hp|xp|exp|renown|reserve|twists?|wins|losses|chapter|part"
    r"|(?:\w+ ){0,2}(?:type|group|grades?|class|size|rank|level|team|year|block|tier|cup|dorm|room"
    r"|colou?r|song|number|initial|letter|rating|clearance|squad|section)|favou?rite .*",
}
_TOPICS = list(_PATTERNS)
_LABEL = re.compile("|".join(f"({pattern})" for pattern in _PATTERNS.values()))
_UNOWNED = re.compile(
    r"\b(?:want(?:s|ed)?|wish(?:es|list)?|desired|goals?|plan(?:s|ned)|future|upcoming|potential"
    r"|locked|unlearned|yet|to (?:be|buy|get|learn|train|unlock)|former(?:ly)?|previous(?:ly)?"
    r"|old|lost|removed|weakness(?:es)?|flaws|some ?day|one day|eventual(?:ly)?|hopefully"
    r"|aspirations|pending)\b"
)
_OF_SKILLS = re.compile(r"\b(?:skills|stats|abilities|powers|ranks|upgrades|purchases)\b")
_BESIDE_UNOWNED = re.compile(
    r"\b(?:i|my|and|for|the|not|bought|learned|unlocked|owned|list|long|short|term|character"
    r"|strengths|skill|semblance|scores|capabilities|professions|level)\b"
)
_WORDS = re.compile(r"[^\W\d_]++")
_RANK_OR_NUMBER = re.compile(r"\d|(?<![\w'’])(?<!\w\()[A-Z](?!\w)", re.I)
_ASIDE = re.compile(r"\([^()]*+\)")
_LABELLED = re.compile(rf"(.{{1,{_LONGEST}}}?) ?(?::|=| (?:[-~]|{SYMBOL}++)) ?(.*)")
_FIELD_WITHIN = re.compile(r"(?<=[^\s:]) (?=((?:[^\s:]{1,20} )?)([^\s:]{1,20}):)")
_ENDS_A_FIELD = Ranked(rf"(?:\b{RANK}|\d|[,;/)\]\"'”])\.?$")


class Labelled(NamedTuple):
    meaning: Meaning | None
    value: str
    """What follows the label; all of the text if it has none, and nothing in a heading."""


def meaning(label: str, lexicon: Lexicon) -> Meaning | None:
    if len(label) > _LONGEST:
        return None
    spelled, topic = _read(label)
    meant = lexicon.headings.get(spelled) or topic
    return None if meant and lexicon.has_a_rank_word(label) else meant


def topic_of(label: str) -> Topic | None:
    """For where no category or rank can stand."""
    return _read(label)[1] if len(label) <= _LONGEST else None


@remembered(megabytes=1)
def _read(label: str) -> tuple[str, Topic | None]:
    """Its plain words, and their topic."""
    if _RANK_OR_NUMBER.search(label.replace(" I ", " ")):
        return "", None  # Social Skills C is a skill
    if _is_of_the_unowned(" ".join(_WORDS.findall(fold(label)))):
        return "", Topic.UNOWNED
    spelled = " ".join(_WORDS.findall(_ASIDE.sub("", fold(label)).replace("&", " and ")))
    found = _LABEL.fullmatch(spelled)
    return spelled, _TOPICS[found.lastindex - 1] if found and found.lastindex else None


def disowns(text: str) -> bool:
    return topic_of(text) is Topic.UNOWNED


def _is_of_the_unowned(label: str) -> bool:
    """`Future plans` and `Skills (not yet bought)` do. `Future Sight` is a name."""
    rest, said = _UNOWNED.subn("", label)
    return said > 0 and bool(_OF_SKILLS.search(rest) or not _BESIDE_UNOWNED.sub("", rest).strip())


def labelled(text: str, lexicon: Lexicon) -> Labelled:
    found = _LABELLED.fullmatch(text)
    if found and (meant := meaning(found[1], lexicon)):
        return Labelled(meant, found[2].strip(" :=-–—~"))
    has_a_value = found and found[2].strip(" =-–—~")
    if not has_a_value and (meant := meaning(text, lexicon)):
        return Labelled(meant, "")
    return Labelled(None, text)


def fields(text: str, lexicon: Lexicon, among: Container[Meaning] = (*Topic,)) -> list[str]:
    """Part a line before each label or category that has a colon: `Age: 17 Level: 3`."""
    cuts = [0]
    for found in _FIELD_WITHIN.finditer(text):
        before, label = text[cuts[-1] : found.start()], found[1] + found[2]
        meant = meaning(label, lexicon)
        is_wanted = isinstance(meant, Category) or meant in among
        if is_wanted and _begins_a_field(label, meant, lexicon, after=before[-_LONGEST:]):
            cuts.append(found.end())
    return [
        text[start:end].strip(" ,;/") for start, end in zip(cuts, [*cuts[1:], None], strict=True)
    ]


def _begins_a_field(label: str, meant: Meaning | None, lexicon: Lexicon, after: str) -> bool:
    """A figure, a sign or another field has to end there, or `Sea Level:` would be cut."""
    if label.lower() in ("rank", "type") or after.rfind("(") > after.rfind(")"):
        return False
    if _ENDS_A_FIELD.of(lexicon).search(after):
        return True
    in_field = labelled(after, lexicon).meaning in (Topic.NAME, Topic.DETAIL)
    return in_field and " " not in label and meant is not Topic.PROSE and label[0].isupper()
