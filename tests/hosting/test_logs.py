import logging

from bot.logs import DiscreetFormatter


def formatted(message, error=None):
    info = error and (type(error), error, error.__traceback__)
    return DiscreetFormatter().format(logging.LogRecord("bot", logging.ERROR, "", 0, message, (), info))


def test_a_traceback_says_where_and_what_but_quotes_no_input():
    words = " ".join(["a", "private", "confession"])
    try:
        try:
            int(words)
        except ValueError as error:
            raise KeyError(words) from error
    except KeyError as error:
        text = formatted("Update 1 failed.", error)
    assert "int(words)" in text
    assert text.index("\nValueError") < text.index("\nKeyError")
    assert words not in text


def test_tokens_and_passwords_are_blanked_whoever_logs_them():
    text = formatted(
        "GET /bot12:short/getMe, 123456:AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw, postgres://ann:p@ss@db/x"
    )
    assert text == "GET /bot***/getMe, 123456:***, postgres://***@db/x"
