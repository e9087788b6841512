"""An attack that has hit: its damage, what Momentum can add, and who else is caught by it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial

from engine.core import Deed, Phrase, at_once, say
from engine.rulesets.two_d20.body.damage import Hit, apply_damage, reroll_blanks, roll_resistance, show_damage
from engine.rulesets.two_d20.body.injuries import INJURING_DAMAGE, count_injuries, worsened
from engine.rulesets.two_d20.combat.weapons import weapons_of
from engine.rulesets.two_d20.content.gear import Weapon
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice.odds import is_blank
from engine.rulesets.two_d20.dice.rolls import Roll
from engine.rulesets.two_d20.events.attacks import AlsoHit, BrokeAway, Disarmed
from engine.rulesets.two_d20.pools.banking_and_paying import pool_of
from engine.rulesets.two_d20.pools.momentum_spends import Spend, finish_roll, size_up, spend_momentum
from engine.rulesets.two_d20.zones import cover_dice, reach_group
from engine.world.gear import let_fall
from engine.world.movement import disengage
from engine.world.sight import are_foes, sees
from engine.world.state import Actor, Gear
from engine.world.world import World


@dataclass(slots=True)
class PendingHit:
    """One attack's damage, from the roll of its dice until it has been applied to everyone."""

    ctx: Context
    roll: Roll
    hit: Hit
    may_break_away: bool = False
    """The winner of a melee can give up the damage to leave Reach, until they spend Momentum on it."""
    broke_away: bool = False
    seconds: list[Actor] = field(default_factory=list)

    def situation(self) -> Phrase | None:
        if self.broke_away:
            return None
        hit, sheet = self.hit, self.ctx.sheet(self.hit.target)
        injuries = count_injuries(hit.damage, sheet.stress)
        fate = (worsened(sheet.injury, injuries, lethal=hit.lethal) or "dead") if injuries else "none"
        short = self._damage_short_of_injury()
        outcome = say("spend-damage", target=hit.target.noun, damage=hit.damage, fate=fate, short=short)
        return say("spend-resisted", resisted=hit.resisted, outcome=outcome) if hit.resisted else outcome

    def fells(self, foe: Actor) -> bool:
        """Whether the hit as it stands is sure to put them down. Only a minor NPC cannot avoid an injury."""
        is_hit = foe is self.hit.target and not self.broke_away
        return is_hit and self.ctx.rank(foe) == "minor" and not self._damage_short_of_injury()

    def spends(self) -> Iterator[Spend]:
        if self.broke_away:
            return
        yield from (replace(spend, deed=partial(self._commit, spend.deed)) for spend in self._damage_spends())
        if self.may_break_away:
            yield Spend(
                "break",
                say("option-break-instead", target=self.hit.target.noun),
                0,
                at_once(self._break),
                repeatable=True,
            )

    async def _commit(self, deed: Deed) -> None:
        self.may_break_away = False
        await deed()

    def _break(self) -> None:
        self.broke_away = True
        break_away(self.ctx.world, self.roll.actor, self.hit.target)

    def _damage_spends(self) -> Iterator[Spend]:
        ctx, hit, attacker = self.ctx, self.hit, self.roll.actor
        short, blanks = self._damage_short_of_injury(), sum(map(is_blank, hit.faces))
        within_means = 0 < short <= min(self.roll.momentum + pool_of(ctx, attacker), self.roll.momentum + 3)
        merit: float = 2 if within_means else -1
        yield Spend("damage", say("option-damage"), 1, at_once(self._add, 1, 0), merit, repeatable=True)
        if hit.resisted:
            merit = 3 if within_means and min(hit.resisted, short) > 1 else -1
            yield Spend("pierce", say("option-pierce"), 1, at_once(self._add, 0, 2), merit, repeatable=True)
        if blanks:
            merit = 4 if short > 1 and blanks > 2 else -1
            yield Spend("reroll", say("option-reroll-damage", count=blanks), 1, at_once(self._reroll), merit)
        if gear := next((arm.gear for arm in weapons_of(ctx, hit.target) if arm.ready), None):
            merit = 1 if short > 0 and self.roll.momentum >= 2 else -1
            yield Spend("disarm", say("option-disarm", item=gear.noun), 2, at_once(self._disarm, gear), merit)
        for other in reach_group(ctx.world, hit.target):
            if other.up and are_foes(attacker, other):
                label, merit = say("option-second-target", target=other.noun), 0.6 if hit.total >= 8 else -1
                yield Spend(f"also:{other.id}", label, 2, at_once(self.seconds.append, other), merit)
        if attacker.side == "crew" and hit.target.id not in ctx.rules_state.sized_up:
            label, deed = say("option-size-up", target=hit.target.noun), at_once(size_up, ctx, hit.target)
            yield Spend(f"learn:{hit.target.id}", label, 1, deed, repeatable=True, minor=True)

    def _damage_short_of_injury(self) -> int:
        """How much more damage would cause an injury."""
        hit = self.hit
        threshold = max(1, min(INJURING_DAMAGE, self.ctx.sheet(hit.target).stress))
        return max(0, threshold + hit.resisted - hit.total)

    def _add(self, bonus: int, ignored: int) -> None:
        self.hit.bonus += bonus
        self.hit.ignored += ignored

    def _reroll(self) -> None:
        self.hit.faces = reroll_blanks(self.ctx, self.roll.actor, self.hit.faces)
        show_damage(self.ctx, self.hit)

    def _disarm(self, gear: Gear) -> None:
        self.ctx.world.emit(Disarmed(self.hit.target.noun, gear.noun))
        let_fall(self.ctx.world, self.hit.target, gear)


