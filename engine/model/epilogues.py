"""Models of what characters remember, and of what is said of them when the game is over."""

from typing import Annotated, Literal

from engine.model.conditions import Condition
from engine.model.fields import CrewRef, Text, model, refers_to
from engine.model.speech import Temperament

Experience = Literal[
    "met",
    "wounded",
    "panicked",
    "downed",
    "died",
    "killed",
    "lost",
    "rescued",
    "was-rescued",
    "abandoned",
    "was-abandoned",
    "errand",
    "refused",
    "achieved",
]
Fate = Literal["survived", "dying", "left", "lost", "dead", "turned", "gone"]


@model
class PastExperience:
    """Something that a character remembers from before the game."""

    what: Experience
    """What befell them."""
    about: CrewRef | None = None
    """The other character in it."""


@model
class CharacterEpilogue:
    """The last word on a character, in the debrief. Each gets the first that fits, and no two get the same one."""

    text: Text
    """It follows the game's own account of what they did. `{who}` and `{zone}` are filled in, as are variables."""
    who: CrewRef | None = None
    """Only for this character. Those that name one are tried first."""
    fate: Fate = "survived"
    """Only for this fate: `dying` is down at the end, `left` is outside the ending's `safe` zones, and `lost` is alive
    when the game is lost."""
    ending: Annotated[str, refers_to("endings")] | None = None
    """Only after this ending."""
    temperament: Temperament | None = None
    """Only for a character of this temperament."""
    when: Condition | None = None
    """Only if this holds. Here `who`, `visited` and `has` refer to the character."""
