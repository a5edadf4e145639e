"""What the bot takes a message to mean, offered to its author for one tap."""

import re
from contextlib import suppress
from datetime import timedelta

from bot.handlers import naming
from bot.handlers.context import Context
from bot.reading import names
from bot.reading.away import read_absence
from bot.reading.dates import weekdays_in
from bot.reading.dice import looks_like_dice
from bot.reading.message import Heard
from bot.reading.prose import guesses
from bot.reading.prose.clauses import Scene, spoken_of
from bot.reading.prose.deeds import read_deed
from bot.reading.rolls import read_rolls
from bot.reading.talk import announces_absence, says_when
from bot.reading.text import pattern
from bot.views.buttons import Button, Rows, button, grid, keyboard
from bot.views.wording import excerpt
from engine.events import Refusal
from engine.table import belongings, calls, checks
from engine.table.state import Away, Game, Seat
from engine.table.waiting import open_call
from scheduler.calendar import local_day

_ROLLS = pattern(
    r"\b(?:кидаю|бросаю|бросок|roll(?:ing|s)?)(?: на| за| for| as| my)? (?P<what>[^\W\d][^()\n.!?]{1,80})"
)
_I_ROLL = pattern(r"^(?:кидаю|бросаю|roll(?:ing)?) ")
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
_ASIDE = re.compile(r"\(([^()]{1,200})\)")
SHORT_POST, A_SENTENCE = 20, 5  # words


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
    """A message that is nothing but dice is a roll. So is the name of an ability that a check waits for."""
    seat = context.game.seat_of(context.user)
    if seat and (named := ability_for_a_check(context.game, _I_ROLL.sub("", heard.prose), seat)):
        return None if "?" in heard.prose else named
    if (
        len(heard.prose) < 40
        and looks_like_dice(heard.prose)
        and context.user in context.table.stored.members
    ):
        with suppress(Refusal):
            return None if any(each.why for each in read_rolls(heard.prose)) else heard.prose
    return None


def as_a_post(context: Context, text: str) -> Button:
    return button(context.say.label("button-it-is-a-post"), context.stashed(f"post {text}"))


async def after_a_post(context: Context, text: str, seat: Seat) -> None:
    """A roll that it speaks of or that is owed, loot that it takes, or a dated absence in a short post."""
    if named := _rolled_for_a_check(context.game, text, seat):
        context.do(calls.answer_call(seat.id, named))
        return
    _note_the_ability(context, text, seat)
    text = next((each for each in _ASIDE.findall(text) if announces_absence(each) and says_when(each)), text)
    dated = len(text.split()) <= SHORT_POST and announces_absence(text) and says_when(text)
    rows = [absences(context, text) if dated else rolls_in(context, text, seat)]
    if rows[0] and (context.voice.can_confide or not dated):
        offer(context, context.say("did-you-mean"), rows)
        return
    if things := _taken_up(context, text, seat):
        offer(context, context.say("tap-to-take"), [things])
    if uses := _used(context, text, seat):
        offer(context, context.say("tap-to-use"), [uses])
    if things := _handed_over(context, text, seat):
        offer(context, context.say("tap-to-give"), [things])
    call = open_call(context.game, seat.id)
    if call and context.voice.can_confide and await once(context, f"owes:{call.id}"):
        roll = button(context.say.label("button-answer"), f"answer {call.id} me")
        offer(context, context.say("post-is-no-roll"), [[roll]])


def _rolled_for_a_check(game: Game, text: str, seat: Seat) -> str | None:
    """«Держу дверь. Кидаю силача» leaves nothing to ask."""
    found = _ROLLS.search(text)
    return ability_for_a_check(game, found["what"], seat) if found and "?" not in text else None


def ability_for_a_check(game: Game, words: str, seat: Seat) -> str | None:
    """The one that these words name and no more, if it answers the roll that the player owes."""
    call = open_call(game, seat.id)
    fitting = (
        checks.fitting(game, checks.entry_of(call, seat.id)) if call and not game.rules.plain_roll else []
    )
    named = [each.name for each in fitting if names.is_called(words, each.name)]
    return named[0] if len(named) == 1 else None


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


