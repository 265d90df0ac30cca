// The coach's words on a throw or a card: in the lesson, the quiz and the review.

import { chip } from "../common/cards.js";
import { el } from "../common/dom.js";
import { withChips } from "../settle/words.js";

/**
 * @typedef {{card: string, notes: string[]}} CardNotes
 *
 * @typedef {object} Choice
 * @property {"throw" | "play"} kind
 * @property {string[]} held
 * @property {string[]} on_count
 * @property {string[]} made
 * @property {string[]} better Empty where the choice was sound
 * @property {number} cost
 * @property {string} words
 * @property {string[]} reasons
 * @property {CardNotes[]} cards
 */

/** @param {string[]} codes */
export const chips = (codes) => el("span", { class: "chips" }, codes.map(chip));

/** @param {string[]} sentences */
const list = (sentences) =>
  el(
    "ul",
    { class: "reasons" },
    sentences.map((words) => el("li", {}, withChips(words))),
  );

/** @param {CardNotes} said */
const notesOn = ({ card, notes }) => [el("p", {}, "With ", chip(card), ":"), list(notes)];

/** @param {Choice} choice */
export function choiceAdvice({ words, reasons, cards }, name = "") {
  return el(
    "div",
    { class: "advice" },
    el("p", { class: "advice-lead" }, name && `${name}: `, withChips(words)),
    reasons.length > 0 && el("p", {}, withChips(reasons.join(" "))),
    cards.length === 1 ? list(cards[0].notes) : cards.map(notesOn),
  );
}

/** @param {{title: string, words: string, choices: CardNotes[]}} maxim */
export function maximAdvice({ title, words, choices }) {
  return el(
    "details",
    { class: "advice maxim", open: true },
    el("summary", {}, `Rule of thumb: ${title.toLowerCase()}`),
    el("p", {}, withChips(words)),
    choices.map(notesOn),
  );
}
