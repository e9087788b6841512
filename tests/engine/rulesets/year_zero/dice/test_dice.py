import pytest

from engine.core.ids import LANGUAGES
from engine.narration.narrator import Narrator
from tests.engine.rulesets.year_zero.helpers import WITH_BO, fight, offered, rolls, scene, sheet, sixes, stance


def panel(more="", modifier=0):
    check = f'{{ skill = "comtech", modifier = {modifier} }}'
    return scene(f'things.panel = {{ name = "panel", zone = "hall", quick = true, check = {check} }}\n{more}')


def done(play):
    return "use:panel" in play.world.state.story.achieved


@pytest.mark.rule("dice.pool")
def test_a_pool_is_attribute_and_skill_with_stress_dice_and_a_six_on_any_of_them_succeeds(start):
    play = start(panel("crew.ada = { attributes.wits = 4, skills.comtech = 2, stress = 2 }"))
    assert offered(play, "use:panel") == (6, 2)
    assert play.option("use:panel").odds().chance == pytest.approx(1 - (5 / 6) ** 8)
    play.dice("ada", *sixes(0, of=6), 5, 6).pick("use:panel", "accept")
    assert rolls(play) == [("ada", 6, 2)]
    assert done(play)


@pytest.mark.rule("dice.modifiers")
@pytest.mark.parametrize(("wits", "stress", "left"), [(3, 3, 3), (2, 2, 1)])
def test_a_penalty_takes_base_dice_and_then_stress_dice(start, wits, stress, left):
    play = start(panel(f"crew.ada.attributes.wits = {wits}\ncrew.ada.stress = {stress}", modifier=-3))
    assert rolls(play.dice("ada", *sixes(0, of=left)).pick("use:panel")) == [("ada", 0, left)]


@pytest.mark.rule("dice.modifiers")
def test_with_no_dice_there_is_no_roll_no_push_and_no_success(start):
    play = start(panel("crew.ada = { attributes.wits = 2, stress = 2, story_points = 1 }", modifier=-4))
    play.pick("use:panel")
    assert ("no-dice" in play.kinds(), rolls(play), play.question.kind, done(play)) == (True, [], "turn", False)


@pytest.mark.rule("dice.modifiers")
def test_modifiers_add_up_only_the_best_tool_counts_and_why_lists_them(start):
    tools = """
    items.probe = { name = "probe", bonus.comtech = 1 }
    items.deck = { name = "deck", bonus.comtech = 2 }
    crew.ada.gear = ["probe", "deck"]
    """
    play = start(panel(WITH_BO + tools, modifier=-1)).dice("ada", *sixes(0, of=5)).pick("use:panel")
    why = play.events("rolled")[0].args["why"]
    told = [Narrator(language, play.adventure).say(why).partition(".")[0] for language in LANGUAGES]
    assert told == [
        "Wits +3, difficulty -1, deck +2 and help +1: 5 base dice",
        "Intelecto +3, dificultad -1, deck +2 y ayuda +1: 5 dados base",
    ]


@pytest.mark.rule("dice.push")
def test_a_push_at_no_stress_adds_a_stress_die_and_can_be_made_once(start):
    play = start(panel()).dice("ada", 2, 2, 2, 2, 2, 2, 2).pick("use:panel", "push")
    assert (sheet(play).stress, rolls(play, "pushed"), play.question.kind) == (1, [("ada", 3, 1)], "turn")


@pytest.mark.rule("dice.push")
def test_pushing_a_success_keeps_its_sixes_and_is_a_question_of_its_own_kind(start):
    play = start(panel()).dice("ada", 6, 2, 2).pick("use:panel")
    assert play.question.kind == "improve"
    assert next(one for one in play.question.options if one.id == "push").odds().pool.key == "pool-improve"
    play.dice("ada", 2, 2, 6).pick("push")
    assert play.events("pushed")[0].args["successes"] == 2


@pytest.mark.rule("dice.push")
def test_only_the_roller_gains_stress(start):
    play = start(panel(WITH_BO + "crew.bo.skills.comtech = 1")).dice("bo", *sixes(0, of=5), *sixes(1, of=6))
    play.pick("use:panel")
    assert (sheet(play).stress, sheet(play, "bo").stress, done(play)) == (0, 1, True)


@pytest.mark.rule("dice.push")
def test_no_push_is_offered_that_could_not_change_anything(start):
    play = start(scene('npcs.dummy = { zone = "store", skills.observation = 2 }'))
    play.dice("dummy", *sixes(3, of=5)).dice("ada", 2, 2).pick("go:store")
    assert play.question.kind == "action"


@pytest.mark.rule("dice.stress-one", "dice.push")
def test_stress_ones_bar_the_push_and_call_for_one_panic_roll(start):
    play = start(panel("crew.ada.stress = 2")).dice("ada", 2, 2, 2, 1, 1, 1).pick("use:panel")
    assert (play.kinds().count("panic-rolled"), play.question.kind) == (1, "turn")


@pytest.mark.rule("dice.stress-one")
def test_a_one_that_shows_only_on_the_push_calls_for_one_panic_roll(start):
    play = start(panel()).dice("ada", 1, 1, 1).pick("use:panel")
    assert "panic-rolled" not in play.kinds()
    play.dice("ada", 2, 2, 2, 1, 3).pick("push")
    assert play.kinds().count("panic-rolled") == 1


