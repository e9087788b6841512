// Draws the deck plan: rooms, the ways between them, and who is where.

import { svg } from "../dom.js";
import { say } from "../words.js";
import { doorMark, marksIn } from "./marks.js";
import { passage, ROOM } from "./passages.js";
import { drawMark } from "./symbols.js";

const [LETTERS, NAME_ROWS, MOST_MARKS, MOST_STAIRS, MARK_STEP] = [12, 2, 6, 3, 17];
const MOST_SQUEEZED = 19; // letters in one row

/** All that `drawPlan` needs. The replay makes one of its own. */
export function planOf(view) {
  const marks = new Map(view.zones.map((zone) => [zone.id, marksIn(zone, view)]));
  return { zones: view.zones, borders: view.borders, marks, here: view.zone };
}

/** The ways out of a zone: the `border`, and the zone `beyond` it. */
export function waysFrom(zone, { zones, borders }) {
  return borders
    .filter(({ between }) => between.includes(zone.id))
    .map((border) => ({ border, beyond: zones.find(({ id }) => id !== zone.id && border.between.includes(id)) }))
    .filter(({ beyond }) => beyond);
}

export const stairsMark = (zone, beyond) => beyond.deck !== zone.deck && { sign: beyond.deck < zone.deck ? "up" : "down" };

function wrap(name) {
  const rows = [];
  for (const word of name.split(" ")) {
    const fits = rows.length && (rows.at(-1).length + word.length < LETTERS || rows.length === NAME_ROWS);
    rows.push(fits ? `${rows.pop()} ${word}` : word);
  }
  return rows;
}

function drawName(name) {
  const rows = wrap(name);
  return rows.map((row, at) => {
    const squeezed = row.length > LETTERS && { textLength: ROOM.width - 8, lengthAdjust: "spacingAndGlyphs" };
    const text = row.length > MOST_SQUEEZED ? `${row.slice(0, MOST_SQUEEZED - 1)}…` : row;
    return svg("text.name", { y: (rows.length > 1 ? -13 : -6) + 13 * at, ...squeezed }, text);
  });
}

/** A sign is shown once, unless it stands for somebody. */
function distinct(marks) {
  const repeats = ({ sign }, at) => marks.findIndex((other) => other.sign === sign) < at;
  return marks.filter((mark, at) => ["crew", "enemy", "stranger"].includes(mark.sign) || !repeats(mark, at));
}

const drawDoor = (mark, x, y) => [svg("rect.gap", { x: x - 8, y: y - 8, width: 16, height: 16 }), drawMark(mark, x, y)];

function drawRoom({ zone, x, y }, plan, attributesOf) {
  const marks = distinct(plan.marks.get(zone.id) ?? []).slice(0, MOST_MARKS);
  const vertical = waysFrom(zone, plan).filter(({ beyond }) => beyond.deck !== zone.deck);
  const signs = [...vertical.map(({ beyond }) => stairsMark(zone, beyond)), ...vertical.map(({ border }) => doorMark(border))];
  const stairs = distinct(signs.filter(Boolean)).slice(0, MOST_STAIRS);
  const threatened = marks.some(({ sign }) => sign === "enemy" || sign === "blip");
  const states = { here: zone.id === plan.here, "in-sight": zone.in_sight, threatened, [zone.known]: true };
  const walls = { x: -ROOM.width / 2, y: -ROOM.height / 2, ...ROOM, rx: 3 };
  return svg(
    ["g.room", ...Object.keys(states).filter((state) => states[state])].join("."),
    { transform: `translate(${x} ${y})`, "data-key": zone.id, "data-air": zone.air, ...attributesOf(zone) },
    svg("rect.floor", walls),
    svg("rect.walls", walls),
    drawName(zone.name),
    marks.map((mark, at) => drawMark(mark, (at - (marks.length - 1) / 2) * MARK_STEP, 17)),
    stairs.map((mark, at) => drawDoor(mark, ROOM.width / 2 - 2 - 16 * at, -ROOM.height / 2 - 4)),
  );
}

/** `attributesOf` gives further attributes for a zone's room. */
export function drawPlan(plan, { rooms, decks, width }, attributesOf) {
  const all = [...rooms.values()];
  const ways = plan.borders.flatMap((border, index) => {
    const [from, to] = border.between.map((id) => rooms.get(id));
    return from && from.zone.deck === to?.zone.deck ? { border, ...passage(from, to, all, index) } : [];
  });
  const line = ({ border, points }) =>
    svg("polyline.passage", { "data-kind": border.kind, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
  const heading = ({ deck, top }) => [
    svg("text", { x: 16, y: top + 20 }, say("tui-deck", { deck })),
    top > 0 && svg("path", { d: `M16 ${top + 2}H${width - 16}` }),
  ];
  return [
    svg("g.decks", decks.map(heading)),
    svg("g", ways.map(line)),
    ...all.map((room) => drawRoom(room, plan, attributesOf)),
    svg("g", ways.map(({ border, door }) => doorMark(border) && drawDoor(doorMark(border), door.x, door.y))),
  ];
}
