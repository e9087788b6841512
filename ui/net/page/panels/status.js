// The top of the screen: the Turn, the objective and the countdowns.

import { byId, fill, html } from "../dom.js";
import { drawMeter } from "../drawing/meters.js";
import { signed } from "../drawing/symbols.js";
import { seat } from "../seat.js";
import { say } from "../words.js";

function drawClock({ view, ending }) {
  const mode = view.encounter ? say("encounter-began") : say("tui-mode", { mode: view.mode });
  if (view.mode === "port") return html("span.badge", mode);
  const clock = view.round ? say("round-began", { round: view.round }) : say("turn-began", { turn: view.turn });
  const alarm = view.encounter || view.mode === "combat";
  return [!ending && html(alarm ? "span.badge.alarm" : "span.badge", mode), html("b.ink-glow", clock)];
}

export function showStatus() {
  const { view, title, seats, ask, ending } = seat.update;
  const open = view.objectives.filter(({ state }) => state === "open");
  const goal = !ending && (open.find(({ optional }) => !optional) ?? open[0]);
  const several = Object.keys(seats).length > 1;
  const name = seat.isTable ? say("seats-table") : several && seats[seat.update.seat];
  document.title = `${ask && several ? "● " : ""}${title} · Bulkhead`;
  fill(
    byId("status"),
    html("p.clock", drawClock(seat.update), name && html("span.seat", name)),
    html("h1", title),
    html("p.meters", view.board.meters.map(drawMeter)),
    html("p.goal", goal && signed({ sign: "goal" }, goal.text)),
    html("p.notes", view.board.notes.join(" · ")),
  );
}
