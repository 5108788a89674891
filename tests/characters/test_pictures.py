import struct
import zlib
from io import BytesIO

import discord
import pytest
from PIL import ExifTags, Image, ImageOps
from simcord.backend.models import Overwrite

from engine.characters.pictures import squared
from engine.refusal import Refusal
from tests.support.club import query

RED, BLUE = (255, 0, 0), (0, 0, 255)


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(BytesIO(data))


PNG = saved(Image.new("RGB", (40, 30), RED))
UPLOAD = ("me.png", PNG)


def kept(t, channel=None):
    return t.saying("The picture of", channel)


def avatars(t):
    return [avatar for (avatar,) in query(t.path, "SELECT avatar FROM characters")]


def deny(t, channel, permission):
    denied = discord.Permissions(**{permission: True}).value
    t.env.backend.set_overwrite(channel.id, Overwrite(t.bot.user.id, 1, 0, denied))


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
def test_the_middle_is_kept(kind):
    wide = Image.new("RGB", (900, 300), BLUE)
    wide.paste("white", (280, 0, 620, 300))
    square = opened(squared(saved(wide, kind, lossless=True, quality=100, subsampling=0)))
    assert (square.format, square.size) == ("PNG", (256, 256))
    assert square.getcolors() == [(256 * 256, (255, 255, 255))]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_it_is_turned_upright_and_loses_its_metadata(orientation):
    photo, exif = Image.new("RGB", (256, 256), BLUE), Image.Exif()
    photo.paste(RED, (0, 0, 100, 50))
    exif.update({ExifTags.Base.Orientation: orientation, ExifTags.Base.Artist: "Ana"})
    jpeg = saved(photo, "JPEG", exif=exif, icc_profile=b"profile", comment="At home")
    square = opened(squared(jpeg))
    assert square.tobytes() == ImageOps.exif_transpose(opened(jpeg)).tobytes()
    assert (square.info, dict(square.getexif())) == ({}, {})


@pytest.mark.parametrize(
    ("mode", "colour", "pixel"),
    [
        ("RGBA", (0, 0, 0, 0), (0, 0, 0, 0)),
        ("I;16", 0x8000, (128, 128, 128)),
        ("1", 1, (255, 255, 255)),
    ],
)
def test_other_kinds_of_pixel(mode, colour, pixel):
    assert opened(squared(saved(Image.new(mode, (1, 1), colour)))).getpixel((9, 9)) == pixel


def test_only_a_jpeg_that_can_be_drafted_may_be_huge():
    photo = Image.new("L", (6000, 4000))
    assert opened(squared(saved(photo, "JPEG"))).size == (256, 256)
    with pytest.raises(Refusal, match=r"6,000 by 4,000\. Scale it down to 17 megapixels"):
        squared(saved(photo, "JPEG", progressive=True))


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


async def test_a_refused_command_posts_and_saves_nothing(table):
    t = table
    for data, options, because in (
        (bytes(10 * 2**20 + 1), {}, "10 MB at most; this has 10.1 MB"),
        (saved(Image.new("RGB", (1, 1)), "BMP"), {}, "not a PNG, JPEG, WebP or GIF"),
        (PNG[:50], {}, "That PNG file is damaged"),
        (claiming(50_000, 50_000), {}, "too many pixels: 50,000 by 50,000"),
        (PNG, {"avatar": "https://example.com/a.png"}, "either avatar or picture"),
        (PNG, {"level": 51}, "from 1 to 50"),
    ):
        await t.ana.refused(
            "character create", name="Wren", picture=("me.png", data), because=because, **options
        )
    assert (t.posts(), avatars(t)) == ([], [])


async def test_it_is_posted_and_becomes_the_avatar(table):
    t = table
    made = await t.ana("character create", name="@everyone", picture=UPLOAD)
    [post] = kept(t)
    [file] = post.attachments
    told = "The picture of **\\@everyone**. Deleting this message removes the picture."
    assert (post.content, post.embeds, post.mention_everyone) == (told, [], False)
    assert opened(await file.read()).getcolors() == [(256 * 256, RED)]
    assert (made.private, "New character" in made) == (False, True)
    assert avatars(t) == [made.message.embeds[0].author.icon_url] == [file.url.partition("?")[0]]

    await t.ben.refused("character edit", character="#1", picture=UPLOAD, because="not your")
    assert "Sheet changed" in await t.ana("character edit", character="#1", picture=UPLOAD)
    _, second = kept(t)
    assert avatars(t) == [second.attachments[0].url.partition("?")[0]]


async def test_private_options_are_still_answered_in_private(table):
    made = await table.ana("character create", name="Wren", scores="Spy 5", picture=UPLOAD)
    edited = await table.ana("character edit", character="Wren", themes="Wonder", picture=UPLOAD)
    assert (made.private, edited.private, "Wonder" in edited) == (True, True, True)
    assert table.posts() == kept(table)


async def test_it_goes_to_the_bookkeeping_channel_while_that_is_usable(table):
    t, books = table, table.guild.create_text_channel("books")
    await t.save_setup(bookkeeping=books.id)
    await t.ana("character create", name="Wren", picture=UPLOAD)
    assert (len(kept(t, books)), len(kept(t))) == (1, 0)
    deny(t, books, "send_messages")
    await t.ana("character edit", character="Wren", picture=UPLOAD)
    assert (len(kept(t, books)), len(kept(t))) == (1, 1)


@pytest.mark.parametrize(
    ("permission", "name"), [("attach_files", "Attach Files"), ("send_messages", "Send Messages")]
)
async def test_without_the_permission_the_sheet_is_saved_all_the_same(table, permission, name):
    t = table
    deny(t, t.channel, permission)
    made = await t.ana("character create", name="Wren", scores="Spy 5", picture=UPLOAD)
    assert "The sheet is saved, but the picture was not kept." in made
    assert (made.private, f"I lack: {name}" in made) == (True, True)
    await t.ana.refused("character edit", character="Wren", picture=UPLOAD, because=name)
    assert (kept(t), avatars(t)) == ([], [None])


async def test_it_waits_for_approval(table):
    t = table
    await t.ana("character create", name="Wren")
    await t.gm("setup", approval=True)
    sent = await t.ana("character edit", character="Wren", picture=UPLOAD)
    assert ("Edits sent for approval" in sent, avatars(t)) == (True, [None])
    await t.gm.refused("character edit", character="Wren", picture=UPLOAD, because="are waiting")
    [post] = kept(t)
    address = post.attachments[0].url.partition("?")[0]
    review = await t.gm.tap(sent, "Review (GM)")
    assert review.message.embeds[0].author.icon_url == address
    await t.gm.tap(review, "Approve")
    assert avatars(t) == [address]


async def test_a_post_that_discord_blocks_is_explained(table):
    table.env.inject_error("POST", "/channels/*/messages", status=400, code=20009)
    made = await table.ana("character create", name="Wren", picture=UPLOAD)
    assert "the picture was not kept. Discord would not let me post it here." in made
    assert (kept(table), avatars(table)) == ([], [None])
