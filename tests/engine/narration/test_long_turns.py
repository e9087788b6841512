"""What is left out, or joined, so that a Turn fits a page."""

import re

import pytest

from engine.core.phrases import Noun, Prose, place, say
from engine.loading.loader import load_text
from engine.narration.long_turns import LONG_TURN
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of
from tests.engine.narration.test_storyteller import ANA, BEAST, BEN, CY, PISTOL, event, fire, prose, teller
from tests.ships import ship

BUSY = [event("reconsidered", step, who=ANA) for step in range(LONG_TURN)]
NEW_TURN = event("turn-began", 19, "heading", turn=2)
BANTER = say("remark_danger_hard_1")


def miss(who):
    return fire(who, 20, "shot-wide", who=who, target=BEAST)


def speech(who, text, step=20):
    return event("spoke", step, "speech", who=who, text=Prose({"": text}) if isinstance(text, str) else text)


def panic(effect, step):
    return event("panicked", step, "danger", who=BEN, effect=effect, change=0, stress=4)


def test_a_companions_miss_is_left_out_of_a_long_turn_only():
    assert "beast" not in prose([*BUSY, *miss(BEN)])
    assert "beast" in prose([*BUSY, NEW_TURN, *miss(BEN)])


def test_a_long_turn_keeps_a_players_miss_and_anyones_hit():
    assert "beast" in prose([*BUSY, *miss(ANA)])
    assert "beast" in prose([*BUSY, *fire(BEN, 20, "hit", who=BEAST, body="creature", damage=2)])


def test_a_reply_is_never_emptied():
    storyteller = teller()
    storyteller.tell(BUSY)
    assert "beast" in prose(miss(BEN), storyteller)


def test_a_long_turn_loses_stock_banter_but_no_exchange_with_an_authors_line():
    assert "Company" in prose([speech(BEN, BANTER)])
    assert "Company" not in prose([*BUSY, speech(BEN, BANTER)])
    assert "Company" in prose([*BUSY, speech(BEN, BANTER), speech(CY, "I know.")])


def test_a_twitch_is_kept_in_a_long_turn_if_it_is_remarked_on():
    assert "Ben" not in prose([*BUSY, panic("twitch", 20)])
    assert "Ben" in prose([*BUSY, panic("twitch", 20), speech(CY, "Stop that.")])


@pytest.mark.parametrize(
    ("between", "is_told"),
    [
        ([], False),
        ([event("calmed", 2, who=CY, target=BEN, outcome="deaf")], False),
        ([event("calmed", 2, who=CY, target=BEN, outcome="calm")], True),
        ([panic("scream", 2)], True),
        ([NEW_TURN, event("reconsidered", 20, who=ANA)], True),
    ],
)
def test_a_lasting_panic_is_told_again_only_after_a_change(between, is_told):
    storyteller = teller(crew=("ana", "ben", "cy"))
    storyteller.tell([panic("catatonic", 1), *between])
    assert bool(prose([panic("catatonic", 30)], storyteller)) == is_told


def test_one_speakers_lines_in_a_row_are_one_speech():
    lines = teller(crew=("ana", "ben", "cy")).tell([speech(BEN, "Wait."), speech(BEN, "Listen."), speech(CY, "No.")])
    assert story_of(lines) == ['Ben: "Wait. Listen."', 'Cy: "No."']


def test_a_sound_and_the_danger_that_follows_it_share_a_paragraph():
    sound = event("said", 1, "cue", text=Prose({"": "A hinge creaks."}))
    run = event("moved", 2, "danger", "enemy", who=(BEAST,), zone=place("spine"), manner="run")
    assert len(story_of(teller().tell([sound, run]))) == 1


def test_a_fight_that_begins_as_a_turn_ends_is_headed_in_the_new_turn():
    lines = teller().tell([event("fight-began", 18, "heading"), NEW_TURN, *miss(BEN)])
    assert [line.kind for line in lines[:2]] == ["turn-began", "fight-began"]


def test_nothing_follows_the_ending():
    done = event("objective-done", 1, "good", text=Prose({"": "Leave."}))
    lines = teller().tell([done, event("ended", 1, text=Prose({"": "It is over."}))])
    assert [line.kind for line in lines] == ["objective-done", "ended"]


