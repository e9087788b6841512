"""The commands that are put to the program. A new one needs a line in `HANDLERS` and a `command-*` message."""

from collections.abc import Callable

from engine.parser import Command
from engine.world import View
from ui.session import asking, exporting, housekeeping, preferences, reports, seating, survivors
from ui.session.inputs import Input

Handler = Callable[[Input, str], None]


def run(typed: Input, command: Command) -> None:
    """A front end that draws a screen for a command is told so, and nothing is logged."""
    if command.name in typed.screens and not command.argument:
        typed.screen = command.name
    else:
        HANDLERS[command.name](typed, command.argument)


def _reporting(report: Callable[[View], reports.Report]) -> Handler:
    return lambda typed, _: typed.tell(*report(typed.sitting.view(typed.seat)))


HANDLERS: dict[str, Handler] = {
    "look": _reporting(reports.look),
    "exits": _reporting(reports.exits),
    "map": _reporting(reports.deck_plan),
    "tracker": _reporting(reports.tracker),
    "inventory": _reporting(reports.inventory),
    "status": _reporting(reports.status),
    "journal": _reporting(reports.journal),
    "sheet": asking.sheet,
    "objectives": asking.objectives,
    "agenda": asking.agenda,
    "options": asking.options,
    "more": asking.more,
    "recap": asking.recap,
    "help": asking.help_,
    "why": asking.why,
    "rules": asking.rules,
    "debrief": asking.debrief,
    "undo": housekeeping.undo,
    "always": housekeeping.always,
    "ask": housekeeping.ask_again,
    "save": housekeeping.save,
    "saves": housekeeping.list_checkpoints,
    "load": housekeeping.load,
    "restart": housekeeping.restart,
    "seats": seating.seats,
    "join": seating.join,
    "leave": seating.leave,
    "language": preferences.language,
    "settings": preferences.settings,
    "set": preferences.set_,
    "export": exporting.export,
    "keep": survivors.keep,
    "quit": housekeeping.quit_,
}
