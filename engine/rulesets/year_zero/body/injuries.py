"""Critical injuries, for people and for synthetics."""

from engine.core import ActorEvent, Noun, Prose, say
from engine.rulesets.year_zero.body.gait import reporting_gait
from engine.rulesets.year_zero.content.places import WEATHERS
from engine.rulesets.year_zero.content.terms import HarmKind
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.events import DiceEvent, table_faces
from engine.rulesets.year_zero.gear.equipped import can_wield, held, weapon_in_hand
from engine.rulesets.year_zero.state import Affliction, Wound
from engine.rulesets.year_zero.stress.gain_and_relief import StressGained, add_stress, stress_group
from engine.rulesets.year_zero.stress.panic_roll_and_spread import Fumbled, roll_panic
from engine.world.actors import kill, knock_out, revive
from engine.world.gear import let_fall
from engine.world.sight import sees
from engine.world.state import Actor

_HUMAN_ILLS: tuple[Affliction, ...] = (
    "thirst",
    "hunger",
    "exhaustion",
    "vacuum",
    "cold",
    "disease",
    "drowning",
    "suffocation",
    *WEATHERS,
)
_KIND_OF_CAUSE: dict[str, HarmKind] = {
    **dict.fromkeys(("fire", "acid", "acid-rain"), "burn"),
    **dict.fromkeys(("disease", "radiation", "thirst", "hunger", "heat", "suffocation", "drowning"), "sickness"),
    **dict.fromkeys(("fall", "crash", "accident", "sandstorm", "injuries"), "knock"),
    "cold": "frost",
}


class InjuryRolled(DiceEvent, frozen=True, tag="injury-rolled"):
    injury: Noun


class Injured(ActorEvent, frozen=True, tag="injured"):
    tone = "danger"
    injury: Noun
    text: Prose | str
    manner: str
    """`mortal` if its text tells of a death, `further` if it adds little for someone already down, `renamed` if it is
    named for its cause, `twin` if the other limb has the same, `again` if they have it already, or else `plain`."""


class Dying(ActorEvent, frozen=True, tag="dying"):
    tone = "danger"
    limit: str


class Planted(ActorEvent, frozen=True, tag="planted"):
    tone = "secret"


class Unmasked(ActorEvent, frozen=True, tag="unmasked"):
    tone = "danger"


class ShutDown(ActorEvent, frozen=True, tag="shut-down"):
    tone = "danger"


async def roll_injury(
    ctx: Context, actor: Actor, cause: str, harm: HarmKind | None = None, *, further: bool = False
) -> None:
    """A person's injury is named to suit the `harm`, or else the cause. It is `further` if they were already down."""
    named_as = None
    if ctx.is_machine(actor):
        rolled, table = ctx.roll(actor, 1), ctx.rules.synthetic_table
        had = [wound.kind for wound in ctx.sheet(actor).wounds]
        kind = next((row for row in table[rolled[0] - 1 :] if row not in had), table[-1])  # a repeat is one row worse
    else:
        tens, units = rolled = ctx.roll(actor, 2)
        kind = next(rows for face, rows in ctx.rules.injury_table.items() if int(face) == tens)[units - 1]
        if harm := harm or _KIND_OF_CAUSE.get(cause):
            named_as = ctx.rules.injury_names.get(harm, {}).get(ctx.scenario.injuries[kind].class_)
    why = say("explain-injury", row="".join(map(str, rolled)), injury=Noun("injuries", kind))
    ctx.emit(InjuryRolled(actor.noun, table_faces(rolled), why, Noun("injuries", kind)))
    await injure(ctx, actor, Wound(kind, named_as=named_as), cause, further=further)


def _report(ctx: Context, actor: Actor, wound: Wound, *, further: bool) -> None:
    injury, text = ctx.scenario.injuries[wound.kind], ctx.scenario.injuries[wound.noun.id].text
    alike = [one.noun for one in ctx.sheet(actor).wounds].count(wound.noun)
    if injury.fatal == "instant" and text:
        manner = "mortal"
    elif alike == 1 and not wound.named_as and (injury.arm or (injury.legs and injury.heals == "never")):
        manner = "twin"
    elif further and not injury.fatal:
        manner = "further"
    else:
        has_no_arm_left = injury.arm and sum(one.arm for one in ctx.injuries(actor)) > 1
        manner = "again" if alike or has_no_arm_left else "renamed" if wound.named_as else "plain"
    ctx.emit(Injured(actor.noun, wound.noun, text or "", manner))


async def injure(ctx: Context, actor: Actor, wound: Wound, cause: str, *, further: bool = False) -> None:
    injury, sheet = ctx.scenario.injuries[wound.kind], ctx.sheet(actor)
    _report(ctx, actor, wound, further=further)
    if injury.fatal == "instant":
        kill(ctx.world, actor, cause)
        return
    if isinstance(injury.heals, int):
        wound.heals_in = sum(ctx.roll(actor, injury.heals)) * ctx.rules.turns_in("day")
    if limit := injury.fatal or injury.sets_within:
        wound.time_left = ctx.rules.turns_in(limit) + 1  # what is left of this Round or Turn does not count
    if (wound.heals_in != 0 or limit) and not (injury.shutdown and is_shut_down(ctx, actor)):
        with reporting_gait(ctx, actor):
            sheet.wounds.append(wound)
    if injury.fatal:
        ctx.emit(Dying(actor.noun, injury.fatal))
    sheet.infection = max(sheet.infection, injury.disease)
    if injury.shutdown:
        sheet.rebooted = False
    if injury.shutdown and actor.up:
        ctx.emit(ShutDown(actor.noun))
        knock_out(ctx.world, actor)
    gear, weapon = held(actor), weapon_in_hand(ctx, actor)
    if gear and weapon and not can_wield(ctx, actor, weapon):
        ctx.emit(Fumbled(actor.noun, gear.noun, "hand"))
        let_fall(ctx.world, actor, gear)
    if ctx.feels_stress(actor):
        add_stress(ctx, actor, injury.stress)
        ctx.emit(StressGained(actor.noun, sheet.stress, "pain"))
    await roll_panic(ctx, actor, cause if cause in ctx.scenario.npcs else None)


def is_shut_down(ctx: Context, actor: Actor) -> bool:
    return any(injury.shutdown for injury in ctx.injuries(actor))


def passes_for_human(ctx: Context, actor: Actor) -> bool:
    sheet = ctx.sheet(actor)
    return sheet.secret and not sheet.unmasked


def is_synthetic(ctx: Context, actor: Actor) -> bool:
    return ctx.is_machine(actor) or ctx.sheet(actor).secret


def make_secret_synthetic(ctx: Context, actor: Actor) -> None:
    """Makes a human a secret synthetic, and tells only their player."""
    if ctx.is_human(actor) and not ctx.sheet(actor).secret:
        ctx.sheet(actor).secret = True
        ctx.world.confide(actor, Planted(actor.noun))


def unmask(ctx: Context, actor: Actor) -> None:
    """Reveals a secret synthetic, which stops following the rules for humans."""
    if not passes_for_human(ctx, actor):
        return
    sheet = ctx.sheet(actor)
    sheet.unmasked, sheet.stress, sheet.panic, sheet.scarred_by = True, 0, None, None
    sheet.asleep, sheet.without = 0, {}
    sheet.exposures = {name: state for name, state in sheet.exposures.items() if name not in _HUMAN_ILLS}
    ctx.emit(Unmasked(actor.noun))
    revive(ctx.world, actor)
    stress_group(ctx, (mate for mate in ctx.world.crew() if sees(ctx.world, mate, actor)), 1, "synthetic")
