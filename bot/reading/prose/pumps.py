"""How hard a Risus move is pumped, as a post says it."""

from bot.reading.text import NUMERAL, NUMERALS, pattern

_PUMPING = r"\b(?:pump(?:ing|ed|s)?|(?:на|под)?кач(?:к\w\w?|ать|аю|ав|иваю|ивает|ивая)?)\b"
PUMP = pattern(
    rf"{_PUMPING}(?:(?: [^\W\d]+){{1,3}}? (?:by|на)|(?: (?:by|it|for|of|на|в))*) ?"
    rf"\+?(?P<dice>\d{{1,4}}\b|{NUMERAL}\b|ед[ие]ниц\w+)"
    rf"|\+?(?P<before>\d{{1,4}}) {_PUMPING}(?!(?: \w\w?)? \+?\d)|\+ ?(?P<plus>\d)\b"
)
PLUS = pattern(r"\b(\w{1,40}),? \(?\+(\d)\b\)?(?P<last>[.!]*$)?")
_NO_PUMP = pattern(r"\b(?:no|without(?: a)?|без) (?:pump\w*|накачки)")


def pump_in(text: str) -> int | None:
    found = PUMP.search(text)
    if found is None:
        return 0 if _NO_PUMP.search(text) else None
    dice = found["dice"] or found["before"] or found["plus"]
    return int(dice) if dice.isdecimal() else NUMERALS.get(dice.lower(), 1)
