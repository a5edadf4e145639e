"""Bot API calls as plain JSON, with Telegram's answers sorted by what the caller should do about them.

aiogram's client validates a whole batch of updates at once, so one that it cannot read would stall every
chat; and a queued call is stored as JSON anyway.
"""

import asyncio
import json
import re
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus
from pathlib import Path
from typing import IO, Any

import aiohttp
import aiohttp_socks
import certifi
import truststore

from bot.store.documents import Json

CALL_SECONDS = 20
UPLOAD_SECONDS = 300
_SURROGATE = re.compile("[\ud800-\udfff]")
_NO_ANSWER = (
    aiohttp.ClientError,
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
    EOFError,
    OSError,
)
_FINAL_STATUSES = {HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN, HTTPStatus.REQUEST_ENTITY_TOO_LARGE}


class ApiError(Exception):
    """Its text is safe to log: it has no address, and whatever Telegram quoted is left out."""

    def __init__(self, status: int | None, description: str, parameters: Json = None) -> None:
        self.status = status
        self.description = description
        self.parameters: Mapping[str, Json] = parameters if isinstance(parameters, dict) else {}
        super().__init__(re.sub(r"""(?s)(?<!\w)(["']).*\1""", "…", description))

    def says(self, *phrases: str) -> bool:
        return any(phrase.lower() in self.description.lower() for phrase in phrases)


class Refused(ApiError):
    """The same call would be refused again."""


class Busy(ApiError):
    """The same call may work later. `status` is None if there was no answer."""

    @property
    def retry_after(self) -> float:
        seconds = self.parameters.get("retry_after")
        return float(seconds) if isinstance(seconds, int | float) else 0.0

    @property
    def token_rejected(self) -> bool:
        return self.status in {HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND}


def _encoded(value: Json) -> str:
    # Telegram refuses text that is not valid Unicode.
    return _SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False))


def _given(params: Mapping[str, Json]) -> dict[str, Json]:
    return {name: value for name, value in params.items() if value is not None}


class Api:
    def __init__(
        self, session: aiohttp.ClientSession, base_url: str, token: str, files: Path | None = None
    ) -> None:
        """`files` is where a self-hosted server's folder is, on this machine."""
        self.has_ephemerals: bool | None = None  # None until one has been tried on the server as it now is
        self.date: str | None = None  # of the last answer, by the server's clock
        self._session = session
        self._base_url = base_url.rstrip("/")
        self._url = f"{self._base_url}/bot{token}"
        self._token = token
        self._files = files

    async def call(
        self, method: str, params: Mapping[str, Json] | None = None, *, seconds: float = CALL_SECONDS
    ) -> Json:
        body = aiohttp.BytesPayload(_encoded(_given(params or {})).encode(), content_type="application/json")
        return await self._post(method, body, seconds)

    async def upload(self, params: Mapping[str, Json], name: str, content: IO[bytes]) -> Json:
        form = aiohttp.FormData(quote_fields=False)
        for key, value in _given(params).items():
            form.add_field(
                key, _SURROGATE.sub("\ufffd", value) if isinstance(value, str) else _encoded(value)
            )
        form.add_field("document", content, filename=name)
        return await self._post("sendDocument", form, UPLOAD_SECONDS)

    async def download(self, file_path: str) -> bytes:
        """A self-hosted server serves no files: they are read from its disk. Raises `Busy` or `OSError`."""
        if self._files:
            within = file_path.rpartition(f"{self._token}/")[2]
            return await asyncio.to_thread((self._files / self._token / within).read_bytes)
        if Path(file_path).is_absolute():
            return await asyncio.to_thread(Path(file_path).read_bytes)
        url = f"{self._base_url}/file/bot{self._token}/{file_path}"
        status, content = await self._request("GET", url, None, CALL_SECONDS)
        if status != HTTPStatus.OK:
            raise Busy(status, f"HTTP {status} in place of a file")
        return content

    async def _post(self, method: str, body: object, seconds: float) -> Json:
        return _result(*await self._request("POST", f"{self._url}/{method}", body, seconds))

    async def _request(self, verb: str, url: str, body: object, seconds: float) -> tuple[int, bytes]:
        timeout = aiohttp.ClientTimeout(total=seconds)
        try:
            async with self._session.request(verb, url, data=body, timeout=timeout) as response:
                self.date = response.headers.get("Date")
                if response.status > HTTPStatus.INTERNAL_SERVER_ERROR:
                    self.has_ephemerals = None
                return response.status, await response.read()
        except _NO_ANSWER as error:
            self.has_ephemerals = None  # the server that comes back may be another
            # The error's own text can hold the address, and the address holds the token.
            raise Busy(None, f"no answer ({type(error).__name__})") from None


@asynccontextmanager
async def open_api(
    base_url: str, token: str, *, proxy: str | None = None, files: Path | None = None
) -> AsyncIterator[Api]:
    """`proxy` is the address of an HTTP or a SOCKS one."""
    # No limit on connections, or a hundred that hang would hold up every chat. The callers have their own.
    options: dict[str, Any] = {"limit": 0, "ssl": _trust() if base_url.lower().startswith("https") else True}
    connector: aiohttp.TCPConnector
    if proxy and proxy.startswith("socks"):
        # The proxy looks the name up too: where one is needed, so is that.
        socks, proxy = re.sub(r"^(socks\d)[ah]", r"\1", proxy), None
        connector = aiohttp_socks.ProxyConnector.from_url(socks, rdns=True, **options)
    else:
        connector = aiohttp.TCPConnector(**options)
    async with aiohttp.ClientSession(connector=connector, proxy=proxy) as session:
        yield Api(session, base_url, token, files)


def _trust() -> ssl.SSLContext:
    """The system's certificates, and certifi's too: some systems come with none."""
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    trust.load_verify_locations(certifi.where())
    return trust


def _result(status: int, content: bytes) -> Json:
    try:
        answer = json.loads(content)
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict):
        # A proxy's page says nothing about the call, unless it is about the size.
        kind = Refused if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE else Busy
        raise kind(status, f"HTTP {status} with an answer that is not the Bot API's")
    if answer.get("ok"):
        return answer.get("result")
    description = str(answer.get("description", f"HTTP {status}"))
    # A bad token is also a 404, but never names the method.
    final = status in _FINAL_STATUSES or "method not found" in description
    raise (Refused if final else Busy)(status, description, answer.get("parameters"))
