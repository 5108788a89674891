"""/secret: a passage that only some characters can read."""

from dataclasses import replace

from discord import ButtonStyle, app_commands

from cogs.diceless.wording import names
from cogs.pipeline.actions import button, screen
from cogs.pipeline.character_option import playable_character
from cogs.pipeline.commands import served, served_in_secret
from cogs.pipeline.game_option import find_game, games
from cogs.ui.card import Button, Card, Reply, Section, Tone, privately
from cogs.ui.characters import name_of
from cogs.ui.markup import bold, escape, quoted
from cogs.ui.presenter import Presenter, told
from engine.characters import service as characters
from engine.characters.access import recusals, require_reader
from engine.core.game import Fact
from engine.core.scene import Scene
from engine.core.server import Server
from engine.diceless import reading
from engine.diceless.facts.secret import SecretPosted, SecretRead, SecretRevealed
from engine.diceless.rules import SECRET, secrets
from engine.diceless.sight import may_see
from engine.diceless.state.secret import Secret
from engine.records.history import anyone
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text import words

group = app_commands.Group(name="secret", description="Passages that only some characters can read")


@group.command()
@served_in_secret
async def post(session: Session, text: str, gate: str, intro: str | None = None) -> None:
    """Post a passage that only characters with certain scores can read.

    Args:
        text: The secret passage
        gate: Who can read it, like: Metatech 5 or Locality (Tao) 5
        intro: Open text, which everyone sees
    """
    if (passage := words.prose(text, "A secret")) is None:
        raise Refusal("A secret cannot be blank.")
    game, opening = session.new_game(SECRET), words.prose(intro, "The intro")
    session.play(game, secrets.post, game.number, passage, reading.read_gate(gate), opening)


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
    session.play(game, secrets.read)
    secret, person = game.state, session.person()
    card = Card(f"Secret #{number}", [quoted(secret.text or "")], tone=Tone.FINAL)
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
    return replace(
        card,
        sections=[Section("Read by", readers or ["Nobody yet."])],
        controls=[] if secret.over else [Button("Reveal to all", tap_reveal.id(number))],
    )


class SecretPresenter(Presenter[Secret]):
    rules = SECRET

    def title(self, server: Server, state: Secret) -> str:
        return words.shorten(words.one_line(state.intro or secrets.gate_name(state.gate)), 80)

    def result(self, scene: Scene[Secret]) -> Card:
        card = _card(scene.server, scene.state)
        if (revealed := scene.entry.first(SecretRevealed)) and revealed.teller:
            return replace(card, author=names(scene.server, [revealed.teller]))
        return card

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
        return None


def _card(server: Server, secret: Secret) -> Card:
    intro = secret.intro and quoted(secret.intro)
    gate, footer = bold(secrets.gate_name(secret.gate)), f"By {server.players[secret.author].name}"
    if may_see(anyone(server), secret.veil()):
        text = [intro, f"It was for {gate}:", quoted(secret.text or "")]
        return Card(f"Secret #{secret.number} is revealed", text, tone=Tone.FINAL, footer=footer)
    return Card(
        f"Secret #{secret.number}",
        [intro, f"There is more for a character with {gate}."],
        tone=Tone.OPEN,
        footer=f"{footer}, who sees who reads it",
        controls=[Button("Read", passage.id(secret.number), ButtonStyle.primary)],
    )
