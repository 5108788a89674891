"""A TCP relay in front of the test's PostgreSQL, which can lose the connection at a COMMIT."""

import asyncio
from contextlib import asynccontextmanager, suppress

from sqlalchemy import make_url


class Proxy:
    def __init__(self, url):
        self.url = None
        self.down = False
        self._server = make_url(url)
        self._trap = None
        self._writers = set()

    def cut(self):
        """Drop every connection, and each new one until `down` is cleared."""
        self.down = True
        for writer in self._writers:
            writer.close()

    def cut_at_commit(self, *, arrives):
        self._trap = {"arrives": arrives}

    async def relay(self, client_reader, client):
        if self.down:
            client.close()
            return
        server_reader, server = await asyncio.open_connection(self._server.host, self._server.port)
        self._writers |= {client, server}
        await asyncio.gather(self._pump(client_reader, server), self._pump(server_reader, client))

    async def _pump(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(1 << 16):
                if self._trap and b"COMMIT;" in data:
                    if self._trap["arrives"]:
                        writer.write(data)
                    self._trap = None
                    self.cut()
                    break
                writer.write(data)
        writer.close()


@asynccontextmanager
async def open_proxy(url):
    proxy = Proxy(url)
    async with await asyncio.start_server(proxy.relay, "127.0.0.1", 0) as server:
        port = server.sockets[0].getsockname()[1]
        proxy.url = make_url(url).set(port=port).render_as_string(hide_password=False)
        try:
            yield proxy
        finally:
            proxy.cut()
