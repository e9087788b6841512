"""Observation rolls to search a zone, to listen at a door and to pick out an enemy."""

from collections.abc import Iterator, Sequence

from engine.core.phrases import place, say
from engine.core.prompts import Odds, Refusal
from engine.rulesets.protocol import Attempt
from engine.rulesets.year_zero.dice.pools import preview
from engine.rulesets.year_zero.dice.rolls import make
from engine.rulesets.year_zero.dice.teams import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.referee import Referee
from engine.rulesets.year_zero.study import survey
from engine.stealth.groups import Group
from engine.world.sight import light
from engine.world.state import Actor


def searching(ref: Referee, team: Sequence[Actor], goal: str) -> Attempt:
    """The roll to search or listen. With no tries left there is no roll, but a search can still flush out an enemy."""
    fresh, tries = _yet_to_try(ref, team, goal), _tries(ref, team[0], goal)
    if not fresh:
        return Attempt(lambda: Odds(1, say("pool-mastered")), _nothing_new)
    roll = team_roll(ref, fresh, "observation", situation=["searching"])

    async def look() -> bool | None:
        result = await make(ref, roll)
        if tries and result.verdict is False:
            use_try(ref, roll, tries[0])
        await survey(ref, roll, result)
        return result.verdict

    return Attempt(preview(ref, roll), look)


def spent_searches(ref: Referee, group: Group) -> Iterator[Refusal]:
    zone = group[0].zone
    if not _yet_to_try(ref, group, "search") and not _suspects_company(ref, group):
        reason = "why-searched-in-the-dark" if light(ref.table, zone) == "dark" else "why-tried"
        yield Refusal("search", say("option-search", zone=place(zone)), say(reason))
    for beyond, border in ref.table.chart.exits[zone].items():
        if border.is_door and not _yet_to_try(ref, group, f"listen:{beyond}"):
            label = say("option-listen", kind=border.kind, zone=place(beyond))
            yield Refusal(f"listen:{beyond}", label, say("why-listened"))


def _tries(ref: Referee, actor: Actor, goal: str) -> list[str]:
    """The keys for counting tries, its own first. Light or a new Shift renews a search, and each Turn renews listening."""
    if goal.startswith("listen:"):
        return [f"{goal}:{ref.state.turn}"]
    if goal != "search":
        return []
    lit = f"search:{actor.zone}:{ref.state.turn // ref.rules.turns_per_shift}"
    return [f"{lit}:dark", lit] if light(ref.table, actor.zone) == "dark" else [lit]


def _yet_to_try(ref: Referee, team: Sequence[Actor], goal: str) -> Sequence[Actor]:
    for tried in _tries(ref, team[0], goal):
        team = yet_to_try(ref, team, tried)
    return team


def _suspects_company(ref: Referee, group: Group) -> bool:
    """Whether a blip or a sound has placed something in their zone, in this Turn or the last."""
    known = (ref.state.seats[seat].knows for seat in ref.table.seats_with(group))
    traces = (trace for knows in known for trace in (*knows.blips, *knows.sounds))
    return any(trace.zone == group[0].zone and trace.turn >= ref.state.turn - 1 for trace in traces)


async def _nothing_new() -> bool:
    return False
