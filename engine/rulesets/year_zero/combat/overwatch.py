"""Overwatch: a shot held ready for whoever acts in one direction."""

from collections.abc import Iterator
from functools import partial

from engine.core.ids import ZoneId
from engine.core.phrases import Phrase, place, say
from engine.core.prompts import Action, Deed, Offer, Purpose, at_once, choose
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, can_react, pay
from engine.rulesets.year_zero.combat.ranged import has_a_shot, shoot, shot_roll, why_no_shot
from engine.rulesets.year_zero.combat.targets import are_enemies, engaged_threats, threats
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.events import WithZone
from engine.rulesets.year_zero.kit import held, loaded_gun
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import fighters
from engine.world.sight import line_of_sight, sees
from engine.world.state import Actor


class Watched(WithZone, frozen=True, tag="watched"): ...


def watches(ref: Referee, actor: Actor) -> Iterator[Action]:
    if not loaded_gun(ref, actor) or engaged_threats(ref, actor) or ref.stance(actor).watching:
        return
    advised = _worth_watching(ref, actor)
    for zone in (actor.zone, *ref.table.chart.exits[actor.zone]):
        yield Offer(
            f"overwatch:{zone}",
            say("option-overwatch", zone=place(zone)),
            at_once(_watch, ref, actor, zone),
            purpose=Purpose.DEFEND,
            zone=zone,
            cost=FAST,
            merit=0.5 if zone == advised else -1,
            minor=zone != advised,
        )


def _worth_watching(ref: Referee, actor: Actor) -> ZoneId | None:
    """The direction that the AI should watch: toward an enemy it cannot shoot yet, or its own zone if it sees none."""
    if actor.side != "crew" and not ref.nature(actor).takes_cover:
        return None
    line = min((line_of_sight(ref.table, actor, foe) or () for foe in threats(ref, actor)), key=len, default=None)
    if line is None:
        return actor.zone
    waiting = ref.stance(actor).slow_used or (actor.side == "crew" and not has_a_shot(ref, actor))
    return line[0] if line and waiting else None


def _watch(ref: Referee, actor: Actor, zone: ZoneId) -> None:
    ref.stance(actor).watching = zone
    ref.emit(Watched(actor.noun, place(zone)))


def covers(ref: Referee, watcher: Actor, target: Actor) -> bool:
    """Whether the target is in the direction of their overwatch. Watching a door covers whoever comes through it."""
    direction, line = ref.stance(watcher).watching, line_of_sight(ref.table, watcher, target)
    if direction is None or line is None:
        return False
    return direction == line[0] if line else direction in (watcher.zone, target.came_from)


def _can_fire(ref: Referee, watcher: Actor, target: Actor) -> bool:
    if not (covers(ref, watcher, target) and target.up and are_enemies(ref, watcher, target)):
        return False
    return can_react(ref, watcher, SLOW) and sees(ref.table, watcher, target) and not why_no_shot(ref, watcher, target)


def is_watched(ref: Referee, actor: Actor) -> bool:
    return any(ref.stance(watcher).watching and _can_fire(ref, watcher, actor) for watcher in fighters(ref.table))


async def interrupt(ref: Referee, actor: Actor, *, shooting: bool = False) -> list[Deed]:
    """Lets each overwatch fire at the actor. Returns the shots that the actor outdraws, to be fired after the action."""
    outdrawn = []
    for watcher in fighters(ref.table):
        if not (ref.stance(watcher).watching and _can_fire(ref, watcher, actor)):
            continue
        text = say("prompt-overwatch", who=watcher.noun, target=actor.noun)
        if not (shot := await choose(watcher.id, "overwatch", text, _answers(ref, watcher, actor))):
            continue
        duel = Roll(actor, "ranged-combat", against=Roll(watcher, "ranged-combat"))
        if shooting and actor.up and covers(ref, actor, watcher) and await make(ref, duel):
            outdrawn.append(shot)
        else:
            await shot()
    return outdrawn


def _answers(ref: Referee, watcher: Actor, target: Actor) -> Iterator[Offer[Deed | None]]:
    def offer(id_: str, label: Phrase, merit: float) -> Offer[Deed | None]:
        burst = id_ == "burst"
        odds = preview(ref, shot_roll(ref, watcher, target, burst=burst))
        return Offer(id_, label, partial(_fire, ref, watcher, target, burst=burst), cost=SLOW, odds=odds, merit=merit)

    yield offer("shoot", say("option-fire-now", target=target.noun), 1)
    gear, gun = held(watcher), loaded_gun(ref, watcher)
    if gear and gun and gun.full_auto:
        yield offer("burst", say("option-burst", target=target.noun, item=gear.noun), -1)
    yield Offer("hold", say("option-hold-fire"), None)


async def _fire(ref: Referee, watcher: Actor, target: Actor, *, burst: bool) -> None:
    """Fires, unless they have lost their overwatch since they chose to."""
    if _can_fire(ref, watcher, target):
        pay(ref, watcher, SLOW)
        await shoot(ref, shot_roll(ref, watcher, target, burst=burst), target)
