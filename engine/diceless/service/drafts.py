"""The draft of a conflict post, which is stored until it is sent."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from engine import limits
from engine.core.game import Game, Turn
from engine.core.sheet import Character, as_proposed
from engine.diceless import reading
from engine.diceless.accounts import Purse
from engine.diceless.conflict_sight import stance_seen_by
from engine.diceless.rules import posts, scores
from engine.diceless.rules.exchanges import require_asked
from engine.diceless.rules.posts import Plan
from engine.diceless.service import conflicts
from engine.diceless.sight import Named
from engine.diceless.state.conflict import Boost, Conflict, Move, Pair, Party, Phase, Post, Total
from engine.refusal import Refusal, within
from engine.runtime.session import Session
from engine.text.words import digest


class Saved(Struct, frozen=True):
    question: int
    """The one that it answers. A draft for an earlier one is ignored."""
    plan: Plan


@dataclass
class Draft:
    session: Session
    game: Game[Conflict]
    turn: Turn
    party: Party
    plan: Plan

    @classmethod
    async def open(cls, session: Session, game: Game[Conflict], character: int) -> "Draft":
        turn = session.turn(game.state)
        party = require_asked(game.state, turn, character, Phase.POSTS)
        draft = cls(session, game, turn, party, Plan())
        stored = await session.draft(draft.key, Saved)
        current = stored and stored.question == game.state.question
        draft.plan = stored.plan if stored and current else draft._first_plan()
        return draft

    @property
    def character(self) -> Character:
        return self.turn.characters[self.party.character]

    @property
    def moves(self) -> list[Move]:
        drained = posts.is_drained(self.game.state, self.turn, self.party)
        return [Move.FOLD] if drained else posts.legal_moves(self.game.state, self.party)

    @property
    def version(self) -> int:
        """Lets Send send only what its message showed."""
        return digest(repr((self.plan, self.is_risky())))

    def post(self) -> Post:
        return posts.compose(self.game.state, self.turn, self.party.character, self.plan)

    def purse(self) -> Purse:
        return posts.purse_after(self.game.state, self.turn, self.post())

    def fault(self) -> str | None:
        """Why the plan cannot be posted, since Reserve may have gone elsewhere meanwhile."""
        try:
            self.post()
        except Refusal as refusal:
            return str(refusal)
        return None

    def at_stake(self) -> list[Named]:
        """What to warn of if it falls short. Until the pairs are fixed, any score might serve."""
        if self.party.stance:
            return [*filter(self._waits, filter(None, (*self.party.in_play, self.plan.value)))]
        choosable = map(reading.named, as_proposed(self.character).sheet.scores)
        best = self._first_plan().pairs[Total.OFFENSE]  # a 0 in it is no slip of the player's
        chosen = (score for pair in self.plan.pairs.values() for score in pair if score not in best)
        return [*chosen, *choosable]

    def awaits_approval(self) -> bool:
        return any(map(self._waits, self.at_stake()))

    def _waits(self, score: Named) -> bool:
        return bool(scores.waiting(self.turn, self.party.character, score, self.game.number))

    def is_risky(self) -> bool:
        return not self.fault() and posts.too_little_to_win(self.game.state, self.turn, self.post())

    def change(self, **fields: object) -> None:
        self.plan = replace(self.plan, **fields)

    def set_pair(self, total: Total, pair: Pair | None) -> None:
        """A total's boosts go with its old pair."""
        if self.party.stance and pair and _keys(pair) == _keys(self.party.pair(total)):
            return  # people fill in the same options in every exchange
        pairs = {t: old for t, old in self.plan.pairs.items() if t is not total}
        if pair != self.plan.pairs.get(total):
            boosts = tuple(boost for boost in self.plan.boosts if boost.total is not total)
            self.change(pairs=pairs | ({total: pair} if pair else {}), boosts=boosts)

    def boost(self, total: Total, amount: int, score: Named | None = None) -> None:
        """Without a score, each point comes from the fuller of the total's two."""
        pair = posts.pair_to_boost(posts.pairs_of(self.party, self.plan), total)
        for _ in range(within(amount, 0, limits.RESERVE, "A boost")):
            payer = score or self.purse().fullest(pair)
            amounts = {(boost.total, boost.score): boost.amount for boost in self.plan.boosts}
            amounts[total, payer] = amounts.get((total, payer), 0) + 1
            self.change(boosts=tuple(Boost(*of, points) for of, points in amounts.items()))

    def show_as(self, shown: Mapping[Total, int | None]) -> None:
        """None shows a total as it is."""
        stance, lowered = self.post().stance, dict(self.plan.lowered)
        true = self.party.with_extras(stance.true) if stance else {}
        for total, number in shown.items():
            lowered.pop(total, None)
            if number is None:
                continue
            if total not in true:
                raise Refusal(f"This post has no {total} to show lower.")
            if not posts.may_bluff(self.game.state):
                raise Refusal("Final totals are shown as they are.")
            if number > true[total]:
                raise Refusal(f"{total} is {true[total]}. It can be shown lower, never higher.")
            lowered[total] = true[total] - number
        self.change(lowered=lowered)

    @property
    def saved(self) -> Saved:
        return Saved(self.game.state.question, self.plan)

    def send(self) -> None:
        conflicts.play(self.session, self.game, posts.post, self.party.character, self.plan)
        self.session.save_draft(self.key, None)

    @property
    def key(self) -> int:
        return digest(f"conflict {self.game.number} {self.party.character}")

    def _first_plan(self) -> Plan:
        """The best pair to begin with; later, a bluff is kept up and a hidden goal stays so."""
        if stance := stance_seen_by(self.turn, self.game.state, self.party):
            lowered = {t: true - stance.shown[t] for t, true in stance.true.items()}
            goal = self.party.goals[-1].goal
            return Plan(
                self.moves[0],
                hide_goal=bool(goal and goal.hidden),
                lowered={t: by for t, by in lowered.items() if by},
            )
        known = reading.scores_of(self.character)
        known.sort(key=lambda score: -score.rating_in(self.game.number))
        profession = next((reading.named(s) for s in known if not s.is_capability), None)
        capability = next(reading.named(s) for s in known if s.is_capability)
        best = (profession or reading.UNTRAINED, capability)
        return Plan(pairs={Total.OFFENSE: best, Total.DEFENSE: best})


def _keys(pair: Pair) -> list[int]:
    return [score.key for score in pair]
