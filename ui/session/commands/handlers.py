"""The typed commands that are not actions in the game. Each has a line in `HANDLERS` and a `command-*` message."""

from collections.abc import Callable

from engine.world import View
from ui.session.commands import chat, export, game_control, hints, information, preferences, seating, survivors
from ui.session.commands.input import Input
from ui.session.seat import reports

Handler = Callable[[Input, str], None]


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
    "undo": game_control.undo,
    "always": game_control.always,
    "ask": game_control.ask_again,
    "save": game_control.save,
    "saves": game_control.list_checkpoints,
    "load": game_control.load,
    "delete": game_control.delete,
    "restart": game_control.restart,
    "seats": seating.seats,
    "links": seating.links,
    "join": seating.join,
    "leave": seating.leave,
    "language": preferences.language,
    "settings": preferences.settings,
    "set": preferences.set_,
    "export": export.export,
    "keep": survivors.keep,
    "quit": game_control.quit_,
}
