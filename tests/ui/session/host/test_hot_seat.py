from engine.game.game import Game
from engine.loading.loader import load
from engine.narration import story_of
from tests.ui.outpost import begin, outpost, refusal, say
from ui.session import Session

NO_RADIO = "\n[rules]\nradio = false\n"


def on_show(session):
    """All that a front end can put on the screen."""
    agendas = [session.narrator.say(agenda.text) for agenda in session.view.agendas]
    return "\n".join([*(line.text for line in session.log), *agendas])


def past_the_agendas():
    """Both seats have read their agendas, and the first is to play Turn 2 with everyone watching."""
    session = begin(players=2)
    for _ in range(2):
        session.take_over()
        say(session, "wait")
    return session


def test_nothing_private_shows_until_its_seat_has_taken_over():
    session = begin(players=2)
    assert (session.hand_over, session.ask) == ("p1", None)
    assert "marmalade" not in on_show(session)
    assert "has to take the keyboard" in refusal(session, "wait")
    session.take_over()
    assert "marmalade" in on_show(session)


def test_a_seats_secret_and_its_typing_stay_out_of_the_next_seats_sight():
    session = begin(players=2)
    session.take_over()
    refusal(session, "whisper marmalade")
    say(session, "save marmalade", "objectives", "wait")
    assert (session.seat, session.hand_over) == ("p1", "p2")
    session.take_over()
    assert "zeppelin" in on_show(session)
    assert "marmalade" not in on_show(session) + say(session, "recap") + "".join(session.history)


def test_the_keyboard_passes_by_itself_while_all_is_public_and_old_secrets_are_put_away():
    session = past_the_agendas()
    for seat in ("p1", "p2", "p1"):
        assert (session.seat, session.hand_over) == (seat, None)
        assert "marmalade" not in on_show(session)
        assert "zeppelin" not in on_show(session)
        say(session, "objectives", "wait")


def test_asking_for_ones_agenda_sends_the_others_away_first():
    session = past_the_agendas()
    assert "marmalade" not in say(session, "agenda")
    assert session.hand_over == "p1"
    session.take_over()
    assert "marmalade" in say(session)


def test_the_recap_holds_what_was_done_while_the_seat_looked_away_and_nothing_twice():
    session = begin(players=2)
    session.take_over()
    say(session, "take flare then wait")
    session.take_over()
    assert "Brandt takes the signal flare." in say(session)
    assert say(session, "drop lamp") == "Osei puts down a hand lamp."
    assert not session.alone
    assert "Osei puts down" not in say(session, "wait")
    assert session.seat == "p1"


def test_a_part_of_the_crew_is_not_called_the_group_in_front_of_other_players():
    for players, who in ((1, "The group"), (3, "Quiroga's group")):
        session = Session.around(Game.new(load("dead-weight"), seed=1, players=players), "en")
        session.command("go:landing")
        assert story_of(session.log[session.fresh :])[0].startswith(who)


def test_hand_overs_can_be_switched_off():
    session = begin(players=2)
    session.do("hand-overs", "off")
    assert "zeppelin" in say(session, "wait")
    assert (session.seat, session.hand_over) == ("p2", None)


def test_a_party_split_with_no_radio_hands_over_every_time():
    session = begin(outpost(NO_RADIO), players=2)
    session.take_over()
    say(session, "go east", "go north")
    for seat in ("p2", "p1", "p2"):
        assert session.hand_over == seat
        session.take_over()
        assert ("cook" in on_show(session)) == (seat == "p1")
        say(session, "wait")


def test_a_chain_does_not_run_on_into_the_next_seats_go():
    session = past_the_agendas()
    say(session, "wait then drop lamp")
    assert session.ask.seat == "p2"
    assert "drop:hand-lamp" in [choice.id for choice in session.ask.choices]


def test_a_resumed_game_does_not_open_on_a_secret():
    with begin(players=2) as session:
        session.take_over()
        say(session, "take flare")
    assert "marmalade" not in on_show(Session.resume(session.path))


def test_a_player_joins_is_given_their_agenda_in_private_and_leaves():
    session = begin()
    assert "Player 2 now plays Osei." in say(session, "new player medic")
    assert "marmalade" not in on_show(session)
    say(session, "wait")
    assert session.hand_over == "p2"
    session.take_over()
    assert "zeppelin" in say(session)
    say(session, "autopilot")
    session.take_over()
    assert [mate.id for mate in session.view.crew if mate.played] == ["chief"]
    assert session.ask.seat == "p1"


def test_the_last_player_cannot_leave_and_nobody_joins_twice():
    session = begin()
    assert refusal(session, "autopilot")
    assert "has a player already" in refusal(session, "new player Brandt")
    assert "Name one of the crew" in refusal(session, "new player Smith")


def test_what_everyone_has_read_together_is_not_told_again_to_each():
    session = begin(players=2)
    assert "The relay has gone quiet." in say(session)
    for secret in ("marmalade", "zeppelin"):
        session.take_over()
        assert secret in say(session).splitlines()[0]
        say(session, "wait")


def test_a_secret_leaves_the_screen_once_its_owner_has_acted():
    session = begin(players=2)
    session.take_over()
    say(session, "look")
    assert "marmalade" in on_show(session)
    say(session, "take flare")
    assert (session.seat, session.hand_over) == ("p1", None)
    assert "marmalade" not in on_show(session)


def test_pasted_lines_are_a_chain_and_so_stop_at_the_next_seats_go():
    session = past_the_agendas()
    assert "Brandt puts down a hand lamp." in say(session, "drop lamp\nwait\ndrop lamp\n")
    assert "drop:hand-lamp" in [choice.id for choice in session.ask.choices]
