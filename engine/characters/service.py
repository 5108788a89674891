"""Creating, changing and choosing characters."""

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine import limits
from engine.characters import access, approval
from engine.characters.editing import Edits as Edits
from engine.characters.editing import edited, read_avatar, read_description
from engine.core.server import Player
from engine.core.sheet import Character, Proposal, Sheet, as_approved, as_proposed
from engine.refusal import NoCharacter, Refusal
from engine.runtime.session import Session
from engine.text import words
from engine.text.catalog import Catalog
from engine.text.words import fold, listed

CHARACTERS = Catalog[Character]("character", lambda c: c.name, lambda c: c.number)


class WhichCharacter(Refusal):
    """The caller could mean several. A command is refused with `advice`, and a button asks."""

    def __init__(
        self,
        question: str,
        among: Sequence[Character],
        *,
        advice: str | None = None,
        or_yourself: bool = False,
    ) -> None:
        super().__init__(advice or question)
        self.question, self.among, self.or_yourself = question, among, or_yourself


def find(session: Session, typed: str) -> Character:
    """Any character of the server. Among namesakes, the caller's own comes first."""
    if mention := re.fullmatch(r"<@!?([0-9]{1,20})>", typed.strip()):
        return _played_by(session, int(mention[1]))
    matches = CHARACTERS.matches(typed, session.server.characters.values())
    in_play = [c for c in matches if not c.retired]
    # One's own Lady Wren has no better claim to "Wren" than someone else's Wren Ashgrove.
    closest = CHARACTERS.matches(typed, in_play, by_word=False) or in_play
    own = [c for c in closest if c.player == session.player.number]
    named = [c for c in own if fold(c.name) == fold(typed)]  # 2 is a name before it is a number
    return CHARACTERS.only(typed, named or own or in_play or matches, "See /character list.")


def numbered(session: Session, number: int) -> Character:
    if character := session.server.characters.get(number):
        return character
    raise Refusal(f"There is no character #{number}. See /character list.")


def _played_by(session: Session, user: int) -> Character:
    player = session.server.users.get(user)
    theirs = [c for c in session.server.characters_of(player.number) if not c.npc] if player else []
    if not (player and theirs):
        raise Refusal("That member has no character yet. They make one with /character create.")
    theirs = [c for c in theirs if c.number == player.character] or theirs
    if len(theirs) > 1:
        raise Refusal(f"{player.name} plays {listed(c.name for c in theirs)}. Name one of them.")
    return theirs[0]


def made(session: Session) -> list[Character]:
    """The caller's characters, less a display name that has only served in a fight."""
    player = session.player

    def stands_in(character: Character) -> bool:
        bare = character.sheet == Sheet() and not (character.avatar or character.description)
        return bare and fold(character.name) == fold(player.name)

    return [c for c in session.own_characters() if c.number == player.character or not stands_in(c)]


def likely(session: Session) -> list[Character]:
    """Those that the caller may mean. A display name gives way to a real character."""
    real = made(session)
    return real if any(c.in_play for c in real) else session.own_characters()


def choose(
    session: Session,
    typed: str | None,
    *,
    among: Sequence[Character] | None = None,
    fits: Callable[[Character], bool] = lambda _: True,
) -> Character:
    """The character named or picked; else the caller's only one that fits; else their chosen one.

    If none fits, one is still chosen where possible, so that the rules can say what is wrong.
    """
    if typed is not None:
        return find(session, typed)
    if session.caller.character:
        return numbered(session, session.caller.character)
    own = likely(session) if among is None else among
    if not own:
        raise NoCharacter
    fitting = [c for c in own if fits(c)]
    candidates = fitting or own
    for character in candidates:
        if len(candidates) == 1 or character.number == session.player.character:
            return character
    if not fitting:
        return own[0]
    raise WhichCharacter(
        "Which of your characters?",
        fitting,
        advice=f"Is this {listed((c.name for c in fitting), 'or')}? "
        "Fill in the character option, or set a default with /character use.",
    )


def create(session: Session, name: str, edits: Edits, player: Player | None = None) -> Character:
    """For the caller, unless a GM names another player."""
    player = player or session.player
    _require_room(session, player.number)
    number = len(session.server.characters) + 1
    blank = Character(number, player.number, name, approved=not _needs_approval(session))
    return _change(session, blank, edits)


def edit(session: Session, typed: str, edits: Edits) -> Character:
    return revise(session, find(session, typed), edits)


def revise(session: Session, character: Character, edits: Edits) -> Character:
    access.require_editor(session.person(), character.number)
    if edits == Edits():
        raise Refusal("Nothing to change: fill in at least one more option, such as skills.")
    return _change(session, character, edits)


def use(session: Session, typed: str) -> Character:
    character = find(session, typed)
    if character.player != session.player.number:
        raise Refusal(f"{character.name} is not your character. See /character list.")
    if character.retired:
        _require_room(session, character.player)
        character = _save(session, replace(character, retired=False))
    session.save(replace(session.player, character=character.number))
    return character


