"""How the 2d20 rule set's blows, rallies and captures are told."""

from functools import cache

import pytest

from engine.core.events import Entry
from engine.core.phrases import Noun, say
from engine.loading.loader import load
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of

QUISPE, TARKHAN, DRAY = (Noun("actors", id_) for id_ in ("quispe", "tarkhan", "dray"))
SIDEARM = Noun("items", "sidearm")


@cache
def mission():
    return load("second-signal")


def story(language, *phrases):
    entries = [Entry(phrase, ("p1",), "danger", 1, 1, "enemy", ("adeyemi",)) for phrase in phrases]
    return " ".join(story_of(Storyteller(Narrator(language, mission()), mission()).tell(entries)))


@pytest.mark.parametrize(("language", "ending"), [("en", "The blow kills her."), ("es", "El golpe mata a Quispe.")])
def test_a_hit_that_kills_is_told_as_the_cause_of_the_death(language, ending):
    told = story(
        language,
        say("punched", who=DRAY, target=QUISPE, lethal=1),
        say("hurt", who=QUISPE, damage=5, resisted=0, stress=0),
        say("died", who=QUISPE),
    )
    assert told.endswith(ending)


@pytest.mark.parametrize(("language", "waking"), [("en", "comes round"), ("es", "vuelve en sí")])
def test_the_stunned_come_round_before_they_fight_on(language, waking):
    stunned = say("injured", who=QUISPE, injury="stunned", nature="person")
    assert waking in story(language, stunned, say("injury-ignored", who=QUISPE)).lower()


def test_a_shot_that_strays_is_not_also_said_to_hit_nothing():
    told = story(
        "en",
        say("fired", who=TARKHAN, target=DRAY, weapon=SIDEARM, lethal=0),
        say("missed", target=DRAY, what="shot"),
        say("also-hit", who=QUISPE, how="astray", attacker=TARKHAN),
        say("hurt", who=QUISPE, damage=2, resisted=0, stress=8),
    )
    assert told == "Tarkhan fires at Dray and hits Quispe instead."


@pytest.mark.parametrize(
    ("lethal", "nature", "is_explained"), [(0, "person", True), (1, "person", False), (0, "crew", False)]
)
def test_a_stun_that_leaves_an_enemy_dying_is_said_not_to_have_been_meant(lethal, nature, is_explained):
    shot = say("fired", who=TARKHAN, target=DRAY, weapon=SIDEARM, lethal=lethal)
    told = story("en", shot, say("injured", who=DRAY, injury="dying", nature=nature))
    assert ("the aim was only to stun" in told) == is_explained


def test_someone_who_is_knocked_down_is_not_first_said_to_keep_going():
    told = story(
        "en",
        say("punched", who=DRAY, target=QUISPE, lethal=0),
        say("hurt", who=QUISPE, damage=5, resisted=0, stress=5),
        say("injury-avoided", who=QUISPE, price=say("cost-complication"), left=0),
        say("knocked-down", who=QUISPE),
    )
    assert told == "Dray throws a punch at Quispe, who is knocked flat."


def test_captives_are_tied_up_in_one_sentence():
    events = [
        phrase
        for mate in (QUISPE, TARKHAN)
        for phrase in (say("taken-captive", who=DRAY, target=mate), say("frisked", who=DRAY, target=mate, found=()))
    ]
    assert story("en", *events) == "Dray binds Quispe and Tarkhan hand and foot."


@pytest.mark.parametrize("attack", ["fired", "threw", "swung", "punched", "countered"])
@pytest.mark.parametrize(("lethal", "is_explained"), [(0, True), (1, False)])
def test_a_stun_that_kills_is_explained(attack, lethal, is_explained):
    blow = say(attack, who=TARKHAN, target=DRAY, weapon=SIDEARM, lethal=lethal)
    assert ("meant to stun" in story("en", blow, say("died", who=DRAY))) == is_explained


