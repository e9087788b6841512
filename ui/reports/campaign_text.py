"""The results of `sim` on a campaign, as lines of text."""

from collections import Counter
from collections.abc import Iterator

from engine.campaign import CampaignReport, Plan
from engine.narration import Narrator
from engine.text import printable
from ui.reports.sim_wording import decimal, stop_notes

_OUTCOMES = ("win", "mixed", "loss")


def campaign_lines(report: CampaignReport, plan: Plan, narrator: Narrator) -> Iterator[str]:
    games, text = max(1, report.games), narrator.text
    yield text(
        "campaign-sim-heading", title=plan.campaign.title, games=report.games, bot=report.bot, ruleset=report.ruleset
    )
    yield from stop_notes(report, narrator)
    played, lengths = sum(one.total() for one in report.missions.values()), [len(one.split()) for one in report.routes]
    yield text(
        "campaign-sim-won",
        percent=round(100 * report.outcomes["win"] / games),
        low=round(100 * report.win_interval[0]),
        high=round(100 * report.win_interval[1]),
        missions=decimal(played / games, narrator),
        fewest=min(lengths, default=0),
        most=max(lengths, default=0),
        deaths=decimal(report.deaths / games, narrator),
    )
    width = max(map(len, [*report.endings, *plan.campaign.missions]))
    yield from ("", text("campaign-sim-endings"))
    yield from (printable(f"  {id_:{width}} {count:5}") for id_, count in report.endings.most_common())
    yield from ("", text("campaign-sim-missions"))
    for id_ in plan.campaign.missions:
        counts = [report.missions.get(id_, Counter())[outcome] for outcome in _OUTCOMES]
        yield printable(f"  {id_:{width}} " + " ".join(f"{count:5}" for count in (sum(counts), *counts)))
    yield from (text("campaign-sim-failure", seed=str(seed), cause=cause) for seed, cause in report.failures.items())
