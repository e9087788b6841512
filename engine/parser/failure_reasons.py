"""Why a command that says no candidate cannot be done."""

from collections.abc import Iterable, Sequence

from engine.core import AnswerError, Noun, Phrase, Purpose, say
from engine.parser.candidates import Candidate, Fit, Standing
from engine.parser.context import is_heard_here
from engine.parser.grammar import Clause
from engine.parser.lexicon import Lexicon, Words, words_of
from engine.parser.matching import Match
from engine.parser.prompt_vocabulary import EVERYONE, Scene
from engine.parser.tokens import Token
from engine.world.view import View

MAX_SUGGESTIONS = 4


def refused(reason: Phrase) -> AnswerError:
    return AnswerError("error-refused", reason=reason)


def main_clause(scene: Scene, text: str) -> Clause | None:
    """The reading that leaves the fewest words over for its objects."""
    clauses = [one for one in scene.clauses(text) if not one.guessed and one.actor != EVERYONE]
    typed, offered = set(words_of(text)), {verb for one in scene.candidates for verb in one.verbs}
    # In "go to control room", "control" is part of a name and not the verb.
    here = scene.lexicon.words("pointer-here")
    names = (phrase.words for one in clauses if one.verb in offered for phrase in one.objects if phrase.preposition)
    in_names = {(words[0].text,) for words in names if len(words) == 2 and words[1].text in here}

    def rank(one: Clause) -> tuple[int, ...]:
        fit = len(one.words), not one.verb, one.verb not in offered, -len(one.verb), not typed.issuperset(one.verb)
        return one.verb in in_names, *fit

    return min(clauses, key=rank, default=None)


def why_not(scene: Scene, text: str, near: Sequence[Match]) -> Phrase:
    """`near` are the matches that fell short."""
    question, lexicon, clause = scene.question, scene.lexicon, main_clause(scene, text)
    if question is None:
        return say("parser-game-over")
    if question.kind == "keypad":
        return say("menu-keypad")
    if scene.closed:
        labels = _quoted(option.label for option in question.options.values())
        waiting = say("parser-answer-first", question=question.text, choices=labels)
        unknown = next((token.text for token in scene.tokens(text) if not token.known), None)
        return say("parser-unknown-answer", word=unknown, reason=waiting) if unknown else waiting
    if clause is None or not (clause.verb or clause.words):
        return say("parser-unknown", word=text)
    if way := _no_way(scene, text):
        return way
    verbs = ids_of(lexicon, clause.verb)
    if verbs & {"yes", "no"} and not clause.words and verbs.isdisjoint(("wait", "go")):
        return say("parser-no-question", word=text)
    if any(token.text in lexicon.words("parser-not") for token in scene.tokens(text)[:2]):
        return say("parser-negative")
    people = [name.noun for token in clause.words for name in scene.named_by([token]) if name.noun.section == "actors"]
    if clause.actor and any(mate.name == clause.actor for mate in scene.view.crew):
        return say("parser-no-such-order", target=clause.actor)
    if clause.actor or ("ask" in verbs and people):
        listener = clause.actor or people[0]
        topics = (one for one in scene.candidates if one.purpose is Purpose.TALK and listener in one.nouns)
        if listener in scene.view.here.at_hand:
            return _instead(say("parser-no-topic", target=listener), topics)
    same_verb = [one.candidate for one in near if one.clause.verb == clause.verb and one.fit is not Fit.DOUBTFUL]
    return _about_words(scene, clause, verbs, same_verb)


