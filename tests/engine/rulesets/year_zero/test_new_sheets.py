import pytest

from engine.core.errors import BulkheadError
from engine.rulesets.year_zero.content.terms import ATTRIBUTE_OF
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    context,
    event_values,
    fight,
    pool,
    scene,
    sheet,
    sixes,
    skill_test,
    wait_until,
    with_effects,
)

TWO_ACTS = 'acts.one.title = "One"\nacts.two.title = "Two"\n'
PHOTO = 'items.photo = { name = "photo", weight = 0 }\ncrew.ada.signature = "photo"\ncrew.ada.stress = 3\n'
SHORT_DAYS = "rules.turns_per_shift = 2\nrules.shifts_per_day = 1\n"
CY = 'crew.cy.name = "Cy"\ncrew.cy.zone = "hall"\n'


def talent(body):
    return f'talents.knack = {{ name = "knack", {body} }}\ncrew.ada.talents = ["knack"]\n'


def carrying(*weights):
    items = "".join(
        f'items.i{at} = {{ name = "crate {at}", weight = {weight} }}\n' for at, weight in enumerate(weights)
    )
    return items + f"crew.ada.gear = {[f'i{at}' for at in range(len(weights))]}\n"


def is_overloaded(play):
    return "state-overloaded" in [condition.key for condition in play.view.crew[0].sheet.conditions]


@pytest.mark.rule("char.stats")
def test_each_skill_adds_to_its_attribute_and_health_is_strength(start):
    numbers = (
        "crew.ada.attributes = { strength = 5, agility = 4, wits = 2, empathy = 1 }\ncrew.ada.skills.comtech = 5\n"
    )
    play = start(with_effects(numbers + "".join(map(skill_test, ATTRIBUTE_OF))))
    assert {skill: pool(play, f"use:{skill}") for skill in ATTRIBUTE_OF} == {
        **dict.fromkeys(["heavy-machinery", "stamina", "close-combat"], 5),
        **dict.fromkeys(["mobility", "piloting", "ranged-combat"], 4),
        "observation": 2,
        "comtech": 7,
        "survival": 2,
        **dict.fromkeys(["manipulation", "command", "medical-aid"], 1),
    }
    assert sheet(play).health == 5
    assert event_values(play.dice("ada", 6).pick("use:command"), "rolled", "successes") == [1]


@pytest.mark.rule("char.stats", "synth.secret")
@pytest.mark.parametrize("nature", ["", 'crew.ada.synthetic = "secret"'])
def test_nobody_who_seems_human_has_an_attribute_over_five(nature):
    with pytest.raises(BulkheadError):
        scene(f"crew.ada.attributes.wits = 6\n{nature}")


@pytest.mark.rule("char.talents")
def test_a_career_brings_its_talent(start):
    career = 'talents.tough = { name = "tough", health = 2 }\ncareers.docker = { name = "docker", talent = "tough" }\n'
    play = start(with_effects(career + 'crew.ada.career = "docker"', x="{ damage = 4 }")).pick("use:x")
    assert (sheet(play).health, actor(play).up) == (1, True)


@pytest.mark.rule("char.talents")
@pytest.mark.parametrize(("skill", "again"), [("stamina", True), ("comtech", False)])
def test_a_second_push_is_for_one_attribute(start, skill, again):
    play = start(with_effects(talent('second_push = "strength"') + skill_test(skill))).dice("ada", *[2] * 7)
    assert ("push" in play.pick(f"use:{skill}", "push").options) == again


@pytest.mark.rule("char.talents", "char.ties")
def test_a_situational_bonus_counts_only_in_its_situation(start):
    toml = WITH_BO + talent('bonus.stamina = 2, situation = "with-buddy"') + 'crew.ada.buddy = "bo"\n'
    play = start(with_effects(toml + skill_test("stamina"), x='{ move = "aft", who = "bo" }'), players=2)
    assert [pool(play, "use:stamina"), pool(play.pick("use:x"), "use:stamina")] == [5, 3]


