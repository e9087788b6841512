"""Turning on one's own crew."""

from engine.core.phrases import say
from engine.core.prompts import Offer, choose
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.referee import Referee
from engine.world.cast import change_side
from engine.world.state import Actor


class TurnedTraitor(Solo, frozen=True, tag="turned-traitor"):
    tone = "danger"


async def means_it(ref: Referee, actor: Actor) -> bool:
    """Asks for confirmation before a first betrayal, which cannot be undone."""
    offers = [Offer("cancel", say("option-cancel"), False, merit=1), Offer("betray", say("option-betray"), True)]
    return ref.sheet(actor).traitor or await choose(actor.id, "betray", say("prompt-betray", who=actor.noun), offers)


def turn_traitor(ref: Referee, actor: Actor) -> None:
    if actor.side == "crew" and not ref.sheet(actor).traitor:
        ref.sheet(actor).traitor = True
        ref.emit(TurnedTraitor(actor.noun))


def cast_out_traitors(ref: Referee) -> None:
    """Moves each traitor to the hostile side, once their fight is over."""
    for mate in ref.table.crew():
        sheet = ref.sheet(mate)
        if sheet.traitor:
            sheet.fit, sheet.stress = None, 0
            change_side(ref.table, mate, "hostile")
