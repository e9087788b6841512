import pytest
from hypothesis import given, strategies as st

from engine.core.errors import BulkheadError
from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.loader import load, load_text
from engine.parser.intents import Travel
from engine.parser.lexicon import lexicon_of
from tests.ui.fuzzing import assert_no_fault, examples
from tests.ui.outpost import carried, outpost, refusal, say, to_a_fight
from tests.ui.parsing import understand
from tests.ui.phrasings.situations import HAULER, TO_HOLD, Situation, adventure, playing_from, reach
from ui.session import Session


def sit(language="en", adventure=None):
    return Session.around(Game.new(adventure or outpost(), seed=1), language)


@pytest.mark.parametrize(
    ("before", "command", "reason"),
    [
        ([], "go to the shuttle", "The way to the shuttle is sealed"),
        ([], "go to the kitchen", 'goes by "kitchen". You could try: "Go to the main corridor"'),
        ([], "go to control room", 'goes by "control"'),
        ([], "go to the dock", "This is the shuttle dock."),
        ([], "north", "There is no way north from here."),
        ([], "go west", "There is no way west from here."),
        ([], "back", "There is no way back"),
        ([], "frobnicate", '"frobnicate" means nothing here'),
        (
            [],
            "juggle the flare",
            '"juggle" is not something that can be done here. You could try: "Take the signal flare"',
        ),
        ([], "take the scanner", "Brandt already has the scanner."),
        ([], "take the locker", "The arms locker cannot be carried."),
        ([], "drop the flare", "Brandt is not carrying the signal flare."),
        ([], "shut the door to the corridor", "is shut already"),
        ([], "weld", "There is no way to weld here and now."),
        ([], "don't hide", "Then nothing is done."),
        ([], "osei, weld the door", "Osei cannot be told that just now."),
        ([], "give the sidearm to the cook", 'goes by "cook"'),
        ([], "99", "No option has that number"),
        ([], "0", "No option has that number"),
        ([], "", "Type what to do"),
        ([], "again", "no command to repeat"),
        ([], "go " * 200, "too long"),
        (["go east"], "open the vault", 'It takes the keycard. You could try: "Force the hatch'),
        (["go east"], "take the flare", "The signal flare is not here."),
        (["go east", "go north"], "shut the door to the dock", "no way straight from here"),
        (["use locker"], "hide", "Type the digits"),
        (["send osei"], "hide", "There is a question to answer first."),
    ],
)
def test_what_cannot_be_done_is_explained_and_costs_nothing(before, command, reason):
    session = sit()
    for step in before:
        session.command(step)
    assert reason in refusal(session, command)


@pytest.mark.parametrize(
    ("language", "command", "reason"),
    [
        ("en", "ping", "Nobody here is carrying a motion tracker."),
        ("es", "usa el detector", "Aquí nadie lleva un detector de movimiento."),
    ],
)
def test_a_newcomers_first_words_are_refused_for_what_they_mean(language, command, reason):
    assert refusal(sit(language, load("cold-start")), command) == reason


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("fighting", [False, True])
def test_every_option_is_reached_by_its_number_its_id_and_its_label(language, fighting):
    session = sit(language)
    if fighting:
        to_a_fight(session)
    for choice in session.ask.choices:
        for text in (str(choice.number), choice.id, choice.label, choice.label.upper()):
            assert understand(session, text).each == ((choice.id,),), text


def test_the_menu_is_numbered_without_gaps_and_ends_with_what_can_be_done_anywhere():
    crowded, sparse = sit(), sit(adventure=load("cold-start"))
    assert [choice.id for choice in crowded.ask.menu[-4:]] == ["search", "hide", "ping", "wait"]
    assert [choice.id for choice in sparse.ask.menu[-3:]] == ["search", "hide", "wait"]
    choices = sparse.ask.choices
    assert [choice.number for choice in choices] == list(range(1, len(choices) + 1))
    assert understand(sparse, str(len(sparse.ask.menu) + 1)).each == ((sparse.ask.more[0][1][0].id,),)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_verb_on_offer_has_words_to_type(language):
    session = sit(language)
    verbs = {choice.verb for choice in (*session.ask.choices, *to_a_fight(session).ask.choices)}
    assert [verb for verb in verbs if f"verb-{verb}" not in session.narrator.catalogue] == []


@pytest.mark.parametrize("at", [0, 1])
def test_each_choice_between_namesakes_is_accepted_and_picks_a_different_thing(at):
    offered = say(sit(), "take the keycard").splitlines()[1:]
    number, label = offered[at].split(". ")
    for reply in (number, label, ["the first one", "second"][at], ["red", "the blue one"][at]):
        session = sit()
        say(session, "take the keycard", reply)
        assert carried(session)[3:] == [["red-key", "blue-key"][at]], reply


@pytest.mark.parametrize(
    ("changes", "labels"),
    [
        ({}, ["Take the keycard (red)", "Take the keycard (blue)"]),
        ({"text": ("It is blue.", "It is red.")}, ["Take the keycard (the first)", "Take the keycard (the second)"]),
        (
            {"name": ('en = "shuttle", ', 'en = "main corridor", '), "lock": ('opens_when = "power"', "")},
            ["Go to the main corridor (east)", "Go to the main corridor (south)"],
        ),
    ],
)
def test_namesakes_are_told_apart_by_their_looks_their_direction_or_their_order(changes, labels):
    session = sit(adventure=outpost(**changes))
    ids = {choice.label: choice.id for choice in session.ask.choices}
    assert [understand(session, label).each for label in labels] == [((ids[label],),) for label in labels]


def test_a_question_about_things_with_no_number_of_their_own_numbers_them():
    session = sit()
    offered = say(session, "x keycard").splitlines()
    assert say(session, offered[2].split(".")[0]) == "It is blue."


@pytest.mark.parametrize("command", ["shoot", "attack", "fire the pistol", "kill him"])
def test_nobody_attacks_a_friend_without_naming_them(command):
    session = Session.around(Game.new(adventure(HAULER), seed=1), "en")
    session.command("sato, wait here")
    assert "at Sato" not in refusal(session, command)
    assert understand(session, "shoot sato").each == (("snipe:medic",),)


def test_take_all_only_picks_things_up():
    shaken = '[triggers.shaken]\non = "started"\nrepeat = "once"\ndo = [{ stress = 3 }]\n'
    session = sit(adventure=load_text(HAULER.read_text("utf-8") + shaken))
    say(session, "go east", "go north", "take sedatives")
    assert "dose" in [choice.verb for choice in session.ask.choices]
    assert refusal(session, "take all")


@pytest.mark.parametrize(("language", "order"), [("en", "everyone, wait here"), ("es", "esperad todos aquí")])
def test_an_order_to_everyone_goes_to_each_companion(language, order):
    assert understand(sit(language), order).each == (("stay:medic",), ("stay:guard",))


def test_a_topic_typed_word_for_word_wins_over_the_verb_that_it_opens_with():
    session = sit(adventure=outpost(topic=("What was that noise?", "Hand over the sidearm")))
    say(session, "go east", "go north")
    assert understand(session, "hand over the sidearm").each == (("ask:noise",),)


def test_it_is_also_what_was_last_picked_from_the_menu():
    session = sit()
    session.pick("take:flare")
    assert understand(session, "drop it").each == (("drop:flare",),)


def test_an_action_typed_at_a_question_of_swapping_keeps_the_order():
    game = reach(Situation(HAULER, TO_HOLD, "swap"))
    session = Session.around(game, "en")
    assert "question to answer first" in refusal(session, "xyzzy")
    twin = Session.around(Game.resume(game.adventure, game.progress, game.journal), "en")
    say(session, "aim")
    say(twin, "keep then aim")
    assert session.game.progress == twin.game.progress
    assert session.ask.kind != "swap"


def test_a_word_of_a_zones_name_does_not_also_name_a_companion():
    session = sit(adventure=outpost(zone=('"main corridor"', '"medic\'s corridor"')))
    for command in ("go to medic's corridor", "go to the medic"):
        assert understand(session, command).each == (("go:corridor",),)


def test_what_only_the_description_mentions_can_be_looked_at():
    assert say(sit(), "look at the clamps") == "A closer look shows nothing more."


def test_a_new_command_drops_the_question():
    session = sit()
    say(session, "take the keycard", "take the flare")
    assert carried(session)[3:] == ["flare"]


@pytest.mark.parametrize(
    ("chain", "steps"),
    [
        ("take flare then go east then ping", ["take flare", "go east", "ping"]),
        ("open the door and go east. wait; z", ["open the door", "go east", "wait", "z"]),
        ("drop the lamp, the scanner and the sidearm", ["drop lamp", "drop scanner", "drop sidearm"]),
        ("take flare, look and then drop it", ["take flare", "look", "drop flare"]),
        ("use locker then 44 then 71", ["use locker", "4", "4", "7", "1"]),
    ],
)
def test_a_chain_equals_its_steps_typed_singly(chain, steps):
    chained, singly = sit(), sit()
    say(chained, chain)
    say(singly, *steps)
    assert (chained.game.progress, chained.game.journal) == (singly.game.progress, singly.game.journal)
    assert chained.ask.id == singly.ask.id


def test_a_chain_stops_at_the_first_step_that_fails_and_says_why():
    session = sit()
    assert "The rest was not done. The way to the shuttle" in say(session, "take flare then go south then go east")
    assert (session.view.zone, carried(session)[-1]) == ("dock", "flare")


@pytest.mark.parametrize(
    ("language", "commands", "gear"),
    [
        ("en", ["take all"], ["sidearm", "scanner", "hand-lamp", "red-key", "blue-key", "flare"]),
        ("en", ["drop everything but the scanner"], ["scanner"]),
        ("en", ["x the scanner", "drop it"], ["sidearm", "hand-lamp"]),
        ("es", ["suelta todo menos el escáner"], ["scanner"]),
        ("es", ["examina el escaner", "suéltalo"], ["sidearm", "hand-lamp"]),
    ],
)
def test_all_and_it(language, commands, gear):
    session = sit(language)
    say(session, *commands)
    assert carried(session) == gear


def test_again_repeats_the_option_and_not_its_number():
    session = sit()
    wait = next(choice.number for choice in session.ask.choices if choice.id == "wait")
    say(session, "take all", "undo", str(wait), "g")
    assert session.view.turn == 3


@pytest.mark.parametrize("point", ["norte", "oeste", "ve al oeste"])
def test_a_point_of_the_compass_is_never_a_slip_for_another_word(point):
    session = sit("es", outpost(note=("tablón de anuncios", "nota")))
    assert "no hay paso" in refusal(session, point)


def test_back_leads_where_the_crew_came_from():
    session = sit()
    say(session, "go east", "go north", "go back")
    assert session.view.zone == "corridor"


def test_a_companion_is_sent_somewhere_in_one_sentence():
    session = sit()
    say(session, "medic, go to the corridor")
    assert (session.ask.kind, session.view.crew[1].post) == ("turn", "corridor")


@pytest.mark.parametrize(
    ("language", "order", "picks"),
    [
        ("en", "osei, guard the door", ["post:medic"]),
        ("en", "osei, use the locker", ["assign:medic", "use:locker"]),
        ("en", "tell osei to help ruiz", ["lend:medic", "aid:guard"]),
        ("es", "osei, vigila la puerta", ["post:medic"]),
        ("es", "dile a osei que use el armero", ["assign:medic", "use:locker"]),
        ("es", "osei, ayuda a ruiz", ["lend:medic", "aid:guard"]),
    ],
)
def test_a_companion_is_given_a_job_in_one_sentence(language, order, picks):
    typed, picked = sit(language), sit(language)
    for session in (typed, picked):
        session.pick("stay:guard")
    typed.command(order)
    for id_ in picks:
        picked.pick(id_)
    assert typed.game.progress == picked.game.progress


@pytest.mark.parametrize(
    "commands",
    [
        ["use locker", "4471"],
        ["use the locker 4471"],
        ["use locker", "type 4 4 7 1"],
        ["4471"],
        ["enter 4471"],
        ["type 4471 on the keypad"],
    ],
)
def test_digits_at_a_keypad_are_its_code(commands):
    assert "It is empty." in say(sit(), *commands)


def test_help_at_a_keypad_says_how_to_key_a_code():
    assert say(sit(), "use locker", "help").startswith("Type the digits")


def test_completions_are_whole_commands_that_work():
    session = sit()
    assert session.complete("go to the m") == ["go to the main corridor"]
    assert "grab signal flare" in session.complete("gra")
    assert session.complete("inv")[0] == "inventory"
    assert "ir al pasillo central" in sit("es").complete("ir pas")
    for line in session.complete("t"):
        understand(session, line)


def test_nothing_typed_or_completed_depends_on_what_is_hidden():
    moved = outpost(digger=('zone = "pit"\nbehaviour', 'zone = "vault"\nbehaviour'))
    probes = ["x burrower", "attack the burrower", "go to the ore pit", "burower", "go vault", "undo"]

    def answers(session):
        return [refusal(session, probe) for probe in probes], [session.complete(letter) for letter in "abgo"]

    assert answers(sit()) == answers(sit(adventure=moved))
    assert refusal(sit(), "x burrower").replace("burrower", "wombat") == refusal(sit(), "x wombat")


@pytest.mark.parametrize("language", LANGUAGES)
@examples(15)
@given(data=st.data(), situation=st.sampled_from(["dock", "mess", "galley", "push", "melee", "momentum"]))
def test_any_typed_line_is_carried_out_or_refused_in_words(language, data, situation):
    session = playing_from(situation, language)
    lexicon = lexicon_of(session.narrator.catalogue)
    kinds = ("verb-", "command-", "order-", "pointer-", "parser-all", "parser-it", "parser-then", "parser-tell")
    words = [
        word
        for kind in (*kinds, "parser-asking")
        for id_ in lexicon.ids(kind)
        for word in lexicon.spellings(kind + id_)
    ]
    words = [word for word in words if word not in lexicon.spellings("command-export")]
    shown = [word for choice in session.ask.choices for word in (choice.id, *choice.label.split())]
    marks = ["1", "12", "4471", "٣", "²", ",", ";", ".", "?", ":", "no", "and", "y"]
    part = st.sampled_from(words) | st.sampled_from(shown) | st.sampled_from(marks) | st.text(max_size=6)
    for line in data.draw(st.lists(st.lists(part, max_size=6).map(" ".join), min_size=5, max_size=5)):
        session.complete(line)
        try:
            told = say(session, line)
        except BulkheadError as error:
            told = session.narrator.say(error.phrase)
        assert not set(told) & set("\x1b\x07\r")
        assert_no_fault()


def test_going_to_a_place_named_after_a_companion_sends_nobody():
    session = Session.around(Game.new(load("dead-weight"), seed=1), "en")
    assert understand(session, "go to the sexton's shop") in [Travel(goal.zone) for goal in session.view.objectives]
    assert "Objective: Go to the sexton's shop" in refusal(session, "grab tracker")


def test_again_goes_on_with_a_journey_after_a_free_action():
    session = Session.around(Game.new(load("cold-start"), seed=1), "en")
    assert '"again"' in say(session, "go to the pump room")
    before = session.view.zone
    say(session, "look", "switch on the lamp", "again")
    assert session.view.zone != before


def test_running_through_a_shut_door_opens_it_first():
    session = Session.around(reach(Situation(HAULER, TO_HOLD, "action", "shut:spine")), "en")
    session.pick("shut:spine")
    assert understand(session, "run to the corridor").each == (("open:spine",), ("go:spine",))


def test_a_way_into_foul_air_says_so_and_can_still_be_typed():
    text = HAULER.read_text("utf-8").replace("[zones.bridge]\n", "[zones.bridge]\nhazards = { foul_air = true }\n")
    session = sit(adventure=load_text(text))
    assert "Go to the bridge (risk: suffocation)" in [choice.label for choice in session.ask.menu]
    assert understand(session, "go north").each == (("go:bridge",),)
