// The motion tracker: a round scope with a beam, and its readout.

import { html, list, svg, unseen } from "../dom.js";
import { say } from "../words.js";
import { blipMark } from "./marks.js";
import { drawMark, signed } from "./symbols.js";

const RADIUS = 54;
const SWEEP_SECONDS = 1.4; // as in instruments.css

/** `out` is from 0 to 1 of the range, `angle` is clockwise from north, and `delay` is when the beam gets there. */
export function placeTrace(trace, view) {
  const [here, there] = [view.zone, trace.zone].map((id) => view.zones.find((zone) => zone.id === id));
  const angle = there ? (Math.atan2(there.x - here.x, here.y - there.y) + 2 * Math.PI) % (2 * Math.PI) : 0;
  const out = Math.min(1, trace.distance / Math.max(1, view.tracker_range));
  return { out, angle, delay: (angle / (2 * Math.PI)) * SWEEP_SECONDS };
}

export const freshBlips = (view) => view.blips.filter(({ age }) => !age);

function tracesOf(view) {
  const blips = [...view.blips].sort((one, other) => one.age - other.age || one.distance - other.distance);
  return [...blips.map((trace) => [trace, blipMark(trace)]), ...view.sounds.map((trace) => [trace, { sign: "sound" }])];
}

function drawTrace([trace, mark], view) {
  const { out, angle, delay } = placeTrace(trace, view);
  const [x, y] = [Math.sin(angle), -Math.cos(angle)].map((part) => (part * out * (RADIUS - 7)).toFixed(1));
  const transform = `translate(${x} ${y})`;
  if (mark.sign !== "blip") return svg("g", { transform }, drawMark(mark, 0, 0));
  const blip = svg("g.fresh", { transform }, svg("circle.ripple", { r: 7 }), svg("circle.dot", { r: 4 }));
  blip.style.setProperty("--delay", `${delay}s`);
  return blip;
}

export function drawScope(view) {
  const range = Math.max(1, Math.min(6, view.tracker_range));
  const rings = Array.from({ length: range }, (_, at) => svg("circle.grid", { r: ((RADIUS - 7) * (at + 1)) / range }));
  const ticks = Array.from({ length: 36 }, (_, at) =>
    svg("path.rim", { d: `M0 ${-RADIUS}v${at % 3 ? 2 : 4.5}`, transform: `rotate(${at * 10})` }),
  );
  return html(
    view.last_ping === 0 ? "span.scope.swept" : "span.scope",
    { "aria-hidden": "true" },
    html("span.beam"),
    svg(
      "svg",
      { viewBox: "-56 -56 112 112" },
      rings,
      svg("path.grid", { d: `M${-RADIUS} 0H${RADIUS}M0 ${-RADIUS}V${RADIUS}` }),
      svg("circle.rim", { r: RADIUS }),
      ticks,
      svg("circle.centre", { r: 2.5 }),
      tracesOf(view).reverse().map((one) => drawTrace(one, view)),
    ),
  );
}

const bearingOf = ({ bearing }) => say("tui-bearing", { bearing });

function drawNearest(view) {
  const [nearest] = freshBlips(view).sort((one, other) => one.distance - other.distance);
  if (nearest) {
    const zones = html("span.unit", ` ${say("tui-tracker-zones", { count: nearest.distance })} `);
    return html("p.nearest.ink-danger", html("b", nearest.distance), zones, html("span.bearing", bearingOf(nearest)));
  }
  const text = view.last_ping === null ? say("tui-tracker-idle") : say("tui-tracker-swept", { turns: view.last_ping });
  return html(view.last_ping === 0 ? "p.ink-good" : "p.ink-quiet", text);
}

export function drawReadout(view) {
  const entry = ([trace, mark]) => {
    const distance = trace.distance > view.tracker_range ? `${view.tracker_range}+` : trace.distance;
    const what = unseen(`${say("tui-sign", { sign: mark.sign })}, ${say("tui-age", { turns: trace.age })}:`);
    return signed(mark, what, html("b", `${distance} ${bearingOf(trace)} `), trace.name);
  };
  return html("div.readout", drawNearest(view), list("ul", tracesOf(view).map(entry)));
}
