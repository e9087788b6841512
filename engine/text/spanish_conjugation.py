"""Second person, plurals and dropped subjects for Spanish sentences in the present tense."""

import re
from collections.abc import Iterator
from itertools import takewhile

from engine.text.conjugation import FOCUS, Agreement, Token, is_name, skip, text_of, tokens_of, word_at, word_set
from engine.text.name_grammar import EL

_ENDS = word_set(". ! ? ; :")
_AND = word_set("y e pero ni ,")
_SUBORDINATES = word_set("que mientras cuando si donde cómo")
_OPENS_CLAUSE = _ENDS | _AND | _SUBORDINATES | word_set("¿ ¡ ahora hoy luego entonces después")
_CLITICS = word_set("se le les lo la los las")
_ADVERBS = word_set("ni no ya solo aún también tampoco todavía apenas casi nunca luego después")
_ARTICLES = {"el": "tu", "la": "tu", "los": "tus", "las": "tus", "al": "a tu", "del": "de tu"}
_DETERMINERS = frozenset(_ARTICLES) | word_set("un una unos unas su sus tu tus ese esa este esta otro otra cada")
_PREPOSITIONS = word_set("a ante bajo con contra de desde en entre hacia hasta para por sin sobre tras")
_IMPERSONAL = ("duele", "basta", "cuesta", "hace falta", "es de", "es un", "es una", "sale todo", "da igual")
_BEFORE_A = word_set("junto frente vuelve llega acerca lanza tira pegado pegada suma dirige une aferra")
"""After these, "a ti" is a place and not an object."""
_TRANSITIVE = word_set(
    "agarra alcanza apresa ataca atenaza atrapa calma derriba embiste golpea inmoviliza oprime rechaza "
    "registra sacude serena sujeta"
)
"""After these, "a X" is a direct object."""
_NOT_VERBS = (
    _DETERMINERS
    | _PREPOSITIONS
    | _ADVERBS
    | _CLITICS
    | word_set(
        "que nada nadie ahora toda aunque porque donde siempre tarde cerca fuera encima delante enseguida arriba "
        "durante ella te me agua aire sangre arena tregua vuelta media"
    )
)
_VERB = re.compile(r"(?!.{4,}(mente|ante|[aeií]r(le|la|se))$)[^\W\d]+[aeá]")
"""It rules out adverbs, and infinitives with a pronoun on the end."""


def second_person(text: str) -> str | None:
    tokens = tokens_of(text)
    for at, token in enumerate(tokens):
        if token.text != FOCUS:
            continue
        before = word_at(tokens, at - 1)
        if not (_after_preposition(tokens, at) if before in _PREPOSITIONS else _as_subject(tokens, at)):
            return None
    return text_of(tokens)


def plural(text: str) -> str:
    tokens = tokens_of(text)
    for at, token in enumerate(tokens):
        if token.text == FOCUS and _opens_clause(tokens, at):
            for verb in list(_verbs(tokens, at + 1)):
                tokens[verb].text = "son" if tokens[verb].text == "es" else tokens[verb].text + "n"
        elif token.text == FOCUS and word_at(tokens, at - 1) == "a":
            for near in (at + 1, at + 2, at - 3):
                if word_at(tokens, near) == "le":
                    tokens[near].text += "s"
    return text_of(tokens)


def tidy(text: str) -> str:
    return re.sub(r"\by (?=(?i:h?[ií](?![aeou])))", "e ", text)


def list_after(text: str, names: str) -> str:
    """If a name has an article, each takes its own "a": "a Bo y a la jefa". So too "no ve a Ana ni a Bo"."""
    is_object = text.lower().split()[-1] == "a"
    negated = re.search(r"(?i)\bno (?!\w+r\b)(?:(?!y |que )\w+ ){1,3}(a|por|en|con|de)$", text)
    if negated:
        return re.sub(" [ye] ", f" ni {negated[1]} ", names.replace(", ", f", {negated[1]} "))
    if is_object and re.search(rf"(, | [ye] )({EL}|(la|los|las|un|una) )", names):
        return re.sub(" [ye] ", " y a ", names.replace(", ", ", a "))
    return names


def is_action(label: str) -> bool:
    return re.match(r"\w*[aeiáéí]r(se)?(l[aeo]s?)? ", label) is not None


def refer_back(text: str, gender: str | None, was_subject: bool) -> str:
    """Leaves out a subject that has not changed, and makes a pronoun of a direct object."""
    if was_subject:
        text = re.sub(rf"^(?:{FOCUS} (?!y )|[Aa] {FOCUS} (?=(?:se )?le ))", "", text)
    if pronoun := {"m": "lo", "f": "la"}.get(gender or ""):
        text = re.sub(rf"\b({'|'.join(sorted(_TRANSITIVE))}) a {FOCUS}", rf"{pronoun} \1", text)
    return text


def _opens_clause(tokens: list[Token], at: int) -> bool:
    return at == 0 or word_at(tokens, at - 1) in _OPENS_CLAUSE


