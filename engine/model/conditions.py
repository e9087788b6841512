"""Conditions: small typed expressions in Python's syntax, checked against an allow-list and never `eval`ed."""

import ast
import re
import warnings
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Self

from engine.model.condition_compiler import (
    ARITHMETIC,
    CAUSE_ARGUMENTS,
    CONSTANTS,
    ORDER,
    Evaluate,
    Read,
    compile_condition,
    quoted,
)
from engine.model.id_matching import fold
from engine.model.notes import Instead
from engine.model.scope import Fact, FaultError, Scope, Value

MAX_LENGTH = 500
MAX_DEPTH = 30

FACTS = {
    "turn": Fact(int, meaning="The Turn under way, from 1."),
    "act": Fact(int, meaning="The number of the Act under way, from 1."),
    "in_combat": Fact(bool, meaning="A fight is on."),
    "difficulty": Fact(str, meaning="`'easy'`, `'normal'` or `'hard'`."),
    "who": Fact(str, meaning="The id of whoever caused this, or `''`."),
    "zone": Fact(str, meaning="The id of the zone where this was caused, or `''`.", among="zones"),
    "survivors": Fact(int, meaning="How many of the crew are alive."),
    "kills": Fact(int, meaning="How many NPCs are dead, creatures aside."),
    "visited": Fact(bool, ("zones",), "One of the crew has been there."),
    "crew_in": Fact(int, ("zones",), "How many of the living crew are there now."),
    "at": Fact(bool, ("actors", "zones"), "They are alive, and there now."),
    "zone_of": Fact(str, ("actors",), "The id of their zone, or `''` if they are not on the map.", among="zones"),
    "distance": Fact(int, ("actors", "actors"), "How many zones apart they are, through walls too, or 99 at most."),
    "sees": Fact(bool, ("actors", "actors"), "The first is up, and has the second in sight."),
    "hidden": Fact(bool, ("actors",), "They are hiding."),
    "hurrying": Fact(bool, ("actors",), "They are hurrying, and not sneaking."),
    "hunting": Fact(bool, ("actors",), "It is up, hostile, and knows that the crew are about."),
    "carries": Fact(bool, ("actors", "items"), "They are alive, and carry it."),
    "item_in": Fact(bool, ("items", "zones"), "It lies there, or someone there carries it."),
    "dark": Fact(bool, ("zones",), "It is dark, lamps aside."),
    "is_open": Fact(bool, ("zones", "zones"), "They share a border, and any door in it is open or broken."),
    "applied": Fact(bool, ("uses",), "It has been done with success."),
    "made": Fact(bool, ("recipes",), "It has been made."),
    "sabotaged": Fact(bool, ("things",), "A player has [sabotaged](hot-seat.md#deeds-unseen) it at some time."),
    "accused": Fact(bool, ("actors",), "The crew have voted to search them and keep watch on them."),
    "blown": Fact(bool, ("items",), "It is a disguise that has been seen through."),
    "alive": Fact(bool, ("actors",), "They are on the map and not dead."),
    "dead": Fact(bool, ("actors",), "They are dead: all of them, if several were spawned."),
    "down": Fact(bool, ("actors",), "They are alive but out of action."),
    "hostile": Fact(bool, ("actors",), "They are alive, and against the crew."),
    "played": Fact(bool, ("actors",), "A person plays them, and not the AI."),
    "replaced": Fact(bool, ("actors",), "A player's own character has taken their place."),
    "seen": Fact(bool, ("npcs",), "The crew have seen it."),
    "remembers": Fact(bool, ("actors", "experiences"), "This has befallen them, such as `'was-abandoned'`."),
    "remembers_of": Fact(bool, ("actors", "experiences", "actors"), "This has befallen them with that character."),
    "has": Fact(bool, ("items",), "One of the living crew carries it."),
    "used": Fact(bool, ("things",), "It has been used with success."),
    "examined": Fact(bool, ("things",), "It has been examined."),
    "read": Fact(bool, ("logs",), "It has been read."),
    "left": Fact(int, ("timers",), "Turns left on it, or 0 if it is not running."),
    "asked": Fact(bool, ("topics",), "It has been raised with success."),
    "done": Fact(bool, ("objectives",), "It has been done."),
    "powered": Fact(bool, ("circuits",), "It is on."),
    "spare_power": Fact(int, meaning="What is left of the power supply, or 0 if none is set."),
    "burning": Fact(bool, ("zones",), "A fire that spreads is burning there."),
    "vented": Fact(bool, ("zones",), "It has lost its air to a vent."),
    "gassed": Fact(bool, ("zones",), "It is full of gas."),
    "air_reserve": Fact(int, meaning="How many more zones the ship can fill with air."),
    "barricaded": Fact(bool, ("zones", "zones"), "A barricade blocks the way between them."),
    "fired": Fact(bool, ("triggers",), "It has fired."),
}

