"""What holds at every prompt of any game under these rules."""

from collections import Counter
from functools import cached_property

from msgspec.msgpack import encode

from engine.rulesets.year_zero.body.injuries import is_shut_down
from engine.rulesets.year_zero.combat.action_budget import ACTIONS
from engine.rulesets.year_zero.stress.gain_and_relief import MAX_STRESS
from engine.world.state import Status

_DEEDS = ("rolled", "pushed", "moved", "panic-rolled", "death-rolled", "tended", "took", "creature-attacked", "healed")
_RIGGING, _UNRIGGING = {"device-set", "barricade-worked", "extinguisher-used"}, {"took", "barricade-worked"}


class Invariants:
    """Make one for a new game, and `check` it after each answer."""

    def __init__(self, game):
        self.game = game
        self._read = 0
        self._dead = set()
        self._cast = len(game.truth.actors)
        self._gear = self._inventory()
        self._sound = {}
        """Each character as they were when last checked, since most answers change few of them."""
        assert len(set(self._gear)) == len(self._gear)
        self.check()

    def check(self):
        world, journal = self.game.truth, self.game.journal
        ctx, news = world.rules.ctx, [entry.phrase for entry in journal[self._read :]]
        self._read = len(journal)
        for id_, actor in world.actors.items():
            if (state := encode((actor, ctx.rules_state.sheets[id_]))) != self._sound.get(id_):
                _check_sheet(ctx, actor)
                self._sound[id_] = state
        assert min(ctx.rules_state.stock.values(), default=0) >= 0
        self._check_the_dead(news)
        self._check_gear({phrase.key for phrase in news})
        if self.game.question and self.game.question.kind in ("turn", "action"):
            _check_holds(ctx)

    def _check_the_dead(self, news):
        for phrase in news:
            if phrase.key != "died" and phrase.key not in _DEEDS:
                continue
            who = phrase.args.get("who")
            doers = {noun.id for noun in (who if isinstance(who, tuple) else [who]) if noun}
            assert phrase.key not in _DEEDS or not doers & self._dead, f"{phrase.key} by the dead {doers}"
            if phrase.key == "died":
                self._dead |= doers - {""}
        question = None if self.game.story_result else self.game.question  # a campaign reports on a lost party too
        assert question is None or self.game.truth.actors[question.actor].alive

    def _inventory(self):
        world = self.game.truth
        carried = [gear for actor in world.actors.values() for gear in (*actor.gear, *actor.stash)]
        return carried + [gear for floor in world.state.floors.values() for gear in floor if not gear.taken_by]

    def _check_gear(self, happened):
        """An item is in one place. It comes or goes only if it is used up, made, rigged, or as the story says."""
        scenario, now = self.game.adventure.scenario, self._inventory()
        if now == self._gear and len(self.game.truth.actors) == self._cast:
            return
        assert len(set(now)) == len(now)
        before, after = (Counter(gear.kind for gear in gears) for gears in (self._gear, now))
        for kind in before - after:
            item = scenario.items[kind]
            spent = item.dose or (item.weapon and item.weapon.thrown) or (item.device and happened & _RIGGING)
            consumed = any(use.item == kind and use.consumes for use in scenario.uses.values())
            built_in = any(kind in recipe.parts for recipe in scenario.recipes.values())
            assert spent or consumed or built_in or self._is_scripted(kind, "take"), kind
        cast = list(self.game.truth.actors.values())
        issued = Counter(kind for newcomer in cast[self._cast :] for kind in scenario.person(newcomer.kind).gear)
        for kind in after - before - issued:
            stored = any(kind in thing.contains for thing in scenario.things.values())
            stashed = any(kind in zone.stashed for zone in scenario.zones.values())
            retrieved = scenario.items[kind].device and happened & _UNRIGGING
            assert stored or stashed or retrieved or self._is_scripted(kind, "give", "place", "makes"), kind
        self._gear, self._cast = now, len(cast)

    def _is_scripted(self, kind, *effects):
        return any(f"'{effect}': '{kind}'" in self._written for effect in effects)

    @cached_property
    def _written(self):
        return repr(self.game.adventure.document)


def _check_holds(ctx):
    """Between actions, a grapple has two ends, both up and within reach of each other."""
    sheets, actors = ctx.rules_state.sheets, ctx.world.actors
    for id_, sheet in sheets.items():
        if victim := sheet.stance.holding:
            assert sheets[victim].stance.held_by == id_
            assert (actors[id_].up, actors[victim].up, victim in actors[id_].engaged) == (True, True, True), id_
        if holder := sheet.stance.held_by:
            assert sheets[holder].stance.holding == id_


def _check_sheet(ctx, actor):
    sheet = ctx.sheet(actor)
    assert 0 <= sheet.health <= ctx.max_health(actor)
    assert 0 <= sheet.stress <= MAX_STRESS
    assert 0 <= sheet.story_points <= ctx.rules.max_story_points
    assert 0 <= sheet.permanent_rads <= sheet.rads
    assert 0 <= sheet.stance.actions <= ACTIONS
    assert min(sheet.supplies.values(), default=0) >= 0
    assert [gear.held for gear in actor.gear].count(True) <= 1
    assert [gear.worn for gear in actor.gear].count(True) <= 1
    assert actor.moves >= 0
    if actor.status is Status.DEAD:
        assert actor.gear == []
    if not actor.alive:
        return
    if ctx.is_human(actor):
        assert actor.up == (sheet.health > 0), actor.id
    elif ctx.is_machine(actor):
        assert (sheet.stress, sheet.panic) == (0, None)
        assert actor.up != is_shut_down(ctx, actor)
    if actor.side != "crew":
        assert sheet.panic is None
