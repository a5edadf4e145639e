"""The GM's side of a fight: non-player characters, the cast, the odds and the end."""

import re
from dataclasses import replace
from functools import partial

from bot.handlers import casting, deputies, hearing, naming, offers, posts, unconfirmed
from bot.handlers.context import Context
from bot.handlers.registry import Who, command
from bot.reading import keywords, tempers, terms
from bot.reading.sheets import read_npc, read_npcs
from bot.service.table import sure_winner
from bot.views.buttons import Rows, button, grid
from bot.views.enemies import FIGHT_KINDS, ending_buttons, npc_buttons, npc_text, tick_buttons, ticks
from bot.views.help import attributes
from bot.views.odds import odds_text
from bot.views.wording import joined, lines, plain
from engine import names
from engine.events import Illegal, Invalid
from engine.names import fold
from engine.table import battles, endings, seats
from engine.table.state import Battle, Game, Party
from engine.table.waiting import standing_orders

ODDS_EFFORT = 3  # times the usual thinking time
MOST_AT_A_TAP = 4  # with more enemies on file, they are hardly all for one fight
LEADING = 70  # per cent: with less of a chance, the bot's own offer of a quick end lapses
_COPIES = re.compile(r"(?i)(?P<name>[^\d:\n]{1,64}) [xх×] ?(?P<count>\d\d?)\s*(?:[:,\n]|$)")

_LEAVES = re.compile(
    r"(?i)(?P<who>[^\n;]+) (?:убегает|уходит|сбегает|сда[её]тся|flees|runs away|leaves|surrenders)"
)


@command("npc", Who.MEMBER, "gm-story", reach="page")
async def npc(context: Context) -> None:
    say, game = context.say, context.game
    if not context.is_gm:
        if context.text:
            raise Illegal("not-gm")
        context.reply(say("people-met", names=game.met, count=len(game.met)))
        return
    key, rest = keywords.keyword(context.text, "remove")
    if not context.text:
        if not game.npcs:
            raise Invalid("usage")
        context.confide(joined((npc_text(say, game, each) for each in game.npcs), "\n\n"))
    elif key:
        context.do(seats.forget_npc(naming.one_of(rest, naming.kept_npcs(game))))
    elif (found := _known_npc(context)) and not found[1]:
        context.confide(*_tempered(context, *found, unseen=True))
    elif found:
        context.reply(*_tempered(context, *found))
    else:
        weighed = "policy" in game.rules.has
        text, temper = tempers.apart_from_temper(context.text) if weighed else (context.text, "")
        if copies := _COPIES.match(text):
            if not text[copies.end() :].strip():
                raise Invalid("npc-copies", name=copies["name"], count=copies["count"])
            text = copies["name"] + text[copies.end("count") :]
        made = [_kept(context, each) for each in read_npcs(text, game.system)]
        cards = [_tempered(context, who, temper) for who in made]
        if (
            game.rules.MOVES
            and context.origin.in_the_open
            and any(context.game.sheet(w).description for w in made)
        ):
            offers.offer(context, say("npc-described-openly"), [])
        warn = weighed and context.origin.private and await offers.once(context, "npc")
        several = say("npc-one-of-several", name=copies["name"], count=copies["count"]) if copies else ""
        texts = [*(card for card, _ in cards), several, say("npc-what-shows") if warn else ""]
        context.reply(joined(texts, "\n\n"), cards[0][1] if len(cards) == 1 else [])


def _known_npc(context: Context) -> tuple[str, str] | None:
    """One that is named alone, or with words for its temper."""
    found = (
        None
        if re.search(r"[\d:\n]", context.text)
        else naming.leading(context.text, naming.npcs(context.game))
    )
    tempered = found and "policy" in context.game.rules.has and not re.match(r"[—–,-]", found[1])
    return found if found and (tempered or not found[1]) else None


def _kept(context: Context, text: str) -> str:
    """Save a non-player character, and give its id."""
    sheet = read_npc(text, context.game.system)
    unseen = [each.id for each in context.table.game.npcs if each.id not in naming.kept_npcs(context.game)]
    context.do(seats.keep_npc(sheet, unseen))
    return next(each.id for each in context.game.npcs if fold(each.sheet.name) == fold(sheet.name))


@command("temper", Who.GM, None, needs="policy")
async def temper(context: Context) -> None:
    """`temper WHO WORDS`, from the buttons under a non-player character."""
    who, words = keywords.first_word(context.text)
    if who not in naming.npcs(context.game):
        raise Illegal("stale")
    context.menu(*_tempered(context, who, words))


