"""Handing a request to its game system's policy."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from engine.events import event
from engine.fight import Move
from engine.orders import Intent
from policies.clock import Clock
from policies.request import Decision, Request
from policies.systems import policy_for
from policies.wishes import spared_by

PLAIN_WORDS = 0.05  # of the score: given up for the plainest reading of what a player wrote


def choose(request: Request, clock: Clock | None, seed: int | None) -> tuple[Decision, ...]:
    """With no clock, by the heuristic. So it is for enemies who are not cunning."""
    request = request.without_secrets()
    clock = clock if any(request.wits_of(who) == "cunning" for who in request.actors) else None
    decisions = policy_for(request.fight).decide(request, request.fight, clock, generator(seed))
    return tuple(_sparing(request, _as_written(request, decision)) for decision in decisions)


def _sparing(request: Request, decision: Decision) -> Decision:
    """Whoever holds fire, or has only a spared enemy to attack, defends, where the rules have such a move."""
    fight, who = request.fight, decision.who
    spared = spared_by(request.orders_of(who), request.plan_of(who), fight.enemies(fight.fighter(who)))
    holds = request.habit_of(who).holds_fire and who not in request.heard
    hits = decision.move.kind == "attack" and (holds or getattr(decision.move, "target", None) in spared)
    if not (hits and (defences := fight.likeliest(who, Intent("defend")))):
        return decision
    reason = event("why-no-attack-meant") if holds else event("why-wished", source="orders", wish="spare")
    return replace(decision, move=defences[0], reason=reason, exact=False, mix=((defences[0], 1.0),))


def _as_written(request: Request, decision: Decision) -> Decision:
    """What a player has stated holds, whatever it costs. The search settles only what they left open."""
    intent, reason = request.heard.get(decision.who), event("why-post")
    if intent is None:
        return _as_guessed(request, decision)
    several = len(request.fight.enemies(request.fight.fighter(decision.who))) > 1
    if intent.kind == "attack" and several and not (intent.target or intent.among):
        reason = event("why-post-unaimed")
    elif request.fight.simultaneous and not (intent.ability or intent.likely):
        open_to = {request.fight.picked(move) for move in request.fight.meant(decision.who, intent)}
        reason = event("why-post-open") if len(open_to) > 1 else reason
    # A step or a dive for cover that the policy has made for the stated move's sake.
    if decision.reason.kind == "why-wished" and decision.reason.facts["source"] == "plan":
        if (
            decision.move.kind == "move"
            and intent.kind == "attack"
            and intent.zone is None
            and not intent.cover
        ):
            return replace(decision, reason=event("why-post-reach"))
        decision = replace(decision, reason=reason)
    meant, values = request.fight.likeliest(decision.who, intent), dict(decision.alternatives)
    # Where turns are many the words are a plan, which never costs a fighter their last die.
    planned = not request.fight.simultaneous and intent.kind != "use" and not (intent.die and meant)
    if request.fight.simultaneous and (near := _near_the_best(meant, values)):
        # They come plainest first. Whoever wrote "I stab him" asked for no pump, and no odd cliché.
        # The target stays the search's own, since the allies' moves and reasons count on it.
        aim = getattr(decision.move, "target", None)
        plainest = next((move for move in near if getattr(move, "target", None) == aim), near[0])
        if plainest == decision.move != meant[0]:
            return decision  # its own reason says why it is not the plainest of all
        changed = replace(decision, move=plainest, exact=False, mix=((plainest, 1.0),))
        return replace(decision if plainest == decision.move else changed, reason=reason)
    if decision.move in meant or (planned and decision.reason == reason):
        return replace(decision, reason=reason)
    weighed = [move for move in meant if move in values]
    if not (weighed if planned and intent.kind != "flee" else meant):
        return replace(decision, reason=event("why-not-post")) if request.fight.under_way else decision
    move = max(weighed, key=values.__getitem__, default=meant[0])
    return replace(decision, move=move, reason=reason, exact=False, mix=((move, 1.0),))


def _as_guessed(request: Request, decision: Decision) -> Decision:
    """A post that states no clear move still aims an attack, and may hint at its cliché."""
    habit = request.habit_of(decision.who)
    if not habit.spoken_of or getattr(decision.move, "target", None) != habit.spoken_of:
        return decision
    decision = replace(decision, reason=event("why-spoken-of"))
    hinted = Intent("attack", habit.spoken_of, habit.hinted)
    moves = request.fight.meant(decision.who, hinted) if habit.hinted else ()
    if not moves or decision.move in moves:
        return decision
    return replace(decision, move=moves[0], exact=False, mix=((moves[0], 1.0),))


def _near_the_best(moves: Sequence[Move], values: Mapping[Move, float]) -> list[Move]:
    weighed = [move for move in moves if move in values]
    best = max(map(values.__getitem__, weighed), default=0)
    return [move for move in weighed if values[move] >= best - PLAIN_WORDS]


def generator(seed: int | None) -> np.random.Generator:
    return np.random.default_rng(None if seed is None else abs(seed))
