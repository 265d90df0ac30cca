// The decks page: the shelf, or the lesson that is under way.

import { SUITS, card } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { watch } from "./api.js";
import { drawLesson, isLearning, setUpLesson, turnTo } from "./lesson.js";
import { drawShelf } from "./shelf.js";

let view = null;

function draw() {
  byId("shelf").hidden = isLearning();
  byId("lesson").hidden = !isLearning();
  byId("begin").disabled = !view.can_learn;
  byId("begin").textContent = Object.keys(view.lesson).length > 0 ? "Go on with the lesson" : "Show a deck";
  fill(byId("faults"), view.faults.map((text) => el("p", { class: "notice", text })));
  drawShelf(view);
  drawLesson(view);
}

fill(byId("suit-fan"), ["AS", "KH", "QD", "JC"].map(card));
byId("begin").addEventListener("click", () => {
  turnTo(SUITS[0]);
  byId("steps").firstChild.focus();
});
setUpLesson(draw);
watch((newView) => {
  view = newView;
  draw();
});
