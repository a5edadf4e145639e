"""Everything that a game is, apart from the text of its posts. Instants are seconds since the epoch."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from engine import limits
from engine.dice import Critical
from engine.events import Illegal
from engine.fight import Stance, StoredFight
from engine.items import Item
from engine.orders import Habit, Intent, Orders, Plan, Temper
from engine.schedule import Schedule
from engine.settings import Settings, Step
from engine.sheet import Ability, Perk, Sheet
from engine.system import System
from engine.systems import SYSTEMS

# Why the bot makes a move instead of a person.
Cause = Literal[
    "npc", "vacant", "away", "auto", "plan", "asked", "gm", "lagging", "missed", "late", "finish", "wrote"
]
Pause = Literal["gm", "players-gone", "gm-gone", "unreachable"]


@dataclass(frozen=True, slots=True)
class Person:
    user: int
    name: str


@dataclass(frozen=True, slots=True)
class Away:
    until: int | None = None
    reason: str = ""
    offstage: bool = False  # kept out of new fights, instead of being played in them
    since: int | None = None  # if it is announced ahead


@dataclass(frozen=True, slots=True)
class Seat:
    """A character, and the player who has it. The character stays when the player goes."""

    id: str
    sheet: Sheet
    player: Person | None
    party: str

    orders: Orders = Orders()
    chose_stance: bool = False
    auto: bool = False
    away: Away | None = None

    step: int = 0  # on the absence ladder
    mood: Step = "move"
    missed_running: int = 0
    missed_at: int | None = None  # the last deadline that they missed
    owes: int | None = None  # they were not waited for, and must still post by then

    warnings: int = 0
    muted: bool = False
    muted_until: int | None = None
    wish: Ability | None = None  # a new ability that awaits the GM's approval
    picks: tuple[str, ...] = ()  # the clichés or traits that the player has lately chosen
    leave: Away | None = None  # an absence that has not begun
    deputy: int | None = None  # the user who may move and post for the character
    given_up_by: int | None = None  # the user who left it of their own will, so that no undo seats them again

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def benched(self) -> bool:
        return self.mood == "benched"

    @property
    def present(self) -> bool:
        """Whether someone can be expected to answer for the character."""
        return self.player is not None and not (self.away or self.benched or self.muted)

    @property
    def onstage(self) -> bool:
        return self.player is not None and not self.benched and not (self.away and self.away.offstage)


@dataclass(frozen=True, slots=True)
class Applicant:
    player: Person
    sheet: Sheet
    number: int  # so that the GM approves the very sheet that they have read
    takes: str | None = None  # the vacant seat that they ask for, instead of a new one


@dataclass(frozen=True, slots=True)
class Npc:
    """A non-player character. A fight gets a copy, so the sheet is fresh each time that it is used."""

    id: str
    sheet: Sheet
    stance: Stance = "bold"
    taken_over: bool = False
    temper: Temper = Temper()


@dataclass(frozen=True, slots=True)
class Battle:
    """A fight, and how the table is running it."""

    id: str
    fight: StoredFight
    stances: Mapping[str, Stance] = field(default_factory=dict)  # of each non-player fighter
    taken_over: tuple[str, ...] = ()
    plans: Mapping[str, Plan] = field(default_factory=dict)
    planned: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # (day, planned turns that day)
    handed_over: Mapping[str, Cause] = field(default_factory=dict)  # to the bot, for this turn only
    streak: int = 0  # automatic moves in a row
    halted: bool = False  # for the GM's ruling
    tempers: Mapping[str, Temper] = field(default_factory=dict)  # of the non-player fighters
    habits: Mapping[str, Habit] = field(default_factory=dict)
    promises: Mapping[str, str] = field(default_factory=dict)  # stamps of the moves that players were shown
    decided: bool = False  # the GM has been offered a quick end
    played_out: bool = False  # the bot makes everyone's moves
    heard: Mapping[str, Intent] = field(default_factory=dict)  # the moves that players have stated in words

    def holding_fire(self, who: str, holds: bool) -> "Battle":
        habit = self.habits.get(who, Habit())
        if habit.holds_fire == holds:
            return self
        return replace(self, habits={**self.habits, who: replace(habit, holds_fire=holds)})

    @property
    def stated(self) -> set[str]:
        """Those whose post states a move or, where all strike at once, speaks of one enemy."""
        aimed = (who for who, habit in self.habits.items() if habit.spoken_of and self.fight.simultaneous)
        return {*self.heard, *aimed}

    def hearing(self, who: str, intent: Intent | None) -> "Battle":
        others = {fighter: each for fighter, each in self.heard.items() if fighter != who}
        return replace(self, heard={**others, who: intent} if intent else others)


@dataclass(frozen=True, slots=True)
class Party:
    """A group of seats with a round of its own. There is one until the GM splits it."""

    id: str
    name: str = ""
    round: int = 0
    open: bool = False  # False between a round's end and the next one's start
    ticket: int = 0  # changes with every round and turn; a button is good for one ticket
    opened_at: int = 0
    deadline: int | None = None
    reminder: int | None = None
    prompted: bool = True
    answered: tuple[str, ...] = ()
    early: tuple[str, ...] = ()  # answered what the GM said between rounds
    spared: tuple[str, ...] = ()  # came too late for this round to be held against them
    gm_seen: bool = False
    rounds_without_gm: int = 0
    battle: Battle | None = None
    tried: tuple[str, ...] = ()  # only rolled, or were refused: still awaited, but it is no miss
    untold: bool = False  # the GM opened this round, but has said nothing since the last one ended
    topic: int | None = None  # in a forum, if it has one of its own


@dataclass(frozen=True, slots=True)
class Entry:
    """One character's part in a check or a contest."""

    who: str
    allowed: tuple[str, ...] = ()  # abilities; none named means any
    bare: bool = False  # has nothing that fits, and rolls only the free dice
    chosen: str | None = None
    offer: tuple[int, Critical] | None = None  # a roll of another ability, for the GM to accept
    bonus: int = 0  # the GM's
    pump: int = 0  # in a contest, until both have chosen
    named: str | None = None  # the ability that the player's post speaks of, for the bot to roll


