"""The cards that are the same in every game: nudges, lapses and undos."""

from collections.abc import Collection
from typing import Any

from discord import ButtonStyle

from cogs.ui.card import Button, Card, Link, Tone, lines
from cogs.ui.markup import clip, escape, when
from cogs.ui.presenter import PRESENTERS, board_url, draw_board, seal_note, users_of
from engine.core.common_facts import Narrated, UndoAsked, Undone
from engine.core.scene import Scene
from engine.core.waiting import Lapsed, Nudged, Waiting
from engine.records import history
from engine.text.words import Words, listed

AGREE = "undo"
"""The name of the button with which a player agrees to an undo."""


def common_card(scene: Scene[Any]) -> Card | None:
    match scene.entry.facts[0]:
        case Nudged(characters):
            return _nudge(scene, characters)
        case Lapsed(characters):
            return _lapse(scene, characters)
        case UndoAsked() as asked:
            return _undo_asked(scene, asked)
        case Undone() as undone:
            return _undone(scene, undone)
    entry = scene.entry
    if post := entry.first(Narrated):
        is_linked = post.url and post.url.startswith("https://")
        return Card(text=[f"The story of [an earlier move]({post.url})."] * bool(is_linked))
    loud = entry.speaks or any(fact.announced for fact in entry.facts)
    return None if loud else _stood_in(scene)


def signature(scene: Scene[Any], reason: Words | None, own_favour: bool = False) -> str:
    """Who made a correction, and why."""
    name = escape(scene.server.players[scene.entry.player].name)
    favour = ", **in their own favour**" if own_favour else ""
    return f"By {name}{favour}" + (f": {escape(reason)}" if reason else ".")


def _nudge(scene: Scene[Waiting], characters: tuple[int, ...]) -> Card:
    names = listed(escape(scene.server.characters[number].name) for number in characters)
    ends, way = when(scene.state.patience_with(characters)), _going_on(scene, characters)
    return Card(
        text=[f"Still waiting for {names}. From {ends} the others may {way}."],
        tone=Tone.WARNING,
        author=_name(scene),
        controls=[Link("Go to the card", board_url(scene.server, scene.game.number))],
        pings=users_of(scene.server, characters),
    )


def _lapse(scene: Scene[Waiting], characters: tuple[int, ...]) -> Card:
    server, game = scene.server, scene.game
    names = listed(escape(server.characters[number].name) for number in characters)
    skip = PRESENTERS[game.rules.kind].skip(server, game)
    way = _going_on(scene, scene.state.silent())
    return Card(
        text=[f"Time is up for {names}. You may {way}, or wait longer."],
        tone=Tone.WARNING,
        author=_name(scene),
        controls=[*filter(None, [skip]), Link("Go to the card", board_url(server, game.number))],
        pings=users_of(server, scene.state.kept_waiting()),
    )


def _going_on(scene: Scene[Waiting], absent: Collection[int]) -> str:
    wins = PRESENTERS[scene.game.rules.kind].skip_wins(scene.state, absent)
    return "skip them and so win the fight" if wins else "go on without them"


def _undo_asked(scene: Scene[Any], asked: UndoAsked) -> Card:
    players = [scene.server.players[number] for number in asked.waiting_for]
    waiting = f"Waiting for {listed(escape(player.name) for player in players)} to agree."
    return Card(
        "Undo this move?",
        [_move(scene), lines(signature(scene, asked.reason), waiting)],
        tone=Tone.WARNING,
        author=_name(scene),
        controls=[
            Button("Agree", f"{AGREE}:{scene.game.number}:{asked.entry}", ButtonStyle.primary)
        ],
        pings=[player.user for player in players if player.user],
    )


def _undone(scene: Scene[Any], undone: Undone) -> Card:
    server, game, state = scene.server, scene.game, scene.state
    presenter = PRESENTERS[game.rules.kind]
    by = "All agreed." if undone.agreed else signature(scene, undone.reason, undone.own_favour)
    sequels = (presenter.tell(scene, fact) for fact in scene.entry.facts[1:])
    board = None if state.over else draw_board(server, game)
    reopened = any(seal.since == scene.entry.number for seal in server.games[game.number].seals)
    return Card(
        "Undone",
        [
            lines(_move(scene), _story_note(scene)),
            lines(by, *(escape(line) for line in sequels if line)),
            presenter.status(server, state),
        ],
        tone=Tone.WARNING,
        author=_name(scene),
        footer=seal_note(server, game) if reopened else "",
        controls=[Link("Go to the card", board_url(server, game.number))] if board else [],
        pings=[*(board.pings if board else ()), *([] if undone.agreed else _overruled(scene))],
    )


def _overruled(scene: Scene[Any]) -> list[int]:
    """Whose move someone else has undone. They may have to make it again, and in time."""
    assert scene.about is not None
    move = scene.about.entry
    whose = move.stood_in_for or move.player
    if not whose or whose == scene.entry.player:
        return []
    return [*filter(None, [scene.server.players[whose].user])]


def _stood_in(scene: Scene[Any]) -> Card:
    """For a move that would otherwise show only on the board. The footer says who made it."""
    link = Link("Go to the card", board_url(scene.server, scene.game.number))
    return Card(
        text=["A move was made for an absent player."], author=_name(scene), controls=[link]
    )


def _story_note(scene: Scene[Any]) -> str | None:
    posts = scene.about.posts if scene.about else ()
    if any(post.text and post.origin.entry in scene.entry.strikes for post in posts):
        return "Its story stays, and is in `/drafts` too. If it is posted again, it moves down."
    return None


def _move(scene: Scene[Any]) -> str:
    """The move that an undo is about, as far as anyone may know it."""
    about = scene.about
    assert about is not None
    tell = PRESENTERS[scene.game.rules.kind].tell
    facts = history.seen(about.entry, history.anyone(scene.server), about.state)
    told = [line.partition("\n")[0] for fact in facts if (line := tell(about, fact))]
    text = " ".join(told) or f"A sealed move by {scene.server.players[about.entry.player].name}."
    return f"Move {about.entry.number}: {clip(escape(text), 900)}"


def _name(scene: Scene[Any]) -> str:
    return PRESENTERS[scene.game.rules.kind].name(scene.server, scene.game)
