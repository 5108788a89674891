"""Autocomplete for events. It offers only what is legal now."""

import re
from collections.abc import Iterable

from cogs.pipeline.character_option import suggest_characters
from cogs.pipeline.commands import Options, Suggestion, suggest, suggests
from cogs.pipeline.game_option import find_game
from cogs.problems import picker
from engine.characters.reading import SKILLS
from engine.core.game import Game
from engine.core.sheet import Character
from engine.core.skills import Category
from engine.problems import plans, service
from engine.problems.rules import EVENT, attempts, corrections, heroes, problems
from engine.problems.state import Attempt, Event, Problem
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.catalog import DETAIL, Catalog

BANDS = {
    1: "everyday trouble",
    8: "work for trained people",
    13: "elite opposition",
    18: "nearly superhuman",
}
SAMPLES = {
    Category.COMBATANTS: (
        "a tavern brawler",
        "a city patrol",
        "a warlord's guard",
        "a siege beast",
    ),
    Category.HAZARD: ("a night of sleet", "a burning barn", "a collapsing mine", "a lava field"),
    Category.OBSTACLE: (
        "a garden wall",
        "a rooftop chase",
        "a sheer ice cliff",
        "a mile-wide gorge",
    ),
    Category.SOCIAL: ("a sulky clerk", "a wary merchant", "a hostile court", "two warring crowns"),
}


async def event_named(
    session: Session, typed: str | None, *, finished: bool = False
) -> Game[Event]:
    if typed is None:
        return await service.latest(session, finished=finished)
    return await find_game(session, typed, EVENT.kind)


def _detail(problem: Problem) -> str:
    return "solved" if problem.solution else f"{problem.category} {problem.difficulty}"


@suggests
async def any_problem(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.latest(session)).state
    unsolved_first = sorted(event.problems.values(), key=lambda p: (bool(p.solution), -p.number))
    return suggest(service.problem_catalog(session.server), typed, unsolved_first, _detail)


@suggests
async def unsolved_problem(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
    return suggest(
        service.problem_catalog(session.server), typed, reversed(event.open.values()), _detail
    )


@suggests
async def changeable_problem(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
    person = session.person(event)
    among = (
        problem
        for problem in reversed(event.problems.values())
        if corrections.may_change(person, problem) or person.owns(problem.afflicts)
    )
    return suggest(service.problem_catalog(session.server), typed, among, _detail)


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

    return suggest(catalog, typed, reversed(event.attempts.values()), result)


@suggests
async def hero(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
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
    return suggest(service.problem_catalog(session.server), typed, among, _detail)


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
    *done, partial = re.split(r"[\s,;#]+", typed)
    done = [number for number in dict.fromkeys(done) if number in near][:10]
    found = [(f"all{DETAIL}{len(near)} to follow up", "all")] if len(near) > 1 and not done else []
    for number, attempt in near.items():
        if number not in done and (number.startswith(partial) or not partial.isdigit()):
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
async def newcomer(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return await _able(session, typed, heroes.why_no_joining)


async def _able(session: Session, typed: str, why_not: service.WhyNot) -> Iterable[Suggestion]:
    event = (await service.current(session)).state
    server = session.server
    if session.person(event).gm:
        among: Iterable[Character] = server.characters.values()
    else:
        among = server.characters_of(session.player.number, retired=True)
    return suggest_characters(session, typed, filter(service.able(session, event, why_not), among))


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
    found = []
    for value in range(hardest, 0, -1):
        band = sum(value >= start for start in BANDS) - 1
        advice = list(BANDS.values())[band]
        if options.category in SAMPLES:
            advice += f", like {SAMPLES[options.category][band]}"
        if str(value).startswith(str(typed).strip()) or not str(typed).strip().isdigit():
            found.append((f"{value}{DETAIL}{advice}", value))
    return found
