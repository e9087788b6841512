import pytest

from tests.browser.screens import Screen, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Opens links, and fails the test if any of those pages has had a fault."""
    screens = []

    def open_(link, *device, **options):
        screens.append(Screen(browser, link, *device, **options))
        return screens[-1]

    yield open_
    for screen in screens:
        screen.context.close()
    assert [fault for screen in screens for fault in screen.faults] == []
