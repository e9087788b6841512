"""Medical Aid: getting the Broken up, saving the dying, treating injuries and nursing the sick."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import (
    Action,
    ActorEvent,
    ActorId,
    Deed,
    Offer,
    Phrase,
    Purpose,
    Refusal,
    TargetEvent,
    at_once,
    say,
)
from engine.rulesets.year_zero.body.damage import heal, healing_blocker
from engine.rulesets.year_zero.body.gait import reporting_gait
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import Roll, best_of, pool_of, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.gear.equipped import best_tool, hands
from engine.rulesets.year_zero.state import Affliction, Exposure, Wound
from engine.rulesets.year_zero.stress.npc_morale import give_up
from engine.stealth.groups import Group, whole_turn
from engine.world.state import Actor

ON_ONESELF = -2
_TREATABLE: tuple[Affliction, ...] = ("fire", "drowning")


class Tended(TargetEvent, frozen=True, tag="tended"):
    manner: str


class Treated(TargetEvent, frozen=True, tag="treated"):
    tone = "good"
    what: Phrase
    outcome: str


class TreatmentFailed(TargetEvent, frozen=True, tag="treatment-failed"): ...


class Mending(ActorEvent, frozen=True, tag="mending"):
    tone = "good"


def patients(ctx: Context, medic: Actor) -> list[Actor]:
    """The people here who have anything wrong with them."""
    return [
        other
        for other in ctx.world.in_zone(medic.zone)
        if _is_unwell(ctx, other) and ctx.is_human(other) and (other.side == medic.side or not other.hidden)
    ]


def _is_unwell(ctx: Context, actor: Actor) -> bool:
    sheet = ctx.sheet(actor)
    return bool(sheet.wounds or sheet.exposures or not actor.up)


def help_merit(ctx: Context, actor: Actor, other: Actor, urgency: float) -> float:
    """The AI's merit for helping someone: higher for a buddy, lower for a rival, negative for a past or present foe."""
    if are_enemies(ctx, actor, other) or (other.side != actor.side and other.mind and other.mind.active):
        return -1
    return urgency + (other.id == ctx.tie(actor)) - 0.9 * (other.id == ctx.tie(actor, rival=True))


def first_aid(ctx: Context, team: Sequence[Actor]) -> Iterator[Action]:
    team = [medic for medic in team if hands(ctx, medic)]
    for patient in patients(ctx, team[0]) if team else ():
        if not patient.up:
            yield _revive_offer(ctx, team, patient)
        if ailments := _treatable(ctx, patient):
            untried = (ailment for ailment in ailments if untried_by(ctx, team, ailment.tried))
            yield _treat_offer(ctx, team, patient, next(untried, ailments[0]))


def _treatable(ctx: Context, patient: Actor) -> list[Wound | Exposure]:
    """What Medical Aid can treat, the most urgent first."""
    sheet, injuries = ctx.sheet(patient), ctx.scenario.injuries
    dying = [exposure for name, exposure in sheet.exposures.items() if exposure.dying and name in _TREATABLE]
    urgent = [wound for wound in sheet.wounds if wound.time_left is not None]
    urgent.sort(key=lambda wound: (injuries[wound.kind].fatal != "round", wound.time_left))
    return [*dying, *urgent, *(wound for wound in sheet.wounds if injuries[wound.kind].heals == "treated")]


def untried_by(ctx: Context, team: Sequence[Actor], tried: dict[ActorId, int]) -> list[Actor]:
    """The medics who may still try. Each has one try, and another whenever they have better gear."""
    return [medic for medic in team if hands(ctx, medic) and _gear_bonus(ctx, medic) > tried.get(medic.id, -1)]


def _gear_bonus(ctx: Context, medic: Actor) -> int:
    tool = best_tool(ctx, medic, "medical-aid")
    return ctx.item(tool).bonus["medical-aid"] if tool else 0


def _offer(ctx: Context, id_: str, label: Phrase, deed: Deed, roll: Roll, patient: Actor, urgency: float) -> Action:
    merit, odds = help_merit(ctx, roll.actor, patient, urgency), preview(ctx, roll)
    minor = are_enemies(ctx, roll.actor, patient)
    return Offer(
        id_, label, deed, purpose=Purpose.TREAT, target=patient.id, cost=SLOW, odds=odds, merit=merit, minor=minor
    )


def _revive_offer(ctx: Context, team: Sequence[Actor], patient: Actor) -> Action:
    id_, label = f"aid:{patient.id}", say("option-aid", target=patient.noun)
    fresh = team if ctx.state.fight else yet_to_try(ctx, team, _revive_goal(ctx, patient))
    if bar := healing_blocker(ctx, patient):
        return Refusal(id_, label, say("why-cannot-heal", who=patient.noun, what=say(f"state-{bar}")))
    if not fresh:
        return Refusal(id_, label, say("why-tried"))
    roll = team_roll(ctx, fresh, "medical-aid", extras=True)
    return _offer(ctx, id_, label, partial(_revive, ctx, roll, patient), roll, patient, 2)


def _revive_goal(ctx: Context, patient: Actor) -> str:
    """The key for counting tries. Outside a fight, each medic has one each time that the patient falls."""
    return f"aid:{patient.id}:{ctx.sheet(patient).down_since}"


async def _revive(ctx: Context, roll: Roll, patient: Actor) -> None:
    ctx.emit(Tended(roll.actor.noun, patient.noun, "other"))
    if result := await make_roll(ctx, roll):
        ctx.sheet(patient).helped = True
        heal(ctx, patient, result.successes)
        give_up(ctx, patient)
    elif not result.cancelled:
        ctx.emit(TreatmentFailed(roll.actor.noun, patient.noun))
        use_try(ctx, roll, _revive_goal(ctx, patient))


