"""What is left to choose when a typed move does not say everything."""

from collections.abc import Iterable
from itertools import permutations

from bot.handlers import naming
from bot.reading import keywords, names
from bot.systems.chat import Choices as Choices
from engine.events import Ambiguous, Invalid
from engine.fight import Fighter, SomeFight


def narrowed(fight: SomeFight, who: str, *kinds: str, **said: object) -> Choices:
    """The legal moves of these kinds that agree with all that was said."""
    wanted = {field: value for field, value in said.items() if value is not None}
    legal = (move for move in fight.choices(who) if move.kind in kinds)
    return Choices(
        [move for move in legal if all(getattr(move, field) == value for field, value in wanted.items())]
    )


def by_name(fighters: Iterable[Fighter]) -> dict[str, str]:
    return {fighter.id: fighter.name for fighter in fighters}


def read_names(text: str, *kinds: naming.Named) -> list[str | None]:
    """One name of each kind, or fewer, in any order: "Orc Viking", "as Viking at the Orc"."""
    words = text.replace(",", " ").replace(":", " ").split()
    if len(words) > naming.LONGEST_NAME * len(kinds):
        raise Invalid("usage")
    ambiguous: list[Ambiguous] = []
    for order in permutations(range(len(kinds))):
        found = _read(words, [kinds[at] for at in order], ambiguous)
        if found is not None:
            return [found[order.index(at)] for at in range(len(kinds))]
    if ambiguous:
        raise ambiguous[0]
    known = {name: name for options in kinds for name in options.values()}
    strange = [
        word
        for word in words
        if not names.matches(word, known, str) and not keywords.meaning(word, "preposition")
    ]
    raise naming.unknown(" ".join(strange or words), known)


def _read(words: list[str], kinds: list[naming.Named], ambiguous: list[Ambiguous]) -> list[str | None] | None:
    if not words:
        return [None] * len(kinds)
    if not kinds:
        return None
    for end in range(min(len(words), naming.LONGEST_NAME), 0, -1):
        typed = " ".join(words[:end])
        # A name is typed without its commas, so it is compared without them.
        found = names.matches(typed, kinds[0], lambda key: kinds[0][key].replace(",", " ").replace(":", " "))
        if end == 1 and keywords.meaning(typed, "preposition") and len(words) > 1:
            found = []
        if found and (rest := _read(words[end:], kinds[1:], ambiguous)) is not None:
            if len(found) == 1:
                return [found[0], *rest]
            ambiguous.append(Ambiguous("ambiguous-name", name=typed, names=[kinds[0][key] for key in found]))
    return _read(words[1:], kinds, ambiguous) if keywords.meaning(words[0], "preposition") else None
