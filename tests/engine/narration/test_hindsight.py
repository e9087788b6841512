from engine.core.phrases import Noun, Prose, place
from engine.narration.storyteller import story_of
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, event, roll, teller


def story(*entries, **options):
    return " ".join(story_of(teller(**options).tell(entries)))


def test_a_job_is_told_as_done_by_whoever_rolls_for_it():
    use = event("used", who=ANA, thing=Noun("things", "console"))
    assert story(use, roll(BEN)) == "Ben sets out to vent the hold."
    assert story(use, roll(ANA)) == "Ana sets out to vent the hold."


def test_a_lull_is_not_told_if_something_is_then_heard_nearby():
    def heard(distance):
        return event("heard", 2, "cue", sound="steps", toward=place("spine"), distance=distance, own="")

    assert "Nothing is near" in story(event("lull"), heard("far"))
    assert "Nothing is near" not in story(event("lull"), heard("near"))


def test_no_objective_is_given_once_the_game_is_over():
    given = event("objective-given", 1, "tip", text=Prose({"": "Go back."}))
    assert [line.text for line in teller().tell([given, event("ended", 2, text=Prose({"": "The end."}))])] == [
        "The end."
    ]


def test_a_new_action_does_not_open_with_a_pronoun_for_the_last_one_s_object():
    seen = event("discovered", 1, watcher=BEAST, who=BEN)
    assert story(seen, event("waited", 2, who=BEN)).startswith("The beast has found Ben. Ben waits")


def test_nobody_goes_on_waiting_after_a_move():
    def told(*between):
        entries = [event("waited", 1, who=ANA), *between, event("waited", 3, who=ANA)]
        reader = teller()
        return " ".join(line.story for entry in entries for line in reader.tell([entry]))

    assert "goes on waiting" in told()
    assert "goes on waiting" not in told(event("moved", 2, who=(ANA,), zone=place("spine"), manner="sneak"))
