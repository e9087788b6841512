"""A close encounter on the screen."""

import pytest
from msgspec.structs import replace

from engine.core.phrases import say
from engine.world.view import EncounterView, HidingPlaceView
from tests.ui.tui.driver import LARGE, SMALL, running
from tests.ui.tui.tableau import STEALTH, Posed


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_banner_and_the_side_panel_show_the_search(size):
    places = (("entrance", "searched", False), ("cover", "next", False), ("far-end", "unsearched", True))
    views = tuple(HidingPlaceView(say("hiding-place", place=id_, cover=""), *rest) for id_, *rest in places)
    view = replace(STEALTH, encounter=EncounterView(STEALTH.crew[0].name, views, last_search=True))
    async with running(Posed(view=view), size) as player:
        for text in ("CLOSE ENCOUNTER", "× near the entrance", "▸ in the deepest shadow", "◉ You", "its last look"):
            assert text in player.text
