"""Manipulation, Command and morale."""

import pytest

from tests.engine.rulesets.year_zero.helpers import (
    WITH_BO,
    actor,
    event_values,
    fight,
    pool,
    sheet,
    sixes,
    with_effects,
)

RANK = (
    'talents.rank = { name = "rank", perk = "pull-rank" }\ncrew.ada.talents = ["rank"]\ncrew.ada.skills.command = 2\n'
)
LEAN = '{ persuade = "thug", demand = "Sign.", comply = [{ say = "Signed." }], refuse = [{ say = "Unsigned." }] }'


def persuasion_scene(check="", toml="", **levers):
    clerk = 'npcs.thug.side = "neutral"\n' + ("" if "thug.zone" in toml else 'npcs.thug.zone = "hall"\n')
    topic = 'topics.key = { npc = "thug", label = "The key?", repeat = "always", success = [{ say = "Yours." }], '
    return with_effects(f'{clerk}{topic}check = {{ skill = "manipulation"{check} }} }}\n{toml}', **levers)


@pytest.mark.rule("skill.manipulate")
@pytest.mark.parametrize(
    ("check", "toml", "dice"),
    [
        ("", "", 3),
        ("", WITH_BO, 5),  # numbers, and help
        ("", 'npcs.dummy = { zone = "hall", side = "neutral" }', 2),
        (', stakes = "free"', "", 4),
        (', stakes = "costly"', "", 2),
        (", gains = false", "", 2),
        (", garbled = true", "", 2),
        (", modifier = 1", "", 4),
        ("", 'npcs.thug.zone = "aft"', 2),
        ("", RANK, 5),
    ],
)
def test_each_bargaining_factor(start, check, toml, dice):
    assert pool(start(persuasion_scene(check, toml)), "ask:key") == dice


@pytest.mark.rule("skill.manipulate")
def test_someone_who_is_hurt_and_has_been_helped_is_easier_to_talk_round(start):
    play = start(persuasion_scene(x='{ damage = 9, who = "thug" }')).dice("thug", 1, 1).pick("use:x")
    play.dice("ada", *sixes(1, of=3)).pick("aid:thug", "accept")
    assert pool(play, "ask:key") == 5


@pytest.mark.rule("skill.manipulate")
@pytest.mark.parametrize(("theirs", "won"), [(0, True), (1, False)])
def test_it_takes_more_successes_than_their_manipulation(start, theirs, won):
    play = (
        start(persuasion_scene())
        .dice("thug", *sixes(theirs, of=3))
        .dice("ada", *sixes(1, of=3))
        .pick("ask:key", "accept")
    )
    assert ("Yours." in play.text()) == won


@pytest.mark.rule("skill.manipulate")
@pytest.mark.parametrize(
    ("successes", "answer", "won", "kept"),
    [(1, "pay", True, False), (1, "refuse", False, True), (2, "stunt:free", True, True)],
)
def test_the_loser_names_a_price_which_a_stunt_waives(start, successes, answer, won, kept):
    play = start(persuasion_scene(toml='npcs.thug.demands = "club"\ncrew.ada.gear = ["club"]'))
    play.dice("thug", 2, 2, 2).dice("ada", *sixes(successes, of=3)).pick("ask:key", "accept", answer)
    assert ("Yours." in play.text(), actor(play).carries("club")) == (won, kept)


@pytest.mark.rule("skill.manipulate")
def test_stunts_get_more_than_was_asked_and_a_favour_later(start):
    play = start(persuasion_scene(', more = [{ say = "And this." }]')).dice("thug", 2, 2, 2).dice("ada", 6, 6, 6)
    assert "And this." in play.pick("ask:key", "accept").text()
    assert ("Yours." in play.pick("ask:key").text(), play.events("rolled")) == (True, [])


@pytest.mark.rule("skill.manipulate")
def test_a_defiant_loser_attacks_rather_than_pay_dearly(start):
    play = start(persuasion_scene(', stakes = "costly"', "npcs.thug.defiant = true\nnpcs.thug.speed = 0"))
    play.dice("thug", 2, 2, 2).dice("ada", 6, 2).pick("ask:key", "accept")
    assert ("Yours." in play.text(), actor(play, "thug").side, play.view.mode) == (False, "hostile", "combat")


@pytest.mark.rule("skill.manipulate")
@pytest.mark.parametrize(
    ("theirs", "reply", "said", "stress", "mode"),
    [
        (1, "comply", "Signed.", 0, "stealth"),
        (1, "bargain", "Signed.", 0, "stealth"),
        (1, "attack", "Unsigned.", 0, "combat"),
        (0, "refuse", "Unsigned.", 0, "stealth"),
    ],
)
def test_a_player_who_is_talked_round_complies_bargains_or_attacks(start, theirs, reply, said, stress, mode):
    play = (
        start(persuasion_scene(toml="npcs.thug.speed = 0", x=LEAN))
        .dice("ada", 2, 2, 2)
        .dice("thug", *sixes(theirs, of=3))
    )
    play.pick("use:x", reply)
    assert (said in play.text(), sheet(play).stress, play.view.mode) == (True, stress, mode)


