"""Scenarios in which every rule can come up, for the saves that `make_fixtures` writes. A seed deals each one."""

import json
from random import Random

from engine.characters.character import library
from engine.loading.loader import load_text

ZONES = ("dock", "hold", "galley", "lab", "pit", "vault")
CREW = ("ann", "bo", "cy", "di", "ed")
STORY = """
format = 1
id = "gauntlet"
title = "Gauntlet"
borders = [
  { between = ["dock", "hold"] },
  { between = ["hold", "galley"], kind = "door" },
  { between = ["dock", "lab"], kind = "door", state = "locked", electronic = true },
  { between = ["galley", "lab"], kind = "hatch" },
  { between = ["hold", "pit"]DROP },
  { between = ["pit", "vault"] },
  { between = ["galley", "vault"], kind = "duct" },
]
timers.end = { turns = 40, running = true, do = [{ end = "out" }] }
endings.out = { outcome = "win", text = "The tug comes back." }
acts = { one.title = "One", two.title = "Two" }
triggers.later = { on = "turn-started", when = "turn > 12", repeat = "once", do = [{ act = "two" }] }
objectives.look = { text = "Reach the vault.", reach = "vault" }
things.safe = { name = "safe", zone = "dock", text = "Steel.", keypad.code = "1", success = [{ say = "It opens." }] }
logs.note = { thing = "safe", title = "Note", text = "Turn {turn}." }
"""
YEAR_ZERO_EFFECTS = [
    *("damage = 2", "damage = 5", "heal = 3", "stress = 3", "stress = -2", "panic = true", "fall = 4", "fire = 5"),
    *("disease = 6", "rads = 3", "rads = 9", "excise = true", "story_points = 1", 'implant = "hatchling"'),
    *('deprive = "water"', 'deprive = "food"', 'deprive = "sleep"', 'supply = "water", by = -3', "blast = 6"),
    *('breach = "pit"', 'traitor = "ed"', 'unmask = "di"', 'persuade = "local", demand = "Hand it over."'),
    *('injury = "broken-arm"', 'injury = "leg-artery"', 'injury = "winded"', 'injury = "broken-nose"'),
    *('injury = "crushed-elbow"', 'injury = "torn-gut"', 'hazards = { fire = 6 }, zone = "hold"'),
]
HAZARDS = [
    *("vacuum = true", "foul_air = true", "flooded = true", 'cold = "freezing"', 'cold = "deep"', "weather = true"),
    *('radiation = "strong"', "fire = 5", "disease = 5"),
]
SKILLS = ("heavy-machinery", "stamina", "close-combat", "mobility", "piloting", "ranged-combat", "observation")
SKILLS += ("comtech", "survival", "manipulation", "command", "medical-aid")


def gauntlet(ruleset, seed):
    random, shelf = Random(seed), library(ruleset).document

    def some(world, count):
        return json.dumps(random.sample(sorted(shelf[world]), count))

    own = _year_zero if ruleset == "year-zero" else _two_d20
    lines = [f'ruleset = "{ruleset}"', STORY.replace("DROP", ", drop = 3" * (ruleset == "year-zero"))]
    for zone in ZONES:
        features = json.dumps(random.sample(["dark", "dim", "cluttered", "cramped"], random.choice([0, 0, 1])))
        keys = [f'name = "{zone}"', 'text = "Bare."', 'hiding = "in a bin"', 'cover = "furniture"']
        keys += [f"features = {features}", f"items = {some('items', 2)}", f"stashed = {some('items', 1)}"]
        lines += [f"zones.{zone}.{key}" for key in keys]
    for index, foe in enumerate(random.sample(sorted(shelf["npcs"]), 5)):
        start = f'zone = "{random.choice(ZONES[1:])}"' if index < 2 else "tenacity = 0.9"
        lines.append(f'npcs.foe{index} = {{ like = "{foe}", {start} }}')
        spawn = f'{{ spawn = "foe{index}", zone = "{random.choice(ZONES)}" }}, {{ alert = "foe{index}" }}'
        lines.append(f"timers.foe{index} = {{ turns = {random.randint(4, 35)}, running = true, do = [{spawn}] }}")
    lines += own(random, shelf, some)
    agenda = '{ text = "See the hold.", done_when = "visited(\'hold\')", reach = "hold" }'
    lines += [f'crew.{id_}.zone = "dock"\ncrew.{id_}.agenda = {agenda}' for id_ in CREW]
    return load_text("\n".join(lines))


