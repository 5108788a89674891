"""Telling the GMs that there is nothing to attempt, and their two ways to mend that."""

from discord import ButtonStyle

from cogs.pipeline.actions import button
from cogs.pipeline.filled import Filled
from cogs.problems import advice
from cogs.ui.card import Button, Card, Choice, Tone, lines
from cogs.ui.forms import Box, Form, Question, Ticks
from cogs.writing.forms import PREVIEW_FIRST, prose_form
from engine import limits
from engine.core.game import Game
from engine.core.house_rules import HouseRules
from engine.core.scene import Scene
from engine.core.skills import Category
from engine.problems import service
from engine.problems.rules import problems
from engine.problems.state import FIRST_EDITION, Event
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.catalog import number_in
from engine.text.words import Words, count, quote


def ran_dry(scene: Scene[Event]) -> Card:
    event = scene.state
    left = event.problems_left(*event.present())
    cause = (
        f"Some have created all that they may, and wait for the others' {count(left, 'problem')}."
        if left
        else "No character can create another."
    )
    follows_par = event.terms.scenario and not event.terms.thresholds
    costs = follows_par and event.edition > FIRST_EDITION
    gms = (scene.server.players[number].user for number in (event.lead, *sorted(event.gms)))
    return Card(
        "Nothing to attempt",
        [
            f"No problem is open. {cause}",
            lines(
                "A **GM** can give the cast more to do, or end the event from `/play`.",
                "More problems can raise the automatic thresholds." if costs else None,
            ),
        ],
        tone=Tone.WARNING,
        author=event.terms.title,
        controls=remedies(scene.game),
        pings=[user for user in gms if user],
    )


def remedies(game: Game[Event]) -> list[Button]:
    event, allowance = game.state, game.state.terms.problems_per_character
    if not event.is_dry:
        return []
    buttons = [Button("Add a problem", write.id(game.number), ButtonStyle.primary)]
    spent = [hero for hero in event.present() if not event.allowance_left(hero)]
    if any(not (event.in_last_round and hero.has_created_in(event.round)) for hero in spent):
        label = f"Raise the allowance to {allowance + 1}"
        buttons.append(Button(label, allow_more.id(game.number, allowance)))
    return buttons


@button("problems-allow")
async def allow_more(session: Session, game: int, allowance: int) -> None:
    service.allow_more_problems(session, await service.unfinished(session, game), allowance)


@button("problem-write", opens_form=True)
async def write(session: Session, game: int) -> Form:
    event = (await service.unfinished(session, game)).state
    session.person(event).require_gm("add a problem of their own")
    return gms_form(game, event)


def gms_form(game: int, event: Event) -> Form:
    event.require_begun()
    story = Box("story", "Your prose (optional)", limits.STORY)
    return Form("Add a problem", add.id(game), [*questions(event.rules), story, PREVIEW_FIRST])


def questions(rules: HouseRules, hardest: int | None = None) -> list[Question]:
    """What a form asks about any new problem."""
    label = f"Difficulty, from 1 to {hardest}" if hardest else "Difficulty"
    bands = "{} everyday, {} for trained people, {} elite".format(*advice.spans(rules))
    return [
        Box("description", "What stands in the way?", limits.DESCRIPTION, required=True),
        category_question(rules),
        Box("difficulty", label, 3, required=True, hint=bands),
    ]


def category_question(rules: HouseRules, picked: Category | None = None) -> Ticks:
    themes = {category: advice.theme(rules, category) for category in rules.categories}
    choices = [Choice(c, c, t[:1].upper() + t[1:], c == picked) for c, t in themes.items()]
    return Ticks("category", "Category", choices, required=True)


def answers(filled: Filled) -> tuple[Words, Category, int]:
    return service.read_description(filled["description"]), *mechanics(filled)


def mechanics(filled: Filled) -> tuple[Category, int]:
    if (difficulty := number_in(filled["difficulty"])) is None:
        raise Refusal(f"The difficulty is a whole number, not {quote(filled['difficulty'])}.")
    return Category.named(filled.picked("category")[0]), difficulty


@prose_form("problem-add", "story")
async def add(session: Session, filled: Filled, game: int) -> None:
    found = await service.unfinished(session, game)
    session.play(found, problems.add, *answers(filled), words.prose(filled["story"]))
