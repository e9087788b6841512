"""Everyone in the bundled scenarios can be given a pronoun."""

import pytest
from msgspec.structs import replace

from engine.authoring.generator import generate
from engine.core.phrases import Noun, place, say
from engine.loading.loader import load, load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller
from engine.narration.style import Style
from tests.bench.narration import SCENARIOS
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, CY, PISTOL, TRACKER, event, prose, teller
from tests.ships import foe, ship


def without_gender(adventure):
    scenario, narrator = adventure.scenario, Narrator("en", adventure)
    people = [*scenario.crew, *(id_ for id_, npc in scenario.npcs.items() if not npc.creature)]
    return [id_ for id_ in people if not narrator.has_gender(Noun("actors", id_))]


@pytest.mark.parametrize("name", SCENARIOS)
def test_everyone_in_a_scenario_has_a_gender(name):
    assert without_gender(load(name)) == []


@pytest.mark.parametrize("seed", range(7))
def test_everyone_on_a_derelict_has_a_gender(seed):
    assert without_gender(load_text(generate(seed, "year-zero"))) == []


def test_no_pronoun_follows_a_joined_sentence_that_names_two_of_its_gender():
    def told(gender):
        text = ship(foe("hold"), crew=("ana", "ben")).replace(
            '"beast"', f'{{ text = "beast", gender = "{gender}" }}', 1
        )
        game = load_text(text.replace('name = "Ben"', 'name = { text = "Ben", gender = "f" }'))
        shot = event("fired", who=BEAST, target=BEN, item=PISTOL, manner="single")
        entries = [shot, event("hit", who=BEN, body="human", damage=1), event("waited", who=BEN)]
        return prose(entries, Storyteller(Narrator("en", game), game)).split(". ")[1].split()[0]

    assert [told("m"), told("f")] == ["She", "Ben"]


def test_one_who_is_sighted_is_then_a_pronoun_even_beside_the_group():
    text = ship(foe("hold"), crew=("ana", "ben", "cy")).replace('"beast"', '{ text = "guard", gender = "m" }', 1)
    game, second = load_text(text), Noun("actors", "beast#2")
    seen = event("sighted", who=(second,), zone=place("hold"), status="hostile")
    missed = event("slipped-by", who=(ANA, BEN, CY), watchers=(second,))
    assert ". He " in prose([seen, missed], Storyteller(Narrator("en", game), game))


def couple():
    text = ship(foe("hold"), crew=("ana", "ben")).replace('name = "Ben"', 'name = { text = "Ben", gender = "m" }')
    game = load_text(text.replace('name = "Ana"', 'name = { text = "Ana", gender = "f" }'))
    return Storyteller(Narrator("en", game), game)


def test_the_first_of_two_people_is_not_then_an_object_pronoun():
    handed = event("handed", who=ANA, target=BEN, item=PISTOL)
    assert prose([handed, event("crept", 2, target=ANA)], couple()).endswith(" Ana.")
    assert prose([handed, event("crept", 2, target=BEN)], couple()).endswith(" him.")


def test_an_item_is_a_pronoun_only_in_the_same_hands():
    def second(who):
        dropped = event("dropped", who=ANA, item=PISTOL, which="")
        return prose([dropped, event("took", 2, who=who, item=PISTOL, which="")], couple()).count("pistol")

    assert [second(ANA), second(BEN)] == [1, 2]


def test_one_of_a_kind_is_the_first_in_prose_and_figures_once_another_has_been_met():
    storyteller = couple()
    hit = event("hit", 5, who=BEAST, body="creature", damage=2)
    assert not any("first" in line.text for line in storyteller.tell([hit]))
    seen = event("sighted", 6, who=(Noun("actors", "beast#2"),), zone=place("hold"), status="hostile")
    storyteller.tell([seen, event("turn-began", 7, "heading", turn=2)])
    assert ["first beast" in line.text for line in storyteller.tell([hit])] == [True, True]


@pytest.mark.parametrize(("gender", "is_pronoun"), [("f", False), ("m", True)])
def test_a_spanish_pronoun_does_not_follow_a_thing_of_its_gender(gender, is_pronoun):
    text = ship(foe("hold"), crew=("ana", "ben"))
    game = load_text(text.replace('name = "Ben"', f'name = {{ text = "Ben", gender = "{gender}" }}'))
    took = event("took", who=BEN, item=PISTOL, which="")
    told = prose([took, event("grappled", 2, who=BEAST, target=BEN)], Storyteller(Narrator("es", game), game))
    assert ["la pistola" in told, told.count("Ben") == 1] == [True, is_pronoun]


