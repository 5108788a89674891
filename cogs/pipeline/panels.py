"""Panels: private messages in which a move is put together before it is made.

The draft is stored, so it outlives a restart. Every control loads it, changes it and draws the
panel again. The one that confirms does nothing unless the draft is still as it was shown.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, Self, TypeVar

from msgspec import Struct, structs

from cogs.pipeline import actions
from cogs.pipeline.actions import Action
from cogs.pipeline.filled import Filled
from cogs.ui.card import Card, Reply, in_place, privately
from cogs.ui.forms import Form
from engine.core.manuscript import Manuscript
from engine.posts import drafts
from engine.refusal import Refusal
from engine.runtime.session import Session
from engine.text.words import digest

D = TypeVar("D", bound=Struct)
T = TypeVar("T")
P = ParamSpec("P")
Change = Awaitable[None]


class Panel(ABC, Generic[D, T]):
    """A draft `D` about a subject `T`, such as a game, for the length of one session."""

    kind: ClassVar[type[Any]]
    """The class of its drafts, whose fields are a stored format."""
    gone: ClassVar[str] = "That has been done already."
    changed: ClassVar[str] = "Things have changed. Nothing was done."

    def __init__(self, session: Session, subject: T, draft: D, key: int | None = None) -> None:
        self.session, self.subject, self.draft = session, subject, draft
        self.key = session.draft_key if key is None else key

    # What each panel says for itself

    @classmethod
    async def subject_of(cls, session: Session, draft: D) -> T:
        """It refuses if the draft's time has passed. A panel with its own `load` needs none."""
        raise NotImplementedError

    def current(self) -> D:
        """The draft as its subject now allows it, with obvious choices made. It may refuse.

        Only a change in this stops a move, so keep in it a digest of what else the player goes by.
        """
        return self.draft

    def manuscript(self) -> Manuscript | None:
        """The prose in its draft, which /drafts finds even when the panel has been dismissed."""
        return None

    @abstractmethod
    def draw(self) -> Card: ...

    # Loading and showing

    @classmethod
    async def open(cls, session: Session, draft: D) -> Reply:
        return privately(cls(session, await cls.subject_of(session, draft), draft).show())

    @classmethod
    async def load(cls, session: Session, numbers: Sequence[int]) -> tuple[Self, Sequence[int]]:
        """The panel that a control's numbers lead to, and those that are the control's own."""
        key, *own = numbers
        if (draft := await session.draft(key, cls.kind)) is None:
            raise Refusal(cls.gone)
        return cls(session, await cls.subject_of(session, draft), draft, key), own

    def numbers(self, own: Sequence[int]) -> Sequence[int]:
        """The reverse of `load`."""
        return (self.key, *own)

    def id(self, control: Action[P], *own: P.args, **_: P.kwargs) -> str:
        identify: Callable[..., str] = control.id
        return identify(*self.numbers(own))  # type: ignore[arg-type]

    def change(self, **fields: object) -> None:
        self.draft = structs.replace(self.draft, **fields)

    def show(self) -> Card:
        """What is stored is what is shown."""
        self.draft = self.current()
        self.session.save_draft(self.key, self.draft)
        drafts.keep(self.session, self.manuscript())
        return self.draw()

    @property
    def version(self) -> int:
        return digest(repr(self.draft))

    # Controls

    @classmethod
    def button(cls, name: str) -> Callable[[Callable[Concatenate[Self, P], Change]], Action[P]]:
        def register(change: Callable[..., Change]) -> Action[Any]:
            return actions.button(name)(lambda s, *ns: cls._redraw(s, ns, change))

        return register

    @classmethod
    def menu(
        cls, name: str
    ) -> Callable[[Callable[Concatenate[Self, list[str], P], Change]], Action[P]]:
        def register(change: Callable[..., Change]) -> Action[Any]:
            return actions.menu(name)(lambda s, picked, *ns: cls._redraw(s, ns, change, picked))

        return register

    @classmethod
    def form(
        cls, name: str, *, secret: bool = False
    ) -> Callable[[Callable[Concatenate[Self, Filled, P], Change]], Action[P]]:
        def register(change: Callable[..., Change]) -> Action[Any]:
            submitted = actions.form(name, secret=secret)
            return submitted(lambda s, filled, *ns: cls._redraw(s, ns, change, filled))

        return register

    @classmethod
    def opens_form(
        cls, name: str
    ) -> Callable[[Callable[Concatenate[Self, P], Awaitable[Form]]], Action[P]]:
        def register(make: Callable[..., Awaitable[Form]]) -> Action[Any]:
            async def run(session: Session, *numbers: int) -> Form:
                panel, own = await cls.load(session, numbers)
                return await make(panel, *own)

            return actions.button(name, opens_form=True)(run)

        return register

    @classmethod
    def confirm(
        cls, name: str, *, versioned: bool = False, checked: bool = True
    ) -> Callable[[Callable[Concatenate[Self, P], Awaitable[Card | str | None]]], Action[P]]:
        """The handler makes the move. It gives the last word, or None to go on with its draft.

        Where several messages share one draft, each has to say which `version` it showed: that
        is the first number of a `versioned` button. A move that no change can affect need not be
        `checked`.
        """

        def register(move: Callable[..., Awaitable[Card | str | None]]) -> Action[Any]:
            async def run(session: Session, *numbers: int) -> Reply:
                panel, own = await cls.load(session, numbers)
                shown = own[0] if versioned else panel.version
                panel.draft = panel.current()
                if checked and panel.version != shown:
                    card = panel.show()
                    return in_place(replace(card, text=[f"**{cls.changed}**", *card.text]))
                if (last_word := await move(panel, *own)) is None:
                    return in_place(panel.show())
                session.save_draft(panel.key, None)
                return in_place(last_word)

            return actions.button(name)(run)

        return register

    @classmethod
    async def _redraw(
        cls, session: Session, numbers: Sequence[int], change: Callable[..., Change], *given: object
    ) -> Reply:
        panel, own = await cls.load(session, numbers)
        before = panel.manuscript()
        await change(panel, *given, *own)
        after = panel.manuscript()
        if before and before.text != (after and after.text):
            session.save_draft(before.key, None)
        return in_place(panel.show())
