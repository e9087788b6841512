// What a player can do outside the story, and this browser's settings.

import { button, html, section } from "../dom.js";
import { seat } from "../seat.js";
import { settings } from "../settings.js";
import { playSweep } from "../sound.js";
import { say } from "../words.js";
import { closePage, redrawPage, showPage } from "./dialog.js";
import { savesPage } from "./saves.js";

/** `options` are pairs of a value and its label. */
function drawSetting(name, title, options, { now = settings[name], about, then } = {}) {
  const drawOption = ([value, label]) => {
    const onclick = () => {
      seat.set(name, value);
      then?.();
      redrawPage();
    };
    return html("button", { type: "button", "data-key": `${name}-${value}`, "aria-pressed": String(value === now), onclick }, label);
  };
  return html("fieldset", html("legend", title), html("div.tabs", options.map(drawOption)), about && html("small", about));
}

const onOrOff = () => [[true, say("tui-on")], [false, say("tui-off")]];
const named = (values, nameOf) => values.map((value) => [value, nameOf(value)]);

export function drawSoundSetting() {
  const sample = () => playSweep([{ delay: 0.25, out: 0.5 }]);
  return drawSetting("sound", say("tui-sound"), onOrOff(), { about: say("tui-sound-about"), then: sample });
}

function drawSettings() {
  const themes = named(["amber", "green", "contrast"], (theme) => say("tui-theme-name", { theme }));
  const dice = named(["own", "all"], (value) => say("tui-setting-dice-name", { value }));
  const persons = named(["auto", "second", "third"], (value) => say("tui-setting-person-name", { value }));
  return section(
    say("tui-settings"),
    drawSetting("language", say("tui-language"), Object.entries(seat.languages), { now: seat.update.language }),
    drawSetting("theme", say("tui-theme"), themes),
    drawSoundSetting(),
    drawSetting("animations", say("tui-animations"), onOrOff()),
    !seat.isTable && [drawSetting("dice", say("tui-setting-dice"), dice), drawSetting("person", say("tui-setting-person"), persons)],
  );
}

function drawAction(label, action, argument = "") {
  const act = () => {
    closePage();
    seat.do(action, argument);
  };
  return button(`${action}-${argument}`, act, label);
}

function drawActions() {
  const { view, one_life, standing, players, ending, page } = seat.update;
  const living = ending ? [] : view.crew.filter(({ status }) => status === "up" || status === "down");
  const own = living.filter((mate) => mate.played && mate.seat === seat.update.seat);
  const left = living.filter(({ id }) => page.left.includes(id));
  const again = ([kind, answer]) => drawAction(`${say("tui-ask-again")}: ${answer}`, "ask-again", kind);
  return html(
    "div.actions",
    !one_life && drawAction(say("tui-undo"), "undo"),
    page.may_go_back && button("saves", openSaves, say("tui-checkpoints")),
    Object.entries(standing).map(again),
    (players > 1 || own.length > 1) && own.map(({ id, name }) => drawAction(say("tui-hand-to-ai", { who: name }), "leave", id)),
    left.map(({ id, name }) => drawAction(say("page-come-back", { who: name }), "join", id)),
  );
}

async function openSaves() {
  showPage(await savesPage());
}

export const menuPage = () => ({
  name: "menu",
  title: () => say("tui-key-menu"),
  draw: () => [!seat.isTable && drawActions(), drawSettings()],
});
