"""Builds a character step by step, never exceeding a step's budget."""

from typing import Literal

from engine.characters.character import Character, make
from engine.characters.creation_rules import Data, Picks, Ratings, Step, recipe, stock_names
from engine.core import BulkheadError, Prose, SeededRandom

Gender = Literal["f", "m"]

_FAVOURED_WEIGHT = {Ratings: 3, Picks: 15}
"""The weight that a random character gives to a rating or option that an earlier choice favours."""


class Creator:
    def __init__(self, ruleset: str) -> None:
        self.ruleset = ruleset
        self.steps = recipe(ruleset).steps
        self.name = ""
        self.gender: Gender | None = None
        self._rolled_name = ""
        self._bought: dict[str, list[str]] = {step.key: [] for step in self.steps}
        """For each step, the options bought, or a rating's id once for each point spent on it."""

    def left(self, step: Step) -> int:
        return step.budget - sum(_cost(step, id_) for id_ in self._bought[step.key])

    def is_done(self, step: Step) -> bool:
        return self.left(step) == 0 or (isinstance(step, Picks) and step.optional)

    def rating(self, step: Ratings, id_: str) -> int:
        return step.least + self._bought[step.key].count(id_)

    def picked(self, step: Picks) -> list[str]:
        return list(self._bought[step.key])

    def choose(self, step: Step, id_: str) -> None:
        """Buys an option or a point. Resets a rating that cannot be raised, and refunds an option already held."""
        bought = self._bought[step.key]
        if self._can_buy(step, id_):
            bought.append(id_)
        elif id_ in bought:
            bought[:] = [other for other in bought if other != id_]
        elif step.budget == 1:
            bought[:] = [id_]
        else:
            raise BulkheadError("creator-too-dear", cost=_cost(step, id_), left=self.left(step))

    def roll(self, step: Step, rng: SeededRandom) -> None:
        """Clears a step and spends its whole budget at random."""
        bought = self._bought[step.key] = []
        picks = (one for one in self.steps if isinstance(one, Picks))
        favoured = {id_ for one in picks for pick in self._bought[one.key] for id_ in one.options[pick].favours}
        ids = step.ratings if isinstance(step, Ratings) else step.options
        weights = {id_: _FAVOURED_WEIGHT[type(step)] if id_ in favoured else 1 for id_ in ids}
        while affordable := [id_ for id_ in ids if self._can_buy(step, id_)]:
            bought.append(rng.pick([id_ for id_ in affordable for _ in range(weights[id_])]))

    def roll_name(self, rng: SeededRandom) -> None:
        genders: tuple[Gender, ...] = ("f", "m")
        self.gender = rng.pick(genders)
        self.name = self._rolled_name = " ".join(rng.pick(stock_names()[kind]) for kind in (self.gender, "any"))

    def roll_all(self, rng: SeededRandom) -> None:
        """Randomises every step, and the name unless the player typed one."""
        if self.name in ("", self._rolled_name):
            self.roll_name(rng)
        for step in self.steps:
            self.roll(step, rng)

    def finish(self) -> Character:
        if not self.name.strip():
            raise BulkheadError("creator-no-name")
        if unfinished := [Prose(step.title) for step in self.steps if not self.is_done(step)]:
            raise BulkheadError("creator-unfinished", steps=tuple(unfinished))
        return make(self.ruleset, self.name, self.sheet())

    def name_entry(self) -> Data:
        gender = {"gender": self.gender} if self.gender else {}
        return {"name": {"text": self.name.strip(), **gender, "article": False}}

    def sheet(self) -> Data:
        sheet = self.name_entry()
        for step in self.steps:
            sheet |= self._sheet_values(step)
        return sheet

    def _can_buy(self, step: Step, id_: str) -> bool:
        room = self.rating(step, id_) < step.most if isinstance(step, Ratings) else id_ not in self._bought[step.key]
        return room and _cost(step, id_) <= self.left(step)

    def _sheet_values(self, step: Step) -> Data:
        if isinstance(step, Ratings):
            return {step.key: {id_: self.rating(step, id_) for id_ in step.ratings if self.rating(step, id_)}}
        options = {id_: step.options[id_] for id_ in self._bought[step.key]}
        values = [option.value or id_ for id_, option in options.items()]
        besides = {key: value for option in options.values() for key, value in option.also.items()}
        return {step.key: values[0] if step.single else values, **besides}


def _cost(step: Step, id_: str) -> int:
    return 1 if isinstance(step, Ratings) else step.options[id_].cost
