"""What has just happened, as the one message that the group gets, with the buttons that follow from it."""

from collections.abc import Iterator, Sequence

from bot.service.table import Told
from bot.views.board import setup_buttons
from bot.views.buttons import Button, button, grid
from bot.views.events import event_text
from bot.views.fights import fight_text
from bot.views.house import schedule_text
from bot.views.moves import turn_buttons
from bot.views.sheets import sheet_text
from bot.views.wording import Html, Wording, joined, lines
from engine.events import Event
from engine.table.state import Game, Party
from engine.table.waiting import awaited, running

PROMPTS = ("awaiting", "round-over")
# Each of these starts a paragraph.
OPENERS = {*PROMPTS, "fight-over", "paused", "scene", "automove", "fight-halted"}


def announcement(say: Wording, game: Game, told: Sequence[Told]) -> tuple[Html, list[list[Button]]]:
    paragraphs: list[list[str]] = [[]]
    rows: list[list[Button]] = []
    introduced: set[object] = set()
    for event in _current([each.event for each in told], game):
        if event.kind in OPENERS:
            paragraphs.append([])
        # Once is enough to say why the bot is moving for someone.
        introduction = (event.facts["who"], event.facts["cause"]) if event.kind == "automove" else None
        if event.secret_to is None and (introduction is None or introduction not in introduced):
            paragraphs[-1] += [event_text(say, event, notify=True), _details(say, game, event)]
            rows += [row for row in _buttons(say, game, event) if row not in rows]
        introduced.add(introduction)
        if event.kind.startswith("why-"):
            paragraphs.append([])
    if versions := [each.version for each in told if each.event.kind == "figures"]:
        rows.append([button(say.label("button-figures"), f"open {versions[0]} {versions[-1]}")])
    return joined(map(lines, paragraphs), "\n\n"), rows


def _current(events: list[Event], game: Game) -> list[Event]:
    """Of a party's prompts, or a character's moods, only the last is still true."""

    def subject(event: Event) -> object:
        if event.kind in PROMPTS:
            return "party", event.facts["party"]
        return ("mood", event.facts["who"]) if event.kind in ("mood", "mood-lifts") else id(event)

    last = {subject(event): event for event in events if not (game.paused and event.kind in PROMPTS)}
    return [event for event in events if last.get(subject(event)) is event]


def _party(game: Game, event: Event) -> Party | None:
    return next((party for party in game.parties if party.id == event.facts.get("party")), None)


def _details(say: Wording, game: Game, event: Event) -> str:
    """What the present state adds to an event: above all, what the bot understood."""
    party = _party(game, event)
    if event.kind in ("awaiting", "terms-set") and party and party.battle:
        spent = event.kind == "awaiting" and any(who in party.battle.plans for who in awaited(game, party))
        return lines([say("plan-spent") if spent else "", fight_text(say, game, party.battle)])
    if event.kind == "applied":
        return lines(
            sheet_text(say, game, a.sheet) for a in game.applicants if a.player.user == event.facts["user"]
        )
    if event.kind == "created":
        deaf = say("hearing", deaf=1) if game.deaf else ""
        return joined(
            [say("setup-help", schedule=schedule_text(say, game.schedule), system=game.system), deaf], "\n\n"
        )
    return schedule_text(say, game.schedule) if event.kind == "schedule-set" else ""


def _buttons(say: Wording, game: Game, event: Event) -> Iterator[list[Button]]:
    facts, party = event.facts, _party(game, event)

    def one(label: str, command: str, ticket: int | None = None) -> Button:
        return button(say.label(f"button-{label}"), command, ticket=ticket)

    match event.kind:
        case "created":
            yield from setup_buttons(say)
        case "applied":
            asked = next((each for each in game.applicants if each.player.user == facts["user"]), None)
            stamp = f"#{facts['user']} {asked.number if asked else 0}"
            yield [one("approve", f"approve {stamp}"), one("reject", f"reject {stamp}")]
            if game.stage == "setup":
                yield [one("approve-all", "begin all")]
        case "approved" if game.stage == "setup":
            yield [one("begin", "begin")]
        case "still-applying":
            yield [one("approve-rest", "approve all")]
        case "wished":
            yield [one("approve", f"approve #{facts['seat']}"), one("reject", f"reject #{facts['seat']}")]
        case "vacated" if facts["how"] == "replace":
            yield [one("take-seat", f"join #{facts['seat']}")]
        case "awaiting" | "reminder" if party and running(game, party):
            yield from turn_buttons(say, game, party)
        case "round-over" if party and not party.open:
            yield [one("next", f"next #{party.id}", party.ticket)]
        case "check-called" | "contest-called" | "offer-ruled":
            yield from _call_buttons(game, str(facts["call"]))
        case "check-offered":
            offer = f"{facts['call']} {facts['seat']}"
            yield [one("accept", f"offer yes {offer}"), one("refuse", f"offer no {offer}")]
        case "fight-halted":
            yield [one("go-on", "resume"), one("end-fight", "endfight")]
        case "fight-over":
            yield [one("rest", "rest", game.parties[0].ticket)]
        case "paused" if game.paused:
            yield [one("resume", "resume")]
        case "ended":
            yield [one("export", "export")]


def _call_buttons(game: Game, call_id: str) -> list[list[Button]]:
    entries = [
        entry for call in game.calls if call.id == call_id for entry in call.entries if entry.chosen is None
    ]
    return grid(
        button(f"🎲 {game.sheet(entry.who).name}", f"answer {call_id} {entry.who}") for entry in entries
    )
