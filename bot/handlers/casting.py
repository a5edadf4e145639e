"""Reading a fight's cast: `Ann, Bob vs Orc x2, Archer zone 2; cover 1 light`."""

import re
from contextlib import suppress
from dataclasses import replace

from bot.handlers import naming
from bot.handlers.context import Context
from bot.reading import keywords, names
from bot.reading.sheets import read_sheet
from bot.reading.terms import KINDS, MOST_ZONES, read_terms, with_zones
from engine import limits
from engine.events import Illegal, Invalid, Refusal
from engine.fight import Terms
from engine.table import seats
from engine.table.battles import Role, battle_of
from engine.table.state import Party

VERSUS = re.compile(r"(?<!\S)(?:vs\.?|versus|against|против|⚔️?)(?!\S)", re.IGNORECASE)
_AND = re.compile(r",|(?<!\S)(?:and|и|&|\+)(?!\S)", re.IGNORECASE)
_WITH = re.compile(r"(?<!\S)(?:with|for|за)(?!\S)", re.IGNORECASE)
_COPIES = re.compile(r"^([0-9]{1,4}) ?[x×х*]? | [x×х*] ?([0-9]{1,4})(?![^ :])", re.IGNORECASE)
_ZONE = re.compile(r" (?:in |в )?(?:zone|at|зон[аеу]) ?([0-9]{1,4})\b", re.IGNORECASE)
_TERMS_AFTER_A_COMMA = re.compile(
    rf", (?=(?:an? )?(?:{KINDS}|distance|range|zones|fits?|only|initiative|дистанци\w|зоны|подход\w+"
    rf"|инициатива|по сторонам)\b"
    r"|[^,]{0,30}\b(?:cover|укрыти\w)\b)",
    re.IGNORECASE,
)
_UNPLACED = -1


async def cast(context: Context, party: Party | None, text: str) -> tuple[list[Role], Terms]:
    """With one side named, the other is the whole party."""
    lineup, *options = [part for part in re.split(r"[;\n]", text) if part.strip()] or [""]
    lineup, *more = _TERMS_AFTER_A_COMMA.split(lineup)
    options = [*more, *options]
    sides = VERSUS.split(re.sub(r"(?i)^\s*(?:со?|with) ", "", lineup))
    if len(sides) == 1 or not sides[0].strip():
        sides = ["all", *filter(str.strip, sides)]
    roles = [
        role
        for number, side in enumerate(sides, 1)
        for role in await _side(context, party, side, str(number))
    ]
    # Someone named for a side is not in "the whole party" as well.
    roles = [
        r for r in roles if r.side != "1" or sides[0] != "all" or all(o.who != r.who or o is r for o in roles)
    ]
    game = context.game
    cliches = [ability.name for role in roles for ability in game.sheet(role.who).abilities]
    terms = read_terms(
        options, Terms(), game.rules.TERMS, cliches, [game.sheet(role.who).name for role in roles]
    )
    furthest = max(role.zone for role in roles) if roles else 0
    asked = {"zone": furthest > 0, "advantage": any(role.advantage for role in roles)}
    if any(wanted and placing not in game.rules.PLACINGS for placing, wanted in asked.items()):
        raise Illegal("not-in-this-system")
    terms = with_zones(terms, max(len(terms.cover), furthest + 1))
    last = len(terms.cover) - 1
    # Unless the GM places them, the sides start at the two ends of the field.
    return [replace(r, zone=0 if r.side == "1" else last) if r.zone == _UNPLACED else r for r in roles], terms