def _year_zero(random, shelf, some):
    yield "rules = { turns_per_shift = 3, shifts_per_day = 2, supplies = { air = 4, water = 3, food = 4 } }"
    yield f"zones.vault.hazards.{random.choice(HAZARDS)}\nzones.vault.dread = 1"
    yield f"zones.galley.hazards = {{ {random.choice([*HAZARDS, *[''] * 9])} }}"
    yield "zones.pit.hull = true\nzones.hold.hull = true"
    yield f'vehicles.car = {{ like = "{random.choice(sorted(shelf["vehicles"]))}", zone = "dock" }}'
    yield 'npcs.local = { like = "colonist", zone = "hold", demands = "medkit", defiant = true }'
    plea = '{ skill = "manipulation", modifier = 4, stakes = "costly" }'
    yield f'topics.plead = {{ npc = "local", label = "Plead", check = {plea} }}'
    yield "timers.relief = { turns = 3, running = true, do = [{ stress = 1 }, { stress = -1 }] }"
    yield 'topics.help = { npc = "local", label = "Ask for help", check.skill = "manipulation", repeat = "always" }'
    for skill in random.sample(SKILLS, 3):
        check = f'{{ skill = "{skill}", modifier = 2, garbled = true, alarm = true }}'
        yield f'things.{skill} = {{ name = "rig", zone = "dock", check = {check}, repeat = "always", retry = true }}'
    for index, effect in enumerate(random.sample(YEAR_ZERO_EFFECTS, 8)):
        aim = (
            "" if effect.startswith(("breach", "traitor", "unmask", "hazards")) else f', who = "{random.choice(CREW)}"'
        )
        aim = ', zone = "dock"' if effect.startswith("blast") else aim
        yield f"timers.t{index} = {{ turns = {random.randint(1, 15)}, running = true, do = [{{ {effect}{aim} }}] }}"
    for id_ in CREW:
        traumas = random.sample(["phobia", "alcoholism", "nightmares", "depression", "addiction"], random.randint(0, 1))
        sheet = {
            "name": f'"{id_.title()}"',
            "attributes": "{ strength = 5, agility = 4, wits = 4, empathy = 4 }",
            "skills": f"{{ {', '.join(f'{skill} = {random.randint(0, 4)}' for skill in SKILLS)} }}",
            "talents": some("talents", 6),
            "gear": some("items", 5)[:-1] + ', "medkit", "creased-photo"]',
            "signature": '"creased-photo"',
            "traumas": json.dumps(traumas),
            "phobias": '["foe0"]',
            "story_points": "1",
            "buddy": '"ann"' if id_ != "ann" else '"bo"',
        } | ({"synthetic": f'"{random.choice(["open", "secret"])}"'} if id_ == "di" else {})
        yield from (f"crew.{id_}.{key} = {value}" for key, value in sheet.items())


def _two_d20(random, shelf, some):
    yield 'reinforcements.more = { npc = "foe2", zone = "vault", limit = 2 }'
    check = '{ attribute = "reason", discipline = "science", at_cost = true, difficulty = 2, answers = ["Old."] }'
    yield f'things.rig = {{ name = "rig", zone = "dock", check = {check}, repeat = "always", retry = true }}'
    for id_, officer in zip(
        CREW, random.sample([id_ for id_ in shelf["crew"] if id_.startswith("ready-")], len(CREW)), strict=True
    ):
        yield f'crew.{id_}.like = "{officer}"\ncrew.{id_}.gear = {some("items", 4)[:-1]}, "scanner"]'
