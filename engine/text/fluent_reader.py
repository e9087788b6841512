"""Parses a Fluent file into the messages that a catalogue holds."""

from contextlib import suppress

import msgspec
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from engine.text.bundled_formatter import NeedsFluentError
from engine.text.messages import Message, Pattern, Reference, Selection, Variable


def parse(text: str) -> dict[str, Message]:
    """For a bundled file."""
    messages, _, errors = parse_leniently(text, bundled=True)
    if errors:
        raise ValueError(f"this is not Fluent: {errors[0][1]}, after {text[: errors[0][0]][-100:]}")
    return messages


def parse_leniently(
    text: str, *, bundled: bool = False
) -> tuple[dict[str, Message], dict[str, int], list[tuple[int, str]]]:
    """The valid messages, the offset of each, and the offset and reason of each error.

    A user's messages are left to fluent.runtime, which knows their language and guards against endless references.
    """
    messages, offsets, errors = {}, {}, []
    for entry in FluentParser().parse(text).body:
        if isinstance(entry, ast.Junk) and entry.span:
            last = entry.span.start + len((entry.content or "").rstrip())
            errors += [(min(why.span.start, last), why.message or why.code) for why in entry.annotations if why.span]
        if isinstance(entry, ast.Message | ast.Term) and entry.span and entry.id.span:
            prefix = "-" if isinstance(entry, ast.Term) else ""
            references = _References()
            references.visit(entry)
            source = prefix + text[entry.id.span.start : entry.span.end]
            wordings = msgspec.Raw(msgspec.msgpack.encode(_wordings(entry) if bundled else []))
            messages[prefix + entry.id.name] = Message(source, references.keys, wordings)
            offsets[prefix + entry.id.name] = entry.id.span.start - len(prefix)
    return messages, offsets, errors


class _References(Visitor):
    def __init__(self) -> None:
        self.keys: list[str] = []

    def generic_visit(self, node: ast.BaseNode) -> None:
        if isinstance(node, ast.MessageReference | ast.TermReference):
            self.keys.append(f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name)
        super().generic_visit(node)


def _wordings(entry: ast.Message | ast.Term) -> list[Pattern]:
    with suppress(NeedsFluentError):
        if entry.value:
            return [_pattern(one) for one in (entry.value, *(attribute.value for attribute in entry.attributes))]
    return []


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [one.value if isinstance(one, ast.TextElement) else _part(one.expression) for one in pattern.elements]


def _part(expression: ast.SyntaxNode) -> str | Variable | Reference | Selection:
    match expression:
        case ast.StringLiteral():
            return expression.parse()["value"]
        case ast.VariableReference():
            return Variable(expression.id.name)
        case ast.FunctionReference(
            id=ast.Identifier(name="CAP"),
            arguments=ast.CallArguments(positional=[ast.VariableReference() as variable], named=[]),
        ):
            return Variable(variable.id.name, capitalised=True)
        case ast.MessageReference(attribute=None):
            return Reference(expression.id.name)
        case ast.SelectExpression(selector=ast.VariableReference() as selector, variants=variants):
            default = [variant.default for variant in variants].index(True)
            return Selection(selector.id.name, [(_key(one.key), _pattern(one.value)) for one in variants], default)
    raise NeedsFluentError


def _key(key: ast.Identifier | ast.NumberLiteral) -> int | str:
    if isinstance(key, ast.Identifier):
        return key.name
    if "." in key.value:
        raise NeedsFluentError
    return int(key.value)
