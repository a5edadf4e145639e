"""The sandbox answers only its own page, and refuses a bad request with its cause."""

from base64 import b64encode

import aiohttp
import pytest

from bot.sandbox.script import load_script
from bot.sandbox.web.server import Sandbox
from bot.sandbox.web.session import LARGEST_PICTURE


def gif(size):
    return b64encode(b"GIF89a".ljust(size)).decode()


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
        ("say", {"picture": b64encode(b"<svg onload='alert(1)'/>").decode()}, "not a picture"),
        ("say", {"picture": "x"}, "picture"),
        ("say", {"picture": gif(LARGEST_PICTURE + 1)}, "10 MB"),
        ("say", {"picture": gif(10), "text": "x" * 1025}, "1024"),
        ("edit", {"message": 1, "text": "x"}, "own post"),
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


async def test_the_largest_picture_needs_no_caption_and_only_its_sender_can_add_one(sandbox, client):
    async def post(action, **body):
        return await client.post(f"/api/{action}", json=body, headers={"Origin": sandbox.url})

    view = await (await post("say", picture=gif(LARGEST_PICTURE))).json()
    (sent,) = [message for message in view["messages"] if message["mine"]]
    served = await client.get(sent["picture"])
    assert (served.content_type, len(await served.read())) == ("image/gif", LARGEST_PICTURE)
    assert (await post("edit", message=sent["id"], text="Ann's", person=1)).status == 400
    assert (await post("edit", message=sent["id"], text="Maya's")).status == 200
    assert sandbox.session.stage.messages[sent["id"]].text == "Maya's"


def test_the_page_has_all_its_words_in_both_languages():
    assert load_script("ru").page.keys() == load_script("en").page.keys()
