"""The sandbox answers only its own page, and refuses a bad request with its cause."""

import aiohttp
import pytest

from bot.sandbox.web.server import Sandbox


@pytest.fixture
async def sandbox():
    async with Sandbox(0, "en", "empty") as sandbox:
        yield sandbox


@pytest.fixture
async def client(sandbox):
    async with aiohttp.ClientSession(sandbox.url) as client:
        yield client


async def test_another_sites_requests_are_refused(sandbox, client):
    strangers = [
        {},
        {"Origin": "null"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://rebound.example", "Host": "rebound.example"},
    ]
    for headers in strangers:
        assert (await client.post("/api/say", json={"text": "intruder"}, headers=headers)).status == 403
    assert (await client.get("/", headers={"Host": "rebound.example"})).status == 403
    assert "intruder" not in sandbox.session.stage.transcript
    assert "default-src 'self'" in (await client.get("/")).headers["Content-Security-Policy"]


async def test_a_bad_action_names_its_cause_and_changes_nothing(sandbox, client):
    before = sandbox.session.stage.transcript
    for action, body, cause in [
        ("say", {"text": " "}, "text"),
        ("say", {"text": "x" * 4097}, "4096"),
        ("say", {"text": "x", "person": 4}, "no such person"),
        ("say", {"text": "x", "reply_to": 999}, "no such message"),
        ("tap", {"message": -1, "button": {"label": "x", "data": "x"}}, "no such message"),
        ("start", {"scene": "chess", "language": "en"}, "scene"),
        ("deadline", {}, "no game has a deadline"),
        ("look", [], "object"),
    ]:
        response = await client.post(f"/api/{action}", json=body, headers={"Origin": sandbox.url})
        assert (response.status, cause in await response.text()) == (400, True), action
    assert sandbox.session.stage.transcript == before


async def test_a_link_to_the_bot_opens_the_private_chat_and_any_other_is_only_shown(sandbox, client):
    async def follow(url):
        return await (
            await client.post("/api/follow", json={"url": url}, headers={"Origin": sandbox.url})
        ).json()

    view = await follow("https://elsewhere.example/")
    assert (view["seat"]["chat"], view["toast"]) == ("group", "https://elsewhere.example/")
    view = await follow("https://t.me/understudy_bot?start=hello")
    assert (view["seat"]["chat"], view["messages"][0]["text"]) == ("private", "/start hello")
