"""Members whose marker text, such as zq7x, may never get lost."""

import re

from tests.support.club import query
from tests.support.table import Member

_MARKER = re.compile(r"zq\d+x")
_STORED = """
    SELECT facts FROM entries UNION ALL SELECT body FROM drafts UNION ALL
    SELECT name || sheet || coalesce(description, '') FROM characters UNION ALL
    SELECT proposal FROM characters UNION ALL SELECT rules FROM servers
"""
CRAWLED = {
    "cleo": "character-sheet sheet-edited sheet-removed problem-create problem-edited leave-asked",
    "ana": "duel-started skirmish-started conflict-started secret-written",
    "gm": """
        setup-filled event-planned event-plan-changed event-plan-adjusted event-changed
        round-extended void-asked refresh-asked renown-asked fight-ended task-was-set task-changed
        conflict-modified conflict-goals-ruled reserve-refreshed reserve-was-set twist-granted
        twist-trimmed event-plan-scheduled event-plan-liked rules-skill-taught
    """,
}
"""The forms into which each crawl of /play puts markers."""


class Watched(Member):
    """Checks after each command and each form where its markers have gone."""

    async def __call__(self, command, /, **options):
        return await self._check(await super().__call__(command, **options), options)

    async def fill(self, shown, **values):
        self.table.forms.add(shown.result.modal["custom_id"].split("/")[0].split(":")[0])
        return await self._check(await super().fill(shown, **values), values)

    async def _check(self, said, typed):
        files = [await file.read() for message in said.messages for file in message.attachments]
        kept = f"{said.text} {files} {query(self.table.path, _STORED)}"
        markers = _MARKER.findall(str(typed))
        assert [marker for marker in markers if marker not in kept] == [], (typed, said)
        assert "went wrong" not in said
        self.table.markers += len(markers)
        return said


def watched(table):
    table.forms, table.markers = set(), 0
    for name in ("ana", "ben", "cleo", "gm"):
        setattr(table, name, Watched(table, getattr(table, name).actor))
    return table
