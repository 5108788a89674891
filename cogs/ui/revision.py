"""What the messages of an entry should show by now, after edits, undos and corrections."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from typing import Any, NamedTuple

from cogs.ui.card import Card, Prose
from cogs.ui.pages import LIMIT
from cogs.ui.parts import CONTENT, Part, face, prose_of
from cogs.ui.presenter import PRESENTERS
from cogs.ui.render import room_beside
from cogs.ui.results import struck_out
from engine.core.common_facts import UndoAsked
from engine.core.game import State
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Message
from engine.text.cutting import cut, pieces

_SLACK = 100
"""For formatting that has to be opened again in the embed."""


class Change(NamedTuple):
    message: Message | None
    """None for prose that has outgrown its messages, and goes on at the foot of the channel."""
    part: Part | None
    """None for a message that has nothing left to show."""

    @property
    def is_made(self) -> bool:
        old, new = self
        return bool(old and new and not old.result and new.digest == old.digest)


def changes(
    scene: Scene[Any], now: State, struck: Container[int], messages: Sequence[Message]
) -> Iterator[Change]:
    """For the messages in one channel. `scene` is a replay, which this uses up."""
    entry, board = scene.entry, scene.server.games[scene.game.number].board
    undone = entry.number in struck
    if undone and entry.routine and not entry.first(UndoAsked):
        return
    mark = "Undone" if undone else PRESENTERS[scene.game.rules.kind].amend(scene, now)
    scene.state.folio.narrated = now.folio.narrated
    posts, card = face(scene, messages[0].channel)
    if card and mark:
        card = replace(card, controls=()) if entry.routine else struck_out(card, mark)
    elif card and card.board:
        card = None  # what it shows is the board's business
    card = card and card.silent()

    shown: dict[int, Part] = {}
    over: list[Change] = []
    for post in map(now.folio.current, posts):
        if undone and post.origin.entry not in struck:  # it is sealed, or unwon, once more
            continue
        own = [message for message in messages if message.origin == post.origin]
        prose = prose_of(scene, post)
        prose = replace(prose, footer=f"{prose.footer} · {mark}") if mark else prose
        for message, piece in _laid_out(post, prose, own, card):
            if message is None:
                over.append(Change(None, piece))
            else:
                shown[message.message] = piece
    for message in messages:
        part = shown.get(message.message)
        if not message.result:
            yield Change(message, part)
        elif card and not (board and board.message == message.message):
            part = part or Part(Card(), entry.player)
            yield Change(
                message, replace(part, card=replace(card, prose=part.card.prose), result=True)
            )
    yield from over


def _laid_out(
    post: Post, prose: Prose, messages: Sequence[Message], card: Card | None
) -> Iterator[tuple[Message | None, Part]]:
    def part(text: str, voiced: bool = False) -> Part:
        return Part(Card(prose=[replace(prose, text=text)]), post.player, post, voiced=voiced)

    rest: str = post.text
    for message in messages:
        if not rest:
            return
        if message.webhook:  # the last takes what is over in an embed
            room = LIMIT - _SLACK if message is messages[-1] else CONTENT
        else:
            room = room_beside(card, prose) if card and message.result else LIMIT
        piece, rest = cut(rest, room)
        yield message, part(piece, bool(message.webhook))
    for piece in pieces(rest, repeat(LIMIT)):
        yield None, part(piece)
