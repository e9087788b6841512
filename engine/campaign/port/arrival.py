"""Arriving in port: its prices, its contracts, who can be hired, and what the crew have on their minds."""

from dataclasses import fields

from engine.campaign.facts import ending_reached, holds
from engine.campaign.model import Campaign, Prices
from engine.campaign.port.contracts import draw_contracts, tell_board
from engine.campaign.port.hiring import sign_on
from engine.campaign.port.remarks import tell_remarks
from engine.campaign.record import Record, within
from engine.campaign.roster import roll_member
from engine.core import place, say
from engine.model.scenario import ALL_DEAD

NO_CONTRACTS = "no-contracts"
"""The ending of a campaign that has run out of missions."""
PORT = "port"
"""The id of the one zone."""

_CANDIDATES = 2
"""The fewest hands for hire in a port. There are more if more have been lost since the campaign began."""


def arrive(campaign: Campaign, record: Record, players: int) -> None:
    """Or ends the campaign. Hands sign on for nothing until each player has someone to play."""
    record.menu, record.contracts = "", draw_contracts(campaign, record)
    record.ending = _ending(campaign, record)
    if record.ending:
        if written := campaign.endings.get(record.ending):
            record.tell(say("campaign-text", text=written.title), "heading")
        return
    rng, ports = record.random("port"), list(campaign.ports)
    if ports:
        record.port = rng.pick([id_ for id_ in ports if id_ != record.port] or ports) if record.history else ports[0]
        record.tell(say("port-arrived", zone=place(PORT)), "place")
    port = campaign.ports.get(record.port)
    if port and port.text:
        record.tell(say("campaign-text", text=port.text))
    asked = {one.name: getattr(port and port.prices, one.name, None) for one in fields(Prices)}
    asked = {name: limits or getattr(campaign.prices, name) for name, limits in asked.items()}
    record.prices = {name: within(limits, rng) for name, limits in asked.items() if limits}
    record.members = [member for member in record.members if member.id not in record.candidates]
    tell_remarks(campaign, record)
    while len(record.crew) < players:
        sign_on(record, roll_member(record, rng))
    hopefuls = max(_CANDIDATES, campaign.crew - len(record.crew)) if "hire" in record.prices else 0
    record.candidates = [roll_member(record, rng).id for _ in range(hopefuls)]
    events = ((id_, event) for id_, event in campaign.events.items() if id_ not in record.events)
    record.event = next((id_ for id_, one in events if holds(record, one.when) and rng.chance(one.chance)), "")
    if record.event:
        record.events.append(record.event)
        record.tell(say("campaign-text", text=campaign.events[record.event].text), chronicled=True)
    else:
        tell_board(campaign, record)


def _ending(campaign: Campaign, record: Record) -> str:
    if not record.crew:
        return ALL_DEAD
    return ending_reached(campaign, record) or ("" if record.contracts else NO_CONTRACTS)
