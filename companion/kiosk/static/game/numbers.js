// Choosing a number of points.

import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { bestShow } from "../common/variants.js";

const upTo = (last) => Array.from({ length: last + 1 }, (_, number) => number);

export function numberPad(numbers, onPick) {
  const button = (number) => el("button", { text: number, dataset: { key: `number-${number}` }, onclick: () => onPick(number) });
  return el("div", { class: "number-pad", role: "group", "aria-label": "Points" }, numbers.map(button));
}

export function numberField(label, properties) {
  return el("label", { class: "field" }, label, el("input", { type: "number", inputmode: "numeric", step: 1, required: true, ...properties }));
}

/** Resolves to any number of points, or to null. */
export function askPoints(title, variant) {
  const field = numberField("Another number", { min: 1, max: 121 });
  const submit = (event) => {
    event.preventDefault();
    box.close(field.control.valueAsNumber);
  };
  const other = el("form", { class: "row other-number", onsubmit: submit }, field, el("button", { type: "submit", text: "Peg" }));
  const box = openDialog({ title, body: [numberPad(upTo(bestShow(variant)).slice(1), (points) => box.close(points)), other] });
  return box.closed;
}
