"""The pinned message that shows an event as it stands."""

from collections.abc import Iterator

from cogs.problems import moves, picker, supply, wording
from cogs.ui.card import Card, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.presenter import Duty
from engine.core.game import Game, Person
from engine.core.server import Server
from engine.problems.rules import attempts, clock, problems
from engine.problems.state import Event, Hero
from engine.text import times
from engine.text.words import listed


def draw(server: Server, game: Game[Event]) -> Card:
    event = game.state
    if event.over:
        # Without the rank, which a GM may rule on when this is no longer kept up to date.
        status = f"`/event status game: {game.number}` tells how it went."
        ending = "It was cancelled." if event.cancelled else status
        return Card("The event is over", [ending], tone=Tone.FINAL, author=event.terms.title)
    if event.is_coming:
        return _of_signing_up(server, game)
    idle = event.yet_to_act()
    waiting = listed((name_of(server, hero.character) for hero in idle), most=8)
    return Card(
        wording.stage(event),
        [
            wording.closing(event),
            lines(*wording.prospects(event)),
            f"**Yet to act:** {waiting}"
            if idle
            else "Everyone who can has acted." * bool(event.heroes),
            wording.supply(event),
        ],
        wording.open_sections(server, event),
        tone=Tone.WARNING if event.paused_at else Tone.OPEN,
        author=event.terms.title,
        footer=f"Live board of event #{game.number} · {gms(server, event)}",
        controls=[picker.problem_menu(server, game), *moves.row(game), *supply.remedies(game)],
    )


def _of_signing_up(server: Server, game: Game[Event]) -> Card:
    event = game.state
    cast = listed((name_of(server, hero.character) for hero in event.present()), most=20)
    return Card(
        "Sign-up is open",
        [wording.closing(event), f"**Signed up:** {cast or 'nobody yet'}"],
        tone=Tone.OPEN,
        author=event.terms.title,
        footer=f"Live board of event #{game.number} · {gms(server, event)}",
        controls=moves.row(game),
    )


def gms(server: Server, event: Event) -> str:
    return "run by " + listed(
        server.players[n].name for n in [event.lead, *sorted(event.gms - {event.lead})]
    )


def duties(event: Event, person: Person, zone: str = "UTC") -> Iterator[Duty]:
    own = [hero for hero in event.present() if person.owns(hero.character)]
    runs_it = person.player in {event.lead, *event.gms}
    if event.is_coming:
        if own or runs_it:
            start = (
                "after the running event"
                if event.postponed
                else f"on {times.written(event.began_at, zone)}"
            )
            names = listed(person.name(hero.character) for hero in own)
            yield Duty(f"It begins {start}." + f" Signed up: {names}." * bool(own), None)
        return
    if event.paused_at:
        if own or runs_it:
            yield Duty(
                f"It is paused until {'you resume' if runs_it else 'a GM resumes'} it.", None
            )
        return
    for hero in own:
        yield from _of_a_hero(event, hero, person.name(hero.character))
    if event.is_dry and runs_it:
        yield Duty("There is nothing to attempt: add a problem, or allow more.", None)
    if event.deadline is None and person.player == event.lead:
        ready = " Everyone has acted." * event.all_have_acted
        yield Duty(f"Round {event.round} is yours to close.{ready}", event.closes_at)


def _of_a_hero(event: Event, hero: Hero, name: str) -> Iterator[Duty]:
    may_create = not problems.why_no_problem(event, hero)
    if clock.can_act(event, hero):
        more = ", and may create a problem" * may_create
        yield Duty(f"{name} can act in round {event.round}{more}.", event.closes_at)
        return
    if hero.is_held(event.round):
        yield Duty(f"{name} {attempts.why_no_action(event, hero)}.", None)
    if may_create:
        yield Duty(f"{name} may still create a problem in round {event.round}.", event.closes_at)
