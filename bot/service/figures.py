"""A policy's decision as the table records it: the move, the reason, and the figures behind it."""

from dataclasses import fields, is_dataclass

from engine.events import Event, Fact, event
from engine.fight import Move, SomeFight
from engine.table.moves import Choice
from policies.request import Decision, Option

OPTIONS_SHOWN = 4


def move_facts(fight: SomeFight, move: Move) -> dict[str, Fact]:
    """A move's own fields, with names in the place of ids."""
    assert is_dataclass(move)
    facts: dict[str, Fact] = {field.name: getattr(move, field.name) or 0 for field in fields(move)}
    if isinstance(target := facts.get("target"), str):
        facts["target"] = fight.fighter(target).name if fight.has(target) else "?"
    return {"item": 0} | facts | {"system": fight.system}


def figures(fight: SomeFight, decision: Decision) -> tuple[Event, ...]:
    """The move that was chosen, then the best of the others."""
    chosen = next(
        (o for o in decision.alternatives if o.move == decision.move), Option(decision.move, decision.value)
    )
    others = [option for option in decision.alternatives if option.move != decision.move]
    mixed = sum(chance > 0 for _, chance in decision.mix) > 1
    heading = event(
        "figures", who=fight.fighter(decision.who).name, exact=int(decision.exact), mixed=int(mixed)
    )
    return heading, *(
        event(
            "figure",
            percent=round(100 * option.value),
            exact=int(decision.exact),
            chosen=int(option is chosen),
            **move_facts(fight, option.move),
        )
        for option in [chosen, *others[: OPTIONS_SHOWN - 1]]
    )


def choice(fight: SomeFight, decision: Decision) -> Choice:
    return Choice(decision.who, decision.move, decision.reason, figures(fight, decision))
