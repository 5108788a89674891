"""The cards for corrections. Each is public, and says who made it and why."""

import re
from collections.abc import Iterable

from discord import ButtonStyle
from msgspec import Struct

from cogs.pipeline.panels import Panel
from cogs.problems import changes, steering, wording
from cogs.ui.card import Button, Card, Reply, Tone, lines, privately
from cogs.ui.common_cards import signature
from cogs.ui.markup import escape
from cogs.ui.presenter import seal_note, users_besides_the_mover
from engine.core.game import Fact, Game
from engine.core.scene import Scene
from engine.core.server import Server
from engine.problems import correcting, facts
from engine.problems.facts import Voided
from engine.problems.rules import EVENT
from engine.problems.state import Attempt, Event, Problem
from engine.runtime.session import Session
from engine.text.words import Words, count, listed

_ROLES = {"co-GM": "is a co-GM of", "none": "is no longer a co-GM of"}
_CLOCK = {"rounds", "round_length", "ends", "until_end"}
_OPTIONS = {"until_end": "rounds", "ends_fixed": "ends"}
"""The option that sets each term which has none of its own."""


def headline(scene: Scene[Event], fact: Fact[Event]) -> str | None:
    """What a correction did, as plain text."""
    server, event = scene.server, scene.state
    match fact:
        case facts.TermsChanged(_, changed):
            names = dict.fromkeys(_OPTIONS.get(name, name).replace("_", " ") for name in changed)
            return f"The event's terms change: {listed(names)}."
        case facts.GmChanged(player, "lead") if event.before:
            old, new = server.players[event.before.lead], server.players[player]
            return f"{new.name} takes over the event from {old.name}."
        case facts.GmChanged(player, role):
            return f"{server.players[player].name} {_ROLES[role]} the event."
        case facts.Extended():
            return f"Round {event.round} is extended."
        case facts.Paused():
            return "The event is paused: the clock stands still, and nobody acts."
        case facts.Resumed() if event.before and event.before.terms.ends_fixed:
            return "The event goes on. The end date that was set during the pause stays."
        case facts.Resumed():
            return "The event goes on, with its dates moved by the length of the pause."
        case facts.Cancelled() if event.is_coming:
            return "The event is called off."
        case facts.Cancelled():
            return "The event is cancelled, and all that was earned in it is taken back."
        case facts.Voided():
            return _struck(server, event, fact) + (" is void." if fact.attempt else " is removed.")
        case facts.ProblemEdited(number):
            return (
                f"Problem #{number} is now: {wording.problem_name(server, event.problems[number])}."
            )
        case facts.SheetRefreshed(character, skills):
            return (
                f"{server.characters[character].name} now plays with {', '.join(map(str, skills))}."
            )
    return None


def card(scene: Scene[Event], fact: Fact[Event]) -> Card | None:
    if (line := headline(scene, fact)) is None:
        return None
    by = signature(scene, getattr(fact, "reason", None), getattr(fact, "own_favour", False))
    ends = isinstance(fact, facts.Cancelled)
    return Card(
        text=[escape(line), _listing(all_changes(scene, fact)), _details(scene, fact), by],
        footer=seal_note(scene.server, scene.game) if ends else "",
        tone=Tone.WARNING,
        author=scene.state.terms.title,
        controls=[steering.resume_button(scene.game.number)] * isinstance(fact, facts.Paused),
        pings=_overruled(scene, fact) if isinstance(fact, Voided) else (),
    )


def _overruled(scene: Scene[Event], voided: Voided) -> list[int]:
    """Whose moves someone else has struck. They may have to make them again, and in time."""
    event = scene.state
    removed = event.before.problem if event.before and voided.attempt is None else None
    whose = [
        removed.creator or removed.afflicts if removed else None,
        *(event.voided[number].character for number in voided.attempts),
    ]
    return users_besides_the_mover(scene, filter(None, whose))


def all_changes(scene: Scene[Event], fact: Fact[Event]) -> list[str]:
    """All that a correction did besides its headline, as plain text."""
    voided = effects(scene.server, scene.state, fact) if isinstance(fact, Voided) else []
    return [*voided, *changes.of(scene, fact)]


def _listing(told: Iterable[str]) -> str:
    """With the label of each line that has one in bold."""
    return re.sub(r"(?m)^[\w ]+:(?= )", r"**\g<0>**", escape(lines(*told)))


