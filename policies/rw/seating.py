"""From the engine's fight, and its moves, to the board's positions."""

from dataclasses import replace

from engine.rw import actions
from engine.rw.fight import RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Enter, Flee, RwMove
from policies.graph import Position
from policies.rw.board import BETWEEN, MOVING, NOBODY, Board
from policies.rw.pieces import BlankDice, body_of, tray_of


class Seating:
    """Those who have yet to enter are taken to do so with their biggest trait."""

    def __init__(self, fight: RwFight, board: Board) -> None:
        self.fight, self.board = fight, board
        self.seats = {fighter.id: seat for seat, fighter in enumerate(fight.fighters)}
        self.sides = list(dict.fromkeys(fighter.side for fighter in fight.fighters))
        turn = fight.mover or fight.last_mover or ""
        self.position: Position = (
            MOVING if fight.mover else BETWEEN,
            self.seats.get(turn, NOBODY),
            *(number for fighter in fight.fighters for number in self._piece(fighter)),
        )

    def after(self, who: str, move: RwMove) -> Position:
        """With the move's dice still to be rolled."""
        fighter, seat, board = self.fight.fighter(who), self.seats[who], self.board
        row, at = list(self.position), 2 + 2 * seat
        if isinstance(move, Enter):
            row[at : at + 2] = self._piece(self._entered(fighter, move))
        elif isinstance(move, Flee):
            dice = fighter.sheet.ability(move.trait).current
            row[:2], row[at] = (BETWEEN, seat), board.fleeing(row[at], dice)
        else:
            done = actions.perform(self.fight, fighter, move, BlankDice())
            row[:2] = BETWEEN if done.ends_turn else MOVING, seat
            for changed in done.fighters:
                at = 2 + 2 * self.seats[changed.id]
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
        body = body_of(fighter, self.sides.index(fighter.side), self.fight.terms)
        return self.board.body_numbers[body], self.board.tray_numbers[tray_of(fighter)]

    def _entered(self, fighter: RwFighter, move: Enter) -> RwFighter:
        # With a mover named, the engine does not go on to settle initiative over blank dice.
        fight, _ = replace(self.fight, mover=fighter.id).play(fighter.id, move, BlankDice())
        return fight.fighter(fighter.id)
