// Scoring lines and the totals of a deal, for the game page and the score sheet.

import { chip } from "../common/cards.js";
import { el } from "../common/dom.js";
import { pegMark } from "./sides.js";

export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
export const unknownChip = () => el("span", { class: "chip", role: "img", "aria-label": "an unknown card", text: "?" });

/** A scoring line, which opens its replay. */
export function lineLink(gameId, line, ...more) {
  const what = ["hand", "crib"].includes(line.part) ? `’s ${line.part}` : "";
  return el(
    "a",
    { class: "line", href: `/replay/${gameId}/${line.id}`, dataset: { key: line.id } },
    el("span", { class: "line-points", text: signed(line.points) }),
    el(
      "span",
      { class: "line-reason" },
      el("span", { class: "line-who" }, pegMark(line.side), el("b", null, el("bdi", { text: line.name }), what), line.cards.map((code) => (code ? chip(code) : unknownChip()))),
      el("span", { class: "muted", text: line.words }),
    ),
    more,
  );
}

export function totalsTable(gameId, { number, itemised, can_look_back: canLookBack, rows }) {
  const parts = itemised ? ["pegging", "hand", "crib", ...(rows.some((row) => row.other) ? ["other"] : []), "total"] : ["total"];
  const row = (player) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, pegMark(player.side), " ", el("bdi", { text: player.name })),
      parts.map((part) => el("td", { text: player[part] ?? "–" })),
    );
  return el(
    "div",
    { class: "totals" },
    el(
      "table",
      { "aria-label": `Totals of deal ${number}` },
      el("thead", null, el("tr", null, [`Deal ${number}`, ...parts].map((text) => el("th", { scope: "col", text })))),
      el("tbody", null, rows.map(row)),
    ),
    canLookBack && el("a", { href: `/learn/deal/${gameId}/${number}`, text: "Look back" }),
  );
}
