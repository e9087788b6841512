"""From challenge dice to Stress and injuries."""

from dataclasses import dataclass

from engine.core import Offer, choose, say
from engine.rulesets.two_d20.body.injuries import INJURING_DAMAGE, InjuryKind, count_injuries, injure
from engine.rulesets.two_d20.content.gear import Weapon
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.odds import challenge_faces, count_effects, is_blank, score
from engine.rulesets.two_d20.events.attacks import CoverRolled, DamageRolled, Hurt, KeptFooting, KnockedDown, Unhurt
from engine.rulesets.two_d20.pools.banking_and_paying import can_pay, in_threat, pay
from engine.world.state import Actor


@dataclass(slots=True)
class Hit:
    """Damage that has been rolled and has not been applied yet."""

    target: Actor
    weapon: Weapon
    faces: list[int]
    lethal: bool
    cause: str
    resistance: int = 0
    bonus: int = 0
    ignored: int = 0
    """Resistance that Momentum has bought off."""
    halved: bool = False
    by_player: bool = False

    @property
    def effects(self) -> int:
        return count_effects(self.faces)

    @property
    def total(self) -> int:
        return (score(self.faces) + self.weapon.vicious * self.effects + self.bonus) // (2 if self.halved else 1)

    @property
    def resisted(self) -> int:
        return max(0, self.resistance - self.weapon.piercing * self.effects - self.ignored)

    @property
    def damage(self) -> int:
        return max(0, self.total - self.resisted)


def show_damage(ctx: Context, hit: Hit) -> None:
    weapon = hit.weapon
    why = say(
        "explain-damage",
        dice=len(hit.faces),
        rating=weapon.damage,
        security=len(hit.faces) - weapon.damage,
        score=score(hit.faces),
        effects=hit.effects,
        vicious=weapon.vicious * hit.effects,
        piercing=weapon.piercing * hit.effects,
    )
    ctx.world.emit(DamageRolled(hit.target.noun, hit.total, hit.effects, challenge_faces(hit.faces), why))


def reroll_blanks(ctx: Context, who: Actor, faces: list[int]) -> list[int]:
    return [ctx.world.dice.die(who.id) if is_blank(face) else face for face in faces]


def armour_of(ctx: Context, actor: Actor) -> int:
    npc = ctx.scenario.npcs.get(actor.kind)
    worn = max((ctx.scenario.items[gear.kind].resistance for gear in actor.gear), default=0)
    return worn + (npc.resistance if npc else 0)


def roll_resistance(ctx: Context, target: Actor, cover: int) -> int:
    if not cover:
        return armour_of(ctx, target)
    sheet, faces = ctx.sheet(target), ctx.world.dice.roll(target.id, cover)
    if sheet.prone:
        faces = reroll_blanks(ctx, target, faces)
    braced = count_effects(faces) if sheet.stance.braced else 0
    why = say("explain-cover", dice=cover, score=score(faces), prone=int(sheet.prone), braced=braced)
    ctx.world.emit(CoverRolled(target.noun, score(faces) + braced, challenge_faces(faces), why))
    return armour_of(ctx, target) + score(faces) + braced


async def apply_damage(ctx: Context, hit: Hit) -> None:
    target, weapon, sheet = hit.target, hit.weapon, ctx.sheet(hit.target)
    injuries = count_injuries(hit.damage, sheet.stress)
    sheet.stress = max(0, sheet.stress - hit.damage)
    if hit.damage:
        if ctx.is_seen(target) and target.id not in ctx.rules_state.seen_hurt:
            ctx.rules_state.seen_hurt.append(target.id)
        ctx.world.emit(Hurt(target.noun, hit.damage, hit.resisted, sheet.stress, int(hit.damage >= INJURING_DAMAGE)))
    else:
        ctx.world.emit(Unhurt(target.noun, _what_stopped(ctx, hit)))
    intensity = hit.effects if "intense" in weapon.effects else 0
    await injure(
        ctx, target, injuries, InjuryKind(hit.cause, hit.lethal, intensity, "debilitating" in weapon.qualities)
    )
    if "knockdown" in weapon.effects and hit.effects and target.up and not sheet.prone:
        await _knock_down(ctx, target, hit.effects)


def _what_stopped(ctx: Context, hit: Hit) -> str:
    if not (hit.by_player or ctx.world.is_played(hit.target)):
        return ""
    if not hit.total:
        return "dice"
    return "cover" if hit.resistance > armour_of(ctx, hit.target) else "resistance"


async def _knock_down(ctx: Context, target: Actor, effects: int) -> None:
    price = in_threat(target, effects)
    offers = [Offer("accept", say("option-fall"), False)]
    if can_pay(ctx, price) and ctx.is_seen(target):
        merit = 1 if effects == 1 and ctx.rank(target) != "minor" else -1
        offers.append(Offer("resist", say("option-resist"), True, cost=price.phrase, merit=merit))
    if await choose(target.id, "knockdown", say("prompt-knockdown", who=target.noun), offers):
        ctx.world.emit(KeptFooting(target.noun, price.phrase))
        pay(ctx, price)
    else:
        ctx.sheet(target).prone = True
        ctx.world.emit(KnockedDown(target.noun))
