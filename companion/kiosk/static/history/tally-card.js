// A tally, burnt into a plank. It needs tally.css and board.css.

import { el } from "../common/dom.js";
import { counted, laneMark, sayDay, sideName, tableHead } from "./words.js";

/**
 * @typedef {{games: number, match_points: number, skunks: number}} Balance
 * @typedef {Balance & {streak: number, longest: number}} Figures
 * @typedef {"tonight" | "year" | "ever"} Period
 * @typedef {object} TallySide `TallySideJson` in `companion/history/tallies.py`
 * @property {string} name
 * @property {string[]} players
 * @property {number} lane
 * @property {number} match
 * @property {("lost" | "won" | "skunk")[]} lately
 * @property {Figures} tonight
 * @property {Figures} year
 * @property {Figures} ever
 * @property {Balance} opening
 * @typedef {{sides: TallySide[], match_to: number | null, last_played: string | null}} Tally
 */

/** @type {Period[]} */
const PERIODS = ["tonight", "year", "ever"];
const HEADINGS = ["Tonight", "This year", "Ever"];
const HOLES = 15;

/** @type {[keyof Figures, string][]} */
const DETAILS = [
  ["match_points", "Match points"],
  ["skunks", "Skunks given"],
  ["longest", "Most wins in a row"],
];

/**
 * The games that each side has won, and who won the last few.
 * @param {Tally} tally
 * @param {{large?: boolean, drawName?: (name: string) => HTMLElement, action?: HTMLElement}} [options]
 * @returns {HTMLElement}
 */
export function tallyCard(tally, { large = false, drawName, action } = {}) {
  const { sides } = tally;
  /** @type {(side: TallySide, period: Period) => HTMLElement} */
  const cell = (side, period) => {
    const isBehind = sides.some((other) => other[period].games > side[period].games);
    return el("td", { class: isBehind && "behind", text: side[period].games });
  };
  const rows = sides.map((side) =>
    el(
      "tr",
      null,
      rowHead(side, drawName),
      PERIODS.map((period) => cell(side, period)),
    ),
  );
  return el(
    "article",
    { class: `plank tally ${large ? "large" : ""}`, "aria-label": sides.map(({ name }) => name).join(" against ") },
    el("table", null, tableHead("Games won", ...HEADINGS), el("tbody", null, rows)),
    sides[0].lately.length > 0 && lanes(sides),
    el("div", { class: "row tally-foot" }, el("p", { class: "small-print" }, news(tally)), action),
  );
}

/** @type {(tally: Tally) => HTMLElement} Match points, skunks and streaks. */
export function tallyDetails({ sides }) {
  const group = (/** @type {[keyof Figures, string]} */ [figure, text]) =>
    el(
      "tbody",
      null,
      el("tr", null, el("th", { scope: "rowgroup", colspan: 1 + PERIODS.length, text })),
      sides.map((side) =>
        el(
          "tr",
          null,
          rowHead(side),
          PERIODS.map((period) => el("td", { text: side[period][figure] })),
        ),
      ),
    );
  return el("table", { class: "tally-details" }, tableHead("Side", ...HEADINGS), DETAILS.map(group));
}

/** @type {(side: TallySide, drawName?: (name: string) => HTMLElement) => HTMLElement} */
const rowHead = (side, drawName) => el("th", { scope: "row" }, laneMark(side.lane), sideName(side.players, drawName));

/** @param {TallySide[]} sides */
function lanes(sides) {
  const played = sides[0].lately.length;
  const won = sides.map(({ name, lately }) => `${name} won ${lately.filter((mark) => mark !== "lost").length}`);
  /** @type {(side: TallySide, game: number) => HTMLElement} */
  const hole = ({ lately, lane }, game) =>
    el("span", { class: `hole ${lately[game] ?? ""}` }, game < played && lately[game] !== "lost" && laneMark(lane));
  return el(
    "div",
    { class: "lanes", role: "img", "aria-label": `Of the last ${counted(played, "game")}, ${won.join(", ")}` },
    sides.map((side) =>
      el(
        "div",
        { class: `lane-${side.lane}` },
        Array.from({ length: HOLES }, (_, game) => hole(side, game)),
      ),
    ),
  );
}

/** @param {Tally} tally */
function news({ sides, match_to: goal, last_played: day }) {
  const streaks = sides.filter(({ ever }) => ever.streak > 1);
  const played = sides[0].lately.length;
  return [
    goal && sides.some(({ match }) => match) && `Match to ${goal}: ${sides.map(({ match }) => match).join("–")}. `,
    streaks.map(({ players, ever }) => [`${ever.streak} in a row for `, sideName(players), ". "]),
    day && `Pegs show the last ${played > 1 ? counted(played, "game") : "game"}, to ${sayDay(day)}. `,
    sides.some(({ lately }) => lately.includes("skunk")) && "A white one is a skunk.",
  ];
}
