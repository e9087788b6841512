import pytest
from msgspec.structs import replace

from engine.core.phrases import Noun, Prose, place
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of
from engine.world.actors import knock_out
from tests.engine.narration.test_storyteller import (
    ANA,
    BEAST,
    BEN,
    CONSOLE,
    CY,
    PISTOL,
    event,
    fire,
    roll,
    teller,
)
from tests.harness import Play
from tests.ships import ship


def story(*entries, **options):
    return " ".join(story_of(teller(**options).tell(entries)))


def test_a_job_is_told_as_done_by_whoever_rolls_for_it():
    use = event("used", who=ANA, thing=Noun("things", "console"))
    assert story(use, roll(BEN)) == "Ben sets out to vent the hold."
    assert story(use, roll(ANA)) == "Ana sets out to vent the hold."


def test_a_roll_for_trauma_after_a_job_does_not_say_who_did_the_job():
    use = event("used", who=ANA, thing=Noun("things", "console"))
    trauma = event(
        "empathy-rolled", tone="mechanics", who=BEN, dice=roll(BEN).phrase.args["dice"], successes=1, about=""
    )
    assert story(use, trauma) == "Ana sets out to vent the hold."


@pytest.mark.parametrize(("language", "told"), [("en", "The next job is to vent"), ("es", "Toca ")])
def test_a_job_names_nobody_while_its_roll_waits_on_a_question(language, told):
    console = CONSOLE.replace('"Vent the hold"', '{ en = "Vent the hold", es = "Vaciar la bodega" }')
    game = load_text(ship(console + 'check = { skill = "comtech" }\n', crew=("ana", "ben")))
    use = event("used", who=ANA, thing=Noun("things", "console"))

    def opening(*entries):
        return Storyteller(Narrator(language, game), game).tell(entries)[0].text

    assert opening(use).startswith(told)
    assert opening(use, roll(BEN)).startswith("Ben ")


@pytest.mark.parametrize(("language", "echo"), [("en", "The sound comes again"), ("es", "El ruido se repite")])
def test_a_sound_is_not_described_twice_running(language, echo):
    def heard(sound, distance):
        return event("heard", 2, "cue", sound=sound, toward=place("spine"), distance=distance, own="")

    assert echo in story(heard("shots", "near"), heard("shots", "here"), language=language)
    assert echo not in story(heard("scream", "near"), heard("shots", "here"), language=language)


@pytest.mark.parametrize("language", ["en", "es"])
def test_sounds_in_a_row_from_one_place_name_it_once(language):
    assert story(sound("shots", "hold", "near"), sound("scream", "hold", "near"), language=language).count("hold") == 1


def test_a_body_that_is_first_seen_is_one_of_its_kind():
    body = event("sighted", 2, who=(BEAST,), zone=place("hold"), status="dead")
    assert story(body) == "A beast lies dead in the hold."
    assert story(event("hid", who=BEAST), body).endswith(" lies dead in the hold.")
    assert "A beast" not in story(event("hid", who=BEAST), body)


def sound(kind, zone, distance, step=2):
    return event("heard", step, "cue", sound=kind, toward=place(zone), distance=distance, own="")


@pytest.mark.parametrize("kind", ["steps", "creature", "machine", "duct"])
def test_of_footfalls_that_come_nearer_only_the_last_is_told(kind):
    far, near = sound(kind, "hold", "far"), sound("creature", "spine", "near", 3)
    assert story(far, near) == story(near)
    assert story(near, far) != story(far)
    assert story(sound("shots", "hold", "far"), near) != story(near)


def test_a_noise_that_the_author_has_described_is_not_told_again():
    said = event("said", 2, text=Prose({"": "The tank bursts."}))
    assert story(said, sound("blast", "hold", "near")) == "The tank bursts."
    assert "hold" in story(said, sound("blast", "hold", "near", 3))


