"""From a key press to the redrawn screen, autosave included, early in a game and with a long log; and its memory."""

import sys
from itertools import count
from statistics import quantiles

from engine.ai.bots.strategies import BOTS
from engine.loading.loader import load
from engine.story.events import Said
from tests.bench.ratio import FLAGSHIP, Ratio
from tests.terminal import BULKHEAD, Terminal
from ui.session import Session
from ui.settings import Settings, save_settings

ENTRIES, PRESSES, PRESSES_A_GAME = 5000, 300, 50
MOST_MEMORY = 150
BARE_APP = f"""
from textual.app import App
from textual.widgets import RichLog

class Bare(App):
    def compose(self):
        yield RichLog(wrap=True)

    def on_mount(self):
        for _ in range({ENTRIES}):
            self.on_key()
        self.query_one(RichLog).write("Ready")

    def on_key(self):
        self.query_one(RichLog).write("Something heavy sets its feet down with care, somewhere beyond the gallery.")

Bare().run()
"""
PAGE_DOWN = "\x1b[6~"


def begun(seed, entries):
    session = Session.new(load(FLAGSHIP), language="en", seed=seed)
    with session.game.editing() as world:
        for _ in range(entries):
            world.emit(Said(world.scenario.title))
    session.command("wait")
    session.close()
    return session.path


def presses(seed, bare):
    """The careful bot's answers, typed into two games that differ only in their logs. The closing Enter is timed.

    The three programs take turns, so that whatever else the machine is doing slows them alike.
    """
    saves, bot = [begun(seed, entries) for entries in (0, ENTRIES)], BOTS["careful"](seed)
    script = Session.review(saves[0])
    with Terminal([*BULKHEAD, "resume", saves[0]]) as early, Terminal([*BULKHEAD, "resume", saves[1]]) as late:
        for game in (early, late):
            game.until("Turn ")
            game.until_still()
        for _ in range(PRESSES_A_GAME):
            if not script.ask:
                break
            pick = bot.choose(script.game.question, script.game.view)[0]
            number = next(str(choice.number) for choice in script.ask.choices if choice.id == pick)
            script.pick(pick)
            yield bare.press("x"), answer(early, number), answer(late, number), late.peak_memory()
    for save in saves:
        assert Session.review(save).view == script.view, "the keys did not play the game"


def answer(game, number):
    game.press(PAGE_DOWN * 5 + number)  # no answer is taken while a secret is unread
    return game.press("\r")


def ratios():
    save_settings(Settings(animations=False))  # or the screen would not be still until the tracker's sweep is over
    samples, seeds = [], count()
    with Terminal([sys.executable, "-c", BARE_APP]) as bare:
        bare.until("Ready")
        bare.until_still()
        while len(samples) < PRESSES:
            samples += presses(next(seeds), bare)
    *times, memory = zip(*samples, strict=True)
    yardstick, early, late = (quantiles(column, n=20)[-1] for column in times)
    what = f"Key press to screen, 95th percentile, {ENTRIES:,} log entries"
    yield Ratio(what, late, "A bare app adding a `RichLog` line", yardstick, "ms", at_most=1.5)
    yield Ratio("The same", late, "With a new log", early, "ms", at_most=1.1)
    yield Ratio("Memory in play, with that log", max(memory), "The limit", MOST_MEMORY, "MB", at_most=1)
