"""Whom a command means: by a reply, a mention, a character's name or its player's."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from bot.handlers.context import Context
from bot.handlers.origin import entities_of, person_of, text_of
from bot.reading import keywords, names
from bot.reading.dates import mentions_a_day
from bot.reading.morphology import form_of, same_word
from bot.reading.talk import announces_absence
from bot.views.buttons import button, grid
from engine import limits
from engine.events import Ambiguous, Illegal, Invalid
from engine.table import talk
from engine.table.state import Game, Party, Person, Seat

LONGEST_NAME = 12  # words
SHORT_WORD = 3  # letters: too few to be taken for part of a name
_TITLES = {"sister", "brother", "father", "mother", "sir", "lady", "lord", "captain", "doctor", "dr"}
MOST_LISTED = 2 * limits.FIGHTERS
Named = Mapping[str, str]  # names by id


def leading(text: str, options: Named, *, prose: bool = False) -> tuple[str, str] | None:
    """The option that the text starts with, and the rest. A button names one by `#id`.

    Before `prose`, whose first word could be the start of any name, only whole words or a colon will do.
    """
    text = text.strip()
    if (by_id := re.match(r"#([^\s,:]+)", text)) and by_id[1] in options:
        return by_id[1], text[by_id.end() :].removeprefix(":").strip()
    ends = [found.end() for found in islice(re.finditer(r"[^\s,:;]+", text), LONGEST_NAME)]
    cuts = [(text[:end], text[end:].lstrip()) for end in reversed(ends)]
    for typed, rest in cuts:
        if whole := [who for who, name in options.items() if names.fold(name) == names.fold(typed)]:
            return whole[0], rest.removeprefix(":").strip()
    for typed, rest in cuts:
        found = names.matches(typed, options, options.__getitem__)
        if len(typed) == 1 and not prose:  # the table calls Wolf B "B", though Bob's name starts so too
            found = [
                who for who, name in options.items() if name.lower().endswith(f" {typed.lower()}")
            ] or found
        if prose and not rest.startswith(":"):
            found = [who for who in found if _is_whole(typed, options[who]) and not _says_twice(typed)]
        in_full = [who for who in found if _is_declined(typed, options[who])]
        found = in_full if len(in_full) == 1 else found
        if len(found) > 1:
            raise Ambiguous("ambiguous-name", name=typed, names=[options[who] for who in found])
        if found:
            return found[0], rest.removeprefix(":").strip()
    return None


def seats_called(typed: str, among: Sequence[Seat]) -> list[Seat]:
    """By the character's name, or else by the player's."""
    return names.matches(typed, among, lambda seat: seat.name) or names.matches(
        typed, among, lambda seat: seat.player.name if seat.player else ""
    )


def _is_whole(typed: str, name: str) -> bool:
    """A later word of a name counts if it is written as a name is, or is the name proper after a title."""
    title, _, proper = name.partition(" ")
    after_a_title = (
        title.islower() or title.lower().rstrip(".") in _TITLES or "Name" in form_of(proper).grammar
    )
    marked = typed[:1].isupper() or typed[:1] in names.QUOTES or " " in typed or after_a_title
    return names.is_first_word(typed, name) or (marked and names.is_called(typed, name))


def _is_declined(typed: str, name: str) -> bool:
    return len(typed.split()) == len(name.split()) and names.is_first_word(typed, name)


def _says_twice(typed: str) -> bool:
    """In «Петра Пётр бьёт» the name ends, and a sentence begins with it again."""
    first, *others = typed.split()
    return bool(others) and same_word(others[-1], first)


def no_more(rest: str) -> None:
    """Words that are left over may change what was meant."""
    if any(not keywords.meaning(word, "please") for word in re.findall(r"\w+", rest)):
        raise Invalid("left-over", text=rest)


def give_reason(context: Context, rest: str) -> None:
    """Words left over are announced as the reason, unless a number, a day or a name is among them."""
    words, known = re.findall(r"\w+", rest), seats(context.game).values()
    named = any(names.is_called(word, name) for word in words[:MOST_LISTED] for name in known)
    # A word alone may be a misspelt name, unless it says what happened: «болел», "sick".
    alone = len(words) < 2 and not (announces_absence(rest) or "past" in form_of(rest.strip(" ,")).grammar)
    if named or re.search(r"\d", rest) or mentions_a_day(rest) or alone:
        no_more(rest)
    else:
        context.do(talk.remark(keywords.short(rest.strip(" ,"))))


def one_of(text: str, options: Named) -> str:
    """The option that the whole text names."""
    text = text.strip()
    if text.startswith("#") and text[1:] in options:
        return text[1:]
    return names.find(text, options, options.__getitem__)


def unknown(text: str, options: Named) -> Invalid:
    word = keywords.first_word(text)[0]
    return (
        Invalid("unknown-name", name=word, names=list(options.values()), known=len(options))
        if word
        else Invalid("usage")
    )


def seats(game: Game) -> dict[str, str]:
    return {seat.id: seat.name for seat in game.seats}


def in_sight(game: Game) -> dict[str, str]:
    """The characters that everyone knows of: the players', and those in a fight."""
    fighters = (fighter for party in game.parties if party.battle for fighter in party.battle.fight.fighters)
    return seats(game) | {fighter.id: fighter.name for fighter in fighters}


