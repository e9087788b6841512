import pytest

from engine.rulesets.year_zero.body.damage import make_broken
from engine.rulesets.year_zero.combat.grapples import start_grapple
from engine.rulesets.year_zero.state import Exposure, PanicState
from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    context,
    event_values,
    fight,
    pool,
    sheet,
    sixes,
    skill_test,
    wait_until,
    with_effects,
)

SCARE = '{ panic = true, who = "ada" }'
SCARE_BO = '{ panic = true, who = "bo" }'
THREE = WITH_BO + 'crew.cy.name = "Cy"\ncrew.cy.zone = "store"\n'
OVERKILL = 'talents.rage = { name = "rage", perk = "overkill" }\ncrew.ada.talents = ["rage"]\n'
TWO_ACTS = 'acts.one.title = "One"\nacts.two.title = "Two"\n'
SHORT_DAYS = "rules = { turns_per_shift = 2, shifts_per_day = 2 }\n"


def panicking(start, total, toml="", *, who="ada", fighters=(), **settings):
    """Rolls a 5, with whatever stress makes `total`."""
    adventure = with_effects(f"crew.{who}.stress = {total - 5}\n{toml}", x=SCARE, y=SCARE_BO)
    play = start(adventure, **settings)
    if fighters:
        fight(play, *fighters)
    return play.dice(who, 5)


@pytest.mark.rule("panic.table")
@pytest.mark.parametrize(
    ("total", "effect", "own", "friend"),
    [
        (6, None, 0, 0),
        (7, "twitch", 1, 1),
        (8, "tremble", 0, 0),
        (9, "drop", 1, 0),
        (10, "freeze", 1, 1),
        (11, "cover", -1, 1),
        (12, "scream", -1, 0),
        (13, "flee", -1, 0),
        (14, "berserk", 0, 0),
        (15, "catatonic", 0, 0),
        (20, "catatonic", 0, 0),
    ],
)
def test_each_row_with_its_stress_and_its_witnesses(start, total, effect, own, friend):
    play = panicking(start, total, THREE, who="bo").pick("use:y")
    friend += effect == "berserk"  # for being set on by one of the crew
    assert event_values(play, "panicked", "effect") == ([effect] if effect else [])
    assert [sheet(play, id_).stress for id_ in ("bo", "ada", "cy")] == [total - 5 + own, friend, 0]
    witnesses = {12: ["ada", "cy"], 13: ["ada"], 14: ["ada"]}.get(total, [])  # Cy is behind a door
    assert event_values(play, "panic-rolled", "who") == ["bo", *witnesses]


@pytest.mark.rule("panic.table", "panic.end")
def test_trembling_costs_two_dice_of_agility_until_a_turn_has_passed(start):
    play = panicking(start, 8, skill_test("mobility") + skill_test("stamina")).pick("use:x")
    assert (pool(play, "use:mobility"), pool(play, "use:stamina")) == (1, 3)
    assert [pool(play.pick("wait"), "use:mobility") for _ in range(2)] == [1, 3]


@pytest.mark.rule("panic.table")
@pytest.mark.parametrize(("gear", "dropped"), [('"tracker", "pistol"', "pistol"), ('"tracker"', "tracker")])
def test_what_drops_is_the_weapon_in_hand_or_else_anything(start, gear, dropped):
    play = panicking(start, 9, f"crew.ada.gear = [{gear}]").pick("use:x")
    assert f"take:{dropped}" in play.options
    assert not actor(play).carries(dropped)


@pytest.mark.rule("panic.table")
@pytest.mark.parametrize("total", [10, 12])
def test_freezing_and_screaming_cost_the_next_go(start, total):
    play = panicking(start, total, fighters=("ada", "dummy")).pick("use:x")
    assert len(play.events("go-lost")) == 1
    assert (play.world.state.fight.round, sheet(play).panic) == (3, None)


@pytest.mark.rule("panic.table")
def test_in_stealth_a_lost_go_is_the_rest_of_the_turn(start):
    play = panicking(start, 10).pick("use:x")
    assert (play.world.state.turn, actor(play).moves) == (2, 2)


