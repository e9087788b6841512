"""Records the README's moving picture from the real app: `make picture`.

A bot plays the first mission with one seed after another, until a blip on the tracker is soon followed by a close
encounter. That game is played again on screen, with each of the bot's choices typed in words.
"""

import asyncio
import os
import tempfile
from pathlib import Path

from engine.ai.bots.strategies import BOTS
from engine.game.game import Game
from engine.loading.loader import load
from tests.ui.tui.animated_svg import Frame, animated_svg
from tests.ui.tui.driver import running
from ui.session import Session

TARGET = Path(__file__).parents[3] / "docs" / "images" / "game.svg"
SIZE, SEEDS = (110, 34), 300
MOVES = range(5, 8)
KEY, BEAM, GLANCE, WORD, LONGEST_READ = 0.035, 1.4 / 9, 1.0, 0.06, 4.5
"""Seconds."""


def play(adventure, seed):
    """Each move's picks, the kind of question, and whether a fresh blip showed once it was made."""
    session, bot, moves = Session.around(Game.new(adventure, seed=seed), "en"), BOTS["careful"](seed), []
    while question := session.game.question:
        picks = tuple(bot.choose(question, session.game.view))
        session.pick(*picks)  # a session answers some follow-ups by itself
        has_blip = "ping" in picks and any(not blip.age for blip in session.game.view().blips)
        moves.append((picks, question.kind, has_blip))
    return moves


def scenes_in(moves):
    """Each ends with a close encounter that the crew sit out, and has no fight, no roll to push and no move twice."""
    for end in range(max(MOVES), len(moves)):
        for start in (end - length for length in MOVES):
            picks, kinds, blips = zip(*moves[start : end + 1], strict=True)
            verbs = [ids[0].partition(":")[0] if len(ids) == 1 else "" for ids in picks[:-1]]
            is_calm = kinds[-2:] == ("encounter", "turn") and set(kinds) == {"turn", "encounter"}
            if is_calm and blips[1] and "hide" in verbs and verbs[-1] != "go" and len({*picks[:-1]}) == len(verbs):
                yield start, end


def find_scene():
    """The game as the scene opens, and the picks that play it."""
    adventure = load("cold-start")
    for seed in range(SEEDS):
        if scene := next(scenes_in(moves := play(adventure, seed)), None):
            session, (start, end) = Session.around(Game.new(adventure, seed=seed), "en"), scene
            for picks, *_ in moves[:start]:
                session.pick(*picks)
            return session, [picks for picks, *_ in moves[start:end]]
    raise SystemExit(f"None of {SEEDS} games had such a scene.")


async def record(session, moves):
    frames, poster = [], 0
    async with running(session, SIZE) as player:
        screen = player.screen
        line, tracker = screen.question_panel.line, screen.side_panel.tracker
        line.cursor_blink, line.suggester = False, None
        tracker.set_interval = lambda *_: screen.set_interval(1, pause=True)  # the beam moves only between frames

        async def shoot(seconds):
            await player.settle()
            frames.append(Frame(player.strips, seconds))

        async def read():
            while tracker.beam is not None:
                await shoot(BEAM)
                for _ in range(4):
                    tracker.advance()
            words = sum(len(told.text.split()) for told in session.log[session.fresh :])
            await shoot(min(LONGEST_READ, GLANCE + WORD * words))
            while screen.story.has_more:
                await player.press("enter")
                await shoot(LONGEST_READ - GLANCE)

        screen.skip_animation()
        await read()
        for (pick,) in moves:
            label = next(choice.label for choice in session.ask.choices if choice.id == pick)
            for key in label[0].lower() + label[1:].partition(":")[0]:
                await player.press(key)
                await shoot(KEY)
            await shoot(GLANCE / 3)
            await player.press("enter")
            if line.value:
                raise SystemExit(f"The game did not take {line.value!r}.")
            await read()
            poster = poster or (len(frames) - 1 if pick == "ping" else 0)
        await shoot(GLANCE)
        return frames, player.app.current_theme.background, poster


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["BULKHEAD_HOME"]:
        frames, ground, poster = asyncio.run(record(*find_scene()))
    size = TARGET.write_text(animated_svg(frames, ground, poster), "utf-8")
    print(f"{TARGET}: {len(frames)} frames, {sum(frame.seconds for frame in frames):.0f} s, {size // 1000} KB")
