"""Plans: what a player's next turns should aim at."""

import re
from dataclasses import replace
from typing import Any

from bot.handlers import naming, proposals, scenes
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords
from bot.reading.prose.deeds import read_deed
from bot.views.orders import plan_buttons, plan_text
from bot.views.wording import lines
from engine.events import Illegal, Invalid
from engine.fight import SomeFight
from engine.orders import Plan, plan_for
from engine.table import battles, moves

AIMS = ("best", "target", "support", "zone", "cover", "switch", "flee")
_FORBIDS = re.compile(r"(?i)\b(?:не|кроме|not|don['’]?t|never|except)\b")
# As on the buttons.
_FILLERS = re.compile(r"(?i)\b(?:(?:and|и) )?(?:go to|take|идти в|занять)(?= (?:zone|cover|зону|укрытие)\b)")


@command("plan", Who.PLAYER, "fights", needs="plans", reach="paragraph")
async def plan(context: Context) -> None:
    who = context.seat.id
    party = context.game.fighting(who)
    if party is None:
        raise Illegal("not-fighting", who=context.seat.name)
    battle = battles.battle_of(party)
    if not context.text:
        card = plan_text(context.say, battle, who, battle.plans.get(who), context.game.settings.planned_turns)
        context.menu(lines([card, context.say("menu-plan")]), plan_buttons(context.say, battle, who))
        return
    wanted: Plan | None = None
    gist = ""
    if not keywords.meaning(context.text, "clear"):
        # A button adds one aim to the plan; a typed plan is the whole of it.
        wanted = battle.plans.get(who, Plan()) if context.origin.query else Plan()
        text = await naming.with_names(context, context.text)
        try:
            for key, value in keywords.clauses(_FILLERS.sub(" ", text), *AIMS):
                wanted = Plan() if key == "best" else replace(wanted, **_aim(battle.fight, who, key, value))
        except Invalid:
            if _FORBIDS.search(text):
                raise Invalid("plan-cannot-forbid") from None
            scene = scenes.scene_for(context.game, who)
            deed = scene and read_deed(context.text, scene)
            unread = deed and set(re.findall(r"\d+", text)) - {str(deed.intent.zone)}
            if not deed or unread or plan_for(deed.intent) == Plan():
                raise
            wanted, gist = plan_for(deed.intent), context.say("plan-holds-no-more")
    context.do(moves.file_plan(who, wanted))
    proposals.drop_offer(context, who)
    context.note(
        lines([plan_text(context.say, battle, who, wanted, context.game.settings.planned_turns), gist])
    )


def _aim(fight: SomeFight, who: str, key: str | None, value: str) -> dict[str, Any]:
    fighter = fight.fighter(who)
    before, last = keywords.last_word(value)
    if key in (None, "target", "support"):
        if key is None and keywords.meaning(keywords.first_word(value)[0], "do"):
            return {}
        others = fight.allies(fighter) if key == "support" else fight.enemies(fighter)
        return {key or "target": naming.one_of(value, {other.id: other.name for other in others})}
    if key == "zone":
        return {"zone": keywords.number(value, 0, len(fight.terms.cover) - 1)}
    if key == "flee":
        return {"flee_at": keywords.only_number(value or "1", 1, 100)}
    if key == "cover":
        if value:
            raise Invalid("usage")
        return {"cover": True}
    trait, dice = (before, keywords.number(last, 1, 20)) if keywords.is_number(last) else (value, 1)
    trait = keywords.without_preposition(trait)
    return {"switch_to": fighter.sheet.ability(trait).name if trait else None, "switch_at": dice}
