from itertools import pairwise

import pytest

from engine.world.sight import look_around
from tests.engine.rulesets.year_zero.helpers import actor, fight, offered, rolls, scene, sheet, sixes

ZONES = ["hall", "aft", "store", "z3", "z4", "z5", "z6"]
BEND, DOOR, OPEN = "bend = true", 'kind = "door"', 'kind = "open"'
TRACKER = 'crew.ada.gear = ["tracker"]\n'
STALKER = 'npcs.beast = { zone = "aft", awareness = "active", stalks = true, skills.mobility = 2, pace = 0 }\n'


def corridor(more="", border=BEND):
    """Seven zones in a row."""
    names = "".join(f'zones.{id_}.name = "{id_}"\n' for id_ in ZONES)
    borders = ", ".join(f'{{ between = ["{one}", "{other}"], {border} }}' for one, other in pairwise(ZONES))
    return scene(f"{names}borders = [{borders}]\n{more}")


def blips(play):
    return [zone.id for zone in play.events("ping")[0].args["zones"]]


@pytest.mark.rule("stealth.turn")
def test_a_turn_is_two_zones_with_a_look_at_each(start):
    play = start(corridor()).pick("go:aft", "go:store")
    assert ([event.args["zone"].id for event in play.events("arrived")], play.view.turn) == (["aft", "store"], 2)


@pytest.mark.rule("stealth.turn")
def test_a_close_look_takes_a_whole_turn_in_one_place(start):
    play = start(corridor()).pick("go:aft").dice("ada", 6, 2, 2).pick("search")
    assert (play.kinds().index("turn-began") < play.kinds().index("searched"), play.view.turn) == (True, 3)


@pytest.mark.rule("stealth.turn")
def test_the_crew_can_split_up(start):
    play = start(corridor('crew.bo.zone = "hall"'), players=2).pick("go:aft", "go:store", "go:aft", "wait")
    assert (actor(play).zone, actor(play, "bo").zone, play.view.turn) == ("store", "aft", 2)


@pytest.mark.rule("stealth.enemies")
@pytest.mark.parametrize(
    ("npc", "more", "zone"), [("thug", "", "z4"), ("beast", "speed = 2,", "store"), ("beast", "pace = 1,", "z5")]
)
def test_enemies_move_after_the_crew_in_secret_at_their_own_pace(start, npc, more, zone):
    play = start(corridor(f'npcs.{npc} = {{ {more} zone = "z6", behaviour = "patrol", route = ["aft"] }}'))
    assert actor(play, npc).zone == "z6"
    play.pick("wait")
    assert (actor(play, npc).zone, play.view.contacts, "moved" in play.kinds()) == (zone, (), False)


@pytest.mark.rule("stealth.noise")
@pytest.mark.parametrize(
    ("volume", "border", "zone", "heard"),
    [
        ("ordinary", BEND, "aft", True),
        ("ordinary", BEND, "store", False),
        ("loud", BEND, "z4", True),
        ("loud", BEND, "z5", False),
        ("loud", DOOR, "store", True),
        ("loud", DOOR, "z3", False),
    ],
)
def test_enemies_who_hear_a_noise_mean_to_look(start, volume, border, zone, heard):
    bell = f'things.bell = {{ name = "bell", zone = "hall", quick = true, success = [{{ noise = "{volume}" }}] }}'
    play = start(corridor(f'{bell}\nnpcs.thug.zone = "{zone}"', border)).pick("use:bell")
    assert (actor(play, "thug").mind.lead == "hall") == heard


@pytest.mark.rule("stealth.noise")
def test_a_shot_brings_enemies_from_four_zones_away(start):
    play = fight(start(corridor('crew.ada.gear = ["pistol"]\nnpcs.thug.zone = "z4"')), "ada", "dummy")
    play.dice("ada", 2, 2, 2).pick("shoot:dummy", "accept")
    assert actor(play, "thug").mind.lead == "hall"


@pytest.mark.rule("stealth.passive")
@pytest.mark.parametrize(("zone", "dice"), [("aft", 2), ("store", 3), ("z3", 4), ("z6", 6)])
def test_sneaking_past_a_passive_enemy_is_easier_from_afar(start, zone, dice):
    rest = "".join(f', {{ between = ["{one}", "{other}"] }}' for one, other in pairwise(ZONES[1:]))
    names = "".join(f'zones.{id_}.name = "{id_}"\n' for id_ in ZONES)
    play = start(scene(f'{names}borders = [{{ between = ["hall", "aft"], {BEND} }}{rest}]\nnpcs.dummy.zone = "{zone}"'))
    play.dice("dummy", 2, 2, 2).dice("ada", *sixes(1, of=dice)).pick("go:aft")
    assert (rolls(play)[1], play.view.mode) == (("ada", dice, 0), "stealth")
    assert {"sighted", "slipped-by"} <= set(play.kinds())