def kept_npcs(game: Game) -> dict[str, str]:
    return {npc.id: npc.sheet.name for npc in game.npcs}


def npcs(game: Game) -> dict[str, str]:
    """The kept ones, and then their copies in fights."""
    return kept_npcs(game) | {who: name for who, name in in_sight(game).items() if not game.find_seat(who)}


def everyone(game: Game) -> dict[str, str]:
    """A non-player character's copy in a fight goes before the sheet that it was made from."""
    known = in_sight(game)
    taken = set(map(names.fold, known.values()))
    # Once Crab is out and Crab A fights on, "crab" is the latter.
    for fight in (party.battle.fight for party in game.parties if party.battle):
        copied = {f.name.rpartition(" ")[0] for f in fight.standing()}
        fallen = {
            f.id for f in fight.fighters if not (f.standing or game.find_seat(f.id)) and f.name in copied
        }
        known = {who: name for who, name in known.items() if who not in fallen}
    return known | {who: name for who, name in kept_npcs(game).items() if names.fold(name) not in taken}


def in_play(game: Game) -> Named:
    """While Wolf A and Wolf B are fighting, "wolf" is one of them, and not the saved Wolf."""
    copied = {f.name.rpartition(" ")[0] for p in game.parties if p.battle for f in p.battle.fight.fighters}
    kept = kept_npcs(game)
    return {who: name for who, name in everyone(game).items() if not (who in kept and name in copied)}


async def mentioned(context: Context, text: str) -> tuple[Person, str] | None:
    message = context.origin.message
    for entity in entities_of(message) if message else ():
        if message and entity.user and text.startswith(shown := entity.extract_from(text_of(message))):
            return person_of(entity.user), text.removeprefix(shown).lstrip(" :")
    if found := re.match(r"@(\w{3,32}):?", text):
        profile = await context.work.person_named(found[1])
        if profile is None:
            raise Invalid("unknown-username", name=found[0])
        return Person(profile.user_id, profile.name), text[found.end() :].strip()
    return None


async def with_names(context: Context, text: str) -> str:
    """The text with a player's mention, or name, put as their character's name."""
    game = context.game
    if (found := await mentioned(context, text)) and (seat := game.seat_of(found[0].user)):
        text = f"{seat.name} {found[1]}"
    sheets = [game.sheet(who) for who in in_sight(game)]
    things = [s.name for s in sheets] + [a.name for s in sheets for a in s.abilities]
    things += [item.name for sheet in sheets for item in sheet.items]
    players = [(seat.player.name, seat.name) for seat in game.seats if seat.player]

    def character_of(word: re.Match[str]) -> str:
        theirs = [name for player, name in players if names.is_first_word(word[0], player)]
        return theirs[0] if len(theirs) == 1 and not names.matches(word[0], things, str) else word[0]

    return re.sub(r"(?<![#\w])[^\W\d]\w+", character_of, text, count=3 * LONGEST_NAME)


