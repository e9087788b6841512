"""A cautious bot that plays from its view and objectives alone, with no knowledge of any scenario."""

from collections.abc import Sequence

from engine.ai.bots.close_encounters import meet_hunter
from engine.ai.bots.detours import Detours
from engine.ai.bots.footsteps import Footsteps
from engine.ai.bots.lookout import Lookout
from engine.ai.bots.objectives import ObjectivePlanner
from engine.ai.crew.devices import dig_in, rig
from engine.ai.crew.option_lookup import Menu, by_merit
from engine.ai.crew.safe_routes import KnownMap
from engine.ai.crew.tactics import (
    attack,
    can_break_sight,
    flee,
    go_to_help,
    go_to_rescue,
    head_for,
    is_beset,
    is_outmatched,
    tend,
)
from engine.core import Option, Purpose, Question, ZoneId
from engine.world.brief_view import AnyView, Viewer

MAX_WAIT_TURNS = 2
"""Turns that it waits for a route to clear before it accepts the risk."""
MAX_REGROUP_TURNS, REGROUP_SPAN = 4, 12
"""Turns that it spends going back for people, in any span of so many."""
RESCUE_MOVES = 10
"""How far it goes to free a captive, if every countdown has more Turns left than that."""
STAND_OFF = 15
"""Rounds after which it leaves a fight in which it cannot attack."""
REST_MARGIN = 10
"""It rests only if every countdown has more Turns left than this."""
REST_STRAIN = 0.55
MAX_TREATMENTS = 6
"""Tries at one kind of help for one patient in one place, outside a fight."""
LAST_TURNS = 3
"""With a countdown this low, an objective's deed comes before the wounded and any caution."""
PRESSING = 24
"""With a countdown this low, it would sooner face another close encounter than wait or rest."""
_STILL_BLOCKED = (Purpose.MOVE, Purpose.HIDE, Purpose.WAIT, Purpose.RIG, Purpose.CONTROL, Purpose.REST, Purpose.ATTACK)
"""After any other step it has got something done, and will wait for a threat again."""


