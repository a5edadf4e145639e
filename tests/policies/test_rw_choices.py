"""What the RW policies choose in small scenes, and the reasons that they give."""

from dataclasses import replace

import pytest

from engine.fight import Terms
from engine.items import Item
from engine.orders import Orders, Plan
from engine.rw.fight import Dropped, RwFight
from engine.rw.fighter import RwFighter
from engine.rw.moves import Attack, Cover, Enter, Equip, Flee, Go, PickUp, Support, Switch, Use
from engine.sheet import Ability, Sheet
from policies.heuristic import heuristic
from policies.request import Request
from policies.search import search

BOLD = Orders("bold")
FIELD = Terms(cover=(0, 0, 0, 0))
RIFLE = Item("Rifle", "weapon", weapon_type=3)


def fighter(name, hand, traits=(3,), health=2, items=(), wounds=0, **more):
    """Ann and Bea are the party."""
    names = zip(("Hunter", "Scout"), traits, strict=False)
    abilities = tuple(Ability(trait, dice, used=trait == "Hunter") for trait, dice in names)
    sheet, side = Sheet(name, abilities, items, wounds=wounds), "party" if name in ("Ann", "Bea") else "enemy"
    more = {"active": "Hunter"} | more
    return RwFighter(name.lower(), side, sheet, max_health=health + wounds, own=hand, **more)


def decided(*fighters, orders=BOLD, plan=None, policy=heuristic, **fight):
    fight = RwFight(fighters, **{"mover": "ann"} | fight)
    (decision,) = policy(Request(fight, ("ann",), {"ann": orders}, {"ann": plan or Plan()}))
    return decision


def searching(request):
    return search(request, 60)


@pytest.mark.parametrize("policy", [heuristic, searching])
def test_it_finishes_the_last_enemy_and_says_so(policy):
    decision = decided(fighter("Ann", (1, 5), (2,), 1), fighter("Orc", (2, 3), (2,), 1), policy=policy)
    assert (decision.move, decision.value) == (Attack(5, "orc", (2, 3)), 1)
    assert (decision.reason.kind, decision.reason.facts["target"]) == ("why-wins", "Orc")
    assert decision.reason.facts["verdict"] == ("proven" if policy is searching else "clear")


def test_a_blow_that_defence_turns_is_not_called_a_wound():
    orc = fighter("Orc", (2,), armour=(6,))
    assert decided(fighter("Ann", (2, 3)), orc).reason.kind == "why-empties"


def test_it_switches_rather_than_spend_its_last_die():
    decision = decided(fighter("Ann", (1,), (3, 3), 1), fighter("Orc", (3, 4)))
    assert (decision.move, decision.reason.kind) == (Switch("Scout"), "why-switch-in-time")


def test_it_rerolls_when_no_die_can_hit():
    assert decided(fighter("Ann", (1, 1, 2)), fighter("Orc", (5, 6))).move.kind == "reroll"


def test_it_gives_an_ally_a_die_when_that_is_best():
    fighters = (fighter("Ann", (1,), (1,), 1), fighter("Bea", (5,), (2,), 1), fighter("Orc", (4,), (2,), 1))
    assert decided(*fighters).move == Support(1, "bea")


def test_the_careful_flee_a_lost_fight_and_the_bold_do_not():
    fighters = (fighter("Ann", (1,), (4,), 1), fighter("Orc", (2, 2, 3), (4, 4), 3))
    assert decided(*fighters, orders=Orders("careful")).move == Flee("Hunter")
    assert decided(*fighters).move.kind != "flee"


def test_it_enters_with_a_trait_and_a_plan_can_name_which():
    fighters = (fighter("Ann", (), (4, 1), active=None), fighter("Orc", (4, 5, 6)))
    assert decided(*fighters, mover=None).move == Enter("Hunter")
    assert decided(*fighters, mover=None, plan=Plan(switch_to="Scout")).move == Enter("Scout")


def test_with_bare_hands_it_closes_on_a_rifle():
    orc = fighter("Orc", (2, 3), items=(RIFLE,), zone=2)
    decision = decided(fighter("Ann", (4, 5, 6), zone=1), orc, terms=FIELD)
    assert (decision.move, decision.reason.kind) == (Go(2), "why-closes")


def test_with_a_rifle_it_opens_the_distance_from_a_brawler():
    ann = fighter("Ann", (1, 2), items=(replace(RIFLE, bonus=3),))
    decision = decided(ann, fighter("Orc", (4, 5, 6)), terms=FIELD)
    assert (decision.move, decision.reason.kind) == (Go(1), "why-opens")


def test_it_takes_cover_under_fire():
    ann, orc = fighter("Ann", (1,), health=1, items=(RIFLE,)), fighter("Orc", (5, 6), items=(RIFLE,), zone=3)
    decision = decided(ann, orc, terms=Terms(cover=(2, 0, 0, 0)))
    assert (decision.move, decision.reason.kind) == (Cover(), "why-shelter")


