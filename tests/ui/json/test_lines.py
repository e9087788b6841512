import json
from itertools import pairwise

import pytest
from click.testing import CliRunner
from hypothesis import given, strategies as st

from tests.ui.fuzzing import assert_no_fault, examples
from tests.ui.outpost import FILE, WIN, bulkhead, json_lines, process, random_game
from ui.cli import main

PLAY = ("play", FILE, "--seed", 1)


def test_a_prompt_has_the_promised_shape():
    (prompt,) = json_lines(*PLAY)
    head = {"type": "prompt", "id": 1, "seat": "p1", "actor": "chief", "kind": "turn", "min": 1, "max": 1}
    assert prompt.items() >= head.items()
    assert prompt["options"][0].items() >= {"id": "go:corridor", "label": "Go to the main corridor"}.items()
    assert prompt["events"][0].items() >= {"kind": "said", "text": "The relay has gone quiet."}.items()
    assert prompt["view"].items() >= {"mode": "stealth", "turn": 1, "zone": "dock"}.items()
    assert prompt["view"]["crew"][0]["gear"][0].items() >= {"id": "sidearm", "name": "sidearm"}.items()


def test_only_a_command_that_changes_something_gets_a_new_id():
    _, look, ping, wait = json_lines(*PLAY, commands=["look", "ping", "wait"])
    assert [line["id"] for line in (look, ping, wait)] == [1, 2, 3]
    assert look["events"][0]["text"] == "Shuttle dock"
    assert [event["zones"] for event in ping["events"] if event["kind"] == "ping"] == [[]]
    assert wait["view"]["turn"] == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "not a JSON object"),
        ("wait", "not a JSON object"),
        ("[1]", "not a JSON object"),
        ("[" * 50_000, "not a JSON object"),
        ('{"x":' + "[" * 50_000, "not a JSON object"),
        ('{"command": "\\ud800"}', "not a JSON object"),
        ({"command": "x" * 200_000}, "longer than"),
        ({"id": 1, "pick": "wait"}, "not a JSON object"),
        ({"id": True, "pick": ["wait"]}, "not a JSON object"),
        ({}, "Send either"),
        ({"pick": ["wait"]}, "Send either"),
        ({"id": 1, "pick": ["wait"], "command": "wait"}, "Send either"),
        ({"id": 2, "pick": ["wait"]}, "Prompt 1 is waiting"),
        ({"id": 0, "command": "wait"}, "Prompt 1 is waiting"),
        ({"id": 1, "pick": []}, "Pick one"),
        ({"id": 1, "pick": ["wait", "hide"]}, "Pick one"),
        ({"id": 1, "pick": ["fly"]}, "not one of the options"),
        ({"id": 1, "pick": ["go:shuttle"]}, "sealed"),
        ({"command": "fly"}, "means nothing here"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_after_an_error_nothing_has_changed_and_the_last_prompt_stands(line, message):
    wait = {"id": 1, "pick": ["wait"]}
    first, error, after = json_lines(*PLAY, sent=[line, wait])
    assert error["type"] == "error"
    assert message in error["message"]
    assert [first, after] == json_lines(*PLAY, sent=[wait])


def test_the_line_that_answers_quit_repeats_no_events():
    _, last = json_lines(*PLAY, commands=["quit", "wait"])
    assert (last["id"], last["events"]) == (1, [])


def test_the_same_answer_sent_twice_does_not_answer_the_next_prompt():
    lines = json_lines(*PLAY, sent=[{"id": 1, "pick": ["wait"]}] * 2)
    assert [line["type"] for line in lines] == ["prompt", "prompt", "error"]


@pytest.mark.parametrize(
    "commands", [[], ["look"], ["take keycard"], ["use locker", "44"], ["take flare", "undo"], WIN]
)
def test_resume_repeats_the_waiting_line(commands):
    typed = [{"command": command} for command in (*commands, "frobnicate")]
    lines = [line for line in bulkhead(*PLAY, "--json", typed=typed).stdout.splitlines() if '"error"' not in line[:20]]
    assert bulkhead("resume", "--json").stdout == lines[-1] + "\n"


def test_ids_count_per_seat_and_the_end_carries_each_seats_events():
    lines = json_lines(*PLAY, "--players", 2, commands=["wait"] * 60)
    assert [(line["seat"], line["id"]) for line in lines[:4]] == [("p1", 1), ("p2", 1), ("p1", 2), ("p2", 2)]
    assert lines[-1].items() >= {"type": "end", "ending": "frozen", "outcome": "loss"}.items()
    assert [event["seat"] for event in lines[-1]["events"] if event["kind"] == "ended"] == ["p1", "p2"]


def test_a_marker_in_one_seats_agenda_is_in_no_line_of_anothers():
    asking = ["objectives", "agenda", "recap", "status", "sheet brandt", "journal", "saves", "wait"]
    lines = json_lines(*PLAY, "--players", 2, commands=asking * 3)
    for seat, own, other in (("p1", "marmalade", "zeppelin"), ("p2", "zeppelin", "marmalade")):
        text = json.dumps([line for line in lines if line["seat"] == seat])
        assert own in text
        assert other not in text


def test_extreme_seeds_survive_a_save_and_give_different_games():
    games = []
    for seed in (0, 2**32, 2**64 - 1):
        commands = ["ping", "wait"] * 3
        whole = json_lines("play", FILE, "--seed", seed, commands=commands)
        json_lines("play", FILE, "--seed", seed)
        assert json_lines("resume", commands=commands) == whole
        games.append(json.dumps(whole))
    assert len(set(games)) == 3


def test_a_twin_resumed_in_new_processes_with_other_hash_seeds_gives_the_same_bytes(tmp_path):
    for seed in range(10):  # not every game stops in the middle of a roll
        sent, lines = random_game(seed=seed, length=50, players=2)
        if mid_rolls := [at for at in range(len(sent)) if json.loads(lines[at])["kind"] not in ("turn", "action")]:
            break
    play, stops = ("play", FILE, "--seed", seed, "--players", 2), [0, mid_rolls[0], len(sent)]
    for start, stop in pairwise(stops):
        arguments = ("resume", tmp_path / "twin") if start else (*play, "--save", tmp_path / "twin")
        output, _ = process(*arguments, "--json", hash_seed=stop).communicate(b"".join(sent[start:stop]))
        assert output == b"".join(lines[start : stop + 1])


def test_a_twin_resumed_at_every_prompt_gives_the_same_bytes():
    sent, lines = random_game(seed=5, length=16)
    bulkhead("play", FILE, "--seed", 5, "--json")
    for at, request in enumerate(sent):
        assert bulkhead("resume", "--json", typed=[request.decode().strip()]).stdout_bytes == b"".join(
            lines[at : at + 2]
        )


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.sampled_from(["wait", 1]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["id", "pick", "command", ""]), inner),
    max_leaves=5,
)


