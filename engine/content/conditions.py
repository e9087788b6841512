"""Conditions: small typed expressions in Python's syntax, checked against an allow-list and never `eval`ed."""

import ast
import operator
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Annotated, TypeAlias

from pydantic import PlainValidator, ValidationInfo

from engine.content.scope import Fact, FaultError, Scope, Value, scope_of
from engine.content.spelling import fold

MAX_LENGTH = 500
MAX_DEPTH = 30

FACTS = {
    "turn": Fact(int, meaning="The Turn under way, from 1."),
    "act": Fact(int, meaning="The number of the Act under way, from 1."),
    "in_combat": Fact(bool, meaning="A fight is on."),
    "difficulty": Fact(str, meaning="`'easy'`, `'normal'` or `'hard'`."),
    "who": Fact(str, meaning="The id of whoever caused this, or `''`."),
    "survivors": Fact(int, meaning="How many of the crew are alive."),
    "kills": Fact(int, meaning="How many NPCs are dead, creatures aside."),
    "visited": Fact(bool, ("zones",), "One of the crew has been there."),
    "crew_in": Fact(int, ("zones",), "How many of the living crew are there now."),
    "at": Fact(bool, ("actors", "zones"), "They are alive, and there now."),
    "alive": Fact(bool, ("actors",), "They are on the map and not dead."),
    "dead": Fact(bool, ("actors",), "They are dead: all of them, if several were spawned."),
    "down": Fact(bool, ("actors",), "They are alive but out of action."),
    "hostile": Fact(bool, ("actors",), "They are alive, and against the crew."),
    "played": Fact(bool, ("actors",), "A person plays them, and not the AI."),
    "seen": Fact(bool, ("npcs",), "The crew have seen it."),
    "has": Fact(bool, ("items",), "One of the living crew carries it."),
    "used": Fact(bool, ("things",), "It has been used with success."),
    "examined": Fact(bool, ("things",), "It has been examined."),
    "read": Fact(bool, ("logs",), "It has been read."),
    "left": Fact(int, ("timers",), "Turns left on it, or 0 if it is not running."),
    "asked": Fact(bool, ("topics",), "It has been raised with success."),
    "done": Fact(bool, ("objectives",), "It has been done."),
    "fired": Fact(bool, ("triggers",), "It has fired."),
}
RESERVED = ("true", "false", "True", "False", "zone")

Ask: TypeAlias = Callable[[str, tuple[str, ...]], Value]
"""Answers a variable or a fact, given its name and arguments."""
_Evaluate: TypeAlias = Callable[[Ask], Value]

