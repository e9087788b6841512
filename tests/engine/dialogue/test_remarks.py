import re
from typing import get_args

import pytest
from msgspec.structs import replace

from engine.core import Entry
from engine.core.ids import LANGUAGES
from engine.core.phrases import Noun, Phrase, Prose, place
from engine.dialogue.line_choice import best_line
from engine.dialogue.memory_recording import agent_upon
from engine.dialogue.remark_occasions import Listener, of_entry
from engine.dialogue.speaker_facts import Situation
from engine.dialogue.stock_lines import limits, stock_lines
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.model.epilogues import Fate
from engine.model.speech import Circumstance, Cue, Occasion
from engine.narration.narrator import Narrator
from engine.rulesets.registry import RULESETS
from engine.rulesets.year_zero.state import PanicState
from engine.rulesets.year_zero.stress.panic_roll_and_spread import Panicked
from engine.story.speech_manner import spoken
from engine.text.catalogues import catalogue
from engine.world.actors import kill
from engine.world.memories import remember
from engine.world.noise import remember_sound
from engine.world.state import Status
from tests.contract.games import answers, hunt
from tests.engine.dialogue.company import DEATH, Company, brawl, lever
from tests.ships import foe, ship, trigger


def test_every_stock_line_has_known_criteria_and_every_occasion_has_lines():
    lines = {occasion: stock_lines("remark", occasion) for occasion in get_args(Occasion)}
    assert all(lines.values())
    every = [line for some in lines.values() for line in some]
    assert len(every) == sum(key.startswith("remark_") for key in catalogue("en").sources)
    assert {one for line in every for one in line.given} <= set(get_args(Circumstance))
    assert {line.cue for line in every} == {None, *get_args(Cue)}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("kind", "occasions"), [("remark", Occasion), ("epilogue", Fate)])
def test_every_stock_line_reads_with_the_variables_that_it_is_given(language, kind, occasions):
    narrator = Narrator(language, load_text(ship()))
    ana, others = Noun("actors", "ana"), {"zone": place("hold"), "goal": Prose({"": "Go."})}
    for line in (line for occasion in get_args(occasions) for line in stock_lines(kind, occasion)):
        always = ("who", "you", "about") if kind == "remark" else ("who", "zone")
        text = narrator.say(Phrase(line.key, {name: others.get(name, ana) for name in (*always, *line.variables)}))
        assert re.fullmatch(r"[¡¿]?[A-ZÁÉÍ][^{}]*[.!?…]", text), text


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("seed", range(3))
def test_speech_changes_nothing_else_and_no_line_is_said_twice(ruleset, seed):
    talking, silent = (
        Game.new(load_text(hunt(ruleset, extra)), seed=seed) for extra in ("", "[speech]\nstock = false\n")
    )
    for picks in answers(talking, "careful", seed):
        talking.answer(*picks)
        silent.answer(*picks)
    assert [one.phrase for one in talking.journal if one.phrase.key != "spoke"] == [
        one.phrase for one in silent.journal
    ]
    said = [one.phrase.args["text"].key for one in talking.journal if one.phrase.key == "spoke"]
    assert 0 < len(said) == len(set(said))


def test_small_talk_waits_for_silence():
    company = Company(crew=("ana", "ben"))
    turns = []
    for turn in range(2, 12):
        before = len(company.said())
        company.type("wait")
        turns += [turn] * (len(company.said()) - before)
    assert turns == [3, 9]


def test_a_buddy_grieves_and_remembers():
    company = Company(DEATH, members={"ben": 'buddy = "cy"'})
    company.type("use axe")
    assert re.match("remark_died_(buddy|last-two)", company.said()[0][1])
    assert ("lost", "cy") in company.memories("ben")
    company.type("ask ben about cy")
    assert company.said()[-1] == ("ben", "remark_asked-crew_dead_buddy_1")


def test_the_scenario_s_most_specific_remark_is_said_with_its_replies():
    remarks = """
[remarks.any]
on = "arrived"
text = "Somewhere new."
[remarks.this]
on = "arrived"
about = "spine"
speaker = "ben"
text = "{you}, this is {about}."
replies = [{ speaker = "cy", text = "We know." }, { speaker = "ana", text = "Never." }]
"""
    told = Company(remarks).type("go to spine")
    assert re.findall(r'(?m)^(\w+): "(.*)"', told) == [("Ben", "Ana, this is the spine."), ("Cy", "We know.")]


