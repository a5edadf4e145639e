"""Each page's `chat` blocks are played, in order, through the real bot; so is each example in `/help`.

In a block, `Ann: TEXT` is a message, `Ann (in private): TEXT` a private one, `Ann taps LABEL` a tap,
a line in brackets lets the deadline come, and `Bot: TEXT` must be part of the last answer. An indented line
continues the one before.
"""

import re

import pytest

from bot.handlers.registry import commands
from bot.sandbox.stage import Stage
from bot.views.help import attributes, by_section
from bot.views.wording import LANGUAGES, Wording, plain
from engine.events import Illegal
from engine.systems import SYSTEMS
from tests.docs.test_pages import PAGES, ROOT

LINE = re.compile(r"(\w+)(?: (?:taps|нажимает) (.*)|( \(.*?\))?: (.*))", re.DOTALL)
CHATS = {page: re.findall(r"```chat\n(.*?)```", page.read_text("utf-8"), re.DOTALL) for page in PAGES}


@pytest.mark.parametrize(
    "page", [page for page in PAGES if CHATS[page]], ids=lambda page: str(page.relative_to(ROOT))
)
async def test_a_pages_chat_goes_as_it_is_printed(sqlite_url, page):
    language = "ru" if "ru" in page.relative_to(ROOT).parts or ".ru." in page.name else "en"
    people, group, answer = {}, None, None
    async with Stage(sqlite_url) as stage:
        for line in re.split(r"\n(?=\S)", "".join(CHATS[page]).strip()):
            if line.startswith("("):
                answer = await stage.to_next_deadline()
                continue
            name, label, private, text = LINE.fullmatch(re.sub(r"\n +", "\n", line.strip())).groups()
            if name in ("Bot", "Бот"):
                assert all(part in answer for part in text.split("\n")), answer
                continue
            person = people[name] = people.get(name) or stage.person(name, language=language)
            group = group or await stage.group("Table", by=person)
            if label:
                answer = await person.tap(answer if label in " ".join(answer.labels) else group, label)
            else:
                answer = await person.say(person.private if private else group, text)
    assert not stage.problems


CAST = {
    ("en", "free"): ["Ann: HP 9/9, Athletics +3", "Bob: HP 7/7", "Goblin: HP 7/7", ""],
    ("ru", "free"): ["Анна: ХП 9/9, Атлетика +3", "Борис: ХП 7/7", "Гоблин: ХП 7/7", ""],
    ("en", "risus"): [
        "Ann: Viking 4, Gambler 2\nItems: Potion heals 1",
        "Bob: Thief 3",
        "Orc: Brute 3",
        "Shield +1",
    ],
    ("en", "rw"): [
        "Ann: Hunter 4, Scout 3\nItems: Medkit heals 1",
        "Bob: Medic 3",
        "Raider: Thug 3",
        "Pistol",
    ],
    ("ru", "risus"): [
        "Анна: Викинг 4, Игрок 2\nВещи: Зелье лечит 1",
        "Борис: Вор 3",
        "Орк: Громила 3",
        "Щит +1",
    ],
    ("ru", "rw"): [
        "Анна: Охотник 4, Разведчик 3\nВещи: Аптечка лечит 1",
        "Борис: Медик 3",
        "Рейдер: Бандит 3",
        "Пистолет",
    ],
}


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_example_in_the_help_is_understood(sqlite_url, monkeypatch, language, system):
    """The rules may forbid it just now, but it is never unreadable or ambiguous."""
    refusals, word = [], Wording.refusal
    monkeypatch.setattr(
        Wording, "refusal", lambda say, refusal: refusals.append(refusal) or word(say, refusal)
    )
    ann, bob, enemy, thing = CAST[language, system]
    async with Stage(sqlite_url) as stage:
        gm, player, other = (stage.person(name, language=language) for name in ("GM", "One", "Two"))
        for section, specs in by_section(commands().values()).items():
            group = await stage.group("Table", by=gm)
            await gm.say(group, f"/newgame {system}")
            await player.say(group, f"/join {ann}")
            await other.say(group, f"/join {bob}")
            for command in (
                "/begin all",
                f"/npc {enemy}",
                f"/give ground {thing}",
                "/give party 9 gold",
                "/give party 9 золотых",
            ):
                await gm.say(group, command)
            if section == "fights":
                await gm.say(group, f"/fight {enemy.partition(':')[0]}")
            # After /replace the character has no player for the other examples to name.
            for spec in sorted(
                (spec for spec in specs if spec.is_offered_in(system)),
                key=lambda spec: spec.name == "replace",
            ):
                for example in attributes(Wording(language), spec.name, "example", system):
                    answer = await (
                        gm if section.startswith("gm-") or spec.name in ("give", "take") else player
                    ).say(group, plain(example))
                    assert all(isinstance(refusal, Illegal) for refusal in refusals), example
                    assert not answer.text.startswith(f"/{spec.name} — ") or spec.name == "help", example
