"""The one reader of a message: its prose, its asides, its commands and its rolls."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.reading.dice import looks_like_dice
from bot.reading.notation import DIE
from bot.reading.talk import Talk, is_bracketed, talk_in
from bot.reading.whispers import Whisper, whisper_in

# How much of the message is a command's own: the rest of its line, the lines of numbers under it too,
# up to a blank line, up to the next command, or everything, as for a secret.
Reach = Literal["line", "numbers", "paragraph", "page", "all"]
Span = tuple[int, int]
SHORT_LINE = 6  # words

_COMMAND = re.compile(
    rf"(?:^[ \t]*|(?<=[.!?…»”)]) +| (?=/(?:r|roll|р|бросок) {DIE}))"
    rf"(?:/|!(?=r(?:oll)? {DIE}))(?P<gap> ?)"
    rf"(?:(?P<dice>(?={DIE}))|(?P<name>[^\W\d]\w*)(?:@(?P<to>\w+))?)",
    re.MULTILINE | re.IGNORECASE,
)
_MARK = r"(?:ooc|оос|ooс|офф(?:топ)?|оффтопик|нрп|вне игры)\b"
_ASIDE = re.compile(
    rf"\(\([^()]{{0,1000}}(?:\([^()]{{0,200}}\)[^()]{{0,1000}}){{0,5}}\)\)+|[(\[]{_MARK}[^()\[\]]{{0,1000}}[)\]]"
    rf"|(?:^[ \t]*|(?<= ))//[^\n]*?(?://(?= )|$)|^[ \t]*(?:\(\(|{_MARK})[^\n]*",
    re.MULTILINE | re.IGNORECASE,
)


class Typed(NamedTuple):
    name: str
    addressee: str | None
    text: str


@dataclass(frozen=True, slots=True)
class Heard:
    prose: str
    spans: tuple[Span, ...]  # where the prose is in the message
    commands: tuple[Typed, ...]
    asides: str
    talk: Talk | None  # why there is no prose, if the words were taken for table talk
    whisper: Whisper | None = None


def read_message(text: str, reach_of: Callable[[str], Reach | None], *, in_the_open: bool = False) -> Heard:
    """`reach_of` is None for a name that is no command. Such a one counts only at the very start.

    Only what is said `in_the_open` is searched for a whisper.
    """
    asides = [found.span() for found in _ASIDE.finditer(text)]
    found = list(_commands(text, reach_of, asides))
    whisper = _whisper_outside(text, [span for _, span in found]) if in_the_open else None
    hushed = range(*whisper.span) if whisper else range(0)
    commands = tuple(typed for typed, span in found if span[0] not in hushed)
    taken = [*(span for _, span in found), *([whisper.span] if whisper else [])]
    asides = [span for span in asides if not any(start <= span[0] < end for start, end in taken)]
    spans = _trimmed(text, _outside(text, sorted([*taken, *asides])))
    prose = "".join(text[start:end] for start, end in spans)
    aside = " ".join(text[start:end] for start, end in asides)
    if talk := talk_in(prose) if prose else "marked" if aside else None:
        return Heard("", (), commands, f"{aside} {prose}".strip(), talk, whisper)
    return Heard(prose, tuple(spans), commands, aside, None, whisper)


def _whisper_outside(text: str, commands: list[Span]) -> Whisper | None:
    """A line such as "Secret: …" on a sheet belongs to its command."""
    whisper = whisper_in(text)
    for start, end in commands:
        if whisper and start <= whisper.span[0] < end:
            whisper = whisper_in(text, end)
    return whisper


def _commands(
    text: str, reach_of: Callable[[str], Reach | None], asides: list[Span]
) -> Iterator[tuple[Typed, Span]]:
    first, aside = len(text) - len(text.lstrip()), is_bracketed(text.strip())
    found = [
        each
        for each in _COMMAND.finditer(text)
        if not any(start <= each.end() - 1 < end for start, end in asides)
        and not (aside and text[each.start() - 1].isalnum())  # "(just do /roll d100)" only speaks of one
        and (reach_of(each["name"] or "roll") or (each.start() <= first and not each["gap"]))
    ]
    at = 0
    for index, each in enumerate(found):
        if each.start() < at:
            continue
        name, reach = each["name"] or "roll", reach_of(each["name"] or "roll") or "line"
        on_new_lines = (other.start() for other in found[index + 1 :] if text[other.start() - 1] == "\n")
        at = len(text) if reach == "all" else _end(text, each.end(), next(on_new_lines, len(text)), reach)
        yield Typed(name, each["to"], text[each.end() : at].strip()), (each.start(), at)


def _end(text: str, start: int, limit: int, reach: Reach) -> int:
    if reach == "page":
        return limit
    first, *lines = text[start:limit].split("\n")
    own = [first]
    for line in lines:
        brief = len(line.split()) <= SHORT_LINE and not re.search(r"[.!?…»”]\s*$|\[\[", line)
        goes_on = brief and (not "".join(own).strip() or (looks_like_dice(first) and looks_like_dice(line)))
        listed = reach == "paragraph" or (reach == "numbers" and re.search(r"\d", line) and "[[" not in line)
        if not line.strip() or not (goes_on or (listed and not _is_a_sentence(line))):
            break
        own.append(line)
    return start + len("\n".join(own))


def _is_a_sentence(line: str) -> bool:
    return len(line.split()) > 3 and line.rstrip()[-1] in ".!?…»”" and not re.search(r"\d", line)


def _outside(text: str, taken: list[Span]) -> list[Span]:
    spans, at = [], 0
    for start, end in (*taken, (len(text), len(text))):
        if text[at:start].strip():
            spans.append((at, start))
        at = max(at, end)
    return spans


def _trimmed(text: str, spans: list[Span]) -> list[Span]:
    """Without the space round the prose, and with only one gap where something was taken out."""
    kept = []
    for index, (start, end) in enumerate(spans):
        part = text[start:end]
        gapped = index == 0 or text[spans[index - 1][1] - 1].isspace()
        end = start + len(part.rstrip()) if index == len(spans) - 1 else end
        kept.append((start + (len(part) - len(part.lstrip())) * gapped, end))
    return kept
