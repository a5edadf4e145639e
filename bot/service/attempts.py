"""A refused move changes nothing in its game, yet shows that its player is here.

It is counted at the deadline.
"""

from bot.service.table import Table
from engine.table import talk
from engine.table.state import Seat

KEPT_SECONDS = 60 * 24 * 3600


async def note(table: Table, seat: Seat) -> None:
    work, key = table.work, f"tried:{table.stored.id}"
    tickets = {**(await work.memo(key) or {}), seat.id: table.game.party(seat.party).ticket}
    work.set_memo(key, tickets, game_id=table.stored.id, expires_at=work.now + KEPT_SECONDS)


async def count(table: Table) -> None:
    key = f"tried:{table.stored.id}"
    for who, ticket in (await table.work.memo(key) or {}).items():
        table.work.drop_memo(key)
        if (seat := table.game.find_seat(who)) and table.game.party(seat.party).ticket == ticket:
            table.do(talk.attempt(who))
