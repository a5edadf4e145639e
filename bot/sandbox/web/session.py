"""One visit to the sandbox: a table on a stage, and the view of it from each seat."""

from typing import Annotated, Literal
from uuid import uuid4

from pydantic import AfterValidator, BaseModel

from bot.chronicle.pictures import SIGNATURES
from bot.sandbox.api import Json, Message, User
from bot.sandbox.cast import Person, Place
from bot.sandbox.table import Table
from engine.systems import SYSTEMS

PICTURE_MEGABYTES = 10  # as for a photo in Telegram
LARGEST_PICTURE = PICTURE_MEGABYTES << 20


def _known(scene: str) -> str:
    if scene not in ("empty", *SYSTEMS):
        raise ValueError(f"must be empty or one of {', '.join(SYSTEMS)}")
    return scene


Scene = Annotated[str, AfterValidator(_known)]
ChatName = Literal["group", "private"]

# The page draws every message again after each action.
MOST_MESSAGES = 300
BOT_HUE, GROUP_HUE = 0, 5


class Seat(BaseModel):
    """Who is looking, and at which of their two chats."""

    person: int = 0
    chat: ChatName = "group"


def editable(message: Message, person: Person) -> bool:
    return message.sender is person.user and message.receiver is None and not message.deleted


class Session:
    def __init__(self, table: Table, scene: Scene) -> None:
        self.table = table
        self.stage = table.stage
        self.scene = scene
        self.words = {
            key: words.replace("{megabytes}", str(PICTURE_MEGABYTES))
            for key, words in table.script.page.items()
        }
        self._id = uuid4().hex  # messages are numbered anew in each game, so the page must tell games apart
        self._read: set[Message] = set()
        self._opening = (self.stage.now, len(self.stage.happenings))

    def person(self, seat: Seat) -> Person:
        if not 0 <= seat.person < len(self.table.people):
            raise LookupError("There is no such person.")
        return self.table.people[seat.person]

    def place(self, seat: Seat) -> Place:
        return self.table.group if seat.chat == "group" else self.person(seat).private

    def message(self, seat: Seat, number: int) -> Message:
        messages = self.stage.messages
        if not 0 <= number < len(messages) or not messages[number].visible_to(self.person(seat).user):
            raise LookupError("There is no such message.")
        return messages[number]

    async def view(self, seat: Seat) -> Json:
        table, person, place = self.table, self.person(seat), self.place(seat)
        seen = [message for message in person.sees(place) if message.text or message.file]
        self._read.update(seen)
        numbers = {message: number for number, message in enumerate(self.stage.messages)}
        pinned = table.group.chat.pinned

        def shown(message: Message) -> Json:
            own = {"mine": message.sender is person.user, "editable": editable(message, person)}
            return {"id": numbers[message], **own, **self._message(message)}

        return {
            "seat": {"person": seat.person, "chat": seat.chat},
            "language": table.script.language,
            "game": self._id,
            "words": self.words,
            "limits": {"bytes": LARGEST_PICTURE, "types": list(SIGNATURES)},
            "scene": self.scene,
            "scenes": self._scenes(),
            "advice": self.words["advice_empty" if self.scene == "empty" else "advice_ready"],
            "untouched": self._opening == (self.stage.now, len(self.stage.happenings)),
            "now": self.stage.now,
            "deadline": await self.stage.next_deadline(),
            "people": [self._person(someone) for someone in table.people],
            "chats": self._chats(person),
            "messages": [shown(message) for message in seen[-MOST_MESSAGES:]],
            "board": shown(pinned[-1]) if pinned else None,
            "commands": self.stage.telegram.menu(place.chat, person.user),
        }

    def _scenes(self) -> list[Json]:
        script = self.table.script
        names = {"empty": script.page["empty"], **{key: lines.title for key, lines in script.stories.items()}}
        return [
            {"scene": key, "name": name, "note": script.page[f"{key}_note"]} for key, name in names.items()
        ]

    def _chats(self, person: Person) -> Json:
        table = self.table
        members = ", ".join(someone.name for someone in table.people)
        private = {
            "note": f"{table.script.page['private_note']} · {person.name}",
            "unread": self._unread(person),
        }
        return {
            "group": {"name": table.group.chat.title, "hue": GROUP_HUE, "note": members, "unread": 0},
            "private": self._sender(self.stage.telegram.bot) | private,
        }

    def _person(self, person: Person) -> Json:
        role = f" · {self.table.script.page['gm']}" if person is self.table.gm else ""
        return self._sender(person.user) | {"label": person.name + role, "unread": self._unread(person)}

    def _unread(self, person: Person) -> int:
        return sum(message not in self._read for message in person.private.messages)

    def _sender(self, user: User) -> Json:
        hues = {person.user: hue for hue, person in enumerate(self.table.people, BOT_HUE + 1)}
        return {"name": user.name, "hue": hues.get(user, BOT_HUE)}

    def _message(self, message: Message) -> Json:
        reply, file = message.reply_to, message.file
        url, is_picture = file and f"/file/{file.id}", "photo" in message.extra
        return {
            "sender": self._sender(message.sender),
            "date": message.date,
            "edited": message.edit_date is not None,
            "ephemeral": message.receiver is not None,
            "text": message.text,
            "entities": message.entities,
            "reply": reply and {"sender": self._sender(reply.sender), "text": reply.text},
            "reaction": message.reaction,
            "picture": url if is_picture else None,
            "file": {"name": file.name, "size": len(file.content), "url": url}
            if file and not is_picture
            else None,
            "keyboard": [
                [{"label": key.label, "data": key.data, "url": key.url, "copy": key.copy} for key in row]
                for row in message.keyboard
            ],
        }
