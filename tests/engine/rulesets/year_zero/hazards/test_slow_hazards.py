"""Thirst, hunger, exhaustion, cold, disease and radiation: the hazards that take their time."""

import pytest

from engine.rulesets.year_zero.end_of_round_and_turn import _is_left_to_crawl
from engine.rulesets.year_zero.gear.supplies import add_supply
from engine.rulesets.year_zero.hazards.deprivation import count_unmet_needs
from engine.world.actors import knock_out
from engine.world.hunt_state import Captive
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    context,
    event_values,
    pool,
    sheet,
    sixes,
    wait_until,
    with_effects,
)

SHORT_DAYS = "rules.turns_per_shift = 2\nrules.shifts_per_day = 2\n"
TEA = 'items.tea = { name = "tea", dose = { count = 99, wakes = true } }\n'
RATION = 'items.ration = { name = "ration", dose.supplies = { water = 1, food = 1 } }\n'
WINDED = (1, 1, 1)
"""A critical injury with no effect, and a calm panic roll."""
INFECTED = (2,) * 9
"""A failed roll against a virulence of 6."""
FRAIL = "crew.ada.attributes.strength = 1\n"


def hazard(hazards, zone="hall"):
    return f'{{ hazards = {{ {hazards} }}, zone = "{zone}" }}'


def stay_awake(play, turn):
    while play.world.state.turn < turn:
        play.pick("dose:tea", "wait")
    return play


@pytest.mark.rule("hazard.thirst", "hazard.hunger", "stress.gain")
@pytest.mark.parametrize(("supply", "want"), [("water", "thirst"), ("food", "hunger")])
def test_a_day_without_stresses_and_bars_all_recovery_until_the_need_is_met(start, supply, want):
    kit = f'rules.supplies.{supply} = 0\ncrew.ada.gear = ["tea", "ration"]\n'
    play = stay_awake(start(with_effects(SHORT_DAYS + TEA + RATION + kit, x="{ damage = 1 }")).pick("use:x"), 4)
    assert event_values(play.pick("dose:tea", "wait"), "afflicted", "hazard") == [want]
    play.pick("rest")
    assert (sheet(play).health, sheet(play).stress) == (2, 2)
    assert play.option("dose:ration").merit > 0
    play.pick("dose:ration", "rest")
    assert (sheet(play).health, sheet(play).stress) == (3, 1)


@pytest.mark.rule("hazard.thirst")
def test_thirst_does_a_point_each_shift_and_then_calls_for_a_death_roll_each_turn(start):
    toml = WITH_BO + "rules.turns_per_shift = 2\ncrew.bo.attributes.strength = 2\n"
    play = start(with_effects(toml, x='{ deprive = "water", who = "bo" }')).pick("use:x")
    play.dice("bo", *WINDED)
    assert [(sheet(play.pick("wait"), "bo").health, sheet(play, "bo").stress) for _ in range(4)] == [
        (2, 1),
        (1, 2),
        (1, 2),
        (0, 3),
    ]
    assert sheet(play, "bo").wounds == []
    assert "thirst" in play.refusal("aid:bo")
    assert "stabilise:bo" not in play.options
    play.dice("bo", 6, 2, 2, 2).pick("wait", "wait")
    assert (event_values(play, "death-rolled", "successes"), event_values(play, "died", "cause")) == (
        [1, 0],
        ["thirst"],
    )


@pytest.mark.rule("hazard.hunger")
def test_hunger_is_a_stamina_roll_each_day_and_a_death_roll_for_the_broken(start):
    toml = WITH_BO + SHORT_DAYS + TEA + 'crew.ada.synthetic = "open"\ncrew.bo.attributes.strength = 1\n'
    play = wait_until(start(with_effects(toml, x='{ deprive = "food", who = "bo" }')).pick("use:x"), 4)
    play.dice("bo", 2, 2, 2, 2, 2).pick("wait")  # he pushes, and fails again
    assert (event_values(play, "wounded", "cause"), actor(play, "bo").up) == (["hunger"], False)
    wait_until(play, 8).dice("bo", 2).pick("wait")
    assert event_values(play, "died", "cause") == ["hunger"]


