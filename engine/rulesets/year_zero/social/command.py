"""Command: talking someone out of a panic, and giving orders."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core import Action, Offer, Purpose, Refusal, TargetEvent, choose, say
from engine.rulesets.year_zero.body.medicine import help_merit
from engine.rulesets.year_zero.combat.action_budget import SLOW, has_lost_control
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.content.terms import Skill
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import PUSH_LIMIT, make_roll
from engine.rulesets.year_zero.gear.equipped import held
from engine.rulesets.year_zero.state import DiceBonus
from engine.stealth.fight_start_and_end import fighters
from engine.world.state import Actor

CALMING_LIMIT = 8
"""From this stress up, the AI calms nobody, since the roll would more likely end in a panic of its own."""
ORDERS: dict[str, tuple[Skill, ...]] = {
    "fight": ("close-combat", "ranged-combat"),
    "move": ("mobility", "piloting"),
    "aid": ("medical-aid",),
    "work": ("heavy-machinery", "comtech"),
}


class Calmed(TargetEvent, frozen=True, tag="calmed"):
    outcome: str
    """`deaf` for a failure, `radio` from afar, `steady` for someone who was only trembling, or else `calm`."""


class Commanded(TargetEvent, frozen=True, tag="commanded"):
    tone = "speech"
    order: str
    dice_added: int


def calm_actions(ctx: Context, team: Sequence[Actor]) -> Iterator[Action]:
    for mate in ctx.world.crew():
        panic = ctx.sheet(mate).panic
        if panic is None or panic.effect in ("twitch", "drop") or not mate.up:
            continue
        others = [one for one in team if one is not mate]
        if not others or not can_hear(ctx, others[0], mate):
            continue
        id_, label = f"calm:{mate.id}", say("option-calm", target=mate.noun)
        goal = f"{id_}:{panic.turn}:{panic.total}"  # a new panic is a new try
        if fresh := others if ctx.state.fight else yet_to_try(ctx, others, goal):
            roll = team_roll(ctx, fresh, "command", situation=["calming"])
            cheap = not ctx.state.fight and ctx.sheet(roll.actor).stress < PUSH_LIMIT
            needed = has_lost_control(ctx, mate) and ctx.sheet(roll.actor).stress < CALMING_LIMIT
            merit = help_merit(ctx, roll.actor, mate, 1) if needed or cheap else -1
            deed, odds = partial(_calm, ctx, roll, mate, goal), preview(ctx, roll)
            yield Offer(id_, label, deed, purpose=Purpose.CALM, target=mate.id, cost=SLOW, odds=odds, merit=merit)
        else:
            yield Refusal(id_, label, say("why-tried"))


def can_hear(ctx: Context, speaker: Actor, other: Actor) -> bool:
    by_radio = ctx.rules.radio and speaker.side == "crew" and not other.away
    return other.side == speaker.side and (by_radio or other.zone in ctx.world.zone_map.sight(speaker.zone))


async def _calm(ctx: Context, roll: Roll, mate: Actor, goal: str) -> None:
    result = await make_roll(ctx, roll)
    is_near = mate.zone == roll.actor.zone or not ctx.rules.radio
    manner = "radio" if not is_near else "calm" if has_lost_control(ctx, mate) else "steady"
    ctx.emit(Calmed(roll.actor.noun, mate.noun, manner if result else "deaf" if is_near else "ignored"))
    if result:
        ctx.sheet(mate).panic = None
    elif not ctx.state.fight:
        use_try(ctx, roll, goal)


def order_actions(ctx: Context, actor: Actor) -> Iterator[Action]:
    officer = ctx.profile(actor).skills.get("command", 0) > 1
    for mate in fighters(ctx.world):
        if mate is not actor and mate.up and can_hear(ctx, actor, mate) and not are_enemies(ctx, actor, mate):
            roll = Roll(actor, "command", cost=SLOW, extras=True)
            leads = officer and held(mate) and all(edge.source != "orders" for edge in ctx.sheet(mate).bonuses)
            yield Offer(
                f"order:{mate.id}",
                say("option-order", target=mate.noun),
                partial(_order, ctx, roll, mate),
                purpose=Purpose.DEFEND,
                target=mate.id,
                cost=SLOW,
                odds=preview(ctx, roll),
                merit=0.4 if leads and not held(actor) and ctx.sheet(actor).stress < PUSH_LIMIT else -1,
                minor=not leads,
            )


async def _order(ctx: Context, roll: Roll, mate: Actor) -> None:
    offers = [Offer(f"order:{order}", say(f"option-order-{order}"), order, merit=order == "fight") for order in ORDERS]
    order = await choose(roll.actor.id, "order", say("prompt-order", target=mate.noun), offers)
    result = await make_roll(ctx, roll)
    if not result.cancelled:
        ctx.emit(Commanded(roll.actor.noun, mate.noun, order, result.successes))
    if result:
        sheet = ctx.sheet(mate)
        sheet.bonuses = [edge for edge in sheet.bonuses if edge.source != "orders"]
        sheet.bonuses.append(DiceBonus("orders", ORDERS[order], result.successes))
