"""Seeded fights in each system, with zones and items, and moves that may or may not be legal in them."""

from dataclasses import replace

from engine.dice import RandomDice
from engine.fight import Entrant, Terms
from engine.items import Granted, Item
from engine.risus import moves as risus
from engine.rw import moves as rw
from engine.settings import Settings
from engine.sheet import Ability, Perk, Sheet
from engine.systems import SYSTEMS

ABILITIES = ("Hunter", "Scout", "Medic")
ITEMS = {
    "risus": [
        Item("Sword", "weapon", bonus=2, suits=("Hunter",)),
        Item("Mail", "armour", bonus=1),
        Item("Shield", "shield", bonus=-1),
        Item("Potion", count=2, heals=2),
        Item("Wand", charges=1, max_charges=3, bonus=2, grants=Granted("Storm", 3)),
        Item("Ring", bonus=-1, cursed=True, grants=Granted("Ghost", 2)),
        Item("Belt", adds_dice=1),
    ],
    "rw": [
        Item("Axe", "weapon", bonus=-1, damage=2),
        Item("Pistol", "weapon", weapon_type=1),
        Item("Carbine", "weapon", weapon_type=2, by_distance=(-1, 1, 0, 0)),
        Item("Rifle", "weapon", weapon_type=3, damage=2, by_distance=(0, -2, 0, 1)),
        Item("Vest", "armour", bonus=2),
        Item("Medkit", heals=1),
    ],
}


def random_sheet(system, name, random):
    names = ABILITIES[: random.randint(1, 3)]
    sheet = Sheet(name, tuple(Ability(ability, random.randint(1, 4)) for ability in names))
    for ability in sheet.abilities if system == "risus" else ():
        double_pump, magic = random.random() < 0.3, random.random() < 0.5
        sides, tools = random.choice((6, 8, 10)), random.choice(("full", "full", "half", "two_thirds"))
        sheet = sheet.with_ability(
            replace(ability, sides=sides, double_pump=double_pump, magic=magic, tools=tools)
        )
    if system == "rw":
        sheet = replace(sheet, perks=(Perk("Knack", random.choice(("health", "aim", "flee", "cover"))),))
    for item in random.sample(ITEMS[system], random.randint(0, 4)):
        sheet = SYSTEMS[system].receive(sheet, item)
    return SYSTEMS[system].entering(sheet, Settings())


def random_fight(system, random):
    zones = random.randint(1, 4)
    narrow = random.random() < 0.2
    terms = Terms(
        fitting=("Scout",) if narrow else (),
        free_dice=narrow,
        cover=tuple(random.randint(0, 2) for _ in range(zones)),
        attack=random.choice(("sum", "each")),
    )
    fight = SYSTEMS[system].new_fight(terms)
    for number, side in enumerate(["a", "b", *random.choices("aabbc", k=random.randint(0, 3))]):
        who = f"{side}{number}"
        sheet = random_sheet(system, who, random)
        fight = fight.adding(Entrant(who, side, sheet, random.randrange(zones), random.random() < 0.2))
    return fight.dropping(random.choice(ITEMS[system]), 0) or fight


def playthrough(system, random):
    """Each position of a fight of random legal moves, until it ends or stops for the GM."""
    fight = random_fight(system, random)
    yield fight
    while not fight.outcome() and not fight.stalled():
        who = random.choice(fight.to_move())
        moves = fight.legal_moves(who)
        # A kind first, or the many attacks would crowd out the rest; and flight seldom, or fights are short.
        kinds = sorted({move.kind for move in moves})
        (kind,) = random.choices(kinds, [{"flee": 1, "attack": 20}.get(kind, 6) for kind in kinds])
        move = random.choice([move for move in moves if move.kind == kind])
        fight, _ = fight.play(who, move, RandomDice(random))
        yield fight


def any_moves(fight, random):
    """One well-formed move of each kind."""
    who = random.choice([fighter.id for fighter in fight.fighters] + ["nobody"])
    ability, item = random.choice((*ABILITIES, "Storm", "🎲")), random.choice(ITEMS[fight.system]).name
    if fight.system == "risus":
        pump = random.randint(-1, 4)
        return [risus.Attack(who, ability, pump), risus.Flee(ability, pump), risus.Use(item, who, ability)]
    die, other = random.randint(1, 6), random.randint(1, 6)
    target = fight.fighter(who) if fight.has(who) else fight.fighters[0]
    take, defence = (
        tuple(f for f in faces if random.random() < 0.4) for faces in (target.hand, target.defence)
    )
    return [
        *(rw.Attack(face, who, take, defence) for face in range(1, 7)),
        rw.Attack(die, who, (other,)),
        rw.Enter(ability),
        rw.Support(die, who),
        rw.Reroll(die, random.choice((other, None))),
        rw.Switch(ability),
        rw.Flee(ability),
        rw.Go(random.randint(-1, 4)),
        rw.Cover(),
        rw.Equip(item),
        rw.PickUp(item, random.choice((who, None))),
        rw.Use(item, who),
    ]
