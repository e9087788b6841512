import pytest

from tests.ui.outpost import FILE, WIN, bulkhead

PLAY = ("play", FILE, "--seed", 1, "--plain")
GAMES = {
    "solo": (["--lang", "en"], ["x board", "take keycard", "blue", "i", "go shuttle", "e", "ping", "map", *WIN[1:]]),
    "spanish": (["--lang", "es"], ["médico, espera aquí", "salidas", "abre la escotilla", "ve al pasillo", "estado"]),
    "hot-seat": (["--players", 2], ["", "take flare", "z", "", "objectives", "z", "agenda", "", "quit"]),
}


@pytest.mark.parametrize("name", GAMES)
def test_transcript(name, snapshot):
    options, typed = GAMES[name]
    result = bulkhead(*PLAY, *options, typed=typed)
    assert result.exit_code == 0
    assert result.stdout == snapshot


def test_a_replay_shows_where_everyone_really_was(snapshot, tmp_path):
    bulkhead(*PLAY, "--save", tmp_path / "game", typed=WIN[:2])
    assert "is not over" in bulkhead("replay", tmp_path / "game").stderr
    bulkhead("resume", typed=WIN[2:])
    replay = bulkhead("replay", tmp_path / "game").stdout
    assert "In the ore pit: the burrower." in replay
    assert replay == snapshot
    bulkhead("replay", tmp_path / "game", "--markdown", tmp_path / "story.md")
    assert (tmp_path / "story.md").read_text("utf-8") == snapshot(name="markdown")


@pytest.mark.parametrize("text", ["[", "[/]", "{", "<b>", "{ $who }"])
def test_marks_in_names_prose_and_commands_are_shown_as_text(text, tmp_path):
    source = FILE.read_text("utf-8").replace('"shuttle dock"', f'"dock {text}\\u001b[2J"')
    (tmp_path / "marked.toml").write_text(source.replace("Frost furs", f"Frost {text}\\u0007"), "utf-8")
    result = bulkhead("play", tmp_path / "marked.toml", "--plain", typed=["map", f"save a{text}\x1b[2J", text])
    assert f"Dock {text}\ufffd[2J" in result.stdout
    assert f"Frost {text}\ufffd" in result.stdout
    assert f'Saved as "a{text}\ufffd[2J"' in result.stdout
    assert not {"\x1b", "\x07"} & set(result.output)


def test_the_title_screen_sets_up_a_game_and_later_continues_it(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "outpost.toml").write_bytes(FILE.read_bytes())
    setting_up = ["99", "new game", "outpost", "brandt", "begin", "ruiz", "difficulty", "begin"]
    first = bulkhead("--plain", typed=[*setting_up, "take flare", "go east", "quit"]).stdout
    assert all(words in first for words in ("No option has that number", "at least one character", "Difficulty: Hard"))
    again = bulkhead("--plain", typed=["continue"]).stdout
    assert all(words in again for words in ("Lately:", "Ruiz takes the signal flare.", "What does Ruiz do?"))


def test_a_menu_is_written_again_only_when_it_has_changed():
    shown = bulkhead(
        *PLAY, typed=["look", "lok arond", "frobnicate", "", "should I hide?", "wait", "look", "wait"]
    ).stdout
    assert (shown.count("1. Go to the main corridor"), shown.count("The menu is as before")) == (1, 2)


def test_a_tip_is_written_once_for_all_who_share_the_page():
    shown = bulkhead("play", "cold-start", "--players", 3, typed=["wait"] * 2).stdout
    assert shown.count("Tip: Pick a number") == 1


def test_to_continue_a_damaged_game_is_to_be_told_so_and_offered_its_backup(tmp_path):
    bulkhead(*PLAY)
    bulkhead(*PLAY, "--save", tmp_path / "latest")
    (tmp_path / "latest").write_text("no")
    assert f"bulkhead resume {tmp_path / 'latest.bak'}" in bulkhead("--plain", typed=["continue"]).stdout
