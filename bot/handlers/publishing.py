"""Telling people what has happened: the group its one message, and each secret only to those entitled."""

from dataclasses import replace

from aiogram.methods import DeleteMessage

from bot.handlers import unopened
from bot.handlers.calls import queued
from bot.handlers.context import Context
from bot.handlers.standing import standing
from bot.handlers.voice import texts
from bot.service.table import Table, Told
from bot.store.records import Outgoing, Priority
from bot.views.announcements import announcement
from bot.views.board import wording
from bot.views.buttons import button, keyboard
from bot.views.events import event_text, events_text
from bot.views.wording import bold, lines
from engine.events import Event

# Secrets that are news to someone. The others only confirm to a GM what they have just asked for.
NEWS = {"whisper-to-gm", "whisper-from-gm", "whisper-between", "rolled"}
UNASKED = {"npc-renamed", "counted"}  # for the GM, who has not typed it, so it is never said in the open


def to_group(
    table: Table,
    text: str,
    markup: object = None,
    priority: Priority = Priority.REPLY,
    topic: int | None = None,
) -> list[Outgoing]:
    stored = table.stored
    return texts(stored.chat_id, topic or stored.topic_id, text, markup, priority, stored.id)


def announce(table: Table, priority: Priority) -> str:
    if all(each.event.kind.endswith("reminder") for each in table.told) and priority is not Priority.REPLY:
        priority = Priority.REMINDER
    said = []
    for topic, told in _by_topic(table).items():
        text, rows = announcement(wording(table.game), table.game, told)
        for outgoing in to_group(table, text, keyboard(rows, table.stored.id), priority, topic):
            table.work.send(outgoing)
        said.append(text)
    return lines(said)


def _by_topic(table: Table) -> dict[int | None, list[Told]]:
    """An event goes to the group that it names; or else to the one that the rest of its command is about."""
    game = table.game
    topics: dict[object, int | None] = {party.id: party.topic for party in game.parties}
    if not any(topics.values()):
        return {None: table.told}
    for party in game.parties:
        fighters = party.battle.fight.fighters if party.battle else ()
        topics |= {each.name: party.topic for each in (*game.members(party), *fighters)}

    def named(each: Told) -> list[int | None]:
        people = each.event.facts.get("names")
        keys = (
            each.event.facts.get("party"),
            each.event.facts.get("who"),
            *(people if isinstance(people, list) else ()),
        )
        return [topics[key] for key in keys if isinstance(key, str) and key in topics]

    found: dict[int | None, list[Told]] = {}
    for each in table.told:
        if each.event.kind == "undone":  # every group gets a new deadline
            for topic in dict.fromkeys(party.topic for party in game.parties):
                found.setdefault(topic, []).append(each)
            continue
        around = (topic for other in table.told if other.version == each.version for topic in named(other))
        found.setdefault(next(iter(named(each)), next(around, None)), []).append(each)
    return found


async def publish(context: Context, table: Table) -> None:
    """After a person's command."""
    origin, stored = context.origin, table.stored
    public = announce(table, Priority.REPLY)
    secrets = [each for each in table.told if each.event.secret_to is not None]
    for each in secrets:
        if each.event.kind in NEWS:
            await _deliver(context, table, each)
    for_the_gm = [
        each.event for each in secrets if each.event.kind not in NEWS and table.game.is_gm(context.user)
    ]
    confirmations = [event for event in for_the_gm if event.kind not in UNASKED]
    unasked = events_text(context.say, [event for event in for_the_gm if event.kind in UNASKED])
    if unasked and context.voice.can_confide and not (table.game.screens and public):
        context.confide(unasked)
    elif unasked and not public:
        context.note(context.say("done"))
    # In the open the GM knows what they typed, and repeating it would only spread it.
    confirmed = events_text(
        context.say, [e for e in confirmations if e.kind != "secret-target" or not origin.in_the_open]
    )
    elsewhere = (origin.chat_id != stored.chat_id or origin.topic_id not in table.topics) and not origin.query
    if public and (origin.private or elsewhere) and table is context.opened and not context.voice.spoke:
        confirmed = lines([context.say("sent-to-group", title=table.game.title), confirmed])
    if confirmed and not context.voice.spoke:
        context.note(confirmed)
    table.told.clear()


async def _deliver(context: Context, table: Table, told: Told) -> None:
    """By private message where there can be one, and otherwise behind a button in the group."""
    say, game, event = context.say, table.game, told.event
    text = lines([bold(game.title), event_text(say, event)])
    whose = event.facts.get("to") or event.facts["who"]
    opens = button(f"{say.label('button-open')} · {whose}", f"open {told.version} {told.version}")
    (sealed,) = to_group(table, say(f"{event.kind}.sealed", who=whose), keyboard([[opens]], table.stored.id))
    readers = [user for user in _readers(table, event) if user != context.user]
    profiles = [await context.work.person(user) for user in readers]
    reachable = [
        profile.user_id
        for profile in profiles
        if profile
        and profile.can_dm
        and await standing(context.services, table.stored.chat_id, profile.user_id)
        not in ("gone", "no-answer")
    ]
    # A roll made in the group needs the button in any case, for the one who rolled.
    seal = len(reachable) < len(readers) or (event.kind == "rolled" and not context.origin.private)
    if seal:
        context.work.send(sealed)
    for user in set(readers) - set(reachable) if event.kind != "rolled" else ():
        await unopened.note(context, table.stored.id, user, told.version)
    for user in reachable:
        for outgoing in texts(user, 0, text):
            context.work.send(replace(outgoing, fallback=None if seal else sealed))
    if event.kind == "rolled" and context.voice.can_confide:
        context.confide(event_text(say, event))


def _readers(table: Table, event: Event) -> list[int]:
    """A GM's whisper is news only to its player; anything else is news to the GMs."""
    gms = (
        []
        if event.kind == "whisper-from-gm"
        else [gm.user for gm in table.game.gms if table.game.is_gm(gm.user)]
    )
    return list(dict.fromkeys([*(event.secret_to or ()), *gms]))


def cover_up(context: Context) -> bool:
    """A secret typed in the open is deleted if the bot may. Either way its author is told."""
    origin, say = context.origin, context.say
    if not origin.in_the_open or origin.message is None:
        return False
    (warning,) = texts(origin.chat_id, origin.topic_id, say("secret-still-here", who=origin.person.name))
    if context.voice.admin:
        deletion = DeleteMessage(chat_id=origin.chat_id, message_id=origin.message.message_id)
        context.work.send(queued(deletion, origin.chat_id, fallback=warning))
        context.voice.spoke = True
    else:
        context.work.send(warning)
    return True
