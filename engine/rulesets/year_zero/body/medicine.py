"""Medical Aid: getting the Broken up, saving the dying, and treating what is left."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.ids import ActorId
from engine.core.phrases import Noun, Phrase, say
from engine.core.prompts import Action, Deed, Offer, Purpose, Refusal
from engine.rulesets.year_zero.body.damage import bar_to_healing, heal
from engine.rulesets.year_zero.combat.budget import SLOW
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.kit import best_tool
from engine.rulesets.year_zero.mind.morale import give_up
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Exposure, Wound
from engine.world.state import Actor

ON_ONESELF = -2
_TREATABLE: tuple[Affliction, ...] = ("fire", "drowning")


class Tended(Pair, frozen=True, tag="tended"):
    manner: str


class Treated(Pair, frozen=True, tag="treated"):
    tone = "good"
    what: Phrase
    outcome: str


class TreatmentFailed(Pair, frozen=True, tag="treatment-failed"): ...


def patients(ref: Referee, medic: Actor) -> list[Actor]:
    """The people here who have anything wrong with them."""
    here = [other for other in ref.table.in_zone(medic.zone) if _is_unwell(ref, other)]
    return [other for other in here if ref.is_human(other) and (other.side == medic.side or not other.hidden)]


def _is_unwell(ref: Referee, actor: Actor) -> bool:
    sheet = ref.sheet(actor)
    return bool(sheet.wounds or sheet.exposures or not actor.up)


def concern(ref: Referee, actor: Actor, other: Actor, urgency: float) -> float:
    """The AI's merit for helping someone: higher for a buddy, lower for a rival, negative for anyone who has fought them."""
    if are_enemies(ref, actor, other) or (other.side != actor.side and other.mind and other.mind.active):
        return -1
    return urgency + (other.id == ref.tie(actor)) - 0.9 * (other.id == ref.tie(actor, rival=True))


def first_aid(ref: Referee, team: Sequence[Actor]) -> Iterator[Action]:
    for patient in patients(ref, team[0]):
        if not patient.up:
            yield _rouse_offer(ref, team, patient)
        if ailments := _treatable(ref, patient):
            untried = (ailment for ailment in ailments if untried_by(ref, team, ailment.tried))
            yield _treat_offer(ref, team, patient, next(untried, ailments[0]))


def _treatable(ref: Referee, patient: Actor) -> list[Wound | Exposure]:
    """What Medical Aid can treat, the most urgent first."""
    sheet, injuries = ref.sheet(patient), ref.scenario.injuries
    dying = [exposure for name, exposure in sheet.exposures.items() if exposure.dying and name in _TREATABLE]
    urgent = [wound for wound in sheet.wounds if wound.time_left is not None]
    urgent.sort(key=lambda wound: (injuries[wound.kind].fatal != "round", wound.time_left))
    return [*dying, *urgent, *(wound for wound in sheet.wounds if injuries[wound.kind].heals == "treated")]


def untried_by(ref: Referee, team: Sequence[Actor], tried: dict[ActorId, int]) -> list[Actor]:
    """The medics who may still try. Each has one try, and another whenever they have better gear."""
    return [medic for medic in team if _gear_bonus(ref, medic) > tried.get(medic.id, -1)]


def _gear_bonus(ref: Referee, medic: Actor) -> int:
    tool = best_tool(ref, medic, "medical-aid")
    return ref.item(tool).bonus["medical-aid"] if tool else 0


def _offer(ref: Referee, id_: str, label: Phrase, deed: Deed, roll: Roll, patient: Actor, urgency: float) -> Action:
    merit, odds = concern(ref, roll.actor, patient, urgency), preview(ref, roll)
    minor = are_enemies(ref, roll.actor, patient)
    return Offer(
        id_, label, deed, purpose=Purpose.TREAT, target=patient.id, cost=SLOW, odds=odds, merit=merit, minor=minor
    )