@pytest.mark.rule("stealth.passive")
def test_behind_a_door_it_is_two_dice_easier(start):
    play = start(scene('npcs.dummy.zone = "store"')).dice("dummy", 2, 2, 2).dice("ada", *sixes(1, of=5))
    assert rolls(play.pick("peek:store"))[1] == ("ada", 5, 0)


@pytest.mark.rule("stealth.passive", "stealth.end")
def test_a_group_rolls_its_worst_mobility_and_being_noticed_starts_a_fight(start):
    play = start(scene('npcs.dummy.zone = "store"\ncrew.bo = { zone = "hall", attributes.agility = 5 }'))
    play.dice("dummy", 2, 2, 2).dice("ada", 2, 2).pick("go:store", "accept")
    assert (rolls(play), play.view.mode) == ([("dummy", 3, 0), ("ada", 2, 0)], "combat")


@pytest.mark.rule("stealth.passive")
def test_those_who_hurry_are_seen_without_a_roll(start):
    play = start(scene('npcs.dummy.zone = "store"')).pick("hurry", "go:store")
    assert (rolls(play), play.view.mode) == ([], "combat")


@pytest.mark.rule("stealth.active")
@pytest.mark.parametrize("pounces", [True, False])
def test_an_active_enemy_is_announced_and_creeps_up_against_the_best_observation(start, pounces):
    crew = 'crew.bo = { zone = "hall", skills.observation = 2, skills.mobility = 2 }\n'
    play = start(corridor(crew + STALKER.replace("pace = 0", "pace = 1")), dice={"initiative": [10, 1, 1]})
    play.dice("ada", 2, 2).pick("go:aft", "accept")
    assert ("threatened" in play.kinds(), play.view.contacts) == (True, ())
    play.dice("bo", *sixes(0, of=5)).dice("beast", *sixes(pounces, of=2), *[1, 2, 2] * pounces).pick("wait", "wait")
    assert rolls(play)[0] == ("bo", 5, 0)
    assert (play.view.mode, "creature-attacked" in play.kinds()) == ("combat", pounces)


@pytest.mark.rule("stealth.hidden")
def test_a_hidden_enemy_is_found_by_searching_its_zone_whatever_the_roll(start):
    play = start(corridor(STALKER)).dice("ada", 6, 2).pick("go:aft", "wait")
    assert play.view.contacts == ()
    play.dice("ada", 2, 2, 2).pick("search", "accept")
    assert [contact.id for contact in play.view.contacts] == ["beast"]


@pytest.mark.rule("tracker.spot", "stealth.hidden")
@pytest.mark.parametrize("spotted", [True, False])
def test_a_blip_is_no_target_but_earns_an_observation_roll(start, spotted):
    hunter = STALKER.replace('"aft"', '"store"').replace("pace = 0", 'behaviour = "patrol", route = ["aft"]')
    play = start(corridor(TRACKER + hunter)).pick("wait").dice("ada", 2, 2).pick("ping")
    assert (blips(play), play.view.contacts) == (["aft"], ())
    assert not [id_ for id_ in play.options if id_.endswith(":beast")]
    play.dice("ada", *sixes(spotted, of=3), 6, 2).pick("go:aft", *["accept"] * (not spotted))
    assert bool(play.view.contacts) == spotted


@pytest.mark.rule("tracker.spot")
@pytest.mark.parametrize(("size", "successes", "seen"), [("small", 0, False), ("small", 1, True), ("normal", 0, True)])
def test_a_small_creature_takes_an_observation_roll_even_when_it_is_passive(start, size, successes, seen):
    beast = f'npcs.beast = {{ zone = "store", size = "{size}", behaviour = "patrol", route = ["aft"] }}'
    play = start(corridor(TRACKER + beast)).pick("wait").dice("ada", 2, 2).pick("ping")
    spotting = sixes(successes, of=3) if size == "small" else []
    play.dice("ada", *spotting, 6, 2).pick("go:aft", *["accept"] * (not seen))
    assert (actor(play, "beast").mind.active, bool(play.view.contacts)) == (False, seen)


