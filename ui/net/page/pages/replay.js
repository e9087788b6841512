// The replay: where everyone really was at the end of each Turn, and what the crew were told.

import { button, fill, html, list } from "../dom.js";
import { drawLine } from "../drawing/line.js";
import { initial } from "../drawing/marks.js";
import { PlanWindow } from "../drawing/plan-window.js";
import { signed } from "../drawing/symbols.js";
import { say } from "../words.js";
import { redrawPage } from "./dialog.js";

const TURN_MS = 1200;

const markOf = ({ who, crew, hostile }) => (crew ? initial(who) : { sign: hostile ? "enemy" : "stranger" });
const hazardMark = ({ air }) => ({ sign: air ?? "hazard" });

/** An old save has no record of the doors. */
function planOf({ positions, hazards, doors }, zones, borders) {
  const inZone = (things, id) => things.filter(({ zone }) => zone === id);
  return {
    zones: zones.map((zone) => ({ ...zone, in_sight: false, air: inZone(hazards, zone.id)[0]?.air })),
    borders: borders.map((border, at) => ({ ...border, state: doors[at] ?? border.state })),
    marks: new Map(zones.map(({ id }) => [id, [...inZone(positions, id).map(markOf), ...inZone(hazards, id).map(hazardMark)]])),
    here: positions.find(({ crew }) => crew)?.zone,
  };
}

/** A debrief's dice are objects, where those of the log are lists. */
const drawTold = (line) => drawLine({ ...line, dice: line.dice.map(({ face, kind, mark }) => [face, kind, mark]) }, "h3");

export function replayPage({ zones, borders, frames }, goBack) {
  const last = frames.length - 1;
  let [index, timer] = [0, null];

  function goTo(wanted, { playing = false } = {}) {
    index = Math.min(last, Math.max(0, wanted));
    clearTimeout(timer);
    timer = playing && index < last ? setTimeout(() => goTo(index + 1, { playing }), TURN_MS) : null;
    redrawPage();
  }

  const [planWindow, controls] = [new PlanWindow(), html("div.tabs")];
  const told = html("div.told", { role: "group", tabindex: 0, "aria-label": say("page-story") });
  const slider = html("input", { type: "range", max: last, "aria-label": say("page-replay-turn"), oninput: () => goTo(slider.valueAsNumber) });
  const parts = [html("div.chart", planWindow.element), html("div.about", slider, controls, told)];
  const title = () => say("tui-replay-turn", { turn: frames[index].turn, last: frames[last].turn });
  const nameOf = (zone) => zones.find(({ id }) => id === zone)?.name;
  planWindow.element.tabIndex = 0;

  function draw() {
    const { positions, hazards, thoughts, lines } = frames[index];
    planWindow.show(planOf(frames[index], zones, borders));
    slider.value = index;
    slider.setAttribute("aria-valuetext", title());
    fill(
      controls,
      button("earlier", () => goTo(index - 1), say("tui-key-earlier")),
      button("play", () => goTo(index === last ? 0 : index, { playing: !timer }), timer ? say("tui-key-pause") : say("tui-key-play")),
      button("later", () => goTo(index + 1), say("tui-key-later")),
      button("back", goBack, say("tui-back")),
    );
    const doing = (one) => (one.hostile && one.doing ? `, ${one.doing}` : "");
    const signs = [
      ...positions.map((one) => signed(markOf(one), `${one.who}: ${nameOf(one.zone)}${doing(one)}`)),
      ...hazards.map((one) => signed(hazardMark(one), `${nameOf(one.zone)}: ${one.what.join(", ")}`)),
    ];
    fill(told, list("ul.signs", signs), [...thoughts, ...lines].map(drawTold));
    return parts;
  }

  return { name: "replay", title, draw, closed: () => clearTimeout(timer) };
}
