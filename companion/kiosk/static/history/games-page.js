// Every game, the latest first.

import { byId } from "../common/dom.js";
import { follow } from "../common/net.js";
import { showGames } from "./game-list.js";
import { counted } from "./words.js";

follow("/_/history", (/** @type {any} */ first) => {
  byId("games-title").textContent = first.total ? counted(first.total, "game") : "Games";
  showGames(byId("games"), "/_/history", first);
});
