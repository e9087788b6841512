"""Facts about characters, indirect ids, drawn variables, schedules, abilities and disguises."""

import pytest

from engine.loading.documents import scope_for
from engine.loading.loader import load_text
from engine.model.conditions import parse_condition
from engine.rulesets.registry import RULESETS
from engine.world.facts import holds
from engine.world.state import Happening
from tests.harness import Play
from tests.ships import foe, ship, trigger


@pytest.mark.parametrize(
    "condition",
    [
        "zone_of('beast') == 'hold' and zone_of('beast') != zone_of('ana')",
        "distance('ana', 'beast') == 3 and distance(who, 'stalker') == 99",
        "zone == 'berth' and at(who, zone) and crew_in(zone) == 1",
        "carries(who, 'service-pistol') and not carries('beast', 'service-pistol')",
        "item_in('service-pistol', zone) and not item_in('service-pistol', 'hold')",
        "not (sees('beast', 'ana') or hidden(who) or hurrying(who) or hunting('beast') or dark(zone))",
        "is_open('spine', 'mess') and not is_open('berth', 'spine') and not is_open('berth', 'hold')",
        "stress(who) == 0",
    ],
)
def test_facts(condition):
    play = Play(ship(foe("hold")))
    parsed = parse_condition(condition, scope_for(play.adventure.document, play.adventure.rulebook))
    assert holds(play.world, parsed, Happening("used", ("ana",), "berth"))


def test_an_effect_can_go_where_a_character_is_and_is_skipped_if_they_are_nowhere():
    do = '{ place = "medkit", zone = "beast" }, { move = "stalker" }'
    world = Play(ship(foe("hold") + trigger("t", "started", do))).world
    assert ([gear.kind for gear in world.floor("hold")], world.actors["ana"].zone) == (["medkit"], "berth")


def test_a_zone_called_here_keeps_its_name():
    extra = '[zones.here]\nname = "here"\n' + trigger("t", "started", '{ move = "here" }')
    assert Play(ship(extra)).view.zone == "here"


def test_the_seed_draws_variables_and_unlike_ones_differ():
    drawn = '[vars]\na = { among = ["hold", "keel"] }\nb = { among = ["hold", "keel"], unlike = ["a"] }\n'
    adventure = load_text(ship(drawn + trigger("t", "started", '{ say = "Try {a}." }')))
    plays = [Play(adventure, seed=seed) for seed in range(8)]
    assert {tuple(play.world.state.story.vars.values()) for play in plays} == {("hold", "keel"), ("keel", "hold")}
    assert all(f"Try the {play.world.state.story.vars['a']}." in play.text() for play in plays)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_npc_keeps_its_round_until_a_condition_overrides_it(ruleset):
    stops = '{ zone = "cellar", when = "turn > 4" }, { zone = "vault", turns = 2 }, { zone = "cellar", turns = 1 }'
    play = Play(ship(foe("vault", f"schedule = [{stops}]", ruleset=ruleset), ruleset=ruleset))
    zones = [play.pick("wait").world.actors["beast"].zone for _ in range(7)]
    assert zones == ["vault", "vault", "cellar", "vault", "cellar", "cellar", "cellar"]


def test_each_copy_has_its_own_ability_and_who_means_only_that_copy():
    ability = """abilities.melt = { when = "zone == 'vault'", do = [{ remove = "who" }] }"""
    play = Play(ship(foe("vault", ability) + trigger("t", "started", '{ spawn = "beast", zone = "cellar" }'))).pick(
        "wait"
    )
    assert [npc.id for npc in play.world.npcs()] == ["beast#2"]


def test_an_ability_cools_down_and_reaches_only_the_crew_beside_it():
    ability = 'abilities.wail = { cooldown = 2, do = [{ say = "Aoo." }, { stress = 1 }, { add = "n" }] }'
    play = Play(ship("[vars]\nn = 0\n" + foe("vault", ability))).pick("wait", "wait", "wait", "wait")
    assert play.world.state.story.vars["n"] == 2
    assert play.kinds() == Play(ship(foe("vault"))).pick("wait", "wait", "wait", "wait").kinds()


COAT = '[items.coat]\nname = "coat"\ndisguise = { fools = ["beast"], until = "hurrying(who)" }\n'


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_disguise_needs_no_roll_and_running_unseen_does_not_blow_it(ruleset):
    text = ship(COAT + foe("mess", ruleset=ruleset), ruleset=ruleset, members={"ana": 'gear = ["coat"]'})
    play = Play(text).pick("hurry", "wait", "sneak", "go:spine", "go:mess", "wait")
    assert (len(play.events("fooled")), play.view.mode, play.view.contacts[0].hostile) == (1, "stealth", False)
    assert play.pick("hurry").events("disguise-blown")


def test_a_disguise_does_not_cover_a_companion():
    play = Play(ship(COAT + foe("mess"), crew=("ana", "bo"), members={"ana": 'gear = ["coat"]'})).pick("go:spine")
    assert [event.args["who"].id for event in play.events("rolled")][-1] == "bo"
