"""A bot's last few moves, so that it does not turn straight back or pace to and fro."""

from engine.core import Option, Purpose, ZoneId

PACING_MOVES = 4
"""Moves between two zones, with nothing done in either, after which it gives up on the one that it has just left."""
SHUN_TURNS = 4
_IN_PASSING = (Purpose.SCAN, Purpose.WAIT)


class Footsteps:
    def __init__(self) -> None:
        self._left: list[ZoneId] = []
        """The zones that it has left since it last did anything else."""
        self._shunned_until: dict[ZoneId, int] = {}

    def note(self, turn: int, zone: ZoneId, pick: Option) -> None:
        if pick.purpose is Purpose.MOVE:
            self._left.append(zone)
            last = self._left[-PACING_MOVES:]
            if len(last) == PACING_MOVES and len({*last, pick.zone}) == 2:
                self._shunned_until[zone] = turn + SHUN_TURNS
                self._left.clear()
        elif pick.purpose not in _IN_PASSING:
            self._left.clear()

    def forget(self) -> None:
        self._left.clear()

    def turns_back(self, step: Option) -> bool:
        return step.purpose is Purpose.MOVE and [step.zone] == self._left[-1:]

    def dead_ends(self, turn: int) -> list[ZoneId]:
        return [zone for zone, until in self._shunned_until.items() if turn <= until]
