"""A conflict in words, as plain text. Posts given here have passed `post_seen_by`."""

from collections.abc import Iterator

from cogs.diceless.wording import because, names
from engine.core.game import Fact
from engine.core.server import Server
from engine.diceless.conflict_sight import HIDDEN_GOAL
from engine.diceless.facts import conflict as facts
from engine.diceless.rules.secrets import gate_name
from engine.diceless.state.conflict import (
    Conflict,
    Ending,
    Exit,
    Goal,
    Move,
    Pair,
    Party,
    Post,
    Stance,
    Totals,
)
from engine.text.words import listed

EXCHANGES = {1: "Lay of the land", 2: "Strategies", 3: "Final efforts"}
MOVES = {Move.STAY: "Stay in", Move.ESCAPE: "Escape", Move.FOLD: "Fold", Move.DRILL: "Drill down"}
DEEDS = {
    Move.STAY: "stays in",
    Move.ESCAPE: "tries to escape",
    Move.FOLD: "offers to fold",
    Move.DRILL: "drills down",
}
EXITS = {
    Exit.ESCAPED: "escapes",
    Exit.FOLDED: "folds",
    Exit.DRAINED: "cannot ante, and folds",
    Exit.ABSENT: "has not posted, and folds",
}
REASONS = {
    Ending.OUTRIGHT: "An outright win: through, with Reserve left and no clash of goals",
    Ending.HIGHER_SUM: "No outright win, so the higher sum with Reserve left decides",
    Ending.WALKOVER: "No opponent is left",
    Ending.STALEMATE: "Nobody wins outright, and Offense + Defense settles nothing",
    Ending.DESERTED: "Everyone has left, so nobody gains anything",
    Ending.SETTLED: "All have agreed to settle it outside the conflict",
    Ending.RULED: "A GM has ended it",
    Ending.CANCELLED: "It was called off before it began",
    Ending.EXPIRED: "It did not begin in time",
    Ending.ESCAPED: "An escape concedes nothing, so nobody gets their goal",
    Ending.ABANDONED: "Its channel is gone",
}
_NO_WINNER = {
    Ending.STALEMATE: "Stalemate",
    Ending.SETTLED: "Settled",
    Ending.CANCELLED: "Called off",
    Ending.EXPIRED: "Expired",
    Ending.ESCAPED: "An escape, and no winner",
}


def title(server: Server, conflict: Conflict) -> str:
    if conflict.title:
        return conflict.title
    leaders = {party.side: party.character for party in reversed(conflict.parties.values())}
    invited = conflict.invited if len(leaders) == 1 else None
    sides = dict.fromkeys(filter(None, (*map(leaders.get, sorted(leaders)), invited)))
    return " vs ".join(server.characters[character].name for character in sides)


def name(server: Server, conflict: Conflict) -> str:
    return f"Conflict #{conflict.number}: {title(server, conflict)}"


def exchange(number: int) -> str:
    return f"Exchange {number} of 3: {EXCHANGES[number]}"


def pair(scores: Pair) -> str:
    return f"{scores[0].name} + {scores[1].name}"


def totals(numbers: Totals) -> str:
    return " · ".join(f"{total} {number}" for total, number in numbers.items())


def goal(seen: Goal) -> str:
    if seen.text is None:
        return f"hidden, for {gate_name(HIDDEN_GOAL)}"
    return f"{seen.text} (hidden)" if seen.hidden else seen.text


def deed(post: Post) -> str:
    if post.exchange == 1:
        return "posts"
    return (
        "folds"
        if post.move is Move.FOLD and (post.drained or post.exchange == 3)
        else DEEDS[post.move]
    )


def details(party: Party, post: Post) -> list[str]:
    """A post's goal and totals, a line each."""
    told = (
        [f"{'New goal' if post.exchange > 1 else 'Goal'}: {goal(post.goal)}"] if post.goal else []
    )
    if stance := post.stance:
        told += total_lines(party, stance, with_pairs=post.exchange == 1)
    return told


def total_lines(party: Party, stance: Stance, *, with_pairs: bool) -> Iterator[str]:
    true, shown = party.with_extras(stance.true), party.with_extras(stance.shown)
    for total, scores in stance.pairs.items():
        bluff = f", shown as {shown[total]}" * (shown[total] != true[total])
        yield f"{total} {true[total]}{bluff}" + f" ({pair(scores)})" * with_pairs
    if stance.value:
        yield f"Core Value: {stance.value.name}"


def headline(server: Server, conflict: Conflict) -> str:
    if winners := conflict.winners:
        return f"{names(server, winners)} win{'s' * (len(winners) == 1)}"
    return _NO_WINNER.get(conflict.ending or Ending.RULED, "No winner")


def standing(judged: facts.Judged, between: str = " ") -> str:
    through = "gets through" if judged.gets_through else "does not get through"
    notes = [
        f"{through} ({judged.offense} against {judged.against})",
        "has a goal that clashes" * judged.clashes,
        "has no Reserve left" * (not judged.has_reserve),
    ]
    total = judged.offense + judged.defense
    added = f"Offense {judged.offense} + Defense {judged.defense} = {total}"
    return f"{listed(filter(None, notes))}.{between}{added}"


def event(server: Server, fact: Fact[Conflict]) -> str | None:
    """What happens between the posts."""

    def who(*characters: int) -> str:
        return names(server, characters)

    match fact:
        case facts.Chased(character, runner, spent):
            deed = "runs" if character == runner else f"pursues {who(runner)}"
            return f"{who(character)} {deed}, spending {spent or 'no'} Reserve."
        case facts.Denied(runner, by):
            return f"The escape of {who(runner)} is denied by {who(*by)}."
        case facts.FoldRefused(folder, by):
            return f"{who(by)} refuses the fold, so {who(folder)} stays in."
        case facts.Left(character, how):
            return f"{who(character)} {EXITS[how]}."
        case facts.Skipped(characters):
            return f"The conflict goes on without waiting for {who(*characters)}."
        case facts.Departed(character):
            return f"The player of {who(character)} is gone, and is not waited for."
        case facts.Resumed():
            return "The conflict resumes."
        case facts.Helped(helper, character, total):
            return f"{who(helper)} helps {who(character)}: {total} +1."
        case facts.Modified(character, of, modifier, reason, replaced):
            line = f"The modifier to the {listed(of)} of {who(character)} is {modifier:+}"
            if any(replaced):
                line += f", in place of {listed(f'{old:+}' for old in dict.fromkeys(replaced))}"
            return because(line, reason)
        case facts.GoalsRuled(characters, clash, reason):
            return because(
                f"The goals of {who(*characters)} {'do not ' * (not clash)}clash", reason
            )
        case facts.OfferedToSettle(characters):
            return f"{who(*characters)} would settle this outside the conflict."
    return None
