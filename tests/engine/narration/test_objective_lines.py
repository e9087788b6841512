import pytest

from tests.engine.dialogue.company import Company, lever

NOTHING = '{ say = "Click." }'


def told(objectives):
    company = Company(lever("a", NOTHING) + lever("b", NOTHING) + "[objectives]\n" + objectives, crew=("ana",))
    company.type("use a")
    return [line.text for line in company.session.log if line.kind in ("objective-done", "way-closed")]


def test_only_the_outermost_of_the_objectives_that_one_deed_finishes_is_told():
    aims = 'out = { text = "Get out.", any_of = ["way", "other"] }\nway = { text = "Work.", all_of = ["step"] }\n'
    aims += 'step = { text = "Pull.", use = "a" }\nother = { text = "Push.", use = "b" }\n'
    assert told(aims) == ["Done: Get out."]
    assert told(aims.replace("any_of", "all_of")) == ["Done: Work."]


@pytest.mark.parametrize(
    ("text", "done"),
    [("Pull it. It is loud.", "Pull it."), ("Wake Dr. Oru on deck 2. Hurry.", "Wake Dr. Oru on deck 2."), ("Go", "Go")],
)
def test_an_objective_that_is_done_is_told_without_its_advice(text, done):
    assert told(f'aim = {{ text = "{text}", use = "a" }}\n') == [f"Done: {done}"]


def test_a_step_that_two_ways_share_is_done_once():
    aims = 'out = { text = "Get out.", any_of = ["up", "down"] }\n'
    aims += 'up = { text = "Up.", all_of = ["pull"], use = "b" }\npull = { text = "Pull.", use = "a" }\n'
    aims += 'down = { text = "Down.", all_of = ["tug"], use = "b" }\ntug = { text = "Tug.", use = "a" }\n'
    assert told(aims) == ["Done: Pull."]
