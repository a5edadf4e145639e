"""What the docs name exists: links, chat commands, make targets, subcommands and flags."""

import re

import pytest
import typer.main

from bot.cli import app
from bot.handlers.registry import typed_names
from bot.views.wording import LANGUAGES
from engine.names import fold
from tools.reference import ROOT, path_of, reference

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
# Of HTTP, of BotFather, and of the file system.
NOT_OURS = {"health", "metrics", "newbot", "setprivacy", "data"}


def code_in(page):
    text = page.read_text("utf-8")
    blocks = re.findall(r"```\w*\n(.*?)```", text, re.DOTALL)
    return [
        *(line for block in blocks for line in block.splitlines()),
        *re.findall(r"`([^`]+)`", re.sub(r"```.*?```", "", text, flags=re.DOTALL)),
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_command_reference_is_up_to_date(language):
    assert path_of(language).read_text("utf-8") == reference(language), "run `make docs`"


@each_page
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


@each_page
def test_every_chat_command_is_known(page):
    named = {found[1] for code in code_in(page) if (found := re.match(r"/(\w+)(?:\s|$)", code))}
    assert {name for name in named - NOT_OURS if fold(name) not in typed_names()} == set()


@each_page
def test_every_make_target_subcommand_and_flag_exists(page):
    targets = set(re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE))
    subcommands = typer.main.get_command(app).commands
    for code in code_in(page):
        assert set(re.findall(r"^make ([a-z][\w-]*)", code)) <= targets
        for name, rest in re.findall(r"(?:^|bin/|-- |exec bot )understudy ([a-z]+)([^|#]*)", code):
            flags = {
                flag for option in subcommands[name].params for flag in (*option.opts, *option.secondary_opts)
            }
            assert set(re.findall(r"--[\w-]+", rest)) <= flags | {"--help"}, code
