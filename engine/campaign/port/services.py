"""What a port sells. Each menu yields its options, with a merit above 0 for those that a careful crew would take."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from msgspec import convert

from engine.campaign.model import Ship
from engine.campaign.record import Member, Record
from engine.characters.character import library
from engine.characters.creation_rules import Picks, recipe
from engine.core import Noun, Offer, Phrase, Prose, Refusal, Sayable, say

Choice: TypeAlias = Offer[Callable[[], None]] | Refusal

_LOAN = 10
_RESERVE = 8
"""The credits that a careful crew keep back from the bank."""
_CHEAP = 1
"""At this price a careful crew fill the tanks. Otherwise they buy for the longest trip on the board."""
_EXPLAIN_MERIT = 0.05
"""High enough to keep it on a short menu, and below that of going back."""
_SUPPLIES = ("fuel", "air")


@dataclass(frozen=True, slots=True)
class Visit:
    """What every menu needs."""

    record: Record
    ship: Ship
    played: list[str]
    """The members whom people play."""

    def sale(
        self, id_: str, label: Phrase, price: int, deliver: Callable[[], None], merit: float = 0, *, minor: bool = False
    ) -> Choice:
        if price > self.record.credits:
            return Refusal(id_, label, say("port-cannot-pay", price=price, credits=self.record.credits))

        def buy() -> None:
            self.record.pay(price)
            deliver()

        return Offer(id_, label, buy, cost=say("port-credits", amount=price), merit=merit, minor=minor)

    def link(self, menu: str, label: Phrase, choices: list[Choice]) -> Offer[Callable[[], None]]:
        """The option that opens another menu. It is as good as the best thing there."""
        merit = max((choice.merit for choice in choices if isinstance(choice, Offer)), default=0)
        return Offer(f"visit:{menu}", label, partial(setattr, self.record, "menu", menu), merit=merit)


def explanation(record: Record, step: Picks, ids: list[str]) -> Offer[Callable[[], None]]:
    """The option that tells what each of these items or talents does."""

    def explain() -> None:
        section, scenario = recipe(record.ruleset).refers[step.key], library(record.ruleset).scenario
        for id_ in ids:
            if text := Prose(own) if (own := step.options[id_].text) else scenario.named(section, id_).text:
                record.tell(say("port-explained", name=Noun(section, id_), text=text), "mechanics")

    return Offer("explain", say("port-explain"), explain, merit=_EXPLAIN_MERIT)


def yard(visit: Visit) -> Iterator[Choice]:
    record = visit.record
    for supply in _SUPPLIES:
        stock, price = getattr(record, supply), record.prices.get(supply)
        room = visit.ship.capacity - stock
        if price is None or room <= 0:
            continue
        most = max(1, min(room, record.credits // price)) if price else room
        longest = max((record.needs(contract)[supply] for contract in record.contracts), default=0)
        enough = min(longest - stock, most)
        for amount in range(1, most + 1):
            wanted = amount == (most if price <= _CHEAP and supply == "fuel" else enough)
            label, load = say("port-buy-supply", what=supply, amount=amount), partial(_load, record, supply, amount)
            is_odd = amount not in (1, enough, most)
            yield visit.sale(f"buy:{supply}-{amount}", label, amount * price, load, 5 * wanted, minor=is_odd)
    if record.damage and "repair" in record.prices:
        label = say("port-repair", damage=record.damage)
        yield visit.sale("repair", label, record.prices["repair"], partial(_repair, record), 3)


def _load(record: Record, supply: str, amount: int) -> None:
    setattr(record, supply, getattr(record, supply) + amount)
    record.tell(say("port-loaded", what=supply, amount=amount))


def _repair(record: Record) -> None:
    record.damage -= 1
    record.tell(say("port-repaired", damage=record.damage))


def ailments_of(record: Record, member: Member) -> Iterator[tuple[str, str, Sayable]]:
    """Each as the key of the sheet, the id in its list if it is one, and its name."""
    rules = recipe(record.ruleset)
    for key, ailment in rules.ailments.items():
        value, names = member.sheet.get(key), convert(member.sheet.get(ailment.renamed_by, {}), dict[str, str])
        for id_ in member.listed(key) if isinstance(value, list) else [""] if value else []:
            yield (
                key,
                id_,
                say(ailment.message + id_) if ailment.message else Noun(rules.refers[key], names.get(id_, id_)),
            )


def clinic(visit: Visit) -> Iterator[Choice]:
    record = visit.record
    for member in record.crew if "treatment" in record.prices else ():
        for key, id_, name in ailments_of(record, member):
            severity = recipe(record.ruleset).ailments[key].price
            label = say("port-treat", who=member.noun, what=_bare(name))
            cure = partial(_cure, record, member, key, id_, _bare(name))
            price = severity * record.prices["treatment"]
            yield visit.sale(f"treat:{member.id}-{id_ or key}", label, price, cure, 3 + severity)


def _cure(record: Record, member: Member, key: str, id_: str, name: Phrase) -> None:
    member.sheet[key] = [other for other in member.listed(key) if other != id_] if id_ else None
    for cleared in recipe(record.ruleset).ailments[key].clears.get(id_, ()):
        member.sheet[cleared] = None
    member.sheet = {name: value for name, value in member.sheet.items() if value}
    record.tell(say("port-treated", who=member.noun, what=name), "good", chronicled=True)


def _bare(name: Sayable) -> Phrase:
    return say("port-name", name=name) if isinstance(name, Noun) else say("quoted", text=name)


def market(visit: Visit, member: Member) -> Iterator[Choice]:
    record, gear = visit.record, member.listed("gear")
    rules = recipe(record.ruleset)
    shelf = next(step for step in rules.steps if isinstance(step, Picks) and step.key == "gear")
    stock = {id_: option.cost * record.prices["gear"] for id_, option in shelf.options.items()}
    carried = {id_ for mate in record.crew for id_ in mate.listed("gear")}
    for id_, price in stock.items():
        wanted = id_ in rules.essentials and id_ not in carried
        label, give = say("port-buy", item=Noun("items", id_)), partial(_give, record, member, id_)
        yield visit.sale(f"buy:{id_}", label, price, give, 2 * wanted)
    yield explanation(record, shelf, list(stock))
    for id_ in dict.fromkeys(gear):
        item, price = Noun("items", id_), stock.get(id_, record.prices["gear"]) // 2
        sell, income = partial(_sell, record, member, id_, price), say("port-credits-gained", amount=price)
        yield Offer(f"sell:{id_}", say("port-sell", item=item), sell, cost=income, minor=True, merit=-1)


def _give(record: Record, member: Member, item: str) -> None:
    member.sheet["gear"] = [*member.listed("gear"), item]
    record.tell(say("port-bought", who=member.noun, item=Noun("items", item)))


def _sell(record: Record, member: Member, item: str, price: int) -> None:
    gear = member.listed("gear")
    gear.remove(item)
    member.sheet["gear"] = gear
    record.pay(-price)
    record.tell(say("port-sold", who=member.noun, item=Noun("items", item), amount=price))


def bank(visit: Visit) -> Iterator[Choice]:
    record = visit.record
    most, prudent = min(record.credits, record.debt), min(record.credits - _RESERVE, record.debt)
    for amount in sorted({amount for amount in (min(_LOAN, most), prudent, most) if amount > 0}):
        repay, merit = partial(_transfer, record, -amount), 1.5 * (amount == prudent)
        yield Offer(f"repay:{amount}", say("port-repay", amount=amount), repay, merit=merit)
    if (amount := min(_LOAN, visit.ship.credit_limit - record.debt)) > 0:
        yield Offer("borrow", say("port-borrow", amount=amount), partial(_transfer, record, amount), merit=-1)


def _transfer(record: Record, borrowed: int) -> None:
    record.credits += borrowed
    record.debt += borrowed
    key = "port-borrowed" if borrowed > 0 else "port-repaid" if record.debt else "port-debt-cleared"
    record.tell(say(key, amount=abs(borrowed), debt=record.debt), chronicled=not record.debt)
