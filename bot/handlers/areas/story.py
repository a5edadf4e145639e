"""Posts by command, narration and whispers."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.handlers import deputies, discretion, naming, posts
from bot.handlers.addressees import Addressees, read_addressees
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords, names
from bot.reading.morphology import form_of
from bot.reading.names import is_called
from bot.views.buttons import Button, button, grid
from bot.views.wording import Html, escaped, lines
from engine.events import Ambiguous, Illegal, Invalid
from engine.table import notes, talk

LONGEST_VOICE = 5  # words in the name before a colon
LONGEST_WHISPER = 3000
SHORT_FOR = 3  # letters that a pet name shares with the name


@command("post", Who.MEMBER, "basics", reach="page")
async def post(context: Context) -> None:
    if not context.text:
        raise Invalid("usage")
    await posts.make(context, context.text)


@command("say", Who.GM, "gm-story", reach="page")
async def say_as(context: Context) -> None:
    """As a non-player character; with a colon after the name, it need not have a sheet."""
    name, speech = _speaker(context)
    if not speech.strip():
        raise Invalid("usage")
    await posts.make(context, speech.strip(), npc=keywords.title(name))
    if name not in context.game.met:
        context.do(notes.meet(keywords.title(name)))


def _speaker(context: Context) -> tuple[str, str]:
    played = {seat.id for seat in context.game.seats if seat.player}
    voices = {who: name for who, name in naming.everyone(context.game).items() if who not in played}
    head, colon, speech = context.text.partition(":")
    known = [
        name
        for name in voices.values()
        if names.is_first_word(head, name) or names.is_first_word(head, name.removeprefix("The "))
    ]
    # In "Orc Listen: we leave" the name is over before the colon.
    runs_on = not known and any(names.is_first_word(name, head) for name in voices.values())
    if colon and 0 < len(head.split()) <= LONGEST_VOICE and not runs_on:
        return known[0] if len(known) == 1 else head, speech
    if found := naming.discreetly_leading(context, context.text, voices, prose=True):
        return voices[found[0]], found[1]
    raise Invalid("say-needs-a-colon" if context.text else "usage")


@command("whisper", Who.MEMBER, "character", unseen=True, secret=True)
async def whisper(context: Context) -> None:
    addressees: Sequence[str | None] = [None]
    text = context.text
    if context.is_gm:
        found = await read_addressees(context, text)
        if found.doubt:
            _ask_whom(context, found)
            return
        addressees, text = found.sure, found.text
    elif (allies := _allies_named(context))[0]:
        if not (context.origin.query and text.startswith("#")):
            context.do(talk.attempt(context.seat.id))
            _ask_allies_or_gm(context, *allies)
            return
        addressees, text = allies
    text = text.removeprefix("#gm: ")
    text = text if context.is_gm else _without_the_gms_name(context, text)
    if not text:
        raise Invalid("usage")
    if context.origin.message and context.origin.message.photo:
        raise Illegal("whispered-picture")
    if not any(context.game.is_gm(gm.user) for gm in context.game.gms):
        raise Illegal("no-gm")
    for to in addressees:
        context.do(talk.whisper(context.origin.person, to, keywords.short(text, LONGEST_WHISPER)))
    discretion.note_whisper(context)
    await posts.roll_inline(context, text, secret=True)
    if seat := context.game.seat_of(context.user):
        context.do(talk.attempt(seat.id))  # whoever writes to the GM is not silent
    names = [context.game.seat(to).name for to in addressees if to]
    passed_on = context.say("whispered", to=names, gm=not names)
    if not context.origin.in_the_open:
        context.note(passed_on)
    elif context.voice.can_confide:
        context.confide(lines([passed_on, context.say("secret-in-the-open")]))


def _without_the_gms_name(context: Context, text: str) -> str:
    first, rest = keywords.first_word(text)
    cast = [*context.game.met, *(seat.name for seat in context.game.seats)]
    called = [is_called(first.rstrip(":,"), name) for name in (*cast, *(gm.name for gm in context.game.gms))]
    if rest and any(called) and not any(called[: len(cast)]):
        return rest
    return re.sub(r"(?i)^(?:мастеру?|гму?|(?:to (?:the )?)?gm)[:,]? +", "", text)


def _allies_named(context: Context) -> tuple[list[str], str]:
    """Those whom the text starts with, by their characters' names or their own; and the rest."""
    others = [seat for seat in context.game.seats if seat != context.seat]
    characters = {seat.id: seat.name for seat in others if seat.player}
    players = {seat.id: seat.player.name for seat in others if seat.player}
    allies: list[str] = []
    text = rest = context.text
    with suppress(Ambiguous):
        while found := naming.leading(rest, characters, prose=True) or naming.leading(
            rest, players, prose=True
        ):
            if found[0] in allies or not found[1].strip(", "):
                break
            allies.append(found[0])
            text = found[1].lstrip(", ")
            joint, rest = keywords.keyword(text, "and")
            if not joint and not found[1].startswith(","):
                break
    return (allies, text) if allies else _perhaps_named(context.text, characters, players)


