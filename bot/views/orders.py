"""Standing orders and plans."""

from bot.views.buttons import Button, button, grid
from bot.views.wording import Html, Wording, joined, lines
from engine.fight import WIN_WEIGHT, SomeFight
from engine.orders import Habit, Plan, Routine
from engine.table.state import Battle, Game, Seat

AT_ONCE = 100  # Health at which a plan to flee is one to flee now


def orders_text(say: Wording, game: Game, seat: Seat) -> Html:
    orders = seat.orders
    if "routines" in game.rules.has:
        return routines_text(say, seat)
    card = say(
        "orders-card",
        who=seat.name,
        stance=say(f"stance-{orders.stance}"),
        meaning=say(f"stance-{orders.stance}.meaning"),
        target=orders.target or "—",
        protect=orders.protect or "—",
        flee=orders.flee_at or 0,
        system=game.system,
        charges=orders.spend_charges,
    )
    spare = say("orders-spare", name=orders.spare) if orders.spare else ""
    return lines([card, spare, *(say("orders-at-ease", text=routine.text) for routine in orders.routines)])


def routines_text(say: Wording, seat: Seat) -> Html:
    def line(number: int, routine: Routine) -> str:
        deed = " ".join([routine.text, *(f"🎲{roll}" for roll in routine.rolls)])
        return f"{number}. {routine.condition}: {deed}" if routine.condition else f"{number}. {deed}"

    written = lines(line(*each) for each in enumerate(seat.orders.routines, 1))
    card = say("routines-card", who=seat.name, written=written, count=len(seat.orders.routines))
    diceless = written and not any(routine.rolls for routine in seat.orders.routines)
    return lines([card, say("routines-no-dice") if diceless else ""])


def orders_buttons(say: Wording, game: Game, seat: Seat) -> list[list[Button]]:
    orders = seat.orders

    def toggle(label: str, chosen: bool, key: str, value: str) -> Button:
        return button("✓ " * chosen + label, f"orders {key} {'off' if chosen else value}")

    party = game.fighting(seat.id)
    fight: SomeFight | None = party.battle.fight if party and party.battle else None
    enemies = fight.enemies(fight.fighter(seat.id)) if fight else []
    allies = [other for other in game.seats if other.id != seat.id]
    return [
        [button("✓ " * (orders.stance == s) + say.label(f"stance-{s}"), f"orders {s}") for s in WIN_WEIGHT],
        *grid(toggle(f"🎯 {e.name}", orders.target == e.name, "target", f"#{e.id}") for e in enemies),
        *grid(toggle(f"🛡 {a.name}", orders.protect == a.name, "protect", f"#{a.id}") for a in allies),
        [toggle(say.label("button-flee-at", left=n), orders.flee_at == n, "flee", str(n)) for n in (1, 2)],
        [toggle(say.label("button-charges"), orders.spend_charges, "charges", "on")],
        [button(say.label("button-silent-day"), "orders ask"), button(say.label("button-deputy"), "for me")],
    ]


def plan_text(say: Wording, battle: Battle, who: str, plan: Plan | None, turns: int) -> Html:
    fight = battle.fight
    if plan is None:
        return say("plan-none", who=fight.fighter(who).name)
    aims = [
        say("plan-target", who=fight.fighter(plan.target).name)
        if plan.target and fight.has(plan.target)
        else "",
        say("plan-support", who=fight.fighter(plan.support).name)
        if plan.support and fight.has(plan.support)
        else "",
        say("plan-zone", zone=plan.zone) if plan.zone is not None else "",
        say("plan-cover") if plan.cover else "",
        say("plan-switch", trait=plan.switch_to or "…", dice=plan.switch_at) if plan.switch_at else "",
        (say("plan-flee", health=plan.flee_at) if plan.flee_at < AT_ONCE else say("kind-flee"))
        if plan.flee_at
        else "",
    ]
    if any(aims) and not plan.target and plan.flee_at != AT_ONCE:
        holds_fire = battle.habits.get(who, Habit()).holds_fire
        aims.append(say("plan-then-no-attack" if holds_fire else "plan-then-best"))
    elif plan.target and fight.has(plan.target) and len(fight.enemies(fight.fighter(who))) > 1:
        aims.insert(1, say("plan-then-others"))
    return say("plan-card", who=fight.fighter(who).name, aims=joined(aims) or say("plan-best"), turns=turns)


def plan_buttons(say: Wording, battle: Battle, who: str) -> list[list[Button]]:
    fight: SomeFight = battle.fight
    fighter, cover = fight.fighter(who), fight.terms.cover
    buttons = [
        *(button(f"🎯 {enemy.name}", f"plan target #{enemy.id}") for enemy in fight.enemies(fighter)),
        *(button(f"🤝 {ally.name}", f"plan support #{ally.id}") for ally in fight.allies(fighter)),
        *(
            button(say.label("plan-zone", zone=zone), f"plan zone {zone}")
            for zone in range(len(cover))
            if len(cover) > 1
        ),
        *([button(say.label("plan-cover"), "plan cover")] if any(cover) else []),
        button(say.label("plan-flee", health=1), "plan flee 1"),
    ]
    drop = [button(say.label("button-drop-plan"), "plan clear")] if who in battle.plans else []
    return [[button(say.label("button-plan-best"), "plan best"), *drop], *grid(buttons)]
