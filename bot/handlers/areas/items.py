"""Giving and taking items; and using or equipping them outside a fight."""

import re
from collections.abc import Iterable

from bot.handlers import discretion, naming, offers
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords, names, vocabulary
from bot.reading.items import read_amount, read_gifts
from bot.reading.morphology import is_one_of
from bot.views.buttons import button, grid
from bot.views.sheets import item_text
from bot.views.wording import plain
from engine import limits
from engine.events import Illegal, Invalid
from engine.items import Item
from engine.table import belongings
from engine.table.belongings import GROUND, STASH
from engine.table.state import Game

_IN_ZONE = re.compile(r"(?:zone|зон[аеу])\s*([0-9])\b[\s:,]*", re.IGNORECASE)
_LIST = re.compile(r"[;\n]|,(?!\d)| (?:and|и) ")
_A_WAND = re.compile(r"(?i)\b(?:wand|rod|staff|scroll|жезл|посох|палочка|свиток)\b")
_APIECE = re.compile(r"(?i)^(?:каждому )?по (?=\S)|^каждому | (?:each|apiece|каждому)$")
_FOR = re.compile(r" (?:for|on|за|на) ")


async def _holder(context: Context) -> tuple[str, str]:
    key, rest = keywords.keyword(context.text, "all", "ground")
    if key is None:
        known = naming.everyone(context.game) if context.is_gm else naming.seats(context.game)
        key, rest = _named_last(context, known) or await naming.character(context, context.text, known)
    if not rest:
        raise Invalid("usage")
    return {"all": STASH, "ground": GROUND}.get(key, key), rest


def _named_last(context: Context, known: naming.Named) -> tuple[str, str] | None:
    """As in «/give компостер Пилюгину» and "/give a rope to Ann"."""
    thing, _, last = context.text.rpartition(" ")
    if (
        naming.replied_to(context)
        or not thing
        or thing[0] in "#@"
        or naming.begins_with_a_name(context.game, thing)
        or naming.leading(thing, naming.seats(context.game), prose=True)
    ):
        return None
    found = naming.leading(last, known, prose=True)
    return found and (found[0], re.sub(r" (?:to|from|у|для)$", "", thing))


def _amount(text: str, known: Iterable[str]) -> tuple[str, int | None]:
    """An item's whole name goes first, since a name can end in a number."""
    count, name = (None, text) if names.fold(text) in map(names.fold, known) else read_amount(text)
    return name, count


def _amount_of(context: Context, holder: str, text: str) -> tuple[str, int | None]:
    return _amount(text, (item.name for item in belongings.items_of(context.game, holder)))


def _listed(context: Context, holder: str, text: str) -> list[tuple[str, int | None]]:
    """Things that the holder has, each by its own name, and how many."""
    known = [item.name for item in belongings.items_of(context.game, holder)]
    whole = (
        names.matches(_amount_of(context, holder, text)[0], known, str)
        if len(text) <= 2 * limits.NAME
        else ()
    )
    if not known and holder != GROUND and not context.is_gm:
        raise Invalid("nothing-carried")
    parts = [text] if whole else [part for part in _LIST.split(text, limits.ITEMS) if part.strip()]
    found = []
    for part in map(str.strip, parts):
        name, count = _amount_of(context, holder, part)
        name = names.find(name, known, str)
        found.append((name, 1 if is_one_of(part, name) else count))
    return found


async def _is_held_back(context: Context) -> bool:
    """A player who has whispered "I pocket it" may think that the command is as quiet."""
    typed = f"/{context.name} {context.text}"
    return bool(context.text) and await discretion.asks_before_telling(context, context.seat.id, typed)


@command("give", Who.MEMBER, "character", needs="items", reach="paragraph")
async def give(context: Context) -> None:
    """The GM gives new things; a player hands over their own."""
    if not context.is_gm and await _is_held_back(context):
        return
    met = {name: name for name in context.game.met if name not in naming.seats(context.game).values()}
    if not context.is_gm and (stranger := naming.leading(context.text, met, prose=True)) and stranger[1]:
        for name, count in _listed(context, context.seat.id, stranger[1]):
            context.do(belongings.spend(context.seat.id, name, count, stranger[0]))
        return
    holder, text = await _holder(context)
    system = context.game.system
    if not context.is_gm:
        for name, count in _listed(context, context.seat.id, text):
            context.do(belongings.hand_over(context.seat.id, holder, name, count))
        return
    if await discretion.asks_before_telling(context, holder, text):
        return
    if _gives_loot(context, holder, text):
        return
    text, apiece = _APIECE.subn("", text)
    if apiece and holder == STASH:
        for seat in context.game.seats:
            for item in read_gifts(text, system, [a.name for a in seat.sheet.abilities]):
                context.do(
                    belongings.grant(seat.id, item, plain(item_text(context.say, system, item)), 0, None)
                )
        return
    party = None
    if holder == GROUND:
        party, text = naming.party(context.game, text)
        party = party or naming.party_here(context)
        if party is None and len(context.game.parties) > 1 and any(p.battle for p in context.game.parties):
            _ask_whose_ground(context, text)
            return
    zone = _IN_ZONE.match(text) if holder == GROUND else None
    abilities = () if holder in (GROUND, STASH) else context.game.sheet(holder).abilities
    for item in read_gifts(text[zone.end() :] if zone else text, system, [a.name for a in abilities]):
        shown = item_text(context.say, system, item)
        for each in (holder, *_copies(context.game, holder)):
            context.do(
                belongings.grant(
                    each, item, plain(shown), int(zone[1]) if zone else 0, party.id if party else None
                )
            )
        if "fit" in context.game.rules.TERMS and context.game.find_seat(holder):
            _offer_what_it_needs(context, holder, item)


