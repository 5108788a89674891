"""/secret: a passage that only some characters can read."""

from dataclasses import replace

from discord import ButtonStyle, app_commands

from cogs.diceless import gates
from cogs.diceless.shortfalls import unscored
from cogs.diceless.wording import names
from cogs.pipeline.actions import button, form, screen
from cogs.pipeline.character_option import playable_character
from cogs.pipeline.commands import served, served_in_secret
from cogs.pipeline.detours import Detour, detour
from cogs.pipeline.filled import Filled
from cogs.pipeline.game_option import find_game, games
from cogs.ui.card import NOTHING, Button, Card, Prose, Reply, Section, Tone, lines, privately
from cogs.ui.characters import name_of
from cogs.ui.common_cards import signature
from cogs.ui.forms import Box, Form
from cogs.ui.markup import bold, escape
from cogs.ui.presenter import Presenter, told
from engine import limits
from engine.characters import service as characters
from engine.characters.access import recusals, require_reader
from engine.core.game import Fact, Game
from engine.core.prose import NARRATOR, NARRATORS_NAME
from engine.core.scene import Scene
from engine.core.server import Server
from engine.core.sheet import as_proposed
from engine.diceless import reading
from engine.diceless.facts.secret import (
    GateChanged,
    SecretPosted,
    SecretRead,
    SecretRevealed,
    SecretWithdrawn,
)
from engine.diceless.rules import SECRET, secrets
from engine.diceless.service import sheets
from engine.diceless.sight import may_see
from engine.diceless.state.secret import Secret
from engine.records.history import anyone
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.formatting import gist

group = app_commands.Group(name="secret", description="Passages that only some characters can read")

_INTRO = 4_000
"""One box, which leaves a form three for the secret."""


@group.command()
@served_in_secret
async def post(session: Session, text: str, gate: str, intro: str | None = None) -> Reply | None:
    """Post a passage that only characters with certain scores can read.

    Args:
        text: The secret passage
        gate: Who can read it, like: Metatech 5 or Locality (Tao) 5
        intro: Open text, which everyone sees
    """
    return _post(session, text, gate, intro)


@button("secret-new", opens_form=True)
async def new(session: Session) -> Form:
    session.caller.require_voice_in(session.caller.here)
    intro = Box("intro", "Open text, which everyone sees (optional)", _INTRO)
    text = Box("text", "The secret", limits.STORY, required=True)
    return Form("Post a secret", written.id(), [gates.WHO_READS, intro, text])


@form("secret-written", secret=True)
async def written(session: Session, filled: Filled) -> Reply | None:
    return _post(session, filled["text"], filled["gate"], filled["intro"])


def _post(session: Session, text: str, gate: str, intro: str | None) -> Reply | None:
    if (passage := words.prose(text, "A secret")) is None:
        raise Refusal("A secret cannot be blank.")
    game, opening = session.new_game(SECRET), words.prose(intro, "The intro")
    session.play(game, secrets.post, game.number, passage, reading.read_gate(gate), opening)
    return gates.doubts(session, game.state)


@group.command()
@app_commands.autocomplete(secret=games(SECRET.kind, running=True))
@served
async def edit(session: Session, secret: str, gate: str) -> Reply | None:
    """Change who can read a secret: its author's right, or a GM's.

    Args:
        secret: Which secret
        gate: Who can read it from now on, like: Metatech 5 or Locality (Tao) 5
    """
    return gates.change_gate(session, await find_game(session, secret, SECRET.kind), gate)


@group.command()
@app_commands.describe(secret="Which secret")
@app_commands.autocomplete(secret=games(SECRET.kind, running=True))
@served
async def withdraw(session: Session, secret: str) -> None:
    """Take a secret back, so that nobody more can read it: its author's right, or a GM's."""
    session.play(await find_game(session, secret, SECRET.kind), secrets.withdraw)


@group.command()
@app_commands.autocomplete(secret=games(SECRET.kind), character=playable_character)
@served
async def read(session: Session, secret: str, character: str | None = None) -> Reply:
    """Read a secret in private, if your character meets its gate.

    Args:
        secret: Which secret
        character: Who reads; any of yours by default
    """
    game, eyes = await find_game(session, secret, SECRET.kind), None
    if character is not None:
        eyes = [characters.find(session, character).number]
        require_reader(session.person(), eyes[0])
    session.play(game, secrets.read, eyes)
    return privately(await passage(session, game.number))


@group.command()
@app_commands.autocomplete(secret=games(SECRET.kind, running=True), character=playable_character)
@served
async def reveal(session: Session, secret: str, character: str | None = None) -> None:
    """Show a secret to everyone: its author's right, or a GM's.

    Args:
        secret: Which secret
        character: Who gives it away in the story, if anyone
    """
    teller = None if character is None else characters.find(session, character).number
    session.play(await find_game(session, secret, SECRET.kind), secrets.reveal, teller)


