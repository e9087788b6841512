"""Setting up a new character's sheet, supplies and pace."""

from collections.abc import Mapping

from engine.rulesets.year_zero.body.gait import leg_injury
from engine.rulesets.year_zero.content.people import CrewMember
from engine.rulesets.year_zero.content.terms import Supply
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.gear.actions import best_weapon
from engine.rulesets.year_zero.gear.supplies import stock_of
from engine.rulesets.year_zero.state import Embryo, Exposure, Sheet, Wound
from engine.world.state import Actor, Gear

_EXTRA_SUPPLY = {"easy": 1, "normal": 0, "hard": -1}


def enlist(ctx: Context, actor: Actor) -> None:
    """Creates their sheet. They start with their first weapon in hand and their first suit on."""
    sheet = ctx.rules_state.sheets[actor.id] = Sheet(ctx.max_health(actor))
    profile = ctx.profile(actor)
    sheet.secret = profile.synthetic == "secret"
    if isinstance(profile, CrewMember):
        sheet.stress = profile.stress if ctx.is_human(actor) else 0
        sheet.story_points = sheet.open_points = min(profile.story_points, ctx.rules.max_story_points)
        _apply_carry_over(ctx, sheet, profile)
        if profile.signature and not actor.carries(profile.signature):
            actor.gear.append(Gear(profile.signature))
        give_supplies(ctx, actor, {**ctx.rules.supplies, **profile.supplies})
    if weapon := best_weapon(ctx, actor):
        weapon.held = True
    if suit := next((gear for gear in actor.gear if ctx.item(gear).suit), None):
        suit.worn = True
    set_pace(ctx, actor)
    actor.hidden = actor.hidden or _starts_hidden(ctx, actor)


def _starts_hidden(ctx: Context, actor: Actor) -> bool:
    """Small, passive, hostile creatures start hidden. An active one hides only if it stalks."""
    npc_stats = ctx.npc_stats(actor)
    passive = actor.side == "hostile" and npc_stats.awareness == "passive"
    return passive and npc_stats.creature and npc_stats.size == "small" and actor.pace > 0


def _apply_carry_over(ctx: Context, sheet: Sheet, member: CrewMember) -> None:
    """Applies starting ailments. An injury has half of its longest healing time left."""
    sheet.traumas, sheet.phobias = list(member.traumas), list(member.phobias)
    if member.phobias and "phobia" not in member.traumas:
        sheet.traumas.append("phobia")
    sheet.indulged = dict.fromkeys(member.traumas, ctx.state.turn)
    sheet.rads = sheet.permanent_rads = member.rads
    if member.disease:
        sheet.exposures["disease"] = Exposure(strength=member.disease)
    if member.embryo:
        sheet.embryo = Embryo(member.embryo, ctx.scenario.npcs[member.embryo].incubation)
    for kind in member.injuries:
        heals = ctx.scenario.injuries[kind].heals
        if heals != 0:
            turns = 3 * heals * ctx.rules.turns_in("day") if isinstance(heals, int) else None
            sheet.wounds.append(Wound(kind, turns, named_as=member.injury_names.get(kind)))


def give_supplies(ctx: Context, actor: Actor, supplies: Mapping[Supply, int]) -> None:
    """Gives them each of these supplies that they have no rating for yet, adjusted for difficulty."""
    for supply, rating in supplies.items():
        stock_of(ctx, actor, supply).setdefault(supply, rating and max(1, rating + _EXTRA_SUPPLY[ctx.state.difficulty]))


def set_pace(ctx: Context, actor: Actor) -> None:
    """Sets zones per Turn: none for a sleeper or the Broken, and one for someone who crawls or swims."""
    npc_stats, usual = ctx.npc_stats(actor), ctx.rules.zones_per_turn
    pace = npc_stats.pace if npc_stats.pace is not None else usual * (npc_stats.speed if npc_stats.creature else 1)
    hobbled = leg_injury(ctx, actor) == "crawl" or (ctx.hazards(actor.zone).flooded and not npc_stats.creature)
    idle = ctx.sheet(actor).asleep or not actor.up
    actor.pace = 0 if idle else min(pace, 1) if hobbled else pace
