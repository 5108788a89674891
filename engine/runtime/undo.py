"""Taking back a game's latest move. An undo is a new entry, which strikes earlier ones."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from msgspec import structs

from engine.core.common_facts import UndoAsked, Undone
from engine.core.game import CLOCK, Entry, Facts, Game, S, State, Turn, standing
from engine.core.scene import Scene, written_in
from engine.core.server import Server
from engine.refusal import Refusal
from engine.runtime import claims
from engine.runtime.absence import without
from engine.runtime.session import Session
from engine.store.journals import Tail
from engine.text.words import Words


def latest_move(journal: Sequence[Entry]) -> tuple[Entry, list[Entry]]:
    """The entry that an undo is about, and the housekeeping that has come since."""
    entries = standing(journal)
    since = list(takewhile(lambda entry: entry.routine, reversed(entries)))
    move = entries[-1 - len(since)]
    if move.number == 1:
        raise Refusal("There is nothing to undo: this game is at its start.")
    return move, since


def _sealed_for(reveal: Entry, journal: Sequence[Entry]) -> list[Entry]:
    """The secret choices that an entry revealed. Everyone has seen them, so all choose anew."""
    if not reveal.reveals:
        return []
    earlier = (entry for entry in reversed(standing(journal)) if entry.number < reveal.number)
    return [entry for entry in takewhile(lambda e: not e.reveals, earlier) if entry.sealed]


def _shows_what_to_strike(tail: Sequence[Entry]) -> bool:
    """Whether the end of a journal holds the latest move, and all that was sealed for it."""
    moves = [entry for entry in standing(tail) if not entry.routine]
    return bool(moves) and (not moves[-1].reveals or any(move.reveals for move in moves[:-1]))


async def _tail(session: Session, game: Game[S]) -> Tail[S]:
    journal = session.journal_of(game.rules, game.number)
    return await journal.tail(game.checkpoints, game.entries, game.entries, _shows_what_to_strike)


async def next_to_undo(session: Session, game: Game[Any]) -> Entry | None:
    moves = [entry for entry in standing((await _tail(session, game)).entries) if not entry.routine]
    return moves[-1] if moves and moves[-1].number > 1 else None


async def undo(
    session: Session, game: Game[Any], reason: Words | None = None, *, entry: int | None = None
) -> None:
    """Undo as a GM, or ask or agree to as a contestant. `entry` is the move that they mean."""
    tail = await _tail(session, game)
    journal = tail.entries
    if game.rules.retract and all(e.routine or e.number == 1 for e in standing(journal)):
        session.play(game, game.rules.retract)
        return
    move, since = latest_move(journal)
    if entry not in (None, move.number):
        raise Refusal("The game has moved on since that undo was asked for.", game=game.number)
    about = Scene(session.server, await tail.through(move.number).replay(), move)
    turn = session.turn(game.state)
    if not turn.gm and (missing := _yet_to_agree(session.server, game.state, turn, move, since)):
        asked = UndoAsked(move.number, missing, reason)
        session.enter(game, turn, iter([asked]), game.state.ledger, about=about)
        return
    struck = [move, *(e for e in since if not e.lasting), *_sealed_for(move, journal)]
    await _strike(session, game, tail, struck, about, reason, agreed=not turn.gm)


def _yet_to_agree(
    server: Server, state: State, turn: Turn, move: Entry, since: Sequence[Entry]
) -> tuple[int, ...]:
    """Everyone in the game has a say, and so has whoever made the move, in it or not.

    Nobody waits for a player who has been skipped or forgotten.
    """

    def players_of(characters: Iterable[int]) -> set[int]:
        return {turn.characters[number].player for number in characters}

    players = players_of(state.contestants())
    parties = players and players | ({move.player} - {CLOCK})
    parties = {player for player in parties if server.players[player].user is not None}
    if turn.player not in parties or len(parties) < 2:
        raise Refusal("Only a GM can undo a move here, or in a fight all its players together.")
    skipped = players_of(state.absentees()) - players_of(state.active())
    asked = {entry.player for entry in since if entry.first(UndoAsked)}
    missing = parties - skipped - asked - {turn.player}
    if missing and turn.player in asked:
        raise Refusal("You have asked for this undo already. It waits for the others.")
    return tuple(sorted(missing))


async def _strike(
    session: Session,
    game: Game[S],
    tail: Tail[S],
    struck: Sequence[Entry],
    about: Scene[S],
    reason: Words | None,
    *,
    agreed: bool,
) -> None:
    numbers = tuple(sorted(entry.number for entry in struck))
    rewound = await tail.replay(without=numbers)
    before, state = game.state, rewound.state
    if before.homeless and not state.homeless and session.caller.channel:
        header = session.server.games[game.number]
        session.save(structs.replace(header, channel=session.caller.channel, board=None))
    await claims.require_free(session, rewound)

    turn = replace(
        session.turn(state, ledger_before=before.ledger), undoes=about.entry, undoes_from=before
    )
    owned = (a for a in before.ledger.keys() | state.ledger.keys() if turn.owns(a.character))
    gains = any(state.ledger.get(account, 0) > before.ledger.get(account, 0) for account in owned)
    own_favour = not agreed and (gains or game.rules.favours(about.entry, turn))

    server = session.server
    forgotten = [p.number for p in server.players.values() if p.user is None]

    def facts() -> Facts[S]:
        yield Undone(about.entry.number, agreed, own_favour, reason)
        yield from game.rules.resume(state, turn)
        for player in forgotten:  # or the game would wait for them again
            theirs = [c.number for c in server.characters_of(player, retired=True)]
            yield from without(state, turn, game.rules, player, theirs)

    session.enter(rewound, turn, facts(), before.ledger, strikes=numbers, about=about)
    session.revise_rewritten(rewound, before.folio.rewritten)
    kept = {state.folio.current(post).text for post in state.folio.held.values()}
    written = (post for entry in struck for post in written_in(entry, sealed_too=True))
    purposes = {e.number: why for e in struck for f in e.facts if (why := f.purpose(game.number))}
    session.give_back((post for post in written if post.text not in kept), purposes)
