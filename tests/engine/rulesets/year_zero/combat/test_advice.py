"""What the rules advise, as companions and NPCs act on it."""

from tests.engine.rulesets.year_zero.helpers import actor, fight, scene, sixes, stance

RIFLE = 'items.rifle = { name = "rifle", weapon = { range = "long", damage = 3, full_auto = true, reloads = 1 } }\n'


def companion(gear, more=""):
    return scene(f'{RIFLE}crew.bo = {{ zone = "hall", gear = [{gear}] }}\n{more}')


def in_hand(play, id_="bo"):
    return [gear.kind for gear in actor(play, id_).gear if gear.held]


def test_a_companion_whose_gun_cannot_reach_the_enemy_keeps_overwatch_on_the_way_in(start):
    play = start(companion('"pistol"', 'items.pistol.weapon.range = "short"'))
    assert stance(fight(play, "bo", "ada", "dummy@aft"), "bo").watching == "hall"


def test_an_unarmed_companion_takes_cover_from_a_gun_and_helps_whoever_is_armed(start):
    play = start(companion("", 'zones.hall.cover = "door"\nnpcs.dummy.gear = ["pistol"]\ncrew.ada.gear = ["pistol"]'))
    bo = stance(fight(play, "bo", "ada", "dummy@aft"), "bo")
    assert (bo.covered, bo.helping) == (True, "ada")


def test_a_companion_reloads(start):
    play = start(companion('"pistol"'))
    with play.editing():
        actor(play, "bo").gear[0].empty = True
    assert "reloaded" in fight(play, "bo", "ada", "dummy").kinds()


def test_a_companion_takes_up_a_far_better_weapon_in_a_fight(start):
    play = start(companion('"pistol"', 'zones.hall.items = ["rifle"]'))
    assert in_hand(fight(play, "bo", "ada", "dummy")) == ["rifle"]


def test_between_fights_a_companion_recovers_their_own_weapon_and_leaves_others(start):
    play = start(companion('"pistol"', 'zones.hall.items = ["rifle"]'))
    with play.editing() as world:
        world.floor("hall").append(actor(play, "bo").gear.pop())
    play.pick("wait")
    assert (in_hand(play), [gear.kind for gear in play.world.floor("hall")]) == (["pistol"], ["rifle"])


def test_a_companion_does_not_punch_a_creature_with_a_gun_in_hand(start):
    play = start(companion('"pistol"')).dice("bo", 2, 2, 2, 2, 2)
    kinds = fight(play, "bo", "ada", "beast", engaged=[("bo", "beast")]).kinds()
    assert ("fired" in kinds, "swung" in kinds) == (True, False)


def test_a_gunman_in_cover_does_not_chase_and_keeps_overwatch(start):
    gunman = (
        'crew.ada.gear = ["pistol"]\nzones.aft.cover = "door"\nnpcs.thug = { gear = ["pistol"], takes_cover = true }'
    )
    play = fight(start(scene(gunman)).dice("thug", *sixes(0, of=2)), "thug@aft", "ada").pick("open:store", "go:store")
    assert (actor(play, "thug").zone, stance(play, "thug").watching) == ("aft", "aft")


def test_a_creature_under_fire_from_afar_closes_at_once(start):
    play = fight(start(scene('crew.ada.gear = ["pistol"]')), "ada", "beast@aft").pick("wait")
    assert actor(play).engaged == ["beast"]
