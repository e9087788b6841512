"""The sights that add stress: dreadful creatures and places, and the object of a phobia."""

from collections.abc import Iterable

from engine.rulesets.year_zero.mind.panic import roll_panic
from engine.rulesets.year_zero.mind.stress import gain_stress, unnerve
from engine.rulesets.year_zero.referee import Referee
from engine.world.sight import sees
from engine.world.state import Actor


def face_horrors(ref: Referee) -> None:
    table, crew = ref.table, ref.table.crew()
    for npc in table.npcs():
        if dread := ref.nature(npc).dread:
            _shock(ref, [mate for mate in crew if sees(table, mate, npc)], f"seen:{npc.kind}", dread)
    for mate in crew:
        if dread := ref.scenario.zones[mate.zone].dread:
            _shock(ref, [other for other in crew if other.zone == mate.zone], f"been:{mate.zone}", dread)
        sheet = ref.sheet(mate)
        if not (sheet.phobias and _is_near_phobia(ref, mate)):
            sheet.near_phobia = 0
        elif not sheet.near_phobia:
            sheet.near_phobia = 1
            gain_stress(ref, mate, 1, "phobia")


def _shock(ref: Referee, witnesses: Iterable[Actor], sight: str, dread: int) -> None:
    """Adds stress to each witness who has not seen this before."""
    if fresh := [mate for mate in witnesses if sight not in ref.sheet(mate).done]:
        for mate in fresh:
            ref.sheet(mate).done.append(sight)
        unnerve(ref, fresh, dread, "horror")


def _is_near_phobia(ref: Referee, actor: Actor) -> bool:
    phobias = ref.sheet(actor).phobias
    near = (other for other in ref.table.in_zone(actor.zone) if sees(ref.table, actor, other))
    return actor.zone in phobias or any(other.kind in phobias for other in near)


async def linger(ref: Referee, actor: Actor) -> None:
    """Ends a Round. Staying near the object of a phobia for more than one Round calls for one panic roll."""
    sheet = ref.sheet(actor)
    if sheet.near_phobia:
        sheet.near_phobia += 1
        if sheet.near_phobia == 3:
            await roll_panic(ref, actor)
