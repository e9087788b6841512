"""Pay, ailments, votes and training, and what carries over from one mission to the next."""

import pytest

from engine.campaign import begin, chronicle_of, is_in_port, load_campaign
from engine.campaign.game_chain import record_of
from engine.campaign.port.contracts import contracts
from engine.campaign.port.services import Visit, ailments_of
from engine.campaign.tools.bots import play_on
from engine.game import Game
from engine.rulesets.year_zero.state import Embryo, Exposure, Wound
from engine.world.actors import kill
from engine.world.memories import remember
from tests.engine.campaign.helpers import RULESETS, end, first_mission, next_port, offered, pick, told, win


@pytest.mark.parametrize(("ruleset", "bot"), [("year-zero", "careful"), ("2d20", "careful"), ("year-zero", "random")])
def test_a_bot_plays_a_campaign_to_its_end(arrears, ruleset, bot):
    *_, game = play_on(Game.new(begin(arrears, seed=1, ruleset=ruleset), seed=1, saveable=False), bot, 1)
    record = record_of(game)
    assert game.result.ending == record.ending
    assert len(record.history) in range(6 if game.result.outcome == "win" else 1, 11)
    for language in ("en", "es"):
        _, lines = chronicle_of(game, language)
        assert sum(line.kind == "campaign-mission" for line in lines) == len(record.history)
        assert not any("{" in line.text for line in lines)


@pytest.mark.parametrize(("ending", "pay", "experience"), [("home", 24, 4), ("fled", 8, 2)])
def test_a_mission_pays_by_its_outcome_and_then_wages_and_interest_fall_due(arrears, ending, pay, experience):
    record = record_of(pick(end(first_mission(arrears), ending), "answer:nothing"))
    assert (record.credits, record.debt, record.fuel, record.air) == (10 + pay + 6 - 10, 84, 3, 2)
    assert sorted(member.experience for member in record.crew) == [1, *[experience] * 4]


@pytest.mark.parametrize(("ending", "proceeds"), [("home", 11), ("fled", 11), ("all-dead", 0)])
def test_salvage_is_sold_once_unless_it_was_lost_with_the_party(arrears, ending, proceeds):
    def settled(salvage):
        game = end(first_mission(arrears), ending, lambda world: world.state.story.vars.update(salvage=salvage))
        return record_of(pick(game, "answer:nothing"))

    laden, empty = settled(11), settled(0)
    assert (laden.credits - empty.credits, laden.vars["salvage"]) == (proceeds, 0)


def test_ailments_go_on_the_next_mission_unless_the_clinic_treats_them(arrears):
    def afflict(world):
        sheet = world.rules.ctx.sheet(world.crew()[0])
        sheet.wounds.append(Wound("broken-hand", 500))
        sheet.traumas.append("nightmares")
        sheet.exposures["disease"] = Exposure(strength=3)
        sheet.embryo = Embryo(next(one.implant for one in world.scenario.attacks.values() if one.implant), 3)

    game = pick(end(first_mission(arrears), change=afflict), "answer:nothing")
    game = pick(game, "answer:no") if game.question.kind == "dilemma" else game
    patient = record_of(game).crew[0].id
    assert "port-says-ailment" in told(game)
    game = pick(game, "visit:clinic", f"treat:{patient}-nightmares", "back")
    game = pick(game, offered(game)[0])
    sheet = game.truth.rules.ctx.sheet(game.truth.crew()[0])
    assert ([wound.kind for wound in sheet.wounds], sheet.traumas) == (["broken-hand"], [])
    assert (sheet.exposures["disease"].strength, bool(sheet.embryo)) == (3, True)


def test_an_injury_keeps_the_name_that_its_cause_gave_it(arrears):
    def burn(world):
        world.rules.ctx.sheet(world.crew()[0]).wounds.append(Wound("broken-hand", 500, named_as="burnt-arm"))

    game = pick(end(first_mission(arrears), change=burn), "answer:nothing")
    game = pick(game, "answer:no") if game.question.kind == "dilemma" else game
    record = record_of(game)
    assert [(id_, name.id) for _, id_, name in ailments_of(record, record.crew[0])] == [("broken-hand", "burnt-arm")]
    game = pick(game, offered(game)[0])
    (wound,) = game.truth.rules.ctx.sheet(game.truth.crew()[0]).wounds
    assert (wound.kind, wound.noun.id) == ("broken-hand", "burnt-arm")


def test_a_contract_is_put_to_a_vote(arrears):
    game = pick(Game.new(begin(arrears, seed=3, ruleset="year-zero"), seed=3, players=3), "contract:first-call")
    assert (game.question.seat, game.question.kind) == ("p2", "vote")
    game = pick(game, "not-yet", "not-yet")
    assert is_in_port(game)
    game = pick(game, "contract:first-call", "not-yet", "contract:first-call")
    assert (is_in_port(game), "vote-carried" in told(game)) == (False, True)


