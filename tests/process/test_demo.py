import re
import socket

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.demo import event, month
from bot.demo.stage import open_stage
from tests.support.browser import CHROMIUM, running_demo, screen
from tests.support.table import text_of


def test_the_script_plays_a_whole_event():
    result = CliRunner().invoke(app, ["demo", "--script"])
    assert result.exit_code == 0, result.output
    for line in ("Dice result 7 + skill 2 = 9 (solved)", "Crisis!", "Outcome Score: 124", "Rank C"):
        assert line in result.output


async def test_the_time_between_two_events():
    async with open_stage() as stage:
        await event.opening(stage)
        await month.between(stage)
        shown = "\n".join(map(text_of, stage.channel.history()))
    for line in ("Final report", "Currency: Renown → Salt", "Sign-up is open", "spend 15 salt"):
        assert line in shown


@pytest.mark.skipif(not CHROMIUM, reason="no Chromium is on the PATH")
def test_on_a_phone_from_play_to_a_first_attempt_and_on_to_a_deadline():
    with running_demo() as demo, screen(demo.url) as page:
        page.shows(re.compile(r"Tobin.*one hinge\?”.*Dice result 6 \+ skill 4 = 10", re.DOTALL))
        page.view_as("Dev")
        page.type("play")
        page.shows("You have not joined")
        assert page.is_all_in_view()
        page.tap("Create a character")
        page.write("[b]Age:[/b] 31\n[b]Skills[/b]\n• Martial Arts: C • Cooking: D", "Bram")
        page.pick("Cooking", "Social")
        page.tap("Save")
        page.tap("Attempt")
        page.pick("Problem", "Wreckers")
        page.tap("Roll")
        page.shows(
            re.compile(r"Using Martial Arts C\s*Dice result \d+ \+ skill 4.*Bram, attempt 4", re.S)
        )

        page.view_as("Cleo")
        page.type("attempt", problem="3")
        page.shows(re.compile(r"ferryman[^#]*Using Charm D\s*Dice result \d+ \+ skill 2 = \d+"))
        assert any("05 January" in demo.skip_to_next_deadline() for _ in range(20))
        page.refresh()
        page.shows("Round 3 of 4 is open")


def test_a_port_in_use_takes_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        arguments = ["demo", "--port", str(taken.getsockname()[1])]
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    [line] = result.output.splitlines()
    assert (result.exit_code, "in use" in line, "--port" in line) == (1, True, True)
