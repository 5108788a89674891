"""From what people type to an event's moves."""

from collections.abc import Callable, Collection
from itertools import chain
from operator import attrgetter

from msgspec.structs import replace

from engine import limits
from engine.characters import service as characters
from engine.characters.reader.lexicon import lexicon_of
from engine.core.game import Game
from engine.core.headers import FINISHED, RUNNING
from engine.core.server import Header, Server
from engine.core.sheet import Character
from engine.core.skills import Category
from engine.problems.lineage import category_then, once_called
from engine.problems.rules import EVENT, heroes, problems, rounds
from engine.problems.state import Attempt, Event, Hero, Problem, Terms
from engine.problems.terms import apart_from, require_mention
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.catalog import Catalog, number_in, without_details
from engine.text.shortlist import plausible
from engine.text.words import Words, fold, quote

WhyNot = Callable[[Event, Hero], str | None]

_NO_EVENT = "No event is running in this channel."
BEGIN = "A GM can begin one with /event start."


# Finding things


async def current(session: Session, advice: str = BEGIN) -> Game[Event]:
    """The event that is running here, or in a thread's parent; or else the only one in sight."""
    if number := _running_here(session) or await _running_elsewhere(session):
        return await session.load(EVENT, number)
    raise Refusal(f"{_NO_EVENT} {advice}")


async def latest(session: Session, *, finished: bool = False, coming: bool = False) -> Game[Event]:
    """The event to look at here: the running one, or else the last; or the other way round.

    One that is only announced comes last, unless it is `coming` that is asked about.
    """
    number = _running_here(session)
    if finished or not number or (session.server.games[number].in_lobby and not coming):
        past = session.server.games.shelves(session.channels, [EVENT.kind], FINISHED)
        kept = [header.number for header in session.kept_here() if header.over]
        has_running = any(not h.over and (coming or not h.in_lobby) for h in session.kept_here())
        if finished or not has_running:
            number = max([*map(max, past), *kept], default=number)
    if number := number or await _running_elsewhere(session):
        return await session.load(EVENT, number)
    raise Refusal(f"{_NO_EVENT} {BEGIN}")


async def in_sight(session: Session) -> Game[Event] | None:
    """The `current` one, if there is one."""
    try:
        return await current(session)
    except Refusal:
        return None


async def unfinished(session: Session, number: int) -> Game[Event]:
    """The event that a button belongs to."""
    game = await session.load(EVENT, number)
    if game.state.over:
        raise Refusal(f"{quote(game.state.terms.title)} is over. See /event status.")
    return game


def require_unsettled(game: Game[Event]) -> None:
    """Check that it can be ended or cancelled. One that lost its channel can, once."""
    event = game.state
    if event.over and not event.awaits_verdict:
        raise Refusal(
            f"{quote(event.terms.title)} is over already. See /event status game: {game.number}."
        )


def events_in(session: Session, *channels: int | None) -> list[Header]:
    """Those that are not over. What has begun comes before what is announced."""
    server = session.server
    found = chain(*server.games.shelves(channels, [EVENT.kind], RUNNING))
    return sorted(map(server.running.__getitem__, found), key=attrgetter("in_lobby"))


def _running_here(session: Session) -> int | None:
    return next((header.number for header in events_in(session, *session.channels)), None)


async def _running_elsewhere(session: Session) -> int | None:
    """One that keeps its books here comes first, and of several such the caller's own."""
    server, kept = session.server, [header for header in session.kept_here() if not header.over]
    own = [header for header in kept if header in server.games_of(session.player.number)]
    running = server.running_of(EVENT.kind)
    found = own or kept or [header for header in running if session.caller.sees(header.channel)]
    found = [header for header in found if not header.in_lobby] or found
    if len(found) < 2:
        return found[0].number if found else None
    titles = (quote(game.state.terms.title) for game in await session.load_all(EVENT, found[:5]))
    raise Refusal(
        f"{_NO_EVENT} Do you mean {words.listed(titles, 'or')}? "
        "Use the command in that event's story channel."
    )


def problem_catalog(server: Server) -> Catalog[Problem]:
    return Catalog("problem", lambda p: problems.title(p, server.characters), lambda p: p.number)


def find_problem(
    session: Session, event: Event, typed: str, among: Collection[Problem] | None = None
) -> Problem:
    """Where a name fits several, the open problems come first."""
    if 0 < (number := number_in(typed) or 0) <= event.last_problem:
        return problem_numbered(event, number)
    catalog = problem_catalog(session.server)
    matches = catalog.matches(typed, event.problems.values() if among is None else among)
    unsolved = [problem for problem in matches if not problem.solution]
    return catalog.only(typed, unsolved or matches, "See /problem list.")


async def search_problem(session: Session, event: Event, typed: str) -> Problem:
    """The same, in slices."""
    if number_in(typed) is not None:
        return find_problem(session, event, typed)
    among = await plausible(problem_catalog(session.server), typed, event.problems.values())
    return find_problem(session, event, typed, among)


def problem_numbered(event: Event, number: int) -> Problem:
    if problem := event.problems.get(number):
        return problem
    raise Refusal(f"Problem #{number} is no longer in the event. See /problem list.")


