"""Reading a raw update, which may have any shape at all."""

from aiogram.types import ChatAdministratorRights, ChatMemberAdministrator, ChatMemberRestricted, Update
from pydantic import BaseModel, ValidationError

from bot.store.documents import Json

KINDS = ("message", "edited_message", "callback_query", "my_chat_member", "chat_member")

# Without one of these a message would be taken for something else. Any other field can be done without.
_ESSENTIAL = {
    *("message_id", "date", "chat", "from", "sender_chat", "text", "caption"),
    *("ephemeral_message_id", "forward_origin", "message_thread_id", "is_topic_message"),
}
_MEMBERS: dict[str, type[BaseModel]] = {
    "administrator": ChatMemberAdministrator,
    "restricted": ChatMemberRestricted,
}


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
    return isinstance(text, str) and text.startswith("/") and not text.startswith(("//", "/post", "/пост"))


def parsed(update: Json) -> Update:
    """As aiogram's model, though the server may be newer or older than aiogram. Raises `ValueError`."""
    try:
        return Update.model_validate(update)
    except ValidationError as error:
        update = adapted(update)
        for kind, field in {fault["loc"][:2] for fault in error.errors() if len(fault["loc"]) > 1}:
            if kind in ("message", "edited_message") and field not in (*_ESSENTIAL, "reply_to_message"):
                update[kind].pop(field, None)
        return Update.model_validate(update)


def adapted(value: Json) -> Json:
    """A copy with rich messages as plain text, and with the rights that an old server does not mention."""
    if isinstance(value, list):
        return [adapted(each) for each in value]
    if not isinstance(value, dict):
        return value
    copy = {key: adapted(each) for key, each in value.items()}
    if "rich_message" in copy:
        copy["text"] = flattened(copy.pop("rich_message")).strip()
    rights = ChatAdministratorRights if "can_manage_chat" in copy else None
    if model := _MEMBERS.get(str(copy.get("status")), rights):
        return {name: False for name in model.model_fields if name.startswith("can_")} | copy
    return copy


def flattened(rich: Json, separator: str = "") -> str:
    """The words of a rich message, a block to a line."""
    if isinstance(rich, list):
        return separator.join(filter(None, (flattened(part) for part in rich)))
    if isinstance(rich, dict):
        parts = (
            (key, value) for key, value in rich.items() if key == "text" or isinstance(value, list | dict)
        )
        return "\n".join(
            filter(None, (flattened(value, "" if key == "text" else "\n") for key, value in parts))
        )
    return rich if isinstance(rich, str) else ""