def _perhaps_named(text: str, *known: naming.Named) -> tuple[list[str], str]:
    """A first word that may be a later word of one name, or short for it: «никодиму», «Зине»."""
    first, rest = keywords.first_word(text)
    first = first.strip(",:")
    dative = "datv" in form_of(first.title()).grammar
    meant = {
        who
        for each in known
        for who, name in each.items()
        if len(first) > SHORT_FOR
        and (
            names.is_called(first, name)
            or (dative and names.fold(name)[:SHORT_FOR] == names.fold(first)[:SHORT_FOR])
        )
    }
    return (list(meant), rest) if len(meant) == 1 and rest else ([], text)


def _ask_allies_or_gm(context: Context, allies: list[str], text: str) -> None:
    """A whisper that starts with a name may be about that character, and not for them."""
    say = context.say
    to_ally = button(
        say.label("button-to-ally", who=[context.game.seat(ally).name for ally in allies]),
        context.stashed(f"whisper {', '.join(f'#{ally}' for ally in allies)}: {text}"),
    )
    to_gm = button(say.label("button-to-gm-only"), context.stashed(f"whisper #gm: {context.text}"))
    context.menu(say("whisper-to-whom"), [[to_ally], [to_gm]])


@command("for", Who.MEMBER, "absence", reach="page")
async def for_another(context: Context) -> None:
    """`for WHO …` moves or posts for a character, and `for me WHO` names the ally who may."""
    game, (me, rest) = context.game, keywords.keyword(context.text, "me")
    options = naming.seats(game)
    if me and not rest:
        allies = [seat for seat in game.seats if seat.player and seat != context.seat]
        buttons = [button(seat.name, f"for me #{seat.id}") for seat in allies]
        context.menu(
            context.say("menu-deputy"),
            grid([*buttons, button(context.say.label("button-nobody"), "for me off")]),
        )
    elif me:
        ally = (
            None
            if keywords.meaning(rest, "off", "none", "nobody")
            else await naming.only_character(context, rest, options)
        )
        context.do(talk.name_deputy(context.seat.id, game.seat(ally).player if ally else None))
    elif found := await naming.seat_or_menu(context, prose=True):
        await deputies.act_for(context, *found)


def _ask_whom(context: Context, found: Addressees) -> None:
    def choice(addressees: list[str], text: str) -> Button:
        line = f"whisper {', '.join(f'#{who}' for who in addressees)}: {text}"
        return button(", ".join(context.game.seat(who).name for who in addressees), context.stashed(line))

    assert found.doubt is not None
    more, shorter = found.doubt
    rows = [[choice([*found.sure, *more], shorter)], [choice(found.sure, found.text)]]
    context.menu(context.say("whisper-to-whom"), rows)


@command("recall", Who.ANYONE, None)
async def recall(context: Context) -> None:
    """Give the asker back the words of a secret that was refused and deleted."""
    context.confide(Html(f"<code>{escaped(context.text)}</code>"))
