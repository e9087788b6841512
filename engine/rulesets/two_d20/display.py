"""Sheets and the scoreboard, as the screens are given them."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec.structs import replace

from engine.core.ids import SeatId
from engine.core.phrases import Noun, Phrase, Sayable, say
from engine.rulesets.two_d20.body.damage import armour_of
from engine.rulesets.two_d20.combat.weapons import arms_of, profile, visible_arms
from engine.rulesets.two_d20.content.models import Attribute, Discipline
from engine.rulesets.two_d20.mission import Mission
from engine.rulesets.two_d20.pools.agenda_rewards import secrets_of
from engine.rulesets.two_d20.pools.determination import MAX_DETERMINATION
from engine.rulesets.two_d20.traits import tag_names, trait_noun, traits_on
from engine.rulesets.two_d20.zones import takes_turns
from engine.stealth.fights import fighters
from engine.view import Meter, Scoreboard, SheetSection, SheetView, Slot
from engine.world.state import Actor

CREATURE_MIGHT = 2
"""Officers reckon a creature at twice its Stress."""


def brief_sheet(mission: Mission, actor: Actor) -> SheetView:
    sheet, full = mission.sheet(actor), mission.full_stress(actor)
    arms = arms_of(mission, actor) if actor.side == "crew" else visible_arms(mission, actor)
    return SheetView(
        fitness=0 if sheet.injury or sheet.bound else (sheet.stress + full) / (2 * full),
        armed=any(arm.item for arm in arms),
        might=full * (CREATURE_MIGHT if mission.table.nature(actor).creature else 1),
    )


def describe(mission: Mission, actor: Actor, seat: SeatId) -> SheetView:
    sheet, full = mission.sheet(actor), mission.full_stress(actor)
    sections = _sections(mission, actor) if _is_known(mission, actor) else ()
    meters = [Meter("stress", say("meter-stress"), sheet.stress, full)]
    if actor.side == "crew":
        meters.append(Meter("determination", say("meter-determination"), sheet.determination, MAX_DETERMINATION))
    return replace(
        brief_sheet(mission, actor),
        meters=tuple(meters),
        conditions=tuple(_conditions(mission, actor)),
        sections=tuple(section for section in sections if section.lines),
        secrets=secrets_of(mission, actor) if mission.table.owner(actor) == seat else (),
    )


def scoreboard(mission: Mission, seat: SeatId) -> Scoreboard:
    table, ledger = mission.table, mission.ledger
    meters = (
        Meter("momentum", say("meter-momentum"), ledger.momentum, mission.scenario.rules.momentum_limit),
        Meter("threat", say("meter-threat"), ledger.threat, sense="bad"),
    )
    seen = [one for one in fighters(table) if takes_turns(one) and table.perceives(seat, one.id)]
    notes = [say("board-side", camp=ledger.order.camp)] if seen else []
    shared = [held for held in ledger.traits if held.who is None and held.camp == "crew"]
    notes += [_trait_note(mission, held.id) for held in reversed(shared)]  # a short line keeps the latest
    return Scoreboard(meters, tuple(notes), tuple(_slot(mission, actor) for actor in seen))


def _is_known(mission: Mission, actor: Actor) -> bool:
    """The crew know each other's sheets. An NPC's sheet is shown once it has been sized up."""
    return actor.side == "crew" or actor.id in mission.ledger.sized_up


def _slot(mission: Mission, actor: Actor) -> Slot:
    turn = mission.turn_of(actor)
    state: Literal["done", "now", "waiting"] = (
        "now" if turn else "done" if actor.id in mission.ledger.order.done else "waiting"
    )
    note = say("board-left", tasks=turn.tasks, minor=int(turn.has_free_minor)) if turn else None
    return Slot(actor.id, actor.noun, state=state, note=note)


def _trait_note(mission: Mission, id_: str) -> Phrase:
    trait = mission.scenario.traits[id_]
    return say("board-trait", trait=trait_noun(id_), kind=trait.kind, tags=tag_names(trait.tags))


def _conditions(mission: Mission, actor: Actor) -> Iterator[Sayable]:
    if not actor.alive:
        return
    sheet, stance = mission.sheet(actor), mission.sheet(actor).stance
    states = {
        sheet.injury or "": sheet.injury is not None,
        "ignoring": sheet.ignoring,
        "captive": sheet.bound or (sheet.captive and actor.side == "neutral"),
        "prone": sheet.prone,
        "aiming": stance.aiming,
        "guarded": stance.guarded,
        "braced": stance.braced,
        "assisting": stance.assisting is not None,
        "readied": stance.readied is not None,
        "hindered": sheet.hindered > 0,
        "avoided": "avoid" in sheet.used,
    }
    yield from (say(f"condition-{name}", who=actor.noun) for name, holds in states.items() if holds)
    yield from (trait_noun(held.id) for held in mission.ledger.traits if held.who == actor.id)


def _sections(mission: Mission, actor: Actor) -> Iterator[SheetSection]:
    def rated(key: str, rating: int) -> Phrase:
        return say("sheet-rating", name=say(key), rating=rating)

    character, focuses = mission.character(actor), mission.scenario.focuses
    parts: dict[str, list[Sayable]] = {
        "attributes": [rated(f"attribute-{name}", mission.attribute(actor, name)) for name in get_args(Attribute)],
        "disciplines": [rated(f"discipline-{name}", mission.discipline(actor, name)) for name in get_args(Discipline)],
        "focuses": [
            say("sheet-focus", focus=Noun("focuses", id_), tags=tag_names(focuses[id_].tags))
            for id_ in character.focuses
        ],
        "values": [say("sheet-value", value=value.text, tags=tag_names(value.tags)) for value in character.values],
        "combat": [
            *(profile(mission, actor, arm) for arm in arms_of(mission, actor)),
            rated("sheet-resistance", armour_of(mission, actor)),
        ],
        "traits": [_trait_note(mission, id_) for id_ in traits_on(mission, actor)],
    }
    return (SheetSection(say(f"sheet-{name}"), tuple(lines)) for name, lines in parts.items())
