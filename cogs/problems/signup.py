"""An announced event's buttons: signing up, and a GM's ways to begin it early or call it off."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import replace
from itertools import islice

from cogs.pipeline.actions import button
from cogs.pipeline.offers import Offer, Shelf
from cogs.problems import correction_forms, moves, steering
from cogs.ui.card import Button, Reply, in_place
from cogs.ui.markup import bold
from cogs.ui.sure import are_you_sure
from engine.characters import service as characters
from engine.core.game import Game
from engine.problems import monthly, service
from engine.problems.rules import EVENT, heroes, rounds
from engine.problems.state import Event
from engine.refusal import Refusal
from engine.runtime import claims
from engine.runtime.session import Session


async def offers(session: Session, current: Game[Event] | None) -> AsyncIterator[Offer]:
    """Of the nearest one. Beside an event that runs, their labels say which they mean."""
    running = session.server.running_of(EVENT.kind)
    coming = [header for header in running if header.in_lobby and session.may_see(header)]
    for game in await session.load_all(EVENT, islice(sorted(coming, key=session.is_here)[::-1], 1)):
        for offer in _of(session, game, is_next=bool(current and not current.state.is_coming)):
            yield offer


def offer_to_join(session: Session, game: Game[Event], which: str = "") -> Offer | None:
    """Someone with no character is offered it too, and is led to make one."""
    event, own = game.state, characters.made(session)
    outside = list(filter(service.able(session, event, heroes.why_no_joining), own))
    if not outside and (own or session.person(event).gm):
        return None
    is_in = any(event.is_present(character.number) for character in own)
    if is_in:  # a bare Join would read as if the player were not
        which += f" as {outside[0].name if len(outside) == 1 else 'another character'}"
    join = moves.join_button(game.number)
    shelf = Shelf.USUAL if is_in or not own else Shelf.LIKELY
    return Offer(replace(join, label=f"{join.label} {which.strip()}".strip()), shelf)


def _of(session: Session, game: Game[Event], *, is_next: bool) -> Iterator[Offer]:
    event, number, person = game.state, game.number, session.person(game.state)
    own, which = characters.made(session), "the next event" if is_next else "the event"
    is_in = any(event.is_present(character.number) for character in own)
    if join := offer_to_join(session, game, which * is_next):
        yield join
    if person.gm:
        change = Button(f"Change {which}", steering.change.id(number))
        yield Offer(change, Shelf.GM, "Its title, its start, its rounds or its end")
        if not claims.rival(session, game):
            yield Offer(Button(f"Begin {which} now", begin.id(number)), Shelf.GM, "Without waiting")
        yield Offer(Button(f"Call off {which}", call_off.id(number)), Shelf.GM, "Before it begins")
    if is_in and is_next:
        yield Offer(Button(f"Leave {which}", correction_forms.leave.id(number)), Shelf.MORE)


@button("event-begin")
async def begin(session: Session, number: int) -> None:
    monthly.begin_early(session, await service.unfinished(session, number))


@button("event-call-off")
async def call_off(session: Session, number: int, sure: int = 0) -> Reply:
    game = await steering.run_by_caller(session, number, "call an event off")
    if not game.state.is_coming:
        raise Refusal("It has begun meanwhile. To stop it all the same, use /event cancel.")
    if not sure:
        loss = f"{bold(game.state.terms.title)} will not begin."
        return are_you_sure("Call it off?", loss, "Call it off", call_off.id(number, True))
    session.play(game, rounds.cancel, None)
    return in_place("The event is called off.")
