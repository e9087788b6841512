from tests.ships import foe, ship

SAFE = """
[things.safe]
name = "safe"
zone = "berth"
keypad = { code = "417", known_when = "read('note')" }
contains = ["medkit"]
failure = [{ say = "Buzz." }]

[things.desk]
name = "desk"
zone = "berth"
quick = true

[logs.note]
thing = "desk"
title = "Note"
text = "It is 417."
"""
LEVER = '[things.lever]\nname = "lever"\nzone = "spine"\ntext = "Red."\nsuccess = [{ say = "Clunk." }]\n'


def test_the_right_code_opens_a_container(start):
    play = start(ship(SAFE)).pick("use:safe", "key:4", "key:1", "key:7")
    assert "take:medkit" in play.options
    assert play.refusal("use:safe") == "That has been done already."


def test_a_wrong_code_can_be_tried_again(start):
    play = start(ship(SAFE)).pick("use:safe", "key:4", "key:1", "key:1")
    assert "Buzz." in play.text()
    assert "use:safe" in play.options
    assert "take:medkit" not in play.options


def test_a_code_that_the_crew_have_read_is_keyed_in_for_them_and_kept_in_the_journal(start):
    play = start(ship(SAFE)).pick("read:note", "use:safe")
    assert "take:medkit" in play.options
    assert [play.narrator.say(finding.text) for finding in play.view.findings] == ["It is 417."]


def test_using_a_thing_after_moving_takes_the_next_turn(start):
    play = start(ship(LEVER)).pick("go:spine", "use:lever")
    assert play.view.turn == 3
    assert "Turn 2\nAna turns to the lever.\nRed.\nClunk." in play.text()


def test_a_sound_next_door_calls_off_a_planned_job(start):
    play = start(
        ship(LEVER.replace("spine", "mess") + foe("plant", 'route = ["hold"]', behaviour="patrol"), start="spine")
    )
    play.pick("go:mess", "use:lever")
    assert (play.view.turn, "used" in play.kinds()) == (2, False)


def test_a_thing_says_what_it_needs(start):
    play = start(ship(LEVER + 'needs = "medkit"', start="spine"))
    assert play.refusal("use:lever").startswith("That takes a ")


def test_text_varies_with_the_state(start):
    variant = 'text = "Quiet."\nvariants = [{ when = "turn > 1", text = "Louder." }]'
    play = start(ship(zones={"berth": variant}))
    assert play.narrator.say(play.view.here.text) == "Quiet."
    assert play.narrator.say(play.pick("wait").view.here.text) == "Louder."


def test_an_objective_shows_its_place_only_once_that_is_known(start):
    play = start(ship(LEVER + '[objectives.pull]\ntext = "Pull it."\nuse = "lever"'))
    assert [(aim.verb, aim.target, aim.zone) for aim in play.view.objectives] == [("use", "lever", None)]
    assert play.pick("go:spine").view.objectives[0].zone == "spine"
    assert play.pick("use:lever").view.objectives[0].state == "done"


def test_a_tip_comes_once_when_its_option_is_first_offered(start):
    play = start(ship(LEVER + '[tips.pull]\noffered = "use"\ntext = "Try it."'))
    assert play.events("advised") == []
    assert len(play.pick("go:spine", "wait", "wait").events("advised")) == 1


def test_an_act_hands_out_its_own_agendas(start):
    acts = '[acts.one]\ntitle = "One"\n[acts.two]\ntitle = "Two"\n' + LEVER.replace('say = "Clunk."', 'act = "two"')
    agendas = """agenda = [{ act = "one", text = "Walk.", done_when = "visited('spine')" },
        { act = "two", text = "Eat.", done_when = "visited('mess')" }]"""
    play = start(ship(acts, members={"ana": agendas})).pick("go:spine")
    assert [agenda.done for agenda in play.view.agendas] == [True]
    play.pick("use:lever")
    assert (play.view.act, play.narrator.say(play.view.agendas[0].text)) == (2, "Eat.")


def test_a_job_put_off_to_the_next_turn_is_no_secret_from_the_other_seats(start):
    play = start(ship(LEVER, crew=("ana", "ben")), players=2).pick("go:spine", "use:lever")
    assert len(play.events("planned")) == len(play.events("planned", "p2")) == 1
