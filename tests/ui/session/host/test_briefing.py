"""Dead Weight for three. With seed 7, Lund is the synthetic."""

import pytest

from engine.authoring.testing.state_editing import stage
from engine.loading.loader import load_text
from engine.model import effects as fx
from tests.contract.games import adventure
from tests.ships import ship, trigger
from tests.ui.outpost import begin, outpost, refusal, say
from ui.session.host.hot_seat import TURNS_BETWEEN_COVERS

SYNTHETIC = {"en": "synthetic", "es": "sintétic"}


def three(language="en", players=3):
    return begin(adventure("dead-weight"), language=language, seed=7, players=players)


def direct(session, *effects):
    stage(session.game, effects)
    session._live.moved_on()


def to_open_turn(session, seat):
    """Everyone reads what they are given and waits, until this seat is asked with the screen uncovered."""
    covers = []
    while session.hand_over or session.alone or session.seat != seat:
        if session.hand_over:
            covers.append(session.hand_over)
            session.take_over()
        else:
            session.pick("wait")
    return covers


def in_act_two(language="en"):
    session = three(language)
    direct(session, fx.BeginAct(act="wake"))
    to_open_turn(session, "p3")
    assert session.game.truth.state.story.vars["assessor"] == "lund"
    return session


def meters(session, actor):
    return {meter.id: meter.value for mate in session.view.crew if mate.id == actor for meter in mate.sheet.meters}


@pytest.mark.parametrize("language", SYNTHETIC)
def test_the_synthetic_is_named_only_under_her_own_cover(language):
    session, word = in_act_two(language), SYNTHETIC[language]
    commands = ("status", "sheet", "options", "recap") if language == "en" else ("estado", "ficha", "opciones")
    said = "\n".join(say(session, command) for command in commands)
    assert word not in said + session.export().read_text("utf-8")
    assert "unmask" not in [choice.id for choice in session.ask.choices]
    session.command("agenda")
    session.take_over()
    assert word in say(session)


def test_an_open_screen_answers_the_synthetic_as_it_would_a_human():
    synthetic, human = in_act_two(), in_act_two()
    with human.game.editing() as table:
        table.rules.ctx.sheet(table.actors["lund"]).secret = False
    human._live.moved_on()
    for line in ("stop pretending to be human", "unmask", "should i stop pretending?", "always unmask"):
        assert refusal(synthetic, line) == refusal(human, line)
    assert synthetic.complete("st") == human.complete("st")


def test_the_synthetic_can_drop_the_pretence_under_a_cover():
    session = in_act_two()
    session.command("agenda")
    session.take_over()
    assert "Stop pretending to be human" in say(session)
    session.command("stop pretending to be human")
    assert "unmasked" in [line.kind for line in session.log]
    assert not session.alone


def certificates_taken():
    session = three()
    direct(session, fx.Move(move="tally", who="lund"))
    to_open_turn(session, "p3")
    session.command("take certificates")
    return session


def test_following_an_agenda_brings_no_cover_and_is_confirmed_at_the_next_one():
    session = certificates_taken()
    assert "lund/0" in session.game.truth.state.story.agendas_done
    assert session.hand_over is None
    session.command("undo")
    assert not session.game.truth.state.story.agendas_done
    session.command("take certificates")
    while session.hand_over != "p3":
        session.take_over()
        session.pick("wait")
    assert session.view.turn == 1 + TURNS_BETWEEN_COVERS
    session.take_over()
    assert say(session).startswith("Agenda followed")


def test_a_story_point_for_an_agenda_shows_only_to_its_owner():
    session = certificates_taken()
    direct(session, fx.BeginAct(act="wake"))
    to_open_turn(session, "p3")
    assert "story-points" not in meters(session, "lund")
    assert "Story Point" not in "".join(line.text for line in session.log)
    session.command("agenda")
    session.take_over()
    assert meters(session, "lund")["story-points"] == 1
    assert "Lund holds one Story Point" in say(session)


