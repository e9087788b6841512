"""The two actions that each fighter has in a Round, of which one can be slow."""

from engine.core.phrases import Phrase, say
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor

SLOW = say("cost-slow")
FAST = say("cost-fast")
ACTIONS = 2

_OUT_OF_CONTROL = ("freeze", "cover", "scream", "flee", "berserk", "catatonic", "overkill")


def can_pay(ref: Referee, actor: Actor, cost: Phrase | None) -> bool:
    stance = ref.stance(actor)
    return cost is None or (stance.actions > 0 and not (cost == SLOW and stance.slow_used))


def pay(ref: Referee, actor: Actor, cost: Phrase | None) -> None:
    if cost:
        stance = ref.stance(actor)
        stance.actions = max(0, stance.actions - 1)
        stance.slow_used = stance.slow_used or cost == SLOW


def actions_left(ref: Referee, actor: Actor) -> str:
    stance = ref.stance(actor)
    return "none" if not stance.actions else "fast" if stance.slow_used else "both" if stance.actions > 1 else "one"


def refresh(ref: Referee, actor: Actor) -> None:
    stance = ref.stance(actor)
    stance.actions, stance.slow_used = ACTIONS, False


def has_lost_control(ref: Referee, actor: Actor) -> bool:
    fit = ref.sheet(actor).fit
    return fit is not None and fit.effect in _OUT_OF_CONTROL


def can_react(ref: Referee, actor: Actor, cost: Phrase) -> bool:
    """Whether they can act out of turn: to block, to help or to fire from overwatch."""
    stance = ref.stance(actor)
    busy = stance.holding or stance.held_by or stance.frozen or has_lost_control(ref, actor)
    return actor.up and not busy and can_pay(ref, actor, cost)


def helpers_for(ref: Referee, actor: Actor, cost: Phrase | None) -> list[Actor]:
    """Those who have declared their help, and have an action of the same kind to pay for it."""
    if cost is None or ref.state.fight is None:
        return []
    willing = [friend for friend in ref.friends_near(actor) if ref.stance(friend).helping == actor.id]
    return [friend for friend in willing if can_react(ref, friend, cost)][: ref.rules.max_help]
