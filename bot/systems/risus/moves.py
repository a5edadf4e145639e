"""`/attack Orc Viking +1`, `/flee Gambler`, `/use Wand Ann Mage`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.handlers.typed.choices import Choices, by_name, narrowed, read_names
from engine.events import Illegal
from engine.fight import Move
from engine.orders import Intent
from engine.risus import gear
from engine.risus.fight import RisusFight
from engine.risus.moves import Attack, Defend, Flee

_PUMP = re.compile(
    r"(?:\+|\b(?:pump(?:ing)?|накачк[аиу]|накачать|кач) ?\+?) ?([0-9]{1,4})(?![0-9])", re.IGNORECASE
)


def read(command: str, text: str, fight: RisusFight, who: str) -> Sequence[Move] | Choices:
    fighter = fight.fighter(who)
    text = " ".join(text.split())
    pumped = _PUMP.search(text)
    pump, named = int(pumped[1]) if pumped else None, _PUMP.sub(" ", text, count=1)
    cliches = {cliche.name: cliche.name for cliche in fighter.sheet.abilities}
    usable, enemies = fight.cliches(fighter), fight.enemies(fighter)
    only_cliche = usable[0].name if len(usable) == 1 else None
    wands = {item.name: item.name for item in fighter.sheet.items if item.strikes}
    if command == "attack":
        target, cliche, wand = read_names(named, by_name(enemies), cliches, wands)
        if wand:
            return _strike(fight, who, Intent("attack", target, cliche, wand, pump))
        target, cliche = target or (enemies[0].id if len(enemies) == 1 else None), cliche or only_cliche
        if text and target and cliche:
            return [Attack(target, cliche, pump or 0)]
        return narrowed(fight, who, "attack", target=target, cliche=cliche, pump=pump)
    if command == "flee":
        cliche = read_names(named, cliches)[0] or only_cliche
        return [Flee(cliche, pump or 0)] if text and cliche else narrowed(fight, who, "flee", pump=pump)
    if command == "defend":
        cliche = read_names(text, cliches)[0] or only_cliche
        return [Defend(cliche)] if cliche else narrowed(fight, who, "defend")
    if command != "use":
        raise Illegal("not-in-a-fight")
    items = {item.name: item.name for item in fighter.sheet.items}
    item, target, cliche = read_names(text, items, by_name(fight.standing()), cliches)
    if item:
        gear.check_usable(fighter.sheet, fighter.sheet.item(item))
    if item in wands and (target is None or target in by_name(enemies)):
        return _strike(fight, who, Intent("attack", target, cliche, item))
    return narrowed(fight, who, "use", item=item, target=target, cliche=cliche)


def _strike(fight: RisusFight, who: str, intent: Intent) -> Choices:
    sheet = fight.fighter(who).sheet
    gear.check_usable(sheet, sheet.item(intent.item or ""))
    return Choices(list(fight.meant(who, replace(intent, pump=intent.pump or 0))))
