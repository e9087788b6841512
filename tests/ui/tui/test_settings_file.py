from tests.ui.tui.driver import running


async def test_a_fault_in_the_settings_is_told_on_screen_and_the_file_kept(home):
    home.mkdir()
    (file := home / "settings.json").write_text('{"theme": "green",}')
    async with running() as player:
        assert ["is not valid JSON" in notice.message for notice in player.app._notifications] == [True]
        await player.choose("Settings")
        await player.choose("Theme")
    assert file.read_text() == '{"theme": "green",}'
