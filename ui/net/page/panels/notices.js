// Above the command line: why a request was refused, the host's warning, and a lost connection.

import { byId } from "../dom.js";
import { seat } from "../seat.js";
import { say } from "../words.js";

const [warning, notice] = ["warning", "notice"].map(byId);

function write(element, text) {
  if (element.textContent !== text) element.textContent = text; // or a screen reader would say it again
}

export function showNotices({ before }) {
  const { update } = seat;
  document.body.classList.remove("offline");
  write(warning, update.warning ?? (update.page.heard_here ? say("look-unseen") : ""));
  if (before?.ask?.id !== update.ask?.id) write(notice, "");
}

seat.on("busy", (busy) => busy && write(notice, ""));
seat.on("answered", ({ message = "" }) => write(notice, message));

seat.on("lost", (why) => {
  document.body.classList.add("offline");
  if (seat.update) write(warning, why || say("net-reconnecting"));
  else write(byId("refusal"), why);
});
