"""Whether a check's target is hidden: `12 secret`, `(тайно) 12`, but not `12 to find the secret door`."""

import re
from collections.abc import Iterable
from itertools import pairwise

from engine.names import fold

# «Скрытность» is a skill.
_SECRET = re.compile(r"secre?t\w*|hidden|(?:в?тайн|скрыт|секрет)(?!\w*ост)\w*")
_TARGET_WORDS = re.compile(
    r"(?i)\b(secret|hidden|скрытая|тайная|секретная) (?:target|dc|difficulty|сложность)\b"
)
SKILLS = ("Spot Hidden",)  # that only sound secret
_MARKS = "()[]{},;.!—–-"


def apart_from_secrecy(text: str, names: Iterable[str] = ()) -> tuple[bool, str]:
    """And the text without the word that says so. In one of `names`, such as Secret agent, it says nothing.

    At either end of the reason it could mean both, so the target is hidden and the reason is kept whole.
    """
    words = _TARGET_WORDS.sub(r"\1", text).split()
    bare = [fold(word.strip(_MARKS)) for word in words]
    pairs = {pair for name in (*names, *SKILLS) for pair in pairwise(fold(name).split())}
    target = max((at for at, word in enumerate(bare) if re.search("[0-9]", word)), default=len(words))
    secret, kept = False, []
    for at, word in enumerate(words):
        beside = {tuple(bare[max(0, at - 1) : at + 1]), tuple(bare[at : at + 2])}
        if _SECRET.fullmatch(bare[at]) and not beside & pairs:
            first, last = at == target + 1, at == len(words) - 1
            opens, closes = (
                first or word[0] in _MARKS or words[at - 1][-1] in _MARKS,
                last or word[-1] in _MARKS,
            )
            secret |= at < target or first or last or (opens and closes)
            if at < target or (opens and closes):
                continue
        kept.append(word)
    return secret, " ".join(kept).rstrip(",;—–- ")
