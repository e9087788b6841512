"""What a campaign tells: its ships, its news, its chronicle and what the crew say in port."""

import json
import re
from dataclasses import replace

import pytest

from engine.authoring.generator import generate_document
from engine.authoring.generator.plot import Commission
from engine.authoring.generator.tables import tables
from engine.campaign import begin, chronicle_of, is_in_port, load_campaign
from engine.campaign.game_chain import record_of
from engine.campaign.port.contracts import tell_board
from engine.campaign.port.remarks import tell_remarks
from engine.campaign.record import Played
from engine.dialogue.speaker_facts import Situation
from engine.game import Game
from engine.loading.loader import restore
from engine.narration import Narrator
from engine.world.actors import kill, remove
from engine.world.memories import remember
from tests.engine.campaign.helpers import end, first_mission, next_port, offered, pick, told, win
from ui.session.host.debrief import debrief_of


def test_a_crew_who_flee_the_nursery_may_go_back_and_no_ship_or_remark_is_repeated(arrears):
    game, titles, remarks = first_mission(arrears), [], []
    while record_of(game).taken.mission != "nursery":
        titles.append(Narrator("en").say(game.adventure.scenario.title).split(" the ")[-1])
        game = next_port(game)
        lines = (Narrator("en", game.adventure).line(entry) for entry in game.journal)
        remarks += [line.text.partition(": ")[2] for line in lines if line.kind.startswith("port-says")]
        game = pick(game, offered(game)[0])
    assert (len(set(titles)), len(set(remarks))) == (4, len(remarks))
    game = pick(end(game, "fled"), "answer:refuse")
    game = pick(game, offered(game)[0]) if game.question.kind == "dilemma" else game
    assert offered(game)[:2] == ["contract:second-try", "contract:lot-41"]


def test_the_debrief_of_a_foreclosed_crew_counts_missions_and_does_not_bury_them(arrears):
    ship = replace(arrears.campaign.ship, debt=500)
    game = next_port(first_mission(replace(arrears, campaign=replace(arrears.campaign, ship=ship))))
    narrator = Narrator("en", game.adventure)
    debrief = debrief_of(game, narrator)
    assert game.result.ending == "foreclosed"
    assert [*map(narrator.say, (debrief.length, debrief.toll))] == ["1 mission", "5 still aboard, and 0 dead"]
    assert any("closes the log" in fate.epilogue for fate in debrief.fates)


def test_the_players_read_a_mission_that_killed_everyone_before_it_ends(saga):
    game = Game.new(begin(load_campaign(saga).plan))
    with game.editing() as world:
        for mate in world.crew():
            kill(world, mate, "wounds")
    assert (game.result, game.question.kind, game.view().turn) == (None, "report", 1)
    assert pick(game, "continue").result.ending == "all-dead"


def test_the_ships_of_a_campaign_share_no_story_and_no_name(arrears):
    game = first_mission(arrears)
    ships = [game.adventure.document]
    while (game := next_port(game)).question:
        game = pick(game, offered(game)[0])
        ships.append(game.adventure.document)
    surnames = {*tables().ships.surnames, *tables().ships.more_surnames}
    named = [name for ship in ships for name in surnames & set(re.findall(r"\w+", json.dumps(ship["logs"])))]
    assert len({ship["logs"]["charge"]["title"]["en"] for ship in ships}) == len(ships) == 6
    assert len(named) == len(set(named)) > 15


@pytest.mark.parametrize("threat", tables().threats)
def test_a_threat_that_is_met_again_has_left_other_papers(threat):
    commission = Commission("Petrel", threat, None, briefed=False, extra=None)
    first, second = (
        restore(generate_document(1, "2d20", 12, None, replace(commission, same_threat=times))).document["logs"]
        for times in (0, 1)
    )
    assert {id_ for id_ in first if first[id_] != second[id_]} == set(tables().threats[threat].writes["logs"])


def test_nobody_is_asked_for_a_report_when_nobody_is_left(arrears):
    game = first_mission(replace(arrears, campaign=replace(arrears.campaign, crew=4)))
    assert offered(end(game, "too-late")) == ["continue"]
    game = pick(game, "continue")
    assert game.result.ending == "all-dead"
    assert not {"campaign-dead", "campaign-charges"} & set(told(game))


def test_the_dead_are_mourned_only_by_those_who_knew_them(arrears):
    game = pick(end(first_mission(arrears), "too-late"), "answer:nothing")
    assert [key for key in told(game) if key.startswith("port-says")] == ["port-says-loss"]
    record = record_of(game)
    (keeper,) = record.crew
    for id_ in record.candidates:
        record.member(id_).serving = True
    record.history.append(Played("black-box", "home", "win"))
    tell_remarks(arrears.campaign, record)
    subjects = {member.id: {one.partition("/")[0] for one in member.said} for member in record.crew}
    assert "grief" in subjects.pop(keeper.id)
    assert "grief" not in set().union(*subjects.values())


