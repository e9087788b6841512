from .narrator import Line as Line, Narrator as Narrator
from .page import FIRST_SIGHT as FIRST_SIGHT
from .storyteller import (
    DiceShown as DiceShown,
    Person as Person,
    Storyteller as Storyteller,
    Style as Style,
    story_of as story_of,
)
