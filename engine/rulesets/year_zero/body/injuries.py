"""Critical injuries, for people and for synthetics."""

from engine.core.phrases import Noun, Prose, say
from engine.rulesets.year_zero.content.places import WEATHERS
from engine.rulesets.year_zero.events import Solo, Thrown, table_faces
from engine.rulesets.year_zero.kit import can_wield, held, weapon_in_hand
from engine.rulesets.year_zero.mind.panic import Fumbled, roll_panic
from engine.rulesets.year_zero.mind.stress import gain_stress, unnerve
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Affliction, Wound
from engine.world.cast import kill, knock_out, revive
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


class InjuryRolled(Thrown, frozen=True, tag="injury-rolled"):
    injury: Noun


class Injured(Solo, frozen=True, tag="injured"):
    tone = "danger"
    injury: Noun
    text: Prose | str


class Dying(Solo, frozen=True, tag="dying"):
    tone = "danger"
    limit: str


class Planted(Solo, frozen=True, tag="planted"):
    tone = "secret"


class Unmasked(Solo, frozen=True, tag="unmasked"):
    tone = "danger"


class ShutDown(Solo, frozen=True, tag="shut-down"):
    tone = "danger"


async def roll_injury(ref: Referee, actor: Actor, cause: str) -> None:
    if ref.is_machine(actor):
        rolled, table = ref.roll(actor, 1), ref.rules.synthetic_table
        had = [wound.kind for wound in ref.sheet(actor).wounds]
        kind = next((row for row in table[rolled[0] - 1 :] if row not in had), table[-1])  # a repeat is one row worse
    else:
        tens, units = rolled = ref.roll(actor, 2)
        kind = next(rows for face, rows in ref.rules.injury_table.items() if int(face) == tens)[units - 1]
    why = say("explain-injury", row="".join(map(str, rolled)), injury=Noun("injuries", kind))
    ref.emit(InjuryRolled(actor.noun, table_faces(rolled), why, Noun("injuries", kind)))
    await injure(ref, actor, kind, cause)


async def injure(ref: Referee, actor: Actor, kind: str, cause: str) -> None:
    injury, sheet = ref.scenario.injuries[kind], ref.sheet(actor)
    ref.emit(Injured(actor.noun, Noun("injuries", kind), injury.text or ""))
    if injury.fatal == "instant":
        kill(ref.table, actor, cause)
        return
    wound = Wound(kind)
    if isinstance(injury.heals, int):
        wound.mends_in = sum(ref.roll(actor, injury.heals)) * ref.rules.turns_in("day")
    if limit := injury.fatal or injury.sets_within:
        wound.time_left = ref.rules.turns_in(limit) + 1  # what is left of this Round or Turn does not count
    if (wound.mends_in != 0 or limit) and not (injury.shutdown and is_shut_down(ref, actor)):
        sheet.wounds.append(wound)
    if injury.fatal:
        ref.emit(Dying(actor.noun, injury.fatal))
    sheet.infection = max(sheet.infection, injury.disease)
    if injury.shutdown:
        sheet.rebooted = False
    if injury.shutdown and actor.up:
        ref.emit(ShutDown(actor.noun))
        knock_out(ref.table, actor)
    gear, weapon = held(actor), weapon_in_hand(ref, actor)
    if gear and weapon and not can_wield(ref, actor, weapon):
        ref.emit(Fumbled(actor.noun, gear.noun))
        let_fall(ref.table, actor, gear)
    gain_stress(ref, actor, injury.stress, "pain")
    await roll_panic(ref, actor, cause if cause in ref.scenario.npcs else None)


def legs(ref: Referee, actor: Actor) -> str | None:
    """The worst effect of their injuries on running: `crawl`, `slow` or `None`."""
    worst = None
    for wound in ref.sheet(actor).wounds:
        if worst != "crawl":
            worst = ref.scenario.injuries[wound.kind].legs or worst
    return worst


def is_shut_down(ref: Referee, actor: Actor) -> bool:
    return any(injury.shutdown for injury in ref.injuries(actor))


def passes_for_human(ref: Referee, actor: Actor) -> bool:
    sheet = ref.sheet(actor)
    return sheet.secret and not sheet.unmasked


def is_synthetic(ref: Referee, actor: Actor) -> bool:
    return ref.is_machine(actor) or ref.sheet(actor).secret


def plant(ref: Referee, actor: Actor) -> None:
    """Makes a human a secret synthetic, and tells only their player."""
    if ref.is_human(actor) and not ref.sheet(actor).secret:
        ref.sheet(actor).secret = True
        ref.table.confide(actor, Planted(actor.noun))


def unmask(ref: Referee, actor: Actor) -> None:
    """Reveals a secret synthetic, which stops following the rules for humans."""
    if not passes_for_human(ref, actor):
        return
    sheet = ref.sheet(actor)
    sheet.unmasked, sheet.stress, sheet.fit, sheet.scarred_by = True, 0, None, None
    sheet.asleep, sheet.without = 0, {}
    sheet.exposures = {name: state for name, state in sheet.exposures.items() if name not in _HUMAN_ILLS}
    ref.emit(Unmasked(actor.noun))
    revive(ref.table, actor)
    unnerve(ref, (mate for mate in ref.table.crew() if sees(ref.table, mate, actor)), 1, "synthetic")
