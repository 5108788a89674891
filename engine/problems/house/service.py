"""Changing a server's rules. Its sheets follow them, and its events keep their own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from msgspec.structs import replace

from engine import limits
from engine.characters.reader.lexicon import choice, lexicon_of
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character, Sheet
from engine.core.skills import Category, Rank, Skill
from engine.problems.house import names
from engine.problems.lineage import name_now, nearest, skill_now, skills_under
from engine.problems.rules import EVENT
from engine.refusal import Refusal, within
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text import words
from engine.text.catalog import without_details
from engine.text.words import fold, quote

_REMEMBERED = 50
"""Imports that renamed anything."""


@dataclass
class Effect:
    """What new rules would do to a server."""

    old: HouseRules
    new: HouseRules
    repeated: dict[str, str]
    """The rows of `renamed` that an earlier import has carried out."""
    sheets: list[Character] = field(default_factory=list)
    """Those that change, as they would be."""
    moves: dict[tuple[str, str], None] = field(default_factory=dict)
    """From each name to what it becomes, or from a known skill to its new category."""
    stranded: list[Character] = field(default_factory=list)
    """Those that would be left with a rank or a category that does not exist."""
    mends: dict[str, str] = field(default_factory=dict)
    """Rows for `renamed` that would do for them."""


def differ(one: HouseRules, other: HouseRules) -> bool:
    """In how they play. Order counts, which it does not in comparing two dicts."""
    same_order = [*one.ranks, *one.categories] == [*other.ranks, *other.categories]
    first, second = (replace(r, renamed={}, revision=0, history={}) for r in (one, other))
    return not same_order or first != second


def require_gm(session: Session) -> None:
    session.person().require_gm("change the house rules")


async def effect_of(session: Session, rules: HouseRules) -> Effect:
    require_gm(session)
    old = session.server.rules
    renames = dict(_renames(old, rules))
    # A file that shifts its ranks would shift them again at each import.
    done = [pair for step in old.history.values() for pair in step.items()]
    still_there = {*rules.ranks, *rules.categories}
    repeated = {a: b for a, b in renames.items() if a in still_there and (a, b) in done}
    step = {former: name for former, name in renames.items() if former not in repeated}
    history = [*old.history.items(), *[(old.revision + 1, step)] * bool(step)][-_REMEMBERED:]
    new = replace(rules, revision=old.revision + 1, history=dict(history))
    effect = Effect(old, new, repeated)
    async for character in sliced(session.server.characters.values()):
        _consider(effect, character)
    return effect


def _renames(old: HouseRules, new: HouseRules) -> Iterator[tuple[str, str]]:
    """A rank can only become a rank. A name that is only spelled anew needs no row."""
    asked = {fold(former): fold(name) for former, name in new.renamed.items()}
    for formers, present in ((old.ranks, new.ranks), (old.categories, new.categories)):
        spelled = {fold(name): str(name) for name in present}
        for former in formers:
            name = spelled.get(asked.get(fold(former), "")) or spelled.get(fold(former))
            if name and name != former:
                yield str(former), name


def _consider(effect: Effect, character: Character) -> None:
    rules, proposal = effect.new, character.proposal
    skills = [*character.sheet.skills, *(proposal.sheet.skills if proposal else ())]
    adopted = [skill_now(rules, skill, effect.old.revision) for skill in skills]
    if strays := [skill for skill in adopted if not rules.allows(skill)]:
        effect.stranded.append(character)
        effect.mends.update((str(old), str(new)) for s in strays for old, new in _mends(effect, s))
    elif adopted != skills:
        proposal = proposal and replace(proposal, sheet=_adopted(effect, proposal.sheet))
        sheet = _adopted(effect, character.sheet)
        effect.sheets.append(replace(character, sheet=sheet, proposal=proposal))
        for old, new in zip(skills, adopted, strict=True):
            effect.moves.update(dict.fromkeys(_moves(effect, old, new)))


def _moves(effect: Effect, old: Skill, new: Skill) -> Iterator[tuple[str, str]]:
    if old.rank != new.rank:
        yield old.rank, new.rank
    if old.category != new.category:
        with_its_category = name_now(effect.new, old.category, effect.old.revision) == new.category
        yield old.category if with_its_category else old.name, new.category


def _adopted(effect: Effect, sheet: Sheet) -> Sheet:
    """Two halves of a semblance that come into one category keep their names apart."""
    skills, taken = [], {fold(skill.name) for skill in sheet.skills}
    for old in sheet.skills:
        new = skill_now(effect.new, old, effect.old.revision)
        skills.append(replace(new, name=old.name) if fold(new.name) in taken else new)
        taken.add(fold(new.name))
    return replace(sheet, skills=tuple(skills))


def _mends(effect: Effect, stray: Skill) -> Iterator[tuple[str, str]]:
    """A name that it had before, or else the nearest. They are only proposed."""
    old, new = effect.old, effect.new
    if stray.rank not in new.ranks and stray.rank not in effect.mends:
        formers = (rank for rank in new.ranks if name_now(old, rank, 0) == stray.rank)
        yield stray.rank, nearest(new, _scaled(old, new, stray.rank), formers)
    if stray.category not in new.categories and stray.category not in effect.mends:
        yield stray.category, _successor(old, new, stray.category)


def _scaled(old: HouseRules, new: HouseRules, rank: Rank) -> int:
    return round(old.ranks[rank] * max(new.ranks.values()) / (max(old.ranks.values()) or 1))


def _successor(old: HouseRules, new: HouseRules, category: Category) -> str:
    candidates = list(new.categories)
    place = list(old.categories).index(category)
    guesses = (
        *(each for each in candidates if name_now(old, each, 0) == category),
        *get_close_matches(category, candidates, n=1),
        candidates[min(place, len(candidates) - 1)],
    )
    return guesses[0]


async def adopt(session: Session, effect: Effect) -> None:
    """The sheets and the rules are committed together."""
    assert not effect.stranded
    server, events = session.server, [game.state for game in await session.running(EVENT)]
    in_use = {event.rules.revision: event.rules for event in events if not event.is_coming}
    async for character in sliced(effect.sheets):
        before = server.characters[character.number]
        former = {n: skills_under(rules, effect.old, before) for n, rules in in_use.items()}
        session.save(replace(character, former_skills=former or None))
    setup = replace(server.setup, rules=replace(effect.new, renamed={}))
    session.save(replace(setup, steward=setup.steward or session.player.number))


def read_mends(rules: HouseRules, typed: str) -> dict[str, str]:
    """Lines such as `Hazard = Arcane`, from a form."""
    lexicon, found = lexicon_of(rules), {}
    for line in filter(str.strip, words.tidy(typed).split("\n")):
        former, _, name = (
            part.strip(' "“”') for part in re.sub("→|->|:", "=", line).partition("=")
        )
        if not (meant := lexicon.rank(name) or lexicon.category(name)):
            known = choice([*rules.ranks, *rules.categories])
            raise Refusal(f"In {quote(line)}, the name after the = has to be {known}.")
        found[names.term(former)] = str(meant)
    return found


def teaching(rules: HouseRules, skill: str, category: str) -> HouseRules:
    """The same rules, with one more known skill or with one in another category."""
    lexicon = lexicon_of(rules)
    name = str(lexicon.full_name(words.line(without_details(skill), "A skill's name")))
    home = lexicon.read_category(words.line(without_details(category), "A category"))
    if rules.known.get(name) == home:
        raise Refusal(f"{name} is known as a {home} skill already.")
    categories = {c: tuple(s for s in known if s != name) for c, known in rules.categories.items()}
    categories[home] += (name,)
    taught = replace(rules, categories=categories)
    within(len(taught.known), 0, limits.KNOWN_SKILLS, "The number of known skills")
    names.require_legible(taught, category=home, name=name)
    return taught