def replied_to(context: Context) -> Person | None:
    reply = context.origin.replied
    user = reply.from_user if reply and not reply.sender_chat else None
    return person_of(user) if user and not user.is_bot else None


async def character(context: Context, text: str, options: Named, *, prose: bool = False) -> tuple[str, str]:
    """The character that the text starts with, or that the command replies to; and the rest of the text."""
    game, text = context.game, text.strip()
    if found := await mentioned(context, text):
        seat = game.seat_of(found[0].user)
        if seat is None or seat.id not in options:
            raise Illegal("no-character", who=found[0].name)
        return seat.id, found[1]
    players = {seat.id: seat.player.name for seat in game.seats if seat.player and seat.id in options}
    in_full = [each for each in (options, players) if any(_starts_with(text, name) for name in each.values())]
    author = replied_to(context)
    replied = seat.id if author and (seat := game.seat_of(author.user)) and seat.id in options else None
    if replied and not in_full and not text.startswith("#"):
        # In a reply the text is more likely a reason or an item than a name, unless it looks like one.
        others = [who for each in (options, players) for who in _hinted_at(text, each) if who != replied]
        in_full = [each for each in (options, players) if leading(text, each, prose=True)]
        if others and not in_full:
            raise Ambiguous(
                "reply-or-name",
                names=[*listed(context, {w: options[w] for w in (replied, *others)}).values()],
            )
        if not in_full:
            return replied, text
    for candidates in in_full or (options, players):
        if named := discreetly_leading(context, text, candidates, prose=prose):
            # "Vera complained about you" starts with a name too. A declined one, or a colon, leaves no doubt.
            typed = text.removesuffix(named[1])
            plain = ":" not in typed and _starts_with(candidates[named[0]], typed.strip(" ,"))
            if prose and replied and replied != named[0] and named[1] and plain:
                raise Ambiguous("reply-or-name", names=[options[replied], options[named[0]]])
            return named
    if (whose := keywords.keyword(text, "whose"))[0]:
        return await character(context, keywords.keyword(whose[1], "whose")[1], options, prose=prose)
    raise unknown(text, listed(context, options))


def _hinted_at(text: str, options: Named) -> list[str]:
    """Those whose name the first word could be the start, or a later word, of."""
    word = keywords.first_word(text)[0].strip(",:")
    return names.matches(word, options, options.__getitem__) if len(word) > SHORT_WORD else []


def discreetly_leading(context: Context, text: str, options: Named, *, prose: bool) -> tuple[str, str] | None:
    """As `leading`, but an ambiguity gives away no name that the answer may not list."""
    try:
        return leading(text, options, prose=prose)
    except Ambiguous as several:
        typed = str(several.facts["name"])
        known = names.matches(typed, listed(context, options).values(), str)
        raise Ambiguous(
            "ambiguous-name", name=typed, names=known if len(known) > 1 else [*known, "…"]
        ) from None


def listed(context: Context, options: Named) -> Named:
    """Those that an answer may list: in the open, not the characters that the GM has yet to bring in."""
    hidden = kept_npcs(context.game) if context.origin.in_the_open or not context.is_gm else {}
    return {who: name for who, name in options.items() if who not in hidden}


async def only_character(context: Context, text: str, options: Named) -> str:
    """The character that the whole text names."""
    who, rest = await character(context, text, options)
    if rest and not names.matches(text, [options[who]], str) and not keywords.meaning(rest, "please"):
        known = listed(context, options)
        raise Invalid("unknown-name", name=text, names=list(known.values()), known=len(known))
    return who


