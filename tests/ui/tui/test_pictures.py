"""Each main screen at both sizes, with the facts that it is there to tell."""

from datetime import datetime
from pathlib import Path

import pytest
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from engine.narration.narrator import Line
from saves.format import SaveSummary
from saves.listing import Listed
from tests.ui.tui.driver import LARGE, SMALL, running
from tests.ui.tui.tableau import ACTION, COMBAT, DEBRIEF, SPEND, STORY, Posed, prose
from ui.lobby.game_setup import SetUp
from ui.settings import Settings, save_settings
from ui.tui.screens.forms import FormScreen

SAVES = [
    Listed(
        Path("calm.save"),
        datetime(2031, 3, 9, 21, 40),
        SaveSummary("calm", prose("Dead Calm"), 6, 1, 2, False, None),
        None,
    ),
    Listed(
        Path("old.save"),
        datetime(2031, 3, 2, 8, 5),
        SaveSummary("calm", prose("Dead Calm"), 19, 3, 1, True, "loss"),
        None,
    ),
    Listed(Path("torn.save"), datetime(2031, 1, 1, 0, 0), None, None),
]
PINGED = (*STORY[:-1], Line("ping", STORY[-1].text, "cue"))
OVER = {"question": None, "ending": DEBRIEF.ending}

SCREENS = {
    "title": (None, [], ["Continue", "Dead Calm · Turn 6 · 2 players"]),
    "saves": (None, ["6", "enter"], ["Lost · One life", "2031-03-09 21:40", "torn.save · Cannot be read"]),
    "settings": (None, ["7", "enter"], ["English", "Amber"]),
    "stealth": ({}, [], ["Turn 6", "Air 14", "Restart the pumps.", "▐6✓▌", "72%", "More (4)", "Trembling"]),
    "tracker": ({"log": PINGED}, [], ["◉ 2 NE", "pump room", "Movement: pump room."]),
    "more": ({}, ["0", "enter"], ["DOORS", "10 Send Tanaka somewhere"]),
    "combat": ({"view": COMBAT, "question": ACTION}, [], ["COMBAT", "Round 2", "▸  4 Marsh", "Engaged: stalker"]),
    "spending": ({"view": COMBAT, "question": SPEND}, ["2", "enter"], ["✓ Pin it down", "3 Done"]),
    "map": ({}, ["f2", "up", "right"], ["PUMP ROOM", "Blip (this Turn)", "★ Restart the pumps."]),
    "sheet": ({}, ["f3"], ["3/4", "flare ×2", "motion tracker · in hand", "Bring the sample home."]),
    "objectives": ({}, ["f4"], ["★ Restart the pumps. · pump room", "✓ Wake the others.", "optional"]),
    "help": ({}, ["f1"], ["takes the Turn · 7 dice · 72%", "The hatch is sealed."]),
    "palette": ({}, ["ctrl+p"], ["Help", "F1", "Search the corridor", "72%", "Send Tanaka somewhere"]),
    "keys": (None, ["7", "enter", "9", "enter"], ["The whole map", "Ctrl+P", "Shift+↑"]),
    "pause": ({}, ["escape"], ["DEAD CALM", "Undo"]),
    "hand-over": ({"question": None, "hand_over": "p2", "seats": ("p1", "p2")}, ["1", "enter"], ["Player 2 (Ilves)"]),
    "debrief": (
        OVER,
        [],
        [
            "TWO SEATS EMPTY",
            "1 of 2 came through",
            "Marsh never flies again",
            "† Ilves",
            "not achieved: Bring the sample home.",
        ],
    ),
    "replay": (OVER, ["enter", "right"], ["TURN 2 OF 3", "stalker: pump room"]),
}


class Picture(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


@pytest.mark.parametrize("name", SCREENS)
async def test_screen(name, snapshot, monkeypatch):
    pose, keys, facts = SCREENS[name]
    save_settings(Settings(animations=False))
    for module in ("title", "saves"):
        monkeypatch.setattr(f"ui.tui.screens.{module}.list_saves", lambda *_: SAVES)
    async with running(None if pose is None else Posed(**pose), SMALL) as player:
        for key in keys:
            await player.press(key)
        pictures = [player.text]
        await player.resize(LARGE)
        pictures.append(player.text)
    assert [fact for fact in facts for picture in pictures if fact not in picture] == []
    assert "\n\n\n".join(pictures) + "\n" == snapshot(extension_class=Picture)


async def test_set_up(adventure, snapshot):
    async with running() as player:
        player.screen.open(FormScreen(SetUp(adventure, "en")))
        await player.settle()
        await player.choose("Bo")
        pictures = [player.text]
        await player.resize(LARGE)
        pictures.append(player.text)
    assert all(fact in picture for fact in ("2 players", "Player 2", "Normal") for picture in pictures)
    assert "\n\n\n".join(pictures) + "\n" == snapshot(extension_class=Picture)
