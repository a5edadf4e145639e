"""Both languages are complete, agree with each other, and cover all that the code can say."""

import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from bot.handlers.registry import commands, typed_names
from bot.views.events import SILENT
from bot.views.wording import LANGUAGES, Html, Wording, message_names, resources
from engine.names import fold

ROOT = Path(__file__).parents[2]


class Parts(Visitor):
    def __init__(self, node):
        self.variables, self.selections = set(), []
        self.visit(node)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_SelectExpression(self, node):
        self.selections.append({getattr(variant.key, "name", None) for variant in node.variants})
        self.generic_visit(node)


def messages(language):
    entries = [entry for resource in resources(language) for entry in resource.body]
    assert not [entry for entry in entries if isinstance(entry, fluent.Junk)]
    return {entry.id.name: entry for entry in entries if isinstance(entry, fluent.Message)}


def literals(*callees):
    """The first string given to any call of these functions in the source."""
    for path in (
        path for package in ("engine", "bot", "policies") for path in (ROOT / package).rglob("*.py")
    ):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and re.fullmatch("|".join(callees), ast.unparse(node.func)):
                texts = [
                    a.value for a in node.args if isinstance(a, ast.Constant) and isinstance(a.value, str)
                ]
                yield from texts[:1]


def test_both_languages_have_the_same_messages_once_each():
    english, russian = message_names("en"), message_names("ru")
    assert sorted(english) == sorted(russian) == sorted(set(english))


def test_a_translation_uses_no_fact_that_the_english_does_not_get():
    english = messages("en")
    for name, message in messages("ru").items():
        assert Parts(message).variables <= Parts(english[name]).variables, name


def test_russian_plurals_have_all_their_forms():
    for name, message in messages("ru").items():
        for keys in Parts(message).selections:
            assert "one" not in keys or ("few" in keys and keys & {"many", "other"}), name


def test_every_refusal_event_and_message_in_the_source_has_its_words():
    needed = {f"refusal-{reason}" for reason in literals("Invalid", "Illegal", "Ambiguous")}
    needed |= set(literals("event", "kind", r"(\w+\.)?say(\.label)?")) - SILENT
    assert len(needed) > 400
    assert {key.partition(".")[0] for key in needed} - {"refusal-usage", ""} <= set(message_names("en"))


def test_every_button_gives_a_command_that_exists():
    named = set()
    for path in (ROOT / "bot").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("button", "one", "context.ask"):
                named |= set(re.findall(r"^f?'(\w+)[ ']", ast.unparse(node.args[1])))
    assert len(named) > 30 and named <= set(commands())


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_a_description_that_fits_the_menu(language):
    say = Wording(language)
    for spec in (spec for spec in commands().values() if spec.section):
        assert 0 < len(say.label(f"command-{spec.name}")) <= 256
        assert re.fullmatch("[a-z0-9_]{1,32}", spec.name)


def test_every_command_has_a_russian_alias_of_its_own():
    typed = [spec for spec in commands().values() if spec.section]
    for spec in typed:
        keys = [
            (Wording(code), f"command-{spec.name}.{key}") for code in LANGUAGES for key in ("alias", "also")
        ]
        names = " ".join(say.label(key) for say, key in keys if say.has(key)).split()
        assert names and all(typed_names()[fold(name)] is spec for name in names)


def test_facts_are_text_unless_they_are_our_own_markup():
    say = Wording("en")
    assert "&lt;b&gt;Kit &amp; { $who }" in say("passed", who="<b>Kit & { $who }")
    assert "<i>Kit</i>" in say("passed", who=Html("<i>Kit</i>"))


def test_a_long_text_is_not_cut_short():
    assert Wording("en")("whisper-to-gm", who="Ann", text="<" * 3000).count("&lt;") == 3000


@pytest.mark.parametrize(
    ("days", "said"), [(1, "1 день"), (2, "2 дня"), (5, "5 дней"), (11, "11 дней"), (21, "21 день")]
)
def test_russian_numbers_agree(days, said):
    assert Wording("ru").duration(days * 86400) == said
