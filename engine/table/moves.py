"""Moves in a fight. A person's and the bot's are checked by the same rules."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.events import Event, Illegal
from engine.fight import Move, SomeFight
from engine.orders import Plan
from engine.table import absence, battles, ladder, pace, rounds
from engine.table.command import Act, action, sequel
from engine.table.state import Game, Party
from engine.table.waiting import played_by_bot


@dataclass(frozen=True, slots=True)
class Choice:
    """A move that a policy has chosen."""

    who: str
    move: Move
    reason: Event
    figures: tuple[Event, ...] = ()  # what the reason rests on, for the player and the GM


def order_is_public(game: Game, fight: SomeFight, who: str) -> bool:
    """Allies see an order. The whole chat may, when no player is on another side."""
    side = fight.fighter(who).side
    players = [fighter for fighter in fight.fighters if game.find_seat(fighter.id)]
    return game.find_seat(who) is not None and all(fighter.side == side for fighter in players)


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


@action
def move(game: Game, act: Act, who: str, moves: Sequence[Move]) -> Game:
    """Make a move; or several, if all but the last leave the turn open."""
    game, party = _ready(game, act, who)
    fight: SomeFight = battles.battle_of(party).fight
    if not party.open and fight.to_move() == (who,):
        raise Illegal("round-not-open")
    if game.find_seat(who):
        game = ladder.heard(game, act, who)
        fight = battles.battle_of(game.party(party.id)).fight
    turn = fight.turn
    for each in moves:
        if fight.turn != turn:
            raise Illegal("turn-is-over")
        fight, events = fight.play(who, each, act.dice)
        act.events.extend(events)
    if fight.simultaneous and fight.turn == turn:
        act.tell("order-filed", who=fight.fighter(who).name)
    return battles.moved_on(game, act, party.id, fight)


@sequel
def automatic_move(game: Game, act: Act, party_id: str, choices: Sequence[Choice]) -> Game:
    party = game.party(party_id)
    battle, causes = battles.battle_of(party), played_by_bot(game, party)
    fight: SomeFight = battle.fight
    explained = [(choice, seat) for choice in choices if (seat := game.find_seat(choice.who))]
    for choice, seat in explained:
        act.tell("automove", cause=causes[choice.who], round=party.round, **rounds.player_facts(seat))
    for choice in choices:
        fight, events = fight.play(choice.who, choice.move, act.dice)
        act.events.extend(events)
    for choice, seat in explained:
        facts = rounds.player_facts(seat)
        act.tell(choice.reason.kind, **{**choice.reason.facts, "mover": seat.name, "of": len(explained)})
        act.events.extend(replace(figure, secret_to=(int(facts["user"]),)) for figure in choice.figures)
    # A miss is counted after its move, so that the step does not weigh on the very roll that earned it.
    for _, seat in explained:
        if causes[seat.id] == "missed" and party.deadline:
            game = ladder.missed(game, act, seat.id, party.deadline)
            wasting = game.sheet(seat.id).wasting
            fight = fight.with_sheet(seat.id, replace(fight.fighter(seat.id).sheet, wasting=wasting))
        elif causes[seat.id] == "lagging" and seat.id not in party.answered + party.spared:
            game = ladder.owing(game, seat.id, party.deadline)
    own = any(cause in ("plan", "asked") for cause in causes.values())
    game = game.with_battle(party, replace(battle, streak=0 if own else battle.streak + len(choices)))
    return battles.moved_on(game, act, party_id, fight)


@action
def file_plan(game: Game, act: Act, who: str, plan: Plan | None) -> Game:
    """File a plan, or drop it. On the player's own turn it is played at once, however many came before."""
    game, party = _ready(game, act, who)
    battle = battles.battle_of(game.party(party.id))
    if battle.fight.simultaneous:
        raise Illegal("no-plans")
    if not battle.fight.fighter(who).standing:
        raise Illegal("not-fighting", who=game.sheet(who).name)
    plans = {fighter: filed for fighter, filed in battle.plans.items() if fighter != who}
    act.tell(
        "plan-filed", who=game.sheet(who).name, filed=int(plan is not None), turns=game.settings.planned_turns
    )
    game = game.with_battle(party, replace(battle, plans=plans if plan is None else {**plans, who: plan}))
    game = ladder.heard(game, act, who)
    return pace.hand_over(game, party, [who], "plan") if plan and who in battle.fight.to_move() else game