def _used(context: Context, text: str, seat: Seat) -> list[Button]:
    """Out of a fight, «перевязывает его аптечкой» heals nobody until it is tapped."""
    game, sheet = context.game, context.game.sheet(seat.id)
    usable = [item.name for item in sheet.items if item.consumable]
    if not (usable and game.rules.MOVES and context.voice.can_confide) or game.party(seat.party).battle:
        return []
    allies = {each.id: each.name for each in game.seats if each != seat}
    deed = read_deed(text, Scene(seat.name, allies, {}, usable=usable, moves=("use",)))
    if not (deed and deed.intent.item and spoken_of(text, Scene(seat.name, {}, {}, usable=usable), "item")):
        return []
    whom = deed.intent.target or seat.id
    label = f"✨ {deed.intent.item} → {game.seat(whom).name}"
    return [button(label, context.stashed(f"use {deed.intent.item} {game.seat(whom).name}"))]


def _handed_over(context: Context, text: str, seat: Seat) -> list[Button]:
    game = context.game
    gifts = guesses.handed_over(text) if context.voice.can_confide and not game.fighting(seat.id) else []
    return [
        button(f"🎁 {item.name} → {other.name}", context.stashed(f"give #{other.id} {item.name}"))
        for words in gifts
        for item in game.sheet(seat.id).items
        for other in game.seats
        if other != seat
        and all(any(names.is_called(word, name) for word in words) for name in (item.name, other.name))
    ]


def after_a_roll(context: Context, seat: Seat, why: str) -> None:
    """Where a post ends a turn, a roll with a sentence after it may have been meant as one."""
    party, words = context.game.fighting(seat.id), why.rpartition(", ")[2]
    if party and party.battle and party.battle.fight.post_move(seat.id) and len(words.split()) >= A_SENTENCE:
        offer(context, context.say("roll-is-no-turn"), [[as_a_post(context, words)]])


def after_an_early_return(context: Context, away: Away) -> None:
    """People book tomorrow's absence, and then write today's post."""
    say, zone = context.say, context.game.schedule.zone
    tomorrow = local_day(context.work.now, zone) + timedelta(days=1)
    if away.until and context.voice.can_confide and (last := local_day(away.until - 1, zone)) >= tomorrow:
        label = say.label("button-away-until", until=say.date(away.until - 1).rpartition(",")[0])
        offer(context, say("post-ends-leave"), [[button(label, f"away from {tomorrow} through {last}")]])


def absences(context: Context, text: str, command: str = "away") -> list[Button]:
    say, now, zone = context.say, context.work.now, context.game.schedule.zone
    today = re.search(r"(?i)сегодня|today|tonight", text)
    with suppress(Refusal):
        away = read_absence(re.sub(r"[()/\[\]]", " ", text), now, zone)
        if away.until and not today:
            since, until = (say.date(at).rpartition(",")[0] for at in (away.since or now, away.until - 1))
            dates = " – ".join(dict.fromkeys((since, until)))
            label = (
                say.label("button-away-on", days=dates)
                if away.since
                else say.label("button-away-until", until=until)
            )
            # Only the dates: the rest of a chat line makes a garbled reason.
            first, last = (local_day(at, zone) for at in (away.since or now, away.until - 1))
            return [button(label, f"{command} from {first} through {last}")]
    days = [] if today else weekdays_in(text)
    if len(days) == 1 and text != f"on {days[0]}":  # "at a conference Thursday"
        return absences(context, f"on {days[0]}", command)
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


def call_in(game: Game, text: str) -> tuple[re.Match[str] | None, str]:
    """The GM's words that ask for a roll, and of whom."""
    if (found := _CALLS.search(text)) or not (one := _CALLS_ONE.search(text)):
        return found, "all"
    seats = naming.seats_called(one["who"], game.seats)
    return (one, f"#{seats[0].id}") if len(seats) == 1 else (None, "")


def after_narration(context: Context, text: str) -> bool:
    """Whether the GM has asked for a check in words."""
    found, whom = call_in(context.game, text)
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
