"""An attempt from its first choice to its roll."""

import re
from dataclasses import dataclass
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from engine.core.prose import Link
from engine.core.sheet import Character
from engine.core.skills import Skill
from engine.posts import drafts
from engine.problems import odds, service
from engine.problems.facts.play import attempt_purpose
from engine.problems.rules import attempts, follow_up
from engine.problems.rules.heroes import hero_of
from engine.problems.state import Attempt, Event, Hero, Problem
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.catalog import without_details
from engine.text.words import Words, fold, quote


class AttemptPlan(Struct, frozen=True):
    game: int
    problem: int
    character: int
    skill: str | None = None
    heroism: bool = False
    follows: tuple[int, ...] = ()
    story: Words | None = None
    seen: int | None = None
    """A digest of the problem as it was shown: an edit or an undo may change it meanwhile."""
    link: Link | None = None
    """The player's own message that tells it."""


@dataclass(frozen=True)
class Prospect:
    """A legal plan, with what it refers to and the choices that it leaves."""

    plan: AttemptPlan
    event: Event
    problem: Problem
    hero: Hero
    usable: list[Skill]
    skill: Skill | None
    near_misses: list[Attempt]
    followed: list[Attempt]


async def attempt(
    session: Session,
    problem: str,
    skill: str | None = None,
    heroism: bool | None = None,
    follow_up: str | None = None,
    character: str | None = None,
    story: str | None = None,
) -> AttemptPlan | None:
    """Roll if the skill is named or obvious. If not, give back the plan to be finished."""
    plan = await typed_plan(session, problem, heroism, follow_up, character)
    plan = replace(plan, skill=skill, story=words.prose(story))
    if skill is None:
        prospect = await examine(session, plan)
        if not prospect.usable and heroism is False:
            raise Refusal(attempts.skill_advice(prospect.event, prospect.hero, prospect.problem))
        if prospect.skill is None:
            return plan
        plan = prospect.plan
    await roll(session, plan)
    return None


async def typed_plan(
    session: Session,
    problem: str,
    heroism: bool | None,
    follow_up: str | None,
    character: str | None,
) -> AttemptPlan:
    game = await service.current(session)
    target = await service.search_problem(session, game.state, problem)
    actor = service.choose(session, game.state, character, attempts.why_no_action).number
    follows = read_follow_up(follow_up or "", game.state, target, actor)
    return AttemptPlan(game.number, target.number, actor, heroism=bool(heroism), follows=follows)


async def blank(session: Session, game: int, problem: int, but: int | None = None) -> AttemptPlan:
    """A plan begun with a tap. It never asks which character, since the picker can change it."""
    event = (await service.unfinished(session, game)).state
    fits = service.able(session, event, attempts.why_no_action)

    def preference(character: Character) -> tuple[int, ...]:
        chosen = character.number == session.player.character
        return fits(character), character.number != but, session.last_used(character), chosen

    own = service.candidates(session, event)
    actor = (
        max(own, key=preference)
        if own
        else service.choose(session, event, None, attempts.why_no_action)
    )
    return AttemptPlan(game, problem, actor.number)


async def likeliest(session: Session, game: int) -> AttemptPlan | None:
    """With a skill and a problem, by choice one that has a story waiting. None without any."""
    event, plan = (await service.unfinished(session, game)).state, await blank(session, game, 0)
    person = session.person(event)
    hero = hero_of(event, person, plan.character)
    if reason := attempts.why_no_action(event, hero):
        raise Refusal(f"{person.name(hero.character)} {reason}.")
    if not (choice := within_reach(event, hero, session.player.number)):
        return None
    begun = {d.purpose for d in await drafts.listed(session) if d.character == plan.character}
    problem = next((p for p in choice if attempt_purpose(game, p.number) in begun), choice[0])
    return with_best_skill(session, event, replace(plan, problem=problem.number))


def within_reach(event: Event, hero: Hero, player: int) -> list[Problem]:
    """Those that need no Heroism first, and of them Crises, then others', by their odds."""
    categories = {skill.category for skill in hero.skills}
    legal = [p for p in event.open.values() if event.terms.heroism or p.category in categories]
    chance = odds.best_chances(hero, legal)

    def order(p: Problem) -> tuple[float, ...]:
        out_of_reach = p.category not in categories, not chance[p.number]
        return *out_of_reach, not p.afflicts, p.player == player, -chance[p.number], -p.number

    return sorted(legal, key=order)


def with_best_skill(session: Session, event: Event, plan: AttemptPlan) -> AttemptPlan:
    prospect = prospect_in(session, event, replace(plan, skill=None))

    def chance(skill: Skill) -> Fraction:
        hero, problem = prospect.hero, prospect.problem
        return odds.chances(hero, skill, problem, plan.heroism, prospect.followed).solve

    best = max(prospect.usable, key=chance, default=None)
    return replace(plan, skill=best.name if best else None)


async def following(session: Session, game: int, number: int) -> AttemptPlan:
    attempt = service.attempt_numbered((await service.unfinished(session, game)).state, number)
    return replace(
        await blank(session, game, attempt.problem, but=attempt.character), follows=(number,)
    )


async def for_character(session: Session, plan: AttemptPlan, character: int) -> AttemptPlan:
    """The same plan for another character, less the choices that were the first one's."""
    plan, follows = replace(plan, character=character, skill=None, follows=()), plan.follows
    open_to_them = (await examine(session, plan)).near_misses
    return replace(plan, follows=tuple(a.number for a in open_to_them if a.number in follows))


async def examine(session: Session, plan: AttemptPlan) -> Prospect:
    return prospect_in(session, (await service.unfinished(session, plan.game)).state, plan)


def prospect_in(session: Session, event: Event, plan: AttemptPlan) -> Prospect:
    """Refuse a plan that no choice of skill could make legal, and fill in an obvious skill."""
    problem = service.problem_numbered(event, plan.problem)
    turn = session.turn(event)
    turn.act_as(plan.character)
    hero = attempts.ready(event, turn, plan.character, problem, plan.heroism)
    usable = attempts.usable_skills(hero, problem, plan.heroism)
    if not usable and not event.terms.heroism:
        raise Refusal(attempts.skill_advice(event, hero, problem))
    skill = next((s for s in usable if s.name == plan.skill or len(usable) == 1), None)
    return Prospect(
        replace(plan, skill=skill.name if skill else None, seen=digest_of(problem)),
        event,
        problem,
        hero,
        usable,
        skill,
        follow_up.near_misses(event, problem, plan.character),
        follow_up.chosen(event, problem, plan.character, plan.follows),
    )


def digest_of(problem: Problem) -> int:
    return words.digest(f"{problem.description} {problem.category} {problem.difficulty}")


async def roll(session: Session, plan: AttemptPlan) -> None:
    game, session.citing = await service.unfinished(session, plan.game), plan.link
    session.play(
        game,
        attempts.attempt,
        plan.character,
        service.problem_numbered(game.state, plan.problem),
        plan.skill or "",
        heroism=plan.heroism,
        follows=plan.follows,
        story=plan.story,
    )


def read_follow_up(typed: str, event: Event, problem: Problem, character: int) -> tuple[int, ...]:
    text = fold(without_details(typed))
    if text == "all":
        return tuple(a.number for a in follow_up.near_misses(event, problem, character))
    if text in ("", "none", "no"):
        return ()
    if re.fullmatch(r"(?:[0-9]{1,9}\b|and|attempts?|[\s,;#&+])+", text):
        return tuple(map(int, re.findall("[0-9]+", text)))
    raise Refusal(f"I can't read {quote(typed)}. Follow up “all”, or attempt numbers like 2, 5.")
