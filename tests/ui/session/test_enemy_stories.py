"""The enemies' side of a finished game, in the debrief and its frames."""

import pytest

from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.narration.narrator import Narrator
from engine.rulesets.registry import RULESETS
from engine.world.noise import make_noise
from tests.harness import Play
from tests.ships import DEADLINE, foe, ship, trigger
from ui.session.host.debrief import debrief_of
from ui.session.seat.debrief import map_changes, summary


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
