"""These rules as shared code sees them."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from engine.core import Action, Deed, Phrase, SeatId, ZoneId
from engine.model.effects import Check, Effect
from engine.model.scope import Value
from engine.rulesets.year_zero import display, event_hooks, facts, new_sheets, scripted_effects
from engine.rulesets.year_zero.after_action import after_action
from engine.rulesets.year_zero.body.damage import Harm, hurt
from engine.rulesets.year_zero.body.injuries import is_synthetic
from engine.rulesets.year_zero.carry_over import carried_over
from engine.rulesets.year_zero.combat.action_budget import can_act
from engine.rulesets.year_zero.combat.rounds import fight_step
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.shared_checks import attempt, chance_of_noticing
from engine.rulesets.year_zero.gear import equipped
from engine.rulesets.year_zero.hazards.zone_dangers import deadly_danger, hazardous_zones, visible_hazards
from engine.rulesets.year_zero.stealth.actions import stealth_actions
from engine.rulesets.year_zero.stress.panic_interrupts import next_forced_action
from engine.world.ruleset import Attempt
from engine.world.state import Actor, Gear, Happening
from engine.world.view import Scoreboard, SheetView
from engine.world.world import World


class YearZero:
    hurry_zones = 0

    def __init__(self, world: World, saved: bytes | None) -> None:
        self.ctx = Context(world, saved)

    def save(self) -> bytes:
        return msgspec.json.encode(self.ctx.rules_state)

    def enlist(self, actor: Actor) -> None:
        new_sheets.enlist(self.ctx, actor)

    async def notice(self, happening: Happening) -> None:
        await event_hooks.notice(self.ctx, happening)

    def stealth_actions(self, group: Sequence[Actor]) -> Iterable[Action]:
        return stealth_actions(self.ctx, group)

    async def fight_step(self) -> None:
        await fight_step(self.ctx)

    def forced_step(self) -> Deed | None:
        return next_forced_action(self.ctx)

    def attempt(self, team: Sequence[Actor], check: Check, *, against: Actor | None = None, goal: str = "") -> Attempt:
        return attempt(self.ctx, team, check, against, goal)

    async def apply(self, effect: Effect, cause: Happening) -> None:
        await scripted_effects.apply_effect(self.ctx, effect, cause)

    def fact(self, name: str, ids: tuple[str, ...]) -> Value:
        return facts.answer_fact(self.ctx, name, ids)

    def why_unusable(self, gear: Gear) -> Phrase | None:
        return equipped.why_unusable(self.ctx, gear)

    def chance_of_noticing(self, watcher: Actor, actor: Actor) -> float:
        return chance_of_noticing(self.ctx, watcher, actor)

    def is_deadly(self, zone: ZoneId, actor: Actor) -> bool:
        return deadly_danger(self.ctx, actor, zone) is not None

    async def wound(self, victim: Actor, damage: int, cause: str) -> None:
        await hurt(self.ctx, victim, Harm(damage, cause))
        new_sheets.set_pace(self.ctx, victim)
        await after_action(self.ctx)

    def hazards(self, zone: ZoneId) -> tuple[Phrase, ...]:
        return visible_hazards(self.ctx, zone)

    def hazardous_zones(self) -> set[ZoneId]:
        return hazardous_zones(self.ctx)

    def can_act(self, actor: Actor) -> bool:
        return can_act(self.ctx, actor)

    def is_mortal(self, actor: Actor) -> bool:
        return not is_synthetic(self.ctx, actor)

    def describe(self, actor: Actor, seat: SeatId, *, brief: bool = False) -> SheetView:
        return display.brief_sheet(self.ctx, actor) if brief else display.describe(self.ctx, actor, seat)

    def scoreboard(self, seat: SeatId) -> Scoreboard:
        return display.scoreboard(self.ctx, seat)

    def carry_over(self, actor: Actor) -> Mapping[str, object]:
        return carried_over(self.ctx, actor)
