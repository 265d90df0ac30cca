// The counting drill: a hand, an answer, and what was missed.

import { cardRow } from "../common/cards.js";
import { byId, el, fill, icon } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { noteForTab, recall, remember, tabNote } from "../common/memory.js";
import { get, post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { bestShow, standardVariant } from "../common/variants.js";
import { readHand } from "../settle/table-reader.js";
import { verdictView } from "../settle/verdict.js";
import { answerPad } from "./answer-pad.js";

const SOURCES = [{ label: "Any hand", value: "any" }, { label: "Big hands", value: "rich" }, { label: "My own cards", value: "table" }];
const KINDS = [{ label: "Hand", value: false }, { label: "Crib", value: true }];

const host = byId("drill");
const { tally, ...left } = tabNote("drill", { tally: { asked: 0, right: 0 } });
let source = recall("drill", "any");
// Each new hand takes a turn, so that a reply that comes late changes nothing.
let turn = 0;

/** Keep what is on the screen, for Back and a reload. */
const note = (dealt, verdict) => noteForTab("drill", { tally, dealt, verdict });

function choose(chosen, { dealt, verdict } = {}) {
  remember("drill", (source = chosen));
  fill(byId("sources"), segmented("Where the hand comes from", SOURCES, source, (other) => choose(other)));
  if (verdict) tell(dealt, verdict);
  else if (dealt) ask(dealt);
  else if (source === "table") offerCamera();
  else deal();
}

function offerCamera() {
  turn += 1;
  note();
  const read = el("button", { class: "primary big", onclick: deal }, icon("camera"), "Read from the table");
  fill(host, el("div", { class: "well stack centred drill-offer" }, el("p", { class: "lead" }, "Deal yourself four cards and a starter, and lay them under the camera."), read));
}

async function deal() {
  const mine = ++turn;
  const dealt = await (source === "table" ? readHand() : attempt(get(`/_/learn/drill${source === "rich" ? "?rich=1" : ""}`)));
  if (dealt && mine === turn) ask({ crib: false, ...dealt });
}

function ask(dealt) {
  const { hand, starter, crib } = dealt;
  note(dealt);
  const question = el("h2", { tabindex: -1 }, "What is this ", el("strong", { class: crib && "is-crib" }, crib ? "crib" : "hand"), " worth?");
  const kind = source === "table" && segmented("Hand or crib", KINDS, crib, (isCrib) => ask({ ...dealt, crib: isCrib }));
  fill(
    host,
    el(
      "div",
      { class: "dispute" },
      el("div", { class: "well stack verdict-stage" }, cardRow(hand, { starter }), kind),
      el("div", { class: "paper stack" }, question, answerPad(bestShow(standardVariant()), (points) => answer(dealt, points))),
    ),
  );
  question.focus({ preventScroll: true });
}

async function answer(dealt, points) {
  const mine = turn;
  const verdict = await attempt(post("/_/settle/show", { ...dealt, claims: [{ points }] }));
  if (!verdict || mine !== turn) return;
  turn += 1;
  tally.asked += 1;
  tally.right += Number(verdict.rulings[0].right);
  showTally();
  tell(dealt, verdict);
}

function showTally() {
  byId("tally").textContent = tally.asked ? `${tally.right} of ${tally.asked} right` : "";
}

function tell(dealt, verdict) {
  note(dealt, verdict);
  const next = el("button", { class: "primary big", onclick: deal }, "Next hand", icon("right"));
  fill(host, verdictView(verdict, { cards: dealt.hand, starter: dealt.starter }, { actions: [next], canSave: false }));
  next.focus({ preventScroll: true });
}

showTally();
choose(source, left);