def _treat_offer(ctx: Context, team: Sequence[Actor], patient: Actor, ailment: Wound | Exposure) -> Action:
    injury = ctx.scenario.injuries[ailment.kind] if isinstance(ailment, Wound) else None
    fatal = injury is None or injury.fatal is not None
    verb = "stabilise" if fatal else "treat"
    id_, label = f"{verb}:{patient.id}", say(f"option-{verb}", target=patient.noun, what=_named(ctx, patient, ailment))
    fresh = untried_by(ctx, team, ailment.tried)
    if not fresh:
        return Refusal(id_, label, say("why-tried-aid"))
    medics = [medic for medic in fresh if medic is not patient] or fresh
    modifiers = [("severity", injury.treatment if injury else 0), ("on-oneself", ON_ONESELF * (patient in medics))]
    roll = team_roll(ctx, medics, "medical-aid", modifiers, ["saving"] if fatal else [])
    urgency = 4 if fatal else -1 if ctx.state.fight else 1
    return _offer(ctx, id_, label, partial(_treat, ctx, roll, patient, ailment), roll, patient, urgency)


def _named(ctx: Context, patient: Actor, ailment: Wound | Exposure) -> Phrase:
    if isinstance(ailment, Wound):
        return say("mod-thing", thing=ailment.noun)
    return next(say(f"state-{name}") for name, one in ctx.sheet(patient).exposures.items() if one is ailment)


async def _treat(ctx: Context, roll: Roll, patient: Actor, ailment: Wound | Exposure) -> None:
    medic, sheet, what = roll.actor, ctx.sheet(patient), _named(ctx, patient, ailment)
    ctx.emit(Tended(medic.noun, patient.noun, "self" if medic is patient else "wound" if patient.up else "other"))
    result = await make_roll(ctx, roll)
    if not result:
        if not result.cancelled:
            ailment.tried |= {one.id: _gear_bonus(ctx, one) for one in (medic, *roll.team)}
            ctx.emit(TreatmentFailed(medic.noun, patient.noun))
        return
    sheet.helped = True
    ctx.emit(Treated(medic.noun, patient.noun, what, "saved" if "saving" in roll.situation else "mended"))
    if isinstance(ailment, Exposure):
        ailment.dying, ailment.tried = False, {}
        if ailment is sheet.exposures.get("fire") and not ailment.strength:
            del sheet.exposures["fire"]
    elif ctx.scenario.injuries[ailment.kind].heals == "treated":
        with reporting_gait(ctx, patient):
            sheet.wounds.remove(ailment)
    else:
        ailment.time_left = None


def nursing_actions(ctx: Context, group: Group) -> Iterator[Action]:
    for patient in patients(ctx, group[0]):
        sheet, carers = ctx.sheet(patient), [mate for mate in group if mate is not patient]
        if carers and "disease" in sheet.exposures and all(ctx.sheet(mate).nursing != patient.id for mate in carers):
            yield whole_turn(ctx.world, group, _nurse_offer(ctx, carers, patient))
        if carers and _healing_wounds(ctx, patient):
            care = _daily_care(ctx, carers, patient)
            yield whole_turn(ctx.world, group, care) if isinstance(care, Offer) else care


def _nurse_offer(ctx: Context, carers: Group, patient: Actor) -> Offer[Deed]:
    """Offers to nurse a sick patient, which lasts until the nurse leaves the zone."""
    virulence = ctx.sheet(patient).exposures["disease"].strength
    roll = best_of(ctx, [Roll(carer, "medical-aid", against=virulence) for carer in carers])
    helps = pool_of(ctx, roll).total > pool_of(ctx, Roll(patient, "stamina")).total
    return Offer(
        f"nurse:{patient.id}",
        say("option-nurse", target=patient.noun),
        at_once(_start_nursing, ctx, roll.actor, patient),
        purpose=Purpose.TREAT,
        target=patient.id,
        odds=preview(ctx, roll),
        merit=help_merit(ctx, roll.actor, patient, 1) if helps else -1,
    )


def _start_nursing(ctx: Context, nurse: Actor, patient: Actor) -> None:
    ctx.sheet(nurse).nursing = patient.id
    ctx.emit(Tended(nurse.noun, patient.noun, "nurse"))


def _healing_wounds(ctx: Context, patient: Actor) -> list[Wound]:
    return [wound for wound in ctx.sheet(patient).wounds if wound.heals_in and wound.time_left is None]


def _daily_care(ctx: Context, carers: Group, patient: Actor) -> Action:
    """Offers a day's care. Injuries take days to heal, so it is a minor option during the first Shift."""
    id_, label = f"care:{patient.id}", say("option-care", target=patient.noun)
    today = ctx.rules.count("day", ctx.state.turn)
    if ctx.sheet(patient).tended_day == today:
        return Refusal(id_, label, say("why-cared-for", who=patient.noun))
    roll, early = team_roll(ctx, carers, "medical-aid"), ctx.state.turn <= ctx.rules.turns_per_shift
    deed, odds = partial(_care_for, ctx, roll, patient, today), preview(ctx, roll)
    return Offer(id_, label, deed, purpose=Purpose.TREAT, target=patient.id, odds=odds, merit=-1, minor=early)


async def _care_for(ctx: Context, roll: Roll, patient: Actor, today: int) -> None:
    ctx.emit(Tended(roll.actor.noun, patient.noun, "care"))
    result = await make_roll(ctx, roll)
    if result.cancelled:
        return
    ctx.sheet(patient).tended_day = today
    ctx.emit(Mending(patient.noun) if result else TreatmentFailed(roll.actor.noun, patient.noun))
    for wound in _healing_wounds(ctx, patient) if result else ():
        wound.heals_in = ((wound.heals_in or 0) + 1) // 2