def _gives_loot(context: Context, holder: str, text: str) -> bool:
    """Bare names of things on the ground mean those very things, and not new ones like them."""
    game, parts = context.game, [part.strip() for part in _LIST.split(text, limits.ITEMS) if part.strip()]
    lying = [[item.name for item in game.ground if _is_all_of(part, item.name)] for part in parts]
    if not (game.find_seat(holder) and not game.fighting(holder) and lying and all(lying)):
        return False
    for name, *_ in lying:
        item = names.find(name, context.game.ground, lambda each: each.name)
        context.do(belongings.pick_up(holder, GROUND, name, _how_many(item, None)))
    return True


def _is_all_of(typed: str, name: str) -> bool:
    return names.is_called(typed, name) and len(typed.split()) == len(name.split())


def _copies(game: Game, holder: str) -> list[str]:
    """Those in a fight who were made from this non-player character: "Guard A" and "Guard B" of "Guard"."""
    name = naming.kept_npcs(game).get(holder)
    fighters = (f for party in game.parties if party.battle for f in party.battle.fight.standing())
    return [f.id for f in fighters if f.name.rpartition(" ")[0] == name and not game.find_seat(f.id)]


def _ask_whose_ground(context: Context, text: str) -> None:
    groups = (button(p.name, context.stashed(f"give ground #{p.id} {text}")) for p in context.game.parties)
    context.menu(context.say("menu-whose-ground"), grid(groups))


def _offer_what_it_needs(context: Context, who: str, item: Item) -> None:
    """Charges for a wand, a cliché to work it, or the mending of a cliché that had lost its tools."""
    say, abilities = context.say, context.game.sheet(who).abilities
    lacking = [each for each in abilities if each.tools != "full" and item.suits_cliche(each.name)]
    if item.magic and not any(each.magic for each in abilities):
        marks = (button(each.name, context.stashed(f"set #{who} magic {each.name}")) for each in abilities)
        offers.offer(context, say("menu-magic", item=item.name), grid(marks))
    elif _A_WAND.search(item.name) and vocabulary.school(item.name) and not (item.magic or item.bonus):
        fills = (
            button(str(n), context.stashed(f"set #{who} charges {item.name} {n}")) for n in (1, 3, 5, 10)
        )
        offers.offer(context, say("menu-charges", item=item.name), grid(fills, 4))
    elif lacking and _is_a_tool(item, None):
        mends = (button(each.name, f"tools {who} {names.stamp(each.name)} full") for each in lacking)
        offers.offer(context, say("menu-tools-back", item=item.name), grid(mends))


@command("take", Who.MEMBER, "character", needs="items", reach="paragraph")
async def take(context: Context) -> None:
    """The GM takes anything away. A player spends what is their own."""
    if not context.is_gm:
        if not await _is_held_back(context):
            _spend(context)
        return
    holder, text = await _holder(context)
    listed = _listed(context, holder, text)
    if await discretion.asks_before_telling(context, holder, f"− {text}"):
        return
    for name, count in listed:
        item = names.find(name, belongings.items_of(context.game, holder), lambda each: each.name)
        count = _how_many(item, count)
        context.do(belongings.confiscate(holder, name, count))
        if "fit" in context.game.rules.TERMS and context.game.find_seat(holder) and _is_a_tool(item, count):
            _offer_grades(context, holder, item)


def _how_many(item: Item, count: int | None) -> int | None:
    """With no number: of four rifles, one; of coins, all."""
    return 1 if count is None and item.kind != "gear" else count


def _is_a_tool(item: Item, count: int | None) -> bool:
    return count in (None, item.count) and not (item.consumable or item.magic or vocabulary.pile(item.name))


