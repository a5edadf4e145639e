"""The checks behind `understudy doctor`. They change nothing, and do not disturb a running bot."""

import shutil
import time
from collections.abc import AsyncIterator
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from bot.config import BadConfig, Config
from bot.findings import Finding, Level
from bot.rehearsal import rehearse
from bot.startup import api_for, database_advice, host_of, telegram_advice
from bot.store import fitness
from bot.store.database import Queries, Unavailable, connect, describe, sqlite_path
from bot.store.documents import Json
from bot.store.integrity import Verdict, check_games
from bot.store.models import Inbox
from bot.store.records import InboxStatus
from bot.store.schema import SHIPPED, TooNew, applied_migrations
from bot.transport import ephemerals
from bot.transport.api import Api, ApiError

__all__ = ["Finding", "Level", "examine"]

LOW_DISK = 200 << 20
CLOCK_SLACK = 120  # seconds


async def examine(
    config: Config, *, delete_webhook: bool = False, chat: int | None = None
) -> AsyncIterator[Finding]:
    """`delete_webhook`, and a `chat` to try things in, are the exceptions to changing nothing."""
    try:
        async with api_for(config) as api:
            me = await api.call("getMe")
            for finding in (*_account(me), *await _server(config, api)):
                yield finding
            if delete_webhook:
                await api.call("deleteWebhook")
            yield _webhook(config, await api.call("getWebhookInfo"))
            if chat:
                async for finding in rehearse(api, me, chat):
                    yield finding
    except BadConfig as error:
        yield Finding(Level.FAULT, "token", str(error))
    except ApiError as error:
        yield Finding(Level.FAULT, "token" if error.status else "network", telegram_advice(config, error))
    try:
        async for finding in _database(config.database_url):
            yield finding
    except (Unavailable, TooNew) as error:
        yield Finding(Level.FAULT, "database", database_advice(config.database_url, error))


def _account(me: Json) -> list[Finding]:
    findings = [Finding(Level.OK, "token", f"The bot is @{me.get('username')}.")]
    if me.get("can_join_groups") is False:
        mend = "in @BotFather, send /setjoingroups and choose Enable"
        findings.append(Finding(Level.FAULT, "groups", f"The bot cannot be added to groups: {mend}."))
    if me.get("can_read_all_group_messages"):
        return [*findings, Finding(Level.OK, "privacy", "Privacy mode is off, so the bot sees every post.")]
    advice = (
        "Privacy mode is on, so the bot sees ordinary posts only where it is an admin. To turn it off, send "
        "/setprivacy to @BotFather, choose Disable, then remove the bot from each group and add it again."
    )
    return [*findings, Finding(Level.NOTE, "privacy", advice)]


async def _server(config: Config, api: Api) -> list[Finding]:
    findings = []
    if config.telegram_proxy:
        findings.append(
            Finding(Level.OK, "network", f"Through the proxy at {host_of(config.telegram_proxy)}.")
        )
    if await ephemerals.is_old(api):
        text = (
            "The Bot API server is older than 10.3, and has no ephemeral messages. "
            "Secrets go to private chats instead, and menus are public: upgrade the server."
        )
        findings.append(Finding(Level.NOTE, "server", text))
    if config.telegram_files_dir and not (config.telegram_files_dir / config.token).is_dir():
        text = "TELEGRAM_FILES_DIR has no folder of this bot's, so chronicles will lack their pictures."
        findings.append(Finding(Level.FAULT, "server", text))
    ahead = time.time() - parsedate_to_datetime(api.date).timestamp() if api.date else 0
    if abs(ahead) > CLOCK_SLACK:
        way = "ahead of" if ahead > 0 else "behind"
        text = f"This machine's clock is {abs(ahead) / 60:,.0f} minutes {way} Telegram's: put it right."
        findings.append(Finding(Level.FAULT, "clock", text))
    return findings


