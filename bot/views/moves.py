"""Legal moves as buttons, at most three taps deep: the kind of move, a group of them, the move."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.service.figures import move_facts
from bot.views.buttons import Button, button, grid
from bot.views.events import move_text
from bot.views.fights import dice_text
from bot.views.orders import AT_ONCE
from bot.views.wording import Html, Wording, joined, lines, plain
from engine import names
from engine.events import Fact
from engine.fight import Move, SomeFight
from engine.orders import Intent
from engine.table.state import Game, Party
from engine.table.waiting import awaited, open_call
from policies.request import Decision

PHONE_LABEL = 36  # characters
FLAT = 12  # so many moves are shown at once, without a step in between
OTHER_MOVES = 3  # offered beside the one that the bot means to make


@dataclass(frozen=True, slots=True)
class Turn:
    """One fighter's choice of moves."""

    fight: SomeFight
    who: str
    ticket: int

    @property
    def moves(self) -> Sequence[Move]:
        return self.fight.choices(self.who)

    def stamp(self, move: Move) -> str:
        """Names a move and the dice that it was offered for, so that a second or a late tap finds nothing."""
        return names.stamp(repr((move, self.fight.fighter(self.who))))

    def group(self, move: Move) -> str:
        return names.stamp(_group_label(move_facts(self.fight, move)))

    def facts(self, move: Move) -> dict[str, Fact]:
        """For a button. The die that is spent has its bonus beside it, or a 4 would seem to take a 5."""
        facts, bonus = move_facts(self.fight, move), self.fight.bonus(self.who, move)
        return facts | {"die": f"{facts['die']}{bonus:+}"} if bonus else facts

    def button(self, label: str, *path: str) -> Button:
        return button(label, " ".join(("act", self.who, *path)), ticket=self.ticket)


def turn_buttons(say: Wording, game: Game, party: Party) -> list[list[Button]]:
    """Under a prompt, which all those awaited share."""
    waiting = awaited(game, party)
    if not waiting:
        return []
    if not party.battle:
        if calls := [call for who in waiting if (call := open_call(game, who))]:
            return [
                [button(say.label("button-answer"), f"answer {call} me")]
                for call in dict.fromkeys(c.id for c in calls)
            ]
        whose = f"{party.name}: " if party.name else ""
        return [[button(whose + say.label("button-pass"), "pass", ticket=party.ticket)]]
    fight: SomeFight = party.battle.fight
    players = [who for who in waiting if game.find_seat(who)]
    if fight.post_move(waiting[0]):
        label, command = ("button-routine", "pass") if players else ("button-turn-done", f"next #{party.id}")
        return [[button(say.label(label), command, ticket=party.ticket)]]
    kinds = dict.fromkeys(move.kind for who in players for move in fight.choices(who))
    buttons = [button(say.label(f"kind-{kind}"), f"act me {kind}", ticket=party.ticket) for kind in kinds]
    buttons += [
        Turn(fight, who, party.ticket).button(f"🎭 {game.sheet(who).name}")
        for who in waiting
        if who not in players
    ]
    if not players:
        return grid(buttons)
    if "plans" not in game.rules.has:
        return [*grid(buttons, 3), [button(say.label("button-best"), "pass", ticket=party.ticket)]]
    plans = [
        button(say.label("button-plan-best"), "plan best", ticket=party.ticket),
        button(say.label("button-plan"), "plan"),
    ]
    return [*grid(buttons, 3), plans]


def intent_buttons(say: Wording, turn: Turn, decision: Decision) -> list[list[Button]]:
    """The bot's move, the best of each other kind or target, and the way to all the rest."""
    sorts: dict[object, Move] = {}
    for move in (decision.move, *(option.move for option in decision.alternatives)):
        sorts.setdefault((move.kind, move_facts(turn.fight, move).get("target")), move)
    others = list(sorts.values())[1 : 1 + OTHER_MOVES]
    return [
        [turn.button(say.label("button-do-it"), "do", turn.stamp(decision.move))],
        *([turn.button(plain(move_text(say, turn.facts(m))), "do", turn.stamp(m))] for m in others),
        [turn.button(say.label("button-other-moves"))],
    ]


def intent_text(say: Wording, fight: SomeFight, intent: Intent) -> Html:
    aims = [fight.fighter(each).name for each in (intent.target, *intent.among) if each and fight.has(each)]
    target = f" → {' / '.join(aims)}" if aims else ""
    how = " ".join(filter(None, (intent.ability, f"+{intent.pump}" if intent.pump else "")))
    cover = say("kind-cover") if intent.cover and intent.kind != "cover" else ""
    step = "" if intent.zone is None else say("to-zone", zone=intent.zone)
    what = "" if intent.kind == "move" else joined([say(f"kind-{intent.kind}"), target], "")
    return joined([step, cover, what, intent.item or "", how])


def least_pumped(fight: SomeFight, meant: Sequence[Move]) -> list[Move]:
    """Of moves that come plainest first."""
    pumps = [move_facts(fight, move).get("pump") for move in meant]
    return [move for move, pump in zip(meant, pumps, strict=True) if pump == pumps[0]]