@pytest.mark.parametrize(("heavy", "words"), [(0, "Quispe is hurt."), (1, "Quispe is hit hard.")])
def test_only_a_heavy_hit_is_told_as_one_and_none_that_an_author_has_told(heavy, words):
    hurt = say("hurt", who=QUISPE, damage=2 + 4 * heavy, resisted=0, stress=4, heavy=heavy)
    assert story("en", hurt) == words
    assert story("en", say("said", text="The roof falls."), hurt) == "The roof falls."


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("en", "The commotion rouses Quispe and Tarkhan."), ("es", "Quispe y Tarkhan despiertan con el alboroto.")],
)
def test_those_whom_a_new_fight_wakes_are_told_together_and_with_the_reason(language, sentence):
    waking = (say("came-round", who=one, captive=0) for one in (QUISPE, TARKHAN))
    assert story(language, say("fight-began"), *waking).endswith(sentence)


STUNNED = say("injured", who=DRAY, injury="stunned", nature="person")


@pytest.mark.parametrize(
    ("earlier", "status", "words"),
    [
        ([], "hostile", "Dray is in the pump hall."),
        ([STUNNED], "hostile", "has come round, and is in the pump hall."),
        ([STUNNED], "down", "lies still in the pump hall."),
        ([STUNNED, say("injury-ignored", who=DRAY)], "down", "overcome at last by that injury."),
        ([STUNNED, say("came-round", who=DRAY, captive=1)], "yielded", "still tied up."),
        ([STUNNED, say("came-round", who=DRAY, captive=1)], "hostile", "has cut the cords, and is in the pump hall."),
    ],
)
def test_an_enemy_who_is_seen_again_is_told_with_what_has_become_of_them(earlier, status, words):
    seen = say("sighted", who=(DRAY,), zone=Noun("zones", "pumps"), status=status)
    assert story("en", *earlier, seen).endswith(words)


def test_damage_that_is_added_up_says_how_many_hits_it_took():
    hits = [say("hurt", who=DRAY, damage=3, resisted=0, stress=left, heavy=0) for left in (9, 6)]
    entries = [Entry(phrase, ("p1",), "danger", 1, 1, "enemy", ("adeyemi",)) for phrase in hits]
    lines = Storyteller(Narrator("en", mission()), mission()).tell(entries)
    assert lines[-1].text == "Dray: 6 damage in 2 hits (6 Stress left)."


@pytest.mark.parametrize(("earlier", "words"), [([], "shrugs it off."), ([STUNNED], "takes no more harm.")])
def test_the_fallen_do_not_shrug_off_a_hit(earlier, words):
    assert story("en", *earlier, say("unhurt", who=DRAY, thanks_to="")).endswith(words)


@pytest.mark.parametrize(("played", "figures"), [("quispe", ["Quispe: outrolled by Dray."]), ("adeyemi", [])])
def test_a_lost_roll_is_explained_only_if_it_is_shown(played, figures):
    entries = [Entry(say("outdone", who=QUISPE, target=DRAY), ("p1",), "mechanics", 1, 1, "enemy", (played,))]
    assert [line.text for line in Storyteller(Narrator("en", mission()), mission()).tell(entries)] == figures


@pytest.mark.parametrize(("victim", "is_shown"), [(QUISPE, False), (TARKHAN, True)])
def test_the_dead_are_given_no_complication(victim, is_shown):
    trait = Noun("traits", "dazzled")
    gained = say("trait-gained", who=QUISPE, trait=trait, kind="complication", scope="one", tags=(say("tag-melee"),))
    entries = [Entry(one, ("p1",), "danger", 1, 1, "enemy", ("adeyemi",)) for one in (gained, say("died", who=victim))]
    lines = Storyteller(Narrator("en", mission()), mission()).tell(entries)
    assert any("Complication" in line.text for line in lines) == is_shown


def test_a_death_that_comes_with_the_end_of_a_fight_is_told_as_later():
    fight = (say("fight-began"), say("punched", who=QUISPE, target=DRAY, lethal=1), say("fight-ended", how="won"))
    assert story("en", *fight, say("died", who=DRAY)).endswith("Soon afterward, Dray dies.")