@pytest.mark.rule("tracker.ping")
class TestPing:
    def test_it_takes_one_power_roll_no_movement_and_works_once_a_turn(self, start):
        play = start(corridor(TRACKER)).dice("ada", 1, 2).pick("ping")
        assert (play.kinds().count("supply-rolled"), play.view.moves, actor(play).gear[0].spent) == (1, 2, 1)
        assert "One sweep a Turn" in play.refusal("ping")

    def test_with_no_power_it_is_refused(self, start):
        play = start(corridor(TRACKER)).dice("ada", 1, 1).pick("ping", "wait")
        assert play.refusal("ping") == "The tracker has no Power left."

    @pytest.mark.parametrize(
        ("npc", "shown"),
        [
            ('zone = "z5", route = ["z4"]', ["z4"]),
            ('zone = "z6", route = ["z5"]', []),
            ('zone = "z4", route = ["z4"]', []),
            ('zone = "z5", route = ["z4"], tiny = true', []),
        ],
    )
    def test_it_shows_large_things_that_move_within_four_zones_through_doors(self, start, npc, shown):
        play = start(corridor(f'{TRACKER}npcs.beast = {{ behaviour = "patrol", {npc} }}', DOOR))
        assert blips(play.pick("wait").dice("ada", 2, 2).pick("ping")) == shown

    def test_a_friend_and_a_machine_look_like_anything_else_even_through_a_wall(self, start):
        play = start(
            scene(f"""{TRACKER}
            borders = [{{ between = ["hall", "aft"] }}, {{ between = ["hall", "store"], kind = "wall" }}]
            things.fan = {{ name = "fan", zone = "store", moving = true }}
            crew.bo.zone = "hall"
            """),
            players=[["bo"], ["ada"]],
        )
        assert blips(play.pick("wait", "go:aft", "wait").dice("ada", 2, 2).pick("ping")) == ["aft", "store"]


@pytest.mark.rule("stealth.end")
def test_stealth_resumes_after_a_whole_round_out_of_sight(start):
    play = fight(start(corridor()), "ada", "dummy").pick("go:aft", "wait")
    assert play.view.round == 2
    assert play.pick("wait").events("fight-ended")[0].args["how"] == "escaped"


@pytest.mark.rule("stealth.end")
def test_the_broken_do_not_keep_a_fight_open(start):
    play = fight(start(scene('crew.ada.gear = ["pistol"]\nnpcs.dummy.health = 1')), "ada", "dummy")
    play.dice("ada", 6, 2, 2).dice("dummy", 1, 1).pick("shoot:dummy", "accept")
    assert (actor(play, "dummy").status, play.view.mode) == ("down", "stealth")


@pytest.mark.rule("stealth.flee")
class TestFlight:
    def flee(self, start, tenacity, *picks):
        play = start(corridor(f"npcs.beast.tenacity = {tenacity}", 'kind = "door", state = "open"'))
        return fight(play, "ada", "beast").pick(*picks)

    def test_a_pursuer_spends_a_go_where_it_last_saw_you(self, start):
        assert actor(self.flee(start, 1, "go:aft", "wait"), "beast").zone == "hall"

    def test_a_shut_door_costs_it_an_action(self, start):
        caught = self.flee(start, 1, "go:aft", "wait", "wait")
        assert actor(caught).engaged == ["beast"]
        held_up = self.flee(start, 1, "go:aft", "shut:hall", "wait")
        assert (actor(held_up, "beast").zone, actor(held_up).engaged) == ("aft", [])

    def test_it_may_not_follow_at_all(self, start):
        play = self.flee(start, 0, "go:aft", "shut:hall", "wait")
        assert (play.view.mode, actor(play, "beast").zone) == ("stealth", "hall")


@pytest.mark.rule("stealth.split")
class TestSplit:
    def apart(self, start, zone):
        crew = f'crew.bo.zone = "{zone}"\ncrew.ada.gear = ["pistol"]\nnpcs.dummy.health = 1'
        play = fight(start(corridor(crew), players=2), "ada", "dummy")
        return play.dice("ada", 2, 2, 2).pick("shoot:dummy", "accept")

    def win(self, play):
        return play.dice("ada", 6, 2, 2).dice("dummy", 1, 1).pick("wait", "wait", "shoot:dummy", "accept")

    def test_crew_out_of_earshot_get_a_move_between_rounds_and_keep_their_turn(self, start):
        play = self.win(self.apart(start, "z6"))
        assert (play.question.actor, play.view.turn, play.view.moves) == ("bo", 1, 2)

    def test_crew_who_hear_it_may_join_and_give_up_their_turn(self, start):
        play = self.apart(start, "z3")
        assert (play.question.actor, play.options) == ("bo", ["join", "stay"])
        play.pick("join")
        assert (actor(play, "bo").moves, "bo" in play.world.state.fight.fighters) == (0, True)


