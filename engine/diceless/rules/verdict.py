"""Who wins a conflict, and what becomes of everyone's Reserve."""

from collections.abc import Collection, Iterator

from engine.core.game import Facts, Turn
from engine.diceless.accounts import Purse, reserve
from engine.diceless.facts.conflict import AntesReturned, Ended, Judged, ReserveLost
from engine.diceless.state.conflict import Conflict, Ending, Exit, Party, Total, Totals
from engine.text.words import Words


def judge(conflict: Conflict, turn: Turn) -> Facts[Conflict]:
    standings = list(_standings(conflict, turn))
    yield from standings
    side_of = {party.character: party.side for party in conflict.present}
    contenders = [standing for standing in standings if standing.has_reserve]
    outright = {side_of[s.character] for s in contenders if s.gets_through and not s.clashes}
    highest = max((s.offense + s.defense for s in contenders), default=None)
    leading = {side_of[s.character] for s in contenders if s.offense + s.defense == highest}
    if outright:
        yield from award(conflict, turn, outright, Ending.OUTRIGHT)
    elif len(leading) == 1:
        yield from award(conflict, turn, leading, Ending.HIGHER_SUM)
    else:
        yield from draw(conflict, Ending.STALEMATE)


def _standings(conflict: Conflict, turn: Turn) -> Iterator[Judged]:
    def against(party: Party) -> int:
        return max(_true(opponent)[Total.DEFENSE] for opponent in conflict.opponents(party))

    would_win = {
        party.character
        for party in conflict.present
        if _has_reserve(conflict, turn, party) and _true(party)[Total.OFFENSE] > against(party)
    }
    for party in conflict.present:
        rivals = would_win & {opponent.character for opponent in conflict.opponents(party)}
        yield Judged(
            party.character,
            offense=_true(party)[Total.OFFENSE],
            defense=_true(party)[Total.DEFENSE],
            against=against(party),
            has_reserve=_has_reserve(conflict, turn, party),
            clashes=party.character in would_win
            and any(frozenset((party.character, r)) not in conflict.compatible for r in rivals),
        )


def award(
    conflict: Conflict,
    turn: Turn,
    sides: Collection[int],
    ending: Ending,
    reason: Words | None = None,
) -> Facts[Conflict]:
    """An ally without Reserve does not share the win, unless a GM has named the side."""
    winners = [
        party.character
        for party in conflict.present
        if party.side in sides and (ending is Ending.RULED or _has_reserve(conflict, turn, party))
    ]
    yield from map(AntesReturned, winners)
    for party in conflict.present:
        if party.side not in sides:
            left = ((s.key, reserve(turn, party.character, s.key)) for s in party.in_play)
            yield ReserveLost(party.character, tuple((key, n) for key, n in left if n))
    yield Ended(ending, tuple(winners), reason=reason)


def walkover(conflict: Conflict) -> Facts[Conflict]:
    """One side is left, or none. A fold concedes, and an escape does not."""
    winners = tuple(conflict.active())
    if not winners:
        yield Ended(Ending.DESERTED)
        return
    yield from map(AntesReturned, winners)
    side = conflict.parties[winners[0]].side
    if all(p.left is Exit.ESCAPED for p in conflict.parties.values() if p.side != side):
        yield Ended(Ending.ESCAPED)
    else:
        yield Ended(Ending.WALKOVER, winners, conceded=True)


def draw(conflict: Conflict, ending: Ending, reason: Words | None = None) -> Facts[Conflict]:
    yield from map(AntesReturned, conflict.active())
    yield Ended(ending, reason=reason)


def _true(party: Party) -> Totals:
    assert party.stance is not None
    return party.with_extras(party.stance.true)


def _has_reserve(conflict: Conflict, turn: Turn, party: Party) -> bool:
    return Purse(turn, party.character, conflict.number).left_in(party.in_play) > 0