def heard_moves(say: Wording, game: Game, turn: Turn, intent: Intent) -> list[list[Button]]:
    """One tap for the move that a post states, or for each way to settle what it leaves open."""
    fight = turn.fight
    # A plan would go on to attack, which a step or a dive for cover does not ask for.
    at_once = (intent.kind, intent.zone) == ("cover", None) or intent.kind == "move"
    at_once = intent.kind in ("use", "enter", "switch") or (at_once and bool(fight.meant(turn.who, intent)))
    if "plans" in game.rules.has and not at_once:
        me, step = fight.fighter(turn.who), "" if intent.zone is None else f" zone {intent.zone}"
        first = step + " cover" * intent.cover
        others = {"attack": fight.enemies(me), "support": fight.allies(me)}.get(intent.kind, [])
        others = [each for each in others if each.id in intent.among] or others
        aim = "target" if intent.kind == "attack" else "support"
        plans = {each.name: f"{aim} #{each.id}{first}" for each in others if intent.target in (None, each.id)}
        plans = plans or {plain(intent_text(say, fight, intent)): first.strip() or f"flee {AT_ONCE}"}
        return grid(
            button(say.label("button-as-plan", aim=name), f"plan best {plan}") for name, plan in plans.items()
        )
    ways = least_pumped(fight, fight.likeliest(turn.who, intent))[:OTHER_MOVES]
    labels = [plain(move_text(say, turn.facts(move))) for move in ways]
    # A phone cuts off the end of a long label, which is where the ways differ.
    if intent.target and any(len(label) > PHONE_LABEL for label in labels):
        labels = [_label(say, turn, move, False) for move in ways]
    return [
        [turn.button(f"✓ {label}", "do", turn.stamp(move))] for label, move in zip(labels, ways, strict=True)
    ]


def heard_buttons(
    say: Wording, game: Game, turn: Turn, intent: Intent, *, followed: bool
) -> list[list[Button]]:
    rows = heard_moves(say, game, turn, intent) or [[button(say.label("button-in-my-turn"), "as_heard")]]
    planned = any(each.tap and each.tap.command.startswith("plan") for row in rows for each in row)
    settled = intent.target or intent.kind in ("cover", "move")
    if (
        planned
        and settled
        and (turn.fight.meant(turn.who, intent) or not (turn.moves and turn.fight.under_way))
    ):
        rows.insert(0, [button(say.label("button-just-this-move"), "as_heard")])
    other = [turn.button(say.label("button-other-moves"))] if turn.moves else []
    return [*rows, [*other, *([button(say.label("button-not-that"), "unhear")] if followed else [])]]


def move_menu(say: Wording, turn: Turn, moves: Sequence[Move]) -> tuple[Html, list[list[Button]]]:
    """The next step towards one of these moves."""
    fight = turn.fight
    kinds = list(dict.fromkeys(move.kind for move in moves))
    targets = {move_facts(fight, move).get("target", "") for move in moves}
    if len(kinds) > 1:
        buttons, hint = [each for kind in kinds for each in _ways_in(say, turn, moves, kind)], ""
    elif buttons := _groups(turn, moves):
        hint = "hint-target" if fight.simultaneous and kinds == ["attack"] else "hint-group"
    else:
        # The moves that take most come first.
        moves = sorted(moves, key=lambda move: -len(getattr(move, "take", ())))
        buttons = [turn.button(_label(say, turn, m, len(targets) > 1), "do", turn.stamp(m)) for m in moves]
        hint = f"hint-{fight.system}-{kinds[0]}"
    target = f" → {targets.pop()}" if len(targets) == 1 and "" not in targets else ""
    kind = say(f"kind-{kinds[0]}") if len(kinds) == 1 else ""
    title = say("menu-move", who=fight.fighter(turn.who).name, kind=kind, target=target)
    return lines([title, say(hint) if hint and say.has(hint) else "", _hands(fight, turn.who, moves)]), grid(
        buttons, 3
    )


def _groups(turn: Turn, moves: Sequence[Move], prefix: str = "") -> list[Button]:
    """A button for each group of moves of one kind; none, if they are few enough to show at once."""
    groups = {turn.group(move): move for move in moves}
    if len(moves) <= FLAT or len(groups) == 1:
        return []
    return [
        turn.button(prefix + _group_label(turn.facts(move)), move.kind, group)
        for group, move in groups.items()
    ]


def _ways_in(say: Wording, turn: Turn, moves: Sequence[Move], kind: str) -> list[Button]:
    """A menu of all kinds has cost a tap already, so it goes straight to the groups, if any."""
    label = say.label(f"kind-{kind}")
    return _groups(turn, [move for move in moves if move.kind == kind], f"{label}: ") or [
        turn.button(label, kind)
    ]


def _hands(fight: SomeFight, who: str, moves: Sequence[Move]) -> Html:
    """The dice on the table that these moves are about, since a long menu pushes the board off the screen."""
    concerned = {who, *(getattr(move, "target", None) for move in moves)}
    return lines(dice_text(fighter) for fighter in fight.standing() if fighter.id in concerned)


def _label(say: Wording, turn: Turn, move: Move, name_the_target: bool) -> str:
    """The menu's title has said what kind of move it is, so the button need not."""
    facts = turn.facts(move)
    if not say.has(f"move-{turn.fight.system}-{move.kind}.short"):
        return plain(move_text(say, facts))
    short = plain(move_text(say, facts, "short"))
    return f"{facts['target']}: {short}" if name_the_target else short


def _group_label(facts: dict[str, Fact]) -> str:
    """Moves are grouped by what is spent on them, and by their target."""
    spent = facts.get("item") or facts.get("sacrifice") or facts.get("die")
    return " → ".join(str(part) for part in (spent, facts.get("target")) if part)
