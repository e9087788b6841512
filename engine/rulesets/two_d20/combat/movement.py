"""Getting about in a fight: the Move minor action, the Sprint task, and doors."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from engine.core import Action, Deed, Offer, Phrase, Purpose, ZoneId, place, say
from engine.model.effects import DoorState
from engine.rulesets.two_d20.body.medicine import is_worth_aiding
from engine.rulesets.two_d20.combat.readied import trigger_readied
from engine.rulesets.two_d20.combat.turns import ActiveTurn
from engine.rulesets.two_d20.combat.weapons import prefers_melee
from engine.rulesets.two_d20.dice.rolls import roll_task
from engine.rulesets.two_d20.dice.tasks import Task, modifiers, odds
from engine.rulesets.two_d20.events.actions import ClosedIn, Stumbled
from engine.rulesets.two_d20.pools.momentum_spends import Spend, spend_and_finish
from engine.rulesets.two_d20.stealth.locks import lock_tasks
from engine.stealth.fight_start_and_end import fighters, is_combatant
from engine.stealth.movement import door_offer
from engine.world.doors import can_unlock, is_fastened, is_open, is_sealed, key_holder, why_barred
from engine.world.movement import Manner, disengage, engage, engaged_foes, is_crawlway, move_to
from engine.world.sight import are_foes, foes_in_sight, sees
from engine.world.state import Actor


def moves(acting: ActiveTurn) -> Iterator[Action]:
    world, actor = acting.world, acting.actor
    barred = _why_no_move(acting)
    for beyond in world.zone_map.exits[actor.zone]:
        shut = _why_shut(acting, beyond)
        label, deed = say("option-go", zone=place(beyond)), partial(_step, acting, beyond, "walk")
        move: Offer[Deed] = Offer(f"go:{beyond}", label, deed, purpose=Purpose.MOVE, zone=beyond)
        move.merit = 1.5 if acting.turn.tasks and _is_chasing(acting, beyond) else 0.5  # worth Threat, to keep the Task
        yield acting.minor("move", move, shut or barred)
        task = _sprint_task(acting, beyond)
        sprint: Offer[Deed] = Offer(
            f"sprint:{beyond}",
            say("option-sprint", zone=place(beyond)),
            partial(_sprint, acting, task, beyond),
            purpose=Purpose.MOVE,
            zone=beyond,
            odds=partial(odds, acting.ctx, task),
            minor=barred is None and not acting.turn.minors,
        )
        yield acting.task(sprint, shut or _why_no_sprint(acting))
    for other in fighters(world):
        if other is not actor and other.id not in actor.engaged and _is_near(acting, other):
            offer = _approach_offer(acting, other)
            yield offer if acting.turn.arriving and other.zone == actor.zone else acting.minor("move", offer, barred)


def wants_to_enter_reach(acting: ActiveTurn) -> bool:
    """Whether they have just arrived where there is someone whom they would want to reach."""
    here = acting.world.in_zone(acting.actor.zone) if acting.turn.arriving else ()
    return any(_is_near(acting, other) and _wants_to_reach(acting, other) for other in here)


def door_actions(acting: ActiveTurn) -> Iterator[Action]:
    world, actor = acting.world, acting.actor
    for beyond, border in world.zone_map.exits[actor.zone].items():
        state = world.door(border).state if border.is_door and not is_sealed(world, border) else None
        if state == "open":
            yield acting.minor("interact", door_offer(world, actor, "shut", beyond, "shut"))
        elif state == "shut" and not is_fastened(world, border):
            yield acting.minor("interact", door_offer(world, actor, "open", beyond, "open"))
        elif state == "locked" and key_holder(border, [actor]):
            left: DoorState = "open" if can_unlock(world, border, [actor]) else "shut"
            yield acting.minor("interact", door_offer(world, actor, "unlock", beyond, left))
    if actor.side == "crew" or world.nature(actor).forces_doors:
        yield from (acting.task(replace(job, minor=True)) for job in lock_tasks(acting.ctx, [actor]))


def _why_shut(acting: ActiveTurn, beyond: ZoneId) -> Phrase | None:
    border = acting.world.zone_map.borders[acting.actor.zone][beyond]
    if is_open(acting.world, border):
        return None
    return why_barred(acting.world, border, beyond) or say("why-door-shut", kind=border.kind, zone=place(beyond))


def _why_no_move(acting: ActiveTurn) -> Phrase | None:
    if foes := engaged_foes(acting.world, acting.actor):
        return say("why-pinned", target=foes[0].noun)
    return say("why-move-or-sprint") if _sprint_key(acting) in acting.ctx.order.once else None


def _why_no_sprint(acting: ActiveTurn) -> Phrase | None:
    if acting.sheet.prone:
        return say("why-prone")
    if _sprint_key(acting) in acting.ctx.order.once:
        return say("why-sprinted")
    return say("why-move-or-sprint") if "move" in acting.turn.minors else None


def _sprint_key(acting: ActiveTurn) -> str:
    return f"{acting.actor.id}/sprint"


def _is_near(acting: ActiveTurn, other: Actor) -> bool:
    """At Close or Medium range, with nothing in the way."""
    world, zone = acting.world, acting.actor.zone
    next_door = other.zone in world.zone_map.exits[zone] and not _why_shut(acting, other.zone)
    return (other.zone == zone or next_door) and sees(world, acting.actor, other)


def _is_chasing(acting: ActiveTurn, beyond: ZoneId) -> bool:
    """Whether this NPC must get close to do any harm, and believes that its target is in that zone."""
    mind = acting.actor.mind
    if mind is None or mind.withdrawing or not prefers_melee(acting.ctx, acting.actor):
        return False
    seen = [foe.zone for foe in foes_in_sight(acting.world, acting.actor) if foe.up]
    return acting.actor.zone not in seen and (beyond in seen if seen else mind.lead == beyond)


def _wants_to_reach(acting: ActiveTurn, other: Actor) -> bool:
    actor = acting.actor
    if are_foes(actor, other) and is_combatant(other):
        if actor.mind and actor.mind.withdrawing:
            return False
        return prefers_melee(acting.ctx, actor) and (acting.turn.tasks > 0 or actor.side != "crew")
    bound = acting.ctx.sheet(other).bound and other.side == actor.side
    return acting.turn.tasks > 0 and (bound or is_worth_aiding(acting.ctx, actor, other))


def _approach_offer(acting: ActiveTurn, other: Actor) -> Offer[Deed]:
    actor, wanted = acting.actor, _wants_to_reach(acting, other)
    charging = wanted and actor.side != "crew" and other.zone != actor.zone  # the AI heads for a zone first
    return Offer(
        f"approach:{other.id}",
        say("option-approach", target=other.noun),
        partial(_approach, acting, other),
        purpose=Purpose.MOVE if charging else Purpose.APPROACH,
        target=other.id,
        zone=other.zone,
        merit=-1 if not wanted else 2 if actor.mind and acting.turn.tasks else 1,
        minor=not wanted,
    )


async def _approach(acting: ActiveTurn, other: Actor) -> None:
    actor, acting.turn.arriving = acting.actor, False
    disengage(acting.world, actor)
    if other.zone != actor.zone:
        await move_to(acting.world, [actor], other.zone, "run")
    engage(actor, other)
    acting.world.emit(ClosedIn(actor.noun, other.noun, int(other.up and are_foes(actor, other))))
    trigger_readied(acting.ctx, "moves", actor)
    trigger_readied(acting.ctx, "closes", actor)


async def _step(acting: ActiveTurn, beyond: ZoneId, manner: Manner) -> None:
    crawling = acting.sheet.prone or is_crawlway(acting.world, acting.actor.zone, beyond)
    await move_to(acting.world, [acting.actor], beyond, "crawl" if crawling else manner)
    acting.turn.arriving = True
    trigger_readied(acting.ctx, "moves", acting.actor)


def _terrain(acting: ActiveTurn, beyond: ZoneId) -> int:
    world, actor = acting.world, acting.actor
    crawling = is_crawlway(world, actor.zone, beyond) and not world.nature(actor).ducts
    return 2 if crawling else int("cluttered" in world.features(beyond) and beyond in world.zone_map.sight(actor.zone))


def _sprint_task(acting: ActiveTurn, beyond: ZoneId) -> Task:
    terrain = modifiers(terrain=_terrain(acting, beyond))
    return Task(acting.actor, "fitness", "security", 0, ("movement",), terrain, at_cost=True)


async def _sprint(acting: ActiveTurn, task: Task, beyond: ZoneId) -> None:
    acting.ctx.order.once.append(_sprint_key(acting))
    roll = await roll_task(acting.ctx, task)
    if roll.succeeded:
        await _step(acting, beyond, "run")
    else:
        acting.world.emit(Stumbled(acting.actor.noun))
    await spend_and_finish(acting.ctx, roll, partial(_extra_zone_spends, acting))


def _extra_zone_spends(acting: ActiveTurn) -> Iterator[Spend]:
    actor = acting.actor
    for beyond in acting.world.zone_map.exits[actor.zone]:
        if beyond != actor.came_from and not _why_shut(acting, beyond):
            merit = 1 if _is_chasing(acting, beyond) else -1
            label, deed = say("option-sprint-on", zone=place(beyond)), partial(_step, acting, beyond, "run")
            yield Spend(f"sprint:{beyond}", label, 1, deed, merit, repeatable=True)
