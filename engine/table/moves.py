"""Moves in a fight. A person's and the bot's are checked by the same rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine import names, told
from engine.events import Event, Illegal
from engine.fight import Move, SomeFight, Yield
from engine.habits import picks_after
from engine.orders import Habit, Intent, Plan
from engine.table import absence, battles, ladder, pace, rounds, routines
from engine.table.command import Act, action, aside, sequel
from engine.table.state import Battle, Cause, Game, Party, Seat
from engine.table.waiting import last_call, played_by_bot, player_facts, standing_orders

OWN_MOVES = ("plan", "asked")  # made by the bot, and by the player's own wish


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that a policy has chosen."""

    who: str
    move: Move
    reason: Event
    figures: tuple[Event, ...] = ()  # what the reason rests on, for the player and the GM


def may_see_order(game: Game, battle: Battle, who: str, user: int | None) -> bool:
    """Allies see an order. With no person on any other side, everyone may see a player's."""
    side = battle.fight.fighter(who).side
    people = [f for f in battle.fight.fighters if game.find_seat(f.id) or f.id in battle.taken_over]
    if game.find_seat(who) and all(fighter.side == side for fighter in people):
        return True
    seat = game.seat_of(user)
    own = {seat.id if seat else None, *(battle.taken_over if game.is_gm(user) else ())}
    return any(fighter.id in own and fighter.side == side for fighter in people)


def _ready(game: Game, act: Act, who: str) -> tuple[Game, Party]:
    """The fighter's party, once a player who was thought to be gone has been counted back in."""
    if seat := game.find_seat(who):
        if seat.benched:
            game = absence.returned(game, act, who)
        game = rounds.seen_player(game.with_seat(replace(game.seat(who), missed_running=0)), act)
    pace.check_playing(game)
    party = game.fighting(who)
    if party is None:
        raise Illegal("not-fighting", who=game.sheet(who).name)
    battle = battles.battle_of(party)
    if battle.halted:
        raise Illegal("fight-halted")
    return game.with_battle(party, replace(battle, streak=0)), party


@action("move")
def move(game: Game, act: Act, who: str, moves: Sequence[Move]) -> Game:
    """Make a move; or several, if all but the last leave the turn open."""
    game, party = _ready(game, act, who)
    fight: SomeFight = battles.battle_of(party).fight
    if not party.open and fight.to_move() == (who,):
        raise Illegal("round-not-open")
    if game.find_seat(who):
        game = ladder.heard(game, act, who)
        # A step only leads up to what was stated.
        if fight.under_way and any(each.kind != "move" for each in moves):
            game = intend(who, None).run(game, act)
        fight = battles.battle_of(game.party(party.id)).fight
    turn = fight.turn
    for each in moves:
        if fight.turn != turn:
            raise Illegal("turn-is-over")
        game = _noting(game, party.id, fight, who, each)
        if seat := game.find_seat(who):
            game = game.with_seat(replace(seat, picks=picks_after(seat.picks, fight.picked(each))))
        fight, events = fight.play(who, each, act.dice)
        act.events.extend(events)
    if fight.simultaneous and fight.turn == turn:
        act.tell(told.order_filed(who=fight.fighter(who).name))
    return battles.moved_on(game, act, party.id, fight)


@action("move_ahead")
def move_ahead(game: Game, act: Act, who: str) -> Game:
    """Take a turn before it has come. If it has come meanwhile, that is an ordinary move."""
    game, party = _ready(game, act, who)
    fight: SomeFight = battles.battle_of(party).fight
    if now := fight.post_move(who):
        return move(who, [now]).run(game, act)
    if (early := fight.ahead_of_turn(who)) is None:
        raise Illegal("stale")
    act.tell(told.turn_ended(who=fight.fighter(who).name))
    return battles.moved_on(game, act, party.id, early)


