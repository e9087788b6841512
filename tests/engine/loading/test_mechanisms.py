"""Mistakes in uses, exits, choices, drawn variables and objectives with parts each get one located diagnostic."""

import pytest

from tests.drafts import HULK, pointed_at, trigger

KEY = '[items.key]\nname = "key"\n'
NPC = '[npcs.cook]\nlike = "sentry"\nzone = "hold"\n'
AIM = '[objectives.c]\ntext = "C"\nreach = "boat"\n'
MISTAKES = [
    ("unknown-reference", KEY + '[uses.u]\nitem = "key"\non = "⟦lokcer⟧"'),
    ("ambiguous-target", KEY + '[things.key]\nname = "key"\nzone = "dock"\n[uses.u]\nitem = "key"\non = "⟦key⟧"'),
    ("impossible-use", KEY + '[uses.⟦u⟧]\nitem = "key"'),
    ("impossible-recipe", KEY + '[recipes.⟦r⟧]\nparts = ["key"]\nmakes = "key"'),
    ("lone-choice", '[things.t]\nname = "t"\nzone = "dock"\nchoice = "⟦cell⟧"'),
    ("no-such-exit", "[zones.dock.exit_to]\n⟦boat⟧ = { when = false }"),
    ("unknown-reference", "[zones.dock.exit_to]\n⟦baot⟧ = { when = false }"),
    ("refuse-elsewhere", trigger('{ ⟦refuse⟧ = "No." }')),
    ("unknown-action", trigger(on="before", more='action = "⟦hury⟧"')),
    ("unknown-object", trigger(on="after", more='action = "go:⟦hodl⟧"')),
    ("no-such-role", trigger(more='⟦action⟧ = "go"')),
    ("no-such-door", trigger(on="door-shut", more='door = ⟦["hold", "boat"]⟧')),
    ("unknown-reference", trigger(more="when = \"zone_of('ada') == '⟦hodl⟧'\"")),
    ("unknown-reference", trigger(more='when = "visited(⟦who⟧)"')),
    ("not-an-id", '[vars]\nlair = { among = ["hold", "⟦hodl⟧"] }\n' + trigger('{ move = "lair" }')),
    ("mixed-values", '[vars]\na = { among = ⟦[1, "x"]⟧ }'),
    ("unknown-key", "[vars]\na = { ⟦amng⟧ = [1, 2] }"),
    ("unlike-later", '[vars]\na = { among = [1, 2], unlike = ["⟦b⟧"] }\nb = 3'),
    ("unlike-exhausted", '[vars]\na = { among = [1, 2] }\nb = { among = ⟦[1]⟧, unlike = ["a"] }'),
    ("schedule-ignored", NPC + 'behaviour = "hunt"\n⟦schedule⟧ = [{ zone = "dock" }]'),
    ("ability-on-action", NPC + 'abilities.a = { on = "⟦before⟧", do = [] }'),
    ("own-part", '[objectives.a]\ntext = "A"\nany_of = ["b"]\n[objectives.b]\ntext = "B"\nall_of = ["⟦a⟧"]'),
    ("two-parents", AIM + '[objectives.a]\ntext = "A"\nany_of = ["c"]\n[objectives.b]\ntext = "B"\nall_of = ["⟦c⟧"]'),
    ("ways-and-steps", AIM + '[objectives.a]\ntext = "A"\nany_of = ["c"]\n⟦all_of⟧ = ["c"]'),
]


@pytest.mark.parametrize(("code", "marked"), MISTAKES)
def test_a_mistake_is_located(code, marked, tmp_path):
    assert pointed_at(tmp_path, f"{HULK}\n{marked}\n").code == code
