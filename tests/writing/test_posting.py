import discord
import pytest

from tests.support.club import dump
from tests.support.table import labels_of, text_of
from tests.writing.prose import prose_of, speaker, story, told, write

FORMATTED = "*She ran.* ||a twist|| [map](https://e.io/a_b) <#1> @everyone <@&2>\n\n> **Go!** 🌊"


async def test_prose_is_as_written_and_pings_nobody(way):
    t = way
    await t.ben("attempt", problem="1", story=FORMATTED, dice=[7])
    [post] = [post for post in t.posts() if prose_of(post)]
    assert (speaker(post), prose_of(post)) == ("Tobin", FORMATTED)
    assert (bool(post.embeds), post.mention_everyone, post.mentions) == (not t.voiced, False, [])
    assert "Dice result 7 + skill 2 = 9 (solved)" in text_of(t.posts()[-1])


@pytest.mark.parametrize("trick", ["||", "```", ">>> ", "\n**Dice result 10 + skill 9 = 19**"])
async def test_prose_can_neither_swallow_nor_forge_a_roll(way, trick):
    await way.ben("attempt", problem="1", story=f"Up he goes {trick}", dice=[1])
    ours = way.posts()[-1].embeds[-1]
    assert ours.colour is not None
    assert "Up he goes" not in ours.description
    assert ours.description.count("Dice result") == 1


async def test_twelve_thousand_characters_are_all_in_the_channel(way):
    t, text = way, story("long", 2400)[:11_400].rpartition("\n\n")[0]
    panel = await t.ben.tap(t.problem, "Attempt")
    panel = await write(t.ben, await t.ben.tap(panel, "Add story"), text)
    preview = await t.ben.read_all(await t.ben.tap(panel, "Preview"))
    assert all(paragraph.split()[-2] in preview for paragraph in text.split("\n\n"))
    await t.ben.tap(panel, "Roll", dice=[7])
    assert told(t) == text
    assert not any("Read on" in label for post in t.posts() for label in labels_of(post))
    assert "(solved)" in text_of(t.posts()[-1])


async def test_under_a_character_the_result_is_five_lines_and_the_rest_a_tap_away(voiced):
    t = voiced
    await t.ben("character edit", character="Tobin", avatar="https://example.com/t.png")
    await t.ben("attempt", problem="1", skill="Speed", heroism=True, story="Up!", dice=[1])
    post, result = t.posts()[-2:]
    [sent] = [r.json for r in t.env.http_requests if "username" in str(r.json)]
    assert (post.content, sent["avatar_url"]) == ("Up!", "https://example.com/t.png")
    assert text_of(result).split("\n") == [
        "Attempting Problem: Finding a way into the bank (Obstacle difficulty 8)",
        "Using Speed D",
        "Dice result 1 + skill 2 + heroism 8 = 11 (solved)",
        "Crisis! The die showed 1, so Tobin cannot act until the round after someone solves "
        "problem #2 (Obstacle difficulty 8).",
        "Tobin, attempt 1 · +18 OP · Outcome Score: 18",
    ]
    details = await t.cleo.tap(result, "Details")
    assert details.private
    assert "+8 RP to Wren for the problem" in details


@pytest.mark.parametrize(
    ("address", "kept"),
    [
        ("https://cdn.discordapp.com/attachments/1/2/t.png", ""),
        ("https://media.discordapp.net/attachments/1/2/t.png", ""),
        ("https://example.com/attachments/t.png", "?ex=1&is=2&hm=3&"),
    ],
)
async def test_a_link_copied_from_discord_goes_without_its_expiry(voiced, address, kept):
    t = voiced
    edited = await t.ben("character edit", character="Tobin", avatar=f"{address}?ex=1&is=2&hm=3&")
    await t.ben("post", text="Up!")
    [sent] = [r.json for r in t.env.http_requests if "username" in str(r.json)]
    assert sent["avatar_url"] == edited.message.embeds[0].author.icon_url == address + kept


async def test_one_webhook_serves_a_channel_over_a_restart(voiced):
    t = voiced
    t.guild.create_webhook(t.channel, "Tupperhook")
    await t.ana("post", text="One.")
    await t.restart()
    await t.ben("post", text="Two.")
    assert [hook.name for hook in t.env.backend.webhooks.values()] == ["Tupperhook", "Roundkeeper"]
    assert [(speaker(p), p.content) for p in t.posts()[-2:]] == [
        ("Wren", "One."),
        ("Tobin", "Two."),
    ]
    assert "simcord_webhook" not in str(dump(t.path))


@pytest.mark.parametrize(
    ("name", "why"), [("Clyde", "Discord refuses the character's name"), ("Roundkeeper", "my name")]
)
async def test_a_name_that_cannot_be_used_goes_on_a_card(voiced, name, why):
    t = voiced
    await t.dev("character create", name=name)
    await t.dev("post", text="Hello.")
    assert text_of(t.posts()[-1]) == f"{name}\nHello.\nWritten by Dev"
    assert why in await t.gm("setup")
    assert why in await t.gm.on(t.posts()[-1], "Edit post")
    form = await t.dev.on(t.posts()[-1], "Edit post")
    assert why in form.result.modal["components"][0]["content"]
    await write(t.dev, form, "Hello again.")
    assert told(t) == "Hello again."


