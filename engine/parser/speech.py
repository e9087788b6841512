"""Reads what is said to someone: a question, a remark or an order."""

from collections.abc import Sequence

from engine.core import Noun, Option, Phrase, Purpose, say
from engine.parser.addressee import Address, Addresses
from engine.parser.candidates import Standing
from engine.parser.failure_reasons import refused
from engine.parser.intents import Answers, Incomplete, Intent, Remark
from engine.parser.keywords import (
    act_of,
    is_authors,
    is_request,
    is_small_talk,
    is_statement,
    mentions,
    opens_with_small_talk,
    subject_of,
)
from engine.parser.matching import Match
from engine.parser.orders import read_order, why_no_order
from engine.parser.prompt_vocabulary import EVERYONE, Scene
from engine.parser.questions import is_question

_NEED_A_SUBJECT = ("ask", "tell", "show", "ask_for")
_PRICED_ORDERS = ("order", "direct")
"""The rule sets' own orders, which cost an action. Where a free order would do, they take a verb such as "order"."""


def read_speech(scene: Scene, text: str, best: Sequence[Match]) -> Intent | None:
    """`best` are the options that the words match anyway. One that they name surely comes first."""
    if scene.closed or scene.question is None:
        return None
    others = [one for one in best if one.candidate.verb not in ("talk", "say") and (one.clause.verb or one.worded)]
    sure = [one for one in others if one.is_sure and one.candidate.standing is not Standing.REFUSED]
    named = [one for one in sure if one.worded or one.candidate.purpose is not Purpose.TALK]
    if any(one.candidate.verb not in _PRICED_ORDERS for one in named):
        return None
    addresses = Addresses(scene)
    address = addresses.read(text)
    if address is None:
        return None
    if named:
        listener = address.listener if address.verb != "order" else None
        return read_order(scene, addresses.options, listener, address.said) if listener else None
    has_rival = bool(others) and address.verb != "thank"  # "dar las gracias" gives nothing
    intent = _Reader(scene, addresses, address, text, has_rival=has_rival).read()
    if isinstance(intent, Incomplete):
        scene.memory.unfinished = text if address.listener else f"{text} {scene.lexicon.spellings('speech-to')[0]}"
    return intent


