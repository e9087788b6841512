"""Telling a companion to do anything that they could do if they were played. Giving an order takes no time.

An option's id is `bid:<companion>:<action>`, and its label holds the action's own as `order`.
The companion `*` is all of them.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import asdict, replace

from engine.core import Action, Deed, Offer, Option, Phrase, Purpose, Refusal, at_once, one_of, say
from engine.dialogue.conversation import everything_to_say
from engine.dialogue.events import Bidden, CouldNot, PutOff
from engine.dialogue.line_choice import respond
from engine.dialogue.refusing_orders import refuses
from engine.dialogue.speaker_facts import Situation
from engine.stealth.fight_start_and_end import fighters
from engine.world.orders import Order
from engine.world.sight import sees
from engine.world.state import Actor
from engine.world.world import World

STANDING = {"fire": Purpose.ATTACK, "hold": Purpose.DEFEND, "retreat": Purpose.WITHDRAW, "rally": Purpose.OTHER}
"""The orders that hold until the fight ends. `rally` withdraws any other."""
_NOT_FOR_COMPANIONS = (Purpose.ORDER, Purpose.PACE)

ActionsOf = Callable[[Actor], Iterable[Action]]
"""What a companion could do if their turn began now."""


class Aside(Offer[Deed]):
    """Something said in a fight, which spends none of the speaker's actions."""


async def choose_in_fight(
    world: World, actor: Actor, text: Phrase, actions: Iterable[Action], actions_of: ActionsOf
) -> Offer[Deed]:
    """Asks a fighter for an action. A player may talk or give an order instead."""

    def asides() -> list[Offer[Deed]]:
        spoken = (*everything_to_say(world, [actor]), *_fight_orders(world, actor, actions_of))
        return [Aside(**asdict(replace(one, cost=None))) for one in spoken]

    return (await one_of(actor.id, "action", text, actions, asides).picked())[0]


def stealth_orders(world: World, you: Actor, actions_of: ActionsOf) -> Iterator[Offer[Deed]]:
    attacks: dict[Actor, Offer[Deed]] = {}
    mates = _in_contact(world, you, world.crew())
    for mate in mates:
        actions = [one for one in actions_of(mate) if not (isinstance(one, Offer) and one.purpose is Purpose.MOVE)]
        yield from _bids(world, you, mate, actions, _do_in_stealth)
        offers = [one for one in actions if isinstance(one, Offer) and one.purpose is Purpose.ATTACK]
        if at_foes := [one for one in offers if one.target and world.actors[one.target].side == "hostile"]:
            attacks[mate] = max(at_foes, key=lambda one: one.merit)
    for id_, told in _addressees(mates):
        yield _standing(id_, told, "fire", partial(_open_fire, world, you, told, attacks))
        yield from _attack_orders(world, you, id_, told, _friends(world, you))


def _fight_orders(world: World, you: Actor, actions_of: ActionsOf) -> Iterator[Offer[Deed]]:
    mates = _in_contact(world, you, fighters(world))
    foes = [foe for foe in world.npcs() if foe.side == "hostile" and foe.up and you.seat in world.onlookers(foe)]
    for mate in mates:
        yield from _bids(world, you, mate, actions_of(mate), _do_in_fight)
    for id_, told in _addressees(mates):
        for name in STANDING:
            yield _standing(id_, told, name, at_once(_stand_to, world, you, told, name))
        yield from _attack_orders(world, you, id_, told, [*foes, *_friends(world, you)])


def _attack_orders(
    world: World, you: Actor, id_: str, mates: Sequence[Actor], targets: Iterable[Actor]
) -> Iterator[Offer[Deed]]:
    for target in (one for one in targets if one not in mates):
        label = say("option-bid", target=tuple(mate.noun for mate in mates), order=_label("fire", target))
        deed = at_once(_stand_to, world, you, mates, "fire", target)
        yield Offer(f"bid:{id_}:!fire:{target.id}", label, deed, purpose=Purpose.ORDER, target=target.id)


def _friends(world: World, you: Actor) -> list[Actor]:
    """An order to attack one can be given, and is refused."""
    return [mate for mate in world.crew() if you.seat in world.onlookers(mate)]


def _in_contact(world: World, you: Actor, actors: Iterable[Actor]) -> list[Actor]:
    if not (you.up and world.is_played(you)):
        return []
    mates = (mate for mate in actors if mate.side == "crew" and mate.up and not mate.away and not world.is_played(mate))
    return [mate for mate in mates if mate.zone == you.zone or world.scenario.rules.radio or sees(world, you, mate)]


