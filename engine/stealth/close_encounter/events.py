"""Events of a close encounter. In most, `who` is one of the crew."""

from engine.core import ActorEvent, Event, GroupEvent, Noun, Phrase, TargetEvent


class EncounterBegan(Event, frozen=True, tag="encounter-began"):
    tone = "heading"


class HunterEvent(ActorEvent, frozen=True):
    hunter: Noun


class PlaceEvent(HunterEvent, frozen=True):
    place: Phrase


class TookCover(PlaceEvent, frozen=True, tag="hid-from-hunter"):
    """`how` is `waiting` if the hunter lay in wait, and otherwise `here` or `beside`."""

    tone = "danger"
    how: str
    zone: Noun
    others: int


class Cowered(GroupEvent, frozen=True, tag="cowered"):
    """`who` are people there who are not of the crew, and whom a creature does not hunt."""


class SearchSignalled(PlaceEvent, frozen=True, tag="search-signalled"):
    tone = "cue"


class SearchImpending(SearchSignalled, frozen=True, tag="search-impending"):
    """The hunter is still next door."""


class SearchNeared(PlaceEvent, frozen=True, tag="search-neared"):
    """The next place that it will search is theirs."""

    tone = "danger"


class SearchWaning(HunterEvent, frozen=True, tag="search-waning"):
    tone = "cue"


class PlaceSearched(PlaceEvent, frozen=True, tag="place-searched"): ...


class HeldStill(HunterEvent, frozen=True, tag="held-still"): ...


class HeldBreath(HunterEvent, frozen=True, tag="held-breath"): ...


class ChangedCover(PlaceEvent, frozen=True, tag="changed-cover"):
    others: int = 0


class WayEvent(HunterEvent, frozen=True):
    zone: Noun


class MadeForExit(WayEvent, frozen=True, tag="made-for-exit"): ...


class Threw(WayEvent, frozen=True, tag="threw-from-hiding"):
    item: Noun | Phrase


class ThrewPast(Threw, frozen=True, tag="threw-past"):
    """Into the zone that the hunter is in."""


class BrokeCover(WayEvent, frozen=True, tag="broke-cover"): ...


class CalledOut(WayEvent, frozen=True, tag="called-hunter"): ...


class RoseToStrike(HunterEvent, frozen=True, tag="rose-to-strike"): ...


class SearchAbandoned(HunterEvent, frozen=True, tag="search-abandoned"):
    tone = "good"


class GotAway(HunterEvent, frozen=True, tag="got-away"):
    tone = "good"


class TookBait(WayEvent, frozen=True, tag="took-bait"):
    tone = "good"


class NotFooled(HunterEvent, frozen=True, tag="not-fooled"):
    """A trick fails against a hunter that has learnt it."""

    tone = "danger"
    trick: str


class Caught(TargetEvent, frozen=True, tag="caught-hiding"):
    """Here `who` is the hunter."""

    tone = "danger"


class EncounterEnded(ActorEvent, frozen=True, tag="encounter-ended"):
    """Told to no seat. Here `who` is the hunter, and `outcome` is `found` or `fooled`."""

    zone: Noun
    trick: str
    outcome: str
    turn: int
