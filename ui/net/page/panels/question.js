// The waiting question and its choices, who else is deciding, or the way to the debrief.

import { button, byId, fill, html, list } from "../dom.js";
import { drawChance } from "../drawing/meters.js";
import { openPage } from "../pages/index.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { pointAt } from "./instruments.js";

const panel = byId("question");
const SHORT_LIST = 12; // of further choices, beyond which each group is folded
const SHORT_LABEL = 34; // beyond which a phone has one column of choices
let posed, ticked, showingMore;

function choiceContent({ number, label, cost, pool, chance }) {
  const terms = html("small", cost && `${cost} `, pool && html("span.pool", `${cost ? "· " : ""}${pool} `), drawChance(chance));
  return [
    html("span.number", `${number} `),
    html(label.length > SHORT_LABEL ? "span.label.long" : "span.label", `${label} `, terms),
  ];
}

/** The focus stays on a choice while its question does, and never passes to the same choice of the next. */
function drawChoice(ask, choice) {
  const [point, stop] = [() => pointAt(choice.zone), () => pointAt(null)];
  const pointing = { onpointerenter: point, onfocus: point, onpointerleave: stop, onblur: stop };
  const attributes = { type: "button", "data-id": choice.id, "data-key": `${ask.id} ${choice.id}`, ...pointing };
  return html("button.choice", { ...attributes, onclick: () => seat.pick([choice.id]) }, choiceContent(choice));
}

function drawSeveral(ask) {
  const drawBox = (choice) => {
    const onchange = ({ target }) => {
      ticked = ask.choices.map(({ id }) => id).filter((id) => (id === choice.id ? target.checked : ticked.includes(id)));
      draw();
    };
    const attributes = { type: "checkbox", "data-key": choice.id, checked: ticked.includes(choice.id), onchange };
    return html("label.choice", html("input", attributes), choiceContent(choice));
  };
  const disabled = ticked.length < ask.min || ticked.length > ask.max;
  const label = say("tui-confirm-picks", { count: ticked.length });
  return [
    html("div.choices", { "data-ask": ask.id }, ask.choices.map(drawBox)),
    html("button.primary", { type: "button", disabled, onclick: () => seat.pick(ticked) }, label),
  ];
}

export const drawChoices = (ask, choices) => html("div.choices", { "data-ask": ask.id }, choices.map((one) => drawChoice(ask, one)));

function drawMenu(ask) {
  const count = ask.choices.length - ask.menu.length;
  const drawGroup = ([heading, choices]) =>
    html("details", { open: count <= SHORT_LIST }, html("summary", `${heading} (${choices.length})`), drawChoices(ask, choices));
  const toggle = { type: "button", "data-key": "more", "aria-expanded": String(showingMore), onclick: () => showMore(!showingMore) };
  return [
    drawChoices(ask, ask.menu),
    count > 0 && html("button.more", toggle, say("tui-more", { count })),
    showingMore && ask.more.map(drawGroup),
  ];
}

const keyOrder = ({ id }) => (id.startsWith("key:") ? "1234567890".indexOf(id.at(-1)) : Infinity);

function drawKeypad(ask) {
  const drawKey = ({ id, label }) => {
    const [, digit] = id.split(":");
    return html("button", { type: "button", "data-key": id, "aria-label": label, onclick: () => seat.pick([id]) }, digit ?? label);
  };
  return html("div.keypad", ask.choices.toSorted((one, other) => keyOrder(one) - keyOrder(other)).map(drawKey));
}

function drawAnswers(ask) {
  if (ask.kind === "keypad") return drawKeypad(ask);
  return ask.max > 1 || ask.min === 0 ? drawSeveral(ask) : drawMenu(ask);
}

export function showMore(showing) {
  showingMore = showing;
  draw();
  if (showing) panel.querySelector(".more")?.scrollIntoView();
}

export function questionText() {
  const { ask, ending, waiting_for, seats } = seat.update;
  if (ask) return ask.text;
  return ending ? say("tui-the-end") : say("seats-waiting", { seats: waiting_for.map((id) => seats[id]).join(", ") });
}

function draw() {
  const { ask, waiting_for, seats, page } = seat.update;
  const others = ask && list("ul", waiting_for.map((id) => seats[id]));
  fill(
    panel,
    html(ask || page.has_debrief ? "h2" : "h2.waiting", { id: "asked", tabindex: -1 }, questionText()),
    ask && drawAnswers(ask),
    page.has_debrief && html("p.onward", button("debrief", () => openPage("debrief"), say("tui-debrief"))),
    others && html("div.deciding", html("span", say("page-deciding")), others),
  );
}

export function showQuestion() {
  const [hadFocus, { ask, language }] = [panel.contains(document.activeElement), seat.update];
  const [now, before] = [`${ask?.id} ${language}`, posed];
  posed = now;
  if (now !== before) [ticked, showingMore] = [[], false];
  draw();
  if (now !== before) pointAt(null);
  if (hadFocus && !panel.contains(document.activeElement)) byId("asked").focus({ preventScroll: true });
}

seat.on("busy", (busy) => panel.setAttribute("aria-busy", busy));
