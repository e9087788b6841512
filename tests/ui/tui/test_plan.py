from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, strategies as st
from msgspec.structs import replace

from engine.core.phrases import place
from engine.world.view import BorderView, Trace
from tests.ui.tui.tableau import COMBAT, STEALTH, words, zone
from ui.tui.ascii import to_ascii
from ui.tui.drawing import deck_plan_symbols as symbols
from ui.tui.drawing.canvas import Canvas
from ui.tui.drawing.deck_plan import SCALES, Plan, draw_plan, label
from ui.tui.drawing.deck_plan_passages import passages


def picture(view, deck=1, scale=SCALES[1]):
    plan = Plan.of(view, words())
    left, top, width, height = plan.extent(deck, scale)
    canvas = Canvas(width, height, left, top)
    draw_plan(canvas, plan, deck, scale)
    return [row.plain.rstrip() for row in canvas.rows()]


def test_a_plan_shows_rooms_doors_ducts_and_who_is_where():
    assert picture(STEALTH) == [
        "            ┌────────┐  ┌╌╌╌╌╌╌╌╌┐  ┌╌╌╌╌╌╌╌╌┐",
        "            │ galley ├─⊠┤  pump  ╎  ╎ store  ╎",
        "            └T•──┬───┘  └◉★╌╌┬╌╌╌┘  └◎╌╌╌╌╌╌╌┘",
        "                 │           ┊",
        "┌▼◆──────┐  ┏━━━━┷━━━┓  ┌╌╌╌╌┴╌╌╌┐",
        "│  bunk  ├─□┨corridor┠─■┤ cargo  ╎",
        "└────────┘  ┗@I━━┯━━━┛  └╌╌╌╌╌╌╌╌┘",
        "                 ×",
        "            ┌╌╌╌╌┴╌╌╌┐",
        "            ╎  boat  ╎",
        "            └≈╌╌╌╌╌╌╌┘",
    ]


def test_each_deck_is_drawn_alone_with_its_way_to_the_next():
    assert picture(STEALTH, deck=2) == ["┌▲◆╌╌╌╌╌╌┐", "╎  sump  ╎", "└╌╌╌╌╌╌╌╌┘"]


def test_a_pointer_to_a_blip_covers_no_name():
    canvas = Canvas(21, 9)
    draw_plan(canvas, Plan.of(replace(STEALTH, blips=STEALTH.blips[1:]), words()), 1, SCALES[1])
    assert [row.plain[-9:] for row in canvas.rows()[:2]] == ["┌──────◉→", "│ galley "]


def test_a_blip_outside_the_window_is_pointed_to_from_its_edge():
    canvas = Canvas(22, 9)
    draw_plan(canvas, Plan.of(replace(STEALTH, blips=STEALTH.blips[1:]), words()), 1, SCALES[1])
    assert canvas.rows()[1].plain.endswith("◉→")
    assert "≈" in canvas.rows()[8].plain, "a room whose bottom wall is cut off shows its marks in the top one"


def test_an_enemy_out_of_sight_becomes_a_question_mark():
    lost = replace(COMBAT, contacts=(replace(COMBAT.contacts[0], in_sight=False, age=2),))
    assert "┗@!I" in picture(COMBAT)[6]
    assert "┗@?I" in picture(lost)[6]


@pytest.mark.parametrize("scale", SCALES)
def test_every_scale_shows_the_actor_and_a_fresh_blip(scale):
    assert {"@", "◉"} <= set("".join(picture(STEALTH, scale=scale)))


def test_a_blip_changes_shape_as_it_ages():
    signs = [symbols.blip(Trace("a", place("a"), age, 1, "n")).sign for age in range(4)]
    assert signs == ["◉", "◎", "○", "○"]


def test_no_two_signs_differ_by_colour_alone_even_in_ascii():
    signs = [mark.sign for name, mark in symbols.LEGEND.items() if name not in ("duct", "unvisited")]
    for drawn in ("".join(signs), "".join(map(to_ascii, "".join(signs)))):
        assert [sign for sign, count in Counter(drawn).items() if count > 1] == []


def test_wide_letters_do_not_push_a_wall_out():
    view = replace(STEALTH, zones=(zone("spine corridor", 0, 0), zone("貨物室貨物室", 1, 0)), borders=())
    plan, canvas = Plan.of(view, words()), Canvas(22, 3)
    draw_plan(canvas, plan, 1, SCALES[1])
    assert [row.cell_length for row in canvas.rows()] == [22, 22, 22]
    assert canvas.rows()[1].plain.endswith("…│")


def test_a_border_to_a_zone_that_is_not_known_draws_nothing():
    view = replace(STEALTH, borders=(*STEALTH.borders, BorderView(("galley", "attic"), "door", "shut")))
    assert picture(view) == picture(STEALTH)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("galley", "galley"),
        ("aft corridor", "aft"),
        ("sala de bombas", "bombas"),
        ("passenger cabin 12", "cabin 12"),
        ("hydroponics", "hydropo…"),
        (" ", ""),
    ],
)
def test_a_long_name_is_cut_to_its_most_telling_word(name, expected):
    assert "".join(label(name, 8, 1, Counter(["corridor", "corridor", *name.split()]))) == expected


def test_a_room_is_not_labelled_with_the_name_of_another():
    assert label("muelle del esquife", 8, 1, Counter(["muelle", "del", "esquife", "esquife"])) == ["muelle"]


cells = st.tuples(st.integers(-3, 3), st.integers(-3, 3))


@given(st.lists(st.tuples(cells, cells).filter(lambda link: link[0] != link[1]), max_size=5), st.sampled_from(SCALES))
def test_a_passage_joins_its_two_rooms_unbroken_and_crosses_no_room(links, scale):
    rooms = frozenset(cell for link in links for cell in link)
    for link, path in zip(links, passages(scale, rooms, tuple(links)), strict=True):
        assert (scale.room_at(path[0]), scale.room_at(path[-1])) == link
        assert len(path) > 2
        assert all(scale.room_at(point) not in rooms for point in path[1:-1])
        assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(path))
