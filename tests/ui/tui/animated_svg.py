"""Draws a series of terminal screens as one SVG, animated by CSS alone so that it plays in an `<img>`."""

import re
from collections import defaultdict
from html import escape
from itertools import accumulate
from typing import NamedTuple

WIDE, HIGH, MARGIN = 9, 18, 10
DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
RUNS = re.compile(r"[\u2800-\u28ff]+|[!-~]+(?: [!-~]+)*|([^ ])\1*")
FONT = 'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15"'


class Frame(NamedTuple):
    strips: list
    seconds: float


def animated_svg(frames, ground, poster):
    """Each shape is written once, with the times at which it shows. `poster` is the frame for reduced motion."""
    shown_in = defaultdict(list)
    for number, frame in enumerate(frames):
        for shape in shapes(frame.strips, ground):
            shown_in[shape].append(number)
    groups = defaultdict(lambda: defaultdict(list))
    for (layer, look, element), numbers in shown_in.items():
        groups[layer, tuple(numbers)][look].append(element)
    starts = list(accumulate((frame.seconds for frame in frames), initial=0))
    styles, parts = [], []
    for name, ((_, numbers), looks) in enumerate(sorted(groups.items())):
        turns = [n for n in range(len(frames)) if not n or (n in numbers) != (n - 1 in numbers)]
        steps = "".join(
            f"{starts[n] / starts[-1]:.3%}{{visibility:{'visible' if n in numbers else 'hidden'}}}" for n in turns
        )
        last = "visible" if len(frames) - 1 in numbers else "hidden"
        styles.append(f"#g{name}{{animation-name:k{name}}}@keyframes k{name}{{{steps}to{{visibility:{last}}}}}")
        inner = "".join(f"<g {look}>{''.join(elements)}</g>" for look, elements in looks.items())
        parts.append(f'<g id="g{name}"' + ' visibility="hidden"' * (poster not in numbers) + f">{inner}</g>")
    width, height = frames[0].strips[0].cell_length * WIDE + 2 * MARGIN, len(frames[0].strips) * HIGH + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" {FONT}>',
            "<style>@media (prefers-reduced-motion:no-preference){",
            f"svg>g{{animation:{starts[-1]:.2f}s step-end infinite}}",
            *styles,
            "}</style>",
            f'<rect width="{width}" height="{height}" rx="8" fill="{ground}"/>',
            *parts,
            "</svg>\n",
        ]
    )


def shapes(strips, ground):
    """As (layer, attributes, element)."""
    for row, strip in enumerate(strips):
        left = MARGIN
        for segment in strip.simplify():
            yield from segment_shapes(segment, left, MARGIN + row * HIGH, ground)
            left += segment.cell_length * WIDE


def segment_shapes(segment, left, top, screen_ground):
    """Braille and half blocks are drawn, and text is given its length, so that the viewer's font hardly matters."""
    style = segment.style
    ink, ground = ((colour or style.bgcolor).get_truecolor().hex for colour in (style.color, style.bgcolor))
    ink, ground = (ground, ink) if style.reverse else (ink, ground)
    if ground != screen_ground:
        yield 0, *block(left, top, segment.cell_length * WIDE, ground)
    look = f'fill="{ink}"' + ' opacity=".6"' * bool(style.dim)
    look += ' font-weight="bold"' * bool(style.bold) + ' font-style="italic"' * bool(style.italic)
    for found in RUNS.finditer(segment.text):
        x, run = left + found.start() * WIDE, found[0]
        if "\u2800" <= run[0] <= "\u28ff":
            path = "".join(
                f"M{x + WIDE * cell + 2.2 + 4.5 * i:g} {top + 2.2 + 4.5 * j:g}h0"
                for cell, char in enumerate(run)
                for bit, (i, j) in enumerate(DOTS)
                if ord(char) >> bit & 1
            )
            yield 1, f'stroke="{ink}" stroke-width="2.6" stroke-linecap="round"', f'<path d="{path}"/>'
        elif run in "▐▌":
            yield 1, *block(x + 4 * (run == "▐"), top, 5, ink)
        else:
            yield 1, look, f'<text x="{x}" y="{top + 14}" textLength="{len(run) * WIDE}">{escape(run)}</text>'


def block(left, top, width, colour):
    return f'fill="{colour}" shape-rendering="crispEdges"', f'<path d="M{left} {top}h{width}v{HIGH}H{left}z"/>'
