"""After a roll: spending its Momentum, banking the rest, and suffering its complications."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from engine.core import Deed, Offer, Phrase, Prose, at_once, choose, say
from engine.rulesets.two_d20.body.damage import armour_of
from engine.rulesets.two_d20.combat.weapons import prefers_melee, weapons_of
from engine.rulesets.two_d20.context import Context, camp_of
from engine.rulesets.two_d20.dice.buying import decider
from engine.rulesets.two_d20.dice.rolls import Roll
from engine.rulesets.two_d20.events.actions import Hindered, InitiativeKept, SecondTask
from engine.rulesets.two_d20.events.tasks import Learnt, MomentumSpent, SizedUp
from engine.rulesets.two_d20.pools.banking_and_paying import bank, pool_of, withdraw
from engine.rulesets.two_d20.state import Turn
from engine.rulesets.two_d20.traits import common_traits, gain_trait, suffer_complication, tag_names, trait_noun
from engine.rulesets.two_d20.zones import standing_foes
from engine.stealth.fight_start_and_end import fighters, is_combatant, is_decided
from engine.world.state import Actor

MAX_TASKS = 2
"""For each character in a Round."""


@dataclass(frozen=True, slots=True)
class Spend:
    id: str
    label: Phrase
    cost: int
    deed: Deed
    merit: float = -1
    repeatable: bool = False
    """Otherwise it can be had once a Round, or once a roll outside a fight."""
    minor: bool = False

    @property
    def price(self) -> Phrase | None:
        return say("cost-momentum", momentum=self.cost) if self.cost else None


Spends = Callable[[], Iterable[Spend]]
"""Called again after each pick."""


async def spend_and_finish(ctx: Context, roll: Roll, own: Spends = lambda: ()) -> None:
    """How most tasks end, once what they did has been told. `own` are the spends specific to this one."""
    await spend_momentum(ctx, roll, own)
    finish_roll(ctx, roll)


def finish_roll(ctx: Context, roll: Roll, *, closes_scene: bool = False) -> None:
    """Bank what is left of a roll's Momentum, and suffer its complications."""
    bank(ctx, roll.actor, roll.momentum)
    for _ in range(roll.complications):
        ends_fight = ctx.world.state.fight is not None and is_decided(ctx.world)
        suffer_complication(ctx, roll.actor, roll.terms.task.tags, closes_scene=closes_scene or ends_fight)
    roll.momentum = roll.complications = 0


async def spend_momentum(
    ctx: Context,
    roll: Roll,
    own: Spends,
    situation: Callable[[], Phrase | None] | None = None,
    is_falling: Callable[[Actor], bool] = lambda _: False,
) -> None:
    """The spends that any success allows open a panel only if the roll itself has paid for one of them."""
    actor, asked = roll.actor, decider(ctx, roll.terms.task)
    taken = ctx.order.once if ctx.world.state.fight else []
    bought: list[Spend] = []

    def affordable(spends: Iterable[Spend], funds: int) -> list[Spend]:
        return [one for one in spends if one.cost <= funds and (one.repeatable or _key(actor, one) not in taken)]

    while roll.succeeded and not roll.at_a_cost and actor.up and ctx.is_seen(actor):
        funds = roll.momentum + pool_of(ctx, actor)
        specific = affordable(own(), funds)
        general = affordable(_general_spends(ctx, roll, is_falling), funds)
        if not (specific or (general and bought) or affordable(general, roll.momentum)):
            break
        offers: list[Offer[Spend | None]] = [
            Offer(one.id, one.label, one, cost=one.price, merit=one.merit, minor=one.minor)
            for one in (*specific, *general)
        ]
        kept = min(roll.momentum, ctx.scenario.rules.momentum_limit - ctx.rules_state.momentum)
        nothing_worth_it = all(one.minor or one.merit < 0 for one in offers)
        offers.append(Offer("done", say("option-done", kept=kept), None, obvious=nothing_worth_it))
        text = say(
            "prompt-spend", won=roll.momentum, pool=funds - roll.momentum, situation=(situation and situation()) or ""
        )
        spend = await choose(asked.id, "spend", text, offers)
        if spend is None:
            break
        bought.append(spend)
        if not spend.repeatable:
            taken.append(_key(actor, spend))
        from_roll = min(roll.momentum, spend.cost)
        roll.momentum -= from_roll
        withdraw(ctx, actor, spend.cost - from_roll)
        await spend.deed()
    if bought and not ctx.world.is_played(asked):
        counts = Counter(spend.id.partition(":")[0] for spend in bought)
        what = tuple(say("bought", verb=verb, count=count) for verb, count in counts.items())
        ctx.world.emit(MomentumSpent(actor.noun, camp_of(actor), sum(spend.cost for spend in bought), what))