@dataclass(frozen=True, slots=True)
class Call:
    """The GM's call for rolls."""

    id: str
    entries: tuple[Entry, ...]
    contest: bool = False
    free_dice: bool = False
    target: int | None = None
    secret: bool = False
    why: str = ""
    anyone: bool = False  # the first to roll answers for them all


@dataclass(frozen=True, slots=True)
class Patch:
    number: int
    at: int
    setting: str | None  # None for a rule in words
    text: str


@dataclass(frozen=True, slots=True)
class Note:
    """Lore, a quest, a place or a map."""

    id: str
    title: str
    text: str
    by: int
    at: int
    secret: bool = False  # for its author and the GMs
    photo: str | None = None
    source: tuple[int, int] | None = None  # the chat and the message that it was made from


@dataclass(frozen=True, slots=True)
class Screen:
    """The secrets that a game had when an admin of the group gave it a GM. They stay with the GMs before."""

    version: int  # the last log row behind it
    serial: int  # the last non-player character, check or note behind it
    keepers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Game:
    system: str
    title: str
    language: str
    gms: tuple[Person, ...]  # the first owns the game
    stage: Literal["setup", "playing", "ended"] = "setup"
    paused: Pause | None = None
    watched_until: int = 0  # the GM has told it to go on, so until then it does not pause itself
    deaf: bool = False  # the bot cannot see ordinary messages
    scene: str = ""

    schedule: Schedule = Schedule()
    settings: Settings = Settings()
    patches: tuple[Patch, ...] = ()
    perks: tuple[Perk, ...] = ()

    seats: tuple[Seat, ...] = ()
    applicants: tuple[Applicant, ...] = ()
    npcs: tuple[Npc, ...] = ()
    parties: tuple[Party, ...] = (Party("p0"),)
    calls: tuple[Call, ...] = ()
    stash: tuple[Item, ...] = ()  # what the party owns together
    ground: tuple[Item, ...] = ()

    serial: int = 0  # the source of ids and tickets
    throws: int = 0  # actions that have rolled dice; undo winds it back, so that the same dice come again

    departed: tuple[int, ...] = ()  # users who have left the group
    screens: tuple[Screen, ...] = ()  # oldest first
    hiatus: Away | None = None  # a pause with dates
    fight_schedule: Schedule | None = None  # if fights have a pace of their own
    unfit: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # clichés, by the kind of fight
    notes: tuple[Note, ...] = ()
    met: tuple[str, ...] = ()  # the non-player characters whom the players know of, by name

    @property
    def rules(self) -> System:
        return SYSTEMS[self.system]

    def is_gm(self, user: int | None) -> bool:
        return any(gm.user == user for gm in self.gms) and user not in self.departed

    def has_applied(self, user: int) -> bool:
        return any(each.player.user == user for each in self.applicants)

    def seat_of(self, user: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player and seat.player.user == user), None)

    def find_seat(self, who: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.id == who), None)

    def seat(self, who: str) -> Seat:
        seat = self.find_seat(who)
        if seat is None:
            raise Illegal("not-a-seat")
        return seat

    def party(self, party: str) -> Party:
        found = next((each for each in self.parties if each.id == party), None)
        if found is None:
            raise Illegal("stale")
        return found

    def schedule_of(self, party: Party) -> Schedule:
        return (party.battle and self.fight_schedule) or self.schedule

    def members(self, party: Party) -> list[Seat]:
        return [seat for seat in self.seats if seat.party == party.id]

    def fighting(self, who: str) -> Party | None:
        """The party whose fight this character is in, standing or not."""
        return next((party for party in self.parties if party.battle and party.battle.fight.has(who)), None)

    def sheets(self) -> dict[str, Sheet]:
        """Everyone by id: seats, non-player characters and their copies in fights."""
        fighters = [f for party in self.parties if party.battle for f in party.battle.fight.fighters]
        known = {seat.id: seat.sheet for seat in self.seats} | {f.id: f.sheet for f in fighters}
        return known | {npc.id: npc.sheet for npc in self.npcs}

    def sheet(self, who: str) -> Sheet:
        sheet = self.sheets().get(who)
        if sheet is None:
            raise Illegal("stale")
        return sheet

    def keeps_secret(self, who: str) -> bool:
        """Where the GM is the rules, an enemy's numbers are the GM's alone, even in a fight."""
        return "routines" in self.rules.has and not self.find_seat(who)

    def having_met(self, people: Iterable[str]) -> "Game":
        return replace(self, met=tuple(dict.fromkeys((*self.met, *people)))[-2 * limits.NPCS :])

    def numbered(self) -> tuple["Game", int]:
        return replace(self, serial=self.serial + 1), self.serial + 1

    def with_seat(self, changed: Seat) -> "Game":
        return replace(self, seats=tuple(changed if seat.id == changed.id else seat for seat in self.seats))

    def with_party(self, changed: Party) -> "Game":
        return replace(
            self, parties=tuple(changed if party.id == changed.id else party for party in self.parties)
        )

    def with_battle(self, party: Party, battle: Battle | None) -> "Game":
        return self.with_party(replace(self.party(party.id), battle=battle))

    def with_sheet(self, who: str, sheet: Sheet) -> "Game":
        """Change a sheet. While its character is in a fight, the fight's copy is the one that counts."""
        if (party := self.fighting(who)) and party.battle:
            return self.with_battle(
                party, replace(party.battle, fight=party.battle.fight.with_sheet(who, sheet))
            )
        if seat := self.find_seat(who):
            return self.with_seat(replace(seat, sheet=sheet))
        return replace(
            self, npcs=tuple(replace(npc, sheet=sheet) if npc.id == who else npc for npc in self.npcs)
        )
