"""The cards for an event's course: its start, each round's summary and its end."""

from collections import Counter
from dataclasses import replace

from cogs.pipeline.actions import button
from cogs.problems import changes, moves, picker, wording
from cogs.problems.chart import chart_of
from cogs.problems.report import report
from cogs.ui.card import Button, Card, Reply, Section, Tone, lines, privately
from cogs.ui.characters import name_of
from cogs.ui.chronicle import chronicle_button
from cogs.ui.markup import bold, when
from cogs.ui.presenter import seal_note, users_of
from engine.core.house_rules import ORIGINAL, HouseRules
from engine.core.scene import Scene
from engine.problems.facts import Begun, Ended, OutcomeWritten, Reminded, RoundClosed, Started
from engine.problems.state import Event, Terms
from engine.runtime import preferences
from engine.runtime.session import Session
from engine.text.words import count, listed


def started(scene: Scene[Event]) -> Card:
    """Also of an event that is only announced, and of its beginning."""
    event, game = scene.state, scene.game
    first_step = "Invent an obstacle with **New problem**, and take on anyone's with **Attempt**."
    if event.is_coming:
        first_step = "Sign up with **Join**, and I tell you when it begins."
    elif not event.terms.problems_per_character:
        first_step = "Take on a problem with **Attempt**."
    cast = listed(name_of(scene.server, character) for character in event.heroes)
    card = Card(
        event.terms.title,
        [
            wording.round_open(event),
            lines(wording.plan(scene.server, event), *options(event.terms, event.rules)),
            cast and f"**Signed up:** {cast}.",
            wording.thresholds(event) if event.terms.thresholds or not event.is_coming else None,
            f"The story is told in <#{scene.server.games[game.number].channel}>."
            if event.bookkeeping
            else None,
            f"{first_step} `/play` always shows your next step.",
        ],
        tone=Tone.OPEN,
        author="A coming event" if event.is_coming else "A new event",
        footer=lines(f"Event #{game.number}", seal_note(scene.server, game)),
        controls=[moves.join_button(game.number), *(moves.row(game) if event.heroes else ())],
    )
    return card if event.bookkeeping else calling(scene, card)


def ended(scene: Scene[Event]) -> Card:
    card = report(scene.server, scene.game)
    return card if scene.state.bookkeeping else calling(scene, card)


def calling(scene: Scene[Event], card: Card) -> Card:
    """The event's role hears of its start and its end, and who has signed up of its start."""
    server, event = scene.server, scene.state
    if event.is_coming:
        return card
    cast = (c for c in event.heroes if not (event.over or server.player_of(c).muted))
    return replace(
        card, pings=users_of(server, cast), role_pings=[*filter(None, [event.terms.ping])]
    )


def delayed(scene: Scene[Event]) -> Card:
    event = scene.state
    return Card(
        "It cannot begin yet",
        [wording.closing(event), "A **GM** can end that one, or move this one's start."],
        tone=Tone.WARNING,
        author=event.terms.title,
        pings=[*filter(None, [scene.server.players[event.lead].user])],
    )


def echo(scene: Scene[Event]) -> Card | None:
    """All that the story channel hears of the event's course, where it has bookkeeping."""
    event, entry, books = scene.state, scene.entry, f"<#{scene.state.bookkeeping}>"
    title, row = bold(event.terms.title), moves.row(scene.game)
    closes = f" It closes {when(event.closes_at)}." if event.closes_at else ""
    is_open = f"**{wording.stage(event)} is open.**{closes}"
    if starts := event.terms.starts:
        text = f"{title} begins {when(starts)}. **Sign-up is open.**"
        return Card(text=[text], tone=Tone.OPEN, controls=row)
    if entry.first(Started) or entry.first(Begun):
        text = f"{title} begins, with its board in {books}. {is_open}"
        controls = [moves.join_button(scene.game.number), *row]
        return calling(scene, Card(text=[text], tone=Tone.OPEN, controls=controls))
    if entry.first(RoundClosed):
        menu = picker.problem_menu(scene.server, scene.game)
        return Card(text=[is_open], tone=Tone.OPEN, controls=[menu, *row])
    if entry.first(Ended):
        text = f"**The event is over.** See how it went in {books}."
        controls = [chronicle_button(scene.game.number)]
        return calling(scene, Card(text=[text], tone=Tone.FINAL, controls=controls))
    return None


def options(terms: Terms, rules: HouseRules = ORIGINAL) -> list[str]:
    """Whatever differs from the usual, apart from the schedule."""
    most, allowance = terms.characters_per_player or 0, terms.problems_per_character
    unusual = allowance not in (0, rules.problems_per_character)
    notes = {
        "Heroism is off.": not terms.heroism,
        "A social event: it ends without a rank.": not terms.scenario,
        f"Solving adds {terms.solve_bonus} OP.": terms.solve_bonus != rules.solve_bonus,
        f"{count(most, 'character')} a player.": most,
        f"Each character may create {count(allowance, 'problem')}.": unusual,
        "All problems come from the GMs.": not allowance,
        f"<@&{terms.ping}> is mentioned at the start and the end.": terms.ping and terms.starts,
    }
    return [note for note, holds in notes.items() if holds]


def outcome_written(scene: Scene[Event], fact: OutcomeWritten) -> Card:
    return Card(
        f"If it ends at rank {fact.rank}",
        [
            wording.RANKS[fact.rank],
            None if fact.text else "Its outcome text is removed.",
        ],
        footer=wording.where(scene.state),
    )


@button("mute")
async def mute(session: Session) -> Reply:
    return set_muted(session, True)


@button("unmute")
async def unmute(session: Session) -> Reply:
    return set_muted(session, False)


def set_muted(session: Session, muted: bool) -> Reply:
    preferences.mute(session, muted)
    if muted:
        text, undo = "Reminders no longer ping you here.", Button("Unmute reminders", unmute.id())
        return privately(Card(text=[text], controls=[undo]))
    return privately("A reminder pings you before a deadline, if you can still act.")


def reminder(scene: Scene[Event], fact: Reminded) -> Card:
    server, event = scene.server, scene.state
    unmuted = (number for number in fact.characters if not server.player_of(number).muted)
    return Card(
        f"Round {event.round} closes soon",
        [wording.closing(event)],
        [Section("Can still act", [name_of(server, number) for number in fact.characters])],
        tone=Tone.WARNING,
        author=event.terms.title,
        controls=[
            picker.problem_menu(server, scene.game),
            *moves.row(scene.game),
            Button("Mute reminders", mute.id()),
        ],
        pings=users_of(server, unmuted),
    )


def summary(scene: Scene[Event], fact: RoundClosed) -> Card:
    server, event = scene.server, scene.state
    made = event.attempts_in(fact.round)
    solved = [event.problems[attempt.problem] for attempt in made if attempt.solved]
    earned = Counter[int]()
    for award in event.awards:
        if award.round == fact.round:
            earned[award.character] += award.amount
    return Card(
        f"Round {fact.round} is closed",
        [
            wording.harvest(made),
            wording.score(event),
            lines(wording.round_open(event), *changes.of(scene, fact)),
            wording.supply(event),
        ],
        [
            Section("Solved", [wording.problem_line(server, problem) for problem in solved]),
            *wording.open_sections(server, event),
            Section("Earned this round", wording.renown_lines(server, earned, "+", event.rules)),
        ],
        tone=Tone.OPEN,
        author=event.terms.title,
        controls=[picker.problem_menu(server, scene.game), *moves.row(scene.game)],
        painting=chart_of(event, fact.round),
    )
