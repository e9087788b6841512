import pytest

from engine.dialogue.line_choice import best_line
from engine.dialogue.speaker_facts import Situation
from engine.dialogue.temperaments import TEMPERAMENTS
from engine.loading.validating import DraftError
from engine.rulesets.registry import RULESETS
from tests.drafts import bulkhead, save
from tests.engine.dialogue.company import Company, lever
from tests.ships import foe, ship

CLERK = """
[vars]
suspicious = false
[items.manifest]
name = { en = "manifest", es = "manifiesto" }
[items.badge]
name = { en = "badge", es = "placa" }
[npcs.clerk]
name = { en = "clerk", es = "escribiente" }
zone = "berth"
side = "neutral"
gear = ["manifest"]
[npcs.clerk.talk]
hello = "We are closed."
ask."cargo|weight" = { text = "Weighed twice.", again = "As I said.", words.es = "carga|peso", clue = true }
ask.ben = { text = "A nice boy.", variants = [{ when = "suspicious", text = "Your accomplice." }] }
ask.vault = "Never heard of it."
ask.password = { text = "Who told you?", listed = false, do = [{ set = "suspicious", to = true }] }
tell.fire = "Then shut the door."
show.badge = "That is the purser's."
ask_for.manifest = { text = "Sign here.", gives = "manifest", when = "not suspicious" }
fallback = ["I only do the paperwork.", "Ask upstairs."]
"""
COMPUTER = """
[things.computer]
name = { text = "STEWARD", aliases = ["computer"] }
zone = "keel"
talk.anywhere = true
talk.when = "not used('breaker')"
talk.silence = "The speaker is dead."
talk.ask."crew|life signs" = "FIVE."
talk.fallback = ["RESTATE.", "NO DATA."]
"""


def office(**options):
    return Company(CLERK, members={"ana": 'gear = ["badge"]'}, **options)


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize(
    ("language", "line", "answer"),
    [
        ("en", "talk to the clerk", "We are closed."),
        ("en", "ask clerk about the weight of the crates", "Weighed twice."),
        ("en", "clerk, what is the cargo?", "Weighed twice."),
        ("en", "talk to clerk about ben", "A nice boy."),
        ("en", "tell the clerk about the fire", "Then shut the door."),
        ("en", "tell the clerk about the cargo", "Weighed twice."),
        ("en", "show the badge to the clerk", "purser"),
        ("en", "show clerk badge", "purser"),
        ("en", "ask the clerk for the manifest", "Sign here."),
        ("en", "clerk, give me the manifest", "Sign here."),
        ("en", "ask the clerk about the weather", "paperwork"),
        ("es", "habla con el escribiente", "We are closed."),
        ("es", "pregunta al escribiente por la carga", "Weighed twice."),
        ("es", "pregunta por el peso al escribiente", "Weighed twice."),
        ("es", "enséñale la placa al escribiente", "purser"),
        ("es", "pide el manifiesto al escribiente", "Sign here."),
    ],
)
def test_a_line_finds_its_answer_and_takes_no_time(ruleset, language, line, answer):
    company = office(ruleset=ruleset, language=language)
    assert answer in company.type(line)
    assert (company.game.view().turn, company.game.view().moves) == (1, 2)


def test_a_greeting_puts_the_listed_subjects_in_the_menu_until_something_else_is_done():
    company = office()
    company.type("talk to clerk")
    subjects = [id_.removeprefix("say:clerk:") for id_ in company.menu if id_.startswith("say:")]
    assert subjects == ["ask/cargo|weight", "ask/ben", "tell/fire", "show/badge"]
    company.type("ask about cargo")
    assert "say:clerk:ask/ben" in company.menu
    assert "say:clerk:ask/cargo|weight" not in company.menu
    company.type("drop badge")
    assert [id_ for id_ in company.menu if "clerk" in id_] == ["talk:clerk"]


def test_answers_change_with_the_story_and_with_repetition():
    company = office()
    assert "As I said." in company.type("ask clerk about cargo", "ask clerk about weight")
    assert len(company.game.view().findings) == 1
    assert "Your accomplice." in company.type("ask clerk about the password", "ask clerk about ben")
    assert "paperwork" in company.type("ask clerk for the manifest")
    assert not company.actors["ana"].carries("manifest")


def test_an_item_is_handed_over_once():
    company = office()
    company.type("ask clerk for manifest", "ask clerk for manifest")
    assert [gear.kind for gear in company.actors["ana"].gear] == ["badge", "manifest"]
    assert not company.actors["clerk"].gear


def test_a_person_s_fallback_runs_out_and_a_computer_s_starts_again():
    company = Company(CLERK + COMPUTER + lever("breaker", '{ say = "Clunk." }'))
    told = [company.type("ask clerk about soup") for _ in range(3)]
    assert ["paperwork" in told[0], "upstairs" in told[1], "paperwork" in told[2]] == [True, True, False]
    assert ["RESTATE" in company.type("computer, open the pod") for _ in range(3)] == [True, False, True]


