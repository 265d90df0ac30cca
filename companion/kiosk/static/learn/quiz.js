// Deal me a hand: it asks for a throw, and only then tells.

import { cardRow, light } from "../common/cards.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { noteForTab, tabNote } from "../common/memory.js";
import { get, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { standardVariant } from "../common/variants.js";
import { choiceAdvice } from "./advice.js";
import { whileUnlocked } from "./lock.js";
import { showRanking } from "./ranking.js";

/**
 * @typedef {object} Quiz
 * @property {boolean} late Whether its hands come with a score near the end of a game
 * @property {{cards: string[], own_crib: boolean, scores: number[] | null} | null} question
 * @property {string[]} picked
 * @property {import("./ranking.js").Ranking & {choice: import("./advice.js").Choice} | null} answer
 * @property {number} asked
 * @property {number} sound
 */

const THROWN = standardVariant(2).dealt - standardVariant(2).hand_size;
const KINDS = [
  { label: "For points", value: false },
  { label: "Near the end", value: true },
];

/** @type {Quiz} */
const quiz = tabNote("quiz", { late: false, question: null, picked: [], answer: null, asked: 0, sound: 0 });
// Each request takes a turn, so that a reply that comes late changes nothing.
let turn = 0;

/** @param {Partial<Quiz>} changes */
function set(changes) {
  noteForTab("quiz", Object.assign(quiz, changes));
  draw();
}

async function deal(late = quiz.late) {
  const mine = ++turn;
  const question = await attempt(get(`/_/learn/quiz${late ? "?late=1" : ""}`));
  if (!question || mine !== turn) return;
  set({ late, question, picked: [], answer: null });
  byId("dealt").querySelector("h2").focus();
}

/** @param {string} code A third card takes the place of the first. */
function pick(code) {
  const others = quiz.picked.filter((other) => other !== code);
  set({ picked: quiz.picked.includes(code) ? others : [...others, code].slice(-THROWN) });
}

async function answer() {
  const mine = ++turn;
  const { picked } = quiz;
  const reply = await attempt(post("/_/learn/discard", { ...quiz.question, thrown: picked }));
  if (!reply || mine !== turn) return;
  set({ picked, answer: reply, asked: quiz.asked + 1, sound: quiz.sound + Number(reply.choice.better.length === 0) });
  byId("verdict").scrollIntoView({ block: "nearest" });
}

function draw() {
  const { question, picked, answer: told } = quiz;
  if (!question) return;
  const { cards, own_crib, scores } = question;
  const next = told
    ? el("button", { class: "primary big", "data-key": "go", onclick: () => deal() }, "Next hand", icon("right"))
    : el(
        "button",
        { class: "primary big", "data-key": "go", disabled: picked.length < THROWN, onclick: answer },
        "Throw these two",
      );
  const row = cardRow(cards, { onPick: told ? undefined : pick });
  byId("tally").textContent = quiz.asked ? `${quiz.sound} of ${quiz.asked} right` : "";
  fill(
    byId("dealt"),
    el(
      "h2",
      { class: "centred", tabindex: -1 },
      "It is ",
      el("strong", {}, own_crib ? "your crib" : "their crib"),
      told ? "." : ". Which two do you throw?",
    ),
    scores && el("p", { class: "lead centred" }, `You are on ${scores[0]}, and they are on ${scores[1]}.`),
    row,
    el("div", { class: "row centred" }, next),
  );
  fill(
    byId("verdict"),
    told && [el("h2", {}, told.choice.better.length ? "There was better" : "Well thrown"), choiceAdvice(told.choice)],
  ).hidden = !told;
  if (told) return showRanking(told, picked);
  for (const id of ["ranking", "chosen"]) fill(byId(id)).hidden = true;
  light(row, picked.length > 0 ? picked : null);
  for (const card of row.children) card.setAttribute("aria-pressed", String(picked.includes(card.dataset.card)));
}

whileUnlocked(() => {
  fill(byId("kinds"), segmented("Kind of question", KINDS, quiz.late, deal));
  if (quiz.question) draw();
  else deal();
});
