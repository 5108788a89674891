"""What a character has earned and spent, and who has earned the most."""

from collections.abc import Iterator
from datetime import UTC, datetime

from discord.utils import format_dt

from cogs.pipeline.actions import screen
from cogs.problems.renown import purchases
from cogs.ui.card import Button, Card, Choice, Menu, Section, Tone, lines
from cogs.ui.characters import RENOWN, spend_button
from cogs.ui.markup import escape
from engine.characters import service as characters
from engine.core.accounts import Purse
from engine.core.game import Game
from engine.core.house_rules import HouseRules
from engine.problems import standings
from engine.problems.spending import service
from engine.problems.spending.facts import Purchase
from engine.runtime.session import Session
from engine.text.words import count


@screen(RENOWN)
async def renown(session: Session, number: int) -> Card:
    character, rules = characters.numbered(session, number), session.server.rules
    table, purse = standings.renown_table(session.server), await service.purse_of(session, number)
    sources = await standings.renown_sources(session, number)
    bought = await service.purchases(session, number)
    waiting = await service.requests(session, number)
    place = 1 + sum(total > purse.earned for total in table.values())

    def what(game: Game[Purchase]) -> str:
        header, order = session.server.games[game.number], game.state.order
        is_in_the_books = header.channel == session.server.setup.bookkeeping
        is_known = (
            order.skill or session.is_here(header) or (is_in_the_books and session.may_see(header))
        )
        return purchases.wares(order) if is_known else f"Purchase #{game.number}"

    def rows(games: list[Game[Purchase]]) -> list[str]:
        return [f"{escape(what(game))}: {rules.points(game.state.order.cost)}" for game in games]

    undo = [Choice(what(g), str(g.number), rules.points(g.state.order.cost)) for g in bought]
    may_spend = character.in_play and purse.left > 0 and session.person().plays(number)
    return Card(
        f"{rules.points(purse.earned)} earned",
        [
            balance(rules, purse),
            f"Place {place} of {count(len(table), 'character')} in this server.",
        ],
        [
            Section("Where it came from", [f"{escape(t)}: {rules.points(n)}" for t, n in sources]),
            Section("Spent on", rows(bought)),
            Section("Waiting for a GM", rows(waiting)),
        ],
        tone=Tone.FINAL,
        author=character.name,
        picture=character.avatar,
        controls=[
            Menu("Undo a purchase (GM)…", purchases.pick_to_undo.id(), undo * session.is_gm),
            *[spend_button(rules, number)] * may_spend,
        ],
    )


def balance(rules: HouseRules, purse: Purse) -> str:
    held = f"**From running events:** {rules.points(purse.held)}, to spend once they end"
    return lines(
        f"**Spent:** {rules.points(purse.spent)}",
        held if purse.held else None,
        f"**Left to spend:** {rules.points(purse.left)}",
    )


@screen("renown-top")
async def top(session: Session, by_player: int = 0, since: int = 0) -> Card:
    """`since` is in seconds from 1970."""
    server, moment = session.server, datetime.fromtimestamp(since, UTC)
    table = (
        await standings.earned_since(session, moment) if since else standings.renown_table(server)
    )
    if by_player:
        totals = {n: total for n, total in standings.by_player(server, table).items() if total}
        rows = [(server.players[number].name, total) for number, total in totals.items()]
    else:
        rows = [(server.characters[number].name, total) for number, total in table.items() if total]
    nobody = "Nobody has any yet. It is earned in problem events."
    other_way = Button("By character" if by_player else "By player", top.id(not by_player, since))
    return Card(
        server.rules.currency + " by player" * by_player,
        [
            f"{'Earned' if rows else 'Nothing was earned'} since {format_dt(moment, 'f')}."
            if since
            else nobody * (not rows)
        ],
        [Section("", list(_placed(server.rules, rows)))],
        tone=Tone.FINAL,
        footer="All that was earned counts: running events, and what has been spent",
        controls=[other_way] * bool(rows),
    )


def _placed(rules: HouseRules, rows: list[tuple[str, int]]) -> Iterator[str]:
    """Equals share a place."""
    place, above = 0, None
    for index, (name, total) in enumerate(rows, 1):
        place, above = place if total == above else index, total
        yield f"`{place}.` {escape(name)}: {rules.points(total)}"
