// The question that the server puts when a tap could mean two things: `taps/questions.py`.

import { cardButton, cardRow } from "../common/cards.js";
import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { pickCard } from "../common/picker.js";

/**
 * @typedef {{label: string, body: object, card?: string, pick?: string}} Answer
 * @typedef {{error: string, choices: Answer[], about: string[], starter: string | null}} Question
 */

/**
 * Resolves to the fields that answer it, or to null.
 * @param {Question} question
 * @param {string[]} taken
 * @returns {Promise<object | null>}
 */
export async function askPlayer({ error: title, choices, about, starter }, taken = []) {
  const [cards, words] = [choices.filter(({ card }) => card), choices.filter(({ card }) => !card)];
  const picking = words.find(({ pick }) => pick);
  if (picking?.pick) {
    const card = await pickCard({ title, taken, suggest: cards.map((choice) => choice.card ?? "") });
    return card && { ...picking.body, [picking.pick]: card };
  }
  const buttons = [
    cards.length > 0 &&
      el(
        "div",
        { class: "card-row" },
        cards.map(({ card, body }) => cardButton(card, () => box.close(body))),
      ),
    words.map(({ label, body }) => el("button", { text: label, onclick: () => box.close(body) })),
    choices.length === 1 && el("button", { class: "quiet", text: "Cancel", onclick: () => box.close() }),
  ];
  const shown = (about.length > 0 || starter) && cardRow(about, { starter });
  const box = openDialog({ title, body: el("div", { class: "stack tap-question" }, shown, buttons) });
  return box.closed;
}
