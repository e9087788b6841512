from .cache import (
    Cache as Cache,
    Stamp as Stamp,
    beside as beside,
    library_files as library_files,
    stamps as stamps,
    stamps_under as stamps_under,
)
from .dice import Dice as Dice, Rolled as Rolled
from .driver import Step as Step, advance as advance
from .errors import AnswerError as AnswerError, BulkheadError as BulkheadError, StoryError as StoryError
from .events import (
    ActorEvent as ActorEvent,
    Cause as Cause,
    Entry as Entry,
    Event as Event,
    GroupEvent as GroupEvent,
    ItemEvent as ItemEvent,
    TargetEvent as TargetEvent,
    Tone as Tone,
    ZoneEvent as ZoneEvent,
)
from .ids import (
    DIFFICULTIES as DIFFICULTIES,
    LANGUAGES as LANGUAGES,
    ActorId as ActorId,
    Difficulty as Difficulty,
    ItemId as ItemId,
    Language as Language,
    Outcome as Outcome,
    SeatId as SeatId,
    ThingId as ThingId,
    ZoneId as ZoneId,
    kind_of as kind_of,
)
from .languages import (
    base_language as base_language,
    bundled_language as bundled_language,
    language_code as language_code,
    language_name as language_name,
)
from .masking import actors_in as actors_in, masked as masked
from .phrases import (
    SOMETHING as SOMETHING,
    Die as Die,
    Faces as Faces,
    Noun as Noun,
    Phrase as Phrase,
    Prose as Prose,
    Sayable as Sayable,
    Word as Word,
    place as place,
    say as say,
)
from .prompts import (
    Action as Action,
    Deed as Deed,
    Odds as Odds,
    Offer as Offer,
    Option as Option,
    Prompt as Prompt,
    Purpose as Purpose,
    Question as Question,
    Refusal as Refusal,
    at_once as at_once,
    checked_picks as checked_picks,
    choose as choose,
    find_picks as find_picks,
    one_of as one_of,
)
from .seeded_random import SeededRandom as SeededRandom
from .shell import command_line as command_line, fed_from as fed_from, quote as quote
from .user_folder import home as home
