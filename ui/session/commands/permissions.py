"""Which seats may use which commands."""

from ui.session.commands.command_table import HANDLERS
from ui.session.commands.input import Input

FOR_GUESTS = {
    *("look", "exits", "map", "tracker", "inventory", "status", "journal", "sheet", "objectives", "agenda", "hint"),
    *("options", "more", "recap", "help", "why", "rules", "debrief", "seats", "covert"),
    *("undo", "always", "ask", "join", "leave", "language", "quit"),
}
"""These touch neither the host's files and settings nor another seat. Any other is refused to a seat on the network."""


def run_command(typed: Input, name: str, argument: str) -> None:
    if name not in FOR_GUESTS:
        typed.client.require_host()
    HANDLERS[name](typed, argument)
