"""The close encounter, in both rule sets."""

import pytest

from engine.ai.bots.strategies import BOTS, TRICKS, Habitual
from engine.ai.enemies.hiding_place_search import plan_search, remember_hideouts
from engine.rulesets.registry import RULESETS
from tests.harness import Play
from tests.ships import foe, ship
from tests.ui.outpost import say
from ui.session import Session

pytestmark = pytest.mark.parametrize("ruleset", RULESETS)

LOCKER = {"spine": 'hiding = "inside a locker"'}
FACES = {"year-zero": (6, 2), "2d20": (1, 19)}
"""A die that succeeds, and one that fails with no mishap."""


def meet(ruleset, order=("far-end", "entrance"), zone="spine", habits=(), nature="", crew=("ana", "ben"), **settings):
    """The crew step into the spine, with the beast there or in the mess beyond."""
    beast = foe(zone, nature, ruleset=ruleset, behaviour="hunt", awareness="active")
    play = Play(ship("[director]\nenabled = false\n" + beast, ruleset=ruleset, crew=crew, zones=LOCKER), **settings)
    play.pick("go:spine")
    if play.world.state.encounter:
        with play.editing() as world:
            world.state.encounter.order = list(order)
            world.actors["beast"].mind.memory.habits += habits
    return play


def settle(play, ruleset, pick, *, unseen):
    hit, miss = FACES[ruleset]
    for who in play.world.actors:
        play.dice(who, *[hit if (who == "beast") != unseen else miss] * 40)
    play.pick(pick)
    while play.question.kind not in ("turn", "action", "encounter"):
        play.game.answer(*BOTS["careful"](0).choose(play.question, play.game.view))
    return play


def chance(play, id_):
    return play.option(id_).odds().chance


def test_it_replaces_the_ordinary_menu_and_shows_where_the_hunter_will_look(ruleset):
    play = meet(ruleset)
    assert play.question.kind == "encounter"
    assert {option.verb for option in play.question.options} == {"wait", "creep", "go", "toss", "decoy", "attack"}
    assert "Not yet" in play.refusal("breath")
    assert "Ana is inside a locker. The next look will be at the far end" in play.narrator.say(play.question.text)
    places = [(place.state, place.occupied) for place in play.view.encounter.places]
    assert places == [("unsearched", False), ("unsearched", True), ("unsearched", False), ("next", False)]


def test_the_view_and_the_options_do_not_give_away_its_later_searches(ruleset):
    one, other = (meet(ruleset, ("far-end", later)) for later in ("best", "cover"))
    assert one.view == other.view
    assert [(it.id, it.merit) for it in one.question.options] == [(it.id, it.merit) for it in other.question.options]


def test_a_hunter_next_door_comes_in_to_search(ruleset):
    play = meet(ruleset, zone="mess")
    assert "go:mess" not in play.options
    assert "place-searched" in play.pick("wait").kinds()
    assert play.world.actors["beast"].zone == "spine"


def test_one_that_searches_nothing_is_settled_by_a_single_roll(ruleset):
    assert "encounter-began" not in meet(ruleset, nature="searches = 0").kinds()


@pytest.mark.rule("stealth.encounter", ruleset="year-zero")
@pytest.mark.rule("stealth.encounter", ruleset="2d20")
def test_choices_change_the_odds_of_the_roll(ruleset):
    elsewhere, cornered = meet(ruleset, ["far-end"]), meet(ruleset, ["best"])
    assert chance(elsewhere, "breath") > chance(elsewhere, "wait") > chance(cornered, "wait")
    assert chance(cornered, "creep:cover") > chance(cornered, "wait")
    assert chance(elsewhere, "go:store") > chance(meet(ruleset, ["entrance"]), "go:store")


@pytest.mark.parametrize(
    ("pick", "habit"),
    [
        ("wait", "wise-to-hiding"),
        ("go:store", "wise-to-flight"),
        ("toss", "wise-to-lures"),
        ("decoy:ben", "wise-to-decoys"),
        ("attack:beast", "wise-to-ambush"),
    ],
)
def test_a_trick_that_works_teaches_a_habit_that_makes_it_harder(ruleset, pick, habit):
    play = meet(ruleset, ["far-end"])
    assert chance(meet(ruleset, ["far-end"], habits=[habit]), pick) < chance(play, pick) - 0.2
    assert settle(play, ruleset, pick, unseen=True).world.actors["beast"].mind.memory.progress == {habit: 1}


