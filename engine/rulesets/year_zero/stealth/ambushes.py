"""Starting a fight on purpose: sneak attacks, ambushes, and finishing off the fallen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Action, Odds, Offer, Purpose, Refusal
from engine.rulesets.protocol import Sneak
from engine.rulesets.year_zero.body.death import coup_de_grace, why_no_coup
from engine.rulesets.year_zero.combat.melee import is_armed
from engine.rulesets.year_zero.combat.ranged import why_no_shot
from engine.rulesets.year_zero.combat.rides import vehicle_of
from engine.rulesets.year_zero.combat.targets import between, why_blocked
from engine.rulesets.year_zero.dice.pools import Roll, odds_of
from engine.rulesets.year_zero.dice.stunts import make_with_stunts
from engine.rulesets.year_zero.kit import loaded_gun
from engine.rulesets.year_zero.mind.treachery import means_it, turn_traitor
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.stealth.sneaking import Sprang, sneak_roll
from engine.stealth.fights import is_combatant, open_fight
from engine.stealth.groups import Group
from engine.world.cast import change_side
from engine.world.movement import engage
from engine.world.sight import distance
from engine.world.state import Actor, Surprise


def sneak_attacks(ref: Referee, group: Group, in_sight: Sequence[Actor]) -> Iterator[Action]:
    leader = group[0]
    for target in in_sight:
        if not target.up:
            yield from _finishing(ref, leader, target)
        elif _is_on_guard(ref, target, leader):
            yield from _open_attacks(ref, group, target)
        elif target.side != "crew" or ref.table.is_played(leader):
            yield from _surprises(ref, group, target)


def _is_on_guard(ref: Referee, target: Actor, attacker: Actor) -> bool:
    """Whether the target cannot be surprised: it has found them already, or is backing away from them."""
    mind = target.mind
    if mind is None or target.side != "hostile" or mind.yielded:
        return False
    found = mind.quarry is not None and ref.table.actors[mind.quarry].zone == attacker.zone
    return found or (mind.withdrawing > 0 and mind.active and not attacker.hidden)


def _open_attacks(ref: Referee, group: Group, target: Actor) -> Iterator[Action]:
    """Refuses a sneak attack, and offers an open attack that goes straight to initiative."""
    for verb in ("snipe", "pounce"):
        label = say(f"option-{verb}", target=target.noun, ambush=0)
        yield Refusal(f"{verb}:{target.id}", label, say("why-on-guard", target=target.noun))
    verb = "shoot" if loaded_gun(ref, group[0]) and not why_no_shot(ref, group[0], target) else "attack"
    yield Offer(
        f"{verb}:{target.id}",
        say(f"option-{verb}-openly", target=target.noun),
        partial(open_fight, ref.table, [*group, target]),
        purpose=Purpose.ATTACK,
        target=target.id,
        cost=say("cost-initiative"),
    )


def _surprises(ref: Referee, group: Group, target: Actor) -> Iterator[Action]:
    """A hidden group ambushes together. Any other sneak attack is the leader against one target."""
    leader = group[0]
    ambush = leader.hidden and target.side != "crew"
    team = [mate for mate in group if mate.hidden] if ambush else [leader]
    shooting = any(loaded_gun(ref, mate) and not why_no_shot(ref, mate, target) for mate in team)
    fair_game = target.side == "hostile" and is_combatant(target)
    for verb, closing in (("snipe", False), ("pounce", True)):
        if not (leader.zone == target.zone and not vehicle_of(ref, leader) if closing else shooting):
            continue
        id_, label = f"{verb}:{target.id}", say(f"option-{verb}", target=target.noun, ambush=int(ambush))
        if closing and (reason := why_blocked([one for one in between(ref, leader, target) if one not in team])):
            yield Refusal(id_, label, reason)
            continue
        roll = partial(_surprise_roll, ref, team, target, ambush=ambush, closing=closing)
        yield Offer(
            id_,
            label,
            partial(_spring, ref, team, roll, target, closing=closing),
            purpose=Purpose.BETRAY if target.side == "crew" else Purpose.ATTACK,
            target=target.id,
            odds=partial(_odds, ref, roll),
            merit=0 if fair_game and (not closing or is_armed(ref, leader)) else -1,
            minor=not (target.side == "hostile" or ref.is_creature(target)) or (closing and shooting),
        )


def _surprise_roll(ref: Referee, team: Sequence[Actor], target: Actor, *, ambush: bool, closing: bool) -> Roll:
    company = [other for other in ref.table.in_zone(target.zone) if other.side == target.side and not other.hidden]
    watchers, zones = company if ambush else [target], distance(ref.table, team[0], target)
    return sneak_roll(ref, team, Sneak(watchers=watchers, distance=zones, lying_in_wait=ambush, closing=closing))


def _odds(ref: Referee, roll: Callable[[], Roll]) -> Odds:
    return odds_of(ref, roll())


async def _spring(
    ref: Referee, team: Sequence[Actor], roll: Callable[[], Roll], target: Actor, *, closing: bool
) -> None:
    leader = team[0]
    if target.side == "crew":
        if not await means_it(ref, leader):
            return
        turn_traitor(ref, leader)
    result = await make_with_stunts(ref, roll(), foe=target)
    if result.cancelled and target.side != "crew":
        return
    ref.emit(Sprang(leader.noun, target.noun, "unseen" if result else "seen"))
    if target.side == "neutral":
        change_side(ref.table, target, "hostile")
    if target.mind:
        target.mind.yielded = False
    for mate in team if result and closing else ():
        engage(mate, target)
    surprise = Surprise(tuple(mate.id for mate in team), target.id) if result else None
    await open_fight(ref.table, [*team, target], surprise)


def _finishing(ref: Referee, actor: Actor, victim: Actor) -> Iterator[Action]:
    if victim.zone != actor.zone or victim.side == "crew":
        return
    id_, label = f"finish:{victim.id}", say("option-finish", target=victim.noun)
    if reason := why_no_coup(ref, actor, victim):
        yield Refusal(id_, label, reason)
    else:
        beast, deed = ref.is_creature(victim), partial(coup_de_grace, ref, actor, victim)
        yield Offer(
            id_, label, deed, purpose=Purpose.FINISH, target=victim.id, merit=1 if beast else -1, minor=not beast
        )
