"""Players whose characters are all away from a fight get one stealth move after each of its Rounds."""

from engine.stealth.groups import Group, groups_among, has_set_out
from engine.world.sight import foes_in_sight
from engine.world.state import Fight
from engine.world.world import World


def groups_outside_fight(world: World) -> list[Group]:
    """Without those who are busy until the next Turn, or who see an enemy: nobody rolls to be noticed in a fight."""
    if (fight := world.state.fight) is None or len(world.state.seats) == 1:
        return []
    standing = [mate for mate in world.crew() if mate.pace and world.rules.can_act(mate)]
    busy_seats = {mate.seat for mate in standing if mate.id in fight.fighters and world.is_played(mate)}
    return [
        group
        for group in groups_among(world, [mate for mate in standing if mate.id not in fight.fighters])
        if world.is_played(leader := group[0])
        and leader.seat not in busy_seats
        and not (leader.plan and has_set_out(world, group))
        and not any(foe.up for foe in foes_in_sight(world, leader))
    ]


def grant_moves(world: World, fight: Fight) -> None:
    for group in groups_outside_fight(world):
        for mate in group:
            fight.outside[mate.id] = max(mate.moves, fight.outside.get(mate.id, 0))
            mate.moves = 1


def restore_moves(world: World, fight: Fight) -> None:
    """Once the fight is over they have the rest of their Turn, unless they joined it or have planned their next."""
    for id_, moves in fight.outside.items():
        mate = world.actors[id_]
        if mate.up and id_ not in fight.fighters:
            mate.moves = 0 if any(one.plan for one in world.crew() if one.id in (id_, mate.leader)) else moves


def next_group_outside(world: World, fight: Fight) -> Group | None:
    if not any(world.actors[id_].moves for id_ in fight.outside):
        return None
    return next((one for one in groups_outside_fight(world) if one[0].id in fight.outside and one[0].moves), None)
