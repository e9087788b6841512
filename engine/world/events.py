"""Events of movement, sight, sound, doors, gear and death."""

from engine.core import ActorEvent, Event, GroupEvent, ItemEvent, Noun, Prose, TargetEvent, ZoneEvent


class Moved(GroupEvent, frozen=True, tag="moved"):
    zone: Noun
    manner: str


class Arrived(Event, frozen=True, tag="arrived"):
    tone = "place"
    zone: Noun


class Described(Event, frozen=True, tag="described"):
    text: Prose


class Noticed(Event, frozen=True, tag="noticed"):
    what: tuple[Noun, ...]


class Gloom(Event, frozen=True, tag="gloom"):
    tone = "mechanics"
    feature: str


class Sighted(GroupEvent, frozen=True, tag="sighted"):
    tone = "danger"
    zone: Noun
    status: str
    newcomer: str = ""
    """`yes` for a stranger of a known kind, so that the story does not list it with those whom the crew have met."""


class WalkedIn(GroupEvent, frozen=True, tag="walked-in"):
    """An enemy of a known kind, or a companion on an errand, comes into sight by entering the players' zone."""

    tone = "danger"
    origin: Noun


class DoorChanged(ActorEvent, frozen=True, tag="door-changed"):
    kind: str
    zone: Noun
    change: str


class DoorMoved(Event, frozen=True, tag="door-moved"):
    tone = "cue"
    kind: str
    zone: Noun
    state: str


class Heard(Event, frozen=True, tag="heard"):
    tone = "cue"
    sound: str
    toward: Noun
    distance: str
    own: Prose | str = ""
    """The NPC's own text, when `sound` is `own`."""


class Ping(ActorEvent, frozen=True, tag="ping"):
    tone = "cue"
    zones: tuple[Noun, ...]


class PingBesides(Ping, frozen=True, tag="ping-besides"):
    """It shows no blip, though an enemy is in sight."""


class Reconsidered(ActorEvent, frozen=True, tag="reconsidered"): ...


class SignFound(Event, frozen=True, tag="sign-found"):
    tone = "cue"
    kind: str
    toward: Noun
    age: str
    own: Prose | str = ""
    """The creature's own text, when `kind` is `own`."""


class SoundMoved(Event, frozen=True, tag="sound-moved"):
    """Something unseen has `left` the crew's zone for `toward`, or `come` there when they would not expect it.

    `other-near` and `other-far` are for one whose sound could be taken for that of a like enemy in the crew's zone.
    """

    how: str
    toward: Noun


class BodySeen(Event, frozen=True, tag="body-seen"):
    dead: tuple[Noun, ...]


class LeftBehind(GroupEvent, frozen=True, tag="left-behind"): ...


class StillDown(GroupEvent, frozen=True, tag="still-down"): ...


class PaidNoHeed(ActorEvent, frozen=True, tag="paid-no-heed"):
    mood: str


class ComradeFound(TargetEvent, frozen=True, tag="comrade-found"):
    state: str
    """`captive` or `fallen`."""


class BystanderIgnored(ActorEvent, frozen=True, tag="bystander-ignored"):
    others: tuple[Noun, ...]


class BlipUnexplained(Event, frozen=True, tag="blip-unexplained"): ...


class Took(ItemEvent, frozen=True, tag="took"):
    which: str = "sole"
    """With another of its kind about: `own` if they had dropped it, `dropped` if a friend had, or else `alike`."""
    owner: tuple[Noun, ...] = ()
    """Whoever let it fall."""


class Dropped(ItemEvent, frozen=True, tag="dropped"):
    which: str = "sole"


class Handed(ItemEvent, frozen=True, tag="handed"):
    target: Noun


class TookFrom(ItemEvent, frozen=True, tag="took-from"):
    """`target` is in no state to hand it over."""

    target: Noun


class LampSwitched(ItemEvent, frozen=True, tag="lamp-switched"):
    state: str


class Died(ActorEvent, frozen=True, tag="died"):
    tone = "danger"
    cause: str


class TookOver(ActorEvent, frozen=True, tag="took-over"):
    tone = "tip"


class TookOverFallen(TookOver, frozen=True, tag="took-over-fallen"): ...


class Reappeared(ZoneEvent, frozen=True, tag="reappeared"):
    """A companion is back in contact after an errand."""

    how: str


class FoundMissing(Event, frozen=True, tag="found-missing"):
    item: Noun