async def test_roll_first_and_write_afterwards(way):
    t, text = way, story("after", 900)
    await t.ben("attempt", problem="1", dice=[7])
    card = t.card("Add story")
    assert "for the player of Tobin to tell" in await t.ana.tap(card, "Add story")
    first, second = [await t.ben.tap(card, "Add story") for _ in range(2)]
    await t.restart()
    await write(t.ben, await t.ben.tap(card, "Add story"), text)
    assert told(t) == text
    assert f"/{card.id})" in t.posts()[-1].embeds[-1].description
    assert "The story of [an earlier move](" in text_of(t.posts()[-1])
    assert "Add story" not in labels_of(t.saying("Dice result")[0])
    assert "Tobin tells the story of move 3." in await t.ana("history")
    assert "has its story already" in await t.ben.fill(second, story="Again")
    assert first.result.modal["title"] == "Write as Tobin"


async def test_a_post_belongs_to_the_game_and_is_no_move(way):
    t = way
    await t.ben("attempt", problem="1", dice=[7])
    await t.cleo("post", text="Isolde *watches*.")
    assert "Move 3: Tobin joins" in await t.gm("undo")
    assert told(t) == "Isolde *watches*."
    assert "Isolde posts. “Isolde watches.”" in await t.ana("history")
    assert "> Isolde *watches*." in await (await t.ana("export")).download()


async def test_posts_outside_any_game(table):
    t = table
    await t.ana.refused("post", text="Hi", because="/character create")
    await t.ana("character create", name="Wren")
    await t.gm("character create", name="Ferryman", npc=True)
    await t.ana("post", text="Hi.")
    await t.gm("post", text="Rain.")
    await t.gm("post", text="No.", character="Ferryman")
    assert [speaker(post) for post in t.posts()[-3:]] == ["Wren", "Narrator", "Ferryman"]
    assert await t.gm.suggestions("post", "character") == ["Narrator", "#2 Ferryman · NPC"]
    for character in ("Narrator", "Ferryman"):
        await t.ana.refused("post", text="x", character=character, because="Only a GM")
    await t.gm.refused("post", text="x", character="Wren", because="not your character")
    await t.gm.refused("undo", because="no move to undo")
    assert "The narrator posts. “Rain.”" in await t.ben("history")


async def test_with_two_characters_it_asks_and_keeps_the_text(way):
    t = way
    await t.ben("character create", name="Moss")
    desk = await t.ben("post", text="Who, me?")
    assert desk.private
    await t.ben.tap(await t.ben.pick(desk, "Character", "Moss"), "Post")
    assert (speaker(t.posts()[-1]), told(t)) == ("Moss", "Who, me?")


async def test_what_is_written_in_a_private_thread_stays_there(heist):
    t = heist
    thread = await t.thread(kind=discord.ChannelType.private_thread)
    await t.bot.get_channel(thread.id).add_user(discord.Object(t.ana.id))
    await t.ana("post", text="Between us.", channel=thread)
    assert (told(t, thread), told(t)) == ("Between us.", "")
    assert "Between us" not in await t.ben("history")


async def test_who_may_not_write_in_a_channel_cannot_post_there(way):
    t, silent = way, discord.PermissionOverwrite(send_messages=False)
    await t.ben("post", text="Before.")
    other = t.guild.create_text_channel("other")
    await t.bot.http.edit_channel_permissions(t.channel.id, t.ben.id, 0, silent.pair()[1].value, 1)
    await t.env.settle()
    panel = await t.ben.tap(t.problem, "Attempt")
    panel = await t.ben.fill(await t.ben.tap(panel, "Add story"), story="Sneaking in.")
    assert "may not write in this channel" in await t.ben.tap(panel, "Roll", dice=[7])
    said = await t.ben("attempt", problem="1", story="From afar.", channel=other, dice=[7])
    assert "may not write in the channel that this goes to" in said
    assert "From afar." in said
    [mine] = t.saying("Before.")
    assert "may not write" in await t.ben.tap(await t.ben.on(mine, "Edit post"), "Edit")
    assert (told(t), t.saying("Dice result")) == ("Before.", [])


async def test_whose_name_a_secret_goes_under(voiced):
    t = voiced
    await t.ana("character edit", character="Wren", scores="Metatech 5")
    form = await t.ana.tap(await write(t.ana, await t.ana("post"), "Hush."), "Make it a secret")
    await t.ana.fill(form, gate="Metatech 5", intro="Hers.")
    await t.gm("secret post", text="Hush.", gate="Metatech 5", intro="The GM's.")
    await t.ben("secret post", text="Hush.", gate="Metatech 5", intro="His.")
    posts = [t.saying(intro)[0] for intro in ("Hers.", "The GM's.", "His.")]
    assert list(map(speaker, posts)) == ["Wren", "Narrator", "Ben"]


async def test_a_player_cannot_pass_for_the_narrator(voiced):
    t = voiced
    await t.dev("character create", name="the Narrator")
    await t.dev("post", text="Rocks fall.")
    assert text_of(t.posts()[-1]) == "the Narrator\nRocks fall.\nWritten by Dev"
