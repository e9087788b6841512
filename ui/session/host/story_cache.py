"""Where the story of the latest game to be closed had got to, so that resuming it need not tell its whole log."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path

import msgspec

import engine
from engine.core import LANGUAGES, Cache, stamps_under
from saves.listing import story_cache_file
from ui.locales import LOCALES
from ui.session.host.log_paragraphs import Mark, Story
from ui.session.host.transcript import Told

_SHORT_LOG = 100
"""In entries. Telling so few is as quick as looking for a mark."""


def keep(stories: Iterable[tuple[Story, int]]) -> None:
    """Each story comes with the first line that its screen may need."""
    marks = {
        _key(story, story.log[: mark.place]): mark
        for story, line in stories
        if _is_worth_it(story, story.log) and (mark := story.mark_before(line))
    }
    if marks:
        _cache().write(marks)


def recall(story: Story, log: Sequence[Told]) -> None:
    marks = _cache().read() if _is_worth_it(story, log) else None
    for key, mark in (marks or {}).items():
        if mark.starts_passage_of(log) and key == _key(story, log[: mark.place]):
            story.start_at(mark, log)
            return


def _is_worth_it(story: Story, log: Sequence[Told]) -> bool:
    """Other languages have messages of the user's, which the cache is not keyed on."""
    return len(log) > _SHORT_LOG and {story.narrator.language, story.adventure.scenario.language} <= {*LANGUAGES}


def _key(story: Story, told: Sequence[Told]) -> str:
    depends_on = story.adventure.document, story.narrator.language, story.style, told
    return blake2b(msgspec.json.encode(depends_on)).hexdigest()


def _cache() -> Cache[dict[str, Mark]]:
    folders = (Path(engine.__file__).parent, Path(__file__).parent, LOCALES)
    program = [stamps_under(folder, (".py", ".ftl", ".toml")) for folder in folders]
    return Cache(story_cache_file(), dict[str, Mark], program)
