import random
import re

import pytest

from engine.core.ids import LANGUAGES
from engine.rulesets.registry import RULESETS, rulebook
from engine.text.bundled_formatter import BundledFormatter, NeedsFluentError
from engine.text.catalogues import Catalogue, catalogue
from engine.text.fluent_formatter import Patterns
from engine.text.fluent_reader import parse
from ui.locales import LOCALES


def with_references(key, messages):
    return messages[key].source + "".join(with_references(other, messages) for other in messages[key].references)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_bundled_message_reads_as_fluent_would_read_it(language):
    messages = catalogue(language, LOCALES, *(rulebook(ruleset).locales for ruleset in RULESETS)).messages
    quick, fluent, dice = BundledFormatter(messages), Patterns(language, messages), random.Random(1)
    for key in messages:
        source = with_references(key, messages)
        keys = [int(one) if one.lstrip("-").isdigit() else one for one in re.findall(r"\[([\w-]+)\]", source)]
        values = [*keys, *keys, "¿a { $b } ", "\ue000pozo", 0, 1, -1, 999]
        for variant in range(1 + source.count("\n    .") + 2 * len(keys)):
            args = {name: dice.choice(values) for name in re.findall(r"\$([\w-]+)", source)}
            assert quick.format(key, args, variant) == fluent.format(key, args, variant), (key, args)


@pytest.mark.parametrize(
    ("source", "args", "text"),
    [
        ("a = { $n }", {"n": 12345}, "12,345"),
        ("a = { $n }", {"n": 0.5}, "0.5"),
        ("a = { NUMBER($n, minimumFractionDigits: 1) }", {"n": 2}, "2.0"),
        ("-ship = tug\na = On the { -ship }", {}, "On the tug"),
        ("a =\n    .first = One", {}, "One"),
    ],
)
def test_anything_unusual_is_left_to_fluent(source, args, text):
    with pytest.raises(NeedsFluentError):
        BundledFormatter(parse(source)).format("a", args)
    assert Catalogue("en", parse(source)).format("a", args) == text


def test_a_missing_argument_is_an_error():
    with pytest.raises(LookupError, match="who"):
        Catalogue("en", parse("a = { $who }")).format("a", {})
