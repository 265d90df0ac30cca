// Past games, and each player's record.

import { chip } from "../common/cards.js";
import { byId, el, fill } from "../common/dom.js";
import { get, post } from "../common/net.js";
import { pegMark } from "../game/sides.js";
import { when } from "./when.js";

const PLAYERS_AT_FIRST = 8;
const RIVALS_SHOWN = 8;
let shown = 0;

/** Errors stay on the page, since one may name a line of a file that has to be mended. */
async function reporting(work) {
  byId("trouble").hidden = true;
  try {
    await work();
  } catch (error) {
    byId("trouble").textContent = error.message;
    byId("trouble").hidden = false;
  }
}

async function showMore() {
  byId("more").disabled = true;
  const { total, games, players } = await get(`/_/history?skip=${shown}`).finally(() => (byId("more").disabled = false));
  if (shown === 0) drawPlayers(players, PLAYERS_AT_FIRST);
  shown += games.length;
  byId("games").append(...games.map(gameRow));
  byId("more").hidden = shown >= total;
  byId("empty").hidden = total > 0;
  byId("kept").hidden = total === 0;
}

function gameRow(game) {
  const skunk = ["", ", a skunk", ", a double skunk"][Math.max(...game.skunks)];
  const state = game.winner === null ? (game.on_table ? "On the table" : "Unfinished") : `${game.sides[game.winner]} won${skunk}`;
  const side = (name, place) =>
    el("span", { class: place === game.winner ? "game-side won" : "game-side" }, pegMark(place), el("bdi", { text: name }), el("span", { class: "figure", text: game.scores[place] }));
  return el(
    "li",
    null,
    el("a", { href: `/history/${game.id}` }, el("span", { class: "game-sides" }, game.sides.map(side)), el("span", { class: "muted", text: `${when(game.started)} · ${state}` })),
  );
}

function drawPlayers(players, most) {
  const rest = players.length > most && el("button", { text: `All ${players.length} players`, onclick: () => drawPlayers(players, Infinity) });
  fill(byId("players"), players.slice(0, most).map(playerCard), rest);
}

function playerCard(player) {
  const figure = (label, value) => el("div", null, el("dt", { text: label }), el("dd", { class: "figure", text: value }));
  const average = (part) => figure(`Average ${part}`, player.averages[part]?.toFixed(1) ?? "–");
  const fact = (label, ...content) => el("p", null, el("b", { text: `${label}: ` }), content);
  const rivals = player.against.slice(0, RIVALS_SHOWN).map(({ name, won, lost }) => `${won}–${lost} against ${name}`);
  return el(
    "article",
    { class: "paper stack player", "aria-label": player.name },
    el("h2", { text: player.name }),
    el(
      "dl",
      null,
      figure("Games won", `${player.wins} of ${player.games}`),
      figure("Skunks given", player.skunks_given),
      figure("Times skunked", player.skunks_taken),
      ["hand", "crib", "pegging"].map(average),
    ),
    player.best && fact("Best hand", `${player.best.points} `, player.best.cards.map((code) => [chip(code), " "])),
    rivals.length > 0 && fact("Head to head", rivals.join(", ")),
    player.missed.length > 0 && fact("Tends to miss", player.missed.map(({ topic, points }) => `${topic} (${points} ${points === 1 ? "point" : "points"})`).join(", ")),
  );
}

async function importRecord() {
  const [file] = byId("record").files;
  if (!file) return;
  const { id } = await post("/_/history/import", file).finally(() => (byId("record").value = ""));
  location.assign(`/history/${id}`);
}

byId("import").addEventListener("click", () => byId("record").click());
byId("record").addEventListener("change", () => reporting(importRecord));
byId("more").addEventListener("click", () => reporting(showMore));
reporting(showMore);
