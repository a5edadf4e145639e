"""Checks and contests."""

import re
from difflib import get_close_matches

from bot.handlers import discretion, naming, rolling
from bot.handlers.casting import VERSUS
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords, names
from bot.reading.secrecy import apart_from_secrecy
from bot.reading.synonyms import as_on_sheet
from bot.reading.terms import ability_named
from bot.service.codec import events_of
from bot.views.checks import answer_buttons, answers_of
from bot.views.events import event_text
from bot.views.wording import lines
from engine.events import Illegal, Invalid
from engine.table import calls, checks
from engine.table.state import Entry
from engine.table.waiting import open_call

_TARGET = re.compile(r"(?<![^\s,])[(\[]?(?:dc|сл|\+)?([0-9]{1,10})[)\].,!]*(?!\S)", re.IGNORECASE)
_BONUS = re.compile(
    r"(?:,? ?(?:with an? |со? )?(?P<word>bonus|penalty|бонус(?:ом)?|штраф(?:ом)?) )?"
    r"(?<![^\s,])(?P<sign>[+−–-])(?P<amount>\d{1,4})\b",
    re.IGNORECASE,
)
_UNSIGNED = re.compile(r"(?i)\b(bonus|бонус(?:ом)?|(penalty|штраф(?:ом)?)) (?:of )?(?=\d)")
_IN_DICE = re.compile(r"(?i)(?:[+−–-]|(?:bonus|penalty|бонус\w*|штраф\w*) )\d+ (?:die|dice|куб\w*)\b")
_OFF = "(?:cancel|remove|отмена|отменить|убрать|снять)"
_CALLED_OFF = re.compile(rf"(?i){_OFF}(?: (?:for |для |у |с )?(.+))?|(\D+) {_OFF}")
SINCE = 50  # log rows
A_SLIP = 0.9  # how alike two spellings of one name are
MOST_NAMED = 10  # abilities in one call


def _abilities(context: Context, who: list[str], text: str) -> tuple[str, ...]:
    """As the sheets spell them. One that nobody has stays as typed: the players will offer others."""
    known = [ability.name for each in who for ability in context.game.sheet(each).abilities]
    text = text.strip(" []().,:")
    text = as_on_sheet(text, known) if context.game.rules.plain_roll else text
    typed = (
        [text] if names.matches(text, known, str) else re.split(r"[,/]| or | или ", text, maxsplit=MOST_NAMED)
    )
    return tuple(_as_spelt(name, known) for name in typed if name.strip())


def _as_spelt(name: str, known: list[str]) -> str:
    """The slip may be the sheet's, as in «карманик»."""
    if names.matches(name, known, str):
        return ability_named(name, known)
    spelt = {names.fold(each): each for each in known}
    close = get_close_matches(names.fold(name), spelt, cutoff=A_SLIP)
    return spelt[close[0]] if len(close) == 1 else keywords.title(name)


def _apart_from_bonus(text: str) -> tuple[int, str]:
    """In "15 +2" the number with a sign is the GM's bonus or penalty. A lone +12 is a target."""
    if _IN_DICE.search(text):
        raise Invalid("bonus-in-dice")
    text = _UNSIGNED.sub(lambda said: f"{said[1]} {'-' if said[2] else '+'}", text)
    signed = list(_BONUS.finditer(text))
    if len(signed) != 1 or not (
        signed[0]["word"] or signed[0]["sign"] != "+" or _TARGET.search(_BONUS.sub("", text))
    ):
        return 0, text
    amount = keywords.number(signed[0]["amount"], 1)
    return amount if signed[0]["sign"] == "+" else -amount, _BONUS.sub("", text)


async def _yet_to_roll(context: Context, who: list[str]) -> list[str]:
    """A player may answer the GM's words before the GM has tapped to make them a call."""
    message = context.origin.message
    asked = message and await context.work.post(message.chat.id, message.message_id)
    rows = (
        await context.work.log_since(context.table.stored, asked.version, limit=SINCE, diffs=False)
        if asked
        else []
    )
    rolls = {
        seat.id: event
        for row in reversed(rows)
        for event in events_of(row)
        if event.kind == "rolled"
        and event.secret_to is None
        and row.by
        and (seat := context.game.seat_of(row.by))
        and seat.id in who
    }
    if rolls:
        told = (event_text(context.say, event) for event in rolls.values())
        context.voice.discreetly(lines([context.say("already-rolled"), *told]))
    return [each for each in who if each not in rolls]


