"""What of the record is story, and in what pieces it is told. Both the book and the BBCode tell it."""

from collections.abc import AsyncIterable, AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, cast

from bot.chronicle.chart import Chart, Charts
from bot.chronicle.record import Step
from bot.store.records import Post
from bot.views.events import PASSING, event_text
from bot.views.sheets import sheet_text
from bot.views.wording import Html, Wording, bold, lines
from engine.events import Event
from engine.table.moves import OWN_MOVES
from engine.table.state import Game

# About the people at the table and their arrangements, not about the characters.
TABLE_TALK = PASSING | {
    *("created", "begun", "paused", "resumed", "schedule-set", "language-set", "undone", "terms-set"),
    *("applied", "rejected", "gm-added", "gm-removed", "gm-transferred", "wished", "wish-refused"),
    *("noted", "deputy-named", "topic-set", "described", "mood-lifts", "rolled-for"),
    *("away-ahead", "away-called-off", "hiatus", "hiatus-called-off"),
    *("away", "back", "auto-set", "passed", "excused", "plan-filed", "order-cancelled"),
    *("gm-left", "gm-back", "admin-steps-in", "npc-renamed", "enemies-wait"),
    *("warned", "muted", "unmuted", "struck", "fight-halted", "fight-goes-on", "contest-ready"),
    *(
        "npc-kept",
        "npc-forgotten",
        "npc-directed",
        "npc-tempered",
        "played-out",
        "perk-listed",
        "perk-unlisted",
    ),
}
# Folded away with the rolls, as are reasons, and events that show faces or are named after the system.
MECHANICS = {
    *("retargeted", "advantage-spent", "armour-worn", "armour-ruined", "boosted", "dice-healed"),
    *("automove", "equipped", "contest-tied", "check-offered", "offer-ruled"),
}
LONGEST_FOLD = 200  # lines; a fight of non-player characters can go on and on

Tone = Literal["plain", "automatic", "patch", "turning", "secret"]


@dataclass(frozen=True, slots=True)
class Chapter:
    title: str


@dataclass(frozen=True, slots=True)
class Round:
    title: str


@dataclass(frozen=True, slots=True)
class Note:
    tone: Tone
    text: Html


@dataclass(frozen=True, slots=True)
class Rolls:
    lines: list[Html]


@dataclass(frozen=True, slots=True)
class Character:
    sheet: Html
    player: str


Piece = Post | Chapter | Round | Note | Rolls | Chart | Character


async def story(say: Wording, game: Game, record: AsyncIterable[Post | Step]) -> AsyncIterator[Piece]:
    teller = _Teller(say, game.system)
    async for entry in record:
        for piece in teller.told(entry):
            yield piece
    for piece in teller.folded():
        yield piece
    if game.seats:
        yield Chapter(say.label("chronicle-characters"))
    for seat in game.seats:
        yield Character(sheet_text(say, game, game.sheet(seat.id)), seat.player.name if seat.player else "")
    if public := [note for note in game.notes if not note.secret]:
        yield Chapter(say.label("chronicle-notes"))
    for note in public:
        yield Note("plain", lines([bold(note.title), note.text]))
        if note.photo:
            yield Post(
                game_id=0,
                version=0,
                chat_id=0,
                message_id=0,
                user_id=note.by,
                author=note.title,
                kind="npc",
                at=note.at,
                text="",
                photo=note.photo,
            )


