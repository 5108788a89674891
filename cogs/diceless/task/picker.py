"""The private message in which a player sets up a try."""

from discord import ButtonStyle
from msgspec import Struct
from msgspec.structs import replace

from cogs.diceless import options
from cogs.diceless.task import wording
from cogs.diceless.wording import names
from cogs.pipeline.actions import button, menu
from cogs.ui.card import Button, Card, Choice, Menu, Reply, Tone, in_place, lines, privately
from cogs.ui.markup import bold, escape
from cogs.ui.render import CHOICES
from engine.core.game import Turn
from engine.diceless import reading
from engine.diceless.accounts import Purse
from engine.diceless.facts.task import difficulty_seen_by
from engine.diceless.rules import TASK, tasks
from engine.diceless.rules.scores import is_metatech
from engine.diceless.sight import Named
from engine.diceless.state.task import Task, Try
from engine.refusal import Refusal
from engine.runtime.session import Session


class Plan(Struct, frozen=True):
    task: int
    character: int
    score: Named | None = None
    boost: int = 0
    value: Named | None = None


@button("task-try")
async def begin(session: Session, task: int, character: int) -> Reply:
    """With 0 for the caller's own character."""
    key = session.caller.interaction
    assert key is not None
    if not character:
        own = [c.number for c in session.own_characters() if c.sheet.scores]
        choice = own and session.player.character not in own  # the picker lets them change it
        character = own[0] if choice else options.scored(session, None).number
    return privately(await _draw(session, key, Plan(task, character)))


@menu("task-character")
async def pick_character(session: Session, picked: list[str], key: int) -> Reply:
    plan = Plan((await _stored(session, key)).task, int(picked[0]))
    return in_place(await _draw(session, key, plan))


@menu("task-score")
async def pick_score(session: Session, picked: list[str], key: int) -> Reply:
    plan = await _stored(session, key)
    plan = Plan(plan.task, plan.character, Named.called(picked[0]))
    return in_place(await _draw(session, key, plan))


@menu("task-reserve")
async def pick_boost(session: Session, picked: list[str], key: int) -> Reply:
    plan = replace(await _stored(session, key), boost=int(picked[0]))
    return in_place(await _draw(session, key, plan))


@menu("task-value")
async def pick_value(session: Session, picked: list[str], key: int) -> Reply:
    plan = replace(await _stored(session, key), value=Named.called(picked[0]) if picked else None)
    return in_place(await _draw(session, key, plan))


@button("task-go")
async def go(session: Session, key: int) -> Reply:
    plan = await _stored(session, key)
    if plan.score is None:
        raise Refusal("Pick a score first.")
    game = await session.load(TASK, plan.task)
    session.play(game, tasks.attempt, plan.character, plan.score, plan.boost, plan.value)
    session.save_draft(key, None)
    return in_place("Tried. The result is in the channel.")


async def _stored(session: Session, key: int) -> Plan:
    if plan := await session.draft(key, Plan):
        return plan
    raise Refusal("That try has been made already.")


async def _draw(session: Session, key: int, plan: Plan) -> Card:
    task = (await session.load(TASK, plan.task)).state
    turn = session.turn(task)
    tasks.require_may_try(task, turn, plan.character)
    session.save_draft(key, plan)
    character, retry = turn.characters[plan.character], plan.character in task.tries
    purse = Purse(turn, plan.character, task.number)

    own = [c for c in session.own_characters() if c.sheet.scores]
    characters = [Choice(c.name, str(c.number), picked=c == character) for c in own]
    scores = [
        Choice(
            f"{score.name} {score.rating_in(task.number)}",
            score.name,
            f"{purse.left(reading.named(score))} Reserve",
            reading.named(score) == plan.score,
        )
        for score in reading.scores_of(character)
    ]
    spare = purse.left(plan.score) - retry if plan.score else 0
    boosts = [
        Choice(f"Spend {n} Reserve" if n else "Spend no Reserve", str(n), picked=n == plan.boost)
        for n in range(min(spare + 1, CHOICES) if spare > 0 else 0)
    ]
    values = [
        Choice(str(value), value.name, picked=reading.named(value) == plan.value)
        for value in character.sheet.values
        if plan.score and is_metatech(plan.score)
    ]
    return Card(
        f"Try task #{task.number}",
        [
            bold(task.description),
            lines(_forecast(session, task, turn, plan), "Trying again costs 1 Reserve." * retry),
        ],
        tone=Tone.OPEN,
        author=character.name,
        picture=character.avatar,
        footer="Nothing is spent until you tap Try",
        controls=[
            Menu("Character", pick_character.id(key), characters if len(own) > 1 else []),
            Menu("Score", pick_score.id(key), scores),
            Menu("Reserve", pick_boost.id(key), boosts),
            Menu("Core Value (optional)", pick_value.id(key), values, 0),
            Button("Try", go.id(key), ButtonStyle.success, disabled=plan.score is None),
        ],
    )


def _forecast(session: Session, task: Task, turn: Turn, plan: Plan) -> str:
    if plan.score is None:
        return "Pick a score."
    total = tasks.total_of(task, turn, plan.character, plan.score, plan.boost, plan.value)
    helpers = tasks.helpers(task, turn, plan.character, plan.score)
    helped = f", with help from {escape(names(session.server, helpers))}" if helpers else ""
    if (difficulty := difficulty_seen_by(turn, task)) is None:
        return f"Total **{total}**{helped}, against a hidden difficulty."
    outcome = wording.outcome(task, Try(plan.score, tasks.result_of(total, difficulty)))
    return f"Total **{total}**{helped}, against {difficulty}:\n**{outcome}**"
