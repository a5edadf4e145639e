"""Rolling what someone has asked for, by a command or within a post: dice, or something on a sheet."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches

from bot.handlers import naming, offers
from bot.handlers.context import Context
from bot.reading import keywords, names
from bot.reading.dice import looks_like_dice
from bot.reading.rolls import read_rolls
from bot.reading.synonyms import as_on_sheet
from bot.reading.text import SIGN
from bot.service.dice import SeededDice
from bot.views.checks import answer_buttons
from bot.views.events import event_text
from bot.views.wording import lines
from engine import told
from engine.dice import Pool
from engine.events import Illegal, Invalid
from engine.formula import Formula
from engine.sheet import Ability, Sheet
from engine.table import calls, checks, talk
from engine.table.state import Call, Game
from engine.table.waiting import awaited, open_call

MOST_TERMS = 10
ROOT = 6  # letters
TYPO = 0.85  # how alike a misspelt name must be
# What follows the weapon in "greataxe rage damage"
_THEN_DAMAGE = re.compile(r"(?i)(?P<how>\w+(?: \w+)?) (?P<damage>damage|урон)\b")
_OF_A_FIGHT = re.compile(r"(?i)\b(attack|to hit|init|атак|попадани|инициатив)")
# "sleight of hand +5", where the sheet has no such thing
_UNLISTED = re.compile(rf"(?P<what>[^\d+]{{2,60}}?) ?(?P<bonus>{SIGN} ?\d{{1,3}})\b(?P<rest>\D*)")


@dataclass(frozen=True, slots=True)
class _Roll:
    dice: Pool | Formula
    why: str
    banded: bool = False


def is_playing(context: Context) -> bool:
    return context.opened is not None and context.game.stage != "ended"


async def roll(context: Context, text: str, *, secret: bool) -> None:
    seat = context.own_seat if is_playing(context) else None
    as_typed = text
    if seat and context.game.rules.plain_roll:
        text = _with_own_numbers(text, context.game.sheet(seat.id))
    if seat and not secret and _answers_in_other_words(context, seat.id, text):
        return
    named = await _ability(context, text) if is_playing(context) else None
    who = named[0] if named else seat and seat.id
    call = open_call(context.game, who) if who and not secret else None
    if (
        named
        and named[1].formula is None
        and who
        and not call
        and not secret
        and _is_to_move(context.game, who)
    ):
        raise Illegal("roll-with-the-move", ability=named[1].name)
    if named and named[1].formula is None:
        rolls = _of_a_pool(context, *named, answering=call is not None, secret=secret)
    else:
        rolls = (
            _of_a_formula(context, *named) if named else [_typed(a.formula, a.why) for a in read_rolls(text)]
        )
        if not named and text != as_typed:  # `2d6+Grit` is a check, while `2d6+2` may be damage
            rolls = [replace(each, banded=_is_on_the_base(context.game, each)) for each in rolls]
        fits = call and who and _is_a_check(context.game, rolls[0]) and (named or not call.contest)
        if call and who and fits and _is_for_a_fight(context.game, call, who, rolls[0].why):
            context.menu(context.say("check-still-waits"), answer_buttons(context.game, call, who))
        elif call and who and fits:
            first, *rolls = rolls
            asked = checks.entry_of(call, who).allowed  # so the result says which check it settles
            listed = named and named[1] != context.game.rules.plain_roll
            name = named[1].name if named and listed else keywords.short(first.why) or "".join(asked[:1])
            dice = first.dice if isinstance(first.dice, Formula) else read_rolls(str(first.dice))[0].formula
            instead = _is_another_skill(context.game, call, who, text)
            context.do(
                calls.answer_call(who, name or None, dice=None if call.contest else dice, instead=instead)
            )
    # An outsider's roll, and dice rolled idly in the private chat, are no part of the game.
    if is_playing(context) and (seat or context.is_gm) and (named or secret or not context.origin.private):
        if seat:
            context.do(talk.attempt(seat.id))
        for each in rolls:
            context.do(
                talk.roll(context.origin.person, each.dice, keywords.short(each.why), secret, each.banded)
            )
        if seat and not secret and context.name == "roll" and rolls:
            offers.after_a_roll(context, seat, rolls[0].why)
        if secret and seat and open_call(context.game, seat.id):
            context.voice.discreetly(context.say("secret-answers-no-check"))
        if call and who and not named and not context.game.rules.plain_roll:
            context.menu(context.say("check-still-waits"), answer_buttons(context.game, call, who))
    elif rolls:
        (context.confide if secret else context.reply)(lines(_idle(context, each) for each in rolls))


def _is_to_move(game: Game, who: str) -> bool:
    party = game.fighting(who)
    return bool(party and game.find_seat(who) and who in awaited(game, party))


def _answers_in_other_words(context: Context, who: str, text: str) -> bool:
    """An open check is also answered by an ability's very dice, or by the word that the GM called it by."""
    game, call = context.game, open_call(context.game, who)
    if call is None:
        return False
    sheet, fitting = game.sheet(who), checks.fitting(game, checks.entry_of(call, who))
    if plain := game.rules.plain_roll:  # the sheet lacks what was called for
        asked = checks.entry_of(call, who).allowed
        lacking = fitting == [plain] and bool(names.matches(as_on_sheet(text, asked), asked, str))
        for_short = (
            len(asked) == len(fitting) == 1 and names.fold(text) in names.fold(fitting[0].name).split()[:-1]
        )
        if lacking:
            answer_with_no_bonus(context, call, who)
        elif for_short:  # "wis", where a "Wis save" was called for
            context.do(calls.answer_call(who, fitting[0].name))
        return lacking or for_short
    if looks_like_dice(text):
        pool = read_rolls(text)[0].formula.as_pool() if len(read_rolls(text)) == 1 else None
        fitting = [ability for ability in fitting if checks.pool_of(game, sheet, ability) == pool][:1]
    elif not names.matches(text, [call.why], str) or names.matches(text, sheet.abilities, lambda a: a.name):
        return False
    if len(fitting) > 1:
        context.menu(context.say("menu-roll"), answer_buttons(game, call, who))
    elif fitting:
        context.do(calls.answer_call(who, fitting[0].name))
    return bool(fitting)