@dataclass
class _Teller:
    """Holds back rolls until something else follows, and a round's heading until the round holds anything."""

    say: Wording
    system: str
    charts: Charts = field(default_factory=Charts)
    rolls: list[Html] = field(default_factory=list)
    heading: Round | None = None
    rounds: dict[object, object] = field(default_factory=dict)  # the latest of each party
    groups: dict[object, object] = field(default_factory=dict)  # of each character, while the party is split
    group: object = ""  # the one that the last heading is for

    def told(self, entry: Post | Step) -> Iterator[Piece]:
        if isinstance(entry, Post):
            self._turn_to(entry.author if entry.author in self.groups else entry.author.rpartition(" (")[0])
            yield from self._shown(entry)
        elif not entry.undone:
            yield from self._step(entry.events)

    def folded(self) -> Iterator[Piece]:
        if self.rolls:
            yield Rolls(self.rolls)
            self.rolls = []

    def _headed(self) -> Iterator[Piece]:
        if self.heading:
            yield from self.folded()
            yield self.heading
            self.heading = None

    def _shown(self, piece: Piece) -> Iterator[Piece]:
        yield from self.folded()
        if not isinstance(piece, Chapter):
            yield from self._headed()
        yield piece

    def _step(self, events: list[Event]) -> Iterator[Piece]:
        """Who was moved for comes first, as one note; then the dice and reasons; then what came of them."""
        self._turn_to(next((who for e in events if (who := str(e.facts.get("who"))) in self.groups), ""))
        if automatic := [event for event in events if _is_automatic(event)]:
            yield from self._shown(Note("automatic", lines(event_text(self.say, e) for e in automatic)))
        events = [event for event in events if not _is_automatic(event)]
        rolled = [at for at, event in enumerate(events) if self._is_roll(event)]
        first = rolled[0] if rolled else 0
        for event in (*events[:first], *sorted(events[first:], key=lambda event: not self._is_roll(event))):
            yield from self._event(event)

    def _event(self, event: Event) -> Iterator[Piece]:
        if event.kind in ("split", "merged"):
            self._regroup(event)
        if event.kind == "awaiting":
            self._open_round(event)
        elif event.kind == "scene":
            yield from self._shown(Chapter(str(event.facts["title"])))
        elif self._is_roll(event):
            yield from self._headed()
            self.rolls.append(event_text(self.say, event))
            if len(self.rolls) >= LONGEST_FOLD:
                yield from self.folded()
        elif event.kind not in TABLE_TALK and not event.kind.startswith("breach-"):
            own = f"chronicle-event-{event.kind}"
            text = self.say(own, **event.facts) if self.say.has(own) else event_text(self.say, event)
            yield from self._shown(Note(_tone(event), text))
        if chart := self.charts.following(event):
            yield from self._shown(chart)

    def _open_round(self, event: Event) -> None:
        group, number = event.facts["group"], event.facts["round"]
        self.groups |= dict.fromkeys(cast(Sequence[str], event.facts["names"]), group)
        # The turns of an RW fight are too short for a heading each, and a renewed round is no new one.
        if event.facts["mode"] != "turn" and self.rounds.get(group) != number:
            self.rounds[group] = number
            self._head(group)

    def _head(self, group: object) -> None:
        title = self.say.label("chronicle-round", round=str(self.rounds[group]))
        self.heading, self.group = Round(f"{group} · {title}" if group else title), group

    def _turn_to(self, who: str) -> None:
        """Groups post in among each other, so the heading is repeated whenever the story changes group."""
        if (group := self.groups.get(who, self.group)) != self.group and group in self.rounds:
            self._head(group)

    def _regroup(self, event: Event) -> None:
        number = self.rounds.get(self.group, 1)
        if event.kind == "merged":
            self.groups, self.rounds = dict.fromkeys(self.groups, ""), {"": number}
            self._head("")
            return
        rest, group = self.say.label("the-rest"), event.facts["group"]
        self.groups = {who: old or rest for who, old in self.groups.items()}
        self.groups |= dict.fromkeys(cast(Sequence[str], event.facts["who"]), group)
        self.rounds = {rest: number, group: number} | self.rounds

    def _is_roll(self, event: Event) -> bool:
        mechanical = (
            "faces" in event.facts
            or event.kind in MECHANICS
            or event.kind.startswith((f"{self.system}-", "why-"))
        )
        return mechanical and event.secret_to is None and not event.facts.get("away")  # a flight is story


def _is_automatic(event: Event) -> bool:
    moved_for = event.kind in ("automove", "goes-along") and event.facts["cause"] not in (*OWN_MOVES, "wrote")
    return moved_for or event.kind in ("routine", "defends")


def _tone(event: Event) -> Tone:
    if event.secret_to is not None:
        return "secret"
    if event.kind.startswith("patch-"):
        return "patch"
    return "turning" if event.kind in ("fight-started", "fight-over", "ended") else "plain"
