import pytest

from engine.rulesets.year_zero.body.medicine import first_aid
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
    stance,
    wait_until,
    with_effects,
)

DAY = 240
MOB, OBS, RAN, MAN, CLO, STA = "mobility", "observation", "ranged-combat", "manipulation", "close-combat", "stamina"

# The rulebook's table, apart from the library's: id, dice of healing days, time limit, and effects.
ROWS = {
    11: ("winded", 0, None, {}),
    12: ("stunned", 0, None, {}),
    13: ("searing-pain", 0, None, {"stress": 1}),
    14: ("sprained-ankle", 0, None, {MOB: -2, "legs": "crawl"}),
    15: ("bleeding-brow", 0, None, {OBS: -2, RAN: -2}),
    16: ("concussion", 1, None, {MOB: -2}),
    21: ("torn-ear", 1, None, {OBS: -2}),
    22: ("broken-toes", 1, None, {"legs": "slow"}),
    23: ("broken-hand", 1, None, {"arm": True}),
    24: ("broken-teeth", 1, None, {MAN: -2}),
    25: ("pierced-thigh", 2, None, {"legs": "slow"}),
    26: ("slashed-shoulder", 1, None, {"arm": True}),
    31: ("broken-nose", 1, None, {MAN: -1, OBS: -1}),
    32: ("groin-blow", 1, None, {"hurts": True}),
    33: ("broken-ribs", 2, None, {MOB: -2, CLO: -2}),
    34: ("gouged-eye", 2, None, {RAN: -1, OBS: -1}),
    35: ("broken-kneecap", 2, None, {"legs": "crawl"}),
    36: ("broken-arm", 2, None, {"arm": True}),
    41: ("broken-leg", 2, None, {"legs": "crawl"}),
    42: ("crushed-foot", 3, None, {"legs": "crawl"}),
    43: ("crushed-elbow", 3, None, {"arm": True}),
    44: ("punctured-lung", 1, "day", {STA: -2, MOB: -2}),
    45: ("internal-bleeding", 1, "shift", {"hurts": True}),
    46: ("torn-gut", 2, "shift", {"disease": 6}),
    51: ("ruptured-kidney", 2, "day", {"legs": "crawl", MOB: -2}),
    52: ("arm-artery", 1, "turn", {"arm": True, "aid": -1}),
    53: ("leg-artery", 1, "turn", {"legs": "slow", "aid": -1}),
    54: ("severed-arm", 0, "shift", {"arm": True, "aid": -1}),
    55: ("severed-leg", 0, "shift", {"legs": "crawl", "aid": -1}),
    56: ("broken-back", 3, None, {"legs": "crawl"}),
    61: ("cut-throat", 2, "round", {STA: -1, "aid": -1}),
    62: ("torn-aorta", 3, "round", {STA: -2, "aid": -2}),
}
INSTANT = {63: "gutted", 64: "crushed-skull", 65: "beheaded", 66: "pierced-heart"}
FELL_BO = '{ damage = 3, who = "bo" }'
RIFLE = 'items.rifle = { name = "rifle", weapon = { range = "long", two_handed = true } }\n'
SHORT_DAYS = "rules = { turns_per_shift = 2, shifts_per_day = 2 }\n"


def injuring(id_, toml="", who="ada"):
    return with_effects(toml, x=f'{{ injury = "{id_}", who = "{who}" }}')


@pytest.mark.rule("injury.table", "injury.heal")
@pytest.mark.parametrize("row", ROWS)
def test_each_row_is_rolled_with_its_time_limit_and_days(start, row):
    id_, days, limit, _ = ROWS[row]
    play = start(with_effects(WITH_BO, x=FELL_BO)).dice("bo", *divmod(row, 10), *[4] * days, 1).pick("use:x")
    assert event_values(play, "injury-rolled", "injury") == [id_]
    assert event_values(play, "dying", "limit") == ([limit] if limit else [])
    assert event_values(play, "panic-rolled", "who") == ["bo"]
    lasting = [wound.heals_in for wound in sheet(play, "bo").wounds]
    assert lasting == ([4 * days * DAY] if days else [None] if row > 13 else [])


@pytest.mark.rule("injury.table")
@pytest.mark.parametrize("row", INSTANT)
def test_the_last_four_rows_kill_with_no_roll(start, row):
    play = start(with_effects(WITH_BO, x=FELL_BO)).dice("bo", *divmod(row, 10)).pick("use:x")
    assert event_values(play, "injury-rolled", "injury") == [INSTANT[row]]
    assert event_values(play, "died", "who") == ["bo"]
    assert not play.events("death-rolled")


