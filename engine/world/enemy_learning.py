"""How an NPC learns habits. Call `experience` only for what it has itself seen, heard, smelt or felt."""

from engine.core import ActorEvent, Prose
from engine.model.enemy_habits import Experience, Tactic
from engine.world.state import Actor
from engine.world.world import World


class Experienced(ActorEvent, frozen=True, tag="experienced"):
    """Told to no seat."""

    what: str
    turn: int


class HabitChanged(ActorEvent, frozen=True, tag="habit-changed"):
    """Told to no seat. `change` is `learnt` or `forgotten`."""

    habit: str
    change: str
    lesson: Prose
    turn: int


def experience(world: World, npc: Actor, what: Experience) -> None:
    """Counts an experience toward each habit that it teaches, and undoes those that it disproves."""
    habits = world.nature(npc).habits
    if npc.mind is None or not habits or not world.scenario.rules.learning:
        return
    memory = npc.mind.memory
    world.announce(Experienced(npc.noun, what, world.state.turn), (), secret=True)
    for id_ in dict.fromkeys(habits):
        habit, known = world.scenario.habits[id_], id_ in (*memory.learnt, *memory.habits)
        if what in habit.undone_by:
            memory.progress.pop(id_, None)
            if known:
                (memory.learnt if id_ in memory.learnt else memory.habits).remove(id_)
                _record(world, npc, id_, "forgotten")
        elif what in habit.taught_by and not known:
            memory.progress[id_] = memory.progress.get(id_, 0) + 1
            if memory.progress[id_] >= habit.times:
                memory.learnt.append(id_)
                _record(world, npc, id_, "learnt")


def has_habit(world: World, npc: Actor, tactic: Tactic) -> bool:
    """A habit counts only once its sign has been shown, so this is no secret from the players."""
    habits = npc.mind.memory.habits if npc.mind else ()
    return any(tactic in world.scenario.habits[id_].changes for id_ in habits)


def _record(world: World, npc: Actor, id_: str, change: str) -> None:
    habit = world.scenario.habits[id_]
    lesson = habit.lesson or Prose(habit.sign.by_language, {"who": npc.noun})
    world.announce(HabitChanged(npc.noun, id_, change, lesson, world.state.turn), (), secret=True)
