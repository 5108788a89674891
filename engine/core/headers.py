"""The headers of a server's games, and the indexes that spare a question the rest of them."""

from array import array
from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import ItemsView, Iterable, Iterator, KeysView, MutableMapping, ValuesView
from enum import IntEnum
from heapq import merge
from itertools import islice
from typing import Any

from msgspec import msgpack

from engine.core.awaited import NOBODY, Awaited
from engine.core.header import Header

_pack, _unpack = msgpack.Encoder().encode, msgpack.Decoder(Header).decode


class Stage(IntEnum):
    RUNNING = 1
    OVER = 2
    STOPPED = 3
    """Over, and its channel is deleted."""


Stages = tuple[Stage, ...]
RUNNING: Stages = (Stage.RUNNING,)
FINISHED: Stages = (Stage.OVER, Stage.STOPPED)
ALL: Stages = tuple(Stage)


class _Index(dict[int, set[int]]):
    """The running games of each character, or of each player."""

    links = 0

    def move(self, game: int, before: tuple[int, ...], after: tuple[int, ...]) -> None:
        old, new = set(before), set(after)
        for key in old - new:
            self[key].remove(game)
            if not self[key]:
                del self[key]
        for key in new - old:
            self.setdefault(key, set()).add(game)
        self.links += len(new) - len(old)

    def of(self, keys: Iterable[int]) -> set[int]:
        return set().union(*(self[key] for key in keys if key in self))


_GMS, _ANYONE = -1, -2
"""They stand among the numbers of the players who are awaited."""


def _players(awaited: Awaited) -> tuple[int, ...]:
    return awaited.players + (_GMS,) * awaited.gms + (_ANYONE,) * awaited.anyone


