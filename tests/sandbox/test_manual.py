"""The story test shown in docs/sandbox.md passes as it is written."""

import re
from pathlib import Path

from bot.sandbox.stage import Stage

MANUAL = Path(__file__).parents[2] / "docs" / "sandbox.md"


async def test_the_example_story_passes(sqlite_url):
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    async with Stage(sqlite_url) as stage:
        await names["test_anyone_can_roll"](stage)
    assert stage.problems == []
