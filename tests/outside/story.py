"""One story against npm's `telegram-test-api`, a stand-in that we did not write: `make outside`."""

import asyncio
import os
import shutil
import time
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web

from bot.sandbox.api.server import listen
from tests.faults.process import BotProcess, Zygote
from tests.faults.world import SHEETS, SPEED
from tests.faults.zygote import WarpedClock
from tests.postgres import free_port

TOKEN = "666:outside"
CHAT = {"id": -100, "type": "supergroup", "title": "Outside"}
GM, ANN, BOB = (
    {"id": n, "is_bot": False, "first_name": name} for n, name in enumerate(("Gwen", "Ann", "Bob"), 1)
)
SERVER = "new (require('telegram-test-api'))({host: '127.0.0.1', port: %d, storeTimeout: 600}).start()"
KNOWN = {
    "getMe",
    "getUpdates",
    "sendMessage",
    "editMessageText",
    "editMessageReplyMarkup",
    "answerCallbackQuery",
}


@asynccontextmanager
async def shim(session):
    """Mends only where that stand-in departs from the Bot API's text."""

    async def forward(request):
        method, result = request.match_info["method"], None
        if method in KNOWN:
            body = await request.json() if request.content_type == "application/json" else {}
            result = (await (await session.post(request.path, json=body)).json())["result"]
        if method == "getMe":
            result |= {"is_bot": True, "can_read_all_group_messages": True}
        if method == "getChatMember":
            result = {"status": "member", "user": {"id": 666, "is_bot": True, "first_name": "Bot"}}
        for update in result if method == "getUpdates" else ():
            update.get("callback_query", {})["chat_instance"] = "1"
        return web.json_response({"ok": True, "result": True if result is None else result})

    application = web.Application()
    application.router.add_post("/{bot}/{method}", forward)
    runner, port = await listen(application, 0)
    yield f"http://127.0.0.1:{port}"
    await runner.cleanup()


class Group:
    def __init__(self, session, clock):
        self.session, self.clock = session, clock

    async def _tell(self, route, person, **fields):
        await self.session.post(route, json={"botToken": TOKEN, "from": person, **fields})

    async def say(self, person, text):
        await self._tell("/sendMessage", person, chat=CHAT, date=int(self.clock.now()), text=text)

    async def tap(self, person, label):
        message, data = await self._wait_for(lambda message: _button(message, label))
        shown = {"message_id": message["message_id"], "chat": CHAT, "date": int(self.clock.now())}
        await self._tell("/sendCallback", person, message=shown, data=data)

    async def shows(self, words):
        await self._wait_for(lambda message: words in message["text"])

    async def messages(self):
        history = await (await self.session.post("/getUpdatesHistory", json={"token": TOKEN})).json()
        sent = [update for update in history["result"] if "chat_id" in update.get("message", {})]
        return [update["message"] | {"message_id": update["messageId"]} for update in sent]

    async def _wait_for(self, find):
        for _ in range(600):
            for message in reversed(await self.messages()):
                if found := find(message):
                    return message, found
            await asyncio.sleep(0.1)
        pytest.fail("\n\n".join(message["text"] for message in await self.messages()))


def _button(message, label):
    rows = message.get("reply_markup", {}).get("inline_keyboard", [])
    return next((button["callback_data"] for row in rows for button in row if label in button["text"]), None)


@pytest.fixture
async def group(tmp_path, sqlite_url):
    port, clock = free_port(), WarpedClock(time.time(), SPEED, time.time())
    node = await asyncio.create_subprocess_exec(shutil.which("node"), "-e", SERVER % port, env=os.environ)
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session, shim(session) as url:
            settings = {"BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": url, "DATABASE_URL": sqlite_url}
            with Zygote() as zygote:
                bot = BotProcess(zygote, tmp_path, clock, settings)
                await bot.becomes("active")
                yield Group(session, clock)
                await bot.end()
                assert "Traceback" not in bot.log, bot.log
    finally:
        node.terminate()
        await node.wait()


async def test_a_fight_goes_on_without_a_silent_player(group):
    sheet, enemy = SHEETS["risus"]
    await group.say(GM, "/newgame risus Outside")
    await group.say(ANN, f"/join {sheet.format(name='Astrid')}")
    await group.tap(GM, "Approve")
    await group.say(BOB, f"/join {sheet.format(name='Bjorn')}")
    for line in (
        "/approve Bjorn",
        f"/npc {enemy}",
        "/schedule every 3m",
        "/begin",
        "/fight Orc",
        "It charges.",
    ):
        await group.say(GM, line)
    await group.say(ANN, "/attack Orc Viking")
    await group.shows("did not post, so the bot moves for <b>Bjorn")
    await group.shows("Why")
