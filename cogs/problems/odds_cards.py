"""An event's odds in words."""

from cogs.pipeline.actions import screen
from cogs.pipeline.features import OddsAsked
from cogs.problems import wording
from cogs.ui.card import Card, Section, Tone, lines
from cogs.ui.markup import bold, escape, percent
from engine.core.game import Game
from engine.problems import odds, service
from engine.problems.odds import Chances, Option
from engine.problems.rules import attempts, follow_up, heroes
from engine.problems.state import Event, Problem
from engine.runtime.session import Session
from engine.slices import sliced
from engine.text.words import count


def chances(chances: Chances) -> str:
    crisis = f", {percent(chances.crisis)} Crisis" if chances.crisis else ""
    return f"{percent(chances.solve)} to solve{crisis}"


def last_round_warning(event: Event) -> str | None:
    if not event.in_last_round:
        return None
    return "**This is the last round:** a Crisis that nobody solves in it has a lasting cost."


def who_could_solve(event: Event, problem: Problem) -> str | None:
    others = [hero for hero in event.present() if hero.character != problem.creator]
    if not others:
        return None
    plainly = sum(odds.could_solve(hero, problem, heroism=False) for hero in others)
    heroically = sum(odds.could_solve(hero, problem, event.terms.heroism) for hero in others)
    group = count(len(others), "other character" if problem.creator else "character")
    more = f", and {heroically - plainly} more with Heroism" if heroically > plainly else ""
    return f"{plainly} of {group} could solve it unaided{more}."


async def in_game(session: Session, game: Game[Event], asked: OddsAsked) -> Card:
    hero = service.choose(session, game.state, asked.character, attempts.why_no_action).number
    if asked.problem is None:
        return await overview(session, game.number, hero)
    number = (await service.search_problem(session, game.state, asked.problem)).number
    return await on_problem(session, game.number, hero, number, asked.follow_up)


async def implied(session: Session, asked: OddsAsked) -> Card | None:
    if asked.problem and asked.pool is None:
        return await in_game(session, await service.current(session), asked)
    return None


@screen("odds")
async def on_problem(session: Session, game: int, character: int, number: int, follow: int) -> Card:
    """A character's options, also while it cannot act."""
    event, server = (await service.unfinished(session, game)).state, session.server
    problem = service.problem_numbered(event, number)
    attempts.require_open(session.person(), problem)
    hero = heroes.hero_of(event, session.person(event), character)
    near = follow_up.near_misses(event, problem, character)
    ranked = odds.options(event, hero, problem, near if follow else ())
    return Card(
        f"Odds on problem #{number}",
        [
            bold(wording.problem_name(server, problem)),
            lines(
                f"Following up {count(len(near), 'near miss', 'near misses')}."
                if near and follow
                else None,
                None if ranked else attempts.skill_advice(event, hero, problem),
                last_round_warning(event) if event.terms.heroism else None,
            ),
        ],
        [Section("", [_option(option) for option in ranked])],
        tone=Tone.OPEN,
        author=server.characters[character].name,
    )


@screen("odds-overview")
async def overview(session: Session, game: int, character: int) -> Card:
    """The best option without Heroism on each open problem."""
    event = (await service.unfinished(session, game)).state
    hero = heroes.hero_of(event, session.person(event), character)
    rows = []
    async for problem in sliced(event.open.values()):
        near = follow_up.near_misses(event, problem, character)
        best = next((o for o in odds.options(event, hero, problem, near) if not o.heroism), None)
        line = lines(
            wording.problem_line(session.server, problem),
            _option(best) if best else "No skill fits",
        )
        rows.append((-best.chances.solve if best else 1, problem.number, line))
    return Card(
        "Odds on the open problems",
        ["Without Heroism, and following up all near misses." if rows else "No problem is open."],
        [Section("", [line for _, _, line in sorted(rows)])],
        tone=Tone.OPEN,
        author=session.server.characters[character].name,
        footer="Name a problem to see every option",
    )


def _option(option: Option) -> str:
    means = escape(str(option.skill)) + " + Heroism" * option.heroism
    return f"{means}: **{chances(option.chances)}**"