def _rouse_offer(ref: Referee, team: Sequence[Actor], patient: Actor) -> Action:
    id_, label = f"aid:{patient.id}", say("option-aid", target=patient.noun)
    fresh = team if ref.state.fight else yet_to_try(ref, team, _rousing(ref, patient))
    if bar := bar_to_healing(ref, patient):
        return Refusal(id_, label, say("why-cannot-heal", who=patient.noun, what=say(f"state-{bar}")))
    if not fresh:
        return Refusal(id_, label, say("why-tried"))
    roll = team_roll(ref, fresh, "medical-aid", extras=True)
    return _offer(ref, id_, label, partial(_rouse, ref, roll, patient), roll, patient, 2)


def _rousing(ref: Referee, patient: Actor) -> str:
    """The key for counting tries. Outside a fight, each medic has one each time that the patient falls."""
    return f"aid:{patient.id}:{ref.sheet(patient).down_since}"


async def _rouse(ref: Referee, roll: Roll, patient: Actor) -> None:
    ref.emit(Tended(roll.actor.noun, patient.noun, "other"))
    if result := await make(ref, roll):
        ref.sheet(patient).helped = True
        heal(ref, patient, result.successes)
        give_up(ref, patient)
    elif not result.cancelled:
        ref.emit(TreatmentFailed(roll.actor.noun, patient.noun))
        use_try(ref, roll, _rousing(ref, patient))


def _treat_offer(ref: Referee, team: Sequence[Actor], patient: Actor, ailment: Wound | Exposure) -> Action:
    injury = ref.scenario.injuries[ailment.kind] if isinstance(ailment, Wound) else None
    fatal = injury is None or injury.fatal is not None
    verb = "stabilise" if fatal else "treat"
    id_, label = f"{verb}:{patient.id}", say(f"option-{verb}", target=patient.noun, what=_named(ref, patient, ailment))
    fresh = untried_by(ref, team, ailment.tried)
    if not fresh:
        return Refusal(id_, label, say("why-tried-aid"))
    medics = [medic for medic in fresh if medic is not patient] or fresh
    modifiers = [("severity", injury.treatment if injury else 0), ("on-oneself", ON_ONESELF * (patient in medics))]
    roll = team_roll(ref, medics, "medical-aid", modifiers, ["saving"] if fatal else [])
    urgency = 4 if fatal else -1 if ref.state.fight else 1
    return _offer(ref, id_, label, partial(_treat, ref, roll, patient, ailment), roll, patient, urgency)


def _named(ref: Referee, patient: Actor, ailment: Wound | Exposure) -> Phrase:
    if isinstance(ailment, Wound):
        return say("mod-thing", thing=Noun("injuries", ailment.kind))
    return next(say(f"state-{name}") for name, one in ref.sheet(patient).exposures.items() if one is ailment)


async def _treat(ref: Referee, roll: Roll, patient: Actor, ailment: Wound | Exposure) -> None:
    medic, sheet, what = roll.actor, ref.sheet(patient), _named(ref, patient, ailment)
    ref.emit(Tended(medic.noun, patient.noun, "self" if medic is patient else "other"))
    result = await make(ref, roll)
    if not result:
        if not result.cancelled:
            ailment.tried |= {one.id: _gear_bonus(ref, one) for one in (medic, *roll.team)}
            ref.emit(TreatmentFailed(medic.noun, patient.noun))
        return
    sheet.helped = True
    ref.emit(Treated(medic.noun, patient.noun, what, "saved" if "saving" in roll.situation else "mended"))
    if isinstance(ailment, Exposure):
        ailment.dying, ailment.tried = False, {}
        if ailment is sheet.exposures.get("fire") and not ailment.strength:
            del sheet.exposures["fire"]
    elif ref.scenario.injuries[ailment.kind].heals == "treated":
        sheet.wounds.remove(ailment)
    else:
        ailment.time_left = None
