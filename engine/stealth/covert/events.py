"""Events of secret play."""

from engine.core import ActorEvent, ItemEvent, Noun, TargetEvent


class DidUnseen(ActorEvent, frozen=True, tag="did-unseen"):
    deed: str
    what: Noun
    watched: int


class Witnessed(ActorEvent, frozen=True, tag="witnessed"):
    deed: str
    what: Noun


class CalledOut(TargetEvent, frozen=True, tag="called-out"):
    """A companion tells what they saw `target` do."""

    deed: str
    what: Noun


class BroughtOut(ItemEvent, frozen=True, tag="brought-out"): ...


class PattedDown(TargetEvent, frozen=True, tag="patted-down"):
    found: tuple[Noun, ...]


class RefusedSearch(TargetEvent, frozen=True, tag="refused-search"): ...


class Accused(TargetEvent, frozen=True, tag="accused"): ...


class Watched(ActorEvent, frozen=True, tag="under-suspicion"): ...


class RadioSwitched(ActorEvent, frozen=True, tag="radio-switched"):
    state: str


class Debriefed(TargetEvent, frozen=True, tag="debriefed"):
    places: tuple[Noun, ...]
    findings: int
