// The house rules of the start form, folded away under a line that names them.

import { el, fill } from "../common/dom.js";
import { dropDown, tickBox } from "../common/fields.js";

/** @typedef {import("./views.js").Rules} Rules */

const [LONG_GAME, SHORT_GAME] = [121, 61];
const NO_SKUNKS = "none";
const WORTH = [
  { label: "1; skunk 2; double skunk 3", value: "1 2 3" },
  { label: "1; skunk 2; double skunk 4", value: "1 2 4" },
  { label: "2; skunk 3, as in tournaments", value: "2 3 3" },
  { label: "1, with no skunks", value: NO_SKUNKS },
];
const NEXT_DEAL = [
  { label: "The loser", value: false },
  { label: "By turns", value: true },
];

/** @type {(rules: Rules, seats: number) => Rules} The rules as so many players can have them. */
function allowed(rules, seats) {
  const fiveCard = rules.five_card && seats === 2;
  const captain = seats === 3 ? rules.captain : null;
  const target = fiveCard ? SHORT_GAME : captain === null ? rules.target : LONG_GAME;
  return { ...rules, five_card: fiveCard, captain, target, match_to: captain === null ? rules.match_to : null };
}

/** @type {(rules: Rules, names: string[]) => string} */
function inWords(rules, names) {
  const kind = rules.captain === null ? `to ${rules.target}` : `captain ${names[rules.captain]}`;
  const said = [
    rules.five_card ? `five-card, ${kind}` : kind,
    rules.skunks ? `match points ${rules.match_points.join(", ")}` : "no skunks",
    rules.match_to && `match to ${rules.match_to}`,
    rules.muggins && "muggins",
    rules.stinkhole && "stinkhole",
    rules.alternate_deal && "first deal by turns",
  ];
  return said.filter(Boolean).join(" · ");
}

/**
 * Call `draw()` when the `names()` have changed. `read()` gives the rules.
 * @param {Rules} last
 * @param {() => string[]} names
 * @param {() => void} onChange
 */
export function houseRules(last, names, onChange) {
  const chosen = { ...last, target: last.five_card ? LONG_GAME : last.target };
  const read = () => allowed(chosen, names().length);
  const [said, fields] = [el("span", { class: "muted" }), el("div", { class: "start-fields" })];
  const element = el("details", { class: "house-rules" }, el("summary", null, "House rules: ", said), fields);

  /** @param {Partial<Rules>} change */
  function set(change) {
    Object.assign(chosen, change);
    said.textContent = inWords(read(), names());
    onChange();
  }

  /** @param {Rules} rules */
  function kindField(rules) {
    const kinds = [
      { label: "To 121", value: { target: LONG_GAME } },
      { label: "To 61", value: { target: SHORT_GAME } },
      ...(names().length === 2 ? [{ label: "Five-card, to 61", value: { five_card: true } }] : []),
      ...(names().length === 3 ? names() : []).map((name, captain) => ({
        label: `Captain’s: ${name} alone`,
        value: { captain },
      })),
    ];
    const fitting = kinds.filter(({ value }) => JSON.stringify({ ...rules, ...value }) === JSON.stringify(rules));
    return dropDown("Game", kinds, fitting[fitting.length - 1].value, (kind) => {
      set({ five_card: false, captain: null, ...kind });
      fields.querySelector("input").disabled = read().captain !== null;
    });
  }

  function draw() {
    const rules = read();
    const goal = el("input", {
      type: "number",
      inputmode: "numeric",
      min: 1,
      max: 99,
      placeholder: "No end",
      value: chosen.match_to,
      disabled: rules.captain !== null,
      oninput: () => set({ match_to: goal.value ? goal.valueAsNumber : null }),
    });
    /** @param {string} worth */
    const setWorth = (worth) =>
      set(worth === NO_SKUNKS ? { skunks: false } : { skunks: true, match_points: worth.split(" ").map(Number) });
    fill(
      fields,
      kindField(rules),
      dropDown("Match points for a win", WORTH, rules.skunks ? rules.match_points.join(" ") : NO_SKUNKS, setWorth),
      el("label", { class: "field" }, "Match points to take the match", goal),
      dropDown("Next game’s first deal", NEXT_DEAL, rules.alternate_deal, (byTurns) =>
        set({ alternate_deal: byTurns }),
      ),
      tickBox("Muggins: take what your opponent misses", rules.muggins, (muggins) => set({ muggins })),
      tickBox("Stinkhole: no going out on heels or a go from one short", rules.stinkhole, (stinkhole) =>
        set({ stinkhole }),
      ),
    );
    said.textContent = inWords(rules, names());
  }

  return { element, read, draw };
}
