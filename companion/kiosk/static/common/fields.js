// Fields for forms and dialogs.

import { el } from "./dom.js";

/** @type {(label: string, checked: boolean, onChange: (checked: boolean) => void) => HTMLElement} */
export function tickBox(label, checked, onChange) {
  const box = el("input", { type: "checkbox", checked, onchange: () => onChange(box.checked) });
  return el("label", { class: "check" }, box, label);
}

/**
 * Buttons in a row, of which one is down.
 * @template T
 * @param {string} label
 * @param {{label: string, value: T}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 * @returns {HTMLElement}
 */
export function segmented(label, choices, chosen, onChoose) {
  /** @type {HTMLElement[]} */
  const buttons = choices.map(({ label: text, value }, place) => {
    const onclick = () => {
      for (const other of buttons) other.setAttribute("aria-pressed", String(other === buttons[place]));
      onChoose(value);
    };
    return el("button", { text, "aria-pressed": value === chosen, dataset: { key: text }, onclick });
  });
  return el("div", { class: "segmented", role: "group", "aria-label": label }, buttons);
}

/**
 * A list that drops down.
 * @template T
 * @param {string} label
 * @param {{label: string, value: T}[]} choices
 * @param {T} chosen
 * @param {(value: T) => void} onChoose
 * @returns {HTMLElement}
 */
export function dropDown(label, choices, chosen, onChoose) {
  const list = el(
    "select",
    { onchange: () => onChoose(choices[list.selectedIndex].value) },
    choices.map(({ label: text, value }) => el("option", { text, selected: value === chosen })),
  );
  return el("label", { class: "field" }, label, list);
}
