// Scoring lines and the totals of a deal, for the game's screens and the score sheet.

import { chip } from "../common/cards.js";
import { el } from "../common/dom.js";

/** @param {number} points */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/** @param {number} side */
export const pegMark = (side) => el("span", { class: `peg-mark lane-${side}`, "aria-hidden": true });

/** @param {import("./views.js").Code} code */
export const chipOf = (code) =>
  code ? chip(code) : el("span", { class: "chip", role: "img", "aria-label": "an unknown card", text: "?" });

/** @param {import("./views.js").Line} line */
const isShow = ({ part }) => part === "hand" || part === "crib";

/** @param {import("./views.js").Line} line */
export const isBareTotal = (line) => isShow(line) && line.cards.length === 0;

/** @type {(gameId: string, line: import("./views.js").Line) => string} Its replay; or where a total can be checked. */
export const lineAddress = (gameId, line) =>
  isBareTotal(line) ? `/settle?game=${gameId}&line=${line.id}` : `/replay/${gameId}/${line.id}`;

/**
 * A scoring line, as a link.
 * @param {string} gameId
 * @param {import("./views.js").Line} line
 * @param {HTMLElement[]} more
 */
export function lineLink(gameId, line, ...more) {
  const what = isShow(line) ? `’s ${line.part}` : "";
  const who = el("b", null, el("bdi", { text: line.name }), what);
  return el(
    "a",
    { class: "line", href: lineAddress(gameId, line), dataset: { key: line.id } },
    el("span", { class: "line-points", text: signed(line.points) }),
    el(
      "span",
      { class: "line-reason" },
      el("span", { class: "line-who" }, pegMark(line.side), who, line.cards.map(chipOf)),
      el("span", { class: "line-words muted", text: line.words }),
    ),
    isBareTotal(line) && el("span", { class: "line-check", text: "Check this" }),
    more,
  );
}

/**
 * @param {string} gameId
 * @param {import("./views.js").Totals} totals
 */
export function totalsTable(gameId, { number, itemised, can_look_back: canLookBack, rows }) {
  /** @type {("pegging" | "hand" | "crib" | "other" | "total")[]} */
  const parts = ["pegging", "hand", "crib", "other", "total"];
  const shown = parts.filter(
    (part) => part === "total" || (itemised && (part !== "other" || rows.some((row) => row.other))),
  );
  const headings = [`Deal ${number}`, ...shown.map((part) => (part === "pegging" ? "play" : part))];
  /** @param {import("./views.js").TotalsRow} side */
  const row = (side) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, pegMark(side.side), " ", el("bdi", { text: side.name })),
      shown.map((part) => el("td", { text: side[part] ?? "–" })),
    );
  const head = headings.map((text) => el("th", { scope: "col", text }));
  return el(
    "div",
    { class: "totals" },
    el(
      "table",
      { "aria-label": `Totals of deal ${number}` },
      el("thead", null, el("tr", null, head)),
      el("tbody", null, rows.map(row)),
    ),
    canLookBack && el("a", { class: "look-back", href: `/learn/deal/${gameId}/${number}`, text: "Look back" }),
  );
}
