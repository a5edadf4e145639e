"""The sandbox's HTTP side: the page, its actions and its downloads, for that page alone."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import Base64Bytes, StringConstraints, ValidationError

from bot.chronicle.pictures import media_type
from bot.sandbox.api import Button, Json
from bot.sandbox.api.params import LONGEST
from bot.sandbox.api.server import listen
from bot.sandbox.script import Language
from bot.sandbox.story import Story
from bot.sandbox.table import new_table
from bot.sandbox.web.session import LARGEST_PICTURE, Scene, Seat, Session, editable
from engine.systems import SYSTEMS

STATIC = Path(__file__).parent / "static"
LARGEST_REQUEST = 2 * LARGEST_PICTURE  # with room for base64
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


Typed = Annotated[str, StringConstraints(strip_whitespace=True)]


class Refused(Exception):
    """Something that a person can put right. Its text is in the page's language."""


class Say(Seat):
    text: Typed = ""
    reply_to: int | None = None
    picture: Base64Bytes | None = None


class Edit(Seat):
    message: int
    text: Typed


class Press(Seat):
    message: int
    button: Button


class Follow(Seat):
    url: str


class Start(Seat):
    scene: Scene
    language: Language


class Sandbox:
    """`async with Sandbox(...) as sandbox` serves the page at `sandbox.url`. `options` go to each Stage."""

    def __init__(self, port: int, language: Language, scene: Scene = "", **options: Any) -> None:
        self._port = port
        self._opening = Start(scene=scene or next(iter(SYSTEMS)), language=language)
        self._options = options
        self._turn = asyncio.Lock()
        self._table = AsyncExitStack()
        self._actions: dict[str, tuple[type[Seat], Callable[[Any], Awaitable[Json]]]] = {
            "look": (Seat, self._look),
            "say": (Say, self._say),
            "edit": (Edit, self._edit),
            "tap": (Press, self._tap),
            "follow": (Follow, self._follow),
            "hour": (Seat, self._hour),
            "deadline": (Seat, self._deadline),
            "start": (Start, self._start),
        }

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._only_own_page], client_max_size=LARGEST_REQUEST)
        app.router.add_get("/", _page)
        app.router.add_static("/static", STATIC)
        app.router.add_get("/file/{file}", self._download)
        app.router.add_post("/api/{action}", self._act)
        async with self._turn:
            self._runner, self._port = await listen(app, self._port)
            try:
                await self._start(self._opening)
            except BaseException:
                await self.__aexit__()
                raise
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._runner.cleanup()
        await self._table.aclose()

    @web.middleware
    async def _only_own_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any site can make a browser call loopback, directly or under a name that it points there."""
        own_host = request.url.host in ("127.0.0.1", "localhost")
        origin = request.headers.get("Origin")
        own_origin = origin == f"http://{request.host}" or (origin is None and request.method != "POST")
        if not (own_host and own_origin):
            raise web.HTTPForbidden(text=f"The sandbox answers only its own page, at {self.url}")
        response = await handler(request)
        response.headers.update(HEADERS)
        return response

    async def _act(self, request: web.Request) -> web.Response:
        if request.match_info["action"] not in self._actions:
            raise web.HTTPNotFound
        form, action = self._actions[request.match_info["action"]]
        try:
            asked = form.model_validate_json(await request.read())
        except ValidationError as error:
            problem = error.errors()[0]
            raise web.HTTPBadRequest(text=": ".join([*map(str, problem["loc"]), problem["msg"]])) from None
        # A tab closed halfway must not leave half a scene behind.
        return await asyncio.shield(self._in_turn(action, asked))

    async def _in_turn(self, action: Callable[[Any], Awaitable[Json]], asked: Seat) -> web.Response:
        async with self._turn:
            try:
                self.session.person(asked)
                outcome = await action(asked)
            except (LookupError, Refused) as error:
                return web.Response(status=400, text=str(error))
            return web.json_response(await self.session.view(asked) | outcome)

    async def _download(self, request: web.Request) -> web.Response:
        async with self._turn:
            file = self.session.stage.telegram.files.get(request.match_info["file"])
        if file is None:
            raise web.HTTPNotFound
        if kind := media_type(file.content):
            return web.Response(body=file.content, content_type=kind)
        disposition = f"attachment; filename*=UTF-8''{quote(file.name, safe='')}"
        return web.Response(body=file.content, headers={"Content-Disposition": disposition})

    async def _look(self, seat: Seat) -> Json:
        return {}

    async def _say(self, asked: Say) -> Json:
        session = self.session
        place = session.place(asked)
        reply_to = None if asked.reply_to is None else session.message(asked, asked.reply_to)
        if reply_to and reply_to.chat is not place.chat:
            raise LookupError("That message is in another chat.")
        if asked.picture is not None:
            self._check_picture(asked.picture)
        self._check_text(asked.text, caption=asked.picture is not None)
        await session.person(asked).say(place, asked.text, reply_to=reply_to, photo=asked.picture)
        return {}

    async def _edit(self, asked: Edit) -> Json:
        person, message = self.session.person(asked), self.session.message(asked, asked.message)
        if not editable(message, person):
            raise LookupError("Only a person's own post can be edited.")
        self._check_text(asked.text, caption=message.file is not None)
        if asked.text != message.text:
            await person.edit(message, asked.text)
        return {}

    def _check_text(self, text: str, *, caption: bool) -> None:
        kind = "caption" if caption else "text"
        if not text and not caption:
            raise Refused(self.session.words["no_text"])
        if len(text) > LONGEST[kind]:
            raise Refused(self.session.words[f"long_{kind}"].format(length=len(text), most=LONGEST[kind]))

    def _check_picture(self, content: bytes) -> None:
        if len(content) > LARGEST_PICTURE:
            raise Refused(self.session.words["too_large"])
        if not media_type(content):
            raise Refused(self.session.words["not_a_picture"])

    async def _tap(self, asked: Press) -> Json:
        if asked.button.url:
            return await self._open(asked, asked.button.url)
        session = self.session
        replies = await session.person(asked).press(session.message(asked, asked.message), asked.button)
        if replies.tap and replies.tap.url:
            asked.chat = "private"
        return {"toast": replies.toast, "alert": bool(replies.tap and replies.tap.alert)}

    async def _follow(self, asked: Follow) -> Json:
        return await self._open(asked, asked.url)

    async def _open(self, seat: Seat, url: str) -> Json:
        """A link to the bot opens the private chat. Any other is only shown: nothing leaves the sandbox."""
        stage = self.session.stage
        if stage.telegram.follow(self.session.person(seat).user, url) is None:
            return {"toast": url}
        await stage.settle()
        seat.chat = "private"
        return {}

    async def _hour(self, seat: Seat) -> Json:
        await self.session.stage.advance(hours=1)
        return {}

    async def _deadline(self, seat: Seat) -> Json:
        await self.session.stage.to_next_deadline()
        return {}

    async def _start(self, asked: Start) -> Json:
        await self._table.aclose()
        table = await self._table.enter_async_context(new_table(asked.language, **self._options))
        if asked.scene != "empty":
            await Story(table, asked.scene).until_the_fight()
        self.session = Session(table, asked.scene)
        return {}


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")
