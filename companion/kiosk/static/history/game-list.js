// Games, a line each, leading to their score sheets.

import { el, fill } from "../common/dom.js";
import { showPages } from "./paging.js";
import { laneMark, sayDay, sideName } from "./words.js";

/**
 * @typedef {object} ListedGame `ListedView` in `companion/kiosk/features/history/view.py`
 * @property {string} id
 * @property {string} day
 * @property {string} kind
 * @property {boolean} on_table
 * @property {string[][]} sides
 * @property {number[]} scores
 * @property {number[]} skunks
 * @property {number | null} winner
 */

const PLAIN_FROM_THE_NAMES = ["Two-handed", "Three-handed", "Partners"];

/** @type {(host: HTMLElement, address: string, first: {total: number, games: ListedGame[]}) => void} */
export function showGames(host, address, first) {
  const list = el("ol", { class: "plain-list" });
  if (first.total > 0) showPages(host, { address, field: "games", list, draw: gameLine, more: "Earlier games" }, first);
  else fill(host, el("p", { text: "No games yet. Every game is kept, finished or not, with its score sheet." }));
}

/** @param {ListedGame} game */
function gameLine(game) {
  const skunk = ["", "Skunk", "Double skunk"][Math.max(...game.skunks)];
  const state = game.winner !== null ? skunk : game.on_table ? "On the table" : "Unfinished";
  const notes = [state, !PLAIN_FROM_THE_NAMES.includes(game.kind) && game.kind, sayDay(game.day)];
  /** @type {(names: string[], lane: number) => HTMLElement} */
  const side = (names, lane) =>
    el(
      "span",
      { class: lane === game.winner ? "game-side won" : "game-side" },
      laneMark(lane),
      sideName(names),
      el("span", { class: "figure", text: game.scores[lane] }),
    );
  return el(
    "li",
    null,
    el(
      "a",
      { class: "game-link", href: `/history/${game.id}` },
      el("span", { class: "game-sides" }, game.sides.map(side)),
      el("span", { class: "muted", text: notes.filter(Boolean).join(" · ") }),
    ),
  );
}
