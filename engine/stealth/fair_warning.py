"""Rules that give the crew a cue of an enemy, and then a decision, before it attacks.

They read `Mind.cued`, `Mind.warned` and `Mind.heralded`. Disabling the Director turns off the two rules that apply only
to hunters.
"""

from engine.ai.director import is_hunting
from engine.world.hunt_state import Mind
from engine.world.state import Actor
from engine.world.world import World


def count_as_warned(world: World) -> None:
    """Records that a player has made a decision after the cues of this Turn and the last."""
    turn = world.state.turn
    recently = max(turn - 1, 1)
    for npc in world.npcs():
        if npc.mind and npc.mind.cued >= recently:
            npc.mind.warned, npc.mind.heralded = turn, True


def must_keep_its_distance(world: World, npc: Actor, mind: Mind) -> bool:
    """Stops a hunter that was first sensed this Turn, so that the crew can react."""
    turn = world.state.turn
    return mind.cued == turn and mind.warned < turn - 1 and _is_directed(world, npc, mind)


def must_not_open_a_fight(world: World, npc: Actor, mind: Mind) -> bool:
    """Delays a hunter's first attack until the crew have had a decision. Former crew members are exempt."""
    return not mind.heralded and npc.seat is None and _is_directed(world, npc, mind)


def must_not_strike_yet(world: World, npc: Actor, mind: Mind, party: list[Actor]) -> bool:
    """Makes an enemy that has just found the crew wait a Turn, unless they can still act in this one."""
    can_react = not npc.hidden and world.state.stage == "crew" and any(mate.moves for mate in party)
    return mind.warned < world.state.turn and not can_react


def _is_directed(world: World, npc: Actor, mind: Mind) -> bool:
    return world.scenario.director.enabled and is_hunting(npc, mind)