def test_a_tip_hides_neither_who_does_a_job_nor_the_roll_that_a_question_is_about():
    given = event("objective-given", 1, "tip", text=Prose({"": "Go down."}))
    use, tip = event("used", 2, who=ANA, thing=Noun("things", "console")), event("advised", 2, "tip", text="Careful.")
    lines = teller().tell([given, use, tip, roll(BEN, 2)])
    assert [line.kind for line in lines[:3]] == ["objective-given", "used", "rolled"]
    assert lines[1].text.startswith("Ben ")


@pytest.mark.parametrize("language", ["en", "es"])
def test_someone_who_is_disarmed_does_not_shrug_it_off(language):
    disarmed = event("disarmed", who=BEN, item=PISTOL)
    assert story(event("unharmed", who=BEN), disarmed, language=language) == story(disarmed, language=language)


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


def test_nobody_thinks_again_and_then_walks_on():
    def told(who):
        return story(event("reconsidered", who=ANA), event("moved", 2, who=(who,), zone=place("spine"), manner="walk"))

    assert ["thinks again" in told(who) for who in (ANA, BEN)] == [False, True]


@pytest.mark.parametrize(
    "job",
    [
        event("used", who=ANA, thing=Noun("things", "console")),
        event("asked", tone="speech", who=ANA, target=BEAST, topic=Prose({"": "Why?"})),
        event("applied", who=ANA, item=Noun("items", "key")),
    ],
)
def test_a_job_that_a_companion_loses_to_panic_is_said_to_be_abandoned(job):
    text = " ".join(line.text for line in teller().tell([job, roll(BEN), event("unnerved", 1, "mechanics", who=BEN)]))
    assert "the attempt is abandoned" in text
    assert "Ben, Aim: one success." in text


def test_what_a_companion_does_in_answer_to_a_command_is_told_however_long_the_turn():
    story = teller()
    story.tell([event("said", step, text=Prose({"": f"Drip {step}."})) for step in range(8)])
    calmed = event("calmed", 9, who=BEN, target=ANA, outcome="steady")
    assert any("Ben" in line.text for line in story.tell([roll(BEN, 9), calmed]))


def test_a_players_success_that_is_lost_to_panic_is_marked_under_its_dice():
    lines = teller().tell([roll(ANA), event("unnerved", 1, "mechanics", who=ANA)])
    assert [line.text for line in lines] == ["Ana, Aim: one success.", "Ana: the roll is lost to panic."]


def test_a_step_that_was_never_given_is_not_reported_done():
    way, step = Prose({"": "Send the tutor."}), Prose({"": "Go to the school."})
    offered, done = event("way-offered", 2, "tip", text=way), event("objective-done", 2, "good", text=step)
    assert [line.kind for line in teller().tell([offered, done])] == ["way-offered"]
    assert teller().tell([event("step-given", 1, "tip", text=step), offered, done])[-1].kind == "objective-done"


def test_a_trail_that_a_companion_finds_alone_is_told_with_its_zone():
    def told(who):
        trail = event("sign-found", 1, "cue", kind="smear", toward=place("hold"), age="fresh", own="")
        return story(event("moved", who=(who,), zone=place("spine"), manner="run"), trail)

    assert told(BEN).endswith("In the spine, a fresh trail leads toward the hold.")
    assert "A clear smear leads" in told(ANA)


def test_story_points_for_several_are_one_figure():
    (line,) = teller().tell([event("story-point-won", 1, "good", who=who) for who in (ANA, BEN)])
    assert line.text == "Story Points +1 for Ana and Ben."


def test_a_topic_is_raised_by_whoever_rolls_for_it():
    asked = event("asked", 1, "speech", who=ANA, target=BEAST, topic=Prose({"": '"Move."'}))
    assert story(asked, roll(BEN)) == 'Ben, to the beast: "Move."'
    assert story(asked, roll(BEAST), roll(BEN)) == 'Ben, to the beast: "Move."'
    assert story(asked, roll(ANA)) == 'Ana, to the beast: "Move."'


