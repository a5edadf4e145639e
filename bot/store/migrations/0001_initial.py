"""The first schema."""

from tortoise import fields, migrations
from tortoise.indexes import Index
from tortoise.migrations import operations as ops


class Migration(migrations.Migration):
    initial = True

    operations = [
        ops.CreateModel(
            name="Boards",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("revision", fields.BigIntField()),
                ("place", fields.TextField(unique=False)),
                ("message_id", fields.BigIntField(null=True)),
                ("digest", fields.TextField(unique=False)),
                ("to_pin", fields.SmallIntField()),
                ("to_unpin", fields.BigIntField(null=True)),
            ],
            options={"table": "boards", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Games",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("topic_id", fields.BigIntField()),
                ("talk_topic_id", fields.BigIntField(null=True)),
                ("ended", fields.SmallIntField()),
                ("version", fields.BigIntField()),
                ("revision", fields.BigIntField()),
                ("board_edition", fields.BigIntField()),
                ("due_at", fields.BigIntField(null=True, db_index=True)),
                ("seed", fields.TextField(unique=False)),
                ("members", fields.TextField(unique=False)),
                ("checksum", fields.BigIntField()),
                ("state", fields.TextField(unique=False)),
            ],
            options={"table": "games", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Inbox",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("arrival", fields.BigIntField()),
                ("received_at", fields.BigIntField()),
                ("status", fields.SmallIntField()),
                ("tries", fields.SmallIntField()),
                ("body", fields.TextField(null=True, unique=False)),
            ],
            options={
                "table": "inbox",
                "app": "store",
                "indexes": [Index(fields=["status", "received_at"])],
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Installation",
            fields=[
                ("id", fields.IntField(primary_key=True, generated=False)),
                ("term", fields.BigIntField()),
                ("heard_at", fields.BigIntField(null=True)),
                ("last_game_id", fields.BigIntField()),
            ],
            options={"table": "installation", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Log",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("game_id", fields.BigIntField()),
                ("version", fields.BigIntField()),
                ("at", fields.BigIntField()),
                ("user_id", fields.BigIntField(null=True)),
                ("entry", fields.TextField(unique=False)),
                ("diff", fields.TextField(unique=False)),
            ],
            options={
                "table": "log",
                "app": "store",
                "unique_together": (("game_id", "version"),),
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Members",
            fields=[
                ("id", fields.CharField(primary_key=True, unique=True, db_index=True, max_length=48)),
                ("game_id", fields.BigIntField(db_index=True)),
                ("user_id", fields.BigIntField(db_index=True)),
            ],
            options={"table": "members", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Memos",
            fields=[
                ("id", fields.CharField(primary_key=True, unique=True, db_index=True, max_length=512)),
                ("chat_id", fields.BigIntField(db_index=True)),
                ("game_id", fields.BigIntField(null=True, db_index=True)),
                ("expires_at", fields.BigIntField(null=True, db_index=True)),
                ("body", fields.TextField(unique=False)),
            ],
            options={"table": "memos", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Outages",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("ended_at", fields.BigIntField()),
            ],
            options={"table": "outages", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Outbox",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("game_id", fields.BigIntField(null=True, db_index=True)),
                ("held", fields.SmallIntField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={"table": "outbox", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="People",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("username", fields.CharField(null=True, db_index=True, max_length=255)),
                ("changed_at", fields.BigIntField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={"table": "people", "app": "store", "pk_attr": "id"},
            bases=["Model"],
        ),
        ops.CreateModel(
            name="Posts",
            fields=[
                ("id", fields.BigIntField(primary_key=True, generated=False)),
                ("game_id", fields.BigIntField()),
                ("version", fields.BigIntField()),
                ("chat_id", fields.BigIntField()),
                ("message_id", fields.BigIntField()),
                ("user_id", fields.BigIntField()),
                ("at", fields.BigIntField()),
                ("edited_at", fields.BigIntField(null=True)),
                ("struck", fields.SmallIntField()),
                ("body", fields.TextField(unique=False)),
            ],
            options={
                "table": "posts",
                "app": "store",
                "indexes": [
                    Index(fields=["game_id", "version", "id"]),
                    Index(fields=["game_id", "user_id", "id"]),
                    Index(fields=["chat_id", "message_id"]),
                ],
                "pk_attr": "id",
            },
            bases=["Model"],
        ),
    ]
