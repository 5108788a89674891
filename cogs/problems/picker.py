"""The private message in which a player sets up an attempt before rolling it.

Each picker has a stored plan of its own, so what it shows is what Roll does.
"""

import dataclasses

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.pipeline.actions import button, form, menu
from cogs.problems import odds_cards, wording
from cogs.ui.card import (
    Box,
    Button,
    Card,
    Choice,
    Form,
    Menu,
    Reply,
    Tone,
    in_place,
    lines,
    privately,
)
from cogs.ui.markup import bold, escape, quoted
from cogs.ui.render import CHOICES
from engine import limits
from engine.core.game import Game
from engine.core.server import Server
from engine.core.skills import Skill
from engine.problems import odds, plans, service
from engine.problems.plans import Plan, Prospect
from engine.problems.rules import attempts, follow_up
from engine.problems.rules.heroes import dice_for
from engine.problems.rules.problems import title
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import shorten

_ALL = "all"


async def open_with(session: Session, plan: Plan) -> Reply:
    return privately(await _draw(session, session.draft_key, plan))


def problem_menu(server: Server, game: Game[Event]) -> Menu:
    """Crises first, and then the newest."""
    unsolved = [] if game.state.over else reversed(game.state.open.values())
    choices = [
        Choice(
            f"#{problem.number} {title(problem, server.characters)}",
            str(problem.number),
            f"{problem.category} difficulty {problem.difficulty}",
        )
        for problem in sorted(unsolved, key=lambda problem: problem.afflicts is None)[:CHOICES]
    ]
    return Menu("Attempt a problem…", pick_problem.id(game.number), choices)


def skill_odds(prospect: Prospect, skill: Skill) -> str:
    heroism = prospect.plan.heroism
    chances = odds.chances(prospect.hero, skill, prospect.problem, heroism, prospect.followed)
    return odds_cards.chances(chances) + " in the last round" * (
        heroism and prospect.event.in_last_round
    )


# Ways in


@button("attempt")
async def begin(session: Session, game: int, problem: int) -> Reply:
    return await open_with(session, await plans.blank(session, game, problem))


@menu("attempt-problem")
async def pick_problem(session: Session, picked: list[str], game: int) -> Reply:
    return await open_with(session, await plans.blank(session, game, int(picked[0])))


@button("follow-up")
async def follow(session: Session, game: int, attempt: int) -> Reply:
    return await open_with(session, await plans.following(session, game, attempt))


# The picker's own controls


@menu("plan-character")
async def pick_character(session: Session, picked: list[str], key: int) -> Reply:
    plan = await plans.for_character(session, await _stored(session, key), int(picked[0]))
    return in_place(await _draw(session, key, plan))


@menu("plan-skill")
async def pick_skill(session: Session, picked: list[str], key: int) -> Reply:
    return in_place(
        await _draw(session, key, replace(await _stored(session, key), skill=picked[0]))
    )


@menu("plan-follow")
async def pick_follows(session: Session, picked: list[str], key: int) -> Reply:
    plan = replace(await _stored(session, key), follows=())
    if _ALL in picked:
        picked = [str(a.number) for a in (await plans.examine(session, plan)).near_misses]
    return in_place(await _draw(session, key, replace(plan, follows=tuple(map(int, picked)))))


@button("plan-heroism")
async def set_heroism(session: Session, key: int, heroism: int) -> Reply:
    plan = replace(await _stored(session, key), heroism=bool(heroism))
    return in_place(await _draw(session, key, plan))


@button("plan-write", opens_form=True)
async def write(session: Session, key: int) -> Form:
    story = Box(
        "story", "What does your character do?", limits.STORY, (await _stored(session, key)).story
    )
    return Form("Your story", save_story.id(key), [story])


@form("plan-story")
async def save_story(session: Session, typed: dict[str, str], key: int) -> Reply:
    plan = replace(await _stored(session, key), story=words.prose(typed["story"]))
    return in_place(await _draw(session, key, plan))


@button("plan-roll")
async def roll(session: Session, key: int) -> Reply:
    plan = await _stored(session, key)
    if (await plans.examine(session, plan)).plan != plan:
        card = await _draw(session, key, plan)
        return in_place(
            dataclasses.replace(
                card, text=["**Things have changed. Nothing was rolled.**", *card.text]
            )
        )
    await plans.roll(session, plan)
    session.save_draft(key, None)
    return in_place("Rolled. The result is in the channel.")


