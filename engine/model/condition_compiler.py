"""Compiles the syntax tree of a checked condition into a function."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import TypeAlias

from engine.model.scope import Value

Read: TypeAlias = tuple[str, tuple[str, ...]]
"""A variable or a fact, with its arguments."""
Ask: TypeAlias = Callable[[str, tuple[str, ...]], Value]
"""Returns the current value of a variable or fact."""
Evaluate: TypeAlias = Callable[[Ask], Value]

CAUSE_ARGUMENTS = {"who": "#who", "zone": "#zone"}
"""A fact's argument may be a bare `who` or `zone`. Each is recorded in a form that no id can have."""
CONSTANTS = {"true": True, "false": False}
ARITHMETIC: dict[type, Callable[[int, int], int]] = {ast.Add: operator.add, ast.Sub: operator.sub}
ORDER: dict[type, Callable[[int, int], bool]] = {
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def compile_condition(node: ast.expr, canonical: Mapping[Read, Read]) -> Evaluate:
    """`canonical` maps each variable and fact, as the author spelled it, to its canonical spelling."""
    match node:
        case ast.Constant(value=int() | str() as constant):
            return lambda _: constant
        case ast.Name(id=name) if (name, ()) in canonical:
            return _reader(*canonical[name, ()])
        case ast.Name(id=name):
            return lambda _: CONSTANTS[name]
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return _reader(*canonical[name, quoted(arguments)])
        case ast.UnaryOp(op=op, operand=operand):
            inner = compile_condition(operand, canonical)
            return (lambda ask: not inner(ask)) if isinstance(op, ast.Not) else (lambda ask: -int(inner(ask)))
        case ast.BoolOp(op=op, values=values):
            return reduce(
                _both if isinstance(op, ast.And) else _either, [compile_condition(one, canonical) for one in values]
            )
        case ast.BinOp(left=left, op=op, right=right):
            return _numeric(
                ARITHMETIC[type(op)], compile_condition(left, canonical), compile_condition(right, canonical)
            )
        case ast.Compare(left=left, ops=ops, comparators=rest):
            terms = [compile_condition(one, canonical) for one in (left, *rest)]
            return reduce(_both, map(_comparison, ops, terms, terms[1:]))
    raise ValueError(f"a condition cannot hold {type(node).__name__}")


def quoted(arguments: list[ast.expr]) -> tuple[str, ...]:
    ids = (
        CAUSE_ARGUMENTS.get(node.id) if isinstance(node, ast.Name) else isinstance(node, ast.Constant) and node.value
        for node in arguments
    )
    return tuple(id_ for id_ in ids if isinstance(id_, str))


def _reader(name: str, ids: tuple[str, ...]) -> Evaluate:
    return lambda ask: ask(name, ids)


def _comparison(op: ast.cmpop, one: Evaluate, other: Evaluate) -> Evaluate:
    if type(op) in ORDER:
        return _numeric(ORDER[type(op)], one, other)
    equal = isinstance(op, ast.Eq)
    return lambda ask: (one(ask) == other(ask)) == equal


def _numeric(apply: Callable[[int, int], int], one: Evaluate, other: Evaluate) -> Evaluate:
    return lambda ask: apply(int(one(ask)), int(other(ask)))


def _both(one: Evaluate, other: Evaluate) -> Evaluate:
    return lambda ask: one(ask) and other(ask)


def _either(one: Evaluate, other: Evaluate) -> Evaluate:
    return lambda ask: one(ask) or other(ask)
