import json
import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from engine.authoring.generator import generate_document
from engine.authoring.generator.plot import Commission
from engine.authoring.generator.tables import tables
from engine.campaign import begin, check_campaign, chronicle_of, is_in_port, load_campaign, model, next_game
from engine.campaign.facts import FACTS
from engine.campaign.game_chain import record_of
from engine.campaign.port.contracts import contracts
from engine.campaign.port.remarks import tell_remarks
from engine.campaign.port.services import Visit
from engine.campaign.record import Played
from engine.campaign.tools.bots import play_on
from engine.dialogue.speaker_facts import Situation
from engine.game import Game
from engine.loading.loader import restore
from engine.narration import Narrator
from engine.rulesets.year_zero.state import Embryo, Exposure, Wound
from engine.world.actors import kill, remove
from engine.world.memories import remember
from tests.ui.outpost import bulkhead, json_lines
from ui.session import Session
from ui.session.host.debrief import debrief_of

RULESETS = ("year-zero", "2d20")
PAGE = (Path(__file__).parents[3] / "docs" / "campaigns.md").read_text("utf-8")
SCENARIO = """
format = 1
id = "{id}"
title = "The {id}"
ruleset = "year-zero"
vars = {{ spared = false }}
zones.dock.name = "dock"
crew.ada = {{ name = "Ada", zone = "dock" }}
crew.bo = {{ name = "Bo", zone = "dock" }}
endings.mercy = {{ outcome = "win", text = "You let the {id} one go." }}
things.lever = {{ name = "lever", zone = "dock", success = [{{ end = "mercy" }}] }}
"""


@pytest.fixture(scope="module")
def arrears():
    return load_campaign("arrears").plan


@pytest.fixture
def saga(tmp_path):
    """The manual's example."""
    for name, text in re.findall(r'```toml title="saga/(.*?)"\n(.*?)```', PAGE, re.DOTALL):
        (tmp_path / name).write_text(text)
    for id_ in ("first", "second"):
        (tmp_path / f"{id_}.toml").write_text(SCENARIO.format(id=id_))
    return tmp_path / "campaign.toml"


def pick(game, *ids):
    for id_ in ids:
        game.answer(id_)
        while following := next_game(game):
            game = following
    return game


def offered(game):
    return [option.id for option in game.question.options]


def first_mission(plan, ruleset="year-zero", players=1):
    game = Game.new(begin(plan, seed=3, ruleset=ruleset), seed=3, players=players)
    return pick(game, *["contract:first-call"] * players)


def end(game, ending="home", change=lambda world: None):
    with game.editing() as world:
        change(world)
        world.state.story.ending = ending
    return game


def win(game):
    """With enough salvage to keep a careless crew solvent."""
    ending = next(id_ for id_, one in game.adventure.scenario.endings.items() if one.outcome == "win")
    return end(game, ending, lambda world: world.state.story.vars.update(salvage=20))


def told(game):
    return [entry.phrase.key for entry in game.journal]


@pytest.mark.parametrize(("ruleset", "bot"), [("year-zero", "careful"), ("2d20", "careful"), ("year-zero", "random")])
def test_a_bot_plays_a_campaign_to_its_end(arrears, ruleset, bot):
    *_, game = play_on(Game.new(begin(arrears, seed=1, ruleset=ruleset), seed=1, saveable=False), bot, 1)
    record = record_of(game)
    assert game.result.ending == record.ending
    assert len(record.history) in range(6 if game.result.outcome == "win" else 1, 11)
    for language in ("en", "es"):
        _, lines = chronicle_of(game, language)
        assert sum(line.kind == "campaign-mission" for line in lines) == len(record.history)
        assert not any("{" in line.text for line in lines)


@pytest.mark.parametrize(("ending", "pay", "experience"), [("home", 24, 4), ("fled", 8, 2)])
def test_a_mission_pays_by_its_outcome_and_then_wages_and_interest_fall_due(arrears, ending, pay, experience):
    record = record_of(pick(end(first_mission(arrears), ending), "answer:nothing"))
    assert (record.credits, record.debt, record.fuel, record.air) == (10 + pay + 6 - 10, 84, 3, 2)
    assert sorted(member.experience for member in record.crew) == [1, *[experience] * 4]


