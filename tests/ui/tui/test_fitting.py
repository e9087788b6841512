"""The deck plan is on screen, and whole, at every size."""

import re

import pytest
from msgspec.structs import replace

from engine.world.view import BorderView, Scoreboard
from tests.ui.tui.driver import SMALL, running
from tests.ui.tui.tableau import ACTION, COMBAT, STEALTH, Posed, ask, choice, prose, words, zone
from ui.tui.drawing.deck_plan import Plan
from ui.tui.widgets.deck_plan import DeckPlan

CROWDED = replace(
    COMBAT,
    crew=(*COMBAT.crew, *(replace(COMBAT.crew[1], id=f"extra{number}") for number in range(2))),
    board=Scoreboard(order=COMBAT.board.order * 2),
)
LONG = ask(
    "Well?",
    *(choice(number, f"Run a very long way to room number {number}, or further") for number in range(1, 9)),
    more=tuple((f"Group {group}", [choice(10 + 4 * group + n, "Peek") for n in range(4)]) for group in range(9)),
)


def plan_of(player):
    return "\n".join(row.plain for row in player.screen.side_panel.plan.rows)


@pytest.mark.parametrize("keys", [(), ("0", "enter")])
async def test_a_crowded_fight_on_a_small_screen_shows_every_way_to_run(keys):
    async with running(Posed(view=CROWDED, question=LONG), SMALL) as player:
        await player.press(*keys)
        assert [name for name in ("@!", "galley", "bunk", "cargo", "boat") if name not in plan_of(player)] == []


async def test_from_110_columns_a_deck_four_rooms_wide_is_whole():
    async with running(Posed(view=COMBAT, question=ACTION)) as player:
        for size in ((110, 24), (110, 36), (115, 31), (120, 36), (200, 50)):
            await player.resize(size)
            assert "bunk" in plan_of(player)
            assert re.search(r"store +[╎)]", plan_of(player))


@pytest.mark.parametrize("here", range(9))
@pytest.mark.parametrize("height", [5, 9, 20])
def test_no_room_is_cut_in_two_at_any_width(here, height, monkeypatch):
    rooms = tuple(zone(f"r{x}", x, 0) for x in range(9))
    ways = tuple(BorderView((f"r{x}", f"r{x + 1}"), "open", "open") for x in range(8))
    empty = dict.fromkeys(("crew", "contacts", "blips", "sounds", "objectives"), ())
    window = DeckPlan()
    window.plan = Plan.of(replace(STEALTH, zones=rooms, borders=ways, zone=f"r{here}", **empty), words())
    for width in range(35, 84):
        monkeypatch.setattr(DeckPlan, "size", (width, height))
        drawn = "\n".join(row.plain for row in window.draw(width, height))
        assert all(f"r{x}" in drawn for x in (here - 1, here, here + 1) if 0 <= x < 9)
        assert len(re.findall(r"[┌┏\[]", drawn)) == len(re.findall(r"[┐┓\]]", drawn)) == len(re.findall(r"r\d", drawn))


async def test_a_hazard_is_marked_on_the_plan_and_named_on_the_map():
    zones = tuple(replace(one, hazards=(prose("fire"),) * (one.id == STEALTH.zone)) for one in STEALTH.zones)
    async with running(Posed(view=replace(STEALTH, zones=zones))) as player:
        assert "@∆" in plan_of(player)
        await player.press("f2")
        assert "∆ fire" in player.text
