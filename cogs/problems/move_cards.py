"""The cards for what characters do: joining, creating problems and attempting them."""

from discord import ButtonStyle

from cogs.problems import moves, odds_cards, picker, steering, wording
from cogs.ui.card import Button, Card, Section, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.markup import bold, escape
from engine.core.scene import Scene
from engine.problems.facts import (
    Attempted,
    Awarded,
    ConsequenceRecorded,
    CrisisStruck,
    Joined,
    Left,
    ProblemPosed,
    Returned,
)
from engine.problems.rules import follow_up
from engine.problems.rules.problems import hardest_for, why_no_problem
from engine.problems.state import Attempt, Event, Problem
from engine.text.words import count, listed


def joined(scene: Scene[Event], fact: Joined | Returned) -> Card:
    character, hero = scene.server.characters[fact.character], scene.state.heroes[fact.character]
    if scene.state.is_coming:
        return Card(
            "Signs up",
            [wording.closing(scene.state), "The sheet counts as it is when the event begins."],
            controls=moves.row(scene.game),
            tone=Tone.OPEN,
            author=character.name,
            picture=character.avatar,
            footer=wording.where(scene.state),
        )
    invent = f", or invent one (difficulty up to {hardest_for(hero)})"
    return Card(
        "Joins the event",
        [f"Next: attempt a problem{'' if why_no_problem(scene.state, hero) else invent}."],
        [Section("Skills for this event", [escape(", ".join(map(str, hero.skills)))])],
        controls=moves.row(scene.game),
        tone=Tone.OPEN,
        author=character.name,
        picture=character.avatar,
        footer=wording.where(scene.state),
    )


def left(scene: Scene[Event], fact: Left) -> Card:
    character = scene.server.characters[fact.character]
    return Card(
        "Leaves the event",
        [
            (
                "They are no longer signed up."
                if scene.state.is_coming
                else f"Their problems and their {scene.state.rules.currency} stay."
            )
            + " `/event join` brings them back." * (not character.retired)
        ],
        author=character.name,
        picture=character.avatar,
        footer=wording.where(scene.state),
    )


def consequence(scene: Scene[Event], fact: ConsequenceRecorded) -> Card:
    character = scene.server.characters[scene.state.problems[fact.problem].afflicts or 0]
    return Card(
        "What the Crisis cost",
        [f"Problem #{fact.problem} stays open for good."],
        tone=Tone.BAD,
        author=character.name,
        picture=character.avatar,
        footer=scene.state.terms.title,
    )


def posed(scene: Scene[Event], fact: ProblemPosed) -> Card:
    event, problem = scene.state, scene.state.problems[fact.number]
    author, picture, note = f"{scene.server.players[scene.entry.player].name} (GM)", None, None
    if fact.creator is not None:
        creator = scene.server.characters[fact.creator]
        author, picture = creator.name, creator.avatar
        more = event.problems_left(event.heroes[fact.creator])
        later = f"{more} more in {'a later round' if more == 1 else 'later rounds'}"
        note = (
            f"{escape(creator.name)} earns {event.rules.points(problem.difficulty)} when it is "
            f"solved, and can create {later if more else 'no more in this event'}."
        )
    heading = bold(f"New Problem: {wording.problem_name(scene.server, problem)}")
    return Card(
        f"Problem #{problem.number}",
        [
            heading,
            lines(odds_cards.who_could_solve(event, problem), note, _arrival(scene)),
        ],
        tone=Tone.OPEN,
        author=author,
        picture=picture,
        footer=wording.where(event),
        controls=[attempt_button(scene.game.number, problem, entry=scene.entry.number)],
        brief=[heading, f"Problem #{problem.number}, by {escape(author)}"],
    )


