"""Chooses and says a line: the most specific of those that fit and have not been said."""

import re
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.core import Phrase, Prose, SeatId, Word, kind_of, place
from engine.dialogue.speaker_facts import Situation, is_fighting
from engine.dialogue.stock_lines import stock_lines
from engine.dialogue.temperaments import temperament_of
from engine.model.speech import Remark, Reply
from engine.story.effects import text_roles
from engine.story.speech_manner import can_speak, spoken
from engine.world.facts import holds
from engine.world.sight import sees
from engine.world.state import Actor, Happening
from engine.world.world import World

_DEFINING = (
    "at-fault",
    "self",
    "dead",
    "you",
    "down",
    "machine",
    "creature",
    "hostile",
    "betrayal",
    "deadly",
    "leaving",
    "used",
)
"""The first of these that holds rules out the stock lines that do not name it, if the occasion has any that do."""
_LIGHT = (
    "quiet",
    "danger",
    "relief",
    "arrived",
    "dark",
    "spoor",
    "hid",
    "missed",
    "sealed",
    "found",
    "progress",
    "joke",
)
_SOMBRE = frozenset(("mourning", "grieving", "last-two", "blames-you", "grave"))
_PLACEHOLDER = re.compile(r"(?<!\{)\{(about|goal)\}")


class Line(Struct, frozen=True):
    key: str
    situation: Situation
    text: Prose | Phrase
    rank: tuple[bool, int]
    """Whether it is the scenario's, then how specific it is."""
    cue: str | None = None
    replies: Sequence[Reply] = ()


def companions(world: World, seat: SeatId) -> list[Actor]:
    """The seat's companions who are awake and in contact."""
    own = [mate for mate in world.crew() if mate.seat == seat and mate.up and mate.pace and not mate.away]
    return [mate for mate in own if not world.is_played(mate)]


def can_chat(world: World, seat: SeatId, mate: Actor) -> bool:
    """Whether they would say something unasked."""
    sheet = world.rules.describe(mate, seat, brief=True)
    return not (sheet.speechless or sheet.exposed)


def best_line(
    occasion: str, situations: Iterable[Situation], *, stock: bool = True, reuse: bool = False
) -> Line | None:
    """With `reuse`, a line that has been said is better than none."""
    fitting = [line for situation in situations for line in _fitting(occasion, situation, stock=stock)]
    if not fitting:
        return None
    world, seat = fitting[0].situation.world, fitting[0].situation.seat
    said = world.state.seats[seat].dialogue.lines
    lines = [line for line in fitting if line.key not in said] or (fitting if reuse else [])
    if not lines:
        return None
    top = max(line.rank for line in lines)
    return world.dice.pick("prose", f"speech:{seat}", [line for line in lines if line.rank == top])


def deliver(line: Line, seats: Sequence[SeatId]) -> None:
    """Says the line, and the exchange that follows it, to those of `seats` who can hear the speaker."""
    situation = line.situation
    world, speaker = situation.world, situation.speaker
    _spend(line)
    _speak(world, speaker, line.text, seats)
    near = (mate for mate in companions(world, situation.seat) if sees(world, speaker, mate))
    company = [mate for mate in near if can_chat(world, situation.seat, mate)]
    for reply in line.replies:
        mate = next((mate for mate in company if mate.kind == reply.speaker), None)
        if mate is None:
            return
        _speak(world, mate, filled(reply.text, _roles(replace(situation, speaker=mate))), seats)
    others = [replace(situation, speaker=mate, about=speaker.noun, also=()) for mate in company if mate is not speaker]
    if line.cue and not is_fighting(world, speaker) and (answer := best_line(line.cue, others)):
        deliver(answer, seats)


def respond(occasion: str, situation: Situation) -> bool:
    """Answers the played character. Returns whether there was anything to say."""
    line = best_line(occasion, [situation], reuse=True) if can_speak(situation.world, situation.speaker) else None
    if line:
        deliver(line, situation.world.onlookers(situation.you))
    return line is not None


def _speak(world: World, speaker: Actor, text: Prose | Phrase, seats: Sequence[SeatId]) -> None:
    """One who is away is saying why they go, to the seats that saw them leave."""
    hearers = [seat for seat in seats if speaker.away or world.perceives(seat, speaker.id)]
    world.announce(spoken(world, speaker, text, hearers), hearers)


def _spend(line: Line) -> None:
    state = line.situation.world.state
    dialogue = state.seats[line.situation.seat].dialogue
    if line.key.startswith("lines/"):
        _, id_, occasion, number = line.key.split("/")
        state.story.remarks[f"{id_}/{occasion}"] = int(number) + 1
    elif line.key not in dialogue.lines:
        dialogue.lines.append(line.key)


