"""The lines that several of an event's cards share."""

from cogs.ui.card import Section, lines
from cogs.ui.characters import name_of
from cogs.ui.markup import bar, escape, when
from engine.core.server import Server
from engine.core.skills import Category, Rank
from engine.problems.rules import follow_up, outcome
from engine.problems.rules.problems import title
from engine.problems.state import Event, Problem, Roll

RANKS = {
    Rank.S: "Total victory: even the loose ends tie themselves up.",
    Rank.A: "Incomplete victory: there are loose ends, but they change nothing.",
    Rank.B: "Mixed victory: the loose ends may bite later.",
    Rank.C: "Stalemate.",
    Rank.D: "Minor defeat: what was fixed will hold.",
    Rank.E: "Major defeat: what was fixed can unravel.",
    Rank.F: "Crushing defeat: what was fixed barely lasts.",
}

CONSEQUENCES = {
    Category.COMBATANTS: "long captivity",
    Category.HAZARD: "disfigurement or lasting illness",
    Category.OBSTACLE: "maiming or partial paralysis",
    Category.SOCIAL: "major NPCs dead or the community wrecked",
}


def problem_name(server: Server, problem: Problem) -> str:
    """As plain text."""
    return (
        f"{title(problem, server.characters)} ({problem.category} difficulty {problem.difficulty})"
    )


def problem_line(server: Server, problem: Problem) -> str:
    solver = f", by {name_of(server, problem.solution.character)}" if problem.solution else ""
    return f"`#{problem.number}` {escape(problem_name(server, problem))}{solver}"


def sum_of(roll: Roll, solved: bool) -> str:
    bonuses = {"heroism": roll.heroism, "follow up": roll.follow_up}
    added = "".join(f" + {name} {amount}" for name, amount in bonuses.items() if amount)
    verdict = "solved" if solved else "not solved"
    return f"Dice result {roll.die} + skill {roll.skill}{added} = {roll.total} ({verdict})"


def score(event: Event) -> str:
    """The Outcome Score, with a bar toward the next rank."""
    total = f"**Outcome Score: {event.score}**"
    if not event.terms.scenario or not (needed := outcome.thresholds(event)):
        return total
    rank = outcome.rank_for(event.score, needed)
    floor = needed.get(rank, 0)
    for above, threshold in needed.items():
        if event.score < threshold:
            progress = bar(event.score - floor, threshold - floor)
            return lines(total, f"{rank} {progress} {above} · {threshold - event.score} to go")
    return lines(total, f"{bar(1, 1)} S, the top rank")


def thresholds(event: Event) -> str | None:
    if not event.terms.scenario:
        return None
    needed = " · ".join(f"{rank}\u00a0{at}" for rank, at in outcome.thresholds(event).items())
    automatic = not (event.terms.thresholds or event.over)
    return lines(needed, "Thresholds are automatic: they follow who joins." if automatic else None)


def open_sections(server: Server, event: Event) -> list[Section]:
    """What can be acted on now."""
    ordinary = [problem for problem in event.open.values() if problem.afflicts is None]
    last = event.last_round
    near = [
        f"Attempt {attempt.number} on `#{problem.number}`: {name_of(server, attempt.character)} "
        f"missed by {attempt.missed_by} (through round {min(attempt.round + 1, last)})"
        for problem in event.open.values()
        for attempt in follow_up.near_misses(event, problem)
    ]
    return [
        Section("Crises", [problem_line(server, crisis) for crisis in event.crises()]),
        Section("Open problems", [problem_line(server, problem) for problem in ordinary]),
        Section("To follow up", near),
    ]


def renown_lines(server: Server, amounts: dict[int, int], sign: str = "") -> list[str]:
    ranked = sorted(amounts.items(), key=lambda row: -row[1])
    return [f"{name_of(server, character)}: {amount:{sign}} RP" for character, amount in ranked]


def closing(event: Event) -> str:
    """When the round closes."""
    if event.paused_at:
        return "The event is paused."
    if event.closes_at is None:
        return "A GM closes it."
    if event.deadline is None and event.round < event.last_round:
        return f"A GM closes it. The event ends {when(event.closes_at)}."
    return f"{'The event ends' if event.in_last_round else 'It closes'} {when(event.closes_at)}."


def round_open(event: Event) -> str:
    return f"**Round {event.round} of {event.last_round} is open.** {closing(event)}"


def pace(event: Event) -> str | None:
    if not event.terms.scenario or (score := outcome.pace(event)) is None:
        return None
    rank = outcome.rank_for(score, outcome.thresholds(event))
    return f"At this pace it ends at about {score}: rank {rank}."


def where(event: Event) -> str:
    return f"{event.terms.title} · round {event.round} of {event.last_round}"