def immediate_spends(ctx: Context, actor: Actor, turn: Turn) -> Iterator[Spend]:
    """These need no roll, and the crew can pay for them in Threat."""
    world, order = ctx.world, ctx.order
    rich = actor.side != "crew" and ctx.rules_state.threat >= 8
    waiting = [one for one in fighters(world) if is_combatant(one) and one.id not in order.done and one is not actor]
    contested = {camp_of(one) for one in waiting if ctx.is_seen(one)} == {"crew", "opposition"}
    if contested and not (turn.out_of_turn or order.keeping or order.kept):
        deed = at_once(_keep_initiative, ctx, actor)
        yield Spend("keep", say("option-keep"), 2, deed, merit=0.4 if rich else -1, repeatable=True, minor=True)
    for foe in standing_foes(world, actor):
        merit = 0.3 if rich and not ctx.sheet(foe).hindered else -1
        label, deed = say("option-hinder", target=foe.noun), at_once(_hinder, ctx, actor, foe)
        yield Spend(f"hinder:{foe.id}", label, 2, deed, merit=merit, repeatable=True, minor=True)


def has_task_to_spare(ctx: Context, actor: Actor, turn: Turn | None = None) -> bool:
    return ctx.order.tasks.get(actor.id, 0) + (turn.tasks if turn else 0) < MAX_TASKS


def _general_spends(ctx: Context, roll: Roll, is_falling: Callable[[Actor], bool]) -> Iterator[Spend]:
    actor, turn = roll.actor, ctx.turn_of(roll.actor)
    in_fight = ctx.world.state.fight is not None
    if turn and roll.momentum >= 2 and has_task_to_spare(ctx, actor, turn):
        foes = [foe for foe in standing_foes(ctx.world, actor) if not is_falling(foe)]
        if prefers_melee(ctx, actor):
            foes = [foe for foe in foes if foe.id in actor.engaged or (turn.arriving and foe.zone == actor.zone)]
        merit = 0.5 if foes and not ctx.sheet(actor).stance.guarded else -1
        yield Spend("again", say("option-again"), 2, at_once(_second_task, ctx, actor, turn), merit)
    overflowing = roll.momentum + pool_of(ctx, actor) >= ctx.scenario.rules.momentum_limit + 2
    for id_ in common_traits(ctx, actor, "advantage", roll.terms.task.tags)[:1]:
        label = say("option-advantage", trait=trait_noun(id_), tags=tag_names(ctx.scenario.traits[id_].tags))
        merit = 0.2 if overflowing and (in_fight or actor.side == "crew") else -1
        yield Spend("advantage", label, 2, at_once(gain_trait, ctx, actor, id_), merit)
    if turn:
        yield from immediate_spends(ctx, actor, turn)


def _key(actor: Actor, spend: Spend) -> str:
    return f"{actor.id}/{spend.id.partition(':')[0]}"


def _second_task(ctx: Context, actor: Actor, turn: Turn) -> None:
    turn.tasks, turn.hurried = turn.tasks + 1, True
    ctx.world.emit(SecondTask(actor.noun))


def _keep_initiative(ctx: Context, actor: Actor) -> None:
    ctx.order.keeping = True
    ctx.world.emit(InitiativeKept(actor.noun))


def _hinder(ctx: Context, actor: Actor, foe: Actor) -> None:
    sheet = ctx.sheet(foe)
    sheet.hindered += 1
    ctx.world.emit(Hindered(actor.noun, foe.noun, sheet.hindered))


def size_up(ctx: Context, npc: Actor) -> None:
    """Its class, its Resistance and all its weapons, hidden or not. From now on its whole sheet is shown."""
    ctx.rules_state.sized_up.append(npc.id)
    weapons = tuple(arm.name for arm in weapons_of(ctx, npc) if arm.item)
    ctx.world.emit(SizedUp(npc.noun, ctx.rank(npc), armour_of(ctx, npc), weapons))


def written_answers(ctx: Context, actor: Actor, goal: str, answers: Sequence[Prose]) -> Iterator[Spend]:
    """The next of the answers that the scenario's author wrote for a task."""
    given = ctx.rules_state.answered.get(goal, 0)

    def tell() -> None:
        ctx.rules_state.answered[goal] = given + 1
        ctx.world.emit(Learnt(answers[given]), ctx.world.seats_with([actor]))

    if given < len(answers):
        yield Spend("learn", say("option-learn", left=len(answers) - given), 1, at_once(tell), repeatable=True)
