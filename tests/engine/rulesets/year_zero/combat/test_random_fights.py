"""What holds over any play."""

from collections import Counter

import pytest

from engine.ai.bots.strategies import BOTS
from engine.game.game import Game
from tests.engine.rulesets.year_zero.helpers import scene

MELEE = scene("""
zones.hall = { cover = "furniture", items = ["club"] }
zones.aft.features = ["dim"]
zones.store.features = ["dark"]
items.rifle = { name = "rifle", weapon = { range = "long", bonus = 1, full_auto = true, reloads = 1 } }
items.knife = { name = "knife", weapon = { range = "medium", thrown = true } }
items.vest = { name = "vest", suit.armour = 2, bonus.mobility = -1 }
talents.eye = { name = "eye", bonus.ranged-combat = 1, situation = "aimed" }
vehicles.cart = { name = "cart", zone = "hall", handling = 1 }
things.panel = { name = "panel", zone = "hall", repeat = "always", retry = true, check = { skill = "comtech" } }
crew.ada = { attributes.strength = 5, talents = ["eye"], gear = ["rifle", "knife", "vest"], story_points = 2 }
crew.bo = { zone = "hall", attributes.strength = 5, skills.command = 2, gear = ["club", "pistol"] }
crew.cy = { name = "Cy", zone = "hall", attributes.strength = 5, stress = 1 }
npcs.thug = { zone = "aft", morale = 6, health = 5, gear = ["pistol", "club"], takes_cover = true }
npcs.beast = { zone = "store", behaviour = "wander", health = 5, acid = 1, attacks = ["bite", "seize"] }
attacks.seize = { text = "{who} seizes {target}.", dice = 4, disarm = true, grab = "bite" }
""")
ROLLS = ("rolled", "no-dice")
UPSETS = ("wounded", "panicked", "broken", "died")


def decisions(seed, limit=150):
    """Each question of a random game, with the option picked and the events that followed."""
    game, bot = Game.new(MELEE, seed=seed, players=3, saveable=False), BOTS["random"](seed)
    for _ in range(limit):
        if (question := game.question) is None:
            return
        [pick] = bot.choose(question, game.view)
        option = next(option for option in question.options if option.id == pick)
        pool, mark = option.odds and option.odds().pool, len(game.journal)
        game.answer(pick)
        yield game, question, option, pool, [entry.phrase for entry in game.journal[mark:]]


@pytest.mark.rule("dice.pool")
def test_any_previewed_pool_is_the_pool_then_rolled():
    """Unless someone is hurt, or panics, between the choice and the roll."""
    checked = Counter()
    for seed in range(14):
        for _, question, option, pool, events in decisions(seed):
            if not pool or pool.key != "pool":
                continue
            for event in events:
                if event.key in UPSETS or event.key in ("turn-began", "round-began"):
                    break
                rollers = ("ada", "bo", "cy") if question.kind == "turn" else (question.actor,)
                rollers = [one for one in rollers if option.id != f"persuade:{one}"]  # whoever is asked rolls first
                if event.key in ROLLS and event.args["who"].id in rollers and event.args["skill"] == pool.args["skill"]:
                    dice = Counter(die.kind for die in getattr(event.args.get("dice"), "dice", ()))
                    assert (dice["base"], dice["stress"]) == (pool.args["base"], pool.args["stress"]), (seed, option.id)
                    checked[question.kind if question.kind != "action" else option.verb] += 1
                    break
    assert {"shoot", "burst", "attack", "shove", "retreat", "block", "turn", "study"} <= set(checked), checked


@pytest.mark.rule("action.budget")
def test_budgets_stay_in_range_gear_is_conserved_and_only_the_living_are_asked():
    for seed in range(20, 25):
        stock = None
        for game, *_ in decisions(seed):
            world, sheets = game.truth, game.truth.rules.ctx.rules_state.sheets
            places = [*(one.gear + one.stash for one in world.actors.values()), *world.state.floors.values()]
            gear = Counter(item.kind for place in places for item in place if not item.taken_by)
            assert gear == (stock := stock or gear)
            assert all(sum(item.held for item in one.gear) <= 1 for one in world.actors.values())
            assert all(0 <= one.stance.actions <= 2 for one in sheets.values())
            assert all(one.id in world.actors[id_].engaged for one in world.actors.values() for id_ in one.engaged)
            if question := game.question:
                assert world.actors[question.actor].alive
                assert len(question.options) > 1
                assert not {one.id for one in question.options} & {one.id for one in question.refusals}