@button("secret-reveal")
async def tap_reveal(session: Session, number: int) -> None:
    session.play(await session.load(SECRET, number), secrets.reveal)


@screen("secret-read")
async def passage(session: Session, number: int) -> Card:
    game = await session.load(SECRET, number)
    secret, person = game.state, session.person()
    if not (secret.over or may_see(person, secret.veil())) and (first := _unready(session, secret)):
        return first
    session.play(game, secrets.read)
    card = Card(
        f"Secret #{number}", tone=Tone.FINAL, prose=[Prose(secret.text)] if secret.text else []
    )
    if not secrets.keeps(person, secret):
        return card
    readers = [
        f"{name_of(session.server, character)} "
        f"({escape(session.server.player_of(character).name)}), with {escape(score.name)}"
        for character, score in secret.readers.items()
        if may_see(person, secret.veil_of_reading(character))
    ]
    if recusals(person) and person.player != secret.author:
        readers.append("*While you play in a conflict, its other parties are left out.*")
    reveal_all = Button("Reveal to all", tap_reveal.id(number))
    return replace(
        card,
        sections=[Section("Read by", readers or ["Nobody yet."])],
        controls=[] if secret.over else [reveal_all, *gates.amendments(secret)],
    )


def _unready(session: Session, secret: Secret) -> Card | None:
    """The way on for a reader who has no character with scores."""
    back, own = Detour("Read the secret", passage.id(secret.number)), session.own_characters()
    if any(map(sheets.has_scores, map(as_proposed, own))):
        return None
    reply = unscored(session, own[0], back) if own else detour(session, back)
    takes = f"It takes {bold(secrets.gate_name(secret.gate))} on the sheet to read this."
    return replace(reply.card, text=[takes, *reply.card.text]) if reply else None


class SecretPresenter(Presenter[Secret]):
    rules = SECRET

    def title(self, server: Server, state: Secret) -> str:
        return gist(state.intro or secrets.gate_name(state.gate), 80)

    def narrator(self, scene: Scene[Secret], player: int) -> str:
        """Anyone may post a secret, and must not pass for a GM by it."""
        as_gm = scene.state.voice == NARRATOR
        return NARRATORS_NAME if as_gm else scene.server.players[player].name

    def result(self, scene: Scene[Secret]) -> Card:
        card, fact = _card(scene.server, scene.state), scene.entry.facts[0]
        if isinstance(fact, SecretRevealed):
            return replace(card, author=names(scene.server, filter(None, [fact.teller])))
        if isinstance(fact, GateChanged):
            change = lines(escape(_gate_change(scene.state)), signature(scene, None))
            card = replace(card, text=[*card.text, change])
        elif isinstance(fact, SecretWithdrawn):
            card = replace(card, text=[*card.text, signature(scene, None)])
        return replace(card, board=True, replaces=NOTHING)

    def board(self, server: Server, game: Game[Secret]) -> Card | None:
        """Only an undo leaves a secret's latest card out of date."""
        return _card(server, game.state) if game.state.restored and not game.state.over else None

    def tell(self, scene: Scene[Secret], fact: Fact[Secret]) -> str | None:
        match fact:
            case SecretPosted():
                prose = "\n".join(filter(None, (fact.intro, fact.text)))
                return told(f"A secret for {secrets.gate_name(fact.gate)}.", prose)
            case SecretRead(character, way):
                score = scene.state.gate[way].score
                return f"{names(scene.server, [character])} reads it with {score.name}."
            case SecretRevealed():
                return "The secret is revealed."
            case GateChanged():
                return _gate_change(scene.state)
            case SecretWithdrawn():
                return "The secret is withdrawn."
        return None


def _gate_change(secret: Secret) -> str:
    return f"Gate: {secrets.gate_name(secret.former_gate)} → {secrets.gate_name(secret.gate)}."


def _card(server: Server, secret: Secret) -> Card:
    gate, footer = bold(secrets.gate_name(secret.gate)), f"By {server.players[secret.author].name}"
    if secret.withdrawn:
        return Card(f"Secret #{secret.number} is withdrawn", footer=footer)
    if may_see(anyone(server), secret.veil()):
        text = [f"It was for {gate}."]
        return Card(f"Secret #{secret.number} is revealed", text, tone=Tone.FINAL, footer=footer)
    return Card(
        f"Secret #{secret.number}",
        [f"There is more for a character with {gate}."],
        tone=Tone.OPEN,
        footer=f"{footer}, who sees who reads it",
        controls=[Button("Read", passage.id(secret.number), ButtonStyle.primary)],
    )
