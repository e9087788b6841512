"""Plays a game through its public prompts: queue dice, pick options, read what was said."""

from engine.core.ids import LANGUAGES
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator


class Play:
    """Everything that a test's game says or offers is worded in both languages, so a missing message fails it."""

    def __init__(self, scenario, *, seed=1, **settings):
        self.adventure = load_text(scenario) if isinstance(scenario, str) else scenario
        self.game = Game.new(self.adventure, seed=seed, **settings)
        self.narrator = Narrator("en", self.adventure)
        self._mark = 0
        self._word_everything()

    @property
    def question(self):
        return self.game.question

    @property
    def options(self):
        return [option.id for option in self.question.options]

    @property
    def view(self):
        return self.game.view()

    @property
    def world(self):
        """The true state, to look at. Change it inside `editing`."""
        return self.game.truth

    def editing(self):
        return self.game.editing()

    def dice(self, who, *faces):
        self.game.queue_dice(who, *faces)
        return self

    def pick(self, *ids):
        """Answer one question with each id. `events` and `text` then cover just these answers."""
        self._mark = len(self.game.journal)
        for id_ in ids:
            assert id_ in self.options, f"{id_} is not among {self.options}"
            self.game.answer(id_)
            self._word_everything()
        return self

    def option(self, id_):
        return next(option for option in self.question.options if option.id == id_)

    def refusal(self, id_):
        return next(self.narrator.say(refusal.reason) for refusal in self.question.refusals if refusal.id == id_)

    def events(self, kind=None, seat="p1"):
        phrases = [entry.phrase for entry in self._entries(seat)]
        return [phrase for phrase in phrases if kind in (None, phrase.key)]

    def kinds(self, seat="p1"):
        return [phrase.key for phrase in self.events(seat=seat)]

    def text(self, seat="p1"):
        return "\n".join(self.narrator.line(entry).text_with_dice for entry in self._entries(seat))

    def _entries(self, seat):
        return [entry for entry in self.game.journal[self._mark :] if seat in entry.audience]

    def _word_everything(self):
        for language in LANGUAGES:
            word_question(Narrator(language, self.adventure), self.game)


def word_question(narrator, game):
    """All the text of the waiting question and of what led up to it, as one seat gets it."""
    question = game.question
    seats = [question.seat] if question else game.seats
    lines = [narrator.line(entry).text_with_dice for seat in seats for entry in game.news(seat)]
    if question:
        lines.append(f"[{question.seat} #{question.id} {question.kind}] {narrator.say(question.text)}")
        for option in question.options:
            odds = option.odds() if option.odds else None
            notes = [option.cost, odds and odds.pool]
            details = [narrator.say(note) for note in notes if note] + ([f"{odds.chance:.0%}"] if odds else [])
            lines.append(f"  {option.id}: {' / '.join([narrator.say(option.label), *details])}")
        lines += [f"  not {no.id}: {narrator.say(no.label)} / {narrator.say(no.reason)}" for no in question.refusals]
    return lines
