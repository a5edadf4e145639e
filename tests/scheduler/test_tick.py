import asyncio
from datetime import datetime, timedelta

import pytest

from scheduler.clock import ManualClock
from scheduler.tick import every
from tests.waiting import until


async def test_sweeps_repeat_without_overlapping_until_one_fails():
    steps = []

    async def slow_sweep():
        steps.append("begin")
        await asyncio.sleep(0.03)
        steps.append("end")
        if len(steps) == 6:
            raise ConnectionError

    with pytest.raises(ConnectionError):
        await every(0.01, slow_sweep)
    assert steps == ["begin", "end"] * 3


async def test_sleeping_on_the_manual_clock_brings_no_deadline_nearer():
    clock = ManualClock(1000)
    await asyncio.gather(clock.sleep(3600), clock.sleep(60))
    assert (clock.now(), clock.monotonic()) == (1000, 3600)
    clock.advance_to(1010)
    assert (clock.now(), clock.monotonic()) == (1010, 3610)


async def test_the_tick_goes_on_when_the_clock_steps_back(monkeypatch):
    class AnHourBehind(datetime):
        @classmethod
        def now(cls, zone):
            return datetime.now(zone) - timedelta(hours=1)

    sweeps = []

    async def sweep():
        sweeps.append(True)
        for module in ("schedulers.base", "triggers.interval"):
            monkeypatch.setattr(f"apscheduler.{module}.datetime", AnHourBehind)

    ticking = asyncio.create_task(every(0.01, sweep))
    await until(lambda: len(sweeps) > 5)
    ticking.cancel()
