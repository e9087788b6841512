from engine.authoring.generator import generate
from engine.loading.loader import load_text
from saves.characters import character_files
from tests.ui.cli.test_character import SHIP
from tests.ui.tui.driver import running
from ui.session import Session


async def test_a_character_made_on_screen_boards_a_new_derelict():
    async with running() as player:
        for label in ("Characters", "year-zero", "Name"):
            await player.choose(label)
        await player.type("Ada [/]")
        await player.choose("Random")
        await player.choose("Save")
        assert "Ada [/]" in player.text
        await player.press("escape")
        await player.choose("New derelict")
        await player.choose("Seed")
        await player.type("x")
        assert "A seed is a whole number." in player.text
        await player.press("backspace")
        await player.type("12")
        for label in ("Board it", "Your own characters", "Skipper", "Ada [/]", "Back", "Begin"):
            await player.choose(label)
        assert "What does Ada [/] do?" in player.text
        played = player.app.session.game.adventure.document
        assert played["zones"] == load_text(generate(12, "year-zero")).document["zones"]


async def test_the_debrief_keeps_the_survivors():
    with Session.new(load_text(SHIP), language="en", seed=1) as session:
        session.pick("use:boat")
        async with running(session) as player:
            await player.choose("Keep the survivors")
            assert "Kept among your characters: orlov, wren." in player.text
    assert [file.stem for file in character_files()] == ["orlov", "wren"]