class Headers(MutableMapping[int, Header]):
    """By number, and in that order. Those of finished games are packed into a fifth of the room."""

    def __init__(self) -> None:
        self.running: dict[int, Header] = {}
        self.surveyed: set[str] = set()
        """The kinds of which every running game's header is known to say whom it awaits."""
        self._packed: list[bytes | None] = [None]
        self._packed_size = self._count = self._shelf_count = 0
        self._played = array("d", [0])
        self._shelves: dict[tuple[str, Stage], dict[int, array[int]]] = defaultdict(dict)
        """By kind and stage, and then by channel: games in the order of their last play."""
        self._oldest_first: dict[str, array[int]] = {}
        self._entered = _Index()
        self._characters_awaited = _Index()
        self._players_awaited = _Index()

    # As a mapping

    def __getitem__(self, number: int) -> Header:
        if header := self.running.get(number):
            return header
        if packed := self._finished(number):
            return _unpack(packed)
        raise KeyError(number)

    def __contains__(self, number: object) -> bool:
        return number in self.running or self._finished(number) is not None

    def __setitem__(self, number: int, header: Header) -> None:
        self.swap(number, header)

    def __delitem__(self, number: int) -> None:
        if number not in self:
            raise KeyError(number)
        self.swap(number, None)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[int]:
        return filter(self.__contains__, range(len(self._packed)))

    def __reversed__(self) -> Iterator[int]:
        return filter(self.__contains__, reversed(range(len(self._packed))))

    def keys(self) -> KeysView[int]:
        return _Keys(self)

    def values(self) -> ValuesView[Header]:
        return _Values(self)

    def items(self) -> ItemsView[int, Header]:
        return _Items(self)

    # Questions

    def kinds_in(self, channel: int | None) -> set[str]:
        return {kind for (kind, _), shelves in self._shelves.items() if channel in shelves}

    def last_running(self, channel: int | None, kind: str) -> int | None:
        """The one that was last played."""
        rack = self._shelves.get((kind, Stage.RUNNING), {})
        return rack[channel][-1] if channel is not None and channel in rack else None

    def shelves(
        self, channels: Iterable[int | None], kinds: Iterable[str], stages: Stages
    ) -> list["array[int]"]:
        """The games of each channel, kind and stage, in the order of their last play."""
        racks = [rack for k in kinds for stage in stages if (rack := self._shelves.get((k, stage)))]
        return [rack[c] for c in channels if c is not None for rack in racks if c in rack]

    def shelves_elsewhere(
        self, channels: tuple[int | None, ...], kinds: Iterable[str], stages: Stages, most: int
    ) -> list["array[int]"]:
        """For each kind and stage, those of the other channels that have last gained a game."""
        racks = [rack for k in kinds for stage in stages if (rack := self._shelves.get((k, stage)))]
        return [
            rack[channel]
            for rack in racks
            for channel in islice((c for c in reversed(rack) if c not in channels), most)
        ]

    def latest_first(self, shelves: Iterable["array[int]"]) -> Iterator[int]:
        """Take what is needed of it before anything is played."""
        return merge(*map(reversed, shelves), key=self.place, reverse=True)

    def place(self, number: int) -> tuple[float, int]:
        """A game's place in the order of play."""
        return self._played[number], number

    def running_of(self, kind: str) -> Iterable[int]:
        """The oldest first."""
        return self._oldest_first.get(kind, ())

    def entrants(self) -> Iterable[int]:
        """The characters that have entered any running game."""
        return self._entered.keys()

    def entered_by(self, characters: Iterable[int]) -> set[int]:
        return self._entered.of(characters)

    def awaiting(self, whom: Awaited) -> set[int]:
        """Of the kinds that are `surveyed`, these are all."""
        by_character = self._characters_awaited.of(whom.characters)
        return by_character | self._players_awaited.of(_players(whom))

    @property
    def weight(self) -> int:
        """Roughly, in bytes."""
        indexes = (self._entered, self._characters_awaited, self._players_awaited)
        return (
            self._packed_size
            + 70 * self._count
            + 450 * len(self.running)
            + 200 * self._shelf_count
            + sum(280 * len(index) + 70 * index.links for index in indexes)
        )

    # Keeping them

    def swap(self, number: int, new: Header | None) -> Header | None:
        """Set a game's header, or with None remove it, and give the one that it had."""
        while len(self._packed) <= number:
            self._packed.append(None)
            self._played.append(0)
        old = self.running.get(number)
        if packed := self._packed[number]:
            old, self._packed[number] = _unpack(packed), None
            self._packed_size -= len(packed)
        if new and new.over:
            self._packed[number] = packed = _pack(new)
            self._packed_size += len(packed)
        self._count += (new is not None) - (old is not None)
        self._shelve(number, old, new)
        before = None if old and old.over else old
        after = None if new and new.over else new
        if before or after:
            self._index(number, before, after)
        return old

    def _finished(self, number: object) -> bytes | None:
        if isinstance(number, int) and 0 <= number < len(self._packed):
            return self._packed[number]
        return None

    def _shelve(self, number: int, old: Header | None, new: Header | None) -> None:
        origin, target = old and _shelf_of(old), new and _shelf_of(new)
        if origin:
            rack, channel = self._shelves[origin[0]], origin[1]
            shelf = rack[channel]
            last = shelf[-1] == number
            del shelf[-1 if last else bisect_left(shelf, self.place(number), key=self.place)]
            if not shelf and origin != target:
                del rack[channel]
                self._shelf_count -= 1
        if new and target:
            if origin != target:
                rack, channel = self._shelves[target[0]], target[1]
                self._shelf_count += channel not in rack
                shelf = rack[channel] = rack.pop(channel) if channel in rack else array("I")
            self._played[number] = played = new.played_at.timestamp()
            if shelf and self._played[shelf[-1]] >= played:
                insort(shelf, number, key=self.place)
            else:
                shelf.append(number)

    def _index(self, number: int, old: Header | None, new: Header | None) -> None:
        """Each is None unless the game runs."""
        if new:
            self.running[number] = new
            if not old:
                insort(self._oldest_first.setdefault(new.kind, array("I")), number)
            if new.awaits is None:
                self.surveyed.discard(new.kind)
        elif old:
            del self.running[number]
            numbers = self._oldest_first[old.kind]
            del numbers[bisect_left(numbers, number)]
        before, after = old.entrants if old else (), new.entrants if new else ()
        if before != after:
            self._entered.move(number, before, after)
        was, now = (old and old.awaits) or NOBODY, (new and new.awaits) or NOBODY
        if was.characters != now.characters:
            self._characters_awaited.move(number, was.characters, now.characters)
        if (was.players, was.gms, was.anyone) != (now.players, now.gms, now.anyone):
            self._players_awaited.move(number, _players(was), _players(now))


def _shelf_of(header: Header) -> tuple[tuple[str, Stage], int]:
    stage = Stage.RUNNING if not header.over else Stage.STOPPED if header.homeless else Stage.OVER
    return (header.kind, stage), header.channel


class _Reversible(Iterable[Any]):
    """As the views of a dict are."""

    def __reversed__(self) -> Iterator[Any]:
        yield from reversed(list(self))


class _Keys(KeysView[int], _Reversible):
    pass


class _Values(ValuesView[Header], _Reversible):
    pass


class _Items(ItemsView[int, Header], _Reversible):
    pass
