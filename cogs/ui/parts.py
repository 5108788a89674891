"""An entry as the messages that a channel gets: its prose in pieces, and then its card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

from cogs.ui.card import Card, Prose
from cogs.ui.markup import length
from cogs.ui.pages import LIMIT
from cogs.ui.presenter import PRESENTERS, in_brief
from cogs.ui.render import room_beside
from cogs.ui.results import draw_result
from engine.core.prose import NARRATOR, NARRATORS_NAME, Post, Shown, is_narrator
from engine.core.routing import is_echoed
from engine.core.scene import Scene
from engine.core.server import Announcement, Message, Server
from engine.text.cutting import pieces
from engine.text.words import digest

CONTENT = 2_000
"""What a message holds outside its embeds."""
_AT_FIRST = 3_700
"""Of a card's prose, which leaves an edit some room to grow."""


@dataclass(frozen=True)
class Part:
    """One message."""

    card: Card
    player: int
    post: Post | None = None
    """The one that its prose is a piece of."""
    result: bool = False
    """Whether the entry's own card is on it."""
    voiced: bool = False
    """Whether it is to go under its character's name, rather than on the card."""

    @property
    def digest(self) -> int | None:
        if not self.card.prose:
            return None
        prose = self.card.prose[0]
        return digest(prose.text if self.voiced else prose.text + prose.footer)

    def tied(self, announcement: Announcement, message: int, **way: Any) -> Message:
        source, slot = self.post.origin if self.post else (None, None)
        return Message(
            game=announcement.game,
            entry=announcement.entry,
            message=message,
            channel=announcement.channel,
            player=self.player,
            source=source,
            slot=slot,
            digest=self.digest,
            result=self.result,
            **way,
        )


def face(scene: Scene[Any], channel: int) -> tuple[list[Post], Card | None]:
    """What one channel is shown of an entry. With bookkeeping, two may each get their share."""
    books = None if scene.state.homeless else scene.state.bookkeeping
    is_shared = books and is_echoed(scene.entry)
    if is_shared and channel != books:
        return scene.posts, PRESENTERS[scene.game.rules.kind].echo(scene)
    card = draw_result(scene)
    is_blank = not (card.title or any(card.text) or card.sections)
    return [] if is_shared else scene.posts, None if is_blank else in_brief(scene.server, card)


def parts_of(scene: Scene[Any], channel: int) -> list[Part]:
    posts, card = face(scene, channel)
    is_aside = any(passage.shown is Shown.ASIDE for passage in scene.entry.passages)
    voices, parts = scene.server.setup.posting == "character" and not is_aside, []
    for post in posts:
        prose, voiced = prose_of(scene, post), voices and not _apes_the_narrator(scene.server, post)
        for piece in pieces(post.text, repeat(CONTENT if voiced else _AT_FIRST)):
            shown = Card(prose=[replace(prose, text=piece)])
            parts.append(Part(shown, post.player, post, voiced=voiced))
    if card is None:
        return parts
    # A board is redrawn and deleted as its game goes on, so no prose may ride on it.
    if parts and not (voices or card.board) and _has_room(card, parts[-1].card.prose[0]):
        last = parts.pop()
        return [*parts, replace(last, card=replace(card, prose=last.card.prose), result=True)]
    return [*parts, Part(card, scene.entry.player, result=True)]


def _apes_the_narrator(server: Server, post: Post) -> bool:
    """A card names its writer."""
    sheet = server.characters.get(post.character)
    return sheet is not None and not sheet.npc and is_narrator(sheet.name)


def _has_room(card: Card, prose: Prose) -> bool:
    return room_beside(card, prose) >= min(length(prose.text) + LIMIT - _AT_FIRST, LIMIT)


def prose_of(scene: Scene[Any], post: Post) -> Prose:
    server = scene.server
    prose = as_character(server, post.character, post.text)
    if post.character == NARRATOR:
        narrator = PRESENTERS[scene.game.rules.kind].narrator(scene, post.player)
        prose = replace(prose, author=narrator)
    return replace(prose, footer=f"Written by {server.players[post.player].name}")


def as_character(server: Server, character: int | None, text: str) -> Prose:
    if not character:
        return Prose(text, NARRATORS_NAME if character == NARRATOR else "")
    sheet = server.characters[character]
    return Prose(text, sheet.name, sheet.avatar)


def unsent(parts: Sequence[Part], sent: Sequence[Message]) -> list[Part]:
    """Where a delivery that was cut short takes up again."""
    if any(message.result for message in sent):
        return []
    done, left = Counter(message.origin for message in sent), []
    for part in parts:
        if part.post and done[part.post.origin] and not part.result:
            done[part.post.origin] -= 1
        else:
            left.append(part)
    return left
