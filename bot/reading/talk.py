"""Table talk, as people really mark it."""

import re
from collections.abc import Callable
from itertools import dropwhile
from typing import Literal

from bot.reading.dates import mentions_a_day
from bot.reading.durations import duration_at
from bot.reading.morphology import WORD, form_of
from bot.reading.text import pattern

# Marked by its author; a stock word or two; or only likely, by words about life outside the game.
Talk = Literal["marked", "stock", "likely"]
MOST_STOCK = 4  # words
MOST_LIKELY = 16

_CLOSING = {"(": ")", "[": "]", "{": "}", "<": ">", "（": "）", "【": "】"}
_FROWN = re.compile(r"(?<=[\w ])\(+(?=[\s)]*\)$)|(?<=\w)\(+(?=\s)")
_SPEECH = re.compile(r"^\s*[—–]|[«\"“]|\w\w[еёи]т: |\b(?:says|shouts|whispers): ")
_LAUGH = r"[ах]*(?:ха|ах){2,}[ах]*|(?:хе|хи){2,}|лол|кек|ору|a?(?:ha){2,}h?|(?:he){2,}|lo+l|lmf?ao|rofl|xd+"
_STOCK = pattern(
    rf"{_LAUGH}|ок|окей|оке|ага|угу|да|нет|неа|ща|щас|сек|спс|спасибо|пасиб|понял[аи]?|принято|ясно|понятно|ладно|хорошо"
    r"|норм|круто|класс|супер|ого|вау|жесть|кайф|плюс|я|тут|здесь|тоже|всем|привет|пока|сорри|сорян|ну|блин|ой|упс|хм+|м+"
    r"|ok|okay|kk?|yes|yep|yeah|yup|no|nope|sure|thanks|thx|ty|cool|nice|wow|oof|oops|omg|same|here|hi|hey|all|bye|gg|brb"
    r"|afk|sorry|sry|np|got|it|will|do|hm+|\d"
    r"|ouch|ow+|ugh+|argh+|yikes|damn|rip|phew|whoa|wtf|ffs|bruh|жаль|жалко|ай|ох|уф+|фух|эх|черт|чёрт|капец"
    r"|oh|shit|fuck|crap|dang|welp|god|бля\w*|пипец|ё-?моё|congrats|grats|грац|поздравляю|красава|умничка"
    r"|back|nah|noo+|не|не{2,}т|вернул(?:ся|ась)"
)
_LIFE = pattern(
    r"\b(?:отпиш[уе]\w*|отписат\w+|(?:завтра|позже|потом|вечером|попозже|скоро|ща|щас|утром) (?:\w+ )?напишу"
    r"|напишу (?:\w+ )?(?:завтра|позже|потом|вечером|попозже|пост|утром)|пост (?:будет|завтра|позже|вечером)"
    r"|сорри|сорян|завал на|на работе|с работы"
    r"|в командировк\w+|в отпуск\w?|сегодня не успе\w+|не успе\w+ сегодня"
    r"|(?:will|i'?ll|gonna|can'?t|won'?t|to) post|be posting|post(?:ing)? (?:later|tonight|tomorrow|soon)|brb"
    r"|catching up(?= now|, will)|(?<=[.!] )catching up(?=\W*$)"
    r"|(?:с?делай|создай|придумай) (?:себе )?(?:персонажа|анкету)|make a character"
    r"|afk|at work|irl|^hang on(?=,)|on the bus|за рулем|в метро"
    r"|(?:gimme|give me|дай(?:те)?(?: мне)?|^щас?,?) (?:an?|\d+|пару|a few) "
    r"(?:min|sec|hour|мин|сек|час)\w*(?=\W*$)"
    r"|on (?:holiday|vacation))\b"
)
_TO_THE_BOT = pattern(r"(?:эй,? )?(?:бот|bot|мастер|гм|gm|dm)[,:] ")
_ASKING = (
    r"(?:(?:how|what|where|who)s?|which|why|is|are|can|could|would|do|does|did|как(?:ой|ая|ие|ое)?|что|где|кто|куда"
    r"|почему|сколько|далеко|можно|могу|\w+ ли)\b(?! (?:только|будто|ж\b|есть (?:сил|мочи)|было сил))"
)
# With no comma, «мастер» may be somebody in the story.
_ASKS_THE_GM = pattern(rf"(?:эй,? |hey,? )?(?:мастер|гм|дм|gm|dm),? (?:а |вопрос|{_ASKING})")
_TO_THE_TABLE = pattern(
    r"(?:народ|ребят) я\b|(?:guys|folks) i(?:'?m| am|'?ll)\b|"
    r"(?:народ|ребят[аы]?|девочки|парни|друзья|всем привет|guys|folks|(?:hey|hi|sorry),? all)[,!]"
)
MISSED_WHAT = pattern(
    r"\b(?:(?:что|ч[её]|чего) (?:я пропустил|пропустил\w?\?)|что (?:тут|здесь) было\?"
    r"|(?<=[.!] )что было\?"
    r"|ч[ео] (?:тут|(?:тут )?(?:было|у вас))\W*$|^(?:я )?(?:вернул(?:ся|ась)|тут)"
    r"\W+(?:а )?(?:что|ч[её]) (?:было|нового|тут|здесь|у вас)(?: \w+){0,3}\W*$"
    r"|w(?:hat|at|ut)(?: did|'?d| have) i miss\w*)"
)
_IS_BACK = pattern(r"\b(?:я вернул(?:ся|ась)|i'?m back)\b")
_PAST = pattern(r"\b(?:был[аи]?|лежал[аи]?|болел[аи]?|was|were)\b")
# On a phone the question mark is often left out.
_QUESTION = pattern(rf"(?:(?:wait|so|um+|hm+|а|стоп|погоди(?:те)?),? )*{_ASKING}[^.!\n]*(?:\?|$)")
_ASKS_LEAVE = pattern(r"(?:(?:can|could|may) i|(?:а )?(?:я )?(?:могу|можно))\b.*\?")
_ANSWER = pattern(
    r"(?:да|нет|ага|угу|неа|конечно|можно|можешь|нельзя|yes|yeah|yep|nope|sure|no(?=,)|you can)"
    r"(?:,| (?!и\b)|\W*$)"
)
_VERDICT = pattern(r"(?:that(?:'?s an?| is an?)? )?(?:hits?|miss(?:es)?|crit)\b|попал[аи]?\b|мимо\b|промах\b")
LAUGHING = pattern(rf"(?:{_LAUGH})\b")
_ABSENCE = pattern(
    r"\b(?:не успе(?:ю|ваю|ем)|не смогу|на даче|в отъезде|не будет|уезжа\w+|улета\w+|уеду|отпуск\w?"
    r"|командировк\w+|болею"
    r"|заболел\w?|пропаду|могу пропасть|не теряйте|на сессии|в больниц[еу]|на вахт[еу]"
    r"|пропущу|без (?:связи|интернета)|no signal|away|holiday|vacation|travell?ing|off(?:line| the grid)"
    r"|без меня|skip me|out of town|sick|(?:m|am|feel|feeling) ill"
    r"|(?:can'?t|won'?t(?: be able to)?) (?:post|make it|be around|be posting|today|tonight))\b"
)