@pytest.mark.rule("hazard.exhaustion", "time.units")
def test_a_day_awake_bars_relief_and_a_failed_roll_brings_a_shift_of_sleep(start):
    play = wait_until(start(with_effects(SHORT_DAYS)), 5)
    assert (event_values(play, "afflicted", "hazard"), sheet(play.pick("rest")).stress) == (["exhaustion"], 1)
    wait_until(play, 8).dice("ada", 2, 2, 2).pick("wait")  # three dice, one fewer for one day, and one of stress
    play.pick("accept")
    assert [kind for kind in play.kinds() if kind in ("passed-out", "woke")] == ["passed-out", "woke"]
    assert (play.world.state.turn, sheet(play).exposures) == (10, {})


@pytest.mark.rule("hazard.exhaustion", "time.units")
def test_a_shift_of_sleep_passes_in_silence_and_cures_exhaustion(start):
    toml = "rules.supplies.air = 1\ncrew.ada.stress = 3\n"
    play = start(with_effects(toml, x='{ damage = 2 }, { deprive = "sleep" }')).pick("use:x")
    play.dice("ada", *[2] * 60).pick("sleep")
    assert play.kinds() == ["rested", "sated", "woke", "turn-began"]
    assert (play.world.state.turn, sheet(play).health, sheet(play).exposures) == (61, 3, {})


@pytest.mark.rule("time.units")
@pytest.mark.parametrize(
    "shock", ['{ damage = 1, who = "bo" }', '{ stress = 9, who = "bo" }, { panic = true, who = "bo" }']
)
def test_a_long_rest_stops_when_anyone_in_it_is_hurt_or_panics(start, shock):
    alarm = f'triggers.t = {{ on = "turn-started", when = "turn == 9", repeat = "once", do = [{shock}] }}\n'
    play = start(with_effects(WITH_BO + alarm, x='{ deprive = "sleep" }')).pick("use:x")
    play.pick("sleep")
    assert (len(play.events("roused")), play.world.state.turn < 12) == (1, True)


@pytest.mark.rule("time.units")
def test_a_long_rest_stops_when_a_supply_is_down_to_one(start):
    play = start(with_effects("rules.supplies.air = 2", x='{ deprive = "sleep" }')).pick("use:x")
    play.dice("ada", 2, 2, 2, 2, 1, 2).pick("sleep")
    assert (bool(play.events("roused")), play.world.state.turn) == (True, 4)


@pytest.mark.rule("hazard.cold")
def test_freezing_is_a_roll_each_turn_and_bars_recovery_until_they_are_warm(start):
    play = start(with_effects(x=hazard('cold = "freezing"'))).pick("use:x")
    play.dice("ada", 2, 2, 2).pick("rest", "accept")
    assert (sheet(play).health, sheet(play).stress) == (2, 1)
    assert event_values(play.pick("go:aft"), "spared", "hazard") == ["cold"]
    play.pick("rest")
    assert (sheet(play).health, sheet(play).stress) == (3, 0)


@pytest.mark.rule("hazard.cold")
def test_a_chill_is_a_roll_each_day_and_deep_cold_one_each_round(start):
    chill = start(with_effects(SHORT_DAYS, x=hazard('cold = "chill"'))).pick("use:x").dice("ada", *sixes(1, of=3))
    assert [len(chill.pick("wait").events("rolled")) for _ in range(4)] == [0, 0, 0, 1]
    deep = start(with_effects(x=hazard('cold = "deep"'))).pick("use:x").dice("ada", *sixes(1, of=3) * 2)
    assert [len(deep.pick("wait").events("rolled")) for _ in range(2)] == [1, 1]
    assert (deep.view.mode, deep.world.state.turn) == ("combat", 1)


@pytest.mark.rule("hazard.cold")
def test_the_broken_make_death_rolls_for_the_cold_until_they_are_dragged_out(start):
    toml = WITH_BO + 'crew.ada.synthetic = "open"\n'
    play = start(with_effects(toml, x='{ damage = 3, who = "bo" }, ' + hazard('cold = "freezing"')))
    play.dice("bo", 1, 1, 1).pick("use:x").dice("bo", *sixes(1, of=3)).pick("wait")
    assert event_values(play, "death-rolled", "successes") == [1]
    assert play.option("haul:bo:aft").merit > 0
    play.pick("haul:bo:aft", "wait")
    assert (actor(play, "bo").zone, actor(play, "bo").up) == ("aft", True)


