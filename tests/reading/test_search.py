import pytest

from bot.reading.search import needles


@pytest.mark.parametrize(("word", "needle"), [("паромщиками", "аромщик"), ("ferries", "err")])
def test_the_database_is_given_most_of_a_word_and_not_a_letter(word, needle):
    assert needles(word)[0].startswith(needle)