def test_those_whom_the_story_moves_with_a_player_get_no_sentence_of_their_own():
    def told(zone):
        moves = [
            event("moved", who=(who,), zone=place(to), manner="forced") for who, to in ((ANA, "hold"), (BEN, zone))
        ]
        return story(event("said", text=Prose({"": "You fall."})), *moves)

    assert told("hold") == "You fall."
    assert "Ben" in told("spine")


def test_one_of_the_crew_is_not_described_when_they_are_seen_as_an_enemy():
    def told(who):
        seen = event("sighted", who=who, zone=place("hold"), status="down")
        return story(seen, event("described", text=Prose({"": "Tall."})))

    assert ["Tall." in told(who) for who in (BEN, BEAST)] == [False, True]


def test_a_roll_goes_under_the_sentence_of_its_own_step():
    said, sweep = event("said", 1, text=Prose({"": "It is late."})), event("ping", 2, "cue", who=ANA, zones=())
    assert [line.kind for line in teller().tell([said, roll(ANA, 2), sweep])] == ["said", "ping", "rolled"]


def test_a_companions_roll_that_the_player_was_asked_about_is_shown():
    def kinds(*reply):
        storyteller = teller()
        storyteller.tell([event("waited", who=BEN)])
        return [line.kind for line in storyteller.tell(reply)]

    assert kinds(roll(BEN), event("hid", who=BEN)) == ["hid", "rolled"]
    assert kinds(roll(BEN, 2), event("hid", 2, who=BEN)) == ["hid"]
    assert kinds(event("hid", who=BEN), roll(BEN), event("waited", who=BEN)) == ["hid"]


def test_a_companion_who_stands_in_for_a_fallen_player_is_told_as_a_player():
    play = Play(ship(crew=("ana", "ben")), players=[["ana"]])
    assert play.game.journal[-1].played == ("ana",)
    with play.editing() as world:
        knock_out(world, world.actors["ana"])
    assert play.pick("wait").game.journal[-1].played == ("ana", "ben")


def test_in_the_second_person_a_new_character_is_taken_over_by_name():
    assert "Ana" in story(event("took-over", who=ANA), person="second")


def test_the_end_of_a_fight_that_the_reader_knew_nothing_of_is_not_told():
    end = [event("round-began", 2, "heading", round=11), event("fight-ended", 3, how="lost")]
    assert [line.kind for line in teller().tell(end)] == []
    assert [line.kind for line in teller().tell([event("peril-began", 1, "heading"), *end])][-1] == "fight-ended"


def test_a_hunter_that_has_searched_elsewhere_turns_before_it_finds_any_of_the_party():
    search = event("place-searched", who=ANA, hunter=BEAST, place="at the far end")
    assert "turns to go" in story(search, event("caught-hiding", who=BEAST, target=BEN))


def test_nobody_thinks_again_and_then_does_the_job():
    use = event("used", 2, who=ANA, thing=Noun("things", "console"))
    assert story(event("reconsidered", who=ANA), use) == story(use)


def test_the_dead_are_not_described_as_if_alive():
    seen = event("sighted", who=(BEAST,), zone=place("hold"), status="dead")
    assert "Tall." not in story(seen, event("described", text=Prose({"": "Tall."})))


def test_a_walk_that_ends_where_it_began_comes_back():
    seen = event("sighted", who=(BEAST,), zone=place("hold"), status="hostile")
    walk = [event("moved", 2, who=(BEAST,), zone=place(zone), manner="walk") for zone in ("spine", "hold")]
    assert story(seen, *walk).endswith("as far as the spine, and comes back to the hold.")


def test_the_damage_of_a_volley_is_under_the_volley():
    hits = [fire(who, step, "hit", who=BEAST, body="creature", damage=1) for who, step in ((BEN, 2), (CY, 3))]
    lines = teller(crew=("ana", "ben", "cy")).tell([event("hid", who=ANA), roll(ANA), *hits[0], *hits[1]])
    assert [line.kind for line in lines] == ["hid", "rolled", "fired", "figures"]


