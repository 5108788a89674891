"""Answering an escape or a fold, and going on without those who do not."""

from engine import limits
from engine.core.game import Facts, Turn
from engine.core.waiting import require_overdue
from engine.diceless.accounts import Purse
from engine.diceless.facts.conflict import Allowed, Chased, FoldRefused, Left, Skipped
from engine.diceless.rules.exchanges import proceed, require_asked, require_running, waiting_for
from engine.diceless.rules.posts import needed_to_win, require_payer
from engine.diceless.sight import Named
from engine.diceless.state.conflict import Conflict, Exit, Party, Phase, Total
from engine.refusal import Refusal, within


def chase(
    conflict: Conflict, turn: Turn, character: int, spent: int = 0, score: Named | None = None
) -> Facts[Conflict]:
    """Pursue a runner, or as the runner answer the pursuit."""
    party = require_asked(conflict, turn, character, Phase.PURSUIT, Phase.FLIGHT)
    purse = chase_purse(conflict, turn, party, spent, score)
    assert conflict.subject is not None
    yield Chased(character, conflict.subject, spent, purse.payment)
    yield from proceed(conflict, turn)


def chase_total(conflict: Conflict) -> Total:
    return Total.ESCAPE if conflict.phase is Phase.FLIGHT else Total.OFFENSE


def chase_purse(
    conflict: Conflict, turn: Turn, party: Party, spent: int, score: Named | None = None
) -> Purse:
    within(spent, 0, limits.RESERVE, "The Reserve to spend")
    total, purse = chase_total(conflict), Purse(turn, party.character, conflict.number)
    if score is None:
        purse.take_evenly(party.pair(total), spent, "That")
    else:
        require_payer(total, party.pair(total), score)
        purse.take(score, spent, "That")
    return purse


def chase_leaves_too_little(
    conflict: Conflict, turn: Turn, party: Party, spent: int, score: Named | None = None
) -> bool:
    left = chase_purse(conflict, turn, party, spent, score).left_in(party.in_play)
    return spent > 0 and left < needed_to_win(conflict)


def allow(conflict: Conflict, turn: Turn, character: int) -> Facts[Conflict]:
    require_asked(conflict, turn, character, Phase.PURSUIT, Phase.FOLD)
    yield Allowed(character)
    yield from proceed(conflict, turn)


def refuse_fold(conflict: Conflict, turn: Turn, character: int) -> Facts[Conflict]:
    require_asked(conflict, turn, character, Phase.FOLD)
    assert conflict.subject is not None
    yield FoldRefused(conflict.subject, character)
    yield from proceed(conflict, turn)


def skip(conflict: Conflict, turn: Turn) -> Facts[Conflict]:
    """Who does not post folds. Who does not answer lets it happen, and spends nothing."""
    require_running(conflict)
    if conflict.phase in (Phase.LOBBY, Phase.DRILL):
        raise Refusal(f"Nobody can be skipped. {waiting_for(conflict, turn)}", game=conflict.number)
    absent = tuple(conflict.asked)
    if not turn.gm and not any(map(turn.plays, conflict.active())):
        raise Refusal("Only those in the conflict or a GM can go on without someone.")
    if not turn.gm and any(map(turn.plays, absent)):
        raise Refusal("It is your own move: make it first.", game=conflict.number)
    require_overdue(conflict, turn)
    posting = conflict.phase is Phase.POSTS
    yield Skipped(absent)
    if posting:
        yield from (Left(character, Exit.ABSENT) for character in absent)
    yield from proceed(conflict, turn)
