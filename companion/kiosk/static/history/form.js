// A dialog that holds a form, and stays open with the reason if the kiosk refuses it.

import { openDialog } from "../common/dialog.js";
import { el } from "../common/dom.js";

/**
 * Resolves to what `send` gave, or to null if the dialog was closed.
 * @param {{title: string, fields: any, button: string, send: () => Promise<any>}} form
 * @returns {Promise<any>}
 */
export function askForm({ title, fields, button, send }) {
  const refusal = el("p", { class: "notice", role: "alert", hidden: true });
  const submit = el("button", { type: "submit", class: "primary big", text: button });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      box.close(await send());
    } catch (error) {
      refusal.textContent = /** @type {Error} */ (error).message;
      refusal.hidden = false;
      refusal.scrollIntoView({ block: "nearest" });
    }
    submit.disabled = false;
  }

  const box = openDialog({
    title,
    body: el("form", { class: "stack history-form", onsubmit }, fields, refusal, submit),
  });
  return box.closed;
}

/** @type {(label: any, properties: object) => HTMLLabelElement & {control: HTMLInputElement}} */
export const inputField = (label, properties) =>
  el("label", { class: "field" }, el("span", null, label), el("input", properties));

/** @type {(label: any, properties: object) => ReturnType<typeof inputField>} */
export const countField = (label, properties) =>
  inputField(label, { type: "number", inputmode: "numeric", min: 0, step: 1, ...properties });
