"""These rules as shared code sees them."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from engine.core import Action, Deed, Phrase, SeatId, ZoneId
from engine.model.effects import Check, Effect
from engine.model.scope import Value
from engine.rulesets.two_d20 import display, scenes, scripted_effects
from engine.rulesets.two_d20.body.hazard_damage import (
    air_danger,
    roll_hazard,
    strike_fighters,
    strike_the_rest,
    visible_hazards,
)
from engine.rulesets.two_d20.combat import initiative, rounds
from engine.rulesets.two_d20.combat.weapons import take_in_hand, weapons_of
from engine.rulesets.two_d20.content.scenario import Scenario
from engine.rulesets.two_d20.context import Context
from engine.rulesets.two_d20.dice import shared_checks
from engine.rulesets.two_d20.dice.shared_checks import chance_of_noticing
from engine.rulesets.two_d20.pools.banking_and_paying import start_pools
from engine.rulesets.two_d20.pools.determination import claim_for_companions, reward_agenda
from engine.rulesets.two_d20.pools.threat_spends import spend_director_threat, spend_surplus_threat
from engine.rulesets.two_d20.state import HeldTrait, RulesState, Sheet
from engine.rulesets.two_d20.stealth.actions import stealth_actions
from engine.rulesets.two_d20.traits import wounds_of
from engine.world.ruleset import Attempt
from engine.world.state import Actor, Gear, Happening
from engine.world.view import Scoreboard, SheetView
from engine.world.world import World


class TwoD20:
    hurry_zones = 1

    def __init__(self, world: World, saved: bytes | None) -> None:
        if not isinstance(world.scenario, Scenario):
            raise TypeError(f"{world.scenario.id} is not a scenario for these rules")
        self.ctx = Context(
            world, world.scenario, msgspec.json.decode(saved, type=RulesState) if saved else RulesState()
        )

    def save(self) -> bytes:
        return msgspec.json.encode(self.ctx.rules_state)

    def enlist(self, actor: Actor) -> None:
        ctx = self.ctx
        determination = ctx.scenario.rules.determination if ctx.rank(actor) == "major" else 0
        ctx.rules_state.sheets[actor.id] = Sheet(ctx.full_stress(actor), determination)
        if officer := ctx.scenario.crew.get(actor.kind):
            ctx.rules_state.traits += [HeldTrait(id_, "crew", actor.id) for id_ in officer.traits]
        if (pace := ctx.world.nature(actor).pace) is not None:
            actor.pace = pace
        if actor.side == "hostile" and not (arm := weapons_of(ctx, actor)[0]).concealed:
            take_in_hand(ctx, actor, arm)

    async def notice(self, happening: Happening) -> None:
        ctx, state = self.ctx, self.ctx.world.state
        match happening.moment:
            case "started":
                start_pools(ctx)
            case "turn-started":
                await scenes.start_stealth_turn(ctx)
                claim_for_companions(ctx)
                spend_surplus_threat(ctx)
            case "turn-ended":
                await strike_the_rest(ctx)
            case "round-ended":
                await strike_fighters(ctx)
            case "fight-started":
                await scenes.before_fight(ctx)
                initiative.start_order(ctx)
            case "fight-ended":
                await scenes.after_fight(ctx)
            case "act-started" if state.story.act > 1 and not state.fight:
                await scenes.change_scene(ctx)
            case "agenda-done" if state.story.act < len(ctx.scenario.acts):  # or the game is over
                reward_agenda(ctx, state.actors[happening.who[0]])
            case "pressure":
                spend_director_threat(ctx)

    def stealth_actions(self, group: Sequence[Actor]) -> Iterable[Action]:
        return stealth_actions(self.ctx, group)

    async def fight_step(self) -> None:
        await rounds.fight_step(self.ctx)

    def attempt(self, team: Sequence[Actor], check: Check, *, against: Actor | None = None, goal: str = "") -> Attempt:
        return shared_checks.attempt(self.ctx, team, check, against, goal)

    async def apply(self, effect: Effect, cause: Happening) -> None:
        await scripted_effects.apply_effect(self.ctx, effect, cause)

    def fact(self, name: str, ids: tuple[str, ...]) -> Value:
        return scripted_effects.answer_fact(self.ctx, name, ids)

    def chance_of_noticing(self, watcher: Actor, actor: Actor) -> float:
        return chance_of_noticing(self.ctx, watcher, actor)

    def is_deadly(self, zone: ZoneId, actor: Actor) -> bool:
        return air_danger(self.ctx, actor, zone) in ("vacuum", "fire")

    async def wound(self, victim: Actor, damage: int, cause: str) -> None:
        await roll_hazard(self.ctx, victim, 2 * damage, cause, lethal=True)

    def hazards(self, zone: ZoneId) -> tuple[Phrase, ...]:
        return visible_hazards(self.ctx, zone)

    def hazardous_zones(self) -> set[ZoneId]:
        return set(self.ctx.world.state.systems.air)

    def why_unusable(self, gear: Gear) -> Phrase | None:
        return None

    def forced_step(self) -> Deed | None:
        return None

    def can_act(self, actor: Actor) -> bool:
        """The crew who are tied up are down, and an NPC who is has yielded."""
        return actor.up and not actor.yielded

    def is_mortal(self, actor: Actor) -> bool:
        return True

    def describe(self, actor: Actor, seat: SeatId, *, brief: bool = False) -> SheetView:
        return display.brief_sheet(self.ctx, actor) if brief else display.describe(self.ctx, actor, seat)

    def scoreboard(self, seat: SeatId) -> Scoreboard:
        return display.scoreboard(self.ctx, seat)

    def carry_over(self, actor: Actor) -> Mapping[str, object]:
        return {"traits": wounds_of(self.ctx, actor)}
