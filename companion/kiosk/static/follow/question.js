// One question of the referee's, with what the camera saw and answers that take a tap.

import { cardButton } from "../common/cards.js";
import { el } from "../common/dom.js";
import { pickCard } from "../common/picker.js";

export function questionPanel(question, answer) {
  const { text, pressing, crop, choices, enter } = question;
  const choose = ({ value }) => answer(question, { choice: value });
  const cards = choices.filter((choice) => choice.card);
  const words = choices.filter((choice) => !choice.card);
  const enterLabel = enter > 1 ? "Enter it" : cards.length > 0 ? "Another card" : "Enter the card";
  return el(
    "div",
    { class: `question stack ${pressing ? "paper pressing" : "well"}`, role: "group", "aria-label": "A question" },
    el("p", { class: "asks", text }),
    !pressing && el("p", { class: "muted", text: "Play on: I may yet see it, in the play or the show." }),
    (crop || cards.length > 0) &&
      el(
        "div",
        { class: "row evidence" },
        crop && el("img", { src: crop, alt: "What the camera saw" }),
        cards.map((choice) => cardButton(choice.card, () => choose(choice))),
      ),
    el(
      "div",
      { class: "row" },
      enter > 0 && el("button", { text: enterLabel, onclick: () => enterCards(question, answer) }),
      words.map((choice) => el("button", { text: choice.label, onclick: () => choose(choice) })),
    ),
  );
}

async function enterCards(question, answer) {
  const cards = [];
  while (cards.length < question.enter) {
    const title = question.enter > 1 ? `Card ${cards.length + 1} of ${question.enter}` : "Which card?";
    const card = await pickCard({ title, taken: [...question.taken, ...cards], picture: question.crop, oneTap: true });
    if (!card) return;
    cards.push(card);
  }
  answer(question, { cards });
}