def answer_with_no_bonus(context: Context, call: Call, who: str) -> None:
    """Unless the sheet has a score for what was called for: then its player has a bonus in mind."""
    game = context.game
    assert game.rules.plain_roll is not None
    asked = checks.entry_of(call, who).allowed
    if game.settings.roll_under:
        context.do(calls.answer_call(who, game.rules.plain_roll.name))
        return
    if score := _score_for(game.sheet(who), asked):
        context.menu(context.say("score-is-no-bonus", score=score), answer_buttons(game, call, who))
        return
    context.do(calls.answer_call(who, game.rules.plain_roll.name))
    if asked and game.sheet(who).abilities and context.voice.can_confide:
        context.voice.discreetly(context.say("rolled-with-no-bonus", name=asked[0]))


def _score_for(sheet: Sheet, asked: Iterable[str]) -> str | None:
    """As in "DEX 14". What bonus that gives depends on rules that the bot does not know."""
    known = [counter.name for counter in sheet.counters]
    words = {word for name in asked for word in names.fold(as_on_sheet(name, known)).split()}
    return next((f"{each.name} {each}" for each in sheet.counters if names.fold(each.name) in words), None)


def _is_a_check(game: Game, roll: _Roll) -> bool:
    """With no rules, any roll of the base roll's dice answers a call: its bonus is the player's to know."""
    base = game.settings.base_roll
    return base is not None and f"d{base.throws[0].sides or 'F'}" in str(roll.dice)


def _is_on_the_base(game: Game, roll: _Roll) -> bool:
    return re.split("[-+]", str(roll.dice))[0] == str(game.settings.base_roll)


def _is_another_skill(game: Game, call: Call, who: str, text: str) -> bool:
    """One that is not on the sheet, as "athletics +5" for a Wisdom save. DEX stands behind many."""
    asked, typed = checks.entry_of(call, who).allowed, _UNLISTED.fullmatch(text)
    skill = typed["what"].strip() if typed and asked else ""
    if len(skill) <= checks.SCORE_NAME or names.matches(skill, game.sheet(who).abilities, lambda a: a.name):
        return False
    roots = {word[:3] for word in names.fold(f"{skill} {as_on_sheet(skill, asked)}").split()}
    return roots.isdisjoint(word[:3] for word in names.fold(" ".join((*asked, call.why))).split())


def _is_for_a_fight(game: Game, call: Call, who: str, label: str) -> bool:
    """An attack, or a roll for initiative, answers no check that did not ask for one."""
    asked = names.fold(" ".join((*checks.entry_of(call, who).allowed, call.why)))
    weapons = (each.name.rpartition(" ") for each in game.sheet(who).abilities)
    marks = [name for name, _, last in weapons if name and last in ("damage", "урон")]
    marks += _OF_A_FIGHT.findall(label)
    said = [mark for mark in map(names.fold, marks) if mark in names.fold(label)]
    return bool(said and asked.strip()) and not any(mark in asked for mark in said)


