import base64
import json
import re

import pytest

from bot.chronicle import volumes
from tests.chronicle.campaign import MARKUP, SECRETS, begun, fought, picture, played

FORMATS = ["html", "bbcode", "json"]


def in_order(text, *parts):
    return bool(re.search(".*".join(map(re.escape, parts)), text, re.DOTALL))


async def test_the_book_tells_the_story_in_order_and_nothing_else(stage):
    (file,) = await (await played(stage)).export()
    book = file.content.decode()
    assert file.name == "The-Salt-Road.html"
    assert in_order(
        book.partition("<main>")[2],
        "The ferry",
        "Round 1",
        base64.b64encode(picture()).decode(),
        "The river is high",
        "edited",
        "🌊 Grolfnar <b>wades <i>in</i></b>",
        "<details>",
        "for the knot",
        "</details>",
        "<b>Grolfnar</b> fails.",
        "Nobody swims in mail.",
        "The far bank",
        "Automatic move",
        "Why",
        "<svg",
        "The characters",
        "Mirel &lt;3",
    )
    for left_out in ("first draft", "pizza", "regrettable", "halberd", "tg-time", "tg://"):
        assert left_out not in book


async def test_secrets_stay_out_of_every_format_until_the_gm_reveals_them(sqlite_stage):
    table = await played(sqlite_stage)
    for kind in FORMATS:
        public = await table.text(kind, privately=True)
        revealed = await table.text(f"{kind} secrets", privately=True)
        for secret in SECRETS[: 4 if kind == "json" else 3]:
            assert re.search(rf"\b{secret}\b", revealed)
        for secret in (*SECRETS, "whisper", 'figure"'):
            assert not re.search(rf"\b{secret}(?!\w)", public)


async def test_an_order_not_yet_resolved_is_in_no_public_export(sqlite_stage):
    table = await begun(sqlite_stage)
    await table.gm.say(table.group, "/fight Grolfnar vs Mirel")
    await table.ann.say(table.ann.private, "/attack Mirel Viking +3")
    assert '"pump": 3' in await table.text("json secrets", privately=True)
    assert '"pump"' not in await table.text("json")


async def test_bbcode_keeps_formatting_and_disarms_typed_tags(sqlite_stage):
    text = await (await played(sqlite_stage)).text("bbcode")
    assert in_order(
        text, "The ferry", "[b]wades [i]in[/i][/b]", "[spoiler]", "Automatic move", "% ", "characters"
    )
    assert MARKUP in text.replace("\u200b", "")
    assert "[b]loud" not in text and "[url" not in text


async def test_json_is_versioned_and_keeps_what_the_story_leaves_out(sqlite_stage):
    chronicle = json.loads(await (await played(sqlite_stage)).text("json"))
    assert (chronicle["format"], chronicle["version"], chronicle["last_part"]) == (
        "understudy-chronicle",
        1,
        True,
    )
    assert [each["sheet"]["name"] for each in chronicle["characters"]] == ["Grolfnar", "Mirel <3"]
    posts = [entry for entry in chronicle["entries"] if entry["type"] == "post"]
    assert posts[0]["picture"]["data"].startswith("data:image/png;base64,")
    assert (bool(posts[1]["edited_at"]), posts[2]["text"]) == (True, MARKUP)
    (undone,) = [entry for entry in chronicle["entries"] if entry.get("undone")]
    assert "halberd" in undone["events"][0]["text"]


async def test_an_rw_fight_in_russian_has_its_rolls_and_its_chart(sqlite_stage):
    table = await begun(sqlite_stage, "rw", "ru", "Соль / <тракт>")
    await fought(sqlite_stage, table, "Orc: Brute 3, health 1")
    (file,) = await table.export()
    assert file.name == "Соль-тракт.html"
    assert in_order(
        file.content.decode(), 'lang="ru"', "&lt;тракт&gt;", "Броски", "<svg", "100%", "Персонажи"
    )


async def test_a_game_with_nothing_in_it_still_has_a_chronicle(sqlite_stage):
    gm = sqlite_stage.person("Greta")
    group = await sqlite_stage.group(by=gm)
    await gm.say(group, "/newgame rw ???")
    (file,) = (await gm.say(group, "/export")).files
    assert (file.name, b"0 posts" in file.content) == ("chronicle.html", True)


async def test_an_application_and_its_warnings_are_not_story(sqlite_stage):
    table = await begun(sqlite_stage)
    await sqlite_stage.person("Cat").say(table.group, "/join Greedy: Overlord 9d12")
    assert "Overlord" in await table.text("json")
    assert not re.search("Greedy|Overlord", await table.text())


async def test_an_album_is_signed_once(sqlite_stage):
    table = await begun(sqlite_stage)
    sqlite_stage.telegram.album(
        table.group.chat, table.ann.user, [picture(n, n) for n in range(1, 7)], "Maps"
    )
    book = await table.text()
    assert book.count('class="byline"') == 1
    assert in_order(book, *(base64.b64encode(picture(n, n)).decode() for n in range(1, 7)))


async def test_a_picture_that_telegram_will_not_give_costs_only_the_picture(sqlite_stage):
    table = await begun(sqlite_stage)
    await table.ann.say(table.group, "A map", photo=picture())
    sqlite_stage.telegram.faults.add(502, method="getFile")
    replies = await table.gm.say(table.group, "/export")
    assert "one picture" in replies
    assert in_order(replies.files[0].content.decode(), "could not be fetched", "A map")


@pytest.mark.parametrize("kind", FORMATS)
async def test_past_the_upload_limit_it_comes_in_parts_that_each_stand_alone(sqlite_stage, monkeypatch, kind):
    monkeypatch.setattr(volumes, "LARGEST_PART", 8000)
    table = await begun(sqlite_stage)
    posts = [f"Post {number}. " + "ё" * 1500 for number in range(6)]
    for post in posts:
        await table.gm.say(table.group, post)
    files = await table.export(kind)
    parts = [file.content.decode() for file in files]
    assert len(parts) >= 3 and files[1].name.startswith("The-Salt-Road-2.")
    assert re.findall(r"Post \d\. ё+", "".join(parts)) == posts
    if kind == "json":
        assert [json.loads(part)["last_part"] for part in parts][-2:] == [False, True]
    else:
        assert in_order(parts[1], "The Salt Road", "Part 2", "Continued in part 3")
