"""Risus, as `bot.systems` knows it."""

from bot.systems.chat import Chat
from bot.systems.risus import blows, board, items, moves
from engine.risus.fight import RisusFight


class RisusChat(Chat[RisusFight]):
    BLOWS = frozenset({*blows.ROLLS, "risus-clash"})
    OUTCOMES = frozenset({"risus-drops", "advantage-spent"})
    HIDDEN_DICE = frozenset(blows.ROLLS)
    SETUP = (("button-ten-dice", "patch points 10 dice"),)

    read_move = staticmethod(moves.read)
    check_item = staticmethod(items.check_item)
    finished_item = staticmethod(items.finished_item)
    fight_lines = staticmethod(board.fight_lines)
    opening_text = staticmethod(board.opening_text)
    after_an_order = staticmethod(board.after_an_order)
    blow_lines = staticmethod(blows.round_lines)


CHAT = RisusChat()
