"""How much the story repeats itself, and how long a Turn is: `python -m tests.bench.narration --help`."""

import argparse
import re
import textwrap
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle, pairwise, product

from engine.ai.bots.strategies import BOTS
from engine.authoring.generator import generate
from engine.authoring.sim.bot_game import MAX_PROMPTS
from engine.core.ids import LANGUAGES, kind_of
from engine.core.phrases import Noun
from engine.game.game import Game
from engine.loading.folders import BUNDLED
from engine.loading.loader import load, load_text
from engine.narration.narrator import Narrator
from engine.narration.storyteller import Storyteller, story_of
from engine.rulesets.registry import RULESETS
from ui.tui.drawing.story import draw_line

WIDTH, HEIGHT = 80, 24
MOST_REPEATS, MOST_READINGS, FITTING = 0.15, 6, 0.95
SCENARIOS = sorted(file.parent.name for file in BUNDLED.glob("*/scenario.toml"))
DERELICTS = "derelicts"
_SENTENCE_END = re.compile(r'(?<=[.!?])\s+|(?<=[.!?]["»])\s+')


def play(adventure, seed, bot="careful"):
    """What the one player is told between inputs, in a game that a bot plays for them."""
    game, player, cuts = Game.new(adventure, seed=seed, saveable=False), BOTS[bot](seed), [0]
    while game.question and len(cuts) < MAX_PROMPTS:
        if not any(option.obvious for option in game.question.options):  # a player is not asked those
            cuts.append(len(game.journal))
        game.answer(*player.choose(game.question, game.view))
    spans = pairwise([*cuts, len(game.journal)])
    return [[entry for entry in game.journal[start:end] if "p1" in entry.audience] for start, end in spans]


def nouns_of(word):
    if isinstance(word, tuple):
        return {noun for part in word for noun in nouns_of(part)}
    return {word} if isinstance(word, Noun) else nouns_of(tuple(word.args.values())) if hasattr(word, "args") else set()


def sentences(paragraphs, batches, narrator):
    """With every character, place, thing and number masked, with its article, and a list of them as one."""
    nouns = {noun for batch in batches for entry in batch for noun in nouns_of(entry.phrase)}
    names = {narrator.say(noun) for noun in nouns if noun.id} | {narrator.fragment(Noun("actors", "*")).split()[-1]}
    people = (noun for noun in nouns if noun.section == "actors" and noun.id)
    names |= {narrator.short_forms_of(noun).bare for noun in people}
    ways = product(range(2, 10), ("all", "more", "plain"), "mf")
    counts = ({"count": count, "manner": manner, "gender": gender, "names": ""} for count, manner, gender in ways)
    numbers = {narrator.catalogue.format("counted", count) for count in counts}
    kinds = {narrator.forms_of(Noun(noun.section, kind_of(noun.id))).several for noun in nouns if noun.id}
    names |= {number + kind for kind in kinds - {""} for number in numbers}
    anyone = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    name = re.compile(rf"\b(?:(?:the|an?|some|el|la|los|las|una?) )?(?:{anyone}|\d+)\b", re.IGNORECASE)
    masked = (name.sub("X", re.sub(r"\b(a|de)l\b", r"\1 el", paragraph)) for paragraph in paragraphs)
    listed = (re.sub(r"X(?:(?:,| and| y| e) X)+", "X", paragraph) for paragraph in masked)
    return [sentence.lower() for paragraph in listed for sentence in _SENTENCE_END.split(paragraph) if sentence]


@dataclass
class Measures:
    repeats: list[float] = field(default_factory=list)
    """For each game, the share of its sentences that it had told before."""
    commonest: Counter = field(default_factory=Counter)
    """The most readings of each sentence in any one game."""
    turns: list[int] = field(default_factory=list)
    """The rows of each Turn's `story`, with any fight in it."""
    rounds: list[int] = field(default_factory=list)
    """The same, with each Round of a fight as a page of its own."""
    pages: list[int] = field(default_factory=list)
    """The rows of all that the screen shows for each Turn, and for each Round of a fight."""
    replies: list[int] = field(default_factory=list)
    """The same, between one input and the next."""

    def add(self, adventure, batches, language):
        narrator = Narrator(language, adventure)
        storyteller = Storyteller(narrator, adventure)
        replies = [storyteller.tell(batch) for batch in batches]
        lines = [line for reply in replies for line in reply]
        self.replies += [_rows(reply, narrator) for reply in replies]
        read = Counter(sentences(story_of(lines), batches, narrator))
        self.repeats.append(1 - len(read) / read.total())
        self.commonest |= read
        self.turns += map(_prose_rows, _split(lines, ("turn-began",)))
        for page in _split(lines, ("turn-began", "round-began", "fight-began", "peril-began")):
            self.rounds.append(_prose_rows(page))
            self.pages.append(_rows(page, narrator))

    @property
    def most_readings(self):
        return max(self.commonest.values())

    @staticmethod
    def fitting(rows):
        return sum(one <= HEIGHT for one in rows) / len(rows)


def _prose_rows(lines):
    return sum(len(textwrap.wrap(paragraph, WIDTH)) for paragraph in story_of(lines))


def _rows(lines, narrator):
    return sum(len(draw_line(line, before, narrator, WIDTH)) for before, line in pairwise([None, *lines]))


def _split(lines, headings):
    starts = [at for at, line in enumerate(lines) if line.kind in headings]
    return [lines[start:end] for start, end in pairwise([*starts, len(lines)])]


def adventures(name, seeds):
    """Each seed has a derelict of its own, in each rule set by turns."""
    if name != DERELICTS:
        return [load(name)] * len(seeds)
    return (load_text(generate(seed, ruleset)) for seed, ruleset in zip(seeds, cycle(RULESETS)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=[*SCENARIOS, DERELICTS])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--seed", type=int, default=9000, help="the first seed")
    parser.add_argument("--bot", choices=BOTS, default="careful")
    parser.add_argument("--commonest", type=int, default=0, help="also list this many of the most repeated sentences")
    options = parser.parse_args()
    print("| Scenario | Language | Repeats, mean | Worst game | Most readings ", end="")
    print("| Whole Turn | Turn or Round | On screen | One reply |")
    print("|---|---|---|---|---|---|---|---|---|")
    for name in options.scenarios:
        measures, seeds = {one: Measures() for one in LANGUAGES}, range(options.seed, options.seed + options.games)
        for seed, adventure in zip(seeds, adventures(name, seeds), strict=True):
            batches = play(adventure, seed, options.bot)
            for language, measure in measures.items():
                measure.add(adventure, batches, language)
        for language, one in measures.items():
            repeats = f"{sum(one.repeats) / len(one.repeats):.1%} | {max(one.repeats):.1%} | {one.most_readings}"
            fits = " | ".join(f"{one.fitting(rows):.1%}" for rows in (one.turns, one.rounds, one.pages, one.replies))
            print(f"| {name} | {language} | {repeats} | {fits} |")
            for sentence, readings in one.commonest.most_common(options.commonest):
                print(f"    {readings} {sentence}")


if __name__ == "__main__":
    main()
