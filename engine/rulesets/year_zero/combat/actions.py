"""Lists every action that a fighter could take, whether or not they can pay for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, Purpose, Refusal, at_once
from engine.rulesets.year_zero.body.death import coup_de_grace, why_no_coup
from engine.rulesets.year_zero.body.load import why_too_heavy
from engine.rulesets.year_zero.body.medicine import first_aid
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, has_lost_control
from engine.rulesets.year_zero.combat.creatures import creature_actions
from engine.rulesets.year_zero.combat.doors import door_actions, door_shots
from engine.rulesets.year_zero.combat.initiative import reorderings
from engine.rulesets.year_zero.combat.melee import close_actions, grapple_actions
from engine.rulesets.year_zero.combat.movement import approaches, moves
from engine.rulesets.year_zero.combat.overwatch import watches
from engine.rulesets.year_zero.combat.ranged import preparations, shots
from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.combat.targets import are_enemies, engaged_threats, others_in_sight, threats
from engine.rulesets.year_zero.combat.throwing import improvised_throws
from engine.rulesets.year_zero.driving import vehicles_in_a_fight
from engine.rulesets.year_zero.errands import errands
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.handling import handling, snatch_up, wants
from engine.rulesets.year_zero.hazards.escape import hauls, heeding
from engine.rulesets.year_zero.hazards.fire import is_burning, smothering
from engine.rulesets.year_zero.hazards.perils import is_harmless_around
from engine.rulesets.year_zero.kit import held
from engine.rulesets.year_zero.mind.command import calming, ordering
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.refusals import fight_refusals, held_refusals
from engine.rulesets.year_zero.sheets import Fit
from engine.rulesets.year_zero.study import studies
from engine.stealth.fights import is_combatant
from engine.world.state import Actor


class Assisted(Pair, frozen=True, tag="assisted"): ...


def actions(ref: Referee, actor: Actor) -> Iterator[Action]:
    stance = ref.stance(actor)
    if not actor.up:
        return moves(ref, actor)
    if ref.is_creature(actor):
        return _as_a_creature(ref, actor)
    if stance.held_by and ref.table.is_played(actor):
        return chain(grapple_actions(ref, actor), held_refusals(ref, actor, ref.table.actors[stance.held_by]))
    if stance.held_by or stance.holding:
        return grapple_actions(ref, actor)
    if (fit := ref.sheet(actor).fit) and has_lost_control(ref, actor):
        return _in_a_fit(ref, actor, fit)
    own = _as_a_person(ref, actor)
    return own if is_harmless_around(ref, actor.zone) else heeding(ref, actor, own)


def _as_a_creature(ref: Referee, creature: Actor) -> Iterator[Action]:
    yield from creature_actions(ref, creature)
    if ref.stance(creature).holding:
        return
    for prey in others_in_sight(ref, creature) if ref.nature(creature).reach == "engaged" else ():
        if prey.zone == creature.zone and prey.id not in creature.engaged and are_enemies(ref, creature, prey):
            yield from approaches(ref, creature, prey)
    yield from moves(ref, creature)
    yield from door_actions(ref, creature)


def _in_a_fit(ref: Referee, actor: Actor, fit: Fit) -> Iterator[Action]:
    """Only the actions that fleeing or raging can need."""
    if fit.target:
        yield from _against(ref, actor, ref.table.actors[fit.target])
        yield from handling(ref, actor)
    else:
        yield from preparations(ref, actor)
    if not vehicle_of(ref, actor):
        yield from moves(ref, actor)
        yield from door_actions(ref, actor)


def _as_a_person(ref: Referee, actor: Actor) -> Iterator[Action]:
    played, friends = ref.table.is_played(actor), ref.friends_near(actor)
    in_sight = others_in_sight(ref, actor) if played else threats(ref, actor)
    yield from _smothering(ref, actor, friends)  # first, because the first `approach` listed is the one kept
    for other in in_sight:
        yield from _against(ref, actor, other)
    yield from preparations(ref, actor)
    yield from first_aid(ref, [actor])
    yield from calming(ref, [actor])
    yield from hauls(ref, [actor]) if friends else ()
    if not vehicle_of(ref, actor):
        yield from moves(ref, actor)
        yield from door_actions(ref, actor)
    yield from handling(ref, actor)
    yield from _taking(ref, actor)
    yield from watches(ref, actor)
    yield from ordering(ref, actor)
    yield from _assisting(ref, actor, friends)
    if actor.side == "crew" and ref.ledger.rides:
        yield from vehicles_in_a_fight(ref, actor)
    if played:  # the AI has no use for the rest
        yield from door_shots(ref, actor)
        yield from studies(ref, [actor], in_sight)
        yield from reorderings(ref, actor)
        yield from errands(ref, actor)
        yield from fight_refusals(ref, actor, in_sight)


def _against(ref: Referee, actor: Actor, other: Actor) -> Iterator[Action]:
    """Actions against one character. They are minor options unless that is an enemy who can still fight."""
    hostile, live = are_enemies(ref, actor, other), is_combatant(other)
    betrayal = other.side == actor.side and not hostile
    purpose = Purpose.BETRAY if betrayal else Purpose.ATTACK if hostile and live else Purpose.FINISH
    tucked = not hostile or not (live or ref.is_creature(other))
    engaged, on_foot = other.id in actor.engaged, not vehicle_of(ref, actor)
    attacks = [*shots(ref, actor, other), *(close_actions(ref, actor, other) if engaged and on_foot else ())]
    if other.zone == actor.zone and not other.up and not engaged_threats(ref, actor):
        attacks.append(_finishing(ref, actor, other))
    if ref.table.is_played(actor) and not has_lost_control(ref, actor):
        attacks += improvised_throws(ref, actor, other)
    for attack in attacks:
        if isinstance(attack, Offer) and (betrayal or attack.purpose is Purpose.OTHER):
            attack.purpose, attack.minor = purpose, tucked or attack.minor
        yield attack
    if other.zone == actor.zone and not engaged and on_foot:
        for step in approaches(ref, actor, other):
            if isinstance(step, Offer):
                step.minor = tucked
            yield step
        label = say("option-attack-bare", target=other.noun)
        yield Refusal(f"attack:{other.id}", label, say("why-not-engaged", target=other.noun))


def _finishing(ref: Referee, actor: Actor, victim: Actor) -> Action:
    id_, label = f"finish:{victim.id}", say("option-finish", target=victim.noun)
    if reason := why_no_coup(ref, actor, victim):
        return Refusal(id_, label, reason)
    return Offer(id_, label, partial(coup_de_grace, ref, actor, victim), target=victim.id, cost=SLOW)


def _smothering(ref: Referee, actor: Actor, friends: Sequence[Actor]) -> Iterator[Action]:
    """Putting out a friend's flames needs them Engaged, so approaching a burning friend is advised too."""
    for victim in (actor, *friends):
        if not is_burning(ref, victim):
            continue
        offer = smothering(ref, actor, victim)
        if victim is actor or victim.id in actor.engaged:
            yield offer
            continue
        yield Refusal(offer.id, offer.label, say("why-not-engaged", target=victim.noun))
        for step in () if vehicle_of(ref, actor) else approaches(ref, actor, victim):
            yield replace(step, purpose=offer.purpose, merit=offer.merit) if isinstance(step, Offer) else step


