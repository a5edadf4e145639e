"""Tortoise's asyncpg engine, for a URL as hosts hand it out."""

import ssl
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

import asyncpg
import truststore
from tortoise.backends.asyncpg.client import AsyncpgDBClient

CONNECT_SECONDS = 5
# Options of libpq and of other drivers that change nothing here. asyncpg would send them to the server.
_NEEDLESS = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("gssencmode", "sslcompression", "sslsni", "client_encoding", "fallback_application_name"),
    *("pgbouncer", "connection_limit", "pool_timeout", "supa"),
}


def arguments(url: str) -> dict[str, Any]:
    """For `asyncpg.connect`. It reads most of libpq's options itself, and these are the rest."""
    address, _, query = url.partition("?")
    options = {name: value for name, value in parse_qsl(query) if name not in _NEEDLESS}
    seconds = options.pop("connect_timeout", "")
    found: dict[str, Any] = {"timeout": (seconds.isdecimal() and int(seconds)) or CONNECT_SECONDS}
    if options.pop("ssl", "") in ("true", "1", "require"):
        options.setdefault("sslmode", "require")
    if options.get("schema") == "public":
        del options["schema"]
    # asyncpg has no channel binding. Checking the server's certificate keeps out the same impostor.
    if options.pop("channel_binding", "") == "require":
        options["sslmode"] = "verify-full"
        options.setdefault("sslrootcert", "system")
    if options.get("sslrootcert") == "system":
        del options["sslrootcert"]
        found["ssl"] = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    return found | {"dsn": f"{address}?{urlencode(options, quote_via=quote)}".removesuffix("?")}


class _Client(AsyncpgDBClient):
    async def create_pool(self, **options: Any) -> asyncpg.Pool:
        del options["port"]  # Tortoise's default would override the URL's
        return await asyncpg.create_pool(**options)

    async def _close(self) -> None:
        # Every commit has been awaited by now, and a polite goodbye to a server that is gone takes 10 s.
        if self._pool:
            self._pool.terminate()


client_class = _Client