@pytest.mark.rule("injury.table", "injury.save")
@pytest.mark.parametrize("row", ROWS)
def test_each_row_has_its_effects_and_no_others(start, row):
    id_, days, limit, effects = ROWS[row]
    skills = (MOB, OBS, RAN, MAN, CLO, STA)
    gear = 'crew.ada.gear = ["rifle"]\ncrew.ada.skills.medical-aid = 3\n'
    play = start(injuring(id_, RIFLE + gear + "".join(map(skill_test, skills))))
    infected = [*[6] * 6, 2, 2, 2] if "disease" in effects else []
    play.dice("ada", *[1] * days, 1, *infected).pick("use:x")
    assert {skill: pool(play, f"use:{skill}") - 3 for skill in skills} == {one: effects.get(one, 0) for one in skills}
    assert sheet(play).stress == effects.get("stress", 0)
    assert actor(play).carries("rifle") != effects.get("arm", False)
    assert [one.strength for one in sheet(play).exposures.values()] == [6] * ("disease" in effects)
    if limit:
        assert pool(play, "stabilise:ada") == 6 - 2 + effects.get("aid", 0)
    if limit != "round":
        size = pool(play, f"use:{CLO}") + sheet(play).stress
        play.dice("ada", *sixes(1, of=size)).pick(f"use:{CLO}")
        assert sheet(play).health == 3 - effects.get("hurts", False)
        fight(play, "ada", "dummy")
    move = play.option("go:aft")
    assert (move.label.key, move.cost.key) == {
        None: ("option-run", "cost-fast"),
        "slow": ("option-run", "cost-slow"),
        "crawl": ("option-crawl", "cost-slow"),
    }[effects.get("legs")]


@pytest.mark.rule("injury.table")
def test_two_useless_arms_bar_every_weapon(start):
    play = start(with_effects('crew.ada.gear = ["pistol", "club"]', x='{ injury = "broken-arm" }'))
    play.dice("ada", 1, 1, 1).pick("use:x")
    assert "draw:club" in play.options
    play.dice("ada", 1, 1, 1).pick("use:x")
    assert event_values(play, "fumbled", "item") == ["pistol"]
    assert "Ada" in play.refusal("draw:club")


@pytest.mark.rule("injury.table")
@pytest.mark.parametrize(("arms", "can_treat"), [(1, True), (2, False)])
def test_two_useless_arms_bar_first_aid(start, arms, can_treat):
    play = start(with_effects(x='{ injury = "arm-artery" }'))
    for _ in range(arms):
        play.pick("use:x")
    assert bool(list(first_aid(context(play), [actor(play)]))) == can_treat


@pytest.mark.rule("injury.table")
def test_someone_who_can_only_crawl_covers_one_zone_a_turn(start):
    play = start(injuring("broken-leg")).dice("ada", 1, 1, 1).pick("use:x", "wait", "go:aft")
    assert play.world.state.turn == 3


@pytest.mark.rule("injury.table")
def test_a_sprain_lasts_until_one_medical_aid_roll(start):
    play = start(injuring("sprained-ankle", WITH_BO + skill_test(MOB))).dice("ada", 1).pick("use:x")
    assert pool(play, "treat:ada") == 3  # Bo's, since Ada would be at -2
    play.dice("bo", *sixes(1, of=3)).pick("treat:ada")
    assert sheet(play).wounds == []


@pytest.mark.rule("injury.table")
@pytest.mark.parametrize("treated", [True, False])
def test_a_broken_back_is_for_life_unless_treated_within_a_shift(start, treated):
    play = start(injuring("broken-back", SHORT_DAYS)).dice("ada", 1, 1, 1, 1).pick("use:x")
    if treated:
        play.dice("ada", 6).pick("treat:ada")
    wait_until(play, 4)
    assert bool(play.events("injury-set")) != treated
    assert (sheet(play).wounds[0].heals_in is not None) == treated


@pytest.mark.rule("injury.death-roll")
def test_a_death_roll_comes_when_the_time_runs_out_and_again_after_the_same_wait(start):
    play = start(injuring("internal-bleeding", SHORT_DAYS + "crew.ada.stress = 3"))
    play.dice("ada", 6, 1).pick("use:x", "wait", "wait")
    assert not play.events("death-rolled")
    play.dice("ada", 6, 1, 1).pick("wait")  # three dice: none for stress
    assert event_values(play, "death-rolled", "successes") == [1]
    assert not play.pick("wait").events("death-rolled")
    play.dice("ada", 5, 5, 5).pick("wait")  # and no push is offered
    assert event_values(play, "died", "cause") == ["internal-bleeding"]


