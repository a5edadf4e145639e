import pytest

from tests.faults.process import Zygote
from tests.faults.world import world_of


@pytest.fixture(scope="session")
def zygote():
    with Zygote() as zygote:
        yield zygote


@pytest.fixture
async def world(zygote, tmp_path, database_url):
    async with world_of(zygote, tmp_path, database_url) as world:
        yield world
