// What should I throw? The cards that were dealt, the table's score, and every throw from them.

import { light } from "../common/cards.js";
import { dialogIsOpen } from "../common/dialog.js";
import { byId, el, fill } from "../common/dom.js";
import { segmented, tickBox } from "../common/fields.js";
import { noteForTab, tabNote } from "../common/memory.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { standardVariant } from "../common/variants.js";
import { cardEntry } from "../settle/card-entry.js";
import { numberField } from "../settle/fields.js";
import { whileUnlocked } from "./lock.js";
import { showRanking } from "./ranking.js";

/**
 * @typedef {object} Asked
 * @property {(string | null)[]} places
 * @property {number} players
 * @property {boolean} own_crib
 * @property {boolean} by_score
 * @property {(number | null)[]} scores
 * @property {number} target
 */

const MOST_DEALT = standardVariant(2).dealt;
const TARGETS = [121, 61].map((value) => ({ label: `To ${value}`, value }));
const TABLES = [2, 3, 4].map((value) => ({ label: `${value} players`, value }));

/** @type {Asked} */
const state = tabNote("discard", {
  places: Array(MOST_DEALT).fill(null),
  players: 2,
  own_crib: true,
  by_score: false,
  scores: [null, null],
  target: TARGETS[0].value,
});
let asked = 0;

const dealt = () => state.places.slice(0, standardVariant(state.players).dealt);
const goesByScore = () => state.by_score && state.players === 2;

/** @type {(changes: Partial<Asked>, ...redraw: (() => void)[]) => void} */
function set(changes, ...redraw) {
  noteForTab("discard", Object.assign(state, changes));
  for (const draw of [...redraw, rank]) draw();
}

/** @param {(string | null)[]} cards */
const place = (cards) => set({ places: [...cards, null].slice(0, MOST_DEALT) }, drawCards);

function drawCards() {
  const { row, pad } = cardEntry(dealt(), place);
  fill(byId("dealt"), row, pad);
}

function drawTable() {
  const cribs = [
    { label: standardVariant(state.players).sides[0].length > 1 ? "Our crib" : "My crib", value: true },
    { label: "Their crib", value: false },
  ];
  const scoreFields = ["My score", "Their score"].map((label, whose) => {
    /** @param {number | null} score */
    const onChange = (score) => set({ scores: state.scores.map((old, each) => (each === whose ? score : old)) });
    return numberField(label, state.scores[whose], onChange, { start: state.target - 21, most: state.target - 1 });
  });
  fill(
    byId("table"),
    el(
      "div",
      { class: "row centred" },
      segmented("Whose crib", cribs, state.own_crib, (own_crib) => set({ own_crib })),
      segmented("Players", TABLES, state.players, (players) => set({ players }, drawCards, drawTable)),
      el("button", { class: "quiet", "data-key": "clear", onclick: () => place(dealt().map(() => null)) }, "Clear"),
      state.players === 2 && tickBox("Go by the score", state.by_score, (by_score) => set({ by_score }, drawTable)),
    ),
    goesByScore() &&
      el(
        "div",
        { class: "number-fields", "data-repeats": true },
        scoreFields,
        segmented("Game", TARGETS, state.target, (target) => set({ target }, drawTable)),
      ),
  );
}

async function rank() {
  const mine = ++asked;
  const { players, own_crib, target } = state;
  const [cards, scores] = [dealt(), goesByScore() ? state.scores : null];
  if (cards.includes(null)) return wait(`Tap in the ${cards.length} cards that you were dealt, to rank every throw.`);
  if (scores?.includes(null)) return wait("Give both scores, to rank every throw by its chance of winning.");
  try {
    const ranking = await post("/_/learn/discard", { cards, players, own_crib, scores, target });
    if (mine === asked) showRanking(ranking);
  } catch (error) {
    if (mine === asked) wait(/** @type {Error} */ (error).message);
  }
}

/** @param {string} words */
function wait(words) {
  light(byId("dealt"), null);
  fill(byId("chosen")).hidden = true;
  fill(byId("ranking"), el("h2", {}, "Every throw"), el("p", { role: "status" }, words));
}

byId("typed").addEventListener("submit", async (/** @type {Event} */ event) => {
  event.preventDefault();
  const typed = await attempt(post("/_/learn/typed", { text: byId("typed").elements.text.value }));
  if (!typed) return;
  const players = typed.players === 2 ? 2 : Math.max(state.players, typed.players);
  set({ players, places: [...typed.cards, null].slice(0, MOST_DEALT) }, drawCards, drawTable);
});

document.addEventListener("keydown", (event) => {
  if (!dialogIsOpen() && !(event.target instanceof HTMLInputElement)) {
    byId("dealt").querySelector(".card-pad")?.type(event);
  }
});

whileUnlocked(() => set({}, drawCards, drawTable));
