// Asking what a player threw in a deal that is over, and what they kept if it was never shown.

import { cardRow, cardSlot, light } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { el, fill } from "../common/dom.js";
import { cardPad } from "../common/picker.js";

/**
 * @typedef {import("./review.js").Review} Review
 * @typedef {import("./review.js").Deal} Deal
 */

/**
 * @param {Review} review
 * @param {Deal} deal
 * @param {number} seat
 * @returns {Promise<{cards: string[], kept: string[]} | null>} Null if the player thinks better of it
 */
export async function askForThrow(review, deal, seat) {
  const { seen, kept: told, thrown } = deal.hands[seat];
  const name = review.players[seat];
  const elsewhere = [deal.starter ?? [], deal.hands.flatMap(({ kept }, other) => (other === seat ? [] : kept))].flat();
  let kept = seen;
  if (seen.length < review.hand_size) {
    const known = [...seen, ...told.filter((code) => !seen.includes(code))];
    kept = await fromTheDeck(`What did ${name} keep?`, review.hand_size, known, [...elsewhere, ...deal.crib]);
    if (!kept) return null;
  }
  const title = `What did ${name} throw?`;
  const cards = await (deal.crib.length === review.crib_size
    ? fromTheCrib(title, review.throw_size, deal.crib)
    : fromTheDeck(title, review.throw_size, thrown, [...elsewhere, ...kept]));
  return cards && { cards, kept };
}

/** @type {(title: string, size: number, crib: string[]) => Promise<any>} */
function fromTheCrib(title, size, crib) {
  /** @type {string[]} */
  let picked = [];
  const row = cardRow(crib, {
    /** @param {string} code */
    onPick(code) {
      picked = picked.includes(code) ? picked.filter((other) => other !== code) : [...picked, code];
      light(row, picked.length > 0 ? picked : null);
      if (picked.length === size) box.close(picked);
    },
  });
  const box = openDialog({
    title,
    body: [el("p", {}, `Tap ${size === 1 ? "the card" : "the two cards"} in the crib.`), row],
  });
  return box.closed;
}

/** @type {(title: string, size: number, known: string[], taken: string[]) => Promise<any>} */
function fromTheDeck(title, size, known, taken) {
  const cards = el("div", { class: "stack told-cards" });
  let chosen = known.filter((code) => !taken.includes(code));
  const pad = cardPad({
    onPick: (code) => draw([...chosen, code].slice(0, size)),
    onBack: () => draw(chosen.slice(0, -1)),
    taken: () => [...taken, ...chosen],
  });
  const done = el("button", { class: "primary", onclick: () => box.close(chosen) }, "Done");

  /** @param {string[]} codes */
  function draw(codes) {
    chosen = codes;
    const row = cardRow(chosen);
    for (let place = chosen.length; place < size; place++) row.append(cardSlot(""));
    fill(cards, row);
    done.disabled = chosen.length < size;
    pad.refresh();
  }

  draw(chosen);
  const box = openDialog({ title, body: [cards, pad, el("div", { class: "row dialog-choices" }, done)] });
  box.element.addEventListener("keydown", pad.type);
  return box.closed;
}
