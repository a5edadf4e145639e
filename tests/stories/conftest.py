"""A stage for each story. The story fails if the bot crashed or Telegram had to refuse it."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

import pytest

from bot.sandbox.stage import Stage
from bot.store.database import connect
from bot.store.schema import migrate
from tests.stories.tables import seated


def migrated(url):
    """Making the tables takes as long as a whole story, so stories start from a copy."""

    async def run():
        async with connect(url) as database:
            await migrate(database)

    with ThreadPoolExecutor(1) as thread:  # an event loop may be running in this one
        thread.submit(asyncio.run, run()).result()
    return url


@pytest.fixture(scope="session")
def sqlite_tables(tmp_path_factory):
    return migrated(f"sqlite://{tmp_path_factory.mktemp('tables') / 'empty'}").removeprefix("sqlite://")


@pytest.fixture(scope="session")
def postgres_tables(postgres):
    return migrated(postgres.new_database()).rpartition("/")[2]


@pytest.fixture
def sqlite_url(sqlite_url, sqlite_tables):
    shutil.copy(sqlite_tables, sqlite_url.removeprefix("sqlite://"))
    return sqlite_url


@pytest.fixture
def postgres_url(postgres, postgres_tables):
    url = postgres.new_database(like=postgres_tables)
    yield url
    postgres.drop_database(url)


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


@pytest.fixture
async def free(sqlite_stage):
    return await seated(sqlite_stage, "free")


def pytest_configure(config):
    config.addinivalue_line("markers", "stage(**options): the seed, start or settings of a story's Stage")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """A failed story shows the end of its chat."""
    report = yield
    if report.failed and hasattr(item, "stage"):
        report.sections.append(("the chat", "\n".join(map(str, item.stage.happenings[-25:]))))
    return report
