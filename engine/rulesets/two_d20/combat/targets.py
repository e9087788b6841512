"""The attacks that a character can choose among, and the advice on each."""

from collections.abc import Iterator

from engine.core import Action, Deed, Odds, Offer, Phrase, Purpose, say
from engine.rulesets.two_d20.body.damage import armour_of
from engine.rulesets.two_d20.combat.attacks import Attack, attack_task, make_attack
from engine.rulesets.two_d20.combat.minor_actions import draw
from engine.rulesets.two_d20.combat.turns import ActiveTurn
from engine.rulesets.two_d20.combat.weapons import defending_weapon, weapons_of
from engine.rulesets.two_d20.dice.tasks import odds, terms_of
from engine.rulesets.two_d20.pools.banking_and_paying import FREE, Price, can_pay
from engine.rulesets.two_d20.zones import MEDIUM, range_name, reach_group
from engine.stealth.fight_start_and_end import is_combatant
from engine.world.movement import engaged_foes
from engine.world.sight import distance, foes_in_sight

ROUNDS_OF_HELD_FIRE = 5
"""After these, the AI risks a shot over an injured friend. Both sides could otherwise stay on guard for ever."""


def attack_actions(acting: ActiveTurn) -> Iterator[Action]:
    """Each weapon against each foe, to stun and to kill. Only the best attack on each foe is in the main menu."""
    actor, arms = acting.actor, weapons_of(acting.ctx, acting.actor)
    foes = [foe for foe in foes_in_sight(acting.world, actor) if is_combatant(foe) or not foe.up]
    lone_foe = sum(foe.up for foe in foes) == 1
    for foe in foes:
        ways = {
            attack: _action(acting, attack)
            for attack in (Attack(actor, foe, arm, lethal) for arm in arms for lethal in (False, True))
        }
        for lethal in (False, True):
            offers = [way for attack, way in ways.items() if attack.lethal == lethal and isinstance(way, Offer)]
            if offers and foe.up and (lone_foe or not lethal):
                max(offers, key=lambda offer: offer.merit).minor = False
        yield from ways.values()
    for foe in engaged_foes(acting.world, actor):
        attack = Attack(actor, foe, defending_weapon(acting.ctx, actor), breaking_away=True)
        label = say("option-break", target=foe.noun)
        yield acting.task(_offer(acting, attack, f"break:{foe.id}", label, Purpose.WITHDRAW))


def _action(acting: ActiveTurn, attack: Attack) -> Action:
    arm, target = attack.arm, attack.target
    verb = "kill" if attack.lethal else "shoot" if arm.weapon.type == "ranged" else "strike"
    label = say(
        "option-kill" if attack.lethal else "option-stun",
        target=target.noun,
        weapon=arm.name,
        range=range_name(acting.world, acting.actor, target),
    )
    id_ = ":".join(filter(None, (verb, target.id, arm.item)))
    offer = _offer(acting, attack, id_, label, Purpose.ATTACK if target.up else Purpose.FINISH)
    barred = _why_not(acting, attack)
    if acting.turn.tasks and not barred:
        price = _price(acting, attack)
        key = "cost-attack" if arm.ready else "cost-draw-attack"
        offer.cost = say(key, price=price.phrase, paid=int(price != FREE))
        offer.minor, offer.merit = True, _merit(acting, attack)
    return acting.task(offer, barred)


def _offer(acting: ActiveTurn, attack: Attack, id_: str, label: Phrase, purpose: Purpose) -> Offer[Deed]:
    async def deed() -> None:
        if not attack.arm.ready:
            acting.take_minor("draw")
            draw(acting, attack.arm)
        await make_attack(acting.ctx, attack)

    def chances() -> Odds:
        return odds(acting.ctx, attack_task(acting.ctx, attack))

    return Offer(id_, label, deed, purpose=purpose, target=attack.target.id, odds=chances)


def _why_not(acting: ActiveTurn, attack: Attack) -> Phrase | None:
    arm, target, qualities = attack.arm, attack.target, attack.arm.weapon.qualities
    if arm.weapon.type == "melee" and target.id not in acting.actor.engaged:
        return say("why-out-of-reach", target=target.noun)
    if arm.used_up:
        return say("why-no-grenades")
    if "grenade" in qualities and distance(acting.world, acting.actor, target) > MEDIUM:
        return say("why-too-far-to-throw", target=target.noun)
    if "cumbersome" in qualities and "prepare" not in acting.turn.minors:
        return say("why-cumbersome", weapon=arm.name)
    if not arm.ready and acting.why_no_minor("draw"):
        return say("why-not-in-hand", weapon=arm.name)
    return None if can_pay(acting.ctx, _price(acting, attack)) else say("why-no-threat")


def _price(acting: ActiveTurn, attack: Attack) -> Price:
    """The attack's price, including that of drawing the weapon."""
    return attack.price + (FREE if attack.arm.ready else acting.minor_price)


def _merit(acting: ActiveTurn, attack: Attack) -> float:
    """Roughly the expected damage. Attacks that the AI must not make are below 0, in the same order."""
    ctx, actor, weapon = acting.ctx, acting.actor, attack.arm.weapon
    armour = max(0, armour_of(ctx, attack.target) - weapon.piercing)
    dice = max(0, weapon.damage + weapon.vicious + ctx.discipline(actor, "security") - armour)
    expected: float = (1 + dice) / (1 + terms_of(ctx, attack_task(ctx, attack)).difficulty) ** 1.5
    if weapon.type == "melee":
        own, theirs = (ctx.target_number(one, "daring", "security") for one in (actor, attack.target))
        expected /= 2 if own >= theirs else 5  # it can be turned back on them
    if actor.side == "crew" and attack.target.id == ctx.rules_state.mark:
        expected *= 3
    if not attack.arm.ready:
        expected *= 0.9 if acting.minor_price == FREE else 0.6
    npc = ctx.scenario.npcs.get(actor.kind)
    killer = actor.side != "crew" and (npc is None or npc.lethal)
    crowd = reach_group(acting.world, attack.target) if weapon.type == "ranged" else []
    friends = [
        other for other in crowd if other.side == actor.side and (other is not actor or "grenade" in weapon.qualities)
    ]
    expected /= 2 if friends else 1  # a stray shot would hit one
    is_patient = (fight := acting.world.state.fight) is None or fight.round <= ROUNDS_OF_HELD_FIRE
    friendly_fire = any("area" in weapon.effects or (is_patient and ctx.sheet(friend).injury) for friend in friends)
    if friendly_fire or (attack.lethal and not killer) or not (attack.target.up or attack.lethal):
        return -1 / expected
    return expected * (1.5 if attack.lethal else 1)
