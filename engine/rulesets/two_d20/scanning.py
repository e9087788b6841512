"""Scanning for movement, and what Momentum tells about a blip."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.core.ids import ZoneId
from engine.core.phrases import place, say
from engine.core.prompts import Action, Offer, Purpose, Refusal, at_once
from engine.rulesets.two_d20.difficulty import Task, as_team, odds
from engine.rulesets.two_d20.events.stealth import BlipRead, ScanFailed
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.spends import Spend, put_away, spend_momentum
from engine.rulesets.two_d20.tasks import roll_task
from engine.rulesets.two_d20.weapons import arms_of
from engine.stealth.tracker import has_swept, spend_sweep, sweep
from engine.world.state import Actor


def scan_action(mission: Mission, group: Sequence[Actor]) -> Action:
    label, items = say("option-ping"), mission.scenario.items
    bearers = [mate for mate in group if any(items[gear.kind].scanner for gear in mate.gear)]
    if not bearers:
        return Refusal("ping", label, say("why-no-scanner"))
    if has_swept(mission.table, group[0]):
        return Refusal("ping", label, say("why-scanned"))
    ablest = as_team(mission, bearers, Task(group[0], "reason", "science", 1, ("sensors",)))
    task = replace(ablest, helper=None, leader=group[0], safe_enough=0)
    return Offer("ping", label, partial(_scan, mission, task), purpose=Purpose.SCAN, odds=partial(odds, mission, task))


async def _scan(mission: Mission, task: Task) -> None:
    """A scan takes no time, so its Momentum cannot be banked: it reads the blips, the nearest first."""
    table, actor = mission.table, task.actor
    roll = await roll_task(mission, task)
    if roll.succeeded:
        movers = sweep(table, actor)
        blips = [blip for seat in table.seats_with([actor]) for blip in table.state.seats[seat].knows.blips]
        fresh = {blip.zone for blip in blips if blip.turn == table.state.turn}
        in_range = table.chart.within(actor.zone, mission.scenario.rules.tracker_range)
        unread = [zone for zone in in_range if zone in fresh and zone not in table.chart.sight(actor.zone)]

        def read(zone: ZoneId) -> None:
            unread.remove(zone)
            _read_blip(mission, actor, zone, [mover for mover in movers if mover.zone == zone])

        def readings() -> Iterator[Spend]:
            for zone in unread:
                label = say("option-read-blip", zone=place(zone))
                yield Spend(f"learn:{zone}", label, 1, at_once(read, zone), repeatable=True)

        for zone in unread[: roll.momentum]:
            read(zone)
        roll.momentum = 0
        await spend_momentum(mission, roll, readings, general=False)
    else:
        spend_sweep(table, actor)
        table.emit(ScanFailed(actor.noun))
    put_away(mission, roll)


def _read_blip(mission: Mission, actor: Actor, zone: ZoneId, movers: Sequence[Actor]) -> None:
    table = mission.table
    people = [mover for mover in movers if not table.nature(mover).creature]
    armed = sum(arms_of(mission, person)[0].gear is not None for person in people)
    table.emit(BlipRead(place(zone), len(people), armed, len(movers) - len(people)), table.seats_with([actor]))
