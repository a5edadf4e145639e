"""The two HTTP servers: the webhook that Telegram calls, and health and metrics for the operator."""

import asyncio
import hmac
import json
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.config import Address
from bot.transport import updates
from bot.transport.feeds import Webhook
from bot.transport.monitor import Monitor
from bot.transport.tasks import Tasks

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
LARGEST_UPDATE = 1 << 20


class CannotListen(Exception):
    """Names the address, and the setting that changes it."""


@asynccontextmanager
async def serving(application: web.Application, address: Address, setting: str) -> AsyncIterator[None]:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port).start()
        except OSError as error:
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
            raise CannotListen(
                f"Cannot listen on {address} ({reason}): set {setting} to a free address."
            ) from None
        yield
    finally:
        await runner.cleanup()


def webhook_routes(feed: Webhook, tasks: Tasks) -> web.Application:
    async def receive(request: web.Request) -> web.Response:
        offered = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, feed.secret.encode()):
            raise web.HTTPForbidden(text=f"{SECRET_HEADER} is missing or wrong")
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            update = None
        if updates.id_of(update) is None:
            raise web.HTTPBadRequest(text="expected a Telegram update: a JSON object with an update_id")
        stored = tasks.service(feed.deliver(update))
        await asyncio.wait([stored])
        if stored.cancelled() or stored.exception():
            raise web.HTTPServiceUnavailable(text="not stored: send it again")
        return web.Response()

    application = web.Application(client_max_size=LARGEST_UPDATE)
    # Any path, since a proxy in front may or may not strip the one in WEBHOOK_URL.
    application.router.add_post("/{path:.*}", receive)
    return application


def status_routes(
    health: Callable[[], tuple[bool, str]], monitor: Monitor, problems: Callable[[], list[str]] = list
) -> web.Application:
    async def report_health(_request: web.Request) -> web.Response:
        well, status = health()
        report = {"status": status} | ({"problems": found} if (found := problems()) else {})
        return web.json_response(report, status=200 if well else 503)

    async def report_metrics(_request: web.Request) -> web.Response:
        return web.Response(
            body=generate_latest(monitor.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )

    application = web.Application()
    application.add_routes([web.get("/health", report_health), web.get("/metrics", report_metrics)])
    return application