_CAUSE_SECTIONS = {CAUSE_ARGUMENTS["who"]: ("actors", "crew", "npcs"), CAUSE_ARGUMENTS["zone"]: ("zones",)}
_KEYWORD = re.compile(r"""('[^']*'|"[^"]*")|\b(?:and|or|not|true|false)\b""", re.IGNORECASE)
_COMMON_MISTAKES = {
    "curly-quotes": r"[“”„‘’«»]",
    "condition-equals": r"(?<![=!<>])=(?![=<>])",
    "condition-symbol": r"&&|\|\||!(?!=)",
}


class Expression:
    """A condition or, if no type is `wanted`, an expression of any type."""

    def __init__(self, source: str, scope: Scope, wanted: type[Value] | None) -> None:
        self.source, self._scope, self._wanted = source, scope, wanted

    def __repr__(self) -> str:
        return f"Expression({self.source!r})"

    def check(self) -> Self:
        if len(self.source) > MAX_LENGTH and not self._scope.saved:
            raise FaultError("condition-too-long", limit=MAX_LENGTH)
        _ = self.canonical
        return self

    @cached_property
    def canonical(self) -> Mapping[Read, Read]:
        """Maps each variable and fact, as the author spelled it, to its canonical spelling."""
        checker, tree = _Checker(self.source, self._scope), tree_of(self.source)
        if self._wanted:
            checker.expect(tree, self._wanted, 0)
        else:
            checker.type_of(tree, 0)
        return checker.canonical

    @cached_property
    def reads(self) -> frozenset[Read]:
        return frozenset(self.canonical.values())

    @cached_property
    def evaluate(self) -> Evaluate:
        """Compiled on first use, because compiling every condition would take most of the loading time."""
        return compile_condition(tree_of(self.source), self.canonical)


def parse_condition(source: str, scope: Scope) -> Expression:
    """Cached per scope, because many entries can inherit a condition and validation can run several times."""
    known = scope.conditions.get(source)
    if not isinstance(known, Expression):
        known = scope.conditions[source] = Expression(source, scope, bool).check()
    return known


def parse_expression(source: str, scope: Scope) -> Expression:
    """Like a condition, but of any type."""
    return Expression(source, scope, None).check()


def clauses(condition: Expression, scope: Scope) -> list[Expression]:
    """Splits a condition at its top-level `and`."""
    match tree_of(condition.source):
        case ast.BoolOp(op=ast.And(), values=parts):
            return [parse_condition(_source_of(part, condition.source), scope) for part in parts]
    return [condition]


def _normalised(source: str) -> str:
    """Joins the lines, and puts keywords such as `AND` in lower case."""
    line = " ".join(source.split())
    return line if line.islower() else _KEYWORD.sub(lambda found: found[1] or found[0].lower(), line)


