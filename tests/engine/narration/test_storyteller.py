"""Events that are written by hand, told as a story."""

import re
from functools import cache

import pytest

from engine.core.events import Entry
from engine.core.ids import LANGUAGES
from engine.core.phrases import Die, Faces, Noun, Prose, place, say
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.narration.paragraphs import FIRST_SIGHT
from engine.narration.storyteller import Storyteller, story_of
from engine.narration.style import Style
from tests.ships import foe, ship

ANA, BEN, BEAST = (Noun("actors", id_) for id_ in ("ana", "ben", "beast"))
PISTOL, TRACKER = Noun("items", "service-pistol"), Noun("items", "motion-tracker")
CONSOLE = '[things.console]\nname = "console"\nzone = "spine"\nlabel = "Vent the hold"\ntext = "It hums."\n'


@cache
def adventure(crew):
    text = ship(CONSOLE + foe("hold"), crew=crew)
    return load_text(text.replace('name = "Ben"', 'name = { text = "Ben", gender = "m" }'))


def teller(language="en", crew=("ana", "ben"), **style):
    return Storyteller(Narrator(language, adventure(crew)), adventure(crew), Style(**style))


def event(key, step=1, tone="story", cause="crew", **args):
    return Entry(say(key, **args), ("p1",), tone, step, step, cause, ("ana",))


def roll(who, step=1):
    dice = Faces((Die(6, "base", "hit"),))
    return event("rolled", step, "mechanics", who=who, dice=dice, skill="Aim", successes=1, needed=1, purpose="")


def shot(who, step=1):
    return [
        event("fired", step, who=who, target=BEAST, item=PISTOL, manner="burst"),
        roll(who, step),
        event("panicked", step, "danger", who=who, effect="freeze", change=0, stress=4),
        event("shot-wide", step, who=who, target=BEAST),
    ]


def test_a_companions_roll_folds_into_one_sentence_and_the_result_comes_before_the_panic():
    (line,) = teller().tell(shot(BEN))
    attack, panic = line.story.split(". ")
    assert re.fullmatch(r"Ben .* the beast.* but .*", attack)
    assert re.match("(He|Ben) ", panic)


def test_the_players_roll_is_one_line_under_the_paragraph():
    paragraph, rolled, figures = teller().tell(shot(ANA))
    assert (rolled.text, len(rolled.dice), figures.text) == ("Ana, Aim: one success.", 1, "Ana: stress 4.")
    assert story_of([paragraph, rolled, figures]) == [paragraph.text]


def test_a_setting_shows_every_roll_and_leaves_the_prose_alone():
    lines = teller(dice="all").tell(shot(BEN))
    assert [line.text for line in lines if line.dice] == ["Ben, Aim: one success."]
    assert story_of(lines) == story_of(teller().tell(shot(BEN)))


def test_a_companion_who_rolls_for_the_players_job_is_shown():
    lines = teller().tell(
        [event("used", who=ANA, thing=Noun("things", "console")), roll(BEN), event("hid", who=(BEN,))]
    )
    assert "to vent the hold." in lines[0].text
    assert lines[1].text == "Ben, Aim: one success."


def test_a_thing_is_named_just_before_its_description():
    text = adventure(("ana", "ben")).scenario.things["console"].text
    (line,) = teller().tell([event("used", who=ANA, thing=Noun("things", "console")), event("said", text=text)])
    assert line.text == "To vent the hold, Ana turns to the console. It hums."


@pytest.mark.parametrize("topic", ["Who called?", '"Who called?"'])
def test_a_spoken_topic_is_quoted_once(topic):
    (line,) = teller().tell([event("asked", tone="speech", who=ANA, target=BEN, topic=Prose({"": topic}))])
    assert line.text == 'Ana, to Ben: "Who called?"'


def test_a_kill_is_joined_to_its_shot():
    fired = event("fired", who=BEN, target=BEAST, item=PISTOL, manner="burst")
    (line,) = teller("es").tell([fired, event("fate-met", who=BEAST, fate="dies")])
    assert line.text.endswith(", que se sacude y se deshace.")


