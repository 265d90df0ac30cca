// Drawing the cards that a template names in `data-cards`.

import { cardRow, light } from "../common/cards.js";
import { fill } from "../common/dom.js";

export function drawExamples(root) {
  for (const host of root.querySelectorAll("[data-cards]")) {
    const { cards, lit, counts, starter } = host.dataset;
    const codes = cards.split(" ");
    const row = starter === undefined ? cardRow(codes) : cardRow(codes.slice(0, -1), { starter: codes[codes.length - 1] });
    counts?.split(" ").forEach((count, place) => (row.children[place].dataset.count = count));
    if (lit) light(row, lit.split(" "));
    fill(host, row);
  }
}
