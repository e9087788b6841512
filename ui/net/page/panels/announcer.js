// Tells a screen reader what is new: the story, and then the question. Lines fetched from earlier are not read out.

import { byId, html } from "../dom.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { questionText } from "./question.js";

const KEPT_MS = 20_000; // long enough to be queued for speech, after which it would only be a second copy

export function announce({ before, news }) {
  const lines = news.map(({ tone, text }) => (tone === "secret" ? `${say("page-tone", { tone })} ${text}` : text));
  const isNew = !before || before.ask?.id !== seat.update.ask?.id || (seat.update.ending && !before.ending);
  const texts = isNew ? [...lines, questionText()] : lines;
  if (!texts.length) return;
  const told = html("div", texts.map((text) => html("p", text)));
  byId("announcer").append(told);
  setTimeout(() => told.remove(), KEPT_MS);
}
