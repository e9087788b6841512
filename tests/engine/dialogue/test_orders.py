import pytest

from engine.rulesets.registry import RULESETS
from tests.engine.dialogue.company import Company, brawl, lever

TORCH = '[items.welder]\nname = { en = "welder", es = "soldador" }\nwelds = true\n'
ARMED = {"ben": 'gear = ["welder"]'}
ATTACKS = ("fired", "swung", "lunged", "punched")


def attackers(company, since):
    """Those who attack of their own accord, and not in hitting back."""
    told = (entry.phrase for entry in company.game.journal[since:] if entry.phrase.key in ATTACKS)
    return {phrase.args["who"].id for phrase in told} & {"ben", "cy"}


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("language", "line"),
    [("en", "ben, weld the door"), ("en", "tell ben to weld the door"), ("es", "dile a ben que suelde la puerta")],
)
def test_a_companion_spends_their_own_turn_on_an_order(ruleset, language, line):
    company = Company(TORCH, members=ARMED, ruleset=ruleset, language=language)
    company.type(line)
    assert [border.state for border in company.game.view().borders] == ["welded"]
    assert (company.actors["ana"].moves, company.actors["ben"].moves) == (2, 0)


def test_with_no_time_left_they_stay_behind_and_do_it_next_turn():
    company = Company(TORCH, members=ARMED)
    assert "next Turn" in company.type("go to spine", "ben, weld the door to the berth")
    company.type("go to mess", "wait")
    assert "welded" in [border.state for border in company.game.view().borders]


def test_an_order_that_fits_two_doors_is_asked_about():
    company = Company(TORCH, members=ARMED, start="spine")
    assert company.type("ben, weld the door") == ""
    assert "store" in company.type("store")


@pytest.mark.parametrize("line", ["cy, weld the door", "ben, weld the wombat", "ben, don't weld the door"])
def test_an_order_that_is_not_theirs_to_do_or_is_not_understood_changes_nothing(line):
    company = Company(TORCH, members=ARMED)
    before = company.game.progress
    assert company.type(line)
    assert company.game.progress == before


@pytest.mark.parametrize("line", ["ben, use the lever", "ben, shoot cy"])
def test_a_refusal_has_a_reason_and_is_remembered(line):
    objection = 'refuses = [{ verbs = "use:lever", text = "Not that lever." }]'
    company = Company(lever("lever", '{ say = "Clunk." }'), members={"ben": objection})
    told = company.type(line)
    assert "Not that lever." in told or company.said()[0][1].startswith("remark_refused_betrayal")
    assert "Clunk." not in company.type("wait")
    assert ("refused", "") in company.memories("ben")


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("language", "line", "shooters"),
    [
        ("en", "squad, hold fire", set()),
        ("en", "squad, hold fire; squad, open fire", {"ben", "cy"}),
        ("en", "squad, hold fire; cy, shoot the thug", {"cy"}),
        ("es", "escuadra, alto el fuego; ben, abre fuego", {"ben"}),
    ],
)
def test_standing_orders_cost_no_action_and_decide_who_attacks(ruleset, language, line, shooters):
    company = brawl(ruleset, language=language)
    prompt, mark = company.game.question.text, len(company.game.journal)
    company.type(line)
    assert company.game.question.text == prompt
    company.type("wait", "wait")
    fired = attackers(company, mark)
    assert fired <= shooters
    assert bool(fired) == bool(shooters)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_any_action_can_be_ordered_in_a_fight(ruleset):
    company = brawl(ruleset)
    company.type("squad, hold fire", "ben, open the door to the store", "wait")
    assert company.game.truth.door(company.game.truth.zone_map.borders["spine"]["store"]).state == "open"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_one_who_was_left_behind_will_not_close_with_an_enemy(ruleset):
    company = brawl(ruleset, members={"ben": 'memories = [{ what = "was-abandoned", about = "ana" }]'})
    is_beside = company.actors["thug"].zone == company.actors["ben"].zone
    company.type("ben, approach the thug" if is_beside else "ben, go to the mess")
    assert company.said()[-1] == ("ben", "remark_refused_resents-you_1")
    assert company.actors["ben"].order is None
