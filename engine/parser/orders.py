"""Reads an order by parsing it as the companion's own command, against the options that they would have."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

import msgspec

from engine.core import Noun, Option, Phrase, Purpose, Refusal, place, say
from engine.parser.candidates import Standing
from engine.parser.context import Asked
from engine.parser.failure_reasons import ids_of, main_clause, why_not
from engine.parser.intents import Answers, Incomplete, Intent
from engine.parser.lexicon import words_of
from engine.parser.memory import Memory
from engine.parser.prompt_vocabulary import EVERYONE, Scene
from engine.parser.resolution import MAX_CHOICES, Resolver
from engine.parser.tokens import Token
from engine.world.view import Surroundings


def read_order(scene: Scene, options: Sequence[Option], listener: Noun, said: Sequence[Token]) -> Intent | None:
    """`None` unless every word is accounted for."""
    lexicon, ids = scene.lexicon, {option.id for option in options}
    said = _without_lead_in(scene, said)
    words = tuple(token.text for token in said if token.text not in lexicon.words("parser-please"))
    for name in lexicon.ids("speech-standing-"):
        if words in lexicon.phrases(f"speech-standing-{name}") and (id_ := f"bid:{listener.id}:!{name}") in ids:
            return Answers.singly(id_)
    if (target := _one_to_attack(scene, said)) and (id_ := f"bid:{listener.id}:!fire:{target.id}") in ids:
        return Answers.singly(id_)
    if listener != EVERYONE:
        return _read_as(scene, options, listener.id, said)
    each = [_read_as(scene, options, mate.id, said) for mate in scene.view.crew if scene.view.mode == "combat"]
    picks = [intent.each[0][0] for intent in each if isinstance(intent, Answers)]
    able = [pick for pick in picks if any(one.id == pick and "reason" not in one.label.args for one in options)]
    return Answers.singly(*(able or picks[:1])) if picks else None


def why_no_order(scene: Scene, options: Sequence[Option], listener: Noun, said: Sequence[Token]) -> Phrase | None:
    """If the words open with a verb of the game, what the companion would be told on typing them."""
    bids, said = _bids_of(options, listener.id), _without_lead_in(scene, said)
    if not bids or not said:
        return None
    theirs, text = _scene_of(scene, listener.id, bids), _for_them(scene, said)
    clause = main_clause(theirs, text)
    if not (clause and clause.verb and ids_of(scene.lexicon, clause.verb) - {"ask", "yes", "no"}):
        return None
    if any(token.text in scene.lexicon.words("parser-and") for token in said):
        return say("parser-no-such-order", target=listener)
    return say("talk-no-such-order", target=listener, reason=why_not(theirs, text, Resolver(theirs).matches(text)))


def _without_lead_in(scene: Scene, said: Sequence[Token]) -> list[Token]:
    opening = scene.lexicon.words("speech-before-order") | scene.lexicon.words("parser-please")
    return list(dropwhile(lambda token: token.text in opening, said))


def _bids_of(options: Sequence[Option], mate: str) -> list[Option]:
    """Without the standing orders."""
    return [one for one in options if one.id.startswith(f"bid:{mate}:") and not one.id.startswith(f"bid:{mate}:!")]


def _one_to_attack(scene: Scene, said: Sequence[Token]) -> Noun | None:
    """The one character in sight whom the words after "open fire" or the like name."""
    words = tuple(token.text for token in said)
    in_sight = [*(one.name for one in scene.view.contacts if one.in_sight), *(mate.name for mate in scene.view.crew)]
    openings = (len(one) for one in scene.lexicon.phrases("speech-standing-fire") if words[: len(one)] == one)
    rest = said[max(openings, default=len(said)) :]
    named = [name.noun for name in scene.named_by(rest) if name.noun in in_sight]
    return named[0] if len(named) == 1 and not any(token.guesses for token in rest) else None


def _read_as(scene: Scene, options: Sequence[Option], mate: str, said: Sequence[Token]) -> Intent | None:
    prefix, bids = f"bid:{mate}:", _bids_of(options, mate)
    if not bids or not said:
        return None
    resolver = Resolver(_scene_of(scene, mate, bids))
    ids = {bid.id for bid in bids}
    best = [one for one in resolver.best(resolver.matches(_for_them(scene, said))) if prefix + one.candidate.key in ids]
    first = best[0] if best else None
    if first is None or not first.clause.verb or first.clause.actor or first.clause.exclusions or first.count:
        return None
    if first.is_sure and (len(best) == 1 or first.candidate.standing is Standing.REFUSED):
        return Answers.singly(prefix + first.candidate.key)
    is_one_attack = len({one.candidate.purpose for one in best} | {Purpose.ATTACK}) == 1
    if first.is_sure and is_one_attack and isinstance(intent := resolver.resolve(best), Answers):
        return Answers.singly(prefix + intent.each[0][0])
    labels = tuple(say("parser-quoted", label=one.candidate.label) for one in best[:MAX_CHOICES])
    return Incomplete(say("talk-which-order", choices=labels))


def _scene_of(scene: Scene, mate: str, bids: Sequence[Option]) -> Scene:
    """The scene as it would be if the seat played the companion."""
    offers: list[Option] = []
    refusals: list[Refusal] = []
    for bid in bids:
        id_ = bid.id.removeprefix(f"bid:{mate}:")
        label, reason = bid.label.args["order"], bid.label.args.get("reason")
        if isinstance(label, Phrase) and isinstance(reason, Phrase):
            refusals.append(Refusal(id_, label, reason))
        elif isinstance(label, Phrase):
            offers.append(msgspec.structs.replace(bid, id=id_, label=label))
    view = scene.view
    zone = next(one.zone for one in view.crew if one.id == mate)
    here = view.here if zone == view.zone else Surroundings(place(zone), None, (), (), hiding=False)
    theirs = msgspec.structs.replace(view, actor=mate, zone=zone, here=here)
    asked = Asked("action", bids[0].label, dict(enumerate(offers, 1)), refusals, 1, 1)
    memory = Memory(it=scene.memory.it, came_from=scene.memory.came_from if zone == view.zone else None)
    return Scene(replace(scene.context, view=theirs, question=asked), memory)


def _for_them(scene: Scene, said: Sequence[Token]) -> str:
    """With the player's name for "me"."""
    me, name = scene.lexicon.words("speech-me"), " ".join(words_of(scene.say(Noun("actors", scene.view.actor))))

    def word(token: Token) -> str:
        if token.clitic in me:
            return f"{token.text.removesuffix(token.clitic)} {name}"
        return name if token.text in me else token.text

    return " ".join(map(word, said))
