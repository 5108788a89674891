"""Looking things up: an event's status and its problems."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from cogs.pipeline.actions import screen
from cogs.problems import board, move_cards, picker, round_cards, wording
from cogs.problems.report import report
from cogs.ui.card import Card, Prose, Reply, Section, Tone, lines, privately, publicly
from cogs.ui.characters import name_of
from cogs.ui.markup import bold, escape
from cogs.writing.forms import glance
from engine import limits
from engine.core.game import Game
from engine.core.server import Server
from engine.core.skills import Rank
from engine.problems import service
from engine.problems.rules import EVENT, follow_up
from engine.problems.state import Attempt, Event, Hero
from engine.runtime.session import Session
from engine.text.formatting import gist


async def shown(
    session: Session, view: Callable[..., Awaitable[Card]], game: Game[Event], *more: int
) -> Reply:
    """For all, but only where the event's books are kept."""
    card = await view(session, game.number, *more)
    is_kept_here = session.server.games[game.number].board_channel in session.channels
    return publicly(card) if is_kept_here else privately(card)


@screen("event")
async def event_status(session: Session, number: int) -> Card:
    server, game = session.server, await session.load(EVENT, number)
    event = game.state
    if event.over:
        outcome = event.outcomes.get(event.rank) if event.rank else None
        return replace(report(server, game), prose=glance(outcome))
    if event.is_coming:
        terms = lines(wording.plan(server, event), *round_cards.options(event.terms, event.rules))
        card = board.draw(server, game)
        return replace(card, text=[*card.text, terms], prose=glance(event.terms.premise))
    score, pace, thresholds = wording.prospects(event)
    stakes = [
        f"**{rank}:** {escape(gist(text, limits.DESCRIPTION))}"
        for rank in reversed(Rank)
        if (text := event.outcomes.get(rank))
    ]
    return Card(
        wording.stage(event),
        [
            wording.closing(event),
            lines(score, pace),
            thresholds,
            lines(wording.plan(server, event), *round_cards.options(event.terms, event.rules)),
            wording.supply(event),
        ],
        [
            *wording.open_sections(server, event),
            Section(f"{event.rules.currency} so far", wording.renown_so_far(server, event)),
            Section("At stake", stakes),
        ],
        tone=Tone.OPEN,
        author=event.terms.title,
        footer=f"Event #{number} · {board.gms(server, event)}",
        prose=glance(event.terms.premise),
        controls=[picker.problem_menu(server, game)],
    )


@screen("round")
async def round_status(session: Session, number: int) -> Card:
    server, game = session.server, await session.load(EVENT, number)
    event = game.state
    if event.over:
        return report(server, game)
    if event.is_coming:
        return board.draw(server, game)
    heroes = event.present()
    made = event.attempts_in(event.round)
    waiting = event.yet_to_act()
    held = [h for h in heroes if h.acted != event.round and h.is_held(event.round)]

    def names(group: list[Hero]) -> list[str]:
        return [name_of(server, hero.character) for hero in group]

    return Card(
        wording.stage(event),
        [
            wording.closing(event),
            wording.score(event),
            None if heroes else "Nobody has joined yet: `/event join`.",
        ],
        [
            Section("Yet to act", names(waiting)),
            Section("Held by a Crisis", names(held)),
            Section("Acted", [_attempt_line(server, event, attempt) for attempt in made]),
            *wording.open_sections(server, event),
        ],
        tone=Tone.OPEN,
        author=event.terms.title,
        controls=[picker.problem_menu(server, game)],
    )


@screen("problems")
async def problem_list(session: Session, number: int) -> Card:
    server, game = session.server, await session.load(EVENT, number)
    event = game.state
    solved = [wording.problem_line(server, p) for p in event.problems.values() if p.solution]
    return Card(
        f"Problems: {len(event.open)} open, {len(solved)} solved",
        [None if event.over else wording.supply(event)],
        [*wording.open_sections(server, event), Section("Solved", solved)],
        author=event.terms.title,
        controls=[picker.problem_menu(server, game)],
    )


@screen("problem")
async def problem_card(session: Session, game: int, number: int) -> Card:
    server, event = session.server, (await session.load(EVENT, game)).state
    problem = service.problem_numbered(event, number)
    if problem.afflicts is not None:
        origin = f"Caused by attempt {problem.caused_by} in round {problem.round}."
    else:
        creator = "a GM" if problem.creator is None else name_of(server, problem.creator)
        origin = f"Created by {creator} in round {problem.round}."
    playable = not (problem.solution or event.over)
    status = "solved" if problem.solution else "open" if playable else "unsolved"
    return Card(
        f"Problem #{number}: {status}",
        [
            lines(bold(wording.problem_name(server, problem)), origin),
        ],
        [Section("Attempts", [_attempt_line(server, event, a) for a in problem.attempts])],
        tone=Tone.GOOD if problem.solution else Tone.OPEN,
        footer=wording.where(event),
        prose=[Prose(problem.story)] if problem.story else [],
        controls=[move_cards.attempt_button(game, problem)] if playable else [],
    )


def _attempt_line(server: Server, event: Event, attempt: Attempt) -> str:
    problem = event.problems[attempt.problem]
    if attempt.solved:
        result = "solved"
    else:
        result = wording.miss(attempt, problem)
        if attempt in follow_up.near_misses(event, problem):
            result += ", can be followed up"
    return (
        f"Attempt {attempt.number} on `#{problem.number}`: {name_of(server, attempt.character)}, "
        f"{escape(str(attempt.skill))}, total {attempt.roll.total} ({result})"
    )
