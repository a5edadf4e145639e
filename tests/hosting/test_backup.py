import gzip

import pytest

from bot.store import backup
from bot.store.database import connect
from bot.store.lock import lock_for
from bot.store.models import TABLES
from bot.store.records import Outgoing, Person
from tests.store.conftest import ANN, AWKWARD, CHAT, new_game, opened, post_in, working


async def fill(url, games=3):
    async with opened(url) as store:
        for _ in range(games):
            game = await new_game(store, {"z": AWKWARD, "a": 1})
            async with working(store) as work:
                work.add_post(post_in(game, game.id, text=AWKWARD))
                work.set_memo(f"memo {game.id}", AWKWARD, game_id=game.id)
                work.save_person(Person(ANN, AWKWARD))
                work.send(Outgoing("sendMessage", CHAT, {"text": AWKWARD}))


async def contents(url):
    async with connect(url) as database:
        return [sorted(await database.select(table, "true"), key=lambda row: row["id"]) for table in TABLES]


async def test_an_installation_moves_to_postgres_and_back_unchanged(
    understudy, sqlite_url, postgres_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(backup, "_PAGE", 2)
    await fill(sqlite_url)
    back_home = f"sqlite://{tmp_path}/new folder/again.sqlite3"
    for source, target in ((sqlite_url, postgres_url), (postgres_url, back_home)):
        assert (await understudy("backup", "file", "--replace", DATABASE_URL=source)).exit_code == 0
        restored = await understudy("restore", "file", DATABASE_URL=target)
        assert "games: 3, posts: 3, log rows: 3" in restored.output
        assert await contents(target) == await contents(sqlite_url)
    async with opened(postgres_url) as store:
        assert (await new_game(store)).id == 4


async def test_a_backup_is_of_one_moment_though_the_bot_goes_on(database_url, tmp_path, monkeypatch):
    await fill(database_url)
    select = backup.Queries.select
    async with opened(database_url) as store, connect(database_url) as reader:

        async def select_after_a_commit(self, *query):
            await new_game(store)
            return await select(self, *query)

        with monkeypatch.context() as patch:
            patch.setattr(backup.Queries, "select", select_after_a_commit)
            await backup.back_up(reader, tmp_path / "file", lambda *_: None)
    counts = await backup.restore(database_url, tmp_path / "file", lambda *_: None, replace=True)
    assert counts["games"] == counts["log"] == counts["members"] == 3


async def test_nothing_is_overwritten_unless_asked(understudy, database_url):
    await fill(database_url, 1)
    await understudy("backup", "file", DATABASE_URL=database_url)
    saved = await contents(database_url)
    await fill(database_url, 1)
    later = await contents(database_url)
    for command in ("backup", "restore"):
        refused = await understudy(command, "file", DATABASE_URL=database_url)
        assert (refused.exit_code, "--replace" in refused.output) == (1, True)
    assert await contents(database_url) == later
    await understudy("restore", "file", "--replace", DATABASE_URL=database_url)
    assert await contents(database_url) == saved


async def test_a_restore_is_refused_while_a_bot_runs(understudy, database_url):
    await fill(database_url, 1)
    lock = lock_for(database_url)
    assert await lock.acquire()
    assert (await understudy("backup", "file", DATABASE_URL=database_url)).exit_code == 0
    refused = await understudy("restore", "file", "--replace", DATABASE_URL=database_url)
    lock.release()
    assert "A running bot is using" in refused.output


def inside(change):
    return lambda packed: gzip.compress(change(gzip.decompress(packed)))


DAMAGE = [
    (lambda packed: packed[:-30], "cut short"),
    (lambda packed: packed[:-8] + b"\0\0\0\0" + packed[-4:], "damaged"),
    (lambda packed: b"", "damaged"),
    (lambda packed: b"SQLite format 3", "not written by"),
    (inside(lambda text: text[: text.rindex(b"\n[") + 1]), "cut short"),
    (inside(lambda text: text + b"[1]\n"), "past its last row"),
    (inside(lambda text: text.replace(b"\n[2,", b"\n[null,")), "damaged"),
    (inside(lambda text: text.replace(b"\n[2,", b"\n[1,")), "Nothing was changed"),
    (inside(lambda text: text.replace(b"0001_initial", b"9999_future")), "newer version"),
]


async def test_a_damaged_file_changes_nothing(understudy, database_url, tmp_path):
    await fill(database_url)
    await understudy("backup", "file", DATABASE_URL=database_url)
    await fill(database_url, 1)
    before = await contents(database_url)
    for damage, reason in DAMAGE:
        (tmp_path / "damaged").write_bytes(damage((tmp_path / "file").read_bytes()))
        refused = await understudy("restore", "damaged", "--replace", DATABASE_URL=database_url)
        assert refused.exit_code == 1
        assert reason in refused.output
        assert await contents(database_url) == before


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("backup", "no/such/folder"), "Cannot write"),
        (("backup", "understudy.sqlite3", "--replace"), "cannot be replaced"),
        (("restore", "missing"), "Cannot read"),
    ],
)
async def test_a_wrong_path_gets_a_plain_sentence(understudy, sqlite_url, arguments, reason):
    await fill(sqlite_url, 1)
    assert reason in (await understudy(*arguments, DATABASE_URL=sqlite_url)).output


async def test_a_database_that_the_bot_never_used_makes_no_backup(understudy, database_url, tmp_path):
    assert "nothing" in (await understudy("backup", "file", DATABASE_URL=database_url)).output
    assert not (tmp_path / "file").exists()
