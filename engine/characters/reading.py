"""Reading skills as people write them: `Speed E, Martial Arts: d; Haggling C (Social)`."""

from collections.abc import Iterable, Mapping

from engine.characters.reader.lexicon import lexicon_of
from engine.characters.reader.lists import skills_in
from engine.characters.reader.markup import parts as parts
from engine.characters.reader.model import Fault, Faults
from engine.characters.reader.phrases import enclosed
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.skills import SHORT, Category, Rank, Skill
from engine.refusal import Refusal
from engine.text.catalog import Catalog
from engine.text.words import fold

LIKE_THIS = "Write skills like this: "

SKILLS = Catalog[Skill](
    "skill",
    name=lambda skill: skill.name,
    aliases=lambda skill: (str(skill), SHORT.get(skill.name, skill.name)),
)


def examples(rules: HouseRules) -> list[str]:
    """A known skill if there is any, another, and a doubled one."""
    ranks, categories = list(rules.ranks), list(rules.categories)
    low, middle, high = (ranks[len(ranks) * sevenths // 7] for sevenths in (1, 3, 4))
    known = "Speed" if "Speed" in rules.known else next(iter(rules.known), None)
    haggling, burst = rules.category_of("Haggling"), rules.category_of("Petal Burst")
    return [
        *[f"{known} {low}"] * bool(known),
        f"Haggling {middle} ({haggling or categories[-1]})",
        f"Petal Burst {high} ({burst or categories[-2:][0]}, doubled)",
    ]


def form_in(rules: HouseRules) -> str:
    return LIKE_THIS + ", ".join(examples(rules))


FORM = form_in(ORIGINAL)


def write_skill(skill: Skill, rules: HouseRules = ORIGINAL) -> str:
    """So that it is read again as it is, also onto a blank sheet."""
    return enclosed(skill.name, lexicon_of(rules)) + skill.written.removeprefix(skill.name)


def read_rank(typed: str, rules: HouseRules = ORIGINAL) -> Rank:
    return lexicon_of(rules).read_rank(typed)


def read_category(typed: str, rules: HouseRules = ORIGINAL) -> Category:
    return lexicon_of(rules).read_category(typed)


def read_skills(
    text: str, sheet: Iterable[Skill] = (), rules: HouseRules = ORIGINAL
) -> list[Skill]:
    """Read a list. A skill that is on `sheet` already needs only its new rank."""
    return _read(text, {fold(skill.name): skill for skill in sheet}, rules)


def read_skill(part: str, before: Mapping[str, Skill] = {}, rules: HouseRules = ORIGINAL) -> Skill:
    """One of the `parts` of a list. `before` has the sheet's skills by their folded names."""
    skills = _read(part, before, rules)
    if not skills:
        raise unreadable(part, "It needs a name and then a rank.", form_in(rules))
    if len(skills) > 1:
        advice = "Put a comma between two skills, and give each half of a semblance its own name."
        raise unreadable(part, advice, form_in(rules))
    return skills[0]


def unreadable(part: str, fault: str, form: str) -> Refusal:
    return Faults([Fault(part, fault)], [form])


def _read(text: str, before: Mapping[str, Skill], rules: HouseRules) -> list[Skill]:
    skills, faults = skills_in(text, before, lexicon_of(rules))
    if faults:
        raise Faults(faults, [form_in(rules)])
    return skills
