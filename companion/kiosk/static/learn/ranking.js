// Every throw from a hand, as a table, and the one that is picked from it in words.

import { light } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { withChips } from "../settle/words.js";
import { chips } from "./advice.js";

/**
 * @typedef {object} Throw
 * @property {string[]} throw
 * @property {string[]} keep
 * @property {number} hand
 * @property {number} total The hand, and the crib for or against
 * @property {number} pegging
 * @property {number | null} win
 * @property {number[]} range
 * @property {{points: number, words: string}[]} best_cuts
 *
 * @typedef {{options: Throw[], unknown: string | null, note: string | null}} Ranking
 */

const NOTE = "Averages over every starter that could be cut, if the other players throw well.";
const PEGGING_NOTE = "Play is how much better the kept cards peg than most.";

/** @param {number} points */
const figure = (points) =>
  points
    .toFixed(1)
    .replace(/^-0\.0$/, "0.0")
    .replace("-", "−");
/** @param {number} points */
const signed = (points) => (points >= 0.05 ? "+" : "") + figure(points);
/** @param {number} chance */
const percent = (chance) => `${(100 * chance).toFixed(1)}%`;
/** @param {Throw} option */
const inAll = ({ total, pegging }) => total + pegging;

/**
 * Fill `#ranking` and `#chosen`, and light the kept cards of `#dealt`.
 * @param {Ranking} ranking
 * @param {string[]} yours The throw to mark as the player's own
 * @param {Throw} chosen
 */
export function showRanking(ranking, yours = [], chosen = ranking.options[0]) {
  const { options, unknown, note } = ranking;
  const toWin = chosen.win !== null;
  const headings = ["Throw", "Hand", "Crib", !unknown && "Play", toWin ? "Wins" : "In all"];

  /** @type {(option: Throw, place: number) => HTMLElement} */
  function row(option, place) {
    const isYours = option.throw.every((code) => yours.includes(code));
    const onclick = () => showRanking(ranking, yours, option);
    const pick = el("button", { "aria-pressed": option === chosen, "data-key": place, onclick }, chips(option.throw));
    if (isYours) pick.append(el("span", { class: "yours" }, "yours"));
    const result = el("strong", {}, option.win === null ? figure(inAll(option)) : percent(option.win));
    const cells = [figure(option.hand), signed(option.total - option.hand), !unknown && signed(option.pegging), result];
    return el(
      "tr",
      { class: option === chosen && "chosen" },
      el("th", { scope: "row" }, pick),
      cells.map((cell) => cell && el("td", {}, cell)),
    );
  }

  const head = headings.map((heading) => heading && el("th", { scope: "col" }, heading));
  fill(
    byId("ranking"),
    el("h2", {}, "Every throw"),
    [unknown, note].map((words) => words && el("p", { class: "notice" }, words)),
    el("table", { class: "throws" }, el("thead", {}, el("tr", {}, head)), el("tbody", {}, options.map(row))),
    el("p", { class: "muted" }, NOTE, " ", !unknown && PEGGING_NOTE),
  ).hidden = false;
  describe(chosen, options[0]);
}

/** @type {(option: Throw, best: Throw) => void} */
function describe(option, best) {
  const behind =
    option.win === null ? `${(inAll(best) - inAll(option)).toFixed(2)} points` : percent(Number(best.win) - option.win);
  const [lowest, highest] = option.range;
  const makes = `, which makes from ${lowest} to ${highest}, and ${figure(option.hand)} on average. The best cuts:`;
  const cuts = option.best_cuts.map(({ points, words }) =>
    el("li", {}, el("strong", {}, String(points)), " with ", withChips(anyOf(words.split(" ")))),
  );
  light(byId("dealt"), option.keep);
  // Of two cards with one rank and no suit, one may be kept and the other thrown.
  for (const code of option.throw)
    byId("dealt").querySelector(`.lit[data-card="${code}"]`)?.classList.replace("lit", "dim");
  fill(
    byId("chosen"),
    el("p", { class: "eyebrow" }, option === best ? "The best throw" : `${behind} behind the best`),
    el("h2", {}, "Throw ", chips(option.throw)),
    el("p", {}, "That keeps ", chips(option.keep), makes),
    el("ul", { class: "reasons" }, cuts),
  ).hidden = false;
}

/** @param {string[]} starters */
const anyOf = (starters) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(starters);
