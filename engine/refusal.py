"""How the engine says no."""


class Refusal(Exception):
    """A move that is not allowed. The message is plain text, written for the player.

    `game` names a game whose current card shows the way forward.
    """

    def __init__(self, message: str, *, game: int | None = None) -> None:
        super().__init__(message)
        self.game = game


class Challenged(Refusal):
    """Whom the caller would challenge has challenged them first, in `game`."""


class NoCharacter(Refusal):
    """The caller has to make one first."""

    def __init__(self) -> None:
        super().__init__("You have no character yet. Make one with /character create.")


class NoSkills(Refusal):
    """The character has to be given some first."""

    def __init__(self, message: str, character: int) -> None:
        super().__init__(message)
        self.character = character


class AwaitsApproval(Refusal):
    """The move rests on something of the character's sheet that no GM has approved."""

    def __init__(self, message: str, character: int) -> None:
        super().__init__(message)
        self.character = character


class TurnedDown(AwaitsApproval):
    """The sheet has to change before a GM looks at it again."""


class Overspent(Refusal):
    """The move would take back what the character has spent already."""

    def __init__(self, message: str, character: int) -> None:
        super().__init__(message)
        self.character = character


class NotImported(Refusal):
    """The file has to be mended, and uploaded again."""


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise Refusal(f"{what} must be from {low:,} to {high:,}, not {value:,}.")
    return value
