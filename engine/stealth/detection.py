"""Detection in stealth: who notices whom, and what follows."""

from msgspec import Struct

from engine.ai.enemies.packs import call_pack
from engine.core import place
from engine.stealth.challenges import challenge, share_truce
from engine.stealth.events import (
    AlarmRaised,
    AnotherPassedOver,
    Crept,
    Discovered,
    HeldBack,
    LostTrack,
    PassedOver,
    Pounced,
    SlippedBy,
    Threatened,
    ThreatenedToo,
)
from engine.stealth.fair_warning import must_not_open_a_fight, must_not_strike_yet
from engine.stealth.fight_start_and_end import is_combatant, open_fight
from engine.world.arrival_notes import fallen_comrades
from engine.world.disguises import disguise_of
from engine.world.hiding_places import hiding_place
from engine.world.hunt_state import Mind
from engine.world.movement import engage, move_to
from engine.world.noise import remember_sound, think_again
from engine.world.ruleset import Attempt, Search, Sneak
from engine.world.sight import distance, light, line_of_sight, look_around, shines, zones_in_sight
from engine.world.state import Actor, Surprise
from engine.world.world import World


class Contact(Struct, frozen=True):
    """An enemy that may be about to notice some of the crew, who share a zone."""

    npc: Actor
    mind: Mind
    party: list[Actor]
    distance: int


def exposed(world: World, npc: Actor) -> list[tuple[Actor, int]]:
    """The standing crew whom an NPC might notice, nearest first. Those who hide are found only in its own zone."""
    lines = (
        (mate, line_of_sight(world, npc, mate))
        for mate in world.crew()
        if mate.up and not disguise_of(world, mate, npc)
    )
    found = [(mate, len(line)) for mate, line in lines if line is not None and not (mate.hidden and line)]
    return sorted(found, key=lambda pair: pair[1])


def next_contact(world: World) -> Contact | None:
    """The first contact that still needs a roll. Coming closer than at the last roll needs a new one."""
    watched = zones_in_sight(world, world.crew())
    for npc in world.around(watched):
        mind = npc.mind
        if mind is None or npc.side != "hostile" or not npc.alive:
            continue
        in_line = npc.zone in watched or npc.peeking
        if not (in_line or mind.overlooked or mind.quarry) or not is_combatant(npc):
            continue
        in_sight = exposed(world, npc) if in_line else []
        mind.overlooked = {mate.id: mind.overlooked[mate.id] for mate, _ in in_sight if mate.id in mind.overlooked}
        if mind.quarry and not any(mate.id == mind.quarry and not mate.hidden for mate, _ in in_sight):
            mind.quarry = None
        if mind.quarry or mind.withdrawing:
            continue
        for mate, apart in in_sight:
            if mate.id not in mind.overlooked or apart < mind.overlooked[mate.id][0]:
                party = [other for other, far in in_sight if other.zone == mate.zone and far == apart]
                return Contact(npc, mind, party, apart)
    return None


async def settle(world: World, contact: Contact) -> None:
    npc = contact.npc
    if npc.hidden:
        _announce(world, contact)
        await _try_to_spot(world, contact)
    for mate in contact.party:
        think_again(world, mate)
    watchers = [npc, *_fellow_watchers(world, npc)]
    attempt = _sneaking(world, contact, [one for one in watchers if not _is_withdrawing(one)])
    slipped = attempt is not None and await attempt.roll()
    if world.state.fight or not npc.up:
        return
    if slipped:
        _overlook(world, contact, watchers)
    else:
        await _discover(world, contact, watchers, (attempt and attempt.opponent) or npc)


def _overlook(world: World, contact: Contact, watchers: list[Actor]) -> None:
    who = tuple(mate.noun for mate in contact.party)
    seen = tuple(watcher.noun for watcher in watchers if not (watcher.hidden or _is_withdrawing(watcher)))
    minds, turn = [watcher.mind for watcher in watchers if watcher.mind], world.state.turn
    finders = [npc for npc in world.npcs() if npc.mind and npc.mind.found is not None and npc.mind.found >= turn - 1]
    if any(watcher in finders for watcher in watchers):
        world.emit(LostTrack(who, tuple(watcher.noun for watcher in watchers)))
    elif seen:
        is_drawn = contact.distance == 0 and contact.mind.state in ("investigating", "searching")
        manner = "ducked" if _is_in_the_open(contact) else "seeking" if is_drawn else "idle"
        world.emit(SlippedBy(who, seen, manner))
    else:
        world.emit(AnotherPassedOver(who) if finders else PassedOver(who))
    for watcher in watchers:
        world.once_this_turn(f"missed:{watcher.id}")
    for mind in minds:
        mind.found = None
        mind.overlooked |= {mate.id: (contact.distance, turn) for mate in contact.party}


def _is_withdrawing(npc: Actor) -> bool:
    return npc.mind is not None and npc.mind.withdrawing > 0


