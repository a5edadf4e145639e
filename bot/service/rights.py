"""Who may do what in a game. Nothing here knows how the request came."""

from dataclasses import dataclass
from enum import StrEnum

from engine.events import Illegal
from engine.table.command import Command
from engine.table.state import Game, Person


class Who(StrEnum):
    ANYONE = "anyone"  # even with no game
    VIEWER = "viewer"  # anyone who can see the game's chat
    PLAYER = "player"
    MEMBER = "member"  # a player or a GM
    GM = "gm"
    OWNER = "owner"  # the first GM

    def admits(self, game: Game | None, user: int) -> bool:
        if game is None or self in (Who.ANYONE, Who.VIEWER):
            return self is Who.ANYONE or game is not None
        player, gm = game.seat_of(user) is not None, game.is_gm(user)
        return {
            Who.PLAYER: player,
            Who.MEMBER: player or gm,
            Who.GM: gm,
            Who.OWNER: gm and game.gms[0].user == user,
        }[self]


@dataclass(frozen=True, slots=True)
class Actor:
    user: int
    admin: bool = False  # of the game's group, and asking in the open


# By their stored names. A command that is in none of these sets is the GM's.
# Anyone's, but only as themselves.
OWN_NAME = {
    "apply",
    "ask_for",
    "post",
    "whisper",
    "roll",
    "keep_note",
    "drop_note",
    "reveal_note",
}
OWN_SEAT = {"go_away", "come_back", "set_auto", "set_orders", "pass_round", "vacate", "file_plan", "promise"}
OWN_SEAT |= {"move", "move_ahead", "answer_call", "roll_pumped", "count", "advance", "choose_perk"}
OWN_SEAT |= {"hand_over", "pick_up", "equip", "use", "attempt", "intend", "withdraw", "spend"}
OWN_SEAT |= {"describe", "name_deputy", "give_up", "turn_up", "speak_of", "name_ability", "hold_fire"}
A_DEPUTYS = {"stand_in", "post_for", "move", "pass_round", "file_plan", "answer_call", "attempt", "intend"}
A_DEPUTYS |= {"speak_of", "name_ability", "hold_fire"}
OWNERS = {"add_gm", "remove_gm", "transfer"}
ADMINS = {*OWNERS, "end_game", "step_in"}
THE_BOTS = {"deadline", "open_next", "collect", "remind", "wake", "after_outage", "automatic_move", "depart"}
THE_BOTS |= {"set_off", "hiatus_begins", "hiatus_ends"}


def authorise(game: Game, actor: Actor, command: Command) -> None:
    name, arguments, seat = command.name, command.arguments, game.seat_of(actor.user)
    if actor.admin and name in ADMINS:
        return
    if name in OWNERS and not Who.OWNER.admits(game, actor.user):
        raise Illegal("not-owner")
    if name in OWN_NAME:
        (named,) = (arguments[key] for key in ("player", "user", "sender", "roller") if key in arguments)
        allowed = (named.user if isinstance(named, Person) else named) == actor.user
        allowed &= name in ("apply", "ask_for") or Who.MEMBER.admits(game, actor.user)
    else:
        own = name in OWN_SEAT and seat is not None and arguments["who"] == seat.id
        other = game.find_seat(str(arguments.get("who"))) if name in A_DEPUTYS and seat else None
        allowed = (
            own
            or (other is not None and other.deputy == actor.user)
            or (game.is_gm(actor.user) and name not in THE_BOTS)
        )
    if not allowed:
        raise Illegal("not-gm")
    if seat and seat.muted and not game.is_gm(actor.user) and name not in ("vacate", "give_up"):
        raise Illegal("muted")