def _with_own_numbers(text: str, sheet: Sheet) -> str:
    """In `2d6+DEX`, `volley +DEX` and `Bow + Sneak`, a name after a plus is its number or its dice."""
    own = {ability.name: ability.name for ability in sheet.abilities}
    head, *terms = as_on_sheet(text, own).split("+", MOST_TERMS)
    added = []
    for term in terms:
        found = None if looks_like_dice(term) else naming.leading(term, own, prose=True)
        formula = str(sheet.ability(found[0]).formula or "") if found else ""
        added.append(f"+{formula.lstrip('+') or 0} {found[1]}".rstrip() if found else f"+{term}")
    if not added or not head or looks_like_dice(head + "+0"):
        return head + "".join(added)
    if naming.leading(head, own, prose=True):
        return f"{head} {''.join(added)}"
    return f"{''.join(added)} {head}" if "".join(added) != text[len(head) :] else text


def _typed(formula: Formula, why: str) -> _Roll:
    """A plain sum is a pool, which can be a critical."""
    return _Roll(formula.as_pool() or formula, why)


def _idle(context: Context, each: _Roll) -> str:
    facts = each.dice.roll(SeededDice(context.work.new_seed())).facts()
    facts["critical"] = "none"
    why = f" — {each.why}" * bool(each.why)
    return event_text(context.say, told.rolled(who=context.origin.person.name, why=why, **facts))


async def _ability(context: Context, text: str) -> tuple[str, Ability, str] | None:
    """Whose ability the text names, which, and the rest. A GM names the character first."""
    game = context.game
    seat, plain = context.own_seat, game.rules.plain_roll
    if seat and plain and re.fullmatch(rf"(?:{SIGN}{{1,2}} ?\d+ ?)+(?: \D*)?", text):
        return seat.id, plain, text  # a bonus alone goes on the base roll
    own = {a.name: a.name for a in game.sheet(seat.id).abilities} if seat else {}
    named_first = None if text[:1].isdigit() else naming.leading(text, own, prose=True)
    with_a_bonus = plain and named_first and re.match(SIGN, named_first[1])
    with_its_dice = (
        seat and named_first and named_first[1] == game.sheet(seat.id).ability(named_first[0]).notation
    )
    if looks_like_dice(text) and not (with_a_bonus or (with_its_dice and not plain)):
        return None
    if seat and (
        not context.is_gm or context.acting_for or text.startswith("#") or naming.leading(text, own)
    ):
        who = seat.id
    elif context.is_gm and (enemy := _the_one_with(game, text)):
        who = enemy
    elif context.is_gm:
        who, text = await naming.character(context, text, naming.everyone(game))
    else:
        return None
    abilities = game.sheet(who).abilities
    numbered = {str(number): ability.name for number, ability in enumerate(abilities)}
    # "scimitar" is the attack, though "Melee scimitar damage" has that word too.
    attacks = {
        key: name for key, name in numbered.items() if name.rpartition(" ")[0] not in numbered.values()
    }
    wants_damage = re.search(r"(?i)\b(?:damage|dmg|урон)", text)
    if re.match(r"(?i)(?:i|я|мы|we) ", text) and not naming.leading(text, numbered, prose=True):
        raise naming.unknown(text, {})  # a sentence, though "Initiative" starts so too
    found = (
        (None if wants_damage or not plain or text.startswith("#") else naming.leading(text, attacks))
        or naming.leading(text, numbered)
        or (("0", "") if len(abilities) == 1 and not text else None)
    )
    found = found or _misspelt(text, numbered)
    if found and (later := _THEN_DAMAGE.match(found[1])):
        harm = naming.leading(f"{numbered[found[0]]} {later['damage']}", numbered)
        found = (harm[0], f"{later['how']}{found[1][later.end() :]}") if harm and not harm[1] else found
    if (
        plain
        and found is None
        and game.settings.roll_under
        and (score := _to_roll_under(game.sheet(who), text))
    ):
        return who, plain, score
    if plain and found is None and (bonus := _UNLISTED.fullmatch(text)):
        return who, plain, f"{bonus['bonus']} {bonus['what']} {bonus['rest']}".strip()
    if plain and found is None and (score := _as_a_bonus(game, who, text)):
        return who, plain, score
    if plain and found is None and (score := _score_for(game.sheet(who), [text])):
        raise Invalid("score-is-no-bonus", score=score, name=text)
    if found is None:
        unknown = naming.unknown(text, numbered)
        if text and game.settings.roll_under:
            scores = [*(each.name for each in game.sheet(who).counters), *numbered.values()]
            raise Invalid("no-such-score", name=text, names=scores, dice=str(game.settings.base_roll))
        if plain and text and not abilities:
            raise Invalid("no-named-rolls", name=unknown.facts["name"])
        raise Invalid("unlisted-roll", **unknown.facts) if plain and text else unknown
    return who, abilities[int(found[0])], found[1]


