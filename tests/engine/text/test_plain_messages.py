import re

import pytest

from engine.core.ids import LANGUAGES
from engine.text.catalogues import catalogue
from engine.text.fluent_formatter import Patterns
from ui.locales import LOCALES


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plain_message_reads_as_fluent_would_read_it(language):
    messages = catalogue(language, LOCALES)
    fluent = Patterns(language, messages.messages)
    plain = {
        key: text for key, text in messages.sources.items() if text.count("{") == text.count("{ $") and "->" not in text
    }
    assert len(plain) > 400
    for key, text in plain.items():
        for value in (" a { $b } ", 999, 12345):
            args = dict.fromkeys(re.findall(r"\$(\w+)", text), value)
            assert messages.format(key, args) == fluent.format(key, args, 0)
