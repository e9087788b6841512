// One line of the story: prose first, mechanics quietly beneath, dice as dice.

import { html, unseen } from "../dom.js";
import { say } from "../words.js";

const LONGEST_INKED = 140; // a longer paragraph would be tiring in colour, so only its sign has it
const NAMED_ALOUD = ["secret", "tip", "echo"];

function drawDie([face, , mark]) {
  return html(`span.die.${mark ?? ""}`, { role: "img", "aria-label": say("page-die", { face, mark }) }, face);
}

/** Each kind of die after the first is named, if the rule set has a word for it. */
function drawDice(dice) {
  const kinds = [...new Set(dice.map(([, kind]) => kind))];
  const ofKind = (kind) => dice.filter((die) => die[1] === kind).map(drawDie);
  return kinds.map((kind, at) => html("span.dice", at > 0 && html("span.kind", say(`die-${kind}`)), ofKind(kind)));
}

export function drawLine({ kind, text, tone, dice }, heading = "h2") {
  const voice = kind === "echo" ? "echo" : tone;
  return html(
    `${voice === "heading" ? heading : "p"}.line.${text.length > LONGEST_INKED ? "long" : ""}`,
    { "data-voice": voice, "data-kind": kind },
    NAMED_ALOUD.includes(voice) && unseen(say("page-tone", { tone: voice })),
    text,
    drawDice(dice),
  );
}