@pytest.mark.parametrize("ruleset", RULESETS)
def test_one_who_is_left_helpless_remembers_who_left(ruleset):
    company = Company(ruleset=ruleset, crew=("ana", "cy"))
    with company.game.editing() as world:
        world.actors["cy"].status = Status.DOWN
    company.game.answer("go:spine")
    assert ("was-abandoned", "ana") in company.memories("cy")
    assert ("abandoned", "cy") in company.memories("ana")


def test_one_who_is_carried_off_has_abandoned_nobody():
    company = Company(lever("a", '{ move = "spine", who = "ana" }'), crew=("ana", "cy"))
    with company.game.editing() as world:
        world.actors["cy"].status = Status.DOWN
    company.type("use a")
    assert company.game.truth.actors["ana"].zone == "spine"
    assert ("was-abandoned", "ana") not in company.memories("cy")


def test_a_grudge_from_before_the_game_colours_answers():
    company = Company(members={"ben": 'memories = [{ what = "was-abandoned", about = "ana" }]'})
    company.type("thank ben")
    assert company.said() == [("ben", "remark_thanked_resents-you_1")]


def test_a_companion_lies_about_an_errand_and_never_tells_the_agenda():
    agenda = 'agenda = { text = "Find the zibeline.", reach = "spine", done_when = "visited(\'spine\')" }'
    company = Company(members={"ben": agenda})
    told = company.type("wait", "wait", "wait", "ben, where did you go?")
    keys = [key for who, key in company.said() if who == "ben"]
    assert keys[0].startswith("remark_errand_leaving")
    assert keys[-1].startswith("remark_asked-errand")
    assert "zibeline" not in told


def test_a_seat_hears_no_remark_on_what_it_was_not_told():
    remark = '[rules]\nradio = false\n[remarks.r]\non = "arrived"\ntext = "Here we are."\n'
    company = Company(remark, players=2)
    company.game.answer("go:spine")
    assert [who for who, _ in company.said("p1")] == ["cy"]
    assert company.said("p2") == []


def test_a_companion_who_is_catatonic_makes_no_remark():
    company = Company(DEATH, members={"ben": 'buddy = "cy"'})
    with company.game.editing() as world:
        world.rules.ctx.sheet(world.actors["ben"]).panic = PanicState(15, "catatonic", turn=1)
    company.type("use axe")
    assert ("lost", "cy") in company.memories("ben")
    assert company.said() == []


def test_every_limit_names_a_circumstance_and_some_line():
    keys = [f"{key}_" for key in catalogue("en").sources]
    for table in (limits().only, limits().never):
        assert table.keys() <= {*get_args(Circumstance), "others-out"}
        starts = [start for some in table.values() for start in some]
        assert [start for start in starts if not any(key.startswith(f"{start}_") for key in keys)] == []


def test_a_line_is_kept_to_its_limits():
    line = next(one for one in stock_lines("remark", "danger") if one.key == "remark_danger_1")
    assert [line.fits(given, "wry") for given in ({"heard"}, set(), {"heard", "facing"})] == [True, False, False]


def test_small_talk_stops_for_three_turns_after_a_death():
    remarks = '[speech]\nstock = false\n[remarks.idle]\non = "quiet"\ntext = "Nice day."\n'
    company = Company(DEATH + remarks)
    company.type("use axe", "go to spine")
    while not company.said():
        company.type("wait")
    assert company.game.truth.state.turn == 5
    company = Company(DEATH + remarks + 'given = "grieving"\n')
    company.type("use axe", "go to spine", "wait", "wait")
    assert (company.game.truth.state.turn, len(company.said())) == (3, 1)


def posted(extra="", **options):
    """With Ben out of Ana's sight."""
    company = Company(extra, **options)
    with company.game.editing() as world:
        world.actors["ben"].zone = world.actors["ben"].post = "hold"
    return company


def test_a_companion_who_is_elsewhere_makes_no_remark_and_answers_by_radio():
    company = posted(DEATH)
    company.type("use axe")
    assert company.said() == []
    company.type("thank ben")
    assert company.session.log[-1].text.startswith('Ben, by radio: "')


def test_a_companion_in_hiding_whispers():
    company = Company(language="es")
    company.type("esconderse", "hablar con ben")
    assert company.session.log[-1].text.startswith("Ben, en un susurro: «")


