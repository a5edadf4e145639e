"""The grammar of dice: 4d6kh3, 2д6+1, (1d8 [cold] + 2) * 2, 7d10>=7. `rolls` reads the words around them."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, Literal, NamedTuple

from lark import Lark, Token, Tree, UnexpectedInput

from bot.reading.text import DASHES, as_number, excerpt
from engine import limits
from engine.events import Invalid
from engine.formula import FATE, Formula, Keep, Number, Operation, Part, Test, Throw, Wrapped

MOST_TOKENS = 80
LARGEST_TOTAL = 10**9

Edge = Literal["kh", "kl"]
D = "[dдкk]"
# "4d" means six-sided dice, as in Risus; в is the d key on a Russian keyboard.
DIE = (
    rf"(?:\d{{1,12}} ?)?{D}(?:\d+|%|[fф](?![^\W\d])|f(?=[kd][hl]|r[ro]|min|max))"
    rf"|\d{{1,12}} {D} \d+|\d{{1,12}}в\d+|\d{{1,12}}[dдк](?!\w)"
)
ADVANTAGE = r"(?:with |с )?(?:adv(?:antage)?|преим(?:уществ(?:ом|о))?)\b"
DISADVANTAGE = r"(?:with |с )?(?:dis(?:adv(?:antage)?)?|пом(?:ехой|еха)?)\b"
_TEST = r"(?:>=|<=|[<>=≥≤]) ?\d+"
_WHICH = rf"(?:{_TEST}|\d+)"
_END = r"(?![^\W\d])"
_HIGH, _LOW = (
    r"(?:high(?:est)?|best|лучш\w+|больш\w+|высш\w+)",
    r"(?:low(?:est)?|worst|худш\w+|меньш\w+|низш\w+)",
)
_KEEP, _DROP = "keep|take|оставить|взять", "drop|без|убрать|отбросить"
_LETTERS = r"[^\W\d]+"
# A mark that other bots read in different ways when it stands apart must touch its dice.
_GRAMMAR = rf"""
?start: sum
?sum: product | sum (PLUS | MINUS) product -> operation
?product: signed | product (TIMES | OVER) signed -> operation
?signed: noted | MINUS noted -> negative | PLUS noted -> positive
?noted: atom | noted LABEL -> labelled | noted EDGE -> edged
?atom: throw | NUMBER -> number | OPEN sum CLOSE -> bracketed
throw: DIE (KEEP | EXPLODE | REROLL | BOUND | SUCCESS | FAILURE)*