def test_a_dead_players_seat_takes_a_companion_and_the_crew_remember(arrears):
    def tragedy(world):
        first, second, third, _ = world.crew()
        remember(world, second, "was-abandoned", third.id)
        kill(world, first, "wounds")

    game = pick(end(first_mission(arrears, players=2), change=tragedy), "answer:nothing", "answer:nothing")
    record = record_of(game)
    dead, victim, culprit = record.members[:3]
    assert (dead.dead, len(record.crew), [len(game.plays(seat)) for seat in game.seats]) == (True, 4, [1, 1])
    assert {("lost", dead.id), ("was-abandoned", culprit.id)} <= set(victim.memories)
    assert {"port-says-grief", "campaign-dead"} <= set(told(game))
    while is_in_port(game):
        game = pick(game, offered(game)[0])
    remembered = {memory.what for member in game.adventure.scenario.crew.values() for memory in member.memories}
    assert remembered >= {"lost", "was-abandoned"}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_what_escapes_comes_back_with_its_habits(arrears, ruleset):
    game = first_mission(arrears, ruleset)
    habit = next(iter(game.adventure.scenario.habits))
    end(game, change=lambda world: world.actors["hunter"].mind.memory.habits.append(habit))
    game = pick(game, "answer:nothing")
    while (taken := record_of(game).taken) is None or taken.threat != "hunter":
        if taken and not game.story_result:
            win(game)
        game = pick(game, offered(game)[0])
    memory = game.truth.actors["hunter"].mind.memory
    assert habit in (*memory.learnt, *memory.habits)
    assert "campaign-returns" in told(game)


@pytest.mark.parametrize(("ruleset", "key"), [("year-zero", "skills"), ("2d20", "disciplines")])
def test_experience_raises_a_rating_on_the_sheet(arrears, ruleset, key):
    game = pick(end(first_mission(arrears, ruleset)), "answer:nothing")
    while len(record_of(game).history) < 2 or game.question.kind != "port":
        if not is_in_port(game) and not game.story_result:
            win(game)
        game = pick(game, offered(game)[0])
    before = record_of(game).crew[0]
    game = pick(game, "visit:training", f"visit:training:{before.id}")
    rating = offered(game)[0].removeprefix("train:")
    after = record_of(pick(game, f"train:{rating}")).crew[0]
    level = after.ratings(key)[rating]
    assert level == before.ratings(key).get(rating, 0 if key == "skills" else 1) + 1
    assert before.experience - after.experience == 1 + level * (1 if key == "skills" else 2)


@pytest.mark.parametrize(("debt", "follows"), [(40, True), (100, False)])
def test_a_careful_crew_put_off_the_story_until_they_can_afford_it(arrears, debt, follows):
    game = next_port(first_mission(arrears))
    game = next_port(pick(game, offered(game)[0]))
    record = record_of(game)
    record.credits, record.debt = 0, debt
    best = max(contracts(Visit(record, arrears.campaign.ship, []), arrears.campaign), key=lambda one: one.merit)
    assert (best.id == "contract:tally-clerk") == follows


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_market_explains_its_stock_and_the_yard_sells_any_amount(arrears, ruleset):
    game = Game.new(begin(arrears, seed=3, ruleset=ruleset), seed=3)
    game = pick(game, "visit:market", f"visit:market:{record_of(game).crew[0].id}", "explain")
    assert told(game).count("port-explained") >= sum(id_.startswith("buy:") for id_ in offered(game)) > 0
    assert record_of(pick(game, "back", "back", "visit:yard", "buy:air-3")).air == arrears.campaign.ship.air + 3


def test_a_crew_with_nothing_can_still_leave_on_credit(saga):
    saga.write_text(saga.read_text().replace('scenario = "second.toml"', 'scenario = "second.toml"\nfuel = 3'))
    game = pick(Game.new(begin(load_campaign(saga).plan)), "use:lever", "continue")
    assert (game.adventure.scenario.id, record_of(game).debt) == ("second", 6)


def test_a_sequel_knows_how_the_last_game_ended_and_who_died(saga):
    game = Game.new(begin(load_campaign(saga).plan))
    game = pick(end(game, "mercy", lambda world: kill(world, world.actors["bo"], "wounds")), "continue")
    assert (game.truth.state.story.vars["spared"], list(game.truth.actors)) == (True, ["ada"])
    game = pick(game, "use:lever", "continue")
    assert (game.result.ending, game.result.outcome) == ("no-contracts", "win")
    assert "You let the second one go." in [line.text for line in chronicle_of(game, "en")[1]]
