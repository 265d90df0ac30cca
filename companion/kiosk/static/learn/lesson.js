// The worked deal: a scene at a time, with the learner giving each score before the pegs move.

import { createBoard } from "../board/board.js";
import { cardRow, cardSlot, light } from "../common/cards.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { noteForTab, tabNote } from "../common/memory.js";
import { get, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { say } from "../common/voice.js";
import { rulingView } from "../settle/verdict.js";
import { ruleLink, spoken, withChips } from "../settle/words.js";
import { chips, choiceAdvice, maximAdvice } from "./advice.js";
import { answerPad } from "./answer-pad.js";
import { followChanges } from "./lock.js";

const board = createBoard(byId("board"));
const { scenes } = await get("/_/learn/lesson");
const progress = tabNote("lesson", { number: 0, answers: [] });
const answers = new Map(progress.answers);
let number = Math.min(progress.number, scenes.length - 1);
let adviceAsked = 0;

const showCards = (codes) => light(byId("centre"), codes?.length ? codes : null);

function draw() {
  noteForTab("lesson", { number, answers: [...answers] });
  const scene = scenes[number];
  const answer = answers.get(number);
  const pegs = answer?.board ?? scene.board;
  board.update(pegs);
  drawTable(scene, pegs);
  fill(
    byId("scene"),
    el("p", { class: "eyebrow" }, `Step ${number + 1} of ${scenes.length}`),
    el("h2", {}, withChips(scene.title)),
    el("p", {}, scene.words, " ", ruleLink(scene.topic)),
    number === scenes.length - 1 && summary(),
  );
  fill(byId("asking"), answer ? result(answer.verdict) : scene.question && [el("h3", { tabindex: -1 }, scene.question), answerPad(scene.most, reply)]);
  drawMoves(!scene.question || Boolean(answer));
  drawAdvice();
}

function drawTable({ hands, crib, starter, centre, count }, { lanes }) {
  const place = (name, label, cards) => el("div", { class: `lesson-${name}` }, el("p", { class: "eyebrow" }, label), cards);
  const row = (cards) => (cards.length > 0 ? cardRow(cards) : el("div", { class: "card-row" }, cardSlot("")));
  const isShow = centre.includes(starter);
  const middle = isShow ? cardRow(centre.slice(0, -1), { starter }) : cardRow(centre);
  byId("table").classList.toggle("showing", isShow);
  fill(
    byId("table"),
    hands.map(({ name, cards }, seat) => place(`hand-${seat}`, `${name}, ${seat ? "dealer" : "pone"}, on ${lanes[seat].front}`, row(cards))),
    place("crib", "South's crib", row(crib)),
    place("starter", "Starter", row(starter && !isShow ? [starter] : [])),
    el("div", { id: "centre", class: "lesson-centre", hidden: centre.length === 0 }, middle, count !== null && el("p", { class: "lesson-count" }, el("span", { class: "eyebrow" }, "Count "), el("span", { class: "numeral" }, String(count)))),
  );
}

function result({ headline, rulings, steps }) {
  const line = ({ words, cards, points }) =>
    el("li", {}, el("button", { onclick: () => showCards(cards) }, el("span", {}, words, " ", points > 0 && chips(cards)), el("span", {}, `+${points}`)));
  return [
    el("div", { role: "status", class: "stack tight" }, rulingView(rulings[0], showCards), el("p", {}, el("strong", {}, headline), " ", steps.length === 1 && steps[0].rule)),
    steps.length > 1 && el("ol", { class: "steps" }, steps.map(line)),
  ];
}

function summary() {
  const right = [...answers.values()].filter(({ verdict }) => verdict.rulings[0].right).length;
  return [
    el("p", {}, el("strong", {}, `You had ${right} of ${answers.size} right.`)),
    el("div", { class: "row" }, el("a", { class: "button primary", href: "/learn/drill" }, "Practise counting"), el("a", { class: "button", href: "/game" }, "Play a game"), el("button", { onclick: startAgain }, "Start again")),
  ];
}

function startAgain() {
  answers.clear();
  number = 0;
  draw();
}

function drawMoves(mayGoOn) {
  const go = (step) => {
    number += step;
    draw();
    byId("table").scrollIntoView({ block: "nearest" });
  };
  fill(
    byId("moves"),
    el("button", { "data-key": "back", disabled: number === 0, onclick: () => go(-1) }, icon("left"), "Back"),
    number < scenes.length - 1 && el("button", { id: "next", class: "primary", "data-key": "next", disabled: !mayGoOn, onclick: () => go(1) }, "Next", icon("right")),
  );
  // A disabled Next cannot keep the keyboard's focus, so the question takes it: on an answer, a second Enter would give it.
  if (!mayGoOn) byId("asking").querySelector("h3").focus({ preventScroll: true });
}

/** Advice names the points that a card makes, so it waits for the answer. */
async function drawAdvice() {
  const asked = ++adviceAsked;
  fill(byId("advice"));
  if (scenes[number].question && !answers.has(number)) return;
  const advice = await get(`/_/learn/lesson/${number}/advice`).catch((error) => ({ withheld: error.message }));
  if (asked !== adviceAsked) return;
  if (advice.withheld) return fill(byId("advice"), el("p", { class: "muted" }, advice.withheld));
  const notes = advice.choices.map((choice) => choiceAdvice(choice, choice.kind === "throw" ? choice.name : ""));
  fill(byId("advice"), notes.length > 0 && [el("h3", { class: "eyebrow" }, "The coach says"), notes], advice.maxim && maximAdvice(advice.maxim));
}

async function reply(points) {
  const scene = number;
  const answer = await attempt(post(`/_/learn/lesson/${scene}`, { points }));
  if (!answer || answers.has(scene)) return;
  answers.set(scene, answer);
  if (scene !== number) return;
  draw();
  showCards(answer.verdict.steps.flatMap(({ cards, points }) => (points ? cards : [])));
  byId("next").focus({ preventScroll: true });
  say(spoken(answer.verdict.steps.map(({ words }) => words).join(", ")), { interrupt: true });
}

draw();
followChanges("/_/learn/locks", drawAdvice);
