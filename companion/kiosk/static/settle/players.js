// Who is arguing, by which rules, and what each of them claims.

import { el } from "../common/dom.js";
import { dropDown, segmented, tickBox } from "../common/fields.js";
import { standardVariant } from "../common/variants.js";
import { numberField } from "./fields.js";

/**
 * @typedef {import("./views.js").Table} Table
 * @typedef {import("./views.js").Rules} Rules
 * @typedef {(number | null)[]} Claims By seat
 */

/** @type {Record<number, string[]>} */
const USUAL_NAMES = { 2: ["North", "South"], 3: ["North", "East", "South"], 4: ["North", "East", "South", "West"] };
const LONG_GAME = { target: 121, five_card: false, captain: null };
export const FIVE_CARD = { target: 61, five_card: true, captain: null };

/** @returns {Table} */
export const usualTable = () => ({
  names: USUAL_NAMES[2],
  rules: { ...LONG_GAME, stinkhole: false, skunks: true },
  variant: standardVariant(),
});

/** @type {(names: string[]) => {label: string, value: Partial<Rules>}[]} */
function gamesFor(names) {
  const captains = names.map((_, captain) => ({
    label: `Captain’s, with player ${captain + 1} alone`,
    value: { ...LONG_GAME, captain },
  }));
  return [
    { label: "To 121", value: LONG_GAME },
    { label: "To 61", value: { ...LONG_GAME, target: 61 } },
    ...(names.length === 2 ? [{ label: "Five-card, to 61", value: FIVE_CARD }] : []),
    ...(names.length === 3 ? captains : []),
  ];
}

/** @param {Table} table */
export function describeTable({ names, rules }) {
  const kinds = [
    rules.five_card ? "five-card" : rules.target !== LONG_GAME.target && `to ${rules.target}`,
    rules.captain !== null && `${names[rules.captain]} is captain`,
    rules.stinkhole && "stinkhole",
    !rules.skunks && "no skunks",
  ];
  return [names.join(", "), ...kinds.filter(Boolean)].join(" · ");
}

/**
 * `rename` comes at each key, and must leave these fields as they are. After `retable` they are drawn again.
 * @param {Table} table
 * @param {(names: string[]) => void} rename
 * @param {(names: string[], rules: Rules) => unknown} retable
 * @param {number} longest name
 */
export function playersEditor(table, rename, retable, longest) {
  /** @param {Partial<Rules>} changes */
  const choose = (changes) => retable(table.names, { ...table.rules, ...changes });
  /** @param {number} players */
  function resize(players) {
    const { names, rules } = table;
    const spare = USUAL_NAMES[4].filter((name) => !names.includes(name));
    const isUsual = names.join() === USUAL_NAMES[names.length].join();
    const resized = isUsual ? USUAL_NAMES[players] : [...names, ...spare].slice(0, players);
    retable(resized, { ...rules, five_card: false, captain: null });
  }
  /** @type {(name: string, seat: number) => HTMLElement} */
  function nameField(name, seat) {
    const oninput = () => rename(table.names.map((old, each) => (each === seat ? input.value.trim() || name : old)));
    const input = el("input", { value: name, maxlength: longest, oninput });
    return el("label", { class: "field" }, `Player ${seat + 1}`, input);
  }
  const sizes = [2, 3, 4].map((value) => ({ label: `${value} players`, value }));
  const games = gamesFor(table.names);
  const { target, five_card, captain, stinkhole, skunks } = table.rules;
  const game = games.find(({ value }) => JSON.stringify(value) === JSON.stringify({ target, five_card, captain }));
  return [
    segmented("Players", sizes, table.names.length, resize),
    el("div", { class: "number-fields" }, table.names.map(nameField)),
    dropDown("The game", games, game?.value ?? LONG_GAME, choose),
    tickBox("The stinkhole", stinkhole, (isOn) => choose({ stinkhole: isOn })),
    tickBox("No skunks", !skunks, (isOn) => choose({ skunks: !isOn })),
  ];
}

/** @type {(names: string[], claims: Claims, onChange: () => void) => HTMLElement} Any may be left empty. */
export function claimFields(names, claims, onChange) {
  const fields = names.map((name, seat) =>
    numberField(`${name} says`, claims[seat], (/** @type {number | null} */ points) => {
      claims[seat] = points;
      onChange();
    }),
  );
  return el("div", { class: "number-fields" }, fields);
}

/** @type {(names: string[], claims: Claims) => object[]} */
export const claimsMade = (names, claims) =>
  names.map((name, seat) => ({ name, points: claims[seat] ?? null })).filter(({ points }) => points !== null);
