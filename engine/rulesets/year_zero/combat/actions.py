"""Lists every action that a fighter could take, whether or not they can pay for it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from msgspec.structs import replace

from engine.core import Action, Offer, Purpose, Refusal, TargetEvent, at_once, say
from engine.rulesets.year_zero.body.death import coup_action
from engine.rulesets.year_zero.body.medicine import first_aid
from engine.rulesets.year_zero.combat.action_budget import FAST, SLOW, has_lost_control
from engine.rulesets.year_zero.combat.doors import door_actions, door_shots
from engine.rulesets.year_zero.combat.initiative import reorderings
from engine.rulesets.year_zero.combat.melee import close_actions, grapple_actions
from engine.rulesets.year_zero.combat.movement import approaches, moves
from engine.rulesets.year_zero.combat.overwatch import overwatch_actions
from engine.rulesets.year_zero.combat.ranged import aim_and_cover, shots
from engine.rulesets.year_zero.combat.targets import are_enemies, engaged_threats, others_in_sight, threats
from engine.rulesets.year_zero.combat.throwing import improvised_throws
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.creatures.attacks import creature_actions
from engine.rulesets.year_zero.dice.helping import calls_for_help
from engine.rulesets.year_zero.gear.actions import arming_merit, gear_actions, prefers_weapon, take_item
from engine.rulesets.year_zero.gear.encumbrance import why_too_heavy
from engine.rulesets.year_zero.gear.equipped import held
from engine.rulesets.year_zero.hazards.escape import drag_actions, with_warnings
from engine.rulesets.year_zero.hazards.fire_damage import is_burning, smother_offer
from engine.rulesets.year_zero.hazards.zone_dangers import is_harmless_around
from engine.rulesets.year_zero.refusals import fight_refusals, held_refusals
from engine.rulesets.year_zero.social.command import calm_actions, order_actions
from engine.rulesets.year_zero.social.manipulating_crew import demands
from engine.rulesets.year_zero.social.requests import appeals
from engine.rulesets.year_zero.state import PanicState
from engine.rulesets.year_zero.stealth.motion_tracker import ping_actions
from engine.rulesets.year_zero.stealth.observation import study_actions
from engine.rulesets.year_zero.vehicles.driving import vehicles_in_a_fight
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.stealth.fight_start_and_end import is_combatant
from engine.stealth.gear import handling
from engine.stealth.systems.actions import system_actions_in_fight
from engine.story.item_uses import item_uses
from engine.story.things_and_topics import topics, uses
from engine.world.state import Actor


class Assisted(TargetEvent, frozen=True, tag="assisted"): ...


def actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    stance = ctx.stance(actor)
    if not actor.up:
        return moves(ctx, actor)
    if ctx.is_creature(actor):
        return _creature_options(ctx, actor)
    if stance.held_by and ctx.world.is_played(actor):
        return chain(grapple_actions(ctx, actor), held_refusals(ctx, actor, ctx.world.actors[stance.held_by]))
    if stance.held_by or stance.holding:
        return grapple_actions(ctx, actor)
    if (panic := ctx.sheet(actor).panic) and has_lost_control(ctx, actor):
        return _panic_actions(ctx, actor, panic)
    own = _person_options(ctx, actor)
    return own if is_harmless_around(ctx, actor.zone) else with_warnings(ctx, actor, own)


def _creature_options(ctx: Context, creature: Actor) -> Iterator[Action]:
    yield from creature_actions(ctx, creature)
    if ctx.stance(creature).holding:
        return
    for prey in others_in_sight(ctx, creature) if ctx.npc_stats(creature).reach == "engaged" else ():
        if prey.zone == creature.zone and prey.id not in creature.engaged and are_enemies(ctx, creature, prey):
            yield from approaches(ctx, creature, prey)
    yield from moves(ctx, creature)
    yield from door_actions(ctx, creature)


def _panic_actions(ctx: Context, actor: Actor, panic: PanicState) -> Iterator[Action]:
    """Only the actions that fleeing or raging can need."""
    if panic.target:
        yield from _against(ctx, actor, ctx.world.actors[panic.target])
        yield from gear_actions(ctx, actor)
    else:
        yield from aim_and_cover(ctx, actor)
    if not vehicle_of(ctx, actor):
        yield from moves(ctx, actor)
        yield from door_actions(ctx, actor)


def _person_options(ctx: Context, actor: Actor) -> Iterator[Action]:
    played, friends = ctx.world.is_played(actor), ctx.friends_near(actor)
    in_sight = others_in_sight(ctx, actor) if played else threats(ctx, actor)
    yield from _smothering(ctx, actor, friends)  # first, because the first `approach` listed is the one kept
    for other in in_sight:
        yield from _against(ctx, actor, other)
    yield from aim_and_cover(ctx, actor)
    yield from first_aid(ctx, [actor])
    yield from calm_actions(ctx, [actor])
    yield from drag_actions(ctx, [actor]) if friends else ()
    if not vehicle_of(ctx, actor):
        yield from moves(ctx, actor)
        yield from door_actions(ctx, actor)
    yield from gear_actions(ctx, actor)
    yield from _taking(ctx, actor)
    yield from overwatch_actions(ctx, actor)
    yield from order_actions(ctx, actor)
    yield from _assisting(ctx, actor, friends)
    if actor.side == "crew" and ctx.rules_state.rides:
        yield from vehicles_in_a_fight(ctx, actor)
    if played:  # the AI has no use for the rest
        yield from door_shots(ctx, actor)
        yield from study_actions(ctx, [actor], in_sight)
        yield from reorderings(ctx, actor)
        yield from other_actions(ctx, actor, in_sight)
        yield from fight_refusals(ctx, actor, in_sight)


def _against(ctx: Context, actor: Actor, other: Actor) -> Iterator[Action]:
    """Actions against one character. They are minor options unless that is an enemy who can still fight."""
    hostile, live = are_enemies(ctx, actor, other), is_combatant(other)
    betrayal = other.side == actor.side and not hostile
    purpose = Purpose.BETRAY if betrayal else Purpose.ATTACK if hostile and live else Purpose.FINISH
    is_minor = not hostile or not (live or ctx.is_creature(other))
    engaged, on_foot = other.id in actor.engaged, not vehicle_of(ctx, actor)
    attacks = [*shots(ctx, actor, other), *(close_actions(ctx, actor, other) if engaged and on_foot else ())]
    if other.zone == actor.zone and not other.up and not engaged_threats(ctx, actor):
        attacks.append(coup_action(ctx, actor, other))
    if ctx.world.is_played(actor) and not has_lost_control(ctx, actor):
        attacks += improvised_throws(ctx, actor, other)
    for attack in attacks:
        if isinstance(attack, Offer) and (betrayal or attack.purpose is Purpose.OTHER):
            attack.purpose, attack.minor = purpose, is_minor or attack.minor
        yield attack
    if other.zone == actor.zone and not engaged and on_foot:
        for step in approaches(ctx, actor, other):
            if isinstance(step, Offer):
                step.minor = is_minor
            yield step
        label = say("option-attack-bare", target=other.noun)
        yield Refusal(f"attack:{other.id}", label, say("why-not-engaged", target=other.noun))


def _smothering(ctx: Context, actor: Actor, friends: Sequence[Actor]) -> Iterator[Action]:
    """Putting out a friend's flames needs them Engaged, so approaching a burning friend is advised too."""
    for victim in (actor, *friends):
        if not is_burning(ctx, victim):
            continue
        offer = smother_offer(ctx, actor, victim)
        if victim is actor or victim.id in actor.engaged:
            yield offer
            continue
        yield Refusal(offer.id, offer.label, say("why-not-engaged", target=victim.noun))
        for step in () if vehicle_of(ctx, actor) else approaches(ctx, actor, victim):
            yield replace(step, purpose=offer.purpose, merit=offer.merit) if isinstance(step, Offer) else step


