// Connects to the game, and hands each update to the panels.

import { byId } from "./dom.js";
import { catchUp } from "./log.js";
import { showPages } from "./pages/index.js";
import { announce } from "./panels/announcer.js";
import { showCommandLine } from "./panels/command-line.js";
import { showInstruments } from "./panels/instruments.js";
import { showNotices } from "./panels/notices.js";
import { showQuestion } from "./panels/question.js";
import { showStatus } from "./panels/status.js";
import { showStory } from "./panels/story.js";
import { seat } from "./seat.js";

function cover(covered) {
  byId("cover").hidden = !covered;
  byId("game").hidden = covered;
}

seat.on("update", (change) => {
  cover(false);
  document.body.classList.toggle("table", seat.isTable);
  document.body.classList.toggle("port", seat.update.view.mode === "port");
  // The story is last, since it scrolls by the room that the others leave it.
  const panels = [showStatus, showInstruments, showQuestion, showNotices, showCommandLine, showPages, showStory];
  for (const show of panels) show(change);
  announce(change);
});

seat.on("refused", (why) => {
  byId("page").close();
  cover(true);
  byId("refusal").textContent = why;
});

addEventListener("hashchange", () => location.reload()); // another link has been pasted in
seat.connect(catchUp);
