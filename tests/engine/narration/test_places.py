"""A zone is described to the player who is there, as it is by then."""

import pytest
from msgspec.structs import replace

from engine.core.phrases import Prose, place
from tests.engine.narration.test_storyteller import (
    ANA,
    BEAST,
    BEN,
    PISTOL,
    TRACKER,
    entering,
    event,
    named,
    prose,
    teller,
)

FLOODED, BURNT = Prose({"": "It is flooded."}), Prose({"": "It is burnt."})


@pytest.mark.parametrize(
    ("on_arrival", "told"), [(None, "It is flooded."), (BURNT, "It is burnt."), ("again", "Cold soup.")]
)
def test_a_variant_that_a_companion_finds_is_told_only_if_it_holds_when_the_player_comes(on_arrival, told):
    storyteller, scenario = named("en")
    assert "flooded" not in " ".join(line.text for line in storyteller.tell(entering(BEN, 1, FLOODED)))
    arrival = entering(ANA, 2, scenario.zones["mess"].again if on_arrival == "again" else on_arrival)
    assert [line.text for line in storyteller.tell(arrival if on_arrival else arrival[:1])] == ["Mess", told]


@pytest.mark.parametrize(("language", "opening"), [("en", "In the spine, "), ("es", "En el spine, ")])
def test_a_fight_that_the_player_has_left_is_told_with_its_zone_once(language, opening):
    def told(*runners):
        storyteller = teller(language)
        storyteller.tell([event("moved", who=(ANA, BEN), zone=place("spine"), manner="walk")])
        run = event("moved", 3, who=runners, zone=place("hold"), manner="run")
        blows = [event("grappled", step, who=BEAST, target=BEN) for step in (4, 5)]
        return prose([event("fight-began", 2, "heading"), run, *blows], storyteller)

    assert told(ANA).count(opening) == 1
    assert opening not in told(ANA, BEN)


def test_somebody_whom_a_rooms_text_has_brought_on_is_not_then_sighted():
    def told(text):
        seen = event("sighted", 1, who=(BEAST,), zone=place("mess"), status="neutral")
        return prose([*entering(ANA, 1, Prose({"": text})), seen], named("en")[0])

    assert told("The beast eats.").endswith("The beast eats.")
    assert "beast" in told("Cold soup.")


def test_a_first_visit_has_the_first_text_though_a_companion_has_been_there_in_secret():
    storyteller, scenario = named("en")
    visits = [prose(entering(ANA, step, scenario.zones["mess"].again), storyteller) for step in (1, 2)]
    assert ["Cold soup." in visit for visit in visits] == [True, False]


@pytest.mark.parametrize(
    "news",
    [
        event("reappeared", 2, who=BEN),
        event("slipped-off", 2, who=BEN, zone=place("hold")),
        event("sighted", 2, who=(BEN,), zone=place("hold"), status="neutral"),
    ],
)
def test_no_zone_is_named_for_a_companion_who_has_come_back_unseen(news):
    def told(*since):
        storyteller = teller()
        moves = (((ANA, BEN), "spine"), ((ANA,), "hold"))
        storyteller.tell([*(event("moved", who=who, zone=place(zone), manner="walk") for who, zone in moves), *since])
        return prose([event("hid", 3, who=(BEN,))], storyteller)

    assert [told().startswith("In the spine, "), told(news).startswith("Ben ")] == [True, True]


def test_what_a_companion_ran_past_is_listed_when_the_player_comes_unless_it_was_taken():
    storyteller, scenario = named("en")
    run = event("moved", who=(BEN,), zone=place("mess"), manner="run")
    arrival = [*entering(BEN, 1, scenario.zones["mess"].text)[1:], event("noticed", what=(PISTOL, TRACKER))]
    assert "tracker" not in " ".join(line.text for line in storyteller.tell([run, *arrival]))
    storyteller.tell([event("took", 2, who=BEN, item=PISTOL)])
    lines = storyteller.tell(entering(ANA, 3, scenario.zones["mess"].again))
    assert [line.text for line in lines] == ["Mess", "Cold soup.", "Here: a motion tracker."]


def parted(played):
    """Ana is in the hold, and Ben in the spine."""
    storyteller = teller()
    moves = [
        event("moved", who=(who,), zone=place(zone), manner="walk") for who, zone in ((ANA, "hold"), (BEN, "spine"))
    ]
    storyteller.tell(moves)
    return lambda *entries: prose([replace(one, played=played) for one in entries], storyteller)


def test_a_turn_from_one_played_character_to_another_names_the_zone():
    own, blow = event("hid", 2, who=(ANA,)), event("grappled", 3, cause="enemies", who=BEAST, target=BEN)
    told = parted(("ana", "ben"))(own, blow)
    assert [told.startswith("Ana "), "In the spine, " in told] == [True, True]


@pytest.mark.parametrize(("zone", "is_named"), [("spine", True), ("hold", False)])
def test_a_zone_is_not_named_for_what_is_done_from_outside_it(zone, is_named):
    tell = parted(("ana",))
    tell(event("sighted", 2, who=(BEAST,), zone=place(zone), status="hostile"))
    assert ("In the spine, " in tell(event("discovered", 3, who=(BEN,), watcher=BEAST))) == is_named


def test_a_companions_view_of_a_room_is_not_told_once_the_room_has_burnt():
    storyteller, scenario = named("en")
    storyteller.tell(entering(BEN, 1, scenario.zones["mess"].text))
    arrival = [event("arrived", 2, "place", zone=place("mess")), event("gloom", 2, feature="burnt")]
    told = prose([*entering(ANA, 2, None), *arrival], storyteller)
    assert ["Fire has been" in told, "Cold soup." in told] == [True, False]


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_zone_is_not_put_before_a_sentence_that_opens_with_then(language):
    storyteller = teller(language)
    moves = (((ANA, BEN), "spine"), ((ANA,), "hold"))
    unseen = event("slipped-by", 2, who=(BEN,), watchers=(BEAST,), manner="")
    storyteller.tell([*(event("moved", who=who, zone=place(zone), manner="walk") for who, zone in moves), unseen])
    assert "spine" not in prose([event("discovered", 3, who=(BEN,), watcher=BEAST)], storyteller)


def test_a_sound_beside_one_of_two_parted_players_is_told_with_its_zone():
    sound = event("heard", 2, cause="enemies", sound="shots", toward=place("hold"), distance="here", own="")
    assert ["hold" in parted(played)(sound) for played in (("ana",), ("ana", "ben"))] == [False, True]


def test_a_run_in_a_fight_is_not_joined_to_a_rooms_text():
    storyteller, scenario = named("en")
    run = event("moved", 3, who=(BEN,), zone=place("hold"), manner="run")
    lines = storyteller.tell([event("fight-began", 1, "heading"), *entering(ANA, 2, scenario.zones["mess"].text), run])
    assert lines[-2].text == "Cold soup."


def test_a_successor_does_not_come_back_to_where_only_the_others_have_been():
    def returns(who):
        storyteller = teller()
        walks = [
            event("moved", at, who=(ANA,), zone=place(zone), manner="sneak") for at, zone in enumerate(("mess", "hold"))
        ]
        storyteller.tell([*walks, event("arrived", 2, "place", zone=place("mess"))])
        walk = event("moved", 3, who=(who,), zone=place("mess"), manner="sneak")
        return " back " in prose([replace(walk, played=(who.id,))], storyteller)

    assert (returns(ANA), returns(BEN)) == (True, False)
