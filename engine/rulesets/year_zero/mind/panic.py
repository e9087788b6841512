"""The panic roll, and how one panic sets off others."""

from collections import deque

from engine.core.phrases import say
from engine.core.prompts import Offer, choose
from engine.rulesets.year_zero.body.sleep import disturb
from engine.rulesets.year_zero.content.tables import PanicRow
from engine.rulesets.year_zero.events import Solo, Thrown, WithItem, signed, table_faces
from engine.rulesets.year_zero.kit import held
from engine.rulesets.year_zero.mind.stress import MAX_STRESS, lose_stress, unnerve
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Fit
from engine.world.gear import let_fall
from engine.world.noise import make_noise, spread
from engine.world.sight import foes_in_sight, line_of_sight
from engine.world.state import Actor

BRIEF = ("twitch", "drop", "freeze", "cover", "scream")
"""These effects end with their victim's next turn in a fight, or with the stealth Turn."""
MOTIONLESS = ("freeze", "scream", "catatonic")
"""These effects cost their victim a turn in a fight."""
_AT_ONCE = ("flee", "berserk", "overkill")
_FORCED_ACTIONS = ("cover", *_AT_ONCE)
_KEEPS_THE_TURN = ("twitch", "tremble", "drop")


class PanicRolled(Thrown, frozen=True, tag="panic-rolled"):
    total: int


class KeptCalm(Solo, frozen=True, tag="kept-calm"): ...


class Panicked(Solo, frozen=True, tag="panicked"):
    tone = "danger"
    effect: str
    change: int
    stress: int


class Fumbled(WithItem, frozen=True, tag="fumbled"): ...


class PanicPassed(Solo, frozen=True, tag="panic-passed"):
    tone = "good"


async def roll_panic(ref: Referee, actor: Actor, cause: str | None = None) -> bool:
    """Returns whether the panic cancels their action. If it spreads, each witness rolls once."""
    if not _can_be_reached(ref, actor):
        return False
    in_sight = foes_in_sight(ref.table, actor)
    cause = cause or (in_sight[0].kind if in_sight else actor.zone)
    total, witnesses = await _panic(ref, actor, cause)
    queue, rolled = deque(witnesses), [actor]
    while queue:
        witness = queue.popleft()
        if witness not in rolled and _can_be_reached(ref, witness):
            rolled.append(witness)
            queue += (await _panic(ref, witness, cause))[1]
    return total >= ref.rules.panic_cancels


def _can_be_reached(ref: Referee, actor: Actor) -> bool:
    """Only the human crew panic, and no new panic replaces overkill."""
    fit = ref.sheet(actor).fit
    return ref.has_nerves(actor) and not (fit and fit.effect == "overkill")


async def _panic(ref: Referee, actor: Actor, cause: str) -> tuple[int, list[Actor]]:
    """Makes one panic roll. Returns its total, and the witnesses who must roll too."""
    sheet, total = ref.sheet(actor), _total(ref, actor)
    row = _row_for(ref, total)
    if row is None:
        ref.emit(KeptCalm(actor.noun))
        return total, []
    disturb(ref, actor)
    if total >= ref.rules.trauma_from:
        sheet.scarred_by = cause
    overkill = await _chooses_overkill(ref, actor, total)
    fit = Fit(total, "overkill" if overkill else row.effect, ref.state.turn)
    fit.due = fit.effect in _AT_ONCE
    if sheet.fit and sheet.fit.effect == fit.effect == "catatonic":  # or they might never come out of it
        fit.turn, fit.served = sheet.fit.turn, sheet.fit.served
    helpless = not actor.up and fit.effect in _FORCED_ACTIONS
    sheet.fit = None if helpless else fit
    before = sheet.stress
    sheet.stress = min(MAX_STRESS, max(0, before + (0 if overkill else row.stress)))
    ref.emit(Panicked(actor.noun, "helpless" if helpless else fit.effect, sheet.stress - before, sheet.stress))
    if fit.effect not in _KEEPS_THE_TURN:
        actor.moves, actor.plan = 0, None
    if overkill:
        return total, ref.friends_near(actor)
    _act_out(ref, actor, row)
    return total, [] if helpless else _witnesses(ref, actor, row)


def _total(ref: Referee, actor: Actor) -> int:
    sheet, rolled = ref.sheet(actor), ref.roll(actor, 1)
    talents = sum(talent.panic for talent in ref.talents(actor).values())
    total = plain = rolled[0] + sheet.stress + talents
    if sheet.fit and total < sheet.fit.total:
        total = sheet.fit.total + 1
    terms = {"die": rolled[0], "stress": sheet.stress, "plain": plain, "worse": total - plain, "total": total}
    why = say("explain-panic", talents=signed(talents) if talents else "none", **terms)
    ref.emit(PanicRolled(actor.noun, table_faces(rolled), why, total))
    return total


def _row_for(ref: Referee, total: int) -> PanicRow | None:
    reached = [lowest for lowest in ref.rules.panic_table if lowest <= total]
    return ref.rules.panic_table[max(reached)] if reached else None


async def _chooses_overkill(ref: Referee, actor: Actor, total: int) -> bool:
    if total < ref.rules.overkill_from or not actor.up or not ref.has_perk(actor, "overkill"):
        return False
    if not any(foe.up for foe in foes_in_sight(ref.table, actor)):
        return False
    offers = [Offer("overkill", say("option-overkill"), True, merit=1), Offer("accept", say("option-give-in"), False)]
    return await choose(actor.id, "overkill", say("prompt-overkill", who=actor.noun), offers)


def _act_out(ref: Referee, actor: Actor, row: PanicRow) -> None:
    """Applies a row's immediate effects. The actions that it forces are in `panic_effects`."""
    table = ref.table
    if row.effect == "drop" and (loose := [gear for gear in actor.gear if not gear.worn]):
        gear = held(actor) or table.dice.pick("rules", actor.id, loose)
        ref.emit(Fumbled(actor.noun, gear.noun))
        let_fall(table, actor, gear)
    elif row.effect == "scream":
        actor.hidden = False
        make_noise(table, actor.zone, "loud", "scream", actor)
    elif row.effect == "catatonic" and ref.state.fight:
        ref.stance(actor).prone = True
    unnerve(ref, ref.friends_near(actor), row.friends, "witness")
    for friend in ref.friends_near(actor):
        lose_stress(ref, friend, -row.friends)


def _witnesses(ref: Referee, actor: Actor, row: PanicRow) -> list[Actor]:
    table = ref.table
    if row.spreads == "hearing":
        heard = spread(table, actor.zone, ref.rules.loud_noise)
        return [mate for mate in table.crew() if mate.zone in heard]
    return [mate for mate in table.crew() if row.spreads and line_of_sight(table, mate, actor) is not None]


def end_panic(ref: Referee, actor: Actor) -> None:
    sheet = ref.sheet(actor)
    if sheet.fit and sheet.fit.effect not in BRIEF and actor.up:
        ref.emit(PanicPassed(actor.noun))
    sheet.fit = None
