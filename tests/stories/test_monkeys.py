"""Seeded nonsense: random people give random commands and tap random buttons.

The stage fails a story in which the bot crashes or Telegram has to refuse it. MONKEYS=50 runs more seeds.
"""

import os
from random import Random

import pytest

from bot.handlers.registry import Who, commands
from bot.service.table import CALENDAR
from bot.views.help import attributes
from bot.views.wording import Wording, plain
from engine.table.timers import next_attention
from tests.stories.tables import SHEETS, seated

STEPS = 250
NAMES = {
    "Ann": ("Grolfnar", "Vera", "Thorin"),
    "Bob": ("Mirel", "Gleb", "Mirel"),
    "Анна": ("Tam", "Nika", "Pip"),
    "Борис": ("Mirel", "Gleb", "Mirel"),
}
WORDS = (
    "Orc Raider Grolfnar Vera Mirel Gleb Viking Hunter Wand Medkit Shield Pistol Scouts: "
    "all off zone cover add remove secret free none hand lost step wounds health vs x2 "
    "0 1 2 6 -1 +1 999999999999 : , ; # #c1 #p0 @nobody <b> & ё ² 🎲"
)
GEAR = {
    "risus": [
        "Mail +1",
        "Shield +1",
        "Wand 2/2, grants Fire 4d6",
        "Potion x2 heals 2",
        "Boots, grants Dancer 2d6",
    ],
    "free": [],
    "rw": ["Rifle", "Pistol", "Vest armour 1", "Medkit x2 heals 1"],
}
RARE = {"endgame", "erase", "gm", "leave", "kick", "export", "mute", "pause", "endfight", "away"}


def nonsense(random, system):
    spec = random.choice(
        [s for s in commands().values() if s.section and (s.name not in RARE or random.random() < 0.2)]
    )
    shown = attributes(Wording(random.choice(["en", "en", "ru"])), spec.name, "example", system)
    words = plain(shown[0]).split() if shown and random.random() < 0.85 else [f"/{spec.name}"]
    words = [
        NAMES[word.rstrip(",")][list(SHEETS).index(system)] + "," * word.endswith(",")
        if word.rstrip(",") in NAMES
        else word
        for word in words
    ]
    while random.random() < 0.3:
        at = random.randint(1, len(words))
        words[at : at + random.randint(0, 1)] = random.sample(WORDS.split(), random.randint(0, 1))
    return spec, " ".join(words)


@pytest.mark.parametrize("seed", range(int(os.environ.get("MONKEYS", "2"))))
@pytest.mark.parametrize("system", SHEETS)
async def test_no_sequence_of_commands_and_taps_crashes_or_strands_a_game(sqlite_stage, system, seed):
    stage, random = sqlite_stage, Random(seed)
    stage.telegram.privacy = False
    table = await seated(stage, system, players=3, admin=seed % 3 > 0)
    await table.rule(
        "/npc Orc: Brute 3", "/npc Raider: Thug 3", "/patch hints on", f"/language {['en', 'ru'][seed % 2]}"
    )
    await table.rule(*(f"/give {name} {item}" for name in ("Ann", "Cat") for item in GEAR[system]))
    everyone = [table.gm, *table.players, stage.person("Zed")]
    for _ in range(STEPS):
        roll, person = random.random(), random.choice(everyone)
        place = person.private if random.random() < 0.15 else table.group
        if roll < 0.4:
            spec, text = nonsense(random, system)
            await (table.gm if spec.who is Who.GM and random.random() < 0.9 else person).say(
                table.group, text
            )
        elif roll < 0.5:
            await person.say(person.private, nonsense(random, system)[1])
        elif roll < 0.88 and (menus := [message for message in person.sees(place) if message.buttons][-3:]):
            for _ in range(3):
                message = random.choice(menus)
                if not (buttons := [button for button in message.buttons if button.data]):
                    break
                if not (
                    menus := [
                        each for each in await person.press(message, random.choice(buttons)) if each.buttons
                    ]
                ):
                    break
        elif roll < 0.95:
            await person.say(table.group, "Something happens.")
        else:
            await stage.advance(hours=random.choice([1, 13, 30]))
        if not await stage.runtime.archive.games_in(table.group.chat.id):
            return
        due = next_attention(await table.game(), CALENDAR, int(stage.now))
        assert due is None or due > stage.now
