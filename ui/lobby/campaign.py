"""The menu for starting a campaign. Import it only when it is chosen, because the generator is slow to import."""

from collections.abc import Iterable

from engine.campaign import USUAL, begin, installed, load_campaign
from engine.narration import Narrator
from ui.lobby.forms import Entry, Form, following
from ui.lobby.game_setup import SetUp


class NewCampaign(Form):
    def __init__(self, words: Narrator) -> None:
        super().__init__(words)
        self._name = USUAL
        self._plan = load_campaign(USUAL).plan
        self._ruleset = self._plan.rulesets[0]

    def heading(self) -> str:
        return self.words.say(self._plan.campaign.title)

    def lead(self) -> str:
        summary = self._plan.campaign.summary
        return self.words.say(summary) if summary else ""

    def entries(self) -> Iterable[Entry]:
        yield self.entry("muster", self._muster, slow=True)
        yield Entry(self.say("rules"), self._change_rules, self._ruleset, self.say(f"rules-{self._ruleset}"))
        if len(installed()) > 1:
            yield self.entry("campaign", self._change_campaign, self._name, slow=True)

    def _muster(self) -> Form:
        return SetUp(begin(self._plan, ruleset=self._ruleset), self.words.language)

    def _change_rules(self) -> None:
        self._ruleset = following(self._ruleset, self._plan.rulesets)

    def _change_campaign(self) -> None:
        """The name moves on first, so that a campaign with errors shows them and can then be passed over."""
        self._name = following(self._name, list(installed()))
        self._plan = load_campaign(installed()[self._name]).plan
        self._ruleset = self._plan.rulesets[0]
