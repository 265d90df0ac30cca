// How this screen keeps score. The table may change its mind at any moment, and each screen has its own way.

import { recall, remember } from "../common/memory.js";

/** @typedef {"totals" | "ranks" | "cards"} Way */

/** @type {{label: string, value: Way}[]} */
export const WAYS = [
  { label: "We peg and count", value: "totals" },
  { label: "We peg; check our hands", value: "ranks" },
  { label: "We tap in every card", value: "cards" },
];

/** @returns {boolean} */
export const tapsThePlay = () => recall("tap-the-play", false);
/** @returns {boolean} */
export const tapsTheHands = () => recall("tap-the-hands", false);

/** @param {boolean} wanted */
export const setTapsTheHands = (wanted) => remember("tap-the-hands", wanted);

/** @param {boolean} wanted */
export function setTapsThePlay(wanted) {
  remember("tap-the-play", wanted);
  setTapsTheHands(wanted);
}

/** @returns {Way} */
export const chosenWay = () => (tapsThePlay() ? "cards" : tapsTheHands() ? "ranks" : "totals");

/** @param {Way} way */
export function chooseWay(way) {
  setTapsThePlay(way === "cards");
  setTapsTheHands(way !== "totals");
}
