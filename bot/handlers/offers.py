"""What the bot takes a message to mean, offered to its author for one tap."""

import re
from contextlib import suppress

from bot.handlers import naming
from bot.handlers.context import Context
from bot.reading import names
from bot.reading.away import read_absence
from bot.reading.dice import looks_like_dice
from bot.reading.message import Heard
from bot.reading.prose import guesses
from bot.reading.rolls import read_rolls
from bot.reading.talk import MISSED_WHAT, absent_name, announces_absence, hints_at_absence, says_when
from bot.reading.text import pattern
from bot.views.buttons import Button, Rows, button, grid, keyboard
from bot.views.wording import excerpt
from engine.events import Refusal
from engine.table import absence, belongings, calls, talk
from engine.table.state import Seat
from engine.table.waiting import called, lagging, open_call
from scheduler.calendar import local_day

_ROLLS = pattern(
    r"\b(?:кидаю|бросаю|бросок|roll(?:ing|s)?)(?: на| за| for| as| my)? (?P<what>[^\W\d][^()\n.!?]{1,80})"
)
_TYPED_ROLL = pattern(r"(?<!\S)/(?:r|roll|р|бросок|кинуть) ([^\n]{1,100})")
_BARE_DICE = pattern(r"(?<![\w/])\d{0,2}[dдк]\d{1,3}(?: ?[+-] ?\d{1,3})?(?=[.!)]*$)")
_WHAT = (
    r"(?P<what>[^\W\d][^.!?\n\d]{1,60}?)"
    r"(?:,? (?:сложность|сл|против|dc|against|vs|difficulty|target)\.? ?(?P<target>\d{1,3})|(?<=check)| *$)"
)
_CALLS = pattern(
    r"\b(?:(?:киньте|кидайте|бросьте|бросайте|бросаем|кидаем)(?: все)?|(?:everyone|everybody"
    r"|all),? (?:roll|make an?)"
    r"|every(?:one|body)(?=,? \w+ (?:save|check)\b),?"
    r"|give me an?|всем(?= спас| проверк))(?: проверк[ау]| на)* " + _WHAT
)
# «Иван, кинь на дурака, сложность 10»
_CALLS_ONE = pattern(
    r"\b(?P<who>[^\W\d]{2,30}),? (?:кинь|кидай|брось|бросай|roll)(?: проверку| на| for)* " + _WHAT
)
_IF_A_FIGHT = pattern(r"\bесли (?:\w+ )?(?:драка|бой)\b|\bif (?:there'?s|there is|it comes to) a fight\b")
_ASIDE = re.compile(r"\(([^()]{1,200})\)")
SHORT_POST, A_SENTENCE = 20, 5  # words
SHORTEST_NAME = 3  # letters, as in «Лен»


def offer(context: Context, text: str, rows: Rows) -> None:
    context.voice.discreetly(text, keyboard(rows, context.voice.game, context.user))


async def once(context: Context, hint: str) -> bool:
    """Whether this is the first time that this person needs the hint in this game."""
    key = f"hinted:{hint}:{context.table.stored.id}:{context.user}"
    if await context.work.memo(key):
        return False
    context.work.set_memo(key, True, game_id=context.table.stored.id)
    return True


def bare_dice(context: Context, heard: Heard) -> str | None:
    """A message that is nothing but dice is a roll."""
    if (
        len(heard.prose) < 40
        and looks_like_dice(heard.prose)
        and context.user in context.table.stored.members
    ):
        with suppress(Refusal):
            return None if any(each.why for each in read_rolls(heard.prose)) else heard.prose
    return None


