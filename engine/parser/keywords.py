"""Finds what a sentence is about, by the keywords and names anywhere in it."""

from collections.abc import Iterable, Iterator, Sequence

from engine.core import Noun, Option, Prose
from engine.model.scenery import split_keywords
from engine.parser.lexicon import Words
from engine.parser.prompt_vocabulary import Scene
from engine.parser.tokens import Token

_FALLS_BACK_ON = {"tell": ("ask",), "show": ("ask",), "ask_for": ("ask",)}
"""The acts whose answers will do for one that has none of its own."""
_SMALL_TALK = ("talk", "self", "goal", "errand", "thank", "console", "insult")


def is_authors(option: Option) -> bool:
    return "keywords" in option.label.args


def act_of(option: Option) -> str:
    return str(option.label.args["act"])


def subject_of(scene: Scene, options: Sequence[Option], act: str, said: Sequence[Token]) -> Option | None:
    """The best of one listener's options. The author's come before the stock, unless it is named more fully."""

    def rank(option: Option) -> tuple[int, ...]:
        own = act_of(option)
        if own in _SMALL_TALK:
            phrases = scene.lexicon.phrases(f"speech-act-{own}") if act in ("ask", "tell") else ()
            length = max((len(phrase) for phrase in phrases if _runs_through(phrase, said)), default=0)
            return (2 * length - 1 if length else 0,)
        is_fallback = is_authors(option) and own in _FALLS_BACK_ON.get(act, ())
        score = _score(scene, option, said) if own == act or is_fallback else 0
        return score + (score > 0 and is_authors(option)), is_authors(option), own == act

    best = max(options, key=rank, default=None)
    return best if best and rank(best)[0] else None


def mentions(scene: Scene, option: Option, said: Sequence[Token]) -> bool:
    return _score(scene, option, said) > 0


def _score(scene: Scene, option: Option, said: Sequence[Token]) -> int:
    """Two for each word of the longest whole name or keyword that is said, or one for a part of a name."""
    lexicon, args = scene.lexicon, option.label.args
    words = frozenset[str]().union(*(token.sure_words for token in said))
    named, keywords = args.get("nouns"), args.get("keywords")
    nouns = [noun for noun in named if isinstance(noun, Noun)] if isinstance(named, tuple) else []
    written = split_keywords(scene.say(keywords)) if isinstance(keywords, Prose) else []
    phrases = (lexicon.content(text) for text in (*written, *_names(scene, nouns)))
    whole = max((len(phrase) for phrase in phrases if words.issuperset(phrase)), default=0)
    names = map(scene.names.of, nouns)
    parts = (
        ((name.words - name.modifiers) | name.pointers | lexicon.alike(name.words - name.modifiers)) for name in names
    )
    is_me = Noun("actors", scene.view.actor) in nouns and bool(said) and said[-1].text in lexicon.words("speech-me")
    return 2 * max(whole, is_me) or int(
        any(not words.isdisjoint(part - lexicon.words("pointer-self")) for part in parts)
    )


def _names(scene: Scene, nouns: Iterable[Noun]) -> Iterator[str]:
    for noun in nouns:
        yield scene.say(noun)
        yield from scene.context.narrator.aliases(noun)
        if noun.section == "actors" and (role := scene.context.roles.get(noun.id)):
            yield scene.say(role)


def _runs_through(phrase: Words, said: Sequence[Token]) -> bool:
    words = tuple(token.text for token in said)
    return any(words[at : at + len(phrase)] == phrase for at in range(len(words)))


def is_small_talk(scene: Scene, said: Sequence[Token]) -> bool:
    """Whether the words are nothing but a set phrase, such as "shut up"."""
    words = tuple(token.text for token in said)
    return any(words in scene.lexicon.phrases(f"speech-act-{act}") for act in _SMALL_TALK)


def opens_with_small_talk(scene: Scene, said: Sequence[Token]) -> bool:
    return any(is_small_talk(scene, said[:length]) for length in range(1, len(said) + 1))


def is_statement(scene: Scene, said: Sequence[Token]) -> bool:
    """Whether it opens as "the pump is dead" does, and not as "bake a cake"."""
    lexicon = scene.lexicon
    stating = lexicon.words("speech-stating") | lexicon.words("parser-articles")
    skipped = (lexicon.words("parser-filler") | lexicon.words("speech-before-order")) - stating
    first = next((token for token in said if token.text not in skipped), None)
    return first is not None and (first.text in stating or (bool(first.nouns) and (first.text,) not in lexicon.verbs))


def is_request(scene: Scene, said: Sequence[Token]) -> bool:
    """As in "give me the key"."""
    return any(_runs_through(phrase, said) for phrase in scene.lexicon.phrases("speech-act-ask_for"))
