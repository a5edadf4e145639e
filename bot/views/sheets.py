"""Sheets and items."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

from bot.systems.chat import chat_of
from bot.views.events import event_text
from bot.views.wording import Html, Wording, bold, escaped, joined, lines
from engine.events import Event, Fact
from engine.items import Item
from engine.sheet import Ability, Perk, Sheet
from engine.table import conditions
from engine.table.state import Game, Seat


def ability_text(say: Wording, ability: Ability) -> Html:
    whole = replace(ability, lost=0, wounded=0)
    notes = [
        say("ability-of", dice=whole.current) if whole != ability else "",
        say("ability-used") if ability.used else "",
        say("ability-tools", tools=ability.tools) if ability.tools != "full" else "",
        say("ability-magic") if ability.magic else "",
        say("ability-lent") if ability.source != "own" or ability.extra else "",
    ]
    return _noted(escaped(f"{ability.name} {ability.notation}"), notes)


def item_text(say: Wording, system: str, item: Item) -> Html:
    """With everything that the bot took it to be, so that a misreading shows at once."""
    name = item.name + (f" ×{item.count}" if item.count > 1 else "")
    if item.magic:
        name += f" {item.charges}/{item.max_charges}"
    notes = [
        say(
            f"item-{system}",
            kind=item.kind,
            type=item.weapon_type,
            dice=item.bonus,
            bonus=f"{item.worn_bonus:+}",
        )
        if item.kind != "gear" and not item.magic
        else f"{item.bonus:+}" * bool(item.bonus),
        *(
            say("item-at", bonus=f"{bonus:+}", distance=far)
            for far, bonus in enumerate(item.by_distance)
            if bonus
        ),
        say("item-damage", damage=item.damage) if item.damage != 1 else "",
        say("item-ruined") if item.ruined else say("item-worn", wear=item.wear) if item.wear else "",
        say("item-school", school=item.school) if item.school else "",
        say("item-grants", cliche=f"{item.grants.name} {item.grants.dice}d{item.grants.sides}")
        if item.grants
        else "",
        say("item-adds", dice=f"{item.adds_dice:+}") if item.adds_dice else "",
        say("item-suits", cliches=item.suits) if item.suits else "",
        say("item-heals", amount=item.heals) if item.heals else "",
        say("item-recharges") if item.magic and item.recharge == "rest" else "",
        say("item-cursed") if item.cursed else "",
        say("item-carried") if not item.held and item.kind != "gear" else "",
        item.note,
    ]
    return _noted(escaped(name), notes)


def items_text(say: Wording, system: str, items: Iterable[Item]) -> Html:
    return lines(Html(f"· {item_text(say, system, item)}") for item in items)


def perk_text(say: Wording, perk: Perk) -> Html:
    return say("perk-line", perk=perk.name, effect=perk.effect, amount=f"{perk.amount:+}")


def sheet_text(say: Wording, game: Game, sheet: Sheet, *, new: bool = False) -> Html:
    if own := chat_of(game.system).sheet_text(say, sheet, new=new):
        return lines([own, conditions_text(say, sheet)])
    health = max(1, (sheet.health or game.settings.health) + sheet.perk("health"))
    has_health = "health" in game.rules.SETTINGS
    return lines(
        [
            _noted(bold(sheet.name), [say("sheet-group") if sheet.group else ""]),
            sheet.description,
            *(ability_text(say, ability) for ability in sheet.abilities),
            say("sheet-health", left=max(0, health - sheet.wounds), health=health) if has_health else "",
            say("sheet-hook", hook=sheet.hook) if sheet.hook else "",
            *(perk_text(say, perk) for perk in sheet.perks),
            say("sheet-boost", bonus=f"{sheet.boost:+}") if sheet.boost else "",
            conditions_text(say, sheet),
            items_text(say, game.system, sheet.items),
            say("sheet-points", points=sheet.points) if sheet.points else "",
        ]
    )


def conditions_text(say: Wording, sheet: Sheet) -> Html:
    facts = (cast("Mapping[str, Fact]", conditions.facts(each)) for each in sheet.conditions)
    return joined(event_text(say, Event("condition-line", each)) for each in facts)


def seat_notes(say: Wording, game: Game, seat: Seat) -> list[Html]:
    """What is out of the ordinary about a seat."""
    away, wasting = seat.away, game.sheet(seat.id).wasting
    notes = [
        say("seat-vacant") if seat.player is None else None,
        say("seat-away", dated=bool(away.until), until=say.time(away.until or 0)) if away else None,
        say("seat-mood", mood=seat.mood, penalty=wasting) if seat.mood != "move" else None,
        conditions_text(say, game.sheet(seat.id)),
        say("seat-auto") if seat.auto else None,
        say("seat-muted") if seat.muted else None,
    ]
    return [note for note in notes if note]


def seat_text(say: Wording, game: Game, seat: Seat) -> Html:
    about = [
        say("sheet-player", player=seat.player.name) if seat.player else "",
        *(note for note in seat_notes(say, game, seat) if note != conditions_text(say, game.sheet(seat.id))),
        say("seat-out")
        if (party := game.fighting(seat.id))
        and party.battle
        and not party.battle.fight.fighter(seat.id).standing
        else "",
        say("seat-warnings", count=seat.warnings) if seat.warnings else "",
    ]
    return lines([sheet_text(say, game, game.sheet(seat.id)), joined(about, " · ")])


def _noted(text: Html, notes: Iterable[str]) -> Html:
    said = joined(notes)
    return Html(f"{text} ({said})") if said else text
