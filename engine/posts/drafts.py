"""Keeping manuscripts. Posting a text, in any way, removes its draft."""

from msgspec.structs import replace

from engine.core.manuscript import Manuscript
from engine.refusal import Refusal
from engine.runtime.session import Session

LISTED = 25


def keep(session: Session, new: Manuscript | None, replacing: int | None = None) -> None:
    if replacing and replacing != (new and new.key):
        session.save_draft(replacing, None)
    if new:
        session.save_draft(new.key, replace(new, channel=new.channel or session.caller.channel))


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
