"""Posting a gated passage, reading it and revealing it."""

from collections.abc import Collection

from engine.core.game import Facts, Person, Turn
from engine.diceless.facts.secret import SecretPosted, SecretRead, SecretRevealed
from engine.diceless.sight import Gate, Veil, may_see, ways_in
from engine.diceless.state.secret import Secret
from engine.refusal import Refusal
from engine.text.words import Words, listed


def post(
    secret: Secret, turn: Turn, number: int, text: Words, gate: Gate, intro: Words | None = None
) -> Facts[Secret]:
    yield SecretPosted(number, turn.player, intro, text, gate)


def read(secret: Secret, turn: Turn, eyes: Collection[int] | None = None) -> Facts[Secret]:
    """Refuse a reader who fails the gate, and record one who passes it."""
    veil = secret.veil(eyes)
    if not may_see(turn, veil):
        raise Refusal(
            f"It takes {gate_name(secret.gate)} on the sheet to read this. "
            "A score added or raised since it was posted counts once a GM has approved the sheet."
        )
    if secret.over or keeps(turn, secret):
        return
    ways = list(ways_in(turn, veil))
    if not any(character.number in secret.readers for character, _ in ways):
        character, way = ways[0]
        yield SecretRead(character.number, secret.gate.index(way))


def reveal(secret: Secret, turn: Turn, teller: int | None = None) -> Facts[Secret]:
    if not keeps(turn, secret):
        raise Refusal("Only its author or a GM can reveal a secret.")
    if secret.over:
        raise Refusal(f"Secret #{secret.number} is revealed already.")
    if teller is not None:
        turn.act_as(teller)
    yield SecretRevealed(teller)


def keeps(person: Person, secret: Secret) -> bool:
    """The author and the GMs read without a gate, see who else has read, and may reveal."""
    return may_see(person, Veil(author=secret.author))


def gate_name(gate: Gate) -> str:
    return listed(map(str, gate), "or")
