// The first page of History: the tally of whoever played last, the last games, and everyone else's tallies.

import { byId, el, fill } from "../common/dom.js";
import { follow, get } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { showGames } from "./game-list.js";
import { askOpening } from "./opening.js";
import { showPages } from "./paging.js";
import { foldedTally, openTally } from "./tally-list.js";

const address = "/_/history/tallies";
const GAMES_SHOWN = 8;

follow(address, async (/** @type {any} */ first) => {
  byId("empty").hidden = first.total > 0;
  byId("latest").hidden = first.total === 0;
  byId("others").hidden = first.total < 2;
  fill(byId("latest"), first.tallies.slice(0, 1).map(openTally));
  const list = el("div", { class: "tallies" });
  showPages(byId("others"), { address, field: "tallies", list, draw: foldedTally, more: "More tallies" }, first, 1);
  const page = await attempt(get("/_/history"));
  if (page) showGames(byId("games"), "/_/history", { ...page, games: page.games.slice(0, GAMES_SHOWN) });
});

byId("carry-in").addEventListener("click", () => askOpening());
