"""These rules as shared code sees them."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from engine.content.effects import Check, Effect
from engine.content.scope import Value
from engine.core.ids import SeatId, ZoneId
from engine.core.phrases import Phrase
from engine.core.prompts import Action, Deed
from engine.rulesets.protocol import Attempt
from engine.rulesets.year_zero import characters, describing, facts, happenings, kit, scripting
from engine.rulesets.year_zero.body.injuries import is_synthetic
from engine.rulesets.year_zero.combat.rounds import fight_step
from engine.rulesets.year_zero.dice.attempts import attempt
from engine.rulesets.year_zero.hazards.perils import peril_in
from engine.rulesets.year_zero.hazards.visible import visible_hazards
from engine.rulesets.year_zero.mind.outbursts import next_outburst
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.scars import scars
from engine.rulesets.year_zero.stealth.actions import stealth_actions
from engine.view import Scoreboard, SheetView
from engine.world.state import Actor, Gear, Happening
from engine.world.table import Table


class YearZero:
    hurry_zones = 0

    def __init__(self, table: Table, saved: bytes | None) -> None:
        self.referee = Referee(table, saved)

    def save(self) -> bytes:
        return msgspec.json.encode(self.referee.ledger)

    def enlist(self, actor: Actor) -> None:
        characters.enlist(self.referee, actor)

    async def notice(self, happening: Happening) -> None:
        await happenings.notice(self.referee, happening)

    def stealth_actions(self, group: Sequence[Actor]) -> Iterable[Action]:
        return stealth_actions(self.referee, group)

    async def fight_step(self) -> None:
        await fight_step(self.referee)

    def forced_step(self) -> Deed | None:
        return next_outburst(self.referee)

    def attempt(self, team: Sequence[Actor], check: Check, *, against: Actor | None = None, goal: str = "") -> Attempt:
        return attempt(self.referee, team, check, against, goal)

    async def apply(self, effect: Effect, cause: Happening) -> None:
        await scripting.apply(self.referee, effect, cause)

    def fact(self, name: str, ids: tuple[str, ...]) -> Value:
        return facts.fact(self.referee, name, ids)

    def why_unusable(self, gear: Gear) -> Phrase | None:
        return kit.why_unusable(self.referee, gear)

    def is_deadly(self, zone: ZoneId, actor: Actor) -> bool:
        return peril_in(self.referee, actor, zone) is not None

    def hazards(self, zone: ZoneId) -> tuple[Phrase, ...]:
        return tuple(visible_hazards(self.referee, zone))

    def is_mortal(self, actor: Actor) -> bool:
        return not is_synthetic(self.referee, actor)

    def describe(self, actor: Actor, seat: SeatId, *, brief: bool = False) -> SheetView:
        return describing.gauge(self.referee, actor) if brief else describing.describe(self.referee, actor, seat)

    def scoreboard(self, seat: SeatId) -> Scoreboard:
        return describing.scoreboard(self.referee, seat)

    def carry_over(self, actor: Actor) -> Mapping[str, object]:
        return scars(self.referee, actor)
