"""The exports of Tupperbox and PluralKit: names, pictures and descriptions.

What a file marks as private goes no further than this module.
"""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import msgspec
from msgspec import Raw, Struct

from engine import limits
from engine.characters.editing import read_avatar, read_description
from engine.characters.roster.cells import SHORT
from engine.characters.roster.grids import is_workbook, text_of
from engine.characters.roster.model import Roster
from engine.characters.roster.steps import Steps
from engine.core.sheet import Character, as_proposed
from engine.refusal import Refusal
from engine.text import words
from engine.text.addresses import lasting
from engine.text.words import Words, count, fold, shorten

UPLOAD = 8 * 2**20
"""A history of switches takes about 60 bytes for each, and is skipped unread."""
MEMBERS = 5_000
_OBJECTS = 20 * MEMBERS
"""Counted before any is built. A member's proxy tags are objects too."""
_TOO_MANY = f"I can choose among {MEMBERS:,} characters at most. Delete some from the file."


class Candidate(Struct, frozen=True, omit_defaults=True):
    name: Words
    avatar: str | None = None
    description: Words | None = None
    losses: tuple[str, ...] = ()
    """What was left out or cut, as keys of `_LOSSES`."""


class Cast(Struct, frozen=True):
    source: str
    candidates: tuple[Candidate, ...]
    """In the order of their names."""
    private: int = 0
    nameless: int = 0

    @property
    def left_out(self) -> str | None:
        counts = {"private": self.private, "nameless": self.nameless}
        gone = words.listed(count(n, f"{kind} member") for kind, n in counts.items() if n)
        return f"Left out: {gone}." if gone else None


_LOSSES = {
    "private name": "The name is private, so I took the display name, for",
    "private picture": "Left out as private: the picture of",
    "private description": "Left out as private: the description of",
    "picture": "Left out, for want of an https address: the picture of",
    "name": f"Cut to {limits.NAME} characters: the name of",
    "description": f"Cut to {limits.CHARACTER_DESCRIPTION:,} characters: the description of",
    "twin": "Numbered, because another has the same name:",
    "own picture": "I kept the present picture of",
    "own description": "I kept the present description of",
}


class _Privacy(Struct):
    visibility: str | None = None
    name_privacy: str | None = None
    description_privacy: str | None = None
    avatar_privacy: str | None = None
    member_list_privacy: str | None = None


class _Marked(_Privacy):
    """PluralKit's older exports have the marks beside the other fields."""

    privacy: _Privacy | str | None = None

    def hides(self, mark: str) -> bool:
        """Whatever is not plainly public counts as private."""
        nested = getattr(self.privacy, mark) if isinstance(self.privacy, _Privacy) else self.privacy
        return not {nested, getattr(self, mark)} <= {None, "public"}


class _Member(_Marked):
    name: str | None = None
    display_name: str | None = None
    avatar_url: str | None = None
    webhook_avatar_url: str | None = None
    description: str | None = None


class _Export(_Marked):
    tuppers: Raw = Raw()
    members: Raw = Raw()


def check_size(size: int) -> None:
    if size > UPLOAD:
        raise Refusal(
            f"An export can be {UPLOAD // 2**20} MB at most; this has {size / 2**20:.1f} MB. "
            "Of PluralKit's, delete the list “switches”, which I do not read."
        )


def reading(data: bytes) -> Steps[Cast | None]:
    """None for any other file."""
    check_size(len(data))
    if (export := _export(data)) is None:
        return None
    yield
    source, raw = ("Tupperbox", export.tuppers) if export.tuppers else ("PluralKit", export.members)
    if export.hides("member_list_privacy"):
        raise Refusal(
            "That system's member list is private, so I have read none of it. Make the list "
            "public in PluralKit and export again, or create the characters here one by one."
        )
    if bytes(raw).count(b"{") > _OBJECTS:
        raise Refusal(_TOO_MANY)
    try:
        members = msgspec.json.decode(raw, type=list[_Member])
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal(f"That is not an export of {source}: {error}.") from None
    if len(members) > MEMBERS:
        raise Refusal(_TOO_MANY)
    cast = yield from _casting(source, members)
    if not cast.candidates:
        raise Refusal(f"That export holds no characters to import. {cast.left_out or ''}".strip())
    return cast


