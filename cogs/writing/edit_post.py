"""The message command Edit post: changing and deleting prose, and seeing who wrote it."""

import discord
from discord import ButtonStyle, app_commands

from cogs.pipeline.actions import button, form
from cogs.pipeline.errors import with_copy
from cogs.pipeline.filled import Filled
from cogs.pipeline.host import host_of
from cogs.pipeline.serve import Handler, Prepared, Response, serve
from cogs.ui.card import Button, Card, Reply, in_place, lines, privately
from cogs.ui.forms import Box, Checkbox, Form, Note
from cogs.ui.markup import bold, escape, when
from cogs.ui.presenter import PRESENTERS
from cogs.ui.results import EDIT
from cogs.ui.sure import are_you_sure
from engine import limits
from engine.core.prose import NARRATOR, SECRET, Origin
from engine.core.server import Message
from engine.posts import editing, service
from engine.posts.editing import Written
from engine.refusal import Refusal
from engine.runtime.lookup import load_game
from engine.runtime.session import Session
from engine.text.words import digest, tidy

_MOST = 8
"""Posts that one card lists."""
_ONLY_THE_RECORD = (
    "That message is not mine, and stays as it is. Only its copy in the game's record changes."
)


def once_noted(interaction: discord.Interaction, handler: Handler) -> Prepared:
    """For a handler that looks a message up: the note of a new one may not be stored yet."""

    async def prepare() -> Handler:
        await host_of(interaction).referee.database.writer.catch_up()
        return handler

    return Prepared(prepare)


@app_commands.context_menu(name="Edit post")
async def edit_post(interaction: discord.Interaction, message: discord.Message) -> None:
    await serve(interaction, once_noted(interaction, lambda s: _open(s, message.id)), defer=False)


async def _open(session: Session, message: int) -> Response:
    if (tie := await session.messages.find(session.server.id, message)) is None:
        raise Refusal(
            "That is no post that I know. I can edit the stories that I have posted; "
            "to bring one of your own into a game, there is Use this post."
        )
    posts = await _posts_at(session, tie)
    if not posts:
        by = session.server.players.get(tie.player)
        mover = f" by {escape(by.name)}" if by else ""
        return privately(
            f"That is the card of move {tie.entry}{mover}. It has no prose, and a roll cannot "
            "be edited. A GM can take it back with `/undo`."
        )
    if len(posts) == 1 and editing.is_writer(session, posts[0]) and session.caller.may_write_here:
        return _form(posts[0], tie.trouble)
    return privately(_bylines(session, posts[:_MOST], tie))


async def _posts_at(session: Session, tie: Message) -> list[Written]:
    """Its own; or those that were posted with its card, and the caller's that its game hides."""
    origins = [tie.origin] if tie.origin else []
    if not origins:
        game = await load_game(session, tie.game)
        beside = await session.messages.of_entry(session.server.id, tie.game, tie.entry)
        origins = [each.origin for each in beside if each.origin and each.channel == tie.channel]
        sealed = game.state.folio.sealed.values()
        origins += [post.origin for post in sealed if post.player == session.player.number]
    found = [await editing.written(session, tie.game, origin) for origin in dict.fromkeys(origins)]
    return [post for post in found if post.passage.text]


def _bylines(session: Session, posts: list[Written], tie: Message) -> Card:
    game, controls = posts[0].game, []
    for post in posts:
        at, which = (game.number, *post.first), f" {_name(session, post)}" * (len(posts) > 1)
        is_writer = editing.is_writer(session, post)
        controls += [Button(f"Edit{which}", write.id(*at), ButtonStyle.primary)] * is_writer
        if is_writer or editing.is_moderator(session, post):
            controls.append(Button(f"Delete{which}", delete.id(*at), ButtonStyle.danger))
    return Card(
        text=[
            *(_byline(session, post) for post in posts),
            tie.trouble and _why_a_card(tie.trouble),
        ],
        footer=PRESENTERS[game.rules.kind].name(session.server, game),
        controls=controls,
    )


def _name(session: Session, post: Written) -> str:
    if post.passage.key == SECRET:
        return "the secret"
    if post.character == NARRATOR:
        return "the narration"
    return session.server.characters[post.character].name


def _why_a_card(trouble: str) -> str:
    return f"It is on a card because {trouble}."


def _byline(session: Session, post: Written) -> str:
    writer, last = (session.server.players[e.player] for e in (post.original, post.entry))
    account = f" (<@{writer.user}>)" if writer.user else ""
    name = escape(_name(session, post))
    role = (
        f": {name}" if post.character == NARRATOR or post.passage.key == SECRET else f" as {name}"
    )
    return lines(
        f"Written by {bold(writer.name)}{account}{role}.",
        f"Move {post.original.number}, {when(post.original.at)}",
        f"Reworded by {bold(last.name)} in move {post.entry.number}" if last != writer else None,
    )


def _form(post: Written, trouble: str | None = None) -> Form:
    text = post.passage.text or ""
    box = Box("text", "Your text", limits.STORY, text)
    remove = Checkbox("delete", "Delete this post", hint="Its move and its roll stay")
    note = _ONLY_THE_RECORD if post.is_borrowed else trouble and _why_a_card(trouble)
    id_ = rewritten.id(post.game.number, *post.first, digest(text))
    return Form("Edit post", id_, [*([Note(note)] if note else []), box, remove])


@button(EDIT, opens_form=True)
async def write(session: Session, game: int, entry: int, slot: int) -> Form:
    post = await editing.written(session, game, Origin(entry, slot))
    editing.require_writer(session, post)
    return _form(post)


@form("post-edited")
async def rewritten(
    session: Session, filled: Filled, game: int, entry: int, slot: int, shown: int
) -> Reply:
    post = await editing.written(session, game, Origin(entry, slot))
    if post.passage.text and digest(post.passage.text) != shown:
        raise Refusal("That post has changed since you opened this form. Open Edit post again.")
    if filled.checked("delete"):
        await editing.delete(session, post)
        text = tidy(filled["text"]) or post.passage.text
        return privately(with_copy(_deleted(post), text))
    if not tidy(filled["text"]):
        raise Refusal("That would leave it blank. To remove it, tick Delete this post.")
    await editing.edit(session, post, service.read(filled["text"]))
    return privately("The post is changed." if session.played else "The post is as it was.")


@button("post-delete")
async def delete(session: Session, game: int, entry: int, slot: int, sure: int = 0) -> Reply:
    post = await editing.written(session, game, Origin(entry, slot))
    if not sure:
        gone = "Its words leave the channel and the game's record."
        loss = f"{_ONLY_THE_RECORD if post.is_borrowed else gone} Its move and its roll stay."
        return are_you_sure(
            "Delete the post?", loss, "Delete it", delete.id(game, entry, slot, True)
        )
    await editing.delete(session, post)
    own = post.passage.text if editing.is_writer(session, post) else None
    return in_place(with_copy(_deleted(post), own))


def _deleted(post: Written) -> Card:
    return Card(text=["The post is deleted.", _ONLY_THE_RECORD if post.is_borrowed else None])
