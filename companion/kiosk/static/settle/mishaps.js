// Something went wrong: a question or two, and then the usual ruling.

import { byId, el, fill, icon } from "../common/dom.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { doneView, offerView } from "./offer.js";
import { ruleLink } from "./words.js";

/**
 * Each answer is a place in the browser's history, which holds it, so Back and a reload lose nothing.
 * @typedef {{mishap: string, title: string, answers: number[], done?: import("./views.js").Done | null}} Told
 */

const SECOND_HAND =
  "This is the usual ruling, from second-hand accounts of tournament and traditional rules. The choice is the table’s.";

/** @param {Told} told */
function goTo(told) {
  history.pushState(told, "");
  draw();
}

/** @type {(told: Told, done: import("./views.js").Done | null) => void} */
function note(told, done) {
  history.replaceState({ ...told, done }, "");
  draw();
}

/** @type {(told: Told, heard: {text: string, choices: string[]}) => HTMLElement} */
function questionView(told, { text, choices }) {
  const buttons = choices.map((label, answer) =>
    el("button", { text: label, onclick: () => goTo({ ...told, answers: [...told.answers, answer] }) }),
  );
  const kind = choices.every((label) => /^\d+$/.test(label)) ? "choices numbers" : "choices";
  return el("div", { class: "stack" }, el("h2", { tabindex: -1, text }), el("div", { class: kind }, buttons));
}

/** @type {(told: Told, heard: {text: string, offer: import("./views.js").Offer | null}) => unknown} */
function rulingView(told, { text, offer }) {
  const about = { mishap: told.mishap, answers: told.answers };
  return [
    el("h2", { class: "ruled", tabindex: -1, text }),
    offer && offerView(offer, "mishap", about, (done) => note(told, done)),
    el("p", { class: "muted" }, SECOND_HAND, " ", ruleLink(told.mishap)),
  ];
}

/** @param {Told} told */
async function hearing(told) {
  if (told.done) return doneView(told.done, () => note(told, null));
  const heard = await attempt(post("/_/settle/mishap", { mishap: told.mishap, answers: told.answers }));
  return heard && (heard.choices.length > 0 ? questionView(told, heard) : rulingView(told, heard));
}

let drawn = 0;

async function draw() {
  /** @type {Told | null} */
  const told = history.state;
  const turn = ++drawn;
  const view = told && (await hearing(told));
  if (turn !== drawn) return;
  const back = el("button", { class: "quiet", onclick: () => history.back() }, icon("left"), "Back");
  const title = el("p", { class: "eyebrow", text: told?.title });
  byId("mishaps").hidden = Boolean(view);
  fill(byId("hearing"), view && [title, view, !told?.done && el("div", { class: "row" }, back)]);
  byId("hearing").querySelector("h2")?.focus({ preventScroll: true });
}

for (const button of byId("mishaps").querySelectorAll("[data-mishap]")) {
  const { mishap, title } = button.dataset;
  button.addEventListener("click", () => goTo({ mishap, title, answers: [] }));
}
window.addEventListener("popstate", draw);
draw();
