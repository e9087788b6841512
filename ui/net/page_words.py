"""The Fluent messages that the page uses, as JSON that `page/words.js` can fill in."""

import re
from functools import cache

from fluent.syntax import FluentParser, ast

from engine.narration import Narrator
from ui.net.http_requests import PAGE

Pattern = list[str | dict[str, object]]
"""Text, `{variable}`, or `{variable, variants, default}`."""

_DICE = "die-"
"""Starts the name of each kind of die, which the page looks up by the kind."""


@cache
def keys_used() -> frozenset[str]:
    text = "".join(file.read_text("utf-8") for file in PAGE.rglob("*") if file.suffix in (".js", ".html"))
    return frozenset(re.findall(r'\bsay[(=]"([\w-]+)"', text))


def words_for(narrator: Narrator) -> dict[str, Pattern]:
    sources = narrator.catalogue.sources
    return {key: _parsed(source) for key, source in sources.items() if key in keys_used() or key.startswith(_DICE)}


@cache
def _parsed(source: str) -> Pattern:
    message = FluentParser(with_spans=False).parse_entry(source)
    return _pattern(message.value) if isinstance(message, ast.Message) and message.value else []


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [part.value if isinstance(part, ast.TextElement) else _part(part.expression) for part in pattern.elements]


def _part(expression: ast.SyntaxNode) -> str | dict[str, object]:
    """Only what these messages need of Fluent. Anything else, in a user's translation, is left out."""
    match expression:
        case ast.StringLiteral():
            return str(expression.parse()["value"])
        case ast.VariableReference():
            return {"variable": expression.id.name}
        case ast.FunctionReference(arguments=ast.CallArguments(positional=[argument])):
            return _part(argument)
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            variants = {_key(one): _pattern(one.value) for one in expression.variants}
            default = next(_key(one) for one in expression.variants if one.default)
            return {"variable": selector.id.name, "variants": variants, "default": default}
    return ""


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
