"""`understudy health`."""

from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

import typer

from bot.cli.operator import fail, settings


def health() -> None:
    """Ask the running bot how it is, and exit with 1 if it is not well. For a container's health check."""
    address = settings().status_listen
    if address is None:
        typer.echo("STATUS_LISTEN is off, so there is nobody to ask.")
        return
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address.host, address.host)
    try:
        with closing(HTTPConnection(host, address.port, timeout=4)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            typer.echo(response.read().decode())
    except (OSError, HTTPException):
        fail(f"Nothing answers at {address}: the bot is not running, or has another STATUS_LISTEN.")
    if response.status != HTTPStatus.OK:
        raise typer.Exit(1)
