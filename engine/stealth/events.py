"""Events of stealth Turns, detection and the start and end of fights."""

from engine.core import ActorEvent, Event, GroupEvent, ItemEvent, Noun, Phrase, Prose, TargetEvent, ZoneEvent


class TurnBegan(Event, frozen=True, tag="turn-began"):
    tone = "heading"
    turn: int


class RoundBegan(Event, frozen=True, tag="round-began"):
    tone = "heading"
    round: int


class FightBegan(Event, frozen=True, tag="fight-began"):
    tone = "heading"


class PerilBegan(Event, frozen=True, tag="peril-began"):
    """Rounds begin without an enemy, as for a fire, a vacuum or someone bleeding out."""

    tone = "heading"


class Devoured(TargetEvent, frozen=True, tag="devoured"):
    tone = "danger"


class FightEnded(Event, frozen=True, tag="fight-ended"):
    tone = "good"
    how: str


class Overrun(GroupEvent, frozen=True, tag="overrun"):
    """The rest have got away, and an enemy is left standing over these of the crew."""


class Joined(ActorEvent, frozen=True, tag="joined"): ...


class Unwilling(ActorEvent, frozen=True, tag="unwilling"):
    """An enemy that was already withdrawing is caught up in a fight."""


class WorkedUnseen(Event, frozen=True, tag="worked-unseen"):
    """The crew begin a job, or leave cover, beside enemies who have not noticed them."""

    watchers: tuple[Noun, ...]


class Waited(GroupEvent, frozen=True, tag="waited"): ...


class Planned(Event, frozen=True, tag="planned"):
    tone = "mechanics"
    job: Phrase


class PlannedLate(Planned, frozen=True, tag="planned-late"):
    """A countdown will run out before it can begin."""


class CrawlPlanned(Event, frozen=True, tag="crawl-planned"):
    """It names the zone, since a journey may come to a crawl that nobody typed."""

    tone = "mechanics"
    zone: Noun


class Hid(GroupEvent, frozen=True, tag="hid"): ...


class HidWell(GroupEvent, frozen=True, tag="hid-well"):
    where: Prose


class Peeked(ZoneEvent, frozen=True, tag="peeked"): ...


class SawNobody(Event, frozen=True, tag="saw-nobody"):
    zone: Noun


class Listened(ZoneEvent, frozen=True, tag="listened"):
    tone = "cue"
    heard: str


class Searched(GroupEvent, frozen=True, tag="searched"):
    found: tuple[Noun, ...]


class PaceChanged(GroupEvent, frozen=True, tag="pace-changed"):
    pace: str


class Tossed(ItemEvent, frozen=True, tag="tossed"):
    zone: Noun


class Ordered(ActorEvent, frozen=True, tag="ordered"):
    tone = "speech"
    order: str
    zone: Noun


class Threatened(Event, frozen=True, tag="threatened"):
    tone = "danger"
    zone: Noun
    distance: str


class ThreatenedToo(Threatened, frozen=True, tag="threatened-too"):
    """By a second unseen enemy in one Turn."""


class SlippedBy(GroupEvent, frozen=True, tag="slipped-by"):
    tone = "good"
    watchers: tuple[Noun, ...]
    manner: str = "idle"
    """`seeking` if they are in the crew's zone, looking for someone, and `ducked` if the crew there are not hiding."""


class PassedOver(GroupEvent, frozen=True, tag="passed-over"):
    tone = "good"


class AnotherPassedOver(GroupEvent, frozen=True, tag="another-passed-over"):
    """An unseen enemy misses them just after another has found them."""

    tone = "good"


class LostTrack(GroupEvent, frozen=True, tag="lost-track"):
    tone = "good"
    watchers: tuple[Noun, ...]


class Discovered(GroupEvent, frozen=True, tag="discovered"):
    tone = "danger"
    watcher: Noun
    when: str = ""
    """`later` if it has already missed them in this Turn."""


class HeldBack(ActorEvent, frozen=True, tag="held-back"):
    """It has found the crew, but they get a decision before it attacks."""


class AlarmRaised(ActorEvent, frozen=True, tag="alarm-raised"):
    tone = "danger"


class SlippedOff(ZoneEvent, frozen=True, tag="slipped-off"): ...


class Crept(Event, frozen=True, tag="crept"):
    tone = "danger"
    target: Noun


class Pounced(TargetEvent, frozen=True, tag="pounced"):
    tone = "danger"