@pytest.mark.parametrize(("language", "second"), [("en", "They"), ("es", "No")])
def test_several_who_stay_the_subject_are_not_listed_again(language, second):
    pair = (BEAST, Noun("actors", "beast#2"))
    storyteller = teller(language)
    storyteller.tell([event("moved", who=pair, zone=place("hold"), manner="walk"), event("turn-began", 2, turn=2)])
    seen = event("sighted", 3, who=pair, zone=place("hold"), status="hostile")
    told = prose([seen, event("paid-no-heed", 3, who=pair, mood="afraid")], storyteller)
    assert told.split(". ")[1].split()[0] == second


def test_you_stay_you_in_a_paragraph_that_ends_in_another_character():
    text = ship(foe("hold"), crew=("ana", "ben")).replace('name = "Ana"', 'name = { text = "Ana", gender = "f" }')
    game = load_text(text)
    own = [event("died", who=BEN), *(event("sighted", who=(ANA,), zone=place("hold"), status="yielded") for _ in "ab")]
    last = replace(event("died", who=BEAST), played=("ben",))
    told = prose([*own, last], Storyteller(Narrator("en", game), game, Style("second")))
    assert told.count("You are") == 2


def test_you_stay_you_while_a_companion_stands_in():
    def told(*earlier):
        fallen = replace(event("waited", 2, who=ANA), played=("ana", "ben"))
        return teller(person="second").tell([*earlier, fallen])[-1].text

    assert ["Ana" in told(event("hid", who=BEN)), "Ana" in told()] == [False, True]


def test_a_creature_is_not_it_straight_after_the_group():
    def told(*who):
        seen = event("sighted", who=(BEAST,), zone=place("hold"), status="hostile")
        ducked = event("slipped-by", who=who, watchers=(BEAST,), manner="ducked")
        return prose([seen, ducked], teller(crew=("ana", "ben", "cy"))).count("beast")

    assert [told(BEN), told(ANA, BEN, CY)] == [1, 2]


def test_a_spanish_pronoun_does_not_follow_a_noun_of_the_stock_wording():
    text = ship(foe("hold"), crew=("ana", "ben")).replace('name = "Ana"', 'name = { text = "Ana", gender = "f" }')
    game = load_text(text)
    entries = [event("reconsidered", step, who=ANA) for step in range(5)]
    storyteller = Storyteller(Narrator("es", game), game)
    told = [prose([one, event("grappled", one.step, who=BEAST, target=ANA)], storyteller) for one in entries]
    assert {("la idea" in one, one.count("Ana")) for one in told} == {(True, 2), (False, 1)}


def test_a_subject_is_a_pronoun_though_its_sentence_goes_on_to_name_one_like_it():
    seen = event("sighted", who=(BEAST,), zone=place("hold"), status="hostile")
    grip = event("grappled", 2, who=BEAST, target=Noun("actors", "beast#2"))
    storyteller = teller()
    storyteller.tell([event("hid", 0, who=BEAST)])
    assert ". It " in prose([seen, grip], storyteller)


def test_a_machine_with_no_gender_is_it():
    game = load_text(ship('[npcs.beast]\nname = "drone"\nzone = "hold"\nmachine = true\n'))
    seen = event("sighted", who=(BEAST,), zone=place("hold"), status="hostile")
    assert ". It " in prose([seen, event("held-back", who=BEAST)], Storyteller(Narrator("en", game), game))


def test_an_owner_does_not_become_the_next_sentences_pronoun():
    dead = event("power-died", tone="danger", who=BEN, item=TRACKER, spare="none")
    assert prose([dead, event("knocked-down", tone="danger", who=BEN)]).endswith("dies. Ben is knocked flat.")


def test_a_creature_is_not_it_after_something_has_been_thrown():
    throw = event("threw-past", who=ANA, hunter=BEAST, item=say("loose-object"), zone=place("hold"))
    assert ". The beast " in prose([throw, event("moved", who=(BEAST,), zone=place("hold"), manner="walk")])