@command("check", Who.GM, "gm-story", reach="paragraph")
async def check(context: Context) -> None:
    game = context.game
    if off := _CALLED_OFF.fullmatch(context.text):
        whom, rest = await naming.characters(context, off[1] or off[2] or "all", naming.seats(game))
        naming.no_more(rest)
        context.do(calls.call_off(whom))
        return
    own_names = [a.name for sheet in game.sheets().values() for a in sheet.abilities]
    secret, text = apart_from_secrecy(context.text, own_names)
    context.secret = secret
    bonus, text = _apart_from_bonus(text)
    anyone, text = keywords.keyword(text, "anyone")
    known_roll = naming.leading(text, {name: name for name in own_names}, prose=True)
    nobody = _TARGET.match(text) or (
        known_roll
        and not naming.leading(text, naming.everyone(game), prose=True)
        and not keywords.keyword(text, "all")[0]
        and not naming.begins_with_a_name(game, text)
    )
    if anyone or (nobody and not naming.replied_to(context)):
        text = f"all {text}"
    who, text = await naming.characters(context, text, naming.everyone(game))
    if context.origin.query and not context.confirmed and not (who := await _yet_to_roll(context, who)):
        return
    known = [ability.name for each in who for ability in game.sheet(each).abilities]
    # An ability's own name can hold a number.
    own = naming.leading(text, {name: name for name in known if re.search("[0-9]", name)}, prose=True)
    before, *numbered = _TARGET.split(own[1] if own else text, maxsplit=1)
    target, after = (keywords.number(numbered[0], 1), numbered[1].strip()) if numbered else (None, "")
    before = (
        own[0] if own else " ".join(word for word in before.split() if not keywords.meaning(word, "against"))
    )
    if not before and names.matches(after.partition(",")[0].strip("[]() "), known, str):
        before, after = after, ""
    if (secret and target is None) or re.search("[0-9]", after):
        raise Invalid("one-target")
    allowed = _abilities(context, who, before)
    if not game.rules.plain_roll and not set(allowed) & set(own_names):  # it says what the roll is for
        allowed, after = (), " ".join([before.strip(" ,"), after]).strip()
    words = after or " ".join(name for name in allowed if name not in own_names)
    # The private chat is where a hidden target is meant to be typed, so that alone raises no doubt.
    in_doubt = len(who) == 1 and (words or not secret)
    if in_doubt and await discretion.asks_before_telling(
        context, who[0], words or ", ".join(allowed) or "🎲", question="ask-open-check"
    ):
        return
    context.do(calls.call_check(who, allowed, target, secret, keywords.short(after), bool(anyone), bonus))


@command("contest", Who.GM, "gm-story")
async def contest(context: Context) -> None:
    if await discretion.may_be_a_plot(context, context.text):
        context.ask(context.say("ask-open-contest"), context.stashed())
        return
    free, text = keywords.flag(context.text.replace(";", " "), "free")
    sides = VERSUS.split(text, maxsplit=1)
    if len(sides) != 2:
        raise Invalid("usage")
    entries, why = [], []
    for side in sides:
        who, rest = await naming.character(context, side, naming.everyone(context.game))
        signed = _BONUS.search(rest)
        bonus = keywords.number(signed["amount"], 1) * (1 if signed["sign"] == "+" else -1) if signed else 0
        rest = _BONUS.sub("", rest, count=1).strip()
        bare = bool(keywords.meaning(rest, "none"))
        own = {ability.name: ability.name for ability in context.game.sheet(who).abilities}
        allowed = () if bare else _abilities(context, [who], rest)
        if (
            not set(allowed) & set(own)
            and not bare
            and (len(rest.split()) > 1 or not context.game.rules.plain_roll)
        ):
            found = naming.leading(rest, own, prose=True)
            allowed = (found[0],) if found else ()
            why.append(found[1] if found else rest)
        entries.append(Entry(who, allowed, bare, bonus=bonus))
    if (free or any(entry.bare for entry in entries)) and "free" not in context.game.rules.TERMS:
        raise Illegal("not-in-this-system")
    reason = keywords.short(" ".join(filter(None, why)).strip(" ,"))
    context.do(calls.call_contest(entries[0], entries[1], free, reason))


@command("answer", Who.MEMBER, None)
async def answer(context: Context) -> None:
    """A player's button under a call. With a choice of abilities it opens a menu of them."""
    game = context.game
    call_id, who, picked, pump, *_ = [*context.text.split(), "", "", "", ""]
    seat = game.seat_of(context.user)
    who = seat.id if seat and who == "me" else who
    call = open_call(game, who)
    if seat is None or seat.id != who:
        raise Illegal("foreign-button")
    unanswered = [
        each.id for each in game.calls if any(e.who == who and e.chosen is None for e in each.entries)
    ]
    if call is None or call_id not in unanswered:
        raise Illegal("no-call")
    if call.id != call_id:
        raise Illegal("earlier-call")
    entry, known = checks.entry_of(call, who), answers_of(game, who)
    fitting = checks.fitting(game, entry) or checks.rollable(game, game.sheet(who))
    if entry.bare:
        context.do(calls.answer_call(who, None))
    elif not picked and fitting == [game.rules.plain_roll]:
        rolling.answer_with_no_bonus(context, call, who)
    elif picked or len(fitting) == 1:
        chosen = known[keywords.number(picked, 0, len(known) - 1)] if picked else fitting[0]
        context.do(calls.answer_call(who, chosen.name, keywords.number(pump or "0")))
    else:
        pumps = any(game.rules.most_pump(game.sheet(who), each) for each in fitting)
        text = lines([context.say("menu-roll"), context.say("menu-roll-pumps") if pumps else ""])
        context.menu(text, answer_buttons(game, call, who))


@command("offer", Who.GM, None)
async def offer(context: Context) -> None:
    verdict, call_id, who, *_ = [*context.text.split(), "", "", ""]
    context.do(calls.rule_on_offer(call_id, who, verdict == "yes"))
