// The story. The choices follow it in the same scroll, so new text is read from its start before they are reached.

import { byId } from "../dom.js";
import { drawLine } from "../drawing/line.js";
import { fetchEarlier, hasEarlier } from "../log.js";
import { seat } from "../seat.js";
import { say } from "../words.js";

const [scroller, story, question, earlier, readOn] = ["scroller", "story", "question", "earlier", "read-on"].map(byId);
const PEEK = 56; // how much of the question, in pixels, shows that it is there
let acted = false;

function drawRead(line) {
  const element = drawLine(line);
  element.classList.add("read");
  return element;
}

function hasMoreToRead() {
  const { top, height } = question.getBoundingClientRect();
  return top + Math.min(PEEK, height / 2) > scroller.getBoundingClientRect().bottom;
}

function offerReadOn() {
  const { ask, players } = seat.update;
  const othersWait = ask !== null && ask.kind !== "following" && players > 1; // a follower need not answer
  readOn.hidden = seat.isTable || !hasMoreToRead();
  readOn.classList.toggle("asked", othersWait);
  readOn.textContent = othersWait ? say("page-your-go") : say("page-read-on");
}

export function showStory({ restarted, older, news }) {
  const isReading = !readOn.hidden && !acted && !restarted; // another player's move must not take their place away
  if (restarted) story.replaceChildren();
  if (older.length) for (const line of story.querySelectorAll(".line:not(.read)")) line.classList.add("read");
  const [read, unread] = [older.map(drawRead), news.map((line) => drawLine(line))];
  story.append(...read, ...unread);
  earlier.hidden = !hasEarlier();
  const start = older.at(-1)?.kind === "echo" ? read.at(-1) : unread[0];
  if (seat.isTable || (!start && (restarted || acted))) scroller.scrollTop = scroller.scrollHeight;
  else if (start && !isReading) scroller.scrollTop = start.offsetTop - 8;
  offerReadOn();
}

seat.on("busy", (busy) => (acted = busy));
scroller.addEventListener("scroll", offerReadOn, { passive: true });
addEventListener("resize", () => seat.update && offerReadOn());

export function turnPage() {
  if (!readOn.hidden) scroller.scrollBy(0, scroller.clientHeight * 0.85);
}

readOn.addEventListener("click", () => {
  turnPage();
  scroller.focus();
});

earlier.addEventListener("click", async () => {
  const lines = await fetchEarlier();
  const below = scroller.scrollHeight - scroller.scrollTop;
  story.prepend(...lines.map(drawRead));
  if (!hasEarlier()) scroller.focus();
  earlier.hidden = !hasEarlier();
  scroller.scrollTop = scroller.scrollHeight - below;
});
