"""Databases for every test that needs one, and the rule that CI skips nothing."""

import gc
import os

import pytest

from tests.postgres import HOW_TO_GET_IT, Postgres, binaries


@pytest.fixture(scope="session")
def postgres():
    """One server for each xdist worker, started when it is first needed."""
    if binaries() is None:
        pytest.skip(HOW_TO_GET_IT)
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    url = postgres.new_database()
    yield url
    postgres.drop_database(url)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite://{tmp_path / 'understudy.sqlite3'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a worker often waits for its database."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """aiogram's models last as long as the run, so the collector need not keep walking them."""
    gc.freeze()
    gc.set_threshold(50_000)


def _fail_a_skip_in_ci(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI") == "true":
        report.outcome = "failed"
        report.longrepr = f"CI allows no skips. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_a_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_a_skip_in_ci((yield))
