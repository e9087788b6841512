"""Starts and ends fights, and decides who is in them. The rule set handles what happens within a Round."""

from collections.abc import Sequence

from engine.core import Offer, SeatId, choose, place, say
from engine.stealth.challenges import TRUCE_TURNS
from engine.stealth.events import Devoured, FightBegan, FightEnded, Joined, Overrun, PerilBegan, RoundBegan, Unwilling
from engine.stealth.fair_warning import must_not_open_a_fight
from engine.stealth.outside_the_fight import grant_moves, restore_moves
from engine.world.actors import kill
from engine.world.captives import release_captive
from engine.world.movement import disengage
from engine.world.sight import are_foes, foes_in_sight, line_of_sight, look_around, sees, zones_in_sight
from engine.world.state import LIVING, Actor, Fight, Surprise
from engine.world.told_once import mark_untold
from engine.world.world import World

FED_TURNS = 3
"""Turns that a creature stays away after it has brought someone down."""
BEATEN_TURNS = 5
"""Turns within which a lost fight counts as the second running, and for which the victors then stay away."""
STAND_OFF = 20
"""Rounds after which a fight with no played character standing in it is broken off."""


def fighters(world: World) -> list[Actor]:
    """The living actors in the fight. Actors can join at any time, so do not cache this."""
    fight = world.state.fight
    return [actor for id_ in fight.fighters if (actor := world.actors[id_]).status in LIVING] if fight else []


def is_combatant(actor: Actor) -> bool:
    """Whether they keep a fight going: they are up and have not yielded."""
    return actor.up and not actor.yielded


def is_decided(world: World) -> bool:
    """Whether one side has no combatants left."""
    return not {"crew", "hostile"} <= {actor.side for actor in fighters(world) if is_combatant(actor)}


def is_joinable(world: World) -> bool:
    """Whether the fight still has an enemy combatant and some crew. If not, the next step may end it."""
    fighting = fighters(world)
    threat = any(actor.side == "hostile" and is_combatant(actor) for actor in fighting)
    return threat and any(actor.side == "crew" for actor in fighting)


async def open_fight(world: World, actors: Sequence[Actor], surprise: Surprise | None = None) -> None:
    """Starts Rounds, with or without an enemy. If a fight is in progress, `actors` join it."""
    starting, hostile = world.state.fight is None, any(actor.side != "crew" for actor in actors)
    if starting:
        world.state.fight, world.state.encounter = Fight([], surprise=surprise), None
        world.emit(FightBegan() if hostile or surprise else PerilBegan(), world.seats_with(actors))
    for actor in actors:
        join(world, actor)
    draw_in(world)
    if starting:
        await world.happen("fight-started", fighters(world))


def join(world: World, actor: Actor) -> None:
    """Adds an actor to the fight. They lose the rest of their Turn and stop hiding."""
    fight = world.state.fight
    if fight is None or actor.id in fight.fighters:
        return
    fight.fighters.append(actor.id)
    actor.moves, actor.plan, actor.hidden = 0, None, False
    if actor.mind:
        actor.mind.active, actor.mind.heralded, actor.mind.last_saw = True, True, None
        if actor.mind.retreat_reason in TRUCE_TURNS:
            actor.mind.retreat_reason = "hurt"
        if actor.mind.carrying:
            release_captive(world, world.actors[actor.mind.carrying])
    look_around(world)
    if actor.mind and actor.mind.withdrawing and is_combatant(actor):
        world.emit(Unwilling(actor.noun))


def draw_in(world: World) -> None:
    """Adds anyone whom a foe in the fight can see, and any crew in a fighter's zone."""
    fight = world.state.fight
    if fight is None:
        return
    while latecomer := _latecomer(world, fight):
        mind = latecomer.mind
        unheralded = mind is not None and must_not_open_a_fight(world, latecomer, mind)
        join(world, latecomer)
        if mind and unheralded:  # it holds back until the Round ends
            mind.heralded = False
    standing = [actor for actor in fighters(world) if is_combatant(actor)]
    crew = [actor for actor in standing if actor.side == "crew"]
    for npc in (actor for actor in standing if actor.side == "hostile"):
        if prey := next((mate for mate in crew if sees(world, npc, mate)), None):
            fight.contact = True
            if npc.mind:
                npc.mind.lead, npc.mind.last_saw = prey.zone, None


def _latecomer(world: World, fight: Fight) -> Actor | None:
    fighting = fighters(world)
    in_sight = zones_in_sight(world, fighting)
    for one in world.actors.values():
        near = one.zone in in_sight or one.peeking
        if near and one.id not in fight.fighters and _is_drawn_in(world, fighting, one):
            return one
    return None


def _is_drawn_in(world: World, fighting: list[Actor], actor: Actor) -> bool:
    if not actor.alive or actor.side == "neutral":
        return False
    if actor.side == "crew" and any(other.zone == actor.zone for other in fighting):
        return True
    if actor.hidden or (actor.side != "crew" and not is_combatant(actor)):
        return False
    return any(are_foes(actor, other) and line_of_sight(world, actor, other) is not None for other in fighting)


