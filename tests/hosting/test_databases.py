"""Databases as hosts hand them out. One that cannot serve is refused at the start, and `doctor` says why."""

import shutil
import socket
import sqlite3
import ssl
import subprocess
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from bot.sandbox.stage import Stage
from bot.startup import CannotStart
from bot.store.postgres import arguments
from tests.postgres import execute, free_port
from tests.stories.tables import seated


@contextmanager
def pooled(postgres, url, mode):
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if program is None:
        pytest.skip("PgBouncer is not installed: `sudo apt-get install pgbouncer`")
    port, direct = free_port(), urlsplit(url)
    settings = postgres.folder / f"{port}.ini"
    settings.write_text(
        f"[databases]\n* = host=127.0.0.1 port={direct.port} user=tests\n"
        "[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
    )
    with subprocess.Popen([program, "-q", settings], **postgres.run_as) as pooler:
        try:
            while pooler.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.02)
            yield f"postgres://tests@127.0.0.1:{port}{direct.path}"
        finally:
            pooler.kill()


async def plays(url):
    async with Stage(url) as stage:
        table = await seated(stage)
        return "Round 2" in await table.story_round(table.ann) and not stage.problems


async def refused(understudy, url, cause):
    with pytest.raises(CannotStart, match=cause):
        await plays(url)
    return cause in " ".join((await understudy("doctor", DATABASE_URL=url)).output.split())


async def test_a_pooler_in_session_mode_works(postgres, postgres_url):
    with pooled(postgres, postgres_url, "session") as url:
        assert await plays(url)


@pytest.mark.parametrize("mode", ["transaction", "transaction\nserver_round_robin = 1\nmin_pool_size = 3"])
async def test_a_pooler_that_cannot_hold_the_lock_is_refused(understudy, postgres, postgres_url, mode):
    with pooled(postgres, postgres_url, mode) as url:
        assert await refused(understudy, url, "transaction mode")


async def test_the_options_that_hosts_add_are_understood(postgres_url):
    options = "connect_timeout=10&channel_binding=prefer&sslmode=prefer&keepalives=1&application_name=a%20b"
    assert await plays(f"{postgres_url}?{options}&options=-c%20work_mem%3D8MB&pgbouncer=true&schema=public")


@pytest.mark.parametrize("options", ["sslrootcert=system", "sslmode=require&channel_binding=require"])
def test_the_systems_certificates_are_used_to_check_the_server(options):
    found = arguments(f"postgres://ann@db/games?{options}")
    assert found["ssl"].verify_mode == ssl.CERT_REQUIRED and found["ssl"].check_hostname
    assert "system" not in found["dsn"] and "channel" not in found["dsn"]


@pytest.mark.parametrize("option", ["channel_binding=require", "no_such_option=1"])
async def test_an_option_that_cannot_be_met_is_named(understudy, postgres_url, option):
    assert await refused(understudy, f"{postgres_url}?{option}", option.partition("=")[0])


@pytest.mark.parametrize("encoding", ["LATIN1", "WIN1251"])
async def test_an_encoding_that_would_lose_text_is_refused(understudy, postgres, encoding):
    execute(postgres.url(), f"CREATE DATABASE {encoding} ENCODING '{encoding}' TEMPLATE template0")
    assert await refused(understudy, postgres.url(encoding.lower()), f"its encoding is {encoding}")


async def test_a_user_with_no_right_to_the_schema_is_told_what_to_grant(understudy, postgres_url):
    execute(postgres_url, "CREATE USER guest; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    assert await refused(
        understudy, postgres_url.replace("tests@", "guest@"), "GRANT ALL ON SCHEMA public TO guest"
    )


async def test_an_old_sqlite_is_refused(understudy, sqlite_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert await refused(understudy, sqlite_url, "SQLite 3.31.1")
