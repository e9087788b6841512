"""Whether a clause says one candidate, word for word, and how surely."""

from dataclasses import dataclass, field

from engine.core import Noun, Purpose
from engine.parser.candidates import HANDLING, Candidate, Fit, Standing
from engine.parser.context import HOSTILE
from engine.parser.grammar import Clause, NounPhrase
from engine.parser.names import HINT, POINTER, SYNONYM, WHOLE, Name
from engine.parser.prompt_vocabulary import EVERYONE, Scene
from engine.parser.tokens import Token

_NEED_NO_OBJECT = (Purpose.SEARCH, Purpose.SCAN, Purpose.HIDE, Purpose.WITHDRAW, Purpose.PREPARE, Purpose.WAIT)
_ALWAYS_NEED_ONE = (Purpose.USE, Purpose.EXAMINE, Purpose.TAKE, Purpose.TALK, Purpose.ORDER)
_NEVER_FROM = (*HOSTILE, Purpose.LURE, Purpose.OPEN, Purpose.SHUT, Purpose.APPROACH)
_DONE_TO_SOMEONE = (*HOSTILE, Purpose.TREAT, Purpose.CALM)
_DONE_TO_AN_ITEM = (*HANDLING, "draw", "stow", "light", "douse", "wear", "doff")


@dataclass(slots=True)
class Match:
    candidate: Candidate
    clause: Clause
    fit: Fit
    named: dict[Noun, int] = field(default_factory=dict)
    """Which of the candidate's names were said, and how closely."""
    worded: list[Token] = field(default_factory=list)
    """The words that its label accounts for."""
    leftover: list[Token] = field(default_factory=list)
    """The words that nothing accounts for. A match with any is never acted on."""
    ordinal: int | None = None
    count: int | None = None
    every: bool = False
    """It was said of "all" or of "them"."""
    lacks_object: bool = False
    doubtful: bool = False

    @property
    def is_sure(self) -> bool:
        return not (self.leftover or self.lacks_object or self.doubtful)


def matches(scene: Scene, clause: Clause) -> list[Match]:
    """One for each candidate that has the clause's verb and can be asked of its actor."""
    found = []
    for candidate in scene.candidates:
        verbs = candidate.told if clause.actor else candidate.verbs
        fit = verbs.get(clause.verb) if clause.verb else Fit.LOOSE
        if fit is not None and (not clause.actor or _can_be_told(candidate, clause.actor)):
            found.append(_Matcher(scene, Match(candidate, clause, fit)).run())
    return found


def _can_be_told(candidate: Candidate, actor: Noun) -> bool:
    """An order that names two people is given to the first."""
    if actor == EVERYONE:
        return candidate.verb in ("follow", "stay", "post")
    return bool(candidate.told) and [noun for noun in candidate.nouns if noun.section == "actors"][:1] == [actor]


