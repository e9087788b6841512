"""The share of the nouns in zones' texts that have an answer of their own: `make figures`, or this module.

`engine/authoring/check/unanswered_nouns.py` says what counts as a noun, and as an answer.
"""

from engine.authoring.check.unanswered_nouns import nouns_of_zones
from engine.authoring.generator import generate
from engine.core.ids import LANGUAGES
from engine.loading.folders import BUNDLED
from engine.loading.loader import load, load_text

SEEDS = range(9000, 9010)


def tally(scenarios, language):
    """How many nouns have an answer, and how many there are."""
    zones = [zone for scenario in scenarios for zone in nouns_of_zones(scenario) if zone.language == language]
    return sum(len(zone.answered) for zone in zones), sum(len(zone.answered + zone.unanswered) for zone in zones)


def main():
    groups = {file.parent.name: [load(file).scenario] for file in sorted(BUNDLED.glob("*/scenario.toml"))}
    groups[f"{len(SEEDS)} derelicts"] = [load_text(generate(seed, "year-zero")).scenario for seed in SEEDS]
    for name, scenarios in groups.items():
        for language in LANGUAGES:
            answered, total = tally(scenarios, language)
            print(f"{name}, {language}: {answered} of {total} nouns have their own answer, {answered / total:.0%}")


if __name__ == "__main__":
    main()
