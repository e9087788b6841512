import pytest

from tests.engine.rulesets.two_d20.helpers import BLANK, EFFECTS, HIT, INJURY, MISS, SCRATCH, WIDE, lever

SHOOT, KILL = "shoot:foe:gun", "kill:foe:gun"
IN_REACH = {"reach": [("ana", "foe")]}


@pytest.mark.rule("attack.lethal")
@pytest.mark.parametrize(("verb", "threat", "injury"), [("shoot", 0, "stunned"), ("kill", 1, "dying")])
def test_a_lethal_attack_adds_threat(fight, verb, threat, injury):
    play = fight(pal={}).shoot(INJURY, verb=verb)
    assert (play.pools[1], play.sheet("foe").injury) == (threat, injury)


@pytest.mark.rule("attack.lethal")
@pytest.mark.parametrize("threat", [0, 1])
def test_an_npc_attacks_to_kill_only_when_it_can_pay(fight, threat):
    play = fight(foe={"lethal": True}, given={"threat": threat}).next_round()
    assert (play.events("fired")[0].args["lethal"], play.pools[1]) == (threat, 0)


@pytest.mark.rule("attack.lethal")
@pytest.mark.parametrize(("lethal", "injury"), [(False, "stunned"), (True, "dying")])
def test_a_hazard_says_whether_it_is_lethal(task, lethal, injury):
    play = task(things=lever({"harm": 4, "lethal": lethal})).dice("hazard", *INJURY)
    assert play.do("use:lever", "accept", "ignore").sheet("ana").injury == injury


@pytest.mark.rule("attack.melee")
def test_melee_needs_reach_and_a_tie_goes_to_the_attacker(fight):
    assert "not within Reach" in fight().refusal("strike:foe")
    play = fight(given=IN_REACH).dice("ana", 12, 19, 2, 1, 3).dice("foe", 10, 19).do("strike:foe")
    assert play.text().count("Daring + Security: 1 against Difficulty 1") == 2
    assert play.sheet("foe").stress == 7


@pytest.mark.rule("attack.melee")
def test_a_defender_who_wins_hits(fight):
    play = fight(given=IN_REACH).dice("ana", *MISS).dice("foe", 10, 19, 2, 1, 3).do("strike:foe")
    assert (play.sheet("ana").stress, play.sheet("foe").stress) == (9, 10)


@pytest.mark.rule("attack.melee")
def test_if_both_fail_nothing_happens(fight):
    play = fight(given=IN_REACH).dice("ana", *MISS).dice("foe", *MISS).do("strike:foe")
    assert play.kinds()[-1] == "deadlocked"


@pytest.mark.rule("attack.melee")
def test_an_attacker_can_fight_to_get_out_of_reach(fight):
    play = fight(given=IN_REACH).dice("ana", 12, 19).dice("foe", *MISS).do("break:foe")
    assert (play.actor("ana").engaged, play.sheet("foe").stress, "go:b" in play.options) == ([], 10, True)


@pytest.mark.rule("attack.melee", "attack.lethal")
@pytest.mark.parametrize(
    ("answer", "damage", "stress", "threat"),
    [("strike", (2, 1, 3), 7, 0), ("kill", (2, 1, 3), 7, 1), ("break", (), 10, 0)],
)
def test_a_winning_defender_stuns_or_pays_to_kill_or_breaks_away(fight, answer, damage, stress, threat):
    play = fight(foe={"gear": []}, given=IN_REACH).dice("foe", *WIDE).dice("ana", *HIT, *damage).do("wait", answer)
    assert (play.sheet("foe").stress, play.pools[1]) == (stress, threat)
    assert play.actor("ana").engaged == ([] if answer == "break" else ["foe"])


@pytest.mark.rule("attack.melee")
def test_an_attacker_who_wins_can_break_away_in_place_of_the_damage(fight):
    play = fight(given=IN_REACH).dice("ana", 12, 19, 2, 2, 2).dice("foe", *MISS).do("strike:foe", "break")
    assert (play.actor("ana").engaged, play.sheet("foe").stress, "go:b" in play.options) == ([], 10, True)


@pytest.mark.rule("attack.melee")
def test_an_attacker_cannot_both_disarm_and_break_away(fight):
    play = fight(given={**IN_REACH, "momentum": 3}).dice("ana", 12, 19, 3, 3, 3).dice("foe", *MISS)
    play.do("strike:foe", "disarm", spending=True)
    assert (play.question.kind, "break" in play.options) == ("spend", False)