@pytest.mark.rule("panic.table")
def test_a_scream_brings_whatever_hears_it(start):
    far = 'zones.far.name = "far"\nzones.end.name = "end"\nnpcs.thug = { zone = "end", pace = 1, behaviour = "hunt" }\n'
    way = 'borders = [{ between = ["hall", "aft"] }, { between = ["aft", "far"], kind = "door" }, '
    play = panicking(start, 12, far + way + '{ between = ["far", "end"] }]').pick("use:x")
    assert actor(play, "thug").mind.lead == "hall"


@pytest.mark.rule("panic.table")
def test_seeking_cover_rolls_to_retreat_gets_out_of_sight_and_is_over_in_a_round(start):
    play = panicking(start, 11)
    fight(play, "ada", "dummy@hall", engaged=[("ada", "dummy")])
    play.dice("ada", *sixes(1, of=8)).pick("use:x")
    assert event_values(play, "retreated", "outcome") == ["clean"]
    assert (actor(play).zone, sheet(play).panic) == ("store", None)


@pytest.mark.rule("panic.table")
def test_flight_gets_no_roll_to_retreat_and_stays_away(start):
    play = panicking(start, 13)
    fight(play, "ada", "dummy@hall", engaged=[("ada", "dummy")])
    play.dice("dummy", 2, 2, 2).pick("use:x")
    assert event_values(play, "retreated", "outcome") == ["open"]
    assert event_values(play, "rolled", "who")[0] == "dummy"
    assert (actor(play).zone, event_values(play, "panic-passed", "who")) == ("store", ["ada"])


@pytest.mark.rule("panic.table")
def test_in_stealth_someone_who_flees_runs_off_but_never_into_vacuum(start):
    play = panicking(start, 13, WITH_BO + "zones.aft.hazards.vacuum = true", who="bo").dice("ada", 1)
    play.pick("use:y")
    assert actor(play, "bo").zone == "store"
    assert play.pick("wait", "wait").events("panic-passed")
    assert actor(play, "bo").zone == "store"


@pytest.mark.rule("panic.table", "char.traitor", "stress.gain")
def test_the_berserk_attack_the_nearest_until_one_is_broken_and_are_no_traitors(start):
    play = panicking(start, 14, WITH_BO + 'crew.bo.gear = ["club"]\n', who="bo").dice("ada", 1, 1, 1, 1)
    play.dice("bo", *sixes(2, of=12)).pick("use:y")
    assert "betrayal" in event_values(play, "stress-gained", "reason")
    while actor(play).up:
        play.pick(next(id_ for id_ in ("accept", "keep", "wait") if id_ in play.options))
    assert (sheet(play, "bo").panic, actor(play, "bo").side) == (None, "crew")


@pytest.mark.rule("panic.table", "panic.end")
def test_the_catatonic_do_nothing_until_a_turn_has_passed_however_often_they_panic(start):
    play = panicking(start, 15, WITH_BO, who="bo").pick("use:y", "wait", "use:y")
    assert event_values(play, "panic-rolled", "who") == ["bo", "bo"]
    assert event_values(play, "panicked", "who") == ["bo"]
    play.pick("go:aft")
    assert actor(play, "bo").zone == "hall"
    assert event_values(play.pick("wait"), "panic-passed", "who") == ["bo"]


@pytest.mark.rule("panic.table", "panic.triggers")
def test_in_one_chain_each_witness_rolls_once(start):
    play = panicking(start, 12, THREE + "crew.bo.stress = 7\ncrew.cy.stress = 7\n", players=3)
    play.dice("bo", 5).dice("cy", 5).pick("use:x")
    assert event_values(play, "panicked", "effect") == ["scream"] * 3


@pytest.mark.rule("panic.table")
def test_the_broken_skip_what_they_cannot_do(start):
    play = start(with_effects(WITH_BO + "crew.bo.stress = 8", x='{ damage = 3, who = "bo" }'))
    play.dice("bo", 1, 1, 5).pick("use:x")
    assert (event_values(play, "panicked", "effect"), event_values(play, "panic-rolled", "who")) == (
        ["helpless"],
        ["bo"],
    )
    play.dice("ada", *sixes(1, of=3)).pick("aid:bo", "accept", "wait")
    assert play.view.mode == "stealth"


@pytest.mark.rule("panic.cancel", "panic.triggers")
@pytest.mark.parametrize(("die", "done"), [(5, True), (6, False)])
def test_ten_or_more_cancels_the_action_whatever_was_rolled(start, die, done):
    job = skill_test("stamina").replace("check", 'success = [{ say = "Done." }], check')
    play = start(with_effects("crew.ada.stress = 4\n" + job)).dice("ada", 6, 2, 2, 1, 2, 2, 2, die).pick("use:stamina")
    assert ("Done." in play.text()) == done


