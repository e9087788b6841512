"""The menu for generating a derelict. Import it only when it is chosen, because the generator is slow to import."""

import secrets
from collections.abc import Iterable

from engine.authoring import SIZES, command_for, generate, missions
from engine.core import AnswerError, Prose
from engine.loading import load_text
from engine.narration import Narrator
from engine.rulesets import RULESETS
from ui.lobby.forms import Blank, Entry, Form, Next, following
from ui.lobby.game_setup import SetUp

_SEEDS = 1_000_000


class NewDerelict(Form):
    heading_key = "new-derelict"
    lead_key = "derelict-lead"

    def __init__(self, words: Narrator) -> None:
        super().__init__(words)
        self.seed = secrets.randbelow(_SEEDS)
        self._ruleset = next(iter(RULESETS))
        self._size = "medium"
        self._mission: str | None = None

    def entries(self) -> Iterable[Entry]:
        zones = SIZES[self._size]
        command = command_for(self.seed, self._ruleset, zones, self._mission)
        yield Entry(self.say("board"), self._board, about=self.say("board-about", command=command), slow=True)
        yield Entry(self.say("rules"), self._change_rules, self._ruleset, self.say(f"rules-{self._ruleset}"))
        yield self.entry("size", self._change_size, self.say("size-name", size=self._size, zones=zones))
        mission = self.words.say(Prose(missions()[self._mission])) if self._mission else self.say("any-mission")
        yield self.entry("mission", self._change_mission, mission)
        yield self.entry("seed", lambda: _Seed(self), str(self.seed))

    def _board(self) -> Form:
        text = generate(self.seed, self._ruleset, SIZES[self._size], self._mission)
        return SetUp(load_text(text), self.words.language)

    def _change_rules(self) -> None:
        self._ruleset = following(self._ruleset, list(RULESETS))

    def _change_size(self) -> None:
        self._size = following(self._size, list(SIZES))

    def _change_mission(self) -> None:
        self._mission = following(self._mission, [None, *missions()])


class _Seed(Blank):
    heading_key = "seed"
    lead_key = "seed-lead"
    longest = 18
    numeric = True

    def __init__(self, derelict: NewDerelict) -> None:
        super().__init__(derelict.words)
        self._derelict = derelict

    def typed(self, text: str) -> Next:
        if text and not text.removeprefix("-").isdecimal():
            raise AnswerError("tui-seed-not-a-number")
        self._derelict.seed = int(text) if text else secrets.randbelow(_SEEDS)
        return "back"
