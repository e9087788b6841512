"""The steps of a close encounter: its start, and then a sign and a decision for each place that the hunter searches."""

from engine.ai.director import is_hunting
from engine.ai.enemies.hiding_place_search import plan_search
from engine.ai.enemies.mind import think
from engine.core import choose, place, say
from engine.stealth.close_encounter import events
from engine.stealth.close_encounter.choices import Choices
from engine.stealth.detection import Contact, is_conspicuous
from engine.stealth.fair_warning import count_as_warned
from engine.world.doors import can_enter
from engine.world.hiding_places import describe_place, places_in
from engine.world.hunt_state import Encounter, Place
from engine.world.noise import think_again
from engine.world.sight import look_around
from engine.world.state import Actor
from engine.world.surroundings import sounds_like
from engine.world.world import World


def is_close_encounter(world: World, contact: Contact) -> bool:
    """Any other contact is settled by a single roll."""
    npc, party = contact.npc, contact.party
    if not (world.nature(npc).searches and is_hunting(npc, contact.mind)) or contact.mind.carrying:
        return False
    near = contact.distance == 0 or can_enter(world, npc, npc.zone, party[0].zone)
    acting = [mate for mate in party if world.rules.can_act(mate)]
    warned = contact.mind.heralded or any(world.is_played(mate) for mate in acting)
    able = any(mate.pace for mate in acting) and not any(mate.away for mate in party)
    return near and warned and able and not is_conspicuous(world, party)


async def begin_encounter(world: World, contact: Contact) -> None:
    hunter, mind, zone = contact.npc, contact.mind, contact.party[0].zone
    party = sorted(contact.party, key=lambda mate: (not world.is_played(mate), mate.leader is not None))
    how = "waiting" if mind.state == "lying-in-wait" else "beside" if contact.distance else "here"
    cover: Place = "best" if "best" in places_in(world, zone) else "cover"
    order = plan_search(world, hunter, mind, zone)
    world.state.encounter = Encounter(hunter.id, zone, [mate.id for mate in party], cover, order)
    world.emit(events.EncounterBegan(), world.seats_with(party))
    hunter.hidden, hunter.moves = False, 0
    look_around(world)
    for mate in party:
        mate.hidden, mate.peeking = True, None
        think_again(world, mate)
    think(world, hunter, mind)
    where = describe_place(world, zone, cover)
    leader, *others = filter(world.rules.can_act, party)
    world.emit(events.TookCover(leader.noun, hunter.noun, where, how, place(hunter.zone), len(others)))
    people = (one for one in world.in_zone(zone) if one.mind and one.up and sounds_like(world, one) == "person")
    if (bystanders := tuple(one.noun for one in people if not one.hidden)) and world.nature(hunter).creature:
        world.emit(events.Cowered(bystanders))


async def encounter_step(world: World, encounter: Encounter) -> None:
    hunter = world.actors[encounter.hunter]
    members = (world.actors[id_] for id_ in encounter.party)
    party = [mate for mate in members if mate.up and mate.side == "crew" and mate.zone == encounter.zone]
    party.sort(key=lambda mate: not world.rules.can_act(mate))
    if not (party and world.rules.can_act(party[0])) or not _is_still_searching(world, encounter, hunter):
        world.state.encounter = None
        return
    leader = party[0]
    theirs, next_ = (describe_place(world, encounter.zone, one) for one in (encounter.place, encounter.next_place))
    elsewhere = events.SearchSignalled if hunter.zone == encounter.zone else events.SearchImpending
    sign = events.SearchNeared if encounter.next_place == encounter.place else elsewhere
    world.emit(sign(leader.noun, hunter.noun, next_))
    if encounter.is_last_search:
        world.emit(events.SearchWaning(leader.noun, hunter.noun))
    text = say("prompt-encounter", who=leader.noun, place=theirs, next=next_, same=int(theirs == next_))
    deed = await choose(leader.id, "encounter", text, Choices(world, encounter, party, hunter).all())
    if world.is_played(leader):
        count_as_warned(world)
    await deed()


def _is_still_searching(world: World, encounter: Encounter, hunter: Actor) -> bool:
    """The story or a hazard may have stopped it or moved it."""
    near = hunter.zone == encounter.zone or can_enter(world, hunter, hunter.zone, encounter.zone)
    return near and hunter.mind is not None and is_hunting(hunter, hunter.mind) and not hunter.mind.withdrawing
