"""RW, as `bot.systems` knows it."""

from bot.systems.chat import Chat
from bot.systems.rw import blows, board, moves, sheets
from engine.rw.fight import RwFight


class RwChat(Chat[RwFight]):
    BLOWS = frozenset({*blows.DEEDS, "rw-new-hand", "rw-tie"})
    OUTCOMES = frozenset({"rw-shielded", "rw-wounded"})
    HIDDEN_DICE = frozenset({"rw-new-hand"})
    NUMBER_IS_DEFENCE = True

    read_move = staticmethod(moves.read)
    abilities_among = staticmethod(sheets.traits_among)
    check_item = staticmethod(sheets.check_item)
    finished_item = staticmethod(sheets.finished_item)
    fight_lines = staticmethod(board.fight_lines)
    opening_text = staticmethod(board.opening_text)
    mover_facts = staticmethod(board.mover_facts)
    before_an_attack = staticmethod(board.before_an_attack)
    no_such_attack = staticmethod(board.no_such_attack)
    lingering_penalty = staticmethod(board.lingering_penalty)
    table_dice = staticmethod(board.table_dice)
    blow_lines = staticmethod(blows.turn_lines)
    after_blows = staticmethod(blows.tie_line)


CHAT = RwChat()
