"""A table that is ready to play, so that a story can start where it gets interesting."""

from dataclasses import dataclass

from bot.service.codec import game_of

SHEETS = {
    "risus": {
        "Ann": "Grolfnar: Viking 4d8, Gambler 2, Poet 1",
        "Bob": "Mirel: Fire mage [3], Scholar 3",
        "Cat": "Tam: Thief 4, Liar 3, Cook 2",
        "Dan": "Odo: Sergeant 4, Singer 2",
        "Eve": "Bran: Warrior 4, Smith 3",
    },
    "rw": {
        "Ann": "Vera: Hunter 4, Scout 3, Medic 3",
        "Bob": "Gleb: Soldier 4, Mechanic 3, Driver 3",
        "Cat": "Nika: Brawler 4, Thief 3, Talker 3",
        "Dan": "Osip: Sniper 4, Tracker 3, Cook 3",
        "Eve": "Rada: Guard 4, Healer 3, Trader 3",
    },
    "free": {
        "Ann": "Thorin: dwarf fighter\nHP 28/28, Athletics +5\nAxe 1d20+5, 1d8+3",
        "Bob": "Mirel: wizard, HP 14/14, Arcana +5, Athletics -1",
        "Cat": "Pip: HP 17/17, Stealth +7",
    },
}


@dataclass
class Table:
    stage: object
    group: object
    gm: object
    players: list

    @property
    def ann(self):
        return self.players[0]

    @property
    def bob(self):
        return self.players[1]

    async def stored(self):
        games = await self.stage.runtime.archive.games_in(self.group.chat.id)
        return [game for game in games if game.topic_id == (self.group.topic_id or 0)][-1]

    async def game(self):
        return game_of(await self.stored())

    async def party(self):
        return (await self.game()).parties[0]

    async def fight(self):
        battle = (await self.party()).battle
        return battle and battle.fight

    async def fighter(self, name):
        return next(fighter for fighter in (await self.fight()).fighters if fighter.name == name)

    async def seat(self, person):
        return (await self.game()).seat_of(person.id)

    async def sheet(self, person):
        return (await self.game()).sheet((await self.seat(person)).id)

    async def posts(self):
        return [post.text async for post in self.stage.runtime.archive.posts((await self.stored()).id)]

    async def rule(self, *commands):
        """The GM's commands, one after another. Returns the answer to the last."""
        replies = None
        for command in commands:
            replies = await self.gm.say(self.group, command)
        return replies

    async def confirm(self, command):
        return await self.gm.tap(await self.rule(command), "Yes")

    async def story_round(self, *posting):
        """The GM narrates, these players post, and the deadline comes."""
        await self.rule("The road goes on.")
        for player in posting:
            await player.say(self.group, "We walk.")
        return await self.stage.advance_to((await self.party()).deadline)

    async def rw_turn(self, *hands, fight="/fight Raider"):
        """An RW fight in which Vera is to move, with the hands that the GM then sets."""
        await self.rule("/npc Raider: Thug 3", "/takeover Raider", fight, "/automove")
        await self.rule(*(f"/set {hand}" for hand in hands))
        while (mover := (await self.fight()).fighter((await self.fight()).mover)).name != "Vera":
            # Anyone can give a die up, which passes the turn on.
            person = next((p for p in self.players if SHEETS["rw"][p.name].startswith(mover.name)), self.gm)
            await self.rule(f"/set {mover.name} hand 1 1 1", "/set Vera hand 6 6 6 6 6")
            await person.say(self.group, "/reroll 1 1")
            await self.rule(*(f"/set {hand}" for hand in hands))


async def seated(stage, system="risus", players=2, *, begin=True, place=None, gm=None, **how):
    gm = gm or stage.person("Greta")
    group = place or await stage.group("Salt Road", by=gm, **how)
    bot = "" if how.get("admin", True) else "@understudy_bot"
    await gm.say(group, f"/newgame{bot} {system}")
    people = [stage.person(name) for name in list(SHEETS[system])[:players]]
    for person in people:
        await person.say(group, f"/join{bot} {SHEETS[system][person.name]}")
    await gm.say(group, f"/begin{bot} all" if begin else f"/approve{bot} all")
    return Table(stage, group, gm, people)