def _fitting(occasion: str, situation: Situation, *, stock: bool) -> Iterator[Line]:
    world, speaker = situation.world, situation.speaker
    scenario, speech = world.scenario, world.scenario.speech
    remarks = {id_: remark for id_, remark in scenario.remarks.items() if remark.on == occasion}
    member = scenario.crew.get(speaker.kind)
    own = next((texts for key, texts in member.lines.items() if key == occasion), ()) if member else ()
    number = world.state.story.remarks.get(f"{speaker.id}/{occasion}", 0)
    lines = stock_lines("remark", occasion) if stock and speech.stock and occasion not in speech.without else ()
    if not (remarks or own[number:] or lines):
        return
    given, roles, temperament = situation.circumstances(), _roles(situation), temperament_of(scenario, speaker.kind)
    wanted = _wanted(occasion, given)
    if own[number:] and not wanted and _suits_short_form(occasion, given, len(scenario.starting_crew)):
        yield Line(f"lines/{speaker.id}/{occasion}/{number}", situation, filled(own[number], roles), (True, 1))
    for id_, remark in remarks.items():
        if wanted and wanted.isdisjoint(remark.given):
            continue
        if remark.temperament in (None, temperament) and _applies(remark, situation, given, roles):
            count = len(remark.given) + sum(map(bool, (remark.speaker, remark.temperament, remark.about, remark.when)))
            text = filled(remark.text, roles)
            yield Line(f"remarks/{id_}", situation, text, (True, count), remark.cue, remark.replies)
    defining = next((one for one in _DEFINING if one in given and any(one in line.given for line in lines)), None)
    for line in lines:
        if wanted and wanted.isdisjoint(line.given):
            continue
        fits = line.fits(given, temperament) and line.variables <= roles.keys()
        if fits and (defining is None or defining in line.given):
            args = {name: roles[name] for name in ("who", "you", "about", *sorted(line.variables)) if name in roles}
            rank = 2 * len(line.given) + bool(line.temperament)
            yield Line(line.key, situation, Phrase(line.key, args), (False, rank), line.cue)


def _wanted(occasion: str, given: frozenset[str]) -> frozenset[str]:
    """The circumstances of which a line must name one, at a moment when most lines would be out of place."""
    if "at-fault" in given and occasion in ("wounded", "downed", "died"):
        return frozenset(("at-fault",))
    if occasion == "died":
        return given & {"fight"}
    if occasion in _LIGHT and "ashamed" in given:
        return frozenset(("ashamed",))
    return _SOMBRE if occasion in _LIGHT and "mourning" in given else frozenset()


def _suits_short_form(occasion: str, given: frozenset[str], crew: int) -> bool:
    """A character's `lines` have no conditions, so they are kept for what their author will have had in mind."""
    is_to_the_group = crew > 2 and occasion in (*_LIGHT, "fight")
    return ("company" in given or not is_to_the_group) and not (occasion == "danger" and "facing" in given)


def _applies(remark: Remark, situation: Situation, given: frozenset[str], roles: dict[str, Word]) -> bool:
    subject = kind_of(situation.about.id) if situation.about else None
    if remark.speaker not in (None, situation.speaker.kind) or remark.about not in (None, subject):
        return False
    needs = {name for text in remark.text.by_language.values() for name in _PLACEHOLDER.findall(text)}
    return (
        given.issuperset(remark.given)
        and needs <= roles.keys()
        and holds(situation.world, remark.when, owner=situation.speaker)
    )


def _roles(situation: Situation) -> dict[str, Word]:
    world, about = situation.world, situation.about
    roles = text_roles(world, Happening("asked"), situation.seat)
    roles |= {"who": situation.speaker.noun, "you": situation.you.noun, "zone": place(situation.zone())}
    if about and about.section != "objectives":
        roles["about"] = about
    states, objectives = world.state.story.objectives, world.scenario.objectives
    goals = [objective for id_, objective in objectives.items() if states.get(id_) == "open"]
    if goals:
        roles["goal"] = min(goals, key=lambda goal: goal.optional).text
    return roles


def filled(text: Prose, roles: dict[str, Word]) -> Prose:
    """Keeps only the roles that the text uses, since the journal stores them."""
    written = "".join(text.by_language.values())
    return Prose(text.by_language, {name: word for name, word in roles.items() if f"{{{name}}}" in written})