class Careful:
    def __init__(self, seed: int) -> None:
        self.planner = ObjectivePlanner(seed)
        self._detours = Detours()
        self._lookout = Lookout()
        self._footsteps = Footsteps()
        self._turns_blocked: set[int] = set()
        self._turns_apart: set[int] = set()
        self._waited = -MAX_WAIT_TURNS
        self._running = False
        self._knows_encounters = False
        self._safe_to_enter: dict[ZoneId, bool] = {}
        self._bad_air: set[ZoneId] = set()

    def choose(self, question: Question, view: Viewer) -> Sequence[str]:
        if question.kind == "encounter":
            return [self._meet_hunter(KnownMap(view(brief=True)), question.options).id]
        if question.kind not in ("turn", "action"):
            return [question.options[at].id for at in by_merit(question.options, question.min, question.max)]
        if together := next((option for option in question.options if option.id.startswith("accompany:")), None):
            return [together.id]
        menu, self.planner.bound_for = Menu(question.options), None
        seen = view(brief=True)
        outlook = KnownMap(seen, [*self._deadly_zones(seen, menu), *self._footsteps.dead_ends(seen.turn)])
        think = self._fight if question.kind == "action" else self._sneak
        pick = menu.advised(Purpose.READY) or think(outlook, menu) or menu.idle()
        self.planner.note(outlook.me.zone, pick)
        self.planner.consoles.note(seen.turn, pick)
        if question.kind == "turn":
            self._footsteps.note(seen.turn, seen.zone, pick)
        return [pick.id]

    def _deadly_zones(self, view: AnyView, menu: Menu) -> list[ZoneId]:
        """Those that it was advised not to enter, unless their air has cleared since, and those under a hostile gun."""
        bad_air = {zone.id for zone in view.zones if zone.air}
        self._safe_to_enter |= dict.fromkeys(self._bad_air - bad_air, True) | menu.is_wise_to_enter()
        self._bad_air = bad_air
        guns = [
            zone.id for zone in view.zones for one in zone.fixtures if (one.kind, one.state) == ("turret", "active")
        ]
        return [*guns, *(zone for zone, wise in self._safe_to_enter.items() if not wise)]

    def _meet_hunter(self, outlook: KnownMap, options: Sequence[Option]) -> Option:
        self._knows_encounters = True
        return meet_hunter(outlook, options)

    def _sneak(self, outlook: KnownMap, menu: Menu) -> Option | None:
        self._running = False
        if _is_exposed(outlook) and (onward := self.planner.advance(outlook, menu, outlook.sighted)):
            return onward
        if _is_short_of_time(outlook, LAST_TURNS) and (deed := self.planner.deed_at_hand(outlook.view, menu)):
            return deed
        if (care := tend(outlook, menu)) and self.planner.untried(outlook, [care], MAX_TREATMENTS):
            return care
        is_watched = any(foe.in_sight and foe.zone == outlook.me.zone for foe in outlook.foes)
        if not is_watched and (find := self.planner.untried(outlook, _free_finds(menu))):
            return find
        feared = self._lookout.dangerous_zones(outlook)
        if job := menu.advised(Purpose.RIG) or self.planner.consoles.work(outlook, menu):
            return job
        if step := self._urgent_step(outlook, menu, feared):
            return step
        step = self._wary_step(outlook, menu, feared)
        has_waited_enough = len(self._turns_blocked) > MAX_WAIT_TURNS
        if step and not has_waited_enough and (sweep := self._lookout.sweep(outlook, menu, feared, step)):
            return sweep
        if step and step.purpose not in _STILL_BLOCKED:
            self._turns_blocked.clear()
        return step

    def _urgent_step(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """A rescue, or the way on when time is short. No blip would change either, so it does not sweep first.

        When time is short it avoids only people, having learnt that it can hide from a creature.
        """
        has_time = not _is_short_of_time(outlook, RESCUE_MOVES)
        if has_time and (rescue := go_to_rescue(outlook, menu, outlook.sighted, RESCUE_MOVES)):
            return rescue
        if not (self._knows_encounters and _is_short_of_time(outlook, PRESSING)):
            return None
        people = outlook.sighted & {foe.zone for foe in outlook.foes if not foe.creature}
        detour = self._detours.step(outlook, menu, feared)
        return detour or self._regroup(outlook, menu, people) or self.planner.advance(outlook, menu, people)

    def _wary_step(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId]) -> Option | None:
        view = outlook.view
        if detour := self._detours.step(outlook, menu, feared):
            return detour
        if _should_rest(outlook, feared) and (rest := menu.best(Purpose.REST)):
            return rest
        if len(self._turns_blocked) > MAX_WAIT_TURNS:
            if not is_outmatched(outlook) and (ambush := menu.best(Purpose.ATTACK)):
                return ambush
            self._turns_blocked = self._turns_blocked if feared else set()
            feared = set()
        step = self._regroup(outlook, menu, feared) or self.planner.advance(outlook, menu, feared)
        if step and step.cost and view.zone in outlook.around(feared):  # start no long task with a threat next door
            step = None
        if step and feared and view.zone not in feared and self._footsteps.turns_back(step):
            step = None  # a threat ahead is likelier to move on than the way round is to stay clear
        if step is None and feared:
            self._turns_blocked.add(view.turn)
            decoy = self.planner.consoles.draw_off(outlook, menu, feared)
            return decoy or dig_in(outlook, menu) or menu.best(Purpose.HIDE)
        if step and step.purpose is Purpose.MOVE and view.zone in outlook.around(outlook.around(feared)):
            step = rig(menu, "lure") or step  # it will draw the threat here, once they have gone
        return step

    def _regroup(self, outlook: KnownMap, menu: Menu, feared: set[ZoneId]) -> Option | None:
        """Waits for stragglers who can walk, then goes back for them. Only the first played character ever gives up."""
        view = outlook.view
        apart = [mate for mate in outlook.friends if mate.zone != view.zone and not mate.post]
        if not apart:
            lagging = any(mate.status == "up" and mate.zone == view.zone and not mate.moves for mate in outlook.friends)
            if not lagging or view.zone in outlook.around(feared) or view.turn - self._waited <= MAX_WAIT_TURNS:
                return None
            self._waited = view.turn
            return menu.idle()
        first = next(mate for mate in view.crew if mate.status == "up" and mate.played)
        if first.zone != view.zone:
            return head_for(outlook, first.zone, menu, feared)
        self._turns_apart = {view.turn, *(turn for turn in self._turns_apart if view.turn - turn < REGROUP_SPAN)}
        zones = {mate.zone for mate in apart}
        if (
            _is_short_of_time(outlook, MAX_REGROUP_TURNS)
            or len(self._turns_apart) > MAX_REGROUP_TURNS
            or not outlook.route(zones.__contains__)
        ):
            return None
        are_coming = all(mate.status == "up" for mate in apart) and len(self._turns_apart) <= MAX_WAIT_TURNS
        route = None if are_coming else outlook.route(zones.__contains__, feared)
        return menu.toward(route[0]) if route else menu.best(Purpose.HIDE) or menu.idle()

    def _fight(self, outlook: KnownMap, menu: Menu) -> Option | None:
        """Flees from enemies that it cannot beat, shutting doors behind it, and fights the rest."""
        self._turns_blocked.clear()
        self._footsteps.forget()
        if any(foe.in_sight for foe in outlook.foes):
            self._running = is_outmatched(outlook) and (can_break_sight(outlook) or not outlook.me.sheet.armed)
        if self._running and (escape := flee(outlook, menu)):
            return escape
        if not is_beset(outlook) and (care := tend(outlook, menu)):
            return care
        stuck = (outlook.view.round or 0) > STAND_OFF
        onward = flee if stuck else go_to_help
        return attack(outlook, menu) or onward(outlook, menu) or menu.advised(Purpose.DEFEND)


class Heedless(Careful):
    """`Careful` without the tracker or quiet movement, to measure what those are worth."""

    def _sneak(self, outlook: KnownMap, menu: Menu) -> Option | None:
        if not outlook.me.hurrying and (hurry := menu.best(Purpose.PACE)):
            return hurry
        return super()._sneak(outlook, Menu([one for one in menu.options if one.purpose is not Purpose.SCAN]))


def _free_finds(menu: Menu) -> list[Option]:
    """What lies in sight, and what can be read in no time."""
    logs = [option for option in menu.every(Purpose.EXAMINE) if option.verb == "read" and not option.cost]
    return [*menu.every(Purpose.TAKE), *logs]


def _is_short_of_time(outlook: KnownMap, turns: int) -> bool:
    return any(meter.value <= turns for meter in outlook.countdowns)


def _is_exposed(outlook: KnownMap) -> bool:
    return any(mate.sheet.exposed for mate in (outlook.me, *outlook.friends) if mate.zone == outlook.me.zone)


def _should_rest(outlook: KnownMap, feared: set[ZoneId]) -> bool:
    """Whether anyone in the group is badly stressed, time allows, and no threat is within two zones."""
    here = outlook.me.zone
    worst = max(mate.sheet.strain for mate in (outlook.me, *outlook.friends) if mate.zone == here)
    return (
        worst >= REST_STRAIN
        and not _is_short_of_time(outlook, REST_MARGIN)
        and here not in outlook.around(outlook.around(feared))
    )
