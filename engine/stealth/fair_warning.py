"""An enemy does not strike out of nowhere: first the crew get a cue of it, and then a decision.

`Mind.cued` is the last Turn with a cue, `warned` the last with a decision after one, and `heralded` whether there has
ever been such a decision. The Director's switch turns off the two rules that are for hunters alone.
"""

from engine.ai.director import is_hunting
from engine.world.state import Actor, Mind
from engine.world.table import Table


def count_as_warned(table: Table) -> None:
    """A player has just made a decision, with this Turn's cues and the last one's to go on."""
    turn = table.state.turn
    recently = max(turn - 1, 1)
    for npc in table.npcs():
        if npc.mind and npc.mind.cued >= recently:
            npc.mind.warned, npc.mind.heralded = turn, True


def must_keep_its_distance(table: Table, npc: Actor, mind: Mind) -> bool:
    """A hunter that the crew have only just heard comes no closer in this Turn."""
    turn = table.state.turn
    return mind.cued == turn and mind.warned < turn - 1 and _is_directed(table, npc, mind)


def must_not_open_a_fight(table: Table, npc: Actor, mind: Mind) -> bool:
    """A hunter's first attack waits for the crew's first decision. One of them who has turned needs no herald."""
    return not mind.heralded and npc.seat is None and _is_directed(table, npc, mind)


def must_not_strike_yet(table: Table, npc: Actor, mind: Mind, party: list[Actor]) -> bool:
    """Any enemy that has just found the crew waits for the next Turn, unless they can still act in this one."""
    can_react = not npc.hidden and table.state.stage == "crew" and any(mate.moves for mate in party)
    return mind.warned < table.state.turn and not can_react


def _is_directed(table: Table, npc: Actor, mind: Mind) -> bool:
    return table.scenario.director.enabled and is_hunting(npc, mind)
