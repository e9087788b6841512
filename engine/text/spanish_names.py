"""Guesses at the grammar of a Spanish name, from its first noun."""

import re

_FEMININE_ENDING = re.compile(r"(a|i[oó]n|[dt]ad|tud|umbre|triz|ie|sis|itis|nave)$")
_FEMININE = """
    ave base cal calle carne catedral cárcel central clase clave col corriente credencial cruz dinamo esfinge espiral
    estirpe élite falange fase faz fe fiebre flor foto frase fuente gente hambre hélice hoz hueste imagen ingle
    interfaz índole labor laringe leche lente ley liebre llave lombriz luz madre mano mente miel mole moto muerte
    mugre mujer nariz nieve noche nube nuez pared parte patente paz pendiente peste piel pirámide postal prole radio
    raíz red res sal sangre sartén sed sede señal serpiente sien suerte tarde tez torre tos tribu ubre variable
    vertiente vid voz
"""
_MASCULINE = """
    anatema análisis aroma avión bastión camión carisma centinela centurión chasis cisma clima cometa cura dilema día
    dogma drama edema emblema embrión enigma escorpión esquema estigma éxtasis fantasma genoma gorila gorrión
    guardarropa guion guión hematoma idioma ion lema magma mapa mediodía oasis panorama papa pie pijama planeta plasma
    poema prisma problema puma síntoma tema teorema tranvía trauma vigía
"""
_MASCULINE_ENDING = re.compile(r"\wgrama$|sistema$|nauta$")
_COMPOUND = re.compile(
    r"""(abre|apaga|corta|cuenta|guarda|lanza|lava|limpia|mata|micro|monta|para?|pasa|pisa|porta|quita|rompe|saca|salva)
    r?(aguas|alambres|arpones|bengalas|botellas|brisas|cables|caídas|cargas|choques|clavos|cohetes|corchos|dardos
    |documentos|equipajes|espaldas|fuegos|gotas|granadas|herramientas|hielos|latas|llamas|manos|misiles|montañas
    |muestras|nieves|objetos|ondas|papeles|pernos|platos|rayos|redes|tubos|uñas|vajillas|vidas|vidrios)""",
    re.VERBOSE,
)
"""A verb and its plural object, such as "lanzallamas", make a masculine singular."""
_SINGULAR = frozenset(("atlas", "caos", "cosmos", "gas", "mes", "res", "tos"))
_STRESSED_A = re.compile(r"h?á|h?a[iu]?([^aeiouáéíóú]+|gu)i?[ae]$")
_PLURAL_ENDINGS = (
    ("([aeo])$", r"\1s"),
    ("([aeiou][djlr]|on)$", r"\1es"),
    ("([aeiou]t)$", r"\1s"),
    (r"(\w{3}(as|is))$", r"\1"),
    ("án$", "anes"),
    ("(?<![aeo])ín$", "ines"),
    ("ón$", "ones"),
    ("(?<=[aeiou])z$", "ces"),
)
_ADJECTIVES = frozenset(("ácida", "agria", "alta", "amplia", "ancha", "árida", "ártica", "áspera"))
"""Before these, "la" stays "la"."""


def is_plural(name: str) -> bool:
    head = _head(name)
    return head.endswith(("os", "as", "es")) and head not in _SINGULAR and not _COMPOUND.fullmatch(head)


def plural(name: str) -> str:
    """The noun and its adjectives, up to any preposition. Empty if one of them may not follow the usual rules."""
    words, *rest = re.split(r"( (?:del?|a|con|en|para|sin) .*)", name)
    noun, *adjectives = words.split() or [""]
    if not all(re.search(r"([aeo]|[ai]l|[ao]r|^anti.*s)$", word) for word in adjectives):
        return ""
    many = [_plural_word(word) for word in (noun, *adjectives)]
    return " ".join(many) + "".join(rest) if all(many) else ""


def _plural_word(word: str) -> str:
    endings = ((pattern, ending) for pattern, ending in _PLURAL_ENDINGS if re.search(pattern, word))
    return next((re.sub(pattern, ending, word) for pattern, ending in endings), "")


def gender(name: str) -> str:
    head = _head(name)
    singulars = [head]
    if is_plural(name):
        singulars = [head[:-1], re.sub("es$", "", re.sub("ces$", "z", re.sub("iones$", "ión", head)))]
    if any(word in _MASCULINE.split() or _MASCULINE_ENDING.search(word) for word in singulars):
        return "m"
    return "f" if any(word in _FEMININE.split() or _FEMININE_ENDING.search(word) for word in singulars) else "m"


def opens_with_stressed_a(name: str) -> bool:
    """Such a feminine noun takes "el" and "un" in the singular: "el águila"."""
    first = name.lower().partition(" ")[0]
    return first not in _ADJECTIVES and _STRESSED_A.match(first) is not None


def _head(name: str) -> str:
    return next((word for word in name.lower().split() if word != "gran"), "")
