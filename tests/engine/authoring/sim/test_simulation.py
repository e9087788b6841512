"""`bulkhead sim`, and its reports."""

import json
import multiprocessing
import pickle
import shlex
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from engine.authoring.sim import bot_game
from engine.authoring.sim.bot_game import BotGames
from engine.authoring.sim.intervals import interval
from engine.core.errors import StoryError
from engine.loading.loader import load_text
from engine.story import triggers
from tests.drafts import BODY, HEAD, HULK, bulkhead, save, trigger
from ui.session import Session

COIN = HEAD + BODY + '[vars]\nheads = false\n[endings.late]\noutcome = "loss"\ntext = "Too late."\n'
COIN += trigger('{ pick = "heads", among = [true, false] }', "started", id_="toss")
COIN += trigger('{ end = "away", when = "heads" }, { end = "late" }', "entered", 'zone = "boat"')
DEADLY = HULK.replace("2d20", "year-zero") + '[endings.all-dead]\noutcome = "loss"\n'
DEADLY += trigger('{ stress = 10 }, { panic = true }, { injury = "KILLER" }', "entered", 'zone = "hold"')


def sim(folder, text, *flags, status=0):
    result = bulkhead("sim", save(folder, text), "--json", "--jobs", 1, *flags)
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def deadly():
    injuries = load_text(HULK.replace("2d20", "year-zero")).scenario.injuries
    return DEADLY.replace("KILLER", next(id_ for id_, injury in injuries.items() if injury.fatal == "instant"))


def test_the_figures_add_up(tmp_path):
    report = sim(tmp_path, COIN, "--games", 23)
    wins = report["endings"]["away"]
    assert 5 < wins < 18
    assert report["endings"] == {"away": wins, "late": 23 - wins, "all-dead": 0}
    assert report["outcomes"] == {"win": wins, "mixed": 0, "loss": 23 - wins}
    assert (report["games"], report["errors"], report["stalls"], report["decisions"]) == (23, 0, 0, 2 * 23)
    assert report["turns"] == {"mean": 1, "shortest": 1, "median": 1, "longest": 1, "games_by_turns": {"1": 23}}
    assert report["ending_intervals"]["away"] == list(interval(wins, 23))


@pytest.mark.parametrize(
    ("count", "games", "expected"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))]
)
def test_intervals_are_wilsons(count, games, expected):
    assert interval(count, games) == expected


def test_results_depend_on_the_seed_and_not_on_the_jobs(tmp_path):
    text = COIN + trigger('{ end = "late" }', more='when = "turn > 3"', id_="deadline")
    flags = (["--jobs", 1], ["--jobs", 3], ["--seed", 1])
    one, three, other = (
        sim(tmp_path, text, "--games", 17, "--bot", "random", *more) | {"seconds": 0} for more in flags
    )
    assert one == three
    assert one["decisions"] != other["decisions"]


def test_trials_survive_being_sent_to_a_process_that_is_not_forked():
    trials = BotGames(load_text(COIN), "careful", "hard")
    assert pickle.loads(pickle.dumps(trials)).tally(range(6)) == trials.tally(range(6))


def test_deaths_and_panic_are_counted_and_what_was_never_reached_is_listed(tmp_path):
    text = (
        deadly().replace('"lifeboat"', '"lifeboat"\ntext = "Same."').replace('"dock"\n', '"dock"\ntext = "Same."\n', 1)
    )
    report = sim(tmp_path, text, "--games", 4)
    assert (report["deaths"]["by_zone"], report["deaths"]["by_character"]) == ({"hold": 4}, {"ada": 4})
    assert (sum(report["deaths"]["by_cause"].values()), report["panic"]["games"]) == (4, 4)
    unread = {"key": "zones.boat.text", "file": str(tmp_path / "scenario.toml"), "line": 15}
    assert report["never_reached"] == {"zones": ["boat"], "triggers": ["launch"], "texts": [unread]}


