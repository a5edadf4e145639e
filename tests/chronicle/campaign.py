"""A short game, played through the real bot, with one of everything that a chronicle shows or hides."""

import struct
import zlib
from dataclasses import dataclass

from bot.sandbox.cast import Group, Person

MARKUP = '<script>alert(1)</script> <img src=x> [b]loud[/b] [url=javascript:x]y[/url] {{ 7*7 }} & "so on"'
SECRETS = ("the ferryman lies", "hidden dagger", "937", "Unmet dragon")


def picture(width=640, height=360):
    """A PNG of dusk."""

    def chunk(kind, content):
        return (
            struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))
        )

    rows = b"".join(
        b"\0" + bytes((40 + 180 * y // height, 60 + 70 * y // height, 110)) * width for y in range(height)
    )
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )


@dataclass
class Table:
    group: Group
    gm: Person
    ann: Person
    bob: Person

    async def export(self, words="", *, privately=False):
        replies = await self.gm.say(self.gm.private if privately else self.group, f"/export {words}")
        return replies.files

    async def text(self, words="", *, privately=False):
        (file,) = await self.export(words, privately=privately)
        return file.content.decode()


async def begun(stage, system="risus", language="en", title="The Salt Road"):
    gm, ann, bob = (stage.person(name, language=language) for name in ("Greta", "Ann", "Bob"))
    group = await stage.group(by=gm)
    await gm.say(group, f"/newgame {system} {title}")
    await ann.say(group, "/join Grolfnar: Viking (4), Poet (2)\nItems: Axe +1, Mail +1")
    await bob.say(group, "/join Mirel <3: Scholar (3), Archer (3)")
    await gm.say(group, "/begin all")
    return Table(group, gm, ann, bob)


async def fought(stage, table, enemy="Orc: Brute 4"):
    """Bob stays silent to the end."""
    await table.gm.say(table.group, f"/npc {enemy}")
    await table.gm.say(table.group, "/fight Orc")
    while (await stage.game(table.group)).parties[0].battle:
        await table.ann.say(table.group, "/pass")
        await stage.to_next_deadline()


async def played(stage, language="en"):
    table = await begun(stage, language=language)
    group, gm, ann, bob = table.group, table.gm, table.ann, table.bob
    await gm.say(group, "/scene The ferry")
    await gm.say(group, "The river is high, and the far bank is lost in rain.", photo=picture())
    draft = await ann.say(group, "Grolfnar wades in, a first draft.")
    stage.telegram.edit(
        draft.said, "🌊 Grolfnar <b>wades <i>in</i></b>, <tg-spoiler>afraid</tg-spoiler>.", html=True
    )
    await ann.say(group, "// shall we order pizza")
    await gm.say(group, "/strike", reply_to=(await bob.say(group, "Something regrettable.")).said)
    await bob.say(group, MARKUP)
    await bob.say(group, "/roll 2d6 for the knot")
    await bob.say(bob.private, "/whisper the ferryman lies")
    await bob.say(bob.private, "/secret 1d6 hidden dagger")
    await gm.say(gm.private, "/npc Unmet dragon: Wyrm (6)")
    await gm.say(gm.private, "/check Grolfnar 937 secret")
    await ann.say(group, "/roll Viking")
    await gm.say(group, "/give Grolfnar Mistaken halberd +3")
    await gm.tap(await gm.say(group, "/undo"), "Да" if language == "ru" else "Yes")
    await gm.say(group, "/patch Nobody swims in mail.")
    await gm.say(group, "/scene The far bank")
    await gm.say(group, "Something stands up among the reeds.")
    await fought(stage, table)
    return table
