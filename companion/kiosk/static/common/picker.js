// The card picker. Any card takes two taps, or two keys: its rank and its suit, in either order.

import { cardButton, RANKS, rankLabel, rankName, SUITS, suitName } from "./cards.js";
import { openDialog } from "./dialog.js";
import { el, fill, icon } from "./dom.js";
import { isRed, suitSign } from "./suits.js";

/**
 * @typedef {object} PadOptions
 * @property {(code: string) => unknown} onPick
 * @property {() => string[]} [taken] Cards, or ranks alone, that cannot be picked again
 * @property {boolean} [ranksOnly] One tap picks a rank, and the code is that letter alone
 * @property {() => unknown} [onBack] Adds a key that takes the last card back
 *
 * @typedef {HTMLElement & {refresh: () => void, type: (event: KeyboardEvent) => void}} Pad
 */

/**
 * Call `refresh()` on the result when the cards that are `taken()` have changed, and `type(event)` to pass it a key.
 * @param {PadOptions} options
 * @returns {Pad}
 */
export function cardPad({ onPick, taken = () => [], ranksOnly = false, onBack }) {
  let rank = "";
  let suit = "";

  /** @type {(r: string, s: string) => boolean} */
  const isFree = (r, s) => !taken().includes(r + s) && taken().filter((code) => code[0] === r).length < SUITS.length;
  /** @param {string} r */
  const rankIsFree = (r) => (suit ? [suit] : SUITS).some((/** @type {string} */ s) => isFree(r, s));
  /** @param {string} s */
  const suitIsFree = (s) => (rank ? [rank] : RANKS).some((/** @type {string} */ r) => isFree(r, s));

  /** @type {(newRank: string, newSuit: string) => void} */
  function choose(newRank, newSuit) {
    const isWhole = newRank && (newSuit || ranksOnly);
    [rank, suit] = isWhole ? ["", ""] : [newRank, newSuit];
    if (isWhole) onPick(newRank + newSuit);
    refresh();
  }

  /** @type {HTMLButtonElement[]} */
  const rankKeys = RANKS.map((/** @type {string} */ r) =>
    el("button", {
      text: rankLabel(r),
      title: rankName(r),
      dataset: { key: `rank-${r}`, rank: r },
      onclick: () => choose(r === rank ? "" : r, suit),
    }),
  );
  /** @type {HTMLButtonElement[]} */
  const suitKeys = SUITS.map((/** @type {string} */ s) =>
    el("button", {
      class: isRed(s) && "red",
      "aria-label": suitName(s),
      dataset: { key: `suit-${s}`, suit: s },
      onclick: () => choose(rank, s === suit ? "" : s),
    }),
  );

  function refresh() {
    rankKeys.forEach((key, place) => {
      key.disabled = !rankIsFree(RANKS[place]);
      if (!ranksOnly) key.setAttribute("aria-pressed", String(RANKS[place] === rank));
    });
    suitKeys.forEach((key, place) => {
      key.disabled = !suitIsFree(SUITS[place]);
      key.setAttribute("aria-pressed", String(SUITS[place] === suit));
      fill(key, rank && rankLabel(rank), suitSign(SUITS[place]));
    });
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.defaultPrevented) return;
    const key = { 1: "A", 0: "T" }[event.key] ?? event.key.toUpperCase();
    // A 1 may be the start of a 10, so it never ends a card.
    const mayBeTen = event.key === "1" && (suit || ranksOnly);
    if (RANKS.includes(key) && rankIsFree(key) && !mayBeTen) choose(key, suit);
    else if (SUITS.includes(key) && suitIsFree(key) && !ranksOnly) choose(rank, key);
    else if (event.key === "Backspace" && onBack) onBack();
    else return;
    event.preventDefault();
  }

  const back = onBack && el("button", { class: "back", "aria-label": "Take one back", onclick: onBack }, icon("erase"));
  const pad = el(
    "div",
    { class: ranksOnly ? "card-pad ranks-only" : "card-pad", "data-repeats": true, onkeydown: type },
    el("div", { class: "ranks", role: "group", "aria-label": "Rank" }, rankKeys, back),
    !ranksOnly && el("div", { class: "suits", role: "group", "aria-label": "Suit" }, suitKeys),
  );
  refresh();
  return Object.assign(pad, { refresh, type });
}

/**
 * Ask for one card. Resolves to its code, to the value of one of the `extra` buttons, or to null.
 * The `suggest`ed cards take a single tap, and stand beside the `picture` of what the camera saw.
 * @param {{title?: string, taken?: string[], ranksOnly?: boolean, suggest?: string[], picture?: string | null,
 *   extra?: import("./dialog.js").Choice[]}} options
 * @returns {Promise<any>}
 */
export function pickCard({ title = "Which card?", taken = [], ranksOnly, suggest = [], picture, extra } = {}) {
  /** @param {string} code */
  const pick = (code) => box.close(code);
  const pad = cardPad({ onPick: pick, taken: () => taken, ranksOnly });
  const likely = [
    picture && el("img", { class: "picker-crop", src: picture, alt: "What the camera saw" }),
    ...suggest.filter((code) => !taken.includes(code)).map((code) => cardButton(code, () => pick(code))),
  ].filter(Boolean);
  const body = [likely.length > 0 && el("div", { class: "row picker-likely" }, likely), pad];
  const box = openDialog({ title, body, choices: extra });
  box.element.addEventListener("keydown", pad.type);
  return box.closed;
}
