"""The detection roll that ends a close encounter, and what the hunter does and learns after it."""

from collections.abc import Sequence

from engine.ai.enemies.hiding_place_search import remember_hideouts
from engine.ai.enemies.mind import think
from engine.ai.enemies.movement import lose_trail, way_off
from engine.core import ZoneId, place
from engine.stealth.close_encounter.events import Caught, EncounterEnded, NotFooled
from engine.stealth.close_encounter.modifiers import LESSONS, is_known, sneak_for
from engine.stealth.detection import raise_alarm
from engine.stealth.fight_start_and_end import open_fight
from engine.stealth.movement import push_open
from engine.world.doors import can_enter
from engine.world.enemy_learning import experience
from engine.world.hunt_state import Encounter, Trick
from engine.world.movement import engage, move_to
from engine.world.sight import look_around
from engine.world.state import Actor, Surprise
from engine.world.world import World

RESPITE = 2
"""Turns in which a hunter that has been fooled looks elsewhere."""


async def step_into(world: World, hunter: Actor, zone: ZoneId) -> None:
    if hunter.up and can_enter(world, hunter, hunter.zone, zone):
        push_open(world, [hunter], zone)
        await move_to(world, [hunter], zone, "walk")


async def roll(world: World, encounter: Encounter, team: Sequence[Actor], trick: Trick, reasons: Sequence[str]) -> bool:
    """Ends the encounter. Returns whether the trick worked, and if it did not, the hunter has attacked."""
    hunter, zone = world.actors[encounter.hunter], team[0].zone
    worked = bool(await world.rules.attempt(team, sneak_for(world, encounter, trick, reasons)).roll())
    world.state.encounter = None
    if world.state.fight or not hunter.up or hunter.mind is None:
        return False
    outcome = "fooled" if worked else "found"
    ended = EncounterEnded(hunter.noun, place(encounter.zone), trick, outcome, world.state.turn)
    world.announce(ended, (), secret=True)
    if worked:
        experience(world, hunter, LESSONS[trick])
        return True
    if is_known(world, encounter, trick):
        world.emit(NotFooled(team[0].noun, hunter.noun, trick))
    if trick == "hide":
        remember_hideouts(hunter.mind, zone, [encounter.place])
        experience(world, hunter, "found-hider")
    await _seize(world, hunter, team, [encounter.zone, zone])
    return False


async def _seize(world: World, hunter: Actor, team: Sequence[Actor], route: Sequence[ZoneId]) -> None:
    """It takes one of them by surprise. If panic has scattered them all, it only has a lead."""
    for zone in route:
        await step_into(world, hunter, zone)
    if hunter.mind:
        hunter.mind.lead, hunter.mind.found = route[-1], world.state.turn
    for mate in team:
        mate.hidden = False
    within_reach = [mate for mate in team if mate.up and mate.zone == hunter.zone]
    if not (within_reach and hunter.up):
        return
    victim = world.dice.pick("ai", hunter.id, within_reach)
    engage(hunter, victim)
    look_around(world)
    world.emit(Caught(hunter.noun, victim.noun))
    if world.nature(hunter).raises_alarm:
        raise_alarm(world, hunter)
    await open_fight(world, [*within_reach, hunter], Surprise((hunter.id,), victim.id))


async def send_off(world: World, encounter: Encounter, away_from: ZoneId, toward: ZoneId | None = None) -> None:
    """A fooled hunter leaves for `toward`, or else by the way that it has used least, and keeps off for a while.

    The roll has settled that it misses the party, so it does not go their way. In a dead end, it stays.
    """
    hunter = world.actors[encounter.hunter]
    if (mind := hunter.mind) is None:
        return
    lose_trail(world, mind)
    mind.withdrawing, mind.retreat_reason, mind.shuns, mind.searching = RESPITE, "fooled", away_from, 0
    think(world, hunter, mind)
    if toward and toward != hunter.zone:
        await step_into(world, hunter, encounter.zone)
    if hunter.zone == encounter.zone and (zone := toward or way_off(world, hunter, mind)):
        await step_into(world, hunter, zone)
