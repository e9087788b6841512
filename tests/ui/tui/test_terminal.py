"""What only shows in a real terminal."""

from saves.listing import latest_save
from tests.terminal import BULKHEAD, Terminal
from tests.ui.tui.driver import TENDER
from ui.session import Session


def test_a_game_that_loses_its_terminal_with_no_signal_ends_and_lets_go_of_its_save():
    with Terminal([*BULKHEAD, "play", TENDER]) as terminal:
        terminal.until("What does")
        terminal.hang_up()
    Session.resume(latest_save()).close()