_MYSELF = pattern(r"\b(?:я|меня|i|i'?m|i'?ll)\b")
_ANOTHER = pattern(r"\b(?:он|она|его|е[её]|he|she)\b")
_STILL_TODAY = pattern(r"\b(?:отпишусь|напишу|post) (?:вечером|ночью|(?:по)?позже|tonight|later)\W*$")
_UNTIL = pattern(r"\b(?:until|till?|до) ")
_WEEKEND = pattern(r"\b(?:weekend|выходны[ех])\b")
_WRITES = pattern(r"пиш[уе]|писа[тл]|пост|\bpost|\bhere\b|тут|здесь|\?")


def talk_in(text: str) -> Talk | None:
    if "[[" in text:
        return None
    if is_bracketed(text.strip()):
        return "marked"
    words = re.findall(r"[^\W_]+", text[:500])
    if len(words) <= MOST_STOCK and all(map(_STOCK.fullmatch, words)) and not re.match(r"\s*[—–«\"“]", text):
        return "stock"
    if re.fullmatch(r"\*\w+", text.strip()):  # it corrects a slip in the last message
        return "stock"
    if len(words) <= 2 * MOST_LIKELY and (
        (_TO_THE_BOT.match(text) and re.search(r"(?i)\?|бот|bot", text))
        or (_ASKS_THE_GM.match(text) and not re.search(r"[.!?]\s+\w[^?]*$", text))
        or (
            _TO_THE_TABLE.match(text)
            and (_ABSENCE.search(text) or _IS_BACK.search(text) or mentions_a_day(text))
        )
    ):
        return "likely"
    unclosed = text.lstrip().startswith("(") and ")" not in text and "\n" not in text.strip()
    if len(words) <= MOST_LIKELY and (unclosed or MISSED_WHAT.search(text)) and not _SPEECH.search(text):
        return "likely"
    laughs = len(words) <= MOST_STOCK + 2 and LAUGHING.match(text) and not re.search(r"[.!] +\w+ \w", text)
    # With a sentence of story beside it, an apology is only the start of a post.
    sentences = [
        each for each in re.split(r"[.!?…\n]+|\){2,}| \((?=\w)", text[:500]) if len(each.split()) > 2
    ]
    about_life = len(words) <= MOST_LIKELY and _LIFE.search(text) and all(map(_is_life, sentences))
    return "likely" if laughs or (about_life and not _SPEECH.search(text)) else None