async def after_talk(context: Context, heard: Heard, seat: Seat) -> None:
    """An awaited player learns that it did not count: once for plain talk, always for a guess.

    So does one whom a post would bring back, or who has named their character.
    """
    say, game = context.say, context.game
    leaving = hints_at_absence(heard.asides) and not seat.away and not _another_absent(context, heard.asides)
    rows = [_absences(context, heard.asides)] if leaving else []
    if rows:
        context.do(talk.attempt(seat.id))  # whoever has given notice does not miss this round
    if MISSED_WHAT.search(heard.asides):
        back = [button(say.label("button-i-am-back"), "back")] if seat.away or seat.benched else []
        rows = [[button(say.label("button-recap"), "recap"), *back]]
    if _IF_A_FIGHT.search(heard.asides):
        rows += [[button(say.label("button-orders"), "orders")]]
    rows += [rolls] if (rolls := rolls_in(context, heard.asides, seat)) else []
    party = game.party(seat.party)
    asked = party.open and seat.id in called(game, party) and seat.id not in party.answered
    guessed = heard.talk == "likely" and context.voice.can_confide
    if asked and heard.talk != "marked" and (guessed or await once(context, "talk")):
        if lagging(game, party, seat):  # they are about to be told that they are awaited
            context.do(absence.turn_up(seat.id))
        if guessed and _names_the_character(heard.asides, seat):  # a wrong guess must not cost a miss
            context.do(talk.attempt(seat.id))
        offer(context, say("taken-for-talk"), [*rows, [as_a_post(context, heard.asides)]])
    elif guessed and (seat.benched or seat.away or _names_the_character(heard.asides, seat)):
        offer(context, say("taken-for-talk-unasked"), [*rows, [as_a_post(context, heard.asides)]])
    elif rows:
        offer(context, say("did-you-mean"), rows)


def after_the_gms_talk(context: Context, heard: Heard) -> None:
    say, game = context.say, context.game
    alone = sum(game.is_gm(gm.user) for gm in game.gms) == 1
    if not context.voice.can_confide:
        return
    if absent := _another_absent(context, heard.asides):
        if hints_at_absence(heard.asides) and not absent.away:
            days = _absences(context, heard.asides, f"away #{absent.id}")
            offer(context, say("player-may-be-away", who=absent.name), [days])
    elif alone and hints_at_absence(heard.asides) and not (game.paused or game.hiatus):
        post = [[as_a_post(context, heard.asides)]] if heard.talk == "likely" else []
        offer(context, say("gm-may-be-away"), [_absences(context, heard.asides), *post])
    elif heard.talk == "likely":
        offer(context, say("taken-for-talk-unasked"), [[as_a_post(context, heard.asides)]])


def _another_absent(context: Context, text: str) -> Seat | None:
    name = absent_name(text)
    seats = naming.seats_called(name, context.game.seats) if len(name) >= SHORTEST_NAME else []
    return next((seat for seat in seats if seat != context.game.seat_of(context.user)), None)


def as_a_post(context: Context, text: str) -> Button:
    return button(context.say.label("button-it-is-a-post"), context.stashed(f"post {text}"))


def _names_the_character(text: str, seat: Seat) -> bool:
    return any(names.is_called(word, seat.name) for word in re.findall(r"\w{3,}", text))


async def after_a_post(context: Context, text: str, seat: Seat) -> None:
    """A roll that it speaks of or that is owed, loot that it takes, or a dated absence in a short post."""
    _note_the_ability(context, text, seat)
    text = next((each for each in _ASIDE.findall(text) if announces_absence(each) and says_when(each)), text)
    dated = len(text.split()) <= SHORT_POST and announces_absence(text) and says_when(text)
    rows = [_absences(context, text) if dated else rolls_in(context, text, seat)]
    if rows[0] and (context.voice.can_confide or not dated):
        offer(context, context.say("did-you-mean"), rows)
        return
    if things := _taken_up(context, text, seat):
        offer(context, context.say("did-you-mean"), [things])
    call = open_call(context.game, seat.id)
    if call and context.voice.can_confide and await once(context, f"owes:{call.id}"):
        roll = button(context.say.label("button-answer"), f"answer {call.id} me")
        offer(context, context.say("post-is-no-roll"), [[roll]])


def _note_the_ability(context: Context, text: str, seat: Seat) -> None:
    """If the player never makes the roll that they owe, the bot rolls what their post names."""
    game = context.game
    if open_call(game, seat.id) and not game.rules.plain_roll:
        named = guesses.by_calling(text, {each.name: [each.name] for each in game.sheet(seat.id).abilities})
        if len(named) == 1:
            context.do(calls.name_ability(seat.id, named[0]))


