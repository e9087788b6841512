"""Asks one question in port, and carries out its answer."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.campaign.dilemmas import answers_to, apply
from engine.campaign.model import Campaign
from engine.campaign.port.contracts import broker, contracts, tell_board
from engine.campaign.port.hiring import hiring, party, tell_party
from engine.campaign.port.services import Choice, Visit, bank, clinic, market, yard
from engine.campaign.port.training import training
from engine.campaign.record import Member, Record
from engine.core import Offer, Phrase, Prompt, Refusal, say
from engine.story.votes import vote, voters
from engine.world.world import World

_BACK_MERIT = 0.1

Deal = Offer[Callable[[], None]]


async def decide(campaign: Campaign, record: Record, world: World) -> None:
    """The players take turns to speak for the crew, a port each. Each trains and equips their own character."""
    played = [id_ for seat in world.state.seats.values() for id_ in seat.plays]
    visit, speaker = Visit(record, campaign.ship, played), played[len(record.history) % len(played)]
    if record.event:
        await _settle_event(campaign, record, world, speaker)
        return
    name, _, whose = record.menu.partition(":")
    choices = list(_menu(visit, campaign, record.menu))
    offers = [choice for choice in choices if isinstance(choice, Offer)]
    refusals = [choice for choice in choices if isinstance(choice, Refusal)]
    if name:
        back = partial(setattr, record, "menu", name if whose else "")
        offers.append(Offer("back", say("port-back"), back, merit=_BACK_MERIT))
    text = _with_stores(campaign, record, name or "main")
    if whose:
        member = record.member(whose)
        text = say(f"port-prompt-{name}", who=member.noun, credits=record.credits, experience=member.experience)
    asked, kind = whose if whose in played else speaker, f"port-{name}" if name else "port"
    for chosen in await Prompt(asked, kind, text, [one.instead(one, one.cost) for one in offers], refusals):
        if chosen.verb == "contract" and len(voters(world)) > 1:
            await _vote_on_contract(record, world, speaker, chosen, offers)
        else:
            chosen.value()
    if record.menu == "party" and not name:
        tell_party(visit)


def _with_stores(campaign: Campaign, record: Record, menu: str) -> Phrase:
    """A menu's question, after the ship's money and stores if the campaign has any use for them."""
    if not (record.prices or record.credits or record.debt):
        return say("port-prompt-plain")
    stores = {key: getattr(record, key) for key in ("credits", "debt", "fuel", "air", "damage")}
    return say("port-prompt", menu=menu, stores=say("port-stores", capacity=campaign.ship.capacity, **stores))


async def _vote_on_contract(record: Record, world: World, speaker: str, proposed: Deal, offers: list[Deal]) -> None:
    """The speaker's choice is their vote."""
    among = voters(world, speaker)
    deals: list[Deal] = [one for one in offers if one.verb == "contract"]
    deals.append(Offer("not-yet", say("option-not-yet"), lambda: None))
    text = say("prompt-contract-vote", who=among[0].noun)
    (await vote(world, among, text, deals, cast={among[0].id: proposed}))()
    if record.taken:
        repeat_result(world, record)


def repeat_result(world: World, record: Record) -> None:
    """Of the vote just held, since the next leg starts a new log."""
    record.tell(world.log[-1].phrase, world.log[-1].tone)


async def _settle_event(campaign: Campaign, record: Record, world: World, speaker: str) -> None:
    event = campaign.events[record.event]
    offers = list(answers_to(event, record, campaign.ship))
    if offers:
        text = _with_stores(campaign, record, "main")
        id_ = await vote(world, voters(world, speaker), text, offers, kind="dilemma")
        record.chronicle_only(say("chronicle-chose", label=event.answers[id_].label))
        apply(event.answers[id_], record, campaign.ship)
    record.event = ""
    tell_board(campaign, record)


def _menu(visit: Visit, campaign: Campaign, menu: str) -> Iterator[Choice]:
    record = visit.record
    personal: dict[str, Callable[[Member], Iterator[Choice]]] = {"training": partial(training, record)}
    if "gear" in record.prices:
        personal["market"] = partial(market, visit)
    shared: dict[str, Callable[[Visit], Iterator[Choice]]] = {
        "yard": yard,
        "clinic": clinic,
        "hiring": hiring,
        "bank": bank,
        "broker": partial(broker, campaign=campaign),
        "party": party,
    }
    name, _, whose = menu.partition(":")
    if whose:
        yield from personal[name](record.member(whose))
    elif name in personal:
        for member in record.crew:
            label = say(f"port-choose-{name}", who=member.noun, experience=member.experience, role=member.role)
            if _has_offers(choices := list(personal[name](member))):
                yield visit.link(f"{name}:{member.id}", label, choices)
    elif name:
        yield from shared[name](visit)
    else:
        yield from contracts(visit, campaign)
        for other in (*personal, *shared) if campaign.ports else ():
            label, choices = say("port-menu", menu=other), list(_menu(visit, campaign, other))
            if _has_offers(choices):
                yield visit.link(other, label, choices)
            elif choices and isinstance(choices[0], Refusal):
                yield Refusal(f"visit:{other}", label, choices[0].reason)
        if record.history and campaign.ports:
            yield Offer("chronicle", say("port-chronicle"), partial(record.news.extend, record.chronicle), minor=True)


def _has_offers(choices: list[Choice]) -> bool:
    return any(isinstance(choice, Offer) for choice in choices)
