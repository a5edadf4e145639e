"""A stage for each story. The story fails if the bot crashed or Telegram had to refuse it."""

from contextlib import asynccontextmanager

import pytest

from bot.sandbox.stage import Stage


@asynccontextmanager
async def strict_stage(request, database_url):
    marker = request.node.get_closest_marker("stage")
    async with Stage(database_url, **(marker.kwargs if marker else {})) as stage:
        request.node.stage = stage
        yield stage
    assert not stage.problems, "\n".join(stage.problems)


@pytest.fixture
async def stage(request, database_url):
    async with strict_stage(request, database_url) as stage:
        yield stage


@pytest.fixture
async def sqlite_stage(request, sqlite_url):
    """For long simulations, which a second database would only make longer."""
    async with strict_stage(request, sqlite_url) as stage:
        yield stage


def pytest_configure(config):
    config.addinivalue_line("markers", "stage(**options): the seed, start or settings of a story's Stage")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A failed story shows the end of its chat."""
    report = yield
    if report.failed and hasattr(item, "stage"):
        report.sections.append(("the chat", "\n".join(map(str, item.stage.happenings[-25:]))))
    return report
