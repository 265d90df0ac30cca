// Short messages at the foot of the screen.

import { el } from "./dom.js";

const MOST_AT_ONCE = 3;
const tray = el("div", { class: "toasts", role: "status" });
document.body.append(tray);

/** `kind` may be "error"; `action` is a button, as {label, run}. */
export function toast(text, { kind = "", action = null } = {}) {
  const act = () => {
    note.remove();
    action.run();
  };
  const note = el(
    "div",
    { class: `toast paper ${kind}` },
    el("span", { text }),
    action && el("button", { class: "small", text: action.label, onclick: act }),
  );
  for (const earlier of [...tray.children]) if (earlier.firstChild.textContent === text) earlier.remove();
  tray.append(note);
  if (tray.children.length > MOST_AT_ONCE) tray.firstChild.remove();
  setTimeout(() => note.remove(), (action || kind ? 7000 : 3500) + 50 * text.length);
}

/** The promise's result; or, if it fails, undefined, once the reason is on screen. */
export async function attempt(promise) {
  try {
    return await promise;
  } catch (error) {
    toast(error.message, { kind: "error" });
    return undefined;
  }
}