@pytest.mark.rule("attack.melee", "weapon.qualities")
@pytest.mark.parametrize(
    ("theirs", "ours", "may_kill"),
    [(WIDE, (12, 19), False), (WIDE, HIT, True), ((10, 19, 19), HIT, False), ((10, 19, 19), (1, 12), True)],
)
def test_a_defender_kills_with_a_non_lethal_weapon_only_if_the_roll_would_have_won_one_harder(
    fight, theirs, ours, may_kill
):
    play = fight(ana={"gear": ["shock-baton"]}, foe={"gear": []}, given=IN_REACH)
    play.dice("foe", *theirs).dice("ana", *ours).do("wait")
    assert (play.question.kind, "kill" in play.options) == ("riposte", may_kill)


@pytest.mark.rule("attack.melee", "weapon.qualities")
@pytest.mark.parametrize(("ours", "stress"), [((12, 19), 9), (HIT, 8)])
def test_a_defender_stuns_with_a_deadly_knife_at_one_harder_or_else_with_bare_hands(fight, ours, stress):
    play = fight(ana={"gear": ["knife"]}, foe={"gear": []}, given=IN_REACH)
    play.dice("foe", *WIDE).dice("ana", *ours, 5, 3, 3).do("wait", "strike")
    assert (play.sheet("foe").stress, play.pools) == (stress, (0, 0))


@pytest.mark.rule("attack.ranged")
@pytest.mark.parametrize(("d20", "damage", "stress"), [(HIT, SCRATCH, 9), ((12, 19), (), 10)])
def test_a_shot_is_control_and_security_at_difficulty_two(fight, d20, damage, stress):
    play = fight().shoot(damage, d20=d20)
    assert "Control + Security" in play.text()
    assert play.sheet("foe").stress == stress


@pytest.mark.rule("attack.ranged")
def test_a_shot_needs_sight_and_is_harder_into_the_dark(fight):
    play = fight(foe={"zone": "b"}, pal={"zone": "closet"}, zones={"b": {"features": ["dark"]}})
    assert (play.difficulty(SHOOT), "shoot:pal:gun" in play.options) == (3, False)


@pytest.mark.rule("attack.ranged")
@pytest.mark.parametrize(("reach", "damage", "stress"), [([("bo", "foe")], (2, 1, 3, 3), 9), ([], (), 12)])
def test_a_19_hits_someone_in_the_target_s_reach(fight, reach, damage, stress):
    play = fight(bo={}, given={"reach": reach}).shoot(damage, d20=(12, 19))
    assert (play.sheet("bo").stress, play.traits("complication")) == (stress, [])


@pytest.mark.rule("attack.damage")
def test_a_weapon_of_three_and_security_four_roll_seven_dice(fight):
    play = fight(gun={"damage": 3}, ana={"disciplines": {"security": 4}}).shoot((3,) * 6 + (2,))
    assert (len(play.events("damage-rolled")[0].args["dice"].dice), play.sheet("foe").stress) == (7, 8)


@pytest.mark.rule("attack.damage")
@pytest.mark.parametrize(("cover", "dice"), [(None, 0), ("bushes", 1), ("furniture", 2), ("inner-bulkhead", 4)])
def test_armour_and_cover_dice_come_off_the_damage(fight, cover, dice):
    play = fight(foe={"zone": "b", "resistance": 1, "gear": ["gun", "field-vest"]}, zones={"b": {"cover": cover}})
    assert play.dice("foe", *[1] * dice).shoot((2, 2, 2, 3)).sheet("foe").stress == 6 + dice


@pytest.mark.rule("attack.damage")
def test_cover_is_no_help_within_reach(fight):
    play = fight(zones={"a": {"cover": "furniture"}}, given=IN_REACH).shoot(SCRATCH, d20=(1, 10))
    assert (play.sheet("foe").stress, play.events("cover-rolled")) == (9, [])


@pytest.mark.rule("weapon.size")
def test_a_two_handed_weapon_is_harder_beside_another_weapon_or_with_a_wounded_arm(fight):
    play = fight(gun={"hands": 2}, ana={"gear": ["gun", "knife"]})
    assert (play.difficulty(SHOOT), play.pick("draw:knife").difficulty(SHOOT)) == (2, 3)
    assert fight(gun={"hands": 2}, things=lever({"trait": "wounded-arm"})).pick("use:lever").difficulty(SHOOT) == 3


@pytest.mark.rule("weapon.effects")
@pytest.mark.parametrize(("damage", "stress"), [((5, 3, 3, 3), 7), (SCRATCH, 9)])
def test_vicious_adds_damage_for_each_effect(fight, damage, stress):
    assert fight(gun={"vicious": 2}).shoot(damage).sheet("foe").stress == stress


