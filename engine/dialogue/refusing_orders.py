"""Whether a companion refuses an order, and what they say about it."""

from engine.core import Noun, Option, Purpose
from engine.dialogue.line_choice import filled, respond
from engine.dialogue.speaker_facts import Situation
from engine.model.speech import Circumstance, Objection
from engine.story.effects import text_roles
from engine.story.events import Spoke
from engine.world.facts import holds
from engine.world.memories import remember
from engine.world.state import Actor, Happening
from engine.world.world import World

_HARMFUL = (Purpose.ATTACK, Purpose.FINISH, Purpose.BETRAY)
_UNWILLING = frozenset(("shaken", "hurt", "resents-you"))


def refuses(world: World, you: Actor, mate: Actor, order: Option) -> bool:
    """If they do, they give their reason."""
    if objects(world, you, mate, order):
        return True
    if you.seat is None or not (reason := _reason(Situation(world, you.seat, mate, you), order)):
        return False
    remember(world, mate, "refused")
    respond("refused", Situation(world, you.seat, mate, you, *reason))
    return True


def objects(world: World, you: Actor, mate: Actor, order: Option) -> bool:
    """Like `refuses`, for the scenario's own objections alone."""
    member = world.scenario.crew.get(mate.kind)
    objection = next((one for one in member.refuses if _applies(world, mate, one, order)), None) if member else None
    if objection:
        remember(world, mate, "refused")
        roles = text_roles(world, Happening("asked", (mate.id,), mate.zone), you.seat or "") | {"you": you.noun}
        world.announce(Spoke(mate.noun, filled(objection.text, roles)), world.onlookers(you))
    return objection is not None


def _applies(world: World, mate: Actor, objection: Objection, order: Option) -> bool:
    aimed_at = world.actors[order.target].kind if order.target else None
    is_meant = not objection.verbs or order.verb in objection.verbs or order.id in objection.verbs
    return is_meant and objection.target in (None, aimed_at) and holds(world, objection.when, owner=mate)


def _reason(situation: Situation, order: Option) -> tuple[Noun | None, tuple[Circumstance, ...]] | None:
    """The subject and the circumstances of a refusal."""
    world, mate = situation.world, situation.speaker
    target = world.actors[order.target] if order.target else None
    if order.purpose is Purpose.BETRAY or (order.purpose in _HARMFUL and target and target.side == "crew"):
        return None, ("betrayal",)
    if order.purpose is Purpose.MOVE and order.zone and world.rules.is_deadly(order.zone, mate):
        return None, ("deadly",)
    seen = situation.knows.sightings.values()
    danger = {one.zone for one in seen if one.hostile and one.status == "up" and one.turn == world.state.turn}
    if order.purpose is Purpose.SHUT and order.zone in danger and (buddy := _buddy(situation)):
        return (buddy.noun, ()) if buddy.zone == order.zone else None
    closes = order.purpose is Purpose.APPROACH and target is not None and target.side == "hostile"
    if closes or (order.purpose is Purpose.MOVE and order.zone in danger):
        return (None, ()) if _UNWILLING & situation.circumstances() else None
    return None


def _buddy(situation: Situation) -> Actor | None:
    world = situation.world
    member = world.scenario.crew.get(situation.speaker.kind)
    known = (mate for mate in world.crew() if world.perceives(situation.seat, mate.id))
    return next((mate for mate in known if member and mate.kind == member.buddy), None)