async def reinforcements(context: Context, party: Party, text: str) -> list[Role]:
    """`Wolf with Ann` joins Ann's side. Otherwise players join players, and the rest their enemies."""
    game, fight = context.game, battle_of(party).fight
    newcomers, *friend = _WITH.split(text, maxsplit=1)
    players = [fighter for fighter in fight.fighters if game.find_seat(fighter.id)] or fight.fighters[:1]
    enemies = [fighter for fighter in fight.fighters if fighter.side != players[0].side]
    beside = (
        fight.fighter(naming.one_of(friend[0], {f.id: f.name for f in fight.fighters})) if friend else None
    )
    roles = []
    for role in await _side(context, party, newcomers, ""):
        ally = beside or (players[0] if game.find_seat(role.who) else enemies[0])
        roles.append(
            replace(
                role, side=ally.side, zone=getattr(ally, "zone", 0) if role.zone == _UNPLACED else role.zone
            )
        )
    return roles


async def _side(context: Context, party: Party | None, text: str, side: str) -> list[Role]:
    game = context.game
    known = naming.seats(game) | naming.kept_npcs(game)
    whole_names = set(map(names.fold, known.values()))
    entries = [text] if names.fold(text) in whole_names else _AND.split(text, maxsplit=limits.FIGHTERS)
    roles = []
    for entry in (name for each in entries if each.strip() for name in _side_by_side(each, known)):
        zone, copies, advantage = _UNPLACED, 1, False
        if names.fold(entry) not in whole_names:
            entry, zone, copies, advantage = _particulars(entry)
        group = next(
            (each for each in game.parties if each.name and names.fold(each.name) == names.fold(entry)), None
        )
        if group or keywords.meaning(entry, "all"):
            cast_here = [
                seat.id for seat in game.members(group or party or _the_party(context)) if seat.onstage
            ]
        else:
            cast_here = [await _fighter(context, entry, known, improvised=side != "1")] * copies
        roles += [Role(who, side, zone, advantage) for who in cast_here]
    return roles


def _side_by_side(entry: str, known: naming.Named) -> list[str]:
    """Names with no comma between them, if that is all that the entry holds."""
    rest = entry = " ".join(entry.split())
    found: list[str] = []
    with suppress(Refusal):
        while len(found) < limits.FIGHTERS and (named := naming.leading(rest, known, prose=True)):
            found, rest = [*found, known[named[0]]], named[1]
    return found if len(set(found)) == len(found) > 1 and not rest else [entry]


async def _fighter(context: Context, name: str, known: naming.Named, *, improvised: bool) -> str:
    """Where an enemy needs no dice, a name is enough to make one."""
    try:
        return await naming.only_character(context, name, known)
    except Invalid as unknown:
        if unknown.reason != "unknown-name" or not improvised:
            raise
        if "routines" not in context.game.rules.has:
            raise Invalid("unknown-enemy", **unknown.facts) from None
    context.do(seats.keep_npc(read_sheet(name[:1].upper() + name[1:], context.game.system, npc=True)))
    context.hush()
    return context.game.npcs[-1].id


def _particulars(entry: str) -> tuple[str, int, int, bool]:
    """The name, its zone, how many copies, and whether they have the advantage."""
    advantage, entry = keywords.flag(entry.replace("выгодное положение", "выгодное"), "advantage")
    zone = _ZONE.search(entry)
    if zone and int(zone[1]) >= MOST_ZONES:
        raise Invalid("zones-from-zero", zone=int(zone[1]), last=MOST_ZONES - 1)
    entry = _ZONE.sub("", entry)
    first, rest = keywords.first_word(entry)
    if rest and first.isalpha() and keywords.is_number(first):
        entry = f"{keywords.number(first)} {rest}"
    copies = _COPIES.search(entry)
    return (
        _COPIES.sub("", entry).strip(),
        int(zone[1]) if zone else _UNPLACED,
        keywords.number(copies[1] or copies[2], 1, limits.FIGHTERS) if copies else 1,
        advantage,
    )


def _the_party(context: Context) -> Party:
    free = [party for party in context.game.parties if not party.battle] or context.game.parties[:1]
    if len(free) > 1:
        raise Invalid("which-party", names=[party.name or "—" for party in free], name=free[-1].name)
    return free[0]
