// Where the cards' names go on a picture, so that none covers another.

/** @typedef {[number, number]} Pair */

const STEPS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6];
const GAP = 1.06;

/**
 * For each wanted place, the nearest that is inside the picture and free. All is in the picture's pixels.
 * @param {Pair[]} wanted
 * @param {Pair} room what the largest name takes
 * @param {Pair} picture
 * @returns {Pair[]}
 */
export function placeNames(wanted, [across, down], [width, height]) {
  /** @type {(value: number, room: number, whole: number) => number} */
  const within = (value, room, whole) => Math.min(whole - room / 2, Math.max(room / 2, value));
  const moves = STEPS.flatMap((columns) => STEPS.map((rows) => [(columns * GAP * across) / 2, rows * GAP * down]));
  moves.sort((one, other) => Math.hypot(...one) - Math.hypot(...other));
  /** @type {Pair[]} */
  const placed = [];
  /** @param {Pair} place */
  const isFree = ([x, y]) =>
    placed.every((other) => Math.abs(other[0] - x) >= across || Math.abs(other[1] - y) >= down);
  for (const [x, y] of wanted) {
    /** @type {Pair[]} */
    const places = moves.map(([right, below]) => [within(x + right, across, width), within(y + below, down, height)]);
    placed.push(places.find(isFree) ?? places[0]);
  }
  return placed;
}
