"""What the GM says about the other side: how enemies are played, and how a decided fight ends."""

from typing import get_args

from bot.views.buttons import Button, button
from bot.views.sheets import sheet_text
from bot.views.wording import Html, Wording, lines
from engine.events import Fact
from engine.orders import Wits
from engine.table.state import Game, Npc, Party


def npc_text(say: Wording, game: Game, npc: Npc) -> Html:
    temper = say("temper", wits=npc.temper.wits, fearless=npc.temper.fearless)
    return lines(
        [
            sheet_text(say, game, npc.sheet, new=True),
            temper if "policy" in game.rules.has and npc.sheet.abilities else "",
        ]
    )


def npc_buttons(say: Wording, game: Game, npc: Npc) -> list[list[Button]]:
    if game.rules.MOVES and not npc.sheet.abilities:
        return []
    wits, fearless = npc.temper.wits, npc.temper.fearless
    nerve = f"temper {npc.id} fearless {'off' if fearless else 'on'}"
    rows = [
        [button("✓ " * (w == wits) + say.label(f"wits-{w}"), f"temper {npc.id} {w}") for w in get_args(Wits)],
        [button("✓ " * fearless + say.label("button-fearless"), nerve)],
    ]
    rows = rows if "policy" in game.rules.has else []
    fight = button(say.label("button-fight", who=npc.sheet.name), f"fight #{npc.id}")
    return [*rows, [fight]] if game.stage == "playing" else rows


def ending_buttons(say: Wording, party: Party, winner: str | None) -> list[list[Button]]:
    """With no side clearly ahead, there are no losers to yield or run."""
    assert party.battle is not None
    battle = party.battle
    play_out = [button(say.label("button-play-out"), f"decide {battle.id} auto")]
    if winner is None:
        return [play_out]
    losers = [fighter.name for fighter in battle.fight.standing() if fighter.side != winner]
    named: dict[str, Fact] = {"who": losers[0], "count": len(losers)}
    return [
        [button(say.label("button-concede", status=status, **named), f"decide {battle.id} {status} {winner}")]
        for status in ("out", "fled")
    ] + [play_out]
