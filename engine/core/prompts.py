"""Prompts, options and questions: how a rule asks a player or the AI for a decision."""

from collections.abc import Awaitable, Callable, Generator, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from types import coroutine
from typing import Generic, ParamSpec, TypeAlias, TypeVar

from msgspec import Struct

from engine.core.errors import AnswerError
from engine.core.ids import ActorId, SeatId, ThingId, ZoneId
from engine.core.phrases import Phrase

P = ParamSpec("P")
T = TypeVar("T")
U = TypeVar("U")


class Purpose(StrEnum):
    """What an option is for, in terms that hold in any rule set. The AI chooses by these alone."""

    MOVE = auto()  # into `zone`
    OPEN = auto()  # the way to `zone`, by hand, key, skill or force
    SHUT = auto()  # the way to `zone`: shutting, locking, welding
    PEEK = auto()  # into `zone`
    APPROACH = auto()  # come within arm's reach of `target`
    WITHDRAW = auto()  # get out of an enemy's reach
    ATTACK = auto()  # `target`
    FINISH = auto()  # attack a helpless `target`
    BETRAY = auto()  # act against one's own side
    READY = auto()  # what must come before anything else: stand, draw, reload, break free, suit up
    PREPARE = auto()  # improve the attack that can follow in this turn
    DEFEND = auto()  # cover, guard, overwatch
    TREAT = auto()  # the wounds of `target`
    CALM = auto()  # the panic of `target`
    REST = auto()
    SCAN = auto()
    HIDE = auto()
    SEARCH = auto()
    LURE = auto()  # make a noise in `zone`
    CONTROL = auto()  # one operation of the console `thing`
    RIG = auto()  # a trap or tool: the device of the kind `thing`, or one that acts on `zone`
    EXAMINE = auto()  # `thing`
    USE = auto()  # `thing`
    TAKE = auto()  # the item `thing`
    TALK = auto()  # to `target`, about the topic `thing`
    COVERT = auto()  # something that other players are not told of
    TRUST = auto()  # search or accuse `target`, or go off the air
    PACE = auto()
    ORDER = auto()
    WAIT = auto()  # end the turn in a fight, or the stealth Turn
    OTHER = auto()


class Odds(Struct, frozen=True):
    chance: float
    pool: Phrase
    """What will be rolled, in a few words."""


class _Terms(Struct, kw_only=True):
    """The keyword fields of an option. It is a struct because a game makes thousands, and those are built in C."""

    purpose: Purpose = Purpose.OTHER
    target: ActorId | None = None
    zone: ZoneId | None = None
    thing: ThingId | None = None
    cost: Phrase | None = None
    odds: Callable[[], Odds] | None = None
    """A function, so that the odds are computed only when shown."""
    merit: float = 0
    """The rule set's advice: higher is better within a purpose or a follow-up question. Below 0 is unwise."""
    minor: bool = False
    """Rarely needed, so a menu may hide it."""
    secret: bool = False
    """Whether it exists only because of a secret, and so is left off a shared screen."""
    obvious: bool = False
    """It is a follow-up's one sensible answer, and is given for a player who has not said `ask me`."""


class Option(_Terms):
    """Its `id` is `verb` or `verb:object`. The parser finds it by that verb and by the nouns of its label."""

    id: str
    label: Phrase

    @property
    def verb(self) -> str:
        return self.id.partition(":")[0]


class Offer(Option, Generic[T]):
    """An option, with what the asking rule gets back when it is picked."""

    value: T

    def instead(self, value: U, cost: Phrase | None) -> "Offer[U]":
        """A copy with another value and cost. Unlike `replace`, it may change the type of the value."""
        return Offer(
            self.id,
            self.label,
            value,
            purpose=self.purpose,
            target=self.target,
            zone=self.zone,
            thing=self.thing,
            cost=cost,
            odds=self.odds,
            merit=self.merit,
            minor=self.minor,
            secret=self.secret,
            obvious=self.obvious,
        )


class Refusal(Struct, frozen=True, gc=False):
    """An action that a player might try but cannot take now, with the reason."""

    id: str
    label: Phrase
    reason: Phrase


Deed: TypeAlias = Callable[[], Awaitable[None]]
Action: TypeAlias = Offer[Deed] | Refusal


