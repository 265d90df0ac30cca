// A dialog of large buttons, each with a line that says what it does.

import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";

/** @typedef {[label: string, help: string, does: string | (() => unknown)]} Item It leads to an address, or runs. */

/** @type {(title: string, items: (Item | false)[], foot?: HTMLElement) => Promise<void>} */
export async function openChoices(title, items, foot) {
  /** @param {Item} item */
  function button([label, help, does]) {
    const words = [el("b", { text: label }), el("span", { text: help })];
    if (typeof does === "string") return el("a", { class: "button choice", href: does }, words);
    return el("button", { class: "choice", onclick: () => box.close(does) }, words);
  }
  const buttons = items.filter((item) => item !== false).map(button);
  const box = openDialog({ title, wide: true, body: [el("div", { class: "choices" }, buttons), foot] });
  await (await box.closed)?.();
}
