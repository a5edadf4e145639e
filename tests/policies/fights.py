"""Random fights, for property tests, for measuring, and for the net to practise on."""

from dataclasses import replace

from engine.dice import RandomDice
from engine.fight import Entrant, Terms
from engine.items import Granted, Item
from engine.risus.fight import RisusFight
from engine.rw.fight import RwFight
from engine.rw.fighter import rolled
from engine.rw.moves import Enter
from engine.sheet import Ability, Perk, Sheet

NAMES = ("Hunter", "Scout", "Medic", "Pilot", "Cook")
# For each grade of RW fighter: the traits to choose from, and the Healths.
GRADES = (
    (((1,), (2,), (2,), (2,), (3,), (3,), (2, 2), (3, 2)), (1, 1, 2)),
    (((2,), (3,), (3,), (4,), (2, 2), (3, 2), (3, 3), (4, 2)), (1, 2, 2, 3)),
    (((4,), (4, 2), (4, 3), (3, 3, 2), (4, 3, 3), (4, 4, 2), (3, 3, 2, 2), (4, 3, 2, 1)), (2, 3, 3, 3, 3)),
    (((4, 3, 3), (5,), (5, 4, 3), (6, 4), (6, 5, 4, 3), (8,), (4, 4, 2), (3, 3)), (2, 3, 4, 5, 8)),
)


def sides_of(random, size):
    party = min(size - 1, max(1, round(random.gauss(size / 2, size / 7))))
    return ["party"] * party + ["enemy"] * (size - party)


def rw_terms(random, zones):
    cover = tuple(random.choice((0, 0, 1, 2)) for _ in range(random.randint(1, 4))) if zones else (0,)
    attack = "each" if random.random() < 0.08 else "sum"
    return Terms(cover=cover, attack=attack, side_turns=random.choice((0, 0, 0, 0, 0, 2, 3, 3, 3, 3, 3, 3)))


def rw_sheet(random, name, grade, *, armed=False, packed=False):
    sizes, healths = GRADES[grade]
    traits = tuple(
        Ability(trait, dice, used=random.random() < 0.15)
        for trait, dice in zip(NAMES, random.choice(sizes), strict=False)
    )
    gun = Item("Gun", "weapon", damage=2 if random.random() < 0.12 else 1)
    if armed:
        bonuses = tuple(random.choice((-1, 0, 0, 0, 0, 1, 2)) for _ in range(4))
        gun = replace(gun, weapon_type=random.randrange(4), by_distance=bonuses)
    items = [
        gun,
        Item("Vest", "armour", bonus=random.choice((0, 0, 0, 0, 0, 1, 1, 2) if grade else (0,) * 6 + (1,))),
    ]
    if packed:
        items += [
            Item("Spare", "weapon", held=False, weapon_type=random.randrange(4), bonus=random.randint(0, 1)),
            Item("Medkit", count=random.randint(1, 2), heals=random.randint(1, 2)),
        ]
    perks = (Perk("Knack", random.choice(("flee", "cover", "aim", "melee"))),) * (
        armed and random.random() < 0.2
    )
    return Sheet(name, traits, tuple(items), health=random.choice(healths), perks=perks)


def rw_fight(random, size, terms, grade, *, armed=False, packed=False):
    """Nobody has entered yet. The fewer a side are, the better they tend to be."""
    fight, sides = RwFight(terms=terms), sides_of(random, size)
    for seat, side in enumerate(sides):
        shift = random.choices((-1, 0, 1), (1, 6, 3 if 2 * sides.count(side) < size else 0.5))[0]
        sheet = rw_sheet(random, f"F{seat}", min(3, max(0, grade + shift)), armed=armed, packed=packed)
        zone = random.randrange(len(terms.cover))
        fight = fight.adding(Entrant(f"f{seat}", side, sheet, zone))
    return fight


def under_way(random, fight):
    """Everyone has entered, some have lost dice, and anyone may be the mover."""
    dice = RandomDice(random)
    for fighter in fight.fighters:
        trait = (
            fighter.sheet.abilities[0] if random.random() < 0.8 else random.choice(fighter.sheet.abilities)
        )
        fight, _ = fight.play(fighter.id, Enter(trait.name), dice)
    for fighter in fight.fighters:
        if random.random() < 0.5:
            fighter = replace(fighter, own=rolled(dice, random.randint(1, len(fighter.own))))
        if fight.allies(fighter) and random.random() < 0.15:
            fighter = replace(fighter, received=rolled(dice, 1))
        fight = fight.with_fighter(fighter)
    return replace(fight, mover=random.choice(fight.fighters).id)


def risus_sheet(random, name, most_dice, *, packed=False):
    cliches = tuple(
        Ability(
            cliche, random.randint(2, most_dice), random.choice((6, 8, 10)), double_pump=random.random() < 0.2
        )
        for cliche in NAMES[: random.randint(1, 2) + (most_dice > 3)]
    )
    items = [Item("Sword", "weapon", bonus=random.randint(0, 2))]
    if random.random() < 0.5:
        items.append(Item("Mail", "armour", bonus=random.choice((-1, 1))))
    if packed:
        tools = random.choice(("full", "half", "two_thirds"))
        cliches = (replace(cliches[0], magic=True, tools=tools), *cliches[1:])
        items += [
            Item("Buckler", "shield", bonus=-1, suits=(NAMES[0],)),
            Item("Potion", heals=2),
            Item("Wand", charges=1, max_charges=3, grants=Granted("Flame", 3, 8), bonus=1),
        ]
    return Sheet(name, cliches, tuple(items))


def risus_fight(random, size, most_dice, *, packed=False):
    fight = RisusFight(terms=Terms(free_dice=packed and random.random() < 0.3))
    for seat, side in enumerate(sides_of(random, size)):
        sheet = risus_sheet(random, f"F{seat}", most_dice, packed=packed)
        fight = fight.adding(Entrant(f"f{seat}", side, sheet, advantage=random.random() < 0.2))
    return fight
