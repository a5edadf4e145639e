"""Rolling the checks and contests that the GM has called for."""

import re
from dataclasses import replace

from engine import told
from engine.dice import FREE_DICE, Critical, Pool
from engine.events import Illegal
from engine.formula import Base, Formula
from engine.names import fold
from engine.sheet import Ability, Sheet
from engine.table.command import Act
from engine.table.state import Call, Entry, Game
from engine.table.waiting import open_call

MOST_TIES = 50  # two rolls that cannot differ would tie for ever

MOST_BONUS = 5
SCORE_NAME = 3  # letters
_SAVE = re.compile(r" (?:save|saving throw|check|спасбросок)$|^(?:спасбросок|проверка) ")


def entry_of(call: Call, who: str) -> Entry:
    return next(entry for entry in call.entries if entry.who == who)


def rollable(game: Game, sheet: Sheet) -> list[Ability]:
    return [ability for ability in sheet.abilities if game.rules.dice_for(sheet, ability, game.settings)]


def fitting(game: Game, entry: Entry) -> list[Ability]:
    allowed, plain = set(map(fold, entry.allowed)), game.rules.plain_roll
    found = [a for a in rollable(game, game.sheet(entry.who)) if not allowed or fold(a.name) in allowed]
    if plain and not allowed:  # a sword's damage is a roll too, but no check's
        return [plain, *(ability for ability in found if ability.formula and ability.formula.on_the_base)]
    if plain and not found:  # a "Will save" is rolled with "Will", where a sheet has no more than that
        bare = {_SAVE.sub("", name) for name in allowed}
        found = [ability for ability in rollable(game, game.sheet(entry.who)) if fold(ability.name) in bare]
        found = found or [each for each in as_bonuses(game, entry.who) if fold(each.name) in bare]
    return found or ([plain] if plain else [])


def as_bonuses(game: Game, who: str) -> list[Ability]:
    """A sheet's "Wits 2" is a counter, and to roll it is to add it. "STR 16" is no bonus."""
    small = (c for c in game.sheet(who).counters if c.most is None and c.value <= MOST_BONUS)
    plus = (Ability(each.name, 1, formula=Formula(Base()).plus(each.value)) for each in small)
    return [] if game.settings.roll_under else list(plus)


def pool_of(game: Game, sheet: Sheet, ability: Ability) -> Pool | Formula:
    pool = game.rules.dice_for(sheet, ability, game.settings)
    if pool is None:
        raise Illegal("cannot-roll", ability=ability.name)
    return pool


def band_of(game: Game, total: int) -> str | None:
    return next((band.name for band in game.settings.bands if band.holds(total)), None)


def banded(game: Game, act: Act, who: str, total: int) -> None:
    if band := band_of(game, total):
        act.tell(told.check_band(who=game.sheet(who).name, total=total, band=band))


def _is_another_skill(game: Game, entry: Entry, name: str) -> bool:
    """With no rules, all else may fit: typed dice, or a score such as DEX that stands behind many skills."""
    others = {fold(each.name) for each in game.sheet(entry.who).abilities if len(each.name) > SCORE_NAME}
    return bool(entry.allowed) and fold(name) in others - {fold(each.name) for each in fitting(game, entry)}


def answer(
    game: Game, act: Act, call: Call, who: str, ability: Ability | None, pump: int = 0, instead: bool = False
) -> Game:
    """Answer a call with an ability, or with the free dice alone."""
    entry, sheet = entry_of(call, who), game.sheet(who)
    fits = entry.bare or ability in fitting(game, entry)
    if game.rules.plain_roll and not call.contest and ability:
        fits = fits or call.target is None or not (instead or _is_another_skill(game, entry, ability.name))
    if call.contest:
        if pump and ability:
            game.rules.pumped(sheet, ability, pump)  # to refuse one that is too high
        if not fits:
            raise Illegal("cliche-unfit", cliche=ability.name if ability else "", names=entry.allowed)
        call = with_entry(
            call, replace(entry, chosen=ability.name if ability and not entry.bare else "", pump=pump)
        )
        if any(entry.chosen is None for entry in call.entries):
            return with_call(game, call)
        return with_call(_contest(game, act, call), replace(call, entries=()))
    assert ability is not None
    bonus = -entry.bonus if game.settings.roll_under else entry.bonus  # so that a bonus always helps
    pool, paid = game.rules.pumped(sheet, ability, pump) if pump else (pool_of(game, sheet, ability), sheet)
    game, roll = game.with_sheet(who, paid) if pump else game, _plus(pool, bonus).roll(act.dice)
    shown = _under(game, entry) if game.settings.roll_under and ability == game.rules.plain_roll else ""
    shown = shown or how_pumped(ability.name, pump, paid)
    act.tell(told.ability_rolled(who=sheet.name, ability=shown, **roll.facts()))
    if not fits:
        act.tell(told.check_offered(who=sheet.name, ability=ability.name, call=call.id, seat=who))
        return with_call(
            game, with_entry(call, replace(entry, chosen=ability.name, offer=(roll.total, roll.critical)))
        )
    return judged(game, act, call, who, roll.total, roll.critical)