def _taken_up(context: Context, text: str, seat: Seat) -> list[Button]:
    """Loot, or a spare weapon: to draw one is free now, and costs a turn once a fight has begun."""
    game, taken = context.game, guesses.taken_up(text)
    if not taken or not context.voice.can_confide or any(party.battle for party in game.parties):
        return []
    spare = (item for item in game.sheet(seat.id).items if item.kind == "weapon" and not item.held)
    lying = dict.fromkeys(item.name for item in (*belongings.items_of(game, belongings.GROUND), *spare))
    return [
        button(f"🖐 {name}", f"equip #{names.stamp(names.fold(name))}")
        for name in lying
        if any(names.is_called(word, name) for word in taken)
    ]


def after_a_roll(context: Context, seat: Seat, why: str) -> None:
    """Where a post ends a turn, a roll with a sentence after it may have been meant as one."""
    party, words = context.game.fighting(seat.id), why.rpartition(", ")[2]
    if party and party.battle and party.battle.fight.post_move(seat.id) and len(words.split()) >= A_SENTENCE:
        offer(context, context.say("roll-is-no-turn"), [[as_a_post(context, words)]])


def _absences(context: Context, text: str, command: str = "away") -> list[Button]:
    say, now, zone = context.say, context.work.now, context.game.schedule.zone
    with suppress(Refusal):
        away = read_absence(re.sub(r"[()/\[\]]", " ", text), now, zone)
        if away.until and not re.search(r"(?i)сегодня|today|tonight", text):
            since, until = (say.date(at).rpartition(",")[0] for at in (away.since or now, away.until - 1))
            days = " – ".join(dict.fromkeys((since, until)))
            label = (
                say.label("button-away-on", days=days)
                if away.since
                else say.label("button-away-until", until=until)
            )
            # Only the dates: the rest of a chat line makes a garbled reason.
            first, last = (local_day(at, zone) for at in (away.since or now, away.until - 1))
            return [button(label, f"{command} from {first} through {last}")]
    spans = (("today" if command == "away" else "one-day", "today"), ("days", "3d"), ("week", "7d"))
    return [button(say.label(f"button-away-{label}"), f"{command} {typed}") for label, typed in spans]


def rolls_in(context: Context, text: str, seat: Seat) -> list[Button]:
    """As in "(rolling Viking to scare him)"."""
    if dice := _BARE_DICE.search(text):
        with suppress(Refusal):
            read_rolls(dice[0])
            return [button(f"🎲 {dice[0]}", context.stashed(f"roll {dice[0]}"))]
    found = _ROLLS.search(text)
    own = {str(at): ability.name for at, ability in enumerate(context.game.sheet(seat.id).abilities)}
    with suppress(Refusal):
        if found and (named := naming.leading(found["what"], own, prose=True)):
            return [button(f"🎲 {own[named[0]]}", context.stashed(f"roll #{named[0]} {named[1]}"))]
    if typed := _TYPED_ROLL.search(text):  # if it cannot be rolled, the tap says why
        return [button(f"🎲 {excerpt(typed[1], 30)}", context.stashed(f"roll {typed[1]}"))]
    return []


def after_narration(context: Context, text: str) -> bool:
    """Whether the GM has asked for a check in words."""
    found, whom = _CALLS.search(text), "all"
    if not found and (one := _CALLS_ONE.search(text)):
        seats = naming.seats_called(one["who"], context.game.seats)
        found, whom = (one, f"#{seats[0].id}") if len(seats) == 1 else (None, "")
    if found and re.match(r"(?i)(?:for )?(?:инициатив|init)", found["what"]):
        if not any(party.battle for party in context.game.parties):
            offer(context, context.say("initiative-is-a-fight"), [])
    elif found:
        what = re.sub(r"(?i) ?\bcheck$", "", found["what"].strip(" ,"))
        asked = f"{what} {found['target'] or ''}".strip()
        call = button(context.say.label("button-call", check=asked), context.stashed(f"check {whom} {asked}"))
        offer(context, context.say("did-you-mean"), grid([call]))
        return True
    return False
