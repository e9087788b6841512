from engine.core.phrases import Noun, Prose, place
from engine.narration.storyteller import story_of
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, PISTOL, event, roll, teller


def story(*entries, **options):
    return " ".join(story_of(teller(**options).tell(entries)))


def test_a_job_is_told_as_done_by_whoever_rolls_for_it():
    use = event("used", who=ANA, thing=Noun("things", "console"))
    assert story(use, roll(BEN)) == "Ben sets out to vent the hold."
    assert story(use, roll(ANA)) == "Ana sets out to vent the hold."


def test_danger_is_not_called_far_off_if_something_is_then_heard_nearby():
    def heard(distance):
        return event("heard", 2, "cue", sound="steps", toward=place("spine"), distance=distance, own="")

    assert "Nothing is near" in story(event("lull"), heard("far"))
    assert "Nothing is near" not in story(event("lull"), heard("near"))
    assert "Nothing is near" not in story(event("used", who=ANA, thing=Noun("things", "console")), event("lull", 2))
    omen = event("omen", kind="person", toward=place("spine"))
    assert ["beyond the spine, s" in story(omen, heard(one)) for one in ("far", "near")] == [True, False]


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


def test_a_sound_beside_a_companion_is_placed_by_its_zone():
    def told(zone):
        heard = event("heard", 2, "cue", sound="steps", toward=place(zone), distance="here", own="")
        return story(event("arrived", tone="place", zone=place("spine")), heard)

    assert told("spine").endswith("very close by.")
    assert told("hold").endswith("in the hold.")


def test_a_relative_clause_never_hangs_on_a_pronoun():
    told = story(
        event("discovered", watcher=ANA, who=BEN),
        event("fired", who=ANA, target=BEN, item=PISTOL, manner="single"),
        event("hit", who=BEN, body="human", damage=2),
    )
    assert "at him" in told
    assert "him, who" not in told
