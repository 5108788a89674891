"""Where each post of a game stands in its chronicle: once, and in its latest wording."""

from collections.abc import Hashable, Iterator
from typing import Any

from cogs.chronicle.source import Source
from engine.core.common_facts import Cited
from engine.core.game import Entry, Fact
from engine.core.prose import Origin, Passage, Post, Shown
from engine.core.scene import Scene


class Placing:
    """Takes the entries in order."""

    def __init__(self, source: Source) -> None:
        self._added, self._folio = source.added, source.game.state.folio
        self._sealed = {post.origin for post in self._folio.sealed.values()}
        self._placed: set[Hashable] = set()

    def is_sealed(self, post: Post) -> bool:
        return post.origin in self._sealed

    def of(self, scene: Scene[Any]) -> Iterator[tuple[Fact[Any], list[Post]]]:
        """Each fact of a move that stands, with the posts that the channel got with it."""
        entry, held, cited = scene.entry, scene.state.folio.held, scene.entry.first(Cited)
        for fact, passages in _passages(entry):
            posts: list[Post] = []
            for origin, passage in passages:
                if passage.text is None:
                    posts += self._supplied(entry, passage)
                    continue
                post = Post(origin, entry.player, passage.character, passage.text)
                if cited:  # one message may have served two moves
                    posts += [post] * self._is_new((cited.url, passage.text))
                elif passage.shown in (Shown.NOW, Shown.ONCE) or self.is_sealed(post):
                    posts += [post] * (origin not in self._folio.rewrites)
            posts += [held[key] for key in fact.releases(scene.state) if key in held]
            yield fact, self._once(posts)

    def of_struck(self, entry: Entry) -> list[Post]:
        """All that was written for a move that has been undone."""
        posts = [
            Post(origin, entry.player, passage.character, passage.text)
            for _, passages in _passages(entry)
            for origin, passage in passages
            if passage.text
        ]
        return self._once([*posts, *filter(None, [self._added.get(entry.number)])])

    def _supplied(self, entry: Entry, passage: Passage) -> Iterator[Post]:
        """A story that came later stands with its move, if that has a place for one."""
        if passage.shown is not Shown.NOW:
            return
        if (added := self._added.get(entry.number)) and added.character == passage.character:
            yield added
        if edited := self._folio.held.get(passage.key):
            is_own = edited.player == entry.player
            yield edited._replace(character=passage.character) if is_own else edited

    def _once(self, posts: list[Post]) -> list[Post]:
        latest = map(self._folio.current, posts)
        return [post for post in latest if post.text and self._is_new(post.origin)]

    def _is_new(self, key: Hashable) -> bool:
        is_new = key not in self._placed
        self._placed.add(key)
        return is_new


def _passages(entry: Entry) -> Iterator[tuple[Fact[Any], list[tuple[Origin, Passage]]]]:
    slot = 0
    for fact in entry.facts:
        own = list(enumerate(fact.passages(), slot))
        slot += len(own)
        yield fact, [(Origin(entry.number, place), passage) for place, passage in own]
