// Who played: how many, and each one's name.

import { el, fill } from "../common/dom.js";
import { segmented } from "../common/fields.js";
import { listPlayers, playerField } from "./player-field.js";

/** Seats go round the table, and partners sit opposite; but a form is clearer with partners side by side. */
const PARTNERS_TOGETHER = [0, 2, 1, 3];

/**
 * It begins with the two who played last. `onChange` gets the names by seat, at once and after every change.
 * @param {(names: string[]) => void} onChange
 * @returns {Promise<HTMLElement>}
 */
export async function seatFields(onChange) {
  const lately = await listPlayers().catch(() => []);
  /** @type {string[]} */
  let names = [];
  const fields = el("div", { class: "entry-fields" });

  /** @param {number} count */
  function seat(count) {
    const spare = lately.filter((name) => !names.includes(name));
    names = Array.from({ length: count }, (_, place) => names[place] ?? spare.shift() ?? "");
    fill(fields, (count === 4 ? PARTNERS_TOGETHER : [...names.keys()]).map(field));
    onChange(names);
  }

  /** @param {number} place */
  function field(place) {
    const label = names.length === 4 && place > 1 ? `Partner of ${place - 1}` : `Player ${place + 1}`;
    const rename = (/** @type {string} */ name) => {
      names[place] = name;
      onChange(names);
    };
    return playerField({ label, value: names[place], seated: () => names, onChange: rename });
  }

  seat(2);
  const counts = [2, 3, 4].map((value) => ({ label: `${value} players`, value }));
  return el("div", { class: "stack" }, segmented("How many play", counts, 2, seat), fields);
}

/** @type {(names: string[], seats: number[]) => string[]} Some seats' names, with a stand-in for any that is blank. */
export const namesAt = (names, seats) => seats.map((seat) => names[seat].trim() || `Player ${seat + 1}`);