def _webhook(config: Config, info: Json) -> Finding:
    url = info.get("url")
    if not url:
        text = (
            "Not set yet: `understudy run` sets it."
            if config.webhook_url
            else "None is set, so polling works."
        )
        return Finding(Level.NOTE if config.webhook_url else Level.OK, "webhook", text)
    if url != config.webhook_url:
        # Only the host: people hide secrets in a webhook's path.
        text = (
            f"Updates go to a webhook at {urlsplit(url).hostname} that is not WEBHOOK_URL. If nothing needs "
            "it, run `understudy doctor --delete-webhook`; otherwise give this installation its own bot."
        )
        return Finding(Level.FAULT, "webhook", text)
    error = info.get("last_error_message")
    if error and info.get("pending_update_count"):
        text = (
            f"Telegram cannot deliver to WEBHOOK_URL ({error}): check that the bot is running, that the "
            f"certificate is valid, and that the proxy forwards to {config.webhook_listen}."
        )
        return Finding(Level.FAULT, "webhook", text)
    return Finding(Level.OK, "webhook", "Set to WEBHOOK_URL.")


async def _database(url: str) -> AsyncIterator[Finding]:
    path, where = sqlite_path(url), describe(url)
    await fitness.check(url)
    if path and not path.exists():
        yield Finding(Level.NOTE, "database", f"There is none yet: `understudy run` creates {where}.")
        return
    if path and (free := shutil.disk_usage(path).free) < LOW_DISK:
        yield Finding(Level.FAULT, "disk", f"Only {free >> 20} MB are free beside {where}: make room.")
    async with connect(url, query_seconds=None) as database:
        if await applied_migrations(database) != SHIPPED:
            await fitness.check_may_make_tables(database)
            yield Finding(
                Level.NOTE, "database", f"Reached {where}; `understudy run` will set up its tables."
            )
            return
        if path and await database.value("PRAGMA quick_check(1)") != "ok":
            yield Finding(Level.FAULT, "database", f"SQLite finds damage in {path}: restore a backup.")
            return
        yield Finding(Level.OK, "database", f"Reached {where}; {await _activity(database)}.")
        async for finding in _contents(database):
            yield finding


async def _activity(database: Queries) -> str:
    heard_at = await database.value("SELECT heard_at FROM installation")
    if heard_at is None:
        return "the bot has not run on it yet"
    return f"the bot last heard from Telegram at {_moment(heard_at)}"


def _moment(instant: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(instant))


async def _contents(database: Queries) -> AsyncIterator[Finding]:
    stamps = ("max(at) FROM log", "max(ended_at) FROM outages", "heard_at FROM installation")
    latest = max([await database.value(f"SELECT {stamp}") or 0 for stamp in stamps])
    if latest > time.time() + CLOCK_SLACK:
        text = (
            f"The bot has run with a clock that read {_moment(latest)}. If the clock is right now, "
            "the bot gives new deadlines to the games that this touched."
        )
        yield Finding(Level.NOTE, "clock", text)
    sound = 0
    async for verdict in check_games(database):
        if verdict.is_sound:
            sound += 1
        else:
            yield _damage(verdict)
    yield Finding(Level.OK, "logs", f"Games whose log replays to their state: {sound}.")
    if parked := await database.select(Inbox, "status = $1 ORDER BY arrival", int(InboxStatus.PARKED)):
        text = (
            f"Updates that could not be handled in the last 30 days: {len(parked)}. Look for "
            f"'Update {parked[-1]['id']}' in the bot's log, and report it as a bug."
        )
        yield Finding(Level.NOTE, "inbox", text)
    if held := await database.value("SELECT count(DISTINCT game_id) FROM outbox WHERE held = 1"):
        text = f"Games whose group or topic is gone: {held}. Their messages wait until play resumes."
        yield Finding(Level.NOTE, "outbox", text)


def _damage(verdict: Verdict) -> Finding:
    game = f"Game {verdict.game_id}"
    if verdict.log_fault is None:
        text = f"{game} has a damaged state. The bot rebuilds it from the log by itself; check the disk."
        return Finding(Level.NOTE, "logs", text)
    effect = (
        "It can be played, but its history is unsafe" if verdict.state_is_sound else "It cannot be played"
    )
    text = f"{game} has a damaged log ({verdict.log_fault}). {effect}: restore a backup."
    return Finding(Level.FAULT, "logs", text)
