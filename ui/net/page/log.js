// Keeps count of which lines of the seat's log the page holds, and fetches those that an update leaves out.

import { seat } from "./seat.js";

let edition, first, end;

const linesBefore = async (place) => (await seat.query("log", String(place))).lines ?? [];

/**
 * `news` are the lines that have not been read. `older` come before them: the seat's own input, or what was played on
 * another screen. With `restarted`, they replace all the lines that the page holds.
 */
export async function catchUp({ log_edition, fresh, lines }) {
  const sameLog = log_edition === edition;
  const fetched = fresh > (sameLog ? end : 0) ? await linesBefore(fresh) : [];
  const start = fresh - fetched.length;
  const restarted = !sameLog || start > end;
  if (restarted) first = end = start;
  const [older, news] = [fetched.slice(end - start), lines.slice(Math.max(0, end - fresh))];
  [edition, end] = [log_edition, Math.max(end, fresh + lines.length)];
  return { restarted, older, news };
}

export const hasEarlier = () => first > 0;

/** Nothing, if the log has been replaced or extended backwards in the meantime. */
export async function fetchEarlier() {
  const asked = { edition, first };
  const lines = await linesBefore(first);
  if (asked.edition !== edition || asked.first !== first) return [];
  first -= lines.length;
  return lines;
}
