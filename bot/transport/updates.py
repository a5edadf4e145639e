"""The few things that the transport reads in a raw update, which may have any shape at all."""

from bot.store.documents import Json

KINDS = ("message", "edited_message", "callback_query", "my_chat_member")


def _at(value: Json, *path: str) -> Json:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _id_at(value: Json, *path: str) -> int | None:
    found = _at(value, *path)
    return found if type(found) is int and abs(found) < 2**62 else None


def _event(update: Json) -> Json:
    return next((update[kind] for kind in KINDS if _at(update, kind)), None)


def id_of(update: Json) -> int | None:
    return _id_at(update, "update_id")


def sender_of(update: Json) -> int | None:
    return _id_at(_event(update), "from", "id")


def chat_of(update: Json) -> int:
    event = _event(update)
    return _id_at(event, "chat", "id") or _id_at(event, "message", "chat", "id") or sender_of(update) or 0


def migration_in(update: Json) -> tuple[int, int] | None:
    """The old and new ids, if this says that a group has become a supergroup. Both chats are told."""
    if new_id := _id_at(update, "message", "migrate_to_chat_id"):
        return chat_of(update), new_id
    if old_id := _id_at(update, "message", "migrate_from_chat_id"):
        return old_id, chat_of(update)
    return None


def is_command(update: Json) -> bool:
    text = _at(update, "message", "text")
    return isinstance(text, str) and text.startswith("/") and not text.startswith(("//", "/post"))
