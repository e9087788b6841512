"""A small ship to test rules on. It has the rulebook's tables, and none of the library's numbers."""

import tomllib
from functools import cache

from engine.core.driver import advance
from engine.loading.folders import BUNDLED
from engine.loading.loader import restore
from engine.loading.toml.merging import Lineage, overlay
from engine.rulesets.year_zero.state import Card
from engine.stealth.fight_start_and_end import open_fight
from engine.world.actors import add_actor
from engine.world.movement import engage

_SHIP = """
format = 1
id = "rig"
title = "Rig"
ruleset = "year-zero"
director.enabled = false

# store -door- hall -open- aft
zones.hall.name = "hall"
zones.aft.name = "aft deck"
zones.store.name = "store"
borders = [{ between = ["hall", "aft"] }, { between = ["hall", "store"], kind = "door" }]

# Every attribute is 3 and every skill 0, so a plain roll is three dice.
crew.ada = { name = "Ada", zone = "hall" }
crew.bo.name = "Bo"

items.pistol = { name = "pistol", weapon = { range = "long", reloads = 1 } }
items.club = { name = "club", weapon = { damage = 2 } }
items.tracker = { name = "tracker", tracker = true, power = 2 }

npcs.thug = { name = "thug", morale = 30, health = 9 }
npcs.dummy = { name = "dummy", morale = 30, health = 9, speed = 0, pace = 0 }  # it draws no card
npcs.beast = { name = "beast", creature = true, health = 9, attacks = ["bite"] }
attacks.bite = { text = "{who} bites {target}.", dice = 2, damage = 1 }
"""
_BASE = overlay(
    tomllib.loads((BUNDLED / "library/year-zero/injury-and-panic-tables.toml").read_text("utf-8")), tomllib.loads(_SHIP)
)
WITH_BO = 'crew.bo.zone = "hall"\n'


@cache
def scene(toml=""):
    """The ship, with `toml` laid over it. `WITH_BO` adds a companion."""
    document = overlay(_BASE, tomllib.loads(toml))
    for section in ("crew", "npcs", "items"):
        document[section] = Lineage(section, document[section], None, room=1_000).entries
    return restore(document)


def with_effects(toml="", **levers):
    """The ship, where picking `use:x` in the hall runs the effects `x`, and takes no time."""
    things = (
        f'things.{id_} = {{ name = "{id_}", zone = "hall", quick = true, repeat = "always", success = [{effects}] }}'
        for id_, effects in levers.items()
    )
    return scene("\n".join([*things, toml]))


def skill_test(skill):
    """`use:<skill>` is a plain roll of that skill."""
    return (
        f'things.{skill} = {{ name = "{skill}", zone = "hall", quick = true, repeat = "always", retry = true, '
        f'check = {{ skill = "{skill}" }} }}\n'
    )


def event_values(play, kind, field, seat="p1"):
    """One field of each event of a kind. A noun is given by its id."""
    values = [event.args[field] for event in play.events(kind, seat)]
    return [getattr(value, "id", value) for value in values]


def wait_until(play, turn):
    """Let Turns pass, with no other choice to make, until this one is under way."""
    while play.world.state.turn < turn:
        play.pick("wait")
    assert play.world.state.turn == turn
    return play


def sixes(count, of):
    """`of` faces, with `count` successes and no 1s."""
    return [6] * count + [2] * (of - count)


def context(play):
    return play.world.rules.ctx


def sheet(play, id_="ada"):
    return context(play).rules_state.sheets[id_]


def actor(play, id_="ada"):
    return play.world.actors[id_]


def fight(play, *fighters, engaged=(), swapping=False):
    """Go straight to Rounds, with cards dealt in the order given.

    An NPC who is not on the map yet is brought on, as "thug" in the hall or as "thug@aft". `engaged` lists pairs.
    Play runs on at once, so queue the dice of anyone who acts before the crew first.
    """
    with play.editing() as world:
        cast = []
        for id_, _, zone in (fighter.partition("@") for fighter in fighters):
            cast.append(world.actors.get(id_) or add_actor(world, id_.partition("#")[0], zone or "hall"))
        for pair in engaged:
            engage(*(world.actors[id_] for id_ in pair))
        assert advance(open_fight(world, cast)) is None
        ctx = context(play)
        holders = [one.id for one in cast for _ in range(ctx.npc_stats(one).speed)]
        dealt = ctx.rules_state.order
        dealt.cards = [Card(number, id_) for number, id_ in enumerate(holders, 1)]
        dealt.deck, dealt.settled = list(range(len(holders) + 1, 11)), not swapping
    return play


def offered(play, id_):
    """The base and stress dice that an option says it will roll."""
    terms = play.option(id_).odds().pool.args
    return terms["base"], terms["stress"]


def pool(play, id_):
    """Only the base dice."""
    return offered(play, id_)[0]


def rolls(play, kind="rolled"):
    """Each roll since the last pick, as who made it, its base dice and its stress dice."""
    kinds = [(event.args["who"].id, [die.kind for die in event.args["dice"].dice]) for event in play.events(kind)]
    return [(who, dice.count("base"), dice.count("stress")) for who, dice in kinds]


def stance(play, id_="ada"):
    return sheet(play, id_).stance


def order(play):
    return [(slot.actor, int(slot.mark)) for slot in play.view.board.order]
