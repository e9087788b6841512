"""What a character's Turn allows: one Task, one free minor action, and more of those at a price."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from msgspec.structs import replace

from engine.core import Action, Deed, Offer, Phrase, Refusal, say
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.events.actions import MinorBought
from engine.rulesets.two_d20.pools.banking_and_paying import FREE, Price, can_pay, immediate, pay
from engine.rulesets.two_d20.state import Sheet, Turn
from engine.world.state import Actor
from engine.world.world import World

Minor = Literal["aim", "draw", "interact", "move", "prepare", "posture"]
"""Dropping prone and standing are one kind, since nobody may do both in a Turn."""


@dataclass(frozen=True, slots=True)
class ActiveTurn:
    """The Turn under way, and whose it is."""

    ctx: Context
    actor: Actor
    turn: Turn

    @property
    def world(self) -> World:
        return self.ctx.world

    @property
    def sheet(self) -> Sheet:
        return self.ctx.sheet(self.actor)

    @property
    def minor_price(self) -> Price:
        return immediate(self.ctx, self.actor, 1) if self.turn.minors else FREE

    def why_no_minor(self, kind: Minor) -> Phrase | None:
        if self.turn.out_of_turn:
            return say("why-task-only")
        if kind in self.turn.minors:
            return say("why-minor-taken")
        return None if can_pay(self.ctx, self.minor_price) else say("why-no-threat")

    def take_minor(self, kind: Minor) -> None:
        if (price := self.minor_price) != FREE:
            self.world.emit(MinorBought(self.actor.noun, price.phrase))
            pay(self.ctx, price)
        self.turn.minors.append(kind)
        self.turn.begun, self.turn.arriving = True, False

    def minor(self, kind: Minor, action: Action, barred: Phrase | None = None) -> Action:
        """Make it a minor action. One that must be paid for is never advised, unless its merit is above 1."""
        if isinstance(action, Refusal):
            return action
        if reason := barred or self.why_no_minor(kind):
            return Refusal(action.id, action.label, reason)
        deed, price = partial(self._minor, kind, action.value), self.minor_price
        if price == FREE:
            return action.instead(deed, say("cost-minor"))
        return replace(action, value=deed, cost=price.phrase, merit=action.merit if action.merit > 1 else -1)

    def task(self, action: Action, barred: Phrase | None = None) -> Action:
        """Make it the Turn's Task."""
        if isinstance(action, Refusal):
            return action
        if reason := barred if self.turn.tasks else say("why-task-taken"):
            return Refusal(action.id, action.label, reason)
        return action.instead(partial(self._task, action.value), action.cost or say("cost-task"))

    async def _minor(self, kind: Minor, deed: Deed) -> None:
        self.take_minor(kind)
        await deed()

    async def _task(self, deed: Deed) -> None:
        turn, taken = self.turn, self.ctx.order.tasks
        turn.tasks, turn.begun, turn.arriving = turn.tasks - 1, True, False
        taken[turn.actor] = taken.get(turn.actor, 0) + 1
        await deed()
        turn.director = turn.unwary = turn.charge = None


def free_action(id_: str, label: Phrase, deed: Deed, cost: Phrase | None = None) -> Offer[Deed]:
    """Neither a Task nor a minor action. The AI never picks one."""
    return Offer(id_, label, deed, cost=cost, merit=-1, minor=True)
