// Any card in two taps, or two keys: its rank and its suit, in either order.

import { RANKS, SUITS, cardButton, rankLabel, rankName, suitName } from "./cards.js";
import { deckGrid, typedKey } from "./deck-grid.js";
import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";
import { isRed, suitSign } from "./suits.js";

/** Rank and suit buttons. Call `refresh()` on the result when the cards that are `taken()` have changed. */
export function cardPad({ onPick, taken = () => [] }) {
  const pad = el("div", { class: "card-pad", onkeydown: (event) => pad.type(event) });
  let rank = null;
  let suit = null;

  const isFree = (ranks, suits) => ranks.some((r) => suits.some((s) => !taken().includes(r + s)));
  const rankIsFree = (r) => isFree([r], suit ? [suit] : SUITS);
  const suitIsFree = (s) => isFree(rank ? [rank] : RANKS, [s]);

  function choose(newRank, newSuit) {
    const code = newRank && newSuit ? newRank + newSuit : null;
    [rank, suit] = code ? [null, null] : [newRank, newSuit];
    pad.refresh();
    if (code) onPick(code);
  }

  const rankButton = (r) =>
    el("button", {
      text: rankLabel(r),
      title: rankName(r),
      "aria-pressed": r === rank,
      dataset: { key: `rank-${r}`, rank: r },
      disabled: !rankIsFree(r),
      onclick: () => choose(r === rank ? null : r, suit),
    });

  const suitButton = (s) =>
    el(
      "button",
      {
        class: isRed(s) && "red",
        "aria-pressed": s === suit,
        dataset: { key: `suit-${s}`, suit: s },
        disabled: !suitIsFree(s),
        onclick: () => choose(rank, s === suit ? null : s),
      },
      el("span", { class: "face", "aria-hidden": true }, rank && rankLabel(rank), suitSign(s)),
      suitName(s),
    );

  pad.refresh = () =>
    fill(
      pad,
      el("div", { class: "ranks", role: "group", "aria-label": "Rank" }, RANKS.map(rankButton)),
      el("div", { class: "suits", role: "group", "aria-label": "Suit" }, SUITS.map(suitButton)),
    );

  pad.type = (event) => {
    const key = typedKey(event);
    if (RANKS.includes(key) && rankIsFree(key) && !(suit && event.key === "1")) choose(key, suit);
    else if (SUITS.includes(key) && suitIsFree(key)) choose(rank, key);
    else return;
    event.preventDefault();
  };

  return pad.refresh();
}

/**
 * Ask for one card. Resolves to its code, to the value of one of the `extra` buttons, or to null.
 * The `suggest`ed cards take a single tap, and stand beside the `picture` of what the camera saw.
 * With `oneTap` the whole deck is laid out, so that any card does.
 */
export function pickCard({ title = "Which card?", taken = [], suggest = [], picture = null, extra = [], oneTap = false } = {}) {
  const pick = (value) => box.close(value);
  const pad = (oneTap ? deckGrid : cardPad)({ onPick: pick, taken: () => taken });
  const likely = [
    picture && el("img", { class: "picker-crop", src: picture, alt: "What the camera saw" }),
    ...suggest.filter((code) => !taken.includes(code)).map((code) => cardButton(code, () => pick(code))),
  ].filter(Boolean);
  const body = [likely.length > 0 && el("div", { class: "row picker-likely" }, likely), pad];
  const box = openDialog({ title, body, choices: extra });
  box.element.classList.toggle("wide", oneTap);
  box.element.addEventListener("keydown", pad.type);
  return box.closed;
}