def _export(data: bytes) -> _Export | None:
    """A large one is taken as its bot wrote it, since judging an encoding cannot be sliced."""
    if is_workbook(data) or b"{" not in data[:64]:
        return None
    text = data.removeprefix(b"\xef\xbb\xbf") if len(data) > limits.UPLOAD else text_of(data)
    with suppress(msgspec.DecodeError, RecursionError, UnicodeError):
        export = msgspec.json.decode(text, type=_Export)
        return export if export.tuppers or export.members else None
    return None


def _casting(source: str, members: Iterable[_Member]) -> Steps[Cast]:
    found, twins, private, nameless = dict[str, Candidate](), Counter[str](), 0, 0
    for member in members:
        yield
        hidden = member.hides("name_privacy")
        whole = words.one_line(((member.display_name if hidden else member.name) or "")[:SHORT])
        if member.hides("visibility") or (hidden and not whole):
            private += 1
            continue
        if (name := _name(whole)) is None:
            nameless += 1
            continue
        losses = ["private name"] * hidden + ["name"] * (name != whole)
        if fold(name) in found:
            stem = shorten(name, limits.NAME - len(f" ({MEMBERS})"))
            while fold(name) in found:
                twins[fold(stem)] += 1
                name = Words(f"{stem} ({twins[fold(stem)] + 1})")
            losses.append("twin")
        avatar, description = _avatar(member, losses), _description(member, losses)
        found[fold(name)] = Candidate(name, avatar, description, tuple(losses))
    return Cast(source, tuple(found[key] for key in sorted(found)), private, nameless)


def _name(whole: str) -> Words | None:
    with suppress(Refusal):
        return words.line(shorten(whole, limits.NAME), "A name")
    return None


def _avatar(member: _Member, losses: list[str]) -> str | None:
    """The one that its posts have."""
    if not (address := member.webhook_avatar_url or member.avatar_url):
        return None
    if member.hides("avatar_privacy"):
        losses.append("private picture")
        return None
    with suppress(Refusal):
        return read_avatar(lasting(address))
    losses.append("picture")
    return None


def _description(member: _Member, losses: list[str]) -> Words | None:
    if not (whole := words.tidy((member.description or "")[: limits.TYPED])):
        return None
    if member.hides("description_privacy"):
        losses.append("private description")
        return None
    losses += ["description"] * (len(whole) > limits.CHARACTER_DESCRIPTION)
    text = read_description(shorten(whole, limits.CHARACTER_DESCRIPTION))
    return Words(text) if text else None


def roster_of(cast: Cast, chosen: Iterable[tuple[Candidate, Character | None]]) -> Roster:
    """Each comes with its namesake, which gains only what it lacks."""
    roster = Roster(f"an export of {cast.source}", notes=[*filter(None, [cast.left_out])])
    losers: dict[str, list[str]] = {loss: [] for loss in _LOSSES}
    for candidate, namesake in chosen:
        present = namesake and as_proposed(namesake)
        name = present.name if present else candidate.name
        listing, losses = roster.listing(name, name, ""), list(candidate.losses)
        for field, loss in (("avatar", "own picture"), ("description", "own description")):
            offered, own = getattr(candidate, field), getattr(present, field, None)
            if offered and not own:
                listing.set(field, str(offered))
            losses += [loss] * bool(offered and own and offered != own)
        for loss in losses:
            losers[loss].append(name)
    for loss, names in losers.items():
        roster.note(_LOSSES[loss], names)
    return roster