@pytest.mark.parametrize(("ending", "proceeds"), [("home", 11), ("fled", 11), ("all-dead", 0)])
def test_salvage_is_sold_once_unless_it_was_lost_with_the_party(arrears, ending, proceeds):
    def settled(salvage):
        game = end(first_mission(arrears), ending, lambda world: world.state.story.vars.update(salvage=salvage))
        return record_of(pick(game, "answer:nothing"))

    laden, empty = settled(11), settled(0)
    assert (laden.credits - empty.credits, laden.vars["salvage"]) == (proceeds, 0)


def test_ailments_go_on_the_next_mission_unless_the_clinic_treats_them(arrears):
    def afflict(world):
        sheet = world.rules.ctx.sheet(world.crew()[0])
        sheet.wounds.append(Wound("broken-hand", 500))
        sheet.traumas.append("nightmares")
        sheet.exposures["disease"] = Exposure(strength=3)
        sheet.embryo = Embryo(next(one.implant for one in world.scenario.attacks.values() if one.implant), 3)

    game = pick(end(first_mission(arrears), change=afflict), "answer:nothing")
    game = pick(game, "answer:no") if game.question.kind == "dilemma" else game
    patient = record_of(game).crew[0].id
    assert "port-says-ailment" in told(game)
    game = pick(game, "visit:clinic", f"treat:{patient}-nightmares", "back")
    game = pick(game, offered(game)[0])
    sheet = game.truth.rules.ctx.sheet(game.truth.crew()[0])
    assert ([wound.kind for wound in sheet.wounds], sheet.traumas) == (["broken-hand"], [])
    assert (sheet.exposures["disease"].strength, bool(sheet.embryo)) == (3, True)


def test_a_contract_is_put_to_a_vote(arrears):
    game = pick(Game.new(begin(arrears, seed=3, ruleset="year-zero"), seed=3, players=3), "contract:first-call")
    assert (game.question.seat, game.question.kind) == ("p2", "vote")
    game = pick(game, "not-yet", "not-yet")
    assert is_in_port(game)
    game = pick(game, "contract:first-call", "not-yet", "contract:first-call")
    assert (is_in_port(game), "vote-carried" in told(game)) == (False, True)


