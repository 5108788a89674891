"""A game's entries as the chapters of a chronicle. Each game's presenter says what they hold."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from cogs.chronicle.mentions import spelled_out
from cogs.chronicle.model import Chapter, Chronicle, Footnote, Item, Role, Told, Voice
from cogs.chronicle.placing import Placing
from cogs.chronicle.source import Source
from cogs.ui.chronicle import Aside, Heading, Line
from cogs.ui.history import author, line_of
from cogs.ui.presenter import as_aside
from engine.core.common_facts import Undone
from engine.core.folds import Fold
from engine.core.game import CommonFact, Fact, Game
from engine.core.prose import NARRATOR, NARRATORS_NAME, Post
from engine.core.scene import Scene
from engine.records.history import has_secrets
from engine.slices import sliced
from engine.text.times import zone_name

ONLY_ITS_OWN = (
    "This chronicle holds only what was given to Roundkeeper. "
    "Posts that were made by hand or through other bots are not in it."
)
_ONE_READERS = "It may hold secrets that the one who asked for it was allowed to see."


async def chronicle_of(
    source: Source, others: Sequence[Told] = (), scope: str = ONLY_ITS_OWN
) -> Chronicle:
    """`others` are the channel's other posts in order, and `scope` says which those are."""
    book, rules = _Book(source, others), source.game.rules
    fold = Fold(Game(rules, source.game.number, rules.state()), source.struck)
    async for entry in sliced(source.entries):
        fold.take(entry)
        await book.catch_up(entry.at)
        if entry.number not in source.struck:
            # A game of its own, since a presenter may amend it.
            book.take(Scene(source.server, replace(fold.game), entry))
        elif not entry.routine:
            book.take_struck(Scene(source.server, fold.game, entry))
    await book.catch_up(None)
    return await book.bound(scope)


class _Book:
    def __init__(self, source: Source, others: Sequence[Told]) -> None:
        self._source, self._presenter, self._now = source, source.presenter, source.game.state
        self._zone = ZoneInfo(source.server.setup.timezone)
        self._placing = Placing(source)
        self._others = deque(others)
        self._times = {entry.number: entry.at for entry in source.entries}
        self._cast = dict(source.frame.cast)
        self._chapters = [Chapter("")]
        self._appendix: list[Footnote] = []

    async def catch_up(self, until: datetime | None) -> None:
        async for other in sliced(self._others_before(until)):
            self._add(self._localized(other), other.at)

    def take(self, scene: Scene[Any]) -> None:
        entry, lines = scene.entry, list[Line]()
        mark = self._presenter.amend(scene, self._now)
        for fact, posts in self._placing.of(scene):
            lines += self._recount(scene, fact, posts)
        if mark:
            self._note(scene, mark, lines)
            return
        backstage = [line for line in lines if isinstance(line, Aside) and line.backstage]
        self._note(scene, "", backstage)
        self._write((line for line in lines if line not in backstage), scene)
        if entry is self._source.last_move:
            self._write(self._source.frame.outcome)

    def take_struck(self, scene: Scene[Any]) -> None:
        told = [a for fact in scene.entry.facts for a in as_aside(line_of(scene, fact), fact)]
        self._note(scene, "Undone", [*self._placing.of_struck(scene.entry), *told])

    async def bound(self, scope: str) -> Chronicle:
        source, frame, server = self._source, self._source.frame, self._source.server
        self._write(() if source.last_move else frame.outcome)
        self._write(frame.epilogue)
        last = source.last_move or source.entries[-1]
        first = min(frame.began_at or source.entries[0].at, last.at)
        scores = self._presenter.scores(server, self._now)
        return Chronicle(
            title=self._presenter.title(server, self._now),
            game=f"{source.game.rules.kind.title()} #{source.game.number}",
            days=(self._local(first).date(), self._local(last.at).date()),
            opening=self._items(frame.opening),
            cast=[self._role(*role) async for role in sliced(self._cast.items())],
            chapters=[chapter for chapter in self._chapters if chapter.items],
            scores=[list(map(_cell, row)) for row in scores] if scores[1:] else [],
            appendix=self._appendix,
            notes=[
                scope,
                *[_ONE_READERS] * has_secrets(source.game.rules),
                f"Time zone: {zone_name(server.setup.timezone)}.",
            ],
        )

    def _recount(self, scene: Scene[Any], fact: Fact[Any], posts: list[Post]) -> Iterable[Line]:
        if isinstance(fact, Undone):
            return as_aside(line_of(scene, fact), fact, backstage=True)
        if isinstance(fact, CommonFact):
            return posts
        return self._presenter.recount(scene, fact, posts, self._now)

    def _write(self, lines: Iterable[Line], scene: Scene[Any] | None = None) -> None:
        for line in lines:
            if not isinstance(line, Heading):
                for item in self._items([line], scene):
                    self._add(item, scene.entry.at if scene else None)
            elif line.title != self._chapters[-1].title:
                self._chapters.append(Chapter(line.title))
            if isinstance(line, Post) and line.character != NARRATOR:
                self._cast.setdefault(line.character, "")

    def _add(self, item: Item, at: datetime | None) -> None:
        chapter = self._chapters[-1]
        chapter.items.append(item)
        if day := at and self._local(at).date():
            chapter.days = (chapter.days[0] if chapter.days else day, day)

    def _note(self, scene: Scene[Any], mark: str, lines: Iterable[Line]) -> None:
        if items := self._items(lines, scene):
            at = self._local(scene.entry.at)
            self._appendix.append(Footnote(scene.entry.number, mark, author(scene), at, items))

    def _items(self, lines: Iterable[Line], scene: Scene[Any] | None = None) -> list[Item]:
        items = (self._item(line, scene) for line in lines if not isinstance(line, Heading))
        return [item for item in items if item != Aside("")]

    def _item(self, line: Post | Item, scene: Scene[Any] | None) -> Item:
        if isinstance(line, Aside):
            return replace(line, text=self._read(line.text), words=self._read(line.words))
        if not isinstance(line, Post):
            return line
        if line.character != NARRATOR:
            voice = self._voice(line.character)
        else:
            name = self._presenter.narrator(scene, line.player) if scene else NARRATORS_NAME
            voice = Voice(name, narrates=name == NARRATORS_NAME)
        writer, at = self._source.server.players[line.player].name, self._times[line.origin.entry]
        return self._localized(Told(voice, writer, at, line.text, self._placing.is_sealed(line)))

    def _role(self, character: int, note: str) -> Role:
        server = self._source.server
        sheet = server.characters[character]
        player = "the GMs" if sheet.npc else server.player_of(character).name
        return Role(self._voice(character), player, note, self._read(sheet.description or ""))

    def _voice(self, character: int) -> Voice:
        sheet = self._source.server.characters[character]
        return Voice(sheet.name, sheet.avatar)

    def _others_before(self, until: datetime | None) -> Iterator[Told]:
        while self._others and not (until and self._others[0].at > until):
            yield self._others.popleft()

    def _localized(self, post: Told) -> Told:
        return replace(post, at=self._local(post.at), text=self._read(post.text))

    def _local(self, moment: datetime) -> datetime:
        return moment.astimezone(self._zone)

    def _read(self, text: str) -> str:
        return spelled_out(text, self._zone.key)


def _cell(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
