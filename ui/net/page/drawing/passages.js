// Where rooms go on the deck plan, and the lines between them.

export const ROOM = { width: 108, height: 58 };
export const CELL = { width: 140, height: 88 };
const DECK_HEADING = 22;
const MARGIN = 8; // for a detour round the outside
const LANES = [0, 7, -7]; // across the gap between rooms, so that detours do not hide each other

const least = (values) => Math.min(...values);

/** Decks lie one under another. Gives the middle of each room, the top of each deck, and the size of it all. */
export function layOut(zones) {
  const numbers = [...new Set(zones.map(({ deck }) => deck))].sort((one, other) => one - other);
  const [rooms, decks, left] = [new Map(), [], least(zones.map(({ x }) => x))];
  let [width, height] = [0, 0];
  for (const deck of numbers) {
    const level = zones.filter((zone) => zone.deck === deck);
    if (numbers.length > 1) decks.push({ deck, top: height });
    const [top, firstRow] = [height + (numbers.length > 1 ? DECK_HEADING : 0), least(level.map(({ y }) => y))];
    for (const zone of level) {
      const [x, y] = [MARGIN + (zone.x - left + 0.5) * CELL.width, top + (zone.y - firstRow + 0.5) * CELL.height];
      rooms.set(zone.id, { zone, x, y });
      [width, height] = [Math.max(width, x + CELL.width / 2), Math.max(height, y + CELL.height / 2)];
    }
  }
  return { rooms, decks, width: width + MARGIN, height: height + MARGIN };
}

function crossesRoom(from, to, rooms) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 10);
  const points = Array.from({ length: steps }, (_, step) => along(from, to, step / steps));
  const covers = (room, { x, y }) => Math.abs(room.x - x) < ROOM.width / 2 + 4 && Math.abs(room.y - y) < ROOM.height / 2 + 4;
  return rooms.some((room) => room !== from && room !== to && points.some((point) => covers(room, point)));
}

const along = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

/** Straight if no room is in the way, and otherwise along the gaps between rooms. `door` is a point on it. */
export function passage(from, to, rooms, index) {
  const adjacent = Math.abs(from.zone.x - to.zone.x) + Math.abs(from.zone.y - to.zone.y) === 1;
  if (adjacent || !crossesRoom(from, to, rooms)) return { points: [from, to], door: along(from, to, 0.5) };
  const lane = LANES[index % LANES.length];
  const [east, south] = [Math.sign(to.x - from.x), Math.sign(to.y - from.y)];
  const y = from.y + ((south || 1) * CELL.height) / 2 + lane;
  const x = to.x - ((east || 1) * CELL.width) / 2 + lane;
  const [exit, entry] = [from.x - (east ? -east : 1) * 30, to.y - south * 16]; // off centre, clear of the doors there
  const ending = south ? [{ x, y }, { x, y: entry }, { x: to.x, y: entry }] : [{ x: to.x - east * 30, y }, { x: to.x - east * 30, y: to.y }];
  return { points: [{ x: exit, y: from.y }, { x: exit, y }, ...ending], door: along({ x: exit, y }, ending[0], 0.3) };
}
