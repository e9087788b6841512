// Speaking to the other players, and what can be done behind their backs. Each form sends a line that could be typed.

import { html, section } from "../dom.js";
import { drawLine } from "../drawing/line.js";
import { drawChoices } from "../panels/question.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { closePage, isShowing, redrawPage } from "./dialog.js";
import { textForm } from "./forms.js";

const EVERYONE = "";
const SPOKEN = ["said-aloud", "whisper-sent"];
const refusal = html("p.refusal", { role: "alert" });
let [listener, conversation, isActing, hasUnread] = [EVERYONE, [], false, false];

export const hasUnreadTalk = () => hasUnread;

const spoken = (lines) => lines.filter(({ kind }) => SPOKEN.includes(kind));

seat.on("update", ({ restarted, older, news }) => {
  conversation = [...(restarted ? [] : conversation), ...spoken([...older, ...news])];
  hasUnread = !isShowing("talk") && !isActing && (hasUnread || spoken(news).length > 0); // whoever acts has read the story
});
seat.on("busy", (busy) => (isActing = busy));
seat.on("answered", ({ message = "" }) => (refusal.textContent = message));

/** A command's message lists the ways to type it. */
const spelling = (ways) => ways.split(",")[0];

function speak(text) {
  const opening = listener === EVERYONE ? spelling(say("chat-aloud")) : `${spelling(say("chat-whisper"))} ${listener}`;
  return seat.command(`${opening} ${text}`);
}

async function takeName(name) {
  const reply = await seat.command(`${spelling(say("chat-name"))} ${name}`);
  if (reply) closePage();
  return reply;
}

function drawListeners(form) {
  const drawListener = ([id, label]) => {
    const onclick = () => {
      listener = id;
      redrawPage();
      form.querySelector("input").focus();
    };
    return html("button", { type: "button", "data-key": `to-${id}`, "aria-pressed": String(id === listener), onclick }, label);
  };
  const others = Object.entries(seat.update.seats).filter(([id]) => id !== seat.update.seat);
  const listeners = [[EVERYONE, say("page-everyone")], ...others].map(drawListener);
  return html("fieldset", html("legend", say("page-listener")), html("div.tabs", listeners));
}

function drawConversation() {
  const attributes = { role: "log", tabindex: 0, "aria-label": say("page-conversation") };
  return html("div.conversation", attributes, html("div", conversation.map((line) => drawLine(line))));
}

function drawDeeds() {
  const { ask } = seat.update;
  const deeds = ask?.choices.filter(({ purpose }) => purpose === "covert") ?? [];
  return deeds.length > 0 && section(say("page-covert"), html("div", { onclick: closePage }, drawChoices(ask, deeds)));
}

/** The forms keep their places among the parts, so another player's move cannot take the keyboard away. */
export function talkPage() {
  const message = textForm(say("page-message"), say("page-send"), { maxlength: 400 }, speak);
  const name = textForm(say("page-your-name"), say("page-send"), { autocomplete: "nickname" }, takeName);
  [hasUnread, refusal.textContent] = [false, ""];
  return {
    name: "talk",
    title: () => say("page-talk"),
    draw: () => [drawConversation(), drawListeners(message), message, refusal, name, drawDeeds()],
  };
}
