"""The instant policy."""

from engine.events import event
from engine.fight import SomeFight
from policies.request import Decision, Option, Request


def heuristic(request: Request, seed: int | None = None) -> tuple[Decision, ...]:
    request, decisions = request.without_secrets(), []
    chance = chances(request.fight)[request.side]
    for who in request.actors:
        move = request.fight.legal_moves(who)[0]
        options = (Option(move, chance),)
        decisions.append(
            Decision(who, move, event("why-plain"), chance, False, options, ((move, 1),), chance)
        )
    return tuple(decisions)


def chances(fight: SomeFight) -> dict[str, float]:
    dice = {fighter.side: 0 for fighter in fight.fighters}
    for fighter in fight.standing():
        dice[fighter.side] += sum(ability.current for ability in fighter.sheet.abilities)
    return {side: count / max(1, sum(dice.values())) for side, count in dice.items()}
