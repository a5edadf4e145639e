"""What has just happened, as the one message that the group gets, with the buttons that follow from it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import cast

from bot.service.table import Told
from bot.systems.chat import chat_of
from bot.views.blows import hides_dice
from bot.views.board import setup_buttons
from bot.views.buttons import Button, button, grid
from bot.views.enemies import ending_buttons
from bot.views.events import event_text
from bot.views.fights import fight_text, opening_text
from bot.views.house import pace_text, schedule_text
from bot.views.moves import turn_buttons
from bot.views.passages import paragraphs
from bot.views.settings import own_settings_text
from bot.views.sheets import sheet_text
from bot.views.wording import Html, Wording, joined, lines
from engine.events import Event
from engine.table.state import Game, Party, Seat
from engine.table.waiting import awaited, called, open_call, running

STANDARD_POINTS, POINTS_A_DIE = 60, 6
SOON_SECONDS = 6 * 86400
PROMPTS = ("awaiting", "round-over")


def announcement(say: Wording, game: Game, told: Sequence[Told]) -> tuple[Html, list[list[Button]]]:
    current = set(map(id, _current([each.event for each in told], game)))
    public = [each for each in told if each.event.secret_to is None and id(each.event) in current]
    # Neither a prompt nor a question is left mid-message.
    public.sort(key=lambda each: (each.event.kind == "fight-decided", each.event.kind in PROMPTS))
    commands = [[each.event for each in some] for _, some in groupby(public, lambda each: each.version)]
    text = paragraphs(say, commands, partial(_words, say, game))
    rows: list[list[Button]] = []
    rested = any(each.event.kind == "rested" for each in public)
    for each in public:
        rows += [row for row in _buttons(say, game, each.event, rested) if row not in rows]
    behind = {"rolls": [t.version for t in public if hides_dice(t.event)]}
    behind["open"] = [each.version for each in told if each.event.kind == "figures"]
    more = [
        button(say.label(label), f"{command} {versions[0]} {versions[-1]}")
        for label, (command, versions) in zip(("button-rolls", "button-figures"), behind.items(), strict=True)
        if versions
    ]
    return text, [*rows, more] if more else rows


def _current(events: list[Event], game: Game) -> list[Event]:
    """Of a party's prompts, or a character's moods, only the last is still true."""
    running_on = {party.battle.id for party in game.parties if party.battle and not party.battle.played_out}

    def subject(event: Event) -> object:
        if event.kind in PROMPTS:
            return "party", event.facts["party"]
        return ("mood", event.facts["who"]) if event.kind in ("mood", "mood-lifts") else id(event)

    def overtaken(event: Event) -> bool:
        if event.kind == "fight-decided":
            return event.facts["battle"] not in running_on
        if event.kind == "last-call":
            return not any(seat.owes for seat in game.seats)
        return bool(game.paused) and event.kind in PROMPTS

    last = {subject(event): event for event in events if not overtaken(event)}
    return [event for event in events if last.get(subject(event)) is event]


def _party(game: Game, event: Event) -> Party | None:
    return next((party for party in game.parties if party.id == event.facts.get("party")), None)


def _words(say: Wording, game: Game, event: Event) -> Html:
    party, told = _party(game, event), _without_the_benched(game, event)
    if (
        event.kind == "awaiting"
        and party
        and party.battle
        and (mover := chat_of(game.system).mover_facts(say, party.battle.fight))
    ):
        told = Event("your-turn", {**event.facts, **mover})
    if event.kind == "reminder" and party and not party.open:
        told = Event("last-call", event.facts)
    elif event.kind == "reminder" and party and _only_rolls_are_owed(game, party):
        told = Event("roll-reminder", event.facts)
    # The board says when the game goes on by itself. The chat says so only at first.
    if event.kind == "round-over" and party and (party.battle or party.round > 1):
        told = Event(event.kind, {**event.facts, "mode": "gm"})
    soon = bool(party and party.deadline and party.deadline - party.opened_at < SOON_SECONDS)
    text = event_text(say, told, notify=True, soon=soon)
    return lines(
        [Html(text.replace("\n\n", "\n")) if told.kind == "your-turn" else text, _details(say, game, event)]
    )


def _without_the_benched(game: Game, event: Event) -> Event:
    """The miss that benches a player may be counted just after the next round has called them."""
    benched = {seat.name for seat in game.seats if seat.benched}
    if event.kind != "awaiting" or not benched:
        return event
    called = zip(cast(list[int], event.facts["users"]), cast(list[str], event.facts["names"]), strict=True)
    left = [(user, name) for user, name in called if name not in benched]
    users, names = [user for user, _ in left], [name for _, name in left]
    return Event(event.kind, {**event.facts, "users": users, "names": names}) if left else event


def _only_rolls_are_owed(game: Game, party: Party) -> bool:
    waiting = called(game, party)
    return bool(waiting) and not party.battle and all(open_call(game, who) for who in waiting)


def _details(say: Wording, game: Game, event: Event) -> str:
    """What the present state adds to an event: above all, what the bot understood."""
    party = _party(game, event)
    if event.kind == "terms-set" and party and party.battle:
        return fight_text(say, game, party.battle)
    if event.kind == "awaiting" and party and party.battle:
        spent = any(who in party.battle.plans for who in awaited(game, party))
        return say("plan-spent") if spent else ""
    if event.kind == "fight-started":
        fights = (p.battle.fight for p in game.parties if p.battle and p.battle.id == event.facts["battle"])
        return lines(opening_text(say, game, fight) for fight in fights)
    if event.kind == "patch-setting" and event.facts["setting"] == "points":
        return say("points-in-dice", dice=game.settings.points // POINTS_A_DIE)
    if event.kind == "mood-lifts":
        fights = (p.battle.fight for p in game.parties if p.battle)
        weakened = (f for fight in fights for f in fight.standing() if f.name == event.facts["who"])
        return lines(chat_of(game.system).lingering_penalty(say, fighter) for fighter in weakened)
    if event.kind == "approved" and _outside_the_fight(game, event):
        return say("not-in-the-fight-yet")
    if event.kind == "begun":
        hint = say("routines-hint") if "routines" in game.rules.has else ""
        return lines([say("rules-pace", schedule=pace_text(say, game)), hint])
    if event.kind == "applied":
        return lines(
            sheet_text(say, game, a.sheet, new=True)
            for a in game.applicants
            if a.player.user == event.facts["user"]
        )
    if event.kind == "created":
        deaf = say("hearing", deaf=1) if game.deaf else ""
        own = f"{game.system}-welcome"
        welcome = say(own, settings=own_settings_text(say, game)) if say.has(own) else ""
        setup = say("setup-help", schedule=schedule_text(say, game.schedule), system=game.system)
        return joined([welcome, setup, deaf], "\n\n")
    return pace_text(say, game) if event.kind == "schedule-set" else ""


def _outside_the_fight(game: Game, approved: Event) -> Seat | None:
    seat = game.seat_of(int(str(approved.facts["user"])))
    return seat if seat and game.party(seat.party).battle and not game.fighting(seat.id) else None


def _buttons(say: Wording, game: Game, event: Event, rested: bool) -> Iterator[list[Button]]:
    facts, party = event.facts, _party(game, event)

    def one(label: str, command: str, ticket: int | None = None) -> Button:
        return button(say.label(f"button-{label}"), command, ticket=ticket)

    match event.kind:
        case "created":
            yield from setup_buttons(say, game.system)
        case "applied":
            asked = next((each for each in game.applicants if each.player.user == facts["user"]), None)
            stamp = f"#{facts['user']} {asked.number if asked else 0}"
            yield [one("approve", f"approve {stamp}"), one("reject", f"reject {stamp}")]
            if game.stage == "setup":
                yield [one("approve-all", "begin all")]
        case "approved" if game.stage == "setup":
            yield [one("begin", "begin")]
        case "approved" if seat := _outside_the_fight(game, event):
            yield [one("into-the-fight", f"fight #{seat.party} add #{seat.id}")]
        case "breach-points" if game.stage == "setup" and game.settings.points < STANDARD_POINTS:
            yield from (
                [one(label.removeprefix("button-"), typed)] for label, typed in chat_of(game.system).SETUP
            )
        case "still-applying":
            yield [one("approve-rest", "approve all")]
        case "wished":
            yield [one("approve", f"approve #{facts['seat']}"), one("reject", f"reject #{facts['seat']}")]
        case "vacated" if facts["how"] == "replace":
            yield [one("take-seat", f"join #{facts['seat']}")]
        case "player-left":
            yield [one("take-seat", f"join #{facts['seat']}")]
        case "gm-left" if not facts["staying"]:
            yield [one("run-it", "gm transfer me"), one("end-game", "endgame")]
        case "awaiting" | "reminder" if party and running(game, party):
            weighs = event.kind == "reminder" and party.battle and "policy" in game.rules.has
            if weighs and any(map(game.find_seat, awaited(game, party))):
                yield [one("intent", "intent", party.ticket)]
            yield from turn_buttons(say, game, party)
        case "fight-started" if "policy" in game.rules.has:
            ticks = [one("ticks", f"tick {facts['battle']}")] if "fit" in game.rules.TERMS else []
            yield [*ticks, one("how-fights-go", "rules fight")]
        case "fight-decided" if party:
            yield from ending_buttons(say, party, str(facts["winner"]))
        case "side-turns-offered":
            yield [one("side-turns", f"patch side_turns {facts['turns']}")]
        case "round-over" if party and not party.open:
            yield [one("next", f"next #{party.id}", party.ticket)]
        case "check-called" | "contest-called" | "offer-ruled":
            yield from _call_buttons(game, str(facts["call"]))
        case "check-offered":
            offer = f"{facts['call']} {facts['seat']}"
            yield [
                button(f"✅ {facts['who']}: {say.label('button-accept')}", f"offer yes {offer}"),
                one("refuse", f"offer no {offer}"),
            ]
        case "fight-halted":
            yield [one("go-on", "resume"), one("end-fight", "endfight")]
        case "fight-over" if "recovery" in game.rules.has and not rested:
            yield [one("rest", "rest")]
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