@pytest.mark.rule("char.talents")
def test_a_talent_can_steady_the_panic_roll(start):
    play = start(with_effects(talent("panic = -2") + "crew.ada.stress = 2", x="{ panic = true }")).dice("ada", 6)
    assert event_values(play.pick("use:x"), "panic-rolled", "total") == [6]


@pytest.mark.rule("char.talents", "stress.gain")
@pytest.mark.parametrize(("successes", "stress"), [(0, 3), (1, 1)])
def test_an_analysis_steadies_the_team_or_stresses_it(start, successes, stress):
    toml = talent('perk = "analysis"') + 'crew.bo = { zone = "hall", stress = 2 }\n'
    play = start(with_effects(toml + 'npcs.beast = { zone = "hall", side = "neutral" }'), players=2)
    play.dice("ada", *sixes(successes, of=3)).pick("analyse:beast", *["accept"] * (not successes))
    assert sheet(play, "bo").stress == stress


@pytest.mark.rule("char.signature")
def test_a_signature_item_relieves_a_point_once_an_act_as_a_slow_action(start):
    play = start(with_effects(PHOTO + TWO_ACTS, x='{ act = "two" }')).pick("reminisce:photo")
    assert (sheet(play).stress, "Act" in play.refusal("reminisce:photo")) == (2, True)
    fight(play.pick("use:x"), "ada", "dummy")
    assert play.option("reminisce:photo").cost.key == "cost-slow"
    assert sheet(play.pick("reminisce:photo")).stress == 1


@pytest.mark.rule("char.signature")
def test_hunger_bars_the_comfort_of_a_signature_item(start):
    assert "hunger" in start(with_effects(PHOTO, x='{ deprive = "food" }')).pick("use:x").refusal("reminisce:photo")


@pytest.mark.rule("char.ties")
@pytest.mark.parametrize(("tie", "first"), [('buddy = "di"', "di"), ('rival = "cy"', "di"), ('buddy = "cy"', "cy")])
def test_a_companion_helps_a_buddy_first_and_a_rival_last(start, tie, first):
    crew = f'crew.bo = {{ zone = "hall", {tie} }}\ncrew.di = {{ name = "Di", zone = "hall" }}\n' + CY
    play = start(with_effects(crew, x='{ damage = 3, who = "cy" }, { damage = 3, who = "di" }'))
    play.dice("cy", 1, 1, 1).dice("di", 1, 1, 1).pick("use:x")
    fight(play, "ada", "bo", "cy", "di", "dummy@aft").pick("wait")
    assert event_values(play, "tended", "target")[0] == first


@pytest.mark.rule("char.agenda")
@pytest.mark.parametrize(("walk", "points"), [(["go:aft", "go:hall"], 1), ([], 0)])
def test_an_agenda_is_secret_and_pays_a_story_point_when_the_act_ends(start, walk, points):
    agenda = """crew.ada.agenda = { text = "Zugzwang.", act = "one", done_when = "visited('aft')" }\n"""
    play = start(with_effects('crew.bo.zone = "store"\n' + TWO_ACTS + agenda, x='{ act = "two" }'), players=2)
    assert ("Zugzwang" in play.text("p1"), "Zugzwang" in play.text("p2")) == (True, False)
    play.pick(*walk, *["wait"] * bool(walk))
    assert sheet(play).story_points == 0
    assert (sheet(play.pick("use:x")).story_points, play.events("story-point-earned", "p2")) == (points, [])


@pytest.mark.rule("char.story-point")
@pytest.mark.parametrize("successes", [0, 1])
def test_a_story_point_adds_a_success_to_a_failure_or_a_success(start, successes):
    toml = WITH_BO + "crew.ada.story_points = 1"
    play = start(with_effects(toml, x='{ damage = 3, who = "bo" }')).dice("bo", 1, 1, 1).pick("use:x")
    play.dice("ada", *sixes(successes, of=3)).pick("aid:bo", "story-point")
    assert (sheet(play, "bo").health, sheet(play).story_points) == (successes + 1, 0)


@pytest.mark.rule("char.story-point")
def test_nobody_holds_more_than_three(start):
    play = start(with_effects("crew.ada.story_points = 2", x="{ story_points = 2 }")).pick("use:x")
    assert sheet(play).story_points == 3


