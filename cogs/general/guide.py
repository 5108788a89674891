"""/help: the way to a first move in each game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from discord import ButtonStyle, app_commands

from cogs.games import GAMES
from cogs.pipeline.actions import button, menu
from cogs.pipeline.commands import Options, Suggestion, served, suggest, suggests
from cogs.pipeline.features import Feature
from cogs.ui.card import Button, Card, Choice, Menu, Reply, Tone, in_place, lines, privately
from cogs.ui.characters import HOME
from engine import limits
from engine.core.house_rules import HouseRules
from engine.runtime.session import Session
from engine.text.catalog import Catalog
from engine.text.words import fold, prose


def _overview(features: Iterable[Feature]) -> Card:
    return Card(
        "Roundkeeper",
        [
            "**`/play` is the one command to learn.** It shows what is waiting for you, and has "
            "a button for all that you can do.",
            "You write the story. I know the rules, roll the dice and keep the score.",
            *(feature.pitch for feature in features),
            lines(
                "A refused command is shown only to you, and costs nothing.",
                "GMs are members with Manage Server, or with the role chosen in **Set up**.",
            ),
        ],
    )


OVERVIEW = _overview(GAMES)
RUNNING_GAMES = Card(
    "For GMs, and putting things right",
    [
        "`/play` has **Start an event**, **Close round**, **GM tools** and **Corrections**. "
        "To type instead:",
        lines(
            "`/event start` begins an event, which then runs itself.",
            "`/event list` shows them all, and `/event epilogue` has the last word on one.",
            "`/rules import` gives your server its own ranks, categories and prices.",
            "`/setup` sets the GM role, the time zone, how prose appears, and bookkeeping.",
            "The `character` option moves an NPC, or an absent player's character.",
        ),
        lines(
            "`/undo` takes back a game's latest move. In a fight, its players can agree to that.",
            "`/event void` strikes an earlier attempt, and `/problem edit` mends a problem.",
            "`/history` lists every move, and `/export` gives a game as a book.",
        ),
        lines(
            "`/me` shows what is waiting for you, and `/odds` your exact chances.",
            "`/verify` checks a finished game's dice.",
            "`/privacy export` and `/privacy forget` are for your own data.",
        ),
    ],
)
TOPICS = Catalog[Card]("topic", lambda guide: guide.title)


def _pages(features: Sequence[Feature], rules: HouseRules) -> list[Card]:
    guides = (guide for feature in features for guide in feature.guides_under(rules))
    return [_overview(features), *guides, RUNNING_GAMES]


def _guides(session: Session) -> list[Card]:
    """Without the games that the host has left out."""
    offered = [feature for feature in GAMES if session.caller.is_offered(feature.game)]
    return _pages(offered, session.server.rules)


@suggests
async def topics(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    return suggest(TOPICS, typed, _guides(session))


@app_commands.command(name="help")
@app_commands.autocomplete(topic=topics)
@served
async def help_(session: Session, topic: str | None = None) -> Reply:
    """Learn to play, one screen at a time.

    Args:
        topic: A game, or another subject
    """
    return privately(_page(session, topic or OVERVIEW.title))


@button("help-open")
async def open_help(session: Session) -> Reply:
    return privately(_page(session, OVERVIEW.title))


@menu("help")
async def turn_to(session: Session, picked: list[str]) -> Reply:
    return in_place(_page(session, picked[0]))


def _page(session: Session, topic: str) -> Card:
    prose(topic, "A topic", limits.NAME)  # it becomes a pattern, which `re` keeps
    guides = _guides(session)
    guide = _about(topic, guides) or TOPICS.find(topic, guides, "Use /help alone to see them all.")
    others = [Choice(other.title, other.title) for other in guides if other is not guide]
    controls = Menu("Read about…", turn_to.id(), others), Button("Play", HOME, ButtonStyle.primary)
    return replace(guide, tone=Tone.OPEN, controls=controls)


def _about(word: str, guides: list[Card]) -> Card | None:
    """The page that has a word in its title, or else that uses it most."""
    stem = re.compile(rf"\b{re.escape(fold(word).strip('/').removesuffix('s'))}", re.IGNORECASE)

    def relevance(guide: Card) -> tuple[bool, int]:
        return bool(stem.search(guide.title)), len(stem.findall(" ".join(filter(None, guide.text))))

    best = max(guides[1:], key=relevance)
    return best if any(relevance(best)) and not TOPICS.matches(word, guides) else None