def test_a_long_text_makes_a_turn_long_and_its_paragraphs_then_run_on():
    def paragraphs(length):
        texts = [("Word. " * length, "story"), ("A hinge creaks.", "cue")]
        said = [event("said", at, tone, text=Prose({"": text})) for at, (text, tone) in enumerate(texts)]
        return len(story_of(teller().tell(said)))

    assert (paragraphs(2), paragraphs(150)) == (2, 1)


def test_a_creatures_miss_is_kept_since_it_may_end_a_hold():
    attack = event("creature-attacked", 20, who=BEAST, target=BEN, text=Prose({"": "Jaws open."}))
    assert "Jaws open." in prose([*BUSY, attack, event("evaded", 20, who=BEN, target=BEAST)])


def test_crew_and_enemies_are_never_listed_together():
    walks = [event("moved", at, who=(who,), zone=place("spine"), manner="walk") for at, who in enumerate((BEN, BEAST))]
    told = prose(walks)
    assert "beast" in told
    assert "Ben and the beast" not in told


def test_a_long_turn_takes_the_shortest_wording():
    def length(*before):
        storyteller = teller()
        storyteller.tell([*before, event("hid", 18, who=ANA)])
        return len(prose([event("waited", 20, who=ANA)], storyteller))

    assert length(*BUSY) < length()


def test_a_round_with_nothing_to_tell_has_no_heading():
    rounds = [event("round-began", number, "heading", round=number) for number in (2, 3)]
    assert [line.text for line in teller().tell(rounds)] == ["Round 3"]
    assert len(teller().tell([rounds[0], event("hid", 2, who=ANA), rounds[1]])) == 3


def test_a_cry_at_the_start_of_a_fight_goes_with_it_into_the_new_turn():
    lines = teller().tell([event("fight-began", 18, "heading"), speech(BEN, "Look out!", 18), NEW_TURN])
    assert [line.kind for line in lines] == ["turn-began", "fight-began", "spoke"]


def test_all_is_not_quiet_between_two_fights():
    over, again = event("fight-ended", 1, how="won"), event("fight-began", 20, "heading")
    began = event("fight-began", 0, "heading")
    assert not prose([began, over, again])
    assert prose([began, over, NEW_TURN, again])


def test_enemies_of_one_kind_run_together():
    runs = [event("moved", 1, who=(Noun("actors", f"beast#{n}"),), zone=place("hold"), manner="run") for n in (2, 3)]
    assert re.fullmatch(r"The two beasts [\w ]+ the hold\.", prose(runs))


def test_a_long_run_of_the_authors_texts_is_broken_into_paragraphs():
    texts = [event("said", text=Prose({"": f"{word} " * 90})) for word in ("One", "Two", "Six")]
    assert len(story_of(teller().tell(texts))) == 2


def test_an_ambient_line_is_left_out_of_a_long_turn_and_of_a_scene():
    table = '[director]\nambient = "noises"\n[[tables.noises.rows]]\ndo = [{ say = "A pipe ticks." }]\n'
    game = load_text(ship(table, crew=("ana", "ben")))
    ambient, scene = (event("said", 20, text=Prose({"": text})) for text in ("A pipe ticks.", "It wakes."))

    def is_told(*before):
        return "ticks" in prose([*before, ambient], Storyteller(Narrator("en", game), game))

    assert [is_told(BUSY[0]), is_told(*BUSY), is_told(BUSY[0], scene)] == [True, False, False]


def test_a_long_turn_keeps_the_miss_of_someone_whom_a_player_has_just_spoken_to():
    assert "beast" in prose([*BUSY, event("handed", 19, who=ANA, target=BEN, item=PISTOL), *miss(BEN)])


def test_the_same_text_twice_in_a_turn_is_told_once():
    first, second = (event("said", step, text=Prose({"": "The bell rings."})) for step in (1, 20))
    assert [prose(told).count("bell") for told in ([first, second], [first, NEW_TURN, second])] == [1, 2]


def test_a_long_text_is_not_run_together_with_what_something_else_causes():
    text = event("said", text=Prose({"": "Word. " * 150}))
    other = event("said", 2, cause="trigger", text=Prose({"": "A hinge creaks."}))
    assert len(story_of(teller().tell([text, other]))) == 2
