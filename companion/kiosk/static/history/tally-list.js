// Tallies on the history's pages, each with its details and its opening balance a tap away.

import { dialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { askOpening } from "./opening.js";
import { tallyCard, tallyDetails } from "./tally-card.js";
import { playerLink } from "./words.js";

/** @typedef {import("./tally-card.js").Tally} Tally */

/** @type {(tally: Tally) => HTMLElement} With all its details in view. */
export function openTally(tally) {
  const button = el("button", { class: "quiet", text: openingLabel(tally), onclick: () => askOpening(tally) });
  return el(
    "div",
    { class: "stack" },
    tallyCard(tally, { large: true, drawName: playerLink }),
    el("div", { class: "paper stack" }, tallyDetails(tally), el("p", null, button)),
  );
}

/** @type {(tally: Tally) => HTMLElement} */
export function foldedTally(tally) {
  async function unfold() {
    const choices = [{ label: openingLabel(tally), value: true }];
    if (await dialog({ title: "The tally", body: tallyDetails(tally), choices })) askOpening(tally);
  }
  return tallyCard(tally, {
    drawName: playerLink,
    action: el("button", { class: "quiet small", text: "More", onclick: unfold }),
  });
}

/** @param {Tally} tally */
function openingLabel({ sides }) {
  const hasOne = sides.some(({ opening }) => Object.values(opening).some(Boolean));
  return hasOne ? "Change the opening balance" : "Add an opening balance";
}