def _about_words(scene: Scene, clause: Clause, verbs: set[str], same_verb: Sequence[Candidate]) -> Phrase:
    lexicon, view = scene.lexicon, scene.view
    grammar = lexicon.words("parser-particles") | lexicon.words("parser-all") | lexicon.words("parser-any")
    words = [token for token in clause.words if token.text not in grammar]
    named = [one[0].noun for phrase in clause.objects if (one := scene.named_by(t for t in phrase.words if t in words))]
    noun = named[0] if named else next((noun for token in words if token.known for noun in token.nouns), None)
    its_own = [one for one in scene.candidates if noun in one.nouns]
    if not clause.verb:
        if words and not words[0].nouns:
            key = "parser-unknown-verb" if noun else "parser-unknown"
            return _instead(say(key, word=words[0].text), its_own)
        return say("parser-nothing-to-do", noun=noun) if noun else say("parser-unknown", word=clause.words[0].text)
    spelling = lexicon.verbs.get(clause.verb, " ".join(clause.verb))
    if not verbs and not same_verb:
        is_gesture = any(clause.verb in lexicon.phrases(f"gesture-{id_}") for id_ in lexicon.ids("gesture-"))
        if is_gesture and (stranger := next((one for one in words if not one.known), None)):
            return unknown_noun(scene, stranger)
        if is_gesture and noun and noun.section == "actors" and noun not in view.here.at_hand:
            return say("parser-not-here", noun=noun)
        return _instead(say("parser-unknown-verb" if words else "parser-unknown", word=spelling), its_own)
    if verbs & {"attack", "shoot"} and not noun and is_heard_here(view):
        return say("parser-unseen")
    pronouns = lexicon.words("parser-it") | lexicon.words("parser-them")
    if not named and not pronouns.isdisjoint((*clause.clitics, *(token.text for token in words))):
        if not scene.memory.it:
            return say("parser-no-it")
        noun, words = scene.memory.it[0], []
    said = frozenset[str]().union(*(one.wording | one.about for one in same_verb))
    if unknown := next((one for one in words if not (one.known and one.nouns) and one.words.isdisjoint(said)), None):
        closest = [one for one in same_verb if noun in one.nouns or (not noun and one.verb in ("go", "take"))]
        return _instead(unknown_noun(scene, unknown), closest)
    if noun is None:
        return _instead(say("parser-not-now", verb=spelling, mode=view.mode), same_verb)
    if words and not named:
        return say("parser-unknown-noun", word=" ".join(token.text for token in words))
    its_own = [one for one in scene.candidates if noun in one.nouns]
    plain = next(filter(None, (_about(one, verbs, view) for one in named or [noun])), None)
    return plain or _instead(say("parser-not-with", verb=spelling, noun=noun), its_own or same_verb)


def unknown_noun(scene: Scene, token: Token) -> Phrase:
    if scene.is_scenery(token):
        return say("parser-only-scenery", word=token.text)
    for goal in scene.view.objectives:
        if goal.state == "open" and token.text in scene.lexicon.content(scene.say(goal.text)):
            return say("parser-elsewhere", goal=goal.text)
    return say("parser-unknown-noun", word=token.text)


def with_ways_in(barred: Candidate, candidates: Sequence[Candidate], reason: Phrase) -> Phrase:
    """A door that will not open may yet be forced."""
    ways = (one for one in candidates if one.purpose is Purpose.OPEN and one.nouns[-1:] == barred.nouns[-1:])
    return _instead(reason, ways if barred.verb in ("go", "open") else ())


def ids_of(lexicon: Lexicon, verb: Words) -> set[str]:
    """The option verbs that it is a word for."""
    kinds = ("verb-", "purpose-", "narrow-")
    return {id_.partition("-")[0] for kind in kinds for id_ in lexicon.ids(kind) if verb in lexicon.phrases(kind + id_)}


def _about(noun: Noun, verbs: set[str], view: View) -> Phrase | None:
    """The plain facts that most often stand in the way."""
    actor = next(mate for mate in view.crew if mate.id == view.actor)
    gear = next((gear for gear in actor.gear if gear.name == noun), None)
    if noun.section == "zones":
        return _about_zone(noun, verbs, view)
    if gear and "light" in verbs and gear.lit:
        return say("parser-already-on", item=noun)
    if gear and "douse" in verbs and verbs.isdisjoint(("attack", "kill")) and not gear.lit:
        return say("parser-not-on", item=noun)
    if gear and "take" in verbs and "light" not in verbs:
        return say("parser-has-it", who=actor.name, item=noun)
    if "take" in verbs and noun.section == "things":
        return say("parser-fixed", thing=noun)
    if noun not in view.here.at_hand:
        return say("parser-not-here", noun=noun)
    if verbs & {"drop", "give", "light", "douse", "draw"} and noun.section == "items" and not gear:
        return say("parser-lacks-it", who=actor.name, item=noun)
    return None


def _about_zone(zone: Noun, verbs: set[str], view: View) -> Phrase | None:
    if zone.id == view.zone:
        return None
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


def _no_way(scene: Scene, text: str) -> Phrase | None:
    """For "north" or "go back"."""
    lexicon = scene.lexicon
    going = (one for one in scene.clauses(text) if not one.verb or one.verb in lexicon.phrases("verb-go"))
    word = next((one.words[0].text for one in going if len(one.words) == 1 and not one.actor), "")
    if word in lexicon.compass:
        return say("parser-no-way", toward=say("look-bearing", bearing=lexicon.compass[word]))
    return say("parser-no-way-back") if (word,) == lexicon.phrases("pointer-back")[0] else None


def _quoted(labels: Iterable[Phrase]) -> tuple[Phrase, ...]:
    return tuple(say("parser-quoted", label=label) for label in labels)[:MAX_SUGGESTIONS]


def _instead(reason: Phrase, candidates: Iterable[Candidate]) -> Phrase:
    labels = _quoted(one.label for one in candidates if one.standing >= Standing.MINOR and not one.grave)
    return say("parser-instead", reason=reason, choices=labels) if labels else reason
