"""Deeds behind other players' backs, searches, accusations and going off the air."""

import msgspec
import pytest

from engine.game.shared_screen import table_question, table_view
from engine.rulesets.registry import RULESETS
from engine.world.actors import kill
from engine.world.facts import answer
from tests.harness import Play
from tests.ships import DEADLINE, foe, ship, trigger

CREW = ("ana", "ben", "cy")
STORY = (
    '[items.key]\nname = "key"\n[things.pump]\nname = "pump"\nzone = "berth"\nsuccess = [{ say = "It runs." }]\n'
    + trigger("lay", "started", '{ place = "key", zone = "berth" }')
    + '[tips.one]\ntext = "One."\n[tips.two]\ntext = "Two."\n'
    + DEADLINE
)
BOTH = pytest.mark.parametrize("ruleset", RULESETS)


def table(ruleset="year-zero", extra="", *, players=3, noticing=0.0, **more):
    play = Play(ship(STORY + extra, ruleset=ruleset, crew=CREW, **more), players=players)
    if noticing is not None:
        play.world.rules.chance_of_noticing = lambda *_: noticing
    return play


def known_to_others(play):
    game = play.game
    shared = [option.id for option in table_question(game).options]
    told = [entry.phrase for entry in game.journal if {"p2", "p3"} & {*entry.audience} or entry.tone == "tip"]
    return msgspec.json.encode([game.view("p2"), game.view("p3"), table_view(game), shared, told])


@BOTH
@pytest.mark.parametrize("deed", ["pocket:key", "sabotage:pump"])
def test_a_deed_that_nobody_notices_changes_nothing_for_the_others(ruleset, deed):
    honest, sly = table(ruleset), table(ruleset).pick(deed)
    assert sly.events("did-unseen")
    for pick in ("hide", "hide", "hide", "wait"):
        assert known_to_others(sly) == known_to_others(honest)
        assert sly.pick(pick).options == honest.pick(pick).options or sly.question.seat == "p1"


@BOTH
def test_what_is_hidden_stays_in_the_inventory_that_the_others_see(ruleset):
    honest, sly = table(ruleset), table(ruleset)
    for item in [gear.kind for gear in sly.world.actors["ana"].gear]:
        sly.pick(f"stash:{item}")
        assert not sly.world.actors["ana"].carries(item)
        assert sly.game.view("p2") == honest.game.view("p2")
        assert table_view(sly.game) == table_view(honest.game)
    sly.pick(f"bring-out:{item}")
    assert sorted(gear.name.id for gear in sly.game.view("p2").crew[0].gear) == sorted(
        gear.kind for gear in honest.world.actors["ana"].gear
    )


@BOTH
def test_the_odds_fall_with_each_watcher_and_nobody_alone_is_rolled_for(ruleset):
    play = table(ruleset, noticing=None)
    among_three = play.option("pocket:key").odds().chance
    play.pick("go:spine", "wait")
    assert 0.1 < among_three < play.option("pocket:key").odds().chance < 1
    play.pick("go:spine", "wait")
    assert play.option("pocket:key").odds is None


def test_a_player_who_notices_is_told_in_secret_and_a_companion_speaks_up():
    play = table(players=2, noticing=1.0).pick("pocket:key")
    assert "You catch Ana pocketing the key" in play.text("p2")
    assert "witnessed" not in play.kinds("p1")
    assert "Cy stares at Ana" in play.text("p1")


def test_a_pocketed_item_is_missed_when_someone_reaches_for_it_and_is_useless_until_brought_out():
    play = table().pick("pocket:key")

    def facts():
        return answer(play.world, "has", ("key",)), answer(play.world, "carries", ("ana", "key"))

    assert facts() == (False, True)
    play.pick("hide", "take:key")
    assert play.events("found-missing", "p2")
    assert "take:key" not in play.options
    play.pick("hide", "hide", "bring-out:key")
    assert facts() == (True, True)


def test_a_pocketed_item_is_missed_on_coming_back():
    play = table().pick("pocket:key", "go:spine", "wait", "go:spine", "wait", "go:spine", "go:berth")
    assert play.events("found-missing", "p3")


@BOTH
def test_sabotage_costs_the_next_user_a_turn_and_then_the_thing_works(ruleset):
    play = table(ruleset).pick("sabotage:pump", "hide", "use:pump")
    assert (play.kinds("p2").count("found-tampered"), answer(play.world, "used", ("pump",))) == (1, False)
    assert "It runs." in play.pick("use:pump").text("p3")
    assert answer(play.world, "sabotaged", ("pump",))


def test_a_search_needs_consent_and_an_accusation_a_majority():
    play = table().pick("pocket:key", "hide", "pat-down:ana")
    assert play.question.seat == "p1"
    assert play.pick("no").events("refused-search", "p3")
    play.pick("accuse:ana")
    assert (play.question.seat, play.question.kind) == ("p3", "vote")
    assert "tied" in play.pick("no").text()
    assert play.world.actors["ana"].stash
    play.pick("accuse:ana", "yes")
    assert play.world.actors["cy"].carries("key")
    assert answer(play.world, "accused", ("ana",))


def test_a_search_finds_what_was_hidden():
    play = table().pick("stash:service-pistol", "hide", "pat-down:ana", "yes")
    assert "finds the service pistol" in play.text("p3")


def test_what_is_hidden_falls_with_the_dead_whose_player_takes_a_companion():
    play = table(players=2).pick("stash:service-pistol")
    with play.editing() as world:
        kill(world, world.actors["ana"], "fall")
    assert "service-pistol" in [gear.kind for gear in play.world.floor("berth")]
    assert play.game.plays("p1") == ["cy"]


@BOTH
def test_off_the_air_what_is_done_alone_is_theirs_to_tell(ruleset):
    play = table(ruleset, doors={"store": 'state = "shut"'}).pick("radio-off", "go:spine", "shut:berth", "go:store")

    def charted():
        return {zone.id for zone in play.game.view("p2").zones if zone.known != "named"}

    assert "store" not in charted()
    assert "store" not in play.text("p2")
    play.pick("hide", "hide", "go:spine", "shut:store", "radio-on")
    assert "store" not in charted()
    play.pick("debrief:ben")
    assert "store" in charted()


def test_a_lone_player_is_offered_none_of_it():
    verbs = {option.partition(":")[0] for option in table(players=1).options}
    assert verbs.isdisjoint({"pocket", "stash", "sabotage", "pat-down", "accuse", "radio-off"})


@BOTH
def test_a_player_away_from_a_fight_moves_between_its_rounds(ruleset):
    play = table(ruleset, foe("plant", ruleset=ruleset) + trigger("ambush", "turn-ended", AMBUSH), players=3)
    goes = 0
    while play.question and goes < 2 and play.view.turn < 4:
        question = play.question
        goes += (question.kind, question.seat, bool(play.world.state.fight)) == ("turn", "p2", True)
        picks = [one for one in ("wait", "stay") if one in play.options] or play.options
        play.game.answer(*picks[: question.min])
    assert goes == 2


AMBUSH = '{ move = "plant", who = "ana" }, { fight = "beast" }'


@BOTH
def test_each_watcher_has_two_chances_to_notice_someone_whom_the_crew_have_voted_against(ruleset):
    play = table(ruleset, noticing=0.5)
    assert play.option("pocket:key").odds().chance == 0.5**2
    play.pick("hide", "accuse:ana", "yes")
    assert play.option("pocket:key").odds().chance == 0.5**2  # Cy is not under suspicion
    assert play.pick("hide").question.actor == "ana"
    assert play.option("pocket:key").odds().chance == 0.5**4