@pytest.mark.rule("panic.repeat")
@pytest.mark.parametrize(("first", "die", "second"), [(9, 2, 10), (9, 1, 10), (8, 5, 8), (8, 6, 9), (7, 1, 8)])
def test_a_second_panic_replaces_the_first_and_is_never_milder(start, first, die, second):
    play = panicking(start, first, WITH_BO, who="bo").dice("bo", die).pick("use:y", "use:y")
    assert event_values(play, "panic-rolled", "total") == [first, second]
    assert sheet(play, "bo").panic.total == second


@pytest.mark.rule("panic.repeat")
def test_a_twitch_counts_for_one_round(start):
    play = panicking(start, 7, fighters=("ada", "dummy")).pick("use:x", "wait", "wait")
    assert event_values(play.dice("ada", 1).pick("use:x"), "panic-rolled", "total") == [4]


@pytest.mark.rule("panic.overkill", "char.talents")
def test_overkill_turns_a_bad_panic_on_the_enemy_and_frightens_friends(start):
    armed = OVERKILL + WITH_BO + 'crew.ada.gear = ["pistol"]\nnpcs.dummy.health = 1\n'
    play = panicking(start, 11, armed, fighters=("ada", "bo", "dummy")).pick("use:x")
    play.dice("bo", 1).dice("ada", *sixes(1, of=9)).dice("dummy", 1, 1).pick("overkill", "accept")
    assert event_values(play, "panic-rolled", "who") == ["bo"]
    assert (actor(play, "dummy").up, sheet(play).panic) == (False, None)


@pytest.mark.rule("panic.overkill")
def test_someone_in_overkill_reloads_and_is_past_further_panic(start):
    armed = OVERKILL + 'crew.ada.gear = ["pistol"]\nnpcs.dummy.health = 2\n'
    play = panicking(start, 11, armed, fighters=("ada", "dummy@aft")).pick("use:x")
    play.dice("ada", 6, *[2] * 6, 1, *sixes(1, of=9)).dice("dummy", 1, 1).pick("overkill", "accept")
    assert (len(play.events("reloaded")), play.events("panic-rolled"), actor(play, "dummy").up) == (1, [], False)


@pytest.mark.rule("panic.overkill")
@pytest.mark.parametrize(("total", "fighters"), [(10, ("ada", "dummy")), (11, ())])
def test_overkill_needs_eleven_and_an_enemy_in_sight(start, total, fighters):
    play = panicking(start, total, OVERKILL, fighters=fighters).pick("use:x")
    assert event_values(play, "panicked", "effect") == ["freeze" if fighters else "cover"]


@pytest.mark.rule("panic.end", "skill.command")
@pytest.mark.parametrize("successes", [0, 1])
def test_command_ends_a_panic_as_a_slow_action(start, successes):
    play = panicking(start, 15, WITH_BO, who="bo", fighters=("ada", "bo", "dummy")).pick("use:y")
    assert play.option("calm:bo").cost.key == "cost-slow"
    play.dice("ada", *sixes(successes, of=3)).pick("calm:bo", *["accept"] * (not successes))
    assert (sheet(play, "bo").panic is None) == bool(successes)


@pytest.mark.rule("panic.end")
def test_a_companion_talks_a_player_down_unbidden(start):
    play = panicking(start, 15, WITH_BO).dice("bo", *sixes(1, of=3)).pick("use:x")
    assert event_values(play, "calmed", "outcome") == ["calm"]


@pytest.mark.rule("panic.end")
def test_being_broken_ends_a_panic(start):
    play = start(with_effects(WITH_BO + "crew.bo.stress = 3", x=SCARE_BO + ', { damage = 3, who = "bo" }'))
    play.dice("bo", 5, 1, 1, 1).pick("use:x")
    assert (event_values(play, "panic-rolled", "total"), sheet(play, "bo").panic) == ([8, 5], None)


@pytest.mark.rule("panic.triggers")
def test_only_the_first_attack_by_a_kind_of_creature_calls_for_a_roll(start):
    play = fight(start(with_effects()), "ada", "beast", engaged=[("ada", "beast")])
    rolls = [len(play.dice("beast", 1, 2, 2).pick("wait").events("panic-rolled")) for _ in range(2)]
    assert rolls == [1, 0]


