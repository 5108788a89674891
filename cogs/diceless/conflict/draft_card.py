"""What a draft shows: its live totals, and the choices in its menus."""

from cogs.diceless.conflict import wording
from cogs.diceless.shortfalls import shortfalls
from cogs.ui.card import Card, Choice, Tone, lines
from cogs.ui.markup import escape
from cogs.writing.forms import glance
from engine.diceless import reading
from engine.diceless.accounts import Purse
from engine.diceless.rules import posts, scores
from engine.diceless.rules.secrets import gate_name
from engine.diceless.service.drafts import Draft
from engine.diceless.sight import Gate
from engine.diceless.state.conflict import LAY_OF_THE_LAND, Move, Post, Total, scores_in_play

TOTALS = list(Total)
NO_BOOSTS = "none"

_AMOUNTS = (1, 2, 3, 5)
_MEANINGS = {
    Move.STAY: "Post new totals, and fight on",
    Move.ESCAPE: "Lose what you spent and anted. A higher Offense can deny it",
    Move.FOLD: "Lose what you spent and anted, and concede their original goal",
    Move.DRILL: "Open a new conflict on a shorter timescale, while this one waits",
}


def card(draft: Draft) -> Card:
    text, fault = draft.plan.text, draft.fault()
    body = [f"**This cannot be sent.** {escape(fault)}"] if fault else _body(draft, draft.post())
    return Card(
        wording.exchange(draft.game.state.exchange),
        body,
        prose=glance(text),
        tone=Tone.WARNING if fault or draft.is_risky() else Tone.OPEN,
        author=draft.character.name,
        picture=draft.character.avatar,
        footer="Your draft. Nothing is spent or seen until you tap Send",
    )


def _body(draft: Draft, post: Post) -> list[str | None]:
    stance, purse, conflict = post.stance, draft.purse(), draft.game.state
    in_play = scores_in_play(stance.pairs) if stance else draft.party.in_play
    left = ", ".join(f"{score.name} {purse.left(score)}" for score in in_play)
    costs = [f"{b.total} +{b.amount} from {b.score.name}" for b in post.boosts]
    costs += [f"an ante of 1 from {post.ante.name}"] if post.ante else []
    aimless = conflict.exchange == LAY_OF_THE_LAND and post.goal is None
    warning = (
        "**This leaves too little to win.** You need "
        f"{posts.needed_to_win(conflict)} Reserve for any antes to come, and to have 1 left."
    )
    return [
        "Tap **Write** to give your goal, and what you do." if aimless else None,
        lines(
            None if stance else f"**{wording.MOVES[post.move]}.** {_MEANINGS[post.move]}.",
            *map(escape, wording.details(draft.party, post)),
            _who_sees_through(stance.gate) if stance and stance.gate else None,
        ),
        escape(lines(f"Spending: {', '.join(costs)}" if costs else None, f"Reserve left: {left}")),
        caution(draft),
        warning if draft.is_risky() else None,
    ]


def caution(draft: Draft) -> str:
    return shortfalls(draft.turn, draft.party.character, draft.at_stake(), draft.game.number)


def _who_sees_through(gate: Gate) -> str:
    if weak := [way.score.name for way in gate if way.rating <= 0]:
        return f"**Every character sees through this bluff**: your {weak[0]} is too low."
    return f"A reader with {gate_name(gate)} sees through the bluff."


def pair_choices(draft: Draft, total: Total) -> list[Choice]:
    picked = {score.key for score in draft.plan.pairs.get(total, ())}
    known = reading.scores_of(draft.character)
    choices = [
        Choice(
            # A filled menu shows only its picks, so the first of them says which menu it is.
            f"{total}: " * (not score.is_capability)
            + f"{score.name} {score.rating_in(draft.game.number)}",
            score.name,
            "Capability" if score.is_capability else "Profession",
            score.key in picked,
        )
        for score in sorted(known, key=lambda score: score.is_capability)
    ]
    if all(score.is_capability for score in known):
        name = reading.UNTRAINED.name
        choices.insert(0, Choice(f"{total}: {name}", name, picked=reading.UNTRAINED.key in picked))
    return choices


def move_choices(draft: Draft) -> list[Choice]:
    return [
        Choice(wording.MOVES[move], move, _MEANINGS[move], move is draft.plan.move)
        for move in draft.moves
    ]


def value_choices(draft: Draft) -> list[Choice]:
    if draft.plan.move is not Move.STAY or not any(map(scores.is_metatech, draft.party.in_play)):
        return []
    return [
        Choice(
            f"Core Value: {value}",
            value.name,
            "Adds to Metatech",
            reading.named(value) == draft.plan.value,
        )
        for value in draft.character.sheet.values
    ]


def ante_choices(draft: Draft) -> list[Choice]:
    if not posts.owes_ante(draft.game.state, draft.party):
        return []
    purse = Purse(draft.turn, draft.party.character, draft.game.number)
    return [
        Choice(f"Ante from {score.name}", score.name, picked=score == draft.plan.ante)
        for score in draft.party.in_play
        if purse.left(score)
    ]


def boost_choices(draft: Draft) -> list[Choice]:
    """Each pick adds to the boosts."""
    if draft.plan.move is not Move.STAY:
        return []
    undo = [Choice("Take back the boosts", NO_BOOSTS)] if draft.plan.boosts else []
    if draft.fault():
        return undo
    purse = draft.purse()
    return undo + [
        Choice(
            f"{total} +{amount} from {score.name}",
            f"{total} {amount} {score.name}",
            f"Leaves {purse.left(score) - amount} there",
        )
        for total, pair in posts.pairs_of(draft.party, draft.plan).items()
        for score in pair
        for amount in _AMOUNTS
        if amount <= purse.left(score)
    ]