DIE.3: /{DIE}/i
NUMBER: /\d+/
PLUS.2: /\+|(?:plus|плюс){_END}/i
MINUS.2: /[{DASHES}]|(?:minus|минус){_END}/i
TIMES: /[*×·]/
OVER: /[÷]|\/(?!\/)/
OPEN: /[(\[{{]/
CLOSE: /[)\]}}]/
KEEP.5: /[kdp][hl](?: ?\d+(?![\d{D[1:-1]}]\d)|\d+|{_END})|k\d+|(?<! )(?:[dдк]\d+|-?[hl]\d*(?!\w))|(?:{_KEEP}|{_DROP})(?: the)?(?:(?: \d+)? (?:{_HIGH}|{_LOW})(?: \d+\b)?| \d+\b(?! ?[^\W\d]))/i
EXPLODE.5: /(?<! )!!?(?:(?! ){_WHICH})?|!(?! ?[^\W\d])|ie\d*{_END}/i
REROLL.5: /r[ro] ?{_WHICH}|(?<! )r{_WHICH}/i
BOUND.5: /(?:min?|max?|мин|макс)\d+/i
SUCCESS.5: /(?:cs)?{_TEST}|(?:cs|t)\d+/i
FAILURE.5: /c?f{_WHICH}/i
EDGE.4: /[(\[]?(?:{ADVANTAGE}|{DISADVANTAGE})[)\]]?(?= ?(?:$|[^\w ]))/i
LABEL: /\[{_LETTERS}[^\[\]\d]{{0,40}}\]|\({_LETTERS}[^()\d]{{0,40}}\)|(?<= ){_LETTERS}(?: {_LETTERS}){{0,2}}(?= ?(?:\+ ?|-)(?:\d|{D}\d))/i
%ignore " "
"""  # noqa: E501 - a terminal is one line


class Parsed(NamedTuple):
    formula: Formula
    end: int
    edge: Edge | None  # advantage or disadvantage, which the formula does not have yet


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr")


def longest(text: str) -> Parsed | None:
    """The longest start of the text that is a whole expression."""
    parser = _parser().parse_interactive(text)
    tokens: list[Token] = []
    whole = depth = 0
    try:
        for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
            parser.feed_token(token)
            tokens.append(token)
            depth += (token.type == "OPEN") - (token.type == "CLOSE")
            if len(tokens) > MOST_TOKENS:
                raise Invalid("dice-too-long", limit=MOST_TOKENS // 2)
            if not depth and token.type not in ("PLUS", "MINUS", "TIMES", "OVER"):
                whole = len(tokens)
    except UnexpectedInput:
        pass
    if not whole:
        return None
    again, builder = _parser().parse_interactive(""), _Builder()
    for token in tokens[:whole]:
        again.feed_token(token)
    formula = Formula(builder.built(again.feed_eof(tokens[whole - 1])))  # type: ignore[no-untyped-call]
    _check_size(formula)
    return Parsed(formula, tokens[whole - 1].end_pos or 0, builder.edge)


def edge_in(words: str) -> Edge:
    return "kl" if re.search(DISADVANTAGE, words, re.IGNORECASE) else "kh"


def with_edge(formula: Formula, edge: Edge | None) -> Formula:
    """Advantage rolls one die twice and keeps the better: the d20, or else the only kind there is."""
    if edge is None:
        return formula
    throws = [throw for throw in formula.throws if throw.sides == 20] or formula.throws
    if not throws or throws[0].count > 1 or throws[0].keeps or (len(throws) > 1 and throws[0].sides != 20):
        raise Invalid("dice-edge")
    return formula.swapping(throws[0], replace(throws[0], count=2, keeps=((edge, 1),)))


class _Builder:
    """A method for each of the grammar's rules. Lark's own transformer would wrap a refusal in its error."""

    edge: Edge | None = None

    def built(self, tree: Tree[Token]) -> Part:
        children = (self.built(child) if isinstance(child, Tree) else child for child in tree.children)
        part: Part = getattr(self, tree.data)(*children)
        return part

    def number(self, token: Token) -> Part:
        return Number(as_number(token, 0, limits.BONUS))

    def bracketed(self, _opening: Token, inner: Part, _closing: Token) -> Part:
        return Wrapped(inner, "brackets")

    def labelled(self, inner: Part, label: Token) -> Part:
        if re.fullmatch(f"{ADVANTAGE}|{DISADVANTAGE}", label, re.IGNORECASE):
            return self.edged(inner, label)
        if re.search(f"\\b(?:{ADVANTAGE}|{DISADVANTAGE})", label, re.IGNORECASE) or len(label) == 1:
            raise Invalid("dice-unknown-part", text=excerpt(label))
        return Wrapped(inner, "label", label.strip("[]() "))

    def edged(self, inner: Part, words: Token) -> Part:
        if self.edge:
            raise Invalid("dice-edge")
        self.edge = edge_in(words)
        return inner

    def positive(self, _sign: Token, inner: Part) -> Part:
        return inner

    def negative(self, _sign: Token, inner: Part) -> Part:
        return Wrapped(inner, "minus")

    def operation(self, left: Part, sign: Token, right: Part) -> Part:
        if sign.type == "OVER" and not (isinstance(right, Number) and right.value):
            raise Invalid("dice-divisor")
        signs: dict[str, Literal["+", "-", "*", "/"]] = {"PLUS": "+", "MINUS": "-", "TIMES": "*", "OVER": "/"}
        if sign.type == "PLUS" and isinstance(right, Wrapped) and right.how == "minus":
            return Operation(left, "-", right.inner)
        return Operation(left, signs[sign.type], right)

    def throw(self, die: Token, *marks: Token) -> Part:
        throw = _plain(die.lower())
        for mark in marks:
            changes = _MARKS[mark.type](mark.lower(), throw)
            if any(getattr(throw, name) for name in changes if name != "keeps") or not changes:
                raise Invalid("dice-unknown-part", text=excerpt(mark))
            throw = replace(throw, **changes)
        for test in (throw.explode, None if throw.once else throw.reroll):
            if test and all(map(test, throw.faces)):
                raise Invalid("dice-endless")
        if throw.failure and not throw.success:
            raise Invalid("dice-unknown-part", text=f"f{throw.failure}")
        return throw


def _plain(die: str) -> Throw:
    count, sides = (part.strip() for part in re.split(r"[dдкkв]", die, maxsplit=1))
    if len(count) > 9 or len(sides) > 9:
        raise Invalid("dice-too-many", dice=limits.DICE, sides=limits.SIDES)
    if not int(count or 1):
        raise Invalid("dice-none")
    if sides in ("f", "ф"):
        return Throw(int(count or 1), FATE)
    size = 100 if sides in ("%", "00") else int(sides or 6)
    if size < 2:
        raise Invalid("dice-sides")
    return Throw(int(count or 1), size)


def _number(mark: str, default: int = 1) -> int:
    found = re.search(r"\d+", mark)
    return as_number(found[0], 0, limits.SIDES) if found else default


def _test(mark: str, throw: Throw, usual: Any = "=") -> Test:
    """One that no face can pass was meant for the total, as in 2d6>=7, and would count nothing."""
    sign = re.search(">=|<=|[<>=]", mark.replace("≥", ">=").replace("≤", "<="))
    test = Test(sign[0] if sign else usual, _number(mark, throw.faces[-1]))  # type: ignore[arg-type]
    if not any(map(test, throw.faces)) and not throw.compound:
        raise Invalid("dice-no-face", text=excerpt(mark))
    return test


def _keep(mark: str, throw: Throw) -> dict[str, Any]:
    drops = bool(re.match(f"[dpд-]|{_DROP}", mark))
    high = re.search(f"^[kdp-]?h|{_HIGH}", mark) or not (drops or re.search(f"^[kdp-]?l|{_LOW}", mark))
    keep: Keep = (("dh" if high else "dl") if drops else ("kh" if high else "kl"), _number(mark))
    sound = keep[1] > 0 and (throw.explode or keep[1] <= throw.count - drops)
    return {"keeps": (*throw.keeps, keep)} if sound else {}


def _success(mark: str, throw: Throw) -> dict[str, Any]:
    if mark.startswith("cs") and throw.count == 1:  # to some bots that only marks a critical
        return {}
    return {"success": _test(mark, throw, ">=" if mark[0] == "t" else "=")}


_MARKS: dict[str, Callable[[str, Throw], dict[str, Any]]] = {
    "KEEP": _keep,
    "EXPLODE": lambda mark, throw: {
        "explode": _test(mark, throw, ">=" if "ie" in mark else "="),
        "compound": "!!" in mark,
    },
    "REROLL": lambda mark, throw: {"reroll": _test(mark, throw), "once": mark.startswith("ro")},
    "BOUND": lambda mark, throw: {"least" if mark[1] in "iи" else "most": _number(mark)},
    "SUCCESS": _success,
    "FAILURE": lambda mark, throw: {"failure": _test(mark, throw)},
}


def _check_size(formula: Formula) -> None:
    throws = formula.throws
    if sum(throw.count for throw in throws) > limits.DICE or any(t.sides > limits.SIDES for t in throws):
        raise Invalid("dice-too-many", dice=limits.DICE, sides=limits.SIDES)
    if _size(formula.root) > LARGEST_TOTAL:
        raise Invalid("dice-too-long", limit=MOST_TOKENS // 2)


def _size(part: Part) -> int:
    match part:
        case Throw():
            return part.count * len(part.faces)
        case Wrapped():
            return _size(part.inner)
        case Operation():
            return (
                _size(part.left) * _size(part.right)
                if part.sign == "*"
                else _size(part.left) + _size(part.right)
            )
    return part.value if isinstance(part, Number) else 0