_KEYWORD = re.compile(r"""('[^']*'|"[^"]*")|\b(?:and|or|not|true|false)\b""", re.IGNORECASE)
_SLIPS = {
    "curly-quotes": r"[“”„‘’«»]",
    "condition-equals": r"(?<![=!<>])=(?![=<>])",
    "condition-symbol": r"&&|\|\||!(?!=)",
}
_CONSTANTS = {"true": True, "false": False}
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {ast.Add: operator.add, ast.Sub: operator.sub}
_ORDER: dict[type, Callable[[int, int], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


@dataclass(frozen=True, slots=True)
class Expression:
    source: str
    evaluate: _Evaluate
    reads: frozenset[tuple[str, tuple[str, ...]]]
    """The variables and facts that it asks about, each with its arguments."""


def parse_condition(source: str, scope: Scope) -> Expression:
    if len(source) > MAX_LENGTH:
        raise FaultError("condition-too-long", limit=MAX_LENGTH)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(
                _KEYWORD.sub(lambda found: found[1] or found[0].lower(), " ".join(source.split())), mode="eval"
            )
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        for code, pattern in _SLIPS.items():
            if found := re.search(pattern, source):
                raise FaultError(code, value=found[0]) from None
        raise FaultError("condition-syntax", value=source) from None
    compiler = _Compiler(scope)
    return Expression(source, compiler.typed(tree.body, bool, 0), frozenset(compiler.reads))


class _Compiler:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.reads: set[tuple[str, tuple[str, ...]]] = set()

    def typed(self, node: ast.expr, wanted: type[Value], depth: int) -> _Evaluate:
        evaluate, found = self.compile(node, depth + 1)
        if found is not wanted:
            raise FaultError("condition-type", value=ast.unparse(node), wanted=wanted.__name__, found=found.__name__)
        return evaluate

    def compile(self, node: ast.expr, depth: int) -> tuple[_Evaluate, type[Value]]:
        if depth > MAX_DEPTH:
            raise FaultError("condition-too-deep", limit=MAX_DEPTH)
        match node:
            case ast.Constant(value=bool() | int() | str() as constant):
                return (lambda _: constant), type(constant)
            case ast.Name(id=name) if name in _CONSTANTS:
                return (lambda _: _CONSTANTS[name]), bool
            case ast.Name(id=name):
                return self.question(name, [])
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self.question(name, arguments)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                negated = self.typed(operand, bool, depth)
                return (lambda ask: not negated(ask)), bool
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                number = self.typed(operand, int, depth)
                return (lambda ask: -int(number(ask))), int
            case ast.BoolOp(op=op, values=values):
                parts = [self.typed(value, bool, depth) for value in values]
                return reduce(_both if isinstance(op, ast.And) else _either, parts), bool
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                return self.numeric(_ARITHMETIC[type(op)], left, right, depth), int
            case ast.Compare(left=left, ops=ops, comparators=rest):
                pairs = zip([left, *rest], ops, rest, strict=False)
                links = [self.comparison(one, op, other, depth) for one, op, other in pairs]
                return reduce(_both, links), bool
        raise FaultError("condition-not-allowed", value=ast.unparse(node))

    def numeric(self, apply: Callable[[int, int], int], left: ast.expr, right: ast.expr, depth: int) -> _Evaluate:
        one, other = self.typed(left, int, depth), self.typed(right, int, depth)
        return lambda ask: apply(int(one(ask)), int(other(ask)))

    def comparison(self, left: ast.expr, op: ast.cmpop, right: ast.expr, depth: int) -> _Evaluate:
        if type(op) in _ORDER:
            return self.numeric(_ORDER[type(op)], left, right, depth)
        if not isinstance(op, ast.Eq | ast.NotEq):
            raise FaultError("condition-not-allowed", value=ast.unparse(ast.Compare(left, [op], [right])))
        for fact, act in ((left, right), (right, left)):
            self.refuse_act_id(fact, act)
        one, kind = self.compile(left, depth + 1)
        other = self.typed(right, kind, depth)
        equal = isinstance(op, ast.Eq)
        return lambda ask: (one(ask) == other(ask)) == equal

    def refuse_act_id(self, fact: ast.expr, act: ast.expr) -> None:
        """Everywhere else an Act goes by its id."""
        match fact, act:
            case ast.Name(id="act"), ast.Constant(value=str(written)):
                id_ = self.scope.require("acts", written)
                raise FaultError("act-by-id", value=written, number=list(self.scope.ids["acts"]).index(id_) + 1)

    def question(self, name: str, arguments: list[ast.expr]) -> tuple[_Evaluate, type[Value]]:
        scope = self.scope
        if name not in scope.variables and name not in scope.facts:
            name = scope.names.get(fold(name), name)
        fact = Fact(scope.variables[name]) if name in scope.variables else scope.facts.get(name)
        if fact is None:
            raise FaultError("unknown-name", scope.names.values(), value=name)
        quoted = [node.value for node in arguments if isinstance(node, ast.Constant) and isinstance(node.value, str)]
        if not len(quoted) == len(arguments) == len(fact.sections):
            raise FaultError("condition-arguments", value=name, count=len(fact.sections))
        ids = tuple(scope.require(section, id_) for section, id_ in zip(fact.sections, quoted, strict=True))
        self.reads.add((name, ids))
        return (lambda ask: ask(name, ids)), fact.result


def _both(one: _Evaluate, other: _Evaluate) -> _Evaluate:
    return lambda ask: one(ask) and other(ask)


def _either(one: _Evaluate, other: _Evaluate) -> _Evaluate:
    return lambda ask: one(ask) or other(ask)


def _condition(value: object, info: ValidationInfo) -> Expression:
    if not isinstance(value, str | bool):
        raise FaultError("not-a-condition")
    return parse_condition(str(value), scope_of(info))


Condition = Annotated[Expression, PlainValidator(_condition, json_schema_input_type=str | bool)]
