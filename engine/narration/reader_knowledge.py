"""What a reader knows of the situation, gathered only from the events that they were told."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from engine.core import SOMETHING, ActorId, Noun, Phrase, Sayable, Word
from engine.narration.beats import PROSE, Whose
from engine.narration.items import Item, nouns_in
from engine.narration.narrator import GROUP

_TENSE_TURNS = 2
_SIGNS = ("heard", "omen", "threatened")
_FIGHT_NEWS = ("fight-began", "peril-began", "joined", "fight-ended")
_INTERRUPTIONS = ("moved", "used", "encounter-began", "fight-began", "fight-ended")
"""After one of these, only a sweep can still be the same as the last."""


class Circumstances(Struct):
    _crew: set[ActorId] = set()
    fighting: bool = False
    knows_of_fight: bool = False
    """Whether the reader has been told anything of the fight that is on. A companion may be in peril out of touch."""
    _has_enemy: bool = True
    """Whether it began as a fight, and not as a peril with no enemy."""
    _tense: int = 0
    _has_heard: int = 0
    """For how many more Turns a sound or sign of danger counts as recent. A sweep ends that."""
    where: dict[ActorId, Noun] = {}
    _latest_place: Noun | None = None
    _described: set[Noun] = set()
    _been: set[tuple[Noun, Noun]] = set()
    """Each character, with each zone that they have been in."""
    _dark: set[Noun | None] = set()
    _latest: dict[str, Phrase] = {}
    met: set[Noun] = set()
    _named_this_turn: set[Noun] = set()
    _states: dict[Noun, set[str]] = {}
    _said_in: int | None = None
    """The latest step with an author's text in it."""
    _has_struck: bool = False
    """Whether anyone has attacked since the latest fight began."""
    _latest_about: dict[Noun, tuple[str, ...]] = {}
    """The key of each character's latest event in this Turn, with its form and without, and `several` for a list."""

    def knows_zone_of(self, item: Item) -> bool:
        return any(zone in self._described for zone in nouns_in(item.phrase.args.get("zone", ()))[-1:])

    def is_away_from_players(self, item: Item, zone: Word) -> bool:
        places = [self.where.get(id_) for id_ in item.entry.played]
        return bool(places) and None not in places and zone not in places

    def is_away_from_a_player(self, item: Item, zone: Word) -> bool:
        return any(self.where.get(id_, zone) != zone for id_ in item.entry.played)

    def scene_of(self, item: Item) -> list[Noun]:
        """Where a move ends. For anything else, where the players are."""
        if item.key == "moved":
            return [*nouns_in(item.phrase.args["zone"])[-1:]]
        return [self.where[id_] for id_ in item.entry.played if id_ in self.where]

    def place_of_crew(self, actor: Noun) -> Noun | None:
        return self.where.get(actor.id) if actor.id in self._crew else None

    def numbered(self, actor: Noun) -> Noun:
        """One of a kind becomes "the first" once another has been met."""
        has_others = actor.section == "actors" and any(one.id.startswith(f"{actor.id}#") for one in self.met)
        return Noun("actors", f"{actor.id}#1") if has_others else actor

    def with_numbers(self, phrase: Phrase) -> Phrase:
        def part(one: Sayable) -> Sayable:
            if isinstance(one, Noun):
                return self.numbered(one)
            return self.with_numbers(one) if isinstance(one, Phrase) else one

        def word(one: Word) -> Word:
            return tuple(map(part, one)) if isinstance(one, tuple) else part(one) if isinstance(one, Sayable) else one

        return Phrase(phrase.key, {name: word(one) for name, one in phrase.args.items()})

    def is_crew(self, item: Item) -> bool:
        """A helper counts, since whoever is helped may have only just joined."""
        team = (*item.who, *nouns_in(item.phrase.args.get("helpers", ())))
        return item.is_players or any(one.id in self._crew for one in team)

    def concerns(self, item: Item, whose: Whose) -> bool:
        is_included = {"players": False, "replies": item.is_reply, "crew": self.is_crew(item), "anyone": True}
        return is_included[whose] or not item.who or item.is_players

    def tags(self, item: Item) -> list[str]:
        """A message `told-KEY-TAG` is preferred while its tag holds."""
        args = item.phrase.args
        zones = nouns_in(args.get("zone", ()))
        is_here = bool(zones) and {self.where.get(id_) for id_ in self._standing(item)} == {zones[-1]}
        subjects = [one for one in (*item.who, *nouns_in(args.get("who", ()))) if not one.id.startswith(GROUP)]
        states = [self._states.get(one, set()) for one in subjects]
        shared = sorted(set.intersection(*states)) if states else []
        is_unmet = bool(item.who) and self.met.isdisjoint(item.who)
        is_unmoved = bool(zones) and {self.where.get(one.id) for one in item.who} == {zones[-1]}
        holds = {
            **dict.fromkeys((f"{state}-here" for state in shared), is_here),
            **dict.fromkeys(("-".join(shared), *shared) if shared else (), True),
            **dict.fromkeys(sorted(f"some-{state}" for one in states for state in one), True),
            "unseen": any(word in (SOMETHING, (SOMETHING,)) for word in args.values()),
            "unmet-here": is_unmet and is_here,
            "unmet": is_unmet,
            "unmoved": is_unmoved and not is_here and self._named_this_turn.issuperset(item.who),
            **dict.fromkeys(self._sequels(item), True),
            "occupied": any(self.where.get(id_) == args.get("toward", "") for id_ in item.entry.played),
            "many": len(nouns_in(args.get("watchers", ()))) > 1,
            "following": is_here and self.is_crew(item) and not item.is_players,
            "round-trip": len(zones) > 1 and is_unmoved,
            "through": len(zones) > 1,
            "arriving": is_here and not self.is_crew(item),
            "several": isinstance(args.get("who"), tuple) and len(nouns_in(args["who"])) > 1,
            "group": len(item.who) > 1,
            "crew" if self.is_crew(item) else "enemy": bool(item.who),
            "sudden": bool(item.who) and item.who[0] not in self._named_this_turn,
            "here": is_here,
            "heard": self._has_heard > 0,
            "again": self._latest.get(item.key) == item.phrase,
            "peril": not (self._has_enemy or self._has_struck),
            "fight": self.fighting,
            "dark": bool(zones) and zones[-1] in self._dark,
            "tense": self._tense > 0,
            "back": item.is_players and any((one, zone) in self._been for one in item.who for zone in zones[-1:]),
        }
        return [tag for tag, held in holds.items() if held]

    def _standing(self, item: Item) -> Sequence[ActorId]:
        """The played characters, without those who lie somewhere while a stand-in goes on."""
        played = item.entry.played
        return [id_ for id_ in played if "down" not in self._states.get(Noun("actors", id_), ())] or played

    def _sequels(self, item: Item) -> Iterator[str]:
        """Tags for an author's text earlier in its step, and for the latest event about whoever it is aimed at."""
        if self._said_in is not None and self._said_in == item.entry.step:
            yield "after-said"
        args = item.phrase.args
        for one in nouns_in(args.get("target", args.get("hunter", item.who)))[:1]:
            keys = self._latest_about.get(one, ())
            is_overtaken = "target" in args and any(self._latest_about.get(who) != keys for who in item.who)
            yield from (f"after-{key}" for key in keys if not is_overtaken)
        for one in item.who[:1] if "target" in args and len(nouns_in(args.get("who", ()))) == 1 else ():
            yield from (f"fresh-from-{key}" for key in self._latest_about.get(one, ()))

    def learn(self, item: Item) -> None:
        key, args = item.key, item.entry.phrase.args
        if key in _INTERRUPTIONS and (key != "moved" or item.is_players):
            self._latest = {one: phrase for one, phrase in self._latest.items() if one == "ping"}
        self._latest[key] = item.phrase
        named = [one for word in args.values() for one in nouns_in(word) if one.section == "actors"]
        self.met.update(named)
        self._named_this_turn.update(named)
        if item.beat.role in PROSE and item.beat.role != "reaction" and not item.left_out:
            self._said_in = item.entry.step if key == "said" else self._said_in
            self._has_struck |= item.beat.role == "attempt"
            merged = nouns_in(item.phrase.args.get("who", ()))
            several = ("several",) if len(merged) > 1 else ()
            self._latest_about |= dict.fromkeys((*named, *merged), (item.key_with_form, key, *several))
        for one in nouns_in(args.get("target", item.who)) if item.beat.ends else ():
            self._states.get(one, set()).difference_update(item.beat.ends)
        is_untrue = item.is_superseded and item.beat.role == "reaction"
        for one in item.who if item.beat.begins and not is_untrue else ():
            self._states.setdefault(one, set()).add(item.beat.begins)
        if key in _FIGHT_NEWS or (item.beat.role == "attempt" and "target" in args):
            self.knows_of_fight = key != "fight-ended"
        if key in (*_SIGNS, "ping") and not item.left_out:
            self._has_heard = _TENSE_TURNS if key in _SIGNS else 0
        if key == "turn-began":
            self._has_heard = max(0, self._has_heard - 1)
            # A seat whose last fighter has died is not told that the fight has ended.
            self._named_this_turn.clear()
            self.fighting &= not self._has_struck
            self._tense, self._latest_about = max(0, self._tense - 1), {}
        elif key in ("fight-began", "peril-began", "fight-ended"):
            self.fighting, self._has_struck, self._has_enemy = key != "fight-ended", False, key != "peril-began"
        elif key in ("heard", "threatened", "discovered", "crept", "died") or self.fighting:
            self._tense = _TENSE_TURNS
        for zone in nouns_in(args.get("zone", ())):
            if key == "moved":
                self._been |= {(one, place) for one in item.who for place in (self.where.get(one.id, zone), zone)}
                self._crew |= {one.id for one in item.who if item.is_players and args["manner"] != "forced"}
                self.where |= {one.id: zone for one in item.who}
            elif key == "sighted":
                self.where |= {one.id: zone for one in item.who}
            elif key == "arrived":
                self._latest_place = zone
                self._described.add(zone)
                self.where = dict.fromkeys(item.entry.played, zone) | self.where
        if key in ("slipped-off", "reappeared"):  # the moves of an errand are not told
            self.where = {id_: zone for id_, zone in self.where.items() if Noun("actors", id_) not in item.who}
        if key == "gloom" and args["feature"] in ("dark", "lamplit"):
            self._dark.add(self._latest_place)