async def _stored(session: Session, key: int) -> Plan:
    if plan := await session.draft(key, Plan):
        return plan
    raise Refusal("That attempt has been rolled already. See /round status.")


async def _draw(session: Session, key: int, plan: Plan) -> Card:
    prospect = await plans.examine(session, plan)
    plan, event = prospect.plan, prospect.event
    session.save_draft(key, plan)
    character = session.server.characters[plan.character]
    buttons = [Button("Roll", roll.id(key), ButtonStyle.success, disabled=prospect.skill is None)]
    if event.terms.heroism:
        label, style = (
            ("on", ButtonStyle.danger) if plan.heroism else ("off", ButtonStyle.secondary)
        )
        buttons.append(Button(f"Heroism: {label}", set_heroism.id(key, not plan.heroism), style))
    buttons.append(Button("Edit story" if plan.story else "Add story", write.id(key)))
    return Card(
        f"Attempt problem #{plan.problem}",
        [
            plan.story and quoted(plan.story),
            bold(wording.problem_name(session.server, prospect.problem)),
            _forecast(prospect),
        ],
        tone=Tone.OPEN,
        author=character.name,
        picture=character.avatar,
        footer="Nothing is rolled or spent until you tap Roll",
        controls=[
            _character_menu(session, key, prospect),
            _skill_menu(key, prospect),
            _follow_menu(session.server, key, prospect),
            *buttons,
        ],
    )


def _forecast(prospect: Prospect) -> str:
    plan, problem, skill = prospect.plan, prospect.problem, prospect.skill
    if not prospect.usable:
        return f"No {problem.category} skill is on the sheet. With Heroism, any skill will do."
    risk = lines(
        f"**Heroism** brings a Crisis if the total is below "
        f"{problem.difficulty + attempts.SAFE_MARGIN}, or the die shows 1.",
        odds_cards.last_round_warning(prospect.event),
    )
    if skill is None:
        more = len(prospect.usable) > CHOICES
        ask = "Pick a skill." + (" For one that is not listed, use `/attempt`." if more else "")
        return lines(ask, risk if plan.heroism else None)
    bonuses = {
        "skill": skill.bonus,
        "heroism": attempts.HEROISM * plan.heroism,
        "follow up": follow_up.bonus(skill, prospect.followed),
    }
    dice = dice_for(prospect.hero, skill)
    added = "".join(f" + {name} {amount}" for name, amount in bonuses.items() if amount)
    return lines(
        f"Using {escape(str(skill))}: {f'best of {dice} d10' if dice > 1 else 'd10'}{added}",
        bold(skill_odds(prospect, skill)),
        risk if plan.heroism else None,
    )


def _character_menu(session: Session, key: int, prospect: Prospect) -> Menu:
    able = service.able(session, prospect.event, attempts.why_no_action)
    choices = [
        Choice(c.name, str(c.number), picked=c.number == prospect.plan.character)
        for c in filter(able, session.own_characters())
    ]
    return Menu("Character", pick_character.id(key), choices if len(choices) > 1 else [])


def _skill_menu(key: int, prospect: Prospect) -> Menu:
    choices = [
        Choice(str(skill), skill.name, skill_odds(prospect, skill), skill is prospect.skill)
        for skill in prospect.usable
    ]
    return Menu("Skill", pick_skill.id(key), choices)


def _follow_menu(server: Server, key: int, prospect: Prospect) -> Menu:
    near, follows = prospect.near_misses, prospect.plan.follows
    choices = [
        Choice(
            f"Follow up {shorten(server.characters[attempt.character].name, 60)}",
            str(attempt.number),
            f"Attempt {attempt.number}, {attempt.skill}",
            attempt.number in follows,
        )
        for attempt in sorted(near, key=lambda attempt: attempt.number not in follows)
    ]
    if len(near) > CHOICES:
        choices.insert(
            0, Choice(f"Follow up all {len(near)}", _ALL, picked=len(follows) == len(near))
        )
    return Menu("Follow up a near miss (optional)", pick_follows.id(key), choices, 0, CHOICES)