def scarred(start, total, *dice):
    adventure = with_effects(f"{WITH_BO}{TWO_ACTS}crew.bo.stress = {total - 5}", x=SCARE_BO + ', { act = "two" }')
    return start(adventure).dice("bo", 5, *dice).pick("use:x")


@pytest.mark.rule("panic.trauma")
@pytest.mark.parametrize(
    ("die", "trauma"), list(enumerate(["phobia", "alcoholism", "nightmares", "depression", "addiction", "amnesia"], 1))
)
def test_after_an_act_with_a_thirteen_a_success_on_empathy_leaves_a_trauma(start, die, trauma):
    play = scarred(start, 13, 6, 1, 1, die)
    assert sheet(play, "bo").traumas == [trauma]
    assert event_values(play, "dreads", "what") == ["hall"] * (trauma == "phobia")


@pytest.mark.rule("panic.trauma")
def test_a_failure_or_a_milder_panic_leaves_none(start):
    assert sheet(scarred(start, 13, 5, 5, 5), "bo").traumas == []
    assert not scarred(start, 12).events("empathy-rolled")


@pytest.mark.rule("panic.trauma")
def test_a_phobia_stresses_on_sight_and_panics_after_more_than_a_round(start):
    play = fight(start(with_effects('crew.ada.phobias = ["dummy"]')), "ada", "dummy")
    assert sheet(play).stress == 1
    assert [len(play.pick("wait").events("panic-rolled")) for _ in range(3)] == [0, 1, 0]


@pytest.mark.rule("panic.trauma")
@pytest.mark.parametrize("habit", ["alcoholism", "addiction"])
def test_a_habit_must_be_fed_each_shift_or_it_stresses_and_bars_relief(start, habit):
    fix = f'items.fix = {{ name = "fix", dose.habit = "{habit}" }}\n'
    play = start(
        with_effects("rules.turns_per_shift = 2\n" + fix + f'crew.ada = {{ traumas = ["{habit}"], gear = ["fix"] }}')
    )
    assert sheet(wait_until(play, 3)).stress == 1
    assert sheet(play.pick("rest")).stress == 1
    assert play.option("dose:fix").merit > 0
    assert play.pick("dose:fix", "rest").events("refreshed")


@pytest.mark.rule("panic.trauma")
@pytest.mark.parametrize("successes", [0, 1])
def test_a_nightmare_is_a_success_on_empathy_after_sleep(start, successes):
    play = wait_until(start(with_effects(SHORT_DAYS + 'crew.ada.traumas = ["nightmares"]')), 3)
    play.dice("ada", *sixes(successes, of=3)).pick("sleep", "rest")
    assert sheet(play).stress == successes


@pytest.mark.rule("panic.trauma")
@pytest.mark.parametrize("successes", [0, 1])
def test_a_bad_day_is_a_failure_on_empathy(start, successes):
    awake = 'items.tea = { name = "tea", dose.wakes = true }\n'
    play = start(with_effects(SHORT_DAYS + awake + 'crew.ada = { traumas = ["depression"], gear = ["tea"] }'))
    wait_until(play, 4).dice("ada", *sixes(successes, of=3)).pick("dose:tea", "wait", "rest")
    assert sheet(play).stress == 1 - successes


@pytest.mark.rule("panic.trauma", "char.ties")
@pytest.mark.parametrize(("traumas", "remembers"), [("", True), ('"amnesia"', False)])
def test_amnesia_clears_buddy_and_rival(start, traumas, remembers):
    ties = f'crew.ada = {{ buddy = "bo", rival = "cy", traumas = [{traumas}] }}\n'
    asks = """{ say = "Pal.", when = "buddy('ada', 'bo')" }, { say = "Foe.", when = "rival('ada', 'cy')" }"""
    text = start(with_effects(THREE + ties, x=asks)).pick("use:x").text()
    assert ("Pal." in text, "Foe." in text) == (remembers, remembers)


