"""A derelict's texts that are true only in some states."""

import re
from itertools import count

import pytest
import tomli

from engine.authoring.generator import generate_document
from engine.authoring.generator.plot import Commission
from engine.authoring.generator.tables import FOLDER, tables
from engine.loading.loader import restore
from engine.world.facts import holds, variant_of
from engine.world.state import Status
from tests.harness import Play

ZONES = 18


def ship(mission="salvage", threat="hunter", seed=1):
    return generate_document(seed, "year-zero", ZONES, mission, Commission("Test", threat, None, False, None))


def board(document, *effects, crew=1):
    """A game in which nothing hunts and no roll is needed. The `effects` run as the first Turn ends."""
    tame = {
        "director": {"enabled": False},
        "crew": dict([*document["crew"].items()][:crew]),
        "things": {id_: {k: v for k, v in one.items() if k != "check"} for id_, one in document["things"].items()},
        "npcs": {id_: one | {"side": "neutral", "pace": 0, "searches": 0} for id_, one in document["npcs"].items()},
        "triggers": document["triggers"] | {"set-up": {"on": "turn-ended", "repeat": "once", "do": list(effects)}},
    }
    for member in tame["crew"].values():
        member.pop("agenda")
    return Play(restore(document | tame))


def put(play, zone, *ids):
    with play.editing() as world:
        for actor in [world.actors[id_] for id_ in ids] or world.crew():
            actor.zone = zone


def use(play, thing):
    put(play, play.world.scenario.things[thing].zone)
    play.pick(f"use:{thing}")


@pytest.mark.parametrize("intruder", ["custodian", "orderly", None])
def test_no_enemy_is_sealed_in_on_the_bridge(intruder):
    play = board(ship("prize", "machine"))
    use(play, "fuel-pump")
    use(play, "gyroscope")
    with play.editing() as world:
        for npc in world.npcs():
            npc.zone, npc.side = world.scenario.things["fuel-pump"].zone, "neutral"
    if intruder:
        put(play, play.world.scenario.things["helm"].zone, intruder)
    use(play, "helm")
    assert ("off the bridge" in play.text()) == bool(intruder)
    assert play.text().count("The door thuds shut.") == 1


def test_a_quarry_that_dies_with_no_fight_finishes_the_job():
    play = board(ship("trap", "wreckers"), {"vent": "cargo-hold"})
    put(play, "cargo-hold", "chief")
    while play.world.actors["chief"].alive:
        play.pick("wait")
    assert play.world.state.story.vars["job_done"]


def test_a_survivor_who_dies_unseen_is_no_longer_looked_for_or_heard():
    document = ship("rescue")
    play = board(document, {"vent": document["npcs"]["castaway"]["zone"]})
    put(play, document["things"]["intercom"]["zone"])
    assert "use:intercom" in play.options
    while play.world.actors["castaway"].alive:
        play.pick("wait")
    assert "You have nobody to rescue now." in play.text()
    assert play.world.state.story.objectives["find"] == "dropped"
    assert "use:intercom" not in play.options


@pytest.mark.parametrize("thing", ["birdcage", "dying-man"])
def test_nothing_is_found_alive_in_a_room_that_was_vented(thing):
    document = next(one for one in (ship(seed=seed) for seed in count()) if thing in one["things"])
    zone = document["things"][thing]["zone"]
    play = board(document, {"vent": zone}, {"clear_air": zone})
    play.pick("wait")
    put(play, zone)
    assert f"examine:{thing}" in play.options
    assert f"use:{thing}" not in play.options


@pytest.mark.parametrize("is_played", [True, False])
def test_a_section_s_plan_is_seen_only_by_a_player_who_is_there(is_played):
    document = ship()
    player, companion = [*document["crew"]][:2]
    move = {"move": document["objectives"]["through-1"]["reach"], "who": player if is_played else companion}
    play = board(document, move, crew=2)
    play.pick("wait")
    assert play.world.state.story.act == 2
    assert (document["triggers"]["plan-2"]["do"][1]["say"]["en"] in play.text()) == is_played


def test_the_recorder_has_four_cries():
    play = board(ship())
    use(play, "recorder-cradle")
    play.pick(*["wait"] * 15)
    cries = re.findall(r"recorder (shrieks|tries|offers)|(bawls)", play.text())
    assert ["".join(cry) for cry in cries] == ["shrieks", "bawls", "tries", "offers", "shrieks"]


def test_the_rule_about_salvage_is_told_once():
    play = board(ship(), {"add": "salvage", "by": 2})
    assert "Salvage so far: 2. It counts only if" in play.pick("wait").text()
    use(play, next(id_ for id_ in tables().salvage if id_ in play.world.scenario.things))
    assert ("It counts only if" in play.text(), "The salvage now comes to" in play.text()) == (False, True)


def test_an_omen_of_the_chief_ends_with_its_life():
    play = board(ship(threat="machine"))
    (row,) = (one for one in play.world.scenario.tables["omens"].rows if "reversing" in one.do[0].say.by_language["en"])
    assert holds(play.world, row.when)
    play.world.actors["custodian"].status = Status.DEAD
    assert not holds(play.world, row.when)


