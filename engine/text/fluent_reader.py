"""Parses a Fluent file into the messages that a catalogue holds."""

import msgspec
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from engine.text.messages import Message, Part, Pattern, Reference, Selection, Unusual, Variable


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


def value_of(source: str) -> Pattern:
    """The first wording of one message, bundled or not."""
    message = FluentParser(with_spans=False).parse_entry(source)
    return _pattern(message.value) if isinstance(message, ast.Message) and message.value else []


def _wordings(entry: ast.Message | ast.Term) -> list[Pattern]:
    return [_pattern(entry.value), *(_pattern(one.value) for one in entry.attributes)] if entry.value else []


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [one.value if isinstance(one, ast.TextElement) else _part(one.expression) for one in pattern.elements]


def _part(expression: ast.SyntaxNode) -> Part:
    match expression:
        case ast.StringLiteral():
            return expression.parse()["value"]
        case ast.VariableReference():
            return Variable(expression.id.name)
        case ast.FunctionReference(arguments=ast.CallArguments(positional=[ast.VariableReference() as given])):
            return Variable(given.id.name, capitalised=True) if expression.id.name == "CAP" else Unusual(given.id.name)
        case ast.MessageReference(attribute=None):
            return Reference(expression.id.name)
        case ast.SelectExpression(selector=ast.VariableReference() as selector, variants=variants):
            default = [variant.default for variant in variants].index(True)
            return Selection(selector.id.name, [(_key(one.key), _pattern(one.value)) for one in variants], default)
    return Unusual()


def _key(key: ast.Identifier | ast.NumberLiteral) -> float | str:
    return key.name if isinstance(key, ast.Identifier) else float(key.value)
