"""A duel in words."""

from datetime import timedelta

from discord.utils import format_dt

from cogs.fights.cards import by_side, names
from cogs.ui.card import lines
from cogs.ui.characters import name_of
from cogs.ui.markup import bar
from engine.core.server import Server
from engine.duel.rules import hits
from engine.duel.state import Answer, Contest, Duel, Duellist, Hit, Intent, Round, Terms
from engine.fights.state import Ending, Exit
from engine.text.words import count, listed

OUT_OF_THE_SCENE = (timedelta(minutes=30), timedelta(minutes=60))

_OUT = {Exit.DOWN: "down", Exit.YIELDED: "yielded", Exit.ABSENT: "absent"}


def terms(terms: Terms) -> str:
    options = {
        "+1 to the roll for each 20 levels of lead": terms.levels == "roll",
        "+1 hit point for each 10 levels of lead": terms.levels == "hp",
        "one stored win is spent on each hit": terms.stored == "one",
        "each pair rolls its own dice": terms.rolls == "separate",
        "area attacks are allowed": terms.area,
    }
    chosen = [text for text, on in options.items() if on]
    return f"**Terms:** {'; '.join([count(terms.hp, 'hit point'), *chosen])}."


def story(server: Server, duel: Duel, number: int) -> list[str]:
    played = duel.rounds[number - 1]
    outcomes = [_hit(server, duel, hit) for hit in played.hits] or ["Nobody hits."]
    return [
        lines(*(_attack(server, duel, played, intent) for intent in played.intents))
        if len(duel.fighters) > 2
        else "",
        lines(*(_contest(server, contest) for contest in played.contests), *outcomes),
    ]


def _attack(server: Server, duel: Duel, played: Round, intent: Intent) -> str:
    side = duel.fighters[intent.character].side
    opponents = [i.character for i in played.intents if duel.fighters[i.character].side != side]
    # A target that has left is replaced by the only opponent that there is.
    targets = [intent.target] if intent.target in opponents else opponents
    area = " with an area attack" * (intent.target is None)
    return f"{name_of(server, intent.character)} attacks {names(server, targets)}{area}."


def _contest(server: Server, contest: Contest) -> str:
    def shown(place: int) -> str:
        die, bonus = contest.throws[-1][place], contest.bonuses[place]
        roll = f"{die} + {bonus}" if bonus else str(die)
        won = contest.totals[place] > contest.totals[1 - place]
        return f"{name_of(server, contest.pair[place])} {f'**{roll}**' if won else roll}"

    ties = [f"{one}-{other}" for one, other in contest.throws[:-1]]
    after = f" (after {'a tie' if len(ties) == 1 else 'ties'}: {', '.join(ties)})" if ties else ""
    return f"🎲 {shown(0)}, {shown(1)}{after}"


def _hit(server: Server, duel: Duel, hit: Hit) -> str:
    attacker = name_of(server, hit.attacker)
    blow = f"**{attacker} hits {name_of(server, hit.defender)}**"
    if hit.answer is Answer.NO_EFFECT:
        return f"{blow}, to no effect. {attacker} stores the win, and has a clue to read."
    if hit.answer is Answer.TAKEN:
        stored = f" (1 + {hit.damage - 1} stored)" if hit.damage > 1 else ""
        return f"{blow} for {hit.damage}{stored}{', and a pet falls' if hit.on_pet else ''}."
    # The card in brief has only this line to warn that Roll takes the hit.
    waiting = duel.pending(hit.defender)
    damage = sum(hits.landing(duel, each).damage for each in waiting)
    if hit in waiting[-1:] and damage >= duel.fighters[hit.defender].hp_left:
        return f"{blow}, who would go down by rolling on."
    return f"{blow}."


def standing(server: Server, duel: Duel) -> list[str | None]:
    fighters = {f.character: _fighter(server, duel, f) for f in duel.fighters.values()}
    if duel.over:
        return [*by_side(server, duel, fighters), _out_of_the_scene(server, duel)]
    # The round's own card was left behind before these were answered.
    above = duel.latest_hits() if duel.shelved == duel.round - 1 else []
    return [
        *by_side(server, duel, fighters),
        lines(*(_hit(server, duel, hit) for hit in above if hit.answer is Answer.NO_EFFECT)),
        lines(*(_answer(server, duel, hit) for hit in duel.pending())),
        lines(
            f"{names(server, sorted(duel.draw_offers))} would agree to a draw."
            if duel.draw_offers
            else None,
            f"**Round {duel.round}** waits for {names(server, duel.awaited())}.",
        ),
    ]


def _fighter(server: Server, duel: Duel, fighter: Duellist) -> str:
    stores = [
        str(wins) + (f" against {name_of(server, defender)}" if len(duel.fighters) > 2 else "")
        for (attacker, defender), wins in duel.stores.items()
        if attacker == fighter.character and wins
    ]
    notes = [
        f"rounds won {fighter.rounds_won}",
        f"stored wins {listed(stores, most=3)}" if stores else "stored wins 0",
        *([count(fighter.pets, "pet")] if fighter.pets else []),
    ]
    name = name_of(server, fighter.character)
    health = bar(fighter.hp_left, fighter.hp, min(fighter.hp, 10))
    state = f" ({_OUT[fighter.out]})" if fighter.out else ""
    return lines(
        f"**{name} {fighter.hp_left}/{fighter.hp} HP** {health}{state}",
        " · ".join(notes),
    )


def _answer(server: Server, duel: Duel, hit: Hit) -> str:
    damage = hits.landing(duel, hit).damage
    source = f" from {name_of(server, hit.attacker)}" if len(duel.fighters) > 2 else ""
    last = ", which would be the last" if damage >= duel.fighters[hit.defender].hp_left else ""
    return (
        f"{name_of(server, hit.defender)} takes {damage} damage{source} with the next roll{last}, "
        "unless it has no effect."
    )


def _out_of_the_scene(server: Server, duel: Duel) -> str | None:
    losers = [f for f in duel.fighters.values() if f.out and f.out is not Exit.ABSENT]
    if not losers or duel.ending not in (Ending.WON, Ending.NONE_STANDING):
        return None
    since = max(fighter.out_at or duel.now for fighter in losers)
    early, late = (format_dt(since + span, "t") for span in OUT_OF_THE_SCENE)
    who = names(server, [fighter.character for fighter in losers])
    return (
        f"Suggested: {who} out of the scene for 30 to 60 minutes, "
        f"so back between {early} and {late}. "
        "Nobody dies unless their player wants it."
    )