@pytest.mark.parametrize("habits", [[], ["wise-to-lures"]])
def test_a_failed_trick_is_put_down_to_learning_only_if_the_hunter_has_learnt_it(ruleset, habits):
    play = settle(meet(ruleset, ["far-end"], habits=habits), ruleset, "toss", unseen=False)
    assert any(entry.phrase.key == "not-fooled" for entry in play.game.journal) == bool(habits)


def test_a_fooled_hunter_leaves_and_the_turn_goes_on(ruleset):
    play = settle(meet(ruleset, ["far-end"]), ruleset, "wait", unseen=True)
    assert (play.question.kind, play.view.turn, play.view.encounter) == ("turn", 1, None)
    assert play.world.actors["beast"].zone != "spine"


def test_slipping_out_moves_the_party_and_a_decoy_goes_alone(ruleset):
    slipped = settle(meet(ruleset), ruleset, "go:store", unseen=True).world.actors
    assert (slipped["ana"].zone, slipped["ben"].zone) == ("store", "store")
    drawn = settle(meet(ruleset), ruleset, "decoy:ben", unseen=True).world.actors
    assert drawn["ana"].zone == "spine" != drawn["ben"].zone == drawn["beast"].zone


@pytest.mark.parametrize("way", ["berth", "store", "mess"])
def test_a_hunter_does_not_blunder_after_those_who_slipped_out(ruleset, way):
    play = meet(ruleset)
    with play.editing() as world:
        world.actors["beast"].mind.trail = [zone for zone in ("berth", "store", "mess") if zone != way]
    assert settle(play, ruleset, f"go:{way}", unseen=True).world.actors["beast"].zone not in (way, "spine")
    assert play.pick("wait").world.actors["beast"].zone not in (way, "spine")


@pytest.mark.parametrize("pick", ["wait", "go:store", "toss", "decoy:ben", "attack:beast"])
def test_if_it_finds_them_it_attacks(ruleset, pick):
    kinds = settle(meet(ruleset, ["far-end"]), ruleset, pick, unseen=False).kinds()
    assert kinds.index("caught-hiding") < kinds.index("fight-began")


def test_holding_ones_breath_has_a_cost(ruleset):
    def pressure(pick):
        play = settle(meet(ruleset, ["far-end"]), ruleset, pick, unseen=True)
        meters = [*play.view.board.meters, *(meter for mate in play.view.crew for meter in mate.sheet.meters)]
        return sum(meter.value for meter in meters if meter.id in ("stress", "threat"))

    assert pressure("breath") == pressure("wait") + 1


def test_with_the_habit_it_searches_everywhere_and_remembered_places_first(ruleset):
    with meet(ruleset, habits=["wise-to-hiding"]).editing() as world:
        beast = world.actors["beast"]
        remember_hideouts(beast.mind, "spine", ["cover"])
        remember_hideouts(beast.mind, "mess", ["far-end"])
        order = plan_search(world, beast, beast.mind, "spine")
    assert (order[:2], len(order)) == (["cover", "far-end"], 4)


def test_nobody_can_volunteer_another_player(ruleset):
    assert not any(id_.startswith("decoy") for id_ in meet(ruleset, players=2).options)


def test_careful_gives_up_a_trick_that_it_has_learnt_and_habitual_does_not(ruleset):
    play = meet(ruleset, habits=["wise-to-lures"])
    thrower = next(bot for bot in map(Habitual, range(50)) if bot.trick == TRICKS[1])
    assert thrower.choose(play.question, play.game.view) == ["toss"]
    assert BOTS["careful"](0).choose(play.question, play.game.view) != ["toss"]


@pytest.mark.parametrize(
    ("language", "line", "event"),
    [
        ("en", "z", "held-still"),
        ("en", "freeze", "held-still"),
        ("en", "hold my breath", "held-breath"),
        ("en", "creep to the shadow", "changed-cover"),
        ("en", "slip out to the store", "made-for-exit"),
        ("en", "go to the store", "made-for-exit"),
        ("en", "throw something", "threw-from-hiding"),
        ("en", "have Ben draw it off", "broke-cover"),
        ("en", "strike first", "rose-to-strike"),
        ("en", "attack the beast", "rose-to-strike"),
        ("es", "no te muevas", "held-still"),
        ("es", "contener la respiración", "held-breath"),
        ("es", "esconderse junto a la entrada", "changed-cover"),
        ("es", "escabullirse a store", "made-for-exit"),
        ("es", "lanzar algo", "threw-from-hiding"),
        ("es", "que Ben haga de señuelo", "broke-cover"),
        ("es", "atacar", "rose-to-strike"),
    ],
)
def test_each_choice_can_be_typed(ruleset, language, line, event):
    play = meet(ruleset, ["far-end"])
    session = Session.around(play.game, language)
    say(session, line)
    assert event in play.kinds()
