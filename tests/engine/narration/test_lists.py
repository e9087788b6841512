"""Several of a kind are counted."""

import re

import pytest

from engine.core.phrases import Noun, place
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.text.name_grammar import inflect, plural_of
from tests.engine.narration.test_storyteller import (
    ANA,
    BEAST,
    BEN,
    CY,
    PISTOL,
    TRACKER,
    adventure,
    event,
    prose,
    teller,
)
from tests.ships import foe, ship

SECOND, THIRD = Noun("actors", "beast#2"), Noun("actors", "beast#3")


@pytest.mark.parametrize(
    ("language", "name", "plural"),
    [
        ("en", "hive soldier", "hive soldiers"),
        ("en", "box of flares", "boxes of flares"),
        ("en", "sentry", "sentries"),
        ("en", "boot knife", "boot knives"),
        ("en", "marksman", ""),
        ("en", "gauze", ""),
        ("en", "sedatives", ""),
        ("en", "Unit", ""),
        ("es", "soldado de la colmena", "soldados de la colmena"),
        ("es", "carga térmica", "cargas térmicas"),
        ("es", "polizón", "polizones"),
        ("es", "lanzallamas", "lanzallamas"),
        ("es", "cruz", "cruces"),
        ("es", "joven", ""),
        ("es", "pistola láser", ""),
        ("es", "calmantes", ""),
        ("fr", "soldat", ""),
    ],
)
def test_a_plural_is_guessed_only_where_it_is_regular(language, name, plural):
    assert plural_of(language, inflect(language, name)) == plural


@pytest.mark.parametrize(
    ("language", "count", "words"), [("en", 2, "two service pistols"), ("es", 3, "tres pistolas reglamentarias")]
)
def test_several_of_an_item_are_counted_in_words_except_in_a_label(language, count, words):
    narrator, items = Narrator(language, adventure(("ana", "ben"))), (*[PISTOL] * count, TRACKER)
    assert f" {words} " in narrator.text("uncovered", who=ANA, items=items)
    assert f"{narrator.say(PISTOL)} (x{count}) " in narrator.text("character-carries", gear=items)


@pytest.mark.parametrize(("language", "words"), [("en", "two lots of sedatives"), ("es", "dos lotes de calmantes")])
def test_an_item_with_no_plural_is_counted_in_lots(language, words):
    items = (Noun("items", "sedatives"),) * 2
    assert words in Narrator(language, adventure(("ana", "ben"))).text("uncovered", who=ANA, items=items)


def sighted(who):
    return event("sighted", 1, "danger", who=who, zone=place("hold"), status="hostile")


def test_enemies_of_one_kind_are_sighted_together_and_others_apart():
    assert re.fullmatch(
        r"Two more beasts [\w ]+ the hold\.",
        prose([event("hid", 0, who=BEAST), sighted(SECOND), sighted(THIRD)]).partition(". ")[2],
    )
    assert prose([sighted(SECOND), sighted(THIRD)], teller("es")).count("hold") == 1
    assert prose([sighted(SECOND), sighted(THIRD)]).startswith("Two beasts ")
    assert prose([sighted(SECOND), sighted(BEN)]).endswith("in the hold. Ben is there too.")


def test_outside_the_story_each_enemy_keeps_a_name_to_type():
    said = Narrator("en", adventure(("ana", "ben"))).text("look-company", who=(BEAST, SECOND))
    assert "second beast" in said


def test_all_of_a_kind_have_an_article_and_one_of_them_is_then_the_first():
    story = prose([event("hid", who=(BEAST, SECOND)), event("waited", 2, who=ANA), event("waited", 3, who=BEAST)])
    assert story.startswith("The two beasts ")
    assert "The first beast " in story


def test_some_of_a_kind_who_take_one_walk_are_told_together():
    def walk(who):
        return [event("moved", 2, who=(who,), zone=place(zone), manner="walk") for zone in ("spine", "hold")]

    _, second = prose([event("hid", who=BEAST), *walk(SECOND), *walk(THIRD)]).split(". ")
    assert re.fullmatch("Two beasts .* the spine .* the hold.", second)


def test_blows_to_one_character_are_one_figure():
    blows = [event("hit", who=BEAST, body="creature", damage=damage) for damage in (2, 3)]
    assert teller().tell(blows)[-1].text == "The beast: 5 damage."


def test_two_different_pairs_do_not_share_a_sentence():
    pairs = [(SECOND, THIRD), (Noun("actors", "beast#4"), Noun("actors", "beast#5"))]
    walks = [
        event("moved", 2, who=who, zone=place(zone), manner="walk")
        for who, zone in zip(pairs, ("spine", "hold"), strict=True)
    ]
    assert prose([event("hid", who=BEAST), *walks]).count("Two beasts") == 2


def test_the_names_of_spawns_come_round_again_with_a_number():
    game = load_text(ship(foe("hold") + 'others = ["tall beast", "bald beast"]\n'))
    names = [Narrator("en", game).say(Noun("actors", f"beast#{number}")) for number in range(1, 6)]
    assert names == ["beast", "tall beast", "bald beast", "second beast", "second tall beast"]


def test_the_first_of_a_kind_is_not_numbered_as_it_is_introduced():
    seen = [
        event("sighted", step, who=(who,), zone=place(zone), status="hostile")
        for step, who, zone in ((1, BEAST, "hold"), (2, SECOND, "mess"))
    ]
    assert prose(seen).startswith("A beast is in the hold. A second beast ")


def test_a_spanish_verb_before_several_newcomers_is_plural():
    storyteller = teller("es")
    storyteller.tell([event("moved", who=(ANA,), zone=place("hold"), manner="walk")])
    seen = [event("sighted", 2, who=(who,), zone=place("hold"), status="hostile") for who in (SECOND, THIRD)]
    assert prose(seen, storyteller).startswith("Aquí mismo aparecen ")


def test_the_group_has_a_player_in_it():
    crew, dee = ("ana", "ben", "cy", "dee"), Noun("actors", "dee")
    told = [prose([event("waited", who=(first, CY, dee))], teller(crew=crew)) for first in (ANA, BEN)]
    assert [told[0].startswith("The group "), told[1].startswith("Ben, Cy and Dee ")] == [True, True]


def test_each_of_a_spanish_list_takes_its_own_a():
    told = prose([event("crept", target=(BEN, BEAST))], teller("es"))
    assert "a Ben y al beast" in told
