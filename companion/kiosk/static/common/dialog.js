// Modal dialogs. Escape, the close button and a tap outside all answer null.

import { el, icon } from "./dom.js";

let opened = 0;

/** Show a dialog. `closed` resolves to the value given to `close`, or to that of the chosen button. */
export function openDialog({ title, body = null, choices = [] }) {
  const titleId = `dialog-title-${++opened}`;
  const { promise: closed, resolve } = deferred();

  function close(value = null) {
    element.close();
    // Toasts raised meanwhile live inside the dialog, and outlast it.
    document.body.append(...element.querySelectorAll(".toasts"));
    element.remove();
    resolve(value);
  }

  const buttons = choices.map(({ label, value, kind }) =>
    el("button", { class: kind, autofocus: kind === "primary", onclick: () => close(value) }, label),
  );
  const element = el(
    "dialog",
    { "aria-labelledby": titleId, onclose: () => close(), onmousedown: (event) => isOutside(event, element) && close() },
    el(
      "div",
      { class: "stack" },
      el(
        "div",
        { class: "dialog-head" },
        el("h2", { id: titleId }, title),
        el("button", { class: "quiet", "aria-label": "Close", onclick: () => close() }, icon("close")),
      ),
      typeof body === "string" ? el("p", { text: body }) : body,
      buttons.length > 0 && el("div", { class: "row dialog-choices" }, buttons),
    ),
  );
  document.body.append(element);
  element.showModal();
  return { element, close, closed };
}

export const dialog = (options) => openDialog(options).closed;

export async function confirm(title, text, yesLabel = "Yes") {
  const choices = [{ label: "Cancel", value: false }, { label: yesLabel, value: true, kind: "primary" }];
  return Boolean(await dialog({ title, body: text, choices }));
}

function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

function isOutside({ target, clientX: x, clientY: y }, element) {
  const box = element.getBoundingClientRect();
  return target === element && (x < box.left || x > box.right || y < box.top || y > box.bottom);
}
