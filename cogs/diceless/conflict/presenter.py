"""What a conflict's moves come to: the revealed posts, the verdict, and the history."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cogs.diceless.conflict import buttons, more, wording
from cogs.diceless.conflict.board import board
from cogs.diceless.wording import because, names
from cogs.ui.card import NOTHING, Button, Card, Link, Tone, lines
from cogs.ui.chronicle import Aside, Frame, Heading, Line, Verdict, outcome_heading
from cogs.ui.common_cards import signature
from cogs.ui.markup import bold, escape
from cogs.ui.presenter import (
    Duty,
    Presenter,
    as_aside,
    board_url,
    calling_the_gms,
    told,
    users_besides_the_mover,
    users_of,
)
from engine.core.game import CLOCK, Entry, Fact, Game, Person, Turn
from engine.core.prose import Post
from engine.core.scene import Scene
from engine.core.server import Server
from engine.diceless.conflict_sight import posts_seen_by, totals_seen_by
from engine.diceless.facts import conflict as facts
from engine.diceless.rules import CONFLICT, lobby
from engine.diceless.state.conflict import Conflict, Ending, Exit, Phase
from engine.records.history import anyone

_BRIEF, _LINE = 3, 400
_CUT = "Details has the rest."
_SIGNED = (facts.Modified, facts.GoalsRuled, facts.Resumed, facts.Skipped)
_TOLD_ELSEWHERE = (facts.Opened, facts.Joined, facts.Withdrew, facts.Judged, facts.ReserveLost)
"""In a chronicle: by its title, its cast and its outcome."""


class ConflictPresenter(Presenter[Conflict]):
    rules = CONFLICT

    def title(self, server: Server, state: Conflict) -> str:
        return wording.title(server, state)

    def board(self, server: Server, game: Game[Conflict]) -> Card:
        return board(server, game.state)

    def duties(self, server: Server, state: Conflict, person: Person) -> Iterator[Duty]:
        yield from super().duties(server, state, person)
        if state.can_begin and person.plays(lobby.starter(state)):
            yield Duty("It has two sides, and you can begin it.", state.patience_ends)
        if person.gm and more.needs_ruling(server, state):
            yield Duty(f"Conflict #{state.child} is over: rule on its result, and resume.", None)

    def lapses(self, server: Server, state: Conflict, turn: Turn) -> Iterator[Duty]:
        if state.phase is not Phase.LOBBY:
            yield from super().lapses(server, state, turn)
        if more.may_resume_unruled(server, state, turn):
            yield Duty(f"No GM has ruled on conflict #{state.child}; you may resume this.", None)

    def skip(self, server: Server, game: Game[Conflict]) -> Button | None:
        return buttons.skipping(server, game.state)

    def result(self, scene: Scene[Conflict]) -> Card:
        if isinstance(scene.entry.facts[0], facts.Opened | facts.Prompted):
            return replace(board(scene.server, scene.state), board=True, replaces=NOTHING)
        card = _news(scene)
        # With no prose to make room for, nothing is put behind Details, least of all a verdict.
        is_reveal = scene.entry.first(facts.Revealed) and not scene.state.over
        if scene.posts or (is_reveal and _CUT not in _in_brief(card)):
            return replace(card, brief=_in_brief(card))
        return card

    def tellers(self, entry: Entry) -> Sequence[int]:
        return [winner for ended in entry.all(facts.Ended) for winner in ended.winners]

    def frame(self, server: Server, state: Conflict) -> Frame:
        return Frame(cast=dict.fromkeys(state.parties, ""))

    def recount(
        self, scene: Scene[Conflict], fact: Fact[Conflict], posts: list[Post], now: Conflict
    ) -> Iterator[Line]:
        server = scene.server
        match fact:
            case facts.ExchangeBegan(number):
                yield Heading(wording.EXCHANGES[number])
            case facts.Revealed(batch):
                revealed = (p for party in now.parties.values() for p in party.posts)
                for made in (post for post in revealed if post.batch == batch):
                    yield from (post for post in posts if post.character == made.character)
                    yield from as_aside(self.tell(scene, facts.Posted(made)), facts.Posted(made))
            case facts.Posted(made) if made not in now.sealed:
                yield from posts
            case facts.Ended(ending):
                yield outcome_heading(over=True)
                yield Verdict(wording.headline(server, now), f"{wording.REASONS[ending]}.")
                yield Aside("\n\n".join(_standings(scene)))
                yield Aside(_spoils(scene, fact), words=fact.reason or "")
            case _ if not isinstance(fact, _TOLD_ELSEWHERE):
                yield from super().recount(scene, fact, posts, now)

    def tell(self, scene: Scene[Conflict], fact: Fact[Conflict]) -> str | None:
        server, conflict = scene.server, scene.state
        match fact:
            case facts.Opened():
                return f"{wording.name(server, conflict)}."
            case facts.Joined(character, side):
                return f"{names(server, [character])} joins side {side}."
            case facts.Withdrew(character) | facts.Allowed(character):
                deed = "lets it happen" if isinstance(fact, facts.Allowed) else "backs out"
                return f"{names(server, [character])} {deed}."
            case facts.ExchangeBegan(number):
                return f"{wording.exchange(number)}."
            case facts.Posted(post):
                details = wording.details(conflict.parties[post.character], post)
                line = ". ".join(
                    [f"{names(server, [post.character])} {wording.deed(post)}", *details]
                )
                return told(f"{line}.", post.text)
            case facts.Revealed():
                return "The posts are revealed."
            case facts.Judged():
                return f"{names(server, [fact.character])} {wording.standing(fact)}."
            case facts.ReserveLost(character, payment):
                lost = sum(amount for _, amount in payment)
                return f"{names(server, [character])} loses {lost or 'all'} Reserve in play."
            case facts.Ended(ending):
                line = f"{wording.headline(server, conflict)}. {wording.REASONS[ending]}"
                return because(line, fact.reason)
        return wording.event(server, fact)


def _news(scene: Scene[Conflict]) -> Card:
    server, conflict, entry = scene.server, scene.state, scene.entry
    revealed, ended = entry.first(facts.Revealed), entry.first(facts.Ended)
    events = [escape(line) for fact in entry.facts if (line := wording.event(server, fact))]
    if isinstance(entry.facts[0], _SIGNED):
        events.append(signature(scene, None))
    posts = list(_posts(server, conflict, revealed.batch)) if revealed else []
    read = [Button("Read", buttons.read.id(conflict.number))]
    card = Card(
        text=[*posts, lines(*events)],
        author=wording.name(server, conflict),
        controls=read if revealed or (ended and conflict.batch) else [],
    )
    if entry.player == CLOCK and entry.first(facts.Asked):  # no new live card follows
        card = replace(card, pings=users_of(server, conflict.asked))
    if skipped := entry.first(facts.Skipped):
        card = replace(card, pings=users_of(server, skipped.characters))
    if ended:
        text = [*card.text, *_verdict(scene, ended)]
        card = replace(card, pings=[*card.pings, *_told_of_the_end(scene)])
        if parent := conflict.parent:
            back = Link(f"Go to conflict #{parent}", board_url(server, parent))
            card = replace(card, controls=[*card.controls, back])
            if parent in server.running:
                rule = Button(f"Rule on conflict #{parent}", more.show.id(parent))
                card = calling_the_gms(server, replace(card, controls=[*card.controls, rule]))
        return replace(card, title=wording.headline(server, conflict), text=text, tone=Tone.FINAL)
    if revealed:
        everyone = (post for party in conflict.parties.values() for post in party.posts)
        exchange = next(post.exchange for post in everyone if post.batch == revealed.batch)
        return replace(card, title=f"{wording.EXCHANGES[exchange]}: the posts")
    if entry.first(facts.OfferedToSettle):
        agree = Button("Agree to settle", buttons.settle.id(conflict.number, conflict.question))
        return replace(card, text=[*card.text, "If all agree, antes come back."], controls=[agree])
    return card


def _told_of_the_end(scene: Scene[Conflict]) -> list[int]:
    """Those who moved earlier wait for a ping, and no next exchange will bring one."""
    leaving = (left.character for left in scene.entry.all(facts.Left))
    return users_besides_the_mover(scene, [*scene.state.active(), *leaving])


def _in_brief(card: Card) -> list[str]:
    """Its title, and a line for each of its first paragraphs."""
    told = [" · ".join(paragraph.split("\n")) for paragraph in card.text if paragraph]
    fitting = [line for line in told[:_BRIEF] if len(line) < _LINE]
    more = [_CUT] * (len(fitting) < len(told))
    return [bold(card.title), *fitting, *more]


def _posts(server: Server, conflict: Conflict, batch: int) -> Iterator[str]:
    for party in conflict.parties.values():
        for post in posts_seen_by(anyone(server), conflict, party):
            if post.batch == batch:
                gm = escape(server.players[post.author].name)
                heading = bold(names(server, [post.character]))
                yield lines(
                    f"{heading} {wording.deed(post)}" if post.exchange > 1 else heading,
                    f"Posted by GM {gm} for an absent player." if post.stood_in else None,
                    *map(escape, wording.details(party, post)),
                )


def _verdict(scene: Scene[Conflict], ended: facts.Ended) -> Iterator[str]:
    parent, reason = scene.state.parent, f"{wording.REASONS[ended.ending]}."
    by_hand = ended.ending in (Ending.RULED, Ending.CANCELLED) and scene.entry.player != CLOCK
    yield from _standings(scene)
    yield lines(reason, signature(scene, ended.reason) if by_hand else None)
    yield lines(_spoils(scene, ended), "The winners may narrate the outcome." * bool(ended.winners))
    if parent in scene.server.running:
        yield f"Back in conflict #{parent}, a **GM** now rules on this result and resumes."


def _standings(scene: Scene[Conflict]) -> Iterator[str]:
    server, conflict, entry = scene.server, scene.state, scene.entry
    judged = {standing.character: standing for standing in entry.all(facts.Judged)}
    standings = []
    for character, party in conflict.parties.items():
        name = bold(names(server, [character]))
        if character in judged:
            yield f"{name} " + wording.standing(judged[character], "\n")
        elif totals := totals_seen_by(anyone(server), conflict, party):
            standings.append(f"{name}, true totals: {wording.totals(totals)}")
    yield lines(*standings)


def _spoils(scene: Scene[Conflict], ended: facts.Ended) -> str:
    server, conflict, entry = scene.server, scene.state, scene.entry
    returned = [fact.character for fact in entry.all(facts.AntesReturned)]
    returned = [character for character in returned if conflict.parties[character].antes]
    lost = [fact.character for fact in entry.all(facts.ReserveLost)]
    won = {conflict.parties[winner].side for winner in ended.winners}
    runners = [
        c for c in conflict.gone(Exit.ESCAPED) if won and conflict.parties[c].side not in won
    ]
    return escape(
        lines(
            *(_prize(server, conflict, winner, ended.conceded) for winner in ended.winners),
            f"No goal is won against {names(server, runners)}, who escaped." if runners else None,
            f"Antes come back to {names(server, returned)}." if returned else None,
            f"All Reserve in Offense and Defense is lost by {names(server, lost)}."
            if lost
            else None,
        )
    )


def _prize(server: Server, conflict: Conflict, winner: int, conceded: bool) -> str | None:
    posts = posts_seen_by(anyone(server), conflict, conflict.parties[winner])
    if not (goals := [post.goal for post in posts if post.goal]):
        return None
    which = "original goal" if conceded and len(goals) > 1 else "goal"
    goal = wording.goal(goals[0 if conceded else -1])
    return f"{names(server, [winner])} gets their {which}: {goal}"
