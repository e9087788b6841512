"""Which of a step's events are told, and in what order."""

from engine.core import Prose
from engine.narration.event_selection import select
from tests.engine.narration.test_storyteller import BEAST, BEN, CY, PISTOL, event, prose, teller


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
