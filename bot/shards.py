"""Which servers are this process's."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def leads(self) -> bool:
        """Whether this process does what only one should: syncing commands, and backups."""
        return 0 in self.ids

    def own(self, server: int) -> bool:
        """By Discord's formula."""
        return (server >> 22) % self.count in self.ids
