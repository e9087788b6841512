"""A firing range: five zones in a line, `a` to `e`, with a closet behind a door and a vent, both off `a`.

Ana and Bo roll against 12 and have 12 Stress. An NPC rolls against 10 and has 10. Everyone's disciplines are 2, so
the gun that they all carry rolls four challenge dice. Both pools start empty.
"""

import json
from functools import cache
from itertools import pairwise
from typing import get_args

from engine.loading.loader import load_text
from engine.loading.toml.merging import overlay
from engine.rulesets.two_d20.content.terms import Attribute, Discipline
from engine.world.movement import engage
from tests.harness import Play

HIT, MISS = (10, 10), (19, 19)
"""Two d20s that score two successes, and none."""
WIDE = (18, 18, 18)
"""An NPC aims before it shoots, so it takes three dice to make it miss."""
BLANK, SCRATCH, INJURY, EFFECTS = (3, 3, 3, 3), (1, 3, 3, 3), (2, 2, 1, 3), (5, 6, 3, 3)
"""Four challenge dice that score 0, 1, 5, and 2 with two Effects."""
BELIEVER = {"values": [{"text": "Hold the line.", "tags": ["danger", "science"]}]}


def person(name, rating):
    return {
        "name": name,
        "zone": "a",
        "attributes": dict.fromkeys(get_args(Attribute), rating),
        "disciplines": dict.fromkeys(get_args(Discipline), 2),
        "gear": ["gun"],
    }


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(part)}" for key, part in value.items() if part is not None) + "}"
    return f"[{', '.join(map(toml, value))}]" if isinstance(value, list) else json.dumps(value)


def scenario(*, ana=None, bo=None, foe=None, pal=None, gun=None, check=None, fight=True, **more):
    """A table adds that character, and changes what it names. `check` is what the console in `a` calls for."""
    crew = {"ana": ana or {}, "bo": bo}
    npcs = {"foe": (foe or {}) if fight else foe, "pal": pal}
    document = {
        "format": 1,
        "id": "range",
        "title": "Range",
        "ruleset": "2d20",
        "rules": {"threat_per_officer": 0},
        "director": {"enabled": False},
        "zones": {id_: {"name": f"bay {id_}"} for id_ in (*"abcde", "closet", "vent")},
        "borders": [
            *({"between": list(pair)} for pair in pairwise("abcde")),
            {"between": ["a", "closet"], "kind": "door"},
            {"between": ["a", "vent"], "kind": "duct"},
        ],
        "items": {"gun": {"name": "gun", "weapon": {"type": "ranged", "damage": 2, **(gun or {})}}},
        "crew": {id_: overlay(person(id_.title(), 10), own) for id_, own in crew.items() if own is not None},
        "npcs": {
            id_: overlay(person(id_.title(), 8) | {"lethal": False}, own)
            for id_, own in npcs.items()
            if own is not None
        },
        "vars": {"wins": 0},
    }
    if check is not None:
        check = {"attribute": "reason", "discipline": "science", **check}
        console = {"name": "console", "zone": "a", "check": check, "success": [{"add": "wins"}]}
        document["things"] = {"console": console | {"retry": True, "repeat": "always"}}
    if fight:
        document["triggers"] = {"go": {"on": "turn-started", "repeat": "once", "do": [{"fight": "foe"}]}}
    return _load("\n".join(f"{key} = {toml(value)}" for key, value in overlay(document, more).items()))


_load = cache(load_text)


def lever(*effects):
    """For `things`: something in `a` that sets off effects in no time."""
    return {"lever": {"name": "lever", "zone": "a", "quick": True, "repeat": "always", "success": list(effects)}}


class CrewPlay(Play):
    """One seat plays all the crew."""

    def __init__(self, adventure, **settings):
        crew = adventure.scenario.starting_crew
        super().__init__(adventure, **{"players": [crew], **settings})

    @property
    def rules_state(self):
        return self.world.rules.ctx.rules_state

    @property
    def pools(self):
        """Momentum and Threat, as the screen is given them."""
        return tuple(meter.value for meter in self.view.board.meters)

    @property
    def wins(self):
        return self.world.state.story.vars["wins"]

    def sheet(self, who):
        return self.rules_state.sheets[who]

    def actor(self, who):
        return self.world.actors[who]

    def given(self, *, momentum=0, threat=0, armed=(), reach=(), **sheets):
        with self.editing():
            self.rules_state.momentum, self.rules_state.threat = momentum, threat
            for who in armed:
                self.actor(who).gear[0].held = True
            for one, other in reach:
                engage(self.actor(one), self.actor(other))
            for who, fields in sheets.items():
                for name, value in fields.items():
                    setattr(self.sheet(who), name, value)
        return self

    def do(self, *ids, spending=False):
        """As `pick`, but it rolls with nothing bought and spends nothing, wherever the next id does not say."""
        mark = len(self.game.journal)
        for id_ in (*ids, None):
            while id_ not in self.options and (usual := self._usual(spending and id_ is None)):
                self.pick(usual)
            if id_:
                self.pick(id_)
        self._mark = mark
        return self

    def _usual(self, spending):
        return {"dice": "roll", "spend": None if spending else "done"}.get(self.question.kind)

    def shoot(self, damage, *spends, verb="shoot", target="foe", d20=HIT):
        """Whoever is up hits with their gun."""
        return self.dice(self.question.actor, *d20, *damage).do(f"{verb}:{target}:gun", *spends)

    def be_shot(self, damage, *, by="foe"):
        """End the Turn, and have an NPC hit back."""
        return self.dice(by, *HIT, *damage).pick("wait")

    def next_round(self):
        """The crew pass, and every NPC misses."""
        mark, number = len(self.game.journal), self.view.round
        for npc in self.world.npcs():
            if npc.up and npc.id not in self.rules_state.order.done:
                self.dice(npc.id, *WIDE)
        while self.view.round == number:
            self.pick("wait")
        self._mark = mark
        return self

    def wait_until(self, turn):
        while self.view.turn < turn:
            self.do("wait")
        return self

    def rolls(self):
        return [event.args for event in self.events("task-rolled")]

    def difficulty(self, id_):
        """As the option previews it."""
        return self.option(id_).odds().pool.args["difficulty"]

    def traits(self, kind):
        traits = self.adventure.scenario.traits
        held = [(one.id, traits[one.id]) for one in self.rules_state.traits]
        return [id_ for id_, trait in held if kind == ("wound" if trait.wound else trait.kind)]