async def invite(world: World, fight: Fight) -> None:
    """Ask one of the crew who has heard the fight whether they run toward it."""
    actor = world.actors[fight.heard[0]]
    joins = False
    if world.rules.can_act(actor) and actor.id not in fight.fighters:
        offers = [
            Offer("join", say("option-join-fight"), True, merit=0 if actor.post else 1),
            Offer("stay", say("option-stay-out", zone=place(actor.zone)), False, merit=0.5),
        ]
        joins = await choose(actor.id, "join", say("prompt-join", who=actor.noun), offers)
    fight.invited.append(fight.heard.pop(0))
    if joins:
        world.emit(Joined(actor.noun))
        join(world, actor)


async def close_round(world: World, *, keep_open: bool = False) -> None:
    """End a Round. Stealth resumes if no foes saw each other in it, unless the rule set needs more Rounds."""
    await world.happen("round-ended", fighters(world))
    fight = world.state.fight
    if fight is None:
        return
    world.state.rounds += 1
    for npc in fighters(world):
        if npc.mind:
            npc.mind.heralded = True
    if not keep_open and (not fight.contact or _break_off(world, fight)):
        await end_fight(world)
        return
    while keep_open and fight.heard:  # Rounds continue without an enemy, so those who heard can still help
        await invite(world, fight)
    fight.round, fight.contact = fight.round + 1, False
    grant_moves(world, fight)
    world.emit(RoundBegan(fight.round), world.seats_with(fighters(world)))


def _break_off(world: World, fight: Fight) -> bool:
    """Breaks off a long fight with no played character standing, so that those outside it get their Turn."""
    fighting = fighters(world)
    if fight.round < STAND_OFF or any(actor.up and world.is_played(actor) for actor in fighting):
        return False
    for npc in fighting:
        if npc.mind:
            npc.mind.overlooked = {mate.id: (0, world.state.turn) for mate in fighting if mate.side == "crew"}
    return True


async def end_fight(world: World) -> None:
    fought, in_it = fighters(world), world.state.fight.fighters if world.state.fight else []
    fallen = [actor for actor in world.actors.values() if actor.side == "crew" and not actor.up]
    crew_stands = any(actor.side == "crew" and actor.up for actor in fought)
    in_view = [actor for actor in fought if world.onlookers(actor)]
    won = is_decided(world) and len(in_view) == len(fought)
    hostile = any(world.actors[id_].side != "crew" for id_ in in_it)
    how = "lost" if not crew_stands else "passed" if not hostile else "won" if won else "escaped"
    foes_at = {actor.zone for actor in fought if actor.side == "hostile" and is_combatant(actor)}
    if how == "escaped":
        helpless = [mate for mate in fallen if mate.alive and mate.zone in foes_at]
        _tell_of_the_overrun(world, helpless, world.seats_with(fought))
    world.emit(FightEnded(how), world.seats_with(fought))
    if world.state.fight:
        restore_moves(world, world.state.fight)
    world.state.fight = None
    world.state.pulse.fought |= hostile
    for actor in fought:
        disengage(world, actor)
        actor.order = None
        world.once_this_turn(f"fought:{actor.id}")
        if mind := actor.mind:
            mind.quarry, mind.last_saw, mind.warned, mind.fled = None, None, -1, []
            if world.nature(actor).creature and any(victim.zone == actor.zone for victim in fallen):
                is_hurt = not actor.up or (mind.withdrawing and mind.retreat_reason == "hurt")
                mind.retreat_reason = "hurt" if is_hurt else "fed"
                mind.withdrawing = max(mind.withdrawing, FED_TURNS)
                _feed(world, actor)
    if hostile and not world.once_this_turn("fought"):  # or those who heard it would file in, a fight for each
        for npc in world.npcs():
            npc.moves = 0
    if how == "lost" and hostile:
        _leave_the_beaten(world)
    await world.happen("fight-ended", [actor for actor in fought if actor.alive])


def _leave_the_beaten(world: World) -> None:
    """After a second win running, people and machines draw off, or they would knock the crew down as they got up."""
    pulse, turn = world.state.pulse, world.state.turn
    is_second = pulse.beaten is not None and turn - pulse.beaten <= BEATEN_TURNS
    pulse.beaten = turn
    for npc in world.npcs() if is_second else ():
        if npc.mind and npc.side == "hostile" and is_combatant(npc) and not world.nature(npc).creature:
            npc.mind.withdrawing, npc.mind.retreat_reason, npc.mind.quarry = BEATEN_TURNS, "won", None


def _tell_of_the_overrun(world: World, helpless: list[Actor], seats: Sequence[SeatId]) -> None:
    """Once for each of them in each zone, since one who fell in an earlier fight may still lie there."""
    for seat in seats:
        if untold := mark_untold(world, seat, "overrun", helpless, per_zone=True):
            world.emit(Overrun(untold), [seat])


def _feed(world: World, creature: Actor) -> None:
    foes, hunger = foes_in_sight(world, creature), world.nature(creature).devours
    prey = next((foe for foe in foes if foe.zone == creature.zone and world.rules.is_mortal(foe)), None)
    alone = creature.up and not any(foe.up for foe in foes)
    if prey and alone and hunger and world.dice.chance("ai", creature.id, hunger):
        world.emit(Devoured(creature.noun, prey.noun))
        kill(world, prey, creature.kind)
