"""Setting up a game: who plays whom, and how hard."""

from collections.abc import Iterable
from functools import partial

from textual.content import Content

from engine.adventure import Adventure
from engine.core.ids import DIFFICULTIES, ActorId, Difficulty
from engine.core.phrases import Noun
from engine.words.narrator import Narrator
from ui.session import Session
from ui.tui.drawing.choices import Item
from ui.tui.drawing.text import Rows, inked, wrap
from ui.tui.screens.base import MenuScreen
from ui.tui.screens.settings import following
from ui.tui.terminal import WORDS, Play
from ui.tui.themes import CUE, GLOW, QUIET, TEXT

MOST_PLAYERS = 5
_COMPANION = 0


class SetupScreen(MenuScreen):
    """It opens on "Begin" with the usual choices made, so that a newcomer need only press Enter."""

    def __init__(self, adventure: Adventure) -> None:
        super().__init__()
        self._adventure = adventure
        crew = [id_ for id_, member in adventure.scenario.crew.items() if member.zone]
        self._players = dict.fromkeys(crew, _COMPANION) | {crew[0]: 1}
        self._difficulty: Difficulty = "normal"
        self._one_life = False

    @property
    def words(self) -> Narrator:
        return Narrator(self.terminal.language, self._adventure, WORDS)

    def heading(self) -> str:
        return self.words.say(self._adventure.scenario.title)

    def lead(self, width: int, height: int) -> Rows:
        summary = self._adventure.scenario.summary
        return wrap(inked(self.words.say(summary), TEXT), width, Content(" ")) if summary else []

    def items(self) -> Iterable[Item]:
        seats = len(self._seating())
        yield self.item("begin", self._begin, self.say("players", count=seats))
        level = self.say("difficulty-name", difficulty=self._difficulty)
        yield self.item("difficulty", self._change_difficulty, level)
        yield self.item("one-life", self._change_life, self.say("on" if self._one_life else "off"))
        for id_, player in self._players.items():
            member = self._adventure.scenario.crew[id_]
            name = self.words.say(Noun("actors", id_))
            label = f"{name}, {self.words.say(member.role)}" if member.role else name
            note = inked(self.say("played-by", player=player), GLOW if player else QUIET)
            detail = "\n".join([*([self.words.say(member.text)] if member.text else []), self.say("seat-about")])
            yield Item(label, partial(self._reseat, id_), note, detail)

    def _seating(self) -> list[list[ActorId]]:
        numbers = sorted(set(self._players.values()) - {_COMPANION})
        return [[id_ for id_, player in self._players.items() if player == number] for number in numbers]

    def _reseat(self, id_: ActorId) -> None:
        """Round the players there are already, then a new one, then nobody."""
        others = max((player for other, player in self._players.items() if other != id_), default=_COMPANION)
        choices = range(min(others + 1, MOST_PLAYERS) + 1)
        self._players[id_] = following(min(self._players[id_], choices[-1]), choices)
        self.update()

    def _change_difficulty(self) -> None:
        self._difficulty = following(self._difficulty, DIFFICULTIES)
        self.update()

    def _change_life(self) -> None:
        self._one_life = not self._one_life
        self.update()

    def _begin(self) -> None:
        if not (seating := self._seating()):
            self.tell(inked(self.say("nobody-plays"), CUE))
        elif self.terminal.session is None:
            with self.reporting():
                self.terminal.session = Session.new(
                    self._adventure,
                    language=self.terminal.language,
                    players=seating,
                    difficulty=self._difficulty,
                    one_life=self._one_life,
                )
                self.post_message(Play(self.terminal.session))