def _under(game: Game, entry: Entry) -> str:
    """What was asked for, with the score. That of "Listen hard" is shown too, for the GM to halve."""
    asked = ", ".join(entry.allowed)
    scores = (c for c in game.sheet(entry.who).counters if f" {fold(c.name)} " in f" {fold(asked)} ")
    return next((f"{asked} ({score.value})" for score in scores), asked)


def _score(game: Game, entry: Entry) -> int | None:
    asked = set(map(fold, entry.allowed))
    return next((each.value for each in game.sheet(entry.who).counters if fold(each.name) in asked), None)


def judged(game: Game, act: Act, call: Call, who: str, total: int, critical: Critical) -> Game:
    """A critical is always good, or always bad, whatever the target."""
    under = game.settings.roll_under
    target = _score(game, entry_of(call, who)) if under and call.target is None else call.target
    if target is not None:
        passed = (
            total <= target if under else critical == "success" or (critical == "none" and total >= target)
        )
        act.tell(told.check_result(who=game.sheet(who).name, total=total, passed=int(passed)))
    else:
        banded(game, act, who, total)
    return with_call(game, replace(call, entries=()) if call.anyone else without(call, who))


def answer_for(game: Game, act: Act, who: str) -> Game:
    """Roll every open call for a character, with the ability that its player named or the best one."""
    while call := open_call(game, who):
        sheet, entry = game.sheet(who), entry_of(call, who)
        choices = fitting(game, entry) or ([] if call.contest else rollable(game, sheet))
        if game.rules.plain_roll and not entry.allowed:  # nobody has said what fits
            choices = choices[:1]
        choices = [each for each in choices if each.name == entry.named] or choices
        best = max(choices, key=lambda ability: _promise(call, pool_of(game, sheet, ability)), default=None)
        if best or entry.bare:
            game = answer(game, act, call, who, best)
        else:
            act.tell(told.nothing_to_roll(who=sheet.name))
            game = with_call(game, without(call, who))
    return game


def without(call: Call, who: str) -> Call:
    """A contest cannot go on with one of its sides gone."""
    return replace(call, entries=() if call.contest else tuple(e for e in call.entries if e.who != who))


def with_entry(call: Call, changed: Entry) -> Call:
    return replace(
        call, entries=tuple(changed if entry.who == changed.who else entry for entry in call.entries)
    )


def with_call(game: Game, changed: Call) -> Game:
    calls = (changed if call.id == changed.id else call for call in game.calls)
    return replace(game, calls=tuple(call for call in calls if call.entries))


def pruned(game: Game) -> Game:
    """Drop from the open calls anyone who is no longer in the game."""
    for call in game.calls:
        for entry in call.entries:
            if entry.who not in game.sheets():
                call = without(call, entry.who)
        game = with_call(game, call)
    return game


def _promise(call: Call, pool: Pool | Formula) -> tuple[float, float]:
    # The choice must not depend on a target that the player could not see.
    if isinstance(pool, Pool) and call.target is not None and not call.secret and pool.highest <= 300:
        return float(pool.chance_to_reach(call.target)), pool.mean
    return 0, pool.mean


def _plus(pool: Pool | Formula, bonus: int) -> Pool | Formula:
    return replace(pool, bonus=pool.bonus + bonus) if isinstance(pool, Pool) else pool.plus(bonus)


def how_pumped(ability: str, pump: int, paid: Sheet) -> str:
    return f"{ability} +{pump} ↘ {paid.ability(ability).notation}" if pump else ability


def _contest(game: Game, act: Act, call: Call) -> Game:
    """A pump is paid for once, however many ties there are."""
    pools, sheets = zip(*(_contest_pool(game, call, entry) for entry in call.entries), strict=True)
    for _ in range(MOST_TIES):
        rolls = [
            _plus(pool, entry.bonus).roll(act.dice) for pool, entry in zip(pools, call.entries, strict=True)
        ]
        for sheet, entry, roll in zip(sheets, call.entries, rolls, strict=True):
            pump = entry.pump if sheet != game.sheet(entry.who) else 0
            act.tell(
                told.ability_rolled(
                    who=sheet.name, ability=how_pumped(entry.chosen or "🎲", pump, sheet), **roll.facts()
                )
            )
        if game.settings.roll_under:  # such games each compare two rolls in a way of their own
            break
        if rolls[0].total != rolls[1].total:
            act.tell(told.contest_won(who=sheets[rolls[1].total > rolls[0].total].name))
            break
        act.tell(told.contest_tied())
    for entry, sheet in zip(call.entries, sheets, strict=True):
        game = game.with_sheet(entry.who, sheet) if entry.pump else game
    return game


def _contest_pool(game: Game, call: Call, entry: Entry) -> tuple[Pool | Formula, Sheet]:
    """And the sheet once any pump is paid for."""
    sheet = game.sheet(entry.who)
    known = rollable(game, sheet)
    chosen = next((ability for ability in known if ability.name == entry.chosen), game.rules.plain_roll)
    if chosen is None:
        return replace(FREE_DICE, bonus=sheet.modifier), sheet
    pool = pool_of(game, sheet, chosen)
    if pump := min(entry.pump, game.rules.most_pump(sheet, chosen)):
        pool, sheet = game.rules.pumped(sheet, chosen, pump)
    return pool + FREE_DICE if call.free_dice and isinstance(pool, Pool) else pool, sheet
