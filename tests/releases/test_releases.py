"""Whatever an earlier release offered or stored works in this one."""

import json
import shutil

from bot.hosting.verifying import verify_file
from cogs.general.export import archive_of
from cogs.ui import render
from cogs.ui.presenter import draw_board
from cogs.ui.results import draw_result
from engine.characters.roster.service import read_roster
from engine.core.caller import Caller
from engine.problems.plans import AttemptPlan
from engine.problems.rules import EVENT, rounds
from engine.records import archive
from engine.records.verify import Finding
from engine.runtime.lookup import rules_of
from tests.releases.recorded import holds
from tests.support.club import Club, query
from tools.release import interface


def test_its_commands_settings_and_facts_are_still_there(release):
    now = interface()
    with_choices = {name.partition(" = ")[0] for name in now if " = " in name}
    gone = set(json.loads((release / "interface.json").read_text())) - now
    # An option that has shed its list takes any text. tests/house holds it to the former values.
    assert {name for name in gone if name.partition(" = ")[0] not in now - with_choices} == set()


def test_its_exports_can_be_read(release):
    [duel] = release.glob("duel-*.json")
    assert verify_file(duel)[0].finding is Finding.VERIFIED
    roster = read_roster((release / "characters.json").read_bytes())
    assert (len(roster.listings), roster.faults) == (3, [])


async def test_its_database_opens_whole_and_play_goes_on(release, tmp_path):
    club = Club(f"sqlite:///{shutil.copyfile(release / 'server.db', tmp_path / 'server.db')}")
    await club.database.migrate()
    [(server, gm)] = query(club.path, "SELECT server, user FROM players WHERE name = 'Morgan'")
    caller = Caller(server=server, user=gm, name="Morgan", manages_server=True)
    async with club.referee.session(caller) as session:
        ledger = {}
        for number, header in session.server.games.items():
            game = await session.load(rules_of(session, number), number)
            exported = json.loads((release / f"{header.kind}-{number}.json").read_bytes())
            assert holds(json.loads(archive.write(await archive_of(session, game))), exported)
            for entry in await session.journal(game.rules, number):
                if entry.announced:
                    render.payload(
                        draw_result(await session.recall(game.rules, number, entry.number))
                    )
            draw_board(session.server, game)
            for account, amount in game.state.ledger.items():
                ledger[account] = ledger.get(account, 0) + amount
        assert {a: n for a, n in ledger.items() if n} == await club.balances(server)
        assert {"event", "duel", "skirmish", "conflict"} <= {
            h.kind for h in session.server.games.values()
        }

        plans = "SELECT player, key FROM drafts WHERE body LIKE '%\"heroism\"%'"
        [(player, key)] = query(club.path, plans)
        assert (
            await club.database.reader.draft(server, player, key, AttemptPlan)
        ).story == "Half written."
        [running] = await session.running(EVENT)
        session.play(running, rounds.close)
    assert (await club.replayed(EVENT, running.number, server)).round == 2
    await club.database.close()
