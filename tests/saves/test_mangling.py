"""Whatever is in a save, the result is a game or a message: never a traceback."""

import gzip
from contextlib import closing

import pytest
from hypothesis import event, given, strategies as st

from engine.game.game import Game
from saves import format, store
from saves.errors import SaveError
from tests.saves.make_fixtures import FIXTURES
from tests.ui.fuzzing import examples
from tests.ui.outpost import bulkhead, outpost
from ui.session import Session


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    path = tmp_path_factory.mktemp("sound") / "game"
    game = Game.new(outpost(), seed=1)
    game.answer("go:corridor")
    store.write_game(path, game)
    return path, game.view()


@examples(40)
@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 15), st.binary(min_size=1, max_size=8)), max_size=4))
def test_a_mangled_save_loads_as_it_was_or_is_refused(sound, edits):
    path, view = sound
    data = bytearray(path.read_bytes())
    for offset, page, junk in edits:  # the start of a page is its header, and the end its rows
        at = (page * 4096 + offset - 200) % (len(data) - len(junk))
        data[at : at + len(junk)] = junk
    mangled = path.with_name("mangled")
    mangled.write_bytes(data)
    try:
        assert Session.review(mangled).view == view
    except SaveError as error:
        assert error.phrase.key.startswith("save-")  # noqa: PT017
    assert mangled.read_bytes() == data


ROWS = [
    *[("game", "bookmark")] * 4,
    ("game", "desk"),
    ("game", "card"),
    ("game", "scenario"),
    ("journal", -3),
    ("notes", -1),
    ("snapshots", "the beginning"),
    ("checkpoints", "the beginning"),
]
JUNK = {
    str: ["", "nowhere", "p9", "#", "a#b", "\x1b[2J"],
    int: [-1, 0, 7, 999, 10**9, -(10**9), 10**30],
    bool: [True, False],
    list: [[], ["nowhere"], [[]]],
    dict: [{}, {"nowhere": {}}],
}
PLAYING_ON = ["", "", "status", "map", "sheet", "recap", "1", "", "2", "1", "wait", "undo", "1", "", "why", "saves"]
PLAYING_ON += ["load the beginning", "", "", "1", "restart"]


def places_in(value):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places_in(part)


def mangle(body, random):
    """Mostly with a value of the right type, so that it gets past the decoder and into the rules."""
    places = list(places_in(body))
    holder, key = random.choice(places)
    kind = type(holder[key])
    match random.choice(["junk", "junk", "another's", "drop", "rename", "wrong type"]):
        case "junk" if kind in JUNK:
            holder[key] = random.choice(JUNK[kind])
        case "another's" if kind in (str, int):
            holder[key] = random.choice([other[at] for other, at in places if type(other[at]) is kind])
        case "rename" if isinstance(holder, dict):
            holder["nowhere"] = holder.pop(key)
        case "drop":
            del holder[key]
        case _:
            holder[key] = random.choice([None, 1.5, "", []])


@examples(6)
@given(st.randoms(use_true_random=True))
def test_a_save_edited_with_its_checksums_made_good_plays_on_or_is_refused_in_words(tmp_path_factory, random):
    save, (table, key) = tmp_path_factory.getbasetemp() / "edited", random.choice(ROWS)
    save.write_bytes(gzip.decompress(random.choice(sorted(FIXTURES.glob("*/*.gz"))).read_bytes()))
    with closing(format.connect(save)) as db:
        key = key if isinstance(key, str) else len(format.get_all(db, table, dict)) + key
        body = format.get(db, table, key, dict)
        mangle(body, random)
        format.put(db, table, [(key, body)])
    edited = save.read_bytes()
    result = bulkhead("resume", save, "--plain", typed=PLAYING_ON)
    if "is damaged" in result.stderr:
        event("refused")
        assert (result.exit_code, result.stdout, save.read_bytes()) == (1, "", edited)
    else:
        event("a fault is written up" if "fault in Bulkhead" in result.output else "played")
        assert result.exit_code == 0 or "fault in Bulkhead" in result.stderr
        assert "\x1b" not in result.output


@pytest.mark.parametrize("front", ["--plain", "--json"])
def test_a_stored_event_that_cannot_be_worded_is_written_up_as_a_fault(tmp_path, front):
    save = tmp_path / "game"
    store.write_game(save, Game.new(outpost(), seed=1))
    with closing(format.connect(save)) as db:
        for row, body in enumerate(format.get_all(db, "journal", dict)):
            for holder, key in list(places_in(body)):
                if holder[key] == "zones":
                    holder[key] = "nowhere"
            format.put(db, "journal", [(row, body)])
    result = bulkhead("resume", save, front)
    assert (result.exit_code, "fault in Bulkhead" in result.stderr) == (1, True)
