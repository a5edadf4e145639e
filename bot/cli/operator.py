"""What the operator's commands share: settings, and failing with one plain sentence."""

from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from bot.config import Config


def fail(sentence: object) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)


def settings(*, with_token: bool = False) -> "Config":
    from bot.config import BadConfig, load_config

    try:
        config = load_config()
        if with_token:
            _ = config.token
    except BadConfig as error:
        fail(error)
    return config
