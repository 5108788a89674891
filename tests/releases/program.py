"""A host's own program, as written against 0.1.0: a game of its own, and calls that have changed.

It runs in a process of its own, so that the tests themselves rely on no former name.
"""

import asyncio
from datetime import UTC, datetime

from cogs.ui.actions import button, menu
from engine.caller import Caller
from engine.characters.skills import Category
from engine.game import Fact, Person, Recusal, Rules, State
from engine.referee import Referee
from engine.words import Words

import cogs.general
from cogs.duel.buttons import CONTROLS, join_as
from cogs.duel.commands import find
from cogs.fights.controls import picked_character
from cogs.problems import corrections, picker
from cogs.ui import render
from cogs.ui.card import Card, File
from cogs.ui.presenter import Presenter, kinds, presents, rules_of
from cogs.ui.results import draw_result
from engine.characters import approval
from engine.characters import service as characters
from engine.diceless.rules import CONFLICT, lobby
from engine.diceless.service.drafts import Draft
from engine.duel import service as duels
from engine.duel.state import Terms as DuelTerms
from engine.fights.service import Member
from engine.problems import plans, service
from engine.problems.rules import corrections as mending
from engine.problems.rules import problems
from engine.problems.state import Terms
from engine.refusal import Refusal
from engine.store.database import Database


class BellFact(Fact[State], frozen=True):
    pass


class Rung(BellFact, frozen=True):
    times: int

    def apply(self, state):
        state.over = True


BELL = Rules("bell", State, BellFact, shared_facts=None)


@presents
class BellPresenter(Presenter[State]):
    rules = BELL

    def title(self, server, state):
        return "A bell"

    def result(self, scene):
        return Card(f"Rung {scene.entry.facts[0].times} times")

    def tell(self, scene, fact):
        return None


@button("bell-ring")
async def ring(session):
    pass


@menu("bell-ring-as")
async def ring_as(session, picked):
    pass


def refusal(deed, *args):
    try:
        deed(*args)
    except Refusal as refused:
        return str(refused)
    return ""


async def own_game(at):
    async with at(1) as session:
        session.play(bell := session.new_game(BELL), lambda state, turn: iter([Rung(3)]))
    async with at(1) as session:
        scene = await session.recall(rules_of(session.server, bell.number), bell.number, 1)
        assert draw_result(scene).title == "Rung 3 times"
        assert {"bell", "duel"} < kinds().keys()


async def sheets(at):
    edits = characters.Edits(skills="Speed E", scores="Soldier 7, Nanotech 5")
    async with at(1) as session:
        wren = characters.create(session, "Wren", edits)
        assert [amount for _, amount in wren.sheet.reserves] == [14, 10]
        assert not approval.needs_a_gm(wren, session.server)
    async with at(2) as session:
        mab = characters.create(session, "Mab", edits)
        assert (wren.open_to(wren.player, gm=False), wren.open_to(mab.player, gm=False)) == (1, 0)
        assert "not your character" in refusal(characters.require_charge, session, wren)
        assert "Only a GM can look" in refusal(characters.require_reviewer, session, mab, "look")
        session.play(game := session.new_game(CONFLICT), lobby.start, game.number, 2, 1, None)
    async with at(1) as session:
        session.play(game, lobby.join, wren.number)
        recused = session.person().recused
        assert recused[mab.number] == Recusal("conflict", game.number)
        gm = Person(player=1, gm=True, characters=session.server.characters, recused=recused)
        assert (gm.has_charge_of(wren.number), gm.has_charge_of(mab.number)) == (True, False)
        draft = await Draft.open(session, game, wren.number)
        draft.change(text=Words("She waits."))
        draft.save()
    async with at(1) as session:
        assert (await Draft.open(session, game, wren.number)).plan.text == "She waits."


async def panels(at):
    async with at(1) as session:
        await service.start(session, Terms(title=Words("The Heist")))
        game = await service.current(session)
        session.play(game, problems.add, Words("A wall"), Category.OBSTACLE, 8)
        reply = await picker.open_with(session, plans.Plan(game.number, 1, 1))
        assert reply.card.title == "Attempt problem #1"
        sent = render.message(reply.card, private=True)
        assert (sent["embed"].title, "files" in sent) == ("Attempt problem #1", False)
        assert {c.id for c in reply.card.controls} >= {c.custom_id for c in sent["view"].children}
        assert "Roll" in [getattr(child, "label", None) for child in sent["view"].children]
        edit = render.edit(Card(file=File("a.txt", b"a"), pings=[7]))
        assert (edit["content"], edit["attachments"][0].filename) == ("<@7>", "a.txt")
        assert edit["allowed_mentions"].to_dict()["users"] == [7]
        voided = mending.voiding(game.state, session.person(), game.state.problems[1])
        assert corrections.preview(session, game, voided, 77).controls[0].id == "void:77"


async def fights(at):
    async with at(1) as session:
        await duels.start(session, Member(2, "user 2"), DuelTerms())
    async with at(2) as session:
        characters.create(session, "Kit", characters.Edits())
        game = await find.where(session, None, lambda duel: duel.invited, "None.")
        asked = await CONTROLS.ask_which_character(session, game, join_as.id(game.number, 2))
        [menu] = asked.card.controls
        assert menu.id == f"duel-join-as:{game.number}:2"
        await duels.join(session, game, picked_character([menu.choices[1].value]))
        assert [*game.state.fighters] == [1, 3]


async def main():
    database = Database("sqlite:///own.db")
    await database.migrate()
    referee, interactions = Referee(database, lambda: datetime.now(UTC)), iter(range(1, 99))

    def at(user):
        who = {"user": user, "name": f"user {user}", "manages_server": user == 1}
        return referee.session(Caller(server=1, channel=5, interaction=next(interactions), **who))

    try:
        for part in (own_game, sheets, panels, fights):
            await part(at)
    finally:
        await database.close()


exec("from cogs.ui.card import *", starred := {})
assert {"Box", "Card"} < starred.keys()
assert "COGS" in dir(cogs.general)
asyncio.run(main())
print("It all works.")
