import asyncio
import inspect

import pytest

from engine.loading.loader import load
from tests.ui.tui.driver import TENDER
from ui.session import Session


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Lets a test of the screens be an `async def`."""
    test = pyfuncitem.obj
    if not inspect.iscoroutinefunction(test):
        return None
    asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
    return True


@pytest.fixture(autouse=True)
def no_wait_between_frames(monkeypatch):
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 1 / 10_000)


@pytest.fixture(scope="session")
def adventure():
    return load(TENDER)


@pytest.fixture
def session(adventure):
    with Session.new(adventure, language="en", seed=1) as solo:
        yield solo
