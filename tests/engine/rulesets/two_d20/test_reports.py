"""What the rules report must be true of whoever it is about: the fallen, a machine, or somebody alone."""

import pytest

from engine.rulesets.two_d20.combat.movement import wants_to_enter_reach
from engine.rulesets.two_d20.combat.turns import ActiveTurn
from engine.rulesets.two_d20.pools.determination import invoke
from engine.rulesets.two_d20.state import Turn
from engine.rulesets.two_d20.traits import gain_trait, suffer_complication
from engine.world.actors import knock_out
from tests.engine.rulesets.two_d20.helpers import HIT, INJURY, MISS, SCRATCH, WIDE, lever
from tests.harness import Play
from tests.ships import foe, ship


@pytest.mark.parametrize(
    ("ours", "theirs", "reasons"),
    [
        (MISS, MISS, ["both-failed"]),
        ((12, 19), (*HIT, *WIDE), ["outdone"]),
        ((12, 19), MISS, ["rival-failed"]),
        ((12, 19), (10, 19), ["rival-outdone"]),
        (HIT, MISS, []),
        (MISS, (10, 19, *WIDE), []),
    ],
)
def test_a_try_at_stealth_that_ends_against_its_roll_is_given_a_reason(task, ours, theirs, reasons):
    play = task(foe={"zone": "closet"}).dice("ana", *ours).dice("foe", *theirs).do("go:closet")
    assert [kind for kind in play.kinds() if kind.endswith(("-failed", "outdone"))] == reasons


@pytest.mark.parametrize(("is_down", "what"), [(False, "shot"), (True, "still")])
def test_the_fallen_do_not_dodge(fight, is_down, what):
    play = fight(pal={})
    with play.editing() as world:
        if is_down:
            play.sheet("foe").injury = "stunned"
            knock_out(world, play.actor("foe"))
    play.shoot((), d20=(18, 18))
    assert play.events("missed")[0].args["what"] == what


@pytest.mark.rule("task.complication")
@pytest.mark.parametrize(("is_down", "traits"), [(False, 1), (True, 0)])
def test_the_fallen_suffer_no_complication(fight, is_down, traits):
    play = fight(bo={})
    with play.editing() as world:
        if is_down:
            knock_out(world, play.actor("bo"))
        suffer_complication(world.rules.ctx, play.actor("bo"), ("melee",))
    assert len(play.traits("complication")) == traits


@pytest.mark.parametrize(("machine", "name"), [(False, "Foe: cracked ribs"), (True, "Lasting damage to Foe")])
def test_a_machines_wound_is_called_damage(fight, machine, name):
    play = fight(foe={"machine": machine})
    with play.editing() as world:
        gain_trait(world.rules.ctx, play.actor("foe"), "cracked-ribs")
    assert name in play.text()


@pytest.mark.parametrize("machine", [False, True])
def test_a_wrecked_machine_gets_no_first_aid(fight, machine):
    play = fight(foe={"machine": machine}).shoot(INJURY, verb="kill")
    assert ("aid:foe" in play.options) != machine


@pytest.mark.parametrize(("machine", "reading"), [(False, "one person"), (True, "not a person")])
def test_a_scan_does_not_take_a_machine_for_a_person(task, machine, reading):
    play = task(ana={"gear": ["gun", "scanner"]}, foe={"zone": "closet", "machine": machine})
    with play.editing():
        play.actor("foe").moved = True
    assert reading in play.dice("ana", *HIT).pick("ping").text()


def test_nobody_kneels_by_themselves_to_give_first_aid(task):
    play = task(given={"ana": {"injury": "dying", "ignoring": True}}).dice("ana", 12, 19).do("aid:ana")
    assert (len(play.events("tended-self")), play.events("tended")) == (1, [])


@pytest.mark.parametrize(("faces", "told"), [(HIT, "trait-gained"), (MISS, "trait-task-failed")])
def test_a_try_for_an_advantage_has_an_outcome_either_way(task, faces, told):
    play = task().dice("ana", *faces).do("create:baseline")
    assert [kind for kind in play.kinds() if kind.startswith("trait")] == [told]


@pytest.mark.parametrize("withdrawing", [False, True])
def test_an_enemy_that_is_fleeing_does_not_rush_the_crew_on_its_way(fight, withdrawing):
    play = fight(foe={"gear": []})
    with play.editing() as world:
        foe = play.actor("foe")
        foe.mind.withdrawing = withdrawing
        acting = ActiveTurn(world.rules.ctx, foe, Turn("foe", arriving=True))
        assert wants_to_enter_reach(acting) != withdrawing


@pytest.mark.parametrize(("face", "faces"), [(17, []), (18, [18]), (19, [18]), (20, [])])
def test_a_complication_on_less_than_a_20_is_explained(task, face, faces):
    play = task(1, check={"complication_range": 3}).dice("ana", 12, face).do("use:console")
    assert [one.args["face"] for one in play.events("range-widened")] == faces