def _taking(ctx: Context, actor: Actor) -> Iterator[Action]:
    floor = ctx.state.floors.get(actor.zone, ())
    for gear in sorted(floor, key=lambda gear: (gear.empty, gear.dropped_by != actor.id)):  # the first listed is kept
        id_, label = f"take:{gear.kind}", say("option-take", item=gear.noun)
        if reason := why_too_heavy(ctx, actor, gear):
            yield Refusal(id_, label, reason)
            continue
        arms = prefers_weapon(ctx, actor, gear)
        purpose, deed = Purpose.READY if arms else Purpose.TAKE, at_once(take_item, ctx, actor, gear)
        merit = arming_merit(ctx, actor, gear) if arms else 0
        yield Offer(id_, label, deed, purpose=purpose, thing=gear.kind, cost=FAST, merit=merit, minor=not arms)


def _assisting(ctx: Context, actor: Actor, friends: Sequence[Actor]) -> Iterator[Action]:
    for friend in friends:
        if friend.up and not are_enemies(ctx, actor, friend):
            busy = threats if actor.side == "crew" else engaged_threats
            useful = not held(actor) and held(friend) and busy(ctx, friend)
            label, deed = say("option-assist", target=friend.noun), at_once(_assist, ctx, actor, friend)
            merit = 0.3 if useful else -1
            yield Offer(f"assist:{friend.id}", label, deed, purpose=Purpose.DEFEND, merit=merit, minor=True)


def _assist(ctx: Context, actor: Actor, friend: Actor) -> None:
    ctx.stance(actor).helping = friend.id
    ctx.emit(Assisted(actor.noun, friend.noun))


def other_actions(ctx: Context, actor: Actor, in_sight: Sequence[Actor]) -> Iterator[Action]:
    """The shared actions are given their cost in a fight."""
    world = ctx.world
    for action in (*uses(world, [actor]), *item_uses(world, [actor]), *topics(world, [actor])):
        if isinstance(action, Offer):
            action.cost = SLOW if action.cost else FAST
        yield action
    foes = {one.id for one in in_sight if one.up and are_enemies(ctx, actor, one)}  # a traitor hands nothing over
    for action in (*ping_actions(ctx, [actor]), *handling(world, [actor])):
        if isinstance(action, Offer):
            action.cost, action.minor = FAST, True
        if not action.id.startswith("take:") and action.id.rpartition(":")[2] not in foes:
            yield action
    for action, is_slow in system_actions_in_fight(world, actor):
        yield action.instead(action.value, SLOW if is_slow else FAST) if isinstance(action, Offer) else action
    yield from calls_for_help(ctx, actor)
    yield from appeals(ctx, [actor], in_sight)
    yield from demands(ctx, [actor])
