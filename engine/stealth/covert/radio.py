"""Going off the air, so that what a character does alone is theirs to tell or not, and telling it."""

from collections.abc import Iterator

from engine.core import Action, Offer, Purpose, at_once, place, say
from engine.stealth.covert.events import Debriefed, RadioSwitched
from engine.world.sight import look_around
from engine.world.state import Actor, Knowledge, Seat
from engine.world.world import World


def radio_actions(world: World, actor: Actor) -> Iterator[Action]:
    seats = world.state.seats
    if actor.seat is None or len(seats) == 1:
        return
    seat = seats[actor.seat]
    if world.scenario.rules.radio:
        id_, deed = "radio-on" if seat.silent else "radio-off", at_once(_switch, world, actor, seat)
        yield Offer(id_, say(f"option-{id_}"), deed, purpose=Purpose.TRUST, minor=True)
    for mate in world.crew():
        can_hear = mate.zone == actor.zone or world.is_on_air(actor)
        if mate.seat and mate.seat != actor.seat and world.is_played(mate) and can_hear:
            theirs = seats[mate.seat].knows
            if _new_zones(seat.knows, theirs) or any(one not in theirs.findings for one in seat.knows.findings):
                label, deed = say("option-debrief", target=mate.noun), at_once(_tell, world, actor, mate, seat.knows)
                yield Offer(f"debrief:{mate.id}", label, deed, purpose=Purpose.COVERT, minor=True, secret=True)


def _switch(world: World, actor: Actor, seat: Seat) -> None:
    seat.silent = not seat.silent
    world.announce(RadioSwitched(actor.noun, "off" if seat.silent else "on"), list(world.state.seats))
    look_around(world)


def _new_zones(mine: Knowledge, theirs: Knowledge) -> list[str]:
    return [
        zone for zone, known in mine.zones.items() if known != "named" and theirs.zones.get(zone, "named") == "named"
    ]


def _tell(world: World, actor: Actor, mate: Actor, mine: Knowledge) -> None:
    """The listener gets the map and the findings, but not what was done."""
    assert mate.seat
    theirs = world.state.seats[mate.seat].knows
    zones, findings = _new_zones(mine, theirs), [one for one in mine.findings if one not in theirs.findings]
    for zone in mine.zones:
        theirs.zones[zone] = "charted" if zone in zones else theirs.zones.get(zone, "named")
    theirs.doors, theirs.items = mine.doors | theirs.doors, mine.items | theirs.items
    theirs.features, theirs.hazards = mine.features | theirs.features, mine.hazards | theirs.hazards
    theirs.findings += findings
    told = Debriefed(actor.noun, mate.noun, tuple(map(place, zones)), len(findings))
    world.announce(told, [seat for seat in world.state.seats if seat in (actor.seat, mate.seat)])
