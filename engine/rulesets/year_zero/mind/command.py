"""Command: talking someone out of a panic, and giving orders."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.core.phrases import say
from engine.core.prompts import Action, Offer, Purpose, Refusal, choose
from engine.rulesets.year_zero.body.medicine import concern
from engine.rulesets.year_zero.combat.budget import SLOW, has_lost_control
from engine.rulesets.year_zero.combat.targets import are_enemies
from engine.rulesets.year_zero.content.terms import Skill
from engine.rulesets.year_zero.dice.pools import Roll, preview
from engine.rulesets.year_zero.dice.rolls import STEADY, make
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.events import Pair
from engine.rulesets.year_zero.kit import held
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.sheets import Edge
from engine.stealth.fights import fighters
from engine.world.state import Actor

ORDERS: dict[str, tuple[Skill, ...]] = {
    "fight": ("close-combat", "ranged-combat"),
    "move": ("mobility", "piloting"),
    "aid": ("medical-aid",),
    "work": ("heavy-machinery", "comtech"),
}


class Calmed(Pair, frozen=True, tag="calmed"):
    outcome: str


class Commanded(Pair, frozen=True, tag="commanded"):
    tone = "speech"
    order: str
    dice_added: int


def calming(ref: Referee, team: Sequence[Actor]) -> Iterator[Action]:
    for mate in ref.table.crew():
        fit = ref.sheet(mate).fit
        if fit is None or fit.effect in ("twitch", "drop") or not mate.up:
            continue
        others = [one for one in team if one is not mate]
        if not others or not can_hear(ref, others[0], mate):
            continue
        id_, label = f"calm:{mate.id}", say("option-calm", target=mate.noun)
        goal = f"{id_}:{fit.turn}:{fit.total}"  # a new panic is a new try
        if fresh := others if ref.state.fight else yet_to_try(ref, others, goal):
            roll = team_roll(ref, fresh, "command", situation=["calming"])
            cheap = not ref.state.fight and ref.sheet(roll.actor).stress < STEADY
            merit = concern(ref, roll.actor, mate, 1) if has_lost_control(ref, mate) or cheap else -1
            deed, odds = partial(_calm, ref, roll, mate, goal), preview(ref, roll)
            yield Offer(id_, label, deed, purpose=Purpose.CALM, target=mate.id, cost=SLOW, odds=odds, merit=merit)
        else:
            yield Refusal(id_, label, say("why-tried"))


def can_hear(ref: Referee, speaker: Actor, other: Actor) -> bool:
    by_radio = ref.rules.radio and speaker.side == "crew" and not other.away
    return other.side == speaker.side and (by_radio or other.zone in ref.table.chart.sight(speaker.zone))


async def _calm(ref: Referee, roll: Roll, mate: Actor, goal: str) -> None:
    result = await make(ref, roll)
    if result.cancelled:
        return
    ref.emit(Calmed(roll.actor.noun, mate.noun, "calm" if result else "deaf"))
    if result:
        ref.sheet(mate).fit = None
    elif not ref.state.fight:
        use_try(ref, roll, goal)


def ordering(ref: Referee, actor: Actor) -> Iterator[Action]:
    officer = ref.profile(actor).skills.get("command", 0) > 1
    for mate in fighters(ref.table):
        if mate is not actor and mate.up and can_hear(ref, actor, mate) and not are_enemies(ref, actor, mate):
            roll = Roll(actor, "command", cost=SLOW, extras=True)
            leads = officer and held(mate) and all(edge.source != "orders" for edge in ref.sheet(mate).edges)
            yield Offer(
                f"order:{mate.id}",
                say("option-order", target=mate.noun),
                partial(_order, ref, roll, mate),
                purpose=Purpose.DEFEND,
                target=mate.id,
                cost=SLOW,
                odds=preview(ref, roll),
                merit=0.4 if leads and not held(actor) and ref.sheet(actor).stress < STEADY else -1,
                minor=not leads,
            )


async def _order(ref: Referee, roll: Roll, mate: Actor) -> None:
    offers = [Offer(f"order:{order}", say(f"option-order-{order}"), order, merit=order == "fight") for order in ORDERS]
    order = await choose(roll.actor.id, "order", say("prompt-order", target=mate.noun), offers)
    result = await make(ref, roll)
    if not result.cancelled:
        ref.emit(Commanded(roll.actor.noun, mate.noun, order, result.successes))
    if result:
        sheet = ref.sheet(mate)
        sheet.edges = [edge for edge in sheet.edges if edge.source != "orders"]
        sheet.edges.append(Edge("orders", ORDERS[order], result.successes))
