// The whole deck plan, with what is known of the chosen room, the ship's power and the legend.

import { button, fill, html, list, section } from "../dom.js";
import { doorMark } from "../drawing/marks.js";
import { PlanWindow } from "../drawing/plan-window.js";
import { planOf, stairsMark, waysFrom } from "../drawing/plan.js";
import { signed } from "../drawing/symbols.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { closePage, redrawPage } from "./dialog.js";

const ZOOM_STEP = 1.35;

/** The terminal's legend gives some signs in pairs. */
const signName = ({ sign }) => say("page-sign", { sign }) || say("tui-sign", { sign });

function wayMarks(zone, { border, beyond }) {
  return [stairsMark(zone, beyond), doorMark(border), border.kind === "duct" && { sign: "duct" }].filter(Boolean);
}

function drawZone(zone, plan) {
  const { ask, page } = seat.update;
  const features = (page.features[zone.id] ?? []).map((feature) => say("tui-feature", { feature }));
  const facts = [say("tui-zone", { state: zone.in_sight ? "in-sight" : zone.known }), ...features];
  const travel = () => {
    closePage();
    seat.do("travel", zone.id);
  };
  const stairs = waysFrom(zone, plan).filter(({ beyond }) => beyond.deck !== zone.deck);
  const drawStairs = (way) => {
    const [direction, door] = wayMarks(zone, way);
    return signed(direction, way.beyond.name, door && html("small", ` · ${signName(door)}`));
  };
  const canGo = ask && zone.id !== plan.here;
  return [
    html("h3", zone.name),
    html("p.ink-quiet", facts.join(" · ")),
    list("ul.signs", [
      ...plan.marks.get(zone.id).map((mark) => signed(mark, mark.text)),
      ...stairs.map(drawStairs),
    ]),
    canGo && html("button.primary", { type: "button", "data-zone": zone.id, onclick: travel }, say("tui-key-travel")),
  ];
}

function drawPower({ circuits, supply }) {
  const drawn = circuits.filter(({ on }) => on).reduce((sum, { draw }) => sum + draw, 0);
  const drawCircuit = ({ name, on }) =>
    signed(on ? { sign: "unpowered", ink: "good" } : { sign: "dead-fixture" }, `${name}: ${on ? say("tui-on") : say("tui-off")}`);
  const title = supply === null ? say("page-power") : say("page-power-drawn", { drawn, supply });
  return section(title, list("ul.signs", circuits.map(drawCircuit)));
}

/** Explains only the signs that are on the plan. */
function drawLegend(plan) {
  const ways = plan.zones.flatMap((zone) => waysFrom(zone, plan).flatMap((way) => wayMarks(zone, way)));
  const marks = new Map([...[...plan.marks.values()].flat(), ...ways].map((mark) => [mark.sign, mark]));
  return section(say("tui-key-signs"), list("ul.signs", [...marks.values()].map((mark) => signed(mark, signName(mark)))));
}

export function mapPage(chosen) {
  const [planWindow, about, facts, inWords] = [new PlanWindow(), html("section", { "aria-live": "polite" }), html("div"), html("div")];
  const readOut = async () => {
    if (words.open) fill(inWords, (await seat.query("report", "map")).texts.map((text) => html("p", text)));
  };
  const words = html("details", { ontoggle: readOut }, html("summary", say("page-in-words")), inWords);
  const zoom = html(
    "div.zoom",
    button("farther", () => planWindow.zoomBy(1 / ZOOM_STEP), say("tui-key-farther")),
    button("closer", () => planWindow.zoomBy(ZOOM_STEP), say("tui-key-closer")),
  );
  const parts = [html("div.chart", planWindow.element, zoom), html("div.about", about, facts, words)];
  const follow = chosen ?? seat.update.view.zone;

  function draw() {
    const { view } = seat.update;
    const plan = planOf(view);
    const zone = [chosen, view.zone].map((id) => view.zones.find((one) => one.id === id)).find(Boolean);
    const attributesOf = ({ id, name }) => {
      const choose = () => {
        chosen = id;
        redrawPage();
      };
      const onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        choose();
      };
      const label = [name, ...plan.marks.get(id).map(({ text }) => text)].join(", ");
      return { role: "button", tabindex: 0, "aria-label": label, "aria-pressed": String(id === zone.id), onclick: choose, onkeydown };
    };
    planWindow.show(plan, { follow, attributesOf });
    fill(about, drawZone(zone, plan));
    fill(facts, drawPower(view.systems), drawLegend(plan));
    return parts;
  }

  return { name: "map", title: () => say("tui-plan"), draw, updated: readOut };
}
