"""The operator's settings, from the environment or a `.env` file in the working folder."""

import difflib
import io
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import platformdirs
from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

ENV_FILE = Path(".env")
TELEGRAM = "https://api.telegram.org"


class BadConfig(Exception):
    """One sentence that names the setting and how to mend it. It never quotes a value."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[0-9]+:[\w-]+", token.get_secret_value(), re.ASCII):
        raise ValueError("is not a bot token: copy it whole from @BotFather, as in 123456:ABC-DEF")
    return token


def _secret(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[\w-]{1,256}", secret.get_secret_value(), re.ASCII):
        raise ValueError("may hold only 1 to 256 of A-Z, a-z, 0-9, _ and -: try `openssl rand -hex 32`")
    return secret


def _is_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return parts.port != 0 and not re.search(r"\s", url)
    except ValueError:
        return False


def _web_url(url: str) -> str:
    if not (re.match(r"https?://[^/]", url, re.IGNORECASE) and _is_url(url)):
        raise ValueError("must be an address such as https://example.org or http://127.0.0.1:8081")
    return url


def _proxy_url(url: str) -> str:
    scheme, _, rest = url.partition("://") if "://" in url else ("http", "", url)
    scheme = "socks5" if scheme.lower() == "socks" else scheme.lower()
    url = f"{scheme}://{rest}"
    known = re.fullmatch(r"https?|socks4a?|socks5h?", scheme) and _is_url(url) and urlsplit(url).hostname
    if not known or "t.me/" in rest or (scheme.startswith("socks") and not urlsplit(url).port):
        raise ValueError(
            "must be http://HOST:PORT or socks5://USER:PASSWORD@HOST:PORT; an MTProto proxy will not do"
        )
    return url


def _database_url(url: str) -> str:
    scheme, _, rest = url.partition("://")
    scheme = scheme.lower()
    if scheme == "sqlite" and rest and rest.lstrip("/") != ":memory:":
        # In sqlite:///C:/games the drive starts the path.
        path = re.sub(r"^/+(?=[A-Za-z]:[/\\])|(?<=^/)/+", "", rest)
        return f"sqlite://{os.path.normpath(Path(path).expanduser().absolute())}"
    if scheme in {"postgres", "postgresql", "asyncpg", "postgresql+asyncpg"} and _is_url(url):
        return f"postgres://{rest}"
    raise ValueError(
        "must be postgres://USER:PASSWORD@HOST:PORT/NAME, with any of / ? # @ in the password "
        "percent-encoded, or sqlite:///PATH/TO/FILE"
    )


def _default_database() -> str:
    return f"sqlite://{platformdirs.user_data_path('understudy', appauthor=False) / 'understudy.sqlite3'}"


def _address(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    match = re.fullmatch(r"(?:\[?([\w.:-]+?)\]?:)?([0-9]{1,5})", value)
    if not match or not 0 < int(match[2]) < 65536:
        raise ValueError("must be a port or HOST:PORT, as in 8080 or 0.0.0.0:8080")
    return Address(match[1] or "127.0.0.1", int(match[2]))


def _address_or_off(value: Any) -> Any:
    return None if str(value).lower() == "off" else _address(value)


def _user_ids(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    words = re.findall(r"[^\s,;\[\]]+", value)
    if not words or not all(re.fullmatch(r"[0-9]{1,18}", word) for word in words):
        raise ValueError("must list numeric Telegram user ids, not @usernames, as in 1234567, 7654321")
    return frozenset(map(int, words))


def _decimal(value: Any) -> Any:
    return re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", value) if isinstance(value, str) else value


class Config(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", hide_input_in_errors=True)

    # Backup and restore need no token, so its absence is an error only once it is asked for.
    bot_token: Annotated[SecretStr, AfterValidator(_token)] | None = None
    database_url: Annotated[str, AfterValidator(_database_url)] = Field(
        default_factory=_default_database, repr=False
    )
    telegram_api_url: Annotated[str, AfterValidator(_web_url)] = TELEGRAM
    telegram_proxy: Annotated[str, AfterValidator(_proxy_url)] | None = Field(None, repr=False)
    telegram_files_dir: Annotated[Path, AfterValidator(Path.expanduser)] | None = None
    webhook_url: Annotated[str, AfterValidator(_web_url)] | None = None
    webhook_secret: Annotated[SecretStr, AfterValidator(_secret)] | None = None
    webhook_listen: Annotated[Address, BeforeValidator(_address)] = Address("127.0.0.1", 8080)
    status_listen: Annotated[Address | None, BeforeValidator(_address_or_off)] = Address("127.0.0.1", 9464)
    allowed_gms: Annotated[frozenset[int], BeforeValidator(_user_ids)] = frozenset()
    thinking_seconds: Annotated[float, BeforeValidator(_decimal), Field(gt=0, le=60)] = 1.0
    thinking_workers: Annotated[int, Field(ge=0, le=16)] = 1
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = "INFO"

    @model_validator(mode="after")
    def _webhook_has_a_secret(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError(
                "WEBHOOK_URL needs WEBHOOK_SECRET, or anyone could pose as Telegram: "
                "make one with `openssl rand -hex 32`"
            )
        return self

    @property
    def token(self) -> str:
        if self.bot_token is None:
            raise BadConfig(
                "BOT_TOKEN is not set: get a token from @BotFather in Telegram, "
                "and put BOT_TOKEN=... in the environment or in a .env file in this folder."
            )
        return self.bot_token.get_secret_value()


def load_config(environment: Mapping[str, str] = os.environ, env_file: Path = ENV_FILE) -> Config:
    """The environment wins over the file, and an empty value counts as unset."""
    known = {
        name.lower(): trimmed
        for source in (_read(env_file), environment)
        for name, value in source.items()
        if (trimmed := _trimmed(value))
    }
    given = {name: value for name, value in known.items() if name in Config.model_fields}
    usual = None if "telegram_proxy" in given else _usual_proxy(known)
    if usual:
        given["telegram_proxy"] = known[usual]
    elif given.get("telegram_proxy", "").lower() == "off":
        del given["telegram_proxy"]
    try:
        return Config.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        name = "".join(map(str, problem["loc"][:1]))
        name = (usual if usual and name == "telegram_proxy" else name).upper()
        reason = problem["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise BadConfig(f"{name} {reason}.".lstrip()) from None


def _usual_proxy(known: Mapping[str, str]) -> str | None:
    """The variable, such as HTTPS_PROXY, from which other programs would take the way to Telegram."""
    url = known.get("telegram_api_url", TELEGRAM)
    if not _is_url(url):
        return None
    parts = urlsplit(url)
    local = parts.scheme == "http" and parts.hostname in ("localhost", "127.0.0.1", "::1")
    if local or proxy_bypass_environment(parts.netloc, {"no": known.get("no_proxy", "")}):
        return None
    return next((name for name in (f"{parts.scheme}_proxy", "all_proxy") if name in known), None)


def _trimmed(value: str) -> str:
    """Without what comes along when a value is pasted: spaces, invisible marks and quotes."""
    return value.strip().strip("\u200b\u200e\u200f\ufeff\"'“”‘’«»").strip()


def _decoded(content: bytes) -> str:
    # Windows PowerShell's `>` writes UTF-16. Settings are ASCII, so a comment's encoding does not matter.
    return content.decode(json.detect_encoding(content), errors="replace")


def _read(env_file: Path) -> dict[str, str]:
    try:
        text = _decoded(env_file.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # `.env` is also a common name for a virtual environment
        return {}
    except OSError as error:
        raise BadConfig(f"{env_file} cannot be read: {error.strerror}.") from None
    settings = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        source = binding.original.string
        line = binding.original.line + source[: len(source) - len(source.lstrip())].count("\n")
        if binding.error or (binding.key and binding.value is None):
            raise BadConfig(f"Line {line} of {env_file} is not NAME=value: mend it, or start it with #.")
        if binding.key and binding.value:
            _refuse_misspelling(binding.key, f"Line {line} of {env_file}")
            settings[binding.key] = binding.value
    return settings


def _refuse_misspelling(name: str, where: str) -> None:
    """Other programs may share the file, but a mistyped DATABASE_URL would silently start an empty bot."""
    meant = difflib.get_close_matches(name.lower(), Config.model_fields, n=1, cutoff=0.9)
    if meant and meant[0] != name.lower():
        raise BadConfig(f"{where} sets {name}, which is not a setting: did you mean {meant[0].upper()}?")
