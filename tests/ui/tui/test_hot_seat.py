"""Two players on one keyboard, each with a marker word in their agenda."""

import pytest

from tests.ui.outpost import begin, outpost
from tests.ui.session.host.test_briefing import in_act_two
from tests.ui.tui.driver import running
from ui.session import Session


@pytest.fixture
def pair(adventure):
    with Session.new(adventure, language="en", seed=1, players=2) as session:
        yield session


async def everything_in_reach(player):
    """The scrollback, the input history and every page."""
    seen = []
    for keys in (["pageup"] * 9, ["up"], ["up"]):
        await player.press(*keys)
        seen.append(player.text)
    for key, pages in (("f3", 3), ("f4", 2)):
        await player.press(key)
        for _ in range(pages):
            seen.append(player.text)
            await player.press("right")
        await player.press("escape")
    await player.press("ctrl+u")
    return "\n".join(seen)


async def test_a_secret_shows_only_after_its_owner_has_taken_the_keyboard(pair):
    async with running(pair) as player:
        assert "MARIGOLD" not in await everything_in_reach(player)
        await player.press("1", "enter", "enter")
        await player.press("enter", "escape", "1")
        assert "look away" in player.text
        await player.press("space")
        assert "MARIGOLD" in player.text


async def test_the_next_player_can_reach_neither_the_secret_nor_the_typing_of_the_last(pair):
    async with running(pair) as player:
        await player.type("1")
        await player.press("space")
        await player.type("ask about the MARIGOLD", "split up from Bo", "wait")
        assert pair.hand_over == "p2"
        await player.type("1")
        assert "Bo" in player.text
        assert "MARIGOLD" not in player.text
        await player.press("space")
        seen = await everything_in_reach(player)
        assert "LARKSPUR" in seen
        assert "MARIGOLD" not in seen


async def test_the_others_are_told_when_they_can_look_again(pair):
    async with running(pair) as player:
        await player.type("1")
        await player.press("space")
        await player.type("look")
        assert "look again" not in player.text
        await player.type("go to hall")
        assert ("can look again" in player.text, "MARIGOLD" in player.text) == (True, False)


async def test_a_friend_joins_and_leaves_from_the_menu(session):
    async with running(session) as player:
        await player.press("escape")
        await player.choose("Players")
        await player.choose("joins as Bo")
        assert [mate.played for mate in session.view.crew] == [True, True]
        await player.press("escape")
        await player.choose("Players")
        await player.choose("play Bo")
        assert "Only the player of Bo" in player.text
        await player.press("escape", "escape")
        await player.type("wait", "1")
        await player.press("space")
        await player.press("escape")
        await player.choose("Players")
        await player.choose("play Bo")
        assert [mate.played for mate in session.view.crew] == [True, False]


async def test_the_crew_pages_name_the_synthetic_only_under_her_cover():
    async with running(in_act_two(), size=(120, 50)) as player:
        await player.press("f3")
        assert ("buddy" in player.text.lower(), "synthetic" in player.text) == (True, False)
        await player.press("escape")
        await player.type("agenda", "1")
        await player.press("space", "f3")
        assert "synthetic" in player.text


async def test_the_open_screen_does_not_follow_someone_who_leaves_with_no_radio():
    with begin(outpost("\n[rules]\nradio = false\n"), players=2) as session:
        session.take_over()
        session.command("take flare")
        session.command("go east")
        async with running(session, size=(120, 36)) as player:
            assert session.hand_over == "p1"
            assert session.view.zone == "dock"
            assert "Cover the screen" in player.text
            await player.press("f3", "escape", "f2", "escape")
            await player.type("1")
            await player.press("space")
            assert session.view.zone == "corridor"