class _Reader:
    def __init__(self, scene: Scene, addresses: Addresses, address: Address, text: str, *, has_rival: bool) -> None:
        self._scene, self._addresses, self._address = scene, addresses, address
        self._is_question = is_question(scene.lexicon, text)
        self._has_rival = has_rival
        """Whether the words may also mean an option. Then only an order or the author's own lines are read here."""
        self._asks = any(token.text in scene.lexicon.words("speech-asking") for token in address.said[:1])
        """As in "Sato, tell me about the skiff"."""
        self._content = [token for token in address.said if not token.small]

    def read(self) -> Intent | None:
        address, listener = self._address, self._address.listener
        if listener and self._may_be_an_order():
            if order := read_order(self._scene, self._addresses.options, listener, address.said):
                return order
            if not (self._has_rival or self._is_question) and (reason := self._why_no_order(listener)):
                raise refused(reason)
            if address.verb == "order" or listener == EVERYONE:
                return None
        if listener and listener.id == self._scene.view.actor and address.verb != "talk":
            return None  # "show me the map" is said to the game
        if listener is None:
            return self._without_a_name()
        if listener not in self._addresses.listeners:
            return (
                None if self._has_rival or address.verb == "hint" or listener == EVERYONE else self._silence(listener)
            )
        return self._say_to(listener)

    def _may_be_an_order(self) -> bool:
        """An unknown word after the name does not turn "tell Sato to wait" into a remark."""
        verb, said = self._address.verb, self._address.said
        opening = said[1:2] if verb == "tell" and said and not said[0].known else said[:1]
        is_led_in = any(token.text in self._scene.lexicon.words("speech-before-order") for token in opening)
        return verb in ("direct", "hint", "order") or (verb in ("ask", "tell", "ask_for") and is_led_in)

    def _why_no_order(self, listener: Noun) -> Phrase | None:
        scene, address = self._scene, self._address
        is_talk = is_request(scene, address.said) or self._asks or is_small_talk(scene, address.said)
        return None if is_talk else why_no_order(scene, self._addresses.options, listener, address.said)

    def _act(self) -> str:
        verb, said, lexicon = self._address.verb, self._address.said, self._scene.lexicon
        if verb == "ask" and said and said[0].text in lexicon.words("speech-for"):
            return "ask_for"
        if verb in ("direct", "hint") and is_request(self._scene, said):
            return "ask_for"
        if verb in ("direct", "hint"):
            return "ask" if self._is_question or self._asks or len(said) < 3 else "tell"
        if verb in ("talk", "ask", "tell"):
            return verb.replace("talk", "ask") if self._content else "talk"
        return verb

    def _say_to(self, listener: Noun) -> Intent | None:
        scene, address, act = self._scene, self._address, self._act()
        theirs = [one for one in self._addresses.options if one.verb != "bid" and one.label.args["target"] == listener]
        subject = subject_of(scene, theirs, act, address.said) if act in _NEED_A_SUBJECT else None
        if topic := self._topic(listener, act):
            return topic
        is_own = any(map(is_authors, theirs)) or any(one.key == f"talk:{listener.id}" for one in scene.candidates)
        if self._has_rival and not (is_authors(subject) if subject else act == "talk" and is_own):
            return None
        is_chat = subject is not None and "nouns" not in subject.label.args and self._is_chat(subject)
        if not (is_chat or self._is_question) and self._is_more_than_talk(listener, subject):
            return None
        is_stock = subject is None or not is_authors(subject)
        topics = (one for one in scene.candidates if one.purpose is Purpose.TALK and one.verb != "say")
        has_topics = any(listener in one.nouns for one in topics)
        if is_stock and has_topics and not is_own:
            return None  # the refusal lists what they do talk about
        if subject is None and address.verb == "hint":
            return None
        if subject is None and act == "show":
            raise refused(say("talk-not-carried"))
        option = subject or next(one for one in theirs if act_of(one) == act and "nouns" not in one.label.args)
        scene.memory.it = (listener,)
        return Answers.singly(option.id)

    def _is_chat(self, subject: Option) -> bool:
        """A set phrase deep in an order is not small talk: "disguise yourself" does not ask how they are."""
        return is_authors(subject) or opens_with_small_talk(self._scene, self._address.said) or self._is_remark()

    def _is_more_than_talk(self, listener: Noun, subject: Option | None) -> bool:
        """An order that was not understood, or an idiom like "talk him into it", must not pass for a remark."""
        scene, lexicon, verb, said = self._scene, self._scene.lexicon, self._address.verb, self._address.said
        if verb == "talk":
            return bool(self._content) and said[0].text not in lexicon.words("speech-about") and not self._is_remark()
        is_companion = any(mate.name == listener for mate in scene.view.crew)
        if not (is_companion and self._may_be_an_order()) or is_request(scene, said):
            return False
        is_denial = any(token.text in lexicon.words("parser-not") for token in said[:2])
        return verb == "hint" or is_denial or (subject is None and len(said) < 3) or not self._is_remark()

    def _is_remark(self) -> bool:
        return self._asks or is_statement(self._scene, self._address.said)

    def _topic(self, listener: Noun, act: str) -> Answers | None:
        """One of the scenario's topics that is on offer, raised by its `words`."""
        offered = (one for one in self._scene.options.values() if one.verb == "ask")
        topics = [one for one in offered if one.label.args.get("target") == listener and is_authors(one)]
        named = [one for one in topics if act in _NEED_A_SUBJECT and mentions(self._scene, one, self._address.said)]
        return Answers.singly(named[0].id) if len(named) == 1 else None

    def _without_a_name(self) -> Intent | None:
        """ "Ask about the pump" is put to whoever was last spoken to, or to the only one who can hear."""
        address, lexicon, listeners = self._address, self._scene.lexicon, self._addresses.listeners
        is_about = bool(address.said) and address.said[0].text in lexicon.words("speech-about")
        if self._has_rival or not listeners or not (address.verb in ("ask", "talk") and is_about and self._content):
            return None
        meant = [noun for noun in listeners if noun in self._scene.memory.it] or listeners
        return self._say_to(meant[0]) if len(meant) == 1 else Incomplete(say("talk-to-whom", choices=tuple(meant)))

    def _silence(self, listener: Noun) -> Remark:
        view = self._scene.view
        mate = next((one for one in view.crew if one.name == listener), None)
        contact = next((one for one in view.contacts if one.name == listener and one.in_sight), None)
        status = mate.status if mate else contact.status if contact else "away"
        if status == "up" and mate:
            status = "self" if mate.id == view.actor else "played" if mate.played else "away"
        elif status == "up":
            status = "creature" if contact and contact.creature else "away"
        return Remark(say("talk-no-answer", who=listener, status=status))
