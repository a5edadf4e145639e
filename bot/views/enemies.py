"""What the GM says about the other side: how enemies are played, and how a decided fight ends."""

from typing import get_args

from bot.views.buttons import Button, button, grid
from bot.views.sheets import sheet_text
from bot.views.wording import Html, Wording, lines
from engine.events import Fact
from engine.fight import SomeFight
from engine.names import fold, stamp
from engine.orders import Wits
from engine.table.state import Battle, Game, Npc, Party

FIGHT_KINDS = ("trial", "race")


def npc_text(say: Wording, game: Game, npc: Npc) -> Html:
    temper = say("temper", wits=npc.temper.wits, fearless=npc.temper.fearless)
    return lines(
        [
            sheet_text(say, game, npc.sheet, new=True),
            temper if "policy" in game.rules.has and npc.sheet.abilities else "",
        ]
    )


def npc_buttons(say: Wording, game: Game, npc: Npc) -> list[list[Button]]:
    meet = (
        [] if npc.sheet.name in game.met else [button(say.label("button-introduce"), f"introduce {npc.id}")]
    )
    if game.rules.MOVES and not npc.sheet.abilities:
        return [meet]
    wits, fearless = npc.temper.wits, npc.temper.fearless
    nerve = f"temper {npc.id} fearless {'off' if fearless else 'on'}"
    rows = [
        [button("✓ " * (w == wits) + say.label(f"wits-{w}"), f"temper {npc.id} {w}") for w in get_args(Wits)],
        [button("✓ " * fearless + say.label("button-fearless"), nerve)],
    ]
    rows = rows if "policy" in game.rules.has else []
    fight = button(say.label("button-fight", who=npc.sheet.name), f"fight #{npc.id}")
    return [*rows, [fight, *meet]] if game.stage == "playing" else rows


def ending_buttons(
    say: Wording, party: Party, winner: str | None, *, anyway: bool = False
) -> list[list[Button]]:
    """With no winner, nobody can yield or run. Unless it is `anyway`, the odds must hold at the tap."""
    assert party.battle is not None
    battle = party.battle
    play_out = [button(say.label("button-play-out"), f"decide {battle.id} auto")]
    if winner is None:
        return [play_out]
    losers = [fighter.name for fighter in battle.fight.standing() if fighter.side != winner]
    named: dict[str, Fact] = {"who": losers[0], "count": len(losers)}
    return [
        [
            button(
                say.label("button-concede", status=status, **named),
                f"decide {battle.id} {status} {winner}" + " !" * anyway,
            )
        ]
        for status in ("out", "fled")
    ] + [play_out]


def ticks(fight: SomeFight) -> dict[str, bool]:
    """Each cliché in the fight, and whether it fits."""
    fitting = set(map(fold, fight.terms.fitting))
    own = (a.name for fighter in fight.standing() for a in fighter.sheet.abilities if a.source != "spell")
    return {name: not fitting or fold(name) in fitting for name in own}


def tick_buttons(say: Wording, battle: Battle) -> list[list[Button]]:
    kinds = {kind: say.label(f"kind-of-{kind}") for kind in ("brawl", *FIGHT_KINDS)}
    now = battle.fight.terms.kind or kinds["brawl"]
    return [
        [
            button("● " * (label == now) + label, f"tick {battle.id} kind {kind}")
            for kind, label in kinds.items()
        ],
        *grid(
            button(f"{'☑' if fits else '☐'} {name}", f"tick {battle.id} {stamp(name)}")
            for name, fits in ticks(battle.fight).items()
        ),
    ]
