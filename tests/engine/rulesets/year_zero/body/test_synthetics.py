import pytest

from engine.core.driver import advance
from engine.stealth.fight_start_and_end import end_fight
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    event_values,
    fight,
    pool,
    sheet,
    sixes,
    skill_test,
    with_effects,
)

OPEN, SECRET = 'crew.ada.synthetic = "open"\n', 'crew.ada.synthetic = "secret"\n'
SHORT_DAYS = "rules.turns_per_shift = 2\nrules.shifts_per_day = 1\n"
HIT = '{ damage = 3, who = "ada" }'
BO_IS_ONE = WITH_BO + 'crew.bo.synthetic = "open"\n'
SMASH_BO = '{ damage = 3, who = "bo" }'
ROWS = ["voice-fault", "optic-fault", "hip-fault", "arm-fault", "spine-fault", "shutdown"]


@pytest.mark.rule("synth.mind")
def test_a_synthetic_never_pushes_and_feels_no_stress_or_panic(start):
    toml = OPEN + "crew.ada.attributes.strength = 8\n" + skill_test("stamina")
    play = start(with_effects(toml, x="{ stress = 5 }, { panic = true }, { damage = 1 }")).pick("use:x")
    assert (sheet(play).stress, play.events("panic-rolled"), sheet(play).health) == (0, [], 7)
    assert play.dice("ada", *[2] * 8).pick("use:stamina").question.kind == "turn"


@pytest.mark.rule("synth.mind")
def test_it_needs_nothing_and_is_proof_against_vacuum_cold_and_disease(start):
    place = 'zones.hall.hazards = { vacuum = true, cold = "deep", disease = 9, flooded = true }\n'
    play = start(with_effects(OPEN + SHORT_DAYS + place + "rules.supplies = { air = 1, water = 0, food = 0 }"))
    play.pick(*["wait"] * 5)
    assert set(play.kinds()) == {"waited", "turn-began"}


@pytest.mark.rule("synth.damage")
@pytest.mark.parametrize(("die", "injury"), list(enumerate(ROWS, 1)))
def test_at_no_health_it_takes_an_injury_of_its_own_and_fights_on_until_shutdown(start, die, injury):
    play = start(with_effects(BO_IS_ONE, x=SMASH_BO)).dice("bo", die).pick("use:x")
    assert (event_values(play, "injured", "injury"), actor(play, "bo").up) == ([injury], die < 6)


@pytest.mark.rule("synth.damage")
def test_a_repeat_is_one_row_worse_and_the_injuries_tell(start):
    play = (
        start(with_effects(OPEN + skill_test("observation"), x=HIT))
        .dice("ada", 1, 1, 1)
        .pick("use:x", "use:x", "use:x")
    )
    assert (event_values(play, "injured", "injury"), pool(play, "use:observation")) == (ROWS[:3], 1)
    assert fight(play, "ada", "dummy").option("go:aft").cost.key == "cost-slow"


@pytest.mark.rule("synth.damage")
def test_it_makes_no_death_rolls_and_neither_time_nor_medicine_mends_it(start):
    play = start(with_effects(BO_IS_ONE, x=SMASH_BO, y='{ heal = 3, who = "bo" }')).dice("bo", 6).pick("use:x")
    play.pick("use:y", "rest", "rest", "rest")
    assert (sheet(play, "bo").health, actor(play, "bo").alive, "aid:bo" in play.options) == (0, True, False)


@pytest.mark.rule("synth.damage")
@pytest.mark.parametrize(("nature", "asked"), [("", "bo"), ('crew.bo.synthetic = "open"\n', "ada")])
def test_one_that_has_shut_down_cannot_crawl_as_the_broken_can(start, nature, asked):
    play = start(with_effects(WITH_BO + nature, x=SMASH_BO), players=2)
    play.dice("bo", *[6] if nature else [1, 1]).pick("use:x")
    assert not actor(play, "bo").up
    assert fight(play, "bo", "ada", "dummy").question.actor == asked


@pytest.mark.rule("synth.damage")
def test_the_game_ends_when_all_that_is_left_is_shut_down(start):
    assert start(with_effects(OPEN, x=HIT)).dice("ada", 6).pick("use:x").game.result.ending == "all-dead"


@pytest.mark.rule("synth.repair")
@pytest.mark.parametrize("successes", [0, 1])
def test_a_turn_and_a_comtech_roll_repair_everything_on_oneself_too(start, successes):
    play = start(with_effects(OPEN, x=HIT)).dice("ada", 1, 4).pick("use:x", "use:x")
    play.dice("ada", *sixes(successes, of=3)).pick("repair:ada")
    assert (sheet(play).health, len(sheet(play).wounds)) == ((3, 0) if successes else (0, 2))
    assert play.world.state.turn == 2


@pytest.mark.rule("synth.repair")
def test_after_shutdown_power_lets_it_speak_and_a_repair_lets_it_act_with_a_trauma(start):
    play = start(with_effects(BO_IS_ONE + 'zones.hall.items = ["tracker"]', x=SMASH_BO)).dice("bo", 6).pick("use:x")
    assert ("power" in play.refusal("reboot:bo"), "repair:bo" in play.options) == (True, False)
    play.pick("take:tracker").dice("ada", *sixes(1, of=3), 2, 2).pick("reboot:bo")
    assert (event_values(play, "repaired", "outcome"), actor(play, "bo").up) == (["speaks"], False)
    play.dice("ada", *sixes(1, of=3)).dice("bo", 6).pick("repair:bo")
    assert (actor(play, "bo").up, sheet(play, "bo").health, sheet(play, "bo").traumas) == (True, 3, ["amnesia"])