@pytest.mark.rule("weapon.effects")
def test_piercing_ignores_resistance_for_each_effect(fight):
    assert fight(gun={"piercing": 2}, foe={"resistance": 5}).shoot((5, 6, 2, 3)).sheet("foe").stress == 7


@pytest.mark.rule("weapon.effects")
def test_intense_makes_an_injury_dearer_to_avoid(fight):
    play = fight(gun={"effects": ["intense"]}, given={"momentum": 5}).be_shot((5, 6, 2, 1))
    assert play.pick("avoid").pools == (1, 0)


@pytest.mark.rule("weapon.effects")
@pytest.mark.parametrize(("answer", "prone", "threat"), [("accept", True, 0), ("resist", False, 2)])
def test_knockdown_is_resisted_with_a_threat_for_each_effect(fight, answer, prone, threat):
    play = fight(gun={"effects": ["knockdown"]}).be_shot(EFFECTS).pick(answer)
    assert (play.sheet("ana").prone, play.pools[1]) == (prone, threat)


@pytest.mark.rule("weapon.effects")
@pytest.mark.parametrize(
    ("threat", "damage", "prone"), [(1, (5, 3, 3, 3), False), (0, (5, 3, 3, 3), True), (0, SCRATCH, False)]
)
def test_an_npc_spends_threat_to_keep_its_feet(fight, threat, damage, prone):
    play = fight(gun={"effects": ["knockdown"]}, foe={"rank": "notable"}, given={"threat": threat}).shoot(damage)
    assert (play.sheet("foe").prone, play.pools[1]) == (prone, 0)


@pytest.mark.rule("weapon.effects")
@pytest.mark.parametrize(("damage", "hurt"), [(SCRATCH, 0), ((5, 3, 3, 3), 1), (EFFECTS, 2)])
def test_area_catches_all_in_reach_and_one_more_in_the_zone_for_each_effect(fight, damage, hurt):
    crowd = {id_: {"name": id_.title(), "zone": "a", "attributes": {"fitness": 9}} for id_ in ("tom", "dick", "harry")}
    play = fight(gun={"effects": ["area"]}, bo={}, npcs=crowd, given={"reach": [("bo", "foe")]}).shoot(damage)
    assert sum(play.sheet(id_).stress < 10 for id_ in crowd) == hurt
    assert (play.sheet("bo").stress < 12) == bool(hurt)


@pytest.mark.rule("weapon.effects")
def test_area_spares_a_harder_target_and_on_a_complication_catches_an_ally(fight):
    play = fight(gun={"effects": ["area"]}, bo={}, pal={})
    with play.editing():
        play.sheet("pal").stance.guarded = True
    play.shoot(EFFECTS, d20=(1, 20))
    assert (play.sheet("pal").stress, play.sheet("bo").stress, play.traits("complication")) == (10, 10, [])


@pytest.mark.rule("weapon.effects")
def test_area_spares_a_harder_target_even_within_reach(fight):
    play = fight(gun={"effects": ["area"]}, pal={}, given={"reach": [("pal", "foe")]})
    with play.editing():
        play.sheet("pal").stance.guarded = True
    assert play.shoot(EFFECTS).sheet("pal").stress == 10


@pytest.mark.rule("weapon.effects")
@pytest.mark.parametrize(("qualities", "stress"), [([], 12), (["grenade"], 10)])
def test_a_grenade_catches_its_thrower_within_reach_of_the_target(fight, qualities, stress):
    play = fight(gun={"effects": ["area"], "qualities": qualities}, given=IN_REACH)
    assert play.shoot(EFFECTS, d20=(1, 10)).sheet("ana").stress == stress


@pytest.mark.rule("weapon.effects")
def test_nobody_is_hit_both_by_the_area_and_by_a_stray_shot(fight):
    play = fight(gun={"effects": ["area"]}, bo={}, given={"reach": [("bo", "foe")]}).shoot(EFFECTS, d20=(1, 19))
    assert (len(play.events("also-hit")), play.sheet("bo").stress) == (1, 10)


@pytest.mark.rule("weapon.qualities", "minor.kinds")
def test_a_cumbersome_weapon_must_be_prepared_in_the_same_turn(fight):
    play = fight(gun={"qualities": ["cumbersome"]})
    assert "prepared first" in play.refusal(SHOOT)
    assert SHOOT in play.pick("prepare").options
    assert SHOOT not in play.dice("foe", *MISS).pick("wait").options


