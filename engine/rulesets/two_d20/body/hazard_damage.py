"""Damage that is no one's attack: a scenario's hazards, turrets, vacuum, gas and fire, and the ways out of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engine.ai.enemies.routes import ways
from engine.core import Action, Deed, Offer, Phrase, Purpose, ZoneId, choose, place, say
from engine.model.ship_systems import AirHazard
from engine.rulesets.two_d20.body.damage import Hit, apply_damage, armour_of, show_damage
from engine.rulesets.two_d20.content.gear import Weapon
from engine.rulesets.two_d20.context import Context
from engine.stealth.fight_start_and_end import fighters
from engine.stealth.movement import push_open
from engine.world.hunt_state import Mind
from engine.world.movement import move_to
from engine.world.pathfinding import find_route
from engine.world.state import Actor
from engine.world.systems.queries import air_in, harmful_air

ROLLS_PER_TURN = 3
"""How often the air strikes at the end of a stealth Turn."""

_DICE: dict[AirHazard, int] = {"vacuum": 5, "gas": 3, "fire": 4}


async def roll_hazard(ctx: Context, victim: Actor, dice: int, cause: str, *, lethal: bool, armour: bool = True) -> None:
    weapon, faces = Weapon(type="melee", damage=dice), ctx.world.dice.roll("hazard", dice)
    hit = Hit(victim, weapon, faces, lethal, cause, armour_of(ctx, victim) if armour else 0)
    show_damage(ctx, hit)
    await apply_damage(ctx, hit)


def air_danger(ctx: Context, actor: Actor, zone: ZoneId) -> AirHazard | None:
    """The hazard that would harm them in a zone, given what they carry."""
    hazard = harmful_air(ctx.world, actor, zone)
    if hazard in ("vacuum", "gas") and any(ctx.scenario.items[gear.kind].sealed for gear in actor.gear):
        return None
    return hazard


async def suffer_air(ctx: Context, actor: Actor) -> None:
    """Gas only stuns, and does no more to someone who is already down."""
    hazard = air_danger(ctx, actor, actor.zone)
    if hazard and actor.alive and (actor.up or hazard != "gas"):
        await roll_hazard(ctx, actor, _DICE[hazard], hazard, lethal=hazard != "gas", armour=hazard == "fire")


def visible_hazards(ctx: Context, zone: ZoneId) -> tuple[Phrase, ...]:
    hazard = air_in(ctx.world, zone)
    return (say("air-hazard", hazard=hazard),) if hazard else ()


async def strike_fighters(ctx: Context) -> None:
    """At the end of a Round."""
    for actor in fighters(ctx.world) if ctx.world.state.systems.air else ():
        await suffer_air(ctx, actor)


async def strike_the_rest(ctx: Context) -> None:
    """At the end of a Turn. Between the rolls, an NPC runs for good air, or picks a door to break."""
    world = ctx.world
    for actor in list(world.actors.values()) if world.state.systems.air else ():
        for _ in range(0 if actor in fighters(world) else ROLLS_PER_TURN):
            await suffer_air(ctx, actor)
            if actor.mind and actor.up and actor.pace and air_danger(ctx, actor, actor.zone):
                await _flee(ctx, actor, actor.mind)


async def _flee(ctx: Context, npc: Actor, mind: Mind) -> None:
    world = ctx.world
    if zone := _way_out(ctx, npc):
        push_open(world, [npc], zone)
        await move_to(world, [npc], zone, "run")
    else:
        mind.lead = next((far for far in world.zone_map.exits[npc.zone] if not air_danger(ctx, npc, far)), mind.lead)


def with_warnings(ctx: Context, team: Sequence[Actor], moves: Iterable[Action]) -> Iterator[Action]:
    """Advises the way out of a harmful zone, and warns against each way into one."""
    exit_ = next(filter(None, (_way_out(ctx, mate) for mate in team)), None)
    for move in moves:
        if not (isinstance(move, Offer) and move.zone and move.verb in ("go", "sprint", "open")):
            yield move
        elif move.zone == exit_:
            yield replace(move, purpose=Purpose.READY, merit=7 + move.merit, minor=False)
        elif hazard := next(filter(None, (air_danger(ctx, mate, move.zone) for mate in team)), None):
            label = say("option-into-hazard", way=move.label, hazard=hazard)
            deed = move.value if ctx.world.state.fight else partial(_confirm, team[0], move.zone, hazard, move.value)
            yield replace(move, label=label, value=deed, merit=-1)
        else:
            yield move


async def _confirm(leader: Actor, zone: ZoneId, hazard: str, go: Deed) -> None:
    answers = [Offer("cancel", say("option-cancel"), False, merit=1), Offer("yes", say("option-anyway"), True)]
    if await choose(leader.id, "endanger", say("prompt-into-hazard", zone=place(zone), hazard=hazard), answers):
        await go()


def _way_out(ctx: Context, actor: Actor) -> ZoneId | None:
    route = find_route(actor.zone, lambda zone: not air_danger(ctx, actor, zone), partial(ways, ctx.world))
    return route[0] if route else None
