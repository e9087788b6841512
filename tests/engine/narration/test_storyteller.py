"""Events that are written by hand, told as a story."""

import re
from functools import cache

import pytest

from engine.core.events import Entry
from engine.core.ids import LANGUAGES
from engine.core.phrases import Die, Faces, Noun, Prose, place, say
from engine.loading.loader import load_text
from engine.narration.name_placeholders import Drafter
from engine.narration.narrator import Narrator
from engine.narration.paragraphs import FIRST_SIGHT
from engine.narration.storyteller import Storyteller, story_of
from engine.narration.style import Style
from tests.ships import foe, ship

ANA, BEN, CY, BEAST = (Noun("actors", id_) for id_ in ("ana", "ben", "cy", "beast"))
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
    assert line.text.endswith(", que se sacude y muere.")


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
    assert [line.text for line in lines[1:]] == ["Turn 2 passes.", "Turn 5"]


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
    lines = [line for step in range(9) for line in storyteller.tell([event("joined", step, who=ANA)])]
    assert len(story_of(lines)) == 5
    assert all("Ana" in line.text for line in lines)


@pytest.mark.parametrize(
    ("language", "told"), [("en", "You stop short, and think again."), ("es", "Te detienes y te lo piensas")]
)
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


def run(who, zone, step):
    return event("moved", step, who=(who,), zone=place(zone), manner="run")


def prose(entries, storyteller=None):
    return " ".join(story_of((storyteller or teller(crew=("ana", "ben", "cy"))).tell(entries)))


def test_companions_who_run_to_one_place_share_a_sentence_and_their_way_there_is_left_out():
    told = prose([run(BEN, "spine", 1), run(BEN, "mess", 2), run(CY, "spine", 3), run(CY, "mess", 4)])
    assert re.fullmatch(r"Ben and Cy [^.]* the mess\.", told)
    assert "spine" not in told


def test_a_companion_who_runs_off_and_back_has_gone_nowhere():
    storyteller = teller()
    storyteller.tell([run(BEN, "spine", 1)])
    assert "Ben" not in prose([event("hid", 2, who=(ANA,)), run(BEN, "mess", 3), run(BEN, "spine", 4)], storyteller)


def fire(who, step, outcome, /, **args):
    return [event("fired", step, who=who, target=BEAST, item=PISTOL, manner="shot"), event(outcome, step, **args)]


def test_companions_shots_at_one_target_are_one_volley_whose_hit_is_told_and_whose_damage_is_kept():
    hit = fire(BEN, 1, "hit", who=BEAST, body="creature", damage=2)
    paragraph, figures = teller(crew=("ana", "ben", "cy")).tell(hit + fire(CY, 2, "shot-wide", who=CY, target=BEAST))
    assert re.fullmatch(r"Ben and Cy fire at the beast, and it jerks back\.", paragraph.text)
    assert figures.text == "The beast: 2 damage."


def test_a_volleys_hit_is_told_even_if_the_last_to_fire_misses_and_panics():
    hit = fire(BEN, 1, "hit", who=BEAST, body="creature", damage=2)
    miss = fire(CY, 2, "shot-wide", who=CY, target=BEAST)
    panic = event("panicked", 2, "danger", who=CY, effect="freeze", change=0, stress=4)
    told = prose([*hit, *miss, panic], teller(crew=("ana", "ben", "cy")))
    assert re.match(r"Ben and Cy fire at the beast, and it jerks back\.\sCy ", told)


@pytest.mark.parametrize(("language", "first"), [("en", "first beast"), ("es", "primer beast")])
def test_the_first_of_a_kind_is_called_so_once_another_has_been_named(language, first):
    def misses(*targets):
        return [
            one
            for step, target in enumerate(targets)
            for one in (
                event("fired", step, who=ANA, target=target, item=PISTOL, manner="shot"),
                event("shot-wide", step, who=ANA, target=target),
            )
        ]

    assert first in prose(misses(Noun("actors", "beast#2"), BEAST), teller(language))
    assert first not in prose(misses(BEAST, BEAST), teller(language))


def test_a_players_shot_is_never_part_of_a_volley():
    misses = [one for at, who in enumerate((ANA, BEN)) for one in fire(who, at, "shot-wide", who=who, target=BEAST)]
    assert "Ana and Ben" not in prose(misses)


