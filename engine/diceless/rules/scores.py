"""What a score comes to: the rules that tasks and conflicts share."""

from collections.abc import Iterable

from engine.core.game import Person
from engine.core.scores import METATECH
from engine.core.sheet import as_proposed
from engine.diceless.sight import Named
from engine.refusal import AwaitsApproval, Refusal

MOST_HELPERS = 5


def rating(person: Person, character: int, score: Named, game: int) -> int:
    return person.characters[character].sheet.rating(score.key, game)


def value_bonus(person: Person, character: int, value: Named | None, game: int) -> int:
    """What a Core Value adds to Metatech."""
    values = person.characters[character].sheet.values
    return next((v.rating_in(game) for v in values if value and v.key == value.key), 0)


def waiting(person: Person, character: int, score: Named, game: int) -> tuple[int, int] | None:
    """Of a score or a Core Value with a rise that needs a GM: what it counts as, and will."""
    stored = person.characters[character]
    sheet, wanted = stored.sheet, as_proposed(stored).sheet
    counts = [s.rating_in(game) for s in (*sheet.scores, *sheet.values) if s.key == score.key]
    asks = [s.rating for s in (*wanted.scores, *wanted.values) if s.key == score.key]
    now, then = max(counts, default=0), max(asks, default=0)
    return (now, then) if then > now else None


def require_counted(
    person: Person, character: int, used: Iterable[Named], game: int, *, in_full: bool = False
) -> None:
    """A score that waits for a GM never plays as 0. With `in_full`, nor as less than it will be."""
    for score in used:
        if (rise := waiting(person, character, score, game)) and (in_full or not rise[0]):
            why = "" if person.approval else " It has changed since this began."
            raise AwaitsApproval(
                f"{score.name} counts here only once a GM has approved the sheet of "
                f"{person.name(character)}.{why} Nothing was spent.",
                character,
            )


def is_metatech(score: Named) -> bool:
    return score.key == METATECH


def able_to_help(person: Person, helper: int, character: int, score: Named, game: int) -> bool:
    """A helper needs half of the unmodified score, in that same score."""
    own = rating(person, helper, score, game)
    return own > 0 and 2 * own >= rating(person, character, score, game)


def same_player(person: Person, helper: int, character: int) -> bool:
    helped = person.characters[character]
    return not helped.npc and helped.player == person.characters[helper].player


def require_helper(person: Person, helper: int, character: int | None) -> None:
    person.characters[helper].require_in_play()
    if person.characters[helper].npc:
        raise Refusal(f"{person.name(helper)} is an NPC, and only players' characters can help.")
    if character is not None and same_player(person, helper, character):
        raise Refusal(f"Help for {person.name(character)} has to come from another player.")
