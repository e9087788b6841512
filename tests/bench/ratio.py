from dataclasses import dataclass

FLAGSHIP = "dead-weight"


@dataclass(frozen=True)
class Ratio:
    what: str
    measured: float
    beside: str
    yardstick: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self):
        ratio = self.measured / self.yardstick
        cells = [self.what, self._amount(self.measured), f"{self.beside}: {self._amount(self.yardstick)}"]
        return f"| {' | '.join(cells)} | {ratio:.2f}x | {self._aim(ratio)} |"

    def _aim(self, ratio):
        if self.at_most:
            return f"{self.at_most}x at most{'' if ratio <= self.at_most else ', **short**'}"
        if self.at_least:
            return f"{self.at_least}x at least{'' if ratio >= self.at_least else ', **short**'}"
        return "None"

    def _amount(self, value):
        return f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f} {self.unit}"
