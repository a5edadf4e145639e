from datetime import UTC, datetime, timedelta

import pytest

from bot.config import Address
from bot.runtime.web import serving, status_routes
from bot.sandbox.api import StandIn, Telegram
from bot.sandbox.api.updates import Webhook
from bot.transport.monitor import Monitor
from scheduler.clock import ManualClock
from tests.postgres import free_port
from tests.store.conftest import new_game, opened


@pytest.fixture
async def telegram():
    return Telegram(ManualClock(0), privacy=False)


@pytest.fixture
async def doctor(understudy, telegram):
    async with StandIn(telegram) as api:

        async def run(*arguments, **settings):
            settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": api.url} | settings
            result = await understudy("doctor", *arguments, **settings)
            assert telegram.token not in result.output
            return result.exit_code, " ".join(result.output.split())

        yield run


async def test_a_sound_installation_passes_every_check(doctor, database_url):
    async with opened(database_url) as store:
        await new_game(store)
    status, report = await doctor(DATABASE_URL=database_url)
    assert status == 0
    for line in ("ok token", "ok privacy", "ok webhook", "ok database", "replays to their state: 1."):
        assert line in report


async def test_privacy_mode_is_explained(doctor, telegram):
    telegram.privacy = True
    status, report = await doctor()
    assert (status, "/setprivacy" in report) == (0, True)


@pytest.mark.parametrize(
    ("token", "advice"), [("", "BOT_TOKEN is not set"), ("1:wrong", "rejected BOT_TOKEN")]
)
async def test_a_bad_token_does_not_stop_the_other_checks(doctor, token, advice):
    status, report = await doctor(BOT_TOKEN=token)
    assert (status, advice in report, "note database" in report) == (1, True, True)


async def test_a_strangers_webhook_is_reported_and_removed_only_on_request(doctor, telegram):
    telegram.updates.webhook = Webhook("https://example.org/hidden-path", None, 1)
    status, report = await doctor()
    assert (status, "--delete-webhook" in report, "hidden-path" in report) == (1, True, False)
    assert (await doctor("--delete-webhook"))[0] == 0
    assert telegram.updates.webhook is None


async def test_a_webhook_that_telegram_cannot_reach_is_reported(doctor, telegram):
    telegram.updates.webhook = Webhook("https://example.org/", "s", 1, last_error="Connection refused")
    telegram.group("Table", telegram.user("Ann"))
    status, report = await doctor(WEBHOOK_URL="https://example.org/", WEBHOOK_SECRET="s")
    assert (status, "Connection refused" in report) == (1, True)


async def test_an_unreachable_database_is_named_without_its_password(doctor):
    status, report = await doctor(DATABASE_URL=f"postgres://ann:hunter2@127.0.0.1:{free_port()}/games")
    assert (status, "check that the server is running" in report, "hunter2" in report) == (1, True, False)


async def test_a_damaged_log_is_traced_to_its_game_and_row(doctor, database_url):
    async with opened(database_url) as store:
        await new_game(store)
        await new_game(store)
        await store.database.fetch("UPDATE log SET entry = 'x' WHERE game_id = 2")
    status, report = await doctor(DATABASE_URL=database_url)
    assert (status, "Game 2 has a damaged log (log row 0" in report) == (1, True)


async def test_an_old_server_is_named(doctor, telegram):
    assert "older than 10.3" not in (await doctor())[1]
    telegram.old = True
    assert "older than 10.3" in (await doctor())[1]


async def test_a_wrong_clock_is_named(doctor, database_url, monkeypatch):
    async with opened(database_url) as store:
        await store.database.fetch("UPDATE installation SET heard_at = 4102444800")
    assert "a clock that read 2100-01-01" in (await doctor(DATABASE_URL=database_url))[1]
    monkeypatch.setattr("bot.doctor.parsedate_to_datetime", lambda _: datetime.now(UTC) - timedelta(hours=1))
    assert "60 minutes ahead" in (await doctor())[1]


TRIED = ("chat", "edit", "fold", "pin", "reaction", "file", "ephemeral")


@pytest.mark.parametrize(
    ("admin", "old", "forbidden", "failing"),
    [
        (True, False, set(), set()),
        (False, False, {"reactions"}, {"pin", "reaction", "ephemeral"}),
        (True, True, {"documents"}, {"file", "ephemeral"}),
    ],
)
async def test_each_thing_is_tried_in_a_real_group(
    doctor, telegram, monkeypatch, admin, old, forbidden, failing
):
    monkeypatch.setattr("bot.rehearsal.PAUSE", 0)
    chat = telegram.group("Trial", telegram.user("Ann"), admin=admin)
    telegram.old, chat.forbidden, telegram.limits.enforced = old, forbidden, False
    _, report = await doctor("--chat", str(chat.id))
    assert {thing for thing in TRIED if f"ok {thing}" not in report} == failing
    assert not telegram.mistakes and not chat.pinned


async def test_a_group_that_the_bot_is_not_in_is_named(doctor):
    status, report = await doctor("--chat", "-100123")
    assert (status, "Cannot write in the group -100123" in report) == (1, True)


async def test_the_health_command_asks_the_running_bot_unless_it_cannot_be_asked(understudy):
    address = Address("127.0.0.1", free_port())
    assert (await understudy("health", STATUS_LISTEN="off")).exit_code == 0
    assert (await understudy("health", STATUS_LISTEN=str(address))).exit_code == 1
    for well in (True, False):
        routes = status_routes(lambda: (well, "a status"), Monitor(), lambda: ["a problem"])  # noqa: B023
        async with serving(routes, address, "STATUS_LISTEN"):
            result = await understudy("health", STATUS_LISTEN=str(address))
        assert result.exit_code == (not well) and "a problem" in result.output