@pytest.mark.rule("weapon.qualities")
@pytest.mark.parametrize(
    ("charge", "foe", "pal"), [("vicious", 7, 10), ("piercing", 6, 10), ("area", 9, 6), ("intense", 9, 10)]
)
def test_a_charged_weapon_adds_the_effect_that_is_chosen(fight, charge, foe, pal):
    play = fight(gun={"qualities": ["charge"]}, foe={"resistance": 3}, pal={}, bo={}).pick(
        "prepare", f"charge:{charge}"
    )
    play.dice("foe", *WIDE).shoot((5, 6, 2, 3))
    assert (play.sheet("foe").stress, play.sheet("pal").stress) == (foe, pal)


@pytest.mark.rule("weapon.qualities")
def test_an_intense_charge_prices_a_notable_npc_out_of_avoiding(fight):
    play = fight(gun={"qualities": ["charge"]}, foe={"rank": "notable"}, given={"threat": 2})
    assert not play.pick("prepare", "charge:intense").shoot((5, 2, 2, 3)).actor("foe").up


@pytest.mark.rule("weapon.qualities")
def test_grenades_reach_medium_range_and_there_are_three_a_scene(fight):
    assert "too far" in fight(gun={"qualities": ["grenade"]}, foe={"zone": "c"}).refusal(SHOOT)
    play = fight(ana={"gear": ["stun-grenade"]}, foe={"zone": "b"}, given={"armed": []})
    for _ in range(3):
        play.dice("ana", *MISS).dice("foe", *WIDE).do("shoot:foe:stun-grenade")
    assert "All three" in play.refusal("shoot:foe:stun-grenade")


@pytest.mark.rule("weapon.qualities")
@pytest.mark.parametrize(("quality", "rerolls"), [("inaccurate", 0), ("accurate", 2)])
def test_aiming_does_nothing_for_an_inaccurate_weapon_and_more_for_an_accurate_one(fight, quality, rerolls):
    play = fight(gun={"qualities": [quality]}).pick("aim").dice("ana", *MISS, *[18] * rerolls)
    play.dice("foe", *MISS, *[18] * rerolls).do(SHOOT)
    assert sum(event.args["who"].id == "ana" for event in play.events("rerolled")) == rerolls


@pytest.mark.rule("weapon.qualities")
@pytest.mark.parametrize(("quality", "stun", "kill"), [("deadly", 3, 2), ("non-lethal", 2, 3)])
def test_a_weapon_is_harder_to_use_against_its_nature(fight, quality, stun, kill):
    play = fight(gun={"qualities": [quality]})
    assert (play.difficulty(SHOOT), play.difficulty(KILL)) == (stun, kill)


@pytest.mark.rule("weapon.qualities")
def test_a_debilitating_injury_is_harder_to_stabilise_and_to_treat(fight):
    play = fight(gun={"qualities": ["debilitating"]}).shoot(INJURY, verb="kill")
    assert play.difficulty("aid:foe") == 2
    play.dice("ana", *HIT).do("aid:foe").dice("ana", *MISS).do("capture:foe")
    assert play.difficulty("treat:foe") == 3


@pytest.mark.rule("weapon.qualities")
@pytest.mark.parametrize(("faces", "kept"), [((12, 19), ["needler"]), ((12, 12), [])])
def test_a_hidden_weapon_is_found_at_its_difficulty_by_insight_or_reason(task, faces, kept):
    searcher = {"side": "neutral", "attributes": {"reason": 10}}
    play = task(ana={"gear": ["gun", "needler"]}, foe=searcher, things=lever({"confiscate": "foe"}))
    play.dice("foe", *faces).do("use:lever")
    assert [gear.kind for gear in play.actor("ana").gear] == kept


@pytest.mark.rule("weapon.qualities")
def test_a_minor_action_hides_a_weapon(fight):
    play = fight(gun={"hidden": 1}).pick("stow:gun")
    assert (play.text(), play.rules_state.order.turns[0].minors) == ("Ana makes the gun disappear.", ["interact"])


@pytest.mark.rule("weapon.qualities")
def test_a_captive_gets_free_with_the_weapon_that_was_missed(fight):
    play = (
        fight(foe={"gear": ["gun", "knife"]}).shoot(INJURY).dice("ana", *MISS).do("capture:foe", "go:closet", "shut:a")
    )
    assert play.wait_until(7).actor("foe").side == "neutral"
    assert play.wait_until(8).actor("foe").side == "hostile"


@pytest.mark.rule("attack.damage")
def test_damage_that_does_not_get_through_does_nothing(fight):
    assert fight(given={"foe": {"stress": 0}}).shoot(BLANK).actor("foe").up
