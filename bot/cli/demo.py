"""`understudy demo`: the real bot with no token, as a printed week of play or as a page to play in."""

import asyncio
import os
import secrets
from contextlib import AsyncExitStack, suppress
from typing import Annotated

import typer
from rich.console import Console
from rich.panel import Panel

from bot.sandbox.script import Language, load_script

WIDEST = 100


def demo(
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same dice.")] = None,
    lang: Annotated[Language, typer.Option(case_sensitive=False, help="The game's language.")] = "en",
    web: Annotated[bool, typer.Option("--web", help="Play it yourself, in a browser.")] = False,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The page's port; any free one by default.")
    ] = None,
) -> None:
    """Watch a week of play in each system, with no token and no network."""
    if port is not None and not web:
        raise typer.BadParameter("it needs --web", param_hint="--port")
    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, WIDEST)
    if web:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(console, lang, seed, port or 0))
    else:
        asyncio.run(_play(console, lang, secrets.randbelow(10_000) if seed is None else seed))


async def _play(console: Console, language: Language, seed: int) -> None:
    script = load_script(language)
    console.print(script.terminal["intro"].format(seed=seed), end="\n\n")

    from bot.sandbox.story import Story
    from bot.sandbox.table import new_table
    from bot.sandbox.terminal import print_chat

    for system, lines in script.stories.items():
        console.print(Panel(f"{lines.title} · /newgame {system}", style="bold"))
        async with new_table(language, seed=seed) as table:
            await Story(table, system).whole_week()
            print_chat(console, table)
        if problems := table.stage.problems:
            typer.echo("\n".join(["The bot went wrong:", *problems]), err=True)
            raise typer.Exit(1)
    console.print(script.terminal["outro"])


async def _serve(console: Console, language: Language, seed: int | None, port: int) -> None:
    from bot.sandbox.web.server import Sandbox

    # The search stops by the clock, so only the heuristic repeats itself under a seed.
    sandbox = Sandbox(port, language, seed=seed, thinking_workers=int(seed is None), thinking_seconds=0.3)
    async with AsyncExitStack() as stack:
        try:
            await stack.enter_async_context(sandbox)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            typer.echo(f"Cannot serve on port {port} ({cause}): name another, or leave --port out.", err=True)
            raise typer.Exit(1) from None
        console.print(load_script(language).terminal["serving"].format(url=sandbox.url), soft_wrap=True)
        await asyncio.Event().wait()
