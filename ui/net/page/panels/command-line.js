// The command line, with its history and completions.

import { button, byId, fill } from "../dom.js";
import { openPage, PAGE_COMMANDS } from "../pages/index.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { showMore } from "./question.js";
import { turnPage } from "./story.js";

const [form, line, completionBar] = ["entry", "line", "completions"].map(byId);
const [PAUSE_MS, MOST_COMPLETIONS] = [120, 6];
let [completions, stepsBack, draft] = [[], 0, ""];
let pause;

export function showCommandLine() {
  const { ask } = seat.update;
  const keypad = ask?.kind === "keypad";
  form.hidden = seat.isTable;
  line.inputMode = keypad ? "numeric" : "text";
  line.placeholder = keypad ? say("page-type-code") : ask ? say("page-type-here") : say("tui-type-waiting");
}

function offer(texts) {
  completions = texts.filter((text) => text !== line.value.trim()).slice(0, MOST_COMPLETIONS);
  fill(completionBar, completions.map((text) => button(text, () => write(text), text)));
}

function write(text) {
  line.value = text;
  line.focus();
  offer([]);
}

async function complete() {
  const typed = line.value;
  const { texts = [] } = /\p{L}/u.test(typed) ? await seat.query("complete", typed) : {};
  if (typed === line.value) offer(texts);
}

function recall(steps) {
  const { history } = seat.update;
  if (!stepsBack) draft = line.value;
  stepsBack = Math.min(history.length, Math.max(0, stepsBack + steps));
  write(stepsBack ? history.at(-stepsBack) : draft);
}

/** A line that is refused stays, selected, to be fixed or typed over. */
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const text = line.value.trim();
  clearTimeout(pause);
  stepsBack = 0;
  if (!text) return turnPage();
  const reply = await seat.command(text, [...PAGE_COMMANDS, "more"]);
  offer([]); // some may have come since the line was sent
  if (!reply) line.select();
  else if (line.value.trim() === text) line.value = "";
  if (reply?.screen === "more") showMore(true);
  else if (PAGE_COMMANDS.includes(reply?.screen)) openPage(reply.screen);
});

line.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(complete, PAUSE_MS);
});

line.addEventListener("keydown", (event) => {
  if (event.key === "ArrowUp" || event.key === "ArrowDown") recall(event.key === "ArrowUp" ? 1 : -1);
  else if (event.key === "Tab" && !event.shiftKey && completions.length) write(completions[0]);
  else if (event.key === "Escape") offer([]);
  else return;
  event.preventDefault();
});

// Typing anywhere goes to the line. A space is left to whichever button has the focus.
addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (/^\S$/u.test(key) && !(ctrlKey || metaKey || altKey || byId("page").open)) line.focus();
});
