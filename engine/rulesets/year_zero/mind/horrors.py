"""The sights that add stress: dreadful creatures and places, and the object of a phobia."""

from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.mind.stress import gain_stress
from engine.rulesets.year_zero.referee import Referee
from engine.world.sight import sees
from engine.world.state import Actor


def face_horrors(ref: Referee) -> None:
    dreadful = [npc for npc in ref.table.npcs() if ref.nature(npc).dread]
    for mate in ref.table.crew():
        sheet = ref.sheet(mate)
        sights = {f"seen:{npc.kind}": ref.nature(npc).dread for npc in dreadful if sees(ref.table, mate, npc)}
        sights[f"been:{mate.zone}"] = ref.scenario.zones[mate.zone].dread
        for sight, dread in sights.items():
            if dread and sight not in sheet.done:
                sheet.done.append(sight)
                gain_stress(ref, mate, dread, "horror")
        if not _is_near_phobia(ref, mate):
            sheet.near_phobia = 0
        elif not sheet.near_phobia:
            sheet.near_phobia = 1
            gain_stress(ref, mate, 1, "phobia")


def _is_near_phobia(ref: Referee, actor: Actor) -> bool:
    phobias = ref.sheet(actor).phobias
    near = (other for other in ref.table.in_zone(actor.zone) if sees(ref.table, actor, other))
    return bool(phobias) and (actor.zone in phobias or any(other.kind in phobias for other in near))


async def linger(ref: Referee, actor: Actor) -> None:
    """A Round ends. Staying by the object of a phobia for more than one calls for a panic roll, once."""
    sheet = ref.sheet(actor)
    if sheet.near_phobia:
        sheet.near_phobia += 1
        if sheet.near_phobia == 3:
            await roll_panic(ref, actor)
