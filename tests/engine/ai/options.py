"""Options as a rule set would offer them, for testing a choice without rolling for it."""

from engine.core.phrases import say
from engine.core.prompts import Option, Purpose


def option(purpose, target=None, *, zone=None, merit=0):
    id_ = ":".join(filter(None, (purpose, target, zone)))
    return Option(id_, say("option-wait"), purpose=Purpose(purpose), target=target, zone=zone, merit=merit)