UNAWARE = 'npcs.dummy.zone = "store"\n'


def slip_in(play, *picks, dice=2):
    return play.dice("dummy", 2, 2, 2).dice("ada", *sixes(1, of=dice)).pick(*picks or ["go:store"])


@pytest.mark.rule("sneak.attack")
class TestSneakAttack:
    def test_it_is_harder_the_closer_you_come(self, start):
        play = slip_in(start(scene(UNAWARE + 'crew.ada.gear = ["pistol"]')))
        assert (offered(play, "snipe:dummy"), offered(play, "pounce:dummy")) == ((2, 0), (1, 0))

    def test_a_win_gives_one_unblockable_action_before_the_cards(self, start):
        play = slip_in(start(scene(UNAWARE))).dice("dummy", 2, 2, 2).dice("ada", 6).pick("pounce:dummy")
        assert "cards-drawn" not in play.kinds()
        play.dice("ada", 6, 2, 2).pick("attack:dummy", "accept")
        assert (rolls(play), sheet(play, "dummy").health) == ([("ada", 3, 0)], 8)
        assert ("cards-drawn" in play.kinds(), play.question.text.args["left"]) == (True, "both")

    @pytest.mark.rule("ranged.attack")
    def test_a_shot_at_someone_unaware_and_engaged_gains_three_dice(self, start):
        play = slip_in(start(scene(UNAWARE + 'crew.ada.gear = ["pistol"]')))
        assert offered(play.dice("dummy", 2, 2, 2).dice("ada", 6).pick("pounce:dummy"), "shoot:dummy") == (6, 0)

    def test_a_free_draw_does_not_use_up_the_surprise(self, start):
        quick = (
            'talents.q = { name = "q", perk = "quick-draw" }\ncrew.ada = { talents = ["q"], gear = ["pistol", "club"] }'
        )
        play = slip_in(start(scene(UNAWARE + quick))).dice("dummy", 2, 2, 2).dice("ada", 6)
        assert play.pick("pounce:dummy", "draw:club").question.text.args["left"] == "free"

    def test_a_failure_goes_straight_to_the_cards(self, start):
        play = slip_in(start(scene(UNAWARE))).dice("dummy", 2, 2, 2).dice("ada", 2).pick("pounce:dummy", "accept")
        assert ("cards-drawn" in play.kinds(), actor(play).engaged) == (True, [])


@pytest.mark.rule("sneak.ambush")
class TestAmbush:
    def lie_in_wait(self, start):
        play = start(
            scene("""
            crew.ada.gear = ["pistol"]
            crew.bo = { zone = "hall", gear = ["club"], skills.mobility = 3 }
            npcs.thug = { zone = "store", behaviour = "patrol", route = ["hall"] }
            npcs.dummy = { zone = "store", skills.observation = 2 }
            """)
        )
        return play.dice("thug", 2, 2, 2).dice("ada", *sixes(1, of=4)).pick("hide")

    def test_the_worst_mobility_rolls_two_dice_more_and_each_ambusher_gets_a_free_action(self, start):
        play = self.lie_in_wait(start)
        assert (rolls(play), play.question.kind) == ([("thug", 3, 0), ("ada", 3 - 1 + 2, 0)], "ambush")
        play.dice("ada", 6, 2, 2).dice("bo", 6, 2, 2).pick("pounce:thug", "shoot:thug", "accept")
        assert sheet(play, "thug").health == 9 - 1 - 2
        assert play.kinds().index("swung") < play.kinds().index("cards-drawn")

    def test_it_can_be_left_for_later_against_the_best_observation(self, start):
        play = self.lie_in_wait(start).pick("hide")
        with play.editing() as world:
            actor(play, "dummy").zone = "hall"
            actor(play, "dummy").mind.overlooked = dict(actor(play, "thug").mind.overlooked)
            look_around(world)
        play.dice("dummy", *sixes(0, of=5)).dice("ada", *sixes(1, of=4)).pick("snipe:thug")
        assert (rolls(play), play.question.text.args["left"]) == ([("dummy", 5, 0), ("ada", 4, 0)], "free")
