// Beside or above the story: the deck plan, the tracker, a fight or a close encounter, and the crew.

import { byId, fill, html } from "../dom.js";
import { PlanWindow } from "../drawing/plan-window.js";
import { planOf } from "../drawing/plan.js";
import { drawReadout, drawScope, freshBlips, placeTrace } from "../drawing/scope.js";
import { openPage } from "../pages/index.js";
import { seat } from "../seat.js";
import { playSweep } from "../sound.js";
import { say } from "../words.js";
import { drawCrew } from "./crew.js";
import { drawDanger } from "./danger.js";

const [plan, tracker] = [new PlanWindow(), byId("tracker")];

// These are short cuts for a finger or a mouse. The keyboard has the same pages in the bar.
byId("plan").append(plan.element);
plan.element.addEventListener("click", ({ target }) => openPage("map", target.closest(".room")?.dataset.key));
tracker.addEventListener("click", () => openPage("tracker"));
byId("crew").addEventListener("click", ({ target }) => openPage("sheet", target.closest("li")?.dataset.id));

export const pointAt = (zone) => plan.pointAt(zone);

const hasPing = (lines) => lines.some((line) => [line, ...line.events].some(({ kind }) => kind === "ping"));

function sweep(view) {
  tracker.classList.remove("sweeping");
  tracker.getAnimations({ subtree: true }); // applies that, so that the animations start again
  tracker.classList.add("sweeping");
  playSweep(freshBlips(view).map((blip) => placeTrace(blip, view)));
}

tracker.addEventListener("animationend", () => {
  if (!tracker.getAnimations({ subtree: true }).some(({ playState }) => playState === "running")) {
    tracker.classList.remove("sweeping");
  }
});

/** On a phone the order of a fight is one row, which starts from whoever is acting. */
function followOrder() {
  const acting = byId("danger").querySelector(".order .now");
  acting?.parentElement.scrollTo(acting.offsetLeft, 0);
}

export function showInstruments({ restarted, news }) {
  const { view } = seat.update;
  const caption = html("h2", say("tui-tracker-range", { range: view.tracker_range }));
  fill(tracker, caption, drawScope(view), drawReadout(view));
  fill(byId("danger"), drawDanger(seat.update));
  followOrder();
  fill(byId("crew"), drawCrew(view));
  plan.show(planOf(view));
  if (!restarted && hasPing(news)) sweep(view);
}
