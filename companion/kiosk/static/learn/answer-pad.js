// A number in one tap.

import { el } from "../common/dom.js";

export function answerPad(most, onAnswer) {
  // The second click of a slow double click was meant for whatever stood here before.
  const button = (_, points) => el("button", { "data-key": `answer-${points}`, onclick: ({ detail }) => detail > 1 || onAnswer(points) }, String(points));
  return el("div", { class: "answer-pad", role: "group", "aria-label": "Your answer" }, Array.from({ length: most + 1 }, button));
}
