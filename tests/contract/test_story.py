"""The story of whole games: it is well formed, it seldom repeats itself, and it holds only what its reader was told."""

import re
from functools import cache

import msgspec
import pytest

from engine.core.ids import LANGUAGES
from engine.narration.beats import beats_in
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of
from engine.narration.style import Style
from engine.rulesets.registry import RULESETS, rulebook
from engine.text.catalogues import catalogue
from tests.bench.narration import MOST_READINGS, MOST_REPEATS, Measures, nouns_of, play
from tests.contract.games import GAMES, adventure

BROKEN = re.compile(
    r"[<>|\ufffd\ue000-\ue003]| [,.]|,,|\b(the|a) (the|a)\b|(?<!of )\byou (is|has|does)\b|\b(de|a) el [a-z]", re.I
)


@cache
def batches(name):
    return play(adventure(name), 5)


def told(name, language="en", style=None, given=None):
    storyteller = Storyteller(Narrator(language, adventure(name)), adventure(name), style)
    return [storyteller.tell(batch) for batch in given or batches(name)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_few_sentences_repeat(name, language):
    measures = Measures()
    measures.add(adventure(name), batches(name), language)
    assert measures.repeats[0] <= MOST_REPEATS
    assert measures.most_readings <= MOST_READINGS


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_no_sentence_is_broken_in_the_second_person(name, language):
    paragraphs = [one for lines in told(name, language, Style("second")) for one in story_of(lines)]
    assert [one for one in paragraphs if BROKEN.search(one)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_every_sentence_opens_with_a_capital(name, language):
    texts = [line.text for lines in told(name, language, Style(dice="all")) for line in lines]
    assert [one for one in texts if re.search(r"(^|[^.A-Z]\. )[a-záéíóúñ]", one)] == []


@pytest.mark.parametrize("name", GAMES)
def test_telling_changes_no_event_and_names_no_creature_before_an_event_does(name):
    before, narrator, known = msgspec.json.encode(batches(name)), Narrator("en", adventure(name)), ""
    named = {noun for batch in batches(name) for entry in batch for noun in nouns_of(entry.phrase)}
    creatures = {narrator.say(noun) for noun in named if noun.section == "actors" and noun.id}
    for batch, lines in zip(batches(name), told(name, style=Style(dice="all")), strict=True):
        known += " ".join(narrator.line(entry).text for entry in batch).lower()
        known += " ".join(narrator.say(noun) for entry in batch for noun in nouns_of(entry.phrase)).lower()
        text = " ".join(line.text for line in lines).lower()
        assert [one for one in creatures if re.search(rf"\bthe {re.escape(one)}\b", text) and one not in known] == []
    assert msgspec.json.encode(batches(name)) == before


@pytest.mark.parametrize("name", GAMES)
def test_the_story_does_not_depend_on_how_much_happened_out_of_sight(name):
    """A step's number counts the hidden entries before it."""
    shifted = [[msgspec.structs.replace(entry, step=entry.step * 3 + 7) for entry in batch] for batch in batches(name)]
    assert told(name, given=shifted) == told(name)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_beat_and_wording_is_for_a_message_that_exists(ruleset):
    folder = rulebook(ruleset).locales
    keys = catalogue("en", folder).sources
    wordings = [key.partition("-")[2] for key in keys if key.startswith(("told-", "extra-", "only-", "figure-"))]
    prefixes = [{"-".join(key.split("-")[:end]) for end in range(1, 6)} for key in (*beats_in(folder), *wordings)]
    assert [max(found, key=len) for found in prefixes if found.isdisjoint(keys)] == []