def tree_of(source: str) -> ast.expr:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(_normalised(source), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        for code, pattern in _COMMON_MISTAKES.items():
            if found := re.search(pattern, source):
                raise FaultError(code, value=found[0]) from None
        raise FaultError("condition-syntax", value=source) from None


def _source_of(node: ast.expr, source: str) -> str:
    """The node's source text. `ast.unparse` would reformat it, and overflows the stack on a long chain."""
    return ast.get_source_segment(_normalised(source), node) or source


class _Checker:
    """Works out the type of each part of a condition, and refuses whatever is not on the allow-list."""

    def __init__(self, source: str, scope: Scope) -> None:
        self.source = source
        self.scope = scope
        self.canonical: dict[Read, Read] = {}
        self.bare_names: dict[str, type[Value]] = {
            name: bool for name in CONSTANTS if name in scope.reserved or name not in scope.variables
        }

    def expect(self, node: ast.expr, wanted: type[Value], depth: int) -> type[Value]:
        if (found := self.type_of(node, depth + 1)) is not wanted:
            raise self.mistyped(node, wanted, found)
        return wanted

    def type_of(self, node: ast.expr, depth: int) -> type[Value]:
        if depth > MAX_DEPTH and not self.scope.saved:
            raise FaultError("condition-too-deep", limit=MAX_DEPTH)
        match node:
            case ast.Name():
                if node.id not in self.bare_names:
                    self.bare_names[node.id] = self.resolve_name(node.id, [])
                return self.bare_names[node.id]
            case ast.Constant() if isinstance(node.value, int | str):
                return type(node.value)
            case ast.Compare():
                self.comparison(node, depth)
                return bool
            case ast.BinOp() if type(node.op) in ARITHMETIC:
                self.expect(node.left, int, depth)
                return self.expect(node.right, int, depth)
            case ast.BoolOp():
                for value in node.values:
                    self.expect(value, bool, depth)
                return bool
            case ast.UnaryOp(op=ast.Not() | ast.USub()):
                return self.expect(node.operand, bool if isinstance(node.op, ast.Not) else int, depth)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self.resolve_name(name, node.args)
        raise FaultError("condition-not-allowed", value=_source_of(node, self.source))

    def comparison(self, node: ast.Compare, depth: int) -> None:
        """All the terms of a chained comparison must have the same type."""
        operators = set(map(type, node.ops))
        if not operators <= {*ORDER, ast.Eq, ast.NotEq}:
            raise FaultError("condition-not-allowed", value=_source_of(node, self.source))
        kind = self.type_of(node.left, depth + 1) if operators.isdisjoint(ORDER) else self.expect(node.left, int, depth)
        for term in node.comparators:
            if (found := self.type_of(term, depth + 1)) is not kind:
                self.refuse_act_id(node.left, term)
                self.refuse_act_id(term, node.left)
                raise self.mistyped(term, kind, found)
            self.require_id(node.left, term)
            self.require_id(term, node.left)

    def require_id(self, fact: ast.expr, other: ast.expr) -> None:
        """Reports a misspelt id in a comparison such as `zone_of('ada') == 'hodl'`."""
        match fact, other:
            case ast.Name(id=name) | ast.Call(func=ast.Name(id=name)), ast.Constant(value=str(id_)) if id_:
                section = self.scope.facts[name].among if name in self.scope.facts else None
                if section and id_ not in self.scope.ids[section]:
                    raise FaultError("unknown-reference", self.scope.ids[section], value=id_, section=section)

    def mistyped(self, node: ast.expr, wanted: type[Value], found: type[Value]) -> FaultError:
        value = _source_of(node, self.source)
        return FaultError("condition-type", value=value, wanted=wanted.__name__, found=found.__name__)

    def refuse_act_id(self, fact: ast.expr, act: ast.expr) -> None:
        """Reports `act == 'some-id'`. It is an easy mistake, because every other key names an Act by its id."""
        match fact, act:
            case ast.Name(id="act"), ast.Constant(value=str(written)):
                id_ = self.scope.require("acts", written)
                raise FaultError("act-by-id", value=written, number=list(self.scope.ids["acts"]).index(id_) + 1)

    def resolve_name(self, written: str, arguments: list[ast.expr]) -> type[Value]:
        scope, ids = self.scope, quoted(arguments)
        name = (
            written if written in scope.variables or written in scope.facts else scope.names.get(fold(written), written)
        )
        fact = Fact(scope.variables[name]) if name in scope.variables else scope.facts.get(name)
        if fact is None:
            raise FaultError("unknown-name", scope.names.values(), value=name)
        if not len(ids) == len(arguments) == len(fact.sections):
            raise FaultError("condition-arguments", value=name, count=len(fact.sections))
        self.canonical[written, ids] = name, tuple(map(self.resolve_id, fact.sections, ids))
        return fact.result

    def resolve_id(self, section: str, id_: str) -> str:
        if section in _CAUSE_SECTIONS.get(id_, ()):
            return id_
        return self.scope.require(section, id_.removeprefix("#") if id_ in _CAUSE_SECTIONS else id_)


def _condition(value: object, scope: Scope) -> Expression:
    if not isinstance(value, str | bool):
        raise FaultError("not-a-condition")
    # One that has been checked before is parsed only when the game first needs it.
    return Expression(str(value), scope, bool) if scope.saved else parse_condition(str(value), scope)


Condition = Annotated[Expression, Instead(_condition, scoped=True, written=str | bool)]
