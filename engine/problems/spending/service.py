"""From what a player asks for to a purchase."""

from msgspec.structs import replace

from engine import limits
from engine.characters import service as characters
from engine.characters.reader.lexicon import Lexicon, choice, lexicon_of
from engine.characters.reader.phrases import Phrase
from engine.characters.reader.skills import (
    LONGEST,
    Heading,
    SkillList,
    Unsorted,
    categories_of,
    phrases_in,
)
from engine.characters.reading import SKILLS
from engine.core.accounts import Account, Purse
from engine.core.awaited import Awaited
from engine.core.caller import Access
from engine.core.game import Game
from engine.core.house_rules import HouseRules
from engine.core.sheet import Character, Sheet
from engine.core.skills import Skill
from engine.problems.opening import balance_of
from engine.problems.spending import rules
from engine.problems.spending.facts import Order, Purchase, skill_called
from engine.problems.spending.rules import PURCHASE
from engine.problems.state import RENOWN
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.catalog import without_details
from engine.text.words import fold


async def purse_of(session: Session, character: int) -> Purse:
    return await session.purse(Account(RENOWN, character))


def has_unspent(session: Session, character: Character) -> bool:
    """Running events included, which spares reading them."""
    return character.in_play and balance_of(session, character.number) > 0


def spender(session: Session, typed: str | None) -> Character:
    character = characters.choose(session, typed, fits=lambda c: has_unspent(session, c))
    if not (session.is_gm or session.person().plays(character.number)):
        raise Refusal(f"{character.name} is not your character.")
    return character


async def requests(session: Session, character: int | None = None) -> list[Game[Purchase]]:
    """Those that wait for a GM, the oldest first."""
    whose = Awaited((character,)) if character else Awaited(gms=True)
    return await session.load_all(PURCHASE, await session.awaiting(whose, PURCHASE))


async def purchases(
    session: Session, character: int, most: int | None = None
) -> list[Game[Purchase]]:
    """Those that stand and have cost anything, the latest first."""
    shares = (await session.shares(Account(RENOWN, character).spent))[:most]
    return await session.load_all(PURCHASE, (session.server.games[game] for game, _ in shares))


async def spend(
    session: Session,
    character: Character,
    skill: str | None = None,
    category: str | None = None,
    amount: int | None = None,
    reason: str | None = None,
) -> Game[Purchase]:
    house, why = session.server.rules, words.reason(reason)
    if skill is not None:
        wanted = read_wish(house, character.sheet, skill, category)
        order = replace(rules.order_of(house, character, wanted, amount), reason=why)
    elif category is not None:
        raise Refusal("A category is for a new skill, so give that skill's name too.")
    elif amount is None or why is None:
        raise Refusal("For something that has no price, give both an amount and a reason.")
    else:
        order = Order(character.number, amount, reason=why, priced=False)
    return await place(session, order)


async def place(session: Session, order: Order) -> Game[Purchase]:
    await _require_new(session, order)
    game = session.new_game(PURCHASE, _venue(session))
    session.play(game, rules.place, order, await purse_of(session, order.character))
    return game


async def _require_new(session: Session, order: Order) -> None:
    """A command that is sent twice must not buy the next rank as well."""
    name = session.server.characters[order.character].name
    waiting = await requests(session, order.character)
    if same := next((game for game in waiting if _is_alike(game.state.order, order)), None):
        raise Refusal(f"{name} has asked for that already. It waits for a GM.", game=same.number)
    if len(waiting) >= limits.REQUESTS and rules.needs_a_gm(session.person(), order):
        raise Refusal(f"{name} has {limits.REQUESTS} requests waiting. A GM has to see to those.")
    sent = session.caller.sent or session.now
    for latest in await purchases(session, order.character, most=1):
        if _is_alike(latest.state.order, order) and sent < latest.state.now:
            raise Refusal(f"{name} has bought that just now. To buy more, ask again.")


def _is_alike(one: Order, other: Order) -> bool:
    if one.skill and other.skill:
        return fold(one.skill.name) == fold(other.skill.name)
    return (one.skill, one.cost, one.reason) == (other.skill, other.cost, other.reason)


def _venue(session: Session) -> int | None:
    """It is no part of any story."""
    books = session.server.setup.bookkeeping
    return books if books and session.caller.access(books) is Access.WRITE else None


async def approve(session: Session, number: int) -> None:
    game = await session.load(PURCHASE, number)
    session.play(game, rules.approve, await purse_of(session, game.state.order.character))
    session.revise(number, 1)  # its buttons have done their work


def read_wish(house: HouseRules, sheet: Sheet, typed: str, category: str | None) -> Skill:
    """The skill as it is to become: at its next rank, unless it is typed with one."""
    lexicon = lexicon_of(house)
    phrase = _phrase(words.line(without_details(typed), "A skill", LONGEST), sheet, lexicon)
    if category is not None:
        named = lexicon.read_category(words.line(without_details(category), "A category"))
        phrase = phrase._replace(notes=(*{*phrase.notes, named},))
    name = lexicon.full_name(phrase.name)
    is_whole = name in lexicon.known or categories_of(phrase, lexicon)
    if found := (SKILLS.called if is_whole else SKILLS.matches)(name, sheet.skills):
        old = SKILLS.only(name, found)
        rank = phrase.rank or house.above(old.rank) or old.rank
        if categories_of(phrase, lexicon) == [old.category]:
            phrase = phrase._replace(notes=(*(n for n in phrase.notes if n != old.category),))
        phrase = phrase._replace(name=old.name, rank=rank)
    skills = SkillList({fold(skill.name): skill for skill in found}, lexicon)
    try:
        skills.add(phrase._replace(rank=phrase.rank or house.lowest))
    except Unsorted:
        known = lexicon.nearly(name)
        raise Refusal(
            f"{name} is not on the sheet. "
            + (f"Did you mean {known}? " if known else "")
            + f"To buy it as a new skill, give its category: {choice(lexicon.categories)}."
        ) from None
    wanted, *others = skills
    if others:
        raise Refusal("Buy one skill at a time, in one category.")
    return wanted


def _phrase(text: str, sheet: Sheet, lexicon: Lexicon) -> Phrase:
    if skill_called(sheet, text) or lexicon.known_name(text):  # Sword Master may be all name
        return Phrase(text, text)
    found = list(phrases_in(text, Heading(), lexicon))
    if len(found) != 1 or not found[0].name:
        raise Refusal(
            "Name one skill. If a rank is part of its name, put a colon and the rank after it."
        )
    [phrase] = found
    is_familiar = skill_called(sheet, phrase.name) or lexicon.known_name(phrase.name)
    if phrase.rank and text.startswith(phrase.rank) and not is_familiar:  # Novice Trainer
        return phrase._replace(name=text.partition("(")[0].strip(), rank="")
    return phrase