def test_only_its_own_seat_gives_up_a_character():
    session = three()
    to_open_turn(session, "p1")
    assert "Only the player of Lund" in refusal(session, "autopilot lund")
    assert "has a player already" in refusal(session, "new player lund")
    assert session.game.plays("p3") == ["lund"]


@pytest.mark.parametrize("players", [1, 3])
def test_a_borrowed_character_keeps_their_secrets(players):
    session = three(players=players)
    session.take_over()
    session.command("take control of rahimi")
    with session.game.editing() as table:
        table.state.story.vars["assessor"] = "rahimi"
    direct(session, fx.BeginAct(act="wake"))
    session.take_over()
    session.command("agenda")
    assert [agenda.actor for agenda in session.view.agendas] == ["quiroga"]
    assert "synthetic" not in say(session, "sheet rahimi") + "".join(line.text for line in session.log)


def test_a_newcomer_does_not_inherit_the_log_of_a_player_who_has_left():
    session = three()
    to_open_turn(session, "p3")
    say(session, "autopilot")
    to_open_turn(session, "p1")
    session.command("new player tull")
    session.command("agenda tull")
    session.take_over()
    assert "certificates" not in "".join(line.text for line in session.log)
    assert [agenda.actor for agenda in session.view.agendas] == ["tull"]


def test_what_a_lone_player_read_is_put_away_when_a_friend_joins():
    session = three(players=1)
    with session.game.editing() as table:
        table.state.story.vars["assessor"] = "quiroga"
    direct(session, fx.BeginAct(act="wake"))
    assert "synthetic" in say(session, "sheet")
    session.command("new player tull")
    assert "synthetic" not in "".join(line.text for line in session.log)


def test_an_export_has_what_the_table_knows_even_under_a_cover():
    session = three()
    session.take_over()
    story = session.export().read_text("utf-8")
    assert story.count("Supper is laid") == 1
    assert "forfeits the bond" in say(session)
    assert "forfeits the bond" not in story


def test_what_is_typed_under_a_cover_is_not_in_the_open_history():
    session = three()
    session.take_over()
    refusal(session, "forfeit the bond")
    assert session.history == ["forfeit the bond"]
    session.command("take timer")
    assert not session.history


def test_a_seat_that_follows_another_still_gets_its_cover_when_an_act_begins():
    session = three()
    to_open_turn(session, "p1")
    session.pick("accompany:bako")
    direct(session, fx.BeginAct(act="wake"))
    covers = []
    while session.hand_over:
        covers.append(session.hand_over)
        session.take_over()
    assert covers == ["p1", "p2"]


def test_a_whisper_with_a_public_cause_brings_everyone_a_cover_at_once():
    whisper = trigger("psst", "turn-ended", '{ say = "Psst.", who = "ben" }', 'when = "turn == 2"')
    session = begin(load_text(ship(whisper, crew=("ana", "ben"))), players=2)
    assert to_open_turn(session, "p2") == ["p1", "p2"]
    session.pick("wait")
    assert to_open_turn(session, "p1") == ["p1", "p2"]
    assert session.view.turn == 4


def test_a_scenario_with_no_secrets_has_no_covers():
    session = begin(adventure("cold-start"), players=2)
    assert to_open_turn(session, "p2") == []


def test_with_no_radio_an_uncovered_screen_has_only_the_map_that_all_know():
    session = begin(outpost("\n[rules]\nradio = false\n"), players=2)
    for commands in (["go east", "go north"], ["wait"], ["go south", "go west"], ["wait"], ["wait"]):
        while session.hand_over:
            session.take_over()
        say(session, *commands)
    to_open_turn(session, "p1")
    assert "galley" in [zone.id for zone in session.game.view("p1").zones if zone.known == "visited"]
    assert "galley" not in [zone.id for zone in session.view.zones if zone.known == "visited"]
    assert "cook" not in say(session, "map")
