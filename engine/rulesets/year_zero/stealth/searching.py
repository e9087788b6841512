"""Observation rolls to search a zone, to listen at a door and to pick out an enemy."""

from collections.abc import Iterator, Sequence

from engine.core import Odds, Refusal, place, say
from engine.rulesets.year_zero.context import Context
from engine.rulesets.year_zero.dice.group_rolls import team_roll, use_try, yet_to_try
from engine.rulesets.year_zero.dice.pools import preview
from engine.rulesets.year_zero.dice.rolls_and_pushing import make_roll
from engine.rulesets.year_zero.stealth.observation import survey
from engine.stealth.groups import Group
from engine.world.ruleset import Attempt
from engine.world.sight import light
from engine.world.state import Actor


def searching(ctx: Context, team: Sequence[Actor], goal: str) -> Attempt:
    """The roll to search or listen. With no tries left there is no roll, but a search can still flush out an enemy."""
    fresh, tries = _yet_to_try(ctx, team, goal), _tries(ctx, team[0], goal)
    if not fresh:
        return Attempt(lambda: Odds(1, say("pool-mastered")), _nothing_new)
    roll = team_roll(ctx, fresh, "observation", situation=["searching"])

    async def look() -> bool | None:
        result = await make_roll(ctx, roll)
        if tries and result.verdict is False:
            use_try(ctx, roll, tries[0])
        await survey(ctx, roll, result)
        return result.verdict

    return Attempt(preview(ctx, roll), look)


def spent_searches(ctx: Context, group: Group) -> Iterator[Refusal]:
    zone = group[0].zone
    if not _yet_to_try(ctx, group, "search") and not _suspects_enemy(ctx, group):
        reason = "why-searched-in-the-dark" if light(ctx.world, zone) == "dark" else "why-tried"
        yield Refusal("search", say("option-search", zone=place(zone)), say(reason))
    for beyond, border in ctx.world.zone_map.exits[zone].items():
        if border.is_door and not _yet_to_try(ctx, group, f"listen:{beyond}"):
            label = say("option-listen", kind=border.kind, zone=place(beyond))
            yield Refusal(f"listen:{beyond}", label, say("why-listened"))


def _tries(ctx: Context, actor: Actor, goal: str) -> list[str]:
    """The keys for counting tries, its own first. Light or a new Shift renews a search. A Turn renews listening."""
    if goal.startswith("listen:"):
        return [f"{goal}:{ctx.state.turn}"]
    if goal != "search":
        return []
    lit = f"search:{actor.zone}:{ctx.state.turn // ctx.rules.turns_per_shift}"
    return [f"{lit}:dark", lit] if light(ctx.world, actor.zone) == "dark" else [lit]


def _yet_to_try(ctx: Context, team: Sequence[Actor], goal: str) -> Sequence[Actor]:
    for tried in _tries(ctx, team[0], goal):
        if tried in ctx.state.story.tried:
            team = yet_to_try(ctx, team, tried)
    return team


def _suspects_enemy(ctx: Context, group: Group) -> bool:
    """Whether a blip or a sound has placed something in their zone, in this Turn or the last."""
    known = (ctx.state.seats[seat].knows for seat in ctx.world.seats_with(group))
    traces = (trace for knows in known for trace in (*knows.blips, *knows.sounds))
    return any(trace.zone == group[0].zone and trace.turn >= ctx.state.turn - 1 for trace in traces)


async def _nothing_new() -> bool:
    return False
