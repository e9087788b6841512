// The pages, and the bar and keys that open them.

import { button, byId, fill, html } from "../dom.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { crewPage } from "./crew.js";
import { debriefPage } from "./debrief.js";
import { closePage, showPage, updatePage } from "./dialog.js";
import { helpPage } from "./help.js";
import { journalPage } from "./journal.js";
import { mapPage } from "./map.js";
import { menuPage } from "./menu.js";
import { hasUnreadTalk, talkPage } from "./talk.js";
import { trackerPage } from "./tracker.js";

/** By the command that opens each. */
const TYPED_PAGES = {
  map: mapPage,
  tracker: trackerPage,
  sheet: crewPage,
  status: crewPage,
  inventory: () => crewPage("*"),
  objectives: journalPage,
  journal: journalPage,
  help: helpPage,
  settings: menuPage,
};
const PAGES = { ...TYPED_PAGES, talk: talkPage, debrief: debriefPage };
const KEYS = { F1: "help", F2: "map", F3: "sheet", F4: "journal" };
const TABLE_PAUSE_MS = 12_000; // for the last lines to be read, on a screen that nobody can touch

export const PAGE_COMMANDS = Object.keys(TYPED_PAGES);

export async function openPage(name, at) {
  const page = await PAGES[name](at);
  if (page) showPage(page);
  drawBar();
}

function drawTab(name, label) {
  const tab = button(name, () => openPage(name), label);
  if (name === "talk" && hasUnreadTalk()) tab.append(html("span.unread", { role: "img", "aria-label": say("page-unread") }));
  return tab;
}

function drawBar() {
  const { view, seats } = seat.update;
  const aboard = view.mode !== "port";
  const labels = {
    map: aboard && say("tui-key-map"),
    tracker: aboard && say("tui-key-tracker"),
    sheet: say("tui-key-crew"),
    journal: say("tui-key-journal"),
    talk: !seat.isTable && Object.keys(seats).length > 1 && say("page-talk"),
    help: !seat.isTable && say("tui-key-help"),
    settings: say("tui-key-menu"),
  };
  fill(byId("pages"), Object.entries(labels).map(([name, label]) => label && drawTab(name, label)));
}

export function showPages({ before }) {
  const { ending, page } = seat.update;
  drawBar();
  if (before?.page.has_debrief && !page.has_debrief) closePage();
  if (seat.isTable && ending && !before?.ending) setTimeout(() => openPage("debrief"), TABLE_PAUSE_MS);
  updatePage();
}

addEventListener("keydown", (event) => {
  if (!KEYS[event.key] || byId("game").hidden || event.altKey || event.ctrlKey) return;
  event.preventDefault();
  openPage(KEYS[event.key]);
});
