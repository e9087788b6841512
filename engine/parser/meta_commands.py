"""Commands that are put to the program rather than to the story. Each has a message `command-<name>`."""

from collections.abc import Iterator

from engine.parser.intents import Command
from engine.parser.lexicon import Lexicon, Words, words_of
from engine.parser.prompt_vocabulary import Scene
from engine.parser.spelling import corrections

TAKE_ANY_TEXT = ("save", "load", "delete", "export")
"""What follows these is a name or a path, to be kept as it was typed."""
TAKE_AN_ARGUMENT = (
    *TAKE_ANY_TEXT,
    *("rules", "help", "options", "sheet", "agenda", "language", "set", "always", "join", "leave"),
)
NEVER_REPEATED = ("restart", "load", "delete", "quit")
CHANGE_SOMETHING = (
    *NEVER_REPEATED,
    *("again", "undo", "always", "ask", "save", "join", "leave", "language", "set", "export", "keep"),
)
"""These need their exact words. The others only tell."""


def exact_command(lexicon: Lexicon, words: Words) -> Command | None:
    """The command that these words are the whole of, but for an article inside it or a "please"."""
    articles = lexicon.words("parser-articles")
    inner = tuple(word for at, word in enumerate(words) if word not in articles or at in (0, len(words) - 1))
    polite = tuple(word for word in inner if word not in lexicon.words("parser-please"))
    return next((Command(name) for phrase, name in _phrases(lexicon) if phrase in (words, inner, polite)), None)


def report_asked_for(scene: Scene, text: str) -> Command | None:
    """A command that only tells, in looser words: "show me the map", or "inventroy"."""
    lexicon = scene.lexicon
    reports = [(_gist(lexicon, phrase), name) for phrase, name in _phrases(lexicon) if name not in CHANGE_SOMETHING]
    reports = [(gist, name) for gist, name in reports if not lexicon.words("parser-show").issuperset(gist)]
    known = {word for gist, _ in reports for word in gist}
    said = [token for token in scene.tokens(text) if _gist(lexicon, (token.text,))]
    bare = [token for token in said if token.verbs.isdisjoint(lexicon.words("parser-show"))]
    for tokens in (said, bare):
        readings = [token.words | token.verbs for token in tokens]
        if len(tokens) == 1 and not tokens[0].known and not scene.is_printed(tokens[0].text):
            readings = [frozenset(word for word, sure in corrections(lexicon, tokens[0].text, known).items() if sure)]
        for gist, name in reports:
            if gist and len(gist) == len(tokens) and all(map(frozenset.__contains__, readings, gist)):
                return Command(name)
    return None


def command_with_argument(lexicon: Lexicon, text: str) -> Command | None:
    parts = text.split()
    for length in range(min(len(parts) - 1, 4), 0, -1):
        opening = words_of(" ".join(parts[:length]))
        for name in TAKE_AN_ARGUMENT:
            is_meant = name != "set" or not lexicon.words("parser-settings").isdisjoint(words_of(text))
            if opening in lexicon.phrases(f"command-{name}") and words_of(parts[length - 1]) and is_meant:
                return Command(name, " ".join(parts[length:]))
    return None


def is_about_the_story(scene: Scene, command: Command, text: str) -> bool:
    """ "Load the pistol", "save Sato" and "help the man" are not about saves or rules."""
    lexicon, tokens = scene.lexicon, scene.tokens(command.argument)
    if command.name not in ("save", "load", "help") or len(text.split()) > len(command.argument.split()) + 1:
        return False
    people = lexicon.words("pointer-person") | lexicon.words("pointer-self") | lexicon.words("parser-it")
    if command.name == "help":
        return any(token.text in people or any(noun.section == "actors" for noun in token.nouns) for token in tokens)
    is_known = all(token.known for token in tokens)
    is_named = is_known and any(name.noun.section in ("actors", "items") for name in scene.named_by(tokens))
    has_article = len(tokens) > 1 and tokens[0].text in lexicon.words("parser-definite")
    is_plain = all(word.isalpha() for word in command.argument.split())  # quotes make anything a name
    return is_plain and (has_article or is_named or command.argument in people or words_of(text) in lexicon.verbs)


def _phrases(lexicon: Lexicon) -> Iterator[tuple[Words, str]]:
    return ((phrase, name) for name in lexicon.ids("command-") for phrase in lexicon.phrases(f"command-{name}"))


def _gist(lexicon: Lexicon, words: Words) -> Words:
    small = lexicon.filler | lexicon.words("parser-openers") | lexicon.words("pointer-self")
    return tuple(word for word in words if word not in small or (word,) in lexicon.phrases("verb-go"))