@pytest.mark.parametrize(
    ("cover", "damage", "reason"),
    [(None, (3, 3, 3, 3), "dice"), (None, (1, 3, 3, 3), "resistance"), ("bushes", (2, 3, 3, 3), "cover")],
)
def test_a_hit_that_does_no_damage_says_what_stopped_it(fight, cover, damage, reason):
    play = fight(foe={"zone": "b", "resistance": 1}, zones={"b": {"cover": cover}})
    play.dice("foe", *[1] * bool(cover)).shoot(damage)
    assert play.events("unhurt")[0].args["thanks_to"] == reason


@pytest.mark.parametrize(("theirs", "result"), [(MISS, "wins"), ((12, 19), "beats")])
def test_a_defence_names_its_margin_only_if_there_is_one_to_beat(fight, theirs, result):
    play = fight(given={"reach": [("ana", "foe")]}).dice("ana", *theirs).dice("foe", 10, 10, 3, 3, 3).do("strike:foe")
    assert play.rolls()[1]["result"] == result
    assert ("outdone" in play.kinds()) == (result == "beats")


@pytest.mark.parametrize(("damage", "told"), [(3, 0), (1, 1)])
def test_a_new_scene_says_that_it_restores_stress_only_if_some_was_lost(task, damage, told):
    play = task(things=lever({"harm": 1})).dice("hazard", damage).do("use:lever")
    with play.editing():
        play.rules_state.scene_began = -100
    assert len(play.do("wait").events("stress-restored")) == told


def test_a_new_scene_says_that_it_restores_the_stress_of_an_enemy_who_has_gone(fight):
    play = fight().shoot(SCRATCH)
    with play.editing() as world:
        play.actor("foe").zone = "closet"
        knock_out(world, play.actor("foe"))
        play.sheet("foe").injury = "stunned"
    assert [entry.phrase.key for entry in play.do("wait").game.journal].count("stress-restored") == 1


@pytest.mark.parametrize(("reach", "kind"), [([], "trait-gained"), ([("ana", "foe")], "foe-hampered")])
def test_an_enemys_complication_is_marked_out_if_it_is_in_a_players_reach(fight, reach, kind):
    play = fight().given(reach=reach)
    with play.editing() as world:
        suffer_complication(world.rules.ctx, play.actor("foe"), ("melee",))
    assert kind in play.kinds()


def test_what_an_enemy_spends_is_reported_with_the_new_total(fight):
    play = fight(foe={"rank": "notable"}).given(threat=3).shoot(INJURY)
    assert play.events("threat-changed")[0].args == {"pool": 1, "gained": 0, "spent": 2, "lost": 0}


def test_a_prisoner_who_has_been_searched_is_not_watched_for_weapons(task):
    play = task(foe={"side": "neutral"})
    assert "observe:foe" in play.options
    assert "observe:foe" not in play.given(foe={"captive": True}).options


@pytest.mark.parametrize(("tag", "apt"), [("science", 1), ("danger", 1), ("discovery", 0)])
def test_a_value_is_quoted_only_if_it_suits_the_task(task, tag, apt):
    play = task(ana={"values": [{"text": "Look.", "tags": [tag]}]})
    with play.editing() as world:
        ctx, ana = world.rules.ctx, play.actor("ana")
        invoke(ctx, ana, ctx.character(ana).values[0], ("science",))
    assert play.events("value-invoked")[0].args["apt"] == apt


@pytest.mark.parametrize(
    ("resistance", "opening"), [(0, "The thug will take 4"), (1, "Protection takes off 1. The thug will take 3")]
)
def test_the_question_about_damage_accounts_for_resistance(fight, resistance, opening):
    play = fight(foe={"name": "thug", "resistance": resistance}, given={"momentum": 2}).dice("ana", *HIT, 2, 2, 3, 3)
    play.do("shoot:foe:gun", spending=True)
    assert play.narrator.say(play.game.question.text).startswith(opening)


@pytest.mark.parametrize(("faces", "is_warned"), [(HIT, False), (MISS, True)])
def test_a_failed_search_of_a_captive_says_what_it_may_have_missed(fight, faces, is_warned):
    play = fight().shoot(INJURY).dice("ana", *faces).do("capture:foe")
    assert ("frisked-poorly" in play.kinds()) == is_warned


@pytest.mark.parametrize(("own", "helpers", "is_wasted"), [(MISS, 3, True), (MISS, 19, False), (HIT, 3, False)])
def test_a_helpers_success_that_is_not_counted_is_explained(task, own, helpers, is_wasted):
    play = task(1, bo={}).dice("ana", *own).dice("bo", helpers).do("use:console")
    assert ("assist-wasted" in play.kinds()) == is_wasted


