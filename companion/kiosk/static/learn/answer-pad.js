// A number in one tap.

import { el } from "../common/dom.js";

export function answerPad(most, onAnswer) {
  const button = (_, points) => el("button", { "data-key": `answer-${points}`, onclick: () => onAnswer(points) }, String(points));
  return el("div", { class: "answer-pad", role: "group", "aria-label": "Your answer" }, Array.from({ length: most + 1 }, button));
}
