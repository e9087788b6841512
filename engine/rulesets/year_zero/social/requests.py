"""Asking something of someone, in stealth or in a fight, where the scenario has no topic for it."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from engine.core.events import TargetEvent
from engine.core.phrases import Phrase, say
from engine.core.prompts import Action, Deed, Odds, Offer, Refusal, at_once, choose
from engine.rulesets.year_zero.combat.action_budget import SLOW
from engine.rulesets.year_zero.content.effects import Check
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import yet_to_try
from engine.rulesets.year_zero.dice.pools import odds_of
from engine.rulesets.year_zero.gear.encumbrance import why_too_heavy
from engine.rulesets.year_zero.social.manipulating_npcs import bargaining_roll
from engine.stealth.groups import Group, spend
from engine.world.gear import hand_over
from engine.world.state import Actor

PLAIN = Check(skill="manipulation")
COSTLY = Check(skill="manipulation", stakes="costly")


class Demanded(TargetEvent, frozen=True, tag="demanded"):
    tone = "speech"
    demand: Phrase


@dataclass(frozen=True, slots=True)
class Request:
    id: str
    label: Phrase
    grant: Deed
    check: Check = PLAIN


Argument = Callable[[Request], Awaitable[bool | None]]
"""Rolls for a request and plays out the answer. Returns whether it was granted, or `None` if panic cut it short."""


def persuade_action(
    ctx: Context, group: Group, listener: Actor, requests: Sequence[Request], argue: Argument
) -> Action:
    """Offers the leader's requests to a listener. Outside a fight there is one try at each."""
    id_, label, fighting = f"persuade:{listener.id}", say("option-persuade", target=listener.noun), ctx.state.fight
    untried = [one for one in requests if fighting or yet_to_try(ctx, group[:1], f"{id_}:{one.id}")]
    if not untried:
        return Refusal(id_, label, say("why-tried"))
    deed, cost = partial(_make_request, ctx, group, listener, untried, argue), SLOW if fighting else say("cost-move")
    odds = _odds(ctx, group[0], untried[0], listener)
    return Offer(id_, label, deed, target=listener.id, cost=cost, odds=odds, merit=-1, minor=True)


def _odds(ctx: Context, speaker: Actor, request: Request, listener: Actor) -> Callable[[], Odds]:
    return lambda: odds_of(ctx, bargaining_roll(ctx, [speaker], request.check, listener))


async def _make_request(
    ctx: Context, group: Group, listener: Actor, requests: Sequence[Request], argue: Argument
) -> None:
    """Asks which request to make, and rolls for it. In a fight it cannot be cancelled, since the action is paid for."""
    speaker, fighting = group[0], ctx.state.fight is not None
    offers: list[Offer[Request | None]] = [
        Offer(one.id, one.label, one, odds=_odds(ctx, speaker, one, listener)) for one in requests
    ]
    cancel: list[Offer[Request | None]] = [] if fighting else [Offer("cancel", say("option-cancel"), None)]
    request = await choose(speaker.id, "demand", say("prompt-demand", target=listener.noun), offers + cancel)
    if request is None:
        return
    if not fighting:
        spend(ctx.world, group, 1)
    ctx.emit(Demanded(speaker.noun, listener.noun, request.label))
    if await argue(request) is False and not fighting:
        ctx.state.story.tried.setdefault(f"persuade:{listener.id}:{request.id}", []).append(speaker.id)


def handovers(ctx: Context, speaker: Actor, owner: Actor, check: Check = PLAIN) -> Iterator[Request]:
    """A request for each of the owner's visible items that has weight."""

    def give(kind: str) -> None:
        if gear := next((gear for gear in owner.gear if gear.kind == kind), None):  # a panic may have dropped it
            hand_over(ctx.world, owner, gear, speaker)

    for gear in owner.shown_gear if owner.zone == speaker.zone else ():
        if ctx.item(gear).weight and not why_too_heavy(ctx, speaker, gear):
            yield Request(f"give:{gear.kind}", say("option-wish-give", item=gear.noun), at_once(give, gear.kind), check)
