"""The rule sets by id. Each is imported only when a scenario asks for it."""

from importlib import import_module

from engine.world.ruleset import Rulebook

RULESETS = {
    "year-zero": "engine.rulesets.year_zero",
    "2d20": "engine.rulesets.two_d20",
}


def rulebook(ruleset: str) -> Rulebook:
    book: Rulebook = import_module(RULESETS[ruleset]).RULEBOOK
    return book
