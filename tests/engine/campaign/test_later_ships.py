"""What a campaign's later ships do not repeat, and figures that must add up."""

import re
from dataclasses import replace

import pytest

from engine.authoring.generator.tables import tables
from engine.campaign import begin, is_in_port, load_campaign, next_game
from engine.campaign.dilemmas import apply
from engine.campaign.game_chain import record_of
from engine.campaign.model import Consequence
from engine.characters.creation_rules import stock_names
from engine.core import Prose
from engine.game import Game
from engine.narration import Narrator
from engine.story.events import Said
from engine.world.events import Described
from tests.engine.campaign.helpers import end, first_mission, next_port, offered, pick, win


def explored(game):
    """The crew have been in every room."""
    with game.editing() as world:
        for id_, zone in world.scenario.zones.items():
            world.state.seats["p1"].knows.zones[id_] = "visited"
            world.emit(Described(zone.text))
    return game


def ships(plan, count):
    game = explored(first_mission(plan))
    scenarios = [game.adventure.scenario]
    while len(scenarios) < count:
        game = next_port(game)
        game = explored(pick(game, offered(game)[0]))
        scenarios.append(game.adventure.scenario)
    return scenarios


def test_no_room_is_described_as_one_on_an_earlier_ship(arrears):
    texts = [zone.text.by_language["en"] for ship in ships(arrears, 4) for zone in ship.zones.values()]
    openings = [text.partition(". ")[0] for text in texts]
    assert len(set(openings)) == len(openings) > 55


def test_the_second_ship_has_another_deadline_and_other_locks_salvage_and_incidents(arrears):
    first, second = ships(arrears, 2)
    assert first.timers["deadline"].label != second.timers["deadline"].label
    fittings = {"shuttle", "computer", "document-camera", "sentry-gun", "strongroom", "bullion"}
    shared = {id_ for id_ in first.things.keys() & second.things.keys() if not id_.startswith("console")} - fittings
    assert shared <= {"recorder-cradle", "larder", "rat-book", "dictaphone", "last-page"}  # its mission's or threat's


def test_a_keepsake_is_aboard_only_one_ship(arrears):
    keepsakes = {"locket", "bearer-bonds", "inspection-tag", "sample-flask", "address-book"}
    found = [item for ship in ships(arrears, 4) for zone in ship.zones.values() for item in zone.items]
    found = [item for item in found if item in keepsakes]
    assert len(set(found)) == len(found) > 2


def test_an_enemy_that_comes_back_is_not_introduced_as_a_stranger(arrears):
    game = pick(end(first_mission(arrears)), "answer:nothing")
    while is_in_port(game) or record_of(game).taken.threat != "hunter":
        game = pick(game, offered(game)[0]) if is_in_port(game) else next_port(game)
    assert "left alive" in game.adventure.scenario.npcs["hunter"].text.by_language["en"]


def test_a_first_sight_is_remarked_on_once_in_a_campaign(arrears):
    game = first_mission(arrears)
    with game.editing() as world:
        world.state.seats["p1"].dialogue.lines.append("sighted//hunter")
    for _ in range(2):
        game = next_port(game)
        game = pick(game, offered(game)[0])
    assert "sighted//hunter" in game.truth.state.seats["p1"].dialogue.lines


@pytest.mark.parametrize(("change", "told"), [({"credits": -8}, "Credits -3 and debt +5."), ({"fuel": 5}, "Fuel +2.")])
def test_a_consequence_tells_the_changes_that_it_really_makes(arrears, change, told):
    record = record_of(first_mission(arrears))
    record.credits, record.fuel, record.news = 3, 10, []
    apply(Consequence(**change), record, arrears.campaign.ship)
    assert [Narrator("en").line(entry).text for entry in record.news] == [told]


def test_wages_that_go_on_the_debt_are_said_to(arrears):
    ship = replace(arrears.campaign.ship, wages=10, debt=0)
    game = pick(end(first_mission(replace(arrears, campaign=replace(arrears.campaign, ship=ship)))), "answer:nothing")
    lines = [Narrator("en", game.adventure).line(entry).text for entry in game.journal]
    assert [line for line in lines if re.match("Wages", line)] == ["Wages 50 (10 of it borrowed), interest 0, debt 10."]


def test_no_ship_or_sailor_has_a_name_that_one_of_the_crew_may_have():
    ships = tables().ships
    aboard = {word for name in (*ships.names, *ships.surnames, *ships.more_surnames) for word in name.split()}
    assert aboard.isdisjoint((*stock_names()["any"], *tables().people.names))


def test_a_find_that_is_written_in_one_language_does_not_stop_the_campaign(tmp_path):
    find = 'name = "caja", text = "Una caja.", objective = "Abrir la caja", found = "Vacía.", add = "cajas"'
    (tmp_path / "campaign.toml").write_text(
        'format = 1\nid = "una"\ntitle = "Una"\nlanguage = "es"\ncrew = 4\nvars.cajas = 0\n'
        f'[missions.sola]\ntitle = "Sola"\nderelict = {{ mission = "salvage", zones = 12, find = {{ {find} }} }}\n',
        "utf-8",
    )
    game = Game.new(begin(load_campaign(tmp_path / "campaign.toml").plan, seed=1, ruleset="year-zero"), seed=1)
    game = next_game(game)
    with game.editing() as world:
        world.emit(Said(Prose({"es": "Vacía."})))
    assert pick(win(game), "continue").result.ending == "no-contracts"


def test_a_lesson_tells_what_it_cost(arrears):
    game = pick(next_port(first_mission(arrears)), "visit:training")
    game = pick(pick(game, offered(game)[0]), "train:mobility")
    assert "Experience -4." in [Narrator("en", game.adventure).line(entry).text for entry in game.journal]
