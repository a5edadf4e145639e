"""The words of the demo in each language: its people's lines, and the labels around them."""

import tomllib
from importlib.resources import files
from typing import Literal

from pydantic import BaseModel

Language = Literal["en", "ru"]


class Lines(BaseModel, extra="forbid"):
    """One story. The last player has no second post: that is the one they miss."""

    title: str
    sheets: tuple[str, str, str]
    opening: str
    first_posts: tuple[str, str, str]
    turn: str
    second_posts: tuple[str, str]
    comeback: str
    enemies: list[str]
    ambush: str
    fight_posts: tuple[list[str], list[str], list[str]]
    victory: str
    defeat: str = ""
    truce: str = ""
    # Where the GM is the rules:
    orders: list[str] = []  # of the last player, and of those before them
    enemy_posts: list[str] = []
    rulings: list[str] = []  # the commands that end the fight, once the players have said all their lines


class Script(BaseModel, extra="forbid"):
    language: Language
    group: str
    gm: str
    players: tuple[str, str, str]
    schedule: str
    zone: str
    apology: str
    evening: str
    stories: dict[str, Lines]
    """By game system."""
    page: dict[str, str]
    terminal: dict[str, str]


def load_script(language: Language) -> Script:
    source = files("bot.sandbox").joinpath(f"scripts/{language}.toml").read_text(encoding="utf-8")
    return Script.model_validate(tomllib.loads(source))
