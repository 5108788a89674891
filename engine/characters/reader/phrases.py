"""Finding where each skill of a run begins and ends, with its rank before or after it."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.characters.reader.lexicon import RANK, Lexicon, Ranked
from engine.characters.reader.markup import PADDING
from engine.characters.reader.signs import SYMBOL

_END = rf"(?=[\s(:=/]|{SYMBOL}|$|[-.](?!\w))"
_BEFORE_A_RANK = rf"(?:-|{SYMBOL}{{1,4}}+)(?={RANK}{_END})"
_BETWEEN_RANKS = rf"/(?={RANK}{_END})|(?:/++|&|and|or|to)(?=[ ]{RANK}[+−]*+(?:$|[ ]?\(|[ ][-–—]))"
_TOKEN = Ranked(
    rf"""
      \((?P<note>[^()]*+)\)?
    | (?P<gap>-?>|[:=–—→»]++|\.\.++|…|-++(?!\w)|(?<!\w)-|(?<=\b[A-FS])\.
        | (?:[~*]|{SYMBOL})++(?!\S)|{_BEFORE_A_RANK}|{_BETWEEN_RANKS})
    | rank(?:ed)?[ :-]++(?P<after>{RANK}[+−]*+){_END}
    | (?P<before>{RANK}[+−]*+)[ -](?:rank(?:ed)?|tier){_END}(?![ :]++{RANK}(?:$|[ ]?\())
    | (?P<letter>(?:{RANK}|[A-Z])[+−]*+|SS++){_END}
    | (?P<word>["“][^"“”()]++["”](?=[\s:])
        | (?:(?!{_BEFORE_A_RANK})(?:[^\s(:=–—→….-]|\.(?!\.)|-(?=\w)))++)
    """,
    re.I | re.X,
)
_PLAIN = Ranked(
    rf"((?:(?!(?i:rank|ranked|and|ss++|{RANK})\b)[A-Za-z0-9]{{2,}}+ )++)"
    rf"({RANK})(?: \(([A-Za-z, ]++)\))?"
)
_BRACKETS = re.compile(r"\([^()]*+\)?")
_JOINER = re.compile(r"^(?:and |[&+] |/ ?|\. )")
_DASHED = Ranked(rf"({RANK})-(.+)")
_RANK_WITHIN = Ranked(
    rf"(?<=\w)(?: [-–—=] |[ -])(?!a )((?i:{RANK})[+−]?) (?:(?:and|[&+/]) )?(?=\w)"
)
_QUOTED = re.compile(r'["“](.+)["”]')
_TAKES_AN_ARTICLE = frozenset(
    {"pack", "take", "make", "lend", "give", "pick", "tell", "keep", "have", "get", "not", "just"}
)
_LETTERED = re.compile(
    r"plan|vitamin|type|class|model|mk\.?|mark|grade|team|unit|project|subject|series|formula"
    r"|triple|double|big|mr\.?|dr\.?|upon|like|in|of|with|for|on|as|to|such|what",
    re.I,
)
"""Words after which a letter is part of a name."""


class Phrase(NamedTuple):
    """What may be one skill."""

    text: str
    name: str
    rank: str = ""
    notes: tuple[str, ...] = ()
    set_off: bool = False
    """Whether a dash or the like parts it from a skill before it, as it would a description."""
    quoted: bool = False
    """Whether quotation marks said that a rank within its name is part of it."""


class _Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int
    rank: str


def plain(text: str, lexicon: Lexicon) -> Phrase | None:
    """A skill as the bot itself writes it. Most are, and this tells ten times as fast."""
    found = _PLAIN.of(lexicon).fullmatch(text)
    if not found or (found[3] and lexicon.note(found[3]).rank):
        return None
    return Phrase(text, found[1].rstrip(), found[2], (found[3],) if found[3] else ())


def phrases(part: str, lexicon: Lexicon) -> list[Phrase]:
    """Of one part of a list. They hold all of its words."""
    if phrase := plain(part, lexicon):
        return [phrase]
    if (dashed := _DASHED.of(lexicon).fullmatch(part)) and lexicon.known_name(dashed[2]):
        return [Phrase(part, dashed[2], dashed[1])]
    run = _Run(part, lexicon)
    if not run.ranks:
        return [run.phrase(0, len(run.tokens), None)]
    return [*(run.ranked_before() if run.begins_with_its_rank() else run.ranked_after())]


def as_two(phrase: Phrase, lexicon: Lexicon) -> tuple[Phrase, Phrase] | None:
    """`Swordplay D Haggling: B` may lack a comma."""
    if phrase.quoted or not phrase.rank or lexicon.known_name(name := phrase.name):
        return None
    for found in _RANK_WITHIN.of(lexicon).finditer(name):
        first, second = name[: found.start()], name[found.end() :]
        word = first.rpartition(" ")[2]
        is_article = found[1] == "A" and word.lower() in _TAKES_AN_ARTICLE
        if not (is_article or _LETTERED.fullmatch(word)):
            return Phrase(f"{first} {found[1]}", first, found[1]), phrase._replace(name=second)
    return None


def enclosed(name: str, lexicon: Lexicon) -> str:
    """In quotation marks if it has a rank within it, so that it is read as one name."""
    return f'"{name}"' if _RANK_WITHIN.of(lexicon).search(name) else name


def _token(found: re.Match[str], lexicon: Lexicon) -> _Token:
    kind = found.lastgroup or ""
    text = found[kind]
    rank = lexicon.note(text).rank if kind == "note" else "" if kind in ("gap", "word") else text
    return _Token(kind, text, found.start(), found.end(), rank)


class _Run:
    """One part as tokens. `ranks` has the places of those that may be ranks.

    A rank that is a word, such as Adept, counts as a letter.
    """

    def __init__(self, part: str, lexicon: Lexicon) -> None:
        self.part, self.lexicon = part, lexicon
        self.tokens = [_token(found, lexicon) for found in _TOKEN.of(lexicon).finditer(part)]
        ranks = [at for at, token in enumerate(self.tokens) if token.rank]
        capitals = any(self.tokens[at].rank.isupper() for at in ranks)
        self.ranks = [at for at in ranks if self._may_be_a_rank(at, capitals)]

    def _may_be_a_rank(self, at: int, capitals: bool) -> bool:
        token = self.tokens[at]
        if token.kind != "letter" or self._kind(at + 1) in ("", "note"):
            return True
        if self._gap(at + 1) and self._kind(at + 2) in ("", "note"):
            return True
        is_one = self.lexicon.is_like_a_rank(token.text) or self.lexicon.rank(token.text[0])
        if not is_one or (token.text == "a" and capitals):
            return self._follows_a_known_skill(at) and token.text != "a"
        return True

    def begins_with_its_rank(self) -> bool:
        first, last = self.ranks[0], self.ranks[-1]
        if any(token.kind not in ("gap", "note") for token in self.tokens[:first]):
            return False
        if last != first and self._after_notes(last + 1) == len(self.tokens):
            return False
        following = self._text(first + 1, min(first + 2, len(self.tokens)))
        if len(self.tokens[first].rank) > 1 and following.lower() in ("of", "at", "in", "with"):
            return False  # Master of Disguise has no rank
        is_article = self.tokens[first].text in "Aa" and self.tokens[first].kind == "letter"
        if is_article and self._kind(first + 1) == "word":
            return bool(
                self.lexicon.known_name(self._name(first + 1, [*self.ranks, len(self.tokens)][1]))
            )
        return True

    def ranked_before(self) -> Iterator[Phrase]:
        style = self._style(self.ranks[0], +1)
        starts = [at for at in self.ranks if self._style(at, +1) == style and not self._in_name(at)]
        for start, end in zip(starts, [*starts[1:], len(self.tokens)], strict=True):
            named = start + 1 + (self._kind(start + 1) == "gap")
            stop = next((at for at in range(named, end) if self._kind(at) != "word"), end)
            noted = min(self._after_notes(stop), end)
            if self._kind(noted) != "gap" and self._kind(noted - 1) != "note":
                stop = noted = end
            yield self.phrase(0 if start == starts[0] else start, noted, start, stop)
            if self._name(noted, end):
                yield self.phrase(noted, end, None)

    def ranked_after(self) -> Iterator[Phrase]:
        start = 0
        for at in self.ranks:
            if at >= start and self._name(start, at) and self._ends_a_name(start, at):
                end = self._after_ranks(at)
                yield self.phrase(start, end, at, at)
                start = end
        if self._name(start, len(self.tokens)) or not start:
            yield self.phrase(start, len(self.tokens), None)

    def _ends_a_name(self, start: int, at: int) -> bool:
        """Within a run, a letter does unless there is reason to take it for part of a name."""
        token, last = self.tokens[at], self.ranks[-1]
        if self._begins_prose(at):
            return False
        if at == last or token.kind != "letter" or self.lexicon.known_name(self._name(start, at)):
            return True
        following = self.ranks[bisect(self.ranks, at)]
        if not (next_name := self._name(at + 1, following)):
            return self._kind(following + 1) == "word"  # Plan B C has one rank
        if (
            self.lexicon.known_name(next_name)
            or self._kind(at + 1) == "note"
            or self._gap(at - 1) == ":"
        ):
            return True
        if self._in_name(at):
            return False
        if self._style(at, -1) == self._style(last, -1) or self._gap(at + 1):
            return True
        return token.text not in "Aa" and not self._gap(at - 1) and self._gap(last - 1) != ":"

    def _begins_prose(self, at: int) -> bool:
        """An A does if words follow that are no further skill: `Strength: A bit above average`."""
        if self.tokens[at][:2] not in (("letter", "A"), ("letter", "a")):
            return False
        word = self.tokens[at + 1].text if self._kind(at + 1) == "word" else ""
        if not word[:1].isalnum() or word == "and" or self._is_bare_note(at + 1):
            return False
        if at == self.ranks[-1]:
            return True
        following = self.ranks[bisect(self.ranks, at)]
        if not word.islower() or self.lexicon.known_name(self._name(at + 1, following)):
            return False
        return not (self.part[0].islower() and self._style(at, -1) == self._style(following, -1))

    def _in_name(self, at: int) -> bool:
        is_letter = self.tokens[at].kind == "letter" and self._kind(at - 1) == "word"
        return is_letter and bool(_LETTERED.fullmatch(self.tokens[at - 1].text))

    def _follows_a_known_skill(self, at: int) -> bool:
        return any(
            self.lexicon.known_name(self._name(start, at)) for start in range(max(at - 3, 0), at)
        )

    def _style(self, at: int, side: int) -> tuple[str, str, bool]:
        token = self.tokens[at]
        return token.kind, self._gap(at + side), token.kind == "letter" and token.text.isupper()

    def _gap(self, at: int) -> str:
        return self.tokens[at].text if self._kind(at) == "gap" else ""

    def _kind(self, at: int) -> str:
        return self.tokens[at].kind if 0 <= at < len(self.tokens) else ""

    def _after_notes(self, at: int) -> int:
        """Past the brackets, and past words that could stand in brackets: `C - Social`."""
        while at < len(self.tokens):
            word = at + (self._kind(at) == "gap")
            bracketed = self._kind(word) == "note" and not self.tokens[word].rank
            ends = self._kind(word + 1) in ("", "gap", "note") or self._is_bare_note(word + 1)
            if not (bracketed or (ends and self._is_bare_note(word))):
                break
            at = word + 1
        return len(self.tokens) if self._kind(at) == "gap" and not self._kind(at + 1) else at

    def _after_ranks(self, at: int) -> int:
        """Past its notes and any second rank, unless that begins a name, as in A Cut Above."""
        while True:
            end = self._after_notes(at + 1)
            at = end + bool(self._gap(end))
            if at not in self.ranks or (self._kind(at + 1) == "word" and not self._is_slashed(at)):
                return end

    def _is_slashed(self, at: int) -> bool:
        return self._gap(at - 1) == "/" and at == self.ranks[-1]

    def _is_bare_note(self, at: int) -> bool:
        return self._kind(at) == "word" and self.lexicon.is_note(self.tokens[at].text)

    def _text(self, start: int, end: int) -> str:
        return self.part[self.tokens[start].start : self.tokens[end - 1].end] if start < end else ""

    def _name(self, start: int, end: int) -> str:
        while start < end and self._kind(start) == "gap":
            start += 1
        while start < end and self._kind(end - 1) == "gap":
            end -= 1
        name = " ".join(_BRACKETS.sub(" ", self._text(start, end)).split())
        return _JOINER.sub("", name).strip(PADDING)

    def phrase(self, start: int, end: int, rank: int | None, stop: int | None = None) -> Phrase:
        """The name goes up to `stop`, and is on whichever side of the rank that leaves room."""
        stop = end if stop is None else stop
        named = rank + 1 if rank is not None and rank < stop else start
        ranks = [at for at in self.ranks if start <= at < end and not named <= at < stop]
        notes = [token.text for token in self.tokens[start:end] if token.kind == "note"]
        last = stop - 1 - (self._kind(stop - 1) == "gap")
        if rank == stop and last > named + 1 and self._kind(last - 1) == "gap":
            is_apart = self.tokens[last - 1].text != ":" and self._is_bare_note(last)
            if is_apart and not any(self.lexicon.note(note).categories for note in notes):
                stop = last  # Haggling - Social - C
        loose = [token.text for token in self.tokens[stop:end] if token.kind == "word"]
        marks = _QUOTED.fullmatch(name := self._name(named, stop))
        within = marks[1] if marks and _RANK_WITHIN.of(self.lexicon).search(marks[1]) else None
        return Phrase(
            _JOINER.sub("", self._text(start, end).strip(PADDING)),
            within or name,
            _together([self.tokens[at].rank for at in ranks]),
            (*notes, " ".join(loose)) if loose else (*notes,),
            start > 0 and self._kind(start) == "gap",
            quoted=bool(within),
        )


def _together(ranks: Sequence[str]) -> str:
    """Two different ranks are read as one that does not exist."""
    return " ".join({rank.upper(): rank for rank in ranks}.values())