def test_a_companion_who_is_catatonic_gives_no_answer_and_says_no_line_of_the_story():
    company = Company(lever("bell", '{ say = "Ding.", speaker = "ben" }'))
    with company.game.editing() as world:
        world.rules.ctx.sheet(world.actors["ben"]).panic = PanicState(15, "catatonic", turn=1)
    assert "No answer comes from Ben." in company.type("thank ben", "use bell")
    assert company.said() == []


@pytest.mark.parametrize(("zone", "is_blamed"), [("berth", True), ("spine", False)])
def test_nobody_is_blamed_for_one_who_was_left_and_later_died_elsewhere(zone, is_blamed):
    company = Company(DEATH)
    with company.game.editing() as world:
        remember(world, world.actors["ana"], "abandoned", "cy", zone)
    company.type("use axe")
    world = company.game.truth
    assert (
        "blames-you" in Situation(world, "p1", world.actors["ben"], world.actors["ana"]).circumstances()
    ) == is_blamed


def test_a_death_in_a_fight_gets_a_cry_and_is_spoken_of_when_the_fight_is_over():
    death = trigger("cy", "turn-ended", '{ injury = "beheaded", who = "cy" }')
    end = trigger("end", "turn-ended", '{ remove = "thug" }', 'when = "turn == 2"')
    members = {"ben": 'lines.died = ["Poor Cy."]'}
    company = brawl("year-zero", "[rules]\nrounds_per_turn = 1\n" + death + end, members=members)
    for picks in answers(company.game, "careful", 1):
        company.game.answer(*picks)
        if not company.game.truth.state.fight:
            break
    told = [company.narrator.line(one).text for one in company.game.journal if one.phrase.key == "spoke"]
    assert [key.startswith("remark_died_fight") for _, key in company.said() if "died" in key] == [True]
    assert told[-1] == 'Ben: "Poor Cy."'


def test_one_who_was_left_by_several_reproaches_only_the_player():
    company = Company(crew=("ben", "ana", "cy"))
    with company.game.editing() as world:
        for leaver in ("ana", "ben"):
            remember(world, world.actors["cy"], "was-abandoned", leaver)
    company.type("wait", "wait")
    lines = [one.phrase.args["text"] for one in company.game.journal if one.phrase.key == "spoke"]
    assert [one.args["about"].id for one in lines if one.key.startswith("remark_reunited")] == ["ben"]


@pytest.mark.parametrize(("speaker", "is_said"), [("beast", False), ("cy", True)])
def test_no_small_talk_opens_the_turn_after_an_npc_has_spoken(speaker, is_said):
    remark = '[speech]\nstock = false\n[remarks.r]\non = "danger"\ntext = "Hush."\n'
    bell = lever("bell", f'{{ say = "Ding.", speaker = "{speaker}" }}')
    company = Company(remark + bell + foe("hold", 'side = "neutral"'))
    with company.game.editing() as world:
        remember_sound(world, "p1", "spine")
    assert ("Hush." in company.type("use bell", "wait")) == is_said


@pytest.mark.parametrize(("turns_ago", "is_mourning"), [(3, True), (4, False)])
def test_a_fall_stops_small_talk_even_once_they_are_up_again(turns_ago, is_mourning):
    company = Company()
    with company.game.editing() as world:
        remember(world, world.actors["cy"], "downed")
        world.state.turn += turns_ago
        given = Situation(world, "p1", world.actors["ben"], world.actors["ana"]).circumstances()
    assert ("mourning" in given) == is_mourning


def test_short_form_lines_wait_until_there_are_several_to_hear_them():
    options = {"members": {"cy": 'lines.quiet = ["Listen, all of you."]'}}
    assert "all of you" in Company(**options).type("wait", "wait")
    assert "all of you" not in posted(**options).type("wait", "wait")
    assert "all of you" in Company(crew=("ana", "cy"), **options).type("wait", "wait")


@pytest.mark.parametrize(("effect", "is_said"), [('{ reveal = ["hold"] }', True), ('{ say = "He is dead." }', False)])
def test_no_stock_line_greets_an_objective_that_the_author_has_told(effect, is_said):
    company = Company(lever("bell", effect) + '[objectives.ring]\ntext = "Ring."\nuse = "bell"\noptional = true\n')
    with company.game.editing() as world:
        world.state.turn += 3
    company.type("use bell")
    assert any(key.startswith("remark_progress") for _, key in company.said()) == is_said


