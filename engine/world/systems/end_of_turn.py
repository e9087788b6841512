"""Starts the ship's systems, and runs them at the end of each Turn."""

from engine.world.systems.devices import run_devices
from engine.world.systems.door_overrides import end_overrides
from engine.world.systems.fire_gas_vacuum_spread import report_the_vented, spread_air, start_air
from engine.world.systems.power import start_power
from engine.world.systems.speakers import ring_alarms
from engine.world.systems.turrets import guard_zones, start_turrets
from engine.world.world import World


def start_systems(world: World) -> None:
    start_turrets(world)
    start_air(world)
    start_power(world)


async def run_systems(world: World) -> None:
    """Comes after the rule set has applied the Turn's harm, so that the crew have a Turn to flee what spreads."""
    systems = world.state.systems
    if systems.turrets:
        await guard_zones(world)
    if systems.air:
        report_the_vented(world)
        spread_air(world)
    ring_alarms(world)
    end_overrides(world)
    await run_devices(world)
