"""/undo, for any game."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import discord
from discord import ButtonStyle, app_commands

from cogs.general.history import transcript_of
from cogs.pipeline.actions import button
from cogs.pipeline.game_option import games, own_game
from cogs.pipeline.serve import serve
from cogs.ui.card import Button, Card, Control, Reply, lines, privately
from cogs.ui.common_cards import AGREE
from cogs.ui.history import tell
from cogs.ui.markup import bold, clip, escape
from cogs.ui.presenter import PRESENTERS
from cogs.ui.results import way_to_edit
from cogs.writing.edit_post import once_noted
from engine.core.game import Game, Rules
from engine.core.prose import Origin
from engine.refusal import Refusal
from engine.runtime import lookup, undo
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text import words

_LOOKED_AT, _OFFERED = 10, 3


@app_commands.command(name="undo")
@app_commands.autocomplete(game=games())
async def undo_(
    interaction: discord.Interaction, game: str | None = None, reason: str | None = None
) -> None:
    """Take back a game's latest move: a GM's right, or in a fight everyone's by agreement.

    Args:
        game: Which game; by default your own here, or else the one last played
        reason: Why, for everyone to read
    """

    async def handler(session: Session) -> Reply | None:
        meant = await own_game(session, game)
        may_mislead = meant.rules.facts and not (game or reason)
        if may_mislead and (edit := await _way_to_own_post(session)):
            text = "You have just posted, and `/undo` takes back moves, not posts."
            move = Button("Undo the latest move", anyway.id(meant.number, meant.entries))
            return privately(Card(text=[text], controls=[*edit, move]))
        await undo.undo(session, meant, words.reason(reason))
        return None

    await serve(interaction, once_noted(interaction, handler))


async def _way_to_own_post(session: Session) -> Sequence[Control]:
    """If that is the last thing here, the caller may not mean the move before it."""
    tie = await session.messages.last_in(session.server.id, session.caller.here)
    if tie is None or tie.player != session.player.number:
        return ()
    game = await load_game(session, tie.game)
    entry = await session.journal_of(game.rules, tie.game).entry(game.entries)
    if not (entry.number == tie.entry and entry.lasting and entry.speaks):
        return ()
    return way_to_edit(tie.game, Origin(entry.number, 0)).controls


async def within_reach(session: Session) -> list[Game[Any]]:
    """The latest games with a move that the caller may undo, or ask to."""
    games, here = session.server.games, lookup.recent(session)
    near = (games[number] for number in (*here, *lookup.elsewhere(session, besides=set(here))))
    played = (h for h in near if _has_moves(session.kinds[h.kind]) and session.may_see(h))

    def has_a_say(game: Game[Any]) -> bool:
        person = session.person(game.state)
        return person.gm or any(map(person.plays, game.state.contestants()))

    loaded = await session.load_many(islice(played, _LOOKED_AT))
    return [game for game in loaded if game.entries > 1 and has_a_say(game)][:_OFFERED]


def _has_moves(rules: Rules[Any]) -> bool:
    """Bookkeeping that is retracted as a whole has a button on its own card."""
    return bool(rules.facts) and not (rules.aside and rules.retract)


@button("undo-choose")
async def choose(session: Session) -> Reply:
    told, buttons = [], []
    for game in await within_reach(session):
        if (move := await undo.next_to_undo(session, game)) is None:
            continue
        [step] = [s async for s in transcript_of(session, game).steps(move.number, move.number)]
        line = " ".join(text.partition("\n")[0] for text in tell(step)) or "A sealed move."
        name = PRESENTERS[game.rules.kind].name(session.server, game)
        told.append(lines(bold(name), clip(escape(line), 300)))
        label = f"Undo in {game.rules.kind} #{game.number}"
        buttons.append(Button(label, anyway.id(game.number, game.entries), ButtonStyle.danger))
    return privately(Card("Undo a move", told or ["There is none to undo."], controls=buttons))


@button("undo-anyway")
async def anyway(session: Session, number: int, entries: int) -> None:
    game = await load_game(session, number)
    if game.entries != entries:
        raise Refusal("The game has moved on since, so nothing was undone.", game=number)
    await undo.undo(session, game)


@button(AGREE)
async def agree(session: Session, game: int, entry: int) -> None:
    await undo.undo(session, await load_game(session, game), entry=entry)