@pytest.mark.rule("injury.death-roll", "injury.save", "time.units")
def test_a_life_that_hangs_on_seconds_is_played_in_rounds_until_it_is_saved(start):
    play = start(injuring("cut-throat", WITH_BO, who="bo"), players=[["ada"], ["bo"]])
    play.dice("bo", 1, 1, 1).pick("use:x")
    assert play.view.mode == "combat"
    play.dice("ada", 6, 2)
    while "stabilise:bo" not in play.options or play.question.actor != "ada":
        play.pick("keep" if "keep" in play.options else "wait")
    play.pick("stabilise:bo")
    assert event_values(play, "treated", "outcome") == ["saved"]
    assert (play.view.mode, play.world.state.turn) == ("stealth", 2)


@pytest.mark.rule("injury.death-roll", "char.story-point")
@pytest.mark.parametrize(("answer", "alive"), [("story-point", True), ("accept", False)])
def test_a_story_point_turns_a_failed_death_roll(start, answer, alive):
    play = start(injuring("leg-artery", "crew.ada.story_points = 1")).dice("ada", 1, 1, 2, 2, 2)
    play.pick("use:x", "wait", "wait", answer)
    assert (actor(play).alive, sheet(play).story_points) == (alive, 1 - alive)


@pytest.mark.rule("injury.death-roll", "time.units")
def test_when_nobody_can_help_the_rounds_run_out_unplayed(start):
    play = start(with_effects('crew.bo.zone = "store"', x=FELL_BO)).dice("bo", 6, 1, 1, 1, 1).pick("use:x")
    assert play.view.mode == "stealth"
    play.dice("bo", 6, 2, 6, 2, 2, 2).pick("wait")
    assert event_values(play, "death-rolled", "successes") == [1, 1, 0]


@pytest.mark.rule("injury.save", "damage.recover")
def test_saving_and_rousing_are_two_rolls_with_one_try_until_there_is_better_gear(start):
    kit = 'items.kit = { name = "kit", bonus.medical-aid = 2 }\nzones.hall.items = ["kit"]\n'
    play = start(with_effects(WITH_BO + kit, x=FELL_BO)).dice("bo", 5, 4, 1).pick("use:x")
    play.dice("ada", 2, 2).pick("stabilise:bo", "accept")
    assert "better medical gear" in play.refusal("stabilise:bo")
    play.pick("take:kit").dice("ada", *sixes(1, of=4)).pick("stabilise:bo")
    assert sheet(play, "bo").wounds[0].time_left is None
    assert not actor(play, "bo").up
    assert "aid:bo" in play.options


@pytest.mark.rule("injury.heal")
def test_an_injury_outlasts_full_health_and_heals_after_its_days(start):
    play = start(injuring("concussion", SHORT_DAYS + skill_test(MOB))).dice("ada", 1, 1).pick("use:x")
    assert (sheet(play).health, pool(wait_until(play, 4), f"use:{MOB}")) == (3, 1)
    assert event_values(play.pick("wait"), "injury-healed", "injury") == ["concussion"]
    assert pool(play, f"use:{MOB}") == 3


@pytest.mark.rule("injury.heal")
def test_a_day_of_care_halves_what_remains(start):
    play = start(injuring("broken-nose", WITH_BO, who="bo")).dice("bo", 4, 1).pick("use:x")
    play.dice("ada", *sixes(1, of=3)).pick("care:bo")
    assert sheet(play, "bo").wounds[0].heals_in == 2 * DAY - 1
    assert "today" in play.refusal("care:bo")


@pytest.mark.rule("injury.table", "panic.trauma")
def test_a_character_can_start_with_the_marks_of_an_earlier_story(start):
    scars = 'crew.ada = { injuries = ["severed-leg", "broken-nose"], phobias = ["thug"], rads = 2 }\n'
    play = start(with_effects(scars + skill_test(OBS)))
    assert pool(play, f"use:{OBS}") == 2
    assert "stabilise:ada" not in play.options
    assert (actor(play).moves, sheet(play).permanent_rads) == (1, 2)
    fight(play, "ada", "thug")
    assert sheet(play).stress == 1


@pytest.mark.parametrize(("injury", "told"), [("broken-leg", "propped-up"), ("broken-arm", "stood-up")])
def test_someone_who_can_only_crawl_is_not_said_to_stand(start, injury, told):
    play = fight(start(injuring(injury)).dice("ada", 1, 1, 1).pick("use:x"), "ada", "dummy")
    stance(play).prone = True
    play.pick("wait", "stand")
    assert [one.phrase.key for one in play.game.journal if one.phrase.key in ("propped-up", "stood-up")] == [told]
