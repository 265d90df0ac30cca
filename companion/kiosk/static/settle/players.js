// Who is arguing, and what each of them claims.

import { el } from "../common/dom.js";
import { numberField, segmented } from "./fields.js";

const USUAL_NAMES = { 2: ["North", "South"], 3: ["North", "East", "South"], 4: ["North", "East", "South", "West"] };

export const usualNames = (players) => [...USUAL_NAMES[players]];

/** Folded away, since the names seldom matter. `onChange(names)` comes when a field is left, not at each key. */
export function playersEditor(names, onChange) {
  const isUsual = names.join() === USUAL_NAMES[names.length].join();
  const resized = (players) => {
    const spare = USUAL_NAMES[4].filter((name) => !names.includes(name));
    return isUsual ? usualNames(players) : [...names, ...spare].slice(0, players);
  };
  const nameField = (name, seat) => {
    const rename = ({ target }) => onChange(names.map((old, each) => (each === seat ? target.value.trim() || old : old)));
    return el("label", { class: "field" }, `Player ${seat + 1}`, el("input", { value: name, maxlength: 40, "data-key": `name-${seat}`, onchange: rename }));
  };
  return [
    segmented("Players", [2, 3, 4].map((players) => [players, `${players} players`]), names.length, (players) => onChange(resized(players))),
    el("div", { class: "number-fields" }, names.map(nameField)),
  ];
}

/** A field for each player, which writes into `claims`. Any may be left empty. */
export function claimFields(names, claims) {
  const field = (name, seat) => numberField(`${name} says`, claims[seat], (points) => (claims[seat] = points));
  return el("div", { class: "number-fields" }, names.map(field));
}

export function claimsMade(names, claims) {
  return names.map((name, seat) => ({ name, points: claims[seat] ?? null })).filter(({ points }) => points !== null);
}
