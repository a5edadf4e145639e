"""Each reason's claim is checked against the position, by the engine alone."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.views.events import event_text
from bot.views.wording import LANGUAGES, Wording
from engine.dice import RandomDice
from engine.orders import Habit, Orders, Plan
from engine.rw import legal
from policies.heuristic import heuristic
from policies.request import Request
from tests.policies import fights


class Ones:
    def roll(self, count, sides):
        return (1,) * count


class Case:
    """One decision, with short ways to ask the engine about it."""

    def __init__(self, request, decision, fight):
        self.fight, self.move, self.facts = fight, decision.move, decision.reason.facts
        self.me, self.values = fight.fighter(decision.who), dict(decision.alternatives)
        self.habit, self.request = request.habit_of(decision.who), request
        self.legal = request.fight.legal_moves(decision.who)

    def named(self, fact):
        return next(fighter for fighter in self.fight.fighters if fighter.name == self.facts[fact])

    def attacks(self, enemy=None):
        return [m for m in self.legal if m.kind == "attack" and (enemy is None or m.target == enemy.id)]

    def after(self, move=None):
        """The fight before initiative, whose ties would reroll hands."""
        fight = self.fight.play(self.me.id, move or self.move, Ones())[0]
        return fight if self.move.kind != "attack" else self._unrolled(move or self.move, fight)

    def _unrolled(self, move, fight):
        for fighter in self.fight.standing():
            spent = [move.die] if fighter.id == self.me.id else move.take if fighter.id == move.target else ()
            if left := tuple((Counter(fighter.hand) - Counter(spent)).elements()):
                fight = fight.with_fighter(replace(fight.fighter(fighter.id), own=left, received=()))
        return fight

    def only_here(self, does):
        """It is so of the move, and of no blow at the other enemy."""
        others = self.attacks(self.named("other")) if "other" in self.facts else []
        return does(self.move) and not any(map(does, others))

    def hit(self, move):
        return self.after(move).fighter(move.target)

    def could_empty(self, enemy, ward, fight=None):
        fight = fight or self.fight
        enemy, ward = fight.fighter(enemy.id), fight.fighter(ward.id)
        return any(blow.take == ward.hand for blow in legal.attacks(fight, enemy, ward))

    def leads(self, fighter, fight):
        others = [f for f in fight.standing() if f.id not in (self.me.id, fighter.id)]
        return all(other.total < fight.fighter(fighter.id).total for other in others)

    def reaches(self, fighter, enemy, zone=None):
        return bool(fighter.weapons(abs((fighter.zone if zone is None else zone) - enemy.zone)))

    def pool(self, fighter, name, pump=0):
        return self.fight.pool(fighter, fighter.sheet.ability(name), pump)

    def usual(self, fighter):
        return max(
            (self.pool(fighter, c.name) for c in self.fight.cliches(fighter)), key=lambda pool: pool.mean
        )

    def is_chance(self, fact, **changes):
        move = replace(self.move, **changes)
        chance = self.pool(self.me, move.cliche, move.pump).chance_to_beat(
            self.usual(self.fight.fighter(move.target))
        )
        return abs(100 * chance - self.facts[fact]) <= 1

    def dice(self, fact=None):
        name = self.facts[fact] if fact else getattr(self.move, "trait", None) or self.move.cliche
        return self.me.sheet.ability(name).current


def taken(move):
    return move.take + move.take_defence


def sign(number):
    return (number > 0) - (number < 0)


def by_score(c):
    kind, name = c.facts["rival"].replace("blow", c.move.kind), c.facts["name"]
    rivals = [m for m in c.values if m != c.move and m.kind == kind]
    rivals = [
        m
        for m in rivals
        if name == (c.fight.fighter(m.target).name if hasattr(m, "target") else getattr(m, "trait", ""))
    ]
    leads = [c.values[c.move] - c.values[rival] for rival in rivals]
    low, high = {"clear": (0.05, 1), "slight": (0, 0.05), "none": (-0.2, 0)}[c.facts["lead"]]
    return any(low <= lead <= high for lead in leads)


def wished(c):
    wishes = (c.request.plan_of if c.facts["source"] == "plan" else c.request.orders_of)(c.me.id)
    if c.facts["wish"] == "flee":
        return c.move.kind == "flee" and wishes.flee_at
    target = c.fight.fighter(c.move.target) if c.move.kind == "attack" else None
    return (
        c.facts["wish"] == "target"
        and wishes.target
        and (not target or wishes.target in (target.id, target.name))
    )


def on_last_die(c, fighter):
    return not fighter.advantage and {cliche.current for cliche in c.fight.cliches(fighter)} == {1}


CLAIMS = {
    "score": by_score,
    "wished": wished,
    "only": lambda c: not any(m.kind != c.move.kind for m in c.values),
    "lost": lambda c: (
        c.move.kind == "flee" and all(v < 0.5 for m, v in c.values.items() if c.fight.system == "rw")
    ),
    "usual": lambda c: c.habit.ability == c.facts["ability"] and c.facts["ability"] in repr(c.move),
    "same-target": lambda c: c.habit.target == c.move.target,
    "pumps": lambda c: c.move.pump and c.is_chance("chance") and c.is_chance("plain", pump=0),
    "enough": lambda c: (
        not c.move.pump and c.dice() > 1 and c.is_chance("chance") and c.facts["chance"] >= 60
    ),
    "too-dear": lambda c: (
        not c.move.pump and c.dice() > 1 and c.is_chance("chance") and c.is_chance("pumped", pump=1)
    ),
    "spares": lambda c: c.dice("rival") == 1 < c.dice(),
    "reserve": lambda c: c.pool(c.me, c.facts["rival"]).mean > c.pool(c.me, c.move.cliche).mean,
    "highest": lambda c: c.is_chance("chance") and c.is_chance("fewer", cliche=c.facts["rival"]),
    "finish": lambda c: on_last_die(c, c.named("target")) and not on_last_die(c, c.named("other")),
    "easier": lambda c: c.is_chance("chance") and c.is_chance("fewer", target=c.named("other").id),
    "together": lambda c: c.named("ally").order.target == c.move.target,
    "taken-on": lambda c: c.named("ally").order.target == c.named("other").id,
    "dangerous": lambda c: c.usual(c.named("target")).mean > c.usual(c.named("other")).mean,
    "opens-with": lambda c: ("same", "more", "fewer")[sign(c.dice() - c.dice("rival"))] == c.facts["size"],
    "wins": lambda c: c.after().outcome().winner == c.me.side,
    "knockout": lambda c: c.only_here(lambda m: not c.hit(m).standing),
    "wound": lambda c: c.only_here(lambda m: c.hit(m).health < c.fight.fighter(m.target).health),
    "empties": lambda c: c.only_here(lambda m: m.take == c.fight.fighter(m.target).hand),
    "disarms": lambda c: (
        c.could_empty(c.named("target"), c.named("ward"))
        and not c.could_empty(c.named("target"), c.named("ward"), c.after())
    ),
    "initiative": lambda c: c.leads(c.named("target"), c.fight) and c.leads(c.named("ally"), c.after()),
    "more-taken": lambda c: c.only_here(lambda m: len(taken(m)) >= c.facts["count"]),
    "last-die": lambda c: c.only_here(lambda m: len(c.fight.fighter(m.target).hand) - len(m.take) == 1),
    "fresh-hand": lambda c: any(
        c.hit(m).standing and len(c.hit(m).hand) == c.facts["count"] > c.facts["hand"] == len(m.take)
        for m in c.attacks(c.named("enemy"))
    ),
    "frailer": lambda c: c.named("target").health < c.named("other").health,
    "higher-taken": lambda c: (
        sum(taken(c.move)) == c.facts["pips"]
        and max(sum(taken(m)) for m in c.attacks(c.named("other"))) == c.facts["fewer"] < c.facts["pips"]
    ),
    "stronger-hand": lambda c: c.named("target").total == c.facts["total"] > c.named("other").total,
    "cannot-hit": lambda c: (
        not c.attacks(c.named("enemy")) and c.reaches(c.me, c.named("enemy")) == c.facts["reach"]
    ),
    "thrifty": lambda c: c.facts["kept"] in c.me.hand and c.move.die == c.facts["die"] < c.facts["kept"],
    "biggest": lambda c: all(len(taken(m)) <= len(taken(c.move)) for m in c.attacks()),
    "no-blow": lambda c: (
        not c.attacks() and sum(c.reaches(c.me, e) for e in c.fight.enemies(c.me)) == c.facts["reach"]
    ),
    "switch-in-time": lambda c: len(c.me.hand) == 1 and bool(c.me.defence) == c.facts["shielded"],
    "switch-away": lambda c: c.could_empty(c.named("enemy"), c.me),
    "more-dice": lambda c: len(c.after().fighter(c.me.id).hand) == c.facts["count"] > len(c.me.hand),
    "rescues": lambda c: c.could_empty(c.named("enemy"), c.named("ally")),
    "next-up": lambda c: c.leads(c.named("ally"), c.fight),
    "closes": lambda c: not any(c.reaches(c.me, enemy) for enemy in c.fight.enemies(c.me)),
    "opens": lambda c: (
        c.reaches(c.named("enemy"), c.me) and not c.reaches(c.named("enemy"), replace(c.me, zone=c.move.zone))
    ),
    "better-shot": lambda c: c.reaches(c.me, c.named("enemy"), c.move.zone),
    "to-cover": lambda c: c.fight.terms.cover[c.move.zone] and c.move.zone not in c.me.covers_used,
    "shelter": lambda c: c.reaches(c.named("enemy"), c.me),
    "holds-on": lambda c: len(c.me.hand) == 1,
    "weapon": lambda c: any(
        c.me.needs(c.after().fighter(c.me.id).sheet.held("weapon"), abs(c.me.zone - enemy.zone))
        for enemy in c.fight.enemies(c.me)
    ),
    "heals": lambda c: c.named("target").health == c.facts["health"] and c.named("target").sheet.wounds,
}


def decisions(system):
    """Whole random fights, some with orders, plans and habits."""
    found = []
    for seed in range(60 if system == "risus" else 36):
        random = Random(seed)
        if system == "risus":
            fight = fights.risus_fight(random, 2 + seed % 5, 3 + seed % 3)
        else:
            terms = fights.rw_terms(random, seed % 2)
            fight = fights.rw_fight(
                random, 2 + seed % 5, terms, 1 + seed % 2, armed=seed % 2, packed=seed % 3 == 0
            )
        habits = {f.id: Habit(random.choice(fights.NAMES)) for f in fight.fighters}
        orders = {
            f.id: Orders(random.choice(("bold", "steady", "careful")), spend_charges=True)
            for f in fight.fighters
        }
        orders["f0"] = Orders(target=fight.fighters[-1].name, flee_at=1) if seed % 4 == 0 else orders["f0"]
        plans = {"f0": Plan(target=fight.fighters[-1].id)} if seed % 4 == 1 else {}
        while not fight.outcome() and not fight.stalled():
            who = fight.to_move()[0]
            request = Request(fight, (who,), orders, plans, dict(habits))
            (decision,) = heuristic(request, seed)
            found.append((decision.reason, Case(request, decision, fight)))
            habits[who] = fight.habit_after(habits[who], who, decision.move)
            fight, _ = fight.play(who, decision.move, RandomDice(random))
    return found


@pytest.mark.parametrize("system", ["risus", "rw"])
def test_every_reason_is_true_has_its_words_and_is_not_worn_out(system):
    given = decisions(system)
    for reason, case in given:
        assert CLAIMS[reason.kind.removeprefix("why-")](case), (reason, case.move, case.fight)
        assert "target" not in case.facts or case.named("target").id == case.move.target
        assert all(event_text(Wording(language), reason) for language in LANGUAGES)
    kinds = Counter(reason.kind for reason, _ in given)
    assert len(kinds) > 12 and max(kinds.values()) < kinds.total() / 3
