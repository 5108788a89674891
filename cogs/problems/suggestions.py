"""Autocomplete for events. It offers only what is legal now."""

import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial

from cogs.pipeline.character_option import search_characters, suggest_characters
from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.pipeline.game_option import find_game
from cogs.problems import advice, picker
from cogs.ui.render import CHOICES
from engine.characters.reading import SKILLS
from engine.core.game import Game
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character
from engine.core.skills import Category
from engine.problems import plans, service
from engine.problems.rules import EVENT, attempts, corrections, heroes, problems
from engine.problems.state import Attempt, Event, Problem
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text.catalog import DETAIL, Catalog, number_in, without_details
from engine.text.shortlist import shortlist
from engine.text.spelling import loose, spelling

_ATTEMPTS_SEARCHED = 300


async def event_named(
    session: Session, typed: str | None, *, finished: bool = False, coming: bool = False
) -> Game[Event]:
    if typed is None:
        return await service.latest(session, finished=finished, coming=coming)
    return await find_game(session, typed, EVENT.kind)


async def event_meant(
    session: Session,
    typed: str | None,
    otherwise: Callable[[Session], Awaitable[Game[Event]]] = service.current,
) -> Game[Event]:
    """Of those that are not over."""
    if typed is None:
        return await otherwise(session)
    return await service.unfinished(session, (await find_game(session, typed, EVENT.kind)).number)


def _detail(problem: Problem) -> str:
    return "solved" if problem.solution else f"{problem.category} {problem.difficulty}"


async def _problems(session: Session, typed: str, among: Iterable[Problem]) -> Iterable[Suggestion]:
    catalog = service.problem_catalog(session.server)
    return suggest(catalog, typed, await shortlist(catalog, typed, among, CHOICES), _detail)


@suggests
async def any_problem(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.latest(session)).state
    unsolved_first = sorted(event.problems.values(), key=lambda p: (bool(p.solution), -p.number))
    return await _problems(session, typed, unsolved_first)


