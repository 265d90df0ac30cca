// The review of a game: its chances, the choices that cost most, its luck, and then each deal.

import { cardRow, light } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { noteForTab, tabNote } from "../common/memory.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { withChips } from "../settle/words.js";
import { chips, choiceAdvice } from "./advice.js";
import { chanceChart } from "./chances.js";
import { followChanges, lockNotice } from "./lock.js";
import { askForThrow } from "./tell-throw.js";

/**
 * @typedef {import("./advice.js").Choice & {deal: number, seat: number, scores: number[], at: number,
 *   hindsight: string | null}} Decision
 *
 * @typedef {object} Deal
 * @property {number} number
 * @property {number} dealer
 * @property {string | null} starter
 * @property {string[]} crib
 * @property {{kept: string[], seen: string[], thrown: string[]}[]} hands
 * @property {Decision[]} decisions
 *
 * @typedef {object} Review
 * @property {string[]} players
 * @property {number[]} sides
 * @property {number[]} scores
 * @property {number | null} winner
 * @property {number} hand_size
 * @property {number} throw_size
 * @property {number} crib_size
 * @property {boolean} judges_throws
 * @property {number | null} computer Its seat, if it played
 * @property {import("./chances.js").Moment[]} series
 * @property {Deal[]} deals
 * @property {{headline: string, words: string[]} | null} luck
 * @property {string[]} unknown
 * @property {string[]} gaps
 */

const COSTLIEST = 3;

