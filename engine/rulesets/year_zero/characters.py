"""Setting up a new character's sheet, supplies and pace."""

from collections.abc import Mapping

from engine.rulesets.year_zero.body.injuries import legs
from engine.rulesets.year_zero.body.supplies import stock_of
from engine.rulesets.year_zero.content.people import CrewMember
from engine.rulesets.year_zero.content.terms import Supply
from engine.rulesets.year_zero.handling import best_weapon
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Sheet, Wound
from engine.world.state import Actor, Gear

_EXTRA_SUPPLY = {"easy": 1, "normal": 0, "hard": -1}


def enlist(ref: Referee, actor: Actor) -> None:
    """Creates their sheet. They start with their first weapon in hand and their first suit on."""
    sheet = ref.ledger.sheets[actor.id] = Sheet(ref.max_health(actor))
    profile = ref.profile(actor)
    sheet.secret = profile.synthetic == "secret"
    if isinstance(profile, CrewMember):
        sheet.stress = profile.stress if ref.is_human(actor) else 0
        sheet.story_points = sheet.open_points = min(profile.story_points, ref.rules.max_story_points)
        _scar(ref, sheet, profile)
        if profile.signature and not actor.carries(profile.signature):
            actor.gear.append(Gear(profile.signature))
        provision(ref, actor, {**ref.rules.supplies, **profile.supplies})
    if weapon := best_weapon(ref, actor):
        weapon.held = True
    if suit := next((gear for gear in actor.gear if ref.item(gear).suit), None):
        suit.worn = True
    set_pace(ref, actor)
    actor.hidden = actor.hidden or _is_easily_missed(ref, actor)


def _is_easily_missed(ref: Referee, actor: Actor) -> bool:
    """Small, passive, hostile creatures start hidden. An active one hides only if it stalks."""
    nature = ref.nature(actor)
    passive = actor.side == "hostile" and nature.awareness == "passive"
    return passive and nature.creature and nature.size == "small" and actor.pace > 0


def _scar(ref: Referee, sheet: Sheet, member: CrewMember) -> None:
    """Applies starting traumas, rads and injuries. An injury has half of its longest healing time left."""
    sheet.traumas, sheet.phobias = list(member.traumas), list(member.phobias)
    if member.phobias and "phobia" not in member.traumas:
        sheet.traumas.append("phobia")
    sheet.indulged = dict.fromkeys(member.traumas, ref.state.turn)
    sheet.rads = sheet.permanent_rads = member.rads
    for kind in member.injuries:
        heals = ref.scenario.injuries[kind].heals
        if heals != 0:
            sheet.wounds.append(Wound(kind, 3 * heals * ref.rules.turns_in("day") if isinstance(heals, int) else None))


def provision(ref: Referee, actor: Actor, supplies: Mapping[Supply, int]) -> None:
    """Gives them each of these supplies that they have no rating for yet, adjusted for difficulty."""
    for supply, rating in supplies.items():
        stock_of(ref, actor, supply).setdefault(supply, rating and max(1, rating + _EXTRA_SUPPLY[ref.state.difficulty]))


def set_pace(ref: Referee, actor: Actor) -> None:
    """Sets zones per Turn: none for a sleeper or the Broken, and one for someone who crawls or swims."""
    nature, usual = ref.nature(actor), ref.rules.zones_per_turn
    pace = nature.pace if nature.pace is not None else usual * (nature.speed if nature.creature else 1)
    hobbled = legs(ref, actor) == "crawl" or (ref.hazards(actor.zone).flooded and not nature.creature)
    idle = ref.sheet(actor).asleep or not actor.up
    actor.pace = 0 if idle else min(pace, 1) if hobbled else pace
