"""Scanning for movement, and what Momentum tells about a blip."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core import Action, Offer, Purpose, Refusal, ZoneId, at_once, place, say
from engine.rulesets.two_d20.combat.weapons import weapons_of
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task, as_team, odds
from engine.rulesets.two_d20.events.stealth import BlipRead, ScanFailed
from engine.rulesets.two_d20.pools.banking_and_paying import Price, withdraw
from engine.rulesets.two_d20.pools.momentum_spends import finish_roll
from engine.rulesets.two_d20.state import Reading
from engine.stealth.motion_tracker import has_swept, spend_sweep, sweep
from engine.world.state import Actor


def scan_action(ctx: Context, group: Sequence[Actor]) -> Action:
    label, items = say("option-ping"), ctx.scenario.items
    bearers = [mate for mate in group if any(items[gear.kind].scanner for gear in mate.gear)]
    if not bearers:
        return Refusal("ping", label, say("why-no-scanner"))
    if has_swept(ctx.world, group[0]):
        return Refusal("ping", label, say("why-scanned"))
    ablest = as_team(ctx, bearers, Task(group[0], "reason", "science", 1, ("sensors",)))
    task = replace(ablest, helper=None, leader=group[0], safe_enough=0)
    return Offer("ping", label, partial(_scan, ctx, task), purpose=Purpose.SCAN, odds=partial(odds, ctx, task))


def blip_offers(ctx: Context, group: Sequence[Actor]) -> Iterator[Action]:
    """Until the Turn ends, the pool can pay for what the scan's own Momentum did not."""
    rules_state, actor = ctx.rules_state, group[0]

    def read(zone: ZoneId) -> None:
        withdraw(ctx, actor, 1)
        _read_blip(ctx, actor, zone)

    for zone in _fresh_blips(ctx, actor) if rules_state.momentum and rules_state.unread else ():
        if zone in rules_state.unread:
            label, cost = say("option-read-blip", zone=place(zone)), Price(1).phrase
            yield Offer(f"learn:{zone}", label, at_once(read, zone), cost=cost, merit=-1)


async def _scan(ctx: Context, task: Task) -> None:
    """A scan takes no time, so its Momentum cannot be banked: it reads the blips, the nearest first."""
    world, actor = ctx.world, task.actor
    roll = await roll_task(ctx, task)
    if roll.succeeded:
        movers, zones = sweep(world, actor), _fresh_blips(ctx, actor)
        for zone in zones:
            ctx.rules_state.unread[zone] = _reading(ctx, [mover for mover in movers if mover.zone == zone])
        for zone in zones[: roll.momentum]:
            _read_blip(ctx, actor, zone)
        roll.momentum = 0
    else:
        spend_sweep(world, actor)
        world.emit(ScanFailed(actor.noun))
    finish_roll(ctx, roll)


def _fresh_blips(ctx: Context, actor: Actor) -> list[ZoneId]:
    """Those of this Turn that are in range and out of sight, the nearest first."""
    world = ctx.world
    blips = [blip for seat in world.seats_with([actor]) for blip in world.state.seats[seat].knows.blips]
    fresh = {blip.zone for blip in blips if blip.turn == world.state.turn} - set(world.zone_map.sight(actor.zone))
    return [zone for zone in world.zone_map.within(actor.zone, ctx.scenario.rules.tracker_range) if zone in fresh]


def _reading(ctx: Context, movers: Sequence[Actor]) -> Reading:
    natures = ((mover, ctx.world.nature(mover)) for mover in movers)
    people = [mover for mover, nature in natures if not (nature.creature or nature.is_machine)]
    armed = sum(weapons_of(ctx, person)[0].gear is not None for person in people)
    return Reading(len(people), armed, len(movers) - len(people))


def _read_blip(ctx: Context, actor: Actor, zone: ZoneId) -> None:
    found = ctx.rules_state.unread.pop(zone)
    event = BlipRead(place(zone), found.people, found.armed, found.creatures)
    ctx.world.emit(event, ctx.world.seats_with([actor]))
