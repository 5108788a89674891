"""Who has earned how much Renown, and where. Spending plays no part in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime

from engine import limits
from engine.characters import service as characters
from engine.core.game import Account, standing
from engine.core.house_rules import HouseRules
from engine.core.server import Header, Server
from engine.problems.book import BOOK, Adjusted, adjust, open_book
from engine.problems.facts import Awarded
from engine.problems.rules import EVENT
from engine.problems.state import RENOWN
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.slices import gathered, sliced
from engine.text import words
from engine.text.words import fold, quote

_AMOUNT = re.compile(r"(?:\+|([-−]))? ?([0-9]{1,12}|[0-9]{1,3}(?:,[0-9]{3}){1,2})")


def renown_table(server: Server) -> dict[int, int]:
    """By character, running events included, the highest first."""
    return _highest_first(
        {c: server.balances.get(Account(RENOWN, c), 0) for c in server.characters}
    )


async def earned_since(session: Session, since: datetime) -> dict[int, int]:
    """What is taken back counts against the day on which it was earned."""
    earned, to_read = Counter[int](), defaultdict[int, set[int]](set)
    books = set(session.server.games.running_of(BOOK.kind))
    async for credit in sliced(await session.credits(RENOWN, since)):
        if credit.before or credit.game in books:
            to_read[credit.game].add(credit.character)
        else:
            earned[credit.character] += credit.since
    for game, whose in to_read.items():
        read = _adjusted_since if game in books else _awarded_since
        for character, amount in await read(session, game, since):
            earned[character] += amount if character in whose else 0
    return _highest_first(earned)


async def _awarded_since(session: Session, game: int, since: datetime) -> Iterator[tuple[int, int]]:
    kept = set((await session.load(EVENT, game)).state.awards)
    entries = (e for e in standing(await session.journal(EVENT, game)) if e.at >= since)
    awards = (fact.award for entry in entries for fact in entry.all(Awarded))
    return ((award.character, award.amount) for award in awards if award in kept)


async def _adjusted_since(
    session: Session, book: int, since: datetime
) -> Iterator[tuple[int, int]]:
    """Opening balances were earned before any date."""
    entries = (e for e in standing(await session.journal(BOOK, book)) if e.at >= since)
    return ((fact.character, fact.amount) for entry in entries for fact in entry.all(Adjusted))


def by_player(server: Server, table: Mapping[int, int]) -> dict[int, int]:
    """An NPC's Renown is nobody's."""
    totals = Counter[int]()
    for number, amount in table.items():
        if not (character := server.characters[number]).npc:
            totals[character.player] += amount
    return _highest_first(totals)


def _highest_first(totals: Mapping[int, int]) -> dict[int, int]:
    return dict(sorted(totals.items(), key=lambda row: (-row[1], row[0])))


async def renown_sources(session: Session, character: int) -> list[tuple[str, int]]:
    """A character's Renown by where it was earned, the latest first."""
    server, shares = session.server, await session.shares(Account(RENOWN, character))
    headers = await gathered(server.games[number] for number, _ in shares)
    for game in await session.load_all(
        EVENT, (h for h in headers if h.number not in server.titles)
    ):
        server.titles[game.number] = game.state.terms.title

    def source(header: Header) -> str:
        if header.kind == BOOK.kind:
            return "Adjusted by a GM"
        is_known = header.homeless or session.may_see(header)
        title = server.titles[header.number] if is_known else f"Event #{header.number}"
        return title + ("" if header.over else " (running)")

    return [(source(header), amount) for header, (_, amount) in zip(headers, shares, strict=True)]


def read_amount(rules: HouseRules, typed: str) -> int:
    """From a form, in which people add the unit."""
    bare = fold(typed).removesuffix(fold(rules.currency)).removesuffix(fold(rules.currency_short))
    if not (match := _AMOUNT.fullmatch(bare.strip())):
        raise Refusal(f"The amount is a whole number, like 20, not {quote(typed)}.")
    return int(match[2].replace(",", "")) * (-1 if match[1] else 1)


async def adjust_renown(session: Session, character: str, amount: int, reason: str) -> None:
    session.person().require_gm(f"adjust {session.server.rules.currency}")
    number = characters.find(session, character).number
    why = words.line(reason, "A reason", limits.DESCRIPTION)
    book = next(iter(await session.running(BOOK, here=True)), None)
    if book is None:
        session.play(book := session.new_game(BOOK), open_book)
    session.play(book, adjust, number, amount, why)
