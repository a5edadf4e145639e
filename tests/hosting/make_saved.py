"""How the files in tests/data/saved/ were made: `python -m tests.hosting.make_saved FOLDER`.

They stand for the databases of people who run that version. Never remake them: when the format changes,
add a folder beside them.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from bot.sandbox.stage import Stage
from bot.store.backup import back_up
from bot.store.database import connect
from tests.stories.tables import SHEETS

GAMES = {
    "risus": ("en", "/give Grolfnar Sword +2", "/attack Orc Viking +1"),
    "rw": ("ru", "/give Vera Rifle type 3, damage 2", "/plan target Orc"),
    "free": ("en", "/give Thorin Rope", "/hp -3"),
}


async def play(stage, system):
    """Up to the middle of a fight, with something of most kinds in the state and the log."""
    language, gift, order = GAMES[system]
    gm, ann, bob = (stage.person(name, language=language) for name in ("Gwen", "Ann", "Bob"))
    group = await stage.group(by=gm)
    for person, line in [
        (gm, f"/newgame {system} The Drowned Mill"),
        (ann, f"/join {SHEETS[system]['Ann']}"),
        (bob, f"/join {SHEETS[system]['Bob']}"),
        (gm, "/schedule mon-fri 21:00 Europe/Moscow"),
        (gm, "/begin all"),
        (gm, "/scene The ford"),
        (gm, "/patch hints on"),
        (gm, gift),
        (ann, "Дождь не стихает. 🌧"),
        (bob, "/orders careful"),
        (bob, "/roll 2d6 for luck"),
        (ann, "/note The ferryman: takes silver"),
        (gm, f"/condition {SHEETS[system]['Bob'].partition(':')[0]} shaken -1"),
        (ann, "/for me Bob"),
        (bob, "/away next week"),
        (gm, "/npc Orc: HP 15" if system == "free" else "/npc Orc: Brute 6, Sneak 5"),
        (gm, "/fight Orc"),
    ]:
        await person.say(group, line)
    await gm.say(gm.private, "/note Traitor: the abbot sold the map")
    await bob.say(bob.private, "/whisper I pocket the key.")
    await gm.say(group, "/automove")
    await ann.say(group, order)
    assert (await stage.game(group)).parties[0].battle, stage.transcript


async def main(folder):
    with tempfile.TemporaryDirectory() as scratch:
        url = f"sqlite://{scratch}/understudy.sqlite3"
        async with Stage(url) as stage:
            for system in GAMES:
                await play(stage, system)
        assert stage.problems == []
        print(stage.transcript)
        async with connect(url) as database:
            await back_up(database, folder / "backup.jsonl.gz", lambda *_: None)
            await database.fetch("VACUUM INTO $1", str(folder / "understudy.sqlite3"))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True)
    asyncio.run(main(Path(sys.argv[1])))