@pytest.mark.rule("hazard.cold", "damage.broken")
def test_someone_broken_and_alone_in_the_cold_crawls_out_of_it(start):
    play = (
        start(with_effects(FRAIL, x=hazard('cold = "freezing"')))
        .pick("use:x")
        .dice("ada", 2, *WINDED)
        .pick("wait", "accept")
    )
    assert (actor(play).zone, actor(play).up) == ("aft", True)


@pytest.mark.parametrize("is_held", [False, True])
def test_a_captive_does_not_crawl_out_of_the_cold(start, is_held):
    ctx = context(play := start(with_effects(WITH_BO)))
    actor(play, "bo").zone = "aft"
    knock_out(play.world, actor(play))
    if is_held:
        play.world.state.captives["ada"] = Captive("bo")
    assert _is_left_to_crawl(ctx, actor(play)) != is_held


@pytest.mark.rule("hazard.cold")
def test_a_companion_dresses_for_the_cold_before_going_into_it(start):
    coats = 'items.vest = { name = "vest", suit.armour = 1 }\nitems.coat = { name = "coat", suit.warm = true }\n'
    toml = WITH_BO + coats + 'crew.bo.gear = ["vest", "coat"]\nzones.aft.hazards.cold = "freezing"'
    play = start(with_effects(toml)).pick("go:aft")
    assert [[noun.id for noun in who] for who in event_values(play, "afflicted", "who")] == [["ada"]]


@pytest.mark.rule("hazard.cold", "skill.stunts")
def test_stunts_spare_a_friend_the_roll_and_harden_the_roller(start):
    play = start(with_effects(WITH_BO, x=hazard('cold = "freezing"'))).pick("use:x").dice("ada", 6, 6, 6)
    play.pick("wait", "stunt:share:bo", "stunt:master")
    assert event_values(play, "rolled", "who") == ["ada"]
    assert event_values(play.dice("bo", *sixes(1, of=3)).pick("wait"), "rolled", "who") == ["bo"]


@pytest.mark.rule("hazard.disease")
def test_a_disease_breaks_out_after_a_turn_and_bites_each_turn_until_a_roll_beats_it(start):
    play = start(with_effects(x="{ disease = 2 }")).dice("ada", 6, 2, *sixes(1, of=3)).pick("use:x", "accept")
    assert play.events("fell-sick")
    assert [sheet(play.pick("rest")).health for _ in range(2)] == [3, 2]
    play.dice("ada", 2, 2, 2, 2, 2, 2).pick("rest", "accept")
    assert sheet(play).health == 1
    play.dice("ada", 2, 2, *sixes(1, of=5)).pick("wait")
    assert play.events("recovered")
    assert sheet(play.pick("rest")).health == 2


@pytest.mark.rule("hazard.disease")
def test_the_broken_roll_once_a_shift_and_die_of_a_failure(start):
    toml = WITH_BO + 'rules.turns_per_shift = 3\ncrew.ada.synthetic = "open"\n'
    play = (
        start(with_effects(toml, x='{ damage = 3, who = "bo" }')).dice("bo", 4, 6, 1, 1, 1, *INFECTED, 2).pick("use:x")
    )
    play.dice("ada", 6, 2, 2).pick("stabilise:bo")
    assert "disease" in play.refusal("aid:bo")
    wait_until(play, 4).dice("bo", *[2] * 10).pick("wait")
    assert event_values(play, "died", "cause") == ["disease"]


@pytest.mark.rule("hazard.disease")
def test_a_nurse_rolls_medical_aid_in_the_patients_place(start):
    toml = WITH_BO + "crew.ada.skills.medical-aid = 3\n"
    play = (
        start(with_effects(toml, x='{ injury = "torn-gut", who = "bo" }'))
        .dice("bo", 1, 1, 1, *[6] * 6, 2, 2, 2)
        .pick("use:x")
    )
    assert (pool(play, "nurse:bo"), play.option("nurse:bo").merit > 0) == (6, True)
    play.pick("nurse:bo", "wait").dice("ada", *[2] * 6, *sixes(1, of=6)).pick("wait")
    assert event_values(play, "recovered", "who") == ["bo"]