const host = byId("review");
const chart = el("div");
const costliest = el("div", { class: "costliest" });
const linked = location.hash.match(/^#deal-(\d+)$/);
/** @type {{whose?: number | null, open: number[]}} */
const shown = tabNote(host.dataset.url, { open: [] });
/** @type {Review | null} */
let review = null;

/** @param {Partial<typeof shown>} changes */
const note = (changes) => noteForTab(host.dataset.url, Object.assign(shown, changes));
/** @param {string} words */
const paragraph = (words) => el("p", {}, withChips(words));

/** @param {Review} game */
function draw(game) {
  const { series, deals, luck, unknown, gaps } = game;
  const hasDecisions = deals.some(({ decisions }) => decisions.length > 0);
  const players = [{ label: "Everyone", value: null }, ...game.players.map((label, value) => ({ label, value }))];
  const whose = segmented("Whose choices", players, shown.whose, (seat) => {
    note({ whose: seat });
    drawCostliest(game);
  });
  fill(
    host,
    el("p", { class: "lead" }, result(game)),
    unknown.length > 0 && el("p", { class: "notice" }, unknown.join(" ")),
    deals.length === 0 && el("p", { class: "notice" }, "No deal is finished, so there is nothing to review yet."),
    series.length > 1 &&
      el(
        "div",
        { class: "overview" },
        el("section", { class: "paper stack tight" }, el("h2", {}, "The chance of winning"), chart),
        luck &&
          el(
            "section",
            { id: "luck", class: "paper stack tight" },
            el("h2", {}, "How much was luck?"),
            el("p", { class: "advice-lead" }, luck.headline),
            luck.words.map((words) => el("p", {}, words)),
          ),
      ),
    hasDecisions && [
      el("div", { class: "row page-head" }, el("h2", {}, "The choices that cost most"), whose),
      costliest,
    ],
    gaps.length > 0 &&
      el(
        "section",
        { id: "gaps", class: "paper stack tight" },
        el("h2", {}, "What was not recorded"),
        gaps.map(paragraph),
        deals.some(({ hands }) => hands.some(({ thrown }) => thrown.length === 0)) &&
          el("p", { class: "muted" }, "If you remember a throw, open its deal below and tap it in."),
      ),
    game.judges_throws &&
      deals.length > 0 && [el("h2", {}, "Deal by deal"), deals.map((deal) => dealPanel(game, deal))],
  );
  drawCostliest(game);
}

/** @param {Review} game */
function result({ players, sides, scores, winner }) {
  const standing = scores.map((score, side) => {
    const name = players.filter((_, seat) => sides[seat] === side).join(" & ");
    return `${name} ${side === winner ? "won with " : ""}${score}`;
  });
  return `${winner === null ? "So far: " : ""}${standing.join(", ")}.`;
}

/** @param {Review} game */
function worstOf(game) {
  return game.deals
    .flatMap(({ decisions }) => decisions)
    .filter(({ seat, better }) => better.length > 0 && (shown.whose === null || seat === shown.whose))
    .sort((first, second) => second.cost - first.cost)
    .slice(0, COSTLIEST);
}

/** @param {Review} game */
function drawCostliest(game) {
  const panels = worstOf(game).map((decision, place) => {
    const heading = `${game.players[decision.seat]}, deal ${decision.deal}`;
    return el(
      "article",
      { class: "paper stack tight" },
      el("h3", {}, el("span", { class: "place" }, String(place + 1)), heading),
      decisionView(game, decision),
    );
  });
  fill(
    costliest,
    panels.length > 0 ? panels : el("p", { class: "paper" }, "Every choice that is known was as good as the coach's."),
  );
  drawChart();
}

function drawChart() {
  if (!review || !chart.isConnected) return;
  const marks = worstOf(review).map(({ at }, place) => ({ at, label: String(place + 1) }));
  fill(chart, chanceChart(review.series, review.players, chart.clientWidth, marks));
}

/** @type {(game: Review, decision: Decision) => HTMLElement[]} */
function decisionView(game, decision) {
  const row = cardRow(decision.held);
  light(row, decision.made);
  return [
    el("p", { class: "muted" }, situation(game, decision)),
    row,
    choiceAdvice(decision),
    decision.hindsight && el("p", { class: "muted" }, withChips(decision.hindsight)),
  ];
}

/** @type {(game: Review, decision: Decision) => unknown[]} */
function situation({ players, sides, deals }, { kind, seat, scores, on_count, made, deal }) {
  const dealer = deals.find(({ number }) => number === deal)?.dealer ?? seat;
  const others = scores.filter((_, side) => side !== sides[seat]);
  const standing = `On ${scores[sides[seat]]} against ${others.join(" and ")}, ${players[seat]} `;
  const crib = sides[dealer] === sides[seat] ? "their own" : `${players[dealer]}'s`;
  if (kind === "throw") return [standing, "threw ", chips(made), ` to ${crib} crib.`];
  return [standing, on_count.length > 0 ? ["laid ", chips(made), " on ", chips(on_count)] : ["led ", chips(made)], "."];
}

/** @type {(game: Review, deal: Deal) => HTMLElement} */
function dealPanel(game, deal) {
  const { number, decisions, hands } = deal;
  const slips = decisions.filter(({ better }) => better.length > 0).length;
  const judged =
    decisions.length > 0
      ? `${decisions.length - slips} of ${decisions.length} choices were sound`
      : "no choice is known";
  const tell = hands.map(({ thrown }, seat) => {
    const name = game.players[seat];
    const properties = { class: thrown.length === 0 && "primary", "data-key": `throw-${number}-${seat}` };
    const words = thrown.length > 0 ? `Change ${name}'s throw` : `What did ${name} throw?`;
    return el("button", { ...properties, onclick: () => tellThrow(game, deal, seat) }, words);
  });
  const panel = el(
    "details",
    { id: `deal-${number}`, class: "paper deal-review", open: shown.open.includes(number) },
    el("summary", {}, `Deal ${number}: `, el("span", { class: "muted" }, judged)),
    el("div", { class: "row" }, tell),
    el(
      "ol",
      { class: "decisions" },
      decisions.map((each) =>
        el("li", { class: `stack tight${each.better.length > 0 ? " slip" : ""}` }, decisionView(game, each)),
      ),
    ),
  );
  panel.addEventListener("toggle", () =>
    note({ open: [...shown.open.filter((other) => other !== number), ...(panel.open ? [number] : [])] }),
  );
  return panel;
}

/** @type {(game: Review, deal: Deal, seat: number) => Promise<void>} */
async function tellThrow(game, deal, seat) {
  const told = await askForThrow(game, deal, seat);
  if (told) attempt(post(`${host.dataset.url}/${deal.number}/throw`, { seat, ...told }));
}

/** @param {Review & {gone?: string, lock?: string}} view */
function show(view) {
  const isFirst = review === null;
  review = view.gone || view.lock ? null : view;
  if (!review) return fill(host, view.lock ? lockNotice(view.lock) : el("p", { class: "notice" }, view.gone));
  if (shown.whose === undefined) note({ whose: review.computer === null ? null : 1 - review.computer });
  draw(review);
  if (isFirst && linked) byId(`deal-${linked[1]}`)?.scrollIntoView();
}

if (linked) note({ open: [...shown.open, Number(linked[1])] });
window.addEventListener("resize", drawChart);
followChanges(host.dataset.url, show);
