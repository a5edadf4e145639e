"""Whom a fight post aims at, and whom it spares."""

from dataclasses import replace

from bot.handlers.context import Context
from bot.handlers.offers import offer, once
from bot.handlers.scenes import callings_in
from bot.reading import names
from bot.reading.prose import guesses
from bot.reading.prose.clauses import Scene, narration, spoken_of
from bot.reading.prose.deeds import Deed
from bot.reading.text import pattern
from bot.views.buttons import button
from engine.fight import SomeFight
from engine.orders import Habit, Intent
from engine.table.state import Battle, Game

_HURT = pattern(r"\b(?:ранен+|подбит)(?:ого|ому)\b|\bthe (?:wounded|hurt|injured)\b")
_NEAR = pattern(r"\bближ(?:н|айш)(?:его|ему)\b|\bthe (?:nearest|closest)\b")


def aimed_by_calling(fight: SomeFight, who: str, text: str, intent: Intent) -> Intent:
    if intent.kind != "attack" or intent.target or intent.among:
        return intent
    callings = callings_in(fight, who)
    meant = guesses.by_calling(text, callings)
    if len(meant) == 1:
        return replace(intent, target=meant[0])
    return replace(intent, among=meant) if len(meant) < len(callings) else intent


def aimed_as_before(battle: Battle, who: str, text: str, intent: Intent) -> Intent:
    """With nobody named, "him" is whoever the character attacked last."""
    fight: SomeFight = battle.fight
    last = battle.habits.get(who, Habit()).target
    unaimed = intent.kind == "attack" and not intent.target and last in (intent.among or (last,))
    stands = any(enemy.id == last for enemy in fight.enemies(fight.fighter(who)))
    return replace(intent, target=last, among=()) if unaimed and stands and guesses.says_him(text) else intent


def once_more(battle: Battle, who: str, text: str) -> Deed | None:
    """«Ещё раз его», and no more than that."""
    again = aimed_as_before(battle, who, "him", Intent("attack"))
    return Deed(again, sure=False) if again.target and guesses.says_again(text) else None


def aimed_by_state(fight: SomeFight, who: str, text: str, intent: Intent) -> Intent:
    """«По раненому» and "at the nearest one", where that is only one of them."""
    if intent.kind != "attack" or intent.target:
        return intent
    me = fight.fighter(who)
    foes = [foe for foe in fight.enemies(me) if foe.id in intent.among] or fight.enemies(me)
    if _HURT.search(narration(text)):
        foes = [foe for foe in foes if any(each.current < each.dice for each in foe.sheet.abilities)]
    elif _NEAR.search(narration(text)):
        gaps = [abs(getattr(foe, "zone", 0) - getattr(me, "zone", 0)) for foe in foes]
        foes = [foe for foe, gap in zip(foes, gaps, strict=True) if gap == min(gaps)]
    else:
        return intent
    return replace(intent, target=foes[0].id, among=()) if len(foes) == 1 else intent


def called_by_calling(fight: SomeFight, who: str, words: str) -> set[str]:
    return set(guesses.by_calling(words, callings_in(fight, who)))


def enemies_in(words: str, fight: SomeFight, who: str, scene: Scene) -> set[str]:
    return spoken_of(words, scene, "enemy") or called_by_calling(fight, who, words)


def with_mercy(deed: Deed, text: str, scene: Scene, excepted: set[str]) -> Deed | None:
    """A warning shot is no attack, and "at all but the boy" is none on him."""
    if deed.intent.kind != "attack":
        return deed
    if guesses.aims_wide(text) or (not deed.sure and guesses.spares(text, scene, deed.intent.target)):
        return None
    if not excepted or deed.intent.target not in (None, *excepted):
        return deed
    others = tuple(enemy for enemy in deed.intent.among or scene.enemies if enemy not in excepted)
    others = others or tuple(enemy for enemy in scene.enemies if enemy not in excepted)
    if len(others) == 1:
        return Deed(replace(deed.intent, target=others[0], among=()), deed.sure)
    return Deed(replace(deed.intent, target=None, among=others), deed.sure) if others else None


def is_spared(game: Game, who: str, fight: SomeFight, enemy: str | None) -> bool:
    spare = game.seat(who).orders.spare
    return bool(spare and enemy and names.matches(spare, [fight.fighter(enemy).name], str))


async def offer_to_spare(context: Context, who: str, battle: Battle, enemies: set[str]) -> None:
    """A post holds for one move, and its author may mean it for good."""
    if len(enemies) != 1 or context.acting_for or not context.voice.can_confide:
        return
    enemy = battle.fight.fighter(min(enemies))
    if not is_spared(context.game, who, battle.fight, enemy.id) and await once(context, f"spare:{battle.id}"):
        spare = button(context.say.label("button-spare", name=enemy.name), f"orders spare #{enemy.id}")
        offer(context, context.say("spare-for-good"), [[spare]])
