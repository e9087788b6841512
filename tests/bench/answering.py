"""From a key press to the redrawn screen, autosave included, early in a game and with a long log."""

import asyncio
import time
from statistics import quantiles

from textual.app import App
from textual.widgets import RichLog

from engine.ai.bots import BOTS
from engine.content.loader import load
from engine.story.events import Said
from tests.bench.ratio import FLAGSHIP, Ratio
from tests.ui.tui.driver import LARGE, Player, running
from ui.session import Session

ENTRIES, PRESSES, GAMES = 5000, 40, 5


class BareLog(App):
    def compose(self):
        yield RichLog(wrap=True)

    def on_mount(self):
        for _ in range(ENTRIES):
            self.on_key()

    def on_key(self):
        self.query_one(RichLog).write("Something heavy sets its feet down with care, somewhere beyond the gallery.")


async def timed(player, key):
    began = time.perf_counter()
    await player.press(key)
    return (time.perf_counter() - began) * 1000


async def bare():
    app = BareLog()
    async with app.run_test(size=LARGE) as pilot:
        player = Player(app, pilot)
        await player.settle()
        return [await timed(player, "x") for _ in range(PRESSES * GAMES)]


async def played(seed, entries):
    """The careful bot's answers, typed as numbers. Only the closing Enter is timed."""
    session, bot, times = Session.new(load(FLAGSHIP), language="en", seed=seed), BOTS["careful"](seed), []
    with session.game.backstage() as table:
        for _ in range(entries):
            table.emit(Said(table.scenario.title))
    session.command("wait")
    async with running(session, LARGE) as player:
        while len(times) < PRESSES and session.ask:
            pick = bot.choose(session.game.question, session.game.view)[0]
            await player.press(*next(str(one.number) for one in session.ask.choices if one.option.id == pick))
            times.append(await timed(player, "enter"))
    return times


def slowest(times):
    return quantiles(times, n=20)[-1]


def ratios():
    yardstick = slowest(asyncio.run(bare()))
    early, late = (
        slowest([took for seed in range(GAMES) for took in asyncio.run(played(seed, entries))])
        for entries in (0, ENTRIES)
    )
    what = f"Key press to screen, 95th percentile, {ENTRIES:,} log entries"
    yield Ratio(what, late, "A bare app adding a `RichLog` line", yardstick, "ms", at_most=5)
    yield Ratio("The same", late, "With a new log", early, "ms", at_most=1.1)