def test_each_bulkhead_has_a_name_of_its_own():
    objectives = generate_document(1, "2d20", 120, None)["objectives"]
    assert len({objectives[f"open-{number}"]["text"]["es"] for number in range(1, 5)}) == 4


def test_a_rescued_survivor_does_not_make_up_for_one_of_the_crew():
    agendas = (member["agenda"] for seed in count() for member in ship("rescue", seed=seed)["crew"].values())
    condition = next(one["done_when"] for one in agendas if "nobody dead" in one["text"]["en"])
    assert len(set(re.findall(r"not dead\('(\w+)'\)", condition)) - {"castaway"}) == 4


def test_a_room_that_was_vented_is_not_described_as_it_was():
    document = ship()
    (zone,) = document["things"]["console-1"]["controls"]["vents"]
    play = board(document, {"vent": zone}, {"clear_air": zone})
    variants = play.world.scenario.zones[zone].variants
    assert variant_of(play.world, variants) is None
    play.pick("wait")
    assert "the air rushed out" in variant_of(play.world, variants).by_language["en"]


@pytest.mark.parametrize("machine", ["fuel-pump", "gyroscope"])
def test_a_machine_shows_on_a_tracker_only_once_it_runs(machine):
    play = board(ship("prize"))
    moving = play.world.scenario.things[machine].moving
    assert not holds(play.world, moving)
    use(play, machine)
    assert holds(play.world, moving)


def test_a_lesser_enemy_in_the_hold_goes_out_with_the_quarry():
    play = board(ship("trap", "wreckers"))
    put(play, "cargo-hold", "chief", "wrecker")
    use(play, "dump-lever")
    assert not play.world.actors["wrecker"].alive
    put(play, "cargo-hold")
    assert "use:loudspeaker" not in play.options


@pytest.mark.parametrize("threat", tables().threats)
def test_a_campaign_s_largest_ship_has_a_name_for_every_lesser_enemy(threat):
    document = generate_document(1, "2d20", 30, None, Commission("Test", threat, None, False, None))
    minion = tables().threats[threat].minion
    spawns = sum(one.get("spawn") == minion for trigger in document["triggers"].values() for one in trigger["do"])
    assert len(document["npcs"][minion]["others"]) >= spawns + document["reinforcements"]["more"]["limit"]


def spanish_in(data, key=""):
    """Papers, and the crew's own lines, have listeners of their own. An introduction is for the whole crew."""
    if isinstance(data, dict):
        kept = (name for name in data if name not in ("logs", "lines", "brief", "intro", "words"))
        return [text for name in kept for text in spanish_in(data[name], name)]
    if isinstance(data, list):
        return [text for one in data for text in spanish_in(one, key)]
    return [data] if key == "es" else []


def test_no_text_takes_the_crew_to_be_several():
    files = [*FOLDER.rglob("*.toml"), *(FOLDER.parent / "campaigns").rglob("*.toml")]
    texts = [text for file in files for text in spanish_in(tomli.loads(file.read_text("utf-8")))]
    plural = re.compile(r"\b(\w+áis|\w+éis|\w+steis|[Oo]s|sois|vosotros|[Vv]uestr\w+)\b")
    at_the_start = ("El señor Ferrant", "Ferrant quiere")
    assert [text for text in texts if plural.search(text) and not text.startswith(at_the_start)] == []


def test_a_trace_is_not_added_to_a_room_that_already_speaks_of_the_same_thing(monkeypatch):
    threat = tables().threats["wreckers"]
    (boots,) = (one for one in threat.traces if one.text["en"].startswith("Boots"))
    monkeypatch.setattr(threat, "traces", [boots] * 20)
    zones = (zone for seed in range(40) for zone in ship(threat="wreckers", seed=seed)["zones"].values())
    texts = [zone["text"]["en"] for zone in zones]
    assert {"sorted by size" in text for text in texts if text.startswith("Boots stand")} == {False}
    assert any("sorted by size" in text for text in texts)


@pytest.mark.parametrize("ending", ["fled", "paid-anyway"])
def test_a_crew_who_give_up_are_told_where_the_ship_is_bound(ending):
    document = generate_document(1, "2d20", ZONES, "scuttle", Commission("Test", "brood", "port", False, None))
    assert document["endings"][ending]["text"]["es"].endswith(". Noventa mil personas siguen esperando a la nave.")


@pytest.mark.parametrize("is_watched", [True, False])
def test_a_bulkhead_that_something_else_has_broken_needs_no_opening_once_the_crew_see_it(is_watched):
    document = next(one for one in (ship(seed=seed) for seed in count()) if "through the weld" in str(one["things"]))
    number = next(n for n in (1, 2) if "by-weld" in document["objectives"][f"open-{n}"]["any_of"])
    near, beyond = document["things"]["weld"]["zone"], document["objectives"][f"through-{number}"]["reach"]
    arrival = {"on": "turn-ended", "when": "turn == 2", "repeat": "once", "do": [{"move": near, "everyone": True}]}
    document["triggers"]["arrival"] = arrival
    play = board(document, {"door": [near, beyond], "to": "broken"})
    if is_watched:
        put(play, near)
    story = play.pick("wait").world.state.story
    assert story.vars[f"bulkhead_{number}"] == is_watched
    assert play.pick("wait").world.state.story.vars[f"bulkhead_{number}"]
