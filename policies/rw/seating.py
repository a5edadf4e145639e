"""From the engine's fight, and its moves, to the board's positions."""

from collections.abc import Collection
from dataclasses import replace

from engine.rw import actions
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Enter, Flee, RwMove
from policies.graph import Position
from policies.rw.board import BETWEEN, FIRST, MOVING, NOBODY, Board, place
from policies.rw.pieces import BlankDice, body_of, potions_of, tray_of


class Seating:
    """Those who have yet to enter are taken to do so with their biggest trait. `spenders` may use potions."""

    def __init__(self, fight: RwFight, board: Board, spenders: Collection[str] = ()) -> None:
        self.fight, self.board, self._spenders = fight, board, spenders
        self._healable = {f.side for f in fight.standing() if f.id in spenders and potions_of(f)}
        self.seats = {fighter.id: seat for seat, fighter in enumerate(fight.fighters)}
        self.sides = list(dict.fromkeys(fighter.side for fighter in fight.fighters))
        turn = fight.mover or fight.last_mover or ""
        self.position: Position = (
            MOVING if fight.mover else BETWEEN,
            self.seats.get(turn, NOBODY),
            board.step * fight.run_of(fight.fighter(turn).side) if turn in self.seats else 0,
            *(number for fighter in fight.fighters for number in self._piece(fighter)),
        )

    def after(self, who: str, move: RwMove) -> Position:
        """With the move's dice still to be rolled."""
        fighter, seat, board = self.fight.fighter(who), self.seats[who], self.board
        row, at, run = list(self.position), place(seat), board.step * self.fight.run_of(fighter.side)
        if isinstance(move, Enter):
            row[at : at + 2] = self._piece(self._entered(fighter, move))
        elif isinstance(move, Flee):
            dice = fighter.sheet.ability(move.trait).current
            row[:FIRST], row[at] = (BETWEEN, seat, run + board.step), board.fleeing(row[at], dice)
        else:
            done = actions.perform(self.fight, fighter, move, BlankDice())
            row[:FIRST] = (BETWEEN, seat, run + board.step) if done.ends_turn else (MOVING, seat, run)
            for changed in done.fighters:
                at = place(self.seats[changed.id])
                if move.kind in ("attack", "support", "reroll"):  # most moves, and they leave bodies alone
                    row[at + 1] = board.tray_numbers[tray_of(changed)]
                else:
                    row[at : at + 2] = self._piece(changed)
                if changed.standing and not changed.hand:
                    damage = 1 if changed.id == who else done.damage
                    row[at : at + 2] = board.settled(row[at], row[at + 1], damage)
        return tuple(row)

    def _piece(self, fighter: RwFighter) -> tuple[int, int]:
        if fighter.standing and fighter.active is None:
            biggest = max(fighter.sheet.abilities, key=lambda trait: trait.current)
            fighter = self._entered(fighter, Enter(biggest.name))
        spends, healable = fighter.id in self._spenders, fighter.side in self._healable
        side = self.sides.index(fighter.side)
        body = body_of(fighter, side, self.fight.terms, spends=spends, healable=healable)
        return self.board.body_numbers[body], self.board.tray_numbers[tray_of(fighter)]

    def _entered(self, fighter: RwFighter, move: Enter) -> RwFighter:
        # With a mover named, the engine does not go on to settle initiative over blank dice.
        fight, _ = replace(self.fight, mover=fighter.id).play(fighter.id, move, BlankDice())
        return fight.fighter(fighter.id)
