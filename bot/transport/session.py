"""aiogram's typed calls, made on the same connections as all the others."""

from collections.abc import AsyncGenerator
from typing import Any, cast

from aiogram import Bot
from aiogram.client.session.base import BaseSession
from aiogram.exceptions import TelegramBadRequest, TelegramNetworkError
from aiogram.methods import Response, TelegramMethod
from aiogram.methods.base import TelegramType

from bot.store.documents import Json
from bot.transport.api import CALL_SECONDS, Api, Busy, Refused
from bot.transport.updates import adapted


class Session(BaseSession):
    """A call raises `TelegramBadRequest` if it is refused for good, and `TelegramNetworkError` otherwise."""

    def __init__(self, api: Api) -> None:
        super().__init__()
        self._api = api

    async def make_request(
        self,
        bot: Bot,
        method: TelegramMethod[TelegramType],
        timeout: int | None = None,  # noqa: ASYNC109 - aiogram's signature
    ) -> TelegramType:
        params = self.prepare_value(method.model_dump(warnings=False), bot, {}, _dumps_json=False)
        try:
            result: Json = await self._api.call(
                method.__api_method__, params, seconds=timeout or CALL_SECONDS
            )
        except Refused as refusal:
            raise TelegramBadRequest(method, str(refusal)) from None
        except Busy as error:
            raise TelegramNetworkError(method, str(error)) from None
        response = Response[method.__returning__]  # type: ignore[name-defined]
        return cast(TelegramType, response.model_validate({"ok": True, "result": adapted(result)}).result)

    async def stream_content(self, url: str, *_: Any, **__: Any) -> AsyncGenerator[bytes, None]:
        """Raises `OSError`. The address is aiogram's usual one, which ends with the file's path."""
        try:
            yield await self._api.download(url.partition("/file/bot")[2].partition("/")[2])
        except Busy as error:
            raise ConnectionError(str(error)) from None

    async def close(self) -> None:
        """The connections are the `Api`'s."""
