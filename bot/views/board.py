"""The board: the round, who is awaited, the deadline and the fight."""

from collections.abc import Iterator

from bot.service.secrecy import view_for
from bot.systems.chat import chat_of
from bot.views.buttons import Button, button, grid
from bot.views.fights import fight_text
from bot.views.house import schedule_text
from bot.views.moves import turn_buttons
from bot.views.sheets import seat_notes
from bot.views.wording import Html, Wording, bold, joined, lines
from engine.table.state import Game, Party
from engine.table.waiting import awaited


def wording(game: Game) -> Wording:
    return Wording(game.language, game.schedule.zone)


def board_text(say: Wording, game: Game, reader: int | None = None) -> Html:
    """With a `reader`, it holds the secrets that they may see."""
    head = [
        joined([bold(game.title), game.scene], " · "),
        say("board-ended")
        if game.stage == "ended"
        else say("board-paused", why=game.paused)
        if game.paused
        else "",
        say("board-setup", schedule=schedule_text(say, game.schedule)) if game.stage == "setup" else "",
    ]
    parties = [lines(_party(say, game, party, reader)) for party in game.parties]
    return joined([lines(head), *parties, lines(_pending(say, game, reader))], "\n\n")


def _pending(say: Wording, game: Game, reader: int | None) -> Iterator[str]:
    for call in view_for(game, reader).calls:
        if names := [game.sheet(entry.who).name for entry in call.entries if entry.chosen is None]:
            yield say("board-call", names=names, target=call.target or 0)
    if names := [
        *(each.sheet.name for each in game.applicants),
        *(seat.name for seat in game.seats if seat.wish),
    ]:
        yield say("board-applicants", names=names)


def board_buttons(say: Wording, game: Game) -> list[list[Button]]:
    if game.stage == "ended":
        return [[button(say.label("button-export"), "export")]]
    if game.stage == "setup":
        return setup_buttons(say)
    rows = turn_buttons(say, game, game.parties[0]) if len(game.parties) == 1 else []
    return [
        *rows,
        [
            button(say.label("button-sheet"), "sheet"),
            button(say.label("button-recap"), "recap"),
            button(say.label("button-notes"), "notes"),
        ],
    ]


def setup_buttons(say: Wording, system: str | None = None) -> list[list[Button]]:
    commands = ("join", "schedule", "settings", "language")
    return [
        *grid(button(say.label(f"button-{command}"), command) for command in commands),
        *(
            [button(say.label(label), command)]
            for label, command in (chat_of(system).SETUP if system else ())
        ),
        [button(say.label("button-begin"), "begin")],
    ]


def _party(say: Wording, game: Game, party: Party, reader: int | None) -> Iterator[str]:
    battle, waiting = party.battle, awaited(game, party)
    if game.stage == "playing":
        counted = battle and not battle.fight.simultaneous and "routines" not in game.rules.has
        turn = battle.fight.turn if battle and counted else 0
        state = "halted" if battle and battle.halted else "open" if party.open else "closed"
        if game.paused or party.deadline is None:
            state = "paused"
        elif state == "closed" and game.settings.next_round == "gm":
            state = "gm"
        yield say(
            "board-round",
            prefix=f"{party.name} · " if party.name else "",
            round=party.round,
            turn=turn,
            state=state,
            deadline=say.time(party.deadline or 0),
        )
    if battle:
        yield fight_text(say, game, battle, reader)
    for seat in game.members(party):
        notes = seat_notes(say, game, seat)
        if notes or not battle:
            mark = "⏳" if seat.id in waiting else "✓" if seat.id in party.answered else "·"
            yield joined([f"{mark} {seat.name}", joined(notes)], " — ")
    for key, stated in (("board-awaited", False), ("board-stated", True)) if battle else ():
        if names := [game.sheet(who).name for who in waiting if battle and (who in battle.stated) == stated]:
            yield say(key, names=names)
