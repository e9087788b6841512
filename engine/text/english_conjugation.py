"""Second person, plurals and pronouns for English sentences in the present tense."""

import re

from engine.text.conjugation import FOCUS, Agreement, Token, is_name, skip, text_of, tokens_of, word_at, word_set

_IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go", "doesn't": "don't"}
_IRREGULAR |= {"isn't": "aren't", "aches": "ache", "unties": "untie"}
_ENDS = word_set(". ! ? ;")
_SUBORDINATES = word_set("as that where when while until what whatever if before longer how because")
_OPENS_CLAUSE = _ENDS | _SUBORDINATES | word_set(", : and but or so after then now again today")
_QUESTION_WORDS = word_set("what where whom how why")
_AND = word_set("and but then or ,")
_PREPOSITIONS = word_set("of for to at in on by with from into onto over under behind beside near toward round past")
_ADVERBS = word_set(
    "now only still never also just no longer then almost already slowly quietly simply barely nearly hardly badly"
)
_NEW_SUBJECT = word_set("the a an it its they there nothing nobody something somebody everyone everything that this")
_NOT_VERBS = word_set(
    "its his hers this as perhaps always sometimes sideways towards others eyes arms hands knees ankles elbows legs "
    "fingers toes shoulders boots ears lips wrists seconds things"
)
_AFTER_VERBS = word_set("the a an it in into on off at to for through up down out over with what")
_KEEPS_NAME = word_set("of says up down out off open back aside over")
"""Nobody says "the hide of it" or "picks up it"."""
_PRONOUNS = {
    "f": ("she", "her", "her"),
    "m": ("he", "him", "his"),
    "n": ("it", "it", "its"),
    "p": ("they", "them", "their"),
}


def second_person(text: str) -> str:
    tokens = tokens_of(text)
    for at, token in enumerate(tokens):
        if token.text == FOCUS + "'s":
            token.text = "your"
        elif token.text == FOCUS and _is_subject(tokens, at):
            _agree(tokens, at)
        elif token.text == FOCUS:
            _after_verb(tokens, at)
    return text_of(tokens)


def _after_verb(tokens: list[Token], at: int) -> None:
    """An object, or the subject of "says X", "what does X do" or "Does X pay?"."""
    tokens[at].text = "you"
    if word_at(tokens, at - 1) == "says":
        tokens[at - 1].text, tokens[at].text = "you", "says"
        _agree(tokens, at - 1)
    elif (verb := word_at(tokens, at - 1)) in ("does", "is") and _opens_question(tokens, at - 1):
        is_capital = tokens[at - 1].text.istitle()
        tokens[at - 1].text = _base(verb).title() if is_capital else _base(verb)


def _opens_question(tokens: list[Token], verb: int) -> bool:
    return verb == 0 or word_at(tokens, verb - 1) in _ENDS | _QUESTION_WORDS


def plural(text: str) -> str:
    tokens = tokens_of(text)
    for at, token in enumerate(tokens):
        if token.text == FOCUS and _is_subject(tokens, at):
            _agree(tokens, at)
    return text_of(tokens)


def is_action(label: str) -> bool:
    """A verb is followed by an article or a preposition, and a name such as "Manual override" is not."""
    first, *rest = label.split()
    is_gerund = re.search(r"[aeiouy]\w*ing$", first)  # unlike "ring"
    return first not in ("the", "a", "an") and not is_gerund and bool({*rest[:3]} & _AFTER_VERBS)


def list_after(text: str, names: str) -> str:
    """After "not" and its verb, "and" becomes "or"."""
    return names.replace(" and ", " or ") if re.search(r"\bnot \w+( at| for)?$", text) else names


def refer_back(text: str, gender: str | None, _was_subject: bool) -> str:
    """A second "it" in a sentence would be unclear."""
    tokens = tokens_of(text)
    if gender is None or (gender == "n" and any(token.word in ("it", "its") for token in tokens)):
        return text
    subject, object_, possessive = _PRONOUNS[gender]
    for at, token in enumerate(tokens):
        if token.text == FOCUS + "'s":
            token.text = possessive
        elif token.text == FOCUS and not _keeps_name(tokens, at):
            token.text = subject if _is_subject(tokens, at) else object_
    return text_of(tokens)


def _keeps_name(tokens: list[Token], at: int) -> bool:
    before = word_at(tokens, at - 1)
    is_particle = before == "on" and _base(word_at(tokens, at - 2)) in ("pull", "put", "switch")
    return is_particle or before in _KEEPS_NAME or word_at(tokens, at + 1) == ":"


def _is_subject(tokens: list[Token], at: int) -> bool:
    before = word_at(tokens, at - 1)
    if not before or before in _OPENS_CLAUSE or (before[0] == '"' and before[-2:-1] in _ENDS):
        return True
    start = next((place + 1 for place in range(at, -1, -1) if tokens[place].word in _ENDS), 0)
    opening, verb = [token.word for token in tokens[start:at]], word_at(tokens, at + 1)
    # "For three seconds X is", but not "The screen in front of X goes".
    is_fronted = opening[0] in _PREPOSITIONS and "," not in opening
    return before not in _PREPOSITIONS and (verb in _IRREGULAR or (is_fronted and _base(verb) != verb))


def _agree(tokens: list[Token], subject: int) -> None:
    """Changes the subject's verb, and those joined to it, up to the next subject."""
    at = skip(tokens, subject + 1, _ADVERBS)
    if not word_at(tokens, at).isalpha() or word_at(tokens, at) == "and":
        return
    tokens[at].text = _base(tokens[at].text)
    if word_at(tokens, subject - 1) in _SUBORDINATES:  # a later verb belongs to the main clause
        return
    while (word := word_at(tokens, at := at + 1)) and word not in _ENDS and word != ":":
        if word not in _AND:
            continue
        verb = skip(tokens, at + 1, _ADVERBS)
        following = word_at(tokens, verb)
        if (following in _NEW_SUBJECT or is_name(following)) and word_at(tokens, at - 1) == ",":
            return
        if following.isalpha() and following not in _NOT_VERBS:
            tokens[verb].text = _base(tokens[verb].text)


def _base(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if re.search(r"\w[^aeiou]ies$", verb):
        return verb[:-3] + "y"
    return re.sub(r"(?:(?<=ss|sh|ch|zz)|(?<=x))es$|(?<=[^su])s$", "", verb)


ENGLISH = Agreement(
    second_person, plural, "you", str, word_set("and but then as until while before"), is_action, refer_back, list_after
)
