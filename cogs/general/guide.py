"""/help: the way to a first move in each game."""

from collections.abc import Iterable
from dataclasses import replace

from discord import app_commands

from cogs.games import GAMES
from cogs.ui.actions import menu
from cogs.ui.card import Card, Choice, Menu, Reply, Tone, in_place, lines, privately
from cogs.ui.commands import Options, Suggestion, served, suggest, suggests
from engine.catalog import Catalog
from engine.session import Session

OVERVIEW = Card(
    "Roundkeeper",
    [
        "You write the story. I know the rules, roll the dice and keep the score.",
        *(cog.pitch for cog in GAMES),
        lines(
            "A refused command is shown only to you, and costs nothing.",
            "GMs are members with Manage Server, or with the role chosen in `/setup`.",
        ),
    ],
)
GUIDES = [OVERVIEW, *(guide for cog in GAMES for guide in cog.guides)]
TOPICS = Catalog[Card]("topic", lambda guide: guide.title, aliases=lambda g: g.title.split())


@suggests
async def topics(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return suggest(TOPICS, typed, GUIDES)


@app_commands.command(name="help")
@app_commands.autocomplete(topic=topics)
@served
async def help_(session: Session, topic: str | None = None) -> Reply:
    """Learn to play, one screen at a time.

    Args:
        topic: A game, or another subject
    """
    return privately(_page(topic or OVERVIEW.title))


@menu("help")
async def turn_to(session: Session, picked: list[str]) -> Reply:
    return in_place(_page(picked[0]))


def _page(topic: str) -> Card:
    guide = TOPICS.find(topic, GUIDES, "Use /help alone to see them all.")
    others = [Choice(other.title, other.title) for other in GUIDES if other is not guide]
    return replace(guide, tone=Tone.OPEN, controls=[Menu("Read about…", turn_to.id(), others)])