@pytest.mark.rule("synth.secret")
@pytest.mark.parametrize(
    "secret", [SECRET, 'triggers.t = { on = "started", repeat = "once", do = [{ synthetic = "ada" }] }\n']
)
def test_to_another_seat_a_secret_synthetic_is_a_human_word_for_word(start, secret):
    def watched(nature):
        toml = nature + WITH_BO + "rules.supplies = { air = 9, water = 3 }\n" + skill_test("mobility")
        play = start(
            with_effects(toml, x="{ damage = 1 }, { stress = 2 }, { panic = true }, { disease = 1 }"), players=2
        )
        seen = [play.text("p2")]
        for wish in ("use:x", "use:mobility", "rest", "wait", "use:mobility", "wait", "wait", "rest", "wait"):
            play.pick(next(id_ for id_ in (wish, "push", "wait", play.options[0]) if id_ in play.options))
            seen += [play.text("p2"), play.game.view("p2")]
        return seen

    human = watched("")
    assert "Air for Ada" in str(human)
    assert watched(secret) == human


@pytest.mark.rule("synth.secret", "stress.gain")
@pytest.mark.parametrize(
    ("effect", "dice", "pick"),
    [
        (HIT, [1], "use:x"),
        ('{ injury = "broken-leg", who = "ada" }', [1], "use:x"),
        ('{ rads = 3, who = "ada" }', [6, 6, 6, 2, 2, 2], "use:x"),
        ('{ unmask = "ada" }', [], "use:x"),
        (HIT, [], "unmask"),
    ],
)
def test_what_reveals_one_and_the_shock_of_it(start, effect, dice, pick):
    play = start(with_effects(WITH_BO + SECRET + "crew.ada.stress = 2", x=effect)).dice("ada", *dice).pick(pick)
    assert (event_values(play, "unmasked", "who"), actor(play).up) == (["ada"], True)
    assert (sheet(play).stress, sheet(play, "bo").stress) == (0, 1)
    assert set(event_values(play, "injured", "injury")) <= set(ROWS)


@pytest.mark.rule("synth.secret")
def test_vacuum_reveals_one_where_it_would_have_killed_a_human(start):
    play = start(with_effects(SECRET, x='{ hazards = { vacuum = true }, zone = "hall" }')).dice("ada", 2, 2, 2)
    play.pick("use:x", "accept", "wait", "wait")
    assert (bool(play.events("unmasked")), play.events("death-rolled"), actor(play).up) == (True, [], True)


@pytest.mark.rule("synth.secret")
def test_a_scenario_can_ask_who_is_one_and_only_its_player_is_told(start):
    asks = """{ synthetic = "bo" }, { say = "It is.", when = "synthetic('bo') and not synthetic('ada')" }"""
    play = start(with_effects(WITH_BO, x=asks), players=2).pick("use:x")
    assert ("It is." in play.text(), play.events("planted"), len(play.events("planted", "p2"))) == (True, [], 1)


@pytest.mark.rule("synth.repair")
def test_a_synthetic_that_has_been_powered_up_can_be_questioned(start):
    npc = 'npcs.thug = { zone = "hall", side = "neutral", synthetic = "open" }\ncrew.ada.gear = ["tracker"]\n'
    topic = 'topics.why = { npc = "thug", label = "Why?", success = [{ say = "Orders." }] }'
    play = start(with_effects(npc + topic, x='{ damage = 9, who = "thug" }')).dice("thug", 6).pick("use:x")
    assert "ask:why" not in play.options
    assert "Orders." in play.dice("ada", *sixes(1, of=3)).pick("reboot:thug", "ask:why").text()


@pytest.mark.rule("synth.damage", "damage.coup")
class TestItCannotBeKilled:
    ROBOT = 'npcs.thug.synthetic = "open"\n'
    SMASH = '{ spawn = "thug", zone = "hall" }, { damage = 9, who = "thug" }'

    def test_in_stealth_or_in_a_fight(self, start):
        play = start(with_effects(self.ROBOT, x=self.SMASH)).dice("thug", 6).pick("use:x")
        assert "cannot be killed" in play.refusal("finish:thug")
        assert "cannot be killed" in fight(play, "ada", "dummy").refusal("finish:thug")

    def test_it_needs_the_same_empathy_roll_to_kill_a_human(self, start):
        play = start(with_effects(OPEN, x=self.SMASH)).dice("thug", 1, 1).pick("use:x")
        assert actor(play.dice("ada", 6, 2, 2).pick("finish:thug"), "thug").alive


@pytest.mark.rule("synth.repair")
def test_a_failed_repair_waits_for_new_damage_or_a_new_shift(start):
    play = (
        start(with_effects(OPEN + "rules.turns_per_shift = 3", x=HIT))
        .dice("ada", 1, 2, 2, 2)
        .pick("use:x", "repair:ada")
    )
    assert "one try" in play.refusal("repair:ada")
    play.dice("ada", 1, 2, 2, 2).pick("use:x", "repair:ada")
    assert ("repair:ada" in play.options, "repair:ada" in play.pick("wait").options) == (False, True)


@pytest.mark.rule("synth.damage")
@pytest.mark.parametrize(("nature", "alive"), [("", False), ('crew.bo.synthetic = "open"\n', True)])
def test_a_creature_does_not_devour_it(start, nature, alive):
    toml = nature + 'crew.bo.zone = "store"\nnpcs.beast.devours = 1.0\n'
    play = start(with_effects(toml, x=SMASH_BO))
    fight(play, "ada", "bo", "beast@store", "dummy@aft")
    play.dice("bo", *([6] if alive else [1, 1, 1])).pick("use:x")
    with play.editing() as world:
        assert advance(end_fight(world)) is None
    assert actor(play, "bo").alive == alive
