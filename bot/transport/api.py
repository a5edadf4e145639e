"""Bot API calls as plain JSON, with Telegram's answers sorted by what the caller should do about them.

aiogram's client validates a whole batch of updates at once, so one that it cannot read would stall every
chat; and a queued call is stored as JSON anyway.
"""

import json
import re
import ssl
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import IO

import aiohttp
import certifi

from bot.store.documents import Json

CALL_SECONDS = 20
UPLOAD_SECONDS = 300
_SURROGATE = re.compile("[\ud800-\udfff]")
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
    def __init__(self, session: aiohttp.ClientSession, base_url: str, token: str) -> None:
        self._session = session
        self._url = f"{base_url.rstrip('/')}/bot{token}"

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

    async def _post(self, method: str, body: object, seconds: float) -> Json:
        timeout = aiohttp.ClientTimeout(total=seconds)
        try:
            async with self._session.post(f"{self._url}/{method}", data=body, timeout=timeout) as response:
                status, content = response.status, await response.read()
        except (aiohttp.ClientError, OSError) as error:
            # The error's own text can hold the address, and the address holds the token.
            raise Busy(None, f"no answer ({type(error).__name__})") from None
        return _result(status, content)


@asynccontextmanager
async def open_api(base_url: str, token: str) -> AsyncIterator[Api]:
    # The same certificates as aiogram trusts: some builds of Python come with none.
    secure = base_url.lower().startswith("https")
    trust = ssl.create_default_context(cafile=certifi.where()) if secure else True
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust)) as session:
        yield Api(session, base_url, token)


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
