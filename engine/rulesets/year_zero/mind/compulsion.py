"""What a panic effect makes someone do."""

from collections.abc import Sequence
from functools import partial

from engine.core.ids import ZoneId
from engine.core.prompts import Deed, Offer, Purpose
from engine.rulesets.year_zero.combat.budget import FAST
from engine.rulesets.year_zero.combat.movement import break_away
from engine.rulesets.year_zero.combat.targets import others_in_sight, range_between, threats
from engine.rulesets.year_zero.content.terms import RANGES
from engine.rulesets.year_zero.hazards.perils import peril_in
from engine.rulesets.year_zero.mind.panic import BRIEF, MOTIONLESS, end_panic
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Fit
from engine.stealth.exploring import push_open
from engine.stealth.fights import fighters, join, open_fight
from engine.world.chart import find_route
from engine.world.doors import why_barred
from engine.world.movement import move_to
from engine.world.noise import make_noise
from engine.world.sight import line_of_sight
from engine.world.state import Actor

VIOLENT = ("attack", "shoot", "burst", "throw")


def is_raging(ref: Referee, actor: Actor) -> bool:
    fit = ref.sheet(actor).fit
    return fit is not None and fit.effect in ("berserk", "overkill") and actor.up


def fix_on_target(ref: Referee, actor: Actor) -> Actor | None:
    """Picks the target of a rage. The rage ends when its target is Broken, or nobody is in sight."""
    fit = ref.sheet(actor).fit
    if fit is None or not is_raging(ref, actor):
        return None
    choices = (
        threats(ref, actor) if fit.effect == "overkill" else [one for one in others_in_sight(ref, actor) if one.up]
    )
    if fit.effect == "berserk" and fit.target:
        choices = [one for one in choices if one.id == fit.target]
    if not choices:
        end_panic(ref, actor)
        return None
    target = min(choices, key=lambda one: RANGES.index(range_between(ref, actor, one)))
    fit.target = target.id
    join(ref.table, target)
    return target


def compelled(ref: Referee, actor: Actor, fit: Fit, offers: Sequence[Offer[Deed]]) -> Offer[Deed] | None:
    """The one of `offers` that the panic forces them to take, if any."""
    by_id = {offer.id: offer for offer in offers}
    if fit.effect in MOTIONLESS:
        return None
    if first := by_id.get("struggle") or by_id.get("stand"):
        return first
    if fit.effect in ("cover", "flee"):
        return _get_away(ref, actor, fit, by_id)
    target = fix_on_target(ref, actor)
    if target is None:
        return None
    if blows := [offer for offer in offers if offer.verb in VIOLENT and offer.target == target.id]:
        return max(blows, key=lambda offer: offer.merit)
    if arming := [offer for offer in offers if offer.verb in ("reload", "draw") and offer.merit > 0]:
        return arming[0]
    line = line_of_sight(ref.table, actor, target)
    return by_id.get(f"go:{line[0]}" if line else f"approach:{target.id}") or by_id.get("retreat" if line else "")


def _get_away(ref: Referee, actor: Actor, fit: Fit, offers: dict[str, Offer[Deed]]) -> Offer[Deed] | None:
    """Their next action in fleeing or seeking cover. Fleeing retreats with no roll. With no route, they take cover."""
    route = _way_to_safety(ref, actor, fit)
    if retreat := offers.get("retreat"):
        blindly: Offer[Deed] = retreat.instead(partial(break_away, ref, actor, cleanly=False), FAST)
        return retreat if fit.effect == "cover" else blindly if route else None
    if route is None:
        return offers.get("cover")
    step = (offers.get(f"go:{route[0]}") or offers.get(f"open:{route[0]}")) if route else None
    fit.bolted = fit.bolted or bool(step and step.purpose is Purpose.MOVE)
    return step


def _way_to_safety(ref: Referee, actor: Actor, fit: Fit) -> list[ZoneId] | None:
    """The route to the nearest zone out of sight of every known enemy. Fleeing always leaves the starting zone."""
    table = ref.table
    sightings = ref.state.seats[actor.seat].knows.sightings.values() if actor.seat else ()
    known = [one.zone for one in sightings if one.hostile and one.status == "up" and one.turn >= ref.state.turn - 1]

    def is_safe(zone: ZoneId) -> bool:
        moved = zone != actor.zone or fit.bolted or fit.effect == "cover"
        return moved and not any(zone in table.chart.sight(danger) for danger in known)

    def onward(zone: ZoneId) -> list[ZoneId]:
        exits = table.chart.exits[zone].items()
        ways = (beyond for beyond, border in exits if beyond not in known and not why_barred(table, border, beyond))
        return [beyond for beyond in ways if not peril_in(ref, actor, beyond)]

    return find_route(actor.zone, is_safe, onward)


def shake_off(ref: Referee, actor: Actor) -> None:
    """Clears a brief panic effect at the end of a stealth Turn, so that a new panic does not build on it."""
    sheet = ref.sheet(actor)
    if sheet.fit and sheet.fit.effect in BRIEF and sheet.fit.effect != "cover" and actor not in fighters(ref.table):
        sheet.fit = None


async def run_its_course(ref: Referee, actor: Actor) -> None:
    """Ends a Turn of panic. Outside a fight, this is when they run for cover, or a rage starts a new fight."""
    fit, fight = ref.sheet(actor).fit, ref.state.fight
    if fit is None:
        return
    calm = fight is None or actor.id not in fight.fighters
    if calm and actor.up and fit.effect in ("cover", "flee") and not fit.bolted:
        await bolt(ref, actor, fit)
    if calm and not fit.served and (target := fix_on_target(ref, actor)):
        await open_fight(ref.table, [actor, target])
    elif ref.sheet(actor).fit is fit and (fit.turn < ref.state.turn or (calm and fit.effect in BRIEF)):
        end_panic(ref, actor)


async def bolt(ref: Referee, actor: Actor, fit: Fit) -> None:
    route = _way_to_safety(ref, actor, fit) or []
    fit.bolted, fit.due = True, False
    for zone in route[: ref.rules.zones_per_turn]:
        if actor.up and zone in ref.table.chart.exits[actor.zone]:
            push_open(ref.table, [actor], zone)
            make_noise(ref.table, zone, "ordinary", "steps", actor)
            await move_to(ref.table, [actor], zone, "run")
