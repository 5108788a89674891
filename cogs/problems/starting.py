"""Start an event: one form, and then its schedule, to read before it begins."""

from collections.abc import Iterator
from itertools import islice

from discord import ButtonStyle
from discord.utils import format_dt
from msgspec.structs import replace

from cogs.pipeline.actions import button, form
from cogs.pipeline.filled import Filled
from cogs.pipeline.panels import Panel
from cogs.problems import calendar, round_cards, wording
from cogs.problems.cautions import overlap, silent_role
from cogs.problems.steering import clock_questions, start_question
from cogs.ui.card import Button, Card, Choice, Link, Reply, Section, Tone, lines
from cogs.ui.characters import home_button
from cogs.ui.forms import Box, Channels, Form, Roles, Select, Ticks
from cogs.ui.markup import escape
from cogs.ui.presenter import channel_url
from cogs.writing.forms import glance, preview_button
from engine import limits
from engine.core.manuscript import Manuscript
from engine.core.prose import NARRATOR
from engine.problems import monthly, service, starting
from engine.problems.rules import EVENT
from engine.problems.starting import EventPlan
from engine.problems.state import Event
from engine.problems.terms import read_start
from engine.refusal import Refusal
from engine.runtime.preferences import read_bookkeeping
from engine.runtime.session import Session
from engine.text.words import Words, count, one_line, tidy

_LISTED = 10
"""Deadlines. Of more, the first and the last few are shown."""
_MODELS = 12
_MOST = 10
"""That the menus offer, of problems a character and of characters a player."""


class StartPanel(Panel[EventPlan, Refusal | Event | None]):
    """Its subject is what stands in the way, or else an event that it would have to wait for."""

    kind = EventPlan
    gone = "That event has been started already."
    changed = "Things have changed since. Nothing was started."

    @classmethod
    async def subject_of(cls, session: Session, draft: EventPlan) -> Refusal | Event | None:
        session.person().require_gm("start an event")
        try:
            await service.require_room(session, draft.channel, later=bool(draft.starts))
            starts = starting.terms_of(session, draft).starts
        except Refusal as obstacle:
            return obstacle
        return await monthly.in_the_way(session, draft.channel, starts)

    async def look_again(self) -> None:
        self.subject = await self.subject_of(self.session, self.draft)

    def rehearsed(self) -> Event | Refusal:
        if isinstance(self.subject, Refusal):
            return self.subject
        try:
            return starting.rehearsed(self.session, self.draft)
        except Refusal as fault:
            return fault

    def current(self) -> EventPlan:
        event = self.rehearsed()
        return replace(
            self.draft, last_round=event.last_round if isinstance(event, Event) else None
        )

    def manuscript(self) -> Manuscript | None:
        premise = self.draft.premise
        return Manuscript(character=NARRATOR, text=premise) if premise else None

    def draw(self) -> Card:
        plan, event = self.draft, self.rehearsed()
        has_models = next(monthly.known_events(self.session), None) is not None
        others = [
            Button("Change", self.id(change)),
            Button("Channels and rules", self.id(adjust)),
            Button("Start and role" if plan.starts else "Start later", self.id(schedule)),
            *[Button("Like an earlier event", self.id(choose_model))] * has_models,
            *preview_button(plan.premise),
        ]
        if isinstance(event, Refusal):
            text = [escape(str(event)), "Change it below. All that you typed is still there."]
            return Card("It cannot start yet", text, tone=Tone.WARNING, controls=others)
        go = "Announce the event" if event.is_coming else "Start the event"
        books = event.bookkeeping and f" Its board and summaries go to <#{event.bookkeeping}>."
        return Card(
            event.terms.title,
            [
                f"The story is told in <#{plan.channel}>.{books or ''}",
                lines(
                    wording.plan(self.session.server, event),
                    *round_cards.options(event.terms, event.rules),
                    wording.thresholds(event) if event.terms.thresholds else None,
                    wording.role(event) if plan.ping and not event.is_coming else None,
                ),
                overlap(self.subject if isinstance(self.subject, Event) else None),
                silent_role(self.session, plan.ping, plan.channel),
            ],
            [Section(count(event.last_round, "round"), list(_schedule(event)))],
            tone=Tone.OPEN,
            prose=glance(plan.premise),
            footer="Nothing is posted until you start it",
            controls=[Button(go, self.id(start), ButtonStyle.success), *others],
        )


def _schedule(event: Event) -> Iterator[str]:
    closes_at, last, ends_at, _ = event.schedule
    if event.is_coming:
        yield f"**It begins {format_dt(event.began_at, 'f')}**"
    if not (closes_at and (length := event.terms.round_length)):
        yield "A GM closes each."
        yield from [f"**The event ends by {format_dt(ends_at, 'f')}**"] if ends_at else ()
        return
    for number in range(1, last):
        if last <= _LISTED or not 3 < number < last - 2:
            yield f"Round {number} closes {format_dt(closes_at + (number - 1) * length, 'f')}"
        elif number == 4:
            yield "…"
    yield f"**The event ends {format_dt(ends_at or closes_at, 'f')}**"


def start_button() -> Button:
    return Button("Start an event", begin.id(), ButtonStyle.primary)


