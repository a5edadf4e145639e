"""The stand-in's HTTP face, on loopback only."""

import asyncio
import inspect
from collections.abc import Callable
from typing import Self

from aiohttp import web

from bot.sandbox.api import account, messaging
from bot.sandbox.api.errors import ApiError, Refusal, mistake
from bot.sandbox.api.model import File, present
from bot.sandbox.api.params import Params
from bot.sandbox.api.telegram import Telegram

# Each public function of these modules is the method of its name. Telegram ignores the case of a name.
METHODS: dict[str, Callable[[Telegram, Params], object]] = {
    name.replace("_", ""): function
    for module in (account, messaging)
    for name, function in inspect.getmembers(module, inspect.isfunction)
    if function.__module__ == module.__name__ and not name.startswith("_")
}


async def listen(app: web.Application, port: int) -> tuple[web.AppRunner, int]:
    """Serve on loopback. Port 0 takes any free one, and the port taken is returned."""
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
    except OSError:
        await runner.cleanup()
        raise
    return runner, runner.addresses[0][1]


class StandIn:
    """`async with StandIn(telegram) as api` serves it at `api.url`, the value for `TELEGRAM_API_URL`."""

    def __init__(self, telegram: Telegram, port: int = 0) -> None:
        self.telegram = telegram
        self.port = port

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    async def __aenter__(self) -> Self:
        app = web.Application(client_max_size=2 * messaging.LARGEST_UPLOAD)
        app.router.add_route("*", "/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/{file}/{name}", self._download)
        self._runner, self.port = await listen(app, self.port)
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.telegram.updates.close()
        await self._runner.cleanup()

    async def _call(self, request: web.Request) -> web.Response:
        method, params = request.match_info["method"], Params()
        self.telegram.calls[method] += 1
        try:
            params = await _read(request)
            return web.json_response({"ok": True, "result": await self._answer(request, method, params)})
        except ApiError as error:
            self.telegram.refusals.append(
                Refusal(method, error.code, error.description, params, error.mistake)
            )
            if error.code > 500:
                # These come from the proxy in front of the Bot API, which speaks no JSON.
                page = f"<html><body><h1>{error.code} {error.description}</h1></body></html>"
                return web.Response(status=error.code, text=page, content_type="text/html")
            body = {"ok": False, "error_code": error.code, "description": error.description}
            return web.json_response(body | present(parameters=error.parameters), status=error.code)

    async def _answer(self, request: web.Request, method: str, params: Params) -> object:
        if request.match_info["token"] != self.telegram.token:
            raise ApiError(401, "Unauthorized")
        if method.lower() not in METHODS:
            raise ApiError(404, "Not Found", mistake=True)
        fault = self.telegram.faults.take(method, params.get("chat_id"))
        if fault and fault.kind != "lost":
            await asyncio.sleep(fault.seconds if fault.kind == "hang" else 0)
            raise fault.error()
        result = METHODS[method.lower()](self.telegram, params)
        if inspect.isawaitable(result):
            result = await result
        if fault and request.transport:
            request.transport.abort()
        return result

    async def _download(self, request: web.Request) -> web.Response:
        file = self.telegram.files.get(request.match_info["file"])
        allowed = request.match_info["token"] == self.telegram.token and not self.telegram.folder
        if not allowed or file is None or len(file.content) > account.LARGEST_DOWNLOAD:
            raise web.HTTPNotFound
        return web.Response(body=file.content)


async def _read(request: web.Request) -> Params:
    params = Params(request.query)
    if request.content_type == "application/json" and request.can_read_body:
        return Params(params | Params(body=await request.text()).nested("body"))
    try:
        form = await request.post()
    except UnicodeDecodeError:
        raise mistake("strings must be encoded in UTF-8") from None
    for name, value in form.items():
        if isinstance(value, web.FileField):
            with value.file as upload:
                params[name] = File("", value.filename, upload.read())
        else:
            params[name] = value
    return params
