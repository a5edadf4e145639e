"""The book as a reader meets it, in headless Chromium."""

import pytest
from playwright.async_api import async_playwright, expect

from tests.chronicle.campaign import MARKUP, played
from tests.sandbox.test_page import CHROMIUM, pytestmark

__all__ = ["pytestmark"]


@pytest.mark.parametrize(("width", "height"), [(360, 740), (1280, 800)], ids=["phone", "desktop"])
async def test_the_book_reads_well_and_needs_nothing_from_outside(sqlite_stage, tmp_path, width, height):
    table = await played(sqlite_stage)
    await table.gm.say(table.group, "A" * 500)
    book = tmp_path / "book.html"
    book.write_text(await table.text(), encoding="utf-8")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": width, "height": height})
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda line: complaints.append(line.text))
        await page.goto(book.as_uri())

        await page.get_by_role("navigation").get_by_text("The far bank").click()
        await expect(page.get_by_role("heading", name="The far bank")).to_be_in_viewport()
        await expect(page.get_by_text("for the knot")).to_be_hidden()
        await page.locator("summary").first.click()
        await expect(page.get_by_text("for the knot")).to_be_visible()
        await expect(page.get_by_text(MARKUP, exact=True)).to_be_visible()
        assert await page.locator("img").evaluate_all("all => all.map(img => img.naturalWidth)") == [640]
        for article in await page.locator("article").all():
            await article.scroll_into_view_if_needed()
            assert await article.evaluate("it => it.scrollWidth <= it.clientWidth && it.clientWidth <= 700")
        assert await page.evaluate("[document.documentElement.scrollWidth, document.scripts.length]") == [
            width,
            0,
        ]
        await browser.close()
    assert (requests, complaints) == ([book.as_uri()], [])
