"""The commands that are put to the program. A new one needs a line in `HANDLERS` and a `command-*` message."""

from collections.abc import Callable

from engine.parser import Command
from engine.world import View
from ui.session.commands import export, game_control, information, preferences, seating, survivors
from ui.session.commands.input import Input
from ui.session.seat import reports

Handler = Callable[[Input, str], None]


def run(typed: Input, command: Command) -> None:
    """A front end that draws a screen for a command is told so, and nothing is logged."""
    if command.name in typed.screens and not command.argument:
        typed.screen = command.name
    else:
        HANDLERS[command.name](typed, command.argument)


def _reporting(report: Callable[[View], reports.Report]) -> Handler:
    return lambda typed, _: typed.tell(*report(typed.live.view(typed.seat)))


HANDLERS: dict[str, Handler] = {
    "look": _reporting(reports.look),
    "exits": _reporting(reports.exits),
    "map": _reporting(reports.deck_plan),
    "tracker": _reporting(reports.tracker),
    "inventory": _reporting(reports.inventory),
    "status": _reporting(reports.status),
    "journal": _reporting(reports.journal),
    "sheet": information.sheet,
    "objectives": information.objectives,
    "agenda": information.agenda,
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
    "restart": game_control.restart,
    "seats": seating.seats,
    "join": seating.join,
    "leave": seating.leave,
    "language": preferences.language,
    "settings": preferences.settings,
    "set": preferences.set_,
    "export": export.export,
    "keep": survivors.keep,
    "quit": game_control.quit_,
}
