"""Finds where the story turns to crew who are not with the players, so that it can say where they are."""

from engine.core import Noun, actors_in
from engine.narration.items import Item, nouns_in
from engine.narration.reader_knowledge import Circumstances

_PLACING = ("moved", "sighted")
"""These name their own zone."""


class Scene:
    """The zone that the reader has in mind. `None` is wherever the players are."""

    def __init__(self, known: Circumstances, zone: Noun | None) -> None:
        self._known = known
        self.zone = zone
        self._placed: set[tuple[Noun, Noun | None]] = set()
        """The crew who have had a sentence in this passage, each with the zone that it was in."""
        self._deed: int | None = None
        """The step of the last sentence, unless that named its zone. What comes of a deed happens where it did."""

    def change_for(self, item: Item) -> Noun | None:
        """The zone that its sentence must name, if any."""
        site = self._site_of(item)
        is_new = site != self.zone and item.key not in _PLACING and item.entry.step != self._deed
        is_elsewhere = site is not None and (self._known.is_away_from_players(item, site) or self._is_switch(item))
        is_known = any((one, site) in self._placed for one in self._crew_in(item))
        return site if is_new and is_elsewhere and not is_known else None

    def follow(self, item: Item) -> None:
        """Call it for each sentence that is told."""
        site = self._site_of(item)
        if item.key == "described":  # the reader's mind is now on that
            self._placed.clear()
        self.zone = site or self.zone
        self._placed |= {(one, site) for one in self._crew_in(item) if item.key not in _PLACING}
        self._deed = None if item.key in _PLACING else item.entry.step

    def _is_switch(self, item: Item) -> bool:
        """Whether the players are in several zones, and the last sentence may have been about another of them."""
        is_answer = self.zone is None and (item.entry.cause == "crew" or (item.is_reply and item.is_players))
        return len(set(self._known.scene_of(item))) > 1 and not is_answer

    def _crew_in(self, item: Item) -> list[Noun]:
        named = (*item.who, *nouns_in(item.phrase.args.get("target", ())))
        return [one for one in named if self._known.place_of_crew(one)]

    def _site_of(self, item: Item) -> Noun | None:
        """Only the crew's places are sure, since the reader is not told of every move by anyone else."""
        args = item.phrase.args
        if item.key in _PLACING:
            return nouns_in(args["zone"])[-1]
        if item.key == "died" and not item.is_crew:  # they are in sight, or it would not be told
            return self._known.where.get(item.who[0].id)
        places = {self._known.place_of_crew(one) for one in self._crew_in(item)}
        if len(places) != 1 or ("zone" in args and item.key != "door-changed"):  # a door is named for its far side
            return None
        # Whoever watches, shoots or calls from another zone would seem to be in this one.
        others = {self._known.where.get(id_) for id_ in actors_in(args.values())} - {None}
        return places.pop() if others == places and not item.beat.remote else None
