"""Story Points. A point earned in secret stays secret until it is spent."""

from typing import Literal

from engine.core.phrases import say
from engine.core.prompts import Offer
from engine.rulesets.year_zero.events import Solo
from engine.rulesets.year_zero.referee import Referee
from engine.world.state import Actor


class StoryPointEarned(Solo, frozen=True, tag="story-point-earned"):
    tone = "secret"
    held: int


class StoryPointWon(Solo, frozen=True, tag="story-point-won"):
    """For something that everyone saw."""

    tone = "good"


class StoryPointSpent(Solo, frozen=True, tag="story-point-spent"):
    tone = "good"
    left: int


class StoryPointPlayed(Solo, frozen=True, tag="story-point-played"):
    """Spent in front of players who may not know how many are left."""

    tone = "good"


class NoStoryPoint(Solo, frozen=True, tag="no-story-point"):
    tone = "mechanics"


def award_story_points(ref: Referee, actor: Actor, points: int, *, public: bool = False) -> None:
    sheet, limit = ref.sheet(actor), ref.rules.max_story_points
    sheet.story_points = min(limit, sheet.story_points + points)
    if public:
        sheet.open_points = min(limit, sheet.open_points + points)
        ref.emit(StoryPointWon(actor.noun))
    else:
        ref.table.confide(actor, StoryPointEarned(actor.noun, sheet.story_points))


def story_point_offer(ref: Referee, actor: Actor, merit: float) -> Offer[Literal["story-point"]] | None:
    """On a shared screen it is offered to anyone who might have a point, so that the offer reveals nothing.

    A point that nobody could guess at gives a `secret` offer, which must not be the only reason to ask.
    """
    sheet, table = ref.sheet(actor), ref.table
    if actor.side != "crew":
        return None
    if table.is_private_to_owner(actor) or not table.is_played(actor):
        label = say("option-story-point", held=sheet.story_points)
        return Offer("story-point", label, "story-point", merit=merit) if sheet.story_points else None
    if sheet.open_points:
        return Offer("story-point", say("option-story-point-known"), "story-point", merit=merit)
    if _may_hold_one(ref, actor):
        return Offer("story-point", say("option-story-point-if-any", who=actor.noun), "story-point")
    label = say("option-story-point", held=sheet.story_points)
    return Offer("story-point", label, "story-point", secret=True) if sheet.story_points else None


def spend_story_point(ref: Referee, actor: Actor) -> bool:
    """Returns False if they have none. They are then not offered one until they could have earned it."""
    sheet = ref.sheet(actor)
    if not sheet.story_points:
        sheet.no_points_in = ref.state.story.act
        ref.emit(NoStoryPoint(actor.noun))
        return False
    sheet.story_points, sheet.open_points = sheet.story_points - 1, max(0, sheet.open_points - 1)
    private = ref.table.is_private_to_owner(actor)
    ref.emit(StoryPointSpent(actor.noun, sheet.story_points) if private else StoryPointPlayed(actor.noun))
    return True


def _may_hold_one(ref: Referee, actor: Actor) -> bool:
    """Whether the other players could think that they have one. An agenda pays at the end of its Act."""
    paid_since = ref.state.story.act > max(1, ref.sheet(actor).no_points_in)
    return paid_since and any(member.agenda for member in ref.scenario.crew.values())