def test_a_minor_event_is_left_out_of_a_long_turn_only():
    storyteller, watch = teller(), event("watched", 20, who=BEN, zone=place("hold"))
    busy = [event("reconsidered", step, who=ANA) for step in range(6)]
    assert "Ben" not in prose([*busy, watch], storyteller)
    assert "Ben" in prose([event("turn-began", 19, "heading", turn=2), watch], storyteller)


def test_stress_that_spreads_several_times_is_added_up_for_the_players():
    spread = [event("stress-spread", 1, "mechanics", who=who, amount=1, reason="") for who in ((ANA, BEN), (BEN,))]
    spread += spread[:1]
    assert [line.text for line in teller().tell(spread)] == ["Stress +2 for Ana."]


def test_stress_that_spreads_is_listed_only_after_the_last_figure_that_gives_its_level():
    spread = event("stress-spread", 1, "mechanics", who=(ANA, BEN), amount=1, reason="")
    level = event("stress-gained", 1, "mechanics", who=ANA, stress=3, reason="push")
    assert [line.text for line in teller().tell([spread, level])] == ["Ana: stress 3."]
    assert [line.text for line in teller().tell([spread, level, spread])] == ["Ana: stress 3. Stress +1 for Ana."]


def named(language, *changes):
    text = ship(foe("hold"), crew=("ana", "ben"), zones={"mess": 'text = "Cold soup."\nagain = "Soup again."'})
    for old, new in changes:
        text = text.replace(old, new)
    game = load_text(text)
    return Storyteller(Narrator(language, game), game), game.scenario


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ('"ramp"', "movement in the spine and on the ramp."),
        ('"muster point"', "movement in the spine and at the muster point."),
        ('{ text = "moon", preposition = "on" }', "movement in the spine and on the moon."),
        ('{ text = "ramp", preposition = "in" }', "movement in the spine and the ramp."),
    ],
)
def test_a_place_takes_its_own_preposition(name, expected):
    storyteller, _ = named("en", ('name = "mess"', f"name = {name}"))
    assert prose([event("ping", who=ANA, zones=(place("spine"), place("mess")))], storyteller).endswith(expected)


@pytest.mark.parametrize(("language", "wrong"), [("en", r"\b(in|into|inside) the ramp"), ("es", r"\ben el ramp\b")])
def test_no_wording_of_a_move_goes_into_an_open_place(language, wrong):
    storyteller, _ = named(language, ('name = "mess"', 'name = "ramp"'))
    manners = ("sneak", "walk", "run", "crawl", "ride") * 40
    moves = [event("moved", at, who=(ANA,), zone=place("mess"), manner=one) for at, one in enumerate(manners)]
    told = [line.text for move in moves for line in storyteller.tell([move])]
    assert [one for one in told if "ramp" not in one or re.search(wrong, one) or not one.isprintable()] == []


def entering(who, step, text, manner="sneak"):
    arrival = [event("arrived", step, "place", zone=place("mess")), event("described", step, text=text)]
    return [event("moved", step, who=(who,), zone=place("mess"), manner=manner), *(arrival if text else ())]


@pytest.mark.parametrize("is_return", [False, True])
def test_an_arrival_that_the_author_has_told_is_not_told_again(is_return):
    storyteller, scenario = named("en")
    move = entering(ANA, 1, None if is_return else scenario.zones["mess"].text, "forced")
    lines = storyteller.tell([event("said", text=Prose({"": "You slide down the chute."})), *move])
    assert [line.text for line in lines] == ["You slide down the chute.", "Mess", *["Cold soup."] * (not is_return)]


def test_a_place_that_a_companion_found_is_described_when_the_player_gets_there():
    storyteller, scenario = named("en")
    mess, found = scenario.zones["mess"], event("noticed", what=(PISTOL,))
    lines = storyteller.tell([*entering(BEN, 1, mess.text), found])
    assert [line.text for line in lines[1:]] == ["Seen in the mess: a service pistol."]
    assert [line.text for line in storyteller.tell(entering(ANA, 2, mess.again))] == ["Mess", "Cold soup."]


@pytest.mark.parametrize(
    ("language", "long", "short"),
    [("en", "hive soldier", "the soldier"), ("es", "soldado de la colmena", "el soldado ")],
)
def test_a_long_name_is_given_once_a_turn(language, long, short):
    storyteller, _ = named(language, ('name = "beast"', f'name = "{long}"'))
    first, second = (prose([event("hid", step, who=(BEAST,))], storyteller).lower() for step in (1, 2))
    third = prose([event("turn-began", 3, "heading", turn=2), event("hid", 4, who=(BEAST,))], storyteller)
    assert (long in first, long in second, short in second, long in third) == (True, False, True, True)