@sequel("automatic_move")
def automatic_move(game: Game, act: Act, party_id: str, choices: Sequence[Choice]) -> Game:
    party = game.party(party_id)
    battle, causes = battles.battle_of(party), played_by_bot(game, party)
    fight: SomeFight = battle.fight
    if _cannot_be_as_confirmed(battle, choices[0], causes[choices[0].who]):
        act.tell(told.not_as_written(who=game.sheet(choices[0].who).name))
        return _handed_back(intend(choices[0].who, None).run(game, act), party, choices[0].who)
    results: list[Event] = []
    for choice in choices:
        game = _noting(game, party_id, fight, choice.who, choice.move)
        if choice.reason.kind == "why-not-post":  # once is enough to say so
            game = intend(choice.who, None).run(game, act)
        if isinstance(choice.move, Yield):
            fight, events = fight.yielding(choice.who, act.dice)
        else:
            fight, events = fight.play(choice.who, choice.move, act.dice)
        results += events
    played = [(seat, choice) for choice in choices if (seat := game.find_seat(choice.who))]
    for seat, choice in played:
        turn = 0 if fight.simultaneous or "routines" in game.rules.has else battle.fight.turn
        written = int(seat.id in battle.heard and choice.reason.kind != "why-not-post")
        act.tell(
            told.automove(
                cause=causes[seat.id], round=party.round, turn=turn, written=written, **player_facts(seat)
            )
        )
        # The reason goes right under the move that it explains, not under everyone else's.
        own = [
            e
            for e in results
            if not fight.simultaneous or ("pool" in e.facts and e.facts["who"] == seat.name)
        ]
        results = [event for event in results if event not in own]
        act.events.extend(own)
        if "routines" not in game.rules.has:
            act.events.extend(_explanation(seat, choice, causes[seat.id]))
        elif not routines.perform(game, act, seat, fighting=True):
            act.tell(told.defends(who=seat.name))
    act.events.extend(results)
    if "routines" in game.rules.has and not played and causes[choices[0].who] == "missed":
        game = _gm_missed(game, act, party, list(causes))
    # A miss is counted after its move, so that the step does not weigh on the very roll that earned it.
    for seat, _ in played:
        if causes[seat.id] == "missed" and party.deadline:
            game = ladder.missed(game, act, seat.id, party.deadline)
            wasting = game.sheet(seat.id).wasting
            fight = fight.with_sheet(seat.id, replace(fight.fighter(seat.id).sheet, wasting=wasting))
        elif causes[seat.id] == "lagging" and seat.id not in party.answered + party.spared:
            if not (seat.owes or fight.simultaneous) and party.deadline:  # no prompt will name them
                act.tell(last_call(game, party, seat.id, party.deadline))
            game = ladder.owing(game, seat.id, party.deadline)
        elif causes[seat.id] in ("asked", "wrote") and fight.turn == battle.fight.turn:
            game = _handed_back(game, party, seat.id)
    willed = any(cause in OWN_MOVES for cause in causes.values())
    streak = 0 if willed else battle.streak + len(choices)
    game = game.with_battle(party, replace(battles.battle_of(game.party(party_id)), streak=streak))
    return battles.moved_on(game, act, party_id, fight)


def _cannot_be_as_confirmed(battle: Battle, choice: Choice, cause: Cause) -> bool:
    """Whoever has agreed to one move has not agreed to another in its place."""
    fight: SomeFight = battle.fight
    stated = battle.heard.get(choice.who)
    if fight.simultaneous or not (stated and stated.confirmed and cause in ("asked", "wrote")):
        return False
    return choice.reason.kind == "why-not-post" and not fight.meant(choice.who, stated)


def _handed_back(game: Game, before: Party, who: str) -> Game:
    """A player who confirmed one move has not given away the rest of their turn."""
    party = game.party(before.id)
    stated, battle = battles.battle_of(before).heard.get(who), battles.battle_of(party)
    if not (stated and stated.confirmed and battle.fight.under_way) or who in battle.heard:
        return game
    others = {each: why for each, why in battle.handed_over.items() if each != who}
    return game.with_party(replace(party, prompted=False, battle=replace(battle, handed_over=others)))


def _gm_missed(game: Game, act: Act, party: Party, enemies: list[str]) -> Game:
    """The bot has no move for an enemy. This is told once, at the last of those who share a turn."""
    if len(enemies) > 1:
        return game
    act.tell(told.enemies_wait())
    party = game.party(party.id)
    return game.with_party(replace(party, rounds_without_gm=party.rounds_without_gm + 1))


def _noting(game: Game, party_id: str, fight: SomeFight, who: str, made: Move) -> Game:
    party = game.party(party_id)
    battle = battles.battle_of(party)
    battle = battle.holding_fire(who, False) if made.kind == "attack" or fight.simultaneous else battle
    habit = replace(
        fight.habit_after(battle.habits.get(who, Habit()), who, made), spoken_of=None, hinted=None
    )
    heard = battle.heard.get(who)
    # Where turns are many, stated words hold through the steps that lead up to their move.
    if heard and (fight.simultaneous or heard.is_done_by(made)):
        battle = battle.hearing(who, None)
    return game.with_battle(party, replace(battle, habits={**battle.habits, who: habit}))