def test_a_guard_that_answers_a_direct_has_its_own_event(fight):
    play = fight(ana={"commander": True}, bo={}).dice("bo", *HIT).do("direct:bo", "guard")
    assert "held-off" in play.kinds()


@pytest.mark.parametrize(("d20", "hits", "how"), [((1, 20), 2, "stray"), ((18, 20), 1, "astray")])
def test_a_shot_that_hits_a_bystander_is_told_apart_by_whether_it_hit_its_target(fight, d20, hits, how):
    play = fight(bo={}).given(armed=["ana"], reach=[("bo", "foe")]).shoot(SCRATCH * hits, d20=d20)
    assert play.events("also-hit")[0].args["how"] == how


@pytest.mark.rule("scene.bounds")
@pytest.mark.parametrize(("moment", "is_up"), [("fight-ended", False), ("used", True)])
def test_a_fight_rouses_only_those_who_were_stunned_in_an_earlier_turn(fight, moment, is_up):
    again = {"again": {"on": moment, "repeat": "once", "do": [{"fight": "pal"}]}}
    play = fight(pal={"side": "neutral"}, things=lever({"add": "wins"}), triggers=again).shoot(INJURY)
    if moment == "used":
        play.do("use:lever")
    assert (play.world.state.fight is not None, play.actor("foe").up) == (True, is_up)
    assert play.actor("ana").gear[0].held == (moment == "fight-ended")


def test_a_failed_parry_that_does_no_harm_is_given_a_reason(fight):
    play = fight(foe={"gear": []}).given(reach=[("ana", "foe")]).dice("foe", *WIDE).dice("ana", *MISS).do("wait")
    assert "both-failed" in play.kinds()


@pytest.mark.rule("task.complication")
@pytest.mark.parametrize(("damage", "kind"), [(SCRATCH, "trait-gained"), (INJURY, "complicated")])
def test_a_complication_that_would_lapse_at_once_is_threat(fight, damage, kind):
    play = fight().shoot(damage, d20=(1, 20))
    assert [one for one in play.kinds() if one in ("trait-gained", "complicated")] == [kind]


@pytest.mark.parametrize(("d20", "kind"), [(HIT, "guarding"), ((10, 20), "held-off"), (MISS, "guard-failed")])
def test_a_guard_is_told_however_it_goes(fight, d20, kind):
    assert kind in fight(bo={}).dice("ana", *d20).do("guard:bo").kinds()


def test_a_failed_recovery_is_told(fight):
    assert "recovery-failed" in fight().dice("ana", *MISS).do("recover").kinds()


@pytest.mark.parametrize(("pool", "is_told"), [(0, True), (6, False)])
def test_an_authors_momentum_is_told_as_a_bonus_unless_the_pool_is_full(start_game, pool, is_told):
    play = start_game(fight=False, things=lever({"momentum": 2})).given(momentum=pool).do("use:lever")
    assert ("momentum-awarded" in play.kinds()) == is_told


@pytest.mark.parametrize(("damage", "is_advised"), [(SCRATCH, True), (INJURY, False)])
def test_a_second_task_is_not_advised_against_a_foe_who_is_about_to_fall(fight, damage, is_advised):
    play = fight().dice("ana", 1, 1, *damage).do("shoot:foe:gun", spending=True)
    [again] = [option for option in play.question.options if option.id == "again"]
    assert (again.merit > 0) == is_advised


@pytest.mark.parametrize(("stress", "is_told"), [(5, True), (10, False)])
def test_a_death_from_one_hit_is_put_down_to_two_injuries(task, stress, is_told):
    bo = {"used": ["avoid"], "determination": 0, "stress": stress}
    play = task(bo={}, things=lever({"harm": 4, "lethal": True, "who": "bo"}), given={"bo": bo})
    assert ("injured-twice" in play.dice("hazard", *INJURY).do("use:lever").kinds()) == is_told


@pytest.mark.parametrize(("pool", "is_told"), [(4, False), (5, True), (6, False)])
def test_a_gain_that_the_limit_cuts_short_is_explained(start_game, pool, is_told):
    play = start_game(fight=False, things=lever({"momentum": 2})).given(momentum=pool).do("use:lever")
    assert ("momentum-capped" in play.kinds()) == is_told


def test_the_watcher_who_rolls_is_the_one_who_finds_them():
    guards = foe("spine", ruleset="2d20") + '[npcs.keen]\nlike = "sentry"\nname = "keen"\nzone = "spine"\n'
    play = Play(ship(guards + "attributes.insight = 12\ndisciplines.security = 5\n", ruleset="2d20", crew=("ana",)))
    play.dice("ana", 19, 19).dice("keen", 2, 2).pick("go:spine")
    while play.game.question.kind == "dice":
        play.pick(play.game.question.options[0].id)
    found = [entry.phrase.args["watcher"].id for entry in play.world.log if entry.phrase.key == "discovered"]
    assert found == ["keen"]
