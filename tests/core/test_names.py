"""A name is found however it is typed, and never taken for another."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui import forms, render
from cogs.ui.card import Button, Card, Choice, Menu
from engine.characters import service
from engine.diceless import reading
from engine.text.catalog import Catalog
from tests.diceless.position import edit
from tests.support.refusals import refused
from tests.support.typed import any_case, one

NAMES = Catalog[str]("name", str)
BIRD = "<:bird:123456789012345678>"
CAST = [
    *("Naminé", "Søren", "Straße", "Łukasz", "Æther", "Nguyễn", "𝓦𝓻𝓮𝓷", "Wrenna", "ᴍᴏss", "K'ral"),
    *("✨Mab✨", f"{BIRD} Rook", "Rookie", "Is\u200dol\u3164de", "The ferryman's last coin"),
    *(
        "❤️",
        "👩‍🚀",
        "👩",
        "🔴 Team",
        "<a:wave:1>",
        "ハル",
        "バル",
        "Пётр",
        "Май",
        "Маи",
        "कमल",
        "कमला",
    ),
]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Namine", "Naminé"),
        ("Namine\u0301", "Naminé"),
        ("soren", "Søren"),
        ("STRASSE", "Straße"),
        ("luk", "Łukasz"),
        ("aether", "Æther"),
        ("nguyen", "Nguyễn"),
        ("wren", "𝓦𝓻𝓮𝓷"),
        ("Moss", "ᴍᴏss"),
        ("kral", "K'ral"),
        ("mab", "✨Mab✨"),
        ("Naminé 🌊", "Naminé"),
        ("rook", f"{BIRD} Rook"),
        (":bird: Rook · Ana", f"{BIRD} Rook"),
        ("isolde", "Is\u200dol\u3164de"),
        ("ferryman", "The ferryman's last coin"),
        ("last coin", "The ferryman's last coin"),
        ("❤", "❤️"),
        ("👩🚀", "👩‍🚀"),
        ("👩", "👩"),
        ("wave", "<a:wave:1>"),
        ("ﾊﾞﾙ", "バル"),
        ("ハ", "ハル"),
        ("петр", "Пётр"),
        ("май", "Май"),
        ("कमल", "कमल"),
    ],
)
def test_a_name_is_found_and_suggested_first(typed, name):
    assert (NAMES.find(typed, CAST), next(NAMES.search(typed, CAST))) == (name, name)


@pytest.mark.parametrize("typed", ["🔥", "🔵 Team", "パル", "कमली", "erry", "s l", "...", "\u200d"])
def test_what_is_not_a_name(typed):
    assert NAMES.matches(typed, CAST) == []


def test_the_closer_spelling_wins_and_a_tie_is_refused():
    names = ["Zoë", "Zoe", "Zoé", "Lady Wren", "Wren Ashgrove"]
    assert [NAMES.find(name.lower(), names) for name in names] == names
    with refused("could be Zoë or Zoé"):
        NAMES.find("zoe", ["Zoë", "Zoé"])
    with refused("could be Lady Wren or Wren Ashgrove"):
        NAMES.find("wren", names)


def test_suggestions_need_only_parts_of_words():
    assert [*NAMES.search("coin erry", CAST), *NAMES.search("mine", CAST)] == [CAST[14], "Naminé"]


@given(any_case("Ada", "Adam", "Adamant", "Madam"), st.data())
def test_no_decoration_makes_a_name_another(name, data):
    marks = one("", "\u0301", "\u0308\u0323", "\u200d", "\ufe0f", "\u200b", "\u2063")
    emoji = one("", "✨", "🏳️‍🌈 ", BIRD, "~ ")
    decorated = data.draw(emoji) + "".join(c + data.draw(marks) for c in name) + data.draw(emoji)
    others = [other for other in ("Ada", "Adam", "Adamant", "Madam") if other != name.title()]
    assert NAMES.find(name, [*others, decorated]) == decorated
    assert NAMES.find(decorated, [*others, name]) == name


def test_a_character_named_2(bench):
    for who, name in [("ana", "Wren"), ("ben", "Tobin"), ("ana", "2")]:
        bench.character(who, name)
    asked = [("ana", "2"), ("ana", "#2"), ("ben", "2"), ("ana", "#3 2 · Ana")]
    assert [service.find(bench.session(who), typed).number for who, typed in asked] == [3, 2, 2, 3]
    with refused("could be #3 2 or #2 Tobin"):
        service.find(bench.session("gm"), "2")


def test_one_word_of_ones_own_name_does_not_beat_anothers_beginning(bench):
    bench.character("ana", "Lady Wren")
    assert service.find(bench.session("ben"), "wren").name == "Lady Wren"
    bench.character("ben", "Wren Ashgrove")
    with refused("could be #1 Lady Wren or #2 Wren Ashgrove"):
        service.find(bench.session("ana"), "wren")


def test_one_word_neither_removes_a_line_nor_picks_a_score(bench):
    wren = bench.character("ana", "Wren", scores="Fighter Pilot 6", themes="A New Hope, Rêverie")
    with refused("Did you mean A New Hope"):
        edit(bench, "ana", wren, remove="Hope")
    with refused("Did you mean Fighter Pilot"):
        reading.read_score("Pilot", bench.server.characters[wren])
    assert edit(bench, "ana", wren, remove="reverie").sheet.themes == ("A New Hope",)


def test_an_edit_without_the_accents_changes_the_same_line(bench):
    wren = bench.character("ana", "Wren", "Épée D (Combatants)", scores="Attaché 3")
    sheet = edit(bench, "ana", wren, skills="epee B", scores="attache 5").sheet
    assert [*map(str, sheet.skills + sheet.scores)] == ["Épée B", "Attaché 5"]


async def test_a_problem_is_found_by_one_word(table):
    await table.ana("character create", name="Naminé", skills="Haggling C (Social)")
    await table.gm("event start", title="T")
    text = "The ferryman wants no part of this"
    await table.ana("newproblem", description=text, category="Social", difficulty=1)
    said = await table.ana("attempt", problem="ferryman", character="Namine", dice=[7])
    assert "(solved)" in said


async def test_sides_and_fighters(table):
    for member, name in [(table.ana, "Wren"), (table.ben, "Lady Ana"), (table.cleo, "Søren")]:
        await member("character create", name=name)
    await table.ana("skirmish start", side="Red Équipe")
    await table.ben("skirmish join", side="Équipe")
    await table.cleo("skirmish join", side="red equipe")
    assert await table.dev.suggestions("skirmish join", "side") == ["#1 Red Équipe", "#2 Équipe"]
    await table.ana("skirmish begin")
    await table.cleo.refused(
        "skirmish attack", aim=4, target="Ana", because="could be #2 Lady Ana or #1 Wren"
    )
    for target in ("lady", "@Ben", f"<@!{table.ben.id}>"):
        assert "Lady Ana" in await table.cleo("skirmish attack", aim=4, target=target)


def test_a_servers_emoji_is_readable_where_there_is_no_markdown():
    name, choices = f"{BIRD} Rook", [Choice(f"{BIRD} Rook", "1", BIRD)]
    controls = [Button(name, "b"), Menu(name, "m", choices)]
    sent = render.payload(Card(name, author=name, footer=name, controls=controls))
    [embed], ([menu], [button]) = sent["embeds"], (row["components"] for row in sent["components"])
    form = forms.modal(forms.Form(name, "f", [forms.Box("k", name, 80, value=name)]), 1)
    plain = [embed["author"]["name"], embed["footer"]["text"], button["label"], menu["placeholder"]]
    plain += [menu["options"][0]["label"], form.title, form.children[0].text]
    assert (set(plain), menu["options"][0]["description"]) == ({":bird: Rook"}, ":bird:")
    assert (embed["title"], form.children[0].component.default) == (name, name)


async def test_a_suggested_label_with_an_emoji_can_be_pasted(table):
    await table.ana("character create", name=f"{BIRD} Rook")
    assert await table.ana.suggestions("character show", "character", "ro") == ["#1 :bird: Rook"]
    for pasted in ("#1 :bird: Rook", ":bird: Rook"):
        assert "Rook" in await table.ana("character use", character=pasted)
