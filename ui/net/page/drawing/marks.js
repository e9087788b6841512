// Which sign stands for each thing in a view, and what is known to be in each zone.

import { say } from "../words.js";

const BARRIERS = ["locked", "welded", "sealed", "broken", "barricaded", "unpowered"];
const OUT_OF_USE = ["off", "unpowered", "wrecked"];

export const initial = (name) => ({ sign: "crew", letter: [...name][0]?.toUpperCase() });

export const blipMark = ({ age }) => ({ sign: age ? "old-blip" : "blip", ink: age > 1 ? "quiet" : undefined });

export function doorMark({ kind, state, refused }) {
  if (BARRIERS.includes(state)) return { sign: state };
  if (refused.length) return { sign: "sealed" };
  if (kind === "lift") return { sign: "lift" };
  if (state !== "open" && state !== "shut") return null;
  return { door: { sign: state }, hatch: { sign: `${state}-hatch` } }[kind];
}

export function crewMark(mate, view) {
  return mate.status === "dead" ? { sign: "body" } : mate.id === view.actor ? { sign: "actor" } : initial(mate.name);
}

function contactMark({ status, hostile, in_sight }) {
  if (status === "dead") return { sign: "body" };
  if (!hostile) return { sign: "stranger" };
  return { sign: status === "down" ? "fallen" : in_sight ? "enemy" : "last-seen" };
}

function fixtureMark({ kind, state }) {
  if (OUT_OF_USE.includes(state)) return { sign: "dead-fixture" };
  return { sign: kind === "klaxon" ? "speaker" : kind, ink: state === "active" ? "danger" : undefined };
}

const aged = (text, turns) => `${text} (${say("tui-age", { turns })})`;

/** Marks with their `text`, the most urgent first, since a room cannot show them all. */
export function marksIn(zone, view) {
  const inZone = (things) => things.filter((one) => one.zone === zone.id && one.status !== "gone");
  const crew = inZone(view.crew).map((mate) => ({ ...crewMark(mate, view), text: mate.name }));
  const contacts = inZone(view.contacts);
  const explained = contacts.some((one) => one.in_sight);
  const blips = inZone(view.blips).filter(({ age }) => !age || !(explained || zone.id === view.zone));
  const sounds = explained ? [] : inZone(view.sounds).slice(0, 1);
  const hazards = zone.hazards.length || !zone.air ? zone.hazards : [say("tui-sign", { sign: zone.air })];
  return [
    ...crew.filter(({ sign }) => sign === "actor"),
    ...contacts.map((one) => ({ ...contactMark(one), text: one.in_sight ? one.name : aged(one.name, one.age) })),
    ...hazards.map((text) => ({ sign: zone.air ?? "hazard", text })),
    ...blips.map((one) => ({ ...blipMark(one), text: aged(say("tui-sign", { sign: "blip" }), one.age) })),
    ...sounds.map(({ age }) => ({ sign: "sound", text: aged(say("tui-sign", { sign: "sound" }), age) })),
    ...crew.filter(({ sign }) => sign !== "actor"),
    ...inZone(view.objectives).filter(({ state }) => state === "open").map(({ text }) => ({ sign: "goal", text })),
    ...zone.items.map(({ name }) => ({ sign: "items", text: name })),
    ...zone.fixtures.map((one) => ({ ...fixtureMark(one), text: one.label })),
  ];
}