def _offer_grades(context: Context, who: str, item: Item) -> None:
    say = context.say
    served = [a for a in context.game.sheet(who).abilities if item.suits_cliche(a.name) and a.tools == "full"]
    rows = [
        [
            button(f"{a.name[:12]} {mark}", f"tools {who} {names.stamp(a.name)} {grade}")
            for grade, mark in (("two_thirds", "⅔"), ("half", "½"), ("unusable", "✖"))
        ]
        for a in served
    ]
    if rows:
        offers.offer(context, say("menu-tools", item=item.name), rows)


def _spend(context: Context) -> None:
    seat = context.seat
    named = naming.leading(context.text, naming.seats(context.game), prose=True)
    if named and named[0] != seat.id:
        raise Illegal("not-gm")
    shared, text = keywords.keyword(named[1] if named else context.text, "all")
    if not text:
        raise Invalid("usage")
    # "A rope for 2 gold", or "2 gold on a rope".
    first, *second = _FOR.split(text, maxsplit=1)
    paid, bought = (second[0], first) if second and re.search(r"\d", second[0]) else (first, "".join(second))
    try:
        listed = _listed(context, STASH if shared else seat.id, paid)
    except Invalid:
        if shared or not belongings.items_of(context.game, STASH):
            raise
        raise Invalid("spend-shared", text=paid) from None
    for name, count in listed:
        context.do(belongings.spend(seat.id, name, count, keywords.short(bought), bool(shared)))


async def equip_at_ease(context: Context, who: str) -> None:
    """Take up something carried, something from the ground, or something from the party's stash."""
    game = context.game
    around = [(holder, item) for holder in (STASH, GROUND) for item in belongings.items_of(game, holder)]
    carried = [(who, item) for item in game.sheet(who).items if not item.held]
    # Of two things of one name, the one already carried is meant.
    options = {names.stamp(names.fold(item.name)): (holder, item) for holder, item in (*around, *carried)}
    named = {key: item.name for key, (_, item) in options.items()}
    if not options:
        raise Illegal("nothing-to-equip")
    if not context.text:
        context.menu(
            context.say("menu-equip"), grid(button(name, f"equip #{key}") for key, name in named.items())
        )
        return
    from_a_menu = context.origin.query and not context.confirmed
    if from_a_menu and context.text.removeprefix("#") not in named:
        raise Illegal("stale")
    held = names.matches(context.text, game.sheet(who).items, lambda item: item.name)
    if held and not names.matches(context.text, named.values(), str):
        raise Illegal("cannot-equip" if held[0].kind == "gear" else "to-oneself", item=held[0].name)
    whole = from_a_menu or names.matches(_amount(context.text, named.values())[0], named.values(), str)
    parts = [context.text] if whole else filter(None, map(str.strip, _LIST.split(context.text, limits.ITEMS)))
    amounts = [(part, None) if from_a_menu else _amount(part, named.values()) for part in parts]
    wanted = [(*options[naming.one_of(name, named)], count) for name, count in amounts]
    if not wanted:
        raise Invalid("usage")
    if any(holder != who for holder, _, _ in wanted) and not from_a_menu and await _is_held_back(context):
        return
    for holder, item, count in wanted:
        _take_up(context, who, holder, item, count)


def _take_up(context: Context, who: str, holder: str, item: Item, count: int | None) -> None:
    count = _how_many(item, count)
    context.do(
        belongings.equip(who, item.name)
        if holder == who
        else belongings.pick_up(who, holder, item.name, count)
    )
    if item.kind != "gear" and not item.magic and not context.game.sheet(who).item(item.name).held:
        wield = button(context.say.label("button-wield"), f"equip #{names.stamp(names.fold(item.name))}")
        offers.offer(context, context.say("kept-as-a-spare", item=item.name), [[wield]])


def use_at_ease(context: Context, who: str) -> None:
    game = context.game
    items = {names.stamp(item.name): item.name for item in game.sheet(who).items}
    usable = [item for item in game.sheet(who).items if item.charges or item.consumable]
    if not context.text:
        if not usable:
            raise Illegal("nothing-usable")
        buttons = (button(item.name, f"use #{names.stamp(item.name)}") for item in usable)
        context.menu(context.say("menu-use"), grid(buttons))
        return
    found = naming.leading(context.text, items)
    if found is None:
        raise naming.unknown(context.text, items)
    seats, rest = naming.seats(game), keywords.without_preposition(found[1])
    if context.origin.query and not rest and len(seats) > 1:
        buttons = (button(name, f"use #{found[0]} #{seat}") for seat, name in seats.items())
        context.menu(context.say("menu-on-whom", item=items[found[0]]), grid(buttons))
    else:
        context.do(belongings.use(who, items[found[0]], naming.one_of(rest, seats) if rest else None))