def only_asks(text: str) -> bool:
    """Whether a message is too short to hold a deed as well as its question, which is outside quotes.

    It opens with one, asks leave, or is nothing else. In "I swing, does it hit?" the question trails a deed.
    """
    if len(text.split()) > 2 * MOST_LIKELY or _SPEECH.search(text) or "[[" in text:
        return False
    sentences = re.split(r"(?<=[.!?…])\s+|\n+", text.rstrip(" )("))
    first, *others = list(dropwhile(lambda each: talk_in(each) == "stock", sentences)) or sentences
    if others and len(text.split()) <= MOST_LIKELY and _ASKS_LEAVE.fullmatch(others[-1]):
        return True
    lead, comma, _ = first.partition(",")
    trails = comma and len(lead.split()) > 1 and not re.match(r"(?i)(?:а )?(?:если|if)\b", lead)
    all_ask = all(each.rstrip("!").endswith("?") for each in (first, *others))
    return (all_ask and not trails) or (len(text.split()) <= MOST_LIKELY and bool(_QUESTION.match(text)))


def only_answers(text: str) -> bool:
    """A short yes or no, as a GM gives to a question about the scene, or to a roll."""
    answer = _ANSWER.match(text) or (len(text.split()) <= MOST_STOCK + 1 and _VERDICT.match(text))
    return len(text.split()) <= MOST_LIKELY and bool(answer)


def announces_absence(text: str) -> bool:
    if _IS_BACK.search(text) or (_ANOTHER.search(text.partition(",")[0]) and not _MYSELF.search(text)):
        return False
    parts = (part for part in re.split(r"[,.;!?]", text) if _MYSELF.search(part) or not _ANOTHER.search(part))
    return any(_ABSENCE.search(part) and not _PAST.search(part) for part in parts)


def absent_name(text: str) -> str:
    """The word that may name someone else who is away, as in «Дима в командировке»."""
    sentence = next((each for each in re.split(r"[.;!?]", text) if _ABSENCE.search(each)), "")
    parts = (part for part in sentence.split(",") if _ABSENCE.search(part))
    return "" if _MYSELF.search(sentence) else "".join(WORD.findall(next(parts, ""))[:1])


def hints_at_absence(aside: str) -> bool:
    """Out of the story, "I am at a wedding on Friday" is news for no other reason."""
    someone = _MYSELF.search(aside) or (_UNTIL.search(aside) and not _ANOTHER.search(aside))
    plans = someone and mentions_a_day(aside) and not _WRITES.search(aside.partition(",")[0])
    bygone = _PAST.search(aside) or any("past" in form_of(word).grammar for word in WORD.findall(aside[:300]))
    return announces_absence(aside) or bool(
        plans and not (bygone or _IS_BACK.search(aside) or _STILL_TODAY.search(aside))
    )


def says_when(text: str) -> bool:
    """A day, or for how long."""
    lasting = (duration_at(text, each.end()) for each in re.finditer(r"(?i)\b(?:for|на) ", text))
    return mentions_a_day(text) or any(lasting) or bool(_WEEKEND.search(text))


def _is_life(sentence: str) -> bool:
    return bool(_LIFE.search(sentence) or _ABSENCE.search(sentence))


def is_bracketed(text: str) -> bool:
    """Wholly, and not as in "(aside) prose (aside)". Russians end a line with extra brackets for a smile."""
    closing, text = _CLOSING.get(text[:1]), _FROWN.sub("", text)
    if closing is None or re.match(r"</?\w+>.+<", text, re.DOTALL):
        return False
    depth = 0
    for at, mark in enumerate(text):
        depth += (mark == text[0]) - (mark == closing)
        if not depth:
            return not re.search(r"\w", text[at:])
    return False


def only_exclaims(text: str, is_a_name: Callable[[str], bool]) -> bool:
    """Stock words about somebody, as in "ouch rip harun"."""
    words = WORD.findall(text)
    others = [word for word in words if not _STOCK.fullmatch(word)]
    return len(others) + 2 <= len(words) <= MOST_STOCK + 1 and all(map(is_a_name, others))


def states_no_deed(text: str) -> bool:
    """A word or two, with no verb that the dictionary knows, and no "I"."""
    words = WORD.findall(text)
    acts = any("VERB" in form_of(word).grammar or word.lower() == "i" for word in words)
    return len(words) <= 2 and not acts and not _SPEECH.search(text) and "*" not in text and "[[" not in text