def test_the_hunter_is_named_when_it_follows_somebody_elses_sentence():
    searched = event("place-searched", who=ANA, hunter=BEAST, place=say("hiding-place", place="far-end", cover=""))
    (line,) = teller("es").tell([event("held-still", who=ANA, hunter=BEAST), searched])
    assert "beast mira al fondo" in line.text


def test_a_quiet_walk_over_several_turns_is_one_sentence():
    def walk(zone, step):
        return event("moved", step, who=(ANA,), zone=place(zone), manner="sneak")

    turns = [event("turn-began", step, "heading", turn=step) for step in (2, 5)]
    lines = teller().tell([walk("spine", 1), turns[0], walk("mess", 3), walk("hold", 4), turns[1]])
    assert re.fullmatch(r"Ana [^.]* the spine and the mess [^.]* the hold\.", lines[0].text)
    assert [line.text for line in lines[1:]] == ["Turn 5"]


def test_a_new_places_name_stands_for_the_walk_on_screen_but_not_in_the_story():
    lines = teller().tell(
        [
            event("moved", who=(ANA,), zone=place("mess"), manner="sneak"),
            event("arrived", tone="place", zone=place("mess")),
            event("described", text=Prose({"": "Cold soup."})),
        ]
    )
    assert [line.text for line in lines] == ["Mess", "Cold soup."]
    assert re.fullmatch(r"Ana .* the mess.*\. Cold soup\.", *story_of(lines))


def test_like_things_are_listed():
    (line,) = teller().tell([event("took", step, who=BEN, item=item) for step, item in enumerate((PISTOL, TRACKER))])
    assert "the service pistol and the motion tracker" in line.text


def test_a_first_sighting_is_a_paragraph_of_its_own():
    sighted = event("sighted", tone="danger", who=(BEAST,), zone=place("hold"), status="hostile")
    seen = [event("hid", who=(ANA,)), sighted, event("described", text=Prose({"": "Tall."})), event("hid", who=(BEN,))]
    storyteller = teller()
    _, sighting, _ = storyteller.tell(seen)
    assert sighting.kind == FIRST_SIGHT
    assert sighting.text.endswith("a beast. Tall.")
    assert FIRST_SIGHT not in [line.kind for line in storyteller.tell([sighted])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_repeated_beat_varies(language):
    storyteller = teller(language)
    sweeps = [storyteller.tell([event("ping", step, "cue", who=ANA, zones=())])[0].text for step in range(30)]
    assert len(set(sweeps)) == 30


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_event_with_one_wording_leaves_the_prose_before_its_sixth_reading(language):
    storyteller = teller(language)
    lines = [line for step in range(9) for line in storyteller.tell([event("reconsidered", step, who=ANA)])]
    assert len(story_of(lines)) == 5
    assert all("Ana" in line.text for line in lines)


@pytest.mark.parametrize(("language", "told"), [("en", "You stop short of"), ("es", "Te detienes antes de ponerte")])
def test_a_crew_of_one_is_told_in_the_second_person(language, told):
    stopped = [event("reconsidered", who=ANA)]
    assert teller(language, ("ana",)).tell(stopped)[0].text.startswith(told)
    assert teller(language, person="second").tell(stopped)[0].text.startswith(told)
    assert teller(language, ("ana",), person="third").tell(stopped)[0].text.startswith("Ana ")


def test_an_authors_text_is_left_as_written():
    text = "it says <a|b>. X runs and hides, e.g. here.\nNext \x02 line."
    for key in ("said", "described"):
        (line,) = teller(crew=("ana",)).tell([event(key, text=Prose({"": text}))])
        assert line.text == text.replace("\x02", "\ufffd")


def test_a_secret_is_never_part_of_a_paragraph():
    secret = event("said", tone="secret", text=Prose({"": "Zibeline."}))
    lines = teller().tell([event("hid", who=(ANA,)), secret, event("hid", who=(BEN,))])
    assert [line.tone for line in lines if "Zibeline" in line.text] == ["secret"]


def test_an_event_whose_message_has_gone_does_not_stop_the_story():
    lines = teller().tell([event("retired-event", who=ANA), event("hid", who=(ANA,))])
    assert "retired-event" in lines[0].text
    assert len(story_of(lines)) == 1
