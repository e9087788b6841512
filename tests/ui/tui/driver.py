"""Runs the real app without a terminal, and reads its screen back as text."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path

from rich.cells import cell_len
from textual import events

from ui.tui.app import Bulkhead

SMALL, LARGE = (80, 24), (120, 36)
TENDER = Path(__file__).with_name("tender.toml")


@asynccontextmanager
async def running(session=None, size=SMALL, language="en"):
    app = Bulkhead(session, language)
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot)
        await player.settle()
        yield player


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def screen(self):
        return self.app.screen

    @property
    def strips(self):
        return self.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    async def press(self, *keys):
        """All at once, as a quick typist would, without waiting to see what each does."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else " " if key == "space" else None))
        await self.settle()

    async def type(self, *lines):
        for line in lines:
            await self.press(*line, "enter")

    async def choose(self, label):
        """From the menu of a screen that is only a menu."""
        await self.press(*next(key for key, item in self._menu() if label in item.label))
        await self.press("enter")

    async def find(self, words):
        """Runs the best match in the command palette."""
        await self.press("ctrl+p", *words, "enter")

    async def click(self, text, times=1):
        """On the last place where these words show."""
        y, row = next((y, strip.text) for y, strip in reversed(list(enumerate(self.strips))) if text in strip.text)
        await self.pilot.click(offset=(cell_len(row[: row.rindex(text)]), y), times=times)
        await self.settle()

    async def resize(self, size):
        await self.pilot.resize_terminal(*size)
        await self.settle()

    async def settle(self):
        """Until nothing is left to handle or to draw, however long that takes on this machine."""
        calm = 0
        while calm < 2 and self.app.is_running and not self.app._exit:
            for _ in range(5):
                await asyncio.sleep(0)
            calm = 0 if self._busy() else calm + 1

    def _menu(self):
        return zip(self.screen.menu.keys, self.screen.menu.items, strict=True)

    def _busy(self):
        screen = self.screen
        if screen._callbacks or screen._dirty_widgets or screen._layout_required or self.app._resize_event:
            return True
        if any(worker.node is screen and not worker.is_finished for worker in self.app.workers):
            return True
        return any(
            not (node._message_queue.empty() and _waiting(node))
            for node in (self.app, *screen.walk_children(with_self=True))
        )


def _waiting(node):
    """Whether it is between messages, rather than in the middle of handling one."""
    step = node._task and node._task.get_coro()
    while step is not None and getattr(step, "__name__", "") != "_get_message":
        step = getattr(step, "cr_await", None)
    return step is not None
