"""Changing a server's rules. Its sheets follow them, and its events keep their own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from msgspec.structs import replace

from engine import limits
from engine.characters.reader.lexicon import lexicon_of
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character, Sheet
from engine.core.skills import Category, Rank, Skill
from engine.problems.house import names
from engine.problems.rules.translation import nearest
from engine.refusal import Refusal, within
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text import words
from engine.text.catalog import DETAIL
from engine.text.words import Words, fold

_REMEMBERED = 200
"""Former names."""


@dataclass
class Effect:
    """What new rules would do to a server."""

    old: HouseRules
    new: HouseRules
    sheets: list[Character] = field(default_factory=list)
    """Those that change, as they would be."""
    moves: dict[tuple[str, str], None] = field(default_factory=dict)
    """From each name to what it becomes, or from a known skill to its new category."""
    stranded: list[Character] = field(default_factory=list)
    """Those that would be left with a rank or a category that does not exist."""
    mends: dict[str, str] = field(default_factory=dict)
    """Rows for `renamed` that would do for them."""


def differ(one: HouseRules, other: HouseRules) -> bool:
    """In anything but former names. Order counts, which it does not in comparing two dicts."""
    same_order = [*one.ranks, *one.categories] == [*other.ranks, *other.categories]
    return not same_order or replace(one, renamed={}) != replace(other, renamed={})


def require_gm(session: Session) -> None:
    session.person().require_gm("change the house rules")


async def effect_of(session: Session, rules: HouseRules) -> Effect:
    """Here `renamed` is what is to be done now."""
    require_gm(session)
    old = session.server.rules
    present = {fold(name): str(name) for name in (*old.ranks, *old.categories)}
    renamed = {present.get(fold(name), name): new for name, new in rules.renamed.items()}
    effect = Effect(old, replace(rules, renamed=renamed))
    async for character in sliced(session.server.characters.values()):
        _consider(effect, character)
    return effect


def _consider(effect: Effect, character: Character) -> None:
    rules, proposal = effect.new, character.proposal
    skills = [*character.sheet.skills, *(proposal.sheet.skills if proposal else ())]
    adopted = [*map(rules.adopt, skills)]
    if strays := [skill for skill in adopted if not rules.allows(skill)]:
        effect.stranded.append(character)
        effect.mends.update((str(old), str(new)) for s in strays for old, new in _mends(effect, s))
    elif adopted != skills:
        proposal = proposal and replace(proposal, sheet=_adopted(rules, proposal.sheet))
        sheet = _adopted(rules, character.sheet)
        effect.sheets.append(replace(character, sheet=sheet, proposal=proposal))
        for old, new in zip(skills, adopted, strict=True):
            effect.moves.update(dict.fromkeys(_moves(rules, old, new)))


def _moves(rules: HouseRules, old: Skill, new: Skill) -> Iterator[tuple[str, str]]:
    if old.rank != new.rank:
        yield old.rank, new.rank
    if old.category != new.category:
        with_its_category = rules.present(old.category, rules.categories) == new.category
        yield old.category if with_its_category else old.name, new.category


def _adopted(rules: HouseRules, sheet: Sheet) -> Sheet:
    """The half of a split semblance is named after its category."""
    skills, taken = [], {fold(skill.name) for skill in sheet.skills}
    for old in sheet.skills:
        new, (stem, slash, half) = rules.adopt(old), old.name.rpartition("/")
        name = Words(f"{stem}/{new.category}")
        if slash and half == old.category and fold(name) not in taken and len(name) <= limits.NAME:
            new = replace(new, name=name)
            taken.add(fold(name))
        skills.append(new)
    return replace(sheet, skills=tuple(skills))


def _mends(effect: Effect, stray: Skill) -> Iterator[tuple[str, str]]:
    """A name that it had before, or else the nearest. They are only proposed."""
    old, new = effect.old, effect.new
    if stray.rank not in new.ranks and stray.rank not in effect.mends:
        former = (rank for rank in new.ranks if old.renamed.get(rank) == stray.rank)
        yield stray.rank, nearest(new, _scaled(old, new, stray.rank), former)
    if stray.category not in new.categories and stray.category not in effect.mends:
        yield stray.category, _successor(old, new, stray.category)


def _scaled(old: HouseRules, new: HouseRules, rank: Rank) -> int:
    return round(old.ranks[rank] * max(new.ranks.values()) / (max(old.ranks.values()) or 1))


def _successor(old: HouseRules, new: HouseRules, category: Category) -> str:
    candidates = list(new.categories)
    place = list(old.categories).index(category)
    guesses = (
        *(each for each in candidates if old.renamed.get(each) == category),
        *get_close_matches(category, candidates, n=1),
        candidates[min(place, len(candidates) - 1)],
    )
    return guesses[0]


async def adopt(session: Session, effect: Effect) -> None:
    """The sheets and the rules are committed together."""
    assert not effect.stranded
    async for character in sliced(effect.sheets):
        session.save(character)
    rules = replace(effect.new, renamed=_former_names(effect.old.renamed, effect.new))
    setup = replace(session.server.setup, rules=rules)
    session.save(replace(setup, steward=setup.steward or session.player.number))


def _former_names(earlier: Mapping[str, str], rules: HouseRules) -> dict[str, str]:
    """Running events go by them, and people go on typing them."""
    present = {*rules.ranks, *rules.categories}
    chained = {old: rules.renamed.get(new, new) for old, new in earlier.items()} | rules.renamed
    kept = [(old, new) for old, new in chained.items() if old not in present and new in present]
    return dict(kept[-_REMEMBERED:])


def teaching(rules: HouseRules, skill: str, category: str) -> HouseRules:
    """The same rules, with one more known skill or with one in another category."""
    lexicon = lexicon_of(rules)
    name = str(lexicon.full_name(words.line(skill.partition(DETAIL)[0], "A skill's name")))
    home = lexicon.read_category(words.line(category.partition(DETAIL)[0], "A category"))
    if rules.known.get(name) == home:
        raise Refusal(f"{name} is known as a {home} skill already.")
    categories = {c: tuple(s for s in known if s != name) for c, known in rules.categories.items()}
    categories[home] += (name,)
    taught = replace(rules, categories=categories, renamed={})
    within(len(taught.known), 0, limits.KNOWN_SKILLS, "The number of known skills")
    names.require_legible(taught, category=home, name=name)
    return taught