def test_two_mourners_of_one_temperament_do_not_say_the_same_thing(arrears):
    record = record_of(first_mission(arrears))
    dead, living = record.members[:2], record.crew[2:]
    for member in dead:
        member.serving, member.dead = False, True
    for member in living:
        member.temperament, member.memories = "steady", [("lost", one.id) for one in dead]
    record.news = []
    tell_remarks(arrears.campaign, record)
    assert [entry.phrase.key for entry in record.news] == ["port-says-grief"]


def test_a_mission_does_not_repeat_the_stock_remarks_of_the_one_before(arrears):
    game, carried, marks = first_mission(arrears), [], ["remark_first", "remark_second"]
    for mark in marks:
        with game.editing() as world:
            world.state.seats["p1"].dialogue.lines.append(mark)
        game = next_port(game)
        game = pick(game, offered(game)[0])
        carried.append([key for key in game.truth.state.seats["p1"].dialogue.lines if key in marks])
    assert carried == [["remark_first"], ["remark_second"]]


def test_nobody_celebrates_a_win_that_cost_a_life(arrears):
    game = pick(
        end(first_mission(arrears), change=lambda world: kill(world, world.crew()[1], "wounds")), "answer:nothing"
    )
    assert ("port-says-grief" in told(game), "port-says-win" in told(game)) == (True, False)


def test_the_chronicle_gives_the_question_before_the_answer(arrears):
    game = pick(end(first_mission(arrears)), "answer:nothing")
    lines = [line.text for line in chronicle_of(game, "en")[1]]
    answer = lines.index("The crew's choice: Tell Ferrant that you saw nothing.")
    assert lines[answer - 1].endswith("whether you noticed anything.")


@pytest.mark.parametrize(("is_vented", "news"), [(True, "campaign-ended-it"), (False, "campaign-got-away")])
def test_what_escaped_is_vented_for_good_or_is_seen_to_get_away_again(arrears, is_vented, news):
    game = pick(end(first_mission(arrears)), "answer:nothing")
    while (taken := record_of(game).taken) is None or taken.threat != "hunter":
        if taken and not game.story_result:
            win(game)
        game = pick(game, offered(game)[0])
    assert "hunter" in record_of(game).escaped
    end(game, change=lambda world: is_vented and remove(world, world.actors["hunter"]))
    game = pick(game, offered(game)[0])
    assert ("hunter" in record_of(game).escaped) != is_vented
    assert {"campaign-ended-it", "campaign-got-away"} & set(told(game)) == {news}


def test_the_dead_of_an_earlier_mission_do_not_make_three_survivors_the_last_two(arrears):
    game = end(first_mission(arrears), change=lambda world: kill(world, world.crew()[1], "wounds"))
    game = pick(game, "answer:nothing")
    while is_in_port(game):
        game = pick(game, offered(game)[0])
    with game.editing() as world:
        you, speaker, *others = world.crew()
        are_last = []
        for mate in others:
            kill(world, mate, "wounds")
            remember(world, speaker, "lost", mate.id)
            are_last.append("last-two" in Situation(world, you.seat, speaker, you).circumstances())
    assert are_last == [False, True]


def test_no_two_ships_on_the_boards_share_a_rumour_or_a_pitch_while_there_are_others(arrears):
    game, texts = first_mission(arrears), []
    for _ in range(4):
        game = next_port(game)
        for notice in (entry.phrase for entry in game.journal if entry.phrase.key == "port-contract"):
            for talk in notice.args["talk"]:
                texts += map(Narrator("en").say, (talk.args["text"], *notice.args["pitch"]))
        game = pick(game, offered(game)[0])
    assert len(set(texts)) == len(texts) > 16


def test_a_mission_is_summed_up_under_the_title_that_it_was_taken_by(arrears):
    game = pick(end(first_mission(arrears)), "answer:nothing")
    (line,) = (line for line in chronicle_of(game, "en")[1] if line.kind == "campaign-outcome")
    assert line.text.startswith('"A favour for the Mutual": the job is done.')


@pytest.mark.parametrize("has_boarded", [False, True])
def test_only_those_who_boarded_speak_of_the_job(arrears, has_boarded):
    record = record_of(first_mission(arrears))
    record.history.append(Played("black-box", "home", "win"))
    record.places = {"captain": record.crew[0].id} if has_boarded else {}
    record.news, record.debt = [], 0
    tell_remarks(arrears.campaign, record)
    assert [entry.phrase.args["who"] for entry in record.news] == [record.crew[0].noun] * has_boarded


def test_a_mission_names_whoever_stays_with_the_ship(arrears):
    game = first_mission(arrears)
    (entry,) = (entry for entry in game.journal if entry.phrase.key == "campaign-keepers")
    name = record_of(game).crew[-1].sheet["name"]["text"]
    assert Narrator("en", game.adventure).line(entry).text == f"{name} stays behind, to keep your own ship."


@pytest.mark.parametrize(("damage", "key"), [(0, "port-trip"), (2, "port-trip-damaged")])
def test_the_board_says_when_repairs_would_save_fuel(arrears, damage, key):
    record = record_of(next_port(first_mission(arrears)))
    record.damage, record.news = damage, []
    tell_board(arrears.campaign, record)
    assert {entry.phrase.args["trip"][0].key for entry in record.news} == {key}
