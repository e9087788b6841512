"""Doors in a fight."""

from collections.abc import Iterator
from functools import partial

from engine.content.effects import DoorState
from engine.content.places import Border
from engine.core.ids import ZoneId
from engine.core.phrases import Noun, Phrase, place, say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal, at_once
from engine.rulesets.year_zero.body.damage import armour_dice
from engine.rulesets.year_zero.combat.budget import FAST, SLOW
from engine.rulesets.year_zero.combat.targets import engaged_threats, threats
from engine.rulesets.year_zero.content.gear import Weapon
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.kit import held, weapon_in_hand
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.stealth.locks import hacking
from engine.stealth.events import Peeked
from engine.world.doors import batter, is_fastened, is_sealed, key_holder, work_door
from engine.world.noise import make_noise
from engine.world.sight import look_around
from engine.world.state import Actor

CREATURE_BLOW = Weapon(damage=3)


class DoorStruck(Solo, frozen=True):
    kind: str
    zone: Noun
    damage: int
    strength: int


def door_actions(ref: Referee, actor: Actor) -> Iterator[Action]:
    beset = engaged_threats(ref, actor)
    for beyond, border in ref.table.chart.exits[actor.zone].items():
        if border.is_door and not is_sealed(ref.table, border):
            for action in _at_door(ref, actor, border, beyond):
                yield Refusal(action.id, action.label, say("why-engaged", target=beset[0].noun)) if beset else action


def _at_door(ref: Referee, actor: Actor, border: Border, beyond: ZoneId) -> Iterator[Action]:
    table, state, person = ref.table, ref.table.door(border).state, not ref.is_creature(actor)

    def label(verb: str) -> Phrase:
        return say(f"option-{verb}", kind=border.kind, zone=place(beyond))

    def offer(verb: str, purpose: Purpose, deed: Deed, *, minor: bool = False) -> Action:
        return Offer(f"{verb}:{beyond}", label(verb), deed, purpose=purpose, zone=beyond, cost=FAST, minor=minor)

    def leave(state: DoorState) -> Deed:
        return at_once(work_door, table, actor, beyond, state)

    if state == "shut":
        yield offer("open", Purpose.OPEN, leave("open"))
    if state == "open" and person:
        yield offer("shut", Purpose.SHUT, leave("shut"), minor=beyond != actor.came_from)
    if state in ("open", "shut") and actor.seat and any(ref.item(gear).welds for gear in actor.gear):
        yield Refusal(f"weld:{beyond}", label("weld"), say("why-no-time-to-weld"))
    if state in ("open", "broken") and person and actor.peeking != beyond:
        yield offer("peek", Purpose.PEEK, at_once(_peek, ref, actor, beyond), minor=bool(threats(ref, actor)))
    if key_holder(border, [actor]) and state == "locked":
        yield offer("unlock", Purpose.OPEN, leave("shut"))
    elif key_holder(border, [actor]) and state in ("open", "shut"):
        yield offer("lock", Purpose.SHUT, leave("locked"), minor=beyond != actor.came_from)
    if is_fastened(table, border):
        gear, weapon = held(actor), _battering_ram(ref, actor)
        roll = Roll(
            actor, "close-combat", [(gear.noun, weapon.bonus)] if gear else [], ["door"], cost=SLOW, extras=True
        )
        yield Offer(
            f"force:{beyond}",
            label("force"),
            partial(_force, ref, roll, border, beyond),
            purpose=Purpose.OPEN,
            zone=beyond,
            cost=SLOW,
            odds=preview(ref, roll),
            merit=0 if ref.nature(actor).forces_doors else -1,
        )
        if person:
            yield from hacking(ref, [actor], border, beyond)


def _peek(ref: Referee, actor: Actor, beyond: ZoneId) -> None:
    actor.peeking = beyond
    ref.emit(Peeked(actor.noun, place(beyond)))
    look_around(ref.table)


def _battering_ram(ref: Referee, actor: Actor) -> Weapon:
    weapon = weapon_in_hand(ref, actor)
    return CREATURE_BLOW if ref.is_creature(actor) else weapon if weapon and not weapon.is_ranged else Weapon()


async def _force(ref: Referee, roll: Roll, border: Border, beyond: ZoneId) -> None:
    actor, weapon = roll.actor, _battering_ram(ref, roll.actor)
    make_noise(ref.table, actor.zone, "loud", "battering", actor)
    if result := await make(ref, roll):
        stopped = ref.roll(actor, armour_dice(border.armour, piercing=weapon.piercing)).count(6)
        if not batter(ref.table, actor, beyond, max(0, weapon.damage + result.extra - stopped)):
            ref.emit(DoorStruck(actor.noun, border.kind, place(beyond), ref.table.door(border).damage, border.strength))
