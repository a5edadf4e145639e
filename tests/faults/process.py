"""Real `understudy run` processes, for the fault tests and the benchmark."""

import asyncio
import json
import os
import signal
import subprocess
import sys
import uuid
from dataclasses import asdict
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from bot.config import Config
from tests.postgres import free_port
from tests.waiting import until


class Zygote:
    def __enter__(self):
        settings = {name.upper() for name in Config.model_fields}
        self._process = subprocess.Popen(
            [sys.executable, "-m", "tests.faults.zygote"],
            cwd=Path(__file__).parents[2],
            env={name: value for name, value in os.environ.items() if name.upper() not in settings},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        return self

    def __exit__(self, *_):
        self._process.communicate()

    def ask(self, **request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


class BotProcess:
    def __init__(self, zygote, folder, clock, settings):
        self._zygote = zygote
        self._status = f"127.0.0.1:{free_port()}"
        # Not named after its port, which the system may hand out again once this process has ended.
        self._log = folder / f"{uuid.uuid4()}.log"
        self._exit_code = None
        settings = {"STATUS_LISTEN": self._status, **settings}
        self.pid = zygote.ask(folder=str(folder), log=str(self._log), clock=asdict(clock), settings=settings)

    @property
    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    @property
    def exit_code(self):
        if self._exit_code is None:
            self._exit_code = self._zygote.ask(wait=self.pid)
        return self._exit_code

    def send(self, number):
        if self.exit_code is None:
            os.kill(self.pid, number)

    async def end(self, number=signal.SIGKILL):
        self.send(number)
        await until(lambda: self.exit_code is not None)

    async def _get(self, route):
        async with aiohttp.request("GET", f"http://{self._status}/{route}") as response:
            return await response.text()

    async def status(self):
        assert self.exit_code is None, self.log
        try:
            return json.loads(await self._get("health"))["status"]
        except aiohttp.ClientError:
            return None

    async def becomes(self, status, seconds=60):
        async with asyncio.timeout(seconds):
            while await self.status() != status:  # noqa: ASYNC110
                await asyncio.sleep(0.02)

    async def metrics(self):
        """By a sample's name and the values of its labels: `metrics["queue_depth", "inbox"]`."""
        families = text_string_to_metric_families(await self._get("metrics"))
        samples = (sample for family in families for sample in family.samples)
        return {(s.name.removeprefix("understudy_"), *s.labels.values()): s.value for s in samples}

    async def is_idle(self):
        metrics = await self.metrics()
        return not any(value for key, value in metrics.items() if key[0] == "queue_depth")
