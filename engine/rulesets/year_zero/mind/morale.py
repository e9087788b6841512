"""A human NPC has no stress. It has morale instead, tested when it is badly hurt or pinned, or a friend falls."""

from engine.core.phrases import say
from engine.rulesets.year_zero.combat.holds import release
from engine.rulesets.year_zero.events import Solo, Thrown, faces
from engine.rulesets.year_zero.kit import held
from engine.rulesets.year_zero.referee import Referee
from engine.stealth.fights import fighters
from engine.world.gear import drop
from engine.world.state import Actor

ROUTED_TURNS = 6


class MoraleRolled(Thrown, frozen=True, tag="morale-rolled"):
    successes: int


class LostNerve(Solo, frozen=True, tag="lost-nerve"):
    tone = "good"
    how: str


def check_morale(ref: Referee, npc: Actor) -> None:
    stance, dice = ref.stance(npc), ref.nature(npc).morale
    shaken, stance.shaken = stance.shaken, False
    if not shaken or dice is None or npc.mind is None or not ref.is_human(npc):
        return
    rolled = ref.roll(npc, dice)
    ref.emit(MoraleRolled(npc.noun, faces(rolled), say("explain-morale", dice=dice), rolled.count(6)))
    if 6 in rolled:
        return
    how = ("freezes", "flees", "yields")[(ref.roll(npc, 1)[0] - 1) // 2]
    if how == "yields":
        surrender(ref, npc)
        return
    ref.emit(LostNerve(npc.noun, how))
    stance.frozen = how == "freezes"
    if how == "flees":
        npc.mind.withdrawing = ROUTED_TURNS


def give_up(ref: Referee, npc: Actor) -> None:
    """An enemy who gets up outside a fight surrenders, unless it has no `morale` to lose."""
    if npc.side == "hostile" and npc.up and ref.nature(npc).morale is not None and npc not in fighters(ref.table):
        surrender(ref, npc)


def surrender(ref: Referee, npc: Actor) -> None:
    ref.emit(LostNerve(npc.noun, "yields"))
    release(ref, npc)
    if npc.mind:
        npc.mind.yielded = True
    if gear := held(npc):
        drop(ref.table, npc, gear)
