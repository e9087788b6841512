// The crew at a glance. A narrow screen shows only the character who is acting.

import { html } from "../dom.js";
import { crewMark } from "../drawing/marks.js";
import { drawMeter, drawStates } from "../drawing/meters.js";
import { signed } from "../drawing/symbols.js";
import { seat } from "../seat.js";
import { say } from "../words.js";

function drawMate(mate, view) {
  const meters = ["up", "down"].includes(mate.status) ? mate.sheet.meters : [];
  const deciding = mate.played && seat.update.waiting_for.includes(mate.seat);
  return html(
    mate.id === view.actor ? "li.acting" : "li",
    { "data-id": mate.id },
    signed(crewMark(mate, view), mate.name),
    html(
      "span.facts",
      meters.map(drawMeter),
      drawStates(mate, view),
      deciding && html("span.state.ink-tip", say("page-deciding")),
    ),
  );
}

export const drawCrew = (view) => [html("h2", say("tui-crew")), html("ul", view.crew.map((mate) => drawMate(mate, view)))];
