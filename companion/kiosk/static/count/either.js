// A flush of four scores in a hand and not in the crib. Until someone says which it is, both totals are shown.

import { el } from "../common/dom.js";
import { send } from "./api.js";

/** @typedef {{hand: number, crib: number}} Both */

/** @param {Both} both */
export const sayBoth = ({ hand, crib }) => `${hand} as a hand, or ${crib || "nothing"} in the crib.`;

/** @param {Both} both */
export function drawBoth({ hand, crib }) {
  /** @type {(points: number, words: string, isCrib: boolean) => HTMLElement} */
  const choice = (points, words, isCrib) =>
    el(
      "button",
      { "data-key": words, onclick: () => send("crib", { crib: isCrib }) },
      el("span", { class: "numeral", text: points }),
      " ",
      words,
    );
  return el(
    "div",
    { id: "either", class: "question paper stack" },
    el("h2", { text: "Hand or crib?" }),
    el("div", { class: "either" }, choice(hand, "as a hand", false), choice(crib, "in the crib", true)),
    el("p", { class: "muted", text: "In the crib, a flush needs the starter too." }),
  );
}

/** @type {(both: Both, isCrib: boolean) => string} */
export const otherTotal = ({ hand, crib }, isCrib) =>
  isCrib ? `As a hand it would be ${hand}.` : `In the crib it would be ${crib}.`;
