// What a ruling could do to the game on the table. One tap does it, and Undo takes it back.

import { el, icon } from "../common/dom.js";
import { newId, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { say } from "../common/voice.js";

/**
 * @typedef {import("./views.js").Offer} Offer
 * @typedef {import("./views.js").Done} Done
 */

/**
 * `about` is the request that the offer answered. `onEnd` gets what was done, or null if the offer no longer holds.
 * @param {Offer} offer
 * @param {string} kind
 * @param {object} about
 * @param {(done: Done | null) => unknown} onEnd
 */
export function offerView({ game, seen, orders }, kind, about, onEnd) {
  /** @param {number} order */
  async function choose(order) {
    for (const button of panel.querySelectorAll("button")) button.disabled = true;
    const reply = await attempt(
      post(`/_/rulings/${kind}`, { id: newId(), game, seen, order, about }, { resend: true }),
    );
    const { outcome } = orders[order];
    if (reply) say(outcome, { interrupt: true });
    onEnd(reply ? { game, step: reply.step, outcome } : null);
  }
  const rows = orders.map(({ label, when, outcome }, order) =>
    el(
      "div",
      { class: "order" },
      el("p", {}, when && el("strong", { text: `${when}. ` }), outcome),
      el("button", { class: order === 0 && "primary", text: label, onclick: () => choose(order) }),
    ),
  );
  const panel = el("div", { class: "offer paper stack", role: "group", "aria-label": "For the game" }, rows);
  return panel;
}

/** @type {(done: Done, onUndone: () => unknown) => HTMLElement} */
export function doneView({ game, step, outcome }, onUndone) {
  async function undo() {
    if (await attempt(post("/_/game/undo", { id: newId(), game, step }, { resend: true }))) onUndone();
  }
  return el(
    "div",
    { class: "offer paper stack" },
    el("p", { class: "ruled", role: "status", text: `Done. ${outcome}` }),
    el(
      "div",
      { class: "order" },
      el("a", { class: "button primary", href: "/game", text: "Back to the game" }),
      el("button", { class: "quiet", onclick: undo }, icon("undo"), "Undo"),
    ),
  );
}
