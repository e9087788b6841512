"""The limit on the search's work. It counts steps and not time, so that every machine gives the same result."""

from dataclasses import dataclass

DEFAULT_STEPS = 3_000_000


class OutOfBudgetError(Exception):
    pass


@dataclass(slots=True)
class Budget:
    steps: int

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfBudgetError
