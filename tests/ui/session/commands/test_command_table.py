import pytest

from engine.core.ids import LANGUAGES
from engine.manuals.chapters import manual
from engine.parser.lexicon import lexicon_of
from tests.ui.outpost import WIN, begin, carried, outpost, refusal, say, to_a_fight
from ui.session import Session
from ui.session.commands.command_table import HANDLERS
from ui.settings import load_settings

ASKING = ("look", "exits", "map", "tracker", "inventory", "status", "sheet", "objectives", "agenda", "journal")
ASKING += ("options", "more", "recap", "help", "why", "rules", "saves", "seats", "settings", "always")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("fighting", [False, True])
def test_asking_changes_nothing(language, fighting):
    session = to_a_fight(begin(language=language)) if fighting else begin(language=language)
    lexicon, before = lexicon_of(session.narrator.catalogue), (session.game.progress, session.ask.id)
    for name in ASKING:
        assert say(session, lexicon.spellings(f"command-{name}")[0]), name
    assert (session.game.progress, session.ask.id) == before


def test_rules_lists_the_manual_of_the_game_under_way_and_gives_an_entry():
    session, rule = begin(), manual("2d20", "en").rules[0]
    assert rule.slug in say(session, "rules")
    assert rule.text[0] in say(session, f"rules {rule.title}")
    assert "wombats" in refusal(session, "rules wombats")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_has_words_and_every_word_a_command(language):
    assert set(lexicon_of(begin(language=language).narrator.catalogue).ids("command-")) == {*HANDLERS, "again"}


def test_a_front_end_that_draws_a_screen_is_told_to_and_nothing_is_logged():
    session = begin()
    length = len(session.log)
    assert session.command("show me the map", screens=["map"]).screen == "map"
    assert len(session.log) == length


def test_a_menu_has_nine_choices_at_most_and_always_a_way_to_wait():
    ask = begin().ask
    assert len(ask.menu) == 9
    assert ask.menu[-1].id == "wait"
    assert [*ask.menu, *(choice for _, group in ask.more for choice in group)] == list(ask.choices)
    assert [choice.number for choice in ask.choices] == list(range(1, len(ask.choices) + 1))


def test_long_groups_are_folded_until_asked_for():
    session = begin()
    assert "Tell Osei" not in say(session, "more")
    assert 'Orders: type "options orders"' in say(session)
    assert "Tell Osei" in say(session, "options orders")
    assert "Drop" not in say(session)
    assert all(choice.label in say(session, "options") for choice in session.ask.choices[::9])


def test_a_menu_keeps_every_exit():
    spokes = "".join(f'[zones.z{n}]\nname = "bay {n}"\n[[borders]]\nbetween = ["dock", "z{n}"]\n' for n in range(5))
    assert sum(choice.verb == "go" for choice in begin(outpost(spokes)).ask.menu) == 6


def test_every_blip_is_also_stated_in_words():
    session = begin(outpost('\n[things.fan]\nname = "fan"\nzone = "plant"\nmoving = true\n'))
    say(session, "ping")
    assert [blip.zone for blip in session.view.blips] == ["plant"]
    for command in ("map", "tracker"):
        assert "Blip in the power plant: 2 zones away, east, this Turn." in say(session, command)


def test_why_gives_the_working_of_the_latest_roll():
    session = begin()
    assert say(session, "why") == "There is no roll to explain yet."
    assert "Reason 9 + Science 2" in say(session, "ping", "look", "why")


def test_the_language_changes_mid_game_for_the_whole_log_and_is_saved():
    with begin() as session:
        say(session, "look", "language español")
        assert session.log[0].text == "El repetidor ha enmudecido."
        assert session.ask.menu[0].label == "Ir al pasillo central"
    assert Session.resume(session.path).language == "es"
    assert say(begin(language="es"), "idioma en") == "The game is now in English."


def test_settings_are_set_in_words_and_persist():
    session = begin()
    say(session, "set theme green", "set hand-over off")
    assert (load_settings().theme, load_settings().hand_over, session.hand_overs) == ("green", False, False)
    assert "To change one" in refusal(session, "set theme plaid")


class TestUndo:
    def test_takes_back_choices_that_revealed_nothing(self):
        session = begin()
        start = session.game.progress
        say(session, "take flare", "osei, wait here", "undo")
        assert "flare" in carried(session)
        assert say(session, "undo") == "Taken back: Take the signal flare"
        assert session.game.progress == start
        assert session.ask.id == 5

    @pytest.mark.parametrize("command", ["ping", "go east", "open the door", "x notice", "wait", "hide", "search"])
    def test_stops_at_a_roll_a_discovery_or_the_end_of_the_turn(self, command):
        session = begin()
        say(session, "take flare", command)
        if command == "open the door":
            say(session, "peek")
        assert "nothing to take back" in refusal(session, "undo")

    def test_survives_a_reload(self):
        with begin() as session:
            say(session, "take flare")
        session = Session.resume(session.path)
        say(session, "undo")
        assert "flare" not in carried(session)


class TestTravel:
    def test_crosses_known_zones_and_turns_in_one_command(self):
        session = begin()
        say(session, "go east", "go east", "use breaker", "go to the dock")
        assert (session.view.zone, session.view.turn) == ("dock", 4)

    KNOWN = '\n[triggers.plan]\non = "started"\nrepeat = "once"\ndo = [{ reveal = ["corridor", "plant"] }]\n'

    def on_entering_the_corridor(self, effect):
        return f'{self.KNOWN}[triggers.t]\non = "entered"\nzone = "corridor"\nrepeat = "once"\ndo = [{effect}]\n'

    def test_goes_on_through_a_new_zone_with_only_something_to_read(self):
        session = begin(outpost(self.on_entering_the_corridor('{ say = "Bang." }')))
        assert "Bang." in say(session, "go to the power plant")
        assert session.view.zone == "plant"

    def test_pauses_for_a_discovery_and_goes_on_when_told(self):
        box = '[things.box]\nname = "box"\nzone = "corridor"\ncontains = ["flare"]\n'
        session = begin(outpost(self.KNOWN + box))
        assert 'Type "again" to keep going' in say(session, "go to the power plant")
        assert session.view.zone == "corridor"
        say(session, "again")
        assert session.view.zone == "plant"

    def test_pauses_for_a_sound_just_ahead(self):
        session = begin(outpost(self.on_entering_the_corridor('{ noise = "loud", zone = "plant" }')))
        say(session, "go to the power plant")
        assert session.view.zone == "corridor"

    def test_goes_up_to_a_barred_door_and_says_why_it_stops(self):
        session = begin()
        assert "is sealed" in say(session, "go east", "go east", "go to the shuttle")
        assert session.view.zone == "dock"


class TestStandingAnswers:
    def roll_prompt(self):
        session = begin()
        say(session, "go east", "wait", "force the hatch")
        assert "roll" in [choice.id for choice in session.ask.choices]
        return session

    def test_answer_a_kind_of_question_from_then_on(self):
        session = self.roll_prompt()
        for mate in session.view.crew:
            session.game.queue_dice(mate.id, 19, 19)
        say(session, "always roll")
        while session.ask.kind != "turn":
            session.pick(session.ask.choices[-1].id)
        assert "As always: Roll" in say(session, "force the hatch")

    def test_can_be_withdrawn(self):
        session = self.roll_prompt()
        say(session, "always auto")
        assert len(session.standing) == 1
        say(session, "ask me")
        assert session.standing == {}

    def test_are_only_for_follow_up_questions(self):
        assert "follow-up" in refusal(begin(), "always wait")


class TestCheckpoints:
    def test_the_games_own_go_by_spanish_names_in_spanish(self):
        session = begin(language="es")
        assert "«acto 1»" in say(session, "ve al pasillo", "partidas")
        assert "Elige otro" in refusal(session, "guardar acto 1")
        say(session, "cargar acto 1")
        assert session.view.zone == "dock"
        say(session, "cargar anterior")
        assert session.view.zone == "corridor"

    def test_a_named_save_comes_back_with_its_log_and_loading_loses_nothing(self):
        session = begin()
        say(session, "take flare", "save Before The Door")
        there = session.game.progress
        say(session, "go east", "go north")
        later = session.game.progress
        say(session, "load before the door")
        assert session.game.progress == there
        assert not any("galley" in line.text for line in session.log)
        say(session, "load previous")
        assert session.game.progress == later

    def test_a_name_may_be_a_small_word(self):
        session = begin()
        say(session, "save one", "go east", "load one")
        assert session.view.zone == "dock"

    def test_each_act_has_one(self):
        session = begin()
        say(session, *WIN)
        assert session.ending.id == "away"
        assert [point.name for point in session.checkpoints] == ["act 1", "act 2"]
        say(session, "load act 2")
        assert (session.ending, session.view.zone, session.view.act) == (None, "plant", 2)

    def test_the_games_own_names_cannot_be_saved_over(self):
        assert "keeps the name" in refusal(begin(), "save Act 1")
        assert "Nothing is saved as" in refusal(begin(), "load lunch")

    def test_a_restart_begins_again_with_other_dice(self):
        session = begin()
        start = session.game.progress
        assert "The relay has gone quiet." in say(session, "go east", "restart")
        assert (session.view.zone, session.view.turn) == ("dock", 1)
        assert session.game.progress != start

    @pytest.mark.parametrize("command", ["undo", "save here", "load act 1", "saves", "restart"])
    def test_one_life_has_no_way_back(self, command):
        session = begin(one_life=True)
        say(session, "take flare")
        assert "one-life" in refusal(session, command)
        assert session.checkpoints == []


class TestDebrief:
    def test_waits_for_the_end(self):
        assert "has to wait" in refusal(begin(), "debrief")

    def test_shows_what_was_hidden(self):
        session = begin()
        say(session, *WIN)
        debrief = session.debrief()
        assert (debrief.ending.outcome, debrief.text) == ("win", "The clamps let go.")
        assert {(one.who.id, one.zone) for one in debrief.frames[0].positions if not one.crew} == {
            ("cook", "galley"),
            ("digger", "pit"),
        }
        assert "Osei's agenda, not followed: Hide the zeppelin." in say(session, "debrief")

    def test_an_export_keeps_marks_as_text_and_overwrites_nothing(self, tmp_path):
        session = begin(outpost(intro=("The relay has gone quiet.", "<b>[x](y)</b> *a*\\n1. b")))
        (tmp_path / "story.md").write_text("mine")
        story = session.export(tmp_path / "story.md").read_text()
        assert "\\<b\\>\\[x\\](y)\\</b\\> \\*a\\*\n1\\. b" in story
        assert "zeppelin" not in story
        assert (tmp_path / "story.md").read_text() == "mine"
        assert "no such file or folder" in refusal(session, f"export {tmp_path}/missing/story.md")


def test_the_replay_does_not_pass_off_the_last_state_of_a_door_for_its_state_throughout():
    session = begin()
    say(session, *WIN)
    assert {border.state for border in session.debrief().borders} == {""}
