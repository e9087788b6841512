// The signs on the deck plan. Each has a shape of its own, so that none relies on colour.

import { html, svg } from "../dom.js";

const ring = (r, x = 8, y = 8) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const [BOX, DIAMOND] = ["M3 3h10v10H3z", "M8 1.5l6.5 6.5L8 14.5 1.5 8z"];

/** Its colour, its lines, and what is filled in, on a grid of 16. */
const SHAPES = {
  actor: ["glow", ring(7), ring(3.5)],
  crew: ["text", ring(7)],
  enemy: ["danger", "", "M8 0l8 15H0zM7 5v5h2V5zM7 11.5v2h2v-2z"],
  fallen: ["cue", "M4 4h8l-8 8h8"],
  "last-seen": ["danger", "M4.5 5.5a3.5 3.5 0 1 1 5 3Q8 9.2 8 11", ring(1.1, 8, 14)],
  stranger: ["tip", `${ring(2.7, 8, 4.5)}M2.5 14.5a5.5 5.5 0 0 1 11 0z`],
  body: ["quiet", "M8 2v13M4 6h8"],
  blip: ["danger", "M3 3a7 7 0 0 0 0 10M13 3a7 7 0 0 1 0 10", ring(3.8)],
  "old-blip": ["cue", ring(4)],
  sound: ["cue", "M2 6q3-4 6 0t6 0M2 11q3-4 6 0t6 0"],
  goal: ["good", "", "M8 1l2 5h5.5l-4.3 3.5 1.6 5.5L8 11.8 3.2 15l1.6-5.5L.5 6H6z"],
  hazard: ["danger", "M8 2l6.5 12h-13z"],
  items: ["text", "", ring(2.5)],
  vacuum: ["danger", `${ring(5.5)}M2 14L14 2`],
  gas: ["danger", "M4 12.5a3 3 0 0 1 0-6 4 4 0 0 1 8 0 3 3 0 0 1 0 6z"],
  fire: ["danger", "", "M8 0c1 4 5.5 6 5.5 10a5.5 5.5 0 0 1-11 0c0-2 1-3.5 2-4.5L6 8c2-2 1-5 2-8z"],
  console: ["tip", "M2 3h12v8H2zM5 14h6"],
  turret: ["glow", "M3 14h8M7 14V8M9 6h6", "M3 3.5h7v5H3z"],
  device: ["good", `${ring(3.5)}M3 3l2.5 2.5M13 3l-2.5 2.5M3 13l2.5-2.5M13 13l-2.5-2.5`],
  camera: ["quiet", "M2 5h8v7H2zM10 8l4-3v7l-4-3"],
  speaker: ["quiet", "M2 6h3l4-3v10l-4-3H2zM12 5.5q2.5 2.5 0 5"],
  vent: ["quiet", "M4 3v10M8 3v10M12 3v10"],
  "dead-fixture": ["quiet", "M4 8h8"],
  open: ["quiet", BOX],
  shut: ["glow", BOX, BOX],
  "open-hatch": ["quiet", DIAMOND],
  "shut-hatch": ["glow", DIAMOND, DIAMOND],
  locked: ["cue", "M5 7V5a3 3 0 0 1 6 0v2", "M2.5 7h11v8h-11z"],
  welded: ["cue", "M6 2L5 14M11 2l-1 12M2 6h12M2 10h12"],
  sealed: ["danger", "M3 3l10 10M13 3L3 13"],
  broken: ["danger", "M7 3H3v10h3l2-4-2-2zM11 3h2v10h-3l2-4-2-2z"],
  barricaded: ["cue", "M2 4l12 3M2 12l12-3M5 2v12M11 2v12"],
  unpowered: ["cue", "M9.5 1L3 9h5l-1.5 6L13 7H8z"],
  lift: ["glow", "M8 2v12M4.5 5.5L8 2l3.5 3.5M4.5 10.5L8 14l3.5-3.5"],
  duct: ["quiet", "M1 8h2M7 8h2M13 8h2"],
  up: ["glow", "", "M8 3l6 10H2z"],
  down: ["glow", "", "M8 13L2 3h12z"],
  done: ["quiet", "M3 8.5l3.5 4L13 4"],
  now: ["glow", "", "M4 2l9 6-9 6z"],
};

/** A mark is the name of a `sign`, and may have a `letter` in it and an `ink` of its own. */
export function drawMark({ sign, letter, ink }, x = 8, y = 8) {
  const [usualInk, lines, filled] = SHAPES[sign];
  return svg(
    `g.mark.ink-${ink ?? usualInk}`,
    { transform: `translate(${x - 8} ${y - 8})` },
    lines && svg("path.lines", { d: lines }),
    filled && svg("path.filled", { d: filled }),
    letter && svg("text", { x: 8, y: 11.5 }, letter),
  );
}

export const icon = (mark) => svg("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": "true" }, drawMark(mark));

export const signed = (mark, ...text) => html("span.signed", icon(mark), html("span", text));