@pytest.mark.rule("char.traitor", "stress.gain")
def test_an_attack_on_the_crew_is_warned_of_played_out_and_costs_the_player_their_character(start):
    crew = 'crew.bo = { zone = "hall", attributes.strength = 2 }\ncrew.cy = { name = "Cy", zone = "store" }\n'
    play = start(with_effects(crew + 'crew.ada.gear = ["club"]'))
    assert not sheet(play.pick("pounce:bo", "cancel")).traitor
    play.dice("bo", 2, 2, 2).dice("ada", 6).pick("pounce:bo", "betray")
    assert (actor(play).side, play.question.actor) == ("crew", "ada")
    play.dice("ada", 6, 2, 2).dice("bo", 1, 1, 1).pick("attack:bo", "accept")
    assert (actor(play).side, actor(play, "bo").up, sheet(play, "bo").stress) == ("hostile", False, 2)
    assert play.game.plays("p1") in (["bo"], ["cy"])


@pytest.mark.rule("char.traitor")
def test_a_scenario_can_name_a_traitor(start):
    play = start(with_effects('crew.bo.zone = "store"', x='{ traitor = "ada" }')).pick("use:x")
    assert (actor(play).side, play.game.plays("p1")) == ("hostile", ["bo"])


@pytest.mark.rule("supply.roll")
def test_air_is_rolled_each_turn_on_six_dice_at_most_and_its_ones_cause_no_panic(start):
    play = start(with_effects("rules.supplies.air = 8")).dice("ada", 1, 1, 6, 2, 2, 2).pick("wait")
    assert (event_values(play, "supply-rolled", "left"), play.events("panic-rolled")) == ([6], [])
    assert [len(faces.dice) for faces in event_values(play, "supply-rolled", "dice")] == [6]


@pytest.mark.rule("supply.roll")
def test_air_and_water_are_rolled_after_a_mobility_roll_and_after_a_fight(start):
    toml = "rules.supplies = { air = 2, water = 2, food = 2 }\nnpcs.dummy.health = 1\n" + skill_test("mobility")
    play = (
        start(with_effects(toml, x='{ remove = "dummy" }'))
        .dice("ada", *sixes(1, of=3), 1, 2, 1, 2)
        .pick("use:mobility")
    )
    assert sheet(play).supplies == {"air": 1, "water": 1, "food": 2}
    fight(play, "ada", "dummy").dice("ada", 2, 1, 2).pick("use:x")
    assert sheet(play).supplies == {"air": 1, "water": 0, "food": 2}


@pytest.mark.rule("supply.roll", "time.units")
def test_food_and_water_are_rolled_daily_and_a_shared_stock_once_for_all(start):
    toml = WITH_BO + SHORT_DAYS + 'rules.supplies = { water = 2, food = 2 }\nrules.shared_supplies = ["food"]'
    play = start(with_effects(toml)).pick("wait").dice("ada", 1, 2, 1, 2).dice("bo", 1, 1).pick("wait")
    assert [sheet(play).supplies, sheet(play, "bo").supplies] == [{"water": 1}, {"water": 0}]
    assert context(play).rules_state.stock == {"food": 1}


@pytest.mark.rule("supply.roll")
def test_nothing_is_tracked_unless_the_scenario_says_so(start):
    play = (
        start(with_effects(SHORT_DAYS + skill_test("mobility")))
        .dice("ada", *sixes(1, of=3))
        .pick("use:mobility", "wait", "wait")
    )
    assert not play.events("supply-rolled")


@pytest.mark.rule("supply.roll")
def test_power_belongs_to_the_item_which_is_dead_at_none_until_it_is_recharged(start):
    gear = 'items.lamp = { name = "lamp", lamp = true, power = 1 }\nitems.cell = { name = "cell", dose.power = 5 }\n'
    play = start(with_effects(gear + 'crew.ada.gear = ["lamp", "cell"]')).pick("light:lamp").dice("ada", 1).pick("wait")
    assert (event_values(play, "power-died", "item"), "light:lamp" in play.options) == (["lamp"], False)
    assert "light:lamp" in play.pick("dose:cell").options


