"""A small ship for tests of shared code, in either rule set.

    berth -door- spine -open- mess -door- hold -duct- plant -door- keel        vault - cellar
                   |
                 (door) store

The vault and the cellar cannot be reached, seen, heard or tracked from the rest.
"""

SHEETS = {
    "year-zero": {
        "crew": "attributes = { strength = 4, agility = 4, wits = 4, empathy = 4 }",
        "gear": '"motion-tracker", "service-pistol"',
        "foe": 'like = "stalker"',
        "check": '{ skill = "comtech" }',
        "harm": '{ damage = 2, zone = "vault" }',
    },
    "2d20": {
        "crew": "disciplines = { security = 3, science = 3 }",
        "gear": '"scanner", "sidearm"',
        "foe": 'like = "lurker"',
        "check": '{ attribute = "reason", discipline = "engineering", difficulty = 2 }',
        "harm": '{ harm = 2, zone = "vault" }',
    },
}

ZONES = ("berth", "spine", "store", "mess", "hold", "plant", "keel", "vault", "cellar")
BORDERS = [
    ("berth", "spine", "door"),
    ("spine", "store", "door"),
    ("spine", "mess", "open"),
    ("mess", "hold", "door"),
    ("hold", "plant", "duct"),
    ("plant", "keel", "door"),
    ("vault", "cellar", "door"),
]


def ship(extra="", *, ruleset="year-zero", crew=("ana",), start="berth", doors=None, zones=None, members=None):
    """`doors`, `zones` and `members` add lines to a border (by its second zone), a zone or one of the crew."""
    sheet = SHEETS[ruleset]
    doors, zones, members = doors or {}, zones or {}, members or {}
    parts = [f'format = 1\nid = "ship"\ntitle = "Ship"\nruleset = "{ruleset}"', extra]
    parts += [f'[zones.{id_}]\nname = "{id_}"\n{zones.get(id_, "")}' for id_ in ZONES]
    parts += [f'[[borders]]\nbetween = ["{a}", "{b}"]\nkind = "{kind}"\n{doors.get(b, "")}' for a, b, kind in BORDERS]
    for id_ in crew:
        own = members.get(id_, "")
        gear = "" if "gear" in own else f"gear = [{sheet['gear']}]"
        parts.append(f'[crew.{id_}]\nname = "{id_.title()}"\nzone = "{start}"\n{sheet["crew"]}\n{gear}\n{own}')
    return "\n\n".join(parts)


def foe(zone, extra="", *, id_="beast", ruleset="year-zero", behaviour="lurk", awareness="passive"):
    return f"""
[npcs.{id_}]
{SHEETS[ruleset]["foe"]}
name = "{id_}"
zone = "{zone}"
behaviour = "{behaviour}"
awareness = "{awareness}"
{extra}
"""


def trigger(id_, on, do, extra="", repeat="once"):
    return f'\n[triggers.{id_}]\non = "{on}"\nrepeat = "{repeat}"\ndo = [{do}]\n{extra}\n'


DEADLINE = trigger("deadline", "turn-ended", '{ end = "late" }', 'when = "turn >= 12"') + (
    '[endings.late]\noutcome = "loss"\ntext = "Too late."\n'
)
