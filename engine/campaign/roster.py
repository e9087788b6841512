"""Makes the members of the crew, and writes them as `[crew]` entries."""

from collections.abc import Mapping
from itertools import count
from typing import get_args

from engine.authoring.generator.tables import tables
from engine.campaign.record import Member, Record
from engine.characters.character import entries, library, personal, slug
from engine.characters.creation_rules import Data
from engine.characters.creator import Creator
from engine.core import SeededRandom
from engine.model.speech import Temperament

_TEMPERAMENTS: tuple[Temperament, ...] = get_args(Temperament)


def add_member(record: Record, name: str, sheet: Data, *, serving: bool = True) -> Member:
    """Each has the temperament that is rarest among those who serve."""
    taken, stem = {member.id for member in record.members}, slug(name)
    id_ = next(one for number in count(1) if (one := f"{stem}-{number}" if number > 1 else stem) not in taken)
    held = [member.temperament for member in record.crew]
    temperament = min(record.random(id_).shuffled(_TEMPERAMENTS), key=held.count)
    record.members.append(member := Member(id_, sheet, temperament, serving))
    return member


def found_crew(record: Record, size: int) -> None:
    """The founders have the generator's sheets, which between them cover what a derelict asks for."""
    rng = record.random("founders")
    templates, roles = entries(library(record.ruleset).document, "crew"), tables().rules[record.ruleset].crew
    for role, stock in list(roles.items())[: max(0, size - len(record.members))]:
        creator = _named(record, rng)
        own = {**creator.name_entry(), "role": tables().people.roles[role][creator.gender or "f"], "text": None}
        add_member(
            record, creator.name, personal(templates.get(str(stock.get("like")), {}) | stock | own, record.ruleset)
        )
    while len(record.members) < size:
        roll_member(record, rng).serving = True


def roll_member(record: Record, rng: SeededRandom) -> Member:
    """Someone who does not serve yet."""
    creator = _named(record, rng)
    for step in creator.steps:
        creator.roll(step, rng)
    return add_member(record, creator.name, creator.sheet(), serving=False)


def _named(record: Record, rng: SeededRandom) -> Creator:
    """A surname alone reads best in the story. It is one that nobody else has had, while there are any."""
    creator = Creator(record.ruleset)
    for _ in range(50):
        creator.roll_name(rng)
        creator.name = creator.name.split()[-1]
        if all(member.id != slug(creator.name) for member in record.members):
            break
    return creator


def character_keys(member: Member, ids: Mapping[str, str]) -> Data:
    """The keys of their entry that are not on their sheet. `ids` gives each member's id in the scenario."""
    memories = [{"what": what, "about": ids[about]} for what, about in member.memories if about in ids]
    return {"memories": memories, **({"temperament": member.temperament} if member.temperament else {})}
