"""The changing state of a campaign. Saves hold it as JSON, so a new field needs a default."""

from collections.abc import Mapping
from zlib import crc32

from msgspec import Struct, convert

from engine.characters.creation_rules import Data
from engine.core import Entry, Noun, Outcome, Phrase, Prose, SeededRandom, Tone
from engine.model.epilogues import Experience
from engine.model.scope import Value


class Member(Struct, omit_defaults=True):
    """Someone who is in the crew, has been, or could be hired."""

    id: str
    sheet: Data
    """Their own keys of a `[crew]` entry."""
    temperament: str | None = None
    serving: bool = True
    dead: bool = False
    stays_aboard: bool = False
    experience: int = 0
    memories: list[tuple[Experience, str]] = []
    """Each with the id of the other member in it."""
    said: list[str] = []
    """What they have spoken of in port."""

    @property
    def noun(self) -> Noun:
        return Noun("actors", self.id)

    @property
    def role(self) -> tuple[Prose, ...]:
        role = self.sheet.get("role")
        return (Prose(role if isinstance(role, dict) else {"": str(role)}),) if role else ()

    def listed(self, key: str) -> list[str]:
        return convert(self.sheet.get(key, []), list[str])

    def ratings(self, key: str) -> dict[str, int]:
        return convert(self.sheet.get(key, {}), dict[str, int])


class Contract(Struct, omit_defaults=True):
    """A mission as it is offered in one port."""

    mission: str
    seed: int
    pay: int
    fuel: int
    air: int
    zones: int = 0
    threat: str = ""
    rumoured: str = ""
    """The threat that the players have been told of."""
    verified: bool = False
    rumour: int = 0
    pitch: int = 0
    """Which of the threat's rumours is told, and which of the mission's texts."""


class Played(Struct, frozen=True):
    mission: str
    ending: str
    outcome: Outcome
    threat: str = ""


class Enemy(Struct, frozen=True):
    """An NPC that outlived a mission."""

    habits: tuple[str, ...]
    threat: str
    met_in: Prose
    """The title of the scenario."""


class Record(Struct, omit_defaults=True):
    seed: str
    ruleset: str
    vars: dict[str, Value]
    credits: int = 0
    debt: int = 0
    fuel: int = 0
    air: int = 0
    damage: int = 0
    members: list[Member] = []
    entries: dict[str, Data] = {}
    """What their sheets refer to and the library lacks, by table."""
    history: list[Played] = []
    outlived: dict[str, Enemy] = {}
    """The enemies left alive by the latest mission, by kind."""
    escaped: dict[str, Enemy] = {}
    agendas: list[str] = []
    """Marks of the agendas given so far, so that a derelict does not give one again."""
    seen: list[str] = []
    """What the crew have seen aboard derelicts, as a `Commission` takes it."""
    events: list[str] = []
    """Those that have come up."""
    remarks: list[str] = []
    """What the next mission does not repeat: the latest one's stock remarks, and every first sight of an enemy."""
    turns: dict[str, int] = {}
    """How many have been taken of each list of texts that are told in turn."""

    port: str = ""
    prices: dict[str, int] = {}
    contracts: list[Contract] = []
    candidates: list[str] = []
    """The ids of the members who can be hired here."""
    event: str = ""
    """The event that awaits an answer."""
    menu: str = ""
    """The port's open menu, such as `yard` or `training:ada`."""

    taken: Contract | None = None
    places: dict[str, str] = {}
    """For each crew id of the mission's scenario, the member who has that place."""
    answer: str | None = None
    """The id of the answer to the mission's report."""
    ending: str = ""

    news: list[Entry] = []
    """What the players have yet to be told."""
    chronicle: list[Entry] = []

    @property
    def crew(self) -> list[Member]:
        return [member for member in self.members if member.serving]

    @property
    def is_wiped_out(self) -> bool:
        """Whether the mission that has just ended was lost, with nobody left to keep the ship."""
        return self.history[-1].outcome == "loss" and all(member.id in self.places.values() for member in self.crew)

    def member(self, id_: str) -> Member:
        return next(member for member in self.members if member.id == id_)

    def needs(self, contract: Contract) -> dict[str, int]:
        """The fuel and air that its trip takes."""
        return {"fuel": contract.fuel + self.damage if contract.fuel else 0, "air": contract.air}

    def random(self, purpose: str) -> SeededRandom:
        """The same for each purpose until the next mission is over, so nothing done in port changes a draw."""
        return SeededRandom(crc32(f"{self.seed}/{len(self.history)}/{purpose}".encode()))

    def next_turn(self, texts: str) -> int:
        """Counts from 0, so that no text of a list is told twice until all have been."""
        self.turns[texts] = self.turns.get(texts, 0) + 1
        return self.turns[texts] - 1

    def tell(self, phrase: Phrase, tone: Tone = "story", *, chronicled: bool = False, variant: int = 0) -> None:
        """A message's wordings are taken in turn, from port to port. `variant` moves further on."""
        times = variant + sum(entry.phrase.key == phrase.key for entry in self.news)
        entry = Entry(phrase, (), tone, crc32(self.seed.encode()) % 60 + len(self.history) + times)
        self.news.append(entry)
        if chronicled:
            self.chronicle.append(entry)

    def chronicle_only(self, phrase: Phrase, tone: Tone = "story") -> None:
        self.chronicle.append(Entry(phrase, (), tone))

    def pay(self, amount: int) -> None:
        """What they cannot pay is added to the debt. A negative amount is income."""
        self.debt += max(0, amount - self.credits)
        self.credits = max(0, self.credits - amount)

    def bring(self, entries: Mapping[str, Data]) -> None:
        for table, brought in entries.items():
            self.entries[table] = self.entries.get(table, {}) | brought


def within(limits: tuple[int, int], rng: SeededRandom) -> int:
    return rng.pick(range(min(limits), max(limits) + 1))
