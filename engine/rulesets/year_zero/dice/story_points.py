"""Story Points. A point earned in secret stays secret until it is spent."""

from typing import Literal

from engine.core import ActorEvent, Offer, say
from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor


class StoryPointEarned(ActorEvent, frozen=True, tag="story-point-earned"):
    tone = "secret"
    held: int


class StoryPointWon(ActorEvent, frozen=True, tag="story-point-won"):
    """For something that everyone saw."""

    tone = "good"


class StoryPointsFull(StoryPointEarned, frozen=True, tag="story-points-full"): ...


class StoryPointSpent(ActorEvent, frozen=True, tag="story-point-spent"):
    tone = "good"
    left: int


class StoryPointPlayed(ActorEvent, frozen=True, tag="story-point-played"):
    """Spent in front of players who may not know how many are left."""

    tone = "good"


class NoStoryPoint(ActorEvent, frozen=True, tag="no-story-point"):
    tone = "mechanics"


def award_story_points(ctx: Context, actor: Actor, points: int, *, public: bool = False) -> None:
    sheet, limit = ctx.sheet(actor), ctx.rules.max_story_points
    is_full, sheet.story_points = sheet.story_points >= limit, min(limit, sheet.story_points + points)
    if public:
        sheet.open_points = min(limit, sheet.open_points + points)
        ctx.emit(StoryPointWon(actor.noun))
    else:
        ctx.world.confide(actor, (StoryPointsFull if is_full else StoryPointEarned)(actor.noun, sheet.story_points))


def story_point_offer(ctx: Context, actor: Actor, merit: float) -> Offer[Literal["story-point"]] | None:
    """On a shared screen it is offered to anyone who might have a point, so that the offer reveals nothing.

    A point that nobody could guess at gives a `secret` offer, which must not be the only reason to ask.
    """
    sheet, world = ctx.sheet(actor), ctx.world
    if actor.side != "crew":
        return None
    if world.is_private_to_owner(actor) or not world.is_played(actor):
        label = say("option-story-point", held=sheet.story_points)
        return Offer("story-point", label, "story-point", merit=merit) if sheet.story_points else None
    if sheet.open_points:
        return Offer("story-point", say("option-story-point-known"), "story-point", merit=merit)
    if _may_hold_one(ctx, actor):
        return Offer("story-point", say("option-story-point-if-any", who=actor.noun), "story-point")
    label = say("option-story-point", held=sheet.story_points)
    return Offer("story-point", label, "story-point", secret=True) if sheet.story_points else None


def spend_story_point(ctx: Context, actor: Actor) -> bool:
    """Returns False if they have none. They are then not offered one until they could have earned it."""
    sheet = ctx.sheet(actor)
    if not sheet.story_points:
        sheet.no_points_in = ctx.state.story.act
        ctx.emit(NoStoryPoint(actor.noun))
        return False
    sheet.story_points, sheet.open_points = sheet.story_points - 1, max(0, sheet.open_points - 1)
    private = ctx.world.is_private_to_owner(actor)
    ctx.emit(StoryPointSpent(actor.noun, sheet.story_points) if private else StoryPointPlayed(actor.noun))
    return True


def _may_hold_one(ctx: Context, actor: Actor) -> bool:
    """Whether the other players could think that they have one. An agenda pays at the end of its Act."""
    paid_since = ctx.state.story.act > max(1, ctx.sheet(actor).no_points_in)
    return paid_since and any(member.agenda for member in ctx.scenario.crew.values())
