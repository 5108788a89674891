"""Posting a gated passage, reading it and revealing it."""

from collections.abc import Collection
from dataclasses import replace

from engine.core.game import Facts, Person, Turn
from engine.core.prose import NARRATOR
from engine.core.sheet import as_approved, as_proposed
from engine.diceless.facts.secret import (
    GateChanged,
    SecretPosted,
    SecretRead,
    SecretRestored,
    SecretRevealed,
    SecretWithdrawn,
)
from engine.diceless.sight import Gate, Requirement, Veil, may_see, ways_in
from engine.diceless.state.secret import Secret
from engine.refusal import AwaitsApproval, Refusal
from engine.text.words import Words, listed


def post(
    secret: Secret,
    turn: Turn,
    number: int,
    text: Words,
    gate: Gate,
    intro: Words | None = None,
    voice: int | None = None,
) -> Facts[Secret]:
    voice = NARRATOR if voice is None and turn.gm else voice
    yield SecretPosted(number, turn.player, intro, text, gate, voice)


def read(secret: Secret, turn: Turn, eyes: Collection[int] | None = None) -> Facts[Secret]:
    """Refuse a reader who fails the gate, and record one who passes it."""
    veil = secret.veil(eyes)
    if not may_see(turn, veil):
        raise _why_closed(secret, turn, eyes)
    if secret.over or keeps(turn, secret):
        return
    ways = list(ways_in(turn, veil))
    if not any(character.number in secret.readers for character, _ in ways):
        character, way = ways[0]
        yield SecretRead(character.number, secret.gate.index(way))


def _why_closed(secret: Secret, reader: Person, eyes: Collection[int] | None) -> Refusal:
    if secret.withdrawn:
        return Refusal(f"Secret #{secret.number} has been withdrawn.")
    approved = {n: as_approved(c) for n, c in reader.characters.items() if reader.owns(n)}
    if_approved = replace(reader, characters={**reader.characters, **approved})
    for character, way in ways_in(if_approved, secret.veil(eyes)):
        return AwaitsApproval(
            f"{character.name} has the {way.score.name} for this, but it counts here only once a "
            "GM has approved the sheet." + " It is newer than the secret." * (not reader.approval),
            character.number,
        )
    return Refusal(f"It takes {gate_name(secret.gate)} on the sheet to read this.")


def reveal(secret: Secret, turn: Turn, teller: int | None = None) -> Facts[Secret]:
    require_keeper(secret, turn, "reveal a secret")
    if teller is not None:
        turn.act_as(teller)
    yield SecretRevealed(teller)


def change_gate(secret: Secret, turn: Turn, gate: Gate) -> Facts[Secret]:
    require_keeper(secret, turn, "change a secret's gate")
    if gate == secret.gate:
        raise Refusal(f"Its gate is {gate_name(gate)} already.")
    yield GateChanged(gate)


def withdraw(secret: Secret, turn: Turn) -> Facts[Secret]:
    require_keeper(secret, turn, "withdraw a secret")
    yield SecretWithdrawn()


def after_undo(secret: Secret, turn: Turn) -> Facts[Secret]:
    if turn.undoes and (turn.undoes.first(GateChanged) or turn.undoes.first(SecretWithdrawn)):
        yield SecretRestored()


def require_keeper(secret: Secret, person: Person, deed: str) -> None:
    if not keeps(person, secret):
        raise Refusal(f"Only its author or a GM can {deed}.")
    if secret.over:
        done = "withdrawn" if secret.withdrawn else "revealed"
        raise Refusal(f"Secret #{secret.number} is {done} already.")


def unheard_of(gate: Gate, person: Person) -> list[Requirement]:
    """The alternatives that no sheet in the server has a score for."""
    sheets = [as_proposed(c).sheet for c in person.characters.values() if not c.retired]
    known = {score.key for sheet in sheets for score in sheet.scores}
    return [way for way in gate if way.score.key not in known]


def keeps(person: Person, secret: Secret) -> bool:
    """The author and the GMs read without a gate, see who else has read, and may reveal."""
    return may_see(person, Veil(author=secret.author))


def gate_name(gate: Gate) -> str:
    return listed(map(str, gate), "or")
