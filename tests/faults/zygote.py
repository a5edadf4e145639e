"""Starts `understudy` processes by forking, so that 200 restarts do not import aiogram 200 times.

Each line of input asks for a process or for its exit code, and gets a line of output.
Given such a request as an argument, it becomes that process itself.
The only thing changed in a child is the clock, which the test and its stand-in share.
"""

import asyncio
import json
import os
import signal
import sys
import time
from dataclasses import dataclass


@dataclass
class WarpedClock:
    """Runs `speed` times as fast as the system's, and read `start` when the system's read `origin`."""

    start: float
    speed: float
    origin: float

    def now(self):
        return self.start + (time.time() - self.origin) * self.speed

    def monotonic(self):
        return time.monotonic() * self.speed

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / self.speed)


def become_the_bot(request):
    import scheduler.clock
    from bot.cli import main

    for number, name in enumerate((os.devnull, request["log"], request["log"])):
        os.dup2(os.open(name, os.O_RDWR | os.O_APPEND | os.O_CREAT), number)
    os.chdir(request["folder"])
    os.environ.update(request["settings"])
    scheduler.clock.SystemClock = lambda: WarpedClock(**request["clock"])
    sys.argv = ["understudy", "run"]
    main()


def serve():
    import bot.app
    import bot.runtime.process  # noqa: F401
    from bot.handlers.registry import commands
    from bot.views.wording import LANGUAGES, bundle

    commands()
    for language in LANGUAGES:
        bundle(language)

    children = set()
    try:
        for line in sys.stdin:
            request = json.loads(line)
            if "wait" in request:
                pid, status = os.waitpid(request["wait"], os.WNOHANG)
                children.discard(pid)
                answer = os.waitstatus_to_exitcode(status) if pid else None
            elif answer := os.fork():
                children.add(answer)
            else:
                children.clear()
                become_the_bot(request)
                return
            print(json.dumps(answer), flush=True)
    finally:
        for pid in children:
            os.kill(pid, signal.SIGKILL)


if __name__ == "__main__":
    become_the_bot(json.loads(sys.argv[1])) if sys.argv[1:] else serve()