@pytest.mark.rule("hazard.disease")
def test_a_zones_contagion_is_rolled_against_once_and_a_sealed_suit_keeps_it_out(start):
    suit = 'items.suit = { name = "suit", suit.air = 3 }\ncrew.ada.gear = ["suit"]\nzones.aft.hazards.disease = 1'
    play = start(with_effects(suit)).pick("go:aft")
    assert not play.events("tainted")
    play.dice("ada", 2, *sixes(1, of=3)).pick("doff:suit", "wait", "wait")
    assert len(play.events("rolled")) == 1


@pytest.mark.rule("hazard.disease")
def test_a_cure_can_be_given_to_a_friend(start):
    toml = WITH_BO + 'items.pills = { name = "pills", dose.cures = true }\ncrew.ada.gear = ["pills"]\n'
    play = start(with_effects(toml, x='{ injury = "torn-gut", who = "bo" }'))
    assert "dose:pills:bo" not in play.options
    assert play.dice("bo", 1, 1, 1, *[6] * 6, 2, 2, 2).pick("use:x", "dose:pills:bo").events("recovered")


@pytest.mark.rule("hazard.radiation")
@pytest.mark.parametrize(
    ("grade", "rads"), [("weak", [0, 1, 1, 2]), ("strong", [1, 2, 3, 4]), ("extreme", [1, 2, 3, 4])]
)
def test_each_grade_gives_rads_at_its_own_rate(start, grade, rads):
    play = start(with_effects("rules.turns_per_shift = 2", x=hazard(f'radiation = "{grade}"'))).pick("use:x")
    play.dice("ada", *[2] * sum(set(rads)))
    assert [sheet(play.pick("wait")).rads for _ in rads] == rads
    assert play.world.state.turn == (1 if grade == "extreme" else 5)


@pytest.mark.rule("hazard.radiation")
def test_each_rad_rolls_all_of_them_for_damage_and_the_broken_make_death_rolls(start):
    play = (
        start(with_effects(WITH_BO, x='{ rads = 4, who = "bo" }'))
        .dice("bo", 2, 6, 2, 6, 6, 2, *WINDED, 2, 2, 2)
        .pick("use:x")
    )
    assert event_values(play, "rads-rolled", "damage") == [0, 1, 2]
    assert (event_values(play, "injury-rolled", "injury"), event_values(play, "died", "cause")) == (
        ["winded"],
        ["radiation"],
    )


@pytest.mark.rule("hazard.radiation")
def test_outside_a_rad_heals_each_turn_unless_a_one_makes_it_permanent(start):
    play = start(with_effects(x="{ rads = 2 }")).dice("ada", 2, 2, 2).pick("use:x")
    play.dice("ada", 1, 4).pick("wait", "wait", "wait")
    assert (event_values(play, "rad-healed", "outcome"), sheet(play).rads) == (["permanent", "healed"], 1)


@pytest.mark.rule("hazard.radiation")
def test_a_hot_item_irradiates_and_bars_healing_and_shielding_lowers_the_grade(start):
    gear = 'items.rod = { name = "rod", radiation = "strong" }\nitems.lead = { name = "lead", suit.shielded = true }\n'
    play = start(
        with_effects(
            WITH_BO + gear + 'crew.ada.gear = ["rod", "lead"]', x='{ damage = 1, who = "ada", armour = false }'
        )
    )
    play.pick("use:x").dice("bo", 2).pick("rest")
    assert (sheet(play).rads, sheet(play, "bo").rads, sheet(play).health) == (0, 1, 2)


@pytest.mark.rule("hazard.thirst")
def test_water_for_a_shared_stock_ends_everyones_thirst_at_once(start):
    toml = WITH_BO + RATION + 'rules.shared_supplies = ["water"]\ncrew.ada.gear = ["ration"]'
    play = start(with_effects(toml, x='{ deprive = "water" }')).pick("use:x", "dose:ration")
    assert (len(play.events("sated")), sheet(play, "bo").exposures) == (1, {})


@pytest.mark.rule("hazard.thirst")
def test_water_for_a_shared_stock_reaches_someone_elsewhere_when_they_rejoin(start):
    toml = WITH_BO + RATION + 'rules.shared_supplies = ["water"]\ncrew.ada.gear = ["ration"]'
    play = start(with_effects(toml, x='{ deprive = "water" }')).pick("use:x")
    ctx = context(play)
    ada, bo = ctx.world.crew()
    bo.zone = "aft"
    add_supply(ctx, ada, "water", 2)
    count_unmet_needs(ctx)
    assert (list(sheet(play).exposures), list(sheet(play, "bo").exposures)) == ([], ["thirst"])
    bo.zone = ada.zone
    count_unmet_needs(ctx)
    assert sheet(play, "bo").exposures == {}


