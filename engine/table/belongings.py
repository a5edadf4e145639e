"""Items outside a fight's own moves: giving, taking, picking up and using them."""

from dataclasses import replace
from typing import Literal

from engine import names, told
from engine.events import Illegal
from engine.items import Item
from engine.sheet import piled
from engine.table import battles
from engine.table.command import Act, action
from engine.table.sheets import rewritten
from engine.table.state import Game

# Places that hold items, as characters do. No character's id looks like these.
STASH: Literal["stash"] = "stash"
GROUND: Literal["ground"] = "ground"


def items_of(game: Game, holder: str) -> tuple[Item, ...]:
    return game.stash if holder == STASH else game.ground if holder == GROUND else game.sheet(holder).items


def _holder(game: Game, holder: str) -> told.Holder:
    place = holder in (STASH, GROUND)
    return {"place": holder if place else "character", "holder": "" if place else game.sheet(holder).name}


def _with_pile(game: Game, holder: str, items: tuple[Item, ...]) -> Game:
    return replace(game, stash=items) if holder == STASH else replace(game, ground=items)


def _added(game: Game, act: Act, holder: str, item: Item) -> Game:
    if holder in (STASH, GROUND):
        return _with_pile(game, holder, piled(items_of(game, holder), item))
    return rewritten(game, act, holder, game.rules.receive(game.sheet(holder), item))


def _removed(game: Game, act: Act, holder: str, name: str, count: int | None) -> tuple[Game, Item]:
    item = names.find(name, items_of(game, holder), lambda item: item.name)
    count = item.count if count is None else count
    if not 0 < count <= item.count:
        raise Illegal("not-enough", item=item.name, count=item.count)
    left, taken = replace(item, count=item.count - count), replace(item, count=count)
    if holder in (STASH, GROUND):
        items = (left if each is item else each for each in items_of(game, holder))
        return _with_pile(game, holder, tuple(each for each in items if each.count)), taken
    return rewritten(game, act, holder, game.sheet(holder).with_item(left)), taken


def _check_at_ease(game: Game, *characters: str) -> None:
    if any(game.fighting(who) for who in characters):
        raise Illegal("not-in-a-fight")


@action("grant")
def grant(
    game: Game, act: Act, holder: str, item: Item, shown: str, zone: int = 0, party_id: str | None = None
) -> Game:
    """The GM gives a new item. One put on the ground during a fight lies in a zone of that fight."""
    npc = any(npc.id == holder for npc in game.npcs)
    news = told.granted(item=shown, **_holder(game, holder))
    if npc:
        act.confide((), news)
    else:
        act.tell(news)
    party = next((party for party in game.parties if party.battle and party_id in (None, party.id)), None)
    if holder == GROUND and party and (fight := battles.battle_of(party).fight.dropping(item, zone)):
        return battles.amended(game, act, party, fight)
    for old in items_of(game, holder) if item.kind != "gear" else ():
        if names.fold(old.name) == names.fold(item.name) and old == Item(old.name, count=old.count):
            # It was only a name on the list, and the GM now says what it does.
            game, item = (
                _removed(game, act, holder, old.name, None)[0],
                replace(item, count=max(item.count, old.count)),
            )
    return _added(game, act, holder, item)


@action("confiscate")
def confiscate(game: Game, act: Act, holder: str, name: str, count: int | None) -> Game:
    facts = _holder(game, holder)
    game, item = _removed(game, act, holder, name, count)
    some_left = any(each.name == item.name for each in items_of(game, holder))
    news = told.confiscated(item=f"{item.name} ×{item.count}" if some_left else item.label, **facts)
    if any(npc.id == holder for npc in game.npcs):
        act.confide((), news)
    else:
        act.tell(news)
    return game


@action("spend")
def spend(
    game: Game, act: Act, who: str, name: str, count: int | None, bought: str, shared: bool = False
) -> Game:
    """A player parts with something of their own, or of the party's. What it buys is for the GM to give."""
    _check_at_ease(game, who)
    if shared:
        game = pick_up(who, STASH, name, count).run(game, act)
    if count is None and game.sheet(who).item(name).count > 1:
        raise Illegal("how-many", item=name, count=game.sheet(who).item(name).count)
    game, item = _removed(game, act, who, name, count)
    if item.cursed:
        raise Illegal("cursed", item=item.name)
    act.tell(told.spent(who=game.sheet(who).name, item=item.label, bought=f" — {bought}" if bought else ""))
    return game


@action("hand_over")
def hand_over(game: Game, act: Act, who: str, to: str, name: str, count: int | None) -> Game:
    _check_at_ease(game, who, to)
    if who == to:
        raise Illegal("to-oneself")
    game, item = _removed(game, act, who, name, count)
    if item.cursed:
        raise Illegal("cursed", item=item.name)
    act.tell(told.handed_over(who=game.sheet(who).name, item=item.label, **_holder(game, to)))
    return _added(game, act, to, item)


@action("pick_up")
def pick_up(game: Game, act: Act, who: str, holder: str, name: str, count: int | None) -> Game:
    _check_at_ease(game, who)
    game, item = _removed(game, act, holder, name, count)
    act.tell(told.picked_up(who=game.sheet(who).name, item=item.label))
    return _added(game, act, who, item)


@action("equip")
def equip(game: Game, act: Act, who: str, name: str) -> Game:
    _check_at_ease(game, who)
    sheet = game.sheet(who)
    item = sheet.item(name)
    worn = sheet.held(item.kind)
    if item.kind == "gear" or item.magic:
        raise Illegal("cannot-equip", item=item.name)
    if worn and worn.cursed and worn != item:
        raise Illegal("cursed", item=worn.name)
    act.tell(told.equipped(who=sheet.name, item=item.name))
    return game.with_sheet(who, sheet.holding(item))


@action("use")
def use(game: Game, act: Act, who: str, name: str, target: str | None) -> Game:
    target = None if target == who else target
    _check_at_ease(game, who, target or who)
    sheet = game.sheet(who)
    item = sheet.item(name)
    spent, changed, events = game.rules.use(sheet, item, game.sheet(target) if target else None)
    act.tell(told.used(who=sheet.name, item=item.name, left=item.uses - 1))
    act.events.extend(events)
    return game.with_sheet(who, spent).with_sheet(target or who, changed)
