"""Writing a chronicle to disk in parts that Telegram will take, so that its size costs no memory."""

import asyncio
import shutil
from collections.abc import AsyncGenerator, AsyncIterable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

# Bytes of entries in one part. Telegram takes 50 MB; the rest is room for the cover and the contents.
LARGEST_PART = 45_000_000


@dataclass(frozen=True, slots=True)
class Written:
    """One entry, in its format."""

    text: str
    chapter: tuple[str, str] | None = None  # the anchor and the title of one that it opens
    at: int | None = None  # when it was posted, if it is a post


@dataclass
class Volume:
    number: int
    last: bool = False
    chapters: list[tuple[str, str]] = field(default_factory=list)
    posts: int = 0
    since: int | None = None
    until: int | None = None

    @property
    def whole(self) -> bool:
        return self.last and self.number == 1

    def note(self, entry: Written) -> None:
        if entry.chapter:
            self.chapters.append(entry.chapter)
        if entry.at is not None:
            self.posts += 1
            self.since, self.until = self.since or entry.at, entry.at


@dataclass(frozen=True, slots=True)
class Edition:
    """A chronicle in one format."""

    extension: str
    entries: AsyncIterable[Written]
    covers: Callable[[Volume], tuple[str, str]]  # what goes before and after a part's entries
    separator: str


async def volumes(edition: Edition) -> AsyncGenerator[tuple[Volume, Path], None]:
    """Each file lasts until the next is asked for."""
    with TemporaryDirectory(prefix="understudy-") as folder, TemporaryFile() as body:
        volume, file, separator = Volume(1), Path(folder, "part"), _encoded(edition.separator)
        async for entry in edition.entries:
            content = _encoded(entry.text)
            if body.tell() and body.tell() + len(content) > LARGEST_PART:
                await asyncio.to_thread(_bind, file, body, *edition.covers(volume))
                yield volume, file
                volume = Volume(volume.number + 1)
            body.write(separator + content if body.tell() else content)
            volume.note(entry)
        volume.last = True
        await asyncio.to_thread(_bind, file, body, *edition.covers(volume))
        yield volume, file


def _bind(file: Path, body: IO[bytes], front: str, back: str) -> None:
    """Move the entries written so far into a file, between its covers."""
    with file.open("wb") as bound:
        bound.write(_encoded(front))
        body.seek(0)
        shutil.copyfileobj(body, bound)
        bound.write(_encoded(back))
    body.seek(0)
    body.truncate()


def _encoded(text: str) -> bytes:
    return text.encode("utf-8", "replace")  # a lone surrogate has no UTF-8
