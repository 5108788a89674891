"""A skirmish in words."""

from collections.abc import Iterable, Iterator

from cogs.fights.cards import by_side, names
from cogs.ui.card import lines
from cogs.ui.characters import name_of
from cogs.ui.markup import escape
from engine.core.server import Server
from engine.fights.state import Exit
from engine.skirmish.rules import narration, roll
from engine.skirmish.rules.statuses import status
from engine.skirmish.state import (
    Effect,
    Order,
    Round,
    Severity,
    Skirmish,
    Skirmisher,
    Terms,
    Throw,
    Toll,
)
from engine.text.words import count, listed

_OUT = {Exit.YIELDED: "conceded", Exit.ABSENT: "absent"}


def terms(terms: Terms) -> str:
    options = {
        "the highest target reached counts": terms.mode == "best",
        "all roll first, then choose": terms.mode == "choose",
        "points do not add up": terms.track == "straight",
        f"called attacks need {listed(map(str, roll.ladder(terms, called=True)))}": terms.called,
        "a miss leaves all dice unused": terms.miss_frees_dice,
        f"a draw after {count(terms.max_rounds, 'round')}": True,
    }
    steps = ", ".join(f"{aim} {inflicts(severity)}" for aim, severity in roll.ladder(terms).items())
    return f"**Terms:** {'; '.join([steps, *(text for text, on in options.items() if on)])}."


def inflicts(severity: Severity) -> str:
    return severity.label if severity else "Hold ground"


def order(server: Server, terms: Terms, order: Order) -> str:
    """What a fighter sets out to do, as plain text to follow their name."""
    if order.target is None:
        return "recovers"
    attack = f"attacks {server.characters[order.target].name}"
    if order.aim is None:
        return attack + (f", holding back {dice(order.hold)}" if order.hold else "")
    goal = (
        f"“{order.effect}”"
        if order.effect
        else inflicts(roll.ladder(terms, order.called)[order.aim])
    )
    return f"{attack} at {order.aim} ({goal}{', called' if order.called else ''})"


def dice(number: int) -> str:
    return count(number, "die", "dice")


def story(server: Server, fight: Skirmish, number: int) -> list[str]:
    tolls = fight.rounds[number - 1].tolls
    told = lines(*(line for toll in tolls for line in _toll(server, fight, toll)))
    return [*throws(server, fight, number), told]


def throws(server: Server, fight: Skirmish, number: int) -> list[str]:
    played = fight.rounds[number - 1]
    return [_throw(server, fight, played, throw) for throw in played.throws]


def _throw(server: Server, fight: Skirmish, played: Round, throw: Throw) -> str:
    given = played.orders[throw.character]
    split = len(throw.dice) - throw.unused
    used, spare = throw.dice[:split], throw.dice[split:]
    if throw.reached is None:
        verdict = "miss"
    elif not throw.severity:
        verdict = f"reaches {throw.reached}"
    elif given.target not in played.orders:
        verdict = "hit, but the target has left"
    else:
        verdict = "hit" if given.aim else f"hit at {throw.reached}, {throw.severity.label}"
    added = " + ".join(map(str, used)) + (f" = {sum(used)}" if len(used) > 1 else "")
    return lines(
        f"**{name_of(server, throw.character)}** {escape(order(server, fight.terms, given))}",
        f"🎲 {added}{': ' if used else ''}**{verdict}**"
        + (f" · {len(spare)} unused ({', '.join(map(str, spare))})" if spare else ""),
    )


def _toll(server: Server, fight: Skirmish, toll: Toll) -> Iterator[str]:
    name = name_of(server, toll.character)
    if bought := list(_bought(server, fight, toll)):
        yield f"{name}'s unused dice {listed(bought, most=20)}."
    points = [toll.before - toll.healed, *(blow.left.points for blow in toll.blows)]
    if len(parts := [str(worth) for worth in points if worth]) > 1:
        how = " + ".join(parts) if fight.terms.track == "additive" else listed(parts)
        yield f"{how} points roll up, and {name} is **{status(toll.after)}**."
    if effects := [effect for effect in toll.gained if effect not in toll.removed]:
        yield f"{name} is left {_effects(fight, effects)}."


def _bought(server: Server, fight: Skirmish, toll: Toll) -> Iterator[str]:
    for blow in toll.blows:
        hit = f"{name_of(server, blow.attacker)}'s hit"
        if blow.left < blow.severity:
            lowered = f"lower {hit} from {blow.severity.label} to {blow.left.label}"
            yield lowered if blow.left else f"cancel {hit}"
    if toll.healed:
        yield f"ease {status(toll.before)} to {status(toll.before - toll.healed)}"
    if toll.removed:
        yield f"shake off {_effects(fight, toll.removed)}"


def _effects(fight: Skirmish, effects: Iterable[Effect]) -> str:
    return listed((f"“{escape(fight.effect_name(effect))}”" for effect in effects), most=200)


def standing(server: Server, fight: Skirmish) -> list[str | None]:
    fighters = {f.character: _fighter(server, fight, f) for f in fight.fighters.values()}
    paragraphs: list[str | None] = [
        *by_side(server, fight, fighters),
        lines(*_yet_to_word(server, fight)),
    ]
    if fight.over:
        return paragraphs
    rolled = [
        f"🎲 {name_of(server, character)}: {', '.join(map(str, sorted(pool, reverse=True)))}"
        for character, pool in fight.rolled_first.items()
    ]
    ready = [character for character in fight.active() if character in fight.orders]
    heading = f"**Round {fight.round} of {fight.terms.max_rounds}**"
    waiting = f"{heading} waits for {names(server, fight.awaited())}."
    return [
        *paragraphs,
        lines(waiting, f"Ready: {names(server, ready)}." if ready else None, *rolled),
    ]


def _fighter(server: Server, fight: Skirmish, fighter: Skirmisher) -> str:
    notes = [_OUT.get(fighter.out, "") if fighter.out else dice(fighter.pool)]
    notes += [f"{_effects(fight, [e])} ({dice(e.weight)} to remove)" for e in fighter.effects]
    return " · ".join(
        filter(
            None, [f"**{name_of(server, fighter.character)}: {status(fighter.points)}**", *notes]
        )
    )


def _yet_to_word(server: Server, fight: Skirmish) -> Iterator[str]:
    for say in narration.says(fight.rounds[-1]) if fight.rounds else ():
        if say.narrator in fight.rounds[-1].descriptions:
            continue
        narrator, defender = name_of(server, say.narrator), name_of(server, say.defender)
        if say.effect:
            yield f"{narrator} words {_effects(fight, [say.effect])}."
        elif say.narrator != say.defender:
            yield f"{narrator} words the called hit on {defender}."
        elif fight.fighters[say.defender].out is Exit.DOWN:
            yield f"{narrator} words being taken out. Nobody dies unless their player wants it."
        else:
            yield f"{narrator} words the harm."
