// Fields that can be filled in by taps alone, on a screen with no keyboard.

import { el } from "../common/dom.js";

/** A whole number, or null while it is empty; its buttons then count from `start`. Typing never redraws the form. */
export function numberField(label, value, onChange, { start = 0, most = 999 } = {}) {
  const input = el("input", { type: "number", inputmode: "numeric", min: 0, max: most, step: 1, "aria-label": label, "data-key": label });
  const read = () => (input.value === "" ? null : input.valueAsNumber);
  const nudge = (by) => {
    input.value = Math.min(most, Math.max(0, Math.round(read() ?? start) + by));
    onChange(read());
  };
  input.value = value ?? "";
  input.addEventListener("input", () => onChange(read()));
  return el(
    "div",
    { class: "field number-field" },
    el("span", { "aria-hidden": true }, label),
    el(
      "div",
      {},
      el("button", { "aria-label": `${label}: one less`, onclick: () => nudge(-1) }, "−"),
      input,
      el("button", { "aria-label": `${label}: one more`, onclick: () => nudge(1) }, "+"),
    ),
  );
}
