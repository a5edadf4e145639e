import asyncio
import time


async def until(condition, seconds=30):
    """For what happens in real time, in the background. The limit only keeps a failing test from hanging."""
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        await asyncio.sleep(0.005)
