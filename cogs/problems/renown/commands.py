"""The /renown commands."""

from collections.abc import Iterable
from typing import Literal

from discord import app_commands
from msgspec.structs import replace

from cogs.pipeline.character_option import any_character, playable_character
from cogs.pipeline.commands import Options, Suggestion, served, suggest, suggests, with_reason
from cogs.problems import suggestions
from cogs.problems.renown import purchases, shop, standings
from cogs.ui.card import Reply, privately, publicly
from cogs.ui.render import LABEL
from engine.characters import service as characters
from engine.core.skills import Skill
from engine.problems.spending import rules, service
from engine.problems.spending.facts import skill_called
from engine.problems.spending.rules import PURCHASE
from engine.runtime.session import Session
from engine.text import times, words
from engine.text.catalog import Catalog
from engine.text.words import Words

renown_group = app_commands.Group(name="renown", description="Renown Points, earned in events")


@renown_group.command(name="show")
@app_commands.autocomplete(character=any_character)
@served
async def show_renown(session: Session, character: str | None = None) -> Reply:
    """Show what a character has earned and spent, and what is left.

    Args:
        character: Whose; your own by default
    """
    return publicly(await standings.renown(session, characters.choose(session, character).number))


@renown_group.command()
@served
async def top(
    session: Session, since: str | None = None, by: Literal["character", "player"] = "character"
) -> Reply:
    """Rank the server's characters by the Renown that they have earned.

    Args:
        since: Count only from then, like 1 Dec, this year or 30 days
        by: With player, each member's characters count together
    """
    moment = since and times.read_past(since, session.now, session.server.setup.timezone)
    seconds = int(moment.timestamp()) if moment else 0
    return publicly(await standings.top(session, by == "player", seconds))


@suggests
async def for_sale(session: Session, typed: str, options: Options) -> Iterable[Suggestion]:
    """Each with its rank, so that sending it twice buys it once."""
    house, sheet = session.server.rules, service.spender(session, options.character).sheet
    wares = [replace(s, rank=rank) for s in sheet.skills if (rank := house.above(s.rank))]
    new = (name for name in house.known if not skill_called(sheet, name))
    wares += (Skill(Words(name), house.lowest, house.known[name]) for name in new)

    def price(skill: Skill) -> str:
        cost = house.prices.get(skill.rank)
        told = "offer an amount" if cost is None else house.points(cost)
        return "new, " * (skill.rank == house.lowest) + told

    return suggest(Catalog[Skill]("skill", _with_its_rank), typed, wares, price)


def _with_its_rank(skill: Skill) -> str:
    whole = skill.written.rpartition(" (")[0]
    return whole if len(whole) <= LABEL else skill.name


@renown_group.command()
@app_commands.autocomplete(
    skill=for_sale, category=suggestions.house_category, character=playable_character
)
@served
async def spend(
    session: Session,
    skill: str | None = None,
    category: str | None = None,
    amount: int | None = None,
    reason: str | None = None,
    character: str | None = None,
) -> Reply | None:
    """Raise a skill, buy a new one, or ask a GM for anything else. Alone, it shows the prices.

    Args:
        skill: One to raise by a rank, or a new one
        category: Of a new skill that I do not know
        amount: What you offer for something that has no price
        reason: What it is for, for everyone to read
        character: Who spends
    """
    if (skill, category, amount, reason) == (None, None, None, None):
        return privately(await shop.for_whom(session, character))
    buyer = service.spender(session, character)
    game = await service.spend(session, buyer, skill, category, amount, reason)
    is_here = session.server.games[game.number].channel == session.caller.channel
    return None if is_here else privately(shop.receipt(session))


async def _requests(session: Session) -> tuple[Catalog[int], list[int]]:
    names = session.server.characters
    orders = {game.number: game.state.order for game in await purchases.open_requests(session)}

    def name(number: int) -> str:
        return f"{names[orders[number].character].name}: {purchases.wares(orders[number])}"

    return Catalog("request", name, lambda number: number), list(orders)


@suggests
async def waiting_request(session: Session, typed: str, _: Options) -> Iterable[Suggestion]:
    catalog, numbers = await _requests(session)
    return suggest(catalog, typed, numbers)


@renown_group.command()
@with_reason
@app_commands.autocomplete(request=waiting_request)
@served
async def approve(
    session: Session, request: str | None = None, decline: bool = False, reason: str | None = None
) -> Reply | None:
    """Approve or decline a request to spend, or see all that wait (GM).

    Args:
        request: Which one; leave it out to read them first
        decline: Turn it down
    """
    if request is None:
        return privately(await purchases.queue(session))
    catalog, numbers = await _requests(session)
    number = catalog.find(request, numbers, "Use /renown approve alone to see them.")
    if decline:
        session.play(await session.load(PURCHASE, number), rules.decline, words.reason(reason))
    else:
        await service.approve(session, number)
    return None