def _taking(ref: Referee, actor: Actor) -> Iterator[Action]:
    for gear in ref.state.floors.get(actor.zone, ()):
        id_, label = f"take:{gear.kind}", say("option-take", item=gear.noun)
        if reason := why_too_heavy(ref, actor, gear):
            yield Refusal(id_, label, reason)
            continue
        arms = wants(ref, actor, gear)
        purpose, deed = Purpose.READY if arms else Purpose.TAKE, at_once(snatch_up, ref, actor, gear)
        yield Offer(
            id_, label, deed, purpose=purpose, thing=gear.kind, cost=FAST, merit=2.5 if arms else 0, minor=not arms
        )


def _assisting(ref: Referee, actor: Actor, friends: Sequence[Actor]) -> Iterator[Action]:
    for friend in friends:
        if friend.up and not are_enemies(ref, actor, friend):
            busy = threats if actor.side == "crew" else engaged_threats
            useful = not held(actor) and held(friend) and busy(ref, friend)
            label, deed = say("option-assist", target=friend.noun), at_once(_assist, ref, actor, friend)
            merit = 0.3 if useful else -1
            yield Offer(f"assist:{friend.id}", label, deed, purpose=Purpose.DEFEND, merit=merit, minor=True)


def _assist(ref: Referee, actor: Actor, friend: Actor) -> None:
    ref.stance(actor).helping = friend.id
    ref.emit(Assisted(actor.noun, friend.noun))
