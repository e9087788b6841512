"""Ana, who is played, with two companions."""

from engine.core.errors import BulkheadError
from engine.game.game import Game
from engine.loading.loader import load_text
from engine.narration.narrator import Narrator
from tests.ships import ship, trigger
from ui.session import Session

CREW = ("ana", "ben", "cy")


class Company:
    def __init__(self, extra="", *, language="en", seed=1, players=1, crew=CREW, **options):
        self.game = Game.new(load_text(ship(extra, crew=crew, **options)), seed=seed, players=players)
        self.session = Session.around(self.game, language)
        self.narrator = Narrator(language, self.game.adventure)

    @property
    def actors(self):
        return self.game.truth.actors

    @property
    def menu(self):
        return [option.id for option in self.game.question.options if not option.minor]

    def type(self, *lines):
        """What the lines lead to, or why the last is refused. Follow-up questions get the rule set's advice."""
        mark = len(self.game.journal)
        for line in lines:
            try:
                self.session.command(line)
            except BulkheadError as error:
                return self.narrator.say(error.phrase)
            while (question := self.game.question) and question.kind not in ("turn", "action"):
                best = max(question.options, key=lambda option: option.merit)
                self.session.command(best.id)
        return "\n".join(self.narrator.line(entry).text for entry in self.game.journal[mark:] if "p1" in entry.audience)

    def said(self, seat="p1"):
        """The speaker and the key of each stock line so far."""
        spoken = (
            entry.phrase.args for entry in self.game.journal if entry.phrase.key == "spoke" and seat in entry.audience
        )
        return [(args["who"].id, getattr(args["text"], "key", "")) for args in spoken]

    def memories(self, id_):
        return [(one.what, one.about) for one in self.actors[id_].memories]


def brawl(ruleset, extra="", **options):
    """In a fight with a person who is too feeble and too hardy to end it, at Ana's first action."""
    sheet = {"year-zero": 'like = "guard"\nhealth = 40', "2d20": 'like = "sentry"\nresistance = 5'}[ruleset]
    thug = f'[npcs.thug]\n{sheet}\nname = "thug"\nzone = "mess"\ngear = []\n'
    start = trigger("start", "turn-started", '{ fight = "thug" }')
    company = Company(thug + start + extra, ruleset=ruleset, start="spine", **options)
    while (question := company.game.question).kind != "action":
        company.session.command(max(question.options, key=lambda option: option.merit).id)
    return company


def lever(id_, effects, zone="berth"):
    return f'[things.{id_}]\nname = "{id_}"\nzone = "{zone}"\nquick = true\nsuccess = [{effects}]\n'


DEATH = lever("axe", '{ injury = "beheaded", who = "cy" }')
