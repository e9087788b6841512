from .cache import Cache as Cache, stamps_under as stamps_under
from .errors import AnswerError as AnswerError, BulkheadError as BulkheadError
from .events import Entry as Entry, Tone as Tone
from .ids import (
    DIFFICULTIES as DIFFICULTIES,
    LANGUAGES as LANGUAGES,
    ActorId as ActorId,
    Difficulty as Difficulty,
    Language as Language,
    Outcome as Outcome,
    SeatId as SeatId,
    ZoneId as ZoneId,
)
from .languages import (
    bundled_language as bundled_language,
    language_code as language_code,
    language_name as language_name,
)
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
from .prompts import Option as Option, Purpose as Purpose, checked_picks as checked_picks
from .seeded_random import SeededRandom as SeededRandom
from .shell import command_line as command_line, fed_from as fed_from, quote as quote
