"""What some commands did, as paragraphs: who was moved for, the blows, why, and the rest. Long runs fold."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.views.blows import after_blows, blow_lines, outcomes
from bot.views.events import reason_text
from bot.views.splitting import LENGTH, units
from bot.views.wording import Html, Wording, escaped, joined, lines, plain
from engine.events import Event

FEW_LINES = 4  # more of other people's turns are folded
FEW_REASONS = 1  # in one round
MISSES = ("missed", "late", "lagging")
NEWS = (*MISSES, "gm", "asked", "wrote")  # somebody is looking for such a move, so it is never folded
INTRODUCED = (*MISSES, "away", "plan")  # a line says why the bot moved. For other causes a sign will do
# Each of these starts a paragraph.
OPENERS = {"awaiting", "round-over", "fight-over", "fight-decided", "paused", "scene", "fight-halted"}
GAP = Html(" ")  # among lines, the end of a paragraph

Words = Callable[[Event], Html]


@dataclass(frozen=True, slots=True)
class Passage:
    """The public events of one command."""

    events: Sequence[Event]
    movers: list[Event]  # whom the bot moved for
    blows: list[Html]
    reasons: dict[str, Event]  # by whose each is
    rest: list[Event]

    @classmethod
    def of(cls, say: Wording, events: Sequence[Event]) -> "Passage":
        movers = [event for event in events if event.kind == "automove"]
        signs = {mover.facts["who"]: "✍" if mover.facts.get("written") else "🤖" for mover in movers}
        blows, unsaid = blow_lines(say, events, signs)
        who, reasons, rest = "", {}, []
        for event in unsaid:
            if event.kind == "automove":
                who = str(event.facts["who"])
            elif event.kind.startswith("why-"):
                reasons[who] = event
            else:
                rest.append(event)
        return cls(events, movers, blows, reasons, rest)

    @property
    def foldable(self) -> bool:
        return bool(self.blows) and not any(mover.facts["cause"] in NEWS for mover in self.movers)


def paragraphs(
    say: Wording,
    commands: Sequence[Sequence[Event]],
    words: Words,
    *,
    fold: bool = True,
    introduced: set[object] | None = None,
) -> Html:
    """`words` are for the events that are no part of a blow.

    `introduced` remembers, from call to call, whom the bot has said that it moves for.
    """
    passages = [Passage.of(say, events) for events in commands]
    introduced = set() if introduced is None else introduced
    found: list[Html] = []
    for foldable, run in ((key, list(run)) for key, run in groupby(passages, lambda each: each.foldable)):
        if fold and foldable and len(run) > 1 and sum(len(each.blows) for each in run) > FEW_LINES:
            told = [line for each in run for line in _told(say, each, fold=False)]
            found += [
                GAP,
                *(line for each in run for line in _headings(each, words, introduced) if line != GAP),
            ]
            found += [
                _summary(say, run),
                *folded_lines(told),
                *(line for each in run for line in _rest(each, words)),
            ]
            continue
        for last, each in zip([None, *run], run, strict=False):
            same = last is not None and last.reasons == each.reasons  # as when dice are passed one by one
            told = _told(say, replace(each, reasons={}) if same else each, fold=fold)
            found += [*_headings(each, words, introduced), *told, *_rest(each, words)]
    return joined((lines(part) for gap, part in groupby(found, lambda line: line == GAP) if not gap), "\n\n")


def _headings(passage: Passage, words: Words, introduced: set[object]) -> Iterator[Html]:
    """Once is enough to say why the bot is moving for someone."""
    subjects = {(mover.facts["who"], mover.facts["cause"]): mover for mover in passage.movers}
    if new := [mover for key, mover in subjects.items() if key[1] in INTRODUCED and key not in introduced]:
        yield from (GAP, *map(words, new))
    introduced.update(subjects)


def _told(say: Wording, passage: Passage, *, fold: bool) -> list[Html]:
    """Those who had the same reason share its line."""
    whose: dict[Html, list[str]] = {}
    for who, reason in passage.reasons.items():
        whose.setdefault(reason_text(say, reason), []).append(who)
    far = any(who not in plain(last) for who in passage.reasons for last in passage.blows[-1:])
    named = far or len(passage.movers) > 1
    reasons = [
        say("why-named", who=names, reason=reason) if named else say("why", reason=reason)
        for reason, names in whose.items()
    ]
    reasons = folded_lines(reasons) if fold and len(reasons) > FEW_REASONS else reasons
    return [line for line in (*passage.blows, *reasons, after_blows(say, passage.events)) if line]


def _rest(passage: Passage, words: Words) -> Iterator[Html]:
    for event in passage.rest:
        if text := words(event):
            yield from (GAP, text) if event.kind in OPENERS else (text,)


def _summary(say: Wording, passages: Sequence[Passage]) -> Html:
    changes = outcomes(say, [event for each in passages for event in each.events]).values()
    return say("meanwhile", changes=joined(changes, " · "), count=len(changes))


def folded_lines(told: Sequence[Html]) -> list[Html]:
    """As plain text, and in as many quotes as it takes for each to fit a message."""
    quotes: list[list[str]] = [[]]
    for line in map(plain, told):
        if quotes[-1] and sum(units(each) + 1 for each in (*quotes[-1], line)) > LENGTH // 2:
            quotes.append([])
        quotes[-1].append(line)
    return [Html(f"<blockquote expandable>{lines(map(escaped, quote))}</blockquote>") for quote in quotes]