@pytest.mark.rule("panic.cancel", "panic.table")
class TestTheForcedActionComesAtOnce:
    ARMED = 'crew.ada.gear = ["sling"]\ncrew.ada.stress = 8\nitems.sling = { name = "sling", weapon.range = "short" }\n'
    BOTCHED = (2, 2, 2, 1, *[2] * 7)

    def test_a_berserk_attack_replaces_the_cancelled_one(self, start):
        play = fight(start(with_effects(self.ARMED)), "ada", "dummy")
        play.dice("ada", *self.BOTCHED, 6, *sixes(0, of=11)).pick("shoot:dummy")
        assert (event_values(play, "panicked", "effect"), len(play.events("fired"))) == (["berserk"], 2)
        assert play.world.state.fight.round == 1

    @pytest.mark.parametrize(("die", "effect"), [(3, "cover"), (5, "flee")])
    def test_getting_away_replaces_the_last_action_of_a_go(self, start, die, effect):
        play = fight(start(with_effects(self.ARMED)), "ada", "dummy")
        play.dice("ada", 2, 2, *self.BOTCHED, die).pick("aim", "shoot:dummy")
        kinds = play.kinds()
        assert event_values(play, "panicked", "effect") == [effect]
        assert kinds.index("moved") < kinds.index("round-began")

    def test_someone_who_goes_berserk_out_of_turn_does_not_wait_for_their_go(self, start):
        play = panicking(start, 14, WITH_BO, who="bo", fighters=("ada", "dummy@aft", "bo"))
        play.dice("ada", 1).pick("use:y")
        assert (play.question.kind, event_values(play, "swung", "who")) == ("block", ["bo"])


@pytest.mark.rule("panic.triggers")
def test_the_broken_roll_for_a_scream_too(start):
    toml = WITH_BO + "crew.ada.stress = 7\n"
    play = start(with_effects(toml, x='{ damage = 3, who = "bo" }', y=SCARE)).dice("bo", 1, 1, 1).pick("use:x")
    assert event_values(play.dice("ada", 5).dice("bo", 1).pick("use:y"), "panic-rolled", "who") == ["ada", "bo"]


@pytest.mark.rule("panic.table")
@pytest.mark.parametrize("total", [8, 10, 12, 15])
def test_the_broken_keep_no_panic_and_spread_none(start, total):
    play = panicking(start, total, WITH_BO, who="bo")
    with play.editing():
        make_broken(context(play), actor(play, "bo"))
    play.pick("use:y")
    assert event_values(play, "panicked", "effect") == ["helpless"]
    assert event_values(play, "panic-rolled", "who") == ["bo"]
    assert sheet(play, "bo").panic is None


@pytest.mark.rule("panic.table")
@pytest.mark.parametrize(("effect", "rolls"), [("tremble", ["ada", "bo"]), ("freeze", ["ada"])])
def test_someone_who_has_just_lost_control_does_not_roll_for_anothers_scream(start, effect, rolls):
    play = panicking(start, 12, WITH_BO)
    with play.editing():
        sheet(play, "bo").panic = PanicState(8, effect, 1)
    assert event_values(play.pick("use:x"), "panic-rolled", "who") == rolls


@pytest.mark.rule("panic.table")
def test_nobody_screams_in_vacuum(start):
    play = panicking(start, 12, WITH_BO, who="bo")
    with play.editing():
        sheet(play, "bo").exposures["vacuum"] = Exposure()
    assert event_values(play.pick("use:y"), "panicked", "effect") == ["freeze"]


@pytest.mark.rule("panic.table")
def test_a_gun_is_dropped_only_after_its_shot_has_landed_and_emptied_it(start):
    play = fight(start(with_effects('crew.ada = { stress = 3, gear = ["pistol"] }')), "ada", "dummy")
    play.dice("ada", 6, 2, 2, 1, 2, 2, 6).pick("shoot:dummy")
    assert [kind for kind in play.kinds() if kind in ("hit", "ran-dry", "fumbled")] == ["hit", "ran-dry", "fumbled"]


@pytest.mark.rule("panic.cancel")
def test_someone_held_does_not_struggle_out_of_turn_when_they_panic(start):
    play = panicking(start, 13, WITH_BO, who="bo")
    fight(play, "ada", "bo", "dummy", engaged=[("bo", "dummy")])
    with play.editing():
        start_grapple(context(play), actor(play, "dummy"), actor(play, "bo"))
    assert event_values(play.pick("use:y"), "panicked", "effect") == ["flee"]
    assert "struggled" not in play.kinds()