@pytest.mark.rule("dice.one-chance")
def test_a_failed_group_roll_is_the_one_try_of_them_all(start):
    play = start(panel(WITH_BO)).dice("ada", *sixes(0, of=4)).pick("use:panel", "accept")
    assert "one try" in play.refusal("use:panel")


@pytest.mark.rule("dice.one-chance")
def test_someone_who_took_no_part_still_has_a_try(start):
    play = start(panel(WITH_BO), players=2).dice("ada", 2, 2, 2).pick("use:panel", "accept", "wait")
    assert (play.question.actor, offered(play, "use:panel")) == ("bo", (3, 0))


@pytest.mark.rule("dice.one-chance")
def test_a_try_that_panic_cancels_does_not_count(start):
    play = start(panel("crew.ada.stress = 4")).dice("ada", 6, 2, 2, 1, 2, 2, 2, 6).pick("use:panel")
    assert ("unnerved" in play.kinds(), done(play), "use:panel" in play.options) == (True, False, True)


@pytest.mark.rule("dice.one-chance")
def test_a_fight_allows_try_after_try(start):
    play = fight(start(panel()), "ada", "dummy").dice("ada", 2, 2, 2).pick("use:panel", "accept")
    assert "use:panel" in play.options


@pytest.mark.rule("dice.help")
@pytest.mark.parametrize(("helpers", "dice"), [(1, 4), (3, 6), (4, 6)])
def test_each_helper_adds_a_die_up_to_three(start, helpers, dice):
    crew = "".join(f'crew.h{index} = {{ name = "H{index}", zone = "hall" }}\n' for index in range(helpers))
    assert rolls(start(panel(crew)).dice("ada", *sixes(0, of=dice)).pick("use:panel")) == [("ada", dice, 0)]


@pytest.mark.rule("dice.help", "action.budget")
def test_in_a_fight_help_costs_the_helper_an_action_of_the_same_kind(start):
    play = fight(start(scene(WITH_BO + 'crew.ada.gear = ["pistol"]'), players=2), "bo", "ada", "dummy").pick(
        "assist:ada"
    )
    play.dice("ada", *sixes(0, of=4)).pick("shoot:dummy", "accept")
    assert rolls(play) == [("ada", 4, 0)]
    assert (stance(play, "bo").actions, stance(play, "bo").slow_used) == (1, True)


@pytest.mark.rule("dice.opposed")
@pytest.mark.parametrize(("successes", "seen"), [(1, True), (2, False)])
def test_the_active_side_needs_more_successes_and_pushes_knowing_both_rolls(start, successes, seen):
    play = start(scene('npcs.dummy.zone = "store"')).dice("dummy", 6, 2, 2).dice("ada", 2, 2).pick("go:store")
    assert (rolls(play), play.question.kind) == ([("dummy", 3, 0), ("ada", 2, 0)], "push")
    play.dice("ada", *sixes(successes, of=3)).pick("push")
    assert ("fight-began" in play.kinds()) == seen


@pytest.mark.rule("dice.opposed")
def test_one_of_the_crew_who_defends_rolls_stress_dice_and_cannot_push(start):
    play = fight(start(scene('crew.ada = { stress = 1, gear = ["club"] }')), "ada", "thug", engaged=[("ada", "thug")])
    play.dice("ada", 6, 6, 2, 2).pick("attack:thug", "accept", "stunt:grapple")
    play.dice("ada", 2, 2, 2, 2).dice("thug", 6, 2, 2).pick("wait")
    assert rolls(play)[:2] == [("ada", 3, 1), ("thug", 3, 0)]
    assert (stance(play).holding, play.question.kind) == (None, "action")


@pytest.mark.rule("dice.npc")
def test_an_npc_neither_pushes_nor_gains_stress_from_a_burst(start):
    guns = 'items.pistol.weapon.full_auto = true\nnpcs.thug.gear = ["pistol"]'
    play = fight(start(scene(guns)).dice("thug", *[1] * 7), "thug", "ada")
    assert (rolls(play), sheet(play, "thug").stress) == ([("thug", 7, 0)], 0)
    assert not {"pushed", "panic-rolled", "ran-dry"} & set(play.kinds())


@pytest.mark.rule("dice.npc", "dice.help")
def test_npcs_help_each_other(start):
    play = start(scene('npcs.boss = { like = "thug", gear = ["club"] }')).dice("boss", *sixes(0, of=4))
    fight(play, "thug@aft", "boss@aft", "ada", engaged=[("boss", "ada")])
    assert ("boss", 4, 0) in rolls(play)


@pytest.mark.rule("dice.npc")
@pytest.mark.parametrize(("die", "how"), [(1, "freezes"), (3, "flees"), (6, "yields")])
def test_a_badly_hurt_npc_tests_its_morale(start, die, how):
    play = start(scene('npcs.thug = { morale = 2, health = 2 }\ncrew.ada.gear = ["pistol"]'))
    fight(play, "ada", "thug").dice("ada", 6, 2, 2).dice("thug", 2, 2, die).pick("shoot:thug", "accept", "wait")
    assert [event.args["how"] for event in play.events("lost-nerve")] == [how]
    assert ("moved" in play.kinds(), "fight-ended" in play.kinds()) == (how == "flees", how == "yields")
    assert "swung" not in play.kinds()
