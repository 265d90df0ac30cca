// The coach's words on a throw or a card, in the lesson and when looking back.

import { chip } from "../common/cards.js";
import { el } from "../common/dom.js";
import { withChips } from "../settle/words.js";

export const chips = (codes) => el("span", { class: "chips" }, codes.map(chip));
export const signed = (points) => `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(1)}`;
export const figure = (points) => points.toFixed(1).replace("-", "−");

const reasons = (choice) => el("ul", { class: "reasons" }, choice.reasons.map(({ words }) => el("li", {}, withChips(words))));
const option = (choice) => [el("p", {}, "With ", chip(choice.card), ":"), reasons(choice)];

export function playAdvice({ words, made, better, forced }) {
  return el(
    "div",
    { class: "advice" },
    el("p", { class: "advice-lead" }, withChips(words)),
    better ? [better, made].map(option) : !forced && reasons(made),
  );
}

export function maximAdvice({ title, words, choices }) {
  return el(
    "details",
    { class: "advice maxim", open: true },
    el("summary", {}, `Rule of thumb: ${title.toLowerCase()}`),
    el("p", {}, withChips(words)),
    choices.map(option),
  );
}

export function throwAdvice({ words, made, best, good }, name) {
  const line = ({ throw: thrown, hand, total }) =>
    el("li", {}, chips(thrown), ` hand ${figure(hand)}, crib ${signed(total - hand)}, in all `, el("strong", {}, figure(total)));
  return el(
    "div",
    { class: "advice" },
    el("p", { class: "advice-lead" }, name && `${name}: `, withChips(words)),
    el("ul", { class: "reasons" }, !good && line(best), line(made)),
  );
}
