"""Reaching Telegram through a proxy, with a certificate that only the system trusts."""

import asyncio
import ssl
from contextlib import AsyncExitStack, suppress

import pytest
import trustme

from bot.config import BadConfig, load_config
from bot.sandbox.api import StandIn, Telegram
from scheduler.clock import ManualClock
from tests.postgres import free_port

HOST = "telegram.invalid"  # no resolver knows it, so only a proxy can get there


async def pipe(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def joined(reader, writer, port):
    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
    await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))


async def http_handshake(reader, writer):
    request = await reader.readuntil(b"\r\n\r\n")
    assert request.startswith(f"CONNECT {HOST}:443".encode()) and b"YW5uOmh1bnRlcjI=" in request
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")


async def socks_handshake(reader, writer):
    for expected, answer in (
        (b"\5", b"\5\2"),
        (b"hunter2", b"\1\0"),
        (HOST.encode(), b"\5\0\0\1" + bytes(6)),
    ):
        assert expected in await reader.read(300)
        writer.write(answer)


@pytest.fixture
async def far_away(tmp_path):
    """The settings for a Telegram behind TLS, and the ports of two proxies to it."""
    telegram, authority, tls = Telegram(ManualClock(0)), trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(HOST).configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    async with AsyncExitStack() as stack:

        async def serve(port, handshake=None, **options):
            async def connected(reader, writer):
                if handshake:
                    await handshake(reader, writer)
                await joined(reader, writer, port)

            server = await asyncio.start_server(connected, "127.0.0.1", 0, **options)
            stack.callback(server.close)
            return server.sockets[0].getsockname()[1]

        secure = await serve((await stack.enter_async_context(StandIn(telegram))).port, ssl=tls)
        settings = {"BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": f"https://{HOST}"}
        settings["SSL_CERT_FILE"] = str(tmp_path / "authority.pem")
        yield settings, await serve(secure, http_handshake), await serve(secure, socks_handshake)


@pytest.mark.parametrize("name", ["TELEGRAM_PROXY", "HTTPS_PROXY"])
@pytest.mark.parametrize("scheme", ["http", "socks5", "socks5h"])
async def test_telegram_is_reached_through_a_proxy(understudy, far_away, name, scheme):
    settings, http, socks = far_away
    proxy = f"{scheme}://ann:hunter2@127.0.0.1:{http if scheme == 'http' else socks}"
    report = (await understudy("doctor", **settings, **{name: proxy})).output
    assert "The bot is @" in report and "Through the proxy" in report and "hunter2" not in report


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_dead_proxy_is_named_without_its_password(understudy, far_away, scheme):
    result = await understudy(
        "doctor", **far_away[0], TELEGRAM_PROXY=f"{scheme}://ann:hunter2@127.0.0.1:{free_port()}"
    )
    assert result.exit_code == 1 and "through the proxy" in result.output and "hunter2" not in result.output


async def test_a_certificate_that_nobody_trusts_is_named(understudy, far_away):
    settings, http, _ = far_away
    settings |= {"SSL_CERT_FILE": None, "TELEGRAM_PROXY": f"ann:hunter2@127.0.0.1:{http}"}
    assert "not trusted" in (await understudy("doctor", **settings)).output


@pytest.mark.parametrize(
    ("environment", "proxy"),
    [
        ({"https_proxy": "proxy:3128"}, "http://proxy:3128"),
        ({"ALL_PROXY": "socks://proxy:1080"}, "socks5://proxy:1080"),
        ({"HTTPS_PROXY": "http://proxy", "NO_PROXY": "localhost, .telegram.org"}, None),
        ({"HTTPS_PROXY": "http://proxy", "TELEGRAM_PROXY": "off"}, None),
        ({"HTTP_PROXY": "http://proxy", "TELEGRAM_API_URL": "http://127.0.0.1:8081"}, None),
    ],
)
def test_the_usual_variables_are_followed(tmp_path, environment, proxy):
    assert load_config(environment, tmp_path / ".env").telegram_proxy == proxy


@pytest.mark.parametrize(
    "proxy", ["tg://proxy?server=a&port=443", "https://t.me/proxy?server=a", "socks5://proxy"]
)
def test_what_is_no_proxy_for_a_bot_is_refused(tmp_path, proxy):
    with pytest.raises(BadConfig, match="TELEGRAM_PROXY must be"):
        load_config({"TELEGRAM_PROXY": proxy}, tmp_path / ".env")
