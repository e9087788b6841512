// Meters, conditions and odds.

import { html, unseen } from "../dom.js";
import { say } from "../words.js";

const MOST_PIPS = 8;

function inkOf({ sense, value, maximum }) {
  if (sense === "good") return value <= 0 || value * 3 < (maximum ?? 0) ? "danger" : "good";
  return sense === "plain" ? "glow" : value === 0 ? "quiet" : value < 4 ? "cue" : "danger";
}

function drawGauge(meter) {
  const { value, maximum } = meter;
  const gauge = `span.gauge.ink-${inkOf(meter)}`;
  if (maximum === null) return html(gauge, value);
  if (value < 0 || value > maximum || maximum > MOST_PIPS) return html(gauge, `${value}/${maximum}`);
  const pips = Array.from({ length: maximum }, (_, at) => html(at < value ? "i.full" : "i"));
  return html(gauge, unseen(say("page-meter", { value, maximum })), pips);
}

export const drawMeter = (meter) => html("span.meter", html("span.ink-quiet", `${meter.label} `), drawGauge(meter));

/** Of one of the crew, or a contact. */
export function drawStates(who, view) {
  const foes = [...view.crew, ...view.contacts].filter(({ id }) => who.engaged.includes(id)).map(({ name }) => name);
  const { conditions } = who.sheet;
  const stricken = who.status !== "up" && (who.status !== "down" || !conditions.length);
  return [
    foes.length > 0 && html("span.state.ink-danger", say("tui-engaged", { foes_bare: foes.join(", ") })),
    stricken
      ? html("span.state.ink-danger", say("tui-status", { status: who.status }))
      : conditions.map((one) => html("span.state.ink-cue", one.name ?? one)),
    who.status === "up" && who.hidden && html("span.state.ink-glow", say("tui-hidden")),
    who.status === "up" && who.hurrying && html("span.state.ink-glow", say("tui-hurrying")),
  ];
}

/** What is neither certain nor impossible is never rounded to look so. */
export function drawChance(chance) {
  if (chance === null) return null;
  const percent = chance % 1 ? Math.min(99, Math.max(1, Math.round(chance * 100))) : chance * 100;
  const ink = chance >= 0.65 ? "good" : chance >= 0.35 ? "cue" : "danger";
  const figure = html("span", { "aria-hidden": "true" }, `${percent}%`);
  return html(`b.chance.ink-${ink}`, figure, unseen(say("menu-chance", { percent })));
}
