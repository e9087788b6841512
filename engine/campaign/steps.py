"""Picks the next step of a game in a campaign. With none left, the campaign goes on in another game."""

import msgspec
from msgspec.structs import replace

from engine.campaign.dilemmas import answers_to
from engine.campaign.model import Campaign
from engine.campaign.port.menus import decide, repeat_result
from engine.campaign.record import Played, Record
from engine.core import Offer, Prompt, Step, say
from engine.game import step_order
from engine.story.acts_and_endings import finish
from engine.story.new_game import seat_the_crew
from engine.story.votes import vote, voters
from engine.world.sight import look_around
from engine.world.world import World


def record_in(world: World, start: Record) -> Record:
    return msgspec.json.decode(world.state.campaign or msgspec.json.encode(start), type=Record)


def port_step(campaign: Campaign, start: Record, world: World) -> Step | None:
    record = record_in(world, start)
    if world.state.stage == "setup":
        return _dock(world, record)
    sheets, before = ([(member.id, member.sheet) for member in one.crew] for one in (record, start))
    if world.state.story.ending or record.taken or dict(sheets) != dict(before):
        return None
    return _visit(campaign, world, record)


def mission_step(campaign: Campaign, start: Record, world: World) -> Step | None:
    if world.state.stage == "setup" and not world.state.campaign:
        return _set_out(world, record_in(world, start))
    if not world.state.story.ending:
        return step_order.step(world)
    record = record_in(world, start)
    return _report(campaign, world, record) if record.answer is None else None


async def _dock(world: World, record: Record) -> None:
    world.state.stage, world.state.turn = "port", len(record.history) + 1
    seat_the_crew(world)
    look_around(world)
    _tell_and_keep(world, record)
    if record.ending:
        await finish(world, record.ending)


async def _visit(campaign: Campaign, world: World, record: Record) -> None:
    _tell_and_keep(world, record)
    await decide(campaign, record, world)
    _keep(world, record)


async def _set_out(world: World, record: Record) -> None:
    for seat in world.state.seats.values():
        seat.dialogue.lines += record.remarks
    _tell_and_keep(world, record)


async def _report(campaign: Campaign, world: World, record: Record) -> None:
    """It always asks, so that the players can read the ending and the debrief before the next leg clears the log."""
    assert record.taken
    ending = world.state.story.ending or ""
    plan = world.scenario.endings.get(ending)
    record.history.append(Played(record.taken.mission, ending, plan.outcome if plan else "loss", record.taken.threat))
    said = {key for seat in world.state.seats.values() for key in seat.dialogue.lines}
    stock = {key for key in said - set(record.remarks) if key.startswith("remark_")}  # older ones come back
    record.remarks = sorted(stock | {key for key in said if key.startswith("sighted//")})
    report = campaign.missions[record.taken.mission].report or campaign.report
    offers = list(answers_to(report, record, campaign.ship)) if report and not record.is_wiped_out else []
    if report and offers:
        record.tell(say("campaign-text", text=report.text))
    _tell_and_keep(world, record)
    offers = offers or [Offer("continue", say("campaign-continue"), "")]
    played = [id_ for seat in world.state.seats.values() for id_ in seat.plays]
    speaker = played[0] if played else world.scenario.starting_crew[0]
    if len(offers) > 1 and len(among := voters(world)) > 1:
        record.answer = await vote(world, among, say("campaign-report"), offers, kind="report")
        repeat_result(world, record)
    else:
        (record.answer,) = await Prompt(speaker, "report", say("campaign-report"), offers, always=True)
    _keep(world, record)


def _tell_and_keep(world: World, record: Record) -> None:
    world.log += [replace(entry, audience=tuple(world.state.seats)) for entry in record.news]
    record.news = []
    _keep(world, record)


def _keep(world: World, record: Record) -> None:
    world.state.campaign = msgspec.json.encode(record).decode()
