"""The worker process, and what its failures cost."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from policies.heuristic import heuristic
from policies.odds import rough_odds
from policies.thinker import Thinker
from tests.policies.solved import RISUS, RW, solved

REQUEST = solved(RISUS)[0].request  # a small duel, which only the search calls exact
ENDLESS = solved(RW)[36].request


class Poisoned(float):
    """A thinking time that reaches the worker as text."""

    def __reduce__(self):
        return str, ("soon",)


@pytest.fixture
async def thinker():
    thinker = Thinker()
    await thinker.start()
    yield thinker
    await thinker.close()


async def searched(thinker):
    await thinker.start()
    return (await thinker.decide(REQUEST, 60))[0].exact


def running(pid):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()
    return bool(state) and not state.startswith("Z")


async def test_calls_take_turns_at_a_worker_and_each_gets_its_own_answer(thinker):
    (decision,), odds = await asyncio.gather(
        thinker.decide(REQUEST, 60), thinker.odds(REQUEST.fight, {}, 0.2)
    )
    assert decision.exact
    assert odds.chances.keys() == {"party", "enemy"}


@pytest.mark.parametrize(("workers", "seconds"), [(0, 1), (1, 0)])
async def test_with_no_workers_or_no_time_the_heuristic_answers_and_nothing_is_started(workers, seconds):
    thinker = Thinker(workers)
    assert await thinker.decide(REQUEST, seconds, 1) == heuristic(REQUEST, 1)
    assert await thinker.odds(REQUEST.fight, {}, seconds) == rough_odds(REQUEST.fight)
    await asyncio.sleep(0)
    assert not thinker.pids


async def test_the_heuristic_answers_while_the_worker_starts():
    thinker = Thinker()
    assert await thinker.decide(REQUEST, 60, 1) == heuristic(REQUEST, 1)
    assert await searched(thinker)
    (pid,) = thinker.pids
    await thinker.close()
    assert not running(pid)


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
async def test_a_killed_or_hung_worker_costs_one_heuristic_move(thinker, fault):
    (pid,) = thinker.pids
    os.kill(pid, fault)
    assert await thinker.decide(REQUEST, 0.01, 1) == heuristic(REQUEST, 1)
    assert await searched(thinker)
    assert not running(pid)


async def test_a_search_that_raises_costs_one_heuristic_move(thinker):
    assert await thinker.decide(REQUEST, Poisoned(1), 1) == heuristic(REQUEST, 1)
    assert await searched(thinker)


async def test_a_cancelled_thought_does_not_answer_the_next_question(thinker):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(thinker.decide(ENDLESS, 5), 0.05)
    assert await searched(thinker)


PARENT = """
import asyncio
from policies.thinker import Thinker
from tests.policies.test_thinker import ENDLESS

async def main():
    await (thinker := Thinker()).start()
    asyncio.get_running_loop().call_later(0.1, lambda: print(*thinker.pids, flush=True))
    await thinker.decide(ENDLESS, 600)

asyncio.run(main())
"""


async def test_a_worker_in_mid_thought_exits_with_its_killed_parent():
    root = Path(__file__).parents[2]
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", PARENT, stdout=subprocess.PIPE, cwd=root
    )
    pid = int(await parent.stdout.readline())
    assert running(pid)
    parent.kill()
    await parent.wait()
    for _ in range(300):
        if not running(pid):
            return
        await asyncio.sleep(0.1)
    pytest.fail("the worker outlived its parent")
