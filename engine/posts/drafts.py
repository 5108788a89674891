"""Text that has been written and not yet posted. Posting it, in any way, removes its draft."""

from msgspec import Struct

from engine.core.prose import Link
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import Words, digest

LISTED = 25


class Manuscript(Struct, frozen=True, kw_only=True, tag=True, tag_field="draft"):
    character: int | None = None
    """None until one is chosen."""
    text: Words
    purpose: str = ""
    """By which the form or the panel that it was written in finds it again."""
    form: str | None = None
    """The id of the form that sends it, with the `answers` to its other parts."""
    answers: dict[str, str] = {}
    box: str = ""
    link: Link | None = None
    """The message that it was taken from."""
    told: bool = False
    """Whether that message is part of the story already."""

    @property
    def key(self) -> int:
        return digest(self.text)


def keep(session: Session, new: Manuscript | None, replacing: int | None = None) -> None:
    if replacing and replacing != (new and new.key):
        session.save_draft(replacing, None)
    if new:
        session.save_draft(new.key, new)


async def listed(session: Session) -> list[Manuscript]:
    """What was only taken from a message is in no danger of being lost."""
    return [draft for draft in await session.drafts(Manuscript, LISTED) if not draft.link]


async def find(session: Session, key: int) -> Manuscript:
    if draft := await session.draft(key, Manuscript):
        return draft
    raise Refusal("That draft has been posted or changed since. /drafts lists those that are left.")


async def unposted(session: Session, purpose: str, character: int | None) -> Manuscript | None:
    """The latest that was written for a purpose: as the character, or with None as anyone."""
    fitting = (draft for draft in await listed(session) if draft.purpose == purpose)
    return next((draft for draft in fitting if character in (None, draft.character)), None)
