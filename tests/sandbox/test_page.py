"""The sandbox's page, driven in headless Chromium."""

import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.sandbox.script import load_script
from bot.sandbox.web.server import Sandbox

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH: apt-get install chromium")

PHONE = {"width": 360, "height": 740}
PATIENCE = 30_000


@pytest.fixture
async def page():
    expect.set_options(timeout=PATIENCE)
    async with Sandbox(0, "en") as sandbox, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 1280, "height": 800}, timezone_id="UTC")
        requests, errors = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        await page.goto(sandbox.url)
        await settled(page)
        yield page
        await browser.close()
    assert errors == []
    assert [url for url in requests if not url.startswith(sandbox.url)] == []


async def settled(page):
    await expect(page.locator("body")).to_have_attribute("aria-busy", "false")


async def press(page, within, name):
    await page.locator(within).get_by_role("button", name=name).last.click()
    await settled(page)


async def write(page, text):
    """Key by key: filling the field would bypass the page's own handlers."""
    await page.locator("#text").click()
    await page.keyboard.type(text)
    await page.keyboard.press("Enter")
    await settled(page)
    return page.locator(".message.mine").last


async def test_the_absent_are_played_and_the_chronicle_is_downloaded(page):
    board = await page.locator("#board").inner_text()
    before = await page.locator("#now").inner_text()
    await press(page, "#clock", "+1 hour")
    await expect(page.locator("#now")).not_to_have_text(before)
    await expect(page.locator("#messages")).not_to_contain_text("Why")

    await press(page, "#people", "Ann")
    await press(page, "#messages", "Attack")
    await expect(page.locator(".ephemeral")).to_have_count(1)
    await press(page, "#people", "Ben")
    await expect(page.locator(".ephemeral")).to_have_count(0)

    await press(page, "#clock", "Next deadline")
    await expect(page.locator("#messages")).to_contain_text("Why")
    assert await page.locator("#board").inner_text() != board

    await press(page, "#side", "Get the chronicle")
    async with page.expect_download() as download:
        await page.locator("a.file").click()
    book = (await (await download.value).path()).read_text(encoding="utf-8")
    assert load_script("en").stories["risus"].ambush in book


async def test_the_keys_type_correct_break_lines_and_close_a_panel(page):
    field = page.locator("#text")
    await field.click()
    for key in ("H", "o", "Backspace", "i", "Shift+Enter", "1", "ArrowLeft", "Space"):
        await page.keyboard.press(key)
    await expect(field).to_have_value("Hi\n 1")
    await page.keyboard.press("Enter")
    await expect(page.locator(".message.mine .text").last).to_have_text("Hi 1")
    await expect(field).to_have_value("")

    await page.set_viewport_size(PHONE)
    await page.locator("#open-side").click()
    await expect(page.locator("#side")).to_have_class("open")
    await page.keyboard.press("Escape")
    await expect(page.locator("#side")).not_to_have_class("open")


async def test_a_game_starts_in_an_empty_group_and_text_stays_text(page):
    await press(page, "#scenes", "An empty group")
    await expect(page.locator("#pinned")).to_have_attribute("hidden", "")
    markup = "<img src=x onerror=alert(1)> <b>&amp; 🎲"
    await write(page, f"/newgame rw {markup}")
    await press(page, "#people", "Ann")
    await write(page, "/join <i>Vera</i>: Hunter 4")
    await press(page, "#people", "Maya")
    await press(page, "#messages", "Approve all")
    await expect(page.locator("#board")).to_contain_text(markup)
    await expect(page.locator("#board")).to_contain_text("<i>Vera</i>")

    await page.locator(".message.mine .answer").click()
    reply = await write(page, "</span><script>alert(1)</script>")
    await expect(reply.locator(".quote")).to_contain_text(markup)
    await expect(reply.locator(".text")).to_have_text("</span><script>alert(1)</script>")
    await expect(page.locator(".bubble img, .bubble script, #board img")).to_have_count(0)

    await press(page, "#chats", "private chat")
    await write(page, "/roll 7d10")
    await expect(page.locator(".message:not(.mine)").last).to_contain_text("7d10")
    await press(page, "#people", "Kit")
    await expect(page.locator(".message")).to_have_count(0)


async def test_a_russian_scene_fits_a_phone(page):
    script = load_script("ru")
    await page.set_viewport_size(PHONE)
    for within, name in (("#languages", "Русский"), ("#scenes", script.stories["rw"].title)):
        await page.locator("#open-side").click()
        await press(page, within, name)
    await expect(page.locator("#messages")).to_contain_text(script.stories["rw"].ambush)
    await press(page, "#clock", script.page["deadline"])
    await expect(page.get_by_text("Почему").first).to_be_in_viewport()
    await write(page, "ы" * 300)

    for control in await page.locator("#top button:visible, #people button, #send, .body").all():
        box = await control.bounding_box()
        assert box["x"] >= 0 and box["x"] + box["width"] <= PHONE["width"]
    await expect(page.locator("#board")).to_be_hidden()
    await page.locator("#pinned").click()
    await expect(page.locator("#board")).to_be_in_viewport()
