"""A week at the demo's table. The lines are scripted; what comes of them is up to the bot and the dice."""

from datetime import datetime, timedelta
from itertools import cycle
from typing import cast
from zoneinfo import ZoneInfo

from bot.sandbox.cast import Person
from bot.sandbox.record import Replies
from bot.sandbox.table import Table
from bot.service.codec import events_of, game_of
from bot.service.table import sure_winner
from bot.views.buttons import Tap
from engine.table.state import Battle, Game
from engine.table.waiting import awaited

# Minutes between one thing that somebody does and the next, in turn, so that the chat's times look lived in.
PAUSES = (2, 5, 1, 7, 3)
LONGEST_FIGHT = 40  # moves; after that the GM calls a truce


class Story:
    def __init__(self, table: Table, system: str) -> None:
        self._table = table
        self._stage = table.stage
        self._system = system
        self._lines = table.script.stories[system]
        self._pauses = cycle(PAUSES)
        self._enemy_posts = cycle(self._lines.enemy_posts)
        self._unsaid = {
            p.id: list(posts) for p, posts in zip(table.players, self._lines.fight_posts, strict=True)
        }

    async def until_the_fight(self) -> None:
        """Monday to Wednesday: a round that all answer, a round with a missed post, and an ambush."""
        table, lines = self._table, self._lines
        gm, quiet = table.gm, table.players[-1]
        await self._say(gm, f"/newgame {self._system} {lines.title}")
        await self._say(gm, f"/schedule {table.script.schedule} {table.script.zone}")
        for player, sheet in zip(table.players, lines.sheets, strict=True):
            await self._say(player, f"/join {sheet}")
        await self._tap(gm, "begin all")
        for player, orders in zip(reversed(table.players), lines.orders, strict=False):
            await self._say(player, f"/orders {orders}")
        await self._say(gm, lines.opening)
        await self._posts(lines.first_posts)
        await self._say(gm, f"/next {lines.turn}")

        await self._tomorrow_at(9)
        await self._posts(lines.second_posts)
        await self._stage.to_next_deadline()

        await self._tomorrow_at(10)
        await self._say(quiet, table.script.apology)
        await self._say(quiet, lines.comeback)
        await self._say(gm, lines.ambush)
        for enemy in lines.enemies:
            await self._say(gm, f"/npc {enemy}")
        await self._say(gm, "/fight " + ", ".join(npc.sheet.name for npc in (await self._game()).npcs))
        while (battle := await self._battle()) and not battle.fight.under_way:
            await self._by_buttons((await self._awaited())[0], "enter")

    async def whole_week(self) -> None:
        """On Thursday the last one awaited misses the fight's deadline, and on Friday all see it through."""
        table, lines = self._table, self._lines
        await self.until_the_fight()
        await self._tomorrow_at(8)
        await self._enemies_move()
        for player in (await self._awaited())[:-1]:
            await self._move(player)
        await self._stage.to_next_deadline()

        await self._tomorrow_at(17)
        if await self._battle():
            await self._say(table.gm, table.script.evening)
            await self._fight_on()
        won = await self._players_won()
        await self._say(table.gm, lines.truce if won is None else lines.victory if won else lines.defeat)
        await self._say(table.gm, "/export")

    async def _fight_on(self) -> None:
        gm = self._table.gm
        for _ in range(LONGEST_FIGHT):
            battle = await self._battle()
            if battle is None:
                return
            if battle.halted:
                break
            if battle.decided and (winner := sure_winner(battle)):
                await self._tap(gm, f"decide {battle.id} out {winner}")
            elif self._lines.rulings and not any(self._unsaid.values()):
                for ruling in self._lines.rulings:
                    await self._say(gm, ruling)
            elif waiting := await self._awaited():
                await self._move(waiting[0])
            elif not await self._enemies_move():
                await self._say(gm, "/next")
        if await self._battle():
            question = await self._say(gm, "/endfight")
            await self._press_first(gm, question)

    async def _move(self, player: Person) -> None:
        """Post, and attack by the buttons; or where turns are many, file a plan."""
        battle, lines = await self._battle(), self._unsaid[player.id]
        assert battle is not None
        if lines:
            await self._say(player, lines.pop(0))
        if battle.fight.simultaneous:
            await self._by_buttons(player, "attack")
        elif "plans" in (await self._game()).rules.has:
            await self._tap(player, "plan best")
        elif not lines and player in await self._awaited():
            await self._tap(player, "pass")

    async def _enemies_move(self) -> bool:
        """Where the GM is the rules, their post is the enemies' turn."""
        game = await self._game()
        due = any(not game.find_seat(who) for who in awaited(game, game.parties[0]))
        if due:
            await self._say(self._table.gm, next(self._enemy_posts))
        return due

    async def _by_buttons(self, player: Person, kind: str) -> None:
        """Take the first choice of each menu."""
        replies = await self._tap(player, f"act me {kind}")
        while any(message.receiver and message.buttons and not message.deleted for message in replies):
            replies = await self._press_first(player, replies)

    async def _press_first(self, person: Person, replies: Replies) -> Replies:
        menu = next(message for message in replies if message.buttons and not message.deleted)
        return await person.press(menu, menu.buttons[0])

    async def _tap(self, person: Person, command: str) -> Replies:
        """Buttons are found by what they do, which is the same in every language."""
        await self._stage.advance(minutes=1)
        for message in reversed(person.sees(self._table.group)):
            for button in message.buttons:
                if (tap := Tap.unpacked(button.data or "")) and tap.command == command:
                    return await person.press(message, button)
        raise LookupError(f"{person.name} sees no button for {command!r}")

    async def _say(self, person: Person, text: str) -> Replies:
        await self._stage.advance(minutes=next(self._pauses))
        return await person.say(self._table.group, text)

    async def _posts(self, posts: tuple[str, ...]) -> None:
        for player, post in zip(self._table.players, posts, strict=False):
            await self._stage.advance(hours=1)
            await self._say(player, post)

    async def _tomorrow_at(self, hour: int) -> None:
        now = datetime.fromtimestamp(self._stage.now, ZoneInfo(self._table.script.zone))
        await self._stage.advance_to(now.replace(hour=hour, minute=0) + timedelta(days=1))

    async def _game(self) -> Game:
        return await self._stage.game(self._table.group)

    async def _battle(self) -> Battle | None:
        return (await self._game()).parties[0].battle

    async def _awaited(self) -> list[Person]:
        game = await self._game()
        waiting = awaited(game, game.parties[0])
        return [p for p in self._table.players if (seat := game.seat_of(p.id)) and seat.id in waiting]

    async def _players_won(self) -> bool | None:
        """None if nobody won."""
        archive = self._stage.runtime.archive
        (stored,) = await archive.games_in(self._table.group.chat.id)
        events = [event async for row in archive.log(stored.id) for event in events_of(row)]
        (end,) = [event.facts for event in events if event.kind == "fight-over"]
        if end["result"] != "won":
            return None
        return any(seat.name in cast(list[str], end["winners"]) for seat in game_of(stored).seats)