@pytest.mark.rule("supply.roll")
def test_a_recruit_is_given_supplies_and_feels_stress(start):
    toml = 'rules.supplies.water = 2\nnpcs.thug = { zone = "hall", side = "neutral" }'
    play = start(with_effects(toml, x='{ direct = "thug", side = "crew" }, { stress = 2, everyone = true }'))
    play.pick("use:x", "wait")
    assert (sheet(play, "thug").supplies, sheet(play, "thug").stress) == ({"water": 2}, 2)


@pytest.mark.rule("load.limit")
@pytest.mark.parametrize(
    ("toml", "over"),
    [
        (carrying(4, 1, 0.5, 0.25, 0.25, 0), False),
        (carrying(4, 2, 0.25), True),
        (carrying(4) + "rules.supplies = { water = 4, food = 1, air = 9 }", False),
        (carrying(4) + "rules.supplies = { water = 5, food = 1 }", True),
        (carrying(4, 4) + talent("carry = 2"), False),
    ],
)
def test_the_limit_is_twice_strength_with_rations_at_four_to_the_item(start, toml, over):
    assert is_overloaded(start(with_effects(toml))) == over


@pytest.mark.rule("load.over")
def test_nobody_lifts_more_than_twice_the_limit(start):
    play = start(with_effects(carrying(4, 4, 3) + 'zones.hall.items = ["club", "pistol"]')).pick("take:club")
    assert "cannot carry" in play.refusal("take:pistol")


@pytest.mark.rule("load.over")
@pytest.mark.parametrize(
    ("successes", "answers", "zone", "kept"), [(1, [], "aft", 2), (0, ["drop"], "aft", 1), (0, ["stay"], "hall", 2)]
)
def test_running_overloaded_takes_a_roll_or_the_load_or_the_move(start, successes, answers, zone, kept):
    play = fight(start(with_effects(carrying(4, 3))), "ada", "dummy").dice("ada", *sixes(successes, of=3))
    play.pick("go:aft", *["accept"] * (not successes), *answers)
    assert (actor(play).zone, len(actor(play).gear)) == (zone, kept)


@pytest.mark.rule("time.units")
def test_sixty_rounds_make_a_turn(start):
    play = fight(start(with_effects()), "ada", "dummy")
    for _ in range(59):
        play.game.answer("wait")
    assert [play.world.state.turn, play.pick("wait").world.state.turn] == [1, 2]


@pytest.mark.rule("time.units")
def test_sixty_turns_make_a_shift_and_four_shifts_a_day(start):
    asks = '{ say = "Dusk.", when = "shift == 4 and day == 1" }, { say = "Dawn.", when = "shift == 5 and day == 2" }'
    play = start(with_effects('crew.ada.synthetic = "open"', x=asks))
    with play.editing() as world:
        world.state.turn = 240
    assert "Dusk." in play.pick("use:x").text()
    assert "Dawn." in wait_until(play, 241).pick("use:x").text()


def test_a_scenario_overrides_tables_intervals_and_numbers(start):
    house = """
    rules.injury_table.1 = ["gutted", "gutted", "gutted", "gutted", "gutted", "gutted"]
    rules.panic_table.2 = { effect = "tremble" }
    rules.intervals.strong = "round"
    rules.fire_change = 1
    """
    levers = {"a": '{ damage = 3, who = "bo" }', "b": "{ panic = true }", "c": "{ fire = 2 }"}
    play = start(with_effects(WITH_BO + house, **levers, d='{ hazards = { radiation = "strong" }, zone = "hall" }'))
    assert event_values(play.dice("bo", 1, 1).pick("use:a"), "injury-rolled", "injury") == ["gutted"]
    assert event_values(play.dice("ada", 2).pick("use:b"), "panicked", "effect") == ["tremble"]
    play.dice("ada", 6, 2, 2, 2, 2).pick("use:c", "wait")
    assert [len(faces.dice) for faces in event_values(play, "fire-rolled", "dice")] == [2, 3]
    assert play.pick("use:d").view.mode == "combat"
