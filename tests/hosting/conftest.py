import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.config import Config
from tests.postgres import free_port


@pytest.fixture
def understudy(tmp_path, monkeypatch):
    """Run the command in an empty folder with only the given settings, while the event loop goes on."""
    monkeypatch.chdir(tmp_path)
    for name in Config.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    async def run(*arguments, **settings):
        # Whatever a test leaves unset, it reaches neither Telegram nor the developer's own games.
        safe = {
            "TELEGRAM_API_URL": f"http://127.0.0.1:{free_port()}",
            "DATABASE_URL": f"sqlite://{tmp_path}/default.sqlite3",
        }
        invoke = CliRunner().invoke
        return await asyncio.to_thread(invoke, app, arguments, env=safe | settings, catch_exceptions=False)

    return run
