"""An event's facts as lines of history."""

from cogs.problems import changes, corrections, wording
from cogs.ui.presenter import favour, told
from engine.core.common_facts import Undone
from engine.core.game import Fact
from engine.core.scene import Scene
from engine.problems import facts
from engine.problems.state import Event
from engine.text import times


def tell(scene: Scene[Event], fact: Fact[Event]) -> str | None:
    server, event = scene.server, scene.state

    def name(character: int | None) -> str:
        return "A GM" if character is None else server.characters[character].name

    def problem(number: int) -> str:
        return f"problem #{number}, {wording.problem_name(server, event.problems[number])}"

    match fact:
        case facts.Started(terms):
            what = "is announced" if terms.starts else "begins"
            return told(f"{terms.title} {what}.", terms.premise)
        case facts.OutcomeWritten(rank, text):
            return told(f"The outcome for rank {rank} is {'written' if text else 'removed'}.", text)
        case facts.Joined(character) if event.is_coming:
            return f"{name(character)} signs up."
        case facts.Joined(character, skills):
            return f"{name(character)} joins with {', '.join(map(str, skills))}."
        case facts.Left(character) | facts.Returned(character):
            return f"{name(character)} {'leaves' if isinstance(fact, facts.Left) else 'returns'}."
        case facts.ConsequenceRecorded(number, text):
            return told(f"The consequence of {problem(number)}.", text)
        case facts.ProblemPosed():
            return told(f"{name(fact.creator)} creates {problem(fact.number)}.", fact.story)
        case facts.Attempted(made):
            return told(
                f"Attempt {made.number}: {name(made.character)} uses {made.skill} on "
                f"{problem(made.problem)}. {wording.sum_of(made.roll, made.solved)}, "
                f"+{made.points} OP.",
                made.story,
            )
        case facts.Awarded(award):
            return f"{name(award.character)} earns {event.rules.points(award.amount)}."
        case facts.CrisisStruck():
            return f"A Crisis: {problem(fact.number)}."
    return _tell_course(scene, fact)


def _tell_course(scene: Scene[Event], fact: Fact[Event]) -> str | None:
    event = scene.state
    match fact:
        case facts.Begun():
            return f"{event.terms.title} begins."
        case facts.Delayed():
            return "It has to wait for another event to end."
        case facts.EpilogueWritten(text, rank):
            ruled = f"The GM rules that it is Rank {rank}.{favour(fact)}" if rank else ""
            return told(f"{'The epilogue. ' * bool(text)}{ruled}".strip() or "An epilogue.", text)
        case facts.RanDry():
            return "There is nothing to attempt, and the GMs are told."
        case facts.EndLifted():
            return "The end date had passed, so it is lifted."
        case facts.DeadlineSet() if (
            fact.remind_at and not event.is_coming and scene.entry.first(Undone)
        ):
            closes = times.written(event.closes_at or event.now, scene.server.setup.timezone)
            return f"Round {event.round} gets a fresh deadline: {closes}."
        case facts.RoundClosed():
            effects = "".join(f" {change}." for change in changes.of(scene, fact))
            return f"Round {fact.round} closes. Outcome Score: {event.score}.{effects}"
        case facts.Ended(rank):
            return (
                f"The event ends{f' at Rank {rank}' if rank else ''}. Outcome Score: {event.score}."
            )
    return _tell_correction(scene, fact)


def _tell_correction(scene: Scene[Event], fact: Fact[Event]) -> str | None:
    if (line := corrections.headline(scene, fact)) is None:
        return None
    details = [f"{each.removesuffix('.')}." for each in corrections.all_changes(scene, fact)]
    return told(" ".join([line, *details]) + favour(fact), getattr(fact, "reason", None))