async def _discover(world: World, contact: Contact, watchers: list[Actor], spotter: Actor) -> None:
    npc, mind, party = contact.npc, contact.mind, contact.party
    when = "later" if any(f"{how}:{spotter.id}" in world.state.this_turn for how in ("missed", "heedless")) else ""
    world.emit(Discovered(tuple(mate.noun for mate in party), spotter.noun, when))
    for mate in party:
        mate.hidden = False
    if share_truce(world, npc, mind, watchers) or await challenge(world, watchers, party):
        return
    has_called = call_pack(world, npc, mind, party)
    must_wait = has_called or must_not_open_a_fight(world, npc, mind)
    mind.active, mind.lead = True, party[0].zone
    if alarm_raiser := next((watcher for watcher in watchers if world.nature(watcher).raises_alarm), None):
        raise_alarm(world, alarm_raiser)
    if not npc.hidden and not must_wait:
        await open_fight(world, [*party, npc])
        return
    for watcher in watchers:  # one roll covered all the watchers
        if own := watcher.mind:
            own.active, own.lead, own.quarry, own.found = True, party[0].zone, party[0].id, world.state.turn
            if must_not_strike_yet(world, watcher, own, party):
                watcher.moves = 0
    if not has_called and not (npc.hidden and npc.moves):  # one that is hidden, with moves left, creeps up next
        world.emit(HeldBack(npc.noun), world.seats_with(party))


async def strike(world: World, npc: Actor, quarry: Actor) -> None:
    """An unseen enemy creeps up on its quarry. If it is not noticed, it has a free attack."""
    party = [mate for mate in world.in_zone(quarry.zone) if mate.side == "crew" and mate.up]
    if not npc.hidden and npc.mind and npc.mind.found != world.state.turn:
        world.emit(Discovered((quarry.noun,), npc.noun, ""))  # it found them in an earlier Turn
    if unnoticed := npc.hidden:
        world.emit(Crept(quarry.noun))
        creep = Sneak(watchers=party, distance=distance(world, npc, quarry), closing=True)
        unnoticed = bool(await world.rules.attempt([npc], creep).roll())
    if not (unnoticed and npc.up and quarry.alive and line_of_sight(world, npc, quarry) is not None):
        await open_fight(world, [*party, npc])
        return
    for zone in line_of_sight(world, npc, quarry) or ():
        await move_to(world, [npc], zone, "sneak")
    engage(npc, quarry)
    npc.hidden = False
    look_around(world)
    world.emit(Pounced(npc.noun, quarry.noun))
    await open_fight(world, [*party, npc], Surprise((npc.id,), quarry.id))


def _fellow_watchers(world: World, npc: Actor) -> list[Actor]:
    """The other visible enemies in its zone, which share one roll. Any that already has a quarry is left out."""
    together = [other for other in world.in_zone(npc.zone) if other is not npc and not (npc.hidden or other.hidden)]
    unaware = [other for other in together if other.mind and not other.mind.quarry]
    return [other for other in unaware if other.side == "hostile" and is_combatant(other)]


def raise_alarm(world: World, npc: Actor) -> None:
    world.emit(AlarmRaised(npc.noun))
    for other in world.npcs():
        if other.mind and other is not npc and other.side == "hostile" and not world.nature(other).creature:
            other.mind.active, other.mind.lead = True, npc.zone


def _announce(world: World, contact: Contact) -> None:
    is_new, is_first = world.once_this_turn(f"threat:{contact.npc.id}"), world.once_this_turn("threat")
    beside = (one for one in world.in_zone(contact.npc.zone) if one.side == "hostile" and one.up)
    is_only_one = is_first and not any(world.onlookers(one) for one in beside if one is not contact.npc)
    event = ThreatenedToo if is_new and not is_only_one else Threatened
    threat = event(place(contact.npc.zone), "near" if contact.distance else "here")
    world.emit(threat, world.seats_with(contact.party))
    for seat in world.seats_with(contact.party):
        remember_sound(world, seat, contact.npc.zone)
    world.cue(contact.npc)


async def _try_to_spot(world: World, contact: Contact) -> None:
    """Rolls to spot a hidden enemy, if it is passive or a recent blip shows its zone."""
    npc = contact.npc
    blips = [blip for seat in world.seats_with(contact.party) for blip in world.state.seats[seat].knows.blips]
    placed = any(blip.zone == npc.zone and blip.turn >= world.state.turn - 1 for blip in blips)
    looking = list(filter(world.rules.can_act, contact.party))
    if not looking or (contact.mind.active and not placed):
        return
    if await world.rules.attempt(looking, Search(zone=npc.zone), goal="spot").roll():
        npc.hidden = False
        look_around(world)


def is_conspicuous(world: World, party: list[Actor]) -> bool:
    """Whether a lamp or their haste gives them away without a roll."""
    lit_up = light(world, party[0].zone) != "bright" and any(shines(mate) for mate in party)
    return lit_up or (not all(mate.hidden for mate in party) and any(mate.hurrying for mate in party))


def _is_in_the_open(contact: Contact) -> bool:
    return contact.distance == 0 and not all(mate.hidden for mate in contact.party)


def _walks_in_on_them(world: World, contact: Contact) -> bool:
    """Whether it has just come into a zone where they stand in the open."""
    walks_in = world.state.stage == "enemies" and f"moved:{contact.npc.id}" in world.state.this_turn
    return walks_in and _is_in_the_open(contact)


def _sneaking(world: World, contact: Contact, watchers: list[Actor]) -> Attempt | None:
    """`None` if they have no chance of going unseen."""
    party = [mate for mate in contact.party if mate.up]
    if not party or world.state.fight or is_conspicuous(world, party):
        return None
    if not any(mate.hidden or world.rules.can_act(mate) for mate in party):
        return None
    if _walks_in_on_them(world, contact) and fallen_comrades(world, contact.npc):
        return None
    zone, hiding = party[0].zone, all(mate.hidden for mate in party)
    sneak = Sneak(
        watchers=watchers,
        distance=contact.distance,
        behind_door=party[0].peeking == contact.npc.zone,
        lying_in_wait=hiding,
        well_hidden=hiding and hiding_place(world, zone) is not None,
    )
    return world.rules.attempt(party, sneak)
