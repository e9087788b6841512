"""Overwatch: a shot held ready for whoever acts in one direction."""

from collections.abc import Iterator

from engine.core.ids import ZoneId
from engine.core.phrases import place, say
from engine.core.prompts import Action, Offer, Purpose, at_once, choose
from engine.rulesets.year_zero.combat.budget import FAST, SLOW, can_react, pay
from engine.rulesets.year_zero.combat.ranged import shoot, shot_roll, why_no_shot
from engine.rulesets.year_zero.combat.targets import are_enemies, engaged_threats, threats
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.events import WithZone
from engine.rulesets.year_zero.kit import loaded_gun
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import fighters
from engine.world.sight import line_of_sight, sees
from engine.world.state import Actor


class Watched(WithZone, frozen=True): ...


def watches(ref: Referee, actor: Actor) -> Iterator[Action]:
    if not loaded_gun(ref, actor) or engaged_threats(ref, actor) or ref.stance(actor).watching:
        return
    expectant = not threats(ref, actor) and (actor.side == "crew" or ref.nature(actor).takes_cover)
    for zone in (actor.zone, *ref.table.chart.exits[actor.zone]):
        own = zone == actor.zone
        yield Offer(
            f"overwatch:{zone}",
            say("option-overwatch", zone=place(zone)),
            at_once(_watch, ref, actor, zone),
            purpose=Purpose.DEFEND,
            zone=zone,
            cost=FAST,
            merit=0.5 if expectant and own else -1,
            minor=not (expectant and own),
        )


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


async def interrupt(ref: Referee, actor: Actor, *, shooting: bool = False) -> list[Actor]:
    """Let each overwatch fire at someone who is acting. Returns those whom they outdraw, and who fire afterwards."""
    outdrawn = []
    for watcher in fighters(ref.table):
        if not _can_fire(ref, watcher, actor):
            continue
        odds = preview(ref, shot_roll(ref, watcher, actor))
        offers = [
            Offer("shoot", say("option-fire-now", target=actor.noun), True, cost=SLOW, odds=odds, merit=1),
            Offer("hold", say("option-hold-fire"), False),
        ]
        text = say("prompt-overwatch", who=watcher.noun, target=actor.noun)
        if not await choose(watcher.id, "overwatch", text, offers):
            continue
        duel = Roll(actor, "ranged-combat", against=Roll(watcher, "ranged-combat"))
        if shooting and covers(ref, actor, watcher) and await make(ref, duel):
            outdrawn.append(watcher)
        else:
            await fire(ref, watcher, actor)
    return outdrawn


async def fire(ref: Referee, watcher: Actor, target: Actor) -> None:
    if watcher.up and target.alive and can_react(ref, watcher, SLOW) and not why_no_shot(ref, watcher, target):
        pay(ref, watcher, SLOW)
        await shoot(ref, shot_roll(ref, watcher, target), target)
