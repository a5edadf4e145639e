"""`understudy advise`."""

import json
import re
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.policies.solved import RISUS, RW

RISUS_LINE, RW_LINE = (json.loads(file.read_text().splitlines()[0]) for file in (RISUS, RW))
RISUS, RW = RISUS_LINE["position"], RW_LINE["position"]
DOCS = Path(__file__).parents[2] / "docs" / "advise.md"


def advise(text, *options):
    return CliRunner().invoke(app, ["advise", *options, "-"], input=text)


def answers(text, *options):
    result = advise(text, "--json", "--policy", "heuristic", *options)
    return [
        {k: v for k, v in json.loads(line).items() if k != "seconds"} for line in result.stdout.splitlines()
    ]


def changed(position, first=(), second=(), **keys):
    position = deepcopy(position) | keys
    position["fighters"][0].update(first)
    position["fighters"][1].update(second)
    return json.dumps(position)


def test_each_line_gets_its_mix_and_exact_value():
    result = advise(f"{json.dumps(RISUS)}\n{json.dumps(RW)}\n", "--json", "--seconds", "60")
    risus, rw = map(json.loads, result.stdout.splitlines())
    assert list(rw) == ["mix", "value", "exact", "seconds"]
    assert rw["mix"] == [{"move": {"kind": "reroll", "sacrifice": 1, "die": 3}, "p": 1.0}]
    assert (risus["value"], rw["value"]) == (RISUS_LINE["reference"]["value"], RW_LINE["reference"]["value"])
    assert (risus["exact"], rw["exact"], result.exit_code) == (True, True, 0)


def test_the_table_marks_estimates_and_keeps_names_as_text():
    said = advise(changed(RW, second={"id": "[bold]b:smile:"}), "--policy", "heuristic").stdout
    assert "estimated" in said
    assert re.search(r"attack \[bold\]b:smile: with the 5, taking 1 4 +≈\d", said)


@pytest.mark.parametrize(
    "saved",
    [
        lambda line: b"\xef\xbb\xbf" + line.encode() + b"\r\n\r\n",
        lambda line: f"\n{line}\r".encode("utf-16"),
        lambda line: json.dumps(json.loads(line), indent=2),
        lambda line: json.dumps([json.loads(line)], indent=2),
        lambda line: line.replace("Hunter", "Механик 👨\u200d🔧"),
        lambda line: f'{{"size": "small", "position": {line}}}',
        lambda line: line.replace('"health": 2', '"health": "2"').replace("[5, 3, 1]", "[1.0, 5, 3]"),
    ],
)
def test_a_position_reads_the_same_however_it_was_saved(saved):
    assert answers(saved(json.dumps(RW))) == answers(json.dumps(RW)) != []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"system": "rw",', "not JSON: expecting property name"),
        ("[" * 100_000 + "1", "a position is an object"),
        ('{"a":' * 100_000, "nesting is too big"),
        ('{"system": "chess"}', '"system" is "risus" or "rw"'),
        ('{"system": "rw", "system": "rw"}', "'system' stands twice"),
        ('{"system": "rw", "actor": "a"}', "fighters is missing"),
        (changed(RW, actor="z"), "the actor is 'z', but must be one of 'a', 'b'"),
        (changed(RW, stance="brave"), "stance is 'brave': should be 'bold', 'steady' or 'careful'"),
        (changed(RW, {"hand": [7]}), "fighters[0].hand[0] is 7: should be less than or equal to 6"),
        (changed(RW, {"hand": []}), "the hand of a is empty"),
        (changed(RW, {"health": True}), "fighters[0].health is True: a number is wanted"),
        (changed(RW, {"active": "Cook"}), "the active trait of a is 'Cook'"),
        (changed(RW, {"defense": [1]}), "fighters[0].defense is not a known key"),
        (changed(RW, {"zone": 2}, cover=[0, 1]), "the zone of a is 2"),
        (changed(RW, second={"id": "A"}), "two fighters have the id"),
        (changed(RW, second={"side": "party"}), "the fight is over"),
        (changed(RW, plan={"target": "a"}), "plan.target is 'a'"),
        (changed(RISUS, {"cliches": [{"name": "V", "dice": 51}]}), "less than or equal to 50"),
        (changed(RISUS, fitting=["Poet"]), "no cliché of a can be used"),
        (
            changed(RISUS, {"order": {"kind": "flee", "cliche": "Viking", "pump": 3}}),
            "order of a is not legal",
        ),
    ],
    ids=lambda text: text[-30:],
)
def test_a_bad_position_gets_its_line_and_cause_and_the_rest_are_answered(line, cause):
    result = advise(f"\n{json.dumps(RW)}\n{line}\n{json.dumps(RW)}\n", "--json", "--seconds", "0")
    assert result.stderr.startswith("line 3: ")
    assert cause in result.stderr
    assert ["mix" in json.loads(answer) for answer in result.stdout.splitlines()] == [True, False, True]
    assert result.exit_code == 1


def test_another_encoding_is_refused_rather_than_misread():
    assert "not UTF-8" in advise(json.dumps(RW).replace("Hunter", "Охотник").encode("cp1251")).stderr


def test_a_missing_or_empty_file_is_said_to_be_so(tmp_path):
    assert "Cannot read" in CliRunner().invoke(app, ["advise", str(tmp_path / "none.jsonl")]).stderr
    assert "no position" in advise("\n").stderr


@pytest.mark.parametrize(
    ("line", "move"),
    [
        (changed(RW, second={"zone": 1, "weapon_type": 3, "hand": [1, 2]}), {"kind": "move", "zone": 1}),
        (changed(RW, cover=[2], plan={"cover": True}), {"kind": "cover"}),
        (changed(RW, {"active": None, "hand": []}), {"kind": "enter", "trait": "Hunter"}),
        (changed(RW, second={"health": 1}, attack="each"), {"kind": "attack", "die": 5, "take": [1, 3, 4]}),
        (changed(RW, flee_target=3, orders={"flee_at": 2}), {"kind": "flee"}),
        (
            changed(
                RW,
                {"items": [{"name": "Rifle", "weapon_type": 3}]},
                {"zone": 3},
                plan={"zone": 0, "target": "b"},
            ),
            {"kind": "equip", "item": "Rifle"},
        ),
        (changed(RISUS, fitting=["gambler"]), {"cliche": "Gambler"}),
        (changed(RISUS, fitting=["Poet"], free_dice=True), {"cliche": "🎲"}),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_optional_keys_reach_the_policy(line, move):
    assert move.items() <= answers(line)[0]["mix"][0]["move"].items()


def test_the_manuals_example_prints_what_it_shows():
    position, printed = re.findall(r"```(?:json|text)\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[:2]
    assert advise(position, "--seconds", "60").stdout.split() == printed.split()


def test_advising_does_not_wait_for_aiogram_to_load():
    code = "import sys, bot.cli; bot.cli.app(['advise', '-'], standalone_mode=False); print(*sys.modules)"
    run = subprocess.run(
        [sys.executable, "-c", code], input=json.dumps(RISUS), capture_output=True, text=True
    )
    assert "policies.search" in run.stdout.split()
    assert "aiogram" not in run.stdout.split()
