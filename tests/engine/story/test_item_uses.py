import pytest

from engine.rulesets.registry import RULESETS
from tests.harness import Play
from tests.ships import SHEETS, foe, ship

ITEMS = """
[items]
rag.name = "rag"
pipe.name = "pipe"
knife.name = "knife"
brand.name = "firebrand"
"""
BRAND = '[recipes.brand]\nparts = ["rag", "rag", "pipe"]\ntools = ["knife"]\nmakes = "brand"\n'


def carrying(extra, *gear, **more):
    return Play(ship(ITEMS + extra, members={"ana": f"gear = {list(gear)}"}, **more))


def carried(play, who="ana"):
    return sorted(gear.kind for gear in play.world.actors[who].gear)


def test_a_recipe_uses_up_its_parts_and_keeps_its_tools():
    play = carrying(BRAND, "rag", "rag", "rag", "pipe", "knife").pick("make:brand")
    assert carried(play) == ["brand", "knife", "rag"]
    assert play.view.turn == 2
    assert play.refusal("make:brand") == "That also takes a rag and a pipe."


def test_a_recipe_is_not_hinted_at_until_a_part_is_carried():
    assert "make:brand" not in [one.id for one in carrying(BRAND, "knife").question.refusals]


def test_parts_may_be_spread_over_the_group():
    members = {"ana": 'gear = ["rag", "rag"]', "bo": 'gear = ["pipe", "knife"]'}
    play = Play(ship(ITEMS + BRAND, crew=("ana", "bo"), members=members)).pick("make:brand")
    assert (carried(play), carried(play, "bo")) == (["brand"], ["knife"])


def test_a_failed_check_uses_nothing_up_and_spends_the_try():
    use = f'[uses.wipe]\nitem = "rag"\nconsumes = true\ncheck = {SHEETS["year-zero"]["check"]}\n'
    play = carrying(use, "rag").dice("ana", 2, 2, 2, 2).pick("apply:wipe", "accept")
    assert carried(play) == ["rag"]
    assert "one try" in play.refusal("apply:wipe")


def test_a_use_is_listed_only_beside_its_target():
    use = '[things.valve]\nname = "valve"\nzone = "spine"\n[uses.turn]\nitem = "pipe"\non = "valve"\nquick = true\n'
    play = carrying(use, "pipe")
    assert "apply:turn" not in play.options
    assert "Ana uses the pipe on the valve." in play.pick("go:spine", "apply:turn").text()
    assert play.refusal("apply:turn") == "That has been done already."


def test_a_refusal_does_not_name_a_zone_that_nobody_has_visited():
    assert "keel" not in carrying('[uses.dig]\nitem = "pipe"\nzone = "keel"\n', "pipe").refusal("apply:dig")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_an_item_can_be_used_on_a_foe_in_a_fight(ruleset):
    use = '[uses.scare]\nitem = "brand"\non = "beast"\nsuccess = [{ remove = "beast" }]\n'
    fight = '[triggers.t]\non = "started"\nrepeat = "once"\ndo = [{ fight = "beast" }]\n'
    for seed in range(20):
        text = ship(
            ITEMS + use + fight + foe("berth", ruleset=ruleset), ruleset=ruleset, members={"ana": 'gear = ["brand"]'}
        )
        play = Play(text, seed=seed)
        if play.question and play.question.kind == "action" and "apply:scare" in play.options:
            assert not play.pick("apply:scare").world.actors["beast"].alive
            return
    pytest.fail("the use was never offered")


def test_a_choice_spans_things_topics_and_uses():
    extra = (
        foe("berth", 'side = "neutral"')
        + """
[things.pods]\nname = "pods"\nzone = "berth"\nchoice = "cell"
[topics.beg]\nnpc = "beast"\nlabel = "Take it."\nchoice = "cell"
[uses.burn]\nitem = "rag"\nchoice = "cell"
[objectives.save]\ntext = "Save them."\nuse = "pods"
"""
    )
    play = carrying(extra, "rag")
    assert play.narrator.say(play.option("use:pods").label) == "Use the pods (rules out the alternatives)"
    play.pick("ask:beg")
    assert play.refusal("use:pods") == play.refusal("apply:burn") == "That was ruled out by an earlier choice."
    assert play.view.objectives[0].state == "dropped"
