// The tracker's sound, as in ui/tui/sound.py: a tick, and a note for each blip as the beam passes it.

import { settings } from "./settings.js";

const TICK = { pitch: 180, seconds: 0.06 };
const [NEAREST_PITCH, FARTHEST_PITCH, NOTE_SECONDS, VOLUME] = [1320, 660, 0.28, 0.25];
let context;

/** A browser allows sound only after a touch or a key. */
function wake() {
  if (settings.sound) (context ??= new AudioContext()).resume();
}
for (const type of ["click", "keydown"]) addEventListener(type, wake);

function play({ pitch, seconds }, delay) {
  const start = context.currentTime + delay;
  const [tone, gain] = [new OscillatorNode(context, { frequency: pitch }), new GainNode(context)];
  gain.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 100, start + seconds);
  tone.connect(gain).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Each blip has `delay` in seconds, and `out` from 0 (here) to 1 (at the limit of the range). */
export function playSweep(blips) {
  if (!settings.sound) return;
  wake();
  if (!navigator.userActivation?.hasBeenActive && context.state !== "running") return; // it would be heard late
  play(TICK, 0);
  for (const { delay, out } of blips) {
    play({ pitch: NEAREST_PITCH + out * (FARTHEST_PITCH - NEAREST_PITCH), seconds: NOTE_SECONDS }, delay);
  }
}
