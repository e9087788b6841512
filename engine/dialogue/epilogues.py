"""What is told of each character when the game is over: what befell them, and what became of them."""

from collections.abc import Iterator

from engine.core import Dice, Noun, Phrase, Prose, Word, place, say
from engine.dialogue.line_choice import filled
from engine.dialogue.stock_lines import stock_lines
from engine.dialogue.temperaments import temperament_of
from engine.model.epilogues import Experience, Fate
from engine.story.effects import text_roles
from engine.world.facts import holds
from engine.world.memories import recall
from engine.world.state import Actor, Happening, Recollection, Status
from engine.world.world import World

MOST_DEEDS = 3
_WORTH_TELLING: tuple[Experience, ...] = (
    "rescued",
    "was-abandoned",
    "abandoned",
    "killed",
    "was-rescued",
    "errand",
    "panicked",
    "downed",
    "wounded",
    "refused",
)
"""The most telling first."""
_WITH_PLACE = ("wounded", "downed", "was-rescued", "abandoned", "was-abandoned")
_WITH_SEVERAL = ("rescued", "was-abandoned", "abandoned", "killed")


def cast(world: World) -> list[Actor]:
    """Everyone who has been one of the crew."""
    return [actor for actor in world.actors.values() if actor.seat]


def fate_of(world: World, mate: Actor) -> Fate:
    ending = world.scenario.endings.get(world.state.story.ending or "")
    if not mate.alive:
        return "dead" if mate.status is Status.DEAD else "gone"
    if mate.side != "crew":
        return "turned"
    if ending and ending.safe and mate.zone not in ending.safe:
        return "left"
    if ending is None or ending.outcome == "loss":
        return "lost"
    return "survived" if mate.up else "dying"


def epilogues(world: World) -> dict[Noun, tuple[Phrase | Prose, ...]]:
    """The sentences of each character's epilogue. It draws from dice of its own, and so changes no state."""
    dice = Dice(int(world.state.seed), {}, {})
    used: set[str] = set()
    return {mate.noun: (*_account(world, mate), _last_word(world, mate, used, dice)) for mate in cast(world)}


def _account(world: World, mate: Actor) -> Iterator[Phrase]:
    death = recall(mate, "died")
    firsts = {one.what: one for one in reversed(mate.memories) if one.turn}
    if death or "was-rescued" in firsts:  # either says that they fell
        firsts.pop("downed", None)
    if death or not firsts.keys().isdisjoint(("downed", "was-rescued")):
        firsts.pop("wounded", None)
    chosen = [firsts[what] for what in _WORTH_TELLING if what in firsts][:MOST_DEEDS]
    # The sentence that follows says where it ended for them.
    last_place = mate.zone if fate_of(world, mate) in ("dead", "lost", "left") else None
    named, deeds = {last_place}, []
    for memory in sorted(chosen, key=mate.memories.index):
        deeds.append(_deed(mate, memory, is_place_named=memory.zone in named))
        named |= {memory.zone} if memory.what in _WITH_PLACE else set()
    if deeds:
        yield say("epilogue-deeds", who=mate.noun, deeds=tuple(deeds))
    if mate.status is Status.DEAD:
        killer = (Noun("actors", death.about),) if death and death.about else ()
        yield say(
            "epilogue-death", who=mate.noun, zone=place(mate.zone), turn=death.turn if death else 0, killer=killer
        )


def _deed(mate: Actor, memory: Recollection, *, is_place_named: bool) -> Phrase:
    alike = [one for one in mate.memories if one.what == memory.what and one.turn]
    others = tuple(
        Noun("actors", one.about) for one in (alike if memory.what in _WITH_SEVERAL else [memory]) if one.about
    )
    zone = () if is_place_named else (place(memory.zone),)
    return say(f"epilogue-{memory.what}", who=mate.noun, other=others, zone=zone)


def _last_word(world: World, mate: Actor, used: set[str], dice: Dice) -> Phrase | Prose:
    fate, temperament = fate_of(world, mate), temperament_of(world.scenario, mate.kind)
    for id_, own in sorted(world.scenario.epilogues.items(), key=lambda entry: entry[1].who is None):
        is_theirs = own.who in (None, mate.kind) and own.fate == fate and own.temperament in (None, temperament)
        is_due = is_theirs and id_ not in used and own.ending in (None, world.state.story.ending)
        if is_due and holds(world, own.when, owner=mate):
            used.add(id_)
            roles = text_roles(world, Happening("act-ended", zone=mate.zone), mate.seat or "")
            return filled(own.text, roles | {"who": mate.noun})
    marks = _marks(world, mate)
    fitting = [one for one in stock_lines("epilogue", fate) if one.fits(marks, temperament)]
    lines = [one for one in fitting if one.key not in used] or fitting
    top = max((len(one.given), bool(one.temperament)) for one in lines)
    line = dice.pick("prose", "epilogue", [one for one in lines if (len(one.given), bool(one.temperament)) == top])
    used.add(line.key)
    args: dict[str, Word] = {"who": mate.noun, "zone": place(mate.zone)}
    other = next(filter(None, (marks[mark] for mark in sorted(line.given))), None)
    return Phrase(line.key, {**args, "other": other} if other else args)


def _marks(world: World, mate: Actor) -> dict[str, Noun | None]:
    """What a stock epilogue can turn on, each with the other character in it."""
    fates = {other.id: fate_of(world, other) for other in cast(world)}
    out = [id_ for id_, fate in fates.items() if fate in ("survived", "dying")]
    member = world.scenario.crew.get(mate.kind)
    marks: dict[str, Noun | None] = {"alone": None} if out == [mate.id] and len(fates) > 1 else {}
    marks |= {} if mate.up else {"down": None}
    marks |= {"others-out": None} if set(out) - {mate.id} else {}
    for memory in mate.memories:
        other = Noun("actors", memory.about)
        if memory.what == "abandoned" and memory.about in fates and memory.about not in out:
            marks["guilt"] = other
        elif memory.what in ("was-abandoned", "was-rescued") and memory.about in out:
            marks["grudge" if memory.what == "was-abandoned" else "debt"] = other
        elif memory.what in ("panicked", "errand", "downed"):
            marks[memory.what] = None
    if member and member.buddy in fates:
        marks["buddy-out" if member.buddy in out else "bereft"] = Noun("actors", member.buddy)
    return marks
