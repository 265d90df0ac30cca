// Choosing a number of points.

import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";

const MOST_FOR_A_CARD = 15;

/** @type {(first: number, last: number) => number[]} */
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, step) => first + step);

/** All that a card of the play can peg. */
export const CARD_POINTS = range(1, MOST_FOR_A_CARD);

/** @type {(numbers: number[], onPick: (points: number) => unknown) => HTMLElement} */
export function numberPad(numbers, onPick) {
  /** @param {number} number */
  const key = (number) => el("button", { text: number, "data-key": `number-${number}`, onclick: () => onPick(number) });
  const size = numbers.length > MOST_FOR_A_CARD + 1 ? "many" : "few";
  return el("div", { class: `number-pad ${size}`, role: "group", "aria-label": "Points" }, numbers.map(key));
}

/** @type {(title: string, numbers?: number[]) => Promise<number | null>} */
export function askPoints(title, numbers = CARD_POINTS) {
  const box = openDialog({ title, body: numberPad(numbers, (points) => box.close(points)) });
  return box.closed;
}
