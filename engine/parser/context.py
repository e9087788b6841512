"""All that the parser is told about the moment at which a line is typed."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from engine.core import ActorId, Option, Phrase, Prose, Purpose, Refusal, ThingId
from engine.narration.narrator import Narrator
from engine.story.verb_responses import Reply
from engine.world.view import View

HOSTILE = (Purpose.ATTACK, Purpose.FINISH, Purpose.BETRAY)


@dataclass(frozen=True, slots=True)
class Asked:
    """The question that is waiting."""

    kind: str
    text: Phrase
    options: Mapping[int, Option]
    """By the numbers that the player sees, rising."""
    refusals: Sequence[Refusal]
    min: int
    max: int
    unlisted: Callable[[], Sequence[Option]] = tuple


@dataclass(frozen=True, slots=True)
class Context:
    narrator: Narrator
    view: View
    question: Asked | None
    """`None` once the game is over."""
    roles: Mapping[ActorId, Prose]
    keypads: Collection[ThingId]
    tasks: Mapping[ThingId, Prose | None]
    """The usable things of the zones visited, each with its author's label."""
    log: Callable[[], Iterable[Phrase]]
    """What the game has lately printed."""
    replies: Callable[[], Sequence[Reply]] = tuple


def is_follow_up(kind: str) -> bool:
    """Whether a question of this kind can only be answered: nothing else can be done meanwhile."""
    return kind not in ("turn", "action")


def is_grave(option: Option, view: View) -> bool:
    """Whether it harms someone who is no enemy."""
    friends = (*(mate.id for mate in view.crew), *(other.id for other in view.contacts if not other.hostile))
    return option.purpose in HOSTILE and option.target in friends and (option.minor or option.purpose is Purpose.BETRAY)


def is_heard_here(view: View) -> bool:
    """Whether something has just been heard in this very zone, and cannot be seen."""
    heard = any(sound.zone == view.zone and sound.age <= 1 for sound in view.sounds)
    return view.mode == "stealth" and heard and not any(one.in_sight and one.hostile for one in view.contacts)
