"""A question of the bot's, and the message that answers it."""

from bot.handlers.context import Context
from bot.reading.message import Heard
from bot.reading.schedule import read_schedule
from bot.service import codec
from bot.store.documents import Json
from engine.events import Refusal
from engine.schedule import Schedule

QUESTION_SECONDS = 7 * 24 * 3600
SHORT_ANSWER = 4  # words
PROMPT_SECONDS = 600  # after which someone who can post must answer by a reply


def ask(context: Context, question: str, command: str, field: str) -> None:
    expect(context, command, field)
    # In the open, and as a forced reply, since a reply is all that privacy mode lets the bot see.
    context.voice.openly(question, {"force_reply": True, "selective": True})


def expect(context: Context, command: str, field: str) -> None:
    """Have the asker's next message here run as `/command field MESSAGE`."""
    work, origin = context.work, context.origin
    asked = {"game": context.table.stored.id, "command": command, "field": field, "topic": origin.topic_id}
    expires = work.now + QUESTION_SECONDS
    work.set_memo(
        f"question:{context.user}", asked | {"at": work.now}, chat_id=origin.chat_id, expires_at=expires
    )


def drop(context: Context) -> None:
    context.work.drop_memo(f"question:{context.user}", chat_id=context.origin.chat_id)


async def pending(context: Context, heard: Heard) -> Json:
    work, origin = context.work, context.origin
    # «Следователь в отпуске» only looks like talk, and a question of their own answers nothing.
    brief = heard.talk == "likely" and len(heard.asides.split()) <= SHORT_ANSWER
    answers = bool(heard.prose or brief) and not (heard.prose or heard.asides).endswith("?")
    answers |= bool(origin.replied) and heard.talk != "marked"
    question = await work.memo(f"question:{context.user}", chat_id=origin.chat_id) if answers else None
    if not question or question["topic"] != origin.topic_id:
        return None
    if not heard.prose and not origin.replied and question["command"] != "build":
        return None
    drop(context)
    stored = await work.game(question["game"])
    if stored is None or stored.ended:
        return None
    if question["command"] in ("join", "build") and codec.game_of(stored).seat_of(context.user):
        return None
    if question["command"] == "schedule":  # nothing was asked, so only what is a schedule answers
        try:
            read_schedule(heard.prose, Schedule(), work.now)
        except Refusal:
            return None
    late = context.user in stored.members and work.now - question.get("at", work.now) > PROMPT_SECONDS
    return None if late and not origin.replied else question
