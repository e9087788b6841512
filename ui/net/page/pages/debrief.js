// After the end: how it went for everyone, what they were hiding, and the way to the replay.

import { html, list, section } from "../dom.js";
import { initial } from "../drawing/marks.js";
import { signed } from "../drawing/symbols.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { showPage } from "./dialog.js";
import { replayPage } from "./replay.js";

const INKS = { win: "good", mixed: "cue", loss: "danger" };

function drawFate({ id, name, status, epilogue }, agendas) {
  const drawAgenda = ({ text, done }) =>
    html("p.line", { "data-voice": "secret" }, say("tui-agenda-revealed", { text, done: done ? "yes" : "no" }));
  const mark = status === "dead" ? { sign: "body" } : initial(name);
  return [signed(mark, epilogue), agendas.filter(({ actor }) => actor === id).map(drawAgenda)];
}

export async function debriefPage() {
  const { debrief, page: extras } = await seat.query("debrief");
  if (!debrief) return null; // the game has gone on, or back
  const { ending, text, toll, length, fates, agendas, turning_points, frames, enemies, seed } = debrief;
  const openReplay = () => showPage(replayPage(debrief, () => showPage(page)));
  const page = {
    name: "debrief",
    title: () => say("tui-debrief"),
    draw: () => [
      html(
        `div.verdict.ink-${INKS[ending.outcome]}`,
        html("h3", ending.title),
        html("p", [say("tui-outcome", { outcome: ending.outcome }), toll, length].join(" · ")),
      ),
      html("p", text),
      frames.length > 0 && html("button.primary", { type: "button", onclick: openReplay }, say("tui-replay")),
      section(say("tui-crew"), list("ul.fates", fates.map((fate) => drawFate(fate, agendas)))),
      section(say("turning-points"), list("ul.bullets", turning_points)),
      enemies.map(({ lines }, at) => section(extras.enemy_headings[at], html("p", lines.join(" ")))),
      extras.close_calls && html("p.ink-cue", signed({ sign: "blip" }, extras.close_calls)),
      html("p.ink-quiet", say("ending-seed", { seed })),
    ],
  };
  return page;
}
