// The hiding places of a close encounter, or the order of a fight.

import { html, unseen } from "../dom.js";
import { drawMeter, drawStates } from "../drawing/meters.js";
import { icon, signed } from "../drawing/symbols.js";
import { capitalise, say } from "../words.js";

const SLOT_SIGNS = { done: "done", now: "now", waiting: "items" };

function drawEncounter({ places, last_search }, hunter) {
  const drawPlace = ({ name, state, occupied }) =>
    html(
      `li.${state}.${occupied ? "occupied" : ""}`,
      html("span", capitalise(name)),
      html(state === "unsearched" ? "small.unseen" : "small", say("page-hiding-place", { state: state === "next" && last_search ? "last" : state })),
      html("span.facts", state === "next" && icon({ sign: "enemy" }), occupied && signed({ sign: "actor" }, say("encounter-you"))),
    );
  return [html("h2", say("encounter-hunter", { hunter })), html("ol.hiding-places", places.map(drawPlace))];
}

function drawOrder(view) {
  const { order } = view.board;
  const drawSlot = ({ actor, name, mark, state, note }, at) => {
    const contact = view.contacts.find(({ id }) => id === actor);
    const described = contact && order.findIndex((slot) => slot.actor === actor) === at;
    return html(
      `li.${state}.${contact?.hostile ? "hostile" : ""}`,
      signed({ sign: SLOT_SIGNS[state] }, unseen(`${say("page-slot", { state })}:`), mark && html("small", `${mark} `), name),
      contact?.hostile && [icon({ sign: "enemy" }), unseen(say("tui-sign", { sign: "enemy" }))],
      html("span.facts", note && html("small", note), described && [drawStates(contact, view), contact.sheet.meters.map(drawMeter)]),
    );
  };
  return [html("h2", say("tui-order")), html("ol.order", { tabindex: 0, "aria-label": say("tui-order") }, order.map(drawSlot))];
}

export function drawDanger({ view, page }) {
  return view.encounter ? drawEncounter(view.encounter, page.hunter) : view.board.order.length > 0 && drawOrder(view);
}
