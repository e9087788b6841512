"""The character creator: one menu with the whole character on it, and a menu for each step."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from engine.characters import Creator, Gender, Picks, Ratings, Step, library, recipe
from engine.core import BulkheadError, Language, Noun, Prose, SeededRandom
from engine.narration import Narrator
from engine.text import capitalise
from saves.characters import store_character
from ui.lobby.forms import Blank, Entry, Form, Next, following
from ui.locales import LOCALES

_GENDERS: tuple[Gender | None, ...] = (None, "f", "m")


class NewCharacter(Form):
    def __init__(self, ruleset: str, language: Language, saved: Callable[[Path], None]) -> None:
        super().__init__(Narrator(language, library(ruleset), LOCALES))
        self.creator, self.lots = Creator(ruleset), SeededRandom(secrets.randbits(64))
        self._saved = saved

    def heading(self) -> str:
        return self.say("new-character", rules=self.creator.ruleset)

    def entries(self) -> Iterable[Entry]:
        creator = self.creator
        ways = [
            self.entry("guided", lambda: _Name(self, guided=True)),
            self.entry("roll-all", partial(creator.roll_all, self.lots)),
            self.entry("keep-character", self._save),
        ]
        yield from reversed(ways) if all(map(creator.is_done, creator.steps)) else ways  # what to do next comes first
        yield self.entry("name", lambda: _Name(self, guided=False), creator.name or "-")
        yield self.entry("gender", self._change_gender, self.say("gender-name", gender=creator.gender or "none"))
        for step in creator.steps:
            summary = self._summary(step)
            value = summary if creator.is_done(step) else self.say("points-left", left=creator.left(step))
            about = summary if creator.left(step) < step.budget else self.words.say(Prose(step.text))
            yield Entry(self.words.say(Prose(step.title)), partial(_Step, self, step, guided=False), value, about)

    def label(self, step: Step, id_: str) -> str:
        if isinstance(step, Ratings):
            return self.words.text(step.message + id_)
        name = step.options[id_].name
        return capitalise(self.words.say(Prose(name) if name else self._noun(step, id_)))

    def about(self, step: Step, id_: str) -> str:
        if isinstance(step, Ratings):
            return self.words.say(Prose(step.ratings[id_]))
        if own := step.options[id_].text:
            return self.words.say(Prose(own))
        noun = self._noun(step, id_)
        text = library(self.creator.ruleset).scenario.named(noun.section, noun.id).text
        return self.words.say(text) if text else ""

    def _noun(self, step: Picks, id_: str) -> Noun:
        return Noun(recipe(self.creator.ruleset).refers[step.key], id_)

    def _summary(self, step: Step) -> str:
        if isinstance(step, Picks):
            return ", ".join(self.label(step, id_) for id_ in self.creator.picked(step)) or "-"
        ratings = {id_: self.creator.rating(step, id_) for id_ in step.ratings}
        return ", ".join(f"{self.label(step, id_)} {rating}" for id_, rating in ratings.items() if rating)

    def _change_gender(self) -> None:
        self.creator.gender = following(self.creator.gender, _GENDERS)

    def _save(self) -> Next:
        self._saved(store_character(self.creator.finish()))
        return "back"


class _Name(Blank):
    heading_key = "name"
    lead_key = "name-lead"
    longest = 24
    passing = True

    def __init__(self, parent: NewCharacter, *, guided: bool) -> None:
        super().__init__(parent.words)
        self._parent, self._guided = parent, guided

    def entries(self) -> Iterable[Entry]:
        yield self.entry("roll-name", self._roll)

    def typed(self, text: str) -> Next:
        if not text and not self._parent.creator.name:
            raise BulkheadError("creator-no-name")
        self._parent.creator.name = text or self._parent.creator.name
        return _Step(self._parent, self._parent.creator.steps[0], guided=True) if self._guided else "back"

    def _roll(self) -> Next:
        self._parent.creator.roll_name(self._parent.lots)
        return self.typed("")


class _Step(Form):
    passing = True

    def __init__(self, parent: NewCharacter, step: Step, *, guided: bool) -> None:
        super().__init__(parent.words)
        self._parent, self._creator, self._step, self._guided = parent, parent.creator, step, guided

    def heading(self) -> str:
        steps, title = self._creator.steps, Prose(self._step.title)
        return self.say("step", title=title, number=steps.index(self._step) + 1, steps=len(steps))

    def lead(self) -> str:
        step = self._step
        left = self.say("budget", left=self._creator.left(step), budget=step.budget)
        return "\n".join([self.words.say(Prose(step.text)), *([left] if step.budget > 1 else [])])

    def entries(self) -> Iterable[Entry]:
        step, parent = self._step, self._parent
        yield self.entry("next-step" if self._guided else "step-done", self._finish)
        yield self.entry("roll-step", partial(self._creator.roll, step, parent.lots))
        for id_ in step.ratings if isinstance(step, Ratings) else step.options:
            yield Entry(parent.label(step, id_), partial(self._choose, id_), self._value(id_), parent.about(step, id_))

    def _value(self, id_: str) -> str:
        step = self._step
        if isinstance(step, Ratings):
            return str(self._creator.rating(step, id_))
        if id_ in self._creator.picked(step):
            return self.say("chosen")
        priced = any(option.cost != 1 for option in step.options.values())
        return self.say("cost", cost=step.options[id_].cost) if priced else ""

    def _choose(self, id_: str) -> Next:
        """In a step with a single choice, making it finishes the step."""
        self._creator.choose(self._step, id_)
        return self._finish() if self._step.budget == 1 and self._creator.is_done(self._step) else None

    def _finish(self) -> Next:
        steps = self._creator.steps
        if self._guided and not self._creator.is_done(self._step):
            raise BulkheadError("creator-points-left", left=self._creator.left(self._step), budget=self._step.budget)
        later = steps[steps.index(self._step) + 1 :]
        return _Step(self._parent, later[0], guided=True) if self._guided and later else "back"
