"""Keeping out of a deadly zone, getting out of one, and dragging out someone who cannot."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core import Action, Deed, GroupEvent, Noun, Offer, Purpose, TargetEvent, ZoneId, choose, place, say
from engine.rulesets.year_zero.combat.action_budget import SLOW, has_lost_control
from engine.rulesets.year_zero.combat.targets import are_enemies, engaged_threats
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import nouns
from engine.rulesets.year_zero.gear.equipped import suit_of
from engine.rulesets.year_zero.hazards.zone_dangers import (
    dangers,
    deadly_danger,
    is_harmless,
    is_harmless_around,
    way_out,
)
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.stealth.groups import Group
from engine.stealth.movement import move_actions, push_open
from engine.world.doors import is_open, why_barred
from engine.world.movement import is_crawlway, move_to
from engine.world.state import Actor, Gear
from engine.world.story_refusals import why_no_exit


class SuitedUp(GroupEvent, frozen=True, tag="suited-up"):
    item: Noun


class Hauled(TargetEvent, frozen=True, tag="hauled"): ...


def hazard_moves(ctx: Context, group: Group) -> Iterator[Action]:
    """In stealth, these replace the shared moves into and out of a zone with hazards. The group suits up first."""
    if is_harmless_around(ctx, group[0].zone):
        return
    exit_ = next((route[0] for mate in group if (route := way_out(ctx, mate))), None)
    for plain in move_actions(ctx.world, group):
        if not isinstance(plain, Offer) or (zone := plain.zone) is None:
            continue
        way = replace(plain, value=partial(_leave, ctx, group, plain.value))
        if zone == exit_:
            yield _escape(way, zone, 7)
        if not is_harmless(ctx, zone):
            exposed = {mate: hazard_name for mate in group if (hazard_name := _danger_when_suited(ctx, mate, zone))}
            wary = replace(way, value=partial(_enter_hazard, ctx, group, zone, way.value, exposed))
            yield _warned(wary, next(iter(exposed.values()))) if exposed else _cautioned(ctx, group, wary, zone)
        elif stranded(ctx, group):
            yield way


async def _leave(ctx: Context, group: Group, go: Deed) -> None:
    if await confirm_leaving(ctx, group):
        await go()


def with_warnings(ctx: Context, actor: Actor, actions: Iterable[Action]) -> Iterator[Action]:
    """Adds a warning to each move into a deadly zone during a fight, and adds `escape` when they are in one."""
    route = way_out(ctx, actor)
    for action in actions:
        if isinstance(action, Offer) and action.zone and action.verb in ("go", "open"):
            if action.zone in route[:1]:
                yield _escape(action, action.zone, 9 if len(route) == 1 else 7)
                yield replace(action, minor=True)
                continue
            if hazard_name := deadly_danger(ctx, actor, action.zone):
                yield _warned(action, hazard_name)
                continue
        yield action


def _escape(way: Offer[Deed], zone: ZoneId, merit: float) -> Offer[Deed]:
    label = say("option-escape", zone=place(zone), step=way.verb)
    return replace(way, id="escape", label=label, purpose=Purpose.READY, merit=merit, minor=False)


def _warned(way: Offer[Deed], hazard_name: str) -> Offer[Deed]:
    return replace(way, label=say("option-perilous", way=way.label, what=say(f"state-{hazard_name}")), merit=-1)


def _cautioned(ctx: Context, group: Group, way: Offer[Deed], zone: ZoneId) -> Offer[Deed]:
    """Names a slow hazard in the label, without advising against the move."""
    harms = (harm for mate in group for harm in dangers(ctx, mate, zone, suit_of(ctx, mate)))
    harm = next(harms, None)
    return replace(way, label=say("option-harmful", way=way.label, what=say(f"state-{harm}"))) if harm else way


def _better_suit(ctx: Context, actor: Actor, zone: ZoneId) -> Gear | None:
    """The carried suit that protects better in a zone. A player's character changes only against a deadly hazard."""

    def danger(gear: Gear | None) -> tuple[int, int]:
        found = dangers(ctx, actor, zone, (gear and ctx.item(gear).suit) or suit_of(ctx, actor))
        return sum(found.values()), 0 if ctx.world.is_played(actor) else len(found)

    return min((None, *(gear for gear in actor.gear if ctx.item(gear).suit)), key=danger)


def _danger_when_suited(ctx: Context, actor: Actor, zone: ZoneId) -> str | None:
    gear = _better_suit(ctx, actor, zone)
    return deadly_danger(ctx, actor, zone, ctx.item(gear).suit if gear else None)


