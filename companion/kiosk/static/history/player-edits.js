// Renaming a player, merging two, and taking a merge back.

import { confirm } from "../common/dialog.js";
import { el } from "../common/dom.js";
import { post } from "../common/net.js";
import { attempt } from "../common/toast.js";
import { askForm, inputField } from "./form.js";
import { pickPlayer } from "./player-field.js";
import { isolated, playerAddress } from "./words.js";

/** @type {(change: string, name: string, newName?: string) => Promise<any>} */
const edit = (change, name, newName) => post(`/_/history/players/${change}`, { name, new_name: newName });

/**
 * @param {{name: string, other_names: string[], can_remove: boolean}} player
 * @returns {HTMLElement}
 */
export function playerEdits({ name, other_names: others, can_remove: canRemove }) {
  /** @type {(other: string) => HTMLElement} */
  const merged = (other) =>
    el(
      "li",
      { class: "row" },
      el("p", null, "Games played as ", el("b", null, el("bdi", { text: other })), " count here too."),
      el("button", { text: "Separate them", onclick: () => attempt(edit("separate", other)) }),
    );
  return el(
    "div",
    { class: "stack" },
    others.length > 0 && el("ul", { class: "plain-list" }, others.map(merged)),
    el(
      "div",
      { class: "row" },
      el("button", { class: "quiet", text: "Rename", onclick: () => rename(name) }),
      el("button", { class: "quiet", text: "Merge with another player", onclick: () => merge(name) }),
      canRemove && el("button", { class: "quiet", text: "Take off the list", onclick: () => remove(name) }),
    ),
  );
}

/** @param {string} name */
async function rename(name) {
  const field = inputField("New name", {
    value: name,
    required: true,
    autofocus: true,
    autocomplete: "off",
    dir: "auto",
  });
  const fields = [field, el("p", { class: "muted", text: "It changes in every game, past and present." })];
  if (
    await askForm({ title: "Rename", fields, button: "Rename", send: () => edit("rename", name, field.control.value) })
  ) {
    location.replace(playerAddress(field.control.value));
  }
}

/** @param {string} name */
async function merge(name) {
  const kept = await pickPlayer(`Who is the same person as ${isolated(name)}?`, [name]);
  if (kept === null) return;
  const effect = `Games played as ${isolated(name)} will count for ${isolated(kept)}. You can separate them again.`;
  if ((await confirm("Merge the two?", effect, "Merge")) && (await attempt(edit("merge", name, kept)))) {
    location.replace(playerAddress(kept));
  }
}

/** @param {string} name */
async function remove(name) {
  if (await attempt(edit("remove", name))) location.replace("/history/players");
}
