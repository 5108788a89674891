"""Correcting an event by taps: each is a form that asks what, and why."""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from cogs.pipeline.actions import button, form, menu
from cogs.pipeline.filled import Filled
from cogs.problems import corrections, picker, supply
from cogs.problems.steering import run_by_caller
from cogs.ui.card import Card, Choice, Menu, Reply, privately
from cogs.ui.forms import REASON, Box, Checkbox, Form, Note, Question, Select
from cogs.ui.render import CHOICES
from engine import limits
from engine.characters import service as characters
from engine.core.game import Person
from engine.core.server import Server
from engine.problems import correcting, plans, service, standings
from engine.problems.rules import EVENT, heroes
from engine.problems.rules import corrections as rules
from engine.problems.rules.heroes import skills_for
from engine.problems.state import Event, Problem
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.words import one_line

_NOTHING = "There is nothing of that kind to correct any more."


def _whose(server: Server, among: Collection[int]) -> Question:
    """A menu, unless that could not hold them all."""
    if not among:
        raise Refusal(_NOTHING)
    if len(among) > CHOICES:
        return Box("character", "Which character?", limits.NAME, required=True, hint="Their name")
    sheets = map(server.characters.__getitem__, among)
    choices = [Choice(c.name, f"#{c.number}", server.players[c.player].name) for c in sheets]
    return Select("character", "Which character?", choices, required=True)


@button("void-ask", opens_form=True)
async def void(session: Session, number: int) -> Form:
    event, names = (await session.load(EVENT, number)).state, session.server.characters
    session.person(event).require_gm("void an attempt")
    choices = [
        Choice(
            f"{made.number}: {names[made.character].name} on problem #{made.problem}",
            str(made.number),
            f"Round {made.round}, {'solved' if made.solved else 'missed'}",
        )
        for made in islice(reversed(event.attempts.values()), CHOICES)
    ]
    if not choices:
        raise Refusal(_NOTHING)
    older = [Box("older", "Or an older one's number", 9)] * (len(event.attempts) > CHOICES)
    latest = Select("attempt", "Which attempt?", choices, required=not older)
    return Form("Void an attempt", voided.id(number), [latest, *older, REASON])


@form("void-asked")
async def voided(session: Session, filled: Filled, number: int) -> Reply | None:
    game, answers = await session.load(EVENT, number), filled.answers
    session.person(game.state).require_gm("void an attempt")
    if len(named := {answers[key] for key in ("attempt", "older") if answers.get(key)}) != 1:
        raise Refusal("Name one attempt: pick it, or give its number.")
    target = service.find_attempt(game.state, named.pop())
    return corrections.void(session, game, target, words.reason(filled["reason"]), False)


def changeable(event: Event, person: Person) -> list[Problem]:
    """The open ones first, and then the newest."""
    among = (p for p in reversed(event.problems.values()) if rules.may_change(person, p))
    return sorted(among, key=lambda problem: bool(problem.solution))


@button("problem-choose")
async def choose_problem(session: Session, number: int) -> Reply:
    event = (await service.unfinished(session, number)).state
    choices = picker.problem_choices(session.server, changeable(event, session.person(event)))
    text = "Which problem?" if choices else "No problem is yours to change any more."
    return privately(Card(text=[text], controls=[Menu("Problem", edit.id(number), choices)]))


@menu("problem-edit", opens_form=True)
async def edit(session: Session, picked: list[str], number: int) -> Form:
    event = (await service.unfinished(session, number)).state
    problem = service.problem_numbered(event, int(picked[0]))
    return Form(
        f"Problem #{problem.number}",
        edited.id(number, problem.number, plans.digest_of(problem)),
        [
            Box("description", "What stands in the way?", limits.DESCRIPTION, problem.description),
            supply.category_question(event.rules, problem.category),
            Box("difficulty", "Difficulty", 3, str(problem.difficulty), required=True),
            Checkbox("remove", "Remove this problem"),
            REASON,
        ],
    )


@form("problem-edited")
async def edited(
    session: Session, filled: Filled, number: int, problem: int, shown: int
) -> Reply | None:
    game = await service.unfinished(session, number)
    old, reason = service.problem_numbered(game.state, problem), filled["reason"] or None
    if plans.digest_of(old) != shown:  # what the form came with would take that change back
        raise Refusal(f"Problem #{problem} has changed since you opened this form. Open it again.")
    if filled.checked("remove"):
        return corrections.void(session, game, old, words.reason(reason), False)
    category, difficulty = supply.mechanics(filled)
    description = one_line(filled["description"]) or old.description
    if (description, category, difficulty) == (old.description, old.category, old.difficulty):
        raise Refusal("That is how the problem is already, so nothing has changed.")
    await correcting.change_problem(
        session,
        game,
        old,
        None if description == old.description else description,
        None if category == old.category else category,
        None if difficulty == old.difficulty else difficulty,
        None,
        reason,
    )
    return None if session.owed else privately("Mended in place.")


def outdated(event: Event, person: Person) -> list[int]:
    """The characters whose skills have changed since they joined."""
    cast = () if event.is_coming else event.present()
    return [h.character for h in cast if h.skills != skills_for(event, person, h.character)]


@button("refresh-ask", opens_form=True)
async def refresh(session: Session, number: int) -> Form:
    event = (await run_by_caller(session, number, "refresh a sheet in an event")).state
    among = outdated(event, session.person(event))
    parts = [_whose(session.server, among), REASON]
    return Form("Refresh a sheet", refreshed.id(number), parts)


@form("refresh-asked")
async def refreshed(session: Session, filled: Filled, number: int) -> None:
    game = await service.unfinished(session, number)
    character = characters.find(session, filled.answers["character"]).number
    session.play(game, rules.refresh_sheet, character, words.reason(filled["reason"]))


def removable(event: Event, person: Person) -> list[int]:
    return [h.character for h in event.present() if person.gm or person.plays(h.character)]


@button("leave-ask", opens_form=True)
async def leave(session: Session, number: int) -> Form:
    event = (await service.unfinished(session, number)).state
    among = removable(event, session.person(event))
    note = Note("Nobody waits for them any more. What they earned stays, and they can join again.")
    return Form("Leave the event", left.id(number), [note, _whose(session.server, among)])


@form("leave-asked")
async def left(session: Session, filled: Filled, number: int) -> None:
    character = characters.find(session, filled.answers["character"]).number
    session.play(await service.unfinished(session, number), heroes.leave, character)


@button("renown-ask", opens_form=True)
async def adjust(session: Session) -> Form:
    server, rules = session.server, session.server.rules
    session.person().require_gm(f"adjust {rules.currency}")
    label = f"{rules.currency_short} to add, or with a minus to take away"
    amount = Box("amount", label, 12, required=True)
    why = replace(REASON, label="Why, for everyone to read", required=True)
    whose = _whose(server, server.characters)
    return Form(f"Adjust {rules.currency}", adjusted.id(), [whose, amount, why])


@form("renown-asked")
async def adjusted(session: Session, filled: Filled) -> None:
    amount = standings.read_amount(session.server.rules, filled["amount"])
    await standings.adjust_renown(session, filled.answers["character"], amount, filled["reason"])
