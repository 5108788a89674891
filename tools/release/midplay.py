"""A server with all four games half played: its database, its messages, and the rest of the play.

Each later move is kept as it was made, by a command or by the id on a public card, with its facts.
"""

import json
import sqlite3
from collections import deque
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bot.app import Roundkeeper
from bot.demo.stage import Stage, open_stage
from tools.release import endgames
from tools.release.cards import Step, find, guild_of, public, rows, use
from tools.release.files import compact, dump

DATABASE = "server.sql"
PLAY = "play.json"


async def record(folder: Path) -> None:
    async with open_stage() as stage:
        await endgames.begin(stage)
        await stage.env.advance_time(60)  # by when every result is noted as posted
        bot = stage.env.bot
        assert isinstance(bot, Roundkeeper)
        with closing(sqlite3.connect(str(bot.referee.database.file))) as database:
            (folder / DATABASE).write_text(dump(database), "utf-8")
            messages = [_message(m) for m in public(guild_of(stage)) if not m.is_system()]
            at, log = stage.env.now().isoformat(), Log(stage, database)
            await endgames.finish(log)
            if running := database.execute("SELECT kind FROM games WHERE NOT over").fetchall():
                raise SystemExit(f"The recorded play has not ended {running}")
            sums = "SELECT kind, character, about, sum(amount) FROM ledger GROUP BY 1, 2, 3"
            ledger = database.execute(sums).fetchall()
    play = {"at": at, "messages": messages, "moves": log.moves, "ledger": ledger}
    (folder / PLAY).write_text(compact(play))


def _message(message: Any) -> dict[str, Any]:
    return {
        "id": message.id,
        "channel": message.channel.id,
        "webhook": message.webhook_id if message.interaction_metadata is None else None,
        "content": message.content,
        "embeds": [{"description": each.description or each.title} for each in message.embeds],
        "rows": rows(message),
    }


@dataclass
class Log:
    """Makes moves, and notes them."""

    stage: Stage
    database: sqlite3.Connection
    moves: list[dict[str, Any]] = field(default_factory=list)

    async def do(
        self, who: str, command: str, /, *, dice: tuple[int, ...] = (), **options: Any
    ) -> None:
        latest = self._latest()
        await self.stage.do(who, command, dice=dice, **options)
        self._note(latest, player=self.stage.members[who].name, command=command, options=options)

    async def tap(self, who: str, first: Step, *then: Step, dice: tuple[int, ...] = ()) -> None:
        """The first is on a public card, and each other on the answer to the one before."""
        latest, player = self._latest(), self.stage.members[who]
        self.stage.dice.faces = deque(dice)
        card, id_ = find(public(guild_of(self.stage)), first[0])
        [row] = (row for row in rows(card) if json.dumps(id_) in json.dumps(row))
        [control] = (each for each in row["components"] if each.get("custom_id") == id_)
        used = await use(player, card, first)
        for step in then:
            used = await use(player, used.result.response, step)
        self._note(latest, player=player.name, control=control, given=first[1], then=then)

    async def edit(self, who: str, post: str, more: str) -> None:
        latest, player = self._latest(), self.stage.members[who]
        [message] = (each for each in public(guild_of(self.stage)) if post in each.content)
        form = await player.context_menu(self.stage.channel, "Edit post", message)
        text = message.content + more
        await player.submit_modal(form, {"text": text})
        self._note(latest, player=player.name, edit=message.id, text=text)

    async def wait(self, days: int) -> None:
        latest = self._latest()
        await self.stage.env.advance_time(days * 86400)
        self._note(latest, days=days)

    def _latest(self) -> int:
        return int(self.database.execute("SELECT max(rowid) FROM entries").fetchone()[0])

    def _note(self, since: int, **move: Any) -> None:
        made = "SELECT game, dice, facts FROM entries WHERE rowid > ? ORDER BY rowid"
        entries = self.database.execute(made, [since]).fetchall()
        assert entries, f"this came to nothing: {move}"
        move["dice"] = [face for _, dice, _ in entries for _, face in json.loads(dice)]
        move["facts"] = [[game, fact] for game, _, facts in entries for fact in json.loads(facts)]
        self.moves.append(move)