@suggests
async def unsolved_problem(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
    return await _problems(session, typed, reversed(event.open.values()))


@suggests
async def changeable_problem(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
    person = session.person(event)
    among = (
        problem
        for problem in reversed(event.problems.values())
        if corrections.may_change(person, problem) or person.owns(problem.afflicts)
    )
    return await _problems(session, typed, among)


@suggests
async def past_attempt(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    event, characters = (await event_named(session, options.game)).state, session.server.characters
    session.person(event).require_gm("void an attempt")
    catalog = Catalog[Attempt](
        "attempt",
        lambda a: f"{characters[a.character].name} on problem {a.problem}",
        lambda a: a.number,
    )

    def result(attempt: Attempt) -> str:
        return f"round {attempt.round}, {'solved' if attempt.solved else 'missed'}"

    among = await _attempts_like(typed, event, characters)
    return suggest(catalog, typed, await shortlist(catalog, typed, among, CHOICES), result)


async def _attempts_like(
    typed: str, event: Event, characters: Mapping[int, Character]
) -> list[Attempt]:
    """Of tens of thousands, the one with that number and the latest that have each word."""
    words = loose(without_details(typed)).split()
    names = {c: spelling(characters[c].name).letters async for c in sliced(event.heroes)}
    numbered = event.attempts.get(number_in(typed) or 0)
    found = [numbered] if numbered else []
    async for attempt in sliced(reversed(event.attempts.values())):
        label = f"{attempt.number}{names[attempt.character]}onproblem{attempt.problem}"
        if all(map(label.__contains__, words)) and attempt is not numbered:
            found.append(attempt)
            if len(found) == _ATTEMPTS_SEARCHED:
                break
    return found


@suggests
async def hero(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    event = (await event_meant(session, options.game)).state
    return _movable(session, event, typed, (hero.character for hero in event.present()))


@suggests
async def afflicted(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    event = (await event_named(session, options.game, finished=True)).state
    return _movable(session, event, typed, filter(None, (c.afflicts for c in event.crises())))


def _movable(
    session: Session, event: Event, typed: str, among: Iterable[int]
) -> Iterable[Suggestion]:
    person = session.person(event)
    return suggest_characters(
        session, typed, (person.characters[n] for n in among if person.gm or person.plays(n))
    )


@suggests
async def open_problem(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
    among: Iterable[Problem] = reversed(event.open.values())
    heroism = event.terms.heroism and options.heroism is not False
    if actors := _actors(session, event, options.character):
        person = session.person(event)
        able = [
            heroes.hero_of(event, person, character.number)
            for character in filter(service.able(session, event, attempts.why_no_action), actors)
        ]
        categories = {skill.category for hero in able for skill in hero.skills}
        if able or not person.gm:  # a GM may be about to name an absent player's character
            among = (p for p in among if categories and (heroism or p.category in categories))
    return await _problems(session, typed, among)


@suggests
async def usable_skill(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    if options.problem is None:
        event = (await service.current(session)).state
        actor = service.choose(session, event, options.character, attempts.why_no_action)
        hero = heroes.hero_of(event, session.person(event), actor.number)
        return suggest(SKILLS, typed, hero.skills, lambda s: f"{s.rank}, {s.category}")
    plan = await plans.typed_plan(
        session, options.problem, options.heroism, options.follow_up, options.character
    )
    prospect = await plans.examine(session, plan)
    return suggest(
        SKILLS, typed, prospect.usable, lambda s: f"{s.rank}, {picker.skill_odds(prospect, s)}"
    )


@suggests
async def near_miss(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    """Each suggestion adds one more attempt to the numbers typed so far."""
    plan = await plans.typed_plan(session, options.problem or "", None, None, options.character)
    near = {str(a.number): a for a in (await plans.examine(session, plan)).near_misses}
    *done, begun = re.split(r"[\s,;#]+", typed)
    done = [number for number in dict.fromkeys(done) if number in near][:10]
    found = [(f"all{DETAIL}{len(near)} to follow up", "all")] if len(near) > 1 and not done else []
    for number, attempt in near.items():
        if number not in done and (number.startswith(begun) or not begun.isdigit()):
            numbers = ", ".join([*done, number])
            name = session.server.characters[attempt.character].name
            found.append((f"{numbers}{DETAIL}{name}, {attempt.skill}", numbers))
    return found


@suggests
async def actor(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return await _able(session, typed, attempts.why_no_action)


@suggests
async def creator(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return await _able(session, typed, problems.why_no_problem)


@suggests
async def newcomer(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    return await _able(session, typed, heroes.why_no_joining, options.game)


async def _able(
    session: Session, typed: str, why_not: service.WhyNot, game: str | None = None
) -> Iterable[Suggestion]:
    event = (await event_meant(session, game)).state
    server = session.server
    if session.person(event).gm:
        among: Iterable[Character] = server.characters.values()
    else:
        among = server.characters_of(session.player.number, retired=True)
    fits = service.able(session, event, why_not)
    return await search_characters(session, typed, [c async for c in sliced(among) if fits(c)])


def _actors(session: Session, event: Event, typed: str | None) -> list[Character]:
    try:
        return [service.choose(session, event, typed, attempts.why_no_action)]
    except Refusal:
        return service.candidates(session, event)


@suggests
async def difficulty(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    """Every difficulty within the creator's reach, with its band."""
    event = (await service.current(session)).state
    character = service.choose(session, event, options.character, problems.why_no_problem)
    hardest = problems.hardest_for(heroes.hero_of(event, session.person(event), character.number))
    named = event.rules.categories.keys() & {options.category}
    bands, digits = advice.bands(event.rules), str(typed).strip()
    step = 1 if digits.isdigit() else -(-hardest // CHOICES)
    found = []
    for value in range(hardest, 0, -step):
        band = sum(value >= start for start in bands) - 1
        told = [list(bands.values())[band], *(f"like {advice.sample(c, band)}" for c in named)]
        if str(value).startswith(digits) or not digits.isdigit():
            found.append((f"{value}{DETAIL}{', '.join(told)}", value))
    return found


@suggests
async def category(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    game = await service.in_sight(session)
    return _categories(game.state.rules if game else session.server.rules, typed)


@suggests
async def house_category(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return _categories(session.server.rules, typed)


def _categories(rules: HouseRules, typed: str) -> Iterable[Suggestion]:
    catalog = Catalog[Category]("category", str)
    return suggest(catalog, typed, rules.categories, partial(advice.theme, rules))