def test_a_dead_players_seat_takes_a_companion_and_the_crew_remember(arrears):
    def tragedy(world):
        first, second, third, _ = world.crew()
        remember(world, second, "was-abandoned", third.id)
        kill(world, first, "wounds")

    game = pick(end(first_mission(arrears, players=2), change=tragedy), "answer:nothing", "answer:nothing")
    record = record_of(game)
    dead, victim, culprit = record.members[:3]
    assert (dead.dead, len(record.crew), [len(game.plays(seat)) for seat in game.seats]) == (True, 4, [1, 1])
    assert {("lost", dead.id), ("was-abandoned", culprit.id)} <= set(victim.memories)
    assert {"port-says-grief", "campaign-dead"} <= set(told(game))
    while is_in_port(game):
        game = pick(game, offered(game)[0])
    remembered = {memory.what for member in game.adventure.scenario.crew.values() for memory in member.memories}
    assert remembered >= {"lost", "was-abandoned"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_what_escapes_comes_back_with_its_habits(arrears, ruleset):
    game = first_mission(arrears, ruleset)
    habit = next(iter(game.adventure.scenario.habits))
    end(game, change=lambda world: world.actors["hunter"].mind.memory.habits.append(habit))
    game = pick(game, "answer:nothing")
    while (taken := record_of(game).taken) is None or taken.threat != "hunter":
        if taken and not game.story_result:
            win(game)
        game = pick(game, offered(game)[0])
    memory = game.truth.actors["hunter"].mind.memory
    assert habit in (*memory.learnt, *memory.habits)
    assert "campaign-returns" in told(game)


@pytest.mark.parametrize(("ruleset", "key"), [("year-zero", "skills"), ("2d20", "disciplines")])
def test_experience_raises_a_rating_on_the_sheet(arrears, ruleset, key):
    game = pick(end(first_mission(arrears, ruleset)), "answer:nothing")
    while len(record_of(game).history) < 2 or game.question.kind != "port":
        if not is_in_port(game) and not game.story_result:
            win(game)
        game = pick(game, offered(game)[0])
    before = record_of(game).crew[0]
    game = pick(game, "visit:training", f"visit:training:{before.id}")
    rating = offered(game)[0].removeprefix("train:")
    after = record_of(pick(game, f"train:{rating}")).crew[0]
    level = after.ratings(key)[rating]
    assert level == before.ratings(key).get(rating, 0 if key == "skills" else 1) + 1
    assert before.experience - after.experience == 1 + level * (1 if key == "skills" else 2)


def next_port(game):
    """Wins the mission, gives the first answer to each dilemma, and stops at the port's main question."""
    win(game)
    while game.question and game.question.kind != "port":
        game = pick(game, offered(game)[0])
    return game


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


@pytest.mark.parametrize(("debt", "follows"), [(40, True), (100, False)])
def test_a_careful_crew_put_off_the_story_until_they_can_afford_it(arrears, debt, follows):
    game = next_port(first_mission(arrears))
    game = next_port(pick(game, offered(game)[0]))
    record = record_of(game)
    record.credits, record.debt = 0, debt
    best = max(contracts(Visit(record, arrears.campaign.ship, []), arrears.campaign), key=lambda one: one.merit)
    assert (best.id == "contract:tally-clerk") == follows


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_market_explains_its_stock_and_the_yard_sells_any_amount(arrears, ruleset):
    game = Game.new(begin(arrears, seed=3, ruleset=ruleset), seed=3)
    game = pick(game, "visit:market", f"visit:market:{record_of(game).crew[0].id}", "explain")
    assert told(game).count("port-explained") >= sum(id_.startswith("buy:") for id_ in offered(game)) > 0
    assert record_of(pick(game, "back", "back", "visit:yard", "buy:air-3")).air == arrears.campaign.ship.air + 3


def test_the_debrief_of_a_foreclosed_crew_counts_missions_and_does_not_bury_them(arrears):
    ship = replace(arrears.campaign.ship, debt=500)
    game = next_port(first_mission(replace(arrears, campaign=replace(arrears.campaign, ship=ship))))
    narrator = Narrator("en", game.adventure)
    debrief = debrief_of(game, narrator)
    assert game.result.ending == "foreclosed"
    assert [*map(narrator.say, (debrief.length, debrief.toll))] == ["1 mission", "5 still aboard, and 0 dead"]
    assert any("closes the log" in fate.epilogue for fate in debrief.fates)


def test_a_crew_with_nothing_can_still_leave_on_credit(saga):
    saga.write_text(saga.read_text().replace('scenario = "second.toml"', 'scenario = "second.toml"\nfuel = 3'))
    game = pick(Game.new(begin(load_campaign(saga).plan)), "use:lever", "continue")
    assert (game.adventure.scenario.id, record_of(game).debt) == ("second", 6)


def test_a_sequel_knows_how_the_last_game_ended_and_who_died(saga):
    game = Game.new(begin(load_campaign(saga).plan))
    game = pick(end(game, "mercy", lambda world: kill(world, world.actors["bo"], "wounds")), "continue")
    assert (game.truth.state.story.vars["spared"], list(game.truth.actors)) == (True, ["ada"])
    game = pick(game, "use:lever", "continue")
    assert (game.result.ending, game.result.outcome) == ("no-contracts", "win")
    assert "You let the second one go." in [line.text for line in chronicle_of(game, "en")[1]]


def test_the_players_read_a_mission_that_killed_everyone_before_it_ends(saga):
    game = Game.new(begin(load_campaign(saga).plan))
    with game.editing() as world:
        for mate in world.crew():
            kill(world, mate, "wounds")
    assert (game.result, game.question.kind, game.view().turn) == (None, "report", 1)
    assert pick(game, "continue").result.ending == "all-dead"


def test_it_is_one_save_that_resumes_at_every_question_without_its_files(saga, tmp_path):
    save = tmp_path / "saga.bulkhead"
    (first,) = json_lines("campaign", "new", saga, "--save", save)
    for file in tmp_path.glob("*.toml"):
        file.unlink()
    kinds = [first["kind"]]
    for id_ in ("use:lever", "continue", "use:lever", "continue"):
        (waiting,) = json_lines("resume", save)
        *_, last = json_lines("resume", save, sent=[{"id": waiting["id"], "pick": [id_]}])
        kinds.append(last.get("kind", last["type"]))
    assert kinds == ["turn", "report", "turn", "report", "end"]
    assert bulkhead("campaign", "chronicle", save).stdout.count("## Mission") == 2


def test_a_checkpoint_goes_back_to_an_earlier_port_or_mission(arrears, tmp_path):
    with Session.new(begin(arrears, seed=3), language="en", seed=3, save=tmp_path / "a.bulkhead") as session:
        session.command("save dock")
        session.pick("contract:first-call")
        ship = session.game.adventure.scenario.title
        session.command("restart")
        assert session.game.adventure.scenario.title == ship
        session.command("load dock")
        assert "contract:first-call" in offered(session.game)
        session.command("load previous")
        assert session.game.adventure.scenario.title == ship


def test_sim_compares_campaigns_and_stops_at_a_margin(saga):
    flags = ("--margin", 40, "--jobs", 2, "--bot", "random", "--json")
    assert json.loads(bulkhead("sim", saga, *flags).stdout)["margin_met"]
    report = json.loads(bulkhead("sim", saga, "--against", saga, *flags).stdout)
    assert (report["games"], report["changed"], report["verdict"]) == (5, 0, "unclear")


def test_check_test_and_sim_take_a_campaign(saga):
    assert bulkhead("check", saga.parent, "arrears", "--silence", "variable-never-read", "--strict").exit_code == 0
    assert "3 passed" in bulkhead("test", saga, "arrears").stdout
    report = json.loads(bulkhead("sim", saga, "--games", 3, "--jobs", 1, "--bot", "random", "--json").stdout)
    assert (report["endings"], report["routes"]) == ({"no-contracts": 3}, {"first second": 3})
    tests = saga.with_name("tests.toml")
    tests.write_text(tests.read_text().replace('"spared"', '"not spared"'))
    failed = bulkhead("test", saga)
    assert (failed.exit_code, "tests.toml:2:" in failed.stdout, "`not spared`" in failed.stdout) == (1, True, True)


def test_a_test_for_another_rule_set_fails_at_its_line_and_the_rest_still_run(saga):
    tests = saga.with_name("tests.toml")
    tests.write_text('[tests.other]\nruleset = "2d20"\nsteps = [{ end = "mercy" }]\n' + tests.read_text())
    failed = bulkhead("test", saga)
    assert (failed.exit_code, "tests.toml:2:" in failed.stdout, "1 passed, 1 failed" in failed.stdout) == (
        1,
        True,
        True,
    )
    assert "`2d20`" in failed.stdout


def test_an_unknown_campaign_is_named():
    assert "no-such-campaign" in bulkhead("campaign", "new", "arears").stderr


MISTAKES = [
    ('"first.toml"', '"frist.toml"', "campaign-no-scenario"),
    ('"first.toml"', f'"{Path(__file__).parents[3].as_posix()}/scenarios/cold-start"', "campaign-no-scenario"),
    ('"second.toml"', '"second-signal"', "campaign-two-rulesets"),
    ("set.spared = true", "set.spared = 3", "campaign-variable-type"),
    ("set.spared = true", "sells.spared = 3", "campaign-variable-type"),
    ("== 'mercy'", "== 'merci'", "campaign-unknown-ending"),
    ('title = "The hatch"', 'title = "The hatch"\nwhen = "spared"', "campaign-no-start"),
    ("won('first')", "won('second')", "campaign-never-offered"),
    ("won('first')", "won('third')", "unknown-reference"),
    (
        "vars.spared",
        'endings.x = { when = "missions < 0 and missions > 3", outcome = "win", title = "X" }\nvars.spared',
        "campaign-never-ends",
    ),
    ('title = "The hatch"', 'title = "The hatch"\nrepeat = true', "campaign-endless"),
    ("vars.spared", "crew = 2\nvars.spared", "campaign-no-places"),
    ('scenario = "first.toml"', "derelict.zones = 3", "too-low"),
]


@pytest.mark.parametrize(("old", "new", "code"), MISTAKES)
def test_a_mistake_is_reported_at_its_line(saga, old, new, code):
    saga.write_text(saga.read_text().replace(old, new))
    found = next(one for one in check_campaign(saga).diagnostics if one.code == code)
    assert (Path(found.spot.file).name, found.spot.line > 1) == ("campaign.toml", True)
    assert all(code not in found.message(language) for language in ("en", "es"))


def test_the_manual_names_every_key_and_fact():
    models = [one for one in vars(model).values() if getattr(one, "__module__", "") == model.__name__]
    keys = {key.name for one in models if isinstance(one, type) for key in fields(one)}
    assert {name for name in (*keys, *FACTS) if not re.search(rf"`\[?{name}\b", PAGE)} == set()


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
