"""Logs, letters and recordings, read at the thing that holds them."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Action, Noun, Offer, Prose, Purpose, Refusal, say
from engine.story.effects import run_effects, text_roles
from engine.story.events import Read, Said
from engine.world.facts import holds
from engine.world.state import Actor, Happening
from engine.world.systems.queries import why_unpowered
from engine.world.world import World


def readings(world: World, team: Sequence[Actor]) -> Iterator[Action]:
    """Offers the unread logs here. Reading takes a Turn unless the thing is `quick`, and adds to the findings."""
    for id_ in world.zone_map.logs[team[0].zone]:
        log = world.scenario.logs[id_]
        if f"read:{id_}" not in world.state.story.achieved and holds(world, log.when):
            label = say("option-read", thing=Noun("things", log.thing), text=log.title)
            if reason := why_unpowered(world, log.thing):
                yield Refusal(f"read:{id_}", label, reason)
                continue
            cost = None if world.scenario.things[log.thing].quick else say("cost-turn")
            deed = partial(_read, world, team, id_)
            yield Offer(f"read:{id_}", label, deed, purpose=Purpose.EXAMINE, thing=log.thing, cost=cost)


async def _read(world: World, team: Sequence[Actor], id_: str) -> None:
    log, cause = world.scenario.logs[id_], Happening("examined", tuple(mate.id for mate in team), team[0].zone)
    world.state.story.achieved.append(f"read:{id_}")
    world.emit(Read(team[0].noun, log.title))
    for seat in world.seats_with(team):
        text = Prose(log.text.by_language, text_roles(world, cause, seat))
        world.emit(Said(text), [seat])
        world.state.seats[seat].knows.findings.append((log.title, text))
    await run_effects(world, log.do, cause, heard_by="zone")
