"""What a reader knows of the situation, gathered only from the events that they were told."""

from collections.abc import Iterable

from engine.core.ids import ActorId
from engine.core.phrases import SOMETHING, Noun, Phrase
from engine.narration.beats import Whose
from engine.narration.event_selection import Item, nouns_in

_TENSE_TURNS = 2


class Circumstances:
    def __init__(self, crew: Iterable[ActorId]) -> None:
        self.fighting = False
        self._crew = set(crew)
        self._tense = 0
        self._where: dict[ActorId, Noun] = {}
        self._latest_place: Noun | None = None
        self._visited: set[Noun] = set()
        self._dark: set[Noun | None] = set()
        self._latest: dict[str, Phrase] = {}

    def has_visited(self, item: Item) -> bool:
        return any(zone in self._visited for zone in nouns_in(item.phrase.args.get("zone", ()))[-1:])

    def is_crew(self, item: Item) -> bool:
        return item.is_players or any(one.id in self._crew for one in item.who)

    def concerns(self, item: Item, whose: Whose) -> bool:
        return whose == "anyone" or not item.who or item.is_players or (whose == "crew" and self.is_crew(item))

    def tags(self, item: Item) -> list[str]:
        """A message `told-KEY-TAG` is preferred while its tag holds."""
        args = item.phrase.args
        zones = nouns_in(args.get("zone", ()))
        holds = {
            "unseen": SOMETHING in args.values(),
            "through": len(zones) > 1,
            "several": isinstance(args.get("who"), tuple) and len(nouns_in(args["who"])) > 1,
            "crew" if self.is_crew(item) else "enemy": bool(item.who),
            "here": bool(zones) and {self._where.get(id_) for id_ in item.entry.played} == {zones[-1]},
            "again": self._latest.get(item.key) == item.phrase,
            "fight": self.fighting,
            "dark": bool(zones) and zones[-1] in self._dark,
            "tense": self._tense > 0,
            "back": self.has_visited(item),
        }
        return [tag for tag, held in holds.items() if held]

    def learn(self, item: Item) -> None:
        key, args = item.key, item.entry.phrase.args
        self._latest[key] = item.phrase
        if key == "turn-began":
            self._tense = max(0, self._tense - 1)
        elif key in ("fight-began", "peril-began", "fight-ended"):
            self.fighting = key != "fight-ended"
        elif key in ("heard", "threatened", "discovered", "crept", "died") or self.fighting:
            self._tense = _TENSE_TURNS
        for zone in nouns_in(args.get("zone", ())):
            if key == "moved":
                self._crew |= {one.id for one in item.who if item.is_players}
                self._where |= {one.id: zone for one in item.who}
            elif key == "arrived":
                self._latest_place = zone
                self._visited.add(zone)
                self._where = dict.fromkeys(item.entry.played, zone) | self._where
        if key == "gloom" and args["feature"] in ("dark", "lamplit"):
            self._dark.add(self._latest_place)
