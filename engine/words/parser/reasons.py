"""Why a command that fits nothing cannot be done."""

from collections.abc import Sequence

from engine.core.phrases import Noun, Phrase, say
from engine.core.prompts import Purpose
from engine.game import Question
from engine.view import View
from engine.words.parser.lexicon import Lexicon, words_of
from engine.words.parser.matching import Fit, Token
from engine.words.parser.meanings import Meaning, is_follow_up
from engine.words.parser.names import Names

MAX_SUGGESTIONS = 4
_ATTACKS = ("purpose-attack", "verb-shoot", "verb-attack")


def is_haunted(view: View) -> bool:
    """Whether something has just been heard in this very zone, and cannot be seen."""
    heard = any(sound.zone == view.zone and sound.age <= 1 for sound in view.sounds)
    return view.mode == "stealth" and heard and not any(one.in_sight and one.hostile for one in view.contacts)


def why_not(tokens: Sequence[Token], fits: Sequence[Fit], question: Question, names: Names, lexicon: Lexicon) -> Phrase:
    view = names.view
    said = [token for token in tokens if not token.small] or tokens
    if question.kind == "keypad":
        return say("menu-keypad")
    if is_follow_up(question.kind):
        labels = tuple(say("parser-quoted", label=option.label) for option in question.options[:MAX_SUGGESTIONS])
        return say("parser-answer-first", question=question.text, choices=labels)
    verb = next((token for token in said if token.is_verb), None)
    objects = [token for token in said if token is not verb]
    noun = _noun_meant(objects)
    verbs = {id_ for id_ in lexicon.ids("verb-") if verb and _opens(lexicon, id_, verb)}
    if noun and (reason := _about(noun, verbs, view)):
        return reason
    if (verb is None or "go" in verbs) and not noun and (reason := _no_way(tokens[-1], lexicon)):
        return reason
    offered = [fit for fit in fits if fit.meaning.standing in ("offered", "minor") and not fit.meaning.grave]
    if verb is None:
        others = [fit for fit in offered if fit.named]
        return _instead(say("parser-unknown-verb", word=said[0].text), others) if others else _unknown(said[0], noun)
    same_verb = [fit for fit in offered if fit.has_verb]
    unknown = next((token for token in objects if not token.nouns and not token.is_verb), None)
    attacking = any(phrase[0] in verb.readings for key in _ATTACKS for phrase in lexicon.phrases(key))
    if attacking and not noun and is_haunted(view):
        return say("parser-unseen")
    if not noun and (whole := _verb_as_typed(tokens, lexicon)):
        same_words = [fit for fit in same_verb if words_of(whole) in fit.meaning.all_verbs]
        return _instead(say("parser-not-now", verb=whole, mode=view.mode), same_words)
    if unknown:
        for goal in view.objectives:
            if goal.state == "open" and unknown.text in words_of(names.narrator.say(goal.text)):
                return say("parser-elsewhere", goal=goal.text)
        plain = [fit for fit in same_verb if fit.meaning.verb in ("go", "take")]
        closest = [fit for fit in same_verb if fit.named] or plain
        return _instead(say("parser-unknown-noun", word=unknown.text), closest)
    usual = lexicon.verbs[min(word for word in verb.readings if word in lexicon.verbs)]
    if noun:
        others = [fit for fit in offered if noun in fit.meaning.nouns]
        return _instead(say("parser-not-with", verb=usual, noun=noun), others or same_verb)
    return _instead(say("parser-not-now", verb=usual, mode=view.mode), same_verb)


def with_ways_in(refused: Meaning, meanings: Sequence[Meaning], reason: Phrase) -> Phrase:
    """A door that will not open may yet be forced."""
    ways = (one for one in meanings if one.purpose is Purpose.OPEN and one.nouns[-1:] == refused.nouns[-1:])
    labels = tuple(say("parser-quoted", label=one.label) for one in ways if refused.verb in ("go", "open"))
    return say("parser-instead", reason=reason, choices=labels) if labels else reason


def _opens(lexicon: Lexicon, verb: str, token: Token) -> bool:
    return any(phrase[0] in token.readings for phrase in lexicon.phrases(f"verb-{verb}"))


def _verb_as_typed(tokens: Sequence[Token], lexicon: Lexicon) -> str | None:
    """If the whole command is one verb: to get up is not to get something."""
    said = tuple(token.text for token in tokens)
    spellings = (spelling for id_ in lexicon.ids("verb-") for spelling in lexicon.spellings(f"verb-{id_}"))
    return next((one for one in spellings if words_of(one) == said), None)


def _noun_meant(tokens: Sequence[Token]) -> Noun | None:
    """A word of its own name outweighs any number of words like "door"."""
    nouns = [noun for token in tokens for noun in token.nouns]
    proper = [noun for token in tokens for noun in token.proper]
    return max(nouns, key=lambda noun: (proper.count(noun), nouns.count(noun)), default=None)


def _about(noun: Noun, verbs: set[str], view: View) -> Phrase | None:
    """The plain facts that most often stand in the way."""
    actor = next(mate for mate in view.crew if mate.id == view.actor)
    if noun.section == "zones":
        return _about_zone(noun, verbs, view)
    if "take" in verbs and any(gear.name == noun for gear in actor.gear):
        return say("parser-has-it", who=actor.name, item=noun)
    if "take" in verbs and noun.section == "things":
        return say("parser-fixed", thing=noun)
    if noun not in (*(sight.name for sight in view.here.sights), *view.here.things):
        return say("parser-not-here", noun=noun)
    if verbs & {"drop", "give"} and noun.section == "items" and all(gear.name != noun for gear in actor.gear):
        return say("parser-lacks-it", who=actor.name, item=noun)
    return None


def _about_zone(zone: Noun, verbs: set[str], view: View) -> Phrase | None:
    if zone.id == view.zone:
        return say("parser-already-there", zone=zone) if "go" in verbs else None
    border = next((border for border in view.borders if set(border.between) == {zone.id, view.zone}), None)
    if border is None:
        return say("parser-not-adjacent", zone=zone)
    if not verbs & {"open", "shut", "lock", "unlock", "weld"} or "go" in verbs:
        return None
    if border.kind not in ("door", "hatch"):
        return say("parser-no-door", zone=zone)
    if verbs & {"open", "shut"} and border.state in (*verbs, "broken"):
        return say("parser-door-is", kind=border.kind, zone=zone, state=border.state)
    return None


def _no_way(token: Token, lexicon: Lexicon) -> Phrase | None:
    if token.text in lexicon.compass:
        return say("parser-no-way", toward=say("look-bearing", bearing=lexicon.compass[token.text]))
    return say("parser-no-way-back") if (token.text,) == lexicon.phrases("pointer-back")[0] else None


def _unknown(token: Token, noun: Noun | None) -> Phrase:
    return say("parser-nothing-to-do", noun=noun) if noun else say("parser-unknown", word=token.text)


def _instead(reason: Phrase, fits: Sequence[Fit]) -> Phrase:
    labels = tuple(say("parser-quoted", label=fit.meaning.label) for fit in fits[:MAX_SUGGESTIONS])
    return say("parser-instead", reason=reason, choices=labels) if labels else reason