def retire(session: Session, typed: str) -> Character:
    """Take a character out of lists and new games. Its record and its running games stay."""
    character = find(session, typed)
    access.require_editor(session.person(), character.number)
    if character.retired:
        raise Refusal(f"{character.name} is retired already.")
    character = replace(character, retired=True)
    session.save(character)
    return character


def transfer(session: Session, character: Character, to: Player) -> Character:
    """Give a character to another player. Games know it by its number, so they follow it."""
    access.require_editor(session.person(), character.number)
    if to.number == character.player:
        raise Refusal(f"{to.name} plays {character.name} already.")
    if not character.retired:
        _require_room(session, to.number)
    former = session.server.players[character.player]
    if former.character == character.number:
        session.save(replace(former, character=None))
    return _save(session, replace(character, player=to.number))


def approve(session: Session, character: Character) -> Character:
    """Let a new sheet play, apply waiting edits, and let every rise count in running games."""
    access.require_reviewer(session.person(), character.number, "approve a sheet")
    if not approval.awaits_approval(character):
        raise Refusal(f"The sheet of {character.name} has nothing that waits for approval.")
    return _save(session, as_approved(character))


def reject(session: Session, character: Character) -> Character:
    """Drop the waiting edits. A new sheet stays out of play, for its player to mend."""
    access.require_reviewer(session.person(), character.number, "reject a sheet")
    if character.approved and not character.proposal:
        raise Refusal(f"No edits to {character.name} are waiting. Use /character edit instead.")
    return _save(session, replace(character, proposal=None, rejected=not character.approved))


def _require_room(session: Session, player: int) -> None:
    if len(session.server.characters_of(player)) >= limits.CHARACTERS_PER_PLAYER:
        raise Refusal(
            f"A player can have {limits.CHARACTERS_PER_PLAYER} characters in a server. "
            "Make room with /character retire."
        )


def _change(session: Session, character: Character, edits: Edits) -> Character:
    character = replace(character, rejected=False)
    if edits.npc is not None and edits.npc != character.npc:
        session.person().require_gm("make or unmake an NPC")
        _require_idle(session, character)
        character = replace(character, npc=edits.npc)
    server = session.server
    if (server.setup.approval or server.rules.prices) and character.approved and not session.is_gm:
        wanted = _edited(session, as_proposed(character), edits)
        if server.setup.approval or approval.outbuys(server.rules, character.sheet, wanted.sheet):
            return _propose(session, character, wanted)
        return _save(session, wanted)
    if not server.setup.approval:  # it may have been switched off since
        settled = character if server.rules.prices else as_proposed(character)
        character = replace(settled, approved=True)
    wanted = _edited(session, character, edits)
    changed = wanted != character or edits.picture_follows
    if character.proposal and changed:  # approving it later would take this edit back
        raise Refusal(f"Edits to {character.name} are waiting. First use /character approve.")
    return _save(session, wanted)


def _propose(session: Session, character: Character, wanted: Character) -> Character:
    _require_own_name(session, wanted)
    proposal = Proposal(wanted.name, wanted.sheet, wanted.avatar, wanted.description)
    unchanged = wanted == replace(character, proposal=None)
    return _save(session, replace(character, proposal=None if unchanged else proposal))


def _require_idle(session: Session, character: Character) -> None:
    """Or a GM who plays could turn impartial for a moment, and read what is sealed."""
    if header := next(iter(session.server.games_with([character.number])), None):
        raise Refusal(
            f"{character.name} is in {header.kind} #{header.number}. "
            "Make or unmake an NPC once that has ended.",
            game=header.number,
        )


def _needs_approval(session: Session) -> bool:
    return session.server.setup.approval and not session.is_gm


def _edited(session: Session, character: Character, edits: Edits) -> Character:
    impartial = session.is_gm and (character.npc or character.player != session.player.number)
    games = 0 if impartial else len(session.server.games)
    if edits.description is not None:
        character = replace(character, description=read_description(edits.description))
    return replace(
        character,
        name=str(words.line(character.name if edits.name is None else edits.name, "A name")),
        sheet=edited(character.sheet, edits, games, session.server.rules),
        avatar=character.avatar if edits.avatar is None else read_avatar(edits.avatar),
    )


def _require_own_name(session: Session, character: Character) -> None:
    name = fold(character.name)
    for other in session.server.characters_of(character.player):
        if fold(other.name) == name and other.number != character.number:
            raise Refusal(
                f"This player has a character called {other.name} already. "
                "Choose another name, or change that one with /character edit."
            )


def _save(session: Session, character: Character) -> Character:
    _require_own_name(session, character)
    before = session.server.characters.get(character.number)
    stored = before or character
    if character.submitted and not (before and before.submitted):
        session.submitted.append(character.number)
    for rules in session.kinds.values():
        character = rules.annotate(stored, character, session.server.balances)
    session.save(character)
    return character
