"""From the matches of a command to what it asks for: one deed, several, or a question back."""

import itertools
from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.core import Noun, Phrase, Purpose, Refusal, say
from engine.parser.candidates import HANDLING, Candidate, Fit, Standing
from engine.parser.duplicate_labels import told_apart
from engine.parser.failure_reasons import refused, unknown_noun, with_ways_in
from engine.parser.grammar import Clause
from engine.parser.intents import Answers, Command, Intent, LookAt, Which
from engine.parser.matching import Match, matches
from engine.parser.prompt_vocabulary import Scene

MAX_CHOICES = 12


class Resolver:
    """It updates the scene's memory."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._memory, self._options = scene, scene.memory, scene.options

    @cached_property
    def numbered(self) -> dict[int, Candidate]:
        """What is no option is numbered on from the last, for when the player is asked which they mean."""
        numbers = itertools.chain(self._options, itertools.count(max(self._options, default=0) + 1))
        return dict(zip(numbers, self._scene.candidates, strict=False))

    def with_number(self, number: int) -> Candidate | None:
        """An option's number is the usual input, so it does not wait for all the other candidates."""
        option = self._options.get(number)
        return self._scene.candidate_of(option) if option else self.numbered.get(number)

    @cached_property
    def labels(self) -> dict[str, Phrase]:
        """The options, as the menu has them."""
        return self._told_apart({option.id: option.label for option in self._options.values()})

    def matches(self, text: str) -> list[Match]:
        return [match for clause in self._scene.clauses(text) for match in matches(self._scene, clause)]

    def best(self, found: Iterable[Match]) -> list[Match]:
        """Those that account for every word and that nothing beats, one for each candidate."""
        whole = [match for match in found if not match.leftover and not match.lacks_object]
        ranks = [self._rank(match) for match in whole]
        top = max(ranks, default=None)
        return list({one.candidate.key: one for one, rank in zip(whole, ranks, strict=True) if rank == top}.values())

    def resolve(self, best: Sequence[Match]) -> Intent:
        first, ruled_out = best[0], self._ruled_out(best[0].clause)
        among = [match.candidate for match in best if ruled_out.isdisjoint(match.candidate.nouns)]
        if not among:
            raise refused(say("parser-nothing-left"))
        if first.doubtful and not isinstance(first.candidate.outcome, LookAt | Command | Refusal):
            return self.ask_which(among)
        if first.ordinal or first.count:
            return self._counted(first, among)
        if first.every and first.candidate.standing is not Standing.REFUSED:
            return self._all(among)
        if len(among) == 1 or among[0].standing is Standing.REFUSED or among[0].outcome == Command("exits"):
            return self.take(among[0])
        return self.take(likely) if (likely := self._likeliest(first, among)) else self.ask_which(among)

    def take(self, candidate: Candidate) -> Intent:
        """A shut door on the way is opened first."""
        outcome = candidate.outcome
        if isinstance(outcome, Refusal):
            door = "open:" + outcome.id.removeprefix("go:")
            forbidden = [f"go:{zone}" for way in self._scene.names.ways.values() for zone in way.refused]
            if door in self.labels and outcome.id not in forbidden:
                return Answers.singly(door, outcome.id)
            self._memory.it = candidate.nouns or self._memory.it
            raise refused(with_ways_in(candidate, self._scene.candidates, outcome.reason))
        self._memory.it, self._memory.them = candidate.nouns or self._memory.it, ()
        return outcome

    def take_each(self, each: Sequence[Candidate]) -> Answers:
        self._memory.them = tuple(dict.fromkeys(one.nouns[0] for one in each))
        return Answers.singly(*(one.key for one in each))

    def ask_which(self, among: Sequence[Candidate]) -> Which:
        among = among[:MAX_CHOICES]
        self._memory.doubt = tuple(one.key for one in among)
        labels = self._told_apart({one.key: one.label for one in among}) | self.labels
        numbers = {one.key: number for number, one in self.numbered.items()}
        return Which(tuple((numbers[one.key], labels[one.key]) for one in among))

    def _rank(self, match: Match) -> tuple[int, ...]:
        """The fuller verb, then the closer name, then what can be done before what cannot."""
        candidate, verb, filler = match.candidate, match.clause.verb, self._scene.lexicon.filler
        return (
            not match.doubtful,
            sum(word not in filler for word in verb) + bool(match.clause.actor),
            sum(match.named.values()),
            bool(match.named or not candidate.names),
            candidate.standing is not Standing.REFUSED,
            min(match.fit, Fit.LOOSE) if candidate.verb == "go" and not match.named else match.fit,
            len(verb),
            min(candidate.standing, Standing.MINOR)
            if match.every or candidate.verb in HANDLING
            else candidate.standing,
            len(match.named) - len(candidate.names) if candidate.purpose is not Purpose.ATTACK else 0,
            verb in itertools.islice(candidate.verbs, 2),
        )

    def _ruled_out(self, clause: Clause) -> set[Noun]:
        """Each word may rule out a thing of its own, as in "all but the lamp, crowbar and pistol"."""
        nouns: set[Noun] = set()
        for phrase in clause.exclusions:
            words = [token for token in phrase.words if token.text not in self._scene.lexicon.words("parser-one")]
            if named := self._scene.named_by(words):
                nouns.update(name.noun for name in named)
                continue
            for token in words or phrase.words:
                is_it = token.text in self._scene.lexicon.words("parser-it")
                if not (meant := self._memory.it if is_it else token.nouns):
                    raise refused(unknown_noun(self._scene, token))
                nouns.update(meant)
        return nouns

    def _copies(self, among: Sequence[Candidate]) -> list[Candidate]:
        """Two of one item are one option."""
        view = self._scene.view
        floor = [item for zone in view.zones if zone.id == view.zone for item in zone.items]
        carried = [gear.name for mate in view.crew if mate.id == view.actor for gear in mate.gear]
        held = {"take": floor, "drop": carried, "give": carried}
        return [one for one in among for _ in range(max(1, sum(map(held.get(one.verb, []).count, one.nouns))))]

    def _counted(self, match: Match, among: Sequence[Candidate]) -> Intent:
        """ "The third medkit", or "two medkits"."""
        copies, wanted = self._copies(among), match.ordinal or match.count or 1
        if wanted > len(copies):
            raise refused(say("parser-only", count=len(copies)))
        if match.ordinal:
            return self.take(copies[wanted - 1])
        if among[0].standing is Standing.REFUSED:
            return self.take(among[0])
        return self.take_each(copies[:wanted]) if len(among) == 1 or wanted == len(copies) else self.ask_which(among)

    def _all(self, among: Sequence[Candidate]) -> Intent:
        """Not if one item could go two ways, as in "give all" with two companions."""
        if len({one.nouns[0] for one in among}) < len(among) or len({one.verb for one in among}) > 1:
            return self.ask_which(among)
        return self.take_each(self._copies(among))

    def _likeliest(self, match: Match, among: Sequence[Candidate]) -> Candidate | None:
        """To leave is to go back the way one came, and to attack someone is to do it as the rule set advises."""
        if not match.named and all(one.purpose is Purpose.MOVE for one in among):
            back = [one for one in among if Noun("zones", self._memory.came_from or "") in one.nouns]
            return back[0] if len(back) == 1 else None
        first, second, *_ = sorted(among, key=lambda one: -one.merit)
        targets = {tuple(noun for noun in one.nouns if noun.section == "actors") for one in among}
        alike = len(targets) == 1 and all(one.purpose is Purpose.ATTACK for one in among)
        return first if alike and first.merit > second.merit else None

    def _told_apart(self, labels: dict[str, Phrase]) -> dict[str, Phrase]:
        return told_apart(labels, self._scene.view, self._scene.context.narrator)
