"""Making an attempt or a problem of a draft, or of a post that stands in the channel."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle
from msgspec import structs

from cogs.pipeline.actions import button, form, menu
from cogs.pipeline.filled import Filled
from cogs.problems import picker, supply
from cogs.ui.card import Button, Control, Reply, in_place
from cogs.ui.forms import Form
from cogs.writing import desk
from engine.core.manuscript import Manuscript
from engine.core.prose import NARRATOR
from engine.problems import service
from engine.problems.plans import AttemptPlan
from engine.problems.rules import EVENT, attempts, heroes, problems, rounds
from engine.runtime.session import Session
from engine.text import words


async def uses(session: Session, draft: Manuscript) -> Sequence[Control]:
    meant = draft.game if draft.game in session.server.running else None
    if not (game := await (session.load(EVENT, meant) if meant else service.in_sight(session))):
        return []
    event, at = game.state, (draft.key, game.number)
    new_problem = Button("New problem", describe.id(*at))
    if (character := session.server.characters.get(draft.character or NARRATOR)) is None:
        premise = [] if draft.link else [Button("Use as the premise", set_premise.id(*at))]
        return (
            [*[new_problem] * (not event.is_coming), *premise] if session.person(event).gm else []
        )
    found: list[Control] = []
    if service.able(session, event, attempts.why_no_action)(character):
        if len(event.open) == 1:
            found.append(Button("Attempt", attempt.id(*at, *event.open), ButtonStyle.primary))
        else:
            found.append(replace(picker.problem_menu(session.server, game), id=attempt_at.id(*at)))
    may_create = service.able(session, event, problems.why_no_problem)(character)
    return found + [new_problem] * may_create


@button("use-attempt")
async def attempt(session: Session, key: int, game: int, problem: int) -> Reply:
    return await _plan(session, key, game, problem)


@menu("use-attempt-at")
async def attempt_at(session: Session, picked: list[str], key: int, game: int) -> Reply:
    return await _plan(session, key, game, int(picked[0]))


async def _plan(session: Session, key: int, game: int, problem: int) -> Reply:
    draft, character, text = await desk.take(session, key)
    plan = AttemptPlan(game, problem, character, story=words.prose(text), link=draft.link)
    return in_place((await picker.AttemptPanel.open(session, plan)).card)


@button("use-problem", opens_form=True)
async def describe(session: Session, key: int, number: int) -> Form:
    event = (await service.unfinished(session, number)).state
    _, character, _ = await desk.take(session, key)
    hero = heroes.hero_of(event, session.person(event), character) if character else None
    hardest = problems.hardest_for(hero) if hero else None
    return Form("New problem", create.id(key, number), supply.questions(event.rules, hardest))


@form("use-problem-made")
async def create(session: Session, filled: Filled, key: int, number: int) -> Reply:
    game = await service.unfinished(session, number)
    _, character, text = await desk.take(session, key)
    description, category, difficulty = supply.answers(filled)
    story = words.prose(text)
    if character == NARRATOR:
        session.play(game, problems.add, description, category, difficulty, story)
    else:
        session.play(game, problems.create, character, description, category, difficulty, story)
    return in_place("Done. The problem is in the channel.")


@button("use-premise")
async def set_premise(session: Session, key: int, number: int) -> Reply:
    game = await service.unfinished(session, number)
    _, _, text = await desk.take(session, key)
    terms = structs.replace(game.state.terms, premise=words.prose(text, "The premise"))
    session.play(game, rounds.edit, terms, None)
    return in_place("Done. That is the event's premise now.")
