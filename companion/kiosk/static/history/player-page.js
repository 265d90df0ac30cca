// One player's record, tallies and games.

import { chip } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { follow, get } from "../common/net.js";
import { formPanel } from "../learn/form.js";
import { showGames } from "./game-list.js";
import { showPages } from "./paging.js";
import { playerEdits } from "./player-edits.js";
import { foldedTally } from "./tally-list.js";
import { counted, playerLink, tableHead } from "./words.js";

/**
 * @typedef {Record<"hand" | "crib" | "pegging", number | null>} Means
 * @typedef {Means & {kind: string, best: {points: number, cards: string[]} | null}} Averages
 * @typedef {object} Player `PlayerView` in `companion/kiosk/features/history/players.py`
 * @property {string} name
 * @property {number} games
 * @property {number} wins
 * @property {number} skunks_given
 * @property {number} skunks_taken
 * @property {Averages[]} averages
 * @property {{name: string, won: number, lost: number}[]} against
 * @property {{topic: string, points: number}[]} missed
 * @property {string[]} other_names
 * @property {boolean} can_remove
 * @property {{id: string, seat: number}[]} two_handed
 */

const query = new URLSearchParams({ player: new URLSearchParams(location.search).get("name") ?? "" });
const [gamesAddress, talliesAddress] = [`/_/history?${query}`, `/_/history/tallies?${query}`];

follow(gamesAddress, async (/** @type {any} */ games) => {
  showGames(byId("games"), gamesAddress, games);
  try {
    const [player, tallies] = await Promise.all([get(`/_/history/player?${query}`), get(talliesAddress)]);
    const list = el("div", { class: "tallies" });
    fill(byId("player"), record(player));
    showPages(
      byId("tallies"),
      { address: talliesAddress, field: "tallies", list, draw: foldedTally, more: "More tallies" },
      tallies,
    );
  } catch (error) {
    fill(byId("player"), el("p", { class: "notice", text: /** @type {Error} */ (error).message }));
    fill(byId("tallies"));
  }
});

/** @param {Player} player */
function record(player) {
  /** @type {(label: string, value: number) => HTMLElement} */
  const figure = (label, value) =>
    el("div", null, el("dt", { text: label }), el("dd", { class: "figure", text: value }));
  const missed = player.missed.map(({ topic, points }) => `${topic} (${counted(points, "point")})`);
  return el(
    "article",
    { class: "paper stack", "aria-label": player.name },
    el("div", { class: "row heading" }, el("h2", null, el("bdi", { text: player.name }))),
    el(
      "dl",
      { class: "figures" },
      figure("Games", player.games),
      figure("Won", player.wins),
      figure("Skunks given", player.skunks_given),
      figure("Times skunked", player.skunks_taken),
    ),
    player.averages.length > 0 && averages(player.averages),
    missed.length > 0 && fact("Tends to miss", missed.join(", ")),
    player.two_handed.length > 0 && [el("h3", { text: "Form" }), formPanel(player.two_handed)],
    player.against.length > 0 &&
      numbers(
        ["Head to head", "Won", "Lost"],
        player.against.map(({ name, won, lost }) => [playerLink(name), won, lost]),
      ),
    playerEdits(player),
  );
}

/** @param {Averages[]} kinds */
function averages(kinds) {
  const means = kinds.map(({ kind, hand, crib, pegging }) => [
    kind,
    ...[hand, crib, pegging].map((mean) => mean?.toFixed(1) ?? "–"),
  ]);
  const bests = kinds.map(({ kind, best }) => {
    const label = kinds.length > 1 ? `Best hand, ${kind.toLowerCase()}` : "Best hand";
    return (
      best &&
      fact(
        label,
        `${best.points} `,
        el(
          "span",
          { class: "best-cards" },
          best.cards.map((code) => [chip(code), " "]),
        ),
      )
    );
  });
  return [numbers(["Averages", "Hand", "Crib", "Pegging"], means), bests];
}

/** @type {(label: string, ...content: any[]) => HTMLElement} */
function fact(label, ...content) {
  return el("p", null, el("b", { text: `${label}: ` }), content);
}

/** @type {(headings: string[], rows: any[][]) => HTMLElement} */
function numbers(headings, rows) {
  const line = (/** @type {any[]} */ [head, ...cells]) =>
    el(
      "tr",
      null,
      el("th", { scope: "row" }, head),
      cells.map((text) => el("td", { class: "figure", text })),
    );
  return el("table", { class: "numbers" }, tableHead(...headings), el("tbody", null, rows.map(line)));
}
