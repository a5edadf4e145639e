"""One stored game within a unit of work: commands go in, and log rows come out."""

from copy import copy
from dataclasses import dataclass, replace

from bot.service import codec
from bot.service.dice import SeededDice
from bot.service.rights import Actor, authorise
from bot.store.records import Entry, StoredGame
from bot.store.work import Work
from engine import limits, told
from engine.events import Event, Illegal
from engine.table import endings, pace
from engine.table.command import Command
from engine.table.play import play
from engine.table.state import Battle, Game
from engine.table.timers import next_attention
from engine.table.waiting import played_by_bot
from policies.heuristic import chances
from scheduler.calendar import WallCalendar

CALENDAR = WallCalendar()
DECIDED = 97  # per cent: a side's chance at which the GM is offered a quick end
PLAY_BYTES = 250  # more than a move adds to a game, and less than an item does


@dataclass(frozen=True, slots=True)
class Told:
    version: int  # of the log row that holds it
    event: Event


def step(stored: StoredGame, game: Game, command: Command, now: int) -> tuple[Game, list[Event], SeededDice]:
    """Play a command with the game's own dice."""
    # No undo takes an aside back, so its dice go by the log's length, which only grows.
    aside = command.role == "aside"
    dice = SeededDice(f"{stored.seed}/aside/{stored.version}" if aside else f"{stored.seed}/{game.throws}")
    after, events = play(game, command, dice, now, CALENDAR)
    return replace(after, throws=after.throws + 1) if dice.rolled and not aside else after, events, dice


class Table:
    def __init__(self, work: Work, stored: StoredGame) -> None:
        self.work = work
        self.stored = stored
        self.game = codec.game_of(stored)
        self.told: list[Told] = []  # not yet announced
        self._first = stored

    @classmethod
    def create(cls, work: Work, chat_id: int, topic_id: int, game: Game) -> "Table":
        command = pace.create()
        _, events = play(game, command, SeededDice(""), work.now, CALENDAR)
        entry = Entry(game.gms[0].user, codec.command_json(command), (), codec.events_json(events))
        table = cls(
            work, work.new_game(chat_id, topic_id, codec.game_json(game), entry, members=members(game))
        )
        table.told = [Told(0, each) for each in events]
        return table

    def copy(self) -> "Table":
        twin = copy(self)
        twin.told = list(self.told)
        return twin

    def rewind(self) -> None:
        """To where it was opened, once its unit of work has been discarded."""
        self.stored, self.game, self.told = self._first, codec.game_of(self._first), []

    def act(self, actor: Actor, command: Command) -> list[Event]:
        """The one way in for what a person asks for."""
        authorise(self.game, actor, command)
        return self.do(command, actor.user)

    @property
    def topics(self) -> tuple[int | None, ...]:
        """Where in its chat the game is played."""
        return (self.stored.topic_id, *(party.topic for party in self.game.parties))

    def do(self, command: Command, by: int | None = None, *, always_log: bool = False) -> list[Event]:
        """Play the bot's own command, or one that is authorised, and save the result.

        One that changes nothing and tells nothing leaves no row.
        """
        game, events, dice = step(self.stored, self.game, command, self.work.now)
        if game == self.game and not events and not always_log:
            return []
        chart = _chances(self.game, game) if "policy" in game.rules.has else []
        events += chart
        before = self.stored
        self.stored = self.work.save_game(
            self.stored,
            codec.game_json(game),
            Entry(by, codec.command_json(command), dice.rolled, codec.events_json(events)),
            due_at=next_attention(game, CALENDAR, self.work.now),
            ended=game.stage == "ended",
            members=members(game),
        )
        if by is not None:
            _check_size(before, self.stored)
        self.game = codec.remember(self.stored, game)
        self.told += [Told(self.stored.version, each) for each in events]
        for party in game.parties if chart else ():
            battle = party.battle
            # While the bot has moves to make, the fight may be over before the GM can answer.
            if not battle or battle.decided or played_by_bot(game, party):
                continue
            if (side := sure_winner(battle)) and endings.ripe(battle, side):
                self.do(endings.offer_ending(party.id, side))
        return events


def sure_winner(battle: Battle, percent: int = DECIDED) -> str | None:
    """The side that has at least this chance."""
    odds = chances(battle.fight.seen_by(""))
    return next((side for side, chance in odds.items() if 100 * chance >= percent), None)


def members(game: Game) -> set[int]:
    people = (*game.gms, *(seat.player for seat in game.seats))
    return {person.user for person in people if person and person.user not in game.departed}


def _check_size(before: StoredGame, after: StoredGame) -> None:
    """At its limit a game goes on and can shrink, but takes nothing new."""
    if 4 * len(after.sound_state()) > limits.GAME_BYTES:
        old, new = (len(each.sound_state().encode()) for each in (before, after))
        if new > limits.GAME_BYTES and new - old > PLAY_BYTES:
            raise Illegal("game-too-big", limit=limits.GAME_BYTES // 10**6)


def _chances(before: Game, after: Game) -> list[Event]:
    """A point on the chronicle's chart for each fight that has begun, or moved on by a turn."""
    turns = {party.battle.id: party.battle.fight.turn for party in before.parties if party.battle}
    points = []
    for battle in (party.battle for party in after.parties if party.battle):
        if turns.get(battle.id) != battle.fight.turn:
            odds = chances(battle.fight.seen_by(""))
            percents = [round(100 * chance) for chance in odds.values()]
            points.append(told.chances(battle=battle.id, sides=list(odds), percents=percents))
    return points
