"""Every part that a form can hold, from its opening to what its handler is given."""

import pytest
from discord import ComponentType, app_commands

from cogs.pipeline.actions import form
from cogs.pipeline.commands import served
from cogs.ui import forms
from cogs.ui.card import Choice, privately
from engine import limits
from engine.core.caller import Member

RANKS = [Choice(rank, rank.lower()) for rank in "FEDCBAS"]
received = []


@form("test-form")
async def submitted(session, filled):
    received.append(filled)
    return privately("Thank you.")


@pytest.fixture
def show(table):
    """Opens a form of these parts for Ana."""

    async def show(*parts):
        @app_commands.command()
        @served
        async def ask(session):
            return forms.Form("A form", submitted.id(), parts)

        received.clear()
        table.bot.tree.add_command(ask, override=True)
        await table.bot.tree.sync()
        return await table.ana("ask")

    return show


def components(shown):
    return [part.get("component", part) for part in shown.result.modal["components"]]


def kinds(shown):
    return [ComponentType(part["type"]).name for part in components(shown)]


async def test_text_and_choices(table, show):
    shown = await show(
        forms.Note("**Read** this first."),
        forms.Box("story", "Story", 300),
        forms.Select("skills", "Skills", RANKS, most=3),
        forms.Ticks("rank", "Rank", RANKS, required=True),
        forms.Ticks("flags", "Flags", RANKS, most=25),
    )
    assert kinds(shown) == ["text_display", "text_input", "select", "radio_group", "checkbox_group"]
    await table.restart()
    await table.ana.fill(shown, story="She *runs*.", skills=["f", "s"], rank="b", flags=["a", "c"])
    [filled] = received
    assert filled == {"story": "She *runs*."}
    assert [*map(filled.picked, ("skills", "rank", "flags"))] == [["f", "s"], ["b"], ["a", "c"]]


async def test_pickers_a_checkbox_and_uploads(table, show):
    role, bot = table.guild.create_role("Staff"), table.env.create_user("Tupper", bot=True)
    others = [
        table.guild.add_member(bot),
        table.guild.add_member(table.env.create_user("eve"), nick="Evie"),
    ]
    shown = await show(
        forms.Members("who", "Who", [table.ben.id], most=3),
        forms.Roles("role", "Role"),
        forms.Channels("where", "Where", [table.channel.id]),
        forms.Checkbox("open", "Open to all", hint="Others may join"),
        forms.Upload("sheets", "Sheets", most=2),
    )
    assert components(shown)[0]["default_values"] == [{"id": table.ben.id, "type": "user"}]
    uploads = [("wren.txt", b"Speed E"), ("mab.txt", b"Leap C")]
    await table.ana.fill(
        shown, who=others, role=[role], where=[table.channel], open=True, sheets=uploads
    )
    [filled] = received
    assert filled.members("who") == [Member(bot.id, "Tupper", True), Member(others[1].id, "Evie")]
    assert (filled.ids("role"), filled.ids("where")) == ([role.id], [table.channel.id])
    assert filled.checked("open")
    assert [(file.name, file.content) for file in filled.files("sheets")] == uploads


async def test_what_is_left_blank(table, show):
    shown = await show(
        forms.Box("story", "Story", 300),
        forms.Ticks("rank", "Rank", RANKS),
        forms.Members("who", "Who"),
        forms.Checkbox("open", "Open to all"),
        forms.Upload("sheet", "Sheet"),
    )
    await table.ana.fill(shown)
    [filled] = received
    assert (filled["story"], filled.checked("open")) == ("", False)
    assert filled.picked("rank") == filled.members("who") == filled.files("sheet") == []


@pytest.mark.parametrize(("choices", "options"), [(1, 1), (11, 11), (40, 25)])
async def test_choices_that_cannot_all_be_in_view_become_a_menu(show, choices, options):
    long = [Choice(f"{n} " + "x" * 200, str(n), "y" * 200) for n in range(choices)]
    shown = await show(forms.Ticks("pick", "Which " * 20, long, hint="z" * 200))
    assert (kinds(shown), len(components(shown)[0]["options"])) == (["select"], options)


async def test_a_large_upload_is_refused_and_the_text_beside_it_handed_back(table, show):
    shown = await show(forms.Box("story", "Story", 300), forms.Upload("sheet", "Sheet"))
    story = "She takes the long way over the rooftops, and hopes that the tiles will hold."
    said = await table.ana.fill(shown, story=story, sheet=("big.txt", bytes(2 * limits.UPLOAD)))
    assert ("1 MB at most; this has 2.0 MB" in said, story in said, received) == (True, True, [])