def find_attempt(event: Event, typed: str) -> Attempt:
    number = number_in(fold(without_details(typed)).removeprefix("attempt")) or 0
    if number not in event.attempts and number not in event.voided:
        raise Refusal(f"There is no attempt {quote(typed)}. Its number is at the foot of its card.")
    return attempt_to_void(event, number)


def attempt_to_void(event: Event, number: int) -> Attempt:
    if number in event.voided:
        raise Refusal(f"Attempt {number} is void already.")
    return attempt_numbered(event, number)


def attempt_numbered(event: Event, number: int) -> Attempt:
    if attempt := event.attempts.get(number):
        return attempt
    raise Refusal(f"Attempt {number} no longer counts. See /round status.")


def candidates(session: Session, event: Event) -> list[Character]:
    """Whom a command without a character may mean.

    Once a player is in the event, another character of theirs joins only if named or chosen.
    """
    player = session.player
    own = [c for c in session.server.characters_of(player.number, retired=True) if not c.npc]
    if any(event.is_present(c.number) for c in own):
        return [c for c in own if event.is_present(c.number) or c.number == player.character]
    return [c for c in own if not c.retired]


def able(session: Session, event: Event, why_not: WhyNot) -> Callable[[Character], bool]:
    """A test of whether a character is, or could be, in the event and free to do something."""
    person = session.person(event)

    def fits(character: Character) -> bool:
        try:
            return why_not(event, heroes.hero_of(event, person, character.number)) is None
        except Refusal:
            return False

    return fits


def choose(session: Session, event: Event, typed: str | None, why_not: WhyNot) -> Character:
    among = candidates(session, event)
    return characters.choose(session, typed, among=among, fits=able(session, event, why_not))


def ready(session: Session, event: Event, why_not: WhyNot) -> list[Character]:
    """Those of the `candidates` that are free to do something."""
    return list(filter(able(session, event, why_not), candidates(session, event)))


def read_category(session: Session, event: Event, typed: str) -> Category:
    """One of the event's, also by the name that it had before or has been given since."""
    house, own, name = session.server.rules, lexicon_of(event.rules), without_details(typed)
    words.limited(name, "A category", limits.NAME)
    if found := own.category(name):
        return found
    present = lexicon_of(house).category(name) or once_called(house, name)
    return (present and category_then(event.rules, house, present)) or own.read_category(name)


def read_description(typed: str) -> Words:
    return words.line(typed, "A problem's description", limits.DESCRIPTION)


# Moves


async def start(session: Session, terms: Terms, channel: int | None = None) -> None:
    """By default in the caller's channel."""
    await require_room(session, channel, later=terms.starts is not None)
    require_mention(session, terms.ping, channel or session.caller.here)
    session.play(session.new_game(EVENT, channel), rounds.start, terms)


async def require_room(
    session: Session, channel: int | None = None, *, later: bool = False
) -> None:
    """A channel can have one event that runs, and one that is announced for `later`."""
    session.person().require_gm("start an event")
    is_afar = channel not in (None, session.caller.channel)
    if channel and is_afar:
        session.caller.require_voice_in(channel)
    for header in events_in(session, channel or session.caller.channel):
        if header.in_lobby != later:
            continue
        title = quote((await session.load(EVENT, header.number)).state.terms.title)
        where = "there" if is_afar else "here"
        raise Refusal(
            f"{title} is announced {where} already. Call it off first, or choose another channel."
            if later
            else f"{title} is still running {where}. End it with /event end, let the new event "
            "start later, or start it in another channel or a thread."
        )


def edit(session: Session, game: Game[Event], terms: Terms, reason: Words | None) -> None:
    session.person(game.state).require_gm("edit an event")
    story = session.server.games[game.number].channel
    if terms.ping != game.state.terms.ping:
        require_mention(session, terms.ping, story)
    session.play(game, rounds.edit, apart_from(terms, story), reason)


def join(session: Session, game: Game[Event], character: str | None) -> None:
    fits = able(session, game.state, heroes.why_no_joining)
    session.play(game, heroes.join, characters.choose(session, character, fits=fits).number)


async def new_problem(
    session: Session,
    description: str,
    category: str,
    difficulty: int,
    character: str | None = None,
    story: str | None = None,
) -> None:
    game = await current(session)
    creator = choose(session, game.state, character, problems.why_no_problem)
    text, tale = read_description(description), words.prose(story)
    meant = read_category(session, game.state, category)
    session.play(game, problems.create, creator.number, text, meant, difficulty, tale)


def allow_more_problems(session: Session, game: Game[Event], allowance: int) -> None:
    """`allowance` is the one that the GM saw, so that two taps raise it once."""
    session.person(game.state).require_gm("raise the allowance")
    if (now := game.state.terms.problems_per_character) != allowance:
        raise Refusal(f"The allowance has changed since that card: it is {now} a character.")
    raised = replace(game.state.terms, problems_per_character=allowance + 1)
    session.play(game, rounds.edit, raised, None)


async def leave(session: Session, character: str | None, game: Game[Event] | None = None) -> None:
    game = game or await current(session)
    among = candidates(session, game.state)
    chosen = characters.choose(
        session, character, among=among, fits=lambda c: game.state.is_present(c.number)
    )
    session.play(game, heroes.leave, chosen.number)
