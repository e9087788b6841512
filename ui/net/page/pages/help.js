// Help: first for the question that is waiting, then what can be typed, and the keys.

import { html, list, section } from "../dom.js";
import { seat } from "../seat.js";
import { say } from "../words.js";

/** Each line is a term, a bar, and its meaning. */
function drawTable(text) {
  const rows = text.split("\n").map((line) => line.split(" | "));
  return html("dl", rows.map(([term, meaning]) => [html("dt", term), html("dd", meaning)]));
}

function advice({ ask, ending }) {
  if (!ask) return ending ? say("tui-the-end") : say("seats-not-your-turn");
  return say("tui-help-moment", { kind: ask.choices.some(({ id }) => id === "done") ? "spending" : ask.kind });
}

function draw() {
  const refusals = (seat.update.ask?.refusals ?? []).map(([label, why]) => [label, html("small", ` · ${why}`)]);
  return [
    section(say("tui-help-now"), html("p", advice(seat.update))),
    section(say("tui-help-refused"), list("ul.bullets", refusals)),
    section(say("tui-help-typing"), html("div.typing", drawTable(say("page-help-typing-table")))),
    section(say("tui-help-keys"), drawTable(say("page-help-keys-table"))),
  ];
}

export const helpPage = () => ({ name: "help", title: () => say("tui-key-help"), draw });
