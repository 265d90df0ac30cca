// Everyone who has played.

import { byId, el, fill } from "../common/dom.js";
import { follow, post } from "../common/net.js";
import { askForm, inputField } from "./form.js";
import { counted, playerAddress } from "./words.js";

/** @typedef {{name: string, games: number}} Player */

/** @type {(player: Player) => HTMLElement} */
const line = ({ name, games }) =>
  el(
    "li",
    null,
    el(
      "a",
      { class: "button", href: playerAddress(name) },
      el("bdi", { text: name }),
      el("span", { class: "muted", text: counted(games, "game") }),
    ),
  );

follow("/_/history/players", (/** @type {{players: Player[]}} */ { players }) => {
  // In the order of the alphabet, two spellings of one name usually lie side by side.
  fill(
    byId("players"),
    players.sort((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true })).map(line),
  );
});

byId("add").addEventListener("click", () => {
  const fields = inputField("Name", { required: true, autofocus: true, autocomplete: "off", dir: "auto" });
  askForm({
    title: "Add a player",
    fields,
    button: "Add",
    send: () => post("/_/history/players/add", { name: fields.control.value }),
  });
});
