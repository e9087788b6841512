"""The results of `sim` on a campaign, as lines of text."""

from collections import Counter
from collections.abc import Iterator

from engine.campaign import CampaignReport, Plan
from engine.narration import Narrator
from engine.text import printable

_OUTCOMES = ("win", "mixed", "loss")


def campaign_lines(report: CampaignReport, plan: Plan, narrator: Narrator) -> Iterator[str]:
    games, text = report.games, narrator.text
    yield text("campaign-sim-heading", title=plan.campaign.title, games=games, bot=report.bot, ruleset=report.ruleset)
    played, lengths = sum(one.total() for one in report.missions.values()), [len(one.split()) for one in report.routes]
    yield text(
        "campaign-sim-won",
        percent=round(100 * report.outcomes["win"] / games),
        missions=f"{played / games:.1f}",
        fewest=min(lengths, default=0),
        most=max(lengths, default=0),
        deaths=f"{report.deaths / games:.1f}",
    )
    width = max(map(len, [*report.endings, *plan.campaign.missions]))
    yield from ("", text("campaign-sim-endings"))
    yield from (printable(f"  {id_:{width}} {count:5}") for id_, count in report.endings.most_common())
    yield from ("", text("campaign-sim-missions"))
    for id_ in plan.campaign.missions:
        counts = [report.missions.get(id_, Counter())[outcome] for outcome in _OUTCOMES]
        yield printable(f"  {id_:{width}} " + " ".join(f"{count:5}" for count in (sum(counts), *counts)))
    yield from (text("campaign-sim-failure", seed=str(one.seed), cause=one.cause) for one in report.failures)