@pytest.mark.parametrize(("zone", "is_familiar"), [("berth", False), (None, True)])
def test_one_who_was_found_aboard_is_not_amazed_by_the_creature(zone, is_familiar):
    company = Company(foe("hold") + '[crew.dee]\nname = "Dee"\n' + (f'zone = "{zone}"\n' if zone else ""))
    with company.game.editing() as world:
        speaker = replace(world.actors["ben"], kind="dee")
        given = Situation(world, "p1", speaker, world.actors["ana"], world.actors["beast"].noun).circumstances()
    assert ("again" in given) == is_familiar


def test_a_companion_beside_the_stand_in_for_a_fallen_player_does_not_use_the_radio():
    company = Company()
    with company.game.editing() as world:
        world.actors["ana"].status = Status.DOWN
        assert spoken(world, world.actors["cy"], Prose({"": "Here."}), ["p1"]).manner == ""
        world.actors["cy"].zone = "hold"
        assert spoken(world, world.actors["cy"], Prose({"": "Here."}), ["p1"]).manner == "radio"


def occasions_of(company, change):
    with company.game.editing() as world:
        mark = len(world.log)
        change(world)
        listener = Listener(world, "p1", world.actors["ana"], world.log[mark:])
        openings = [one for entry in listener.told for one in of_entry(listener, entry)]
        return [(one.occasion, [mate.id for mate in one.speakers]) for one in openings]


def test_nobody_gloats_over_an_enemy_who_dies_of_old_wounds():
    company = Company(foe("berth", "pace = 0"))
    assert occasions_of(company, lambda world: kill(world, world.actors["beast"], "wounds")) == []


def test_one_who_has_just_panicked_does_not_tell_another_to_get_a_grip():
    def panic(*ids):
        def change(world):
            for id_ in ids:
                world.emit(Panicked(world.actors[id_].noun, "twitch", 1, 1))

        return occasions_of(Company(), change)[0]

    assert (panic("ana"), panic("ana", "ben")) == (("panicked", ["ben", "cy"]), ("panicked", ["cy"]))


def test_no_stock_line_comes_between_a_question_and_its_answer():
    topic = '[topics.hello]\nnpc = "beast"\nlabel = "Hello."\n[objectives.greet]\ntext = "Greet."\nask = "hello"\n'
    company = Company(foe("berth", 'side = "neutral"\npace = 0') + topic + "optional = true\n")
    with company.game.editing() as world:
        world.state.turn += 4
    company.game.answer("ask:hello")
    assert company.game.truth.state.story.objectives["greet"] == "done"
    assert not any(key.startswith("remark_progress") for _, key in company.said())


@pytest.mark.parametrize(("shooters", "is_sorry"), [(["ben"], True), (["ana"], False), (["ben", "ana"], False)])
def test_one_who_has_shot_a_friend_does_not_speak_like_a_bystander(shooters, is_sorry):
    company = Company()
    with company.game.editing() as world:
        for shooter in shooters:
            remember(world, world.actors["cy"], "downed", shooter)
        situation = Situation(world, "p1", world.actors["ben"], world.actors["ana"], world.actors["cy"].noun)
        lines = [best_line(occasion, [situation]) for occasion in ("downed", "relief")]
    keys = [line and line.key for line in lines]
    assert (keys == ["remark_downed_at-fault_1", "remark_relief_ashamed_1"]) == is_sorry


def test_a_wild_shot_is_put_down_to_whoever_fired_it():
    world = Company().game.truth
    ben, cy = world.actors["ben"], world.actors["cy"]
    entry = Entry(Phrase("also-hit", {"who": cy.noun, "attacker": ben.noun}), ("p1",), "danger")
    assert [agent_upon(world, one, [entry]) for one in (cy, ben)] == [ben, None]


@pytest.mark.parametrize(("zone", "criers"), [("spine", ["ben"]), ("hold", [])])
def test_only_those_who_see_a_death_in_a_fight_cry_out(zone, criers):
    company = brawl("year-zero")
    with company.game.editing() as world:
        world.actors["ben"].zone, world.actors["cy"].zone = "spine", zone
        kill(world, world.actors["cy"], "thug")
        died = next(entry for entry in reversed(world.log) if entry.phrase.key == "died")
        (opening,) = of_entry(Listener(world, "p1", world.actors["ana"], [died]), died)
    assert [mate.id for mate in opening.speakers] == criers
