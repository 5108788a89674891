"""A GM's last word on an event: its epilogue, and its rank."""

from typing import Literal

from discord import app_commands

from cogs.pipeline.actions import button
from cogs.pipeline.commands import served
from cogs.pipeline.filled import Filled
from cogs.pipeline.game_option import games
from cogs.problems import suggestions, wording
from cogs.ui.card import Button, Card, Choice, Tone, lines
from cogs.ui.common_cards import signature
from cogs.ui.forms import Box, Form, Select
from cogs.writing.forms import PREVIEW_FIRST, prose_form
from engine import limits
from engine.core.game import Game
from engine.core.scene import Scene
from engine.core.skills import Rank
from engine.problems.facts import EpilogueWritten
from engine.problems.rules import EVENT, outcome
from engine.problems.state import Event
from engine.runtime.session import Session
from engine.text import words


@app_commands.command(name="epilogue")
@app_commands.autocomplete(game=games(EVENT.kind))
@served
async def command(
    session: Session,
    text: str | None = None,
    rank: Literal["S", "A", "B", "C", "D", "E", "F"] | None = None,
    game: str | None = None,
) -> Form | None:
    """Add closing words to an event that has ended, or rule on its rank (GM).

    Args:
        text: The closing words. With neither these nor a rank, a form opens
        rank: In place of the one that the score gave. It is marked as your ruling
        game: An earlier event, in place of the last one here
    """
    found = await suggestions.event_named(session, game, finished=True)
    if text is None and rank is None:
        return _form(session, found)
    _write(session, found, text, rank)
    return None


def way_in(game: int, label: str = "Epilogue (GM)") -> Button:
    return Button(label, write.id(game))


@button("epilogue", opens_form=True)
async def write(session: Session, game: int) -> Form:
    return _form(session, await session.load(EVENT, game))


def _form(session: Session, game: Game[Event]) -> Form:
    event = game.state
    outcome.check_epilogue(event, session.person(event))
    text = Box("text", "Closing words", limits.STORY, event.epilogue or None)
    ranks = [Choice(f"Rank {rank}", rank, meaning) for rank, meaning in wording.RANKS.items()]
    hint = f"Leave it empty to keep rank {event.rank}"
    rule = [Select("rank", "Your ruling (optional)", ranks, hint=hint)] * event.terms.scenario
    return Form("Epilogue", written.id(game.number), [text, *rule, PREVIEW_FIRST])


@prose_form("epilogue-written", "text")
async def written(session: Session, filled: Filled, game: int) -> None:
    _write(session, await session.load(EVENT, game), filled["text"], filled.answers.get("rank"))


def _write(session: Session, game: Game[Event], text: str | None, rank: str | None) -> None:
    closing_words = words.prose(text, "An epilogue")
    session.play(game, outcome.write_epilogue, closing_words, Rank(rank) if rank else None)


def ruling(event: Event) -> str:
    gave = "the same" if event.scored_rank == event.rank else event.scored_rank
    return f"This is the GM's ruling. The score gave {gave}."


def card(scene: Scene[Event], fact: EpilogueWritten) -> Card:
    """Words with no ruling stand alone."""
    event = scene.state
    if scene.posts and not fact.rank:
        return Card()
    was = event.before and event.before.rank
    is_overruled = was != fact.rank and was in event.outcomes
    verdict = fact.rank and lines(
        wording.verdict(fact.rank),
        ruling(event),
        "The outcome that was posted before no longer holds." * is_overruled,
        signature(scene, None, fact.own_favour),
    )
    return Card(
        "The GM's ruling" if fact.rank else "The epilogue is rewritten",
        [verdict, "The final report is up to date."],
        tone=Tone.FINAL,
        author=event.terms.title,
    )
