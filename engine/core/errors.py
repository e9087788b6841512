"""The errors that are shown to users."""

from engine.core.phrases import Phrase, Word


class BulkheadError(Exception):
    """An error shown to the user in their own language, without a traceback."""

    def __init__(self, key: str, /, **args: Word) -> None:
        super().__init__(key, args)
        self.phrase = Phrase(key, args)


class AnswerError(BulkheadError):
    """The answer does not fit the waiting question. Nothing has changed."""


class StoryError(BulkheadError):
    """The scenario cannot continue from this answer. The game is rolled back to before it."""