def attempted(scene: Scene[Event], fact: Attempted) -> Card:
    event, attempt = scene.state, fact.attempt
    problem, character = event.problems[attempt.problem], scene.server.characters[attempt.character]
    near = attempt in follow_up.near_misses(event, problem)
    struck = scene.entry.first(CrisisStruck)
    crisis = event.problems[struck.number] if struck else None

    game, entry, controls = scene.game.number, scene.entry.number, []
    if near:
        target = picker.follow.id(game, attempt.number, entry)
        controls.append(Button("Follow Up", target, ButtonStyle.primary))
    if not attempt.solved:
        controls.append(attempt_button(game, problem, ButtonStyle.secondary, entry))
    if crisis:
        target = picker.begin.id(game, crisis.number, entry)
        controls.append(Button("Attempt the Crisis", target, ButtonStyle.danger))

    if closable := _completes_the_round(scene):
        controls.append(steering.close_button(scene.game))
    lead = scene.server.players[event.lead].user

    missed = _near_miss(event, attempt) if near else None
    caught = _crisis(scene, attempt, problem, crisis) if crisis else None
    verdict, tone = (
        ("Solved", Tone.GOOD)
        if attempt.solved
        else ("Near miss", Tone.WARNING)
        if near
        else ("Not solved", Tone.PLAIN)
    )
    return Card(
        verdict + (", with a Crisis" if crisis else ""),
        [
            _roll(scene, attempt, problem),
            _earnings(scene, attempt),
            lines(
                missed,
                caught,
                odds_cards.last_round_warning(event) if crisis else None,
                _rescue(scene, problem),
                _arrival(scene),
                "Everyone has acted, so a GM can close the round." * closable,
            ),
            wording.score(event),
        ],
        tone=Tone.BAD if crisis else tone,
        author=character.name,
        picture=character.avatar,
        footer=f"Attempt {attempt.number} on problem #{problem.number} · {wording.where(event)}",
        controls=controls,
        pings=[lead] if closable and lead else [],
        brief=[
            *_roll(scene, attempt, problem).split("\n")[:3],
            caught or missed or _rescue(scene, problem),
            f"{escape(character.name)}, attempt {attempt.number} · +{attempt.points} OP · "
            f"Outcome Score: {event.score}",
        ],
    )


def _completes_the_round(scene: Scene[Event]) -> bool:
    """Only where no clock closes it, and the cast is not still gathering."""
    event = scene.state
    is_gathered = len(event.heroes) > 1 and not scene.entry.first(Joined)
    return event.deadline is None and is_gathered and event.all_have_acted


def attempt_button(
    game: int, problem: Problem, style: ButtonStyle = ButtonStyle.primary, entry: int = 0
) -> Button:
    """With the `entry` of its card, it dies when that is undone."""
    return Button("Attempt", picker.begin.id(game, problem.number, entry), style)


def _roll(scene: Scene[Event], attempt: Attempt, problem: Problem) -> str:
    fresh = problem.creator == attempt.character and problem.round == attempt.round
    opening = "New Problem" if fresh else "Attempting Problem"
    dice = attempt.roll.dice
    followed = (scene.state.attempts[number].character for number in attempt.follows)
    return lines(
        f"{opening}: {escape(wording.problem_name(scene.server, problem))}",
        f"Using {escape(str(attempt.skill))}",
        f"**{wording.sum_of(attempt.roll, attempt.solved)}**",
        f"Best of {len(dice)} dice: {', '.join(map(str, dice))}" if len(dice) > 1 else None,
        f"Following up {listed((name_of(scene.server, c) for c in followed), most=3)}"
        if attempt.follows
        else None,
    )


def _earnings(scene: Scene[Event], attempt: Attempt) -> str:
    rules = scene.state.rules
    awards = [fact.award for fact in scene.entry.all(Awarded)]
    paid = any(award.reason not in wording.AWARDED_FOR for award in awards)
    is_own = scene.state.problems[attempt.problem].player == attempt.player
    return lines(
        f"+{attempt.points} OP" if attempt.points else "No OP for attempts on a Crisis",
        f"No {rules.currency_short} for trying one's own problem" * (is_own and not paid),
        *(wording.earned(scene.server, rules, award) for award in awards),
    )


def _near_miss(event: Event, attempt: Attempt) -> str:
    last = min(attempt.round + 1, event.last_round)
    gap = attempt.missed_by
    return f"**Missed by {gap}:** others can follow this up through round {last}."


def _crisis(scene: Scene[Event], attempt: Attempt, problem: Problem, crisis: Problem) -> str:
    safe = problem.difficulty + scene.state.rules.heroism.margin
    cause = "The die showed 1" if attempt.roll.total >= safe else f"The total is below {safe}"
    until = "is caught unless" if scene.state.in_last_round else "cannot act until the round after"
    return (
        f"**Crisis!** {cause}, so {name_of(scene.server, attempt.character)} {until} someone "
        f"solves problem #{crisis.number} ({crisis.category} difficulty {crisis.difficulty})."
    )


def _rescue(scene: Scene[Event], problem: Problem) -> str | None:
    if problem.afflicts is None or not problem.solution:
        return None
    last = scene.state.in_last_round
    then = "is spared a lasting consequence" if last else "can act from the next round"
    return f"**{name_of(scene.server, problem.afflicts)} is free,** and {then}."


def _arrival(scene: Scene[Event]) -> str | None:
    if back := scene.entry.first(Returned):
        return f"{name_of(scene.server, back.character)} is back in the event."
    if not (fact := scene.entry.first(Joined)):
        return None
    name = name_of(scene.server, fact.character)
    return f"{name} joins the event, with {count(len(fact.skills), 'skill')}."
