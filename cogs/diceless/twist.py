"""/twist: invoking a Theme, with the consent of whoever it touches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from discord import ButtonStyle, app_commands

from cogs.diceless import options
from cogs.diceless.wording import because, names
from cogs.pipeline.actions import button
from cogs.pipeline.character_option import any_character, playable_character
from cogs.pipeline.commands import served
from cogs.pipeline.game_option import find_game, games
from cogs.ui.card import Button, Card, Tone, lines
from cogs.ui.characters import name_of
from cogs.ui.common_cards import signature
from cogs.ui.markup import escape, when
from cogs.ui.presenter import Duty, Presenter, told, users_of
from engine.core.game import Entry, Fact, Game, Person
from engine.core.prose import NARRATOR
from engine.core.scene import Scene
from engine.core.server import Server
from engine.diceless.facts import upkeep as facts
from engine.diceless.rules import TWIST
from engine.diceless.service import twists
from engine.diceless.state.upkeep import Invocation, Upkeep
from engine.runtime.session import Session
from engine.text import times
from engine.text.words import count

group = app_commands.Group(name="twist", description="Twists and Themes, for diceless play")

_which_twist = options.option(
    "twist", "Which Twist; the one that waits for you by default", games(TWIST.kind, running=True)
)


@group.command()
@app_commands.autocomplete(theme=options.theme, target=any_character, character=playable_character)
@served
async def spend(
    session: Session,
    theme: str | None = None,
    story: str | None = None,
    target: str | None = None,
    gm_narrates: bool = False,
    character: str | None = None,
) -> None:
    """Spend a Twist to invoke one of your Themes.

    Args:
        theme: Which Theme
        story: What happens
        target: Another character that it touches, whose player has to consent
        gm_narrates: Hand the telling to the GM
        character: Who spends it; your own by default
    """
    twists.spend(session, theme, story, target, gm_narrates, character)


@group.command()
@_which_twist
@served
async def accept(session: Session, twist: str | None = None) -> None:
    """Consent to a Twist that touches your character."""
    twists.answer(session, await _find(session, twist), consents=True)


@group.command()
@_which_twist
@served
async def decline(session: Session, twist: str | None = None) -> None:
    """Say no to a Twist that touches your character, or withdraw your own. It is not spent."""
    twists.answer(session, await _find(session, twist), consents=False)


@button("twist-answer")
async def answer(session: Session, number: int, consents: int) -> None:
    twists.answer(session, await session.load(TWIST, number), consents=bool(consents))


@group.command()
@app_commands.autocomplete(character=any_character)
@served
async def grant(
    session: Session, character: str, amount: int = 1, reason: str | None = None
) -> None:
    """Give a character more Twists (GM).

    Args:
        character: To whom
        amount: How many; one by default
        reason: Why, for everyone to read
    """
    twists.grant(session, character, amount, reason)


@group.command()
@served
async def trim(session: Session, at: str | None = None) -> None:
    """Cut everyone's Twists back to one (GM).

    Args:
        at: Announce it now and do it then, like: 31 Jan 20:00, or 3 days. By default at once
    """
    twists.trim(session, at)


async def _find(session: Session, typed: str | None) -> Game[Upkeep]:
    if typed is None:
        return await twists.likeliest(session)
    return await find_game(session, typed, TWIST.kind)


class TwistPresenter(Presenter[Upkeep]):
    rules = TWIST

    def title(self, server: Server, state: Upkeep) -> str:
        if state.invocation is None:
            return "A GM's change to Twists"
        return f"{state.invocation.theme}, by {names(server, [state.invocation.character])}"

    def tellers(self, entry: Entry) -> Sequence[int]:
        made = (fact.invocation for fact in entry.all(facts.Invoked) if not fact.needs_consent)
        return [NARRATOR if each.gm_narrates else each.character for each in made]

    def duties(self, server: Server, state: Upkeep, person: Person) -> Iterator[Duty]:
        if state.invocation and (target := state.invocation.target) and person.plays(target):
            yield Duty(f"It touches {person.name(target)}: consent or decline.", None)

    def board(self, server: Server, game: Game[Upkeep]) -> Card | None:
        """Only an undo leaves a Twist's latest card out of date."""
        upkeep = game.state
        if upkeep.invocation is None:
            return Card(text=["This Twist was undone."]) if upkeep.over else None
        waits = upkeep.asked_again and not upkeep.over
        return _invoked(server, game, upkeep.invocation) if waits else None

    def result(self, scene: Scene[Upkeep]) -> Card:
        fact, footer = scene.entry.facts[-1], f"Twist #{scene.game.number}"
        if invocation := scene.state.invocation:
            return _invoked(scene.server, scene.game, invocation, fact)
        match fact:
            case facts.TwistsGranted():
                by = signature(scene, fact.reason, fact.own_favour)
                text = lines(f"{escape(_granted(scene.server, fact))}.", by)
                return Card(text=[text], tone=Tone.GOOD, footer=footer)
            case facts.TrimAnnounced(due):
                text = f"On {when(due)}, everyone's Twists are cut back to one. Use them first."
                date = f"That is {times.written(due, scene.server.setup.timezone)}."
                return Card(
                    "A trim is coming", [lines(text, date)], tone=Tone.WARNING, footer=footer
                )
        return Card("Twists are trimmed", ["Nobody has more than one now."], footer=footer)

    def tell(self, scene: Scene[Upkeep], fact: Fact[Upkeep]) -> str | None:
        server = scene.server
        match fact:
            case facts.Invoked(made):
                on = f" on {names(server, [made.target])}" if made.target else ""
                return told(
                    f"{names(server, [made.character])} invokes {made.theme}{on}.", made.story
                )
            case facts.AskedAgain():
                return "The Twist waits for consent again."
            case facts.TwistSpent():
                return "The Twist is spent."
            case facts.TwistDropped(declined):
                return f"The Twist is {'declined' if declined else 'withdrawn'}."
            case facts.TwistsGranted():
                return because(_granted(server, fact), fact.reason)
            case facts.TrimAnnounced(due):
                return f"A trim is announced for {times.written(due, server.setup.timezone)}."
            case facts.TwistsTrimmed(excess):
                lost = (f" {names(server, [c])} loses {amount}." for c, amount in excess.items())
                return f"Twists are trimmed to one.{''.join(lost)}"
        return None


