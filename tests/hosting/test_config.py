import os
import re
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest

from bot.config import Address, BadConfig, Config, load_config

TOKEN = "123456:ABC-def_ghi"
PLAIN = f"# Настройки\nBOT_TOKEN={TOKEN}\nDATABASE_URL=postgres://ann:pa$s@db/games\nALLOWED_GMS=12,34\n"


@pytest.fixture
def load(tmp_path):
    def load(content="", **environment):
        (tmp_path / ".env").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(environment, tmp_path / ".env")

    return load


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r").encode("cp1251"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("=", " = ").replace("\nBOT", "\n\n  export BOT").replace("12,34", "12; 34  # two GMs"),
        PLAIN.replace(TOKEN, f"“{TOKEN}”").replace("BOT_TOKEN", "bot_token"),
        PLAIN.replace("postgres://", "postgresql://") + "WEBHOOK_URL=\nPOSTGRES_PASSWORD=another program's",
    ],
)
def test_an_env_file_is_read_however_it_was_saved(load, content):
    config = load(content)
    assert config.token == TOKEN
    assert config.database_url == "postgres://ann:pa$s@db/games"
    assert (config.allowed_gms, config.webhook_url) == ({12, 34}, None)


def test_the_environment_wins_unless_it_is_empty(load):
    config = load(PLAIN, ALLOWED_GMS="56", BOT_TOKEN="")
    assert (config.allowed_gms, config.token) == ({56}, TOKEN)


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("STATUS_LISTEN", "9000", Address("127.0.0.1", 9000)),
        ("STATUS_LISTEN", "off", None),
        ("WEBHOOK_LISTEN", "[::]:88", Address("::", 88)),
        ("THINKING_SECONDS", "0,5", 0.5),
        ("LOG_LEVEL", "debug", "DEBUG"),
        ("DATABASE_URL", "sqlite:////var/lib/games.db", "sqlite:///var/lib/games.db"),
    ],
)
def test_a_setting_is_understood(load, name, text, value):
    assert getattr(load(**{name: text}), name.lower()) == value


@pytest.mark.parametrize(
    ("content", "sentence"),
    [
        ("", "BOT_TOKEN is not set"),
        ("BOT_TOKEN=hunter2", "BOT_TOKEN is not a bot token"),
        ("DATABASE_URL=mysql://ann:hunter2@db/games", "DATABASE_URL must be postgres://"),
        ("DATABASE_URL=postgres://ann:hunter2/x@db/games", "percent-encoded"),
        ("DATABASE_URL=sqlite://:memory:", "DATABASE_URL must be"),
        ("\nDATABSE_URL=hunter2", "Line 2 .* did you mean DATABASE_URL"),
        ("A=1\n\nBOT_TOKEN: hunter2", "Line 3 .* is not NAME=value"),
        ("123:hunter2", "Line 1 .* is not NAME=value"),
        ("WEBHOOK_URL=https://example.org/hunter2", "WEBHOOK_URL needs WEBHOOK_SECRET"),
        ("WEBHOOK_SECRET=hunter2!", "WEBHOOK_SECRET may hold only"),
        ("TELEGRAM_API_URL=hunter2:8081", "TELEGRAM_API_URL must be an address"),
        ("ALLOWED_GMS=@hunter2", "ALLOWED_GMS must list numeric"),
        ("THINKING_SECONDS=nan", "THINKING_SECONDS should be"),
        ("STATUS_LISTEN=99999", "STATUS_LISTEN must be a port"),
    ],
)
def test_a_bad_setting_is_named_but_its_value_is_not_shown(load, content, sentence):
    with pytest.raises(BadConfig, match=sentence) as refusal:
        _ = load(content).token
    assert "hunter2" not in str(refusal.value)


def test_printing_the_settings_shows_no_secret(load):
    shown = repr(load(PLAIN))
    assert "ABC-def" not in shown and "pa$s" not in shown


def test_the_example_and_the_guide_cover_every_setting(load):
    root = Path(__file__).parents[2]
    example = re.sub(r"^#(?=[A-Z_]+=)", "", (root / "deploy/example.env").read_text(), flags=re.MULTILINE)
    assert load(example, BOT_TOKEN=TOKEN).model_fields_set == set(Config.model_fields)
    guide = (root / "docs/hosting.md").read_text()
    assert [name for name in Config.model_fields if f"| `{name.upper()}` |" not in guide] == []


@pytest.mark.parametrize("url", ["sqlite:///C:/games/a.db", "sqlite://C:\\games\\a.db"])
def test_on_windows_a_drive_starts_the_path(monkeypatch, url):
    class WindowsPath(PureWindowsPath):
        expanduser = absolute = lambda self: self

    monkeypatch.setattr("bot.config.Path", WindowsPath)
    assert Config(database_url=url).database_url == "sqlite://C:\\games\\a.db"


def test_output_that_is_redirected_under_a_code_page_keeps_its_signs():
    script = "from bot import cli; cli.app = lambda: print('🎲 Бой'); cli.main()"
    environment = os.environ | {"PYTHONIOENCODING": "cp1251"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=environment).decode().strip() == "🎲 Бой"
    )
