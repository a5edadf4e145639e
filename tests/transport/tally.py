"""A game with almost no rules, to test the runtime by: it adds up numbers, and counts its deadlines."""

import asyncio

from bot.store.records import Entry, Outgoing, Post, Priority
from bot.transport.application import Board, File


def say(chat_id, text, topic_id=0, **options):
    return Outgoing("sendMessage", chat_id, {"text": text, "message_thread_id": topic_id or None}, **options)


def announce(game, text):
    return say(game.chat_id, text, game.topic_id, priority=Priority.RESULT, game_id=game.id)


class Tally:
    """`/new`, `/add N`, `/due SECONDS`, `/here`, `/repost`, `/echo TEXT`; other text is a post."""

    def __init__(self):
        self.scripts = {}  # more commands: name -> async (message, work)
        self.broken_games = set()
        self.thinking = asyncio.Event()
        self.may_think = asyncio.Event()
        self.may_think.set()
        self.may_export = asyncio.Event()
        self.may_export.set()
        self.closed = False

    async def started(self, bot, me):
        pass

    async def handle(self, update, work):
        if tap := update.callback_query:
            answer = {"callback_query_id": tap.id, "text": tap.data}
            work.send(Outgoing("answerCallbackQuery", tap.message.chat.id, answer))
        elif (message := update.message) and message.text:
            await self._read(message, work)

    async def _read(self, message, work):
        command, _, rest = message.text.replace("@understudy_bot", "").partition(" ")
        chat_id, user_id = message.chat.id, message.from_user.id
        topic_id = message.message_thread_id if message.is_topic_message else 0
        games = await (work.games_of(user_id) if chat_id > 0 else work.games_in(chat_id))
        game = games[0] if games else None
        entry = Entry(user_id, message.text)
        if command in self.scripts:
            await self.scripts[command](message, work)
        elif command == "/new":
            state = {"total": 0, "posts": 0, "deadlines": 0, "unreachable": None}
            work.new_game(chat_id, topic_id, state, entry, members=[user_id])
        elif command == "/add":
            state = game.state | {"total": game.state["total"] + int(rest)}
            work.save_game(game, state, entry, due_at=game.due_at)
            work.send(announce(game, f"total {state['total']}"))
        elif command == "/due":
            work.save_game(game, game.state, entry, due_at=work.now + int(rest))
        elif command == "/here":
            work.move_game(game, chat_id, topic_id)
        elif command == "/repost":
            work.repost_board(game)
        elif command == "/echo":
            work.send(say(chat_id, rest, topic_id))
        elif game:
            game = work.save_game(
                game, game.state | {"posts": game.state["posts"] + 1}, entry, due_at=game.due_at
            )
            where = {"chat_id": chat_id, "message_id": message.message_id, "at": work.now}
            who = {"user_id": user_id, "author": message.from_user.first_name}
            work.add_post(
                Post(game_id=game.id, version=game.version, kind="post", text=message.text, **where, **who)
            )

    async def crashed(self, update, work):
        work.send(say(update.message.chat.id, "sorry"))

    async def think(self, game, waiting):
        self.thinking.set()
        await self.may_think.wait()
        if game.id in self.broken_games:
            raise RuntimeError("cannot think")

    async def attend(self, game, thought, work):
        state = game.state | {"deadlines": game.state["deadlines"] + 1}
        work.save_game(game, state, Entry(None, "deadline"), due_at=None)
        down = sum(outage.until - outage.since for outage in work.outages(0, work.now))
        work.send(announce(game, f"deadline: {state['posts']} posts, down {down} s"))

    async def unreachable(self, game, cause, work):
        if game.state["unreachable"] != cause:
            work.save_game(game, game.state | {"unreachable": cause}, Entry(None, "pause"), due_at=None)

    def board(self, game):
        return Board(f"<b>board</b> {game.state['total']}")

    async def files(self, job, bot, archive):
        await self.may_export.wait()
        for name in job:
            yield File(name, name.encode("ascii"), caption=f"<i>{name}</i>")

    async def close(self):
        self.closed = True
