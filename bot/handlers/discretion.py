"""Words that their author may take to be private. They reach the group only by a tap."""

from bot.handlers import naming
from bot.handlers.context import Context
from bot.reading.text import pattern
from bot.reading.whispers import Whisper
from bot.service import attempts
from bot.views.buttons import button, grid
from bot.views.wording import excerpt
from engine.names import fold

TRUSTED_SECONDS = 7 * 24 * 3600
PLOT_SECONDS = 7 * 24 * 3600  # in which a theft or a gift may follow from a whisper
_UNTOLD = pattern(
    r"\b(?:(?:does|do)(?:n['’]?t| not) (?:know|tell)|secretly|gm only"
    r"|не зна[ею]т|не говори\w*|тайн\w+|втайне|тайком"
    r"|секрет\w*|secret|stolen|hidden|unseen|у?краденн?\w*|спрятанн?\w*|незаметно)\b"
)
_A_NOTE = pattern(r"^(?:note|заметка): ?")


def to_publish(context: Context, text: str, question: str = "only-i-saw") -> None:
    """Words that looked private to their author go nowhere without a tap."""
    say, seat = context.say, context.game.seat_of(context.user)
    commands = ["note", "post"] if context.is_gm else ["whisper", "post"] if seat else []
    buttons = [
        button(say.label(f"button-as-{name}"), context.stashed(f"{name} {_A_NOTE.sub('', text)}"))
        for name in commands
        if text
    ]
    readers = (
        [each for each in context.game.seats if each.player and each != seat]
        if context.is_gm and text
        else []
    )
    if notice := context.origin.replied:
        # Its heading names them; the whisper itself may name anyone.
        heading = (notice.text or "").partition("🔒")[2].partition(":")[0]
        readers = [each for each in readers if each.name in heading] or readers
    whispers = (
        button(say.label("button-whisper-to", who=each.name), context.stashed(f"whisper #{each.id}: {text}"))
        for each in readers
    )
    context.confide(say(question), [*grid(whispers), buttons])


def can_take_out(context: Context) -> bool:
    message = context.origin.message
    return bool(message and message.text and context.voice.admin and context.voice.can_confide)


async def take_out(context: Context, text: str, question: str) -> None:
    """Delete the message, and ask its author where its words are to go."""
    context.secret = True
    if seat := context.game.seat_of(context.user):
        await attempts.note(context.table, seat)
    to_publish(context, text, question)


async def hush(context: Context, whisper: Whisper) -> None:
    """One that was typed with no slash: "whisper to the GM: I keep it"."""
    if not can_take_out(context):
        context.voice.discreetly(context.say("whisper-is-public"))
        return
    allies = [] if context.is_gm else [seat for seat in context.game.seats if seat.player]
    named = naming.seats_called(whisper.to, allies)
    await take_out(context, f"{whisper.to}: {whisper.words}" if named else whisper.words, "whisper-taken-out")


def answers_a_secret(context: Context) -> bool:
    """Whether the message replies to the notice of a secret that its author is in on."""
    notice, seat = context.origin.replied, context.game.seat_of(context.user)
    text = notice.text or "" if notice and notice.from_user and notice.from_user.is_bot else ""
    return text.startswith("🔒") and (context.is_gm or (seat is not None and seat.name in text))


def sounds_secret(context: Context, text: str) -> bool:
    """Whether words sent out of the group's sight ask for secrecy, other than in a name on a sheet."""
    sheets = context.game.sheets().values()
    named = fold(" ".join(" ".join([s.name, *(a.name for a in s.abilities)]) for s in sheets)).split()
    untold = (word for word in _UNTOLD.findall(text) if fold(word) not in named)
    return not (context.origin.in_the_open or context.confirmed) and any(untold)


def note_whisper(context: Context) -> None:
    game_id, expires = context.table.stored.id, context.work.now + PLOT_SECONDS
    context.work.set_memo(_key(context), True, game_id=game_id, expires_at=expires)


def _key(context: Context) -> str:
    return f"whispered:{context.table.stored.id}"


async def may_be_a_plot(context: Context, text: str) -> bool:
    """Whether words sent out of the group's sight sound secret, or come soon after a whisper."""
    unseen = not (context.origin.in_the_open or context.confirmed)
    return unseen and (sounds_secret(context, text) or bool(await context.work.memo(_key(context))))


async def asks_before_telling(
    context: Context, who: str, text: str, *, any_words: bool = False, question: str = "ask-announce"
) -> bool:
    """A player's check, or a change to their sheet, is always announced.

    Someone in the private chat may not expect that. So it waits for a tap
    if it may be a plot, or is `any_words` of the GM's own.
    """
    unseen = not (context.origin.in_the_open or context.confirmed) and context.game.find_seat(who)
    if asks := bool(unseen and (any_words or await may_be_a_plot(context, text))):
        asked = context.say(question, who=context.game.sheet(who).name, what=excerpt(text, 200))
        context.ask(asked, context.stashed())
    return asks


async def say_where_to_look(context: Context) -> None:
    """An old app shows no ephemeral message. Someone who has lately tapped one needs no warning of that."""
    voice, key = context.voice, f"sees-ephemerals:{context.user}"
    if context.origin.unseen:
        context.work.set_memo(key, True, expires_at=context.work.now + TRUSTED_SECONDS)
    elif voice.confided and not voice.toast and not await context.work.memo(key):
        voice.flash(context.say("only-for-you", bot=context.services.me.username or ""))