def test_a_spanish_direct_object_becomes_a_pronoun():
    attack = event("closed", who=BEAST, target=BEN)
    assert prose([attack, event("grappled", 2, who=BEAST, target=BEN)], teller("es")).endswith(" lo atrapa.")


def test_a_death_long_after_the_blow_is_told_as_such():
    died = event("died", 2, who=BEAST, cause="wounds")
    assert "for a while" in prose([died])
    assert "for a while" not in prose([event("hit", who=BEAST, body="creature", damage=1), died])


def test_a_fight_whose_end_was_not_seen_is_over_by_the_next_turn():
    fight = [event("fight-began", 1, "heading"), *shot(BEN, 2), event("turn-began", 3, "heading", turn=2)]
    assert "Ana takes the" in prose([*fight, event("took", 4, who=ANA, item=PISTOL)])


@pytest.mark.parametrize(
    ("language", "doors"), [("en", "the doors to the berth and the store."), ("es", "las puertas")]
)
def test_doors_that_are_shut_in_a_row_are_listed(language, doors):
    zones = enumerate(map(place, ("berth", "store")))
    shut = [event("door-changed", step, who=ANA, kind="door", zone=zone, change="shut") for step, zone in zones]
    assert doors in prose(shut, teller(language))


def test_an_authors_text_that_does_not_name_the_reader_keeps_its_small_letters():
    text = Prose({"": '"Whose is that?" says the radio.'}, {"who": ANA})
    assert prose([event("said", text=text)], teller(crew=("ana",))) == '"Whose is that?" says the radio.'


def test_a_person_does_not_hunt_like_a_creature():
    storyteller, spot = teller(), say("hiding-place", place="far-end", cover="")
    searches = [event("search-signalled", step, who=ANA, hunter=BEN, place=spot) for step in range(12)]
    assert "smell" not in prose(searches, storyteller)
    assert "smell" in prose([event("search-signalled", step, who=ANA, hunter=BEAST, place=spot) for step in range(12)])


@pytest.mark.parametrize(("outcome", "is_told"), [("loss", False), ("win", True)])
def test_a_lasting_trauma_is_not_told_just_before_everyone_is_lost(outcome, is_told):
    ending = f'[endings.last]\noutcome = "{outcome}"\ntext = "The end."\n\n[zones.berth]'
    storyteller, scenario = named("en", ("[zones.berth]", ending))
    trauma = event("traumatised", 1, "danger", who=BEN, trauma=say("trauma-addiction"))
    assert ("Ben" in prose([trauma, event("ended", text=scenario.endings["last"].text)], storyteller)) == is_told


@pytest.mark.parametrize(("unnerved", "is_told"), [(BEN, True), (ANA, False)])
def test_a_roll_lost_to_panic_is_the_outcome_of_ones_own_attempt_only(unnerved, is_told):
    told = prose(fire(BEN, 1, "unnerved", who=unnerved))
    assert ("panic spoils the aim" in told.lower()) == is_told


def test_a_spanish_subject_is_kept_after_a_sentence_with_two():
    attack = event(
        "creature-attacked",
        who=BEAST,
        target=BEN,
        text=Prose({"": "{who} salta, y {target} grita."}, {"who": BEAST, "target": BEN}),
    )
    assert ". El beast " in prose([attack, event("hid", 2, who=(BEAST,))], teller("es"))


@pytest.mark.parametrize("key", ["prompt-block", "prompt-price"])
def test_a_question_about_you_opens_with_do(key):
    assert "Do you " in teller(person="second").reworded(say(key, who=ANA, target=BEAST), ["ana"])


def test_spanish_and_fits_the_name_after_it():
    game = load_text(ship(crew=("ana", "ines")))
    drafter = Drafter("es", game)
    name = drafter.draft(say("took-over", who=Noun("actors", "ines"))).split()[-1]
    assert drafter.finish(f"Ana sale, y {name}") == "Ana sale, e Ines."


def test_a_question_numbers_the_first_of_a_kind_once_there_is_a_second():
    story, question = teller(), say("prompt-block", who=ANA, target=BEAST)
    assert story.reworded(question, ["ana"]) is None
    story.tell([event("hid", who=(Noun("actors", "beast#2"),))])
    assert story.reworded(question, ["ana"]).startswith("The first beast ")