def _addressees(mates: list[Actor]) -> list[tuple[str, list[Actor]]]:
    return [*((mate.id, [mate]) for mate in mates), ("*", mates)] if mates else []


def _standing(id_: str, mates: Sequence[Actor], name: str, deed: Deed) -> Offer[Deed]:
    label = say("option-bid", target=tuple(mate.noun for mate in mates), order=_label(name))
    return Offer(f"bid:{id_}:!{name}", label, deed, purpose=Purpose.ORDER)


def _label(name: str, foe: Actor | None = None) -> Phrase:
    return say("standing-order-attack", target=foe.noun) if foe else say(f"standing-order-{name}")


def _bids(
    world: World,
    you: Actor,
    mate: Actor,
    actions: Iterable[Action],
    carry_out: Callable[[World, Actor, Offer[Deed]], Deed],
) -> Iterator[Offer[Deed]]:
    async def give(action: Action) -> None:
        world.announce(Bidden(you.noun, (mate.noun,), action.label), world.onlookers(you))
        if isinstance(action, Refusal):
            _fail(world, you, mate, action.reason)
        elif not refuses(world, you, mate, action):
            _reply(world, you, mate, "obeyed")
            await carry_out(world, mate, action)()

    for action in actions:
        id_, deed = f"bid:{mate.id}:{action.id}", partial(give, action)
        label = say("option-bid", target=(mate.noun,), order=action.label)
        if isinstance(action, Refusal):
            yield Offer(id_, say("option-bid-in-vain", reason=action.reason, **label.args), deed)
        elif not action.secret and action.purpose not in _NOT_FOR_COMPANIONS:
            yield replace(action, id=id_, label=label, value=deed)


def _do_in_stealth(world: World, mate: Actor, action: Offer[Deed]) -> Deed:
    """They act at once or, with no time left, in the next Turn. They stay where they are until it is done."""

    async def act() -> None:
        if mate.moves or not action.cost:
            await action.value()
        else:
            mate.plan = action.id
        if mate.plan:
            mate.errand = mate.zone
            world.emit(PutOff(mate.noun))

    return act


def _do_in_fight(world: World, mate: Actor, action: Offer[Deed]) -> Deed:
    def note() -> None:
        mate.order = Order(action.id, action.purpose, _round(world), action.target, action.zone)

    return at_once(note)


def _stand_to(world: World, you: Actor, mates: Sequence[Actor], name: str, foe: Actor | None = None) -> None:
    label, target = _label(name, foe), foe.id if foe else None
    world.announce(Bidden(you.noun, tuple(mate.noun for mate in mates), label), world.onlookers(you))
    order = Option(name, label, purpose=STANDING[name], target=target)
    willing = [mate for mate in mates if not refuses(world, you, mate, order)]
    armed = [mate for mate in willing if you.seat and world.rules.describe(mate, you.seat, brief=True).armed]
    if name == "fire" and willing and not armed:
        _fail(world, you, willing[0], say("why-unarmed-order", who=tuple(mate.noun for mate in willing)))
        return
    able = armed if name == "fire" else willing
    for mate in able:
        mate.order = None if name == "rally" else Order(f"!{name}", STANDING[name], _round(world), target)
        mate.post = None if name == "rally" else mate.post
    if able:
        _reply(world, you, able[0], "obeyed")


async def _open_fire(world: World, you: Actor, mates: Sequence[Actor], attacks: dict[Actor, Offer[Deed]]) -> None:
    """Outside a fight, the one with the best attack starts it."""
    if ready := [mate for mate in mates if mate in attacks and mate.moves]:
        _stand_to(world, you, mates, "fire")
        if willing := [mate for mate in ready if mate.order]:
            await max((attacks[mate] for mate in willing), key=lambda one: one.merit).value()
    else:
        world.announce(Bidden(you.noun, tuple(mate.noun for mate in mates), _label("fire")), world.onlookers(you))
        world.announce(CouldNot(say("why-no-target-order")), world.onlookers(you))


def _fail(world: World, you: Actor, mate: Actor, reason: Phrase) -> None:
    _reply(world, you, mate, "unable")
    world.announce(CouldNot(reason), world.onlookers(you))


def _reply(world: World, you: Actor, mate: Actor, occasion: str) -> None:
    if you.seat:
        respond(occasion, Situation(world, you.seat, mate, you))


def _round(world: World) -> int:
    return world.state.fight.round if world.state.fight else 1
