"""Shows the sign of each habit that an enemy has learnt. Only then does the habit take effect."""

from engine.core import ActorId, Event, Noun, Prose, Word, say
from engine.story.effects import run_effects
from engine.world.state import Actor, Happening
from engine.world.told_once import is_news
from engine.world.world import World


class HabitShown(Event, frozen=True, tag="habit-shown"):
    tone = "danger"
    sign: Prose


async def show_lessons(world: World) -> None:
    """One sign a Turn for each enemy, so that each is noticed."""
    for npc in world.npcs():
        if npc.up and npc.mind and npc.mind.memory.learnt:
            id_ = npc.mind.memory.learnt.pop(0)
            npc.mind.memory.habits.append(id_)
            habit = world.scenario.habits[id_]
            if id_ not in world.nature(npc).learnt:  # the sign tells of learning it, which happened before this game
                _show(world, npc, id_)
            await run_effects(world, habit.do, Happening("turn-started", (npc.id,), npc.zone), "everyone")


def _show(world: World, npc: Actor, habit: str) -> None:
    """Once to each seat, however many enemies learn it."""
    sign = world.scenario.habits[habit].sign
    for id_, seat in world.state.seats.items():
        if is_news(world, id_, f"habit:{habit}"):
            world.announce(HabitShown(Prose(sign.by_language, {"who": _as_known(world, npc, seat.knows.met)})), [id_])


def _as_known(world: World, npc: Actor, met: list[ActorId]) -> Word:
    """The first of a kind is numbered once another has been met."""
    if npc.id not in met:
        return say("unmet-enemy")
    has_fellows = any(one.id in met for one in world.of_kind(npc.kind) if one is not npc)
    return Noun("actors", world.single_out(npc.id)) if has_fellows else npc.noun
