// Each character's sheet, and the inventory.

import { html, list, section } from "../dom.js";
import { drawMeter, drawStates } from "../drawing/meters.js";
import { seat } from "../seat.js";
import { capitalise, say } from "../words.js";
import { redrawPage } from "./dialog.js";
import { drawAgendas } from "./journal.js";

const INVENTORY = "*";

const usesOf = ({ held, worn, lit }) => [held && say("tui-held"), worn && say("tui-worn"), lit && say("tui-lit")].filter(Boolean);

function drawGear(gear) {
  const drawItem = (item) => [capitalise(item.name), html("small", usesOf(item).map((use) => ` · ${use}`))];
  return list("ul.bullets", gear.map(drawItem)) || html("p.ink-quiet", say("tui-no-gear"));
}

/** A section in which every line ends in a figure is set as a table. */
function drawLines(lines) {
  const texts = lines.map((line) => line.name ?? line);
  const ratings = texts.map((text) => text.match(/^(.{1,30}) (\d+)$/));
  if (!ratings.every(Boolean)) return list("ul.bullets", texts);
  return list("ul.ratings", ratings.map(([, name, figure]) => [html("span", `${name} `), html("b", figure)]));
}

function drawSheet(mate, view) {
  const { meters, sections, secrets } = mate.sheet;
  const listsGear = sections.some(({ title }) => title === say("tui-gear"));
  const facts = [
    view.zones.find(({ id }) => id === mate.zone)?.name,
    mate.played ? seat.update.seats[mate.seat] : say("tui-played-by", { player: 0 }),
    ...(listsGear ? mate.gear.flatMap((item) => usesOf(item).map((use) => `${item.name} (${use.toLowerCase()})`)) : []),
  ];
  return [
    html("p.ink-quiet", facts.filter(Boolean).map(capitalise).join(" · ")),
    html("p.facts", drawStates(mate, view)),
    drawAgendas(view, mate.id),
    secrets.map((text) => html("p.line", { "data-voice": "secret" }, text)),
    html(
      "div.columns",
      section(say("tui-condition"), list("ul.gauges", meters.map(drawMeter))),
      !listsGear && section(say("tui-gear"), drawGear(mate.gear)),
      sections.map(({ title, lines }) => section(title, drawLines(lines))),
    ),
  ];
}

function drawInventory(view) {
  const lying = view.zones.find(({ id }) => id === view.zone).items;
  const carried = view.crew.map(({ name, gear }) => section(name, drawGear(gear)));
  return html("div.columns", carried, lying.length > 0 && section(say("tui-lying-here"), drawGear(lying)));
}

export function crewPage(chosen = seat.update.view.actor) {
  const drawTab = ({ id, name }) => {
    const onclick = () => {
      chosen = id;
      redrawPage();
    };
    return html("button", { type: "button", "data-key": id, "aria-pressed": String(id === chosen), onclick }, name);
  };
  function draw() {
    const { view } = seat.update;
    const mate = view.crew.find(({ id }) => id === chosen);
    const tabs = [...view.crew, { id: INVENTORY, name: say("tui-inventory") }].map(drawTab);
    return [html("div.tabs", tabs), mate ? drawSheet(mate, view) : drawInventory(view)];
  }
  return { name: "crew", title: () => say("tui-crew"), draw };
}