def test_the_damage_of_a_volley_stays_under_it_when_another_shot_opens_a_paragraph():
    hits = [fire(who, step, "hit", who=BEAST, body="creature", damage=1) for who, step in ((BEN, 1), (CY, 2), (ANA, 4))]
    lines = teller(crew=("ana", "ben", "cy")).tell(
        [*hits[0], *hits[1], event("hid", 3, who=ANA), roll(ANA, 3), *hits[2]]
    )
    assert [line.text for line in lines if line.kind == "figures"] == ["The beast: 2 damage.", "The beast: 1 damage."]


@pytest.mark.parametrize(
    ("language", "label", "told"),
    [
        ("en", "Ring the bell", "to ring the bell."),
        ("en", "Cover Father Imre with a cloth", "to cover Father Imre with a cloth."),
        ("en", "Slide down the chain: quick, but loud", "to slide down the chain."),
        ("en", "Docking at the pier", "the console."),
        ("es", "Contárselo todo al puerto", "contárselo todo al puerto."),
    ],
)
@pytest.mark.parametrize("played", [("ana",), ("ana", "ben")])
def test_a_label_that_opens_with_a_verb_is_told_to_the_seat_that_chose_it(language, label, told, played):
    game = load_text(ship(CONSOLE.replace("Vent the hold", label), crew=("ana", "ben")))
    use = replace(event("used", who=ANA, thing=Noun("things", "console")), played=played)
    assert Storyteller(Narrator(language, game), game).tell([use])[0].text.endswith(told)


def test_a_fight_is_not_said_to_be_over_as_another_enemy_comes_into_sight():
    over, seen = (
        event("fight-ended", how="won"),
        event("sighted", 2, who=(BEAST,), zone=place("hold"), status="hostile"),
    )
    began = event("fight-began", 0, "heading")
    assert story(began, over)
    assert story(began, over, seen) == story(began, seen)


def test_an_enemy_that_is_about_to_find_them_is_not_said_to_pay_no_heed():
    heedless = event("paid-no-heed", who=BEAST, mood="leaving")
    found = event("discovered", 2, who=(ANA,), watcher=BEAST, when="")
    assert "no heed" in story(heedless)
    assert "no heed" not in story(heedless, found)


def test_an_arrival_is_not_heard_coming_and_then_seen_to_come():
    heard = event("sound-moved", how="come", toward=place("hold"))
    assert "something" in story(heard)
    assert "something" not in story(heard, event("walked-in", 2, who=(BEAST,), origin=place("hold")))


def test_nobody_is_left_behind_who_then_follows():
    left, crawl = event("left-behind", who=(BEN,)), event("moved", 2, who=(BEN,), zone=place("spine"), manner="crawl")
    assert "left behind" in story(left)
    assert story(left, crawl) == story(crawl)


def test_a_peril_that_fells_everyone_is_not_a_fight_lost():
    fall, end = event("hid", who=(ANA,)), event("fight-ended", 2, how="lost")
    assert story(event("peril-began", tone="heading"), fall, end).endswith("Nobody there is left standing.")
    assert "standing" not in story(event("fight-began", tone="heading"), fall, end)


def test_nobody_dives_for_a_cover_that_they_are_already_behind():
    cover = {"place": "at the far end", "how": "waiting", "zone": place("hold"), "others": 0}
    search = event("hid-from-hunter", 2, who=ANA, hunter=BEAST, **cover)
    assert "just has time" in story(search)
    assert "keeps down at the far end" in story(event("hid", who=(ANA,)), search)


def test_a_job_with_an_item_is_shared_by_its_bearer_and_whoever_rolls():
    use = event("applied", who=ANA, item=PISTOL)
    assert story(use, roll(BEN)).startswith("Ana and Ben ")
    assert story(use, roll(ANA)) == story(use)
