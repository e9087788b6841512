"""The menu for setting up a game: who plays whom, and the difficulty."""

from collections.abc import Iterable
from functools import partial

from engine.characters import open_places
from engine.core import DIFFICULTIES, ActorId, AnswerError, Difficulty, Language, Noun
from engine.narration import Narrator
from engine.world import Adventure
from ui.lobby.crew_slots import Places
from ui.lobby.forms import Entry, Form, following
from ui.locales import LOCALES
from ui.session import Session

MOST_PLAYERS = 5
_COMPANION = 0


class SetUp(Form):
    """It opens on "Begin" with the usual choices made, so that a newcomer need only press Enter."""

    def __init__(self, adventure: Adventure, language: Language) -> None:
        super().__init__(Narrator(language, adventure, LOCALES))
        self._adventure = adventure
        crew = adventure.scenario.starting_crew
        self._players = dict.fromkeys(crew, _COMPANION) | {crew[0]: 1}
        self._difficulty: Difficulty = "normal"
        self._one_life = False
        self._places = Places(adventure, language, self._recast)

    def heading(self) -> str:
        return self.words.say(self._adventure.scenario.title)

    def lead(self) -> str:
        summary = self._adventure.scenario.summary
        return self.words.say(summary) if summary else ""

    def entries(self) -> Iterable[Entry]:
        yield self.entry("begin", self._begin, self.say("players", count=len(self._seating())), slow=True)
        level = self.say("difficulty-name", difficulty=self._difficulty)
        yield self.entry("difficulty", self._change_difficulty, level)
        yield self.entry("one-life", self._change_life, self.say("on" if self._one_life else "off"))
        if open_places(self._adventure):
            yield self.entry("own-characters", lambda: self._places)
        for id_ in self._players:
            member = self._adventure.scenario.crew[id_]
            name = self.words.say(Noun("actors", id_))
            label = f"{name}, {self.words.say(member.role)}" if member.role else name
            about = "\n".join([*([self.words.say(member.text)] if member.text else []), self.say("seat-about")])
            seat = next((number for number, plays in enumerate(self._seating(), 1) if id_ in plays), _COMPANION)
            yield Entry(label, partial(self._reseat, id_), self.say("played-by", player=seat), about)

    def _recast(self, adventure: Adventure) -> None:
        self._adventure, self.words = adventure, Narrator(self.words.language, adventure, LOCALES)

    def _seating(self) -> list[list[ActorId]]:
        """In the order of the crew, which is the order in which they act."""
        numbers = dict.fromkeys(player for player in self._players.values() if player != _COMPANION)
        return [[id_ for id_, player in self._players.items() if player == number] for number in numbers]

    def _reseat(self, id_: ActorId) -> None:
        """Cycles through a new player (the usual choice for friends), each existing player, and then no player."""
        others = max((player for other, player in self._players.items() if other != id_), default=_COMPANION)
        choices = range(min(others + 1, MOST_PLAYERS), -1, -1)
        self._players[id_] = following(min(self._players[id_], choices[0]), choices)

    def _change_difficulty(self) -> None:
        self._difficulty = following(self._difficulty, DIFFICULTIES)

    def _change_life(self) -> None:
        self._one_life = not self._one_life

    def _begin(self) -> Session:
        if not (seating := self._seating()):
            raise AnswerError("tui-nobody-plays")
        return Session.new(
            self._adventure,
            language=self.words.language,
            players=seating,
            difficulty=self._difficulty,
            one_life=self._one_life,
        )
