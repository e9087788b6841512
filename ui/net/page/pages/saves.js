// A lone player's named saves. Loading and restarting keep the position that they leave, so neither asks twice.

import { button, html } from "../dom.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { closePage } from "./dialog.js";
import { textForm } from "./forms.js";

function act(action, argument = "") {
  closePage();
  return seat.do(action, argument);
}

export async function savesPage() {
  const { page } = await seat.query("checkpoints");
  const drawSave = ([name, label]) => button(`load-${name}`, () => act("load", name), say("tui-load", { save: label }));
  const parts = [
    html("p", say("tui-save-as-about")),
    textForm(say("tui-save-name"), say("tui-save"), { maxlength: 60 }, (name) => act("save", name)),
    html("div.actions", Object.entries(page?.saves ?? {}).map(drawSave), button("restart", () => act("restart"), say("tui-restart"))),
  ];
  return { name: "saves", title: () => say("tui-checkpoints"), draw: () => parts };
}
