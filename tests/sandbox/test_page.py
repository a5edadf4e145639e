"""The sandbox's page, driven in headless Chromium."""

import re
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from bot.sandbox.script import load_script
from bot.sandbox.web.server import Sandbox
from bot.sandbox.web.session import LARGEST_PICTURE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no Chromium on PATH: apt-get install chromium")

PHONE = {"width": 360, "height": 740}
PATIENCE = 30_000
in_an_empty_group = pytest.mark.parametrize("scene", ["empty"])


@pytest.fixture
def scene():
    return "risus"


@pytest.fixture
async def sandbox(scene):
    async with Sandbox(0, "en", scene) as sandbox:
        yield sandbox


@pytest.fixture
def errors():
    """What the browser has complained of. A test that expects a complaint takes it out."""
    return []


@pytest.fixture
async def page(sandbox, errors):
    expect.set_options(timeout=PATIENCE)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 1280, "height": 800}, timezone_id="UTC")
        requests = []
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


async def choose(page, name, content, kind="image/png"):
    async with page.expect_file_chooser() as chooser:
        await page.locator("#attach").press("Enter")
    await (await chooser.value).set_files({"name": name, "mimeType": kind, "buffer": content})


def contrast(*colours):
    """WCAG's ratio, of two colours as the browser computes them."""

    def luminance(colour):
        channels = [int(value) / 255 for value in re.findall(r"\d+", colour)[:3]]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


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


@in_an_empty_group
async def test_starting_again_asks_first_even_if_the_playing_was_in_another_tab(sandbox, page):
    table = sandbox.session.table
    await table.gm.say(table.group, "Worth keeping")
    for key in ("Enter", "Escape"):
        await press(page, "#languages", "Русский")
        await expect(page.locator("#sure")).to_be_visible()
        await page.keyboard.press(key)
        await settled(page)
        await expect(page.locator("#sure")).to_be_hidden()
        await expect(page.locator("#messages")).to_contain_text("Worth keeping")

    await page.locator(".answer").last.click()
    await press(page, "#scenes", "An empty group")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(page.locator("#messages")).not_to_contain_text("Worth keeping")
    await expect(page.locator("#about")).to_be_hidden()


@in_an_empty_group
async def test_a_draft_stays_with_its_person_and_chat(page):
    field, about = page.locator("#text"), page.locator("#about")
    await page.locator(".answer").last.click()
    await page.keyboard.type("Maya's secret")
    for within, name in (("#chats", "private chat"), ("#people", "Ann"), ("#chats", "Thursday Knights")):
        await press(page, within, name)
        await expect(field).to_have_value("")
        await expect(about).to_be_hidden()
    await write(page, "Ann's post")
    await page.keyboard.press("ArrowUp")
    await page.keyboard.type(", mended")

    await press(page, "#people", "Maya")
    await expect(field).to_have_value("Maya's secret")
    await expect((await write(page, "")).locator(".quote")).to_contain_text("Understudy")
    await press(page, "#people", "Ann")
    await expect(field).to_have_value("Ann's post, mended")
    await expect(about).to_contain_text("Editing")


async def test_the_headers_buttons_are_finger_sized_and_legible(page):
    await page.set_viewport_size(PHONE)
    colours = """button => [
        getComputedStyle(button).color,
        ...[button, button.closest("#top")].map(node => getComputedStyle(node).backgroundColor),
    ].filter(colour => !colour.startsWith("rgba")).slice(0, 2)"""
    buttons = await page.locator("#top button").all()
    assert len(buttons) == 4
    for scheme in ("light", "dark"):
        await page.emulate_media(color_scheme=scheme)
        for button in buttons:
            box = await button.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert contrast(*await button.evaluate(colours)) >= 4.5


@in_an_empty_group
async def test_quotes_and_spoilers_open_and_stay_open(sandbox, page):
    table = sandbox.session.table
    markup = '<s>gone</s> <a href="https://elsewhere.example/">map</a> <tg-spoiler>the butler</tg-spoiler>'
    long_quote = "\n".join(["see /roll"] * 9)
    await table.gm.say(table.group, f"{markup}\n<blockquote expandable>{long_quote}</blockquote>", html=True)
    await press(page, "#clock", "+1 hour")
    quote, secret = page.locator(".mine .folded"), page.get_by_text("the butler")
    await expect(page.locator(".mine s")).to_have_text("gone")
    await expect(secret).to_have_css("opacity", "0")
    folded = (await quote.bounding_box())["height"]

    await quote.click(position={"x": 55, "y": 12})  # on a command, which must not be sent
    await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Space")
    await press(page, "#clock", "+1 hour")
    await expect(page.locator(".message.mine")).to_have_count(1)
    await expect(secret).to_have_css("opacity", "1")
    assert (await quote.bounding_box())["height"] > 2 * folded
    await quote.press("Enter")
    assert (await quote.bounding_box())["height"] == folded
    await page.locator(".mine .url").press("Enter")
    await expect(page.locator("#toast")).to_have_text("https://elsewhere.example/")


async def test_a_counted_post_gets_its_reaction_and_can_be_edited(page):
    await page.set_viewport_size(PHONE)
    await press(page, "#people", "Ann")
    await write(page, "Isolde sighs")
    post = page.locator(".message.mine", has_text="Isolde sighs")
    await expect(post.locator(".reaction")).to_contain_text("✍")
    await expect(post.locator(".stamp")).not_to_contain_text("edited")
    await expect(page.locator(".message:not(.mine) .edit")).to_have_count(0)

    await page.keyboard.type("Unsent")
    for last_key in ("Escape", "Enter"):
        await post.locator(".edit").click()
        await page.keyboard.type(" <b>twice</b>")
        await page.keyboard.press(last_key)
        await expect(page.locator("#text")).to_have_value("Unsent")
    await expect(post.locator(".text")).to_have_text("Isolde sighs <b>twice</b>")
    await expect(post.locator(".stamp")).to_contain_text("edited")


@in_an_empty_group
async def test_a_picture_is_sent_and_no_refusal_loses_the_caption(page, errors):
    await page.set_viewport_size(PHONE)
    field, problem = page.locator("#text"), page.locator("#problem")
    png = await page.screenshot(clip={"x": 0, "y": 0, "width": 120, "height": 90})
    await field.click()
    await page.keyboard.type("<i>The map</i>")
    for name, content, cause in [
        ("notes.png", b"only words", "not a picture"),
        ("huge.png", png + bytes(LARGEST_PICTURE), "up to 10 MB"),
    ]:
        await choose(page, name, content)
        await expect(problem).to_have_text(re.compile(f"{name}.*{cause}"))
        await expect(field).to_have_value("<i>The map</i>")

    await choose(page, "map.png", png)
    await expect(page.locator("#attached")).to_contain_text("map.png")
    await page.keyboard.insert_text("x" * 1011)
    await page.keyboard.press("Enter")
    await expect(problem).to_contain_text("1025")
    assert "400" in errors.pop()
    await page.keyboard.press("Backspace")
    await page.keyboard.press("Enter")
    sent = page.locator(".message.mine")
    await expect(sent.locator(".text")).to_have_text("<i>The map</i>" + "x" * 1010)
    await expect(sent.locator(".picture img")).to_have_js_property("naturalWidth", 120)
    await expect(page.locator("#problem:visible, #attached:visible")).to_have_count(0)