def test_what_only_a_player_would_ask_to_see_is_not_listed_as_never_shown(tmp_path):
    curios = 'scenery.crates = { text = "Empty.", do = [{ say = "Dust." }] }\nverbs.smell = "Oil."\n'
    desk = '[things.desk]\nname = "desk"\nzone = "boat"\ntalk.ask.crew = "NONE."\n'
    text = deadly().replace('"lifeboat"\n', f'"lifeboat"\n{curios}').replace("[crew.ada]", desk + "[crew.ada]")
    assert sim(tmp_path, text, "--games", 1)["never_reached"]["texts"] == []


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_games_that_were_finished(tmp_path, monkeypatch, jobs):
    whole, add = sim(tmp_path, COIN, "--games", 10), bot_game.Tally.__add__

    def interrupt(total, more):
        if total.totals["games"] == 10:
            raise KeyboardInterrupt
        return add(total, more)

    monkeypatch.setattr(bot_game.Tally, "__add__", interrupt)
    report = sim(tmp_path, COIN, "--games", 1_000_000, "--jobs", jobs, status=130)
    assert report | {"seconds": 0} == whole | {"seconds": 0, "interrupted": True}
    assert multiprocessing.active_children() == []


def test_a_worker_that_is_killed_ends_the_run_with_the_games_that_were_finished(tmp_path, monkeypatch):
    add = bot_game.Tally.__add__

    def kill_one(total, more):
        if total.totals["games"] == 10:
            multiprocessing.active_children()[0].kill()
        return add(total, more)

    monkeypatch.setattr(bot_game.Tally, "__add__", kill_one)
    result = bulkhead("sim", save(tmp_path, COIN), "--json", "--jobs", 2, "--games", 1_000_000)
    report = json.loads(result.stdout)
    assert (result.exit_code, report["interrupted"], report["games"] >= 15) == (1, True, True)
    assert "ended early, with status -9" in result.stderr
    assert multiprocessing.active_children() == []


def test_workers_do_not_outlive_a_run_that_is_killed():
    program = (
        "import itertools, time; from engine.authoring.sim.workers import parallel_map;"
        "results = parallel_map(abs, itertools.count(), 3); print(next(results), flush=True); time.sleep(600)"
    )
    run = subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    assert run.stdout.readline() == b"0\n"
    run.kill()
    assert run.communicate(timeout=120) == (b"", b"")  # the workers hold both streams open for as long as they live


def test_a_crash_leaves_a_save_and_the_answer_that_reproduce_it(tmp_path):
    text = COIN.replace("heads = false", "heads = false\nn = 0")
    text += trigger('{ add = "n", when = "heads" }', "entered", 'zone = "hold"', "spark")
    text += trigger('{ add = "n" }', "changed", 'var = "n"', "loop").replace("once", "always")
    report = sim(tmp_path, text, "--games", 8, status=1)
    (failure,) = report["failures"]
    assert 0 < report["errors"] == failure["games"] == 8 - report["endings"]["late"]
    with Session.resume(Path(failure["save"])) as session, pytest.raises(StoryError) as caught:
        session.pick(*failure["answer"])
    assert session.narrator.say(caught.value.phrase) == failure["message"]


def test_a_fault_in_the_engine_is_counted_and_not_raised(tmp_path, monkeypatch):
    monkeypatch.setattr(triggers, "run_effects", lambda *_, **__: 1 / 0)
    result = bulkhead("sim", save(tmp_path, HULK), "--games", 2, "--jobs", 1)
    assert result.exit_code == 1
    assert all(words in result.stdout for words in ("2 games crashed", "ZeroDivisionError", "and answer go:boat"))


def test_a_crash_before_the_first_question_leaves_a_command_that_reproduces_it(tmp_path):
    text = COIN.replace("heads = false", "heads = false\nn = 0") + '[crew.bo]\nname = "Bo"\nzone = "dock"\n'
    text += trigger('{ add = "n" }', "started", "when = \"heads and played('bo') and difficulty == 'hard'\"", "spark")
    text += trigger('{ add = "n" }', "changed", 'var = "n"', "loop").replace("once", "always")
    folder, flags = tmp_path / "my ship", ("--games", 8, "--seed", 2, "--difficulty", "hard")
    (failure,) = sim(folder, text, *flags, status=1)["failures"]
    assert f"To see it: {failure['command']}\n" in bulkhead("sim", folder, "--jobs", 1, *flags).stdout
    again = bulkhead(*shlex.split(failure["command"])[1:])
    assert (again.exit_code, again.stderr.strip()) == (1, failure["message"])


