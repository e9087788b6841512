"""Looks up the indirect ids in an effect."""

from copy import copy

from engine.model.effects import Effect
from engine.model.references import Indirect
from engine.world.state import Happening
from engine.world.world import World


def resolved(world: World, effect: Effect, cause: Happening) -> Effect | None:
    """The effect with plain ids, or `None` if one of them stands for nothing now, such as an absent NPC's zone."""
    ids = {key: _look_up(world, id_, cause) for key, id_ in vars(effect).items() if isinstance(id_, Indirect)}
    if not ids:
        return effect
    if not all(ids.values()):
        return None
    plain = copy(effect)
    vars(plain).update(ids)
    return plain


def _look_up(world: World, id_: Indirect, cause: Happening) -> str | None:
    if id_.source == "variable":
        return str(world.state.story.vars[id_])
    if id_.source == "character":
        return world.zone_of(id_)
    if id_.section == "zones":
        return cause.zone
    fitting = (one for one in cause.who if id_.section == "actors" or world.actors[one].kind in world.scenario.npcs)
    return next(map(world.single_out, fitting), None)
