"""The typed commands that are not actions in the game. Each has a line in `HANDLERS` and a `command-*` message."""

from collections.abc import Callable

from engine.world import View
from ui.session.commands import (
    chat,
    export,
    hints,
    information,
    preferences,
    seating,
    standing_answers,
    survivors,
    undo_save_load,
)
from ui.session.commands.input import Input
from ui.session.host.client import Client
from ui.session.seat import reports

Handler = Callable[[Input, str], None]
FOR_GUESTS = {
    *("look", "exits", "map", "tracker", "inventory", "status", "journal", "sheet", "objectives", "agenda", "hint"),
    *("options", "more", "recap", "help", "why", "rules", "debrief", "seats", "covert"),
    *("undo", "always", "ask", "join", "leave", "language", "quit"),
}
"""These touch neither the host's files and settings nor another seat. Any other is refused to a seat on the network."""
FOR_A_LONE_GUEST = {"save", "saves", "load", "restart"}
"""In a game with one seat these lose nothing, and move nobody else."""


def _reporting(report: Callable[[View], reports.Report]) -> Handler:
    return lambda typed, _: typed.tell(*report(typed.client.view))


HANDLERS: dict[str, Handler] = {
    **{name: _reporting(report) for name, report in reports.BY_NAME.items()},
    "sheet": information.sheet,
    "objectives": information.objectives,  # the report, and the agendas too
    "hint": hints.hint,
    "agenda": information.agenda,
    "covert": chat.in_secret,
    "options": information.options,
    "more": information.more,
    "recap": information.recap,
    "help": information.help_,
    "why": information.why,
    "rules": information.rules,
    "debrief": information.debrief,
    "undo": undo_save_load.undo,
    "always": standing_answers.always,
    "ask": standing_answers.ask_again,
    "save": undo_save_load.save,
    "saves": undo_save_load.list_checkpoints,
    "load": undo_save_load.load,
    "delete": undo_save_load.delete,
    "restart": undo_save_load.restart,
    "seats": seating.seats,
    "links": seating.links,
    "join": seating.join,
    "leave": seating.leave,
    "language": preferences.language,
    "settings": preferences.settings,
    "set": preferences.set_,
    "export": export.export,
    "keep": survivors.keep,
    "quit": undo_save_load.quit_,
}


def may_go_back(client: Client) -> bool:
    """Whether a guest may save, load and restart. With one life, a restart would write another file."""
    live = client.live
    return live.game.seats == [client.seat] and not live.state.setup.one_life


def run_command(typed: Input, name: str, argument: str) -> None:
    if name not in FOR_GUESTS and not (name in FOR_A_LONE_GUEST and may_go_back(typed.client)):
        typed.client.require_host()
    with typed.client.hiding_file_names():
        HANDLERS[name](typed, argument)
