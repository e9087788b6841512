import pytest

from engine.core.ids import LANGUAGES
from engine.words.catalogue import catalogue
from engine.words.patterns import Patterns
from ui.words import WORDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_message_reads_as_fluent_would_read_it(language):
    messages = catalogue(language, WORDS)
    fluent, plain = (
        Patterns(language, messages.sources),
        [key for key, text in messages.sources.items() if "{" not in text],
    )
    assert len(plain) > 100
    assert {key: messages.format(key, {}) for key in plain} == {key: fluent.format(key, {}, 0) for key in plain}
