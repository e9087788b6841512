"""From egg through host to adult, and acid blood."""

import pytest

from tests.engine.rulesets.year_zero.helpers import WITH_BO, actor, event_values, fight, sheet, sixes, with_effects

pytestmark = pytest.mark.rule("xeno.special")

BROOD = """
npcs.egg = { name = "egg", creature = true, side = "neutral", pace = 0, speed = 0, grows.into = "leech" }
npcs.leech = { name = "leech", creature = true, attacks = ["plant"], pace = 0 }
attacks.plant = { text = "{who} covers the face of {target}.", implant = "grub" }
npcs.grub = { like = "adult", name = "grub", incubation = 3, grows = { into = "adult", after = 2 } }
npcs.adult = { name = "adult", creature = true, side = "neutral", pace = 0 }
"""
IMPLANT = '{ implant = "grub", who = "bo" }'
ACID = 'npcs.beast = { acid = 3, speed = 0 }\nitems.vest = { name = "vest", suit.armour = 2 }\n'


def kinds_alive(play):
    return [npc.kind for npc in play.world.npcs()]


@pytest.mark.parametrize(("then", "alive"), [("wait", ["leech"]), ("go:store", ["egg"])])
def test_an_egg_stirs_for_a_turn_and_hatches_for_anyone_who_stays(start, then, alive):
    play = start(with_effects(BROOD, x='{ spawn = "egg", zone = "hall" }')).pick("use:x", "wait")
    assert play.events("egg-stirred")
    play.pick(then, *["wait"] * (then != "wait"))
    assert kinds_alive(play) == alive


def test_the_hatching_is_told_before_what_hatched_is_sighted(start):
    play = start(with_effects(BROOD, x='{ spawn = "egg", zone = "hall" }')).pick("use:x", "wait").pick("wait")
    assert play.kinds().index("grew") < play.kinds().index("sighted")


def test_an_attack_implants_and_is_the_end_of_the_attacker(start):
    play = fight(start(with_effects(BROOD + WITH_BO)), "ada", "leech", "bo", engaged=[("bo", "leech")]).pick("wait")
    assert (event_values(play, "implanted", "who"), kinds_alive(play), sheet(play, "bo").wounds) == (["bo"], [], [])


def test_a_host_gets_up_feels_it_move_and_dies_of_it_and_the_young_grows(start):
    play = start(with_effects(BROOD + WITH_BO, x=IMPLANT)).pick("use:x")
    assert not actor(play, "bo").up
    play.pick("wait", "wait")
    assert (actor(play, "bo").up, event_values(play, "stirred", "who")) == (True, ["bo"])
    play.pick("wait")
    assert (event_values(play, "died", "cause"), event_values(play, "panic-rolled", "who")) == (["grub"], ["ada"])
    assert [kinds_alive(play.pick("wait")) for _ in range(2)] == [["grub"], ["adult"]]


def test_an_npc_can_be_a_host(start):
    toml = BROOD + 'npcs.thug = { zone = "store", side = "neutral" }'
    play = start(with_effects(toml, x='{ implant = "grub", who = "thug" }')).pick("use:x", "wait", "wait", "wait")
    assert (kinds_alive(play), play.events("birthed")) == (["grub"], [])


@pytest.mark.parametrize(("nature", "cure"), [("open", ""), ("secret", ""), (None, ', { excise = true, who = "bo" }')])
def test_nothing_grows_in_a_synthetic_or_after_surgery(start, nature, cure):
    toml = BROOD + WITH_BO + (f'crew.bo.synthetic = "{nature}"' if nature else "")
    play = start(with_effects(toml, x=IMPLANT + cure)).pick("use:x", *["wait"] * 4)
    assert (kinds_alive(play), actor(play, "bo").up, play.events("unmasked")) == ([], True, [])


def test_acid_splashes_only_the_engaged_and_eats_their_armour(start):
    play = start(with_effects(ACID + WITH_BO + 'crew.ada.gear = ["vest"]', x='{ damage = 1, who = "beast" }'))
    fight(play, "ada", "bo", "beast", engaged=[("ada", "beast")]).dice("beast", 6, 6, 2).dice("ada", 6, 2).pick("use:x")
    assert (event_values(play, "acid-rolled", "who"), sheet(play).health) == (["ada"], 2)
    assert (
        event_values(play, "suit-eaten", "armour"),
        play.dice("beast", 2, 2, 2).pick("use:x").events("armour-rolled"),
    ) == (
        [0],
        [],
    )


def test_acid_eats_through_the_hull_and_fire_spills_none(start):
    adventure = with_effects(
        ACID + "zones.hall.hull = true", x='{ fire = 1, who = "beast" }', y='{ damage = 1, who = "beast" }'
    )
    play = fight(start(adventure), "ada", "beast").dice("beast", 6).pick("use:x")
    assert not play.events("hull-rolled")
    assert play.dice("beast", 6, 2, 2).dice("hall", *sixes(0, of=6)).pick("use:y").events("breached")


def test_a_scenario_can_count_the_hosts(start):
    asks = """, { say = "One.", when = "hosts == 1 and hosts_in('hall') == 1 and hosts_in('aft') == 0" }"""
    assert "One." in start(with_effects(BROOD + WITH_BO, x=IMPLANT + asks)).pick("use:x").text()
