import io

import aiohttp
import pytest
from pydantic import SecretStr

from bot.config import Address
from bot.runtime.web import LARGEST_UPDATE, SECRET_HEADER, serving, status_routes
from bot.sandbox.api.updates import Webhook
from bot.transport import feeds
from tests.postgres import free_port
from tests.transport.conftest import on_sqlite_only
from tests.waiting import until

pytestmark = on_sqlite_only

SECRET = "the-secret"


@pytest.fixture
async def hooked(rig):
    """The rig, restarted in webhook mode behind the stand-in's proxy."""
    await rig.runtime.stop()
    address = Address("127.0.0.1", free_port())
    rig.telegram.updates.proxy = f"http://{address}"
    settings = {"webhook_url": "https://example.org/hook", "webhook_secret": SecretStr(SECRET)}
    rig.polling, rig.config = (
        rig.config,
        rig.config.model_copy(update={**settings, "webhook_listen": address}),
    )
    await rig.start()
    return rig


async def post(rig, secret=SECRET, **body):
    headers = {SECRET_HEADER: secret} if secret else {}
    async with aiohttp.request(
        "POST", f"{rig.telegram.updates.proxy}/hook", headers=headers, **body
    ) as response:
        return response.status


async def test_a_webhooks_backlog_counts_before_the_deadline(hooked):
    chat = await hooked.table()
    await hooked.say(chat, "/due 600")
    await hooked.runtime.stop()
    hooked.telegram.say(chat, hooked.ann, "a post")
    hooked.clock.advance(900)
    await hooked.start()
    assert hooked.said(chat) == ["deadline: 1 posts, down 900 s"]


async def test_only_telegram_is_heard_and_only_once(hooked):
    chat = await hooked.table()
    await hooked.say(chat, "/add 1")
    repeat = hooked.telegram.updates.last
    forged = repeat | {"update_id": 1}
    assert [await post(hooked, secret, json=forged) for secret in (None, "wrong", "секрет")] == [403] * 3
    assert [await post(hooked, data=junk) for junk in (b"{", b"[]", b"[" * 9999)] == [400] * 3
    assert await post(hooked, data=io.BytesIO(b" " * (LARGEST_UPDATE + 1))) == 413
    assert await post(hooked, json=repeat) == 200
    await hooked.settle()
    assert hooked.said(chat) == ["total 1"]


async def test_a_broken_proxy_is_an_outage(hooked, monkeypatch):
    monkeypatch.setattr(feeds.Webhook, "_STUCK_SECONDS", 0)
    chat = await hooked.table()
    await hooked.say(chat, "/due 600")
    proxy, hooked.telegram.updates.proxy = hooked.telegram.updates.proxy, f"http://127.0.0.1:{free_port()}"
    hooked.telegram.say(chat, hooked.ann, "a post")
    hooked.clock.advance(600)
    await until(lambda: hooked.runtime.health == (False, "telegram_unreachable"))
    hooked.clock.advance(600)
    hooked.telegram.updates.proxy = proxy
    await hooked.settle()
    assert hooked.said(chat) == ["deadline: 1 posts, down 645 s"]


async def test_going_back_to_polling_removes_our_own_webhook(hooked):
    await hooked.runtime.stop()
    hooked.config = hooked.polling
    await hooked.start()
    assert hooked.telegram.updates.webhook is None


async def test_a_strangers_webhook_is_left_alone_and_shows_in_health_and_metrics(rig):
    rig.telegram.updates.set_webhook(Webhook("https://example.org/other", None, 1))
    await until(lambda: not rig.runtime.health[0])
    address = Address("127.0.0.1", free_port())
    routes = status_routes(lambda: rig.runtime.health, rig.runtime.monitor)
    async with (
        serving(routes, address, "STATUS_LISTEN"),
        aiohttp.ClientSession(f"http://{address}") as session,
    ):
        health, metrics = await session.get("/health"), await session.get("/metrics")
        assert (health.status, await health.json()) == (503, {"status": "telegram_unreachable"})
        assert 'understudy_queue_depth{queue="outbox"} 0.0' in await metrics.text()
    assert rig.telegram.updates.webhook