@dataclass(slots=True)
class Prompt(Generic[T]):
    """Awaiting a prompt suspends the step until `min` to `max` of its offers are picked."""

    actor: ActorId
    kind: str
    """`turn` in stealth and `action` in a fight. Any other kind is a follow-up question."""
    text: Phrase
    offers: Sequence[Offer[T]]
    refusals: Sequence[Refusal] = ()
    min: int = 1
    max: int = 1
    unlisted: Callable[[], Sequence[Offer[T]]] = tuple
    """Further offers, which no menu shows and no bot picks. A function, so that they cost nothing until asked for."""
    always: bool = False
    """Ask it even if it has only one answer, so that the player has time to read."""
    also_for: Sequence[ActorId] = ()
    """Those who will be asked the same next, as in a vote."""

    def put_to(self, seat: SeatId, id_: int) -> "Question":
        terms = (self.text, self.offers, self.refusals, self.min, self.max, self.unlisted, self.also_for)
        return Question(id_, seat, self.actor, self.kind, *terms)

    @coroutine
    def picked(self) -> Generator["Prompt[T]", list[int], Sequence[Offer[T]]]:
        """Await this for the picked offers themselves, rather than their values."""
        if self.min == len(self.offers) and not self.always:  # nobody is asked a question with one answer
            return self.offers
        picks = yield self
        offers = [*self.offers, *self.unlisted()] if picks and max(picks) >= len(self.offers) else self.offers
        return [offers[pick] for pick in picks]

    def __await__(self) -> Generator["Prompt[T]", list[int], list[T]]:
        offers = yield from self.picked()
        return [offer.value for offer in offers]


@dataclass(slots=True)  # not frozen, which would make it five times as slow to build
class Question:
    """A prompt as its seat receives it."""

    id: int
    seat: SeatId
    actor: ActorId
    kind: str
    text: Phrase
    options: Sequence[Option]
    refusals: Sequence[Refusal]
    min: int
    max: int
    unlisted: Callable[[], Sequence[Option]] = field(default=tuple, compare=False)
    also_for: Sequence[ActorId] = ()


def checked_picks(question: Question, picks: Sequence[str]) -> list[Option]:
    """The options with these ids. Raises `AnswerError` if they do not answer the question."""
    options, positions = find_picks(question, picks)
    return [options[position] for position in positions]


def find_picks(question: Question, picks: Sequence[str]) -> tuple[Sequence[Option], list[int]]:
    """The options, followed by the unlisted ones if a pick needs them, and each pick's position among those."""
    options, positions = question.options, []
    ids = [option.id for option in options]
    for pick in picks:
        if pick not in ids and options is question.options:
            options = [*options, *question.unlisted()]
            ids = [option.id for option in options]
        if pick not in ids:
            if refusal := next((refusal for refusal in question.refusals if refusal.id == pick), None):
                raise AnswerError("error-refused", reason=refusal.reason)
            raise AnswerError("error-no-such-option", pick=pick)
        positions.append(ids.index(pick))
    if len(set(picks)) != len(picks) or not question.min <= len(picks) <= question.max:
        raise AnswerError("error-pick-count", min=question.min, max=question.max)
    return options, positions


async def choose(actor: ActorId, kind: str, text: Phrase, choices: Iterable[Offer[T] | Refusal]) -> T:
    return (await one_of(actor, kind, text, choices))[0]


def one_of(
    actor: ActorId,
    kind: str,
    text: Phrase,
    choices: Iterable[Offer[T] | Refusal],
    unlisted: Callable[[], Sequence[Offer[T]]] = tuple,
) -> Prompt[T]:
    """A prompt for exactly one choice. If several share an id, as two of the same item do, the first is kept."""
    offers: dict[str, Offer[T]] = {}
    refusals: list[Refusal] = []
    for choice in choices:
        if not isinstance(choice, Offer):
            refusals.append(choice)
        elif choice.id not in offers:
            offers[choice.id] = choice
    return Prompt(actor, kind, text, list(offers.values()), refusals, unlisted=unlisted)


def at_once(change: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> Deed:
    """Wraps a plain function as an action's coroutine, for actions that ask no questions."""

    async def deed() -> None:
        change(*args, **kwargs)

    return deed