def roll_damage(ctx: Context, attacker: Actor, target: Actor, weapon: Weapon, *, lethal: bool) -> Hit:
    faces = ctx.world.dice.roll(attacker.id, weapon.damage + ctx.discipline(attacker, "security"))
    hit = Hit(target, weapon, faces, lethal, attacker.kind, by_player=ctx.world.is_played(attacker))
    show_damage(ctx, hit)
    hit.resistance = _resistance(ctx, attacker, target, weapon)
    return hit


def break_away(world: World, actor: Actor, foe: Actor) -> None:
    disengage(world, actor, foe)
    world.emit(BrokeAway(actor.noun, foe.noun))


async def resolve_hit(pending: PendingHit, no_harder: Callable[[Actor], bool]) -> None:
    """`no_harder` tells who would have been as easy to hit as the target, and so can be caught by an Area effect."""
    ctx, roll, hit = pending.ctx, pending.roll, pending.hit
    await spend_momentum(ctx, roll, pending.spends, pending.situation, pending.fells)
    if pending.broke_away:
        finish_roll(ctx, roll)
        return
    caught = _in_area(ctx, roll, hit, no_harder) if "area" in hit.weapon.effects and hit.effects else []
    await apply_damage(ctx, hit)
    for other in caught:
        await _also_hit(ctx, roll.actor, hit, other, "area")
    for other in pending.seconds:
        await _also_hit(ctx, roll.actor, replace(hit, halved=True), other, "second")
    finish_roll(ctx, roll)


async def _also_hit(ctx: Context, attacker: Actor, hit: Hit, other: Actor, how: str) -> None:
    if other.alive:
        ctx.world.emit(AlsoHit(other.noun, how, attacker.noun))
        resistance = _resistance(ctx, attacker, other, hit.weapon)
        await apply_damage(ctx, replace(hit, target=other, resistance=resistance))


def _resistance(ctx: Context, attacker: Actor, target: Actor, weapon: Weapon) -> int:
    cover = cover_dice(ctx.world, target, attacker) if weapon.type == "ranged" else 0
    return roll_resistance(ctx, target, cover)


def _in_area(ctx: Context, roll: Roll, hit: Hit, no_harder: Callable[[Actor], bool]) -> list[Actor]:
    """All in the target's Reach, another foe in its zone for each Effect, and an ally there for a complication."""
    world, attacker = ctx.world, roll.actor
    in_reach, thrown = reach_group(world, hit.target), "grenade" in hit.weapon.qualities
    caught = [one for one in in_reach if one.up and (thrown if one is attacker else no_harder(one))]
    near = [one for one in world.in_zone(hit.target.zone) if one.up and one not in (attacker, hit.target, *in_reach)]
    foes = [one for one in near if are_foes(attacker, one) and sees(world, attacker, one) and no_harder(one)]
    for _ in range(min(hit.effects, len(foes))):
        caught.append(world.dice.pick("rules", attacker.id, [foe for foe in foes if foe not in caught]))
    if roll.complications and (allies := [one for one in near if one.side == attacker.side]):
        roll.complications -= 1
        caught.append(world.dice.pick("rules", attacker.id, allies))
    return caught
