from .items import nouns_in as nouns_in
from .narrator import Line as Line, Narrator as Narrator
from .paragraphs import FIRST_SIGHT as FIRST_SIGHT
from .storyteller import Storyteller as Storyteller, story_of as story_of
from .style import DiceShown as DiceShown, Person as Person, Style as Style