def test_a_stall_leaves_a_save_of_the_game_that_would_not_end(tmp_path, monkeypatch):
    monkeypatch.setattr(bot_game, "MAX_PROMPTS", 30)
    report = sim(tmp_path, HEAD + BODY, "--games", 2, status=1)
    assert (report["stalls"], report["errors"], sum(report["outcomes"].values())) == (2, 0, 0)
    with Session.resume(Path(report["failures"][0]["save"])) as session:
        assert (session.game.result, session.game.question.id) == (None, 31)


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), set(), ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def test_an_authors_text_stays_text_in_the_page_the_picture_and_the_terminal(tmp_path):
    hostile, written = "<b x='&'>[/]", "\"<b x='&'>[/]\\u001b\\uffff\""
    text = deadly().replace('"Hulk"', written).replace('"cargo hold"', written).replace('"Ada"', written)
    text = text.replace("triggers.launch", 'triggers."<img src=x>"').replace('"lifeboat"', f"{written}\ndeck = 2")
    file, page, picture = save(tmp_path, text), tmp_path / "report.html", tmp_path / "map.svg"
    printed = bulkhead("sim", file, "--games", 2, "--jobs", 1, "--html", page).stdout + bulkhead("map", file).stdout
    assert (hostile in printed, "\x1b" in printed) == (True, False)
    read = Page(page.read_text("utf-8"))
    assert (read.tags["svg"], hostile in read.text, "<img src=x>" in read.text) == (1, True, True)
    assert not {"b", "img", "script", "link"} & set(read.tags)
    assert not {"src", "href"} & read.attributes
    bulkhead("map", file, "--svg", picture)
    drawn = ElementTree.parse(picture).getroot()
    assert hostile in "".join(drawn.itertext())
    assert {element.tag.partition("}")[2] for element in drawn.iter()} <= {
        "svg",
        "title",
        "rect",
        "path",
        "g",
        "text",
        "circle",
    }


def test_the_heat_map_marks_the_zone_where_they_died(tmp_path):
    page = tmp_path / "report.html"
    bulkhead("sim", save(tmp_path, deadly()), "--games", 3, "--jobs", 1, "--html", page, "--lang", "es")
    text = page.read_text("utf-8")
    rooms = ElementTree.fromstring(text[text.index("<svg") : text.index("</svg>") + 6]).findall("{*}g")
    last_words = {room[0].text: room[-1].text for room in rooms}
    assert last_words == {"dock, Ada": "@ Ada", "hold": "3", "boat": "lifeboat"}
    assert "100,0%" in text


def test_a_page_that_cannot_be_written_is_told_before_any_game(tmp_path):
    result = bulkhead("sim", save(tmp_path, COIN), "--games", 1_000_000, "--html", tmp_path / "no" / "page.html")
    assert (result.exit_code, "page.html" in result.stderr) == (1, True)


def test_objectives_left_open_are_counted_in_the_games_not_won(tmp_path):
    text = COIN + '[objectives.arm]\ntext = "Arm yourself."\nget = "knife"'
    report = sim(tmp_path, text, "--games", 9)
    reason = "`knife` is nowhere on the map"
    assert report["left_open"] == [{"objective": "arm", "games": report["endings"]["late"], "reason": reason}]
    assert reason in bulkhead("sim", tmp_path, "--games", 9, "--jobs", 1).stdout


def test_a_single_game_is_told_in_full(tmp_path):
    save(tmp_path, '[zones.boat]\nagain = "Still here."', "decks/lower.toml")
    text = 'include = ["decks/*.toml"]\n' + HULK.replace('"cargo hold"', '"cargo hold"\ntext = "Crates."')
    printed = bulkhead("sim", save(tmp_path, text), "--games", 1).stdout
    assert (
        printed.index("> go:hold") < printed.index("Crates.") < printed.index("> go:boat") < printed.index("Outcomes")
    )
    assert "(decks/lower.toml:2)" in printed