def _tempered(context: Context, who: str, words: str, *, unseen: bool = False) -> tuple[str, Rows]:
    """Change a non-player character's temper as the words say, and show the character.

    Where a sheet has dice, its description holds the GM's secrets, and the group is not shown it.
    """
    if words:
        context.do(battles.set_temper(who, tempers.read_temper(words, battles.temper_of(context.game, who))))
    say, game = context.say, context.game
    kept = next((each for each in game.npcs if each.id == who), None)
    if kept is None:  # a copy in a fight
        temper = battles.temper_of(game, who)
        return say("npc-tempered", who=game.sheet(who).name, wits=temper.wits, fearless=temper.fearless), []
    if kept.sheet.description and game.rules.MOVES and not (unseen or context.origin.private):
        kept = replace(kept, sheet=replace(kept.sheet, description=""))
    return say("npc-kept", who=npc_text(say, game, kept)), npc_buttons(say, game, kept)


@command("fight", Who.GM, "gm-story", needs="combat", reach="paragraph")
async def fight(context: Context) -> None:
    game = context.game
    party, text = naming.party(game, context.text)
    party = party or naming.party_here(context)
    if kind := re.match(f"(?i)({terms.KINDS}): ?(?=.)", text):
        text = f"{text[kind.end() :]}; {kind[1]}"
    key, rest = keywords.keyword(text, "add", "remove", *terms.KEYS)
    if leaves := _LEAVES.fullmatch(text):
        key, rest = "remove", leaves["who"]
    elif _is_one_more_enemy(context, text):
        key, rest = "add", text
    if keywords.meaning(text, "over") and any(each.battle for each in game.parties):
        context.text = f"#{party.id}" if party else ""
        await end_fight(context)
    elif not text:
        if not game.npcs:
            raise Invalid("no-npcs", example=plain(attributes(context.say, "npc", "example", game.system)[0]))
        context.confide(context.say("menu-fight"), _enemy_buttons(context))
    elif key == "remove":
        context.do(battles.remove_fighter(await naming.only_character(context, rest, naming.in_sight(game))))
    elif key == "add":
        party = party or the_fighting_party(game)
        roles = await casting.reinforcements(context, party, rest)
        context.do(battles.add_fighters(party.id, roles))
        for role in roles:
            await hearing.hear_a_newcomer(context, role.who)
    elif (key or re.fullmatch(f"(?i){terms.KINDS}", text)) and any(each.battle for each in game.parties):
        party = party or the_fighting_party(game)
        running = battles.battle_of(party).fight
        cliches = [ability.name for fighter in running.fighters for ability in fighter.sheet.abilities]
        parts = [part for part in re.split(r"[;\n]", text) if part.strip()]
        context.do(
            battles.set_terms(
                party.id,
                terms.read_terms(
                    parts, running.terms, game.rules.TERMS, cliches, [f.name for f in running.fighters]
                ),
            )
        )
    else:
        roles, laid_down = await casting.cast(context, party, text)
        if context.origin.private and not context.confirmed and "policy" in game.rules.has:
            proposed, _, battle = battles.proposed(game, roles, laid_down)
            context.ask(
                lines([await _odds(context, proposed, battle), context.say("ask-fight")]), context.stashed()
            )
        else:
            context.do(battles.start_fight(roles, laid_down))


def _enemy_buttons(context: Context) -> Rows:
    kept = naming.kept_npcs(context.game)
    rows = grid(button(name, f"fight #{who}") for who, name in kept.items())
    if not 1 < len(kept) <= MOST_AT_A_TAP:
        return rows
    everyone = context.stashed(f"fight {', '.join(f'#{who}' for who in kept)}")
    return [*rows, [button(context.say.label("button-all-enemies"), everyone)]]


def _is_one_more_enemy(context: Context, text: str) -> bool:
    """Whether it is a tap on "Fight: Wolf" while everybody is fighting somebody else."""
    game = context.game
    name, battle = naming.kept_npcs(game).get(text.removeprefix("#")), game.parties[0].battle
    if not (context.origin.query and not context.confirmed and name and battle and len(game.parties) == 1):
        return False
    return all(name not in (each.name, each.name.rpartition(" ")[0]) for each in battle.fight.fighters)


def the_fighting_party(game: Game) -> Party:
    fighting = [party for party in game.parties if party.battle]
    if len(fighting) > 1:
        raise Invalid("which-party", names=[party.name or "—" for party in fighting], name=fighting[-1].name)
    if not fighting:
        raise Illegal("no-fight")
    return fighting[0]


def _party_in(game: Game, battle_id: str) -> Party:
    party = next((each for each in game.parties if each.battle and each.battle.id == battle_id), None)
    if party is None:
        raise Illegal("stale")
    return party


@command("tick", Who.GM, None, needs="combat")
async def tick(context: Context) -> None:
    """`tick BATTLE [STAMP | kind WORD]`: the GM ticks the clichés that fit a fight, or names its kind."""
    battle_id, stamp, kind, *_ = [*context.text.split(), "", "", ""]
    party = _party_in(context.game, battle_id)
    if "fit" not in context.game.rules.TERMS:
        raise Illegal("stale")
    running = battles.battle_of(party).fight
    sheets = [fighter.sheet for fighter in running.standing()]
    if stamp:
        unfit = {fold(name) for name, fits in ticks(running).items() if fits == (names.stamp(name) == stamp)}
        anew = replace(running.terms, fitting=())
        if stamp == "kind":
            anew = replace(anew, kind=context.say.label(f"kind-of-{kind}") if kind in FIGHT_KINDS else "")
            unfit = set(context.game.unfit.get(anew.kind, ()))
        context.do(battles.set_terms(party.id, battles.with_ticks(anew, sheets, tuple(unfit))))
        context.table.told[:] = [each for each in context.table.told if each.event.kind != "terms-set"]
    if battle := context.game.party(party.id).battle:
        context.menu(context.say("menu-ticks"), tick_buttons(context.say, battle))