IDS = st.sampled_from(["wait", "go:corridor", "take:flare", "use:locker", "key:4", "cancel", "go:", "", "\x1b"])
COMMANDS = st.sampled_from(["look", "undo", "1", "2", "save a", "load a", "restart", "new player osei", "autopilot"])
REQUESTS = st.fixed_dictionaries({"id": st.integers(0, 3), "pick": st.lists(IDS, max_size=2)}) | st.fixed_dictionaries(
    {"command": COMMANDS | IDS | st.text("a1 ,;?{\\\0\n\u202e", max_size=8)}, optional={"id": JSON}
)
LINES = (JSON | REQUESTS | REQUESTS).map(lambda value: json.dumps(value).encode())


@examples(4)
@given(st.lists(LINES | st.binary(max_size=20), min_size=20, max_size=20))
def test_exactly_one_line_comes_back_for_each_line_sent(lines):
    sent = b"".join(line.replace(b"\n", b"") + b"\n" for line in lines)
    result = CliRunner().invoke(main, ["play", str(FILE), "--seed", "1", "--json"], input=sent, catch_exceptions=False)
    types = [json.loads(line)["type"] for line in result.stdout.splitlines()]
    assert (result.exit_code, len(types)) == (0, len(lines) + 1)
    assert set(types) <= {"prompt", "error"}
    assert_no_fault()