def _details(scene: Scene[Event], fact: Fact[Event]) -> str | None:
    event = scene.state
    match fact:
        case facts.TermsChanged(_, changed):
            plan = wording.plan(scene.server, event, briefly=True) if _CLOCK & {*changed} else None
            return lines(
                wording.round_open(event),
                wording.books(event) if "bookkeeping" in changed else None,
                wording.role(event) if "ping" in changed else None,
                plan,
            )
        case facts.Extended() | facts.Resumed():
            return wording.round_open(event)
        case facts.Paused():
            return wording.closing(event)
        case facts.Voided():
            rank = f"The final rank is {event.rank}." if event.rank else None
            return lines(f"**Outcome Score: {event.score}**", rank)
    return None


def _struck(server: Server, event: Event, voided: Voided) -> str:
    if voided.attempt is None:
        return f"Problem #{voided.problem}"
    attempt = event.attempts.get(voided.attempt) or event.voided[voided.attempt]
    name = server.characters[attempt.character].name
    return f"Attempt {attempt.number}, by {name} on problem #{attempt.problem},"


def effects(server: Server, event: Event, voided: Voided) -> list[str]:
    """As plain text, and alike before and after it is done."""

    def names(characters: Iterable[int]) -> str:
        return listed((server.characters[number].name for number in characters), most=5)

    others = [str(number) for number in voided.attempts if number != voided.attempt]
    crises = [f"#{n}" for n in voided.problems if voided.attempt or n != voided.problem]
    losses = (f"{server.characters[character].name} {lost}" for character, lost in voided.renown)
    caught = [victim for n in voided.reopened if (victim := event.problems[n].afflicts)]
    fate = "owes a lasting consequence" if event.over else "cannot act until it is solved"
    status = "unsolved" if event.over else "open"
    free = [c for c in voided.refunded if c not in caught and not _stays_held(event, voided, c)]
    told = {
        f"The Outcome Score falls by {voided.points}.": voided.points,
        f"{event.rules.currency_short} taken back: {listed(losses, most=5)}.": voided.renown,
        f"Problem #{voided.problem} is {status} again.": voided.reopened,
        f"{names(caught)} is caught in that Crisis again, and {fate}.": caught,
        f"With it {'goes Crisis' if len(crises) == 1 else 'go Crises'} {listed(crises)}.": crises,
        f"Void too: {count(len(others), 'attempt')} ({listed(others)}).": others,
        f"Can act again this round: {names(free)}.": free,
    }
    return [effect for effect, happens in told.items() if happens]


def _stays_held(event: Event, voided: Voided, character: int) -> bool:
    remaining = [c for c in event.heroes[character].crises if c.number not in voided.problems]
    return any(crisis.holds_in(event.round) for crisis in remaining)


class Preview(Struct, frozen=True):
    game: int
    voided: Voided


class VoidPanel(Panel[Preview, Game[Event]]):
    kind = Preview
    changed = "The effect has changed meanwhile."

    @classmethod
    async def subject_of(cls, session: Session, draft: Preview) -> Game[Event]:
        return await session.load(EVENT, draft.game)

    @property
    def target(self) -> Attempt | Problem:
        return correcting.target_of(self.subject.state, self.draft.voided)

    def current(self) -> Preview:
        game, reason = self.subject, self.draft.voided.reason
        voided = correcting.effect_of_voiding(self.session, game.state, self.target, reason)
        return Preview(game.number, voided)

    def draw(self) -> Card:
        server, voided = self.session.server, self.draft.voided
        deed = "Void" if voided.attempt else "Remove"
        struck = _struck(server, self.subject.state, voided).rstrip(",")
        return Card(
            f"{deed} it?",
            [escape(f"{struck}."), _listing(effects(server, self.subject.state, voided))],
            tone=Tone.WARNING,
            footer="Nothing has changed yet",
            controls=[Button(deed, self.id(confirm), ButtonStyle.danger)],
        )


def void(
    session: Session,
    game: Game[Event],
    target: Attempt | Problem,
    reason: Words | None,
    confirmed: bool,
) -> Reply | None:
    if unseen := correcting.void(session, game, target, reason, confirmed=confirmed):
        return privately(VoidPanel(session, game, Preview(game.number, unseen)).show())
    return None


@VoidPanel.confirm("void")
async def confirm(panel: VoidPanel) -> str:
    reason = panel.draft.voided.reason
    correcting.void(panel.session, panel.subject, panel.target, reason, confirmed=True)
    return "Done. The correction is in the channel."
