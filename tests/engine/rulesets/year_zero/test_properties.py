"""Random play on a ship where everything goes wrong."""

from functools import cache
from itertools import takewhile
from random import Random

import pytest
from hypothesis import given, strategies

from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.narration.narrator import Narrator
from engine.world.state import Gear, Status
from tests.engine.rulesets.year_zero.helpers import actor, scene, sheet, stance, with_effects
from tests.engine.rulesets.year_zero.invariants import Invariants

GAMES = 12
AFTERWARDS = ("rolled", "fight-began", "turn-began")
MISHAPS = [
    "damage = 2",
    "stress = 3, everyone = true",
    "panic = true",
    "fire = 6",
    "disease = 4",
    "rads = 2",
    "fall = 4",
    'blast = 8, zone = "aft"',
    'breach = "aft"',
    'deprive = "water"',
    'deprive = "sleep"',
    'implant = "beast", who = "bo"',
    'injury = "cut-throat", who = "cy"',
    'spawn = "thug", zone = "tank"',
    'hazards = { fire = 3 }, zone = "hall"',
    'hazards = {}, zone = "hall"',
    'persuade = "thug", demand = "Well?"',
]
WRECK = """
rules = { turns_per_shift = 4, shifts_per_day = 2, rounds_per_turn = 6, supplies = { air = 9, water = 2, food = 1 } }
zones.aft = { hull = true, dread = 1, items = ["suit", "pills"] }
zones.store.hazards = { cold = "freezing", disease = 2 }
zones.tank = { name = "tank", hazards = { flooded = true, radiation = "strong" } }
zones.void = { name = "void", hazards.vacuum = true }
borders = [
  { between = ["hall", "aft"] },
  { between = ["hall", "store"], kind = "door" },
  { between = ["aft", "tank"], kind = "hatch", drop = 3 },
  { between = ["store", "void"], kind = "hatch" },
]
items.suit = { name = "suit", weight = 3, suit = { air = 3, armour = 2, warm = true } }
items.pills = { name = "pills", dose = { count = 2, stress = -2, health = 1, supplies.water = 1 } }
talents.rage = { name = "rage", perk = "overkill" }
crew.ada = { gear = ["pistol", "tracker", "suit"], talents = ["rage"], story_points = 2, attributes.strength = 5 }
crew.bo = { zone = "hall", gear = ["club", "pills"], traumas = ["alcoholism", "depression"], phobias = ["beast"] }
crew.cy = { name = "Cy", zone = "hall", synthetic = "secret", gear = ["club"], stress = 4 }
crew.di = { name = "Di", zone = "aft", synthetic = "open" }
npcs.thug = { zone = "store", morale = 2, health = 3, gear = ["pistol"], behaviour = "wander" }
npcs.beast = { health = 3, acid = 3, dread = 1, incubation = 2, behaviour = "hunt", fates = ["feigns", "lashes"] }
triggers.mishap = { on = "turn-started", repeat = "always", do = [{ draw = "mishaps" }] }
triggers.end = { on = "turn-ended", when = "turn >= 14", repeat = "once", do = [{ end = "over" }] }
endings.over = { outcome = "mixed", text = "Over." }
"""


@cache
def hazardous_ship():
    return scene(WRECK + f"tables.mishaps.rows = [{', '.join(f'{{ do = [{{ {one} }}] }}' for one in MISHAPS)}]")


@cache
def play_out(seed):
    game, whim = Game.new(hazardous_ship(), seed=seed, players=1 + seed % 3, saveable=False), Random(seed)
    invariants = Invariants(game)
    for _ in range(5_000):
        if game.question is None:
            return game
        weights = [1 if option.minor else 6 for option in game.question.options]
        game.answer(whim.choices(game.question.options, weights)[0].id)
        invariants.check()
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("seed", range(GAMES))
def test_the_invariants_hold_and_the_game_ends(seed):
    assert play_out(seed).result.ending in ("over", "all-dead")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_way_of_telling_what_happened_is_worded(language):
    narrator = Narrator(language, hazardous_ship())
    phrases = {entry.phrase.key: entry.phrase for seed in range(GAMES) for entry in play_out(seed).journal}
    assert {"panicked", "wounded", "afflicted", "death-rolled", "unmasked"} <= set(phrases)
    assert all(narrator.say(phrase, variant) for phrase in phrases.values() for variant in range(4))


@pytest.mark.soak
@pytest.mark.parametrize("first", range(100, 400, 100))
def test_the_invariants_hold_over_many_games(first):
    assert all(play_out.__wrapped__(seed).result for seed in range(first, first + 100))


@given(strategies.lists(strategies.integers(0, 12), min_size=4, max_size=4), strategies.integers(0, 1_000))
def test_every_chain_of_panic_ends_with_one_roll_each_at_most(stress, seed):
    crowd = "".join(f'crew.{id_} = {{ name = "{id_}", zone = "hall" }}\n' for id_ in ("bo", "cy", "di"))
    game = Game.new(with_effects(crowd, x='{ panic = true, who = "bo" }'), seed=seed)
    with game.editing() as world:
        for one, level in zip(world.rules.ctx.rules_state.sheets.values(), stress, strict=True):
            one.stress = level
    game.answer("use:x")
    phrases = takewhile(lambda phrase: phrase.key not in AFTERWARDS, (entry.phrase for entry in game.news("p1")))
    rollers = [phrase.args["who"].id for phrase in phrases if phrase.key == "panic-rolled"]
    assert rollers[0] == "bo"
    assert len(rollers) == len(set(rollers))


@pytest.mark.parametrize(
    "corrupt",
    [
        lambda play: setattr(sheet(play), "health", -1),
        lambda play: setattr(stance(play), "actions", 3),
        lambda play: setattr(actor(play), "status", Status.DOWN),
        lambda play: setattr(stance(play), "held_by", "ada"),
        lambda play: actor(play).gear.pop(),
        lambda play: actor(play).gear.append(Gear("club")),
        lambda play: play.world.floor("aft").extend(actor(play).gear),
    ],
)
def test_the_invariants_notice_what_goes_wrong_after_a_sound_check(start, corrupt):
    play = start(scene('crew.ada.gear = ["pistol"]'))
    invariants = Invariants(play.game)
    corrupt(play)
    with pytest.raises(AssertionError):
        invariants.check()
