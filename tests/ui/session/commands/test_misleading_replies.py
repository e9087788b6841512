"""Lines that can do nothing, and whose reply must not be about something else."""

import pytest

from engine.core import BulkheadError
from tests.ui.parsing import understand
from tests.ui.phrasings.situations import playing_from


@pytest.mark.parametrize(
    ("situation", "language", "line", "expected"),
    [
        ("block", "en", "run away", "There is a question to answer first."),
        ("block", "es", "huye", "Antes hay que contestar una pregunta."),
        ("mess", "en", "light fire", "light fire"),
        ("mess", "es", "despegar", "despegar"),
    ],
)
def test_the_reply_is_about_what_was_typed(situation, language, line, expected):
    session = playing_from(situation, language)
    with pytest.raises(BulkheadError) as refusal:
        understand(session, line)
    assert expected.lower() in session.narrator.say(refusal.value.phrase).lower()
