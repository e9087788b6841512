"""Grapples. Each is recorded in the stances of both characters."""

from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class Grappled(Pair, frozen=True, tag="grappled"):
    tone = "danger"


def take_hold(ref: Referee, holder: Actor, victim: Actor) -> None:
    release(ref, holder)
    release(ref, victim)
    ref.stance(holder).holding, ref.stance(victim).held_by = victim.id, holder.id
    ref.emit(Grappled(holder.noun, victim.noun))


def release(ref: Referee, actor: Actor) -> None:
    """Ends any grapple that they are in, as holder or victim."""
    stance = ref.stance(actor)
    others = [ref.ledger.sheets[id_].stance for id_ in (stance.holding, stance.held_by) if id_]
    for one in (stance, *others):
        one.holding = one.held_by = one.follow_up = None


def loosen_holds(ref: Referee) -> None:
    """Ends each grapple in which either character is down or no longer Engaged, whatever the cause."""
    cast = ref.table.actors
    for id_, sheet in ref.ledger.sheets.items():
        if (holder := sheet.stance.held_by) and not (cast[id_].up and cast[holder].up and holder in cast[id_].engaged):
            release(ref, cast[id_])
