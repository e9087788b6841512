"""What a Turn mends by itself, and what rest and sleep add to it."""

from engine.rulesets.year_zero.body.damage import can_heal, heal
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.body.supplies import slake
from engine.rulesets.year_zero.combat.targets import threats
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.mind.stress import relieve
from engine.rulesets.year_zero.mind.trauma import dream
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class Woke(Solo, frozen=True):
    health: int
    stress: int


def recover(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    resting, sheet.resting = sheet.resting or sheet.asleep > 0, False
    if ref.is_creature(actor):
        return
    if not actor.up and sheet.down_since < ref.state.turn and can_heal(ref, actor):
        heal(ref, actor, 1)
    elif resting and actor.up and not threats(ref, actor):
        soothed = any(friend.up and ref.has_perk(friend, "soothing") for friend in ref.friends_near(actor))
        relieve(ref, actor, 1 + soothed)
        if can_heal(ref, actor):
            heal(ref, actor, 1)
    if sheet.asleep:
        _sleep_on(ref, actor)


def _sleep_on(ref: Referee, actor: Actor) -> None:
    """Any sign of an enemy wakes them."""
    sheet, knows = ref.sheet(actor), ref.state.seats[actor.seat].knows if actor.seat else None
    heard = knows is not None and any(sound.turn == ref.state.turn for sound in knows.sounds)
    if sheet.asleep > 1 and (heard or threats(ref, actor)):
        disturb(ref, actor)
        return
    sheet.asleep -= 1
    if sheet.asleep == 0:
        slake(ref, actor, "sleep")
        ref.emit(Woke(actor.noun, sheet.health, sheet.stress))
        dream(ref, actor)
