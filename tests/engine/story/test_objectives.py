import pytest

from engine.world.story_facts import RECORDED
from tests.ships import foe, ship, trigger

PLOT = """
[vars]
lit = false
[acts.one]
title = "One"
[acts.two]
title = "Two"
[things.lever]
name = "lever"
zone = "berth"
quick = true
success = [{ act = "two" }]
[things.lamp]
name = "lamp"
zone = "berth"
quick = true
success = [{ set = "lit", to = true }]
[things.desk]
name = "desk"
zone = "berth"
quick = true
text = "Bare."
[logs.note]
thing = "desk"
title = "Note"
text = "Hello."
[topics.news]
npc = "cook"
label = "Any news?"
[objectives.walk]
text = "Walk."
reach = "spine"
[uses.shoot]
item = "service-pistol"
[recipes.kit]
parts = ["motion-tracker"]
makes = "medkit"
"""
COOK = foe("berth", 'side = "neutral"', id_="cook") + trigger("bell", "turn-ended", '{ say = "Ding." }')
BROUGHT_ON_BY = {
    "lit": "use:lamp",
    "act > 1": "use:lever",
    "used('lamp')": "use:lamp",
    "asked('news')": "ask:news",
    "read('note')": "read:note",
    "applied('shoot')": "apply:shoot",
    "made('kit')": "make:kit",
    "examined('desk')": "examine:desk",
    "done('walk')": "go:spine",
    "fired('bell')": "wait",
    "not lit and visited('spine')": "go:spine",
    "lit or turn > 1": "wait",
}


def state_of(play, id_):
    return next((objective.state for objective in play.view.objectives if objective.id == id_), None)


@pytest.mark.parametrize("when", BROUGHT_ON_BY)
def test_an_objective_is_given_by_the_very_action_that_makes_it_due(start, when):
    play = start(ship(f'{PLOT}[objectives.late]\ntext = "Eat."\nreach = "hold"\nwhen = "{when}"\n{COOK}'))
    assert state_of(play.pick("hurry", "sneak"), "late") is None
    assert state_of(play.pick(BROUGHT_ON_BY[when]), "late") == "open"


def test_an_objective_is_given_by_a_sabotage_too(start):
    late = '[objectives.late]\ntext = "Eat."\nreach = "hold"\nwhen = "sabotaged(\'lamp\')"\n'
    play = start(ship(f'{PLOT}{late}{COOK}[crew.rival]\nname = "Rival"\nzone = "berth"\n'), players=2)
    assert state_of(play, "late") is None
    assert state_of(play.pick("sabotage:lamp"), "late") == "open"


def test_every_recorded_fact_is_among_those_tried():
    assert all(any(when.startswith(fact) for when in (*BROUGHT_ON_BY, "sabotaged")) for fact in RECORDED)


def test_an_objective_that_an_author_takes_back_is_given_again(start):
    play = start(ship(PLOT + COOK)).pick("go:spine", "go:berth")
    with play.editing() as world:
        del world.state.story.objectives["walk"]
    assert state_of(play, "walk") == "open"
