"""Parses a Fluent file into the messages that a catalogue holds."""

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from engine.text.messages import Message


def parse(text: str) -> dict[str, Message]:
    messages, _, errors = parse_leniently(text)
    if errors:
        raise ValueError(f"this is not Fluent: {errors[0][1]}, after {text[: errors[0][0]][-100:]}")
    return messages


def parse_leniently(text: str) -> tuple[dict[str, Message], dict[str, int], list[tuple[int, str]]]:
    """The valid messages, the offset of each, and the offset and reason of each error."""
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
            messages[prefix + entry.id.name] = Message(source, references.keys, _plain_parts(entry))
            offsets[prefix + entry.id.name] = entry.id.span.start - len(prefix)
    return messages, offsets, errors


class _References(Visitor):
    def __init__(self) -> None:
        self.keys: list[str] = []

    def generic_visit(self, node: ast.BaseNode) -> None:
        if isinstance(node, ast.MessageReference | ast.TermReference):
            self.keys.append(f"-{node.id.name}" if isinstance(node, ast.TermReference) else node.id.name)
        super().generic_visit(node)


def _plain_parts(entry: ast.Message | ast.Term) -> list[str] | None:
    if entry.value is None or entry.attributes:
        return None
    parts = [""]
    for element in entry.value.elements:
        if isinstance(element, ast.TextElement):
            parts[-1] += element.value
        elif isinstance(element.expression, ast.VariableReference):
            parts += [element.expression.id.name, ""]
        else:
            return None
    return parts
