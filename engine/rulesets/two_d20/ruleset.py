"""These rules as shared code sees them."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from engine.content.effects import Check, Effect
from engine.content.scope import Value
from engine.core.ids import SeatId, ZoneId
from engine.core.phrases import Phrase
from engine.core.prompts import Action, Deed
from engine.rulesets.protocol import Attempt
from engine.rulesets.two_d20 import display, scenes, scripted_effects
from engine.rulesets.two_d20.combat import initiative, rounds
from engine.rulesets.two_d20.combat.weapons import arms_of, take_in_hand
from engine.rulesets.two_d20.content.models import Scenario
from engine.rulesets.two_d20.dice import attempts
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.pools.agenda_rewards import claim_for_companions, reward_agenda
from engine.rulesets.two_d20.pools.director import spend_director_threat
from engine.rulesets.two_d20.pools.momentum import open_pools
from engine.rulesets.two_d20.state import HeldTrait, Ledger, Sheet
from engine.rulesets.two_d20.stealth.actions import stealth_actions
from engine.rulesets.two_d20.traits import wounds_of
from engine.view import Scoreboard, SheetView
from engine.world.state import Actor, Gear, Happening
from engine.world.table import Table


class TwoD20:
    hurry_zones = 1

    def __init__(self, table: Table, saved: bytes | None) -> None:
        if not isinstance(table.scenario, Scenario):
            raise TypeError(f"{table.scenario.id} is not a scenario for these rules")
        self.mission = Mission(table, table.scenario, msgspec.json.decode(saved, type=Ledger) if saved else Ledger())

    def save(self) -> bytes:
        return msgspec.json.encode(self.mission.ledger)

    def enlist(self, actor: Actor) -> None:
        mission = self.mission
        determination = mission.scenario.rules.determination if mission.rank(actor) == "major" else 0
        mission.ledger.sheets[actor.id] = Sheet(mission.full_stress(actor), determination)
        if officer := mission.scenario.crew.get(actor.kind):
            mission.ledger.traits += [HeldTrait(id_, "crew", actor.id) for id_ in officer.traits]
        if (pace := mission.table.nature(actor).pace) is not None:
            actor.pace = pace
        if actor.side == "hostile" and not (arm := arms_of(mission, actor)[0]).concealed:
            take_in_hand(mission, actor, arm)

    async def notice(self, happening: Happening) -> None:
        mission, state = self.mission, self.mission.table.state
        match happening.moment:
            case "started":
                open_pools(mission)
            case "turn-started":
                await scenes.start_stealth_turn(mission)
                claim_for_companions(mission)
            case "fight-started":
                await scenes.change_scene(mission)
                initiative.open_order(mission)
            case "fight-ended":
                await scenes.after_fight(mission)
            case "act-started" if state.story.act > 1 and not state.fight:
                await scenes.change_scene(mission)
            case "agenda-done" if state.story.act < len(mission.scenario.acts):  # or the game is over
                reward_agenda(mission, state.actors[happening.who[0]])
            case "pressure":
                spend_director_threat(mission)

    def stealth_actions(self, group: Sequence[Actor]) -> Iterable[Action]:
        return stealth_actions(self.mission, group)

    async def fight_step(self) -> None:
        await rounds.fight_step(self.mission)

    def attempt(self, team: Sequence[Actor], check: Check, *, against: Actor | None = None, goal: str = "") -> Attempt:
        return attempts.attempt(self.mission, team, check, against, goal)

    async def apply(self, effect: Effect, cause: Happening) -> None:
        await scripted_effects.apply_effect(self.mission, effect, cause)

    def fact(self, name: str, ids: tuple[str, ...]) -> Value:
        return scripted_effects.answer_fact(self.mission, name, ids)

    def is_deadly(self, zone: ZoneId, actor: Actor) -> bool:
        """A place can only make tasks harder under these rules."""
        return False

    def hazards(self, zone: ZoneId) -> tuple[Phrase, ...]:
        return ()

    def why_unusable(self, gear: Gear) -> Phrase | None:
        return None

    def forced_step(self) -> Deed | None:
        return None

    def is_mortal(self, actor: Actor) -> bool:
        return True

    def describe(self, actor: Actor, seat: SeatId, *, brief: bool = False) -> SheetView:
        return display.brief_sheet(self.mission, actor) if brief else display.describe(self.mission, actor, seat)

    def scoreboard(self, seat: SeatId) -> Scoreboard:
        return display.scoreboard(self.mission, seat)

    def carry_over(self, actor: Actor) -> Mapping[str, object]:
        return {"traits": wounds_of(self.mission, actor)}
