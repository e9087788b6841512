"""Several screens, lost connections, and text that looks like markup."""

from playwright.sync_api import expect

from tests.browser.screens import TELEVISION
from tests.browser.test_playing import assert_shows_its_whole_log, live_game
from tests.ui.net.hosts import hear, hosting, running
from tests.ui.outpost import outpost

MARKUP = "<img src=x onerror=alert(1)><b>&amp;"


def test_the_table_shows_who_is_deciding_and_no_secret_or_control(visit):
    with hosting("dead-weight", players=2) as night:
        phone, table = visit(night.links["p1"]), visit(night.links["table"], TELEVISION)
        expect(phone('#story [data-voice="secret"]').first).to_contain_text("agenda")
        expect(table("#asked")).to_contain_text("Waiting for Player 1")
        expect(table("#crew li").first).to_contain_text("Still deciding")
        expect(table('.choice, #line:visible, [data-voice="secret"]')).to_have_count(0)
        table.check()
        expect(table.open("Journal")).not_to_contain_text("agenda")


def test_an_answer_whose_reply_is_lost_counts_once(visit):
    dropped = []

    def drop_after_the_first_pick(socket):
        host = socket.connect_to_server()

        def pass_on(message):
            if '"pick"' in message and not dropped:
                dropped.append(message)
                host.on_message(lambda _: socket.close())
            host.send(message)

        socket.on_message(pass_on)

    with hosting(players=1) as night:
        phone = visit(night.links["p1"], prepare=lambda page: page.route_web_socket("**", drop_after_the_first_pick))
        phone.tap("wait")
        assert (len(dropped), live_game(night).view().turn) == (1, 2)
        expect(phone("#notice")).to_be_empty()
        assert_shows_its_whole_log(phone, night, "p1")


def test_it_comes_back_by_itself_when_a_killed_host_resumes(visit, tmp_path):
    with running("host", "cold-start", "--port", 0, "--save", tmp_path / "night.json", "--json") as host:
        phone = visit(hear(host)["seats"]["p1"])
        phone.tap("go:lockers")
    expect(phone("#warning")).to_contain_text("Reconnecting")
    phone('.choice[data-id="wait"]').tap()
    with running("host", "--resume", tmp_path / "night.json", "--json"):
        expect(phone(".clock")).to_contain_text("Turn 2")
        expect(phone("#warning")).to_be_empty()
        expect(phone('#story [data-voice="echo"]')).to_have_count(2)


def test_a_page_opened_late_can_read_back_to_the_start(visit):
    with hosting(players=1) as night:
        other = night.open("p1")
        for _ in range(15):
            other.request(command="look")
        phone = visit(night.links["p1"])
        expect(phone("#earlier")).to_be_visible()
        while phone("#earlier").is_visible():
            held = phone("#story .line").count()
            phone("#earlier").tap()
            expect(phone("#story .line")).not_to_have_count(held)
        assert_shows_its_whole_log(phone, night, "p1")


def test_a_withdrawn_or_wrong_link_says_so(visit):
    with hosting(players=1) as night:
        link = night.links["p1"]
        phone = visit(link)
        phone.open("Crew")
        night.host.do("new-link", "p1")
        expect(phone("#refusal")).to_contain_text("withdrawn")
        phone.check()
        expect(visit(link, locale="es")("#refusal")).to_contain_text("enlace")
        phone.page.goto(night.links["p1"])
        expect(phone("#asked")).to_be_visible()


def test_markup_in_a_scenario_stays_text(visit):
    names = {"title": ('"Outpost"', f'"{MARKUP}"'), "room": ('"shuttle dock"', f'"{MARKUP}"')}
    with hosting(outpost(**names, intro=("The relay has gone quiet.", MARKUP)), players=1) as night:
        phone = visit(night.links["p1"])
        expect(phone("#story")).to_contain_text(MARKUP)
        expect(phone("#status h1")).to_have_text(MARKUP)
        expect(phone.open("Map")).to_contain_text(MARKUP)
        expect(phone("img")).to_have_count(0)
        phone.check()


def test_players_name_themselves_speak_and_whisper_each_in_their_own_language(visit):
    def send(screen, field, text):
        screen.page.get_by_label(field).fill(text)
        screen.page.keyboard.press("Enter")
        screen.settle()

    with hosting(players=2) as night:
        one, other, table = visit(night.links["p1"]), visit(night.links["p2"], locale="es"), night.open("table")
        other.open("Hablar")
        send(other, "Tu nombre", "Inés")
        expect(one(".deciding")).to_contain_text("Inés")
        other.open("Hablar")
        send(other, "Lo que dices", MARKUP)
        expect(one("#pages .unread")).to_be_visible()
        one.button("Talk Something new").tap()
        expect(one(".conversation")).to_contain_text(MARKUP)
        one("#page fieldset button").last.tap()
        send(one, "What you say", "Do not trust Sato.")
        expect(one("#story")).to_contain_text(MARKUP)
        expect(other('#story [data-voice="secret"]').last).to_contain_text("Do not trust Sato.")
        assert (MARKUP in table.text, "trust" in table.text) == (True, False)
        expect(other(".conversation")).to_contain_text("Do not trust Sato.")
        expect(other.page.get_by_label("Lo que dices")).to_be_focused()
        send(one, "Your name", "Inés")
        expect(one(".refusal")).to_contain_text("has that name")
        one.check()
        one('#page .choice[data-id^="stash:"]').first.tap()
        expect(one('#story [data-voice="secret"]').last).to_contain_text("out of sight")
        expect(one("#page")).to_be_hidden()
        expect(one("#pages .unread")).to_have_count(0)


def test_a_lone_player_saves_and_loads_from_the_menu(visit):
    with hosting(players=1) as night:
        phone = visit(night.links["p1"])
        phone.open("Menu")
        phone.button("Save, load or restart").tap()
        phone.page.get_by_label("What shall this save be called?").fill(MARKUP[:20])
        phone.button("Save").tap()
        phone.settle()
        phone.tap("wait")
        expect(phone(".clock")).to_contain_text("Turn 2")
        phone.open("Menu")
        phone.button("Save, load or restart").tap()
        expect(phone("#page-title")).to_have_text("Save, load or restart")
        phone.check()
        phone("#page button").filter(has_text=MARKUP[:20]).tap()
        expect(phone(".clock")).to_contain_text("Turn 1")
