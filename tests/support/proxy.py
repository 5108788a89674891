"""A TCP relay in front of the test's PostgreSQL, which fails as a network does."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import chain
from typing import NamedTuple

from sqlalchemy import make_url


class _Trap(NamedTuple):
    of: bytes
    spring: object


class Proxy:
    def __init__(self, url):
        self.url = None
        self._server = make_url(url)
        self._down = False
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._trap = None
        self._stranded = set()
        self._links = []

    def cut(self):
        """Drop every connection, and each new one."""
        self._down = True
        for writer in chain(*self._links):
            writer.close()

    def strand(self):
        """Drop every client, while PostgreSQL goes on waiting for them."""
        for client, server in self._links:
            self._stranded.add(server)
            client.close()

    def freeze(self):
        """Pass nothing on, and close nothing."""
        self._flowing.clear()

    def mend(self):
        self._down = False
        self._flowing.set()
        while self._stranded:
            self._stranded.pop().close()

    def cut_at_commit(self, of, *, arrives):
        """Cut at the COMMIT of the next transaction that sends the text `of`."""

        def spring(commit, client, server):
            if arrives:
                server.write(commit)
            self.cut()

        self._trap = _Trap(of.encode(), spring)

    def strand_at_commit(self, of):
        """Drop that one client, while PostgreSQL goes on waiting for its COMMIT."""

        def spring(commit, client, server):
            self._stranded.add(server)
            client.close()

        self._trap = _Trap(of.encode(), spring)

    async def relay(self, client_reader, client):
        server_reader, server = await asyncio.open_connection(self._server.host, self._server.port)
        self._links.append((client, server))
        if self._down:
            self.cut()
        await asyncio.gather(
            self._pump(client_reader, server, client), self._pump(server_reader, client, server)
        )

    async def _pump(self, reader, to, back):
        marked = False
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                await self._flowing.wait()
                marked = self._trap and (marked or self._trap.of in data)
                if marked and b"COMMIT;" in data:
                    trap, self._trap = self._trap, None
                    trap.spring(data, back, to)
                    return
                to.write(data)
        if to not in self._stranded:
            to.close()


@asynccontextmanager
async def open_proxy(url):
    proxy = Proxy(url)
    async with await asyncio.start_server(proxy.relay, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        proxy.url = make_url(url).set(port=port).render_as_string(hide_password=False)
        try:
            yield proxy
        finally:
            proxy.mend()
            proxy.cut()
