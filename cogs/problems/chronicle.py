"""An event in its chronicle."""

from collections.abc import Hashable, Iterator

from cogs.problems import corrections, history, report, wording
from cogs.problems.chart import charted
from cogs.ui.card import Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.chronicle import Aside, Frame, Heading, Line, Verdict, outcome_heading, round_heading
from cogs.ui.markup import bold, escape
from cogs.ui.presenter import as_aside, favour
from engine.core.game import Fact
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.problems import facts
from engine.problems.rules.problems import title
from engine.problems.state import Attempt, Event
from engine.text.words import listed


def frame(server: Server, event: Event) -> Frame:
    has_scores = bool(event.attempts) and not event.cancelled
    return Frame(
        opening=_held(event, "premise") if event.terms.premise is not None else [],
        cast={c: event.rules.points(event.renown(c)) * has_scores for c in event.heroes},
        outcome=[outcome_heading(over=event.over), *_outcome(server, event)],
        epilogue=[Heading("Epilogue"), *_held(event, "epilogue")],
        began_at=None if event.is_coming else event.began_at,
    )


def recount(
    scene: Scene[Event], fact: Fact[Event], posts: list[Post], now: Event
) -> Iterator[Line]:
    """The premise, the outcome and the epilogue are left to the frame, in their last wording."""
    event, is_alone = scene.state, len(scene.entry.facts) == 1
    match fact:
        case facts.Started() | facts.Begun():
            yield Heading("Before it began") if event.is_coming else round_heading(1)
        case facts.RoundClosed(number):
            yield _close_of(number, event, now)
            yield round_heading(number + 1)
        case facts.Ended() if event.attempts_in(event.round):
            yield _close_of(event.round, event, now)
        case facts.ProblemPosed(number):
            yield from posts
            who = "A GM" if fact.creator is None else name_of(scene.server, fact.creator)
            yield Aside(f"{who} sets problem #{number}: {_problem(scene, number)}.")
        case facts.Attempted(attempt):
            yield from posts
            yield _attempted(scene, attempt, now)
        case facts.Joined() | facts.Left() | facts.Returned() if event.round > 1 and is_alone:
            yield from as_aside(history.tell(scene, fact), fact)
        case facts.ConsequenceRecorded():
            yield from _consequence(scene, fact, posts, now)
        case _ if line := corrections.headline(scene, fact):
            reason = getattr(fact, "reason", None) or ""
            yield Aside(escape(line + favour(fact)), words=reason, backstage=True)


def _held(event: Event, key: Hashable) -> list[Post]:
    post = event.folio.held.get(key)
    latest = post and event.folio.current(post)
    return [latest] if latest and latest.text else []


def _outcome(server: Server, event: Event) -> Iterator[Line]:
    if event.cancelled:
        yield Verdict(
            "Cancelled", "All that was earned in it is taken back." * bool(event.attempts)
        )
        return
    if event.rank:
        yield Verdict(f"Rank {event.rank}", wording.RANKS[event.rank])
        yield from _held(event, ("outcome", event.rank))
    if event.attempts:
        yield charted(event, event.round).plot()
        yield Aside(
            lines(report.tally(event), event.rank and report.why_that_rank(event)), Tone.FINAL
        )
    if left := [wording.problem_name(server, problem) for problem in event.open.values()]:
        label = "Left unsolved" if event.over else "Open"
        yield Aside(f"**{label}:** {escape(listed(left, most=30))}.")


def _close_of(number: int, event: Event, now: Event) -> Aside:
    made = [attempt for attempt in event.attempts_in(number) if attempt.number not in now.voided]
    return Aside(f"Round {number} closes: {wording.harvest(made)}", Tone.FINAL)


def _problem(scene: Scene[Event], number: int) -> str:
    problem = scene.state.problems[number]
    name = escape(title(problem, scene.server.characters))
    return f"“{name}” ({problem.category} difficulty {problem.difficulty})"


def _attempted(scene: Scene[Event], attempt: Attempt, now: Event) -> Aside:
    server, event = scene.server, scene.state
    name, victim = name_of(server, attempt.character), event.problems[attempt.problem].afflicts
    followed = listed(name_of(server, event.attempts[n].character) for n in attempt.follows)
    awards = (fact.award for fact in scene.entry.all(facts.Awarded))
    kept = (award for award in awards if now.voided.keys().isdisjoint(award.attempts))
    gains = [f"+{attempt.points} OP"] * bool(attempt.points)
    gains += (wording.earned(server, event.rules, award) for award in kept)
    crises = scene.entry.all(facts.CrisisStruck)
    text = lines(
        f"{name}{f', following up {followed},' * bool(followed)} uses "
        f"{escape(str(attempt.skill))} on {_problem(scene, attempt.problem)}.",
        bold(wording.sum_of(attempt.roll, attempt.solved)),
        " · ".join(gains),
        f"**{name_of(server, victim)} is free.**" if victim and attempt.solved else None,
        *(f"**A Crisis catches {name}** ({c.category} difficulty {c.difficulty})." for c in crises),
    )
    return Aside(text, Tone.BAD if crises else Tone.GOOD if attempt.solved else Tone.PLAIN)


def _consequence(
    scene: Scene[Event], fact: facts.ConsequenceRecorded, posts: list[Post], now: Event
) -> Iterator[Line]:
    victim, crisis = (
        scene.state.problems[fact.problem].afflicts or 0,
        now.problems.get(fact.problem),
    )
    line = f"What the Crisis cost {name_of(scene.server, victim)}"
    if crisis and crisis.consequence is fact.text:
        for post in posts:
            yield from (Aside(f"{line}:", Tone.BAD), post._replace(character=victim))
    else:
        yield Aside(f"{line}, as it was once told.", words=fact.text, backstage=True)
