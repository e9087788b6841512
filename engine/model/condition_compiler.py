"""Compiles the syntax tree of a checked condition into a function."""

import ast
import operator
from collections.abc import Callable, Mapping
from functools import reduce
from typing import TypeAlias, TypeVar

from engine.model.scope import Value

Read: TypeAlias = tuple[str, tuple[str, ...]]
"""A variable or a fact, with its arguments."""
Ask: TypeAlias = Callable[[str, tuple[str, ...]], Value]
"""Returns the current value of a variable or fact."""
Source = TypeVar("Source")
Term: TypeAlias = Callable[[Source], Value]
"""A compiled condition, or a part of one. It takes whatever its variables and facts are read from."""
Evaluate: TypeAlias = Term[Ask]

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
    return compile_with(node, {written: _asking(*read) for written, read in canonical.items()})


def compile_with(node: ast.expr, readers: Mapping[Read, Term[Source]]) -> Term[Source]:
    """`readers` has a function for each variable and fact, as the author spelled it."""
    match node:
        case ast.Constant(value=int() | str() as constant):
            return lambda _: constant
        case ast.Name(id=name) if (name, ()) in readers:
            return readers[name, ()]
        case ast.Name(id=name):
            return lambda _: CONSTANTS[name]
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return readers[name, quoted(arguments)]
        case ast.UnaryOp(op=op, operand=operand):
            inner = compile_with(operand, readers)
            return (lambda source: not inner(source)) if isinstance(op, ast.Not) else lambda source: -int(inner(source))
        case ast.BoolOp(op=op, values=values):
            return reduce(_both if isinstance(op, ast.And) else _either, [compile_with(one, readers) for one in values])
        case ast.BinOp(left=left, op=op, right=right):
            return _numeric(ARITHMETIC[type(op)], compile_with(left, readers), compile_with(right, readers))
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[ast.Constant(value=int() | str() as constant)]):
            term = compile_with(left, readers)  # the commonest comparison, in one call less
            return lambda source: term(source) == constant
        case ast.Compare(left=left, ops=ops, comparators=rest):
            terms = [compile_with(one, readers) for one in (left, *rest)]
            return reduce(_both, map(_comparison, ops, terms, terms[1:]))
    raise ValueError(f"a condition cannot hold {type(node).__name__}")


def quoted(arguments: list[ast.expr]) -> tuple[str, ...]:
    ids = (
        CAUSE_ARGUMENTS.get(node.id) if isinstance(node, ast.Name) else isinstance(node, ast.Constant) and node.value
        for node in arguments
    )
    return tuple(id_ for id_ in ids if isinstance(id_, str))


def _asking(name: str, ids: tuple[str, ...]) -> Evaluate:
    return lambda ask: ask(name, ids)


def _comparison(op: ast.cmpop, one: Term[Source], other: Term[Source]) -> Term[Source]:
    if type(op) in ORDER:
        return _numeric(ORDER[type(op)], one, other)
    equal = isinstance(op, ast.Eq)
    return lambda source: (one(source) == other(source)) == equal


def _numeric(apply: Callable[[int, int], int], one: Term[Source], other: Term[Source]) -> Term[Source]:
    return lambda source: apply(int(one(source)), int(other(source)))


def _both(one: Term[Source], other: Term[Source]) -> Term[Source]:
    return lambda source: one(source) and other(source)


def _either(one: Term[Source], other: Term[Source]) -> Term[Source]:
    return lambda source: one(source) or other(source)
