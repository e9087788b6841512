"""What follows any action, once it is over. It is kept until then so that no rule interrupts itself."""

from engine.rulesets.year_zero.body.damage import release
from engine.rulesets.year_zero.body.supplies import consume
from engine.rulesets.year_zero.combat.creatures import death_throes
from engine.rulesets.year_zero.hazards.air import gasp
from engine.rulesets.year_zero.mind.horrors import face_horrors
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


async def aftermath(ref: Referee) -> None:
    for id_, sheet in list(ref.ledger.sheets.items()):
        if not (sheet.fate or sheet.exerted or sheet.stance.held_by):
            continue
        actor = ref.table.actors[id_]
        if sheet.fate == "lashes" and actor.up:
            await death_throes(ref, actor)
        if sheet.exerted:
            await _catch_breath(ref, actor)
        if sheet.stance.held_by and not _is_in_reach(ref, actor, sheet.stance.held_by):
            release(ref, actor)
    face_horrors(ref)


def _is_in_reach(ref: Referee, victim: Actor, holder: str) -> bool:
    return victim.up and holder in victim.engaged and ref.table.actors[holder].up


async def _catch_breath(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    exerted, sheet.exerted = sheet.exerted, []
    for skill in exerted if actor.alive else ():
        await gasp(ref, actor)
        if skill == "mobility":
            consume(ref, [actor], "air")
            consume(ref, [actor], "water")
