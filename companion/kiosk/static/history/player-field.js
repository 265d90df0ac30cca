// A player's name: picked from the list of everyone who has played, or typed.

import { openDialog } from "../common/dialog.js";
import { el, fill } from "../common/dom.js";
import { get } from "../common/net.js";
import { attempt } from "../common/toast.js";

const SEARCH_ABOVE = 12;
let made = 0;

/** @returns {Promise<string[]>} Those who played most lately come first. */
export async function listPlayers() {
  const { players } = await get("/_/history/players");
  return players.map((/** @type {{name: string}} */ { name }) => name);
}

/**
 * Resolves to a name, or to null.
 * @param {string} title
 * @param {string[]} omitted
 * @returns {Promise<string | null>}
 */
export async function pickPlayer(title, omitted = []) {
  /** @type {string[] | undefined} */
  const everyone = await attempt(listPlayers());
  if (!everyone) return null;
  const names = everyone.filter((name) => !omitted.includes(name));
  const list = el("div", { class: "row" });
  /** @type {(name: string) => HTMLElement} */
  const button = (name) =>
    el(
      "button",
      { style: { flex: "1 1 9rem", overflowWrap: "anywhere" }, onclick: () => box.close(name) },
      el("bdi", { text: name }),
    );
  /** @param {string} sought */
  function draw(sought) {
    const found = names.filter((name) => plain(name).includes(plain(sought)));
    fill(list, found.map(button), found.length === 0 && el("p", { text: "There is nobody else on the list." }));
  }
  const search = el("input", { type: "search", autocomplete: "off", oninput: () => draw(search.value) });
  draw("");
  const box = openDialog({
    title,
    body: [names.length > SEARCH_ABOVE && el("label", { class: "field" }, "Find", search), list],
  });
  return box.closed;
}

/**
 * @param {{label: string, value: string, onChange: (name: string) => void, seated?: () => string[], maxName?: number}} field
 *   `seated` gives those who are not to be offered.
 * @returns {HTMLElement}
 */
export function playerField({ label, value, onChange, seated = () => [], maxName }) {
  const id = `player-field-${++made}`;
  const input = el("input", {
    id,
    value,
    dir: "auto",
    required: true,
    maxlength: maxName,
    autocomplete: "off",
    autocapitalize: "words",
    style: { flex: "1", width: "0" },
    oninput: () => onChange(input.value),
    onfocus: () => input.select(),
  });
  async function pick() {
    const name = await pickPlayer(
      label,
      seated().filter((other) => other !== input.value),
    );
    if (name === null) return;
    input.value = name;
    onChange(name);
  }
  return el(
    "div",
    { class: "field" },
    el("label", { id: `${id}-label`, for: id, text: label }),
    el(
      "div",
      { class: "row", style: { gap: "0.3rem" } },
      input,
      el("button", { text: "Pick", "aria-describedby": `${id}-label`, onclick: pick }),
    ),
  );
}

/** @type {(text: string) => string} Without case or accents. */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
