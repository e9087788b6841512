"""Any play ends, every option offered is accepted, and all of it can be put into words."""

from itertools import islice

import msgspec
import pytest

from engine.core.errors import AnswerError
from engine.core.ids import LANGUAGES
from engine.core.phrases import Noun, Phrase, Prose
from engine.game.game import Game
from engine.narration.narrator import Narrator
from tests.contract.games import GAMES, adventure, answers, assert_sound, sampled, screen


def sayables(value):
    if isinstance(value, Noun | Phrase | Prose):
        yield value
    elif isinstance(value, tuple | msgspec.Struct):
        for part in value if isinstance(value, tuple) else msgspec.structs.astuple(value):
            yield from sayables(part)


@pytest.mark.parametrize("bot", ["random", "careful"])
@pytest.mark.parametrize("name", GAMES)
def test_any_play_ends(name, bot):
    for seed in range(2):
        game = Game.new(adventure(name), seed=seed, players=1 + seed % 2, saveable=False)
        for picks in answers(game, bot, seed):
            assert_sound(game)
            game.answer(*picks)
        assert game.result.ending in ("all-dead", *game.adventure.scenario.endings)


@pytest.mark.parametrize("name", GAMES)
def test_every_option_is_accepted(name):
    game, tried = Game.new(adventure(name), seed=3), set()
    for picks in islice(answers(game, "random", 3), 250):
        question = game.question
        for option in question.options if question.min <= 1 else ():
            if (key := (question.kind, option.verb, option.thing, option.zone)) not in tried:
                tried.add(key)
                twin = Game.resume(game.adventure, game.progress, game.journal)
                twin.answer(option.id)
                assert twin.result or (twin.question.seat, twin.question.id) != (question.seat, question.id)
        game.answer(*picks)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_all_that_a_seat_is_given_has_words(name, language):
    narrator, said = Narrator(language, adventure(name)), set()
    game = Game.new(adventure(name), seed=5, players=2, saveable=False)
    for picks, due in sampled(game, "careful", 5):
        if due:
            lines, _ = screen(game, language)
            fresh = {code: one for one in sayables(game.view()) if (code := msgspec.json.encode(one)) not in said}
            said |= fresh.keys()
            assert all(line.strip() for line in (*lines, *map(narrator.say, fresh.values())))
        game.answer(*picks)
    assert all(narrator.line(entry).text for entry in game.journal if entry.audience)
    assert game.journal[-1].phrase.key == "ended"


@pytest.mark.parametrize("name", GAMES)
def test_a_bad_answer_changes_nothing(name):
    game = Game.new(adventure(name))
    before, first = (screen(game), game.progress), game.question.options[0].id
    for picks in (["no-such-thing"], [], [first, first], *([no.id] for no in game.question.refusals)):
        with pytest.raises(AnswerError):
            game.answer(*picks)
    assert (screen(game), game.progress) == before
