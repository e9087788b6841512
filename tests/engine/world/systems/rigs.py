"""The test ship, fitted with systems."""

from tests.harness import Play
from tests.ships import foe, ship


def desk(controls, zone="berth", extra=""):
    return f'\n[things.desk]\nname = "desk"\nzone = "{zone}"\ncontrols = {{ {controls} }}\n{extra}\n'


def beast(ruleset, zone, extra="", behaviour="guard"):
    return foe(zone, f"stalks = false\n{extra}", ruleset=ruleset, behaviour=behaviour)


def fitted(ruleset, extra, **layout):
    return Play(ship(extra, ruleset=ruleset, **layout))


def carrying(ruleset, device, extra="", **layout):
    item = f'\n[items.gadget]\nname = "gadget"\ndevice = {device}\n'
    return fitted(ruleset, extra + item, members={"ana": 'gear = ["gadget"]'}, **layout)


def air(play):
    return {zone: bad.hazard for zone, bad in play.world.state.systems.air.items()}


def zone_view(play, id_):
    return next(zone for zone in play.view.zones if zone.id == id_)


def border_state(play, *between):
    return next(border.state for border in play.view.borders if set(border.between) == set(between))


def vigour(play):
    """The beast's true Health or Stress."""
    sheet = play.world.rules.ctx.sheet(play.world.actors["beast"])
    return sheet.health if play.adventure.scenario.ruleset == "year-zero" else sheet.stress