@pytest.mark.rule("damage.broken")
@pytest.mark.parametrize(
    ("effect", "dice"),
    [
        (hazard('cold = "freezing"'), [2]),
        (hazard('weather = "heat"'), [2]),
        (hazard("flooded = true"), [2]),
        (hazard("foul_air = true"), [2]),
        (hazard('radiation = "strong"'), [6]),
    ],
)
def test_a_hazard_that_breaks_someone_gives_them_a_critical_injury(start, effect, dice):
    play = start(with_effects(FRAIL + WITH_BO + 'crew.bo.synthetic = "open"', x=effect)).pick("use:x")
    play.dice("ada", *dice, 3, 4).pick("wait", *["accept"] * (dice == [2]))
    assert event_values(play, "injury-rolled", "injury")[0] == "gouged-eye"


@pytest.mark.rule("hazard.radiation")
def test_someone_broken_by_something_else_makes_no_death_roll_for_a_rad(start):
    play = start(with_effects(WITH_BO, x='{ damage = 3, who = "bo" }, { rads = 1, who = "bo" }'))
    play.dice("bo", *WINDED, 2).pick("use:x")
    assert (event_values(play, "rads-rolled", "damage"), play.events("death-rolled")) == ([0], [])


@pytest.mark.rule("hazard.disease", "injury.table", "skill.stunts")
def test_an_infected_injury_is_rolled_against_like_any_disease(start):
    play = (
        start(with_effects(x='{ injury = "torn-gut" }')).dice("ada", 1, 1, 1, *[2] * 6, *sixes(2, of=3)).pick("use:x")
    )
    assert (sheet(play).exposures, len(sheet(play).bonuses)) == ({}, 1)


@pytest.mark.rule("hazard.disease", "skill.stunts")
def test_beating_a_fever_has_stunts(start):
    play = start(with_effects(x="{ disease = 1 }")).dice("ada", 2, 2, 2, 2).pick("use:x", "accept", "wait", "wait")
    play.dice("ada", 2, *sixes(2, of=4)).pick("wait")
    assert (event_values(play, "recovered", "who"), len(sheet(play).bonuses)) == (["ada"], 1)


@pytest.mark.rule("hazard.exhaustion")
def test_one_turn_of_sleep_ends_exhaustion(start):
    alarm = (
        'triggers.t = { on = "turn-started", when = "turn == 2", repeat = "once", do = [{ damage = 1, who = "ada" }] }'
    )
    play = start(with_effects(alarm, x='{ deprive = "sleep" }')).pick("use:x", "sleep")
    assert (play.world.state.turn, sheet(play).exposures) == (3, {})  # woken in Turn 2, which is lost


@pytest.mark.rule("hazard.weather", "skill.survival")
@pytest.mark.parametrize("weather", ["heat", "sandstorm", "acid-rain"])
class TestWeather:
    def test_it_wears_down_anyone_out_in_it_until_they_find_shelter(self, start, weather):
        play = (
            start(with_effects(f'zones.hall.hazards.weather = "{weather}"')).dice("ada", 2, 2, 2).pick("wait", "accept")
        )
        assert (sheet(play).health, event_values(play, "wounded", "cause")) == (2, [weather])
        play.dice("ada", *sixes(1, of=4)).pick("shelter")
        assert (event_values(play, "spared", "hazard"), sheet(play.pick("rest")).health) == ([weather], 3)

    def test_the_way_in_is_marked_and_a_sealed_suit_keeps_it_off(self, start, weather):
        toml = f'zones.aft.hazards.weather = "{weather}"\nitems.suit = {{ name = "suit", suit.air = 2 }}\n'
        bare = start(with_effects(toml))
        assert weather.replace("-", " ") in bare.narrator.say(bare.option("go:aft").label)
        suited = start(with_effects(toml + 'crew.ada.gear = ["suit"]')).pick("go:aft", "wait")
        assert (suited.events("afflicted"), suited.events("rolled")) == ([], [])
