"""The enemies' side of a finished game, in the debrief and its frames."""

import pytest

from engine.core.events import Entry
from engine.core.ids import LANGUAGES
from engine.core.phrases import Noun, say
from engine.game.game import Game
from engine.narration import Line
from engine.narration.narrator import Narrator
from engine.rulesets.registry import RULESETS
from engine.world.noise import make_noise
from tests.harness import Play
from tests.ships import DEADLINE, foe, ship, trigger
from ui.session.host.debrief import debrief_of
from ui.session.host.enemy_stories import enemy_stories, worth_telling
from ui.session.seat.debrief import Frame, Position, map_changes, summary


def finished(ruleset):
    """The beast hears Ana through a welded door in Turn 2, and the vault burns from Turn 3."""
    fire = trigger("fire", "turn-started", '{ ignite = "vault" }', 'when = "turn == 3"')
    beast = foe("berth", "forces_doors = false", ruleset=ruleset, behaviour="guard")
    text = ship(DEADLINE + fire + beast, ruleset=ruleset, start="mess", doors={"store": 'state = "locked"'})
    play = Play(text.replace("[npcs.beast]", "[director]\nenabled = false\n[npcs.beast]"))
    play.pick("go:hold", "shut:mess")
    with play.editing() as world:
        world.door(world.zone_map.borders["mess"]["hold"]).state = "welded"
        world.actors["beast"].zone = world.actors["beast"].mind.home = "mess"
    with play.pick("wait").editing() as world:
        make_noise(world, "hold", "ordinary", "clatter")
    while play.question:
        play.pick("wait")
    return play


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_frame_has_the_reasons_doors_and_hazards_of_its_turn(ruleset):
    play = finished(ruleset)
    debrief = debrief_of(play.game, play.narrator)
    first, second, third = debrief.frames[:3]
    doors = dict(zip((border.between for border in debrief.borders), first.doors, strict=True))
    assert (doors["mess", "hold"], doors["spine", "store"], doors["hold", "plant"]) == ("welded", "locked", "open")
    assert any("there was a noise in" in line.text for line in second.thoughts)
    assert (second.hazards, third.hazards[0].zone, third.hazards[0].air) == ((), "vault", "fire")
    assert "map-hazard" in [change.key for change in map_changes(debrief, second, third)]
    assert [line.key for line in debrief.enemies[0].lines][:1] == ["story-leads"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_summary_tells_what_led_each_enemy(language):
    play = finished("year-zero")
    narrator = Narrator(language, play.adventure)
    text = " ".join(map(narrator.say, summary(debrief_of(play.game, narrator))))
    assert {"en": "Followed one noise.", "es": "Siguió un ruido."}[language] in text


def test_a_game_with_no_record_of_its_doors_is_replayed_without_them():
    play = finished("year-zero")
    journal = [entry for entry in play.game.journal if entry.phrase.key != "map-state"]
    debrief = debrief_of(Game.resume(play.adventure, play.game.progress, journal), play.narrator)
    assert {frame.doors for frame in debrief.frames} == {()}
    assert not list(map_changes(debrief, *debrief.frames[:2]))


BEAST, TWIN, ANA = (Noun("actors", id_) for id_ in ("beast", "beast#2", "ana"))


def thought(key, who=BEAST, **args):
    return Entry(say(key, who=who, **args), ())


def frame(turn, state="prowling", lines=()):
    foes = (Position(who, "mess", False, True, say("mind-state", state=state)) for who in (BEAST, TWIN))
    return Frame(turn, (Position(ANA, "spine", True, False), *foes), lines)


def test_a_turn_with_a_search_keeps_the_cause_of_a_lesson_that_came_from_something_else():
    search, door = thought("encounter-ended", outcome="found"), thought("experienced", what="shut-door")
    implied = [thought("experienced", what="found-hider"), thought("mind-changed", reason=say("reason-fighting"))]
    assert worth_telling([search, *implied, door], {BEAST}) == [search, door]


def test_a_second_of_a_kind_has_a_story_only_if_it_searched_for_someone():
    noises = [thought("mind-changed", who, reason=say("reason-noise")) for who in (BEAST, BEAST, BEAST, TWIN)]
    search = thought("encounter-ended", TWIN, outcome="found")
    assert [story.who for story in enemy_stories(noises, [frame(1)], ())] == [BEAST]
    assert [story.who for story in enemy_stories([*noises, search], [frame(1)], ())] == [BEAST, TWIN]


def test_a_near_miss_is_not_of_one_that_was_just_heard_or_is_running_away():
    play = finished("year-zero")
    ways = debrief_of(play.game, play.narrator).borders
    frames = [frame(1, lines=(Line("heard", "", "cue"),)), frame(2), frame(3, "retreating"), frame(4)]
    (story,) = enemy_stories([thought("mind-changed", reason=say("reason-noise"))], frames, ways)
    assert [line.args["turn"] for line in story.lines if line.key == "story-nearest"] == [4]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_turn_has_one_frame(ruleset):
    play = finished(ruleset)
    last = next(entry for entry in reversed(play.game.journal) if entry.phrase.key == "whereabouts")
    game = Game.resume(play.adventure, play.game.progress, [*play.game.journal, last])
    assert [one.turn for one in debrief_of(game, play.narrator).frames] == list(range(1, 13))
