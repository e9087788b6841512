"""The page in Chromium, driven as a player would drive it."""

import os
import shutil
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
PATIENCE_MS = 30_000
_QUIET = ("disable-gpu", "disable-quic", "no-first-run", "disable-background-networking", "disable-component-update")
_OVERFLOWING = """() => [...document.querySelectorAll("html, #game, nav, #scroller, #page-body, .about")]
    .filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.id || one.className || one.tagName)"""


@contextmanager
def chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    assert program, "These tests need Chromium. Put it on PATH, or name it in CHROMIUM."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[f"--{flag}" for flag in _QUIET])


class Screen:
    """Notes every script error, breach of the content security policy, and request to another host."""

    def __init__(self, browser, link, device=PHONE, *, prepare=None, **options):
        self.context = browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **device, **options})
        self.context.set_default_timeout(PATIENCE_MS)
        self.page, self.faults, home = self.context.new_page(), [], link.partition("#")[0]
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: request.url.startswith(home) or self.faults.append(request.url))
        if prepare:
            prepare(self.page)
        self.page.goto(link)
        self("#asked, #refusal:not(:empty)").wait_for()

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.faults.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        within = self("#page") if self("#page").is_visible() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def settle(self):
        expect(self("#question")).not_to_have_attribute("aria-busy", "true")

    def tap(self, *ids):
        """Opens the further choices if need be."""
        for id_ in ids:
            choice = self(f'.choice[data-id="{id_}"]')
            if not choice.count():
                self(".more").tap()
            if not choice.is_visible():
                self("details").filter(has=choice).locator("summary").tap()
            choice.tap()
            self.settle()

    def type(self, text):
        self("#line").fill(text)
        self("#line").press("Enter")
        self.settle()

    def open(self, name):
        """The page that this button of the bar opens."""
        self.page.keyboard.press("Escape")
        self.button(name).click()
        return self("#page")

    def check(self):
        """Nothing that axe objects to, and nothing wider than the screen."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((one) => one.finished))")
        results = Axe().run(self.page)
        assert not results.violations_count, results.generate_report()
        assert self.page.evaluate(_OVERFLOWING) == []