def test_it_takes_up_the_weapon_that_reaches_and_leaves_junk_lying():
    orc, ann = fighter("Orc", (2, 3), items=(RIFLE,), zone=3), fighter("Ann", (5, 6, 6))
    carrying = fighter("Ann", (5, 6, 6), items=(replace(RIFLE, held=False),))
    assert decided(carrying, orc, terms=FIELD).move == Equip("Rifle")
    decision = decided(ann, orc, terms=FIELD, ground=(Dropped(0, Item("Boot")), Dropped(0, RIFLE)))
    assert decision.move == PickUp("Rifle")
    assert PickUp("Boot") not in dict(decision.alternatives)


def test_a_medkit_is_spent_only_under_orders_that_allow_it():
    ann = fighter("Ann", (1,), (4,), 1, items=(Item("Medkit", heals=2),), wounds=2)
    fighters = (ann, fighter("Orc", (5, 6)))
    assert decided(*fighters, orders=Orders("bold", spend_charges=True)).move == Use("Medkit", "ann")
    assert decided(*fighters).move.kind != "use"


CROWD = (
    fighter("Ann", (4, 5, 6), (3, 3)),
    fighter("Bea", (1,)),
    fighter("Orc", (2,)),
    fighter("Ogre", (3, 6, 6)),
)


@pytest.mark.parametrize(
    ("plan", "wanted"),
    [
        (Plan(target="ogre"), {"kind": "attack", "target": "ogre"}),
        (Plan(support="bea"), {"kind": "support", "target": "bea"}),
        (Plan(zone=3), {"kind": "move", "zone": 1}),
        (Plan(zone=0, cover=True), {"kind": "cover"}),
        (Plan(switch_at=3), {"kind": "switch", "trait": "Scout"}),
        (Plan(flee_at=2), {"kind": "flee"}),
    ],
)
def test_a_plan_is_followed_and_the_reason_names_it(plan, wanted):
    decision = decided(*CROWD, plan=plan, terms=Terms(cover=(1, 0, 0, 0)))
    assert {key: getattr(decision.move, key) for key in wanted} == wanted
    assert (decision.reason.kind, decision.reason.facts["source"]) == ("why-wished", "plan")


def test_a_plan_that_cannot_be_followed_gives_way_to_the_best_move():
    stale = Plan(target="gone", support="orc", zone=2, cover=True, switch_at=1, flee_at=1)
    assert decided(*CROWD, plan=stale) == decided(*CROWD)


def test_a_plans_distant_target_is_approached():
    fighters = (*CROWD[:3], replace(CROWD[3], zone=2))
    assert decided(*fighters, plan=Plan(target="ogre"), terms=FIELD).move == Go(1)


def test_standing_orders_pick_the_target_help_the_ward_and_say_when_to_flee():
    aimed = decided(*CROWD, orders=Orders("bold", target="OGRE"))
    assert {move.target for move, _ in aimed.alternatives if move.kind == "attack"} == {"ogre"}
    helping = decided(*CROWD, orders=Orders(protect="Bea")).move
    assert (helping.kind, helping.target) == ("support", "bea")
    assert decided(*CROWD, orders=Orders("bold", flee_at=2)).move.kind == "flee"


def test_after_long_circling_it_closes_in_whatever_the_cost():
    decision = decided(fighter("Ann", (1, 1), zone=1), fighter("Orc", (6, 6), zone=2), terms=FIELD, quiet=4)
    assert decision.move == Go(2)


def test_a_fight_with_an_item_that_the_search_leaves_out_is_not_called_exact():
    orc = fighter("Orc", (2, 3), (2,), 1, items=(Item("Medkit", heals=1),))
    assert not decided(fighter("Ann", (1, 4), (2,), 1), orc, policy=searching).exact


@pytest.mark.parametrize(("zone", "items"), [(2, (RIFLE,)), (0, ())])
def test_a_step_that_gains_nothing_is_not_weighed(zone, items):
    orc = fighter("Orc", (5, 6), items=(Item("Pistol", "weapon", weapon_type=1),), zone=zone)
    decision = decided(fighter("Ann", (1, 2), items=items), orc, terms=FIELD)
    assert "move" not in {move.kind for move, _ in decision.alternatives}


def test_a_preferred_target_means_any_of_its_copies():
    fighters = (CROWD[0], fighter("Orc A", (2,)), fighter("Orc B", (3,)), CROWD[3])
    weighed = decided(*fighters, orders=Orders("bold", target="orc")).alternatives
    assert {move.target for move, _ in weighed if move.kind == "attack"} == {"orc a", "orc b"}


def test_a_plan_to_shoot_from_cover_stays_put_once_the_cover_is_shot_away():
    ann = fighter("Ann", (6, 2), items=(RIFLE,), covers_used=(0,))
    orc = fighter("Orc", (1, 4), items=(RIFLE,), zone=2)
    decision = decided(ann, orc, plan=Plan(target="orc", cover=True), terms=Terms(cover=(1, 2, 0, 0)))
    assert decision.move.kind == "attack"


def test_whoever_spares_the_last_enemy_does_not_throw_sixes_away_to_pass_the_turn():
    ann = fighter("Ann", (6, 6), items=(RIFLE,))
    orc = fighter("Orc", (5,), items=(RIFLE,), zone=3)
    decision = decided(ann, orc, orders=Orders("bold", spare="Orc"), terms=FIELD)
    assert decision.move == Go(1)
