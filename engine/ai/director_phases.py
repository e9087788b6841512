"""The Director's arc: dread, a near miss, a strike, relief, and one last push on the way out."""

from engine.core import Event, ZoneId
from engine.world.countdowns import countdowns
from engine.world.facts import holds
from engine.world.hunt_state import Phase
from engine.world.state import Actor
from engine.world.world import World

CLOSE = 1
"""A hunter within this many zones of the crew is near."""
NEAR_MENACE, FIGHT_MENACE = 2, 4
RATTLED = 0.65
"""The strain at which the crew are due a breather."""
BREATHER_INTERVAL = 12
"""The fewest Turns from one breather to the next, so that staying rattled is no protection."""
REST_TURNS = 8
"""With a countdown this low, a lull is not recommended as a time to rest."""


class PhaseChanged(Event, frozen=True, tag="phase-changed"):
    """Told to no seat."""

    phase: str
    turn: int


class Lull(Event, frozen=True, tag="lull"):
    tone = "good"


def hunted_crew(world: World) -> list[Actor]:
    """Those still standing, if any are. Otherwise someone left where they fell would draw every hint."""
    return [mate for mate in world.crew() if mate.up] or world.crew()


def advance_arc(world: World, hunters: list[Actor]) -> int:
    """Updates the Director's counts and phase. Returns the Turns for which the hunters are to be called off, if any."""
    state, plan, pulse = world.state, world.scenario.director, world.state.pulse
    close = {zone for mate in hunted_crew(world) for zone in world.zone_map.within(mate.zone, CLOSE)}
    near, fought, pulse.fought = any(npc.zone in close for npc in hunters), pulse.fought, False
    _count(world, near=near, fought=fought)
    respite, at_peak = plan.respite.at(state.difficulty), pulse.menace >= plan.peak.at(state.difficulty)
    breather = _breather(world, hunters) if near or fought else 0
    if at_peak or breather or fought:
        pulse.relief_ends = state.turn + respite + breather
        _enter(world, "relief")
    elif pulse.phase != "relief" or state.turn >= pulse.relief_ends:
        _enter(world, _next_phase(world, near=near))
    _tell_of_lull(world, close)
    if not (at_peak or breather):
        return 0
    pulse.menace = pulse.camped = 0
    return respite + breather


def _count(world: World, *, near: bool, fought: bool) -> None:
    state, pulse = world.state, world.state.pulse
    rise = NEAR_MENACE * near + FIGHT_MENACE * fought
    pulse.menace = pulse.menace + rise if rise else max(0, pulse.menace - 1)
    minds = (npc.mind for npc in world.npcs() if npc.mind and npc.side == "hostile" and npc.up)
    cued = any(mind.cued >= state.turn - 1 for mind in minds)
    pulse.quiet = 0 if cued or fought else pulse.quiet + 1
    moved = any(f"moved:{mate.id}" in state.this_turn for mate in world.crew())
    pulse.camped = 0 if moved or pulse.phase == "relief" else pulse.camped + 1
    if state.story.act < len(world.scenario.acts):
        pulse.done_before_last_act = _objectives_done(world)


def _breather(world: World, hunters: list[Actor]) -> int:
    """Extra Turns of respite for a rattled crew, who are told of it so that they can choose to rest."""
    state, pulse = world.state, world.state.pulse
    turns = world.scenario.director.breather.at(state.difficulty)
    too_soon = pulse.last_breather is not None and state.turn - pulse.last_breather < BREATHER_INTERVAL
    known = [npc.mind for npc in hunters if npc.mind and npc.mind.heralded]
    if not (turns and known) or too_soon or any(npc.mind and npc.mind.quarry for npc in world.npcs() if npc.up):
        return 0
    strains = (
        world.rules.describe(mate, mate.seat, brief=True).strain for mate in world.crew() if mate.seat and mate.up
    )
    if max(strains, default=0) < RATTLED:
        return 0
    pulse.last_breather = state.turn
    pulse.lull_untold = True
    return turns


def _tell_of_lull(world: World, close: set[ZoneId]) -> None:
    """Not until every enemy has drawn off, nor while a zone is harming anyone, and only while there is time to rest."""
    pulse = world.state.pulse
    pulse.lull_untold &= pulse.phase == "relief"
    if not pulse.lull_untold or any(npc.zone in close and npc.up and npc.side == "hostile" for npc in world.npcs()):
        return
    if any(left <= REST_TURNS for _, left in countdowns(world)):
        return
    if not any(world.rules.describe(mate, mate.seat, brief=True).exposed for mate in world.crew() if mate.seat):
        pulse.lull_untold = False
        world.emit(Lull())


def _next_phase(world: World, *, near: bool) -> Phase:
    pulse = world.state.pulse
    if not pulse.pushed and _is_on_the_way_out(world):
        pulse.pushed = True
        return "last-push"
    match pulse.phase:
        case "relief":
            return "dread"
        case "dread" if not pulse.quiet:
            return "near-miss"
        case "near-miss" if near:
            return "strike"
    return pulse.phase


def _is_on_the_way_out(world: World) -> bool:
    scenario, state = world.scenario, world.state
    if scenario.director.way_out:
        return holds(world, scenario.director.way_out)
    return 1 < len(scenario.acts) == state.story.act and _objectives_done(world) > state.pulse.done_before_last_act


def _objectives_done(world: World) -> int:
    return sum(state == "done" for state in world.state.story.objectives.values())


def _enter(world: World, phase: Phase) -> None:
    if phase != world.state.pulse.phase:
        world.state.pulse.phase = phase
        world.announce(PhaseChanged(phase, world.state.turn), (), secret=True)
