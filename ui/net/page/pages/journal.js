// Objectives, agendas, and all that the crew have examined or read.

import { html, list, section, unseen } from "../dom.js";
import { drawChance, drawMeter } from "../drawing/meters.js";
import { signed } from "../drawing/symbols.js";
import { seat } from "../seat.js";
import { capitalise, say } from "../words.js";

const MARKS = { open: { sign: "goal" }, done: { sign: "done" }, dropped: { sign: "sealed", ink: "quiet" } };

export function drawAgendas(view, only) {
  return view.agendas
    .filter(({ actor }) => !only || actor === only)
    .map(({ actor, text, done }) => {
      const told = { who: view.crew.find(({ id }) => id === actor)?.name, text };
      return html("p.line", { "data-voice": "secret" }, done ? say("agenda-done", told) : say("agenda-given", told));
    });
}

function drawObjectives(view, whole = null) {
  const isListed = (id) => view.objectives.some((goal) => goal.id === id);
  const goals = view.objectives
    .filter(({ part_of, role, state }) => (isListed(part_of) ? part_of : null) === whole && !(role && state === "dropped"))
    .sort((one, other) => (one.state !== "open") - (other.state !== "open"));
  const drawGoal = ({ id, text, state, optional, zone, role, chance }) => {
    const open = state === "open";
    const notes = [optional && say("tui-optional"), open && view.zones.find((one) => one.id === zone)?.name];
    const goal = signed(
      open && role ? { sign: "items", ink: "good" } : MARKS[state],
      unseen(`${say("page-goal", { state })}:`),
      open && role && html("small", `${say("objectives-role", { role })} `),
      html(`span.${state}`, text),
      html("small", notes.filter(Boolean).map((note) => ` · ${note}`), " "),
      open && drawChance(chance),
    );
    return [goal, open && drawObjectives(view, id)];
  };
  return list("ul.objectives", goals.map(drawGoal));
}

function draw() {
  const { view } = seat.update;
  const findings = [...view.findings].reverse().map(({ title, text }) => [html("h4", capitalise(title)), html("p", text)]);
  return [
    section(
      say("tui-objectives"),
      drawObjectives(view) || html("p.ink-quiet", say("tui-no-objectives")),
      drawAgendas(view),
      list("ul.gauges", view.board.meters.map(drawMeter)),
      list("ul.bullets", view.board.notes),
    ),
    section(say("tui-journal"), findings.length ? findings : html("p.ink-quiet", say("tui-no-findings"))),
  ];
}

export const journalPage = () => ({ name: "journal", title: () => say("tui-journal"), draw });
