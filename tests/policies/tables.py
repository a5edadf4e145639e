"""Ordinary fights played through the real bot, every move its own, and what a table would object to."""

from dataclasses import dataclass
from math import ceil
from random import Random

from pydantic import TypeAdapter

from bot.sandbox.stage import Stage
from bot.service.codec import game_from
from bot.store import diff
from engine.fight import Yield
from engine.risus.moves import RisusMove
from engine.rw.moves import Enter, Go, RwMove, Support
from policies.rw.effects import effect_of

KINDS = ("rw", "rw-zones", "risus")
PHONE_WIDTH = 38  # characters
FOLDED_LINES = 3  # that an expandable quote shows until it is opened
MOVES = {"rw": TypeAdapter(RwMove | Yield), "risus": TypeAdapter(RisusMove)}
CASTS = {
    "en": {
        "heroes": ("Vera", "Gleb", "Nika", "Osip"),
        "enemies": ("Raider", "Warden", "Lookout", "Drifter"),
        "rw": (
            "Hunter 4, Scout 3, Medic 3",
            "Soldier 4, Driver 4, Cook 2",
            "Brawler 3, Thief 3, Liar 2, Poet 2",
        ),
        "rw foes": ("Thug 3, health 1", "Thug 3, health 2", "Thug 4, health 2", "Thug 4, Sneak 3, health 3"),
        "risus": (
            "Viking 4d8, Gambler 2, Poet 1",
            "Fire mage [3], Scholar 3",
            "Thief 4, Liar 3, Cook 2",
            "Knight 3d10, Rider 3d8",
        ),
        "risus foes": ("Brute 3d6", "Brute 4d6", "Brute 3d8", "Brute 4d8"),
        "guns": ("Knife", "Pistol", "Gun type 2", "Rifle"),
    },
    "ru": {
        "heroes": ("Вера", "Глеб", "Ника", "Осип"),
        "enemies": ("Рейдер", "Страж", "Дозорный", "Бродяга"),
        "rw": (
            "Охотник 4, Разведчик 3, Медик 3",
            "Солдат 4, Водитель 4, Повар 2",
            "Драчун 3, Вор 3, Лжец 2, Поэт 2",
        ),
        "rw foes": ("Бандит 3, хп 1", "Бандит 3, хп 2", "Бандит 4, хп 2", "Бандит 4, Плут 3, хп 3"),
        "risus": (
            "Викинг 4d8, Игрок 2, Поэт 1",
            "Маг огня [3], Учёный 3",
            "Вор 4, Лжец 3, Повар 2",
            "Рыцарь 3d10, Всадник 3d8",
        ),
        "risus foes": ("Громила 3d6", "Громила 4d6", "Громила 3d8", "Громила 4d8"),
        "guns": ("Нож", "Пистолет", "Автомат тип 2", "Винтовка"),
    },
}


@dataclass
class Played:
    heroes: tuple
    moves: list  # of (the fight before it, who, move)
    reasons: list  # the kind of each that was given for a hero
    messages: list
    won: bool | None  # None if it stopped for the GM


async def played(url, kind, seed, *, seconds=0, wits="plain", language="en"):
    """With no seconds, by the heuristic."""
    system, random, cast = kind.removesuffix("-zones"), Random(f"{kind} {seed}"), CASTS[language]

    def sheet(name, choices):
        return f"{name}: {random.choice(choices)}" + (
            f"\nItems: {random.choice(cast['guns'])}" if kind != system else ""
        )

    async with Stage(
        url, seed=seed, thinking_workers=int(seconds > 0), thinking_seconds=seconds or 1
    ) as stage:
        gm = stage.person("Maya", language=language)
        group = await stage.group("Table", by=gm)
        await gm.say(group, f"/newgame {system}")
        for name in cast["heroes"][: random.choice((3, 3, 4))]:
            await stage.person(f"{name}'s player").say(group, f"/join {sheet(name, cast[system])}")
        await gm.say(group, "/begin all")
        enemies = cast["enemies"][: random.choice((2, 3, 3, 4))]
        for name in enemies:
            await gm.say(group, f"/npc {sheet(name, cast[f'{system} foes'])}\n{wits}")
        start = len(group.messages)
        ground = "; zones 3; cover 0 light, 2 heavy" if kind != system else ""
        await gm.say(group, f"/fight {', '.join(enemies)}{ground}")
        while (party := (await stage.game(group)).parties[0]).battle and not party.battle.halted:
            await gm.say(group, "/automove" if party.open else "/next")
        assert not stage.problems
        messages = [m for m in group.messages[start:] if m.sender is stage.telegram.bot and not m.receiver]
        (stored,) = await stage.runtime.archive.games_in(group.chat.id)
        rows = [row async for row in stage.runtime.archive.log(stored.id)]
    events = [event for row in rows for event in row.events]
    winners = next((event["facts"]["winners"] for event in events if event["kind"] == "fight-over"), None)
    reasons = [event["kind"] for event in events if event["kind"].startswith("why-")]
    won = None if winners is None else any(name in cast["heroes"] for name in winners)
    return Played(cast["heroes"], list(_moves(rows, system)), reasons, messages, won)


def _moves(rows, system):
    state = None
    for row in rows:
        for choice in row.command["arguments"]["choices"] if row.command["name"] == "automatic_move" else ():
            fight = game_from(state).parties[0].battle.fight
            yield fight, choice["who"], MOVES[system].validate_python(choice["move"])
        state = diff.apply(state, row.diff)


def objections(fight_played):
    """What was wrong with the fight, each once."""
    found, came_from = set() if fight_played.won is not None else {"stopped for the GM"}, {}
    for fight, who, move in fight_played.moves:
        me = fight.fighter(who)
        hero = me.name in fight_played.heroes
        if hero and move.kind == "flee" and fight_played.won:
            found.add("a hero ran from a fight that was then won")
        if fight.simultaneous or isinstance(move, Yield):
            continue
        if isinstance(move, Enter):
            if max(trait.current for trait in me.sheet.abilities) - me.sheet.ability(move.trait).current > 1:
                found.add("someone entered with a feeble trait")
            continue
        made = effect_of(fight, me, move)
        others = [effect_of(fight, me, m) for m in fight.legal_moves(who) if m.kind not in ("flee", "move")]
        if hero and not made.wins and any(other.wins and other.stays for other in others):
            found.add("a hero passed over the winning blow")
        if not (made.stays or made.fells) and any(other.stays for other in others):
            found.add("someone needlessly put themselves out")
        if isinstance(move, Go) and came_from.get(who) == move.zone:
            found.add("someone stepped there and back")
        if not isinstance(move, Support):
            came_from[who] = me.zone if isinstance(move, Go) else None
    return found


def longest_enemy_run(fight_played):
    turns = {fight.turn: fight.fighter(who).name for fight, who, _ in fight_played.moves if fight.under_way}
    run = longest = 0
    for name in [] if fight_played.moves[0][0].simultaneous else turns.values():
        run = 0 if name in fight_played.heroes else run + 1
        longest = max(longest, run)
    return longest


def phone_lines(message):
    def count(units):
        return sum(ceil(len(line) / PHONE_WIDTH) for line in units.decode("utf-16-le").splitlines())

    units = message.text.encode("utf-16-le")
    folds = [e for e in message.entities if e["type"] == "expandable_blockquote"]
    hidden = (count(units[2 * e["offset"] : 2 * (e["offset"] + e["length"])]) - FOLDED_LINES for e in folds)
    return count(units) - sum(max(0, lines) for lines in hidden)