def _to_roll_under(sheet: Sheet, text: str) -> str | None:
    """The score goes beside the roll, for the GM to compare."""
    scores = {each.name: each.name for each in sheet.counters}
    found = naming.leading(text, scores) or _misspelt(text, scores)
    if not found or re.match(SIGN, found[1]):
        return None
    return f"{found[0]} (≤{sheet.counter(found[0]).value}) {found[1]}".strip()


def _as_a_bonus(game: Game, who: str, text: str) -> str | None:
    found = naming.leading(text, {each.name: each.name for each in checks.as_bonuses(game, who)}, prose=True)
    return found and f"{game.sheet(who).counter(found[0]).value:+} {found[0]} {found[1]}".strip()


def _the_one_with(game: Game, roll: str) -> str | None:
    """The enemy whom the GM's [[claws]] means: the only one who has that roll, or whose turn it is."""
    fighters = (f for party in game.parties if party.battle for f in party.battle.fight.standing())
    having = [
        each.id
        for each in fighters
        if not game.find_seat(each.id)
        and any(f"{names.fold(roll)} ".startswith(f"{names.fold(a.name)} ") for a in each.sheet.abilities)
    ]
    named = names.matches(roll.partition(" ")[0], naming.everyone(game).values(), str)
    having = [who for who in having if any(who in awaited(game, party) for party in game.parties)] or having
    if len(having) > 1 and not named:
        raise Invalid("whose-roll", name=roll, names=[game.sheet(who).name for who in having])
    return having[0] if having and not named else None


def _misspelt(text: str, options: naming.Named) -> tuple[str, str] | None:
    """As `naming.leading`, for a name with a slip in it. The result names what was rolled."""
    words, keys = text.split(), {names.fold(name): key for key, name in options.items()}
    for count in (2, 1):
        typed = " ".join(words[:count])
        close = [] if re.search(r"\d", typed) else get_close_matches(names.fold(typed), keys, cutoff=TYPO)
        if len(close) == 1 and len(close[0].split()) == len(words[:count]) and len(typed) > 4:
            return keys[close[0]], " ".join(words[count:])
    first = names.fold("".join(words[:1]))
    partly = [key for name, key in keys.items() if get_close_matches(first, name.split(), cutoff=TYPO)]
    if len(partly) == 1 and len(first) > ROOT:  # «пиромнат» for «двоечник пиромант»
        return partly[0], " ".join(words[1:])
    root = first[:-2]  # «разведка» for «Разведчик», "persuade" for "Persuasion"
    akin = [
        key for name, key in keys.items() if len(root) >= ROOT and name.startswith(root) and " " not in name
    ]
    return (akin[0], " ".join(words[1:])) if len(akin) == 1 else None


def _about(context: Context, who: str, ability: Ability, why: str) -> str:
    seat = context.game.seat_of(context.user)
    whose = "" if seat and seat.id == who else context.game.sheet(who).name
    return ", ".join(filter(None, (whose, ability.name * (ability != context.game.rules.plain_roll), why)))


def _of_a_pool(
    context: Context, who: str, ability: Ability, rest: str, *, answering: bool, secret: bool
) -> list[_Roll]:
    """What is left to roll, once a call has been answered or a pump has been paid for."""
    pump, why = 0, re.sub(rf"^[(\[]?{re.escape(ability.notation.strip('[]'))}[)\]]?", "", rest).strip()
    key, after = keywords.keyword(keywords.without_preposition(why), "pump")
    if key:
        amount, why = keywords.first_word(keywords.without_preposition(after))
        pump = keywords.number(amount or "1", 1)
    if re.match(rf"{SIGN} ?\d", why) or (pump and secret):
        raise Illegal("no-modifiers")
    if answering or pump:
        context.do(
            calls.answer_call(who, ability.name, pump)
            if answering
            else talk.roll_pumped(who, ability.name, pump, why)
        )
        return []
    return [
        _Roll(
            checks.pool_of(context.game, context.game.sheet(who), ability), _about(context, who, ability, why)
        )
    ]


def _of_a_formula(context: Context, who: str, ability: Ability, rest: str) -> list[_Roll]:
    """A named roll takes whatever dice take: a bonus, advantage, repeats."""
    dice = checks.pool_of(context.game, context.game.sheet(who), ability)
    banded = bool(ability.formula and ability.formula.on_the_base)
    asked = read_rolls(f"{dice} {rest}")
    return [
        _Roll(each.formula, _about(context, who, ability, each.why), banded)
        if each.formula == asked[0].formula
        else _Roll(each.formula, each.why)
        for each in asked
    ]