def _form(id_: str, plan: EventPlan) -> Form:
    title = Box("title", "Title", limits.NAME, plan.title or None, required=True)
    premise = Box("premise", "Opening post (optional)", limits.STORY, plan.premise or None)
    clock = clock_questions(plan.round_length or None, plan.duration or None)
    return Form("Start an event", id_, [title, *clock, premise])


def _with(plan: EventPlan, filled: Filled, session: Session) -> EventPlan:
    typed = {key: Words(one_line(filled[key])) for key in ("title", "round_length", "duration")}
    return replace(plan, **typed, premise=Words(tidy(filled["premise"])), typed_at=session.now)


@button("event-new", opens_form=True)
async def begin(session: Session) -> Form:
    session.person().require_gm("start an event")
    return _form(planned.id(), starting.blank(session))


@form("event-planned")
async def planned(session: Session, filled: Filled) -> Reply:
    return await StartPanel.open(session, _with(starting.blank(session), filled, session))


@StartPanel.opens_form("event-plan-change")
async def change(panel: StartPanel) -> Form:
    return _form(panel.id(changed), panel.draft)


@StartPanel.form("event-plan-changed")
async def changed(panel: StartPanel, filled: Filled) -> None:
    panel.draft = _with(panel.draft, filled, panel.session)
    await panel.look_again()


@StartPanel.opens_form("event-plan-adjust")
async def adjust(panel: StartPanel) -> Form:
    plan = panel.draft
    rules = [
        Choice("Heroism is allowed", "heroism", picked=plan.heroism),
        Choice("It ends with a rank", "scenario", "A purely social event does not", plan.scenario),
    ]
    return Form(
        "Channels and rules",
        panel.id(adjusted),
        [
            Channels("channel", "Story channel", [plan.channel], required=True),
            Channels("bookkeeping", "Bookkeeping channel", [*filter(None, [plan.bookkeeping])]),
            Ticks("rules", "Rules", rules, most=len(rules)),
            _number("problems", "Problems a character", plan.problems_per_character, "None"),
            _number("characters", "Characters a player", plan.characters_per_player, "Any number"),
        ],
    )


def _number(key: str, label: str, now: int, zero: str) -> Select:
    choices = [
        Choice(str(n or zero), str(n), picked=n == now) for n in sorted({*range(_MOST + 1), now})
    ]
    return Select(key, label, choices, required=True)


@StartPanel.form("event-plan-adjusted")
async def adjusted(panel: StartPanel, filled: Filled) -> None:
    books, rules = filled.ids("bookkeeping"), filled.picked("rules")
    panel.change(
        channel=filled.ids("channel")[0],
        bookkeeping=read_bookkeeping(panel.session, books[0]) if books else None,
        heroism="heroism" in rules,
        scenario="scenario" in rules,
        problems_per_character=int(filled.picked("problems")[0]),
        characters_per_player=int(filled.picked("characters")[0]),
    )
    await panel.look_again()


@StartPanel.opens_form("event-plan-schedule")
async def schedule(panel: StartPanel) -> Form:
    plan, hint = panel.draft, "It is mentioned at the start and the end"
    when = start_question("When does it begin? Empty means now", plan.starts or None)
    role = Roles("ping", "Role (optional)", [*filter(None, [plan.ping])], hint=hint)
    return Form("Start and role", panel.id(scheduled), [when, role])


@StartPanel.form("event-plan-scheduled")
async def scheduled(panel: StartPanel, filled: Filled) -> None:
    session, starts = panel.session, one_line(filled["starts"])
    is_later = (
        starts and read_start(starts, session.now, session.server.setup.timezone) > session.now
    )
    role = next(iter(filled.ids("ping")), None)
    panel.change(starts=Words(starts if is_later else ""), ping=role, typed_at=session.now)
    await panel.look_again()


@StartPanel.opens_form("event-plan-like")
async def choose_model(panel: StartPanel) -> Form:
    headers = islice(monthly.known_events(panel.session), _MODELS)
    games = await panel.session.load_all(EVENT, headers)
    choices = [Choice(game.state.terms.title, str(game.number)) for game in games]
    if not choices:
        raise Refusal("There is no earlier event that you can see.")
    hint = "Its rules, bookkeeping and role are copied, and its clock unless you have set one"
    earlier = Select("like", "Which event?", choices, required=True, hint=hint)
    return Form("Like an earlier event", panel.id(modelled), [earlier])


@StartPanel.form("event-plan-liked")
async def modelled(panel: StartPanel, filled: Filled) -> None:
    model = await calendar.known(panel.session, filled.picked("like")[0])
    panel.draft = starting.like(panel.session, panel.draft, model.state)
    await panel.look_again()


@StartPanel.confirm("event-plan-start")
async def start(panel: StartPanel) -> Card:
    await starting.start(panel.session, panel.draft)
    story = Link("Go to the story", channel_url(panel.session.server, panel.draft.channel))
    done = "is announced" if panel.session.played[-1].state.is_coming else "has begun"
    is_afar = panel.draft.channel != panel.session.caller.channel
    return Card(
        text=[f"The event {done}, and runs itself from here. `/play` has your tools for it."],
        tone=Tone.GOOD,
        controls=[*[story] * is_afar, home_button()],
    )
