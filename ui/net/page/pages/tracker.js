// The tracker at full size, with the switch for its sound.

import { html } from "../dom.js";
import { drawReadout, drawScope } from "../drawing/scope.js";
import { seat } from "../seat.js";
import { say } from "../words.js";
import { closePage } from "./dialog.js";
import { drawSoundSetting } from "./menu.js";

function drawSweep() {
  const ping = seat.update.ask?.choices.find(({ id }) => id === "ping");
  const onclick = () => {
    closePage();
    seat.pick([ping.id]);
  };
  return ping && html("button.primary", { type: "button", onclick }, [ping.label, ping.cost].filter(Boolean).join(" · "));
}

export const trackerPage = () => ({
  name: "tracker",
  title: () => say("tui-tracker-range", { range: seat.update.view.tracker_range }),
  draw: () => [drawScope(seat.update.view), html("div", drawReadout(seat.update.view), drawSweep(), drawSoundSetting())],
});