async def seat_or_menu(context: Context, *, prose: bool = False) -> tuple[str, str] | None:
    """The seat that a GM's command names and the rest of its text, or None while a menu asks whose."""
    options = seats(context.game)
    if context.text or replied_to(context):
        return await character(context, context.text, options, prose=prose)
    if not options:
        raise Illegal("no-players")
    buttons = (button(name, f"{context.name} #{who}") for who, name in options.items())
    context.menu(context.say("menu-whom", about=context.say(f"command-{context.name}")), grid(buttons))
    return None


async def characters(context: Context, text: str, options: Named) -> tuple[list[str], str]:
    """Several, with commas or `and` between them; or `all`, or a group's name."""
    game = context.game
    key, rest = keywords.keyword(text, "all")
    if key:
        return [seat.id for seat in game.seats if seat.onstage], rest
    groups = {party.id: party.name for party in game.parties if party.name and _starts_with(text, party.name)}
    if found := leading(text, groups):
        return [seat.id for seat in game.members(game.party(found[0])) if seat.onstage], found[1]
    who, text = await character(context, text, options)
    chosen = [who]
    while len(chosen) <= MOST_LISTED:
        after = keywords.keyword(text.removeprefix(","), "and")[1]
        if not after or (after == text and not _names_another(game, text, chosen)):
            return list(dict.fromkeys(chosen)), after
        who, text = await character(context, after, options)
        chosen.append(who)
    raise Invalid("list-length", limit=MOST_LISTED)


def _names_another(game: Game, text: str, chosen: list[str]) -> bool:
    """With no comma between two names. A word that is also an ability is read as the ability."""
    abilities = {a.name: a.name for who in chosen for a in game.sheet(who).abilities}
    others = {who: name for who, name in seats(game).items() if who not in chosen}
    first = keywords.first_word(text)[0]
    # A declined name is whom the roll is about: «Анна Борису помочь».
    plain = any(names.fold(first) in names.fold(name).split() for name in others.values())
    return begins_with_a_name(game, text) or (
        plain
        and len(first) >= SHORT_WORD
        and first.lower() != "the"
        and not names.matches(first, abilities, str)
    )


async def person(context: Context, text: str) -> Person:
    """Someone in the chat, who need not have a character."""
    if found := await mentioned(context, text):
        return found[0]
    if not text and (author := replied_to(context)):
        return author
    if keywords.meaning(text, "me"):
        return context.origin.person
    game = context.game
    known = [(gm.name, gm) for gm in game.gms]
    for name, player in [
        *((s.name, s.player) for s in game.seats),
        *((a.sheet.name, a.player) for a in game.applicants),
    ]:
        known += [(name, player), (player.name, player)] if player else []
    people = {each.user: each for _, each in names.matches(text, known, lambda pair: pair[0])}
    if len(people) > 1:
        raise Ambiguous("ambiguous-name", name=text, names=[each.name for each in people.values()])
    if not people:
        raise Invalid("name-a-person")
    return next(iter(people.values()))


def party(game: Game, text: str) -> tuple[Party | None, str]:
    """A group of a split party, named as in `Scouts: …`, or by a button."""
    groups = {each.id: each.name for each in game.parties}
    name, colon, rest = text.partition(":")
    if text.startswith("#p"):
        word, rest = keywords.first_word(text)
        return game.party(word[1:]), rest
    found = [who for who, group in groups.items() if group and names.fold(group) == names.fold(name)]
    return (game.party(found[0]), rest.strip() if colon else "") if found else (None, text)


def party_here(context: Context) -> Party | None:
    """The one group of a split party that plays in this topic."""
    game, origin, home = context.game, context.origin, context.table.stored.topic_id
    here = [party for party in game.parties if (party.topic or home) == origin.topic_id]
    return here[0] if len(here) == 1 < len(game.parties) and not origin.private else None


def begins_with_a_name(game: Game, text: str) -> bool:
    """Whether its first words are a player's whole name, or their character's."""
    known = [*seats(game).values(), *(seat.player.name for seat in game.seats if seat.player)]
    return any(_starts_with(text, name) for name in known)


def _starts_with(text: str, name: str) -> bool:
    return bool(re.match(re.escape(names.fold(name)) + r"(?!\w)", names.fold(text[:200])))
