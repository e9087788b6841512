"""Where the crew can meet each NPC."""

from functools import cache

from engine.authoring.check.dead_ends.budget import Budget
from engine.authoring.check.dead_ends.formulas import POSITION, Formula, Truth, all_of, any_of, is_
from engine.loading.validation.introspection import Parts, strings_in
from engine.model import effects as fx
from engine.model.references import Indirect
from engine.world.adventure import Adventure
from engine.world.pathfinding import reachable


class Whereabouts:
    """An NPC is met where it starts. For a win, it may also be met anywhere that it could walk to or be seen from."""

    def __init__(self, adventure: Adventure, parts: Parts, budget: Budget) -> None:
        self._map, self._budget, npcs = adventure.zone_map, budget, adventure.scenario.npcs
        self._homes = {id_: list(npc.somewhere_in or filter(None, [npc.zone])) for id_, npc in npcs.items()}
        self._still = {id_ for id_, npc in npcs.items() if npc.side == "neutral" and npc.behaviour in ("lurk", "guard")}
        self._still -= {id_ for id_, npc in npcs.items() if npc.schedule}
        self._anywhere: set[str | None] = set()
        for _, effect in parts.of(fx.Effect):
            match effect:
                case fx.Spawn() | fx.Move() | fx.Direct() if any(
                    isinstance(one, Indirect) for one in vars(effect).values()
                ):
                    self._anywhere |= set(npcs)
                case fx.Spawn():
                    self._homes[effect.spawn].append(effect.zone)
                case fx.Move():
                    self._anywhere |= {effect.who, *(npcs if effect.zone else ())}
                case fx.Direct(side="crew"):
                    self._anywhere.add(effect.direct)
                case fx.Say() | fx.Remove():
                    pass
                case _:
                    self._still -= set(strings_in(effect))
        self.near = cache(self._near)

    def _near(self, npc: str) -> Formula:
        homes = self._homes[npc]
        if npc in self._anywhere or not homes:
            elsewhere: Formula = Truth.ALWAYS
        else:
            zones = [zone for home in homes for zone in self._range(npc, home)]
            self._budget.spend(len(zones) * 10)
            elsewhere = is_(POSITION, *zones)
        return any_of([is_(POSITION, homes[0]) if homes else Truth.FREE, all_of(Truth.UNUSUAL, elsewhere)])

    def _range(self, npc: str, home: str) -> list[str]:
        if npc in self._still:
            return [*self._map.sight(home), *self._map.exits[home]]
        return reachable(home, self._map.exits.__getitem__)
