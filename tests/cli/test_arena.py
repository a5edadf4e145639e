"""`understudy arena`."""

import json
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from policies.arena import WinRate, at_random, mirrored, paired


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", *arguments])


def test_a_seed_repeats_a_match_and_the_heuristic_beats_random():
    arguments = (
        "--system",
        "risus",
        "--policy",
        "heuristic",
        "--against",
        "random",
        "--pairs",
        "15",
        "--json",
    )
    result = json.loads(arena(*arguments).stdout)
    assert result == json.loads(arena(*arguments).stdout)
    assert result["fights"] == 30
    assert 0.5 < result["low"] < result["rate"] <= result["high"]


def test_the_result_is_a_sentence():
    said = arena("--size", "1", "--zones", "--pairs", "1", "--seconds", "0.005", "--against", "random").stdout
    assert said.startswith("rw 1 against 1 with zones: search beats random in ")


@pytest.mark.parametrize("system", ["risus", "rw"])
def test_a_policy_draws_a_pair_against_itself(system):
    assert paired(mirrored(system, 3, Random(1)), at_random, at_random, 5) == 0.5


def test_the_interval_is_wilsons_and_widens_when_a_pairs_fights_agree():
    apart = WinRate.of([1] * 40 + [0.5] * 10)
    assert (apart.rate, apart.low, apart.high) == pytest.approx((0.9, 0.8256, 0.9448), abs=1e-4)
    assert WinRate.of([1] * 45 + [0] * 5).low == pytest.approx(0.7864, abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--system", "risus", "--zones"), "Only RW has zones"),
        (("--size", "13"), "--size"),
        (("--seconds", "nan"), "600"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(arguments, cause):
    result = arena(*arguments)
    assert result.exit_code
    assert cause in result.stderr
