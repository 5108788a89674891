"""The lines that several of an event's cards share."""

from collections.abc import Sequence

from cogs.ui.card import Section, lines
from cogs.ui.characters import name_of
from cogs.ui.markup import bar, escape, when
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.server import Server
from engine.core.skills import Rank
from engine.problems.rules import follow_up, outcome
from engine.problems.rules.problems import title, why_no_problem
from engine.problems.state import Attempt, Award, Event, Problem, Roll
from engine.text import times
from engine.text.words import count

Thresholds = dict[Rank, int]

RANKS = {
    Rank.S: "Total victory: even the loose ends tie themselves up.",
    Rank.A: "Incomplete victory: there are loose ends, but they change nothing.",
    Rank.B: "Mixed victory: the loose ends may bite later.",
    Rank.C: "Stalemate.",
    Rank.D: "Minor defeat: what was fixed will hold.",
    Rank.E: "Major defeat: what was fixed can unravel.",
    Rank.F: "Crushing defeat: what was fixed barely lasts.",
}
AWARDED_FOR = {"created": " for the problem", "cooperated": " for helping"}
"""The awards that are not for the attempt itself."""


def verdict(rank: Rank) -> str:
    return f"**Rank {rank}** · {RANKS[rank]}"


def problem_name(server: Server, problem: Problem) -> str:
    """As plain text."""
    return (
        f"{title(problem, server.characters)} ({problem.category} difficulty {problem.difficulty})"
    )


def problem_line(server: Server, problem: Problem) -> str:
    solver = f", by {name_of(server, problem.solution.character)}" if problem.solution else ""
    return f"`#{problem.number}` {escape(problem_name(server, problem))}{solver}"


def addends(bonuses: dict[str, int]) -> str:
    return "".join(f" + {name} {amount}" for name, amount in bonuses.items() if amount)


def sum_of(roll: Roll, solved: bool) -> str:
    added = addends({"heroism": roll.heroism, "follow up": roll.follow_up})
    verdict = "solved" if solved else "not solved"
    return f"Dice result {roll.die} + skill {roll.skill}{added} = {roll.total} ({verdict})"


def harvest(made: Sequence[Attempt]) -> str:
    solved, points = sum(a.solved for a in made), sum(a.points for a in made)
    return f"{count(len(made), 'attempt')}, {solved} solved, +{points} OP."


def earned(server: Server, rules: HouseRules, award: Award) -> str:
    name = name_of(server, award.character)
    return f"+{rules.points(award.amount)} to {name}{AWARDED_FOR.get(award.reason, '')}"


def prospects(event: Event) -> tuple[str, str | None, str | None]:
    """The score, the pace and the thresholds, for which par is worked out once."""
    needed = outcome.thresholds(event) if event.terms.scenario else None
    return score(event, needed), pace(event, needed), thresholds(event, needed)


def score(event: Event, needed: Thresholds | None = None) -> str:
    """The Outcome Score, with a bar toward the next rank."""
    total = f"**Outcome Score: {event.score}**"
    if not event.terms.scenario or not (needed := needed or outcome.thresholds(event)):
        return total
    rank = outcome.rank_for(event.score, needed)
    floor = needed.get(rank, 0)
    for above, threshold in needed.items():
        if event.score < threshold:
            progress = bar(event.score - floor, threshold - floor)
            way = f"{rank} {progress} {above} · {threshold - event.score} to go"
            return lines(total, way, bound(event, rank))
    return lines(total, f"{bar(1, 1)} S, the top rank", bound(event, rank))


def bound(event: Event, by_score: Rank | None = None) -> str | None:
    """Why the rank is not the one that the score reaches."""
    if not event.terms.scenario:
        return None
    by_score = by_score or outcome.rank_for(event.score, outcome.thresholds(event))
    if (rank := outcome.bounded(event, by_score)) is by_score:
        return None
    if rank is Rank.C:
        return "With four in five problems solved, the rank is C at least."
    return "With under a quarter of the problems solved, the rank is D at most."


def ranks(needed: Thresholds) -> str:
    return " · ".join(f"{rank}\u00a0{score}" for rank, score in needed.items())


def thresholds(event: Event, needed: Thresholds | None = None) -> str | None:
    if not event.terms.scenario:
        return None
    told = ranks(needed or outcome.thresholds(event))
    automatic = not (event.terms.thresholds or event.over)
    return lines(told, "Thresholds are automatic: they follow who joins." if automatic else None)