@command("endfight", Who.GM, "gm-story", needs="combat")
async def end_fight(context: Context) -> None:
    party, text = naming.party(context.game, context.text)
    if not context.origin.query:
        context.text = text
        await posts.spare_words(context)
    fighting = [each for each in context.game.parties if each.battle]
    if party is None and len(fighting) > 1:
        buttons = (
            button(", ".join(s.name for s in context.game.members(p)), f"endfight #{p.id}") for p in fighting
        )
        context.menu(context.say("menu-which-fight"), grid(buttons, 1))
        return
    party = party or the_fighting_party(context.game)
    battle, stop = battles.battle_of(party), unconfirmed.ending(party)
    if not context.confirmed:
        standing = [fighter.name for fighter in battle.fight.standing()]
        weighs = "policy" in context.game.rules.has
        winner = _players_side(context.game, battle) or sure_winner(battle, LEADING)
        quick_ends = ending_buttons(context.say, party, winner, anyway=True) if weighs else []
        context.ask(context.say("ask-endfight", names=standing, weighs=weighs), stop, more=quick_ends)
        unconfirmed.note(context, party)
    elif text.split()[-1:] != [battle.id]:
        raise Illegal("stale")
    else:
        context.do(battles.end_fight(party.id))


def _players_side(game: Game, battle: Battle) -> str | None:
    """If they are all on one. Whatever the odds, the GM may have their enemies yield or run."""
    sides = {fighter.side for fighter in battle.fight.standing() if game.find_seat(fighter.id)}
    return sides.pop() if len(sides) == 1 else None


@command("decide", Who.GM, None, needs="policy")
async def decide(context: Context) -> None:
    """`decide BATTLE auto`, or `decide BATTLE out|fled WINNER [!]`: the quick ends of a fight."""
    battle, how, winner, anyway, *_ = [*context.text.split(), "", "", "", ""]
    party = _party_in(context.game, battle)
    if how not in ("auto", "out", "fled"):
        raise Illegal("stale")
    if how != "auto" and all(fighter.side != winner for fighter in battles.battle_of(party).fight.standing()):
        raise Illegal("stale")
    if how == "auto":
        context.do(endings.play_out(party.id))
    elif not anyway and winner != sure_winner(battles.battle_of(party), LEADING):
        raise Illegal("tide-turned")
    else:
        context.do(endings.concede(party.id, winner, "out" if how == "out" else "fled"))


@command("takeover", Who.GM, "gm-story", needs="policy")
async def take_over(context: Context) -> None:
    game = context.game
    if seat := naming.leading(context.text, naming.seats(game), prose=True):
        await deputies.act_for(context, *seat)
        return
    npcs = {who: name for who, name in naming.everyone(game).items() if not game.find_seat(who)}
    name, last = keywords.last_word(context.text)
    if not context.text:
        raise Invalid("usage")
    switch = keywords.meaning(last, "on", "off") if name and not last.isdigit() else None
    name = name if switch else context.text
    fighting = [who for who in npcs if game.fighting(who)]
    for who in (
        fighting or npcs
        if keywords.meaning(name, "all")
        else [await naming.only_character(context, name, npcs)]
    ):
        context.do(battles.direct_npc(who, None, switch != "off"))


@command("odds", Who.GM, "gm-story", unseen=True, needs="policy", reach="paragraph")
async def odds(context: Context) -> None:
    game = context.game
    party, text = naming.party(game, context.text)
    if text:
        roles, laid_down = await casting.cast(context, party, text)
        game, _, battle = battles.proposed(game, roles, laid_down)
        fights = [battle]
    else:
        fights = [each.battle for each in ([party] if party else game.parties) if each.battle]
    if not fights:
        raise Illegal("no-fight")
    # With no private way to answer, the button that asks again is all there is to send.
    context.confide(
        joined([await _odds(context, game, each) for each in fights], "\n\n")
        if context.voice.can_confide
        else ""
    )


async def _odds(context: Context, game: Game, battle: Battle) -> str:
    await context.ration()
    services = context.services
    orders = {fighter.id: standing_orders(game, battle, fighter.id) for fighter in battle.fight.fighters}
    think = partial(services.thinker.odds, battle.fight, orders)
    found = await context.worked_out((battle.fight, orders), think, ODDS_EFFORT)
    return odds_text(context.say, game, battle, found, context.work.now)