@pytest.mark.rule("skill.manipulate", "skill.command", "char.talents")
def test_an_officer_pulls_rank_on_another_player(start):
    play = start(with_effects(WITH_BO + RANK + 'crew.bo.gear = ["club"]'), players=2)
    assert play.option("persuade:bo").odds().pool.args["skill"].key == "mod-command"
    play.dice("bo", 2, 2, 2).dice("ada", *sixes(1, of=5)).pick("persuade:bo", "give:club", "accept")
    assert (play.question.seat, play.options) == ("p2", ["comply", "bargain", "attack"])
    play.pick("comply")
    assert (actor(play).carries("club"), actor(play, "bo").gear) == (True, [])


@pytest.mark.rule("skill.manipulate", "char.traitor")
def test_a_player_who_answers_another_with_violence_is_warned_and_is_a_traitor(start):
    play = start(with_effects(WITH_BO), players=2).dice("bo", 2, 2, 2).dice("ada", *sixes(1, of=3))
    play.pick("persuade:bo", "follow", "accept", "attack", "cancel", "attack", "betray")
    assert (sheet(play, "bo").traitor, play.view.mode) == (True, "combat")


@pytest.mark.rule("skill.command")
def test_an_order_adds_a_die_per_success_to_the_one_roll_that_obeys_it(start):
    play = fight(start(with_effects(WITH_BO + 'crew.bo.gear = ["pistol"]'), players=2), "ada", "bo", "dummy")
    assert play.option("order:bo").cost.key == "cost-slow"
    play.dice("ada", 6, 6, 2).pick("order:bo", "order:fight", "accept", "wait")
    assert pool(play, "shoot:dummy") == 5
    play.dice("bo", *[2] * 5).pick("shoot:dummy", "accept", "wait", "wait")
    assert pool(play, "shoot:dummy") == 3


@pytest.mark.rule("skill.command")
@pytest.mark.parametrize("radio", ["true", "false"])
def test_out_of_sight_command_needs_a_radio(start, radio):
    toml = f'rules.radio = {radio}\ncrew.bo = {{ zone = "store", stress = 10 }}'
    play = start(with_effects(toml, x='{ panic = true, who = "bo" }')).dice("bo", 5).pick("use:x")
    assert ("calm:bo" in play.options) == (radio == "true")


def test_a_try_at_calming_that_panic_cuts_short_is_told_as_failed(start):
    toml = 'crew.bo = { zone = "aft", stress = 10 }\ncrew.ada.stress = 9'
    play = start(with_effects(toml, x='{ panic = true, who = "bo" }')).dice("bo", 5).pick("use:x")
    play.dice("ada", 6, *[1] * (pool(play, "calm:bo") - 1), 1).pick("calm:bo")
    assert "unnerved" in play.kinds()
    assert [event.args["outcome"] for event in play.events("calmed")] == ["ignored"]


@pytest.mark.rule("dice.npc")
@pytest.mark.parametrize(
    ("dice", "how"), [((6, 2), None), ((2, 2, 1), "freezes"), ((2, 2, 3), "flees"), ((2, 2, 5), "yields")]
)
def test_a_badly_hurt_npc_tests_morale(start, dice, how):
    toml = 'npcs.thug = { morale = 2, gear = ["club"] }'
    play = fight(start(with_effects(toml, x='{ damage = 5, who = "thug" }')), "ada", "thug@aft")
    play.dice("thug", *dice).pick("use:x", "wait")
    thug = actor(play, "thug")
    assert event_values(play, "lost-nerve", "how") == ([how] if how else [])
    assert (thug.zone == "aft") == (how in ("freezes", "yields"))
    assert (thug.mind.withdrawing > 0, thug.gear == []) == (how == "flees", how == "yields")
    assert sheet(play, "thug").stress == 0


@pytest.mark.rule("dice.npc")
def test_a_scratch_tests_nothing_but_a_fallen_friend_does(start):
    adventure = with_effects(x='{ damage = 1, who = "thug" }', y='{ damage = 9, who = "dummy" }')
    play = fight(start(adventure), "ada", "thug@aft", "dummy@aft").dice("dummy", 1, 1)
    play.pick("use:x")
    assert not sheet(play, "thug").stance.shaken
    assert event_values(play.pick("use:y"), "morale-rolled", "who") == ["thug"]


@pytest.mark.rule("dice.npc", "damage.recover")
def test_an_enemy_who_gets_up_after_being_broken_has_had_enough(start):
    play = start(with_effects(x='{ spawn = "thug", zone = "hall" }, { damage = 9, who = "thug" }')).dice("thug", 1, 1)
    play.pick("use:x", "wait", "wait")
    assert (event_values(play, "lost-nerve", "how"), play.view.mode) == (["quits"], "stealth")