def _granted(server: Server, fact: facts.TwistsGranted) -> str:
    return f"{names(server, [fact.character])} gains {count(fact.amount, 'Twist')}"


def _invoked(
    server: Server, game: Game[Upkeep], invocation: Invocation, fact: Fact[Upkeep] | None = None
) -> Card:
    character, target = server.characters[invocation.character], invocation.target
    card = Card(
        f"A Twist of {invocation.theme}",
        author=character.name,
        picture=character.avatar,
        footer=f"Twist #{game.number}",
    )
    if isinstance(fact, facts.TwistDropped):
        how = "Declined" if fact.declined else "Withdrawn"
        return replace(card, text=[f"{how}. The Twist is not spent."], board=True)
    if target and not game.state.over:
        ask = f"This touches {name_of(server, target)}. It is spent only if their player consents."
        return replace(
            card,
            text=[ask],
            tone=Tone.OPEN,
            controls=[
                Button("Consent", answer.id(game.number, True), ButtonStyle.success),
                Button("Decline", answer.id(game.number, False)),
            ],
            pings=users_of(server, [target]),
            board=True,
        )
    touches = target and f"It touches {name_of(server, target)}."
    telling = "The GM narrates it." if invocation.gm_narrates else "Its player narrates it."
    spent = " ".join(filter(None, ("The Twist is spent.", touches or None, telling)))
    return replace(card, text=[spent], tone=Tone.FINAL, board=bool(target))
