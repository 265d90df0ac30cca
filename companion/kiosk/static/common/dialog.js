// Modal dialogs. Escape, the close button and a tap outside all answer null.
// Safari has `showModal` and `inert` only from 15.4 and 15.5, so the veil and the keyboard's focus are managed here.

import { el, icon } from "./dom.js";

/**
 * @typedef {{label: string, value: any, kind?: string}} Choice A button. Its `kind` is a class, such as "primary".
 * @typedef {{title: string, body?: any, choices?: Choice[], wide?: boolean}} DialogOptions
 * @typedef {{element: HTMLElement, close: (value?: any) => void, closed: Promise<any>}} OpenDialog
 */

const FOCUSABLE = "a[href], summary, :is(button, input, select, textarea):not(:disabled)";

/** @type {OpenDialog[]} The one on top is last. */
const stack = [];
let opened = 0;

export const dialogIsOpen = () => stack.length > 0;

/**
 * Show a dialog. `closed` resolves to the value given to `close`, or to that of the chosen button.
 * @param {DialogOptions} options
 * @returns {OpenDialog}
 */
export function openDialog({ title, body = null, choices = [], wide = false }) {
  const titleId = `dialog-title-${++opened}`;
  const opener = document.activeElement;
  /** @type {(value: any) => void} */
  let resolve;
  const closed = new Promise((settle) => {
    resolve = settle;
  });

  /** @param {any} value */
  function close(value = null) {
    if (!stack.includes(box)) return;
    stack.splice(stack.indexOf(box), 1);
    veil.remove();
    coverThePage();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    resolve(value);
  }

  const buttons = choices.map(({ label, value, kind }) =>
    el("button", { class: kind, autofocus: kind === "primary", onclick: () => close(value) }, label),
  );
  const element = el(
    "dialog",
    { class: wide && "wide", open: true, role: "dialog", "aria-modal": true, "aria-labelledby": titleId, tabindex: -1 },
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
  const outside = el("div", { class: "outside", "data-control": true, onclick: () => close() });
  const veil = el("div", { class: "veil" }, outside, element);
  const box = { element, close, closed };
  stack.push(box);
  document.body.append(veil);
  coverThePage();
  (element.querySelector("[autofocus]") ?? element).focus({ preventScroll: true });
  return box;
}

/** @param {DialogOptions} options */
export const dialog = (options) => openDialog(options).closed;

/**
 * @param {string} title
 * @param {string} text
 */
export async function confirm(title, text, yesLabel = "Yes") {
  const choices = [
    { label: "Cancel", value: false },
    { label: yesLabel, value: true, kind: "primary" },
  ];
  return Boolean(await dialog({ title, body: text, choices }));
}

/** Keep a screen reader, and scrolling, to the dialog on top. */
function coverThePage() {
  const top = stack[stack.length - 1]?.element;
  document.documentElement.classList.toggle("covered", Boolean(top));
  for (const part of document.querySelectorAll("body > :is(.skip, header, main, .veil)")) {
    if (top && !part.contains(top)) part.setAttribute("aria-hidden", "true");
    else part.removeAttribute("aria-hidden");
  }
}

document.addEventListener("keydown", (event) => {
  const top = stack[stack.length - 1];
  if (event.key === "Escape") top?.close();
  if (event.key !== "Tab" || !top) return;
  const stops = /** @type {HTMLElement[]} */ (Array.from(top.element.querySelectorAll(FOCUSABLE))).filter(
    (stop) => stop.offsetParent,
  );
  if (event.shiftKey) stops.reverse();
  const from = /** @type {HTMLElement} */ (document.activeElement);
  if (stops.includes(from) && from !== stops[stops.length - 1]) return;
  event.preventDefault();
  stops[0].focus();
});
