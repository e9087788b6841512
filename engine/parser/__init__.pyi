from .completion import complete as complete
from .context import (
    Asked as Asked,
    Context as Context,
    is_follow_up as is_follow_up,
    is_grave as is_grave,
    is_heard_here as is_heard_here,
)
from .duplicate_labels import told_apart as told_apart
from .intents import (
    Answers as Answers,
    Command as Command,
    Incomplete as Incomplete,
    Intent as Intent,
    LookAt as LookAt,
    Remark as Remark,
    Travel as Travel,
    Which as Which,
    Wondering as Wondering,
)
from .lexicon import lexicon_of as lexicon_of, words_of as words_of
from .memory import Memory as Memory
from .parser import Parser as Parser
from .questions import is_question as is_question