class _Matcher:
    def __init__(self, scene: Scene, match: Match) -> None:
        self._scene, self._lexicon, self._match = scene, scene.lexicon, match
        self._candidate, self._clause = match.candidate, match.clause
        self._said: dict[Name, list[Token]] = {}

    def run(self) -> Match:
        match, clause = self._match, self._clause
        if clause.actor:
            match.every = clause.actor == EVERYONE
            match.named[next(noun for noun in self._candidate.nouns if noun.section == "actors")] = SYNONYM
        for phrase in clause.objects:
            if not self._is_aside(phrase):
                match.leftover += [token for token in phrase.words if not self._account_for(token, phrase)]
        if not match.leftover:
            self._account_for_clitics()
            match.lacks_object = not self._has_object()
            match.doubtful |= clause.guessed or not self._is_right_verb() or any(map(self._is_vague, self._said))
        return match

    def _account_for(self, token: Token, phrase: NounPhrase) -> bool:
        return self._as_name(token, phrase) or self._as_wording(token, phrase) or self._as_grammar(token, phrase)

    def _as_name(self, token: Token, phrase: NounPhrase) -> bool:
        candidate, match = self._candidate, self._match
        names = [name for name in (*candidate.names, *candidate.bystanders) if self._may_name(name, token, phrase)]
        name = max(names, key=lambda one: (one.closeness(token.words), one.noun not in match.named), default=None)
        if name is None or not (closeness := name.closeness(token.words)):
            return False
        is_repeated = token.text in self._lexicon.compass and token in self._said.get(name, ())  # "n n" is two moves
        match.doubtful |= is_repeated or not name.closeness(token.sure_words)
        if name in candidate.names:
            if name.noun.section == "items" and name not in self._said and candidate.verb in _DONE_TO_AN_ITEM:
                match.doubtful |= bool(phrase.preposition) and not self._scene.closed  # "get on the suit"
            match.named[name.noun] = max(closeness, match.named.get(name.noun, 0))
            self._said.setdefault(name, []).append(token)
            if name.words <= frozenset[str]().union(*(one.words for one in self._said[name])):
                match.named[name.noun] = WHOLE
        return True

    def _may_name(self, name: Name, token: Token, phrase: NounPhrase) -> bool:
        """In "leave the galley" and "run from the galley", the galley is where one is, and not where to go."""
        if self._candidate.purpose is not Purpose.MOVE:
            return True
        lexicon, leaving = self._lexicon, self._clause.verb in self._lexicon.phrases("parser-leave")
        is_origin = phrase is self._clause.objects[0] and (
            phrase.preposition in lexicon.words("parser-from") or (leaving and not phrase.preposition)
        )
        if name in self._candidate.bystanders:
            return is_origin
        return not is_origin or (name.noun.id != self._scene.view.zone and name.closeness(token.words) <= POINTER)

    def _as_wording(self, token: Token, phrase: NounPhrase) -> bool:
        candidate, lexicon, closed = self._candidate, self._lexicon, self._scene.closed
        forms, is_reflexive = token.sure_words, lexicon.is_reflexive(token.text)
        if closed or candidate.purpose in (Purpose.TALK, Purpose.USE):
            stems = lexicon.stems(token.text)
            alike = (word for word in candidate.wording if not stems.isdisjoint(lexicon.stems(word)))
            forms = forms.union(filter(lexicon.is_reflexive, alike) if closed and is_reflexive else alike)
        is_particle = token.text in lexicon.words("parser-particles")
        if forms & candidate.wording or (candidate.purpose is Purpose.TALK and forms & candidate.about):
            self._match.worded += [] if is_particle else [token]
            return True
        may_be_in_a_verb = closed and not is_particle
        return bool(forms & candidate.about) or (may_be_in_a_verb and self._is_in_another_verb(token, phrase))

    def _is_in_another_verb(self, token: Token, phrase: NounPhrase) -> bool:
        """An answer may be said twice over, as in "stop, that's enough"."""
        lexicon, verbs = self._lexicon, self._candidate.verbs
        if token.text in lexicon.words("parser-not"):
            return (token.text,) in verbs
        is_number = any(word.isdecimal() for word in token.words)
        is_noun = phrase.has_article and token is phrase.words[0]  # "el recibo" is no form of "recibir"
        words = token.verbs.intersection(word for verb in verbs for word in verb)
        if is_noun:
            words &= token.words
        elif lexicon.is_reflexive(token.text):
            words = frozenset(filter(lexicon.is_reflexive, words))
        return token.known and not is_number and bool(words)

    def _as_grammar(self, token: Token, phrase: NounPhrase) -> bool:
        """A pronoun, a number or a word like "all"."""
        lexicon, match, word = self._lexicon, self._match, token.text
        if word in lexicon.words("parser-it") or word in lexicon.words("parser-them"):
            return self._as_pronoun(word)
        if word in lexicon.words("parser-one") and any(one is not token for one in self._clause.words):
            return True
        if word in lexicon.words("parser-any"):
            if self._clause.exclusions:  # "anything but the lamp" may mean one thing or all
                match.every = match.doubtful = True
            return True
        if word in lexicon.ordinals and match.ordinal is None:
            match.ordinal = lexicon.ordinals[word]
            return True
        number = next((int(one) for one in token.words if one.isascii() and one.isdecimal() and len(one) < 4), None)
        if self._candidate.verb not in HANDLING:
            return word in lexicon.words("parser-all") and self._candidate.purpose in (Purpose.SEARCH, Purpose.SCAN)
        match.every |= word in lexicon.words("parser-all")
        match.doubtful |= bool(phrase.preposition)
        match.count = number or match.count
        return bool(number) or word in lexicon.words("parser-all")

    def _as_pronoun(self, word: str) -> bool:
        """It is what was last named or, failing that, anyone in sight who is not of the crew."""
        scene, candidate, match = self._scene, self._candidate, self._match
        it, them = scene.memory.it, scene.memory.them
        plural = word in self._lexicon.words("parser-them")
        meant = them if plural and any(noun in them for noun in it) else it
        strangers = [one.name for one in scene.view.contacts if one.in_sight]
        if word in self._lexicon.words("parser-him"):
            meant = tuple(noun for noun in meant if noun.section == "actors")
        elif candidate.purpose in HOSTILE:
            meant = tuple(noun for noun in meant if noun.section == "actors" or not strangers)
        for among, closeness in ((meant, POINTER), (strangers, HINT)):
            for name in (*candidate.names, *candidate.bystanders):
                if name.noun in among and name.noun not in match.named and not candidate.grave:
                    match.named |= {name.noun: closeness} if name in candidate.names else {}
                    match.every |= plural and candidate.verb in HANDLING
                    return True
        return scene.closed

    def _account_for_clitics(self) -> None:
        """The "lo" of "escóndelo" must stand for something. A "le" may only repeat an object that follows."""
        lexicon, match = self._lexicon, self._match
        for clitic in sorted(self._clause.clitics):
            if clitic in lexicon.words("parser-reflexive"):
                match.doubtful |= self._may_mean_oneself()
            elif not self._as_pronoun(clitic) and clitic not in lexicon.words("parser-him") and not match.named:
                match.leftover.append(Token(clitic, frozenset(), frozenset()))

    def _may_mean_oneself(self) -> bool:
        """ "Pégate un tiro" and "cúrame" are not done to someone who goes unnamed."""
        candidate, is_form = self._candidate, any(map(self._lexicon.is_reflexive, self._clause.verb[:1]))
        if self._scene.closed:
            return not (is_form or self._match.named)  # its answers leave unsaid whom they are done to
        is_done_to_someone = candidate.purpose in _DONE_TO_SOMEONE or candidate.verb == "give"
        people = {noun for noun in candidate.nouns if noun.section == "actors" and noun.id != self._scene.view.actor}
        is_unnamed = bool(people) and people.isdisjoint(self._match.named)
        return is_done_to_someone and is_unnamed and not (is_form and len(self._clause.verb) > 1)

    def _is_aside(self, phrase: NounPhrase) -> bool:
        """Whether it only says more of what is already named: "the one on Maro", or "with the crowbar"."""
        view, match, lexicon = self._scene.view, self._match, self._lexicon
        if not match.named or any(one.closeness(t.words) for one in self._candidate.names for t in phrase.words):
            return False
        meant = [name.noun for name in self._scene.named_by(phrase.words)]
        is_task = self._candidate.purpose in (Purpose.OPEN, Purpose.USE)
        if is_task and phrase.preposition in lexicon.words("parser-with"):
            is_tool = any(gear.name in meant for mate in view.crew for gear in mate.gear)
            expected = self._candidate.about | self._candidate.wording
            match.doubtful |= is_tool and all(token.words.isdisjoint(expected) for token in phrase.words)
            return is_tool
        engaged = {id_ for one in view.contacts if one.name in match.named for id_ in one.engaged}
        return phrase.preposition in lexicon.words("parser-on-whom") and any(noun.id in engaged for noun in meant)

    def _has_object(self) -> bool:
        candidate, match, verb, lexicon = self._candidate, self._match, self._clause.verb, self._lexicon
        people = any(noun.section == "actors" for noun in match.named)
        if self._scene.closed:
            return bool(verb or match.worded or match.named)
        if not verb:
            opening = [token.text for token in self._clause.words[:1]]
            if tuple(opening) in lexicon.verbs and any(name.modifiers.issuperset(opening) for name in candidate.names):
                return False  # "shut door" is no name for a door that is shut
            is_worded = bool(match.worded) and candidate.purpose in (Purpose.TALK, Purpose.USE)
            return not candidate.grave and (is_worded or bool(set(match.named) - {self._clause.actor}))
        if candidate.grave or (match.every and candidate.verb == "borrow"):
            return people
        if candidate.purpose is Purpose.ORDER and candidate.standing is Standing.UNLISTED:
            return len(match.named) == len(candidate.names) or (bool(match.named) and bool(match.worded))
        items = [noun for noun in candidate.nouns if noun.section == "items"]
        if items and self._needs_its_item():
            return items[0] in match.named or match.every
        if candidate.purpose in (Purpose.USE, Purpose.TALK) and match.worded:
            return True
        is_fitting = candidate.purpose is Purpose.CONTROL and len(candidate.names) == 1
        if (is_fitting or candidate.purpose is Purpose.RIG) and match.worded:
            return True  # "sound the alarm" and "put out the fire" need not say where
        if not candidate.names or match.every or match.named:
            return True
        if candidate.purpose is Purpose.USE and verb not in lexicon.verbs:
            return True  # only the author's label has this verb, so it can mean nothing else
        is_idiom = len(verb) > 1 and verb[-1] not in lexicon.filler | lexicon.words("parser-particles")
        return candidate.standing is not Standing.UNLISTED and (
            candidate.purpose in _NEED_NO_OBJECT
            or (is_idiom and candidate.purpose not in _ALWAYS_NEED_ONE)
            or verb in lexicon.phrases("parser-complete")
            or (verb in lexicon.phrases("parser-leave") and self._is_way_out())
        )

    def _needs_its_item(self) -> bool:
        """ "Use the looter" is no shot, and "throw the duct" no lure."""
        candidate, verb, lexicon = self._candidate, self._clause.verb, self._lexicon
        using = lexicon.phrases("parser-wield" if candidate.purpose is Purpose.SCAN else "parser-use")
        is_thrown = candidate.verb in ("toss", "throw") and len(verb) == 1
        return candidate.verb in HANDLING or verb in using or is_thrown

    def _is_way_out(self) -> bool:
        candidate = self._candidate
        is_move = candidate.purpose is Purpose.MOVE and candidate.key != f"go:{self._scene.view.zone}"
        return is_move or candidate.verb in ("escape", "alight")

    def _is_right_verb(self) -> bool:
        """Whether the verb, or the lack of one, is beyond doubt for this object."""
        candidate, match, clause, lexicon = self._candidate, self._match, self._clause, self._lexicon
        if self._scene.closed:
            is_slight = not clause.verb and not match.named and len(clause.words) == 1 and len(candidate.wording) > 1
            return match.fit is not Fit.DOUBTFUL and not is_slight
        is_way = any(token.text in lexicon.words("parser-ways") for token in clause.words)
        if not clause.verb and candidate.verb == "ask":
            return len(match.worded) + bool(clause.actor) > 1
        if not clause.verb:
            return candidate.purpose is Purpose.MOVE and not is_way and not match.worded
        preposition = clause.objects[0].preposition if clause.objects else None
        if preposition in lexicon.words("parser-from") and candidate.purpose in _NEVER_FROM:
            return False  # "tira de la escotilla"
        if candidate.purpose in (Purpose.MOVE, Purpose.APPROACH) and preposition == "" and len(clause.verb) == 1:
            if is_way:
                return clause.verb in lexicon.phrases("parser-way-verbs")  # "take the door", not "move the door"
            is_named = clause.words[0].text not in lexicon.words("parser-particles") and any(
                closeness > POINTER for closeness in match.named.values()
            )
            if is_named and clause.verb in lexicon.phrases("parser-intransitive"):
                return False
        has_strangers = any(one.in_sight for one in self._scene.view.contacts)
        if candidate.verb == "borrow" and len(match.named) == 1 and has_strangers:
            return False  # "take his knife" may not mean a companion's
        if candidate.verb == "ask" and not match.worded:  # an only topic is raised unasked if it is just a question
            if clause.verb[:1] in lexicon.phrases("parser-talking"):
                return "?" in self._scene.say(candidate.label)
            return match.fit is Fit.OWN and candidate.wording.issuperset(clause.verb)  # one of its keywords
        return match.fit is not Fit.DOUBTFUL and (
            not candidate.grave or clause.verb in lexicon.phrases("parser-violent")
        )

    def _is_vague(self, name: Name) -> bool:
        """Whether the words only describe it, or are more truly the name of something else that is here."""
        said, scene = self._said[name], self._scene
        alone = all(one.text not in self._lexicon.words("parser-one") for one in self._clause.words)
        only_describes = all(token.words & name.every <= name.modifiers for token in said)
        if alone and only_describes and not (scene.closed or self._match.worded):
            return True
        is_trailing = len(said) > 1 and self._lexicon.head == -1
        if is_trailing and name.noun.section == "zones" and said[-1].words & name.modifiers:
            return True  # "weld the door open" says how it should end up, and not which door
        here = {*scene.view.here.at_hand, *scene.names.beyond}
        rival = next((one for one in scene.named_by(said) if one.noun in here), name)
        closeness = [max(one.closeness(token.words) for token in said) for one in (rival, name)]
        return rival.noun.section == name.noun.section and closeness[0] > closeness[1]
