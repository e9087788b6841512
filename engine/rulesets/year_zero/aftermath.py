"""Effects that wait until an action is over, so that no rule interrupts itself."""

from engine.rulesets.year_zero.body.supplies import consume
from engine.rulesets.year_zero.combat.creatures import death_throes
from engine.rulesets.year_zero.combat.holds import loosen_holds
from engine.rulesets.year_zero.hazards.air import gasp
from engine.rulesets.year_zero.hazards.disease import expose_to_disease
from engine.rulesets.year_zero.mind.horrors import face_horrors
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


async def aftermath(ref: Referee) -> None:
    for id_, sheet in list(ref.ledger.sheets.items()):
        if sheet.fate == "lashes" and ref.table.actors[id_].up:
            await death_throes(ref, ref.table.actors[id_])
        if virulence := sheet.infection:
            sheet.infection = 0
            await expose_to_disease(ref, ref.table.actors[id_], virulence)
        if sheet.exerted:
            await _catch_breath(ref, ref.table.actors[id_])
    loosen_holds(ref)
    face_horrors(ref)


async def _catch_breath(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    exerted, sheet.exerted = sheet.exerted, []
    for skill in exerted if actor.alive else ():
        await gasp(ref, actor)
        if skill == "mobility":
            consume(ref, [actor], "air")
            consume(ref, [actor], "water")
