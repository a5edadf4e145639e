"""The tables. Instants and flags are integers, documents are text, and the active process gives out ids."""

from tortoise import fields
from tortoise.models import Model


class Installation(Model):
    # One row, which every commit updates: a process that is no longer the active one fails there.
    id = fields.IntField(primary_key=True, generated=False)
    term = fields.BigIntField()  # counts the times that a process has become active
    heard_at = fields.BigIntField(null=True)  # the heartbeat: when Telegram was last listened to
    last_game_id = fields.BigIntField()  # an erased game's id is not reused: old buttons still carry it

    class Meta:
        table = "installation"


class Games(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    chat_id = fields.BigIntField(db_index=True)
    topic_id = fields.BigIntField()
    talk_topic_id = fields.BigIntField(null=True)
    ended = fields.SmallIntField()
    version = fields.BigIntField()
    revision = fields.BigIntField()
    board_edition = fields.BigIntField()
    due_at = fields.BigIntField(null=True, db_index=True)
    seed = fields.TextField()
    members = fields.TextField()
    checksum = fields.BigIntField()
    state = fields.TextField()

    class Meta:
        table = "games"


class Members(Model):
    id = fields.CharField(max_length=48, primary_key=True)
    game_id = fields.BigIntField(db_index=True)
    user_id = fields.BigIntField(db_index=True)

    class Meta:
        table = "members"


class Log(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    game_id = fields.BigIntField()
    version = fields.BigIntField()
    at = fields.BigIntField()
    user_id = fields.BigIntField(null=True)
    entry = fields.TextField()
    diff = fields.TextField()

    class Meta:
        table = "log"
        unique_together = (("game_id", "version"),)


class Posts(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    game_id = fields.BigIntField()
    version = fields.BigIntField()
    chat_id = fields.BigIntField()
    message_id = fields.BigIntField()
    user_id = fields.BigIntField()
    at = fields.BigIntField()
    edited_at = fields.BigIntField(null=True)
    struck = fields.SmallIntField()
    body = fields.TextField()

    class Meta:
        table = "posts"
        indexes = (("game_id", "version", "id"), ("game_id", "user_id", "id"), ("chat_id", "message_id"))


class People(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    username = fields.CharField(max_length=255, null=True, db_index=True)
    changed_at = fields.BigIntField()
    body = fields.TextField()

    class Meta:
        table = "people"


class Memos(Model):
    id = fields.CharField(max_length=512, primary_key=True)
    chat_id = fields.BigIntField(db_index=True)
    game_id = fields.BigIntField(null=True, db_index=True)
    expires_at = fields.BigIntField(null=True, db_index=True)
    body = fields.TextField()

    class Meta:
        table = "memos"


class Inbox(Model):
    id = fields.BigIntField(primary_key=True, generated=False)  # Telegram's update_id, which can go down
    arrival = fields.BigIntField()
    received_at = fields.BigIntField()
    status = fields.SmallIntField()
    tries = fields.SmallIntField()
    body = fields.TextField(null=True)  # forgotten once handled

    class Meta:
        table = "inbox"
        indexes = (("status", "received_at"),)


class Outbox(Model):
    id = fields.BigIntField(primary_key=True, generated=False)
    game_id = fields.BigIntField(null=True, db_index=True)
    held = fields.SmallIntField()  # its game's place cannot be reached
    body = fields.TextField()

    class Meta:
        table = "outbox"


class Boards(Model):
    # A game's pinned message as last sent. It is out of date while `revision` differs from the game's.
    id = fields.BigIntField(primary_key=True, generated=False)  # the game's
    revision = fields.BigIntField()
    place = fields.TextField()
    message_id = fields.BigIntField(null=True)
    digest = fields.TextField()
    to_pin = fields.SmallIntField()
    to_unpin = fields.BigIntField(null=True)

    class Meta:
        table = "boards"


class Outages(Model):
    id = fields.BigIntField(primary_key=True, generated=False)  # when it began
    ended_at = fields.BigIntField()

    class Meta:
        table = "outages"


TABLES = (Installation, Games, Members, Log, Posts, People, Memos, Inbox, Outbox, Boards, Outages)