def _as_subject(tokens: list[Token], at: int) -> bool:
    if at == 0 and (
        word_at(tokens, 1) == ":" or (word_at(tokens, 1), word_at(tokens, 2)) == (",", "a")
    ):  # a speaker's name
        tokens[at].text = "tú"
        return True
    if _opens_clause(tokens, at) and word_at(tokens, at + 1) not in _AND:
        verbs = list(_verbs(tokens, at + 1))[: 1 if word_at(tokens, at - 1) in _SUBORDINATES else None]
    elif _is_verb(word_at(tokens, at - 1)):  # "¿Qué hace X?"
        verbs = [at - 1, *(() if word_at(tokens, at - 3) in _SUBORDINATES else _joined_verbs(tokens, at))]
        tokens[at].text = ""
    else:
        return False
    for verb in verbs:
        tokens[verb].text = "eres" if tokens[verb].word == "es" else tokens[verb].text + "s"
        for clitic in (verb - 1, verb - 2):
            if word_at(tokens, clitic) == "se" and not _is_indirect(tokens, clitic):
                tokens[clitic].text = "te"
    if verbs:
        _own_the_rest(tokens, verbs[0])
    return bool(verbs)


def _is_indirect(tokens: list[Token], at: int) -> bool:
    """In "se lo devuelve a Y", "se" is the other person."""
    ahead = [word_at(tokens, at + step) for step in (1, 3, 4)]
    return ahead[0] in ("lo", "la") and ahead[1] == "a" and is_name(ahead[2])


def _own_the_rest(tokens: list[Token], verb: int) -> None:
    """The subject's reflexives and possessives, to the end of the sentence."""
    for at in range(verb + 1, len(tokens)):
        word = tokens[at].word
        if word in _ENDS:
            return
        if word in ("su", "sus"):
            tokens[at].text = "t" + word[1:]
        elif word == "sí" and word_at(tokens, at - 1) in _PREPOSITIONS:
            tokens[at].text = "ti"
        elif word == "le" and word_at(tokens, at - 1) == "se":
            tokens[at].text = "te"
        elif re.search(r"([aeií]r|[áé]ndo)se$", word):
            tokens[at].text = word[:-2] + "te"


def _verbs(tokens: list[Token], start: int) -> Iterator[int]:
    """The verb at `start`, and those joined to it."""
    first = skip(tokens, start, _ADVERBS | _CLITICS)
    if _is_verb(word_at(tokens, first)) or word_at(tokens, first) == "para":
        yield first
        yield from _joined_verbs(tokens, first)


def _joined_verbs(tokens: list[Token], at: int) -> Iterator[int]:
    while (word := word_at(tokens, at := at + 1)) and word not in _ENDS:
        if word not in _AND:
            continue
        verb = skip(tokens, at + 1, _ADVERBS | {"se", "le", "lo"})
        if word_at(tokens, verb) == "la" and word_at(tokens, verb - 1) in ("no", "se"):  # elsewhere it is an article
            verb += 1
        between, following = [token.word for token in tokens[at + 1 : verb]], word_at(tokens, verb)
        if following == "que" or ((following in _DETERMINERS or is_name(following)) and word_at(tokens, at - 1) == ","):
            return
        is_impersonal = following in _IMPERSONAL or f"{following} {word_at(tokens, verb + 1)}" in _IMPERSONAL
        if _is_verb(following) and between[-2:] != ["se", "le"] and not is_impersonal and tokens[verb].text.islower():
            yield verb


def _is_verb(word: str) -> bool:
    """Whether it could be a verb in the third person singular of the present or imperfect."""
    return word == "es" or (word not in _NOT_VERBS and _VERB.fullmatch(word) is not None)


def _after_preposition(tokens: list[Token], at: int) -> bool:
    preposition = tokens[at - 1]
    is_place = word_at(tokens, at - 2) in _BEFORE_A and word_at(tokens, at - 3) != "le"
    if preposition.word == "a" and not is_place and (word_at(tokens, at - 2), word_at(tokens, at + 1)) != (",", ":"):
        return _as_object(tokens, at)
    if preposition.word == "con":
        preposition.text, tokens[at].text = "contigo", ""
    elif preposition.word == "de" and (article := word_at(tokens, at - 3)) in _ARTICLES:
        tokens[at - 3].text, preposition.text, tokens[at].text = _ARTICLES[article], "", ""
    elif preposition.word == "de" and is_name(word_at(tokens, at - 2)):
        return False
    else:
        tokens[at].text = "ti"
    return True


def _as_object(tokens: list[Token], at: int) -> bool:
    """Replaces "a X" by a "te" beside the verb."""
    start = next((place for place in range(at - 1, 0, -1) if _opens_clause(tokens, place)), 0)
    end = next((place for place in range(at, len(tokens)) if tokens[place].word in _ENDS | _AND | {"("}), len(tokens))
    tokens[at - 1].text = tokens[at].text = ""
    has_pronoun = any(token.word == "le" for token in tokens[start:end])
    for token in takewhile(lambda one: one.word not in _ENDS, tokens[start:]):
        token.text = "te" if token.word == "le" else token.text
    if has_pronoun:
        return True
    for place in range(at - 2, start - 1, -1):
        word, before = tokens[place].word, word_at(tokens, place - 1)
        if re.search(r"[aei]r$", word) and before not in _DETERMINERS | {"deja", "hace"}:
            tokens[place].text += "te"
            return True
        if before in ("lo", "la") and word_at(tokens, place - 2) == "se":
            tokens[place - 2].text = "te"
            return True
        if _is_verb(word.removesuffix("n")) and before not in _DETERMINERS | _PREPOSITIONS:
            tokens[place].text = "te " + word
            return before != "se"
    return False


SPANISH = Agreement(
    second_person,
    plural,
    "",
    tidy,
    word_set("y e pero luego entonces mientras que"),
    is_action,
    refer_back,
    list_after,
    word_set("el la al del un una su"),
)