def test_a_computer_answers_from_any_zone_while_it_has_power():
    company = Company(COMPUTER + lever("breaker", '{ say = "Clunk." }'))
    assert "FIVE." in company.type("computer, how many life signs are there?")
    told = company.type("use breaker", "ask steward about the crew")
    assert "The speaker is dead." in told
    assert "FIVE." not in told


def test_nobody_answers_from_out_of_sight():
    company = office()
    assert "Weighed" not in company.type("go to spine", "ask clerk about cargo")


def test_a_subject_that_the_crew_have_not_found_is_not_named():
    assert "vault" not in office().type("ask clerk about the vault")


@pytest.mark.parametrize(
    ("line", "occasion"),
    [
        ("talk to ben", "greeted"),
        ("ben, how are you?", "asked-self"),
        ("ben, where did you go?", "asked-self"),
        ("ask ben what to do", "asked-goal"),
        ("ask ben about cy", "asked-crew"),
        ("ben, tell me about cy", "asked-crew"),
        ("ask ben about me", "asked-crew_you"),
        ("ask ben about the spine", "asked-zone_unvisited"),
        ("ask ben about the tracker", "asked-item_mine"),
        ("ask ben about opera", "asked-other"),
        ("ask ben for a cigarette", "asked-for"),
        ("tell ben about cy", "told"),
        ("thanks, ben", "thanked"),
        ("ben, shut up", "insulted"),
        ("apologise to ben", "consoled"),
    ],
)
def test_any_companion_answers_from_the_stock(line, occasion):
    company = Company()
    company.type(line)
    [(who, key)] = company.said()
    assert (who, key.startswith(f"remark_{occasion}_")) == ("ben", True), key


@pytest.mark.parametrize("line", ["ben, dance", "should I ask ben to hide?", "don't talk to ben", "talk to wombat"])
def test_what_is_not_said_to_anyone_gets_no_answer(line):
    company = Company()
    company.type(line)
    assert company.said() == []


def test_a_topic_is_raised_by_its_words():
    topic = '[topics.safe]\nnpc = "clerk"\nlabel = "Insist"\nwords = "combination"\nsuccess = [{ say = "Nine." }]\n'
    assert "Nine." in Company(topic + CLERK).type("ask the clerk about the combination")


@pytest.mark.parametrize(
    ("mistake", "code"),
    [
        ('[remarks.r]\non = "died"\nabout = "bne"\ntext = "Oh."', "unknown-subject"),
        ('[remarks.r]\non = "died"\ntext = "Oh, {abuot}."', "unknown-placeholder"),
        ('[epilogues.e]\ntext = "{you} rests."', "unknown-placeholder"),
        ('[things.t]\nname = "t"\nzone = "berth"\ntalk.ask."|" = "What?"', "no-keyword"),
    ],
)
def test_a_mistake_in_speech_is_an_error(mistake, code):
    with pytest.raises(DraftError, match=code):
        Company(mistake)


def test_check_knows_that_a_thing_can_hand_over_an_item(tmp_path):
    dispenser = """
[items.ticket]
name = "ticket"
[things.dispenser]
name = "dispenser"
zone = "mess"
talk.ask_for.ticket = { text = "Here.", gives = "ticket" }
[objectives.queue]
text = "Get a ticket."
get = "ticket"
"""
    save(tmp_path, ship(dispenser), "scenario.toml")
    assert "ticket" not in bulkhead("check", tmp_path).stdout
    save(tmp_path, ship(dispenser.replace(', gives = "ticket"', "")), "scenario.toml")
    assert "ticket" in bulkhead("check", tmp_path).stdout


@pytest.mark.parametrize("temperament", TEMPERAMENTS)
@pytest.mark.parametrize("side", ["neutral", "hostile"])
@pytest.mark.parametrize("creature", ["true", "false"])
def test_a_companion_has_an_answer_about_any_npc_in_the_room(temperament, side, creature):
    company = Company(
        foe("berth", f'side = "{side}"\ncreature = {creature}'), members={"ben": f'temperament = "{temperament}"'}
    )
    world = company.game.truth
    situation = Situation(world, "p1", world.actors["ben"], world.actors["ana"], world.actors["beast"].noun)
    assert best_line("asked-npc", [situation])


def test_a_question_about_the_listener_does_not_name_them_twice():
    assert Company().type("ask ben about ben").startswith("Ana asks Ben a personal question.")


def test_a_companion_who_has_just_been_greeted_still_answers_from_the_stock():
    company = Company()
    company.type("talk to ben", "ask ben about cy", "talk to ben", "thank ben")
    assert [key.split("_")[1] for _, key in company.said()] == ["greeted", "asked-crew", "greeted", "thanked"]


def test_thanks_in_spanish_are_not_taken_for_a_gift():
    assert Company(language="es").type("dar las gracias a ben").startswith("Ana da las gracias a Ben.")
