"""Starting a fight on purpose: sneak attacks, ambushes, and finishing off the fallen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.core import Action, Odds, Offer, Purpose, Refusal, say
from engine.rulesets.year_zero.body.death import coup_action
from engine.rulesets.year_zero.combat.ranged import why_no_shot
from engine.rulesets.year_zero.combat.targets import between, why_blocked
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll, odds_of
from engine.rulesets.year_zero.dice.stunts import roll_with_stunts
from engine.rulesets.year_zero.gear.equipped import loaded_gun, melee_weapon
from engine.rulesets.year_zero.social.betrayal import confirm_betrayal, turn_traitor
from engine.rulesets.year_zero.stealth.sneaking import SneakAttacked, sneak_roll
from engine.rulesets.year_zero.vehicles.riders import vehicle_of
from engine.stealth.fight_start_and_end import is_combatant, open_fight
from engine.stealth.groups import Group
from engine.world.actors import change_side
from engine.world.movement import engage
from engine.world.ruleset import Sneak
from engine.world.sight import distance
from engine.world.state import Actor, Surprise


def sneak_attacks(ctx: Context, group: Group, in_sight: Sequence[Actor]) -> Iterator[Action]:
    leader = group[0]
    for target in in_sight:
        if not target.up:
            yield from _finishing(ctx, leader, target)
        elif _is_on_guard(ctx, target, leader):
            yield from _open_attacks(ctx, group, target)
        elif target.side != "crew" or ctx.world.is_played(leader):
            yield from _surprises(ctx, group, target)


def _is_on_guard(ctx: Context, target: Actor, attacker: Actor) -> bool:
    """Whether the target cannot be surprised: it has found them already, or is backing away from them."""
    mind = target.mind
    if mind is None or target.side != "hostile" or mind.yielded:
        return False
    found = mind.quarry is not None and ctx.world.actors[mind.quarry].zone == attacker.zone
    return found or (mind.withdrawing > 0 and mind.active and not attacker.hidden)


def _open_attacks(ctx: Context, group: Group, target: Actor) -> Iterator[Action]:
    """Refuses a sneak attack, and offers an open attack that goes straight to initiative."""
    for verb in ("snipe", "pounce"):
        label = say(f"option-{verb}", target=target.noun, ambush=0)
        yield Refusal(f"{verb}:{target.id}", label, say("why-on-guard", target=target.noun))
    verb = "shoot" if loaded_gun(ctx, group[0]) and not why_no_shot(ctx, group[0], target) else "attack"
    yield Offer(
        f"{verb}:{target.id}",
        say(f"option-{verb}-openly", target=target.noun),
        partial(open_fight, ctx.world, [*group, target]),
        purpose=Purpose.ATTACK,
        target=target.id,
        cost=say("cost-initiative"),
    )


def _surprises(ctx: Context, group: Group, target: Actor) -> Iterator[Action]:
    """A hidden group ambushes together. Any other sneak attack is the leader against one target."""
    leader = group[0]
    ambush = leader.hidden and target.side != "crew"
    team = [mate for mate in group if mate.hidden] if ambush else [leader]
    shooting = any(loaded_gun(ctx, mate) and not why_no_shot(ctx, mate, target) for mate in team)
    fair_game = target.side == "hostile" and is_combatant(target)
    for verb, closing in (("snipe", False), ("pounce", True)):
        if not (leader.zone == target.zone and not vehicle_of(ctx, leader) if closing else shooting):
            continue
        id_, label = f"{verb}:{target.id}", say(f"option-{verb}", target=target.noun, ambush=int(ambush))
        if closing and (reason := why_blocked([one for one in between(ctx, leader, target) if one not in team])):
            yield Refusal(id_, label, reason)
            continue
        roll = partial(_surprise_roll, ctx, team, target, ambush=ambush, closing=closing)
        yield Offer(
            id_,
            label,
            partial(_sneak_attack, ctx, team, roll, target, closing=closing),
            purpose=Purpose.BETRAY if target.side == "crew" else Purpose.ATTACK,
            target=target.id,
            odds=partial(_odds, ctx, roll),
            merit=0 if fair_game and (not closing or melee_weapon(ctx, leader)) else -1,
            minor=not (target.side == "hostile" or ctx.is_creature(target)) or (closing and shooting),
        )


def _surprise_roll(ctx: Context, team: Sequence[Actor], target: Actor, *, ambush: bool, closing: bool) -> Roll:
    company = [other for other in ctx.world.in_zone(target.zone) if other.side == target.side and not other.hidden]
    watchers, zones = company if ambush else [target], distance(ctx.world, team[0], target)
    return sneak_roll(ctx, team, Sneak(watchers=watchers, distance=zones, lying_in_wait=ambush, closing=closing))


def _odds(ctx: Context, roll: Callable[[], Roll]) -> Odds:
    return odds_of(ctx, roll())


async def _sneak_attack(
    ctx: Context, team: Sequence[Actor], roll: Callable[[], Roll], target: Actor, *, closing: bool
) -> None:
    leader = team[0]
    if target.side == "crew":
        if not await confirm_betrayal(ctx, leader):
            return
        turn_traitor(ctx, leader)
    result = await roll_with_stunts(ctx, roll(), foe=target)
    if result.cancelled and target.side != "crew":
        return
    ctx.emit(SneakAttacked(leader.noun, target.noun, "unseen" if result else "seen"))
    if target.side == "neutral":
        change_side(ctx.world, target, "hostile")
    if target.mind:
        target.mind.yielded = False
    for mate in team if result and closing else ():
        engage(mate, target)
    surprise = Surprise(tuple(mate.id for mate in team), target.id) if result else None
    await open_fight(ctx.world, [*team, target], surprise)


def _finishing(ctx: Context, actor: Actor, victim: Actor) -> Iterator[Action]:
    if victim.zone == actor.zone and victim.side != "crew":
        coup, beast = coup_action(ctx, actor, victim), ctx.is_creature(victim)
        if isinstance(coup, Offer):
            coup.purpose, coup.cost, coup.merit, coup.minor = Purpose.FINISH, None, 1 if beast else -1, not beast
        yield coup
