"""Corrections, recovery and advancement."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import cast

from bot.handlers import counters, discretion, naming, offers, unconfirmed
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import corrections, keywords, names, tempers
from bot.reading.abilities import read_ability
from bot.reading.conditions import read_condition
from bot.reading.corrections import corrected, names_a_size
from bot.reading.dice import read_roll
from bot.reading.synonyms import HEALTH
from bot.views.buttons import button, grid
from bot.views.sheets import seat_text
from bot.views.wording import excerpt, lines
from engine import limits
from engine.dice import Pool
from engine.events import Illegal, Invalid, Refusal
from engine.fight import WIN_WEIGHT, Stance
from engine.sheet import Ability
from engine.table import battles, seats, sheets
from engine.table.state import Game

_REASON = re.compile(r"(?i),|(?:^| )(?=(?:for|until|after|за|до|после) \D)")
_LIFTS = "(?:no longer|not|больше не|не) "
_CHEERS_UP = re.compile(rf"(?i)(?:is )?{_LIFTS}(?:bored|wasting(?: away)?|скучает|хиреет)\W*")
# After a comma, these are more of the same change, or a reason for it.
_GOES_ON = re.compile(
    rf"(?i)[-+−]|\d(?!st |nd |rd |th )|(?:damage|dmg|урон|for|until|на|до)\b"
    rf"|(?!{_LIFTS})(?:[^\d ]+ ){{2,}}[^\d ]+$"
)
_RUN_ON = re.compile(r"( [-+−]\d+) (?=[^\W\d]+ [-+−]\d|(?:out|dead|выбыл\w?)$)")  # "HP +7 slots -1"
_A_CHANGE = re.compile(rf"(?i)^{_LIFTS}|\b(?:hp|хп) [-+−]")
MOST_CHANGES = 20
RENAMING = ("name", "rename", "имя", "переименовать")
DESCRIBING = ("describe", "описание")
CONDITIONS = ("condition", "состояние", "эффект")
_NEW = re.compile(r"(?i)^(?:(?:an? )?new|нов\w\w)(?: clich[eé]| trait| клише| свойство)?:? ")


@command("set", Who.MEMBER, "gm-sheets", reach="paragraph")
async def set_value(context: Context) -> None:
    game = context.game
    if not context.text and context.called in HEALTH and context.own_seat:  # a bare /hp asks how much
        context.reply(seat_text(context.say, game, context.seat))
        return
    if not context.text:
        raise Invalid("usage")
    if context.called in RENAMING and context.is_gm and not context.own_seat and _offers_a_title(context):
        return
    if _own_words(context) or await _several(context) or await counters.change(context):
        return
    if not context.is_gm:
        raise Illegal("not-gm")
    who, text = await naming.character(context, context.text, naming.everyone(game))
    if context.called in counters.HURTING:
        text = _as_harm(game, who, text)
    text = _as_wounds(context, who, text)
    if _CHEERS_UP.fullmatch(text) and (seat := game.find_seat(who)) and seat.mood in ("bored", "wasting"):
        context.do(seats.set_step(who, 0, text))
        return
    if context.called in RENAMING:
        text = f"{context.say.label('corrected-name')} {keywords.without_preposition(text)}"
    if context.called in (*DESCRIBING, *CONDITIONS) and text:
        text = f"{context.called.replace('describe', 'description')} {text}"
    weighed = ("advantage", "zone", "hand", "defence", "stance", *tempers.KEYS)
    key, value = keywords.keyword(text, "step", *(weighed if "policy" in game.rules.has else ("out",)))
    if key == "out" and value and not keywords.meaning(value, "on", "off"):
        key = None  # a "dead arm" is not dead
    shown = context.say.label("corrected-out") if key == "out" and not value else excerpt(text, 200)
    if not text:
        raise Invalid("usage")
    condition = (
        None
        if key
        else read_condition(
            text,
            game.sheet(who),
            context.work.now,
            game.schedule.zone,
            only_text="counters" in game.rules.has,
        )
    )
    in_words = "counters" in game.rules.has and not (key or condition)
    if await discretion.asks_before_telling(context, who, text, any_words=in_words):
        return
    if condition and (not condition[1] or not keywords.keyword(text, *corrections.KEYS)[0]):
        context.do(sheets.set_condition(who, *condition))
    elif key is None:
        sheet = game.sheet(who)
        if keywords.keyword(text, "health")[0]:
            sheet = game.rules.entering(sheet, game.settings)  # so that +1 has the usual Health to add to
        sheet, change = corrected(sheet, text, game.system, game.perks)
        if in_words and sheet.as_it_stands == f"{game.sheet(who).as_it_stands}\n{text}".strip():
            change = context.say.label("corrected-new-line", line=text)  # or "fate -1" would look like a sum
        if sheet.health and keywords.keyword(text, "health")[0]:
            change = context.say.label("most-health", health=sheet.health)
        context.do(sheets.correct(who, sheet, excerpt(change, 200)))
    elif key == "step":
        context.do(seats.set_step(who, keywords.number(value, 0, len(game.settings.absence_ladder)), shown))
    elif key == "stance":
        context.do(battles.direct_npc(who, cast(Stance, keywords.choice(value, *WIN_WEIGHT)), None))
    elif key in tempers.KEYS:
        context.do(battles.set_temper(who, tempers.read_temper(text, battles.temper_of(game, who))))
    elif key in ("advantage", "out"):
        context.do(
            battles.correct_fighter(
                who, key, (keywords.switch(value.removeprefix("положение").strip()),), shown
            )
        )
    else:
        typed = (
            []
            if key == "defence" and keywords.meaning(value, "none")
            else re.split(r"[\s,]+", value, maxsplit=50)
        )
        context.do(battles.correct_fighter(who, key, tuple(map(keywords.number, typed)), shown))


def _offers_a_title(context: Context) -> bool:
    """A `/rename` that names no character may be meant for the game."""
    game, text = context.game, context.text
    named = naming.replied_to(context) or text[0] in "#@" or naming.begins_with_a_name(game, text)
    if named or naming.leading(text, naming.everyone(game)):
        return False
    title = button(f"✏️ {excerpt(text, 40)}", context.stashed(f"settings title {text}"))
    context.menu(context.say("menu-title"), [[title]])
    return True


async def _several(context: Context) -> bool:
    """`Ann HP -7, poisoned, Bob HP -5`: each change is for the last one named."""
    game, whole = context.game, context.text
    first, *others = _RUN_ON.sub(r"\1, ", whole).split(", ", MOST_CHANGES)
    if "counters" not in game.rules.has or not others or any(map(_GOES_ON.match, others)):
        return False
    known = naming.in_play(game) if context.is_gm else naming.seats(game)
    last = naming.leading(first, known, prose=not context.is_gm or bool(context.own_seat))
    body = last[1] if last else first
    if not body or keywords.keyword(body, "all", "add", "remove", "sheet", "description", "name")[0]:
        return False
    context.text = first
    if not await counters.change(context):
        if not any(map(_A_CHANGE.search, others)):
            context.text = whole
            return False
        await set_value(context)
    for part in others:
        named = naming.leading(part, known, prose=True)
        context.text = part if named or not last else f"{known[last[0]]}: {part}"
        last = named or last
        await set_value(context)
    return True


def _own_words(context: Context) -> bool:
    """A player changes their own name or description. Where a sheet is only text, any line of it."""
    seat = context.game.seat_of(context.user)
    if seat is None or context.is_gm:
        return False
    named = naming.leading(context.text, {seat.id: seat.name}, prose=True)
    text = f"name {context.text}" if context.called in RENAMING else named[1] if named else context.text
    text = f"description {context.text}" if context.called in DESCRIBING else text
    key, rest = keywords.keyword(text, "name", "description", "sheet", "add", "remove")
    if key in ("add", "remove"):
        if "counters" not in context.game.rules.has:
            return False
        sheet = corrected(context.game.sheet(seat.id), text, context.game.system, ())[0]
        context.do(sheets.describe(seat.id, sheet, excerpt(f"{'+' if key == 'add' else '−'} {rest}", 200)))
    elif key:
        game, key = context.game, "name" if key == "name" else "description"
        context.do(
            sheets.describe(seat.id, corrected(game.sheet(seat.id), f"{key} {rest}", game.system, ())[0])
        )
    return bool(key)


@command("tools", Who.GM, None, needs="items")
async def tools(context: Context) -> None:
    """`tools WHO STAMP GRADE`, from the buttons that follow the loss of an item."""
    who, stamp, grade, *_ = [*context.text.split(), "", "", ""]
    game = context.game
    ability = next((each for each in game.sheet(who).abilities if names.stamp(each.name) == stamp), None)
    if ability is None:
        raise Illegal("stale")
    sheet, _change = corrected(game.sheet(who), f"tools {ability.name} {grade}", game.system, ())
    lack = context.say.label("ability-tools", tools=grade)
    shown = f"{ability.name}, {context.say.label('ability-equipped') if grade == 'full' else lack}"
    context.do(sheets.correct(who, sheet, shown))


def _as_wounds(context: Context, who: str, text: str) -> str:
    """`health -1` is a Wound, and `health +1` heals one. Only a plain number sets the most."""
    key, by = keywords.keyword(text, "health")
    if not (key and "health" in context.game.rules.SETTINGS and re.fullmatch(r"[-+−]\d{1,3}", by)):
        return text
    wounds = context.game.sheet(who).wounds - keywords.number(by, -limits.BONUS)
    word = keywords.in_russian("wounds") if context.game.language == "ru" else "wounds"
    return f"{word} {wounds}" if wounds >= 0 else text


def _as_harm(game: Game, who: str, text: str) -> str:
    """`/damage Orc 1` as the correction that it stands for: Wounds, or else dice."""
    sheet, words = game.sheet(who), text.split()
    amount = next((word for word in words if keywords.is_number(word)), "1")
    name = " ".join(word for word in words if word != amount)
    harm = keywords.number(amount.lstrip("-−"), 1)
    if "health" in game.rules.SETTINGS and not name:
        return f"health -{harm}"
    if not name and len(sheet.abilities) != 1:
        raise Invalid("which-dice", names=[ability.name for ability in sheet.abilities])
    ability = names.find(name, sheet.abilities, lambda each: each.name) if name else sheet.abilities[0]
    return f"{ability.name} {max(0, ability.current - harm)}/{ability.dice}"


async def _whom_and_how_much(context: Context) -> tuple[list[str], int | None, str]:
    """And any reason. With nobody named it is the whole party."""
    text = context.text
    if (not text or keywords.is_number(text)) and not naming.replied_to(context):
        return list(naming.seats(context.game)), keywords.number(text, 1) if text else None, ""
    who, rest = await naming.characters(context, text, naming.in_sight(context.game))
    amount, *reason = _REASON.split(rest, maxsplit=1)
    return who, keywords.only_number(amount, 1) if amount.strip() else None, "".join(reason)


@command("rest", Who.GM, "gm-sheets", needs="recovery")
async def rest(context: Context) -> None:
    await unconfirmed.take_as_ended(context)
    who, dice, reason = await _whom_and_how_much(context)
    if dice and "health" in context.game.rules.SETTINGS:  # there a rest is never partial
        naming.no_more(str(dice))
    at_ease = [each for each in who if not context.game.fighting(each)]
    context.do(sheets.rest(who if context.text else at_ease or who, dice))
    naming.give_reason(context, reason)


@command("heal", Who.GM, "gm-sheets", needs="recovery")
async def heal(context: Context) -> None:
    who, amount, reason = await _whom_and_how_much(context)
    context.do(sheets.heal(who, amount))
    for each in who:
        seat, party = context.game.find_seat(each), context.game.fighting(each)
        if seat and party and not battles.battle_of(party).fight.fighter(each).standing:
            back = button(context.say.label("button-into-the-fight"), f"fight #{party.id} add #{each}")
            offers.offer(context, context.say("healed-but-out", who=seat.name), [[back]])
    naming.give_reason(context, reason)


@command("award", Who.GM, "gm-sheets", needs="points")
async def award(context: Context) -> None:
    who, points, reason = await _whom_and_how_much(context)
    if points is None:
        raise Invalid("usage")
    context.do(sheets.award(who, points))
    naming.give_reason(context, reason)


@command("milestone", Who.GM, "gm-sheets", needs="points")
async def milestone(context: Context) -> None:
    pool, why = read_roll(context.text) if context.text else (Pool.of(1), "")
    naming.no_more(why)
    context.do(sheets.milestone(pool))


@command("advance", Who.PLAYER, "character", needs="points")
async def advance(context: Context) -> None:
    game, seat, text = context.game, context.seat, context.text
    own = {names.stamp(a.name): a for a in game.sheet(seat.id).abilities if a.source == "own"}
    found = naming.leading(text, {key: ability.name for key, ability in own.items()})
    if found and (more := re.fullmatch(r"\+ ?([1-9])(?: \w+)?", found[1])):
        context.do(sheets.advance(seat.id, replace(own[found[0]], dice=own[found[0]].dice + int(more[1]))))
    elif found and (size := re.fullmatch(r"(?i)(?:to |до )?[dдк](\d\d?)", found[1])):
        context.do(sheets.advance(seat.id, replace(own[found[0]], sides=int(size[1]))))
    elif found and re.fullmatch(r"[\s0-9dдкDДК()\[\]]+", found[1]):
        old = own[found[0]]
        typed = read_ability(f"X {found[1]}", game.system)
        context.do(
            sheets.advance(
                seat.id,
                replace(old, dice=typed.dice, sides=typed.sides if names_a_size(found[1]) else old.sides),
            )
        )
    elif text and not (found and not found[1]):
        text = _NEW.sub("", text)
        dice = "" if re.search(r"\d", text) else f" {game.rules.FIRST_DICE}"
        context.do(sheets.advance(seat.id, read_ability(text + dice, game.system)))
    else:
        offers = [
            button(f"{new.name} {new.dice}d{new.sides} · {price}", f"advance #{key} {new.dice}d{new.sides}")
            for key, old in own.items()
            for new, price in _next_steps(context, old)
            if not found or found[0] == key
        ]
        points = game.sheet(seat.id).points
        menu = context.say("menu-advance", points=points, offers=len(offers), system=game.system)
        prices = [] if offers else _prices(game, own.values())
        context.menu(
            lines([menu, context.say("one-more-die-costs", prices=prices) if prices else ""]), grid(offers)
        )


def _prices(game: Game, abilities: Iterable[Ability]) -> list[str]:
    found = []
    for old in abilities:
        with suppress(Refusal):
            found.append(
                f"{old.name} — {game.rules.price(old, replace(old, dice=old.dice + 1), game.settings)}"
            )
    return found


def _next_steps(context: Context, old: Ability) -> list[tuple[Ability, int]]:
    """One more die, and the next size up, where the rules and the points allow."""
    larger = [replace(old, sides=sides) for sides in context.game.settings.die_sizes if sides > old.sides][:1]
    steps = []
    for new in (replace(old, dice=old.dice + 1), *larger):
        try:
            steps.append((new, sheets.priced(context.game, context.seat.id, new)[2]))
        except Refusal:
            continue
    return steps
