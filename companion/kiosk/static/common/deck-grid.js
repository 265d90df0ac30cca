// The whole deck laid out, so that any card takes one tap. Arrow keys move about it, and "5" then "h" picks a card.

import { RANKS, SUITS, cardName, rankLabel } from "./cards.js";
import { el } from "./dom.js";
import { isRed, suitSign } from "./suits.js";

/** The rank or suit letter that a key stands for. A 1 is an ace, until a 0 follows it. */
export function typedKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return null;
  return { 1: "A", 0: "T" }[event.key] ?? event.key.toUpperCase();
}

/** Call `refresh()` on the result when the cards that are `taken()` have changed. */
export function deckGrid({ onPick, taken = () => [] }) {
  let typedRank = null;

  const pick = (code) => taken().includes(code) || onPick(code);
  const button = (rank, suit) =>
    el(
      "button",
      { class: isRed(suit) && "red", "aria-label": cardName(rank + suit), "data-pick": rank + suit, tabindex: -1, onclick: () => pick(rank + suit) },
      rankLabel(rank),
      suitSign(suit),
    );
  const rows = SUITS.map((suit) => el("div", { class: "suit" }, RANKS.map((rank) => button(rank, suit))));
  const grid = el("div", { class: "deck-grid", role: "group", "aria-label": "The deck", onkeydown: (event) => grid.type(event) }, rows);
  const buttons = [...grid.querySelectorAll("button")];
  buttons[0].tabIndex = 0;

  function move(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -RANKS.length, ArrowDown: RANKS.length }[event.key];
    const from = buttons.indexOf(event.target);
    if (!step || from < 0) return false;
    const next = buttons.at((from + step) % buttons.length);
    for (const other of buttons) other.tabIndex = other === next ? 0 : -1;
    next.focus();
    return true;
  }

  grid.refresh = () => {
    for (const each of buttons) {
      each.setAttribute("aria-disabled", String(taken().includes(each.dataset.pick)));
      each.classList.toggle("typed", each.dataset.pick[0] === typedRank);
    }
    return grid;
  };

  grid.type = (event) => {
    const key = typedKey(event);
    if (RANKS.includes(key)) typedRank = key;
    else if (SUITS.includes(key) && typedRank) {
      pick(typedRank + key);
      typedRank = null;
    } else if (key === null || !move(event)) return;
    event.preventDefault();
    grid.refresh();
  };

  return grid.refresh();
}
