"""What extra successes buy, outside an attack."""

from collections.abc import Mapping, Sequence

from engine.core import ActorEvent, Offer, Phrase, choose, say
from engine.rulesets.year_zero.content.terms import Skill
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.pools import Roll
from engine.rulesets.year_zero.dice.rolls_and_pushing import Result, make_roll
from engine.rulesets.year_zero.state import DiceBonus
from engine.world.sight import sees
from engine.world.state import Actor

_PRACTISED: tuple[Skill, ...] = ("heavy-machinery", "stamina", "mobility", "piloting", "comtech", "survival")
"""The skills whose stunts include +1 to a later roll, and impressing someone."""


class StuntTaken(ActorEvent, frozen=True, tag="stunt-taken"):
    tone = "mechanics"
    stunt: Phrase


async def roll_with_stunts(ctx: Context, roll: Roll, *, foe: Actor | None = None) -> Result:
    """Makes a roll, and offers only its skill's standard stunts."""
    result = await make_roll(ctx, roll, foe=foe)
    await buy_stunts(ctx, roll, result)
    return result


async def buy_stunts(
    ctx: Context,
    roll: Roll,
    result: Result,
    special: Mapping[str, float] | None = None,
    *,
    challenge: str | None = None,
    next_to_roll: Sequence[Actor] = (),
    ask: bool = True,
    report: bool = True,
) -> list[str]:
    """Spends extra successes. Returns the stunts bought, of which the caller carries out the `special` ones.

    `special` gives each its merit. A `challenge` that can recur may be mastered. `next_to_roll` may each be given a
    success. Without `ask`, the first stunts are taken.
    """
    if not result.extra:
        return []
    actor, sheet = roll.actor, ctx.sheet(roll.actor)
    in_view = () if "sneaking" in roll.situation else ctx.world.npcs()
    onlookers = [npc for npc in in_view if _can_be_impressed(ctx, npc, actor)]
    merits = dict(special or {})
    if challenge:
        merits["master"] = 2
    if roll.skill in _PRACTISED:
        merits |= {"edge": 0.5} | ({"impress": 0.2} if onlookers else {})
    offers = [_offer(id_, say(f"stunt-{id_}", skill=say(f"mod-{roll.skill}")), merit) for id_, merit in merits.items()]
    offers += [_offer(f"share:{mate.id}", say("stunt-share", target=mate.noun), 3) for mate in next_to_roll]
    bought = await _pick(actor, result.extra, offers) if ask else offers[: result.extra]
    for offer in bought:
        if report:
            ctx.emit(StuntTaken(actor.noun, offer.label))
        match offer.value.split(":"):
            case ["edge"]:
                sheet.bonuses.append(DiceBonus("stunt", (roll.skill,), 1))
            case ["master"] if challenge:
                sheet.done.append(challenge)
            case ["impress"]:
                for npc in onlookers:
                    ctx.sheet(npc).helped = True
            case ["share", mate]:
                ctx.rules_state.sheets[mate].shared_successes.append(roll.skill)
    return [offer.value for offer in bought]


def _can_be_impressed(ctx: Context, npc: Actor, actor: Actor) -> bool:
    """Impressing matters only for an NPC who has topics, sees the roller, and has not been helped already."""
    in_company = actor.side == "crew" and npc.up and sees(ctx.world, actor, npc) and sees(ctx.world, npc, actor)
    talks = any(topic.npc == npc.kind for topic in ctx.scenario.topics.values())
    return in_company and talks and not ctx.sheet(npc).helped


def _offer(id_: str, label: Phrase, merit: float) -> Offer[str]:
    return Offer(f"stunt:{id_}", label, id_, merit=merit)


async def _pick(actor: Actor, count: int, offers: list[Offer[str]]) -> list[Offer[str]]:
    """Asks for stunts one by one, unless there are successes enough for all and none has negative merit."""
    bought: list[Offer[str]] = []
    for left in range(count, 0, -1):
        if len(offers) <= left and all(offer.merit >= 0 for offer in offers):
            return bought + offers
        done = [Offer("done", say("option-no-stunt"), "")] if all(offer.merit < 0 for offer in offers) else []
        picked = await choose(actor.id, "stunt", say("prompt-stunt", who=actor.noun, left=left), [*offers, *done])
        bought += [offer for offer in offers if offer.value == picked]
        offers = [offer for offer in offers if picked and offer.value != picked]
    return bought