def _intents(earlier: Game, now: Game) -> Game:
    """What players have stated stands. Back in another turn, so does what they had stated for that one."""
    running = {party.battle.id: party.battle for party in now.parties if party.battle}
    for party in earlier.parties:
        old = party.battle
        if old and (new := running.get(old.id)):
            stated = new.heard if new.fight.turn == old.fight.turn else {**old.heard, **new.heard}
            heard = {
                who: intent
                for who, intent in stated.items()
                if all(map(old.fight.has, filter(None, (who, intent.target))))
            }
            earlier = earlier.with_battle(party, replace(old, heard=heard))
    return earlier


@aside("intend", _intents)
def intend(game: Game, act: Act, who: str, intent: Intent | None) -> Game:
    """The player has stated a move in words. Unless they make another, the bot makes that one."""
    party = game.fighting(who)
    if party is None:
        raise Illegal("stale")
    return game.with_battle(party, battles.battle_of(party).hearing(who, intent))


@aside("speak_of")
def speak_of(game: Game, act: Act, who: str, enemy: str | None, hinted: str | None = None) -> Game:
    """The bot still chooses the next move. But if that is an attack, it is on this enemy."""
    party = game.fighting(who)
    if party is None:
        raise Illegal("stale")
    battle = battles.battle_of(party)
    habit = replace(battle.habits.get(who, Habit()), spoken_of=enemy, hinted=hinted)
    return game.with_battle(party, replace(battle, habits={**battle.habits, who: habit}))


@aside("hold_fire")
def hold_fire(game: Game, act: Act, who: str, holds: bool) -> Game:
    """While it holds, the bot makes no attack for this character, even by a plan."""
    party = game.fighting(who)
    if party is None:
        raise Illegal("stale")
    return game.with_battle(party, battles.battle_of(party).holding_fire(who, holds))


@aside("promise")
def promise(game: Game, act: Act, party_id: str, who: str, shown: Move) -> Game:
    """The player has seen what the bot would do. While the position stands, the bot does that."""
    party = game.party(party_id)
    battle = battles.battle_of(party)
    stamp = f"{_grounds(game, battle, who)} {names.stamp(repr(shown))}"
    return game.with_battle(party, replace(battle, promises={**battle.promises, who: stamp}))


def promised(game: Game, battle: Battle, who: str) -> Move | None:
    grounds, _, stamp = battle.promises.get(who, "").partition(" ")
    if not stamp or grounds != _grounds(game, battle, who):
        return None
    fight: SomeFight = battle.fight
    return next((each for each in fight.legal_moves(who) if names.stamp(repr(each)) == stamp), None)


def _grounds(game: Game, battle: Battle, who: str) -> str:
    """The position and the player's wishes. An ally's order is not among them: it comes at any hour."""
    return names.stamp(
        repr((battle.fight.seen_by(""), standing_orders(game, battle, who), battle.plans.get(who)))
        + repr(battle.heard.get(who, "")).strip("'")
    )


def _explanation(seat: Seat, choice: Choice, cause: Cause) -> list[Event]:
    """The figures are for the player and the GM. So is the reason, when the player asked for the move."""
    player = (seat.player.user,) if seat.player else ()
    reason = replace(choice.reason, secret_to=player if cause in OWN_MOVES else None)
    return [*(replace(figure, secret_to=player) for figure in choice.figures), reason]


@action("file_plan")
def file_plan(game: Game, act: Act, who: str, plan: Plan | None) -> Game:
    """File a plan, or drop it. On the player's own turn it is played at once, however many came before."""
    game, party = _ready(game, act, who)
    battle = battles.battle_of(game.party(party.id))
    if "plans" not in game.rules.has:
        raise Illegal("no-plans")
    if not battle.fight.fighter(who).standing:
        raise Illegal("not-fighting", who=game.sheet(who).name)
    plans = {fighter: filed for fighter, filed in battle.plans.items() if fighter != who}
    act.tell(
        told.plan_filed(
            who=game.sheet(who).name, filed=int(plan is not None), turns=game.settings.planned_turns
        )
    )
    battle = battle.hearing(who, None)
    if plan and (plan.target or plan == Plan()):
        battle = battle.holding_fire(who, False)
    game = game.with_battle(party, replace(battle, plans=plans if plan is None else {**plans, who: plan}))
    game = ladder.heard(game, act, who)
    return pace.hand_over(game, party, [who], "plan") if plan and who in battle.fight.to_move() else game
