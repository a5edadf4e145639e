"""The files that answer `/export`."""

import re
from collections.abc import AsyncIterator
from contextlib import aclosing

from aiogram import Bot

from bot.chronicle.bbcode import bbcode
from bot.chronicle.book import book
from bot.chronicle.data import data
from bot.chronicle.pictures import Pictures
from bot.chronicle.record import record
from bot.chronicle.story import story
from bot.chronicle.volumes import volumes
from bot.service import codec
from bot.store.archive import Archive
from bot.store.documents import Json
from bot.transport.application import File
from bot.views.board import wording
from bot.views.wording import lines

LONGEST_NAME = 50


async def files(job: Json, bot: Bot, archive: Archive) -> AsyncIterator[File]:
    """The job names a `game`, a `format` (html, bbcode or json), and whether `secrets` are revealed."""
    stored = await archive.game(job["game"])
    if stored is None:  # erased while the job was waiting
        return
    game, secrets, pictures = codec.game_of(stored), job["secrets"], Pictures(bot)
    say, entries = wording(game), record(archive, stored, secrets=secrets)
    if job["format"] == "json":
        edition = data(say, game, pictures.beside(entries), secrets=secrets)
    elif job["format"] == "bbcode":
        edition = bbcode(say, game, story(say, game, entries))
    else:
        edition = book(say, game, pictures.beside(story(say, game, entries)))
    name = re.sub(r"\W+", "-", game.title)[:LONGEST_NAME].strip("-") or "chronicle"
    async with aclosing(volumes(edition)) as parts:
        async for volume, path in parts:
            caption = [
                say("chronicle-caption", title=game.title),
                "" if volume.whole else say("chronicle-part", part=volume.number),
                say("chronicle-has-secrets") if secrets else "",
                say("chronicle-lacks-pictures", count=pictures.missing)
                if pictures.missing and volume.last
                else "",
            ]
            number = "" if volume.whole else f"-{volume.number}"
            yield File(f"{name}{number}.{edition.extension}", path, lines(caption))
