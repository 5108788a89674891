"""The order in which an exchange is settled: posts, escapes, folds, drilling down."""

from collections.abc import Iterable

from engine.core.game import Facts, Turn
from engine.diceless.accounts import Purse
from engine.diceless.facts.conflict import Asked, Denied, ExchangeBegan, Left, Revealed
from engine.diceless.rules import verdict
from engine.diceless.sight import use_sheet
from engine.diceless.state.conflict import (
    FINAL_EFFORTS,
    STRATEGIES,
    Conflict,
    Exit,
    Move,
    Party,
    Phase,
    Total,
)
from engine.refusal import Refusal
from engine.text.words import listed

_DOING = {
    Phase.POSTS: "post",
    Phase.PURSUIT: "deny or allow an escape",
    Phase.FLIGHT: "run",
    Phase.FOLD: "refuse or allow a fold",
}


def proceed(conflict: Conflict, turn: Turn) -> Facts[Conflict]:
    """Go on until someone has something to decide, or the conflict is over."""
    while not (conflict.over or conflict.asked or conflict.phase is Phase.DRILL):
        if conflict.sealed:
            yield Revealed(conflict.batch)
        elif conflict.phase is Phase.SETTLING:
            yield from _next_question(conflict, turn)
        else:
            yield from _outcome(conflict)


def _next_question(conflict: Conflict, turn: Turn) -> Facts[Conflict]:
    if departed := conflict.departed.intersection(conflict.active()):
        yield Left(min(departed), Exit.ABSENT)
    elif runner := next(conflict.making(Move.ESCAPE), None):
        pursuers = [p for p in conflict.opponents(runner) if p.move in (Move.STAY, Move.DRILL)]
        yield _ask(Phase.PURSUIT, pursuers, runner)
    elif len(conflict.sides) > 1 and (posters := list(conflict.making(None))):
        yield _ask(Phase.POSTS, posters)
    elif folder := next(conflict.making(Move.FOLD), None):
        yield _ask(Phase.FOLD, _may_refuse(conflict, folder), folder)
    elif len(conflict.sides) < 2:
        yield from verdict.walkover(conflict)
    elif any(conflict.making(Move.DRILL)):
        yield _ask(Phase.DRILL, [])
    elif conflict.exchange == FINAL_EFFORTS:
        yield from verdict.judge(conflict, turn)
    else:
        yield ExchangeBegan(conflict.exchange + 1)
        for party in conflict.present:
            if not Purse(turn, party.character, conflict.number).left_in(party.in_play):
                yield Left(party.character, Exit.DRAINED)


def _ask(phase: Phase, parties: Iterable[Party], about: Party | None = None) -> Asked:
    return Asked(phase, tuple(p.character for p in parties), about.character if about else None)


def _may_refuse(conflict: Conflict, folder: Party) -> list[Party]:
    if conflict.exchange != STRATEGIES or folder.posts[-1].drained:
        return []
    return [p for p in conflict.opponents(folder) if p.goals[-1].exchange == STRATEGIES]


def _outcome(conflict: Conflict) -> Facts[Conflict]:
    """What comes of an escape or a fold once everyone who was asked has answered."""
    assert conflict.subject is not None
    party = conflict.parties[conflict.subject]
    if conflict.phase is Phase.FOLD:
        yield Left(party.character, Exit.DRAINED if party.posts[-1].drained else Exit.FOLDED)
    elif conflict.phase is Phase.PURSUIT and conflict.chase:
        yield _ask(Phase.FLIGHT, [party], party)
    elif caught_by := _faster_pursuers(conflict, party):
        yield Denied(party.character, caught_by)
    else:
        yield Left(party.character, Exit.ESCAPED)


def _faster_pursuers(conflict: Conflict, runner: Party) -> tuple[int, ...]:
    """A tie escapes."""
    speed = opening_total(runner, Total.ESCAPE) + conflict.chase.get(runner.character, 0)
    return tuple(
        pursuer
        for pursuer, spent in conflict.chase.items()
        if pursuer != runner.character
        and opening_total(conflict.parties[pursuer], Total.OFFENSE) + spent > speed
    )


def opening_total(party: Party, total: Total) -> int:
    """A true total of the first exchange."""
    stance = party.posts[0].stance
    assert stance is not None
    return stance.true_total(total)


def require_running(conflict: Conflict) -> None:
    if conflict.over:
        raise Refusal(f"Conflict #{conflict.number} is over.", game=conflict.number)


def require_asked(conflict: Conflict, turn: Turn, character: int, *phases: Phase) -> Party:
    """Check that it is this character's move, and that the move is of the kind awaited."""
    require_running(conflict)
    use_sheet(turn, character)
    party, name = conflict.parties.get(character), turn.name(character)
    if party is None or party.left:
        raise Refusal(f"{name} is not in this conflict.", game=conflict.number)
    if any(post.character == character for post in conflict.sealed):
        raise Refusal(f"{name} has posted. {waiting_for(conflict, turn)}", game=conflict.number)
    if conflict.phase not in phases or character not in conflict.asked:
        raise Refusal(
            f"{name} cannot do that now. {waiting_for(conflict, turn)}", game=conflict.number
        )
    return party


def waiting_for(conflict: Conflict, turn: Turn) -> str:
    if conflict.phase is Phase.LOBBY:
        return "The conflict has not begun."
    if conflict.phase is Phase.DRILL:
        return f"The conflict waits for the result of conflict #{conflict.child}."
    return f"It is for {listed(map(turn.name, conflict.asked))} to {_DOING[conflict.phase]}."
