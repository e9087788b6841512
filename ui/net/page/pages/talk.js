// Speaking to the other players. Each control sends a line that could have been typed.

import { button, html } from "../dom.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { closePage, redrawPage } from "./dialog.js";

const EVERYONE = "";
const [message, name] = [html("input", { maxlength: 400, autocomplete: "off" }), html("input", { autocomplete: "nickname" })];
let listener = EVERYONE;

/** A command's message lists the ways to type it. */
const spelling = (ways) => ways.split(",")[0];

/** What was written is kept if the host refuses it. */
async function send(opening, input) {
  closePage();
  const reply = await seat.command(`${opening} ${input?.value ?? ""}`);
  if (reply && input) input.value = "";
}

function drawForm(label, input, opening) {
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) send(opening(), input);
  };
  return html("form", { onsubmit }, html("label", label, input), html("button", say("page-send")));
}

function drawListener([id, label]) {
  const onclick = () => {
    listener = id;
    redrawPage();
    message.focus();
  };
  return html("button", { type: "button", "data-key": `to-${id}`, "aria-pressed": String(id === listener), onclick }, label);
}

export function talkPage() {
  const verb = () => (listener === EVERYONE ? spelling(say("chat-aloud")) : `${spelling(say("chat-whisper"))} ${listener}`);
  const rest = [
    drawForm(say("page-message"), message, verb),
    html("div.actions", button("covert", () => send(spelling(say("command-covert"))), say("page-covert"))),
    drawForm(say("page-your-name"), name, () => spelling(say("chat-name"))),
  ];
  function draw() {
    const others = Object.entries(seat.update.seats).filter(([id]) => id !== seat.update.seat);
    const listeners = [[EVERYONE, say("page-everyone")], ...others].map(drawListener);
    return [html("fieldset", html("legend", say("page-listener")), html("div.tabs", listeners)), rest];
  }
  return { name: "talk", title: () => say("page-talk"), draw };
}