async def _enter_hazard(ctx: Context, group: Group, zone: ZoneId, go: Deed, exposed: dict[Actor, str]) -> None:
    if exposed:
        offers = [Offer("cancel", say("option-cancel"), False, merit=1), Offer("brave", say("option-brave"), True)]
        text = say("prompt-brave", who=nouns(exposed), zone=place(zone), hazard=next(iter(exposed.values())))
        if not await choose(group[0].id, "brave", text, offers):
            return
    dressers: dict[Noun, list[Actor]] = {}
    for mate in group:
        if suit := _better_suit(ctx, mate, zone):
            dressers.setdefault(suit.noun, []).append(mate)
            for gear in mate.gear:
                gear.worn = gear is suit
    for item, party in dressers.items():
        ctx.emit(SuitedUp(nouns(party), item))
    await go()


def drag_actions(ctx: Context, team: Group) -> Iterator[Action]:
    """Offers to drag a fallen friend into the next zone, except by a crawlway. In stealth the whole group goes."""
    actor, world = team[0], ctx.world
    fallen = [friend for friend in ctx.friends_near(actor) if not friend.up and not are_enemies(ctx, actor, friend)]
    if not fallen or vehicle_of(ctx, actor) or engaged_threats(ctx, actor):
        return
    for beyond, border in world.zone_map.exits[actor.zone].items():
        barred = why_barred(world, border, beyond) or why_no_exit(world, team, actor.zone, beyond)
        passable = not barred and (ctx.state.fight is None or is_open(world, border))
        for friend in fallen if passable and not is_crawlway(world, actor.zone, beyond) else ():
            rescue = beyond in (way_out(ctx, friend) or way_out(ctx, friend, of_any=True))[:1]
            if rescue or not any(deadly_danger(ctx, one, beyond) for one in (friend, *team)):
                yield Offer(
                    f"haul:{friend.id}:{beyond}",
                    say("option-haul", target=friend.noun, zone=place(beyond)),
                    partial(_drag, ctx, team, friend, beyond),
                    purpose=Purpose.READY if deadly_danger(ctx, friend, friend.zone) else Purpose.TREAT,
                    target=friend.id,
                    cost=SLOW,
                    merit=10 if rescue and deadly_danger(ctx, friend, friend.zone) else 1 if rescue else -1,
                    minor=not rescue,
                )


async def _drag(ctx: Context, team: Group, friend: Actor, zone: ZoneId) -> None:
    ctx.emit(Hauled(team[0].noun, friend.noun))
    push_open(ctx.world, team, zone)
    await move_to(ctx.world, [*team, friend], zone, "forced")


async def move_to_safety(ctx: Context, actor: Actor, *, of_any: bool = False) -> None:
    """Moves them one zone toward safety, without asking anyone."""
    if route := way_out(ctx, actor, of_any=of_any):
        push_open(ctx.world, [actor], route[0])
        await move_to(ctx.world, [actor], route[0], "run" if actor.up else "crawl")


def stranded(ctx: Context, leaving: Sequence[Actor]) -> list[Actor]:
    """The crew who would stay behind in a zone that kills in seconds, and cannot choose to get out of it."""
    zone = leaving[0].zone
    others = (mate for mate in ctx.world.crew() if mate.zone == zone and mate not in leaving)
    return [mate for mate in others if deadly_danger(ctx, mate, zone) and _cannot_leave(ctx, mate)]


def _cannot_leave(ctx: Context, actor: Actor) -> bool:
    return not actor.up or has_lost_control(ctx, actor) or bool(ctx.sheet(actor).asleep or ctx.stance(actor).held_by)


async def confirm_leaving(ctx: Context, leaving: Sequence[Actor]) -> bool:
    """Asks a player to confirm. Leaving has the higher merit, or a bot would cancel for ever."""
    leader, left = leaving[0], stranded(ctx, leaving)
    if not left or not ctx.world.is_played(leader):
        return True
    offers = [Offer("cancel", say("option-cancel"), False), Offer("abandon", say("option-abandon"), True, merit=1)]
    return await choose(leader.id, "abandon", say("prompt-abandon", who=nouns(left), zone=place(leader.zone)), offers)


async def cancels_leaving(ctx: Context, actor: Actor, offer: Offer[Deed]) -> bool:
    """Whether a fighter cancels leaving. It is asked before they pay, and not while the door is still shut."""
    moving = offer.purpose is Purpose.MOVE or offer.id == "escape"
    border = ctx.world.zone_map.exits[actor.zone].get(offer.zone or "") if moving else None
    return border is not None and is_open(ctx.world, border) and not await confirm_leaving(ctx, [actor])
