"""Which of a step's events are told, and in what order."""

import pytest

from engine.core import Prose, place
from engine.core.phrases import Noun
from engine.narration.event_selection import select
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, CY, PISTOL, event, prose, teller


def test_a_second_shot_in_one_step_does_not_hide_the_first_ones_hit():
    def attack(who):
        fired = event("fired", who=who, target=BEAST, item=PISTOL, manner="burst")
        return [fired, event("hit", who=BEAST, body="creature", amount=1)]

    story = teller(crew=("ana", "ben", "cy"))
    items = [story._item(entry) for entry in (*attack(BEN), *attack(CY))]
    assert [item.left_out for item in select(items, story._memory, bool) if item.key == "hit"] == [False, False]


def test_two_triggers_texts_are_not_parted_by_a_panic():
    def said(text, step):
        return event("said", step, cause="trigger", text=Prose({"en": text}))

    panic = event("panicked", 1, "danger", "trigger", who=BEN, effect="freeze", change=0, stress=4)
    assert prose([said("It lands.", 1), panic, said("It leaves.", 2)]).startswith("It lands. It leaves.")


@pytest.mark.parametrize(("zone", "is_told"), [("mess", False), ("spine", True)])
def test_a_companions_trail_is_not_news_where_the_player_has_stayed(zone, is_told):
    story = teller()
    story.tell([event("moved", who=(ANA,), zone=place("mess"), manner="walk")])
    comes = event("moved", 2, who=(BEN,), zone=place(zone), manner="walk")
    trail = event("sign-found", 2, "cue", kind="smear", toward=place("hold"), age="fresh", own="")
    assert any("trail" in line.text for line in story.tell([comes, trail])) == is_told


def test_a_panic_is_not_undone_by_calming_somebody_else():
    panic = event("panicked", 1, who=BEN, effect="tremble", change=0, stress=2)

    def told(who, target):
        calmed = event("calmed", 2, who=who, target=target, outcome="calm")
        return prose([event("waited", 0, who=ANA), panic, calmed], teller(crew=("ana", "ben", "cy")))

    assert ["Cy" in told(BEN, CY), "Cy" in told(CY, BEN)] == [True, False]


def test_the_last_of_several_narrow_escapes_speaks_for_all_the_watchers():
    watchers = [(Noun("actors", id_),) for id_ in ("beast", "beast#2")]
    missed = [event("slipped-by", at, who=(ANA,), watchers=one, manner="idle") for at, one in enumerate(watchers)]
    assert prose([missed[0], event("hid", 1, who=(BEN,)), missed[1]]).endswith("No enemy notices Ana.")


def test_the_end_of_a_fight_that_the_reader_knew_nothing_of_is_not_told():
    assert not prose([event("fight-ended", how="lost")])
    assert prose([event("fight-began", tone="heading"), event("fight-ended", 2, how="lost")])


@pytest.mark.parametrize(("later", "is_inside"), [([], True), (["alighted"], False)])
def test_riders_hide_inside_their_vehicle(later, is_inside):
    events = [event(key, at, who=(ANA,), vehicle="the cart") for at, key in enumerate(["boarded", *later])]
    assert prose([*events, event("hid", 5, who=(ANA,))]).endswith("between the seats.") == is_inside
