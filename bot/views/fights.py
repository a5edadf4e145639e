"""A fight at a glance."""

from bot.systems.chat import chat_of, every_chat, sheet_dice
from bot.views.wording import Html, Wording, bold, joined, lines
from engine.fight import Fighter, SomeFight
from engine.table.moves import may_see_order
from engine.table.state import Battle, Game

SIDE_MARKS = "🔵🔴🟢🟡🟣🟠🟤⚪"


def side_mark(fight: SomeFight, side: str) -> str:
    sides = sorted({fighter.side for fighter in fight.fighters}, key=int)
    return SIDE_MARKS[sides.index(side) % len(SIDE_MARKS)]


def fight_text(say: Wording, game: Game, battle: Battle, reader: int | None = None) -> Html:
    """With the orders that this reader may see; with none, those that everyone may."""
    visible = {f.id for f in battle.fight.fighters if may_see_order(game, battle, f.id, reader)}
    gone = [say("fighter-gone", who=f.name, status=f.status) for f in battle.fight.fighters if not f.standing]
    return lines([*chat_of(game.system).fight_lines(say, battle, battle.fight, visible), joined(gone)])


def heading(fight: SomeFight, fighter: Fighter) -> Html:
    return joined([side_mark(fight, fighter.side), bold(fighter.name)], " ")


def opening_text(say: Wording, game: Game, fight: SomeFight) -> Html:
    enemies = [fighter.id for fighter in fight.standing() if not game.find_seat(fighter.id)]
    return chat_of(game.system).opening_text(say, fight, enemies)


def dice_text(fighter: Fighter) -> Html:
    """A fighter's dice: those that they have on the table, or else those on their sheet."""
    found = (chat.table_dice(fighter) for chat in every_chat())
    return next((dice for dice in found if dice is not None), sheet_dice(fighter))
