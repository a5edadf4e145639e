"""Random fights under random orders and plans: every move is legal, and every reason can be said."""

from dataclasses import replace
from random import Random

import pytest

from bot.views.wording import LANGUAGES, Wording
from engine import limits
from engine.dice import RandomDice
from engine.fight import Entrant, Terms
from engine.items import Item
from engine.orders import Orders, Plan
from engine.risus.fight import RisusFight
from engine.rw.fight import RwFight
from engine.sheet import Ability, Sheet
from policies.arena import course
from policies.heuristic import chances, heuristic
from policies.odds import odds
from policies.request import Request
from policies.search import search
from tests.policies import fights


def any_fight(random, system):
    size, packed = random.randint(2, 5), random.random() < 0.6
    if system == "rw":
        terms = fights.rw_terms(random, zones=packed)
        fight = fights.rw_fight(random, size, terms, random.randint(0, 1), armed=packed, packed=packed)
    else:
        fight = fights.risus_fight(random, size, random.choice((3, 5)), packed=packed)
    if size > 3 and random.random() < 0.4:
        fight = fight.with_fighter(replace(fight.fighters[1], side="wolves"))
    return fight


def any_wishes(random, fight):
    def maybe(*choices):
        return random.choice(choices) if random.random() < 0.25 else None

    names, ids = [f.name for f in fight.fighters], [f.id for f in fight.fighters]
    stance = random.choice(("bold", "bold", "steady", "careful"))
    orders = Orders(stance, maybe("Nobody", *names), maybe(*names), maybe(0, 0, 1), random.random() < 0.5)
    plan = Plan(maybe(*ids), maybe(*ids), maybe(0, 2, 3), bool(maybe(1)), maybe(*fights.NAMES), maybe(1, 2))
    return orders, plan


def checked(policy):
    def player(request, random):
        fight = request.fight
        wishes = {who: any_wishes(random, fight) for who in request.actors}
        request = Request(
            fight, request.actors, *({who: w[at] for who, w in wishes.items()} for at in (0, 1))
        )
        decisions = policy(request)
        assert tuple(decision.who for decision in decisions) == request.actors
        for decision in decisions:
            orders, values = request.orders[decision.who], [value for _, value in decision.alternatives]
            assert {move for move, _ in decision.alternatives} <= set(fight.legal_moves(decision.who))
            assert decision.move in dict(decision.mix).keys() & dict(decision.alternatives).keys()
            assert sum(share for _, share in decision.mix) == pytest.approx(1)
            assert all(0 <= value <= 1 for value in (*values, decision.value, decision.win_chance))
            assert values == pytest.approx(sorted(values, reverse=True), abs=1e-5)
            assert decision.move.kind != "use" or orders.spend_charges
            assert decision.move.kind != "flee" or orders.stance != "bold" or orders.flee_at
            best = dict(decision.alternatives)[decision.move] >= values[0] - 1e-6
            assert (decision.reason.facts["verdict"] == "proven") == (decision.exact and best)
            for language in LANGUAGES:
                assert Wording(language)(decision.reason.kind, **decision.reason.facts).endswith(".")
        return [decision.move for decision in decisions]

    return player


@pytest.mark.parametrize("system", ["risus", "rw"])
@pytest.mark.parametrize("seed", range(12))
def test_policies_play_whole_fights_legally(system, seed):
    random = Random(seed)
    fight = any_fight(random, system)
    player = checked(lambda request: search(request, 0.01, seed) if seed % 2 else heuristic(request, seed))
    for later in course(fight, {f.side: player for f in fight.fighters}, {}, RandomDice(random), random):
        assert sum(chances(later).values()) == pytest.approx(1)
    assert later.outcome() or later.stalled()


def largest(system):
    dice, sides = (limits.TRAIT_DICE, 6) if system == "rw" else (limits.CLICHE_DICE, limits.CLICHE_SIDES)
    abilities = tuple(Ability(f"Skill {number}", dice, sides) for number in range(limits.ABILITIES))
    items = (Item("Plate", "armour", bonus=limits.DEFENCE_DICE), Item("Gun", "weapon", bonus=limits.BONUS))
    fight = RwFight(terms=Terms(attack="each")) if system == "rw" else RisusFight()
    for seat in range(limits.FIGHTERS):
        fight = fight.adding(
            Entrant(f"f{seat}", "ab"[seat % 2], Sheet(f"F{seat}", abilities, items, health=1000))
        )
    return fights.under_way(Random(1), fight) if system == "rw" else fight


@pytest.mark.parametrize("system", ["risus", "rw"])
@pytest.mark.parametrize("size", [2, limits.FIGHTERS])
def test_fights_at_every_limit_get_a_legal_move_and_odds(system, size):
    fight = largest(system)
    fight = replace(fight, fighters=fight.fighters[:size], **({"mover": "f0"} if system == "rw" else {}))
    for (decision,) in (heuristic(Request(fight, ("f0",))), search(Request(fight, ("f0",)), 0.05)):
        assert not decision.exact
        assert fight.play("f0", decision.move, RandomDice(Random(1)))[0] != fight
    assert sum(odds(fight, {}, 0.05).chances.values()) == pytest.approx(1)
