"""Writes the command reference from the table that `/help` reads. Run by `make docs`."""

import re
from pathlib import Path

from bot.handlers.registry import commands
from bot.views.help import attributes, by_section
from bot.views.wording import LANGUAGES, Wording, plain
from engine.systems import SYSTEMS

ROOT = Path(__file__).parents[1]
PAGES = {
    "en": {
        "head": "# Commands\n\nThis page is made by `make docs` from the same table as `/help`. "
        "A command with no arguments opens buttons or shows an example. "
        "All but `/newgame`, `/here` and `/talk` also work in the private chat with the bot.",
        "columns": "Command | Who | What it does | Examples",
        "who": "anyone, anyone, player, player or GM, GM, first GM",
    },
    "ru": {
        "head": "# Команды\n\nЭту страницу собирает `make docs` из той же таблицы, что и `/help`. "
        "Команда без аргументов открывает кнопки или показывает пример. "
        "Все, кроме `/newgame`, `/here` и `/talk`, работают и в личном чате с ботом.",
        "columns": "Команда | Кому | Что делает | Примеры",
        "who": "всем, всем, игроку, игроку и мастеру, мастеру, главному мастеру",
    },
}


def markdown(markup):
    return plain(re.sub("</?code>", "`", markup))


def titled(system, line):
    return line if system in line else f"{system}: {line}"


def row(say, spec):
    who = dict(zip(type(spec.who), PAGES[say.language]["who"].split(", "), strict=True))[spec.who]
    names = " ".join(f"`/{name}`" for name in (spec.name, *attributes(say, spec.name, "alias", None)))
    titles = {system: say.label(f"words-{system}.title") for system in SYSTEMS}
    offered = [title for system, title in titles.items() if spec.is_offered_in(system)]
    about = markdown(say(f"command-{spec.name}"))
    about = (
        about[0].upper() + about[1:] + (f" ({', '.join(offered)})." if len(offered) < len(titles) else ".")
    )
    more = [
        markdown(say(key))
        for key in [f"command-{spec.name}.more", f"command-{spec.name}.more-policy"]
        if say.has(key)
    ]
    more += [
        titled(name, markdown(say(key)))
        for system, name in titles.items()
        if say.has(key := f"{system}-command-{spec.name}.more")
    ]
    examples = "<br>".join(f"`{plain(example)}`" for example in attributes(say, spec.name, "example", None))
    return f"| {names} | {who} | {' '.join([about, *more])} | {examples} |"


def reference(language):
    say, page = Wording(language), PAGES[language]
    tables = [
        "\n".join([f"## {say.label(f'section-{section}')}\n", f"| {page['columns']} |", "|---|---|---|---|"])
        + "".join(f"\n{row(say, spec)}" for spec in specs)
        for section, specs in by_section(commands().values()).items()
    ]
    return "\n\n".join([page["head"], *tables]) + "\n"


def path_of(language):
    return ROOT / "docs" / language / "commands.md"


if __name__ == "__main__":
    for each in LANGUAGES:
        path_of(each).write_text(reference(each), "utf-8")
