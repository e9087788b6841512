"""The facts that a campaign's conditions can read."""

from collections.abc import Callable

from engine.campaign.model import Campaign
from engine.campaign.record import Played, Record
from engine.model.conditions import Expression
from engine.model.scope import Fact, Value

FACTS = {
    "missions": Fact(int, meaning="How many missions are over."),
    "outcome": Fact(str, meaning="`'win'`, `'mixed'` or `'loss'`, for the latest mission."),
    "credits": Fact(int, meaning="The crew's money."),
    "debt": Fact(int, meaning="What they owe."),
    "fuel": Fact(int, meaning="What is in the tanks."),
    "air": Fact(int, meaning="What is in the bottles."),
    "damage": Fact(int, meaning="The ship's damage."),
    "crew": Fact(int, meaning="How many serve now."),
    "dead": Fact(int, meaning="How many have died."),
    "escaped": Fact(int, meaning="How many kinds of enemy have got away and are still alive."),
    "played": Fact(bool, ("missions",), "It is over, however it went."),
    "won": Fact(bool, ("missions",), "Its latest outcome was a win."),
    "ending": Fact(str, ("missions",), "The id of its scenario's latest ending, or `''`."),
}


def holds(record: Record, condition: Expression | None) -> bool:
    """Whether a condition is true; `None` is."""

    def ask(name: str, ids: tuple[str, ...]) -> Value:
        return record.vars[name] if name in record.vars else _ANSWERS[name](record, *ids)

    return condition is None or bool(condition.evaluate(ask))


def ending_reached(campaign: Campaign, record: Record) -> str | None:
    return next((id_ for id_, one in campaign.endings.items() if record.history and holds(record, one.when)), None)


def latest(record: Record, mission: str) -> Played | None:
    return next((played for played in reversed(record.history) if played.mission == mission), None)


_ANSWERS: dict[str, Callable[..., Value]] = {
    "missions": lambda record: len(record.history),
    "outcome": lambda record: record.history[-1].outcome if record.history else "",
    "credits": lambda record: record.credits,
    "debt": lambda record: record.debt,
    "fuel": lambda record: record.fuel,
    "air": lambda record: record.air,
    "damage": lambda record: record.damage,
    "crew": lambda record: len(record.crew),
    "dead": lambda record: sum(member.dead for member in record.members),
    "escaped": lambda record: len(record.escaped),
    "played": lambda record, id_: latest(record, id_) is not None,
    "won": lambda record, id_: (played := latest(record, id_)) is not None and played.outcome == "win",
    "ending": lambda record, id_: played.ending if (played := latest(record, id_)) else "",
}
