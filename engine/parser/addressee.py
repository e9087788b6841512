"""Finds who is spoken to in a command, how, and what is said to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile

from engine.core import Noun, Option, kind_of
from engine.parser.names import POINTER, SYNONYM, Name
from engine.parser.prompt_vocabulary import EVERYONE, Scene
from engine.parser.tokens import Token

Tokens = Sequence[Token]


@dataclass(frozen=True, slots=True)
class Address:
    verb: str
    """The id of a `speech-verb` list, `direct` for "Sato, ...", or `hint` if only a name's place suggests speech."""
    listener: Noun | None
    said: Tokens


class Addresses:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._lexicon = scene, scene.lexicon

    @cached_property
    def options(self) -> list[Option]:
        """Every way to speak or to give an order."""
        return [one for one in self._scene.unlisted if one.verb in ("talk", "say", "bid")]

    @cached_property
    def listeners(self) -> list[Noun]:
        targets = (one.label.args["target"] for one in self.options if one.verb == "talk")
        return [target for target in targets if isinstance(target, Noun)]

    def read(self, text: str) -> Address | None:
        scene, tokens = self._scene, self._without_opening(self._scene.tokens(text))
        head, *rest = re.split(r"[,:]", text, maxsplit=1)
        if rest and scene.tokens(rest[0]) and (listener := self._named(self._without_opening(scene.tokens(head)))):
            return Address("direct", listener, scene.tokens(rest[0]))
        if address := self._after_verb(tokens):
            return address
        said, _, tail = text.rpartition(",")
        if said and (listener := self._named(scene.tokens(tail))) and listener.section == "actors":
            return Address("hint", listener, scene.tokens(said))
        is_name = tokens and any(mate.name in tokens[0].nouns for mate in scene.view.crew)
        if is_name or (tokens and tokens[0].text in self._lexicon.words("parser-everyone")):
            listener, said_to = self._leading(tokens, SYNONYM)
            return Address("hint", listener, said_to) if listener and said_to else None
        return None

    def _without_opening(self, tokens: Tokens) -> Tokens:
        openers = self._lexicon.words("parser-openers") - self._lexicon.words("speech-everyone")
        return list(dropwhile(lambda one: (one.small or one.text in openers) and not self._verb([one])[0], tokens))

    def _verb(self, tokens: Tokens) -> tuple[str, int]:
        lexicon, words = self._lexicon, tuple(token.text for token in tokens)
        verbs = ((id_, verb) for id_ in lexicon.ids("speech-verb-") for verb in lexicon.phrases(f"speech-verb-{id_}"))
        fitting = ((id_, len(verb)) for id_, verb in verbs if words[: len(verb)] == verb)
        return max(fitting, key=lambda found: found[1], default=("", 0))

    def _after_verb(self, tokens: Tokens) -> Address | None:
        """The listener comes straight after the verb, or else last: "ask Sato about it", "show it to Sato"."""
        verb, length = self._verb(tokens)
        if not verb:
            return None
        rest, to = tokens[length:], self._lexicon.words("speech-to")
        listener, said = self._leading(rest, POINTER)
        ends = ((at, self._named(rest[at + 1 :])) for at, token in enumerate(rest) if at and token.text in to)
        if last := next(((at, noun) for at, noun in ends if noun), None):
            is_subject = listener is None or verb == "show"
            listener, said = (last[1], rest[: last[0]]) if is_subject else (listener, said)
        return Address(verb, listener, said)

    def _leading(self, tokens: Tokens, closeness: int) -> tuple[Noun | None, Tokens]:
        """Whom the first words name, and the words after them."""
        about = self._lexicon.words("speech-about") | self._lexicon.words("speech-for")
        start = next((at for at, token in enumerate(tokens) if not token.small or token.text in about), len(tokens))
        for end in range(min(len(tokens), start + 4), start, -1):
            is_whole = not tokens[end - 1].small and tokens[start].text not in about
            if is_whole and (noun := self._named(tokens[start:end], closeness)):
                return noun, tokens[end:]
        return None, tokens

    def _named(self, tokens: Tokens, closeness: int = SYNONYM) -> Noun | None:
        """The one whom all of these words name. Those who can be spoken to come first."""
        lexicon, words = self._lexicon, [token for token in tokens if not token.small]
        if tuple(token.text for token in tokens) in lexicon.phrases("speech-everyone"):
            return EVERYONE
        if len(words) == 1 and words[0].text in lexicon.words("parser-him"):
            return next((noun for noun in self._scene.memory.it if noun.section == "actors"), None)

        def score(name: Name) -> int:
            levels = [name.closeness(token.sure_words) for token in words]
            return sum(levels) if levels and min(levels) >= closeness else 0

        speakers = [self._scene.names.of(noun) for noun in self.listeners] if words else []
        for names in (speakers, [name for name in self._scene.known if name.noun.section == "actors"]):
            best = max(map(score, names), default=0)
            if best:
                named = [name.noun for name in names if score(name) == best]
                return named[0] if len({kind_of(noun.id) for noun in named}) == 1 else None
        return None
