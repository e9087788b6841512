"""What a survivor takes into their next story."""

from engine.rulesets.year_zero.context import Context
from engine.world.state import Actor


def carried_over(ctx: Context, actor: Actor) -> dict[str, object]:
    """The fields that carry over. Health and stress reset between stories, but ailments remain."""
    sheet, signature = ctx.sheet(actor), ctx.scenario.crew[actor.id].signature
    return {
        "injuries": list(dict.fromkeys(wound.kind for wound in sheet.wounds)),
        "injury_names": {wound.kind: wound.named_as for wound in sheet.wounds if wound.named_as},
        "traumas": list(sheet.traumas),
        "phobias": list(sheet.phobias),
        "rads": sheet.permanent_rads,
        "disease": sheet.exposures["disease"].strength if "disease" in sheet.exposures else 0,
        "embryo": sheet.embryo.kind if sheet.embryo else None,
        "story_points": sheet.story_points,
        "synthetic": "open" if ctx.is_machine(actor) else None,
        "signature": signature if signature and actor.carries(signature) else None,
    }
