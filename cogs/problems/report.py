"""An event's final report. It is drawn again when an epilogue or a correction comes."""

from cogs.problems import advice, aftermath, epilogue, wording
from cogs.problems.chart import chart_of
from cogs.ui.card import Card, Section, Tone, lines
from cogs.ui.characters import name_of, spend_button
from cogs.ui.chronicle import chronicle_button
from cogs.ui.markup import bold, escape
from cogs.ui.presenter import seal_note
from engine import limits
from engine.core.game import Game
from engine.core.server import Server
from engine.problems.state import Event
from engine.text.formatting import gist
from engine.text.words import count

_EPILOGUE = 300
"""Of its characters. The whole of it is a post in the story."""


def report(server: Server, game: Game[Event]) -> Card:
    event = game.state
    if event.cancelled:
        text = "There is no rank, and all that was earned in it is taken back."
        return Card(
            "The event is cancelled", [None if event.is_coming else text], author=event.terms.title
        )
    unranked = event.awaits_verdict * (
        "It stopped when its channel was deleted. A GM can settle it with "
        f"`/event end game: {game.number}`, or go on with it in another channel with "
        f"`/undo game: {game.number}`."
    )
    solved = [wording.problem_line(server, p) for p in event.problems.values() if p.solution]
    left = [wording.problem_line(server, p) for p in event.open.values() if p.afflicts is None]
    crises = [
        f"`#{crisis.number}` {name_of(server, crisis.afflicts)} ({crisis.category}): "
        + escape(
            gist(crisis.consequence or "", limits.DESCRIPTION)
            or f"at the least, {advice.consequence(crisis.category)}."
        )
        for crisis in event.crises()
        if crisis.afflicts is not None
    ]
    if owing := not all(crisis.consequence for crisis in event.crises()):
        crises.append(
            "Each player chooses a lasting consequence, and records it. Death is allowed."
        )
    return Card(
        "Final report",
        [
            _verdict(event) or unranked,
            event.epilogue and f"**Epilogue:** {escape(gist(event.epilogue, _EPILOGUE))}",
            lines(tally(event), wording.thresholds(event)),
        ],
        [
            Section("Open Crises", crises),
            Section(event.rules.currency, wording.renown_so_far(server, event)),
            Section("Solved", solved),
            Section("Left unsolved", left),
        ],
        tone=Tone.FINAL,
        footer=seal_note(server, game),
        controls=[
            *[aftermath.consequence_button(game.number)] * owing,
            chronicle_button(game.number),
            *[spend_button(server.rules)] * bool(server.rules.prices and event.ledger),
            *[epilogue.way_in(game.number)] * (not (event.awaits_verdict or event.epilogue)),
        ],
        painting=chart_of(event, event.round),
        author=event.terms.title,
    )


def tally(event: Event) -> str:
    problems = event.problems.values()
    return lines(
        bold(f"Outcome Score: {event.score}"),
        f"{sum(bool(p.solution) for p in problems)} of {count(len(problems), 'problem')} solved, "
        f"in {count(len(event.attempts), 'attempt')} over {count(event.round, 'round')}.",
    )


def why_that_rank(event: Event) -> str | None:
    """If it is not the score's."""
    return epilogue.ruling(event) if event.scored_rank else wording.bound(event)


def _verdict(event: Event) -> str | None:
    return event.rank and lines(wording.verdict(event.rank), why_that_rank(event))