def open_sections(server: Server, event: Event) -> list[Section]:
    """What can be acted on now."""
    ordinary = [problem for problem in event.open.values() if problem.afflicts is None]
    last = event.last_round
    near = [
        f"Attempt {attempt.number} on `#{problem.number}`: {name_of(server, attempt.character)} "
        f"{miss(attempt, problem)} (through round {min(attempt.round + 1, last)})"
        for problem in event.open.values()
        for attempt in follow_up.near_misses(event, problem)
    ]
    return [
        Section("Crises", [problem_line(server, crisis) for crisis in event.crises()]),
        Section("Open problems", [problem_line(server, problem) for problem in ordinary]),
        Section("To follow up", near),
    ]


def renown_lines(
    server: Server, amounts: dict[int, int], sign: str = "", rules: HouseRules = ORIGINAL
) -> list[str]:
    ranked = sorted(amounts.items(), key=lambda row: -row[1])
    return [f"{name_of(server, who)}: {rules.points(amount, sign)}" for who, amount in ranked]


def renown_so_far(server: Server, event: Event) -> list[str]:
    return renown_lines(server, {c: event.renown(c) for c in event.heroes}, rules=event.rules)


def closing(event: Event) -> str:
    """When the round closes, and when the event ends."""
    closes_at, last_round, ends_at, _ = event.schedule
    if starts := event.terms.starts:
        if event.postponed:
            return "It begins within an hour of the end of the event that runs in its channel."
        end = f"The event ends {when(ends_at)}." if ends_at else None
        return lines(f"It begins {when(starts)}.", end)
    if event.paused_at:
        fixed = event.terms.ends if event.terms.ends_fixed else None
        then = f"Even so, it ends by {when(fixed)}." if fixed else "Its dates wait with it."
        return f"The event is paused. {then}"
    if closes_at is None or ends_at is None:
        return "A GM closes it."
    if event.round == last_round:
        return f"The event ends {when(ends_at)}."
    if event.deadline is None:
        return f"A GM closes it. The event ends {when(ends_at)} at the latest."
    return lines(f"It closes {when(closes_at)}.", f"The event ends {when(ends_at)}.")


def stage(event: Event) -> str:
    return "Sign-up" if event.is_coming else f"Round {event.round} of {event.last_round}"


def round_open(event: Event) -> str:
    return f"**{stage(event)} is open.** {closing(event)}"


def plan(server: Server, event: Event, *, briefly: bool = False) -> str:
    """The lengths of the rounds, and the end date said back as the server's clocks have it.

    `briefly` keeps only what may come as a surprise.
    """
    terms, found = event.terms, event.schedule
    told = []
    if terms.round_length:
        told.append(f"A round lasts {times.spelled(terms.round_length)}." * (not briefly))
        last = found.last_length and times.spelled(found.last_length)
        if last and last != times.spelled(terms.round_length):
            told.append(f"Round {found.last_round}, the last, has {last}.")
    if terms.ends:
        date = times.written(terms.ends, server.setup.timezone)
        if found.ends_at != terms.ends:
            told.append(f"The rounds run out before the end date, {date}.")
        elif found.last_round < terms.rounds and not terms.until_end:
            told.append(f"The end date, {date}, leaves no time for all {terms.rounds} rounds.")
        elif not briefly:
            told.append(f"The end date is {date}.")
    return lines(*told)


def pace(event: Event, needed: Thresholds | None = None) -> str | None:
    if not event.terms.scenario or (forecast := outcome.forecast(event, needed)) is None:
        return None
    return f"At this pace it ends at about {forecast.score}: rank {forecast.rank}."


def supply(event: Event) -> str:
    """The problems that are left to create, and the way forward if none is open."""
    if event.is_coming:
        return ""
    present = event.present()
    left = event.problems_left(*present)
    counted = f"**Problems left to create:** {left}" if present else None
    if event.open:
        return lines(counted)
    if any(not why_no_problem(event, hero) for hero in present) or (
        event.terms.problems_per_character and not present
    ):
        return lines(
            counted, "No problem is open. Invent one with **New problem**, or `/newproblem`."
        )
    soon = "More can be created next round, and a" if left else "A"
    return lines(counted, f"No problem is open. {soon} GM can add one.")


def miss(attempt: Attempt, problem: Problem) -> str:
    """An attempt stands as it was judged, whatever the problem has become."""
    then = f" at difficulty {attempt.difficulty}" * (attempt.difficulty != problem.difficulty)
    return f"missed by {attempt.missed_by}{then}"


def where(event: Event) -> str:
    return f"{event.terms.title} · {stage(event).lower()}"


def books(event: Event) -> str:
    place = f"<#{event.bookkeeping}>" if event.bookkeeping else "the story's own channel"
    return f"The board, summaries and corrections go to {place}."


def role(event: Event) -> str:
    whom = f"<@&{event.terms.ping}>" if event.terms.ping else "No role"
    return f"{whom} is mentioned at {'the start and ' * event.is_coming}the end."
